package search

import (
	"math"

	"othello/ai/eval"
)

// Confidence is how sure a search must be before it cuts a line short.
type Confidence uint8

// The confidences, from the most selective.
const (
	Likely Confidence = iota
	Probable
	NearlyCertain
	// Certain cuts nothing on an estimate.
	Certain
)

// Percent is the share of a normal distribution that lies within the margins of a cut.
func (c Confidence) Percent() int { return [...]int{73, 93, 99, 100}[c] }

// deviations is the margin of a cut, in standard deviations.
func (c Confidence) deviations() float64 { return [...]float64{1.1, 1.8, 2.6}[c] }

// ErrorModel predicts how far a deep search's value lies from a shallow one's:
// the logarithm of the standard deviation, in discs, is the dot product with ErrorTerms.
type ErrorModel [6]float64

// ErrorTerms is what an ErrorModel knows about a pair of searches.
func ErrorTerms(empties, shallow, deep int) [len(ErrorModel{})]float64 {
	e, solved := float64(min(empties, 50)-30)/20, float64(deep/empties)
	return [...]float64{1, e, e * e, float64(shallow), math.Log(float64(deep-shallow) / 6), solved}
}

// fittedErrors is what "train probcut" prints for the embedded weights.
var fittedErrors = ErrorModel{1.138, -0.625, -0.244, -0.060, 0.194, 0.140}

// Deviation is the standard deviation, in discs.
func (m ErrorModel) Deviation(terms [len(ErrorModel{})]float64) float64 {
	var sum float64
	for i, term := range terms {
		sum += m[i] * term
	}
	return math.Exp(sum)
}

func deviation(empties, shallow, deep int) float64 {
	return fittedErrors.Deviation(ErrorTerms(empties, shallow, deep)) * float64(eval.Disc)
}

// cutRule is the trial search for one number of empty squares, depth and confidence.
type cutRule struct {
	depth int16
	// margin is for the trial search, and sureMargin for a cut on the bare evaluation.
	margin, sureMargin int16
}

type cutRules [64][64][Certain]cutRule

func newCutRules() *cutRules {
	rules := new(cutRules)
	for empties := range rules {
		for depth := 1; depth <= empties; depth++ {
			shallow := depth/4*2 + depth%2
			if depth == empties {
				shallow = depth/8*2 + depth%2
			}
			shallow = min(shallow, depth-1)
			trial, bare := deviation(empties, shallow, depth), deviation(empties, 0, depth)
			for c := range Certain {
				rules[empties][depth][c] = cutRule{int16(shallow), int16(c.deviations() * trial), int16((c.deviations() + 1) * bare)}
			}
		}
	}
	return rules
}

// probCut tries to settle a node by a shallow search that misses beta by a wide margin.
func (w *worker) probCut(b board, beta eval.Score, empties, depth int) (score eval.Score, cut bool) {
	if w.confidence == Certain {
		return 0, false
	}
	rule := w.rules[empties%64][depth%64][w.confidence]
	below := beta - 1
	if depth == empties {
		below = beta - 2*eval.Disc
	}
	estimate, middle := w.leaf(b), (beta+below+1)/2
	bound, score := middle+eval.Score(rule.margin), beta
	if estimate < middle {
		bound, score = middle-eval.Score(rule.margin), below
	}
	switch {
	case max(bound, -bound) >= eval.MaxScore-eval.Disc:
		return 0, false
	case max(estimate-middle, middle-estimate) >= eval.Score(rule.sureMargin):
		return score, true
	}
	if rule.depth > 0 {
		confidence := w.confidence
		w.confidence = Likely
		estimate = w.scout(b, bound, int(rule.depth))
		w.confidence = confidence
	}
	return score, (estimate >= bound) == (score == beta)
}

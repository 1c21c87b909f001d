package match

import "math"

const (
	// eloPerLogit turns the logarithm of the odds of winning into rating points.
	eloPerLogit = 400 / math.Ln10
	// sigmas95 is the number of standard errors that covers 95%.
	sigmas95 = 1.96
)

// Round is a rating or its margin as it is shown.
func Round(elo float64) int { return int(math.Round(elo)) }

// rate fits the Bradley-Terry model by Newton's method. Each player is credited with one extra
// draw, spread over its opponents, which keeps the rating of a clean sweep finite.
func (t Table) rate() {
	n := len(t)
	strength := make([]float64, n)
	var covariance [][]float64
	for range 100 {
		gradient, information := t.slopes(strength)
		covariance = invert(information)
		steps, longest := make([]float64, n), 0.0
		for i := range n {
			for j := range n {
				steps[i] += covariance[i][j] * gradient[j]
			}
			longest = max(longest, math.Abs(steps[i]))
		}
		for i, step := range steps {
			strength[i] += step / max(longest, 1) // A long step could overshoot.
		}
		if longest < 1e-7 {
			break
		}
	}
	for i := range t {
		t[i].Elo = eloPerLogit * strength[i]
		t[i].Margin = sigmas95 * eloPerLogit * math.Sqrt(covariance[i][i]-1/float64(n))
	}
}

// slopes gives the likelihood's gradient and its information matrix. Adding 1/n to every cell of
// the matrix holds the mean at zero, and adds the same to every cell of the inverse.
func (t Table) slopes(strength []float64) (gradient []float64, information [][]float64) {
	n := len(t)
	gradient, information = make([]float64, n), make([][]float64, n)
	prior := 1 / float64(n-1)
	for i, s := range t {
		information[i] = make([]float64, n)
		for j, r := range s.Against {
			information[i][j] += 1 / float64(n)
			if i == j {
				continue
			}
			games, expected := float64(r.Games())+prior, 1/(1+math.Exp(strength[j]-strength[i]))
			gradient[i] += r.Points() + prior/2 - games*expected
			information[i][i] += games * expected * (1 - expected)
			information[i][j] -= games * expected * (1 - expected)
		}
	}
	return gradient, information
}

// invert works in place, by Gauss-Jordan elimination. A positive definite matrix needs no pivoting.
func invert(matrix [][]float64) [][]float64 {
	for k, pivotRow := range matrix {
		pivot := pivotRow[k]
		pivotRow[k] = 1
		for j := range pivotRow {
			pivotRow[j] /= pivot
		}
		for i, row := range matrix {
			if i == k {
				continue
			}
			factor := row[k]
			row[k] = 0
			for j := range row {
				row[j] -= factor * pivotRow[j]
			}
		}
	}
	return matrix
}

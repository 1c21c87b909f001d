package review

import (
	"context"
	"math"
	"slices"

	"othello/ai"
	"othello/core"
)

// probe makes searches that share a table. It uses no book, and nothing that another probe has found.
type probe struct {
	ctx    context.Context
	study  *ai.Study
	effort Effort
}

// newProbe sizes the table for the hardest position that it is to search.
func newProbe(ctx context.Context, engine *ai.Engine, effort Effort, hardest core.Position) probe {
	tableBytes, empties := 256<<10, hardest.Empties().Count()
	if depth := effort.limits(empties).Depth; depth > 18 || depth == 0 && empties > 20 {
		tableBytes = 16 << 20
	} else if depth > 10 || depth == 0 && empties > 14 {
		tableBytes = 4 << 20
	}
	return probe{ctx, engine.NewStudy(tableBytes), effort}
}

func (s probe) search(p core.Position, limits ai.Limits) ai.Line {
	return s.study.Search(s.ctx, p, limits, nil).Best()
}

// value searches one move as far as the limits would search them all.
func (s probe) value(p core.Position, move core.Square, limits ai.Limits) core.Forecast {
	after, _ := p.Play(move)
	limits.Depth = max(limits.Depth-1, 0)
	return behind(move, forecast(s.search(after, limits)), false)
}

// finding is what the searches of one position say of the played move and of the best other one.
type finding struct {
	before core.Position
	// rival has no moves if there is no other move, or if none is better in a solved position.
	played, rival core.Forecast
	// work says how hard they searched, and has no forecasts.
	work core.MoveReview
}

// examine takes the played move's value from the next move's proof, if there is one.
func (s probe) examine(p core.Position, played core.Square, next *Move) finding {
	limits := s.effort.limits(p.Empties().Count())
	if limits != (ai.Limits{}) {
		f := s.estimate(p, played, limits, next)
		if limits.Depth > 0 && s.effort.Recheck > limits.Depth && f.review(next).Grade() >= Inaccuracy {
			limits.Depth = min(s.effort.Recheck, p.Empties().Count()-1)
			return s.estimate(p, played, limits, next)
		}
		return f
	}
	best := s.search(p, limits)
	f := finding{before: p, rival: forecast(best), work: s.work(best)}
	switch {
	case next != nil && next.Exact:
		f.played = next.after(p, played)
	case best.Moves[0] == played:
		f.played = f.rival
	default:
		f.played = s.value(p, played, limits)
	}
	return f
}

func (s probe) estimate(p core.Position, played core.Square, limits ai.Limits, next *Move) finding {
	f := finding{before: p}
	others := limits
	if others.Without = twins(p, played); others.Without == p.Moves() {
		line := s.search(p, limits)
		f.played, f.work = forecast(line), s.work(line)
		if line.Moves[0] != played {
			f.played = s.value(p, played, limits)
		}
		return f
	}
	line := s.search(p, others)
	f.rival, f.work = forecast(line), s.work(line)
	if limits.Depth == 0 && next != nil {
		f.played = next.after(p, played)
	} else {
		f.played = s.value(p, played, limits)
	}
	return f
}

func (s probe) work(line ai.Line) core.MoveReview { return workOf(line, max(s.effort.Depth, 1)) }

func workOf(line ai.Line, effort int) core.MoveReview {
	return core.MoveReview{Depth: line.Depth, Confidence: line.Confidence.Percent(), Exact: line.Exact(), Effort: effort}
}

// sharedError is the part of an estimate's error that the other moves of the position are taken to have too.
const sharedError = 0.5

// review gives the played move the value that the next move's review found, so that the two agree.
func (f finding) review(next *Move) Move {
	v := f.work
	v.Played, v.Best = f.played, f.rival
	if next != nil && (next.Exact || !v.Exact) {
		v.Played = next.after(f.before, f.played.Moves[0])
		if v.Depth < f.before.Empties().Count() {
			v.Best.Value = tenths(v.Best.Value + sharedError*(v.Played.Value-f.played.Value))
		}
	}
	if len(v.Best.Moves) == 0 || v.Best.Value <= v.Played.Value || v.Best.Moves[0] == v.Played.Moves[0] {
		v.Best = v.Played
	}
	return Move{Before: f.before, MoveReview: &v}
}

// after is the forecast for the move that led to m.
func (m Move) after(p core.Position, move core.Square) core.Forecast {
	return behind(move, m.Best, m.Before.Turn == p.Turn)
}

// behind puts a move before a forecast, which is the opponent's unless the mover goes again.
func behind(move core.Square, rest core.Forecast, again bool) core.Forecast {
	if !again {
		rest.Value = tenths(-rest.Value)
	}
	return core.Forecast{Moves: append([]core.Square{move}, rest.Moves...), Value: rest.Value}
}

// twins is a move, and those that a symmetry of the position makes the same.
func twins(p core.Position, move core.Square) (same core.Bitboard) {
	for y := range core.Symmetry(8) {
		if p.Transform(y) == p {
			same |= move.Transform(y).Bit()
		}
	}
	return same
}

func forecast(line ai.Line) core.Forecast {
	squares := slices.DeleteFunc(slices.Clone(line.Moves), func(s core.Square) bool { return s == core.Pass })
	return core.Forecast{Moves: squares, Value: tenths(line.Score.Discs())}
}

// tenths rounds a lead, keeps it within the board, and never gives a negative zero.
func tenths(discs float64) float64 { return float64(int(math.Round(10*min(max(discs, -64), 64)))) / 10 }

package reviewtab

import (
	"context"
	"slices"
	"strings"

	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/shell/analysis"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/gui/widgets/board"
)

// mistakeAt is the move that led to a place, if it is an inaccuracy or worse.
func (t *Tab) mistakeAt(n *core.Node) (review.Move, bool) {
	m, reviewed := review.Of(t.Game(), n)
	return m, reviewed && m.Grade() >= review.Inaccuracy
}

func (t *Tab) onMistake() bool {
	_, bad := t.mistakeAt(t.Place())
	return bad
}

// OnBoard is the place whose position is on the board: for a mistake that the user has gone to, the one before it.
func (t *Tab) OnBoard() *core.Node {
	if t.before == t.Place() && t.onMistake() {
		return t.Place().Previous()
	}
	return t.Place()
}

// view marks a mistake, the better move and the squares of the reason.
func (t *Tab) view() board.View {
	at := t.OnBoard()
	view := board.ViewAt(at).Inviting(at.Position(), true)
	m, bad := t.mistakeAt(t.Place())
	if !bad || t.onWholeGame() {
		return view
	}
	view.Dots, view.Played, view.Marks = 0, m.Square().Bit(), m.Explain().Marks
	if at != t.Place() {
		view.Better, view.Last = m.BestSquare().Bit(), 0
	}
	view.Marks &^= view.Played | view.Better
	return view
}

// nextMistake goes round the main line's mistakes and turning points. It is nil if there is no other.
func (t *Tab) nextMistake() *core.Node {
	summary, now := review.Summarize(t.Game(), t.Game().End()), t.Place().Played()
	at := slices.Index(summary.Moves, now)
	for _, n := range slices.Concat(summary.Moves[at+1:], summary.Moves[:max(at, 0)]) {
		if slices.Contains(summary.Mistakes, n) || slices.Contains(summary.TurningPoints, n) {
			return n
		}
	}
	return nil
}

func (t *Tab) showWhy() {
	m, _ := t.mistakeAt(t.Place())
	t.demonstrate(m.Explain().Line)
}

// demonstrate plays the line of the mistake on show, or that of the better move.
func (t *Tab) demonstrate(line core.Line) {
	m, _ := t.mistakeAt(t.Place())
	why := m.Explain()
	d := analysis.Demonstration{
		Title: text.T("Why %v fails", m.Square()), Body: text.Explanation(why), From: t.Place().Previous(), Moves: line.Moves, Playing: true,
	}
	if line.Moves[0] != m.Square() {
		d.Title = text.T("What %v misses", m.Square())
	}
	if line.Moves[0] == why.Line.Moves[0] || why.BothMarked {
		d.Marks, d.MarkedAt = why.Marks, min(why.MarkedAt, len(line.Moves))
	}
	t.Viewer.Open(d)
}

func (t *Tab) tryAgain() {
	now := t.Place()
	m, _ := review.Of(t.Game(), now)
	t.Exercises.Open(exercise.Exercise{
		Title: text.T("Try again"), Prompt: text.T("Find a better move than %v.", m.Square()),
		Start: now.Previous().Line(), Side: m.Before.Turn,
		Judge: func(ctx context.Context, _ core.Position, move core.Square) (exercise.Feedback, error) {
			tried, right, err := m.Try(ctx, t.Engine, move)
			switch {
			case err != nil:
				return exercise.Feedback{}, err
			case !right:
				reason := text.Explanation(review.Explanation{Reason: tried.Explain().Reason})
				return exercise.Feedback{Say: strings.TrimSpace(text.T("%s.", text.Loss(tried.Loss())) + " " + reason)}, nil
			}
			return exercise.Feedback{Right: true, Say: text.Forecast(m.Before.Turn, tried.Played.Value, tried.Exact)}, nil
		},
		Answer:    func(context.Context, core.Position) (core.Bitboard, error) { return m.BestSquare().Bit(), nil },
		NextLabel: text.T("Next mistake"), Next: func() {
			t.Stage.Uncover()
			t.Set.Do(t.Actions.NextMistake)
		},
	})
}

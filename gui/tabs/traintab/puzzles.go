package traintab

import (
	"cmp"
	"context"
	"slices"
	"time"

	"othello/ai/coach/drill"
	"othello/ai/coach/puzzle"
	"othello/ai/coach/review"
	"othello/core"
	"othello/core/play"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/persist/home"
)

// refutingDepth is one at which every puzzle's answer was found to be clearly the best.
const refutingDepth = 12

// refuted answers a wrong move on the board.
func refuted(r drill.Refutation, err error) (exercise.Feedback, error) {
	if err != nil {
		return exercise.Feedback{}, err
	}
	cost := text.T("There is a better move. Look again.")
	switch {
	case r.Exact && r.Played.Value <= 0 && r.Best.Value > 0:
		cost = text.Prospect(int(r.Played.Value))
	case r.Grade() >= review.Inaccuracy:
		cost = text.T("%s.", text.Loss(r.Loss()))
	}
	return exercise.Feedback{Say: text.Sentences(text.Explanation(r.Why), cost), Line: r.Line, Marks: r.Why.Marks}, nil
}

// puzzleExercise asks for the answer alone, and plays out what follows it.
func (t *Tab) puzzleExercise(made puzzle.Puzzle) exercise.Exercise {
	reason, _ := made.Reason()
	right := exercise.Feedback{Right: true, Say: text.PuzzleReason(reason), Line: reason.Sequel, Marks: reason.Marks}
	if made.Theme.Ending {
		right.Say = text.Sentences(right.Say, text.Prospect(made.Lead()))
	}
	return exercise.Exercise{
		Start: made.Game, Side: made.Position.Turn,
		Answer: func(context.Context, core.Position) (core.Bitboard, error) { return made.Answer().Bit(), nil },
		Judge: func(ctx context.Context, p core.Position, move core.Square) (exercise.Feedback, error) {
			if move == made.Answer() {
				return right, nil
			}
			return refuted(drill.Refute(ctx, t.Engine, p, move, refutingDepth))
		},
		Study: func() { t.Study(made.Record(), true) },
	}
}

// playedOut goes on after an ending's answer, against the best defence. Any move that still wins is right.
func (t *Tab) playedOut(e exercise.Exercise, made puzzle.Puzzle) exercise.Exercise {
	first := e.Judge
	e.Judge = func(ctx context.Context, p core.Position, move core.Square) (exercise.Feedback, error) {
		if p == made.Position {
			return first(ctx, p, move)
		}
		if lead, err := puzzle.Lead(ctx, t.Engine, p, move); lead > 0 {
			return exercise.Feedback{Right: true, Say: text.Prospect(lead)}, err
		}
		return refuted(drill.Refute(ctx, t.Engine, p, move, refutingDepth))
	}
	e.Answer = func(ctx context.Context, p core.Position) (core.Bitboard, error) {
		best, err := puzzle.Best(ctx, t.Engine, p)
		return best.Bit(), err
	}
	e.Opponent = play.PlayerFunc(func(ctx context.Context, turn play.Turn) (core.Square, error) {
		if played := turn.Moves[len(made.Game.Moves):]; slices.Equal(played, made.Line[:min(len(played), len(made.Line)-1)]) {
			return made.Line[len(played)], nil // of the best defences, the one that the reason speaks of
		}
		return puzzle.Best(ctx, t.Engine, turn.End())
	})
	e.Done, e.Praise = core.Position.Over, text.Counts
	return e
}

func ratingOf(p home.Progress) int { return cmp.Or(p.Rating, puzzle.FirstRating) }

// OpenPuzzle sets a puzzle at the person's strength.
func (t *Tab) OpenPuzzle() {
	made := puzzle.Near(ratingOf(t.Store.Progress), append(slices.Clone(t.Store.Progress.Seen), t.lastPuzzle))
	t.lastPuzzle = made.ID()
	e := t.puzzleExercise(made)
	e.Title, e.Prompt = text.T("Puzzle, rated %s", text.Points(made.Rating)), text.T("One move is clearly the best. Find it.")
	if made.Theme.Ending {
		e = t.playedOut(e, made)
		e.Prompt = text.T("Only one move wins. Find it, and then play the game out.")
	}
	e.NextLabel, e.Next = text.T("Next puzzle"), t.OpenPuzzle
	t.Exercises.Open(t.rated(e, made))
}

// rated has the first answer, or a look at the right one, change the person's rating.
func (t *Tab) rated(e exercise.Exercise, made puzzle.Puzzle) exercise.Exercise {
	counted, judge := false, e.Judge
	count := func(solved bool) {
		if counted {
			return
		}
		counted = true
		before := ratingOf(t.Store.Progress)
		t.Exercises.Retitle(text.T("Your puzzle rating: %s", text.RatingChange(before, puzzle.Rerate(before, t.Store.Progress.Tried, made, solved))))
		t.Store.Train(func(p *home.Progress) {
			p.TryPuzzle(made.ID(), solved, puzzle.Rerate(ratingOf(*p), p.Tried, made, solved))
		})
	}
	e.Settled = count
	e.Judge = func(ctx context.Context, p core.Position, move core.Square) (exercise.Feedback, error) {
		feedback, err := judge(ctx, p, move)
		feedback.Heard = func() { count(feedback.Right) }
		return feedback, err
	}
	return e
}

// OpenDaily sets today's puzzle.
func (t *Tab) OpenDaily() { t.openDaily(t.Now()) }

// openDaily counts the puzzle for the day on which it was set, even if midnight passes meanwhile.
func (t *Tab) openDaily(set time.Time) {
	made := puzzle.Daily(set)
	e := t.puzzleExercise(made)
	e.Title, e.Prompt = text.T("Today's puzzle"), text.OneMoveWins(e.Side)
	if !t.Store.Progress.SolvedOn(set) {
		e.Answer = nil // a streak is of moves found
	}
	e.Finished = func() { t.Store.Train(func(p *home.Progress) { p.SolveDaily(set) }) }
	e.NextLabel, e.Next = text.T("Done"), func() { t.Stage.Select(t) }
	t.Exercises.Open(e)
}

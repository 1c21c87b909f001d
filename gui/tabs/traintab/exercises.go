package traintab

import (
	"context"
	"math/rand/v2"

	"othello/ai/coach/lesson"
	"othello/ai/coach/puzzle"
	"othello/core"
	"othello/core/play"
	"othello/gui/shell/task"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/persist/home"
)

func (t *Tab) openLesson(index, stepIndex int) {
	all := lesson.All()
	l := all[index]
	step := l.Steps[stepIndex]
	e := exercise.Exercise{
		Title:  text.T("%s (%d of %d)", text.Lesson(l.Title), stepIndex+1, len(l.Steps)),
		Prompt: text.Lesson(step.Prompt), Start: core.Line{Start: step.Position}, Side: step.Position.Turn, Marks: step.Marks,
		NextLabel: text.T("Next"), Next: func() { t.openLesson(index, stepIndex+1) },
	}
	if stepIndex+1 == len(l.Steps) {
		e.Finished = func() { t.Store.Train(func(p *home.Progress) { p.FinishLesson(l.ID) }) }
		e.NextLabel, e.Next = text.T("Next lesson"), func() { t.openLesson(index+1, 0) }
		if index+1 == len(all) {
			e.Next = nil
		}
	}
	t.Exercises.Open(e.WithAnswers(step.Accepted, text.Lesson(step.Right), text.Lesson(step.Wrong)))
}

// Introduce teaches the rules in two minutes, over whichever tab is on show.
// It calls done when the person presses the last step's button, which offers a game.
func (t *Tab) Introduce(done func()) { t.introduce(lesson.Introduction(), 0, done) }

func (t *Tab) introduce(l lesson.Lesson, index int, done func()) {
	step := l.Steps[index]
	e := exercise.Exercise{
		Title:  text.T("%s (%d of %d)", text.Lesson(l.Title), index+1, len(l.Steps)),
		Prompt: text.Lesson(step.Prompt), Start: core.Line{Start: step.Position}, Side: step.Position.Turn, Marks: step.Marks,
		NextLabel: text.T("Next"), Next: func() { t.introduce(l, index+1, done) },
	}
	if index+1 == len(l.Steps) {
		e.NextLabel, e.Next = text.T("Play a game"), done
	}
	t.Exercises.Open(e.WithAnswers(step.Accepted, text.Lesson(step.Right), text.Lesson(step.Wrong)))
}

func (t *Tab) newPuzzle(d puzzle.Difficulty) {
	from := t.Stage.Page()
	t.making.Run(func(w task.Work) func() {
		made, _ := puzzle.New(w, t.Engine, d, rand.Uint64()) // it fails only once nobody waits for it
		return func() {
			if t.Stage.Page() == from {
				t.Exercises.Open(t.puzzleExercise(made))
			}
		}
	})
}

func (t *Tab) puzzleExercise(made puzzle.Puzzle) exercise.Exercise {
	side, unaided := made.Position.Turn, false
	return exercise.Exercise{
		Title:  text.T("Endgame puzzle: %s", text.Difficulty(made.Difficulty)),
		Prompt: text.T("Only one move wins. Find it, and then play the game out."),
		Start:  core.Line{Start: made.Position}, Side: side,
		Judge: func(ctx context.Context, p core.Position, move core.Square) (exercise.Feedback, error) {
			outcome, err := puzzle.Play(ctx, t.Engine, p, move)
			return exercise.Feedback{Right: outcome.Wins(), Say: text.Forecast(side, float64(outcome.Lead), true)}, err
		},
		Answer: func(ctx context.Context, p core.Position) (core.Bitboard, error) {
			best, err := puzzle.Best(ctx, t.Engine, p)
			return best.Bit(), err
		},
		Opponent: play.PlayerFunc(func(ctx context.Context, turn play.Turn) (core.Square, error) {
			return puzzle.Best(ctx, t.Engine, turn.End())
		}),
		Done: core.Position.Over, Praise: text.Counts,
		Settled: func(clean bool) { unaided = clean },
		Finished: func() {
			if unaided {
				t.Store.Train(func(p *home.Progress) { p.SolvePuzzle(string(made.Difficulty)) })
			}
		},
		NextLabel: text.T("Next puzzle"), Next: func() { t.newPuzzle(made.Difficulty) },
	}
}

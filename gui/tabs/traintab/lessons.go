package traintab

import (
	"context"

	"othello/ai/coach/concept"
	"othello/ai/coach/lesson"
	"othello/ai/coach/puzzle"
	"othello/core"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/persist/home"
)

// Introduce teaches the rules in two minutes, over whichever tab is on show.
// It calls done when the person presses the last step's button, which offers a game. Left half way, it goes on from there.
func (t *Tab) Introduce(done func()) {
	l := lesson.Introduction()
	if t.left != nil && t.left.lesson == l.Title {
		t.left.open()
		return
	}
	t.openStep(l, t.steps(l), 0, func() way { return way{text.T("Play a game"), done} })
}

// Teach opens the lesson about a concept, over whichever tab is on show.
func (t *Tab) Teach(k concept.Kind) {
	if l, found := lesson.About(k); found {
		t.openLesson(l)
	}
}

// way is a button that leads on.
type way struct {
	label string
	open  func()
}

// bookmark leads to the first step of a lesson that is still to do.
type bookmark struct {
	lesson lesson.Text
	way
}

// reach notes that some of a lesson's steps are done, so that a look at another tab loses none of them.
func (t *Tab) reach(l lesson.Lesson, done, count int, open func()) {
	if t.left = nil; done == count {
		t.Store.Train(func(p *home.Progress) { p.FinishLesson(l.ID) })
	} else {
		t.left = &bookmark{l.Title, way{stepTitle(l, done, count), open}}
	}
}

func (t *Tab) openLesson(l lesson.Lesson) {
	after := func() way {
		if next, some := lesson.Next(l.ID, t.Store.Progress.Lessons); some {
			return way{text.T("Next lesson"), func() { t.openLesson(next) }}
		}
		return way{text.T("Done"), t.Stage.Uncover}
	}
	if l.Counts {
		t.openCountingStep(l, 0, after)
	} else {
		t.openStep(l, t.steps(l), 0, after)
	}
}

func stepTitle(l lesson.Lesson, index, count int) string {
	return text.T("%s (%d of %d)", text.Lesson(l.Title), index+1, count)
}

func (t *Tab) openStep(l lesson.Lesson, steps []exercise.Exercise, index int, after func() way) {
	e := steps[index]
	e.Title, e.NextLabel, e.Next = stepTitle(l, index, len(steps)), text.T("Next"), func() { t.openStep(l, steps, index+1, after) }
	e.Finished = func() { t.reach(l, index+1, len(steps), e.Next) }
	if index+1 == len(steps) {
		last := after()
		e.NextLabel, e.Next = last.label, last.open
	}
	t.Exercises.Open(e)
}

func (t *Tab) openCountingStep(l lesson.Lesson, index int, after func() way) {
	const steps = 3
	task := countingTask{
		Count: puzzle.NewCount(puzzle.ShortestCount + index), title: stepTitle(l, index, steps), idea: text.Lesson(l.Idea),
		next: way{text.T("Next"), func() { t.openCountingStep(l, index+1, after) }},
	}
	task.answered = func(bool) { t.reach(l, index+1, steps, task.next.open) }
	if index+1 == steps {
		task.next = after()
	}
	t.counting.open(task)
}

// steps are a lesson's own, and then fresh positions to practise on.
func (t *Tab) steps(l lesson.Lesson) (steps []exercise.Exercise) {
	for _, step := range l.Steps {
		steps = append(steps, t.stepExercise(step))
	}
	for i, made := range l.Practice() {
		e := t.puzzleExercise(made)
		if e.Prompt = text.Task(made.Theme); i == 0 && l.Idea != "" {
			reason, _ := made.Reason()
			e.Prompt, e.Marks = text.Lesson(l.Idea)+"\n"+e.Prompt, reason.Marks
		}
		steps = append(steps, e)
	}
	return steps
}

func (t *Tab) stepExercise(step lesson.Step) exercise.Exercise {
	e := exercise.Exercise{Prompt: text.Lesson(step.Prompt), Start: core.Line{Start: step.Position}, Side: step.Position.Turn, Marks: step.Marks}
	e = e.WithAnswers(step.Accepted, text.Lesson(step.Right), text.Lesson(step.Wrong))
	judge := e.Judge
	e.Judge = func(ctx context.Context, p core.Position, move core.Square) (feedback exercise.Feedback, err error) {
		feedback, _ = judge(ctx, p, move)
		feedback.Line, err = step.Consequence(ctx, t.Engine, move)
		return feedback, err
	}
	return e
}

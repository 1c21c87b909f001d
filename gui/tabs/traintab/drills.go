package traintab

import (
	"cmp"
	"context"

	"othello/ai/coach/drill"
	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/shell/task"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/persist/home"
)

// OpenDrills asks the drills that are due, in turn.
func (t *Tab) OpenDrills() {
	if due := t.Store.Progress.Due(t.Now()); len(due) > 0 {
		t.openDrills(due)
	} else if next, some := t.Store.Progress.NextDue(); some {
		t.Stage.Notices.Remark(text.T("The next is due on %s.", next.Local().Format("2006-01-02 15:04")))
	} else {
		t.Stage.Notices.Remark(text.T("Review a game, and your mistakes gather here."))
	}
}

// Practise asks some drills at once, over whichever tab is on show. Only those answered wrongly join the schedule.
func (t *Tab) Practise(drills []home.Drill) { t.openDrills(drills) }

// openDrills asks no drill until its answers have been checked.
func (t *Tab) openDrills(due []home.Drill) {
	from := t.Stage.Page()
	if len(due) == 0 {
		t.Stage.Uncover()
		t.Stage.Notices.Remark(text.T("A closer look found no mistake left to practise."))
		return
	}
	if _, known := t.checked[due[0].Position]; due[0].NeedsCheck() && !known {
		t.Stage.Notices.Remark(text.T("Checking the answers…"))
	}
	t.check(due[0], func(d home.Drill) {
		switch {
		case t.Stage.Page() != from:
		case d.Accepted.Has(d.Played):
			t.openDrills(due[1:])
		default:
			t.Stage.Notices.GameChanged()
			t.Exercises.Open(t.drillExercise(d, due[1:]))
			t.checkFirst(due[1:])
		}
	})
}

// checkFirst gets the next drill ready while the person is busy with something else.
func (t *Tab) checkFirst(due []home.Drill) {
	if len(due) > 0 && due[0].NeedsCheck() && !t.checking.Busy() {
		t.check(due[0], func(home.Drill) {})
	}
}

// check passes on a drill with the answers of a search that has run to its end.
func (t *Tab) check(d home.Drill, then func(home.Drill)) {
	if accepted, known := t.checked[d.Position]; known {
		d.Accepted, d.Checked = accepted, true
	}
	if !d.NeedsCheck() {
		t.checking.Stop()
		then(d)
		return
	}
	t.afterCheck = then
	if t.checking.Busy() && t.underCheck == d.Position {
		return
	}
	t.underCheck = d.Position
	t.checking.Run(func(w task.Work) func() {
		accepted, _ := review.Answers(w, t.Engine, d.Position, d.Played, d.Depth) // it fails only once nobody waits for it
		return func() {
			t.checked[d.Position], d.Accepted = accepted, accepted
			t.Store.Train(func(p *home.Progress) { p.Check(d.Position, accepted) })
			t.afterCheck(d)
		}
	})
}

func (t *Tab) drillExercise(d home.Drill, later []home.Drill) exercise.Exercise {
	e := exercise.Exercise{
		Title: cmp.Or(text.Plain(d.Origin, 80), text.T("Your mistakes")), Prompt: text.T("You slipped here in this opening. What is the move?"),
		Start: core.Line{Start: d.Position}, Side: d.Position.Turn,
		Settled: func(unaided bool) {
			now := t.Now()
			t.Store.Train(func(p *home.Progress) {
				if !unaided {
					p.Add(now, d)
				}
				p.Answer(now, d.Position, unaided)
			})
		},
		NextLabel: text.T("Done"), Next: t.Stage.Uncover,
		Study: func() { t.studyDrill(d) },
	}
	if len(later) > 0 {
		e.NextLabel, e.Next = text.T("Next (%d left)", len(later)), func() { t.openDrills(later) }
	}
	// A move that leaves an opening's line may be a good one, so there is nothing to refute.
	e = e.WithAnswers(d.Accepted, text.T("You had played %v.", d.Played), text.T("There is a better move. Look again."))
	if d.Source == home.FromGame {
		e.Prompt = text.T("You went wrong here. Find a better move.")
		e.Judge = func(ctx context.Context, _ core.Position, move core.Square) (exercise.Feedback, error) {
			if !d.Accepted.Has(move) {
				return refuted(drill.RefuteAnswer(ctx, t.Engine, d, move))
			}
			praise, err := drill.Praise(ctx, t.Engine, d, move)
			return exercise.Feedback{Right: true, Say: text.Praise(praise, d.Played), Line: praise.Line, Marks: praise.Why.Marks}, err
		}
	}
	return e
}

// studyDrill opens the drill's game at the mistake, where its card is. Without that move, the values must speak.
func (t *Tab) studyDrill(d home.Drill) {
	t.finding.Run(func(w task.Work) func() {
		game := t.Store.GameOf(w, d)
		mistake := game.Current().Find([]core.Square{d.Played})
		found := mistake != nil && game.Position() == d.Position && d.Source == home.FromGame
		if found {
			game.GoTo(mistake)
		}
		return func() {
			if t.Stage.Page() == t.Exercises {
				t.Study(game, !found)
			}
		}
	})
}

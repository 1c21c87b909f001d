package exploretab

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"othello/ai/coach/practice"
	"othello/core"
	"othello/core/opening"
	"othello/core/play"
	"othello/core/repertoire"
	"othello/gui/shell/task"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Due counts the moves of both repertoires that are to be asked now.
func (t *Tab) Due() int {
	o, now := t.Openings(), time.Now()
	return o.Due(core.Black, now) + o.Due(core.White, now)
}

// Caption says how large the repertoires are.
func (t *Tab) Caption() string {
	o := t.Openings()
	return text.Repertoires(o.For[core.Black].LineCount(), o.For[core.White].LineCount())
}

// Practise drills whichever repertoire has moves that are due. With no lines, it shows where to add them.
func (t *Tab) Practise() { t.practise(core.Sides{true, true}, core.Line{Start: core.Start()}, false) }

func (t *Tab) practiseHere() {
	var sides core.Sides
	sides[t.side] = true
	t.practise(sides, t.Place().Line(), false)
}

// practise plans a drill from a line or, where the repertoire does not go on from there, from the start.
// With onlyDue, it ends the practice instead of asking what is not due.
func (t *Tab) practise(sides core.Sides, from core.Line, onlyDue bool) {
	page, people := t.Stage.Page(), t.Collections.People()
	t.working.Run(func(w task.Work) func() {
		o, now := t.Store.ReadOpenings(), time.Now()
		r, due := o.For[sideToDrill(o, sides, now)], func(p core.Position) bool { return o.IsDue(p, now) }
		drill, planned := practice.NewDrill(r, people(w), from, due)
		if !planned {
			drill, planned = practice.NewDrill(r, people(w), core.Line{Start: core.Start()}, due)
		}
		return func() {
			switch {
			case t.Stage.Page() != page:
			case onlyDue && !drill.Due:
				t.Stage.Uncover()
				t.Stage.Notices.Show(look.Notice{Title: text.T("That is all for now"), Body: text.T("Each move comes back when it is due.")})
			case planned:
				t.Exercises.Open(t.exercise(drill, func() { t.practise(sides, from, drill.Due) }))
			default:
				t.Stage.Select(t)
				t.showView(repertoireView)
			}
		}
	})
}

// sideToDrill finishes what is due for Black before it turns to White.
func sideToDrill(o *home.Openings, sides core.Sides, now time.Time) core.Color {
	var ready []core.Color
	for _, side := range core.Colors {
		if sides[side] && o.Due(side, now) > 0 {
			return side
		} else if sides[side] && asks(o.For[side]) {
			ready = append(ready, side)
		}
	}
	if len(ready) == 0 {
		return core.Black
	}
	return ready[rand.IntN(len(ready))]
}

func (t *Tab) exercise(drill practice.Drill, again func()) exercise.Exercise {
	r := drill.Repertoire
	note := func(p core.Position, right bool) {
		now := time.Now()
		t.Store.Prepare(func(o *home.Openings) { o.Answer(now, p, right) })
	}
	comment := func(p core.Position) string { return text.Plain(r.Comment(p), longestComment) }
	e := exercise.Exercise{
		Title: text.T("Your openings"), Prompt: text.T("Play the moves that you have prepared."), Start: drill.Start, Side: r.Side,
		Judge: func(_ context.Context, p core.Position, move core.Square) (exercise.Feedback, error) {
			right := r.Moves(p).Has(move)
			feedback := exercise.Feedback{Right: right, Heard: func() { note(p, right) }}
			if right {
				feedback.Say = comment(repertoire.After(p, move))
			} else {
				feedback.Say, feedback.Correction = text.Prepared(r.Added(p)), r.Moves(p)
			}
			return feedback, nil
		},
		Answer: func(_ context.Context, p core.Position) (core.Bitboard, error) {
			t.Post(func() { note(p, false) })
			return r.Moves(p), nil
		},
		Opponent: play.PlayerFunc(func(_ context.Context, turn play.Turn) (core.Square, error) { return drill.Reply(turn.End()), nil }),
		Done:     drill.Done,
		Praise: func(p core.Position) string {
			return strings.TrimSpace(text.T("Your line ends here.") + "\n" + comment(p))
		},
		NextLabel: text.T("Next line"), Next: again,
	}
	if named, known := opening.Latest(drill.Start); known {
		e.Title = look.Dotted(e.Title, named.Name)
	}
	return e
}

package exploretab

import (
	"slices"

	"othello/ai/coach/review"
	"othello/core"
	"othello/core/repertoire"
	"othello/gui/dialogs/comment"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// sideOnShow is whose repertoire the line on the board would join, if that is clear.
func (t *Tab) sideOnShow() (core.Color, bool) {
	if t.Stage.Page() == t {
		return t.side, true
	}
	return t.Stage.Game().Record.Mine.Only()
}

func (t *Tab) canAdd() bool {
	place := t.Stage.Place()
	if place == nil || place.Previous() == nil {
		return false
	}
	side, known := t.sideOnShow()
	r, line := t.Store.Openings.For[side], place.Line()
	return r.Takes(line.Start) && (!known || !r.Holds(line))
}

func (t *Tab) worthOffering() bool {
	if !t.canAdd() {
		return false
	}
	side, known := t.sideOnShow()
	return known && !t.Store.Openings.For[side].Empty() && review.PhaseOf(t.Stage.Place().Position()) == review.Opening
}

// addLine adds the moves up to the place on show.
func (t *Tab) addLine() {
	line, elsewhere := t.Stage.Place().Line(), t.Stage.Page() != t
	add := func(side core.Color) {
		t.Store.Prepare(func(o *home.Openings) { o.For[side].Add(line) })
		if t.Stage.Notices.Clear(); elsewhere {
			t.Stage.Notices.Show(look.Notice{Title: text.AddedTo(side), Button: text.T("Show"), Do: func() {
				t.Stage.Notices.Clear()
				t.follow(line)
				t.sides.SetSelectedIndex(int(side))
			}})
		}
	}
	if side, known := t.sideOnShow(); known {
		add(side)
		return
	}
	question := look.Notice{Tone: look.Notable, Title: text.T("Which side do you play in this line?")}
	for _, side := range core.Colors {
		question.Answers = append(question.Answers, look.Answer{Label: text.Color(side), Do: func() { add(side) }})
	}
	t.Stage.Notices.Show(question)
}

func (t *Tab) onAddedMove() bool {
	now := t.Place()
	if now.Previous() == nil {
		return false
	}
	p := now.Previous().Position()
	return slices.ContainsFunc(t.repertoire().Added(p), p.Images(now.Played().Move().Bit(), p).Has)
}

func (t *Tab) atLinesEnd() bool {
	return t.onAddedMove() && len(t.repertoire().Added(t.game.Position())) == 0
}

// remove takes out the last move of a line, and all that only it leads to.
func (t *Tab) remove(line core.Line) {
	side, before, last := t.side, t.Store.Openings, len(line.Moves)-1
	from := core.Line{Start: line.Start, Moves: line.Moves[:last]}.End()
	t.Store.Prepare(func(o *home.Openings) { o.For[side].Remove(from, line.Moves[last]) })
	t.offerUndo(look.Notice{Title: text.T("Removed %s and what follows", text.NumberedMove(len(line.Moves), line.Moves[last]))},
		func(o *home.Openings) { o.Restore(side, before) })
}

func (t *Tab) offerUndo(notice look.Notice, undo func(*home.Openings)) {
	notice.Button, notice.Do = text.T("Undo"), func() {
		t.Store.Prepare(undo)
		t.Stage.Notices.Clear()
	}
	t.Stage.Notices.Show(notice)
}

func (t *Tab) editComment() {
	side, line := t.side, t.Place().Line()
	comment.Show(t.Files.Dialogs, t.repertoire().Comment(line.End()), func(written string) {
		t.Store.Prepare(func(o *home.Openings) {
			if r := &o.For[side]; !r.Has(line.End()) { // another copy of the app has removed it meanwhile
				r.Add(line)
			}
			o.For[side].SetComment(line.End(), written)
		})
	})
}

// asks reports whether there is any move to practise.
func asks(r repertoire.Repertoire) bool {
	for range r.Questions() {
		return true
	}
	return false
}

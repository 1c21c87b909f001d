package exploretab

import (
	"slices"

	"othello/ai/coach/practice"
	"othello/core"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/persist/explore"
)

// selection is which games count.
type selection struct {
	// collection is a path, or empty for them all.
	collection string
	filter     explore.Filter
}

// among is a selection, and all that has been loaded.
type among struct {
	selection
	loaded *explore.Index
}

func (a among) index() *explore.Index {
	if a.collection == "" {
		return a.loaded
	}
	return a.loaded.Within(a.collection)
}

type question struct {
	position core.Position
	among
	// counts is off for someone with no collection, to whom the moves of a few games would only hide the book.
	counts bool
}

type answer struct {
	question
	index  *explore.Index
	found  *explore.Found
	values []practice.Value
}

func (t *Tab) among() among {
	if c := t.selection.collection; c != "" && !slices.Contains(t.Collections.paths(), c) {
		t.selection.collection = ""
	}
	return among{t.selection, t.Collections.index}
}

func (t *Tab) ask() {
	q := question{t.game.Position(), t.among(), len(t.Store.Settings.Collections) > 0 || t.selection != selection{}}
	if q == t.asked {
		return
	}
	t.asked = q
	last := t.answer
	t.asking.Run(func(w task.Work) func() {
		a := answer{question: q, index: last.index}
		if q.among != last.among {
			a.index = q.index()
		}
		a.found = a.index.Find(q.position, q.filter)
		a.values, _ = practice.Values(w, t.Engine, q.position) // it fails only once nobody waits for it
		return func() {
			t.answer = a
			t.games.show(a)
			t.Stage.Refresh()
		}
	})
}

// played is the moves of the games that count.
func (a answer) played() []explore.Move {
	if !a.counts {
		return nil
	}
	return a.found.Moves
}

// moves has each legal move once: those that were played first, and then the best.
func (a answer) moves() []explore.Move {
	moves := slices.Clone(a.played())
	for _, value := range practice.Distinct(a.position, a.values) {
		if !slices.ContainsFunc(moves, func(m explore.Move) bool { return m.Squares.Has(value.Square) }) {
			moves = append(moves, explore.Move{Square: value.Square, Squares: a.position.Images(value.Square.Bit(), a.position)})
		}
	}
	return moves
}

func (a answer) lead(s core.Square) string {
	if i := slices.IndexFunc(a.values, func(v practice.Value) bool { return v.Square == s }); i >= 0 {
		return text.Lead(a.values[i].Score.Discs())
	}
	return ""
}

// share is of the games that go on from here.
func (a answer) share(move explore.Move) float64 {
	return float64(move.Games) / float64(max(a.found.Total.Games-a.found.Ended.Games, 1))
}

// rare is the share below which a move gets no number on the board.
const rare = 0.005

// onSquares has each move's share of the games or, where no game goes on, its value. With no choice, it has nothing.
func (a answer) onSquares() map[core.Square]board.Value {
	numbers, moves := map[core.Square]board.Value{}, a.moves()
	for _, move := range moves {
		switch {
		case len(moves) == 1:
		case a.share(move) >= rare:
			numbers[move.Square] = board.Value{Text: text.Share(a.share(move))}
		case len(a.played()) == 0:
			numbers[move.Square] = board.Value{Text: a.lead(move.Square)}
		}
	}
	return numbers
}

package match

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"othello/ai/outside"
	"othello/ai/starts"
	"othello/core"
	"othello/persist"
)

// Game is a finished game, in a compact form.
type Game struct {
	// Number is the game's place in the schedule, from 1.
	Number int
	// Players has the index of each colour's player, and Names its name.
	Players [2]int
	Names   [2]string
	Line    core.Line
	Result  core.Result
	// Forfeit is why the Loser lost, and nil for a game that was played out.
	Forfeit *outside.Failure

	event, date string
}

// Loser is the side that lost, unless the game was drawn.
func (g Game) Loser() (c core.Color, decided bool) {
	if g.Result.Lead > 0 {
		return core.White, true
	}
	return core.Black, g.Result.Lead < 0
}

// Game builds a fresh tree, with the current place at its end. It seats nobody, so opening it
// starts no program.
func (g Game) Game() *core.Game {
	tree, _ := core.Replay(g.Line)
	tree.Info = core.Info{Names: g.Names, Event: g.event, Round: strconv.Itoa(g.Number), Date: g.date, Result: g.Result}
	tree.Info.Dealt = starts.OpeningMoves
	return tree
}

// Encode writes the finished games, by their numbers. The error is a *persist.Fault, as when there are none.
func (r *Results) Encode(format persist.Format) ([]byte, error) {
	games := slices.SortedFunc(slices.Values(r.Games()), func(a, b Game) int { return cmp.Compare(a.Number, b.Number) })
	data, _, err := persist.EncodeEach(format, func(yield func(*core.Game) bool) {
		for _, g := range games {
			if !yield(g.Game()) {
				return
			}
		}
	})
	return data, err
}

// Live is a game as it stands.
type Live struct {
	Number   int
	Players  [2]int
	Names    [2]string
	Position core.Position
	// Last is the square last played.
	Last  core.Square
	Clock core.Clock

	// ticking is when the mover's time began to run, and zero while it does not.
	ticking time.Time
}

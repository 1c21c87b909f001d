// Package ladder has the rules of the user's record: which games count, and which level comes next.
package ladder

import (
	"othello/ai"
	"othello/core"
)

// Opponent is the level that a person plays against, and the person's colour.
func Opponent(seats [2]core.Seat) (level ai.Level, person core.Color, found bool) {
	person, alone := core.People(seats).Only()
	level, isLevel := ai.ParseLevel(string(seats[person.Other()]))
	return level, person, alone && isLevel
}

// Enter decides whether a game counts, now that it is to be played by those in the seats. It does only
// if one level plays all of it, from a start that favours nobody. One first move is like any other.
func Enter(game *core.Game, seats [2]core.Seat) {
	record := &game.Record
	if game.Finished() || record.Standing == core.Helped || record.Standing == core.Counted {
		return
	}
	_, _, againstLevel := Opponent(seats)
	fairStart := game.Root().Position().IsStart() && !record.Steered && (game.Info.Dealt == 0 || !record.ChosenStart)
	record.Standing = core.Unrated
	if againstLevel && fairStart && record.Origin == core.Played && game.End().Number() <= max(game.Info.Dealt, 1) {
		record.Standing = core.Counts
	}
}

// Settle marks a game as counted, and gives its level and the person's lead.
// It is false unless the game counts, has finished and was not counted before.
func Settle(game *core.Game) (level ai.Level, lead int, settled bool) {
	level, person, againstLevel := Opponent(game.Seats)
	if game.Record.Standing != core.Counts || !againstLevel || !game.Finished() {
		return 0, 0, false
	}
	game.Record.Standing = core.Counted
	return level, game.Result().LeadOf(person), true
}

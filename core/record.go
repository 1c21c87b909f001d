package core

import (
	"crypto/rand"
	"encoding/hex"
)

// Record is what a game is to the user.
type Record struct {
	// ID is the same in every saved state of a game. It is empty until the game has been on the board.
	ID     string
	Origin Origin
	// Mine is the user's sides.
	Mine     Sides
	Standing Standing
	// ChosenStart says that the user picked the dealt moves, so a rematch begins with the same ones.
	ChosenStart bool
	// Steered says that the bot plays into the user's repertoire, so the game never counts.
	Steered bool
	// Unfiled marks an autosave that holds changes which the library could not take.
	Unfiled bool
}

// NewID makes an ID that no other game has.
func NewID() string {
	var id [8]byte
	_, _ = rand.Read(id[:]) // it never fails
	return hex.EncodeToString(id[:])
}

// Origin is how a game came to the user.
type Origin uint8

// The origins.
const (
	// Opened is a game that has only been looked at.
	Opened Origin = iota
	// Added is one that was pasted, set up or annotated.
	Added
	Played
)

// Standing is whether a game counts towards the user's record.
type Standing uint8

// The standings.
const (
	// Unrated is a game that is not a fair one against one level.
	Unrated Standing = iota
	// Counts is a game whose result will go into the record, and Counted one whose result has.
	Counts
	Counted
	// Helped is a game that would have counted but for an undo, a hint or the like.
	Helped
)

// Sides is a set of colours.
type Sides [2]bool

// People is the sides on which a person sits.
func People(seats [2]Seat) Sides { return Sides{seats[Black] == Person, seats[White] == Person} }

// Only is the set's colour, if it has just one.
func (s Sides) Only() (Color, bool) {
	if s[White] {
		return White, !s[Black]
	}
	return Black, s[Black]
}

// Player is who had one side of a game, as far as anyone knows.
type Player struct {
	Name string
	// Bot is the seat of the bot that made the moves, and otherwise Unseated.
	Bot Seat
	// You is set for the user, unless the other side was theirs too.
	You bool
}

// Players says who had each side. Only in a game played here do the seats tell who made the moves.
func (r Record) Players(names [2]string, seats [2]Seat) (players [2]Player) {
	for _, c := range Colors {
		players[c] = Player{Name: names[c], You: r.Mine[c] && !r.Mine[c.Other()]}
		if r.Origin == Played && seats[c].IsBot() {
			players[c].Bot, players[c].You = seats[c], false
		}
	}
	return players
}

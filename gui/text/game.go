package text

import (
	"strconv"
	"strings"

	"othello/ai"
	"othello/core"
	"othello/persist/home"
)

const longestName = 60

// Color names a side.
func Color(c core.Color) string { return pick(c, T("Black"), T("White")) }

// pick chooses between whole sentences, since a colour's name changes with its place in one.
func pick(c core.Color, black, white string) string { return [2]string{black, white}[c] }

// Level names a bot.
func Level(level ai.Level) string {
	switch level {
	case ai.Random:
		return T("Random")
	case ai.Greedy:
		return T("Greedy")
	case ai.Centre:
		return T("Centre")
	default:
		return T("Level %d", int(level))
	}
}

// Group names the group of levels that a bot belongs to.
func Group(level ai.Level) string {
	switch {
	case level <= 4:
		return T("Basic")
	case level <= 8:
		return T("Medium")
	case level <= ai.MaxLevel:
		return T("Professional")
	}
	return T("Classic bot")
}

// Bot names the level or the outside engine in a seat.
func Bot(seat core.Seat) string {
	if name, isEngine := home.EngineName(seat); isEngine {
		return Plain(name, longestName)
	}
	return Level(ai.SeatLevel(seat))
}

// Kind says what sort of bot is in a seat.
func Kind(seat core.Seat) string {
	if _, isEngine := home.EngineName(seat); isEngine {
		return T("Outside engine")
	}
	return Group(ai.SeatLevel(seat))
}

// Style says in a line how the level in a seat plays.
func Style(seat core.Seat) string {
	if level, isLevel := ai.ParseLevel(string(seat)); isLevel {
		return fill(level.Description())
	}
	return Kind(seat)
}

// Rating gives a level's measured strength.
func Rating(level ai.Level) string { return T("Rating %s", strconv.Itoa(level.Rating())) }

// Player names whoever plays a colour: by name, or else by what is known of them.
func Player(players [2]core.Player, c core.Color) string {
	switch player, name := players[c], Plain(players[c].Name, longestName); {
	case name != "":
		return name
	case player.You:
		return T("You")
	case player.Bot != core.Unseated:
		return Bot(player.Bot)
	}
	return Color(c)
}

// Counts gives both sides' discs.
func Counts(p core.Position) string {
	return T("Black %d, White %d", p.Count(core.Black), p.Count(core.White))
}

// Move describes a move that was played.
func Move(n *core.Node, players [2]core.Player) string {
	flips, mover := n.Flips().Count(), players[n.Mover()]
	switch {
	case mover.You:
		return N(flips, "You played %v and flipped %d disc.", "You played %v and flipped %d discs.", n.Move(), flips)
	case players[n.Mover().Other()].You && mover != core.Player{}:
		return N(flips, "%s played %v and flipped %d disc.", "%s played %v and flipped %d discs.", Player(players, n.Mover()), n.Move(), flips)
	}
	return pick(n.Mover(),
		N(flips, "Black played %v and flipped %d disc.", "Black played %v and flipped %d discs.", n.Move(), flips),
		N(flips, "White played %v and flipped %d disc.", "White played %v and flipped %d discs.", n.Move(), flips))
}

// Squares lists moves, without passes.
func Squares(moves []core.Square) string {
	var names []string
	for _, move := range moves {
		if move != core.Pass {
			names = append(names, move.String())
		}
	}
	return strings.Join(names, " ")
}

// Passed announces a forced pass.
func Passed(c core.Color, players [2]core.Player) string {
	switch {
	case players[c].You:
		return T("You had no move and passed")
	case players[c.Other()].You:
		return T("Your opponent had no move: play again")
	}
	return pick(c, T("Black had no move and passed"), T("White had no move and passed"))
}

// Starts says who makes the first move.
func Starts(c core.Color, players [2]core.Player) string {
	if players[c].You {
		return pick(c, T("You are Black, and move first."), T("You are White, and move first."))
	}
	return pick(c, T("Black moves first."), T("White moves first."))
}

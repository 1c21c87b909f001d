package text

import (
	"fmt"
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

// OutOfTime announces a loss on time.
func OutOfTime(loser core.Color) string {
	return pick(loser, T("Black has lost on time"), T("White has lost on time"))
}

// Player names whoever plays a colour: by the record's name, or else by the seat.
func Player(info core.Info, seats [2]core.Seat, c core.Color) string {
	if name := Plain(info.Names[c], longestName); name != "" {
		return name
	}
	switch {
	case isBot(seats[c]):
		return Bot(seats[c])
	case isYou(info, seats, c):
		return T("You")
	}
	return Color(c)
}

func isBot(seat core.Seat) bool { return seat != core.Person && seat != core.Unseated }

// isYou holds for a nameless person against a bot. A game between named players is not the user's.
func isYou(info core.Info, seats [2]core.Seat, c core.Color) bool {
	return seats[c] == core.Person && isBot(seats[c.Other()]) && info.Names[c] == ""
}

// Outcome announces the end of the game.
func Outcome(game *core.Game) string {
	winner, decided := game.Position().Leader()
	switch {
	case !decided:
		return T("It is a draw")
	case isYou(game.Info, game.Seats, winner):
		return T("You win!")
	}
	return pick(winner, T("Black wins"), T("White wins"))
}

// Counts gives both sides' discs.
func Counts(p core.Position) string {
	return T("Black %d, White %d", p.Count(core.Black), p.Count(core.White))
}

// Score is a game's result in a list: the discs at its end, or else what its record says.
func Score(info core.Info, end core.Position) string {
	switch result := info.Result; {
	case end.Over():
		return fmt.Sprintf("%d–%d", end.Count(core.Black), end.Count(core.White))
	case !result.Known:
		return T("Unfinished")
	case !result.WinnerOnly:
		return fmt.Sprintf("%d–%d", 32+result.Lead/2, 32-result.Lead/2)
	case result.Lead == 0:
		return T("It is a draw")
	case result.Lead > 0:
		return T("Black wins")
	}
	return T("White wins")
}

// Move describes a move that was played.
func Move(n *core.Node) string {
	flips := n.Flips().Count()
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
func Passed(c core.Color) string {
	return pick(c, T("Black had no move and passed"), T("White had no move and passed"))
}

// Starts says who makes the first move.
func Starts(c core.Color) string { return pick(c, T("Black moves first."), T("White moves first.")) }

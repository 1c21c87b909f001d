package persist

import (
	"strings"

	"othello/core"
)

// TimedGame is a GGF game as NBoard's protocol sets it up for an engine.
type TimedGame struct {
	// Position may be one that must pass, since the protocol sends passes as moves.
	Position core.Position
	// Line leads to it, and has no passes.
	Line core.Line
	// Clocks has each side's time as written, "main/increment/grace", or nothing.
	Clocks [2]string
	// Moves has each side's moves as written, "move/eval/seconds".
	Moves [2][]string
}

// ReadTimedGGF reads one GGF game with its times. The error is a *Fault.
func ReadTimedGGF(text string) (TimedGame, error) {
	game, timed := ggfGame{draft: newDraft(nil, text[treeStart(text):])}, TimedGame{}
	fault := game.readProperties(func(p property) *Fault {
		switch p.name {
		case "TI":
			timed.Clocks = [2]string{p.value, p.value}
		case "TB", "TW":
			timed.Clocks[strings.Index("BW", p.name[1:])] = p.value
		case "B", "W":
			timed.Moves[p.mover()] = append(timed.Moves[p.mover()], p.value)
		}
		return game.take(p)
	})
	if fault != nil {
		return TimedGame{}, fault
	}
	timed.Position, timed.Line = game.position, game.game().MainLine()
	return timed, nil
}

// TimedGGF is a game with no moves yet, in which both sides have this clock.
func TimedGGF(start core.Position, clock string) string {
	return ggfOpening + "TI[" + clock + "]" + ggfBoard(start) + ";)"
}

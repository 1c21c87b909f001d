package outside

import (
	"strings"
	"time"

	"othello/core"
	"othello/core/play"
)

// courtesy is how long to wait for a part of the handshake that an engine may leave out.
const courtesy = time.Second

// dialect is the controller's side of one conversation in a protocol.
type dialect interface {
	// isReply picks out the lines that are not chatter. It is called from another goroutine.
	isReply(line string) bool
	// greet returns once the engine is ready to play, with its name if it gives one.
	greet(p *process) (name string, err error)
	// reset returns once an engine that has played is ready for another game.
	reset(p *process) error
	// begin sets up a game's start and its clock.
	begin(p *process, turn play.Turn)
	// choose sends the moves after the first known ones, and returns the engine's answer.
	choose(p *process, turn play.Turn, known int) (string, error)
	// keepsOwnMoves reports whether an engine plays the move that it chooses.
	keepsOwnMoves() bool
}

// parseMove reads the start of an answer, such as "F5/1.5/0.2", "f5 1.5" or "PA".
func parseMove(answer string) (core.Square, bool) {
	if end := strings.IndexAny(answer, "/ \t"); end >= 0 {
		answer = answer[:end]
	}
	return core.ParseMove(answer)
}

func resigns(answer string) bool { return strings.EqualFold(answer, "resign") }

// legalMove reads an answer for a position whose mover has a move.
func legalMove(p core.Position, answer string) (core.Square, error) {
	if move, ok := parseMove(answer); ok && p.Moves().Has(move) {
		return move, nil
	} else if resigns(answer) {
		return core.Pass, newFailure(Resigned, "")
	}
	return core.Pass, newFailure(IllegalMove, answer)
}

// eachMove visits a line's moves after the first known squares, each with any pass that it forces.
func eachMove(line core.Line, known int, visit func(core.Color, core.Square)) {
	p := core.Line{Start: line.Start, Moves: line.Moves[:known]}.End()
	for _, move := range line.Moves[known:] {
		visit(p.Turn, move)
		if p, _ = p.Play(move); p.MustPass() {
			visit(p.Turn, core.Pass)
			p = p.Passed()
		}
	}
}

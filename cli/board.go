package cli

import (
	"fmt"

	"othello/core"
)

// boardText draws the board with its column letters and row numbers, ending in a line break.
// A mark takes the place of its square's cell.
func boardText(p core.Position, marks map[core.Square]byte) string {
	cells := []byte(p.Cells())
	for s, mark := range marks {
		if s < core.Pass {
			cells[s] = mark
		}
	}
	text := append(make([]byte, 0, 9*18), "  a b c d e f g h\n"...)
	for row := range 8 {
		text = append(text, byte('1'+row))
		for _, cell := range cells[8*row : 8*row+8] {
			text = append(text, ' ', cell)
		}
		text = append(text, '\n')
	}
	return string(text)
}

// scoreText gives the disc counts, and whose turn it is or how the game ended, with no line break.
func scoreText(p core.Position) string {
	state := p.Settled().Turn.String() + " to move"
	if p.Over() {
		state = "Game over: a draw"
		if winner, decided := p.Leader(); decided {
			state = "Game over: " + winner.String() + " wins"
		}
	}
	return fmt.Sprintf("Black (X) %d, White (O) %d. %s.", p.Count(core.Black), p.Count(core.White), state)
}

package persist

import "othello/core"

// board is a position with no moves: a board string, an OBF line or a diagram.
// It is read like any other pasted text.
type board struct{ transcript }

func (board) recognise(text string) bool {
	g := firstGame(head(text, 4096))
	return g != nil && g.board != nil && (len(g.runs) == 0 || g.runs[0].newLine && g.runs[0].board == nil)
}

func (board) write(out *output, g *core.Game) {
	out.dropNotes(g)
	out.drop(g, LostHistory, LostSeats)
	out.print(g.Position().String(), "\n")
}

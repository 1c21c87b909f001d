package persist

import (
	"iter"
	"slices"

	"othello/core"
)

// foundGame is the pieces of one game in pasted text.
type foundGame struct {
	start, end int
	// first is the piece that began it, and board its start if it has one.
	first *piece
	board *drawnBoard
	// runs has the pieces with moves or a fault.
	runs  []*piece
	notes []note
	// leftOut is the first squares after it that were not taken, and joined the first taken in doubt.
	leftOut, joined *piece

	// These are for the finder. taken has the first squares, and lines counts those with a piece.
	taken                            core.Bitboard
	length, lines, depth, lastNumber int
	loose, endsInLongWord            bool
	replay                           *replay
	// alone says that the text has no other game.
	alone bool
}

// replay is how far a game's moves go.
type replay struct {
	line   core.Line
	end    core.Position
	broken bool
}

func newFoundGame(p *piece, notes []note, loose bool) *foundGame {
	g := &foundGame{start: p.start, end: p.end, first: p, board: p.board, notes: notes, lines: 1, depth: p.depth, loose: loose}
	if p.board == nil || len(p.moves) > 0 || p.fault != nil {
		g.add(p, false)
	}
	return g
}

func (g *foundGame) add(p *piece, inDoubt bool) {
	if p.newLine && p != g.first {
		g.lines++
	}
	g.length, g.lastNumber, g.endsInLongWord = g.length+len(p.moves), max(g.lastNumber, p.lastNumber), p.isLongWord()
	if g.replay != nil && g.replay.broken || len(g.runs) > mostMoves {
		return
	}
	for _, s := range p.moves {
		g.taken |= s.Bit()
	}
	if inDoubt && g.joined == nil {
		g.joined = p
	}
	g.runs, g.end, g.replay = append(g.runs, p), p.end, nil
}

func (g *foundGame) leaveOut(p *piece) {
	if g.leftOut == nil {
		g.leftOut = p
	}
}

// isBare reports whether the game is one line of a list, with nothing but its squares.
func (g *foundGame) isBare() bool {
	return g.first.bare && len(g.runs) == 1 && g.notes == nil && g.leftOut == nil && !g.alone
}

func (g *foundGame) moves() []core.Square {
	if len(g.runs) == 1 {
		return g.runs[0].moves
	}
	var moves []core.Square
	for _, p := range g.runs {
		moves = append(moves, p.moves...)
	}
	return moves
}

func (g *foundGame) startPosition(moves []core.Square) (start core.Position, certain bool) {
	switch {
	case g.board != nil:
		return g.board.startFor(moves)
	case len(moves) > 0:
		return startOpenedBy(moves[0]), true
	}
	return core.Start(), true
}

func (g *foundGame) replayed() *replay {
	if g.replay == nil {
		moves := g.moves()
		start, _ := g.startPosition(moves)
		legal, end := legalMoves(start, moves)
		broken := legal < len(moves) || slices.ContainsFunc(g.runs, func(p *piece) bool { return p.fault != nil }) && !end.Over()
		played := slices.DeleteFunc(slices.Clone(moves[:legal]), func(s core.Square) bool { return s == core.Pass })
		g.replay = &replay{core.Line{Start: start, Moves: played}, end, broken}
	}
	return g.replay
}

func (g *foundGame) isLastMoveOfDiagram(p *piece) bool {
	return g.first.drawn && g.length == 0 && len(p.moves) == 1 && !g.board.Empties().Has(p.moves[0])
}

func (g *foundGame) isOver() bool { return !g.replayed().broken && g.replayed().end.Over() }

// legalMoves counts the moves that would continue the game.
func (g *foundGame) legalMoves(moves []core.Square) int {
	r := g.replayed()
	if r.broken {
		return 0
	}
	if g.length == 0 {
		start, _ := g.startPosition(moves)
		r = &replay{end: start}
	}
	count, _ := legalMoves(r.end, moves)
	return count
}

// includes reports whether the game has moves, and they pass through all of another game.
func (g *foundGame) includes(other *foundGame) bool {
	whole, part := g.replayed(), other.replayed()
	from := whole.line.Start.Empties().Count() - part.line.Start.Empties().Count()
	to := from + len(part.line.Moves)
	if part.broken || g.length == 0 || from < 0 || to > len(whole.line.Moves) {
		return false
	}
	_, reached := legalMoves(whole.line.Start, whole.line.Moves[:from])
	return reached == part.line.Start.WithTurn(reached.Turn) && slices.Equal(whole.line.Moves[from:to], part.line.Moves)
}

// withoutIllustrations drops a diagram or a sheet that shows only the game next to it. With
// repeats, it also drops moves that only repeat those above.
func withoutIllustrations(games iter.Seq[*foundGame], repeats bool) iter.Seq[*foundGame] {
	return func(yield func(*foundGame) bool) {
		var held *foundGame
		alone := true
		for g := range games {
			switch {
			case held == nil:
				held = g
			case (repeats || g.first.drawn) && held.includes(g):
				held.absorb(g)
			case held.first.drawn && g.includes(held):
				g.absorb(held)
				held = g
			case !yield(held):
				return
			default:
				held, alone = g, false
			}
		}
		if held != nil {
			held.alone = alone
			yield(held)
		}
	}
}

// absorb keeps what was said about an illustration of the game.
func (g *foundGame) absorb(illustration *foundGame) {
	for _, n := range illustration.notes {
		if !hasNote(g.notes, n.key) {
			g.notes = append(g.notes, n)
		}
	}
	if illustration.leftOut != nil && illustration.start > g.start {
		g.leaveOut(illustration.leftOut)
	}
}

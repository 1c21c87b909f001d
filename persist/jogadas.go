package persist

import (
	"strings"

	"othello/core"
)

// jogadas is the University of Évora's move list: one move a line, row first, as in "4C".
type jogadas struct{ oneGame }

const jogadasHeader = "Jogadas efetuadas"

func (jogadas) recognise(text string) bool {
	line := firstLine(text)
	_, isSquare := core.ParseSquare(head(line, 2))
	_, numbered := leadingMove(strings.TrimPrefix(line, "1"))
	// "3d printing" is prose, and "1f5" a numbered move.
	return isSquare && isDigit(line[0]) && numbered == 0 && !strings.ContainsFunc(line[2:], beyondColumns) ||
		hasPrefixFold(line, jogadasHeader)
}

func beyondColumns(r rune) bool { return 'h' < r|0x20 && r|0x20 <= 'z' }

func (jogadas) read(d *draft) *Fault {
	d.rest = skipSpace(d.rest)
	if hasPrefixFold(d.rest, jogadasHeader) {
		d.rest = strings.TrimPrefix(skipSpace(d.rest[len(jogadasHeader):]), ":")
	}
	for d.more() {
		s, size := leadingMove(d.rest)
		if square, ok := core.ParseSquare(head(d.rest, 2)); ok {
			s, size = square, 2
		}
		if size == 0 {
			return d.notAMove()
		}
		if fault := d.play(s); fault != nil {
			return fault
		}
		d.rest = strings.TrimLeft(d.rest[size:], ",;")
	}
	return nil
}

func (jogadas) refuse(g *core.Game) *Fault {
	switch {
	case g.Root().Position() != core.Start():
		return newFault(NeedsStandardStart, string(Jogadas))
	case g.Root().Next() == nil:
		return newFault(NeedsMoves, string(Jogadas))
	}
	return nil
}

func (jogadas) write(out *output, g *core.Game) {
	out.dropNotes(g)
	out.drop(g, LostPlace, LostSeats)
	for _, n := range g.Root().Last().Path() {
		if !n.IsPass() {
			name := strings.ToUpper(n.Move().String())
			out.print(name[1:], name[:1])
		}
		out.print("\n")
	}
}

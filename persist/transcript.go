package persist

import (
	"strings"

	"othello/core"
)

// transcript is squares run together, "f5d6c3", perhaps after a board string and perhaps with
// Sensei's "Key: value" lines.
type transcript struct{}

// recognise also takes a list of games under a title, which is then skipped with a notice.
func (transcript) recognise(text string) bool {
	for i, line := range moveLines(text, 8) {
		if i == 0 && opensWithMove(line) || standsAlone(line) {
			return true
		}
	}
	return false
}

// opensWithMove reports whether a line starts with a square or pass, after any move number.
func opensWithMove(line string) bool {
	_, size := leadingMove(strings.TrimLeftFunc(line, func(r rune) bool {
		return isSpace(r) || strings.ContainsRune(`0123456789.);"`, r)
	}))
	return size > 0
}

// isRemark reports whether a trimmed line is a comment.
func isRemark(line string) bool { return line[0] == '%' || line[0] == '#' }

func (transcript) read(d *draft) *Fault {
	moves := moveText{draft: d}
	var notes senseiNotes
	for d.more() {
		line, _, _ := strings.Cut(d.rest, "\n")
		if notes.take(d, line, moves.setUp) {
			d.skipLine()
			continue
		}
		if !moves.setUp && opensBoard(line) {
			if fault := readBoard(d); fault != nil {
				return fault
			}
			moves.setUp = true
		}
		if fault := moves.readLine(); fault != nil {
			return fault
		}
	}
	if !moves.setUp {
		return newFault(Empty)
	}
	return nil
}

// readLine reads moves up to the end of the line or a comment.
func (m *moveText) readLine() *Fault {
	line, _, _ := strings.Cut(m.rest, "\n")
	for after := len(m.rest) - len(line); m.more() && len(m.rest) > after; {
		if isRemark(m.rest) {
			m.skipLine()
		} else if fault := m.readToken(); fault != nil {
			return fault
		}
	}
	return nil
}

func (transcript) write(out *output, g *core.Game) {
	out.dropNotes(g)
	out.drop(g, LostPlace, LostSeats)
	line := g.MainLine()
	text := line.Transcript()
	if line.Start != core.Start() || text == "" {
		text = strings.TrimSpace(line.Start.String() + " " + text)
	}
	out.print(text, "\n")
}

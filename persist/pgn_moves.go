package persist

import (
	"strings"

	"othello/core"
)

// moveText reads moves as PGN has them: squares and passes, with
// move numbers, punctuation and a closing result among them.
type moveText struct {
	*draft
	// setUp says that the start is settled. Until then, a first move may choose the mirrored one.
	setUp bool
	// ended says that a result has closed the moves.
	ended bool
}

// readToken takes one move, number, result or punctuation mark from the unread text.
func (m *moveText) readToken() *Fault {
	if s, size := leadingMove(m.rest); size > 0 {
		return m.readMove(s, size)
	}
	switch first := m.rest[0]; {
	case isDigit(first):
		return m.readNumber()
	case strings.HasPrefix(m.rest, "½-½"):
		m.rest = m.rest[len("½-½"):]
		m.closeWith(leadResult(0))
		return nil
	case first == '*':
		m.ended = true
	case !strings.ContainsAny(m.rest[:1], `.,;-!?"`) || strings.HasPrefix(m.rest, "---"):
		return m.notAMove()
	}
	m.rest = m.rest[1:]
	return nil
}

func (m *moveText) readMove(s core.Square, size int) *Fault {
	if digits, after := cutWhile(m.rest[size:], isDigit); digits != "" && !strings.HasPrefix(after, ".") {
		return m.notAMove() // such as a10
	}
	if m.ended {
		return m.moveFault(Unexpected, m.rest[:size])
	}
	if !m.setUp && startOpenedBy(s) != m.start {
		m.begin(startOpenedBy(s))
	}
	if fault := m.play(s); fault != nil {
		return fault
	}
	m.setUp, m.rest = true, m.rest[size:]
	return nil
}

// readNumber takes a move number, whose value means nothing after an omitted pass, or a result.
func (m *moveText) readNumber() *Fault {
	_, after := cutWhile(m.rest, isDigit)
	next := skipSpace(after)
	if _, size := leadingMove(next); size > 0 && len(next) < len(after) || strings.HasPrefix(next, ".") {
		m.rest = next
		return nil
	}
	if after, isNumber := strings.CutPrefix(after, ")"); isNumber {
		m.rest = after
		return nil
	}
	score, after := cutWhile(m.rest, func(b byte) bool { return isDigit(b) || b == '-' || b == '/' })
	result, ok := parseScore(score)
	if !ok {
		return m.notAMove()
	}
	m.rest = after
	m.closeWith(result)
	return nil
}

// closeWith ends the moves. A Result tag counts for more than the result after them.
func (m *moveText) closeWith(result core.Result) {
	if m.ended = true; !m.info.Result.Known {
		m.info.Result = result
	}
}

// skipLine drops the rest of the line, and returns it.
func (d *draft) skipLine() string {
	line, _, _ := strings.Cut(d.rest, "\n")
	d.rest = d.rest[len(line):]
	return line
}

// more skips white space, and reports whether any text is left.
func (d *draft) more() bool {
	d.rest = skipSpace(d.rest)
	return d.rest != ""
}

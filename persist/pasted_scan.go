package persist

import (
	"strings"

	"othello/core"
)

// scanner cuts pasted text into pieces. It knows how things are written, and leaves it to the finder
// to tell a game from a mention of squares.
type scanner struct {
	text        string
	at, lineEnd int
	// limit is where the search for another game is given up.
	limit int

	gap   gap
	depth int
	// lineHasPiece lets a comment begin, and textHasMoves a Sensei save's notes.
	lineHasPiece, textHasMoves bool
	// heading is the line above, if it names columns.
	heading *heading
	// captionEnd is the end of the text that earlier boards have used, and boardFrom where one may next begin.
	captionEnd, boardFrom int
	// swapped says that a legend has given X to White.
	swapped bool
	// asideFrom is how far the search for a closing bracket has been.
	asideFrom int
	// gridMisses counts the rows since the last game that began no grid.
	gridMisses int
	tokens     []token
}

func newScanner(text string) scanner {
	return scanner{text: text, lineEnd: -1, limit: MaxGameSize, gap: gap{wordDepth: noWords}}
}

// next is nil at the end of the text.
func (s *scanner) next() (p *piece) {
	for p == nil && s.at < len(s.text) {
		switch {
		case s.at > s.limit:
			p = s.whole(&piece{start: s.at, end: len(s.text), board: &drawnBoard{}, fault: overLimit(TooLarge, MaxGameSize/megabyte)})
		case s.at > s.lineEnd:
			p = s.beginLine()
		default:
			p = s.scanLine()
		}
	}
	return p
}

func (s *scanner) endOfLine(from int) int {
	if size := strings.IndexByte(s.text[from:], '\n'); size >= 0 {
		return from + size
	}
	return len(s.text)
}

// beginLine takes what is told by whole lines: comments, notes and grids.
func (s *scanner) beginLine() *piece {
	s.lineEnd = s.endOfLine(s.at)
	line := s.text[s.at:s.lineEnd]
	s.depth, s.lineHasPiece = 0, false
	s.gap.newLine, s.gap.lineHasWords, s.gap.number = true, false, 0
	if p := s.scanBareTranscript(line); p != nil {
		return p
	}
	if p := s.scanGrid(line); p != nil {
		return p
	}
	if p := s.scanColumns(line); p != nil {
		return p
	}
	switch line = trimSpace(line); {
	case line == "":
		s.gap.blankLine = true
	case !isComment(line):
		return s.scanNote(line)
	}
	s.at = s.lineEnd + 1
	return nil
}

// scanBareTranscript is the quick way through the usual line of a list.
func (s *scanner) scanBareTranscript(line string) *piece {
	if len(line) < 2*denseRun || len(line) > 2*mostMoves || !isLetter(line[0]) || !isDigit(line[1]) {
		return nil
	}
	moves, rest := leadingSquares(line, make([]core.Square, 0, len(line)/2))
	if rest != "" || len(moves) < denseRun {
		return nil
	}
	s.heading = nil
	return s.whole(&piece{start: s.at, end: s.lineEnd, moves: moves, glued: true, dense: true, endsLine: true, bare: true})
}

// isComment takes "% text" and "# text", and leaves "#3" and "#othello".
func isComment(text string) bool {
	return text[0] == '%' || text == "#" || strings.HasPrefix(text, "# ")
}

// whole gives a piece its gap, and goes on after it.
func (s *scanner) whole(p *piece) *piece {
	p.gap, s.gap = s.gap, gap{wordDepth: noWords}
	s.at, s.lineHasPiece, s.textHasMoves = p.end, true, s.textHasMoves || p.note == nil
	if s.at > s.lineEnd {
		s.lineEnd = s.endOfLine(s.at)
	}
	return p
}

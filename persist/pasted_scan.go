package persist

import (
	"strings"
	"unicode"
	"unicode/utf8"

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

// scanLine reads up to the end of a piece, or of the line.
func (s *scanner) scanLine() *piece {
	var run *piece
	for passed := false; s.at < s.lineEnd && s.at <= s.limit; {
		if s.startsBoard() {
			if run != nil {
				return run
			}
			return s.takeBoard()
		}
		word, after := cutWhile(s.text[s.at:], isAlphanumeric)
		if word == "" {
			if s.skipSign() && run != nil {
				return run
			}
			continue
		}
		switch w := readWord(word, after); {
		case len(w.moves) > 0 || w.junk != "" && (w.dense || run != nil):
			if run != nil && (run.depth != s.depth || run.isLongWord() || len(w.moves) >= shortOpening) {
				return run
			}
			run, passed = s.extend(run, w, len(word), passed), false
		case run != nil && !run.glued && !isFiller(word) && isBotchedSquare(word, after):
			run = s.extend(run, wordMoves{junk: word}, len(word), false)
		default:
			move, isMove := wholeMove(word)
			if passed = passed || isMove && move == core.Pass; s.skipWord(word, isMove) && run != nil {
				return run
			}
		}
		if run != nil && run.fault != nil {
			run.endsLine = trimSpace(s.text[s.at:min(s.at+64, s.lineEnd)]) == ""
			return run
		}
	}
	if s.at >= s.lineEnd {
		s.at = s.lineEnd + 1
	}
	if run != nil {
		run.endsLine = true
	}
	return run
}

// extend adds a word's squares to a run, or begins one.
func (s *scanner) extend(run *piece, w wordMoves, size int, passed bool) *piece {
	number := s.gap.number
	if run == nil {
		run = s.whole(&piece{start: s.at, end: s.at + size, moves: w.moves, depth: s.depth, glued: len(w.moves) > 1, dense: w.dense})
	} else {
		if passed {
			w.moves = append([]core.Square{core.Pass}, w.moves...)
		}
		run.moves = append(run.moves, w.moves[:min(len(w.moves), mostMoves-len(run.moves))]...)
		s.at, s.gap = s.at+size, gap{wordDepth: noWords}
		run.end, run.glued = s.at, false
	}
	run.lastNumber = max(run.lastNumber, number)
	if w.junk != "" {
		run.fault = wordFault(w.junk, skipSpace(head(s.text[s.at:], 64)) == "")
	}
	return run
}

// skipWord passes over letters and digits that hold no square, and reports whether they interrupt a run.
func (s *scanner) skipWord(word string, isPass bool) (interrupts bool) {
	s.at += len(word)
	if n, isNumber := (token{text: word}).number(); isNumber && s.at < s.lineEnd && strings.ContainsAny(s.text[s.at:s.at+1], ".)") &&
		!isDigit((s.text[s.at+1:min(s.at+2, s.lineEnd)] + " ")[0]) {
		s.gap.number = n
	}
	if isPass || isDigit(word[0]) || isFiller(word) {
		return false
	}
	return s.interrupt()
}

func (s *scanner) interrupt() bool {
	s.gap.wordDepth, s.gap.lineHasWords, s.gap.number = min(s.gap.wordDepth, s.depth), true, 0
	return true
}

// skipSign passes over anything but a Latin letter or a digit, and reports whether it interrupts a run.
func (s *scanner) skipSign() (interrupts bool) {
	rest := s.text[s.at:s.lineEnd]
	sign, size := utf8.DecodeRuneInString(rest)
	switch {
	case s.lineHasPiece && s.at > 0 && (s.text[s.at-1] == ' ' || s.text[s.at-1] == '\t') && isComment(rest):
		size = len(rest)
	case sign == '%' && len(rest) > 2 && isDigit(rest[1]) && isAlphanumeric(rest[2]): // A link's %20.
		size = 3
	case sign == '(' || sign == '[' || sign == '{' || sign == '<' && len(rest) > 1 && (isLetter(rest[1]) || rest[1] == '/'):
		s.depth++
	case sign == ')' || sign == ']' || sign == '}' || sign == '>':
		s.depth = max(s.depth-1, 0)
	case sign == ',' || sign == ';' || sign == '\t' || sign == '|' || sign == '&':
		s.gap.separator = true
	case unicode.IsLetter(sign) && !strings.ContainsRune(fillerLetters, sign):
		interrupts = s.interrupt()
	}
	s.at += size
	return interrupts
}

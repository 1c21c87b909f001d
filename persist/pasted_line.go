package persist

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"othello/core"
)

// scanLine reads up to the end of a piece, or of the line.
func (s *scanner) scanLine() (run *piece) {
	for s.at < s.lineEnd && s.at <= s.limit {
		var ended bool
		switch {
		case s.startsBoard():
			if run == nil {
				return s.takeBoard()
			}
			ended = true
		case isAlphanumeric(s.text[s.at]):
			run, ended = s.scanWord(run)
		default:
			ended = s.skipSign()
		}
		if ended && run != nil {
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

// scanWord adds a word to the run, which may be nil, and reports whether the run has ended.
func (s *scanner) scanWord(run *piece) (_ *piece, ended bool) {
	word, after := cutWhile(s.text[s.at:], isAlphanumeric)
	switch w := readWord(word, after); {
	case len(w.moves) > 0 || w.junk != "" && (w.dense || run != nil):
		if run != nil && (run.depth != s.depth || run.isLongWord() || len(w.moves) >= shortOpening) {
			return run, true
		}
		run = s.extend(run, w, len(word))
	case run != nil && !run.glued && !isFiller(word) && isBotchedSquare(word, after):
		run = s.extend(run, wordMoves{junk: word}, len(word))
	default:
		return run, s.skipWord(word)
	}
	return run, run.fault != nil
}

// extend adds a word's squares to a run, or begins one.
func (s *scanner) extend(run *piece, w wordMoves, size int) *piece {
	number := s.gap.number
	if run == nil {
		run = s.whole(&piece{start: s.at, end: s.at + size, moves: w.moves, depth: s.depth, glued: len(w.moves) > 1, dense: w.dense})
	} else {
		if s.gap.pass {
			w.moves = append([]core.Square{core.Pass}, w.moves...)
		}
		run.moves = append(run.moves, w.moves[:min(len(w.moves), mostMoves-len(run.moves))]...)
		s.at, s.gap = s.at+size, gap{wordDepth: noWords}
		run.end, run.glued = s.at, false
	}
	run.lastNumber = max(run.lastNumber, number)
	if w.junk != "" {
		run.fault = wordFault(w.junk, skipSpace(head(s.text[s.at:], 64)) == "")
		run.endsLine = trimSpace(s.text[s.at:min(s.at+64, s.lineEnd)]) == ""
	}
	return run
}

// skipWord passes over letters and digits that hold no square, and reports whether they interrupt a run.
func (s *scanner) skipWord(word string) (interrupts bool) {
	_, isPass := wholeMove(word)
	s.gap.pass = s.gap.pass || isPass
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
	case opensBracket(rest):
		s.spanAside()
		s.depth++
	case strings.ContainsRune(")]}>", sign):
		s.depth = max(s.depth-1, 0)
	case strings.ContainsRune(",;\t|&", sign):
		s.gap.separator = true
	case unicode.IsLetter(sign) && !strings.ContainsRune(fillerLetters, sign):
		interrupts = s.interrupt()
	}
	s.at += size
	return interrupts
}

// opensBracket takes a web page's tag for one, and not an arrow.
func opensBracket(text string) bool {
	return strings.ContainsAny(text[:1], "([{") || len(text) > 1 && text[0] == '<' && (isLetter(text[1]) || text[1] == '/')
}

// spanAside is for a comment or a variation that opens just after a move and is wrapped. It makes the
// line go on to where that closes, so that its squares are not taken for the game's.
func (s *scanner) spanAside() {
	const longestAside = 1000
	kind := strings.IndexByte("({", s.text[s.at])
	if kind < 0 || s.depth > 0 || !s.textHasMoves || s.gap.wordDepth != noWords || s.at < s.asideFrom {
		return
	}
	aside, depth := head(s.text[s.at:], longestAside), 0
	if len(aside) < 2 || aside[1] == '"' || aside[1] == '\n' { // JSON, or a smiley
		return
	}
	for i := range len(aside) {
		switch s.asideFrom = s.at + i; aside[i] {
		case aside[0]:
			depth++
		case ")}"[kind]:
			if depth--; depth == 0 {
				if s.at+i > s.lineEnd {
					s.lineEnd = s.endOfLine(s.at + i)
				}
				return
			}
		case '\n':
			if aside[i-1] == '\n' {
				return
			}
		}
	}
}

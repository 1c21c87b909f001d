package persist

import "strings"

// mostGridMisses gives up the search for grids in a long table of something else, where it is slow.
const mostGridMisses = 200

func (s *scanner) scanGrid(line string) *piece {
	above := s.heading
	s.heading = nil
	if len(line) > longestRow || above == nil && len(line) < len(",,,,,,,") || s.gridMisses > mostGridMisses {
		return nil
	}
	if len(line) >= 64 && strings.TrimLeft(line[:64], "XO*-.") == "" && strings.ContainsAny(line[:64], "XO") { // The usual line of a list of boards.
		return nil
	}
	if h, isHeading := readHeading(line); isHeading {
		s.heading = &h
		return nil
	}
	if isRule(line) {
		s.heading = above
		return nil
	}
	if s.tokens = appendTokens(s.tokens[:0], line); !isRow(s.tokens) && (above == nil || len(s.tokens) == 0) {
		return nil
	}
	p := readGrid(s.text, s.at, s.tokens, above)
	if p == nil {
		s.gridMisses++
		return nil
	}
	if len(p.moves) == 0 { // Beside a sheet, a caption speaks of the end.
		s.readCaption(p.board, s.at, p.end)
	}
	s.captionEnd = max(s.captionEnd, p.end)
	return s.whole(p)
}

// startsBoard looks for a board string, where a run of cells begins.
func (s *scanner) startsBoard() bool {
	if _, size := stringSign(s.text[s.at:]); size == 0 || s.at < s.boardFrom {
		return false
	}
	b, rest, fault := readBoardString(s.text[s.at:])
	if b != nil || fault != nil {
		return true
	}
	for _, size := stringSign(rest); size > 0; _, size = stringSign(rest) {
		rest = rest[size:]
	}
	s.boardFrom = len(s.text) - len(rest)
	return false
}

func (s *scanner) takeBoard() *piece {
	b, rest, fault := readBoardString(s.text[s.at:])
	p := &piece{start: s.at, end: len(s.text) - len(rest), board: b, fault: fault, depth: s.depth, drawn: !s.gap.newLine || s.gap.lineHasWords}
	if fault != nil {
		p.board = &drawnBoard{}
	} else if !b.hasTurn {
		s.readCaption(b, p.start, p.end)
	}
	s.captionEnd = max(s.captionEnd, p.end)
	if s.whole(p); fault != nil || isScoreList(s.text[s.at:s.lineEnd]) {
		s.at = s.lineEnd
	}
	return p
}

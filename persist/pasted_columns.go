package persist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"othello/core"
)

// numberedMoves is a move number with its move, or with a pair of moves.
var numberedMoves = sync.OnceValue(func() *regexp.Regexp {
	const move = `([a-hA-H][1-8]\b|(?i:pass|pa|ps)\b|--)`
	return regexp.MustCompile(`^[\s|,]*(\d\d?)[.):]?[\s|,]*` + move + `(?:[\s|,-]+` + move + `)?`)
})

// listEntry is what one move number of a list has.
type listEntry struct {
	number int
	moves  []core.Square
}

// appendEntries reads a line that has nothing but numbered moves. Passes are left to the rules.
func appendEntries(entries []listEntry, line string) (_ []listEntry, ok bool) {
	all := entries
	for strings.Trim(line, " \t|,\n") != "" {
		match := numberedMoves().FindStringSubmatch(line)
		if match == nil {
			return entries, false
		}
		var entry listEntry
		entry.number, _ = strconv.Atoi(match[1])
		for _, name := range match[2:] {
			if s, isSquare := core.ParseSquare(name); isSquare {
				entry.moves = append(entry.moves, s)
			}
		}
		all, line = append(all, entry), line[len(match[0]):]
	}
	return all, true
}

// scanColumns reads a list whose numbers run down one column and then down the next.
func (s *scanner) scanColumns(line string) *piece {
	const longestLine, fewestLines = 100, 3
	first := strings.TrimLeft(line, " \t|0")
	if len(line) > longestLine || len(first) < len("1 f5 4 d3") || first[0] != '1' || isDigit(first[1]) ||
		s.gridMisses > mostGridMisses {
		return nil
	}
	entries, _ := appendEntries(nil, line)
	if len(entries) < 2 || entries[1].number <= fewestLines {
		return nil
	}
	end := s.lineEnd
	for offset, next := range filledLines(head(s.text[s.lineEnd:], mostMoves*longestLine)) {
		more, ok := appendEntries(entries, next)
		if !ok || len(more) == len(entries) || more[len(entries)].number == 1 {
			break
		}
		entries, end = more, s.endOfLine(s.lineEnd+offset)
	}
	slices.SortStableFunc(entries, func(a, b listEntry) int { return a.number - b.number })
	p := &piece{start: s.at, end: end, endsLine: true}
	for i, entry := range entries {
		if entry.number != i+1 {
			s.gridMisses++
			return nil
		}
		p.moves = append(p.moves, entry.moves...)
	}
	if len(p.moves) == 0 {
		return nil
	}
	return s.whole(p)
}

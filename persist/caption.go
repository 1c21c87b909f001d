package persist

import (
	"regexp"
	"strings"
	"sync"

	"othello/core"
)

// turnCaption matches the ways to say whose turn it is. The first group of each pair is Black,
// and the last pair is a side alone on its line.
var turnCaption = sync.OnceValue(func() *regexp.Regexp {
	const side = `(?:(\b(?:black|noirs?|pretas|x|b)\b|[*●⚫黒])|(\b(?:white|blancs?|brancas|o|w)\b|[○⚪白]))`
	return regexp.MustCompile(`(?im)` + strings.Join([]string{
		side + `(?: ?\(.\))?(?:['’]s (?:turn|move)\b| (?:is )?to (?:move|play)\b| plays and\b| joue| jogam|の?手?番)`,
		`(?:turn|to[ _]?(?:move|play)|side|next|current player|手番)["']? ?[:=] ?["']?` + side,
		`(?:trait aux?|jogam as|vez das) ` + side,
		`^ *` + side + `[ ;]*$`,
	}, "|"))
})

// captionLines is how far from its board a caption may be.
const captionLines = 4

// statedTurn finds a caption in a few lines. Two that disagree say nothing.
func statedTurn(text string, beside bool) (turn core.Color, end int, found bool) {
	if !mayBeCaption(text) {
		return turn, 0, false
	}
	for _, match := range turnCaption().FindAllStringSubmatchIndex(text, 8+captionLines) {
		if alone := max(match[len(match)-1], match[len(match)-3]) >= 0; alone && beside {
			continue // It is a row with one disc.
		}
		side := core.White
		for black := 2; black < len(match); black += 4 {
			if match[black] >= 0 {
				side = core.Black
			}
		}
		if found && side != turn {
			return turn, 0, false
		}
		turn, end, found = side, match[1], true
	}
	return turn, end, found
}

// mayBeCaption spares the slow search where there are only the cells of boards.
func mayBeCaption(text string) bool {
	for _, line := range filledLines(text) {
		if len(line) < 8 || strings.Trim(line, "XO*-. 0123456789") != "" {
			return true
		}
	}
	return false
}

// readCaption gives a board the turn that is stated beside it, above it or below it. A caption
// serves one board.
func (s *scanner) readCaption(b *drawnBoard, start, end int) {
	const reach = 300
	above := min(max(s.captionEnd, start-reach), start)
	for strings.Count(s.text[above:start], "\n") > captionLines {
		above += strings.IndexByte(s.text[above:], '\n') + 1
	}
	s.captionEnd = end
	below := s.captionBelow(end, reach)
	if s.swapped = s.swapped || swapsSigns(s.text[above:below]); s.swapped {
		b.swapColors()
	}
	for _, place := range []span{{start: start, end: end}, {start: above, end: start}, {start: end, end: below}} {
		if b.hasTurn {
			return
		}
		caption := s.text[place.start:place.end]
		if s.swapped {
			caption = withUsualSigns(caption)
		}
		if turn, size, found := statedTurn(caption, place.start == start); found {
			b.setTurn(turn)
			s.captionEnd = max(end, place.start+size)
		}
	}
}

// captionBelow is the end of the lines that may speak of the board above them. A paragraph that
// runs into another board is that one's.
func (s *scanner) captionBelow(start, reach int) int {
	end, lastBreak, lines := start, -1, 0
	for line := range strings.Lines(head(s.text[start:], reach)) {
		switch {
		case end > start && trimSpace(line) == "":
			lastBreak = end
		case showsCells(line) && lastBreak >= 0:
			return lastBreak
		case showsCells(line) || lines > captionLines:
			return end
		default:
			lines++
		}
		end += len(line)
	}
	return end
}

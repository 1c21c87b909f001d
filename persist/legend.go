package persist

import (
	"regexp"
	"strings"
	"sync"

	"othello/core"
)

// legendEntry matches "X = White", "White: X" and "White (X)".
func legendEntry(sign, side string) func() *regexp.Regexp {
	const is = ` ?(?:[=:(]| is ) ?`
	return sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(?:` + sign + is + side + `|` + side + is + sign + `)\b`)
	})
}

var (
	whiteIsX, blackIsO = legendEntry("x", "white"), legendEntry("o", "black")
	loneSign           = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b[XOxo]\b`) })
)

// swapsSigns reports whether text has a legend that gives X to White and O to Black.
func swapsSigns(text string) bool {
	return (strings.Contains(text, "hite") || strings.Contains(text, "HITE")) && whiteIsX().MatchString(text) && blackIsO().MatchString(text)
}

// withUsualSigns rewrites a caption under such a legend, and keeps its length.
func withUsualSigns(caption string) string {
	return loneSign().ReplaceAllStringFunc(caption, func(sign string) string {
		if strings.EqualFold(sign, "x") {
			return "O"
		}
		return "X"
	})
}

// swapColors keeps a turn that marks have shown with the discs that can play there.
func (b *drawnBoard) swapColors() {
	turn := b.Turn
	if b.hasTurn {
		turn = turn.Other()
	}
	usual := b.WithTurn(core.Black)
	b.Position = core.NewPosition(usual.Opponent, usual.Mover, turn)
}

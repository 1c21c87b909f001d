package persist

import (
	"slices"
	"strings"
	"unicode"

	"othello/core"
)

// XOT games start with eight moves drawn from a list of level openings. It is the only way that
// other programs have to say that moves were dealt.
const (
	xotName  = "xot"
	xotMoves = 8
)

// takeVariant notes dealt moves, if the name of a variant or an opening says so.
func (d *draft) takeVariant(name string) {
	if slices.Contains(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) }), xotName) {
		d.info.Dealt = xotMoves
	}
}

// variantName is the name that says how many of a game's moves were dealt. Without one, that is a loss.
func (out *output) variantName(g *core.Game) string {
	if g.Info.Dealt == xotMoves {
		return xotName
	}
	out.drop(g, LostDealt)
	return ""
}

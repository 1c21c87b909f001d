package explore

import (
	"fmt"
	"strconv"
	"strings"

	"othello/core"
	"othello/persist"
)

// Filter narrows a query. The zero value takes every game.
type Filter struct {
	// Player has words that must all occur in one player's name, and Tournament likewise.
	// Case, accents and the order of the words make no difference.
	Player, Tournament string
	Years              Years
	// Mine takes only games in which the user had a side.
	Mine bool
	// As is the colours that Player may have had or, with Mine, the user. With none, either will do.
	As core.Sides

	noBots bool
}

// Years is a range that includes its ends. An end of 0 is open. A game with no date is only in the
// zero range.
type Years struct{ From, To int }

// ParseYears reads "1997", "1990-1999", "2010-" or "-1985". Blank text is every year.
func ParseYears(text string) (Years, bool) {
	from, to, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		to = from
	}
	first, firstOK := parseYear(from)
	last, lastOK := parseYear(to)
	if !firstOK || !lastOK || last != 0 && last < first {
		return Years{}, false
	}
	return Years{first, last}, true
}

func parseYear(text string) (int, bool) {
	text = strings.TrimSpace(text)
	year, _ := strconv.Atoi(text)
	return year, text == "" || year >= 1000 && year <= 9999
}

// String is text that ParseYears reads.
func (y Years) String() string {
	end := func(year int) string { return strings.TrimLeft(strconv.Itoa(year), "0") }
	if y.From == y.To {
		return end(y.From)
	}
	return end(y.From) + "-" + end(y.To)
}

// UnmarshalText is ParseYears for flags.
func (y *Years) UnmarshalText(text []byte) error {
	years, ok := ParseYears(string(text))
	if !ok {
		return fmt.Errorf("%q is not a year or a range such as 1990-1999", text)
	}
	*y = years
	return nil
}

func (y Years) has(year int) bool {
	return y == Years{} || year != 0 && year >= y.From && (y.To == 0 || year <= y.To)
}

// preparedFilter is a Filter made ready for many games.
type preparedFilter struct {
	Filter
	player, tournament persist.Search
}

func (f Filter) prepare() preparedFilter {
	if f.As == (core.Sides{}) {
		f.As = core.Sides{true, true}
	}
	return preparedFilter{f, persist.NewSearch(f.Player), persist.NewSearch(f.Tournament)}
}

func (f *preparedFilter) passes(g *game) bool {
	if f.noBots && (g.setting.seats[core.Black].IsBot() || g.setting.seats[core.White].IsBot()) {
		return false
	}
	return f.Years.has(g.date.Year()) && f.tournament.Finds(g.event.folded) && (f.sat(g, core.Black) || f.sat(g, core.White))
}

// sat reports whether a colour is that of the player asked for. In the user's own games, a name is looked for on both sides.
func (f *preparedFilter) sat(g *game, c core.Color) bool {
	if f.Mine {
		return f.As[c] && g.setting.mine[c] && (f.player.Finds(g.players[c].folded) || f.player.Finds(g.players[c.Other()].folded))
	}
	return f.As[c] && f.player.Finds(g.players[c].folded)
}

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
	player, tournament persist.Search
	years              Years
}

func (f Filter) prepare() preparedFilter {
	return preparedFilter{persist.NewSearch(f.Player), persist.NewSearch(f.Tournament), f.Years}
}

func (f *preparedFilter) passes(g *game) bool {
	return f.years.has(g.date.year()) && f.tournament.Finds(g.event.folded) &&
		(f.player.Finds(g.players[core.Black].folded) || f.player.Finds(g.players[core.White].folded))
}

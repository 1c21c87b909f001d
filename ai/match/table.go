package match

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"othello/core"
)

// Standing is a player's row of the cross-table.
type Standing struct {
	// Player is the index in Config.Players.
	Player int
	Name   string
	core.Tally
	Forfeits int
	// Elo is relative to the mean of the players, and within Margin of the truth 95 times in 100.
	Elo, Margin float64
	// Against has the record against each player, by index.
	Against []core.Tally
}

// Table has the players in the order given.
type Table []Standing

// Ranked has the highest rating first. A row's Against keeps its order.
func (t Table) Ranked() Table {
	// Equal records must not be parted by the last bits of a fit.
	rounded := func(s Standing) int { return int(s.Elo*100 + 1e7 + 0.5) }
	return slices.SortedStableFunc(slices.Values(t), func(a, b Standing) int { return cmp.Compare(rounded(b), rounded(a)) })
}

// CSV is a row for each player, ending with the points that it took from each other one.
func (t Table) CSV() []byte {
	rows := [][]string{{"player", "games", "wins", "draws", "losses", "forfeits", "score", "elo", "elo_margin"}}
	for _, s := range t {
		rows[0] = append(rows[0], "against "+s.Name)
		row := []string{cellText(s.Name)}
		for _, n := range []int{s.Games(), s.Wins, s.Draws, s.Losses, s.Forfeits} {
			row = append(row, strconv.Itoa(n))
		}
		row = append(row, fmt.Sprintf("%.4f", s.Score()), strconv.Itoa(Round(s.Elo)), strconv.Itoa(Round(s.Margin)))
		for _, other := range t {
			points := ""
			if other.Player != s.Player {
				points = strconv.FormatFloat(s.Against[other.Player].Points(), 'f', -1, 64)
			}
			row = append(row, points)
		}
		rows = append(rows, row)
	}
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows) // A buffer takes everything.
	return text.Bytes()
}

// cellText puts an apostrophe before what a spreadsheet could take for a formula, a number or a date.
func cellText(name string) string {
	if strings.IndexAny(name, "=+-@'0123456789＝＋－＠") == 0 {
		return "'" + name
	}
	return name
}

// tally is the results so far.
type tally struct {
	// records has a row for each player, with a column for each opponent.
	records  []core.Tally
	forfeits []int
}

func newTally(players int) tally {
	return tally{make([]core.Tally, players*players), make([]int, players)}
}

func (t tally) clone() tally { return tally{slices.Clone(t.records), slices.Clone(t.forfeits)} }

func (t tally) row(player int) []core.Tally {
	return t.records[player*len(t.forfeits):][:len(t.forfeits)]
}

func (t tally) add(g Game) {
	for c, lead := range [2]int{g.Result.Lead, -g.Result.Lead} {
		r := &t.row(g.Players[c])[g.Players[1-c]]
		*r = r.With(lead)
	}
	if loser, _ := g.Loser(); g.Forfeit != nil {
		t.forfeits[g.Players[loser]]++
	}
}

func (t tally) table(names []string) Table {
	table := make(Table, len(names))
	for i, name := range names {
		s := Standing{Player: i, Name: name, Forfeits: t.forfeits[i], Against: t.row(i)}
		for _, r := range s.Against {
			s.Tally = s.Plus(r)
		}
		table[i] = s
	}
	table.rate()
	return table
}

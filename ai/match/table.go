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

// Record counts games from one player's side.
type Record struct{ Wins, Draws, Losses int }

// Games is how many were played.
func (r Record) Games() int { return r.Wins + r.Draws + r.Losses }

// Points gives one for a win and a half for a draw.
func (r Record) Points() float64 { return float64(r.Wins) + float64(r.Draws)/2 }

// Score is the share of the points, from 0 to 1, and 0 before any game.
func (r Record) Score() float64 { return r.Points() / float64(max(r.Games(), 1)) }

// Standing is a player's row of the cross-table.
type Standing struct {
	// Player is the index in Config.Players.
	Player int
	Name   string
	Record
	Forfeits int
	// Elo is relative to the mean of the players, and within Margin of the truth 95 times in 100.
	Elo, Margin float64
	// Against has the record against each player, by index.
	Against []Record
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
	records  []Record
	forfeits []int
}

func newTally(players int) tally { return tally{make([]Record, players*players), make([]int, players)} }

func (t tally) clone() tally { return tally{slices.Clone(t.records), slices.Clone(t.forfeits)} }

func (t tally) row(player int) []Record { return t.records[player*len(t.forfeits):][:len(t.forfeits)] }

func (t tally) add(g Game) {
	loser, decided := g.Loser()
	for _, c := range core.Colors {
		switch r := &t.row(g.Players[c])[g.Players[c.Other()]]; {
		case !decided:
			r.Draws++
		case c == loser:
			r.Losses++
		default:
			r.Wins++
		}
	}
	if g.Forfeit != nil {
		t.forfeits[g.Players[loser]]++
	}
}

func (t tally) table(names []string) Table {
	table := make(Table, len(names))
	for i, name := range names {
		s := Standing{Player: i, Name: name, Forfeits: t.forfeits[i], Against: t.row(i)}
		for _, r := range s.Against {
			s.Record = Record{s.Wins + r.Wins, s.Draws + r.Draws, s.Losses + r.Losses}
		}
		table[i] = s
	}
	table.rate()
	return table
}

package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"othello/ai/book"
	"othello/core"
	"othello/core/opening"
	"othello/persist"
	"othello/persist/explore"
)

// exploredMove is one line of --json.
type exploredMove struct {
	Move string `json:"move"`
	// SameAs has the other squares that are this move, in a symmetric position.
	SameAs     []string `json:"same_as,omitempty"`
	Games      int      `json:"games"`
	BlackScore float64  `json:"black_score"`
	BlackWins  int      `json:"black_wins"`
	Draws      int      `json:"draws"`
	WhiteWins  int      `json:"white_wins"`
	Opening    string   `json:"opening,omitempty"`
	// Book is in discs for the side to move.
	Book *float64 `json:"book,omitempty"`
}

func newExploredMove(p core.Position, m explore.Move) exploredMove {
	e := exploredMove{Move: m.Square.String(), Games: m.Games, BlackWins: m.Results.Wins, Draws: m.Results.Draws, WhiteWins: m.Results.Losses}
	e.BlackScore, _ = m.Score()
	for s := range (m.Squares &^ m.Square.Bit()).All() {
		e.SameAs = append(e.SameAs, s.String())
	}
	after, _ := p.Play(m.Square)
	named, _ := opening.At(after)
	e.Opening = named.Name
	for _, known := range book.Embedded().Moves(p) {
		if known.Square == m.Square {
			e.Book = new(known.Score.Discs())
		}
	}
	return e
}

func printExploredJSON(out io.Writer, found *explore.Found) error {
	for _, m := range found.Moves {
		if err := json.NewEncoder(out).Encode(newExploredMove(found.Position, m)); err != nil {
			return err
		}
	}
	return nil
}

func exploredText(line core.Line, found *explore.Found, loaded int) string {
	p := found.Position
	text := boardText(p, nil) + scoreText(p) + "\n"
	if o, named := opening.Latest(line); named {
		text += "Opening: " + o.Name + "\n"
	}
	text += fmt.Sprintf("Games that reached this position: %d of %d\n", found.Len(), loaded)
	if found.Ended.Games > 0 {
		text += fmt.Sprintf("Games that stop here: %d\n", found.Ended.Games)
	}
	var rows []string
	for _, m := range found.Moves {
		e, score, value := newExploredMove(p, m), "-", "-"
		if _, known := m.Score(); known {
			score = fmt.Sprintf("%.1f%%", 100*e.BlackScore)
		}
		if e.Book != nil {
			value = fmt.Sprintf("%+.1f", *e.Book)
		}
		rows = append(rows, fmt.Sprintf("%s\t%7d\t%5.1f%%\t%10d\t%6d\t%10d\t%13s\t%5s\t%s",
			strings.Join(append([]string{e.Move}, e.SameAs...), "="), m.Games, 100*float64(m.Games)/float64(found.Len()),
			m.Results.Wins, m.Results.Draws, m.Results.Losses, score, value, e.Opening))
	}
	return text + exploredTable("Move\t  Games\t Share\tBlack wins\t Draws\tWhite wins\tBlack's score\t Book\tOpening", rows)
}

func exploredGamesText(found *explore.Found, most uint) string {
	var rows []string
	for i := range min(uint(found.Len()), most) {
		game, year, next := found.Row(int(i)), "", ""
		if game.Year != 0 {
			year = strconv.Itoa(game.Year)
		}
		if s, goesOn := game.Next(); goesOn {
			next = s.String()
		}
		cells := []string{year, game.Info.Names[core.Black], game.Info.Names[core.White], next, resultText(game.Info.Result), game.Info.Event}
		for i, cell := range cells {
			cells[i] = cmp.Or(persist.Printable(cell), "-")
		}
		rows = append(rows, strings.Join(cells, "\t"))
	}
	return exploredTable("Year\tBlack\tWhite\tNext\tResult\tTournament", rows)
}

// exploredTable lines up cells that are divided by tabs, after a blank line. It is empty with no rows.
func exploredTable(heading string, rows []string) string {
	if len(rows) == 0 {
		return ""
	}
	var padded, text strings.Builder
	columns := tabwriter.NewWriter(&padded, 0, 0, 2, ' ', 0)
	fmt.Fprint(columns, "\n", heading, "\n", strings.Join(rows, "\n"), "\n")
	_ = columns.Flush() // A builder takes every write.
	for line := range strings.Lines(padded.String()) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return text.String()
}

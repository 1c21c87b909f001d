package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"othello/ai/match"
	"othello/ai/outside"
)

// newGameCounter shows only on a terminal.
func newGameCounter(total int, messages io.Writer) *progressbar.ProgressBar {
	file, isFile := messages.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		messages = io.Discard
	}
	return progressbar.NewOptions(total, progressbar.OptionSetWriter(messages), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}

// forfeitLog remembers who has lost for what cause, to show the lines of protocol only the first time.
type forfeitLog map[offence]bool

type offence struct {
	player int
	cause  outside.Cause
}

func (l forfeitLog) print(messages io.Writer, g match.Game) {
	loser, _ := g.Loser()
	fmt.Fprintf(messages, "othello: game %d: %s forfeits against %s: %v\n", g.Number, g.Names[loser], g.Names[loser.Other()], g.Forfeit)
	if this := (offence{g.Players[loser], g.Forfeit.Cause}); !l[this] {
		l[this] = true
		for _, line := range g.Forfeit.Lines {
			fmt.Fprintln(messages, "   ", line)
		}
	}
}

// standing is one line of --json.
type standing struct {
	Player    string  `json:"player"`
	Name      string  `json:"name"`
	Games     int     `json:"games"`
	Wins      int     `json:"wins"`
	Draws     int     `json:"draws"`
	Losses    int     `json:"losses"`
	Score     float64 `json:"score"`
	Elo       int     `json:"elo"`
	EloMargin int     `json:"elo_margin"`
	Forfeits  int     `json:"forfeits"`
}

func encodeStandings(out io.Writer, table match.Table, entrants []entrant) error {
	for i, s := range table {
		err := json.NewEncoder(out).Encode(standing{
			Player: entrants[i].given, Name: s.Name, Games: s.Games(), Wins: s.Wins, Draws: s.Draws, Losses: s.Losses,
			Score: s.Score(), Elo: match.Round(s.Elo), EloMargin: match.Round(s.Margin), Forfeits: s.Forfeits,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// printStandings is the cross-table: its numbered columns have the points taken from each player.
func printStandings(out io.Writer, table match.Table) error {
	ranked := table.Ranked()
	var text strings.Builder
	text.WriteString("\tPlayer\tElo\tScore\tWon\tDrawn\tLost\tForfeits")
	for rank := range ranked {
		fmt.Fprintf(&text, "\t%d", rank+1)
	}
	for rank, s := range ranked {
		fmt.Fprintf(&text, "\n%d\t%s\t%+d ± %d\t%.1f%%\t%d\t%d\t%d\t%d",
			rank+1, s.Name, match.Round(s.Elo), match.Round(s.Margin), 100*s.Score(), s.Wins, s.Draws, s.Losses, s.Forfeits)
		for _, other := range ranked {
			if r := s.Against[other.Player]; r.Games() > 0 {
				fmt.Fprint(&text, "\t", r.Points())
			} else {
				text.WriteString("\t-")
			}
		}
	}
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if _, err := fmt.Fprintln(columns, &text); err != nil {
		return err
	}
	fmt.Fprintln(columns, "Elo is relative: these players average 0.") // a failure shows in Flush
	return columns.Flush()
}

package puzzle

import (
	"cmp"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"othello/core"
)

// ai/cmd/puzzles makes both files. Today's puzzle is the same in every release only while daily.txt stays as it is.
var (
	//go:embed bank.txt
	bankText string
	//go:embed daily.txt
	dailyText string

	bank       = sync.OnceValue(readBank)
	dailyLines = sync.OnceValue(func() []string { return slices.Collect(strings.Lines(dailyText)) })
)

func readBank() (puzzles []Puzzle) {
	for line := range strings.Lines(bankText) {
		puzzles = append(puzzles, parse(line))
	}
	slices.SortStableFunc(puzzles, func(a, b Puzzle) int { return cmp.Compare(a.Rating, b.Rating) })
	return puzzles
}

// parse reads what String writes. The tests read every line that is embedded.
func parse(text string) (p Puzzle) {
	var id, game, line string
	_, _ = fmt.Sscan(text, &id, &p.Rating, &game, &line)
	themes := Themes()
	p.Theme, p.Game.Start = themes[slices.IndexFunc(themes, func(t *Theme) bool { return t.ID == id })], core.Start()
	p.Game.Moves, _ = core.ParseTranscript(game)
	p.Line, _ = core.ParseTranscript(line)
	p.Position = p.Game.End()
	return p
}

func where(holds func(Puzzle) bool) []Puzzle {
	return slices.DeleteFunc(slices.Clone(bank()), func(p Puzzle) bool { return !holds(p) })
}

// Of lists the puzzles of some themes, from the easiest.
func Of(themes ...*Theme) []Puzzle {
	return where(func(p Puzzle) bool { return slices.Contains(themes, p.Theme) })
}

// Near picks one of the puzzles closest to a rating, leaving out those whose IDs have been seen.
func Near(rating int, seen []uint32) Puzzle {
	const choices = 24
	puzzles := where(func(p Puzzle) bool { return p.Theme != Directions && !slices.Contains(seen, p.ID()) })
	if len(puzzles) < choices {
		return Near(rating, nil)
	}
	distance := func(p Puzzle) int { return max(p.Rating-rating, rating-p.Rating) }
	slices.SortStableFunc(puzzles, func(a, b Puzzle) int { return distance(a) - distance(b) })
	return puzzles[rand.IntN(choices)]
}

// Daily is the puzzle of the date that a time has in its own zone. They grow longer from Monday to
// Sunday, and come round again after 53 weeks, on a turned board.
func Daily(now time.Time) Puzzle {
	year, month, day := now.Date()
	firstMonday := time.Date(1, time.January, 1, 0, 0, 0, 0, time.UTC)
	days := uint64(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()-firstMonday.Unix()) / (24 * 60 * 60)
	lines := dailyLines()
	// These leave the first four discs as they are.
	turns := [...]core.Symmetry{0, core.Transpose, core.MirrorColumns | core.MirrorRows, core.Transpose | core.MirrorColumns | core.MirrorRows}
	p, y := parse(lines[days%uint64(len(lines))]), turns[days/uint64(len(lines))%uint64(len(turns))]
	p.Game, p.Position, p.Line = p.Game.Transform(y), p.Position.Transform(y), core.Line{Moves: p.Line}.Transform(y).Moves
	return p
}

package puzzle

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"othello/ai"
	"othello/ai/internal/sample"
	"othello/core"
)

var (
	engine = ai.NewEngine()
	depth  = flag.Int("depth", 8, "how far to look when checking the answers of midgame puzzles")
)

// everyPuzzle is the bank and a round of daily puzzles or, for a short test, every tenth of them.
func everyPuzzle() (all []Puzzle) {
	all = slices.Clone(bank())
	for day := range dailyLines() {
		all = append(all, Daily(time.Date(2027, time.January, day, 0, 0, 0, 0, time.UTC)))
	}
	if testing.Short() {
		return slices.DeleteFunc(all, func(p Puzzle) bool { return p.ID()%10 != 0 })
	}
	return all
}

func TestEveryPuzzleComesFromAGameAndHasAReason(t *testing.T) {
	seen := map[core.Position]bool{}
	for _, p := range everyPuzzle() {
		_, err := core.Replay(core.Line{Start: core.Start(), Moves: slices.Concat(p.Game.Moves, p.Line)})
		reason, shown := p.Reason()
		if err != nil || !shown || len(reason.Sequel) == 0 || seen[p.Position.Canonical()] || p.Record().Position() != p.Position {
			t.Errorf("%v: %+v, %v", p, reason, err)
		}
		if !p.Theme.Ending && p.Theme.Moves(p.Position) != p.Answer().Bit() {
			t.Errorf("%v: another move does what the lesson asks", p)
		}
		seen[p.Position.Canonical()] = true
	}
}

func TestInAnEndingOneMoveWinsAndEveryOtherLoses(t *testing.T) {
	for _, p := range everyPuzzle() {
		if !p.Theme.Ending {
			continue
		}
		lines := engine.AnalyzeRepeatably(t.Context(), p.Position, ai.Limits{Lines: 2}, nil).Lines
		over := core.Line{Start: p.Position, Moves: p.Line}.End().Over()
		if lines[0].Moves[0] != p.Answer() || lines[0].Score != ai.Score(p.Lead())*ai.Disc || p.Lead() <= 0 || lines[1].Score >= 0 || !over {
			t.Errorf("%v is solved as %+v", p, lines)
		}
		if p.Position.Empties().Count() <= 7 && sample.Minimax(p.Position) != p.Lead() {
			t.Errorf("%v: plain minimax disagrees", p)
		}
	}
}

// The bank was made with a margin of six discs. Half of that leaves room for other weights.
func TestInTheMidgameTheAnswerIsClearlyTheBest(t *testing.T) {
	for _, p := range everyPuzzle() {
		if p.Theme.Ending {
			continue
		}
		lines := engine.AnalyzeRepeatably(t.Context(), p.Position, ai.Limits{Lines: 2, Depth: *depth}, nil).Lines
		if lines[0].Moves[0] != p.Answer() || lines[0].Score < lines[1].Score+3*ai.Disc {
			t.Errorf("%v is valued as %+v", p, lines)
		}
	}
}

func TestTodaysPuzzleDependsOnTheDateAlone(t *testing.T) {
	const released = "4094bedfed39880d"
	sum, seen := sha256.New(), map[core.Position]bool{}
	for day := range 4 * len(dailyLines()) {
		early := time.Date(2027, time.January, 4+day, 0, 0, 0, 0, time.FixedZone("", 14*3600))
		late := time.Date(2027, time.January, 4+day, 23, 59, 59, 0, time.FixedZone("", -12*3600))
		p := Daily(early)
		if p.Position != Daily(late).Position || seen[p.Position] || p.Position.Empties().Count() != 6+day%7 {
			t.Fatalf("%v has %v", early, p)
		}
		seen[p.Position] = true
		fmt.Fprintln(sum, p.Position, p.Answer())
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != released {
		t.Errorf("the daily puzzles sum to %s, so people with another release would get other ones", got)
	}
}

func TestARatingFindsAPersonsStrengthWithoutRepeats(t *testing.T) {
	if testing.Short() {
		t.Skip("nothing here runs concurrently")
	}
	for _, strength := range []int{300, 1000, 1800} {
		random, rating, total := rand.New(rand.NewPCG(1, 1)), FirstRating, 0
		var seen []uint32
		for tried := range 130 {
			p := Near(rating, seen)
			if slices.Contains(seen, p.ID()) || p.Theme == Directions {
				t.Fatalf("%v is set", p)
			}
			seen, rating = append(seen, p.ID()), Rerate(rating, tried, p, random.Float64() < Chance(strength, p.Rating))
			if tried >= 30 {
				total += rating
			}
		}
		if mean := total / 100; mean < strength-250 || mean > strength+250 {
			t.Errorf("someone of %d is rated %d", strength, mean)
		}
	}
}

func TestACountEndsWithAFullBoardAndAddsUp(t *testing.T) {
	for try := range 200 {
		c := NewCount(try % 13)
		discs, p := c.Start.Count(c.Start.Turn), c.Start
		for i, move := range c.Moves {
			p = p.Settled()
			change := -p.Flips(move).Count()
			if p.Turn == c.Start.Turn {
				change = 1 - change
			}
			if discs += change; c.Tallies[i] != (Tally{p.Turn == c.Start.Turn, change, discs}) {
				t.Fatalf("move %d of %+v", i+1, c)
			}
			p, _ = p.Play(move)
		}
		if p.Empties() != 0 || c.Answer() != p.Count(c.Start.Turn) || len(c.Moves) != min(max(try%13, ShortestCount), LongestCount) {
			t.Fatalf("%+v ends in %v", c, p)
		}
	}
}

// BenchmarkFirstPuzzle includes reading the bank, which happens once.
func BenchmarkFirstPuzzle(b *testing.B) {
	for b.Loop() {
		readBank()
		_, _ = Near(FirstRating, nil).Reason()
	}
}

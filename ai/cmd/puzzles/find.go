package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/ai/coach/puzzle"
	"othello/core"
)

// In the midgame the answer leads every other move by a margin in each of these searches.
var searches = [...]ai.Limits{{Depth: 4}, {Depth: 8}, {Depth: 12}, {Depth: 18, SolveEmpties: 24}}

const (
	margin = 6 * ai.Disc
	// A midgame puzzle is neither lost, nor won whatever one plays.
	lowestValue, highestRunnerUp = -2 * ai.Disc, 20 * ai.Disc
	fewestMoves                  = 3
)

var ctx = context.Background()

// fill takes at most one puzzle from each game, and returns the number of games.
func fill(engine *ai.Engine, shelves []*shelf, deadline time.Time) (games int) {
	seen := map[core.Position]bool{}
	for ; time.Now().Before(deadline); games++ {
		open := slices.DeleteFunc(slices.Clone(shelves), (*shelf).full)
		if len(open) == 0 {
			break
		}
		rand.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
		game, positions := playGame(engine)
		for _, s := range open {
			if p, found := s.search(engine, game, positions); found && !seen[p.Position.Canonical()] {
				seen[p.Position.Canonical()], p.Rating = true, rate(engine, p)
				s.found = append(s.found, p)
				break
			}
		}
	}
	return games
}

// playGame has whoever is behind play at a higher level, which keeps the result open.
// It also gives the position before each move.
func playGame(engine *ai.Engine) (game core.Line, positions []core.Position) {
	game.Start = core.Start()
	weaker, blackLead := ai.Level(2+rand.IntN(4)), ai.Score(0)
	for p := game.Start; !p.Over(); p = concept.Play(p, game.Moves[len(game.Moves)-1]).After.Settled() {
		level := weaker
		if (blackLead < 0) == (p.Turn == core.Black) {
			level = 6
		}
		line := engine.Bot(level).Think(ctx, p, ai.Terms{})
		if blackLead = line.Score; p.Turn == core.White {
			blackLead = -blackLead
		}
		game.Moves, positions = append(game.Moves, line.Moves[0]), append(positions, p)
	}
	return game, positions
}

func (s *shelf) search(engine *ai.Engine, game core.Line, positions []core.Position) (puzzle.Puzzle, bool) {
	for _, i := range rand.Perm(len(positions)) {
		p := positions[i]
		if empties := p.Empties().Count(); empties < s.fewest || empties > s.most || p.Moves().Count() < fewestMoves {
			continue
		}
		for _, theme := range s.themes {
			if s.hasEnoughOf(theme) {
				continue
			}
			made := puzzle.Puzzle{Theme: theme, Game: core.Line{Start: game.Start, Moves: game.Moves[:i]}, Position: p}
			if answer, ok := s.clearAnswer(engine, theme, p); ok {
				made.Line = lineAfter(engine, theme, concept.Play(p, answer))
				if reason, shown := made.Reason(); shown && len(reason.Sequel) > 0 {
					return made, true
				}
			}
		}
	}
	return puzzle.Puzzle{}, false
}

// hasEnoughOf keeps a common theme from taking more than twice its share of the shelf.
func (s *shelf) hasEnoughOf(theme *puzzle.Theme) bool {
	others := slices.DeleteFunc(slices.Clone(s.found), func(p puzzle.Puzzle) bool { return p.Theme == theme })
	return (len(s.found)-len(others))*len(s.themes) >= 2*s.wants
}

// clearAnswer finds the move that shows a theme and is clearly the best. Shallow searches spare most deep ones.
func (s *shelf) clearAnswer(engine *ai.Engine, theme *puzzle.Theme, p core.Position) (answer core.Square, found bool) {
	candidates := theme.Moves(p)
	if !theme.Ending && candidates.Count() != 1 {
		return core.Pass, false
	}
	if s.hard && candidates != 0 {
		candidates &^= engine.AnalyzeRepeatably(ctx, p, ai.Limits{Depth: 1}, nil).Move().Bit()
	}
	if theme.Ending || candidates == 0 {
		return onlyWin(engine, p, candidates&^core.Corners)
	}
	for _, limits := range searches {
		limits.Lines = 2
		lines := engine.AnalyzeRepeatably(ctx, p, limits, nil).Lines
		if !candidates.Has(lines[0].Moves[0]) || lines[0].Score < max(lines[1].Score+margin, lowestValue) || lines[1].Score > highestRunnerUp {
			return core.Pass, false
		}
	}
	return candidates.First(), true
}

func onlyWin(engine *ai.Engine, p core.Position, candidates core.Bitboard) (core.Square, bool) {
	for _, limits := range []ai.Limits{{Lines: 2, Depth: 6, SolveEmpties: 11}, {Lines: 2}} {
		if candidates == 0 {
			break
		}
		lines := engine.AnalyzeRepeatably(ctx, p, limits, nil).Lines
		candidates &= lines[0].Moves[0].Bit()
		if lines[0].Score <= 0 || lines[1].Score >= 0 {
			candidates = 0
		}
	}
	return candidates.First(), candidates != 0
}

func lineAfter(engine *ai.Engine, theme *puzzle.Theme, answer concept.Move) []core.Square {
	line, length := core.Line{Start: answer.Before, Moves: []core.Square{answer.Square}}, 7
	if theme.Bait != nil {
		line.Moves = append(line.Moves, theme.Bait(answer)...)
	}
	if theme.Ending {
		length = puzzle.LongestEnding
	}
	return puzzle.Continue(ctx, engine, line, length, 8)
}

// rate has levels 1 to 9 try the puzzle, and finds the rating at which Elo's formula expects as many successes.
func rate(engine *ai.Engine, p puzzle.Puzzle) int {
	const strongest, tries, step, highest = 9, 6, 10, 3000
	solved := 0.0
	for try := range strongest * tries {
		if engine.Bot(ai.Level(1+try/tries)).Think(ctx, p.Position, ai.Terms{}).Moves[0] == p.Answer() {
			solved++
		}
	}
	return step * sort.Search(highest/step, func(steps int) bool {
		expected := 0.0
		for level := ai.Level(1); level <= strongest; level++ {
			expected += tries * puzzle.Chance(level.Rating(), step*steps)
		}
		return expected <= math.Min(solved, strongest*tries-1)
	})
}

// Package gamestest makes libraries of reviewed games without searching. The reviews are valid, and their values made up.
package gamestest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"othello/ai/coach/review"
	"othello/core"
	"othello/core/coretest"
	"othello/persist"
	"othello/persist/home"
)

// Me is the user's name in the games.
const Me = "Ann Archer"

// Game is a random one of the user's, who has the given side. Its ID is the number.
func Game(random *rand.Rand, number int, side core.Color, day time.Time) *core.Game {
	game, _ := core.Replay(coretest.RandomLine(random, core.Start(), 60))
	game.Info = core.Info{Event: fmt.Sprint("Club night ", number/8), Date: day.Format(time.DateOnly)}
	game.Info.Names[side], game.Info.Names[side.Other()] = Me, fmt.Sprint("Rival ", random.IntN(500))
	game.Record = core.Record{ID: fmt.Sprintf("%016x", number), Origin: core.Added}
	game.Record.Mine[side] = true
	return game
}

// Review gives every move a proved review, with lines as long as a real one's. A move that had an
// alternative loses the even number of discs that loss says.
func Review(random *rand.Rand, game *core.Game, loss func(n *core.Node) int) {
	forecast := func(p core.Position, move core.Square, value int) core.Forecast {
		after, _ := p.Advance(move)
		return core.Forecast{Moves: append([]core.Square{move}, coretest.RandomLine(random, after, 11).Moves...), Value: float64(value)}
	}
	for _, n := range game.End().Path() {
		if n.IsPass() {
			continue
		}
		p := n.Parent().Position()
		n.Review = &core.MoveReview{Played: forecast(p, n.Move(), 0), Depth: p.Empties().Count(), Exact: true, Effort: 1}
		n.Review.Best = n.Review.Played
		if others, lost := p.Moves()&^n.Move().Bit(), loss(n); others != 0 && lost > 0 {
			n.Review.Best = forecast(p, others.First(), lost)
			for _, reason := range []string{"x-square", "gives-corner", "frees-opponent", "grows-frontier"} {
				if m, _ := review.Of(game, n); !m.Kind().Known() {
					n.Review.Reason = reason
				}
			}
		}
	}
}

// Write puts a game in the library of a data folder, quickly and with none of the app's care.
func Write(t testing.TB, dir string, game *core.Game) {
	folder := home.LibraryIn(dir).Folder()
	data, _, err := persist.Encode(persist.Othello, game)
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, game.Info.Date+"-"+game.Record.ID+".othello"), data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Fill writes reviewed games, three a day up to today. One move in ten is a mistake.
func Fill(t testing.TB, dir string, count int) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		game := Game(random, i, core.Colors[i%2], time.Now().AddDate(0, 0, (i+1-count)/3))
		Review(random, game, func(*core.Node) int { return 2 * (1 + random.IntN(6)) * (random.IntN(10) / 9) })
		Write(t, dir, game)
	}
}

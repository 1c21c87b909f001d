package review

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"othello/ai"
	"othello/core"
)

func valued(best, played float64, exact bool) Move {
	return Move{Before: core.Start(), MoveReview: &core.MoveReview{Best: core.Forecast{Value: best}, Played: core.Forecast{Value: played}, Exact: exact}}
}

func TestGrades(t *testing.T) {
	for _, test := range []struct {
		best, played float64
		exact        bool
		want         Grade
	}{
		{3, 3, false, Best},
		{1, -0.5, false, Good},
		{1, -2, false, Inaccuracy},
		{2, -4, false, Mistake},
		{6, -6, false, Blunder},
		{40, 36, false, Good},
		{40, 32, false, Inaccuracy},
		{-20, -60, false, Mistake},
		{2, 0, true, Mistake},
		{2, -2, true, Blunder},
		{64, 2, true, Mistake},
	} {
		if got := valued(test.best, test.played, test.exact).Grade(); got != test.want {
			t.Errorf("%+v is graded %v", test, got)
		}
	}
}

func TestChangingTheResultCostsMoreThanAnyDiscs(t *testing.T) {
	least := min(valued(2, 0, true).Cost(), valued(0, -2, true).Cost())
	if most := max(valued(64, 2, true).Cost(), valued(-2, -64, true).Cost()); most >= least {
		t.Errorf("keeping the result costs up to %v, and changing it %v", most, least)
	}
}

func TestAWorseMoveNeverScoresBetter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.IntRange(-32, 32), 3, 3).Draw(t, "values")
		slices.Sort(values)
		exact, best := rapid.Bool().Draw(t, "exact"), float64(2*values[2])
		worse, better := valued(best, float64(2*values[0]), exact), valued(best, float64(2*values[1]), exact)
		if worse.Grade() < better.Grade() || worse.Accuracy() > better.Accuracy() || worse.Accuracy() < 0 || better.Accuracy() > 100 {
			t.Fatalf("%v with %v, against %v with %v", worse.Grade(), worse.Accuracy(), better.Grade(), better.Accuracy())
		}
	})
}

func TestSummary(t *testing.T) {
	s := summarize(reviewed(t, randomGame(7), light))
	if s.Reviewed != len(s.Moves) || len(s.TurningPoints) != 3 {
		t.Fatalf("reviewed %d of %d moves, with %d turning points", s.Reviewed, len(s.Moves), len(s.TurningPoints))
	}
	var grades [2][Blunder + 1]int
	var points []*core.Node
	for _, n := range s.Moves {
		m, _ := Of(undealt, n)
		grades[n.Mover()][m.Grade()]++
		if slices.Contains(s.Mistakes, n) != (m.Grade() >= Mistake) {
			t.Errorf("%v is %v", n.Line().Transcript(), m.Grade())
		}
		if slices.Contains(s.TurningPoints, n) {
			points = append(points, n)
		} else if slices.ContainsFunc(s.TurningPoints, func(point *core.Node) bool { p, _ := Of(undealt, point); return p.Cost() < m.Cost() }) {
			t.Errorf("%v costs more than a turning point", n.Line().Transcript())
		}
	}
	if grades != [2][Blunder + 1]int{s.Players[0].Grades, s.Players[1].Grades} || !slices.Equal(points, s.TurningPoints) {
		t.Errorf("got %+v", s)
	}
	if _, known := summarize(core.NewGame(core.Start()).Root()).Players[core.Black].Accuracy(); known {
		t.Error("there is an accuracy without a move")
	}
}

// sloppyGame is the same for the same seed. Each move is the best after an error of blur discs.
func sloppyGame(t testing.TB, seed uint64, blur float64) core.Line {
	random, line := rand.New(rand.NewPCG(seed, 0)), core.Line{Start: core.Start()}
	for p := line.Start; !p.Over(); p = line.End() {
		choice, top := core.Pass, -1000.0
		for _, l := range engine.AnalyzeRepeatably(t.Context(), p, ai.Limits{Lines: 64, Depth: 2}, nil).Lines {
			if appeal := l.Score.Discs() + blur*random.NormFloat64(); appeal > top {
				choice, top = l.Moves[0], appeal
			}
		}
		line.Moves = append(line.Moves, choice)
	}
	return line
}

func TestAccuracyRisesWithLevel(t *testing.T) {
	const games = 5
	previous := 0.0
	for _, level := range []ai.Level{1, 6, 9} {
		total := 0.0
		for range games {
			line := core.Line{Start: core.Start()}
			for !line.End().Over() {
				line.Moves = append(line.Moves, engine.Bot(level).Think(t.Context(), line.End(), ai.Terms{}).Moves[0])
			}
			for _, player := range summarize(reviewed(t, line, light)).Players {
				accuracy, _ := player.Accuracy()
				total += accuracy
			}
		}
		if total <= previous {
			t.Errorf("level %v has an accuracy of %.0f, after %.0f", level, total/2/games, previous/2/games)
		}
		t.Logf("level %v: %.0f", level, total/2/games)
		previous = total
	}
}

// undealt stands for any game in which every move was chosen.
var undealt = core.NewGame(core.Start())

func summarize(end *core.Node) Summary { return Summarize(undealt, end) }

func TestDealtMovesCountForNothing(t *testing.T) {
	game, _ := core.Replay(randomGame(7))
	if err := NewJob(game.End(), light).Run(t.Context(), engine, func(n *core.Node, r *core.MoveReview) { n.Review = r }); err != nil {
		t.Fatal(err)
	}
	first := Summarize(game, game.End()).Mistakes[0]
	game.Info.Dealt = first.Number()
	s := Summarize(game, game.End())
	m, _ := Of(game, first)
	if m.Grade() != Dealt || m.Loss() != 0 || m.Explain().String() != "" || slices.Contains(slices.Concat(s.Mistakes, s.TurningPoints), first) {
		t.Errorf("a dealt mistake is %v, and loses %v: %v", m.Grade(), m.Loss(), m.Explain())
	}
	if dealt := s.Players[core.Black].Grades[Dealt] + s.Players[core.White].Grades[Dealt]; dealt != game.Info.Dealt {
		t.Errorf("%d of %d moves are graded as dealt", dealt, game.Info.Dealt)
	}
	game.Info.Dealt = 60
	if _, known := Summarize(game, game.End()).Players[core.Black].Accuracy(); known {
		t.Error("dealt moves have an accuracy")
	}
}

func TestAccuracyCountsOnlyWhatWasAtStake(t *testing.T) {
	if open, thrown, decided := valued(1, -1, false).Stake(), valued(30, -30, false).Stake(), valued(-30, -30, false).Stake(); open != 1 || thrown != 1 || decided > 0.05 {
		t.Errorf("a level game counts %v, a thrown one %v and a decided one %v", open, thrown, decided)
	}
}

func TestTheStoryHasTheUsersMovesFirst(t *testing.T) {
	game, _ := core.Replay(randomGame(7))
	_ = NewJob(game.End(), light).Run(t.Context(), engine, func(n *core.Node, r *core.MoveReview) { n.Review = r })
	game.Record.Mine = core.Sides{core.White: true}
	var movers []core.Color
	for _, n := range Story(game) {
		movers = append(movers, n.Mover())
	}
	if want := []core.Color{core.White, core.White, core.White, core.Black, core.Black}; !slices.Equal(movers, want) {
		t.Errorf("the story is of %v", movers)
	}
}

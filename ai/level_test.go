package ai

import (
	"testing"

	"othello/ai/internal/sample"
	"othello/core"
	"othello/core/coretest"
)

func TestClassicBotsFollowTheirRules(t *testing.T) {
	for empties := 5; empties < 60; empties += 5 {
		for _, p := range sample.Positions(1, 20, empties) {
			for _, level := range []Level{Greedy, Centre} {
				among, counts := p.Moves(), true
				if level == Centre && among&centreSquares != 0 {
					among &= centreSquares
				} else if level == Centre && among&core.Corners != 0 {
					among, counts = among&core.Corners, false
				}
				move := classicMove(level, p)
				for s := range among.All() {
					if !among.Has(move) || counts && p.Flips(s).Count() > p.Flips(move).Count() {
						t.Fatalf("%v plays %v before %v in %v", level, move, s, p)
					}
				}
			}
		}
	}
}

func TestOpeningsVaryAtEveryLevel(t *testing.T) {
	engine := NewEngine()
	for _, level := range Levels() {
		// Images of one opening do not count as variety.
		reached := map[core.Position]bool{}
		for try := 0; try < 60 && len(reached) < 3; try++ {
			p := core.Start()
			for range 8 {
				p, _ = p.Play(engine.Bot(level).Think(t.Context(), p, Terms{Depth: 4}).Moves[0])
			}
			reached[p.Canonical()] = true
		}
		if len(reached) < 3 {
			t.Errorf("level %v has %d openings", level, len(reached))
		}
	}
}

func TestLevelsThatCountAnEndingPlayItPerfectly(t *testing.T) {
	engine := NewEngine()
	for level := Level(7); level <= MaxLevel; level++ {
		for _, p := range sample.Positions(uint64(level), 10, 8) {
			after, _ := p.Play(engine.Bot(level).Think(t.Context(), p, Terms{}).Moves[0])
			if -sample.Minimax(after) != sample.Minimax(p) {
				t.Errorf("level %v loses discs in %v", level, p)
			}
		}
	}
}

func TestRatingsRiseAndNamesReadBack(t *testing.T) {
	for _, level := range Levels() {
		if level > 1 && level <= MaxLevel && level.Rating() <= (level-1).Rating() {
			t.Errorf("level %v is rated no higher than the one below", level)
		}
		if SeatLevel(level.Seat()) != level {
			t.Errorf("level %v reads back as %v", level, SeatLevel(level.Seat()))
		}
	}
	if _, err := NewEngine().Bot(1).Choose(t.Context(), coretest.Game(t, coretest.WipeOut).MainLine()); err == nil {
		t.Error("a bot moved in a finished game")
	}
}

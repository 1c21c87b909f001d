package repertoire

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

// The Tiger, by its usual order of moves and by another, in which the board ends up the same.
const tiger, tigerTransposed = "f5d6c3d3c4", "f5d6c4d3c3"

func line(t *testing.T, transcript string) core.Line {
	return core.Line{Start: core.Start(), Moves: coretest.Squares(t, transcript)}
}

func of(t *testing.T, side core.Color, transcripts ...string) Repertoire {
	r := Repertoire{Side: side}
	for _, transcript := range transcripts {
		r.Add(line(t, transcript))
	}
	return r
}

func wantLines(t *testing.T, r Repertoire, want ...string) {
	t.Helper()
	var got []string
	for _, l := range r.Lines() {
		got = append(got, l.Transcript())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the lines are %q, want %q", got, want)
	}
}

func randomLine(random *rand.Rand, length int) core.Line {
	l := core.Line{Start: core.Start()}
	for p := l.Start; len(l.Moves) < length && !p.Over(); p = l.End() {
		l.Moves = append(l.Moves, p.Moves().Nth(random.IntN(min(3, p.Moves().Count()))))
	}
	return l
}

// facts is all that a repertoire says, whatever the order and orientation in which it was told.
func facts(r Repertoire) map[core.Position]string {
	all := map[core.Position]string{}
	for key := range r.places {
		all[key] = core.Line{Moves: slices.Collect(key.Images(setOf(r.Added(key)), key).All())}.Transcript() + r.Comment(key)
	}
	return all
}

func TestALineHoldsInEveryOrientation(t *testing.T) {
	r := of(t, core.Black, tiger)
	for y := range core.Symmetry(8) {
		turned := line(t, tiger).Transform(y)
		if r.Add(turned); !r.Holds(turned) {
			t.Errorf("%s is not held", turned.Transcript())
		}
	}
	if wantLines(t, r, tiger); r.Moves(core.Start()) != core.Start().Moves() {
		t.Error("the first moves are not all one")
	}
}

func TestAReplyThatTransposesIsAnswered(t *testing.T) {
	r := of(t, core.White, tiger+"f4", "f5d6c4d3")
	fork := line(t, "f5d6c4d3").End()
	if got := r.Choices(fork); !slices.Equal(got, coretest.Squares(t, "c3")) || !r.Holds(line(t, tigerTransposed+"f4")) {
		t.Errorf("the choices are %v", got)
	}
	if r.Side = core.Black; r.Moves(fork) != 0 {
		t.Error("the player is given a move that they never chose")
	}
}

func TestRemovingKeepsWhatAnotherLineReaches(t *testing.T) {
	r := of(t, core.Black, tiger+"f4f6", tigerTransposed, "f5f6e6f4e3")
	r.SetComment(line(t, tiger).End(), "Tiger")
	before := r.Clone()
	r.Remove(line(t, "f5d6").End(), coretest.Squares(t, "c3")[0])
	if wantLines(t, r, tigerTransposed+"f4f6", "f5f6e6f4e3"); r.Comment(line(t, tiger).End()) != "Tiger" || r.Has(line(t, "f5d6c3").End()) {
		t.Error("the wrong positions went")
	}
	wantLines(t, before, tiger+"f4f6", "f5f6e6f4e3")
	if got := r.Branch(line(t, "f5f6e6f4e3")).Transcript(); got != "f5f6" {
		t.Errorf("the line branches off at %s", got)
	}
}

func TestWhereAGameLeft(t *testing.T) {
	r := of(t, core.Black, tiger+"f4f6")
	for game, want := range map[string]Departure{
		"f5d6c5f4":              {2, core.Black, coretest.Squares(t, "c3")},
		"c4e3f5":                {2, core.Black, coretest.Squares(t, "f6")},
		"f5f6e6":                {1, core.White, coretest.Squares(t, "d6")},
		tigerTransposed + "b3":  {5, core.White, coretest.Squares(t, "f4")},
		tiger + "f4f6" + "f3e6": {7, core.White, nil},
	} {
		if got, left := r.Left(line(t, game)); !left || got.Played != want.Played || got.Mover != want.Mover || !slices.Equal(got.Prepared, want.Prepared) {
			t.Errorf("%s: got %v %v, want %v", game, got, left, want)
		}
	}
	for _, game := range []string{"", tiger, tigerTransposed} {
		if got, left := r.Left(line(t, game)); left {
			t.Errorf("%s left at %v", game, got)
		}
	}
}

func TestRandomRepertoiresSurviveExportMergeAndRemoval(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		r := Repertoire{Side: core.Color(seed % 2)}
		for range 25 {
			l := randomLine(random, 1+random.IntN([]int{7, 60}[random.IntN(2)])).Transform(core.Symmetry(random.IntN(8)))
			r.Add(l)
			if r.SetComment(l.End(), l.Transcript()); !r.Holds(l) {
				t.Fatalf("seed %d: %s is not held", seed, l.Transcript())
			}
		}
		again := Repertoire{Side: r.Side}
		if err := errors.Join(again.AddGame(r.Game()), again.AddGame(r.Game())); err != nil || !maps.Equal(facts(again), facts(r)) {
			t.Fatalf("seed %d: the export reads back otherwise (%v)", seed, err)
		}
		gone := r.Branch(r.Lines()[random.IntN(len(r.Lines()))])
		last := len(gone.Moves) - 1
		again.Remove(core.Line{Start: gone.Start, Moves: gone.Moves[:last]}.End(), gone.Moves[last])
		if len(again.Lines()) < len(r.Lines())-1 || maps.Equal(facts(again), facts(r)) {
			t.Fatalf("seed %d: removing a line leaves %d of %d", seed, len(again.Lines()), len(r.Lines()))
		}
		before := again.Clone()
		again.Merge(r)
		if again.Withdraw(r, before); !maps.Equal(facts(again), facts(before)) || before.LineCount() != len(before.Lines()) {
			t.Fatalf("seed %d: a merge is not undone", seed)
		}
		if again.Merge(r); !maps.Equal(facts(again), facts(r)) {
			t.Fatalf("seed %d: merging does not bring the line back", seed)
		}
	}
}

func TestGamesThatDoNotFitAreRefused(t *testing.T) {
	var r Repertoire
	if err := r.AddGame(core.NewGame(line(t, tiger).End())); !errors.Is(err, ErrOtherStart) || r.Len() > 0 {
		t.Errorf("a set-up position gives %v", err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	var err error
	for i := 0; err == nil && i < MaxPositions; i++ {
		g, _ := core.Replay(randomLine(random, 60))
		err = r.AddGame(g)
	}
	if !errors.Is(err, ErrFull) || r.Len() != MaxPositions+1 {
		t.Errorf("%d positions give %v", r.Len(), err)
	}
}

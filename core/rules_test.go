package core_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

func perft(p core.Position, depth int) int {
	moves := p.Moves()
	switch {
	case depth == 0 || p.Over():
		return 1
	case moves == 0:
		return perft(p.Passed(), depth-1)
	case depth == 1:
		return moves.Count()
	}
	leaves := 0
	for s := range moves.All() {
		after, _ := p.Play(s)
		leaves += perft(after, depth-1)
	}
	return leaves
}

func TestPerft(t *testing.T) {
	for i, want := range []int{4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284} {
		if got := perft(core.Start(), i+1); got != want {
			t.Errorf("perft %d = %d, want %d", i+1, got, want)
		}
	}
}

func BenchmarkPerft9(b *testing.B) {
	for b.Loop() {
		perft(core.Start(), 9)
	}
}

// naiveFlips walks the board one cell at a time.
func naiveFlips(cells string, mover byte, at int) (flips core.Bitboard) {
	if cells[at] != '-' {
		return 0
	}
	for direction := range 9 {
		dc, dr := direction%3-1, direction/3-1
		var run core.Bitboard
		for c, r := at%8+dc, at/8+dr; c >= 0 && c < 8 && r >= 0 && r < 8 && cells[r*8+c] != '-'; c, r = c+dc, r+dr {
			if cells[r*8+c] == mover {
				flips |= run
				break
			}
			run |= 1 << (r*8 + c)
		}
	}
	return flips
}

// randomPosition alternates between reachable positions and arbitrary ones of varied density.
func randomPosition(random *rand.Rand) core.Position {
	if random.IntN(2) == 0 {
		return coretest.RandomLine(random, core.Start(), random.IntN(61)).End()
	}
	filled, black := random.Uint64(), random.Uint64()
	for range random.IntN(4) {
		filled |= random.Uint64()
		black &= random.Uint64() | random.Uint64()
	}
	return core.NewPosition(core.Bitboard(filled&black), core.Bitboard(filled&^black), core.Color(random.IntN(2)))
}

func TestRulesAgreeWithNaiveOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		p := randomPosition(random)
		cells := p.Cells()
		for s := range core.Pass {
			want := naiveFlips(cells, p.Turn.Symbol(), int(s))
			after, err := p.Play(s)
			if p.Flips(s) != want || p.Moves().Has(s) != (want != 0) || (err == nil) != (want != 0) {
				t.Fatalf("%v at %v: flips %x, want %x; error %v", p, s, p.Flips(s), want, err)
			}
			wantAfter := []byte(cells)
			for changed := range (want | s.Bit()).All() {
				wantAfter[changed] = p.Turn.Symbol()
			}
			if err == nil && (after.Cells() != string(wantAfter) || after.Turn == p.Turn) {
				t.Fatalf("%v then %v gave %v", p, s, after)
			}
		}
	}
}

func TestSymmetriesKeepTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		p := randomPosition(random)
		for y := range core.Symmetry(8) {
			if p.Transform(y).Moves() != p.Moves().Transform(y) {
				t.Fatalf("symmetry %d changes the moves of %v", y, p)
			}
		}
	}
	b1 := core.SquareAt(1, 0)
	for y, want := range map[core.Symmetry]string{
		core.Transpose: "a2", core.MirrorColumns: "g1", core.MirrorRows: "b8", core.RotateClockwise: "h2",
	} {
		if got := b1.Transform(y).String(); got != want {
			t.Errorf("symmetry %d takes b1 to %s, want %s", y, got, want)
		}
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	over := coretest.Game(t, coretest.WipeOut).Position()
	for _, c := range []struct {
		from core.Position
		move core.Square
		want core.Illegality
	}{
		{core.Start(), 0, core.FlipsNothing},
		{core.Start(), 27, core.Occupied},
		{core.Start(), core.Pass, core.PassNotForced},
		{over, 0, core.GameOver},
		{over, core.Pass, core.GameOver},
	} {
		_, err := c.from.Play(c.move)
		if illegal, ok := errors.AsType[*core.IllegalMove](err); !ok || illegal.Why != c.want {
			t.Errorf("%v in %v: %v, want reason %d", c.move, c.from, err, c.want)
		}
	}
}

func TestEmptySquaresGoToTheWinner(t *testing.T) {
	p := coretest.Game(t, coretest.WipeOut).Position()
	if !p.Over() || p.Count(core.Black) != 13 || p.Lead(core.Black) != 64 || p.Lead(core.White) != -64 {
		t.Errorf("%v: over %v, lead %d", p, p.Over(), p.Lead(core.Black))
	}
	if _, ahead := core.Start().Leader(); ahead {
		t.Error("a level board has a leader")
	}
}

func FuzzParsePositionAndSquare(f *testing.F) {
	f.Add(core.Start().String())
	f.Add("5F")
	f.Fuzz(func(t *testing.T, text string) {
		if p, ok := core.ParsePosition(text); ok {
			if again, _ := core.ParsePosition(p.String()); again != p || p.Mover&p.Opponent != 0 {
				t.Errorf("%q read as %v", text, p)
			}
		}
		if s, ok := core.ParseSquare(text); ok {
			if again, _ := core.ParseSquare(s.String()); again != s || s >= core.Pass {
				t.Errorf("%q read as %v", text, s)
			}
		}
	})
}

package core_test

import (
	"math/rand/v2"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

func TestGrownAddsTheNeighbours(t *testing.T) {
	for s := range core.Pass {
		for other := range core.Pass {
			columns, rows := s.Column()-other.Column(), s.Row()-other.Row()
			if s.Bit().Grown().Has(other) != (columns*columns+rows*rows <= 2) {
				t.Errorf("%v and %v", s, other)
			}
		}
	}
}

func TestGroupStopsAtGapsAndAtTheRim(t *testing.T) {
	set := func(transcript string) (b core.Bitboard) {
		for _, s := range coretest.Squares(t, transcript) {
			b |= s.Bit()
		}
		return b
	}
	if all, want := set("h1g2f2a2d2"), set("h1g2f2"); all.Group(want.First()) != want || all.Group(0) != 0 {
		t.Errorf("got %x", all.Group(want.First()))
	}
}

func TestStableDiscsNeverFlip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var stable [2]core.Bitboard
		p := core.Start()
		for _, s := range coretest.RandomLine(random, p, 60).Moves {
			p, _ = p.Advance(s)
			for _, c := range core.Colors {
				if stable[c] |= p.Stable(c); stable[c]&^p.Discs(c) != 0 || p.Discs(c)&core.Corners&^stable[c] != 0 {
					t.Fatalf("in %v the stable discs of %v are %x", p, c, stable[c])
				}
			}
		}
		if p.Empties() == 0 && ^(stable[core.Black]|stable[core.White]) != 0 {
			t.Fatalf("the full board %v is not stable", p)
		}
	}
}

package concept

import (
	"math/rand/v2"
	"strings"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

func squares(t *testing.T, names string) (set core.Bitboard) {
	for _, s := range coretest.Squares(t, names) {
		set |= s.Bit()
	}
	return set
}

func TestAMoveShowsItsConcept(t *testing.T) {
	for _, c := range []struct {
		kind                     Kind
		black, white, move, want string
	}{
		{XSquare, "d4", "c3", "b2", "b2"},
		{XSquare, "d4a1", "c3", "b2", ""},
		{Wedge, "d3", "c1e1d2", "d1", "c1d1e1"},
		{UnbalancedEdge, "b1c1d1e1f3", "f2", "f1", "b1c1d1e1f1"},
		{UnbalancedEdge, "b1c1d1e1g1f3", "f2", "f1", ""},
		{Wall, "b3", "c3d3e3c4d4e4f4b4", "f3", "b3c3d3e3f3"},
		{Stability, "a1", "b1c1", "d1", "b1c1d1"},
		{Diagonal, "e5d4", "c3h1", "b2", "b2c3d4e5"},
		{WipeOut, "d4", "c3", "b2", "c3"},
	} {
		m := Play(core.NewPosition(squares(t, c.black), squares(t, c.white), core.Black), squares(t, c.move).First())
		if got := m.Shows(c.kind); got != squares(t, c.want) {
			t.Errorf("%+v shows %x", c, got)
		}
	}
}

func TestEveryConceptOccursAndTurnsWithTheBoard(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 1)), map[Kind]bool{WipeOut: true}
	for game := range 30 {
		p, y := core.Start(), core.Symmetry(game%8)
		for _, s := range coretest.RandomLine(random, p, 60).Moves {
			m, turned := Play(p, s), Play(p.Transform(y), s.Transform(y))
			for _, k := range Kinds() {
				if seen[k] = seen[k] || m.Shows(k) != 0; m.Shows(k).Count() != turned.Shows(k).Count() {
					t.Fatalf("%v in %v shows %s on %x, and turned on %x", s, p, k, m.Shows(k), turned.Shows(k))
				}
			}
			p = m.After.Settled()
		}
	}
	for _, k := range Kinds() {
		if !seen[k] || k.Name() == "" || k.Term() == "" || !strings.HasSuffix(string(k.Definition()), ".") {
			t.Errorf("%q never occurs, or lacks its words", k)
		}
	}
}

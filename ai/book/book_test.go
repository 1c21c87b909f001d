package book

import (
	"slices"
	"strings"
	"testing"

	"othello/ai/eval"
	"othello/core"
	"othello/core/coretest"
)

func TestAnEntryServesEveryOrientationAndColour(t *testing.T) {
	entry := Entry{coretest.Squares(t, "f5d6"), []Move{
		{core.SquareAt(2, 2), eval.Disc / 4}, {core.SquareAt(2, 4), 0}, {core.SquareAt(2, 6), -5 * eval.Disc},
	}}
	b, err := Parse(entry.String() + "\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for y := range core.Symmetry(8) {
		p := coretest.Game(t, "f5d6").Position().Transform(y)
		p.Turn = core.Colors[y%2]
		want := slices.Clone(entry.Moves)
		for i := range want {
			want[i].Square = want[i].Square.Transform(y)
		}
		if !slices.Equal(b.Moves(p), want) || !slices.Equal(b.Playable(p), want[:2]) {
			t.Errorf("symmetry %d: got %v, and %v to play", y, b.Moves(p), b.Playable(p))
		}
	}
	if moves := b.Playable(core.Start()); len(moves) > 0 {
		t.Errorf("outside the book there is %v", moves)
	}
}

func TestTheEmbeddedBookKnowsTheMainLines(t *testing.T) {
	if moves := Embedded().Playable(core.Start()); len(moves) != 4 {
		t.Errorf("the first moves are %v", moves)
	}
	for _, transcript := range []string{"f5d6c3d3c4", "f5f6e6f4", "f5d6c5f4e3"} {
		if len(Embedded().Moves(coretest.Game(t, transcript).Position())) == 0 {
			t.Errorf("%s is not in the book", transcript)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("- f5:-0.25\nf5 d6:0.25 f6:0")
	f.Add("f5a1 a1:NaN")
	f.Fuzz(func(t *testing.T, text string) {
		b, _ := Parse(text)
		path, _, _ := strings.Cut(text, " ")
		p, _ := parsePath(path)
		for _, m := range b.Moves(p) {
			if !p.Moves().Has(m.Square) || max(m.Score, -m.Score) > eval.MaxScore {
				t.Errorf("the book has %v", m)
			}
		}
	})
}

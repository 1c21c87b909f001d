package persist

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// fuzzReader feeds one reader whatever it recognises. The outcome must be a well-formed fault, or
// games that are legal and that our own format stores unchanged.
func fuzzReader(f *testing.F, format Format, seeds ...string) {
	for _, seed := range append(seeds, samples(f)[format]) {
		f.Add(seed)
	}
	codecs := slices.DeleteFunc(slices.Concat(binaryCodecs, taggedCodecs, plainCodecs), func(c codec) bool { return c.format != format })
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = Read(t.Context(), []byte(text)) // The other readers must not panic on it either.
		if !slices.ContainsFunc(binaryCodecs, func(c codec) bool { return c.format == format }) || format == WZebra && !isBinary(text) {
			text = strings.ToValidUTF8(text, "?")
		}
		c, ok := recognise(codecs, text)
		if !ok {
			return
		}
		games, err := readGames(t.Context(), c, &source{text: text}, func(float64) {})
		if err != nil {
			fault := mustFault(t, err)
			if !slices.Contains(Causes(), fault.Cause) || strings.Count(string(fault.Cause), "%s") != len(fault.Args) ||
				Printable(fault.Error()) != fault.Error() {
				t.Fatalf("ill-formed fault %+v", *fault)
			}
			return
		}
		for _, entry := range games.Games {
			g := entry.Game()
			if entry.Line.Transcript() != g.MainLine().Transcript() || entry.End != g.MainLine().End() {
				t.Fatalf("the entry %+v differs from its game", entry)
			}
			stored, _ := mustEncode(t, Othello, g)
			back := mustRead(t, stored).Games[0].Game()
			if !slices.Equal(tree(g), tree(back)) || g.Info != back.Info || g.Clock != back.Clock || !cmp.Equal(reviews(g), reviews(back)) {
				t.Fatalf("%q was stored as %q, which reads back differently", text, stored)
			}
		}
	})
}

func FuzzOthello(f *testing.F) { fuzzReader(f, Othello) }
func FuzzMinho(f *testing.F)   { fuzzReader(f, Minho, "M O\n"+afterF5Rows+"? ?\n"+afterF5Rows) }
func FuzzJogadas(f *testing.F) { fuzzReader(f, Jogadas, "Jogadas efetuadas:\n4C\n \n") }
func FuzzPothelo(f *testing.F) { fuzzReader(f, Pothelo) }
func FuzzQuest(f *testing.F)   { fuzzReader(f, Quest) }
func FuzzWTHOR(f *testing.F)   { fuzzReader(f, WTHOR, wthorSample(2, []byte{56, 64}, []byte{56})) }
func FuzzWZebra(f *testing.F)  { fuzzReader(f, WZebra, wzebraSample(56, 64)) }
func FuzzBoard(f *testing.F)   { fuzzReader(f, Board, inRows(afterF5), afterF5+"; D6:+0;\n"+startBoard) }

func FuzzTranscript(f *testing.F) {
	fuzzReader(f, Transcript, senseiSample, "1. f5 d6\n2. c3 1-0\nf4f5d6\n"+afterF5+";d6")
}

func FuzzGGF(f *testing.F) {
	fuzzReader(f, GGF, "1 (;GM[Othello]CO[a]KM[1.5]RE[+2.5:r]BO[8 "+afterF5+"]W[d6/1/2];)")
}

func FuzzSGF(f *testing.F) {
	fuzzReader(f, SGF, "(;GM[2]CA[latin1]C[a](;AB[ed][de:fe]AW[d4]AE[aa]PL[W];W[df])(;W[ff];B[tt]))")
}

func FuzzPGN(f *testing.F) {
	fuzzReader(f, PGN, "{a}\n[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w\"]\n{b} d6 $1 (f6 (f4) e6) c3 ; c\n1/2-1/2")
}

func FuzzEgaroucid(f *testing.F) { fuzzReader(f, Egaroucid, pastedSample(f, "egaroucid-save.json")) }

func FuzzPastedText(f *testing.F) {
	f.Add("1. f5 d6 {good} (1... f6\n2. e6) 2. c3")
	f.Add("f5 d6 c3 d3 c4 f4 (c5 b3\nc2) f6")
	fuzzReader(f, Transcript, pastedSample(f, "reversatile-share.txt"), pastedSample(f, "eothello.csv"),
		"1. f5 d6 (or f6) 2. c3 pass {x} d3\nThen: c4f4f6 % end\n?m=f5%20d6\n1. f5 4. d3\n2. d6 5. c4\n3. c3\nBlack: f5\nNotes: a\nf5d6c\n3d3")
}

func FuzzGrid(f *testing.F) {
	fuzzReader(f, Transcript, pastedSample(f, "diagram-edax.txt"), pastedSample(f, "grid-plain.txt"),
		pastedSample(f, "board-rows-no-side.txt")+"White to move\ne2", pastedSample(f, "diagram-coords.txt")+twelveMoves)
}

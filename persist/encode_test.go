package persist

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"othello/core"
	"othello/core/coretest"
)

func TestRoundTrips(t *testing.T) {
	for _, f := range WritableFormats() {
		t.Run(string(f), func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			for range 400 {
				games := []*core.Game{randomGame(random)}
				for !f.HoldsOneGame() && random.IntN(2) == 0 {
					games = append(games, randomGame(random))
				}
				checkRoundTrip(t, f, games...)
			}
		})
	}
}

// checkRoundTrip demands that whatever differs after reading back was reported as a loss.
func checkRoundTrip(t *testing.T, f Format, games ...*core.Game) {
	t.Helper()
	if line := games[0].MainLine(); f == Jogadas && (line.Start != core.Start() || len(line.Moves) == 0) {
		return
	}
	text, losses := mustEncode(t, f, games...)
	back := mustRead(t, text)
	if len(back.Games) != len(games) || back.SkippedCount > 0 || back.Format != f && (f != Transcript || back.Format != Board) {
		t.Fatalf("%q: read %d games as %s, skipping %v", text, len(back.Games), back.Format, back.Skipped)
	}
	if f == Othello && len(losses) > 0 {
		t.Fatalf("our own format lost %q", losses)
	}
	for i, want := range games {
		got := back.Games[i].Game()
		same := func(a, b any, unless ...Loss) {
			t.Helper()
			excused := slices.ContainsFunc(unless, func(l Loss) bool { return slices.Contains(losses, l) })
			if !excused && !cmp.Equal(a, b) {
				t.Fatalf("%q, game %d, losing %q: %s", text, i+1, losses, cmp.Diff(a, b))
			}
		}
		if f == Minho || f == Pothelo || f == Board {
			same(want.Position().Cells(), got.Position().Cells())
			same(want.Position().Moves(), got.Position().Moves())
			same(want.MainLine().Moves, got.MainLine().Moves, LostHistory)
		} else {
			same(want.MainLine(), got.MainLine())
			same(tree(want), tree(got), LostVariations, LostComments)
			same(want.Current().Line(), got.Current().Line(), LostPlace)
			same(outcome(want), outcome(got), LostResult, LostEnding)
			same(want.Info.Dealt, got.Info.Dealt, LostDealt)
		}
		same(reviews(want), reviews(got), LostReview)
		same(want.Clock, got.Clock, LostClock)
		same(back.Games[i].End, got.Root().Last().Position())
		same(want.Info.Names, got.Info.Names, LostNames, LostCharacters)
		same(want.Info.Event+"/"+want.Info.Round, got.Info.Event+"/"+got.Info.Round, LostEvent, LostCharacters)
		same(want.Info.Site+"/"+want.Info.Date, got.Info.Site+"/"+got.Info.Date, LostSiteDate)
		if want.Seats != [2]core.Seat{} {
			same(want.Seats, got.Seats, LostSeats, LostLevel)
		}
	}
}

func TestWrittenForms(t *testing.T) {
	g := coretest.Game(t, coretest.EarlyPass+"e3")
	for f, want := range map[Format]string{
		Jogadas:    "3D\n3C\n3B\n2B\n5F\n3A\n1A\n1C\n\n3E\n",
		Transcript: "d3c3b3b2f5a3a1c1e3\n",
		SGF:        "(;GM[2]FF[4]CA[UTF-8]SZ[8];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];W[e3])\n",
		GGF: "(;GM[Othello]RE[?]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]" +
			"B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]W[e3];)\n",
		PGN: "[Event \"?\"]\n[Black \"?\"]\n[White \"?\"]\n[Result \"*\"]\n\n1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. pass e3 *\n\n",
	} {
		if got, losses := mustEncode(t, f, g); got != want || len(losses) > 0 {
			t.Errorf("%s: got %q, losing %q; want %q", f, got, losses, want)
		}
	}
	for f, want := range map[Format]string{
		Minho:   "M O\n" + afterF5Rows,
		Board:   afterF5 + "\n",
		Pothelo: "o" + strings.Repeat(" ", 27) + "o*      **       *" + strings.Repeat(" ", 19),
	} {
		if got, losses := mustEncode(t, f, coretest.Game(t, "f5")); got != want || !slices.Equal(losses, []Loss{LostHistory}) {
			t.Errorf("%s: got %q, losing %q; want %q", f, got, losses, want)
		}
	}
}

func TestMinhoNeverHandsThePersonTheBotsColour(t *testing.T) {
	for _, test := range []struct {
		moves, header string
		seats         [2]core.Seat
		loss          Loss
	}{
		{"f5", "A O 2", [2]core.Seat{"6", core.Person}, ""},
		{"f5", "A O 3", [2]core.Seat{"9", core.Person}, LostLevel},
		{"f5", "A O 1", [2]core.Seat{"greedy", core.Person}, LostLevel},
		{"f5", "M O", [2]core.Seat{core.Person, "6"}, LostSeats},
		{"f5", "M O", [2]core.Seat{"2", "6"}, LostSeats},
		{"f5", "M O", [2]core.Seat{core.Person, core.Person}, ""},
		{coretest.EarlyPass, "A X 1", [2]core.Seat{core.Person, "2"}, ""},
		{coretest.WipeOut, "A X 1", [2]core.Seat{core.Person, "2"}, ""},
	} {
		g := coretest.Game(t, test.moves)
		g.Seats = test.seats
		text, losses := mustEncode(t, Minho, g)
		want := slices.DeleteFunc([]Loss{LostHistory, test.loss}, func(l Loss) bool { return l == "" })
		if firstLine(text) != test.header || !slices.Equal(losses, want) {
			t.Errorf("%s with %q: got %q, losing %q", test.moves, test.seats, firstLine(text), losses)
		}
	}
}

func TestRefusesWhatAFormatCannotHold(t *testing.T) {
	played, wordy := coretest.Game(t, "f5"), coretest.Game(t, "f5")
	wordy.Root().Comment = strings.Repeat("a", MaxGameSize)
	for _, test := range []struct {
		format Format
		games  []*core.Game
		want   Cause
	}{
		{Jogadas, []*core.Game{core.NewGame(core.Start())}, NeedsMoves},
		{Jogadas, []*core.Game{core.NewGame(core.MirroredStart())}, NeedsStandardStart},
		{Othello, []*core.Game{played, played}, NeedsOneGame},
		{WTHOR, []*core.Game{played}, NotWritable},
		{Quest, []*core.Game{played}, NotWritable},
		{SGF, []*core.Game{wordy}, TooLarge},
		{PGN, nil, Empty},
	} {
		if _, _, err := Encode(test.format, test.games...); mustFault(t, err).Cause != test.want {
			t.Errorf("%s: got %v, want %s", test.format, err, test.want)
		}
	}
}

func TestEndingsAndDealtMovesAreKeptOrReported(t *testing.T) {
	for _, test := range []struct {
		format Format
		info   core.Info
		want   []Loss
	}{
		{PGN, core.Info{Result: core.LostBy(core.White, core.Resigned), Dealt: 8}, nil},
		{PGN, core.Info{Result: core.LostBy(core.Black, core.OutOfTime), Dealt: 3}, []Loss{LostDealt}},
		{SGF, core.Info{Result: core.LostBy(core.Black, core.Resigned), Dealt: 8}, nil},
		{SGF, core.Info{Result: core.LostBy(core.White, core.OutOfTime)}, nil},
		{GGF, core.Info{Result: core.LostBy(core.White, core.OutOfTime), Dealt: 8}, []Loss{LostDealt}},
		{GGF, core.Info{Result: core.LostBy(core.Black, core.Resigned)}, nil},
		{GGF, core.Info{Result: winnerResult(1)}, []Loss{LostEnding}},
		{Transcript, core.Info{Result: core.LostBy(core.Black, core.Resigned), Dealt: 8}, []Loss{LostResult, LostDealt}},
	} {
		g := coretest.Game(t, coretest.EarlyPass+"e3")
		g.Info = test.info
		if _, losses := mustEncode(t, test.format, g); !slices.Equal(losses, test.want) {
			t.Errorf("%s of %+v loses %q, want %q", test.format, test.info, losses, test.want)
		}
		checkRoundTrip(t, test.format, g)
	}
}

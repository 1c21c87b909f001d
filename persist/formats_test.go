package persist

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"othello/core"
	"othello/core/coretest"
)

const questSample = `{"name":"x","args":[{"players":[{"name":"Ann"},{"name":"Bob"}],"created":"2026-03-01T10:00:00Z",
"position":{"moves":[{"t":1,"m":"f5"},{"t":9,"m":"d6"},{"t":4,"s":"LOSE:RESIGN"}]}}]}`

const senseiSample = "f5d6c3\n\nRound: 4\nBlack: Zebra\nWhite: lk16\nTournament: Open a1\nYear: 2025\n" +
	"Black disks: 40\nWhite disks: 24\nNotes: b4 was better,\nsaid Ann\n"

// inRows breaks a board string into eight rows and a line for the side.
func inRows(board string) string {
	var text string
	for row := range 8 {
		text += board[8*row:8*row+8] + "\n"
	}
	return text + board[65:] + "\n"
}

func TestReadsEachDialect(t *testing.T) {
	const passGame = coretest.EarlyPass + "e3"
	potheloStart := "*" + strings.Repeat(" ", 27) + "*o      o*"
	for _, test := range []struct {
		format     Format
		text, want string
	}{
		{Minho, "M O\n" + afterF5Rows, afterF5},
		{Minho, "M O -\n" + strings.ReplaceAll(afterF5Rows, "-", "_"), afterF5},
		{Minho, "A O 3\n" + strings.NewReplacer(" ", "", "X - -", "X.?").Replace(afterF5Rows), afterF5},
		{Minho, "M X 0\n" + inRows(startBoard)[:72] + "\nM O 0\n" + afterF5Rows + "\n? ? \x00\n" + strings.Repeat("XXXXXXXX\n", 8), afterF5},
		{Jogadas, "4C\n5C\n6C", "c4c5c6"},
		{Jogadas, "Jogadas efetuadas:\n3D\n3C\n3B\n2B\n5F\n3A\n1A\n1C\n \n3E\n", passGame},
		{Jogadas, "Jogadas efetuadas:\n", ""},
		{Pothelo, potheloStart + "\n", "mirrored"},
		{Pothelo, "o *" + potheloStart[3:], "--------X------------------XO------OX--------------------------- O"},
		{Pothelo, "o" + strings.Repeat("*", 64), strings.Repeat("X", 64) + " O"},
		{Transcript, "F5d6C3", "f5d6c3"},
		{Transcript, "\u00a0f5\u00a0d6\u200b\n", "f5d6"},
		{Transcript, "F5 d6 2. C3 d3 3.c4", "f5d6c3d3c4"},
		{Transcript, "1) f5, d6; 2 c3-d3 33-31", "f5d6c3d3"},
		{Transcript, coretest.EarlyPass + "PAe3", passGame},
		{Transcript, coretest.EarlyPass + " -- e3", passGame},
		{Transcript, coretest.EarlyPass + "@@@@e3", passGame},
		{Transcript, "f4f5d6", "mirrored f4f5d6"},
		{Transcript, "f5\nd6\nc3\nd3\n", "f5d6c3d3"},
		{Transcript, "f5f6\ne6f4\ne3c5\n", "f5f6e6f4e3c5"},
		{Transcript, "1. f5 f6\n2. e6 f4\n", "f5f6e6f4"},
		{Transcript, "# openings\nf5d6\nf5f6 % diagonal\n\nf4f5d6\n", "f5d6|f5f6|mirrored f4f5d6"},
		{Transcript, "f5d6c3d3\nc4f4f6\n\nf5f6e6f4\ne3c5\n", "f5d6c3d3c4f4f6|f5f6e6f4e3c5"},
		{Transcript, afterF5 + ";d6c3", afterF5 + " d6c3"},
		{Transcript, afterF5 + " d6c3", afterF5 + " d6c3"},
		{Transcript, senseiSample, "f5d6c3"},
		{Transcript, senseiSample + senseiSample, "f5d6c3|f5d6c3"},
		{Board, "% problems\n" + afterF5 + "; D6:+0; F4:-6;\n\n" + startBoard + "; +0;\n" + afterF5 + ";", afterF5 + "||" + afterF5},
		{Board, afterF5 + "\tD6:+0\tF4:-6", afterF5},
		{Transcript, afterF5 + "; d6 % best: d6", afterF5 + " d6"},
		{Board, inRows(afterF5), afterF5},
		{Board, inRows(afterF5) + "\n" + inRows(afterF5), afterF5 + "|" + afterF5},
		{Board, inRows(afterF5) + "d6c3\n", afterF5 + " d6c3"},
		{Board, strings.NewReplacer("X", "b", "O", "w", "-", ".").Replace(afterF5), afterF5},
		{Board, strings.NewReplacer("X", "0", "O", "1").Replace(afterF5), afterF5},
		{Board, afterF5[:64] + " White", afterF5},
		{Board, strings.Repeat("*", 64) + "O", strings.Repeat("X", 64) + " O"},
		{GGF, "2 (;GM[Othello]RB[1800]TY[s8]B[F5/1.5/2]W[d6//0.1];)(;GM[othello]B[d3];)", "f5d6|d3"},
		{GGF, "set game (;GM[Othello]PB[a\\]BO[8 " + strings.ReplaceAll(afterF5, "X", "*") + "]W[d6];)", afterF5 + " d6"},
		{GGF, "(;GM[Othello]B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[pass//1]W[e3];)", passGame},
		{SGF, "(;GM[2]FF[4];B[fe](;W[df];B[cc])(;W[ff]))\n(;GM[2]B[d3];)", "f5d6c3|d3"},
		{SGF, "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[];W[e3])", passGame},
		{SGF, "(;AB[ed][de:fe]AW[d4]GM[2];W[d6])", afterF5 + " d6"},
		{SGF, "(;GM[2];AB[e5][f5]PL[W])", afterF5},
		{PGN, "[Black \"ab12\"]\n1. F5 D6\n3. C3\n[Black \"c\"]\n\n1. d3 {not f5} c3 $1 ; or e3\n0-1", "f5d6c3|d3c3"},
		{PGN, "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1... d6 *", afterF5 + " d6"},
		{PGN, "[Event \"x\"] [Black \"y\"] 1. f5 (1. f5 f6) (1. d3 (1. c4) c3) d6 *", "f5d6"},
		{Quest, questSample, "f5d6"},
		{WZebra, "WZebra 4.2\nAnn - Bob\nf5d6c3\n1. f5", "f5d6c3"},
		{WZebra, wzebraSample(56, 64, 0), "f5d6"},
		{WTHOR, wthorSample(1, []byte{56, 64, 33}), "f5d6c3"},
	} {
		c, err := Read(t.Context(), []byte(test.text))
		if err != nil {
			t.Errorf("%q: %v", test.text, err)
		} else if c.Format != test.format || summary(c) != test.want || c.SkippedCount > 0 {
			t.Errorf("%q: got %s %q, skipping %v; want %s %q", test.text, c.Format, summary(c), c.Skipped, test.format, test.want)
		}
	}
}

func TestReadsWhatARecordSays(t *testing.T) {
	annAndBob := [2]string{"Ann", "Bob"}
	for text, want := range map[string]core.Info{
		questSample:  {Names: annAndBob, Date: "2026-03-01", Result: core.LostBy(core.Black, core.Resigned)},
		senseiSample: {Names: [2]string{"Zebra", "lk16"}, Event: "Open a1", Round: "4", Date: "2025", Result: leadResult(16)},

		"(;GM[Othello]PB[Ann]PW[Bob]PC[GGS]RE[-64.00:r];)":  {Names: annAndBob, Site: "GGS", Result: core.LostBy(core.Black, core.Resigned)},
		"(;GM[Othello]RE[+0.4:t];)":                         {Result: core.LostBy(core.White, core.OutOfTime)},
		"(;GM[2]RE[B+Resign])":                              {Result: core.LostBy(core.White, core.Resigned)},
		"(;GM[2]RE[W+T])":                                   {Result: core.LostBy(core.Black, core.OutOfTime)},
		"(;GM[2]RE[W+F]ON[exotic];B[f5])":                   {Result: winnerResult(-1)},
		"[Variant \"XOT\"]\n" + coretest.EarlyPass + "e3 *": {Dealt: 8},
		"[Variant \"xot\"]\nf5 d6 *":                        {Dealt: 2},
		"[Termination \"Bob won on time\"]\nf5 0-1":         {Result: core.LostBy(core.Black, core.OutOfTime)},
		"(;GM[Othello]KM[-3.133]RE[-22.87];)":               {Result: leadResult(-26)},
		"(;GM[Othello]RE[+4:l];)":                           {},
		"(;GM[2]PB[In\xeas]PW[a\\]\\\nb]RE[W+6])":           {Names: [2]string{"Inês", "a]b"}, Result: leadResult(-6)},
		"(;GM[2]PB[\xc8\xe2\xe0\xed]CA[windows-1251])":      {Names: [2]string{"Иван"}},

		"(;GM[2]RE[B+13];B[e6];W[f4];B[e3];W[f6];B[g5];W[d6];B[e7];W[f5];B[c5])": {Result: leadResult(64)},

		"[White \"Bob\"]\n[Black \"Ann\"]\n[Event \"?\"]\n[Result \"1-0\"]\nf5": {Names: annAndBob, Result: winnerResult(1)},
		"[Event \"The \"Big\" one\"]\nf5 20-10":                                 {Event: `The "Big" one`, Result: leadResult(44)},
	} {
		if diff := cmp.Diff(want, mustRead(t, text).Games[0].Info); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestNotesBeforeTheirGames(t *testing.T) {
	games := mustRead(t, "Black: Ann\nf5d6c3\nBlack: Bob\nf5f6e6\n").Games
	if len(games) != 2 || games[0].Info.Names[core.Black] != "Ann" || games[1].Info.Names[core.Black] != "Bob" {
		t.Errorf("got %+v", games)
	}
}

func TestReadsCommentsAndVariations(t *testing.T) {
	want := []string{startBoard, ` false "intro"`, `f5 false ""`, `f5d6 false "main"`, `f5f6 false ""`, `f5f6e6 false "a\nb"`}
	for _, text := range []string{
		"(;GM[2]C[intro];B[fe](;C[main]W[df])(;W[ff];B[ef]C[a];C[b]))",
		"[Event \"\"]\n{intro} 1. f5 d6 {main} (1... f6 2. e6 {a} {b}) *",
	} {
		if diff := cmp.Diff(want, tree(mustRead(t, text).Games[0].Game())); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
	if got := mustRead(t, senseiSample).Games[0].Game().Current().Comment; got != "b4 was better,\nsaid Ann" {
		t.Errorf("Sensei's notes: got %q", got)
	}
}

func TestMinhoSeats(t *testing.T) {
	for header, want := range map[string][2]core.Seat{
		"M O":   {core.Person, core.Person},
		"M X 2": {core.Person, core.Person},
		"A O":   {core.Unseated, core.Person},
		"A O 1": {"2", core.Person},
		"A X 2": {core.Person, "6"},
		"a x 3": {core.Person, "11"},
	} {
		if got := mustRead(t, header+"\n"+afterF5Rows).Games[0].Game().Seats; got != want {
			t.Errorf("%s: got %q, want %q", header, got, want)
		}
	}
}

func TestSavesInPlaceOnlyWhenNothingElseIsLost(t *testing.T) {
	for f, text := range samples(t) {
		want := f == Othello || f == Minho || f == Jogadas || f == Pothelo
		if got := mustRead(t, text).SavesInPlace(); got != want {
			t.Errorf("%s: got %v", f, got)
		}
	}
	if mustRead(t, strings.Repeat("M O\n"+afterF5Rows, 2)).SavesInPlace() {
		t.Error("a Minho history would be overwritten")
	}
}

func wzebraSample(codes ...byte) string {
	data := make([]byte, wzebraFirstRecord+len(codes)*wzebraRecordSize)
	copy(data[4:], "WZebra Revision 1.5")
	for i, code := range codes {
		data[wzebraFirstRecord+i*wzebraRecordSize+wzebraMove] = code
	}
	return string(data)
}

// wthorSample has games of 1999 in tournament 0, which player 1 won 40-24 against player 2.
func wthorSample(count byte, games ...[]byte) string {
	data := []byte{20, 26, 1, 31, count, 0, 0, 0, 0, 0, 0xcf, 0x07, 8, 0, 22, 0}
	for _, moves := range games {
		record := [wthorGameSize]byte{2: 1, 4: 2, 6: 40}
		copy(record[wthorMoves:], moves)
		data = append(data, record[:]...)
	}
	return string(data)
}

func TestWTHORNamesComeFromBesideTheFile(t *testing.T) {
	folder := t.TempDir()
	padded := func(name string, size int) string { return name + strings.Repeat("\x00", size-len(name)) }
	putFile(t, folder, "WTHOR.JOU", padded("", 16)+padded("???", 20)+padded("L\xe9vy Jo", 20))
	putFile(t, folder, "wth.trn", padded("", 16)+padded("Paris", 26))
	c, err := ReadFile(t.Context(), putFile(t, folder, "época.wtb", wthorSample(1, []byte{56})), nil)
	if err != nil {
		t.Fatal(err)
	}
	want := core.Info{Names: [2]string{"Lévy Jo", "#2"}, Event: "Paris", Date: "1999", Result: leadResult(16)}
	if diff := cmp.Diff(want, c.Games[0].Info); diff != "" {
		t.Error(diff)
	}
}

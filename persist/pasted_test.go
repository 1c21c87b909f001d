package persist

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

const (
	twelveMoves = "f5f4g3f6f3e3f7d6c6g5c3f8"
	tenMoves    = "f5f4d3c4g3e6b5g5g6g4"
	// wholeGame ends 42-22.
	wholeGame = twelveMoves + "e2b6b7h2h5b8a8h6h7d3g4b2g2g1g7e7e6d1h1c5e1f2a1h8a6c7d7a7c8d8h4g8g6d2c4f1c1b3b4c2b5a4e8a3a5h3a2b1"
)

func pastedSample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/pasted/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func doubts(c *Collection) (all []Doubt) {
	for _, e := range c.Games {
		for _, a := range e.Assumptions {
			all = append(all, a.Doubt)
		}
	}
	return all
}

// wantGames demands these games, with nothing skipped, and with just these doubts.
func wantGames(t *testing.T, text, want string, wantDoubts ...Doubt) {
	t.Helper()
	c, err := Read(t.Context(), []byte(text))
	if err != nil {
		t.Errorf("%s\n=> %v", text, err)
	} else if summary(c) != want || c.SkippedCount > 0 || !slices.Equal(doubts(c), wantDoubts) {
		t.Errorf("%s\n=> %q, skipping %v, with %q\nwant %q with %q", text, summary(c), c.Skipped, doubts(c), want, wantDoubts)
	}
}

func TestPastedSamples(t *testing.T) {
	for _, row := range strings.Split(strings.Trim(pastedSample(t, "expected.tsv"), "\n"), "\n")[1:] {
		fields := strings.Split(row, "\t")
		c := mustRead(t, pastedSample(t, fields[0]))
		got := lastBoard(c) + "\t" + c.Games[len(c.Games)-1].Line.Transcript()
		if want := strings.Join(fields[1:], "\t"); got != want || c.SkippedCount > 0 {
			t.Errorf("%s: got %q, skipping %v; want %q", fields[0], got, c.Skipped, want)
		}
	}
}

func TestWhatPastedSamplesSay(t *testing.T) {
	players := [2]string{"Alpha", "Beta"}
	resigned := core.LostBy(core.Black, core.Resigned)
	for name, want := range map[string]core.Info{
		"cp1252.pgn":            {Names: [2]string{"Inês Gonçalves", "Søren Müller"}, Event: "Championnat d'été"},
		"egaroucid-save.json":   {Names: players, Date: "2026-01-02"},
		"names-line.txt":        {Names: players},
		"reversatile-share.txt": {Names: players},
		"quest-resigned.pgn":    {Names: players, Event: "Club night", Site: "example.org", Date: "2026.01.02"},
		"quest-web.json":        {Names: players, Date: "2026-01-02", Result: resigned},
		"quest-xot-short.json":  {Names: players, Date: "2026-01-02", Result: resigned, Dealt: 8},
	} {
		if got := mustRead(t, pastedSample(t, name)).Games[0]; got.Info != want || len(got.Assumptions) > 0 {
			t.Errorf("%s: got %+v, assuming %v", name, got.Info, got.Assumptions)
		}
	}
}

// spaced puts a separator between the squares of a transcript.
func spaced(transcript, separator string) string {
	return eachMove(transcript, func(i int, square string) string {
		if i == 0 {
			return square
		}
		return separator + square
	})
}

func eachMove(transcript string, write func(i int, square string) string) (text string) {
	for i := range len(transcript) / 2 {
		text += write(i, transcript[2*i:2*i+2])
	}
	return text
}

func TestAGameInsideOtherText(t *testing.T) {
	for _, around := range []string{
		"gg! here it is GAME what do you think?",
		"[21:04] ann: GAME\n[21:05] bob: ouch",
		"On Monday, Ann wrote:\n> my game:\n> GAME\n\nWell played.",
		"[quote=ann][code]GAME[/code][/quote] thanks",
		"**Round 3** `GAME` #othello",
		"#3 GAME",
		"## Final: GAME",
		"https://example.org/viewer?black=Ann&moves=GAME&lang=en",
		"see <https://example.org/#/analyse/GAME>.",
		"https://example.org/share?text=My%20game%3A%20GAME%0A",
		"https://example.org/r/0f5d6983a3fb/GAME.png",
		"[my game](https://example.org/?kifu=GAME)",
		"<p>Our game:<br><span class=\"kifu\">GAME</span></p>",
		"昨日の棋譜です。GAMEでした。",
		"棋譜：GAME（黒番）",
		"・GAME",
		"“GAME”",
		"Ann\tBob\t2026-01-02\tB1\tGAME\t1850",
		"id;moves;note\n7;\"GAME\";\"fine, I think\"",
		`{"id": 7, "players": ["ann", "bob"], "moves": "GAME"}`,
		"I just won 42-22 against level 5!!! 🎉\nGAME\nSent from my phone",
		"Notes: GAME",
		"Black: Ann, White: Bob, moves: GAME",
		"play GAME\nPS: call me",
		"movesGAME",
		"# GAME",
		"GAME\x00",
		strings.Repeat("#", 65) + "\nGAME\n" + strings.Repeat("*", 65) + "\n" + strings.Repeat("*", 64) + " *",
		"(; look GAME",
		"My game\n=======\n\nGAME\n" + strings.Repeat("-", 64) + "\nAnn",
		"```text\nGAME\n```",
		"The X-squares are b2, g2, b7 and g7.\n\nGAME",
		"Partie d\xe9cisive\xa0: GAME",
	} {
		for _, game := range []string{twelveMoves, wholeGame} {
			wantGames(t, strings.Replace(around, "GAME", game, 1), game)
			wantGames(t, strings.Replace(around, "GAME", strings.ToUpper(game), 1), game)
		}
	}
}

func TestSignsBetweenMoves(t *testing.T) {
	withAPass := coretest.EarlyPass + coretest.RandomLine(rand.New(rand.NewPCG(1, 2)), coretest.Game(t, coretest.EarlyPass).Position(), 6).Transcript()
	for _, game := range []string{twelveMoves, wholeGame, withAPass} {
		for _, separator := range []string{" → ", "->", " > ", "/", "_", "+", "%20", "%2C", "、", "　", " | ", "', '", " -- ", "\n\n", "<br>", "&nbsp;", "! ", "\u200b"} {
			wantGames(t, "Moves: "+spaced(game, separator), game)
		}
		for _, line := range []string{
			"N. S ", "N.S", "NS ", "N) S\n", "N: S (+2.5)\n", "S[0:03] ", "N,S,-4\n", "Move N: Ann plays S\n", "N. S {a comment} ",
			"N手目 S\n", "黒S ", "- S\n", `{"move": "S", "ms": 30},`, "<li>S</li>\n", "N. S - not bad\n", "Black: S\n", "BS ",
		} {
			wantGames(t, "Ann v Bob\n"+eachMove(game, func(i int, s string) string {
				return strings.NewReplacer("N", strconv.Itoa(i+1), "S", s).Replace(line)
			}), game)
		}
	}
}

func TestMovesListedInColumns(t *testing.T) {
	var singles, pairs string
	for i := range 30 {
		singles += fmt.Sprintf("%2d. %s    %2d. %s\n", i+1, wholeGame[2*i:][:2], i+31, wholeGame[60+2*i:][:2])
	}
	for i := range 15 {
		pairs += fmt.Sprintf("%d\t%s\t%d\t%s\n", i+1, spaced(wholeGame[4*i:][:4], "\t"), i+16, spaced(wholeGame[60+4*i:][:4], "\t"))
	}
	wantGames(t, "Ann v Bob\n"+singles+"\n"+pairs, wholeGame+"|"+wholeGame)
}

func TestSeveralQuestGames(t *testing.T) {
	first, second := pastedSample(t, "quest-web.json"), pastedSample(t, "quest-xot-short.json")
	for _, text := range []string{first + "\n" + second, "[" + first + "," + second + "]", "5:::" + first + " and " + second} {
		wantGames(t, text, twelveMoves+"|"+twelveMoves[:16])
	}
}

func TestListsOfGames(t *testing.T) {
	const want = twelveMoves + "|" + wholeGame + "|" + tenMoves
	for _, list := range []string{
		"Game 1: A\nGame 2: B\nGame 3: C", "1. A\n2. B\n3. C", "A, B, C", "A B C", `["A","B","C"]`, "- A (fine)\n- B\n- C (bad)",
		"first\nA\n\nsecond\nB\n\nthird\nC\n", "table,moves\nE2,A\nD3,B\nA1,C\n", "I played A, then B and last C.",
		"{\"moves\":\"A\"}\n{\"moves\":\"B\"}\n{\"moves\":\"C\"}\n", "I beat Zebra\nA\nB\nC", "```\nA\n```\nand\n```\nB\nC\n```",
	} {
		text := strings.NewReplacer("A1", "A1", "A", twelveMoves, "B", wholeGame, "C", tenMoves).Replace(list)
		wantGames(t, text, want)
	}
	wantGames(t, "Diagonal,f5f6\nTiger,f5d6c3d3c4\nParallel f5f4\n", "f5f6|f5d6c3d3c4|f5f4")
	wantGames(t, "C4c3   Diagonal\nC4c3D3c5B2   X-square\nC4e3   Perpendicular\n", "c4c3|c4c3d3c5b2|c4e3")
	wantGames(t, "First\n"+spaced(twelveMoves, "\n")+"\n\n"+spaced(tenMoves, "\n"), twelveMoves+"|"+tenMoves)
}

func TestSquaresBesideAGameAreNeverTakenOrLeftInSilence(t *testing.T) {
	wantGames(t, twelveMoves+" and now I think e2 is best", twelveMoves, SquaresLeftOut)
	wantGames(t, twelveMoves+",E2", twelveMoves, SquaresLeftOut)
	wantGames(t, "1. f5 f4 2. g3 f6 (or 2... g4 3. f3) 3. f3 e3", "f5f4g3f6f3e3", SquaresLeftOut)
	wantGames(t, "1. f5 f4 is rare, and d6 is better.\n2. g3 f6 Now what?\n3. f3 e3", "f5f4g3f6f3e3", SquaresLeftOut)
	wantGames(t, "Opening: "+twelveMoves+"\nThen: e2b6b7h2", twelveMoves+"e2b6b7h2", MovesJoined)
	wantGames(t, wholeGame+"\nWas b2 the mistake, or g7?", wholeGame)
}

func TestBrokenRunsAreReportedWithTheirPlace(t *testing.T) {
	for _, test := range []struct {
		text       string
		cause      Cause
		line, move int
	}{
		{"Look:\nAnn 42-22 Bob " + strings.Replace(wholeGame, "e2", "a1", 1) + " wow", IllegalMove, 2, 13},
		{"Moves: f5d6a1d3", IllegalMove, 1, 3},
		{"it was a1" + twelveMoves[2:] + " I think", IllegalMove, 1, 1},
		{"it was " + strings.Replace(twelveMoves, "f4", "x4", 1), NotAMove, 1, 2},
		{"it was x" + twelveMoves[1:], NotAMove, 1, 1},
		{"it was " + strings.Replace(spaced(twelveMoves, " "), "c6", "c9", 1), NotAMove, 1, 9},
		{"it was " + strings.Replace(spaced(twelveMoves, " "), "c6", "cc", 1), NotAMove, 1, 9},
		{"it was " + twelveMoves + "e", CutOff, 1, 13},
		{"Game\n" + twelveMoves + "\na1b6b7h2\nh5b8\nBye", IllegalMove, 3, 13},
		{wholeGame + "a1", IllegalMove, 1, 61},
		{"I opened f5, he took d6, and c3 was my answer.", Unrecognised, 1, 0},
		{"Try f5 d6 c3 next time", Unrecognised, 1, 0},
		{"The corners are a1, a8, h1, h8; the X-squares are b2, b7, g2, g7.", Unrecognised, 1, 0},
		{"commit f5d6c3983a3fb041d0b969b2ef635c40e0\nid=f5d6983a", Unrecognised, 1, 0},
		{"https://example.org/reversi/#game/k3j9x7", OnlyALink, 1, 0},
	} {
		wantFault(t, test.text, test.cause, test.line, test.move)
	}
}

func TestNamesComeOnlyWithTheRightScore(t *testing.T) {
	for line, want := range map[string][2]string{
		"Ann Lee 42-22 Bob":    {"Ann Lee", "Bob"},
		"Bob 22 - 42 Inês":     {"Inês", "Bob"},
		"Ann 40-24 Bob":        {},
		"I won 42-22 Saturday": {},
	} {
		if got := mustRead(t, line+"\n"+wholeGame).Games[0].Info.Names; got != want {
			t.Errorf("%q: got %q", line, got)
		}
	}
}

func TestAFileInsideAMessage(t *testing.T) {
	for _, f := range []Format{PGN, GGF, SGF, Othello, Jogadas} {
		file, _ := mustEncode(t, f, coretest.Game(t, twelveMoves))
		wantGames(t, "Here it is:\n```"+string(f)+"\n"+file+"```\nAny ideas?", twelveMoves)
		if !f.HoldsOneGame() {
			wantGames(t, "Hello,\nhere it is:\n\n"+file+"\nAny ideas? [sent at noon]", twelveMoves)
		}
	}
}

func TestPGNThatNoResultCloses(t *testing.T) {
	const moves = "[TimeControl \"300\"]\n\n1. f5 d6 2. c3"
	wantGames(t, "[Result \"5-2\"]\n"+moves, "f5d6c3")
	wantGames(t, "[Result \"1-0\"]\n"+moves, "f5d6c3", MayBeCutOff)
	if fault := readFault(t, "[Result \"40-24\"]\n"+moves); fault.Cause != CutOff {
		t.Errorf("a game that was played out: %v", fault)
	}
	wantGames(t, "[Event \"a\"]\n"+wholeGame+"\nNice, eh?", wholeGame)
	for ending, want := range map[string]core.Result{" White resigns": core.LostBy(core.White, core.Resigned), " ½-½": leadResult(0)} {
		if got := mustRead(t, moves+ending).Games[0].Info.Result; got != want {
			t.Errorf("%s: got %+v", ending, got)
		}
	}
	wantGames(t, "[Event \"a\"]\nf5 {see\n[Event \"b\"]\n} d6 *\n[Event \"c\"]\nd3 *", "f5d6|d3")
}

func TestNamesThatAreNotUTF8(t *testing.T) {
	const name = "\x8aime In\xeas"
	for _, text := range []string{
		"[Black \"NAME\"]\nf5 *", "(;GM[Othello]PB[NAME]B[f5];)", "(;GM[2]PB[NAME];B[f5])", "(;GM[2]CA[UTF-8]PB[NAME];B[f5])", "f5d6\nBlack: NAME",
		strings.Replace(questSample, "Ann", "NAME", 1), strings.Replace(pastedSample(t, "egaroucid-save.json"), "Alpha", "NAME", 1),
		"[White \"高梨\"]\n[Black \"NAME\"]\nf5 *",
	} {
		got := mustRead(t, strings.Replace(text, "NAME", name, 1)).Games[0].Info.Names
		if got[core.Black] != "Šime Inês" || strings.Contains(text, "高梨") && got[core.White] != "高梨" {
			t.Errorf("%q: got %q", text, got)
		}
	}
	if got := mustRead(t, "(;GM[2]CA[Shift_JIS]PB[\x94\\];B[f5])").Games[0].Info.Names[core.Black]; got != "能" {
		t.Errorf("SGF that names its encoding: got %q", got)
	}
	for _, text := range []string{pastedSample(t, "sjis.ggf"), pastedSample(t, "sjis5c.pgn"), "\x82e\x82T\x82c\x82U"} {
		if fault := readFault(t, text); !strings.Contains(fault.Error(), "UTF-8") {
			t.Errorf("%q: %v", text, fault)
		}
	}
}

func TestEgaroucidSaveOfAnEditedBoard(t *testing.T) {
	text := strings.Replace(pastedSample(t, "egaroucid-save.json"), "469762048", "469762049", 1)
	if fault := readFault(t, text); fault.Cause != BoardJumps || fault.Move != 2 {
		t.Errorf("got %v", fault)
	}
}

func TestAnnotatedMovesWithoutTags(t *testing.T) {
	const moves = "1. f5 d6 {good} (1... f6 2. e6) 2. c3"
	c := mustRead(t, moves)
	g := c.Games[0].Game()
	if d6 := g.Root().Next().Next(); summary(c) != "f5d6c3" || d6.Comment != "good" || doubts(c) != nil ||
		g.Root().Find(coretest.Game(t, "f5f6e6").MainLine().Moves) == nil {
		t.Errorf("%s gives %s with the comment %q and the doubts %q", moves, summary(c), d6.Comment, doubts(c))
	}
	wantGames(t, "1. f5 d6 2. c3 d3 3. c4 (3. c5 b4) *", "f5d6c3d3c4")
	wantGames(t, "1. f5 d6 {good}; 2. c3 d3; 3. c4 f4", "f5d6c3d3c4f4")
	wantGames(t, "1. f5 (1) d6 (1) 2. c3 (1) d3 (1) 3. c4 (1) f4 (1)", "f5d6c3d3c4f4")
	wantGames(t, "1. f5 d6 2. c3 d3 (2... a1) 3. c4 f4", "f5d6c3d3c4f4", SquaresLeftOut)
}

func TestAShortLineMayHaveItsNameAfterIt(t *testing.T) {
	for _, name := range []string{"(Tiger)", "- Tiger", "– Tiger", "= Tiger"} {
		wantGames(t, "f5 d6 c3 d3 c4 "+name, "f5d6c3d3c4")
	}
}

func TestARemarkInANumberedListBeginsNoGame(t *testing.T) {
	var list strings.Builder
	for i := range len(twelveMoves) / 2 {
		fmt.Fprintf(&list, "%d. %s (+1.00) best: e3\n", i+1, twelveMoves[2*i:2*i+2])
	}
	wantGames(t, list.String(), twelveMoves, SquaresLeftOut)
}

func TestAWrappedAsideStaysOutOfTheGame(t *testing.T) {
	wantGames(t, "f5 d6 c3 d3 c4 f4 (c5 b3\nc2) f6", "f5d6c3d3c4f4f6", SquaresLeftOut)
	wantGames(t, "1. f5 d6 2. c3 d3 3. c4 f4 (3... b3 4. d2\n4... b5) 4. f6 f3 and Black is fine", "f5d6c3d3c4f4f6f3", SquaresLeftOut)
	wantGames(t, "My game:\n1. f5 d6 2. c3 d3 3. c4 f4 {I thought about\nb3 here} 4. f6 f3", "f5d6c3d3c4f4f6f3", SquaresLeftOut)
	wantGames(t, "f5 d6 c3 d3 c4 f4 (unclosed\nf6 f3 e6", "f5d6c3d3c4f4f6f3e6")
}

func TestNamesInEitherOrderAndOtherLanguages(t *testing.T) {
	for _, names := range []string{"White: Bob  Black: Ann", "Black: Ann, White: Bob", "Noir : Ann\nBlanc : Bob", "Pretas: Ann\nBrancas: Bob"} {
		if got := mustRead(t, names+"\n"+wholeGame).Games[0].Info.Names; got != [2]string{"Ann", "Bob"} {
			t.Errorf("%s gives %q", names, got)
		}
	}
}

func TestALegendMayGiveXToWhite(t *testing.T) {
	want := coretest.Game(t, "f5d6c3d3c4").Position()
	var usual strings.Builder
	for row := range slices.Chunk(strings.Split(want.String()[:64], ""), 8) {
		usual.WriteString(strings.Join(row, " ") + "\n")
	}
	swapped := withUsualSigns(usual.String())
	for _, text := range []string{
		swapped + "X = White, O = Black. White to move",
		"Black (O) 6, White (X) 3\n" + swapped + "X to move",
		usual.String() + "Black: X White: O\nO to move",
		usual.String() + "X: Black O: White\nO to move",
	} {
		if got := mustRead(t, text).Games[0].Line.Start; got != want {
			t.Errorf("%s\n=> %v", text, got)
		}
	}
}

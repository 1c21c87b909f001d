package persist

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"othello/core"
	"othello/core/coretest"
)

// gridStyle draws eight rows. In row, N stands for the row's number and CELLS for its cells.
type gridStyle struct{ top, row, between, bottom string }

func (s gridStyle) draw(cell func(core.Square) string) string {
	text := s.top
	for row := range 8 {
		var cells []string
		for column := range 8 {
			cells = append(cells, cell(core.SquareAt(column, row)))
		}
		text += strings.NewReplacer("CELLS", strings.Join(cells, s.between), "N", strconv.Itoa(row+1)).Replace(s.row) + "\n"
	}
	return text + s.bottom
}

// diagram takes the signs for Black, White and an empty square.
func (s gridStyle) diagram(p core.Position, signs ...string) string {
	return s.draw(func(square core.Square) string {
		if c, occupied := p.At(square); occupied {
			return signs[c]
		}
		return signs[2]
	})
}

func (s gridStyle) sheet(line core.Line, number string, signs ...string) string {
	return s.draw(func(square core.Square) string {
		if i := slices.Index(line.Moves, square); i >= 0 {
			return fmt.Sprintf(number, i+1)
		} else if c, occupied := line.Start.At(square); occupied {
			return signs[c]
		}
		return signs[2]
	})
}

var (
	bareGrid     = gridStyle{"", "CELLS", " ", ""}
	labelledGrid = gridStyle{"  a b c d e f g h\n", "N CELLS", " ", ""}
	barredGrid   = gridStyle{"   A  B  C  D  E  F  G  H\n", "N |CELLS| N", "|", ""}
	sheetGrid    = gridStyle{"", "CELLS", "\t", ""}
	markdownGrid = gridStyle{"| | a | b | c | d | e | f | g | h |\n" + strings.Repeat("|---", 9) + "|\n", "| N | CELLS |", " | ", ""}
)

const ruledLine = "  +---+---+---+---+---+---+---+---+"

var diagramStyles = []struct {
	gridStyle
	signs []string
}{
	{bareGrid, []string{"X", "O", "-"}},
	{bareGrid, []string{"B", "W", "."}},
	{bareGrid, []string{"#", "o", "_"}},
	{labelledGrid, []string{"*", "O", " "}},
	{labelledGrid, []string{"●", "○", "+"}},
	{gridStyle{"", "CELLS", "", ""}, []string{"⚫️", "⚪️", "🟩"}},
	{gridStyle{"", "N CELLS", "", "  abcdefgh\n"}, []string{"x", "o", "-"}},
	{gridStyle{"Problem 12\n", "N. CELLS", " ", ""}, []string{"X", "O", "-"}},
	{gridStyle{">    A B C D E F G H\n", ">  N CELLS N   12 discs", " ", ">    A B C D E F G H\n"}, []string{"*", "O", "-"}},
	{gridStyle{"　ＡＢＣＤＥＦＧＨ\n", "NCELLS", "", ""}, []string{"●", "〇", "□"}},
	{gridStyle{"", "CELLS", "", ""}, []string{"●", "○", "┼"}},
	{gridStyle{"    a   b   c   d   e   f   g   h\n" + ruledLine + "\n", "N | CELLS |\n" + ruledLine, " | ", ""}, []string{"X", "O", " "}},
	{gridStyle{"┌─┬─┬─┬─┬─┬─┬─┬─┐\n", "│CELLS│", "│", "└─┴─┴─┴─┴─┴─┴─┴─┘\n"}, []string{"●", "○", " "}},
	{gridStyle{"+--------+\n", "|CELLS|", "", "+--------+\n"}, []string{"X", "O", "."}},
	{gridStyle{"", "[CELLS]", "][", ""}, []string{"B", "W", " "}},
	{gridStyle{"", "['CELLS'],", "', '", ""}, []string{"X", "O", "."}},
	{gridStyle{"```\n", "CELLS\n", " ", "```"}, []string{"X", "O", "-"}},
	{sheetGrid, []string{"X", "O", ""}},
	{gridStyle{",A,B,C,D,E,F,G,H\n", "N,CELLS", ",", ""}, []string{"B", "W", ""}},
	{markdownGrid, []string{"●", "○", ""}},
}

var sheetStyles = []struct {
	gridStyle
	number string
	signs  []string
}{
	{barredGrid, "%2d", []string{"##", "()", "  "}},
	{bareGrid, "%02d", []string{"00", "00", "00"}},
	{bareGrid, "%2d", []string{" X", " O", " ."}},
	{bareGrid, "%d", []string{"●", "○", "--"}},
	{gridStyle{"   a  b  c  d  e  f  g  h\n", "N CELLS", " ", ""}, "%2d", []string{"##", "()", "  "}},
	{gridStyle{"Ann v Bob, 2026\n", "CELLS  Black 33", " ", "Thanks!"}, "%2d", []string{"**", "OO", ".."}},
	{gridStyle{"", "CELLS", "", ""}, "%02d", []string{"●", "○", "・"}},
	{gridStyle{"<applet>\n", `<PARAM name="LineN" value="CELLS">`, " ", "</applet>"}, "%02d", []string{"##", "()", "00"}},
	{sheetGrid, "%d", []string{"", "", ""}},
	{gridStyle{";A;B;C;D;E;F;G;H\n", "N;CELLS", ";", ""}, "%d", []string{"●", "○", ""}},
	{markdownGrid, "%d", []string{"X", "O", ""}},
}

func TestDiagramsInEveryStyle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, style := range diagramStyles {
		for range 60 {
			p := coretest.RandomLine(random, core.Start(), 1+random.IntN(58)).End()
			if p.Over() || t.Failed() && random.IntN(30) > 0 {
				continue
			}
			diagram, caption := style.diagram(p, style.signs...), "\n"+p.Turn.String()+" to move\n"
			wantGames(t, []string{diagram + caption, caption + diagram, width.Widen.String(diagram) + caption}[random.IntN(3)], p.String())
		}
	}
}

func TestScoreSheetsInEveryStyle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, style := range sheetStyles {
		for range 60 {
			if line := coretest.RandomLine(random, core.Start(), 1+random.IntN(90)); !t.Failed() || random.IntN(30) == 0 {
				sheet := style.sheet(line, style.number, style.signs...)
				wantGames(t, []string{sheet, width.Widen.String(sheet)}[random.IntN(2)], line.Transcript())
			}
		}
	}
}

func TestSheetsThatMixNarrowAndWideDigits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		line := coretest.RandomLine(random, core.Start(), 25+random.IntN(50))
		sheet := gridStyle{"　ＡＢＣＤＥＦＧＨ\n", "<N>CELLS", "", ""}.sheet(line, "<%d>", "●", "○", []string{"　", "＋"}[random.IntN(2)])
		sheet = regexp.MustCompile(`<\d>`).ReplaceAllStringFunc(sheet, width.Widen.String)
		wantGames(t, strings.NewReplacer("<", "", ">", "", "＜", "", "＞", "").Replace(sheet), line.Transcript())
	}
}

func TestWhoseTurnItIs(t *testing.T) {
	p := coretest.Game(t, twelveMoves).Position()
	black, white := p.String(), p.Passed().String()
	for _, board := range []string{labelledGrid.diagram(p, "X", "O", "-"), p.Cells() + "\n", "Position: " + p.Cells() + " - "} {
		wantGames(t, board, black, BlackAssumed)
		wantGames(t, "Black: Ann\nWhite: Bob\n"+board+"Black 8, White 8", black, BlackAssumed)
		for _, caption := range []string{"WHITE to move", "White's turn", "O to play and win", "turn=w", "Next: O", "白番", "手番：白", "Trait aux Blancs"} {
			wantGames(t, board+caption, white)
			wantGames(t, caption+"\n\n"+board, white)
		}
	}
	diagram := bareGrid.diagram(p, "X", "O", "-")
	wantGames(t, "White to move\n"+diagram+"Black to move\n"+diagram, white+"|"+black)
	wantGames(t, diagram+"White to move\n"+diagram+"Black to move\n", white+"|"+black)
	wantGames(t, diagram+"\nWhite to move\n"+diagram, black+"|"+white, BlackAssumed)
	wantGames(t, afterF5[:64], afterF5, WhiteAssumed)
	wantGames(t, p.Cells()+" h2", white+" h2")
	wantGames(t, p.Cells()+" (O)", white)
	wantGames(t, "?pos="+p.Cells()+"X&moves=e2b6", black+" e2b6", MovesJoined)
	wantGames(t, diagram+"White: f8", black, BlackAssumed, SquaresLeftOut)
	wantGames(t, "O "+p.Cells(), white)
	wantGames(t, "https://example.org/?board="+p.Cells()+"&turn=O", white)
	wantGames(t, "setboard "+p.Cells()[:32]+"\n"+p.Cells()[32:]+" O", white)
	for _, signs := range [][]string{{"*", "O", "-", "."}, {"X", "O", ".", "*"}} {
		wantGames(t, bareGrid.draw(func(s core.Square) string {
			if c, occupied := p.At(s); occupied {
				return signs[c]
			}
			return signs[2+(p.Passed().Moves()&s.Bit()).Count()]
		}), white)
	}
}

func TestLabelsTurnAGrid(t *testing.T) {
	p := coretest.Game(t, twelveMoves).Position()
	rows := slices.Collect(strings.Lines(gridStyle{"", "N CELLS", " ", ""}.diagram(p, "X", "O", "-")))
	slices.Reverse(rows)
	wantGames(t, strings.Join(rows, "")+"X", p.String())
	wantGames(t, "  h g f e d c b a\n"+gridStyle{"", "N CELLS", " ", "X"}.diagram(p.Transform(core.MirrorColumns), "X", "O", "-"), p.String())
}

func TestAGridBesideItsGameIsTheSameGame(t *testing.T) {
	line := coretest.Game(t, wholeGame).MainLine()
	diagram := labelledGrid.diagram(coretest.Game(t, twelveMoves).Position(), "X", "O", "-")
	sheet := barredGrid.sheet(line, "%2d", "##", "()", "  ")
	for _, text := range []string{wholeGame + "\nAfter 12 moves:\n" + diagram, diagram + "\n" + wholeGame, sheet + wholeGame, sheet + "\n" + diagram} {
		wantGames(t, text, wholeGame)
	}
	wantGames(t, sheet+"\n"+tenMoves, wholeGame+"|"+tenMoves)
	from := core.Line{Start: coretest.Game(t, twelveMoves).Position(), Moves: line.Moves[12:20]}
	wantGames(t, barredGrid.sheet(from, "%2d", "##", "()", "  "), from.Start.String()+" "+from.Transcript())
}

func TestDamagedGrids(t *testing.T) {
	diagram, sheet := pastedSample(t, "diagram-coords.txt"), pastedSample(t, "grid-bars.txt")
	rows := bareGrid.diagram(coretest.Game(t, twelveMoves).Position(), "X", "O", "-")
	for _, test := range []struct {
		text  string
		cause Cause
		line  int
	}{
		{strings.Replace(diagram, "3 - - *", "3 - *", 1), BadBoard, 4},
		{strings.Replace(diagram, "3 - - *", "3 - - - *", 1), BadBoard, 4},
		{strings.Replace(diagram, "3 - - *", "3 - ★ *", 1), Unexpected, 4},
		{strings.Replace(diagram, "7 - - - - - O - - 7\n", "", 1), BadBoard, 2},
		{gridStyle{"", "N CELLS    N CELLS", " ", ""}.diagram(core.Start(), "X", "O", "-"), BadBoard, 1},
		{strings.Replace(rows, "- - X", "- - - - X", 1), BadBoard, 3},
		{"X " + rows, BadBoard, 1},
		{rows[16:], BadBoard, 1},
		{rows + rows[:16], BadBoard, 1},
		{strings.Replace(rows, "- - X", "- - - X", 1), BadBoard, 3},
		{strings.ReplaceAll(rows, "\n", " - -\n"), BadBoard, 3},
		{strings.Replace(rows, "-", "*", 1), Unexpected, 1},
		{strings.Replace(sheet, "|24|", "|23|", 1), NumberTwice, 2},
		{strings.Replace(sheet, "|24|", "|  |", 1), NumberMissing, 2},
		{strings.NewReplacer("|35|", "|13|", "|13|", "|35|").Replace(sheet), IllegalMove, 2},
		{strings.Repeat("1,0,3,4,12,0,7,8\n", 8), Unrecognised, 1},
	} {
		c, err := Read(t.Context(), []byte(test.text))
		if err == nil {
			t.Errorf("%s\nwas read as %s", test.text, summary(c))
		} else if f := mustFault(t, err); f.Cause != test.cause || f.Line != test.line {
			t.Errorf("%s\ngot %v; want line %d: %s", test.text, f, test.line, test.cause)
		}
	}
}

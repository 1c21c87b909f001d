package persist

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"othello/core"
	"othello/core/coretest"
)

// wrapAtRandom writes a game as somebody might, inside other text.
func wrapAtRandom(random *rand.Rand, transcript string) string {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	separator, numbering, perLine := pick("", "", " ", ", ", "-", " → "), random.IntN(4), []int{1, 2, 4, 5, 10, 20, 99, 99, 99}[random.IntN(9)]
	lineBreak := pick("\n", "\n", "\r\n", "\n> ", "\n  ")
	text := eachMove(transcript, func(i int, square string) string {
		if numbering == 1 || numbering == 2 && i%2 == 0 {
			square = " " + strconv.Itoa(i/numbering+1) + ". " + square
		}
		switch {
		case i == 0:
			return square
		case i%perLine == 0:
			return lineBreak + square
		}
		return separator + square
	})
	text = []func(string) string{strings.ToLower, strings.ToUpper, width.Widen.String}[random.IntN(3)](text)
	return pick("", "Moves: ", "Ann 33-31 Bob ", "Look at this!\n", "17,1,", "Round 3\n\n", "棋譜", "`") + text +
		pick("", " nice", "\nThanks, Ann", "`", " 2026-01-02", "。", " (resigned)")
}

func TestRandomGamesSurviveRandomWrapping(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := 0; i < 3000 && !t.Failed(); i++ {
		var texts, games []string
		for range 1 + random.IntN(3) {
			games = append(games, coretest.RandomLine(random, core.Start(), 12+random.IntN(70)).Transcript())
			texts = append(texts, wrapAtRandom(random, games[len(games)-1]))
		}
		wantGames(t, strings.Join(texts, "\n\n"), strings.Join(games, "|"))
	}
}

func TestATranscriptWrappedAtAnyWidth(t *testing.T) {
	for size := 8; size < len(wholeGame); size++ {
		text := ""
		for i := 0; i < len(wholeGame); i += size {
			text += head(wholeGame[i:], size) + "\n"
		}
		wantGames(t, text, wholeGame)
	}
}

func TestAnIllegalMoveIsNeverPassedOverInSilence(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := 0; i < 3000 && !t.Failed(); i++ {
		line := coretest.RandomLine(random, core.Start(), 14+random.IntN(70))
		place := random.IntN(len(line.Moves))
		if line.Moves[place] = core.Square(random.IntN(64)); place == 0 && openingLength(line.Moves) > 0 {
			continue
		}
		if _, err := core.Replay(line); err == nil {
			continue
		}
		text := wrapAtRandom(random, line.Transcript())
		if c, err := Read(t.Context(), []byte(text)); err == nil && c.SkippedCount == 0 {
			t.Errorf("%s\nhas a bad move %d, and was read as %s with %q", text, place+1, summary(c), doubts(c))
		}
	}
}

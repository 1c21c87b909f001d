package search

import (
	"testing"

	"othello/ai/eval"
	"othello/ai/internal/sample"
	"othello/core"
	"othello/core/coretest"
)

// alphaBeta is the final lead by the textbook search, for endings too long for sample.Minimax.
func alphaBeta(p core.Position, alpha, beta int) int {
	if p.Over() {
		return p.Lead(p.Turn)
	}
	if p.MustPass() {
		return -alphaBeta(p.Passed(), -beta, -alpha)
	}
	for s := range p.Moves().All() {
		next, _ := p.Play(s)
		if alpha = max(alpha, -alphaBeta(next, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

// checkSolution demands the true score of each line, and that playing the line out ends in it.
func checkSolution(t *testing.T, result Result, lead func(core.Position) int) {
	t.Helper()
	p := result.Position
	if best := result.Best(); !best.Exact() || best.Score != eval.Score(lead(p))*eval.Disc {
		t.Fatalf("%v: got %+v, want %d", p, best, lead(p))
	}
	for _, line := range result.Lines {
		end := p
		for i, s := range line.Moves {
			if end, _ = end.Play(s); i == 0 && !p.Over() && line.Score != -eval.Score(lead(end))*eval.Disc {
				t.Fatalf("%v: %+v is worth %d", p, line, -lead(end))
			}
		}
		if !end.Over() || eval.Score(end.Lead(p.Turn))*eval.Disc != line.Score {
			t.Fatalf("%v: %+v ends in %v", p, line, end)
		}
	}
}

func TestSolveMatchesMinimax(t *testing.T) {
	s := New(eval.Trained(), 1, 1<<20)
	for empties := range 9 {
		for _, p := range append(sample.Scattered(1, 100, empties), sample.Positions(1, 20, max(empties, 1))...) {
			checkSolution(t, s.Search(t.Context(), p, Limits{Lines: 1 + empties%3}, nil), sample.Minimax)
		}
	}
}

func TestLongerEndingsMatchPlainAlphaBetaOnAnyThreads(t *testing.T) {
	longest := 15
	if testing.Short() {
		longest = 12
	}
	searchers := []*Searcher{New(eval.Trained(), 1, 1<<12), New(eval.Trained(), 2, 1<<20), New(eval.Trained(), 5, 1<<20)}
	for empties := 9; empties <= longest; empties++ {
		for i, p := range append(sample.Scattered(2, 5, empties), sample.Positions(2, 4, empties)...) {
			result := searchers[i%3].Search(t.Context(), p, Limits{}, nil)
			checkSolution(t, result, func(p core.Position) int { return alphaBeta(p, -64, 64) })
		}
	}
}

func TestThreadsAgreeOnEndingsThatTheyShare(t *testing.T) {
	alone, together := New(eval.Trained(), 1, 1<<20), New(eval.Trained(), 4, 1<<20)
	for _, p := range sample.Positions(3, 6, 18) {
		checkSolution(t, together.Search(t.Context(), p, Limits{}, nil), func(p core.Position) int {
			return int(alone.Search(t.Context(), p, Limits{}, nil).Best().Score / eval.Disc)
		})
	}
}

// The positions are from games between our levels. An independent solver gives the same scores.
func TestDeepEndingsOfOurOwn(t *testing.T) {
	endings := []struct {
		board string
		lead  eval.Score
	}{
		{"-XXXX-O---XOOO-X--OXOOXX-OOOXXOX--OXXOXX--XXXXXX--XXOO-X-XXX-O-- X", -4},
		{"--------O-OX----OOOOX-X-OOOXOXXXOOOOXOX-OOOXXXX-OOOOXX--OOOOXX-- X", -64},
		{"-----O----OOO---XXOOXXXXXOOXOXXXXOXOOOOXXXXXOOOXX-XXXX-------X-- X", -28},
		{"--OOOOO----OXO--XOXXOXOX-XOOOXOO-XXXOXO-XXOXOXO---OOOX------OX-- X", -2},
		{"--XXO-----XXXO--O-XXXXX--OXXOXXX-OOXOOXX--OXOXOX--OOOO----OOOX-- O", 0},
	}
	if testing.Short() {
		endings = endings[:2]
	}
	for i, ending := range endings {
		p := coretest.Position(t, ending.board)
		result := New(eval.Trained(), 1+i%2, 16<<20).Search(t.Context(), p, Limits{}, nil)
		best, end := result.Best(), p
		for _, s := range best.Moves {
			end, _ = end.Play(s)
		}
		if !best.Exact() || best.Score != ending.lead*eval.Disc || !end.Over() || end.Lead(p.Turn) != int(ending.lead) {
			t.Errorf("%v: got %+v, want %d", p, best, ending.lead)
		}
	}
}

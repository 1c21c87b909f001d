package train

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"othello/ai/book"
	"othello/ai/eval"
	"othello/ai/search"
	"othello/core"
	"othello/core/coretest"
)

// stopper cancels a course once it has reported a generation.
type stopper struct {
	generation string
	cancel     context.CancelFunc
}

func (s stopper) Write(report []byte) (int, error) {
	if bytes.Contains(report, []byte(s.generation)) {
		s.cancel()
	}
	return len(report), nil
}

func TestACourseLearnsAndResumesToTheSameWeights(t *testing.T) {
	if testing.Short() {
		t.Skip("trains for seconds")
	}
	schedule := []Stage{{Generations: 3, Games: 600, Depth: 1, SolveEmpties: 4, Hindsight: 0.9, Replays: 1, Window: 2, Pace: 1}}
	weights := func(c Course) (*eval.Network, []byte) {
		network, err := c.Run(t.Context(), schedule)
		if err != nil {
			t.Fatal(err)
		}
		data, _ := network.Encode()
		return network, data
	}
	network, straight := weights(Course{Folder: t.TempDir(), Threads: 1, Log: io.Discard})

	ctx, cancel := context.WithCancel(t.Context())
	broken := Course{Folder: t.TempDir(), Threads: 2, Log: stopper{"generation 2", cancel}}
	if _, err := broken.Run(ctx, schedule); !errors.Is(err, context.Canceled) {
		t.Fatalf("a stopped course ends with %v", err)
	}
	if _, resumed := weights(broken); !bytes.Equal(straight, resumed) {
		t.Error("stopping, or the number of threads, changes the weights")
	}

	var endings []Sample
	for games := newSelfPlay(eval.Trained(), Stage{Depth: 1, SolveEmpties: 4}, nil, 1); len(endings) < 300; {
		game := games.playGame(t.Context(), nil)
		endings = append(endings, game[max(len(game)-4, 0):]...)
	}
	if before, after := MeanError(eval.New(), endings), MeanError(network, endings); after >= before {
		t.Errorf("the error on solved endings went from %.1f to %.1f", before, after)
	}
}

func TestVectorKernelsLearnAsThePortableOnesDo(t *testing.T) {
	samples := newSelfPlay(eval.Trained(), Stage{Depth: 1}, nil, 1).playGame(t.Context(), nil)
	learn := func(a arithmetic) *model {
		f := &fitter{model: newModel(), arithmetic: a, reader: eval.SharedReader()}
		f.setRates(samples)
		for _, s := range samples {
			f.learn(s, 1)
		}
		return f.model
	}
	got, want := learn(fastest()), learn(portable)
	for row := range want.rows {
		for i, x := range &want.rows[row] {
			if math.Abs(float64(got.rows[row][i]-x)) > 1e-5 {
				t.Fatalf("row %d has %v, want %v", row, got.rows[row][i], x)
			}
		}
	}
}

func TestTheErrorModelRecoversAKnownSpread(t *testing.T) {
	random, want := rand.New(rand.NewPCG(1, 1)), search.ErrorModel{1, -0.3, 0.1, -0.05, 0.2, 0.1}
	var gaps []gap
	for range 3000 {
		empties := 12 + random.IntN(40)
		g := gap{terms: search.ErrorTerms(empties, random.IntN(6), min(6+random.IntN(20), empties))}
		g.discs = random.NormFloat64() * want.Deviation(g.terms)
		gaps = append(gaps, g)
	}
	for i, got := range fitDeviation(gaps) {
		if math.Abs(got-want[i]) > 0.12 {
			t.Errorf("term %d is %.2f, want %.2f", i, got, want[i])
		}
	}
}

func TestABookResumesAndReadsBackWithItsValuesBackedUp(t *testing.T) {
	searcher, journal := search.New(eval.Trained(), 1, 1<<20), new(bytes.Buffer)
	if _, err := BuildBook(t.Context(), BookPlan{Searcher: searcher, Positions: 20, Depth: 4, Journal: journal}); err != nil {
		t.Fatal(err)
	}
	entries, err := BuildBook(t.Context(), BookPlan{Searcher: searcher, Positions: 30, Depth: 4, Journal: journal})
	// Reading has emptied the buffer, so that it holds only the searches of the second run.
	if searches := strings.Count(journal.String(), "\n"); err != nil || len(entries) != 30 || searches > 12 {
		t.Fatalf("%d entries from %d more searches, %v", len(entries), searches, err)
	}
	b, err := book.Parse(book.Format(entries))
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		p := core.Line{Start: core.Start(), Moves: e.Path}.End()
		for _, m := range b.Moves(p) {
			if replies := b.Moves(after(p, m.Square)); len(replies) > 0 && m.Score != -replies[0].Score {
				t.Errorf("%v: %v is answered by %v", e, m, replies[0])
			}
		}
	}
}

func TestAModelGivesBackTheNetworkThatItAdopted(t *testing.T) {
	m := newModel()
	m.adopt(eval.Trained())
	got, _ := m.network().Encode()
	if want, _ := eval.Trained().Encode(); !bytes.Equal(got, want) {
		t.Error("the weights changed")
	}
}

func TestABookFollowsWhatPeoplePlayHoweverBad(t *testing.T) {
	played := core.Line{Start: core.Start(), Moves: coretest.Squares(t, coretest.EarlyPass)}
	plan := BookPlan{Searcher: search.New(eval.Trained(), 1, 1<<20), Positions: 6, Depth: 4}
	for want, games := range [][]core.Line{nil, slices.Repeat([]core.Line{played}, commonGames)} {
		plan.Games, plan.Journal = games, new(bytes.Buffer)
		entries, err := BuildBook(t.Context(), plan)
		if err != nil {
			t.Fatal(err)
		}
		b, _ := book.Parse(book.Format(entries))
		if got := Coverage(b, []core.Line{played}, 5); got != float64(want) {
			t.Errorf("from %d games, the coverage is %v", len(games), got)
		}
		last := core.Line{Start: core.Start(), Moves: played.Moves[:5]}.End()
		if valued := indexOfMove(b.Moves(last), played.Moves[5]) >= 0; valued != (want == 1) {
			t.Errorf("from %d games, the last position has %v", len(games), b.Moves(last))
		}
	}
}

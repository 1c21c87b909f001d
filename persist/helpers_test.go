package persist

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"othello/core"
	"othello/core/coretest"
)

const (
	startBoard  = "---------------------------OX------XO--------------------------- X"
	afterF5     = "---------------------------OX------XXX-------------------------- O"
	afterF5Rows = "- - - - - - - -\n- - - - - - - -\n- - - - - - - -\n- - - O X - - -\n" +
		"- - - X X X - -\n- - - - - - - -\n- - - - - - - -\n- - - - - - - -\n"
)

func mustRead(t testing.TB, text string) *Collection {
	t.Helper()
	c, err := Read(t.Context(), []byte(text))
	if err != nil {
		t.Fatalf("reading %q: %v", head(text, 2000), err)
	}
	return c
}

func mustEncode(t testing.TB, f Format, games ...*core.Game) (string, []Loss) {
	t.Helper()
	data, losses, err := Encode(f, games...)
	if err != nil {
		t.Fatalf("writing %s: %v", f, err)
	}
	return string(data), losses
}

func mustFault(t testing.TB, err error) *Fault {
	t.Helper()
	fault, ok := errors.AsType[*Fault](err)
	if !ok {
		t.Fatalf("got error %v, want a fault", err)
	}
	return fault
}

func readFault(t testing.TB, text string) *Fault {
	t.Helper()
	_, err := Read(t.Context(), []byte(text))
	return mustFault(t, err)
}

// summary gives each game as its moves, after its start if that is not the standard one.
func summary(c *Collection) string {
	var games []string
	for _, e := range c.Games {
		text := e.Line.Transcript()
		if e.Line.Start == core.MirroredStart() {
			text = "mirrored " + text
		} else if e.Line.Start != core.Start() {
			text = e.Line.Start.String() + " " + text
		}
		games = append(games, strings.TrimSpace(text))
	}
	return strings.Join(games, "|")
}

// tree lists a game's start and every node in order, with its comment.
func tree(g *core.Game) []string {
	nodes := []string{g.Root().Position().String()}
	g.Root().Walk(func(n *core.Node) {
		nodes = append(nodes, fmt.Sprintf("%s %v %q", n.Line().Transcript(), n.IsPass(), n.Comment))
	})
	return nodes
}

var awkwardNames = []string{"", "Inês", "f5 d6", `a]b[c`, `say "hi"]`, `back\`, "two\nlines", "(;GM[Othello];)", "{x} %s", "高梨", "args"}

// randomGame has any kind of start, and some of everything that a game can hold.
func randomGame(random *rand.Rand) *core.Game {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	start := core.Start()
	switch black := core.Bitboard(random.Uint64()); random.IntN(8) {
	case 0:
		start = core.MirroredStart()
	case 1:
		start = start.Passed()
	case 2:
		start = core.NewPosition(black, ^black&core.Bitboard(random.Uint64()|random.Uint64()), core.Colors[random.IntN(2)])
	case 3:
		start = core.NewPosition(black&core.Bitboard(random.Uint64()&random.Uint64()), 0, core.White)
	case 4:
		start = coretest.RandomLine(random, start, 50+random.IntN(11)).End().Passed()
	}
	g, _ := core.Replay(coretest.RandomLine(random, start, []int{0, 1, 2, 3, 20, 60, 60, 60}[random.IntN(8)]))
	nodes := append(g.Root().Last().Path(), g.Root())
	if random.IntN(2) == 0 {
		g.CloseMainLine()
	}
	for range random.IntN(4) {
		n := []*core.Node{g.End(), nodes[random.IntN(len(nodes))]}[min(random.IntN(4), 1)]
		for _, s := range coretest.RandomLine(random, n.Position(), random.IntN(20)).Moves {
			n, _ = n.Add(s)
			nodes = append(nodes, n)
		}
	}
	g.Root().Walk(func(n *core.Node) {
		if random.IntN(40) == 0 || n.IsPass() && random.IntN(2) == 0 {
			n.Comment = pick(awkwardNames...)
		}
	})
	if random.IntN(3) == 0 {
		g.Root().Walk(func(n *core.Node) { n.Review = randomReview(random, n) })
	}
	if random.IntN(3) == 0 {
		g.Clock = core.NewClock(core.TimeControl{Main: 5 * time.Minute, Increment: time.Duration(random.IntN(2)) * time.Second})
		g.Clock.Left[random.IntN(2)] = time.Duration(random.IntN(2) * random.IntN(math.MaxInt32))
	}
	g.GoTo(nodes[random.IntN(len(nodes))])
	for _, c := range core.Colors {
		g.Seats[c] = core.Seat(pick("", "person", "person", "2", "7", "12", "greedy"))
		g.Info.Names[c] = pick(awkwardNames...)
	}
	g.Info.Event, g.Info.Site = pick(awkwardNames...), pick("", "Évora")
	g.Info.Round, g.Info.Date = pick("", "3"), pick("", "2026.01.31")
	if !g.Root().Last().Position().Over() {
		g.Info.Result = []core.Result{{}, leadResult(2*random.IntN(65) - 64), winnerResult(1), winnerResult(-1)}[random.IntN(4)]
	}
	return g
}

// randomReview is nil for a node that cannot have one, and for some that can.
func randomReview(random *rand.Rand, n *core.Node) *core.MoveReview {
	if n.Parent() == nil || n.IsPass() || random.IntN(4) == 0 {
		return nil
	}
	v := &core.MoveReview{Depth: 1 + random.IntN(20), Exact: random.IntN(2) == 0, Confidence: 73, Effort: 18, Reason: "count"}
	v.Played.Moves = append([]core.Square{n.Move()}, coretest.RandomLine(random, n.Position(), random.IntN(4)).Moves...)
	if v.Played.Value = float64(random.IntN(1200)-640) / 10; v.Exact {
		v.Played.Value = float64(2*random.IntN(60) - 64)
	}
	v.Best = v.Played
	if other := coretest.RandomLine(random, n.Parent().Position(), 3).Moves; other[0] != n.Move() {
		v.Best = core.Forecast{Moves: other, Value: v.Played.Value + 2}
	}
	return v
}

func reviews(g *core.Game) (all []*core.MoveReview) {
	g.Root().Walk(func(n *core.Node) {
		if n.Review != nil {
			all = append(all, n.Review)
		}
	})
	return all
}

// samples has a file of every text format.
func samples(t testing.TB) map[Format]string {
	t.Helper()
	golden, err := os.ReadFile("testdata/version1.othello")
	if err != nil {
		t.Fatal(err)
	}
	files := map[Format]string{Quest: questSample, WZebra: "WZebra 4.2\nAnn - Bob\nf5d6c3\n"}
	for _, f := range WritableFormats() {
		files[f], _ = mustEncode(t, f, mustRead(t, string(golden)).Games[0].Game())
	}
	return files
}

func putFile(t testing.TB, folder, name, content string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

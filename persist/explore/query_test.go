package explore

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"othello/core"
	"othello/core/coretest"
	"othello/persist"
)

func save(t testing.TB, path string, format persist.Format, games ...*core.Game) string {
	t.Helper()
	data, _, err := persist.Encode(format, games...)
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t testing.TB, paths ...string) *Index {
	t.Helper()
	x, err := Load(t.Context(), paths, nil)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func positionAfter(line core.Line, moves int) core.Position {
	return core.Line{Start: line.Start, Moves: line.Moves[:moves]}.End().Settled()
}

// scan is the plain way to count: each game that reached an image of the position, under the
// position that its next move leads to. A game that stops there counts under the position itself.
func scan(lines []core.Line, p core.Position) (games int, next map[core.Position]int) {
	next = map[core.Position]int{}
	for _, line := range lines {
		played := line.Start.Empties().Count() - p.Empties().Count()
		if played < 0 || played > len(line.Moves) {
			continue
		}
		if positionAfter(line, played).Canonical() == p.Canonical() {
			games++
			next[positionAfter(line, min(played+1, len(line.Moves))).Canonical()]++
		}
	}
	return games, next
}

func checkAgainstScan(t *testing.T, x *Index, lines []core.Line, p core.Position) {
	t.Helper()
	games, want := scan(lines, p)
	found, got := x.Find(p, Filter{}), map[core.Position]int{}
	for _, m := range found.Moves {
		after, _ := p.Play(m.Square)
		got[after.Settled().Canonical()] += m.Games
	}
	got[p.Canonical()] = found.Ended.Games
	if found.Len() != games || found.Total.Games != games {
		t.Fatalf("%v: %d rows and a total of %d, want %d", p, found.Len(), found.Total.Games, games)
	}
	for after, count := range want {
		if got[after] != count {
			t.Fatalf("%v: %d games go on to %v, want %d", p, got[after], after, count)
		}
	}
	for i := range min(found.Len(), 50) {
		if opened := found.Row(i).Game().Position(); opened != p {
			t.Fatalf("%v: game %d opens at %v", p, i, opened)
		}
	}
}

func TestCountsAgreeWithAPlainScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	lines := []core.Line{coretest.Game(t, coretest.WipeOut).MainLine(), coretest.Game(t, coretest.EarlyPass+"e3").MainLine()}
	for i := range 600 {
		// A game branches off an earlier one, so that late positions are shared too.
		line := core.Line{Start: []core.Position{core.Start(), core.MirroredStart()}[i%2]}
		if i%3 > 0 {
			earlier, y := lines[random.IntN(len(lines))], core.Symmetry(random.IntN(8))
			line.Start = earlier.Start.Transform(y)
			for _, s := range earlier.Moves[:random.IntN(len(earlier.Moves)+1)] {
				line.Moves = append(line.Moves, s.Transform(y))
			}
		}
		line.Moves = append(line.Moves, coretest.RandomLine(random, line.End(), []int{1, 8, 60}[random.IntN(3)]).Moves...)
		lines = append(lines, line)
	}
	var games []*core.Game
	for i, line := range lines {
		g, _ := core.Replay(line)
		g.Info.Names[core.Black] = strconv.Itoa(i)
		games = append(games, g)
	}
	x := load(t, save(t, filepath.Join(t.TempDir(), "all.ggf"), persist.GGF, games...))
	for _, line := range lines[:15] {
		for moves := range len(line.Moves) + 1 {
			checkAgainstScan(t, x, lines, positionAfter(line, moves).Transform(core.Symmetry(random.IntN(8))))
		}
	}
}

func TestArchiveCountsAgreeWithAPlainScan(t *testing.T) {
	path := coretest.OutsideData(t, "wthor/WTH_1990.wtb")
	x := load(t, path)
	file, err := persist.ReadFile(t.Context(), path, nil)
	if err != nil {
		t.Fatal(err)
	}
	type identity struct {
		info  core.Info
		moves string
	}
	var lines []core.Line
	seen := map[identity]bool{}
	for _, g := range file.Games {
		if id := (identity{g.Info, g.Line.Transcript()}); !seen[id] {
			seen[id], lines = true, append(lines, g.Line)
		}
	}
	for moves := range len(lines[0].Moves) + 1 {
		checkAgainstScan(t, x, lines, positionAfter(lines[0], moves))
	}
}

func TestFiltersAndScores(t *testing.T) {
	game := func(moves, black, white, event, date string, lead int) *core.Game {
		g := coretest.Game(t, moves)
		g.Info = core.Info{Names: [2]string{black, white}, Event: event, Date: date, Result: core.Result{Known: true, Lead: lead}}
		return g
	}
	x := load(t, save(t, filepath.Join(t.TempDir(), "club.pgn"), persist.PGN,
		game("f5d6", "Inês Brandão", "Zoé", "Évora Open", "1997.05.01", 10),
		game("e6f4", "Zoé", "Rui", "Club night", "2003.01.02", -2),
		game("f5f6", "Rui", "Inês Brandão", "Club night", "", 0),
	))
	for filter, want := range map[Filter]core.Tally{
		{}:                                  {Wins: 1, Draws: 1, Losses: 1},
		{Player: "BRANDAO, ines"}:           {Wins: 1, Draws: 1, Losses: 0},
		{Player: "ines zoe"}:                {},
		{Tournament: "evora"}:               {Wins: 1, Draws: 0, Losses: 0},
		{Years: Years{From: 2000}}:          {Wins: 0, Draws: 0, Losses: 1},
		{Player: "rui", Years: Years{1, 2}}: {},
	} {
		if got := x.Find(core.Start(), filter).Total; got != (Count{want.Games(), want}) {
			t.Errorf("%+v: got %+v, want %+v", filter, got, want)
		}
	}
	found := x.Find(coretest.Game(t, "f5d6").Position(), Filter{})
	if row := found.Row(0); found.Len() != 2 || row.Year != 2003 || row.Line.Transcript() != "f5d6" {
		t.Errorf("of %d games the newest is %+v", found.Len(), row)
	}
}

func BenchmarkFindInTheArchive(b *testing.B) {
	x := load(b, coretest.OutsideData(b, "wthor"))
	for _, moves := range []string{"", "f5d6c3d3c4", "f5d6c3d3c4f4f6f3e6e7"} {
		p := coretest.Game(b, moves).Position()
		b.Run("after "+moves, func(b *testing.B) {
			for b.Loop() {
				x.Find(p, Filter{})
			}
		})
	}
}

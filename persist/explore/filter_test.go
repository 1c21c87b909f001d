package explore

import (
	"os"
	"path/filepath"
	"testing"

	"othello/core"
	"othello/core/coretest"
	"othello/persist"
)

func between(t *testing.T, black, white, transcript string) *core.Game {
	g := coretest.Game(t, transcript)
	g.Info.Names = [2]string{black, white}
	return g
}

func TestAColourTellsAPlayersMovesFromTheOpponents(t *testing.T) {
	dir, black, white := t.TempDir(), core.Sides{true, false}, core.Sides{false, true}
	mine := between(t, "", "Ana", "f5f4")
	mine.Seats, mine.Record = [2]core.Seat{core.Person, "3"}, core.Record{ID: core.NewID(), Origin: core.Played, Mine: black}
	x := load(t, save(t, filepath.Join(dir, "mine.othello"), persist.Othello, mine),
		save(t, filepath.Join(dir, "club.pgn"), persist.PGN, between(t, "Ana", "Bo", "f5d6"), between(t, "Bo", "Ana", "f5f6")))
	p := coretest.Game(t, "f5").Position()
	for filter, want := range map[Filter]string{
		{Player: "ana"}: "f4d6f6", {Player: "ana", As: black}: "d6", {Player: "ana", As: white}: "f4f6", {As: white}: "f4d6f6",
		{Mine: true}: "f4", {Mine: true, As: black, Player: "ana"}: "f4", {Mine: true, As: white}: "", {Mine: true, Player: "bo"}: "",
	} {
		got := ""
		for _, m := range x.Find(p, filter).Moves {
			got += m.Square.String()
		}
		if got != want {
			t.Errorf("%+v gives %q, want %q", filter, got, want)
		}
	}
	if games := x.People(Filter{})(p); len(games) != 2 {
		t.Errorf("a bot's move counts among people's: %v", games)
	}
}

func TestACollectionKeepsTheGamesThatAnotherHasToo(t *testing.T) {
	dir, shared := t.TempDir(), between(t, "Ana", "Bo", "f5d6")
	folder, file := filepath.Join(dir, "club"), filepath.Join(dir, "club.pgn")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	save(t, filepath.Join(folder, "a.pgn"), persist.PGN, shared, between(t, "Ana", "Bo", "f5f6"))
	x := load(t, folder, save(t, file, persist.PGN, shared, between(t, "Ana", "Bo", "f5f4")))
	if all, first, second := x.Len(), x.Within(folder).Len(), x.Within(file).Len(); all != 3 || first != 2 || second != 2 {
		t.Errorf("%d games in all, of which %d and %d", all, first, second)
	}
}

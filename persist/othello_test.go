package persist

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"othello/core"
	"othello/core/coretest"
)

func readOne(t *testing.T, text string) *core.Game {
	t.Helper()
	file, err := Read(t.Context(), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Games[0].Game()
}

func saved(t *testing.T, g *core.Game) string {
	t.Helper()
	data, _, err := Encode(Othello, g)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheRecordSurvivesSaving(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 3))
		g := randomGame(random)
		g.Record = core.Record{
			ID: core.NewID(), Origin: core.Origin(random.IntN(3)), Mine: allSides[random.IntN(4)], Standing: core.Standing(random.IntN(4)),
			ChosenStart: random.IntN(2) == 0, Unfiled: random.IntN(2) == 0,
		}
		if back := readOne(t, saved(t, g)); back.Record != g.Record || back.Info != g.Info || back.Unknown != "" {
			t.Fatalf("seed %d: %+v became %+v", seed, g, back)
		}
	}
}

func TestAnIDIsNeverAPath(t *testing.T) {
	g := coretest.Game(t, "f5")
	g.Record.ID = "../../0123456789"
	if id := readOne(t, saved(t, g)).Record.ID; id != "" {
		t.Errorf("the ID is %q", id)
	}
}

func TestSaveKeepsKeysThatItDoesNotKnow(t *testing.T) {
	g := readOne(t, `{"format": "othello", "version": 1, "start": "`+core.Start().String()+`", "moves": "f5d6", "black": "Ann",
		"club": {"board": 12345678901234567890, "tags": ["a"]}, "comments": {"f5": "old"},
		"clock": {"control": "5m", "black_left": "1m", "white_left": "2m", "delay": "3s"}}`)
	_ = g.Play(coretest.Squares(t, "c3")[0])
	g.Info.Names, g.Root().Next().Comment = [2]string{}, ""
	var got struct {
		Moves, Black string
		Comments     map[string]string
		Clock        struct{ Delay string }
		Club         struct {
			Board json.Number
			Tags  []string
		}
	}
	text := saved(t, readOne(t, saved(t, g)))
	if err := json.Unmarshal([]byte(text), &got); err != nil || got.Moves != "f5d6c3" || got.Black != "" || got.Comments != nil ||
		got.Clock.Delay != "3s" || got.Club.Board != "12345678901234567890" || !cmp.Equal(got.Club.Tags, []string{"a"}) {
		t.Errorf("saved as %s: %v", text, err)
	}
}

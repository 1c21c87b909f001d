package drill

import (
	"slices"
	"strings"
	"testing"

	"othello/ai"
	"othello/ai/coach/puzzle"
	"othello/ai/coach/review"
	"othello/core"
	"othello/core/coretest"
)

var engine = ai.NewEngine()

func TestDrillsAreOneSidesMistakes(t *testing.T) {
	game := coretest.Game(t, "f5d6c3d3c4b3c6b6d7e8a2")
	game.Record.ID = core.NewID()
	err := review.NewJob(game.End(), review.Effort{Depth: 6}).Run(t.Context(), engine, func(n *core.Node, v *core.MoveReview) { n.Review = v })
	if err != nil {
		t.Fatal(err)
	}
	var played []string
	for _, d := range FromGame(game, core.Black, "title") {
		if played = append(played, d.Played.String()); d.Position.Turn != core.Black || d.GameID != game.Record.ID || d.Accepted.Has(d.Played) || !d.NeedsCheck() {
			t.Errorf("Black has %+v", d)
		}
		card, _ := review.Of(game, game.Root().Find(game.MainLine().Moves[:61-d.Position.Empties().Count()]))
		d.Depth = 2 // which finds other values
		if r, err := RefuteAnswer(t.Context(), engine, d, d.Played); err != nil || r.Loss() != card.Loss() {
			t.Errorf("%v costs %v on its card, and %v in its drill (%v)", d.Played, card.Loss(), r.Loss(), err)
		}
	}
	if !slices.Contains(played, "a2") {
		t.Errorf("Black is drilled on %v", played)
	}
}

func TestAWrongAnswerIsRefutedWithoutGivingTheRightOneAway(t *testing.T) {
	every, tried, explained := 20, 0, 0
	if testing.Short() {
		every = 200
	}
	for some := range slices.Chunk(puzzle.Of(puzzle.Themes()...), every) {
		p := some[0]
		wrong := (p.Position.Moves() &^ p.Answer().Bit()).First()
		r, err := Refute(t.Context(), engine, p.Position, wrong, 8)
		game, illegal := core.Replay(core.Line{Start: p.Position, Moves: append([]core.Square{wrong}, r.Line...)})
		if err != nil || illegal != nil || len(r.Line) == 0 || r.Loss() <= 0 || strings.Contains(r.Why.String(), p.Answer().String()) {
			t.Fatalf("%v: %v gets %+v (%v, %v)", p, wrong, r, err, illegal)
		}
		if end := game.Position(); p.Position.Empties().Count() <= 10 && (!end.Over() || float64(end.Lead(p.Position.Turn)) != r.Played.Value) {
			t.Errorf("%v: %v is worth %v, and its line ends in %v", p, wrong, r.Played.Value, end)
		}
		if tried++; r.Why.Kind.Known() {
			explained++
		}
	}
	t.Logf("%d of %d refutations have a reason", explained, tried)
}

package practice

import (
	"context"
	"errors"
	"maps"
	"slices"
	"testing"

	"othello/ai"
	"othello/core"
	"othello/core/coretest"
	"othello/core/repertoire"
)

const tiger, rose, cow = "f5d6c3d3c4", "f5d6c5f4e3c6d3", "f5f6e6f4e3"

func line(t *testing.T, transcript string) core.Line {
	return core.Line{Start: core.Start(), Moves: coretest.Squares(t, transcript)}
}

func prepared(t *testing.T, side core.Color, transcripts ...string) repertoire.Repertoire {
	r := repertoire.Repertoire{Side: side}
	for _, transcript := range transcripts {
		r.Add(line(t, transcript))
	}
	return r
}

// peopleOf counts games, given as how many played each line's last move.
func peopleOf(t *testing.T, games map[string]int) People {
	return func(p core.Position) map[core.Square]int {
		counts := map[core.Square]int{}
		for transcript, count := range games {
			last := len(transcript) - 2
			if same := line(t, transcript[:last]).End().Images(coretest.Squares(t, transcript[last:])[0].Bit(), p); same != 0 {
				counts[same.First()] += count
			}
		}
		return counts
	}
}

func nothingDue(core.Position) bool { return false }

// run plays a drill to its end, with any of the repertoire's squares, and returns the positions asked.
func run(d Drill, choose func(core.Bitboard) core.Square) (asked []core.Position) {
	for p := d.Start.End(); !d.Done(p); {
		if p.Turn == d.Repertoire.Side {
			asked = append(asked, repertoire.Key(p))
			p = repertoire.After(p, choose(d.Repertoire.Moves(p)))
		} else {
			p = repertoire.After(p, d.Reply(p))
		}
	}
	return asked
}

func TestEveryRunAsksSomethingDueUntilNothingIs(t *testing.T) {
	people := peopleOf(t, map[string]int{"f5d6": 100_000})
	for _, side := range core.Colors {
		r := prepared(t, side, tiger+"f4f6", tiger+"b3c5", rose, cow, "f5f4e3f6d3", "f5d6c4d3")
		due := map[core.Position]bool{}
		for key := range r.Questions() {
			due[key] = true
		}
		for len(due) > 0 {
			d, ok := NewDrill(r, people, line(t, ""), func(p core.Position) bool { return due[repertoire.Key(p)] })
			asked := run(d, core.Bitboard.First) // a person who always prefers the same move
			if !ok || !due[asked[0]] {
				t.Fatalf("%v: a run from %s does not begin with one of the %d due", side, d.Start.Transcript(), len(due))
			}
			maps.DeleteFunc(due, func(p core.Position, _ bool) bool { return slices.Contains(asked, p) })
		}
	}
}

func TestTheOpponentChoosesAsPeopleDoWithinTheRepertoire(t *testing.T) {
	r, people := prepared(t, core.Black, tiger, cow), peopleOf(t, map[string]int{"f5d6": 799, "f5f6": 199, "f5f4": 5000})
	p := line(t, "c4").End()
	for name, reply := range map[string]func() core.Square{
		"a drill": func() core.Square { d, _ := NewDrill(r, people, line(t, ""), nothingDue); return d.Reply(p) },
		"a bot":   func() core.Square { return Steer(r, people, p) },
	} {
		chosen := map[string]int{}
		for range 1000 {
			chosen[reply().String()]++
		}
		if len(chosen) != 2 || chosen["e3"] < 720 || chosen["e3"] > 880 { // six standard deviations
			t.Errorf("%s chose %v", name, chosen)
		}
	}
	if Steer(r, people, line(t, tiger).End()) != core.Pass || Steer(r, people, core.Start()) != core.Pass {
		t.Error("a bot is steered past the end of a line, or on the player's own side")
	}
}

func TestThereIsNoDrillWithoutAMoveToAskFor(t *testing.T) {
	for _, r := range []repertoire.Repertoire{{}, prepared(t, core.White, "f5")} {
		if _, ok := NewDrill(r, peopleOf(t, nil), line(t, ""), nothingDue); ok {
			t.Errorf("%v has a drill", r.Lines())
		}
	}
}

func TestGapsComeLikeliestFirst(t *testing.T) {
	people := peopleOf(t, map[string]int{
		"f5d6": 60, "f5f6": 38, "f5f4": 2, "f5d6c3d3": 70, "f5d6c3f4": 30, tiger + "f4": 90, tiger + "b3": 10,
	})
	gaps := func(r repertoire.Repertoire, people People) (lines []string) {
		for _, gap := range Gaps(t.Context(), r, people) {
			lines = append(lines, gap.Line.Transcript())
		}
		return lines
	}
	if got, want := gaps(prepared(t, core.Black, tiger, "f5f4"), people), []string{"f5f6", tiger + "f4", "f5d6c3f4", tiger + "b3", "f5f4"}; !slices.Equal(got, want) {
		t.Errorf("the gaps are %q, want %q", got, want)
	}
	transposing := peopleOf(t, map[string]int{"f5": 9, "f5d6c4": 9, "f5d6c4d3c3": 9, tiger + "f4f6": 9})
	if got := gaps(prepared(t, core.White, tiger+"f4", "f5d6c4d3"), transposing); !slices.Equal(got, []string{"f5d6c4d3c3f4f6"}) {
		t.Errorf("after a transposition the gaps are %q", got)
	}
	if got := gaps(prepared(t, core.Black, "f5d6c3"), peopleOf(t, nil)); !slices.Contains(got, "f5f6") || slices.Contains(got, "f5d6") {
		t.Errorf("by the book the gaps are %q", got)
	}
}

func TestOnlyThePlayersWeakMovesAreNamed(t *testing.T) {
	checker := Checker{Engine: ai.NewEngine()}
	for side, want := range map[core.Color]int{core.Black: 1, core.White: 0} {
		var weak []Weakness
		err := checker.Check(t.Context(), prepared(t, side, tiger+"f4", "f5d6c7"), func(w []Weakness) { weak = append(weak, w...) })
		if err != nil || len(weak) != want || want > 0 && (weak[0].Line.Transcript() != "f5d6c7" || weak[0].Better.String() == "c7") {
			t.Errorf("%v: %+v, %v", side, weak, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := checker.Check(ctx, prepared(t, core.Black, "f5f6d3c5b6"), func([]Weakness) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled check gives %v", err)
	}
}

func TestAGameLeavesTheUsersRepertoireOrElseTheBook(t *testing.T) {
	repertoires := [2]repertoire.Repertoire{prepared(t, core.Black, rose), {Side: core.White}}
	game := coretest.Game(t, tiger+"g5")
	for mine, want := range map[core.Sides]int{{true, false}: 2, {false, true}: 5, {}: 5} {
		game.Record.Mine = mine
		if d, left := Left(game, repertoires); !left || d.Played != want || d.FromBook != (want == 5) || len(d.Prepared) == 0 {
			t.Errorf("with the sides %v: %+v, %v", mine, d, left)
		}
	}
	game.Info.Dealt = 6
	for _, game := range []*core.Game{game, coretest.Game(t, tiger), core.NewGame(game.Position())} {
		if d, left := Left(game, repertoires); left {
			t.Errorf("%s left at %+v", game.MainLine().Transcript(), d)
		}
	}
	followed := line(t, "")
	for best := bookValues(followed.End()); len(best) > 0; best = bookValues(followed.End()) {
		followed.Moves = append(followed.Moves, best[0].Square)
	}
	game, _ = core.Replay(core.Line{Start: followed.Start, Moves: append(followed.Moves, followed.End().Moves().First())})
	if d, left := Left(game, repertoires); !left || d.Played != len(followed.Moves) || len(d.Prepared) > 0 {
		t.Errorf("past the end of the book: %+v, %v", d, left)
	}
}

func TestValuesCoverEveryMoveBestFirst(t *testing.T) {
	p := line(t, tiger).End()
	values, err := Values(t.Context(), ai.NewEngine(), p)
	if err != nil || len(values) != p.Moves().Count() || values[0].Loss != 0 || values[len(values)-1].Loss <= Tolerance {
		t.Errorf("got %+v, %v", values, err)
	}
}

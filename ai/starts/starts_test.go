package starts

import (
	"testing"

	"othello/ai"
	"othello/core"
)

func TestOpeningsAreLegalDistinctAndLevel(t *testing.T) {
	engine, seen := ai.NewEngine(), map[core.Position]bool{}
	for i, line := range Openings(1) {
		if _, err := core.Replay(line); err != nil || seen[line.End().Canonical()] {
			t.Fatalf("%s is illegal (%v) or there twice", line.Transcript(), err)
		}
		seen[line.End().Canonical()] = true
		if i >= 20 {
			continue
		}
		// Another depth than the one that chose them sees them a little differently.
		if score := engine.AnalyzeRepeatably(t.Context(), line.End(), ai.Limits{Depth: 8}, nil).Best().Score; max(score, -score) > 2*Margin {
			t.Errorf("%s leads by %.1f", line.Transcript(), score.Discs())
		}
	}
}

func TestFindIsRepeatable(t *testing.T) {
	first, _ := Find(t.Context(), ai.NewEngine(), 3, 4)
	again, _ := Find(t.Context(), ai.NewEngine(), 3, 4)
	if len(first) != 3 || len(again) != 3 || first[2].Transcript() != again[2].Transcript() {
		t.Errorf("found %v and then %v", first, again)
	}
}

func TestAHandicapAddsOnlyCorners(t *testing.T) {
	for corners := range MaxHandicap + 1 {
		p := Handicap(core.White, corners)
		added := core.Start().Empties() &^ p.Empties()
		if added.Count() != corners || added&^(core.Corners&p.Discs(core.White)) != 0 || p.Turn != core.Black {
			t.Errorf("%d corners give %v", corners, p)
		}
	}
}

func TestARematchDealsAgainUnlessTheStartWasChosen(t *testing.T) {
	seats, line := [2]core.Seat{core.Person, "3"}, Opening()
	dealt, same := Game(line, seats, core.TimeControl{}), 0
	for range 5 {
		again := Rematch(dealt, seats)
		if again.Info.Dealt != OpeningMoves || again.End().Number() != OpeningMoves || again.Record.ID == dealt.Record.ID {
			t.Fatalf("the rematch is %+v", again)
		}
		if again.MainLine().Transcript() == line.Transcript() {
			same++
		}
	}
	if chosen := Rematch(From(line, seats), seats); same == 5 || chosen.MainLine().Transcript() != line.Transcript() {
		t.Errorf("%d deals were the same, and the chosen start became %s", same, chosen.MainLine().Transcript())
	}
}

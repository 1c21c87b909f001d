package lesson

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/core"
)

// move is one of Black's legal moves in a step.
type move struct {
	square        core.Square
	before, after core.Position
}

func (m move) flips() core.Bitboard { return m.before.Flips(m.square) }

func (m move) directions() int { return (m.flips() & m.square.Bit().Grown()).Count() }

func (m move) guardsCorners() bool { return m.after.Moves()&core.Corners == 0 }

func (m move) forcesPass() bool { return m.after.MustPass() }

func (m move) stable() int { return m.after.Stable(core.Black).Count() }

func (m move) inOddRegion() bool { return m.before.Empties().Group(m.square).Count()%2 == 1 }

func (m move) wedges() bool {
	beside := m.square.Bit().Grown() & core.Edges
	return core.Edges.Has(m.square) && (beside&m.after.Mover).Count() == 2
}

// always reports whether something holds of every reply.
func (m move) always(holds func(reply move) bool) bool {
	return movesWhere(m.after, holds) == m.after.Moves()
}

func movesWhere(p core.Position, holds func(move) bool) (found core.Bitboard) {
	for s := range p.Moves().All() {
		if after, _ := p.Play(s); holds(move{s, p, after}) {
			found |= s.Bit()
		}
	}
	return found
}

// asked has what each step's prompt asks for.
var asked = map[string][]func(move) bool{
	"flipping": {
		func(m move) bool { return m.before == core.Start() },
		func(m move) bool { return m.flips().Count() == 3 && m.directions() == 1 },
		func(m move) bool { return m.directions() == 3 },
	},
	"passing":          {move.forcesPass, func(m move) bool { return m.after.Over() && m.after.Mover == 0 }, move.forcesPass},
	"corners":          {func(m move) bool { return core.Corners.Has(m.square) }},
	"guarding-corners": {move.guardsCorners},
	"winning-corners": {
		func(m move) bool { return m.always(func(r move) bool { return r.after.Moves()&squares("a8") != 0 }) },
	},
	"x-and-c-squares": {
		func(m move) bool { return !core.XSquares.Has(m.square) },
		move.guardsCorners,
		func(m move) bool { return m.square.Bit().Grown()&core.Corners&m.before.Mover != 0 },
	},
	"quiet-moves": {func(m move) bool { return m.flips()&m.after.Empties().Grown() == 0 }},
	"mobility":    {func(m move) bool { return m.after.Moves() == squares("b7") }},
	"stable-discs": {
		func(m move) bool { return m.stable() == 6 },
		func(m move) bool { return m.stable() > 1 },
	},
	"edges": {
		func(m move) bool { return m.wedges() && m.after.Passed().Moves()&squares("h8") != 0 },
		func(m move) bool { return movesWhere(m.before.Passed(), move.wedges).Has(m.square) },
	},
	"parity": {move.inOddRegion, move.inOddRegion},
}

func eachStep(t *testing.T, check func(t *testing.T, l Lesson, i int)) {
	t.Helper()
	for _, l := range All() {
		for i := range l.Steps {
			t.Run(fmt.Sprint(l.ID, " ", i+1), func(t *testing.T) { check(t, l, i) })
		}
	}
}

func TestAnswersAreWhatThePromptAsksFor(t *testing.T) {
	eachStep(t, func(t *testing.T, l Lesson, i int) {
		s := l.Steps[i]
		if want := movesWhere(s.Position, asked[l.ID][i]); s.Accepted != want || want == 0 {
			t.Errorf("accepts %v, want %v", slices.Collect(s.Accepted.All()), slices.Collect(want.All()))
		}
	})
}

func TestEngineAgreesWithEveryAnswer(t *testing.T) {
	engine := ai.NewEngine()
	eachStep(t, func(t *testing.T, l Lesson, i int) {
		s := l.Steps[i]
		worstRight, bestWrong := 64*ai.Disc, -64*ai.Disc
		lines := engine.AnalyzeRepeatably(t.Context(), s.Position, ai.Limits{Lines: 64, Depth: 8}, nil).Lines
		for _, line := range lines {
			if s.Accepted.Has(line.Moves[0]) {
				worstRight = min(worstRight, line.Score)
			} else {
				bestWrong = max(bestWrong, line.Score)
			}
		}
		// The first lesson is about the rules, so its answers need only be sound.
		margin := 3 * ai.Disc
		if s.Rule {
			margin = -margin
		}
		if worstRight < bestWrong+margin {
			t.Errorf("an answer is worth %.1f, and another move %.1f", worstRight.Discs(), bestWrong.Discs())
		}
		if promisesWin := strings.Contains(string(s.Prompt), "and win") || strings.Contains(string(s.Prompt), "winning"); promisesWin &&
			(!lines[0].Exact() || worstRight <= 0 || bestWrong >= 0) {
			t.Errorf("the answers are not the proved wins: %+v", lines)
		}
	})
}

func TestCourseIsComplete(t *testing.T) {
	var ids []string
	for _, l := range All() {
		if slices.Contains(ids, l.ID) || len(l.Steps) != len(asked[l.ID]) {
			t.Errorf("lesson %q is there twice, or has %d steps", l.ID, len(l.Steps))
		}
		ids = append(ids, l.ID)
	}
	for _, released := range strings.Fields("flipping passing corners x-and-c-squares mobility stable-discs edges parity") {
		if !slices.Contains(ids, released) {
			t.Errorf("%q, which people have done, is not among %v", released, ids)
		}
	}
	for _, k := range concept.Kinds() {
		if _, taught := About(k); !taught {
			t.Errorf("no lesson teaches %q", k)
		}
	}
	for _, text := range Texts() {
		if text == "" || strings.Contains(string(text), "%") {
			t.Errorf("%q cannot be shown as it is", text)
		}
	}
}

func TestEveryMoveHasALegalConsequence(t *testing.T) {
	engine := ai.NewEngine()
	eachStep(t, func(t *testing.T, l Lesson, i int) {
		s := l.Steps[i]
		for move := range s.Position.Moves().All() {
			after, _ := s.Position.Play(move)
			line, _ := s.Consequence(t.Context(), engine, move)
			if _, err := core.Replay(core.Line{Start: after, Moves: line}); err != nil {
				t.Errorf("%v is followed by %v: %v", move, line, err)
			}
			if shown := !after.Over() && (s.Accepted.Has(move) || !s.Rule); shown != (len(line) > 0) {
				t.Errorf("%v is followed by %v", move, line)
			}
		}
	})
}

// The puzzle package proves the answers of these positions.
func TestEveryLessonHasFreshPositionsToPractiseOn(t *testing.T) {
	for _, l := range All() {
		if !l.Counts && len(l.pool()) < 8 {
			t.Errorf("%s has only %d positions", l.ID, len(l.pool()))
			continue
		}
		seen := map[core.Position]bool{}
		for _, p := range l.Practice() {
			if seen[p.Position] || p.Position.Turn != core.Black || !slices.Contains(l.Themes, p.Theme) {
				t.Errorf("%s practises %v", l.ID, p)
			}
			seen[p.Position] = true
		}
		if (len(l.Steps) == 0) == (l.Idea == "") || !l.Counts && len(seen) < 3 {
			t.Errorf("%s has %d steps, %d positions and the idea %q", l.ID, len(l.Steps), len(seen), l.Idea)
		}
	}
}

func TestTheNextLessonIsOneNotYetDone(t *testing.T) {
	var done []string
	for l, some := Next("tempo", done); some; l, some = Next(l.ID, done) {
		done = append(done, l.ID)
	}
	if len(done) != len(All()) || done[0] != "unbalanced-edges" || done[len(done)-1] != "tempo" {
		t.Errorf("the lessons come as %v", done)
	}
}

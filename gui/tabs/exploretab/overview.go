package exploretab

import (
	"cmp"
	"slices"
	"time"

	"othello/ai/coach/practice"
	"othello/core"
	"othello/core/opening"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

const (
	mostGaps = 6
	// reportInterval is how often a long check shows what it has found.
	reportInterval = 300 * time.Millisecond
)

// surveyOf is all that a survey depends on.
type surveyOf struct {
	openings *home.Openings
	side     core.Color
	among
}

// survey is a repertoire's lines, and what is wrong with them.
type survey struct {
	lines []core.Line
	gaps  []practice.Gap
	weak  []practice.Weakness
	// unchecked counts the user's moves that the engine has yet to look at.
	unchecked int
}

// survey goes through the repertoire, and only while that is on show.
func (t *Tab) survey() {
	of := surveyOf{t.Store.Openings, t.side, t.among()}
	if t.view != repertoireView {
		t.stopSurvey()
	}
	if t.view != repertoireView || of == t.surveyed {
		return
	}
	stale := of.side != t.surveyed.side || t.surveyed.openings == nil
	t.surveyed = of
	t.surveying.Run(func(w task.Work) func() {
		r, reported := of.openings.For[of.side], time.Now()
		s := survey{lines: r.Lines()}
		for range r.Questions() {
			s.unchecked++
		}
		if linesOnly := s; stale {
			w.Report(func() { t.overview.show(linesOnly) })
		}
		s.gaps = practice.Gaps(w, r, of.index().People(of.filter))
		_ = t.checker.Check(w, r, func(weak []practice.Weakness) { // it fails only once nobody waits for it
			s.weak, s.unchecked = append(s.weak, weak...), s.unchecked-1
			if soFar := s; time.Since(reported) > reportInterval {
				reported = time.Now()
				w.Report(func() { t.overview.show(soFar) })
			}
		})
		return func() { t.overview.show(s) }
	})
}

func (t *Tab) stopSurvey() {
	t.surveying.Stop()
	t.surveyed = surveyOf{}
}

// overview lists a survey. Each row leads to its position.
type overview struct {
	list *look.List
	rows []row
}

// row is a heading if it has no moves. Its words are made only once it is in view.
type row struct {
	line  core.Line
	words func() (title, aside, details string)
}

func newOverview(follow func(core.Line)) *overview {
	o := &overview{}
	o.list = look.NewList(func() int { return len(o.rows) }, look.NewItem, func(item *look.Item, i int) {
		item.SetHeading(len(o.rows[i].line.Moves) == 0)
		item.Set(o.rows[i].words())
	}, func(i int) {
		if line := o.rows[i].line; len(line.Moves) > 0 {
			follow(line)
		}
	})
	return o
}

func (o *overview) show(s survey) {
	o.rows = nil
	heading := func(title, details string) {
		o.rows = append(o.rows, row{words: func() (string, string, string) { return title, "", details }})
	}
	add := func(line core.Line, aside func() string) {
		o.rows = append(o.rows, row{line, func() (string, string, string) {
			named, _ := opening.Latest(line)
			last := len(line.Moves)
			return look.Dotted(text.NumberedMove(last, line.Moves[last-1]), named.Name), aside(), lastMoves(line, 14)
		}})
	}
	if len(s.gaps) > 0 {
		heading(text.T("Replies to prepare for"), text.T("The likeliest to be met come first."))
	}
	for _, gap := range s.gaps[:min(len(s.gaps), mostGaps)] {
		add(gap.Line, func() string { return text.Popularity(gap.Share, gap.Games) })
	}
	if s.unchecked > 0 {
		heading(text.T("Your moves that lose discs"), text.T("Positions left to check: %d", s.unchecked))
	} else if len(s.weak) > 0 {
		heading(text.T("Your moves that lose discs"), text.T("By the book, or a short search."))
	}
	for _, weak := range slices.SortedStableFunc(slices.Values(s.weak), func(a, b practice.Weakness) int { return cmp.Compare(b.Loss, a.Loss) }) {
		add(weak.Line, func() string { return text.LossAgainst(weak.Loss.Discs(), weak.Better) })
	}
	switch {
	case len(s.lines) == 0:
		heading(text.T("No lines yet"), text.T("Play a line on the board, and add it."))
	case s.unchecked == 0 && len(s.weak) == 0:
		heading(text.Lines(len(s.lines)), text.T("No move of yours loses over %d discs.", int(practice.Tolerance.Discs())))
	default:
		heading(text.Lines(len(s.lines)), text.T("Each is named by its last move."))
	}
	for _, line := range s.lines {
		add(line, func() string { return "" })
	}
	o.list.Refresh()
}

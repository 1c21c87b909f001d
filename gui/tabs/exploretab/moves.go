package exploretab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/core/opening"
	"othello/core/repertoire"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/explore"
)

// columnWidth is that of a figure.
const columnWidth = 44

// moveTable lists the legal moves, with figures that are all the mover's.
type moveTable struct {
	content, rows, heading, counted, invitation *fyne.Container

	whose  *look.Label
	legend *widget.RichText
	scroll *container.Scroll
	made   []*moveRow
	chosen func(core.Square)

	shown    *explore.Found
	prepared core.Bitboard
}

func newMoveTable(chosen func(core.Square), addCollection func()) *moveTable {
	m := &moveTable{rows: look.Stack(0), chosen: chosen, whose: look.NewLabel("", look.Caption), legend: look.NewNote("")}
	column := func(caption string) fyne.CanvasObject {
		return look.Wide(columnWidth, look.NewLabel(caption, look.Caption.Aligned(fyne.TextAlignTrailing).Whole()))
	}
	m.counted = look.Beside(0, column(text.T("Share")), column(text.T("Score")))
	m.heading = look.Pad(look.Beside(0, m.whose, m.counted, column(text.T("Lead"))), 10, 4)
	m.invitation = look.Stack(0, look.NewNote(text.T("With a collection of games, you also see what masters play.")),
		look.Pad(look.Buttons(look.NewButton(text.T("Add a collection…"), addCollection)), 8, 4))
	m.scroll = container.NewVScroll(look.Stack(0, m.rows, m.legend, m.invitation))
	m.content = container.NewBorder(m.heading, nil, nil, nil, m.scroll)
	return m
}

func (m *moveTable) show(a answer, prepared core.Bitboard, invite bool) {
	look.SetVisible(m.invitation, invite)
	if a.found == m.shown && prepared == m.prepared {
		return
	}
	moves := a.moves()
	m.rows.Objects = nil
	for i, move := range moves {
		if i == len(m.made) {
			m.made = append(m.made, newMoveRow(m.chosen))
		}
		m.made[i].show(a, move, prepared.Has(move.Square))
		m.rows.Objects = append(m.rows.Objects, m.made[i].content)
	}
	m.whose.SetText(text.MovesOf(a.position.Turn))
	look.SetVisible(m.heading, len(moves) > 0)
	look.SetVisible(m.counted, len(a.played()) > 0)
	look.SetNote(m.legend, legend(a, prepared != 0))
	m.content.Refresh()
	if look.Arrange(m.rows); a.found != m.shown {
		m.scroll.ScrollToTop()
	}
	m.shown, m.prepared = a.found, prepared
}

// legend says what the figures count or, with none, why.
func legend(a answer, marked bool) string {
	if a.position == (core.Position{}) {
		return ""
	}
	if a.position.Over() {
		return text.T("The game is over: %s.", text.Counts(a.position))
	}
	var lines []string
	if len(a.played()) > 0 {
		lines = append(lines, text.T("Share: how often the move was played."), text.ScoreLegend(a.position.Turn))
	}
	if lines = append(lines, text.LeadLegend(a.position.Turn)); marked {
		lines = append(lines, text.T("Ticked and ringed: in your repertoire."))
	}
	return strings.Join(lines, "\n")
}

type moveRow struct {
	move                                     core.Square
	square, name, share, score, lead, counts *look.Label
	tick                                     *widget.Icon
	button                                   *look.Button
	counted, content                         *fyne.Container
}

func newMoveRow(chosen func(core.Square)) *moveRow {
	figure := look.Body.Aligned(fyne.TextAlignTrailing)
	r := &moveRow{
		square: look.NewLabel("", look.Strong), name: look.NewLabel("", look.Body), counts: look.NewLabel("", look.Caption),
		share: look.NewLabel("", figure), score: look.NewLabel("", figure), lead: look.NewLabel("", figure),
		tick: widget.NewIcon(theme.NewColoredResource(theme.ConfirmIcon(), look.ColorAccentText)),
	}
	r.button = look.Short(look.IconButton(nil, "", func() { chosen(r.move) }))
	r.counted = look.Beside(0, look.Wide(columnWidth, r.share), look.Wide(columnWidth, r.score))
	top := look.Beside(2, look.Wide(22, r.square), r.tick, r.name, r.counted, look.Wide(columnWidth, r.lead))
	r.content = container.NewStack(r.button, look.Pad(look.Stack(0, top, r.counts), 10, 4))
	return r
}

func (r *moveRow) show(a answer, move explore.Move, prepared bool) {
	named, _ := opening.At(repertoire.After(a.position, move.Square))
	r.move, r.button.Name = move.Square, move.Square.String()
	r.square.SetText(move.Square.String())
	r.name.SetText(named.Name)
	r.lead.SetText(a.lead(move.Square))
	look.SetVisible(r.tick, prepared)

	var games, share, score, images string
	if move.Games > 0 {
		games, share = text.Games(move.Games), text.Share(a.share(move))
	}
	if points, known := move.ScoreOf(a.position.Turn); known {
		score = text.Percent(points)
	}
	if others := move.Squares &^ move.Square.Bit(); others != 0 {
		images = text.T("the same as %s", text.Squares(slices.Collect(others.All())))
	}
	r.share.SetText(share)
	r.score.SetText(score)
	r.counts.SetText(look.Dotted(games, images))
	look.SetVisible(r.counted, len(a.played()) > 0)
	look.SetVisible(r.counts, r.counts.Text() != "")
}

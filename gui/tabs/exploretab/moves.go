package exploretab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai/coach/practice"
	"othello/core"
	"othello/core/opening"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
	"othello/persist/explore"
)

// moveTable lists the legal moves: those that were played first, and then the best.
type moveTable struct {
	content  *fyne.Container
	captions *fyne.Container
	rows     *fyne.Container
	scroll   *container.Scroll
	made     []*moveRow
	chosen   func(core.Square)
}

func newMoveTable(chosen func(core.Square)) *moveTable {
	m := &moveTable{rows: look.Stack(0), chosen: chosen}
	m.scroll = container.NewVScroll(m.rows)
	m.captions = look.Pad(look.Row(2*look.Gap, 0, look.NewLabel(text.T("Played"), look.Caption), look.NewLabel(text.T("Black's score"), look.Caption)), 10, 2)
	m.captions.Hide()
	m.content = container.NewBorder(m.captions, nil, nil, nil, m.scroll)
	return m
}

func (m *moveTable) show(a answer) {
	moves, listed := slices.Clone(a.found.Moves), core.Bitboard(0)
	for _, move := range moves {
		listed |= move.Squares
	}
	for _, value := range a.values {
		if !listed.Has(value.Square) {
			moves = append(moves, explore.Move{Square: value.Square})
		}
	}
	m.rows.Objects = nil
	for i, move := range moves {
		if i == len(m.made) {
			m.made = append(m.made, newMoveRow(m.chosen))
		}
		m.made[i].show(a, move)
		m.rows.Objects = append(m.rows.Objects, m.made[i].content)
	}
	look.SetVisible(m.captions, listed != 0)
	m.content.Refresh()
	look.Arrange(m.rows)
	m.scroll.ScrollToTop()
}

type moveRow struct {
	move                              core.Square
	square, name, value, games, score *look.Label
	played, scored                    *look.Bar
	button                            *look.Button
	bars, content                     *fyne.Container
}

func newMoveRow(chosen func(core.Square)) *moveRow {
	figure := look.Caption.Aligned(fyne.TextAlignTrailing)
	r := &moveRow{
		square: look.NewLabel("", look.Heading), name: look.NewLabel("", look.Body), value: look.NewLabel("", look.Strong.Whole()),
		games: look.NewLabel("", figure.Whole()), score: look.NewLabel("", figure),
		played: look.NewBar(), scored: look.NewColoredBar(board.WhiteArea, board.BlackArea),
	}
	r.button = look.Short(look.IconButton(nil, "", func() { chosen(r.move) }))
	r.bars = look.Row(2*look.Gap, 0, look.Beside(0, r.played, look.Wide(50, r.games)), look.Beside(0, r.scored, look.Wide(42, r.score)))
	r.content = container.NewStack(r.button, look.Pad(look.Stack(0, look.Beside(1, look.Wide(24, r.square), r.name, r.value), r.bars), 10, 4))
	return r
}

func (r *moveRow) show(a answer, move explore.Move) {
	after, _ := a.position.Advance(move.Square) // the moves are those of this position
	named, _ := opening.At(after)
	r.move, r.button.Name = move.Square, move.Square.String()
	r.square.SetText(move.Square.String())
	r.name.SetText(named.Name)
	if i := slices.IndexFunc(a.values, func(v practice.Value) bool { return v.Square == move.Square }); i >= 0 {
		r.value.SetText(text.Lead(a.values[i].Score.Discs()))
	}
	look.SetVisible(r.bars, move.Games > 0)
	r.games.SetText(text.Count(move.Games))
	r.played.Fill(0, a.share(move))
	score, known := move.Score()
	r.scored.Fill(0, score)
	look.SetVisible(r.scored, known)
	if r.score.SetText("–"); known {
		r.score.SetText(text.Percent(score))
	}
}

package gamestab

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/games"
	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

const (
	rowHeight, diagramSide, discSide = 66, 56, 15
	// narrowRow is the width below which the names need the whole first line.
	narrowRow = 480
	// doubleClick is timed here, since Fyne would hold back every single click for as long.
	doubleClick = 400 * time.Millisecond
)

// row shows a game: its last board, who played, how it ended, and what the user gave away.
type row struct {
	widget.BaseWidget
	index   int
	clicked func(row int, keys fyne.KeyModifier, twice bool)
	keys    fyne.KeyModifier
	tapped  time.Time

	plate          canvas.Rectangle
	diagram        *board.Diagram
	discs          [2]*canvas.Raster
	title, details *look.Label
	result, ending *look.Label
	lost, lostNote *look.Label
}

func newRow(clicked func(int, fyne.KeyModifier, bool)) *row {
	const right = fyne.TextAlignTrailing
	r := &row{
		clicked: clicked, plate: canvas.Rectangle{CornerRadius: 8}, diagram: board.NewDiagram(board.View{}, 8, diagramSide),
		discs: [2]*canvas.Raster{board.NewDisc(core.Black), board.NewDisc(core.White)},
		title: look.NewLabel("", look.Strong), details: look.NewLabel("", look.Caption),
		result: look.NewLabel("", look.Strong.Aligned(right).Whole()), ending: look.NewLabel("", look.Caption.Aligned(right).Whole()),
		lost: look.NewLabel("", look.Body.Aligned(right).Whole()), lostNote: look.NewLabel("", look.Caption.Aligned(right).Whole()),
	}
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) show(index int, game *games.Game, selected bool, phase *review.Phase, underReview bool) {
	if index != r.index {
		r.index, r.tapped = index, time.Time{}
	}
	r.plate.FillColor, r.plate.Hidden = theme.Color(look.ColorCurrent), !selected
	r.plate.Refresh()
	r.diagram.SetView(board.ViewOf(game.End))
	r.showPlayers(game)
	var date string
	if game.Dated {
		date = text.Date(game.Day)
	}
	r.details.SetText(look.Dotted(date, text.Event(game.Info), game.Opening))
	lost, note := "", ""
	switch {
	case game.Reviewed() && phase != nil:
		lost, note = text.Discs(game.Findings.GivenAway[*phase]), text.Phase(*phase)
	case game.Reviewed():
		lost, note = text.Discs(game.GivenAway()), text.T("given away")
	case underReview:
		note = text.T("Reviewing…")
	}
	r.lost.SetText(lost)
	r.lostNote.SetText(note)
	r.arrange(r.Size())
}

func (r *row) showPlayers(game *games.Game) {
	side, own := game.Side()
	players, result := game.Players(), game.Result()
	title := text.Player(players, core.Black) + " – " + text.Player(players, core.White)
	outcome, ending, color := text.Result(result, game.End), "", theme.ColorNameForeground
	if own {
		title = text.T("against %s", text.Player(players, side.Other()))
	}
	if !result.Known {
		color = look.ColorMuted
	} else if own {
		outcome, ending = text.OwnResult(result, game.End, side)
		color = [...]fyne.ThemeColorName{theme.ColorNameError, color, look.ColorGoodText}[1+cmp.Compare(result.LeadOf(side), 0)]
	}
	for _, c := range core.Colors {
		look.SetVisible(r.discs[c], own && c == side)
	}
	r.title.SetText(title)
	r.result.SetText(outcome)
	r.result.SetColor(color)
	r.ending.SetText(ending)
}

func (r *row) arrange(size fyne.Size) {
	const top, line, edge, left = 12, 21, 12, diagramSide + 18
	r.plate.Resize(size)
	look.Place(r.diagram, 6, (rowHeight-diagramSide)/2, diagramSide, diagramSide)
	lost := max(r.lost.MinSize().Width, r.lostNote.MinSize().Width, min(84, size.Width/6))
	look.Place(r.lost, size.Width-edge-lost, top, lost, line)
	look.Place(r.lostNote, size.Width-edge-lost, top+line, lost, line)
	end := size.Width - edge - lost - min(24, size.Width/40)
	result, ending := r.result.MinSize().Width, r.ending.MinSize().Width
	look.Place(r.result, end-result, top, result, line)
	look.Place(r.ending, end-ending, top+line, ending, line)
	if look.SetVisible(r.ending, size.Width >= narrowRow); !r.ending.Visible() {
		r.result.Move(fyne.NewPos(end-result, top+line))
		result, ending = 0, result+look.Gap
	}
	indent := float32(0)
	for _, disc := range r.discs {
		if look.Place(disc, left, top+3, discSide, discSide); disc.Visible() {
			indent = discSide + 6
		}
	}
	look.Place(r.title, left+indent, top, max(1, end-result-left-indent-look.Gap), line)
	look.Place(r.details, left, top+line, max(1, end-ending-left), line)
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	return look.NewRenderer(look.Renderer{
		Parts: []fyne.CanvasObject{&r.plate, r.diagram, r.discs[0], r.discs[1], r.title, r.details, r.result, r.ending, r.lost, r.lostNote},
		Least: look.Fixed(200, rowHeight), Arrange: r.arrange,
		Paint: func() {
			for _, label := range []*look.Label{r.title, r.details, r.result, r.ending, r.lost, r.lostNote} {
				label.Refresh()
			}
		},
	})
}

func (r *row) MouseDown(event *desktop.MouseEvent) { r.keys = event.Modifier }

func (*row) MouseUp(*desktop.MouseEvent) {}

func (r *row) Tapped(*fyne.PointEvent) {
	twice := time.Since(r.tapped) < doubleClick && r.keys == 0
	r.tapped = time.Now()
	r.clicked(r.index, r.keys, twice)
}

package gamelist

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

const longestDetail = 120

// row shows a game: its last board, who played, when, and how it ended.
type row struct {
	widget.BaseWidget
	diagram                 *board.Diagram
	players, details, score *look.Label
	content                 fyne.CanvasObject
}

func newRow() *row {
	r := &row{
		diagram: board.NewDiagram(board.View{}, 8, 56),
		players: look.NewLabel("", look.Heading),
		details: look.NewLabel("", look.Caption),
		score:   look.NewLabel("", look.Body.Aligned(fyne.TextAlignTrailing)),
	}
	right := look.Pad(container.NewGridWrap(fyne.NewSize(150, 56), r.score), 8, 0)
	words := look.Pad(look.Middle(look.Stack(2, r.players, r.details)), 8, 0)
	r.content = look.Pad(container.NewBorder(nil, nil, container.NewCenter(r.diagram), right, words), 8, 5)
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) show(game Game) {
	r.diagram.SetView(board.ViewOf(game.End))
	r.players.SetText(game.Players[0] + " – " + game.Players[1])
	r.details.SetText(text.Plain(look.Dotted(game.Date, game.Info.Event), longestDetail))
	r.score.SetText(text.Result(game.Info.Result, game.End))
}

func (r *row) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

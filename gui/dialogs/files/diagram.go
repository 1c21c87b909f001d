package files

import (
	"bytes"
	"image/png"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

const (
	// diagramPixels prints 10 cm wide at 300 dots an inch.
	diagramPixels, previewPixels = 1200, 400
	longestCaption               = 80
)

// ExportDiagram asks what to show of a place in a game, and then for a file to write the picture to.
func (f *Files) ExportDiagram(game *core.Game, place *core.Node, turned bool) {
	// upTo is the last move to number, or nil for the position.
	var upTo *core.Node
	subjects := []look.Option[*core.Node]{{Label: text.T("This position")}}
	if end := place.Last(); end.Previous() != nil {
		subjects = append(subjects, look.Option[*core.Node]{Value: end, Label: text.T("All the moves, numbered")})
	}
	if place.Previous() != nil && place.Next() != nil {
		subjects = append(subjects, look.Option[*core.Node]{Value: place, Label: text.T("The moves so far, numbered")})
	}
	figure, caption := board.Figure{Turned: turned}, look.NewEntry("")
	preview := &canvas.Image{FillMode: canvas.ImageFillContain}
	preview.SetMinSize(fyne.NewSize(280, 320))
	draw := func() {
		figure.View, figure.Status = board.ViewOf(place.Position()), diagramStatus(game, place, false)
		if upTo != nil {
			figure.View, figure.Status = board.GameView(upTo), diagramStatus(game, upTo, true)
		}
		figure.Caption = text.Plain(caption.Text, longestCaption)
		preview.Image = figure.Image(previewPixels)
		preview.Refresh()
	}
	caption.SetText(text.Plain(usualCaption(game), longestCaption))
	caption.OnChanged = func(string) { draw() }
	draw()
	choices := look.Stack(2*look.Gap,
		look.Field(text.T("Show"), look.NewSelect(&upTo, draw, subjects...)),
		look.Field(text.T("Style"), look.NewChoice(&figure.Print, draw,
			look.Option[bool]{Label: text.T("In colour")}, look.Option[bool]{Value: true, Label: text.T("Black and white")})),
		look.Field(text.T("Caption"), caption))
	f.Dialogs.Show(modal.Dialog{
		Title: text.T("Diagram"), Size: fyne.NewSize(700, 0), Content: look.Pad(look.Beside(1, preview, look.Pad(choices, 6, 0)), 0, 4),
		Confirm: text.T("Save") + "…", OnConfirm: func() {
			picture := figure.Image(diagramPixels)
			f.SaveData(text.T("Export a picture of the board"), f.stem()+".png", func() ([]byte, error) {
				var data bytes.Buffer
				err := png.Encode(&data, picture)
				return data.Bytes(), err
			})
		},
	})
}

// diagramStatus is who is to move or, at the end of a game, its result.
func diagramStatus(game *core.Game, at *core.Node, wholeGame bool) string {
	p := at.Position().Settled()
	switch {
	case wholeGame && at == game.End() && game.Finished() && !p.Over():
		return text.Result(game.Info.Result, p)
	case p.Over():
		return text.Counts(p)
	}
	return text.ToMove(p.Turn)
}

// usualCaption has what the record says of the game.
func usualCaption(game *core.Game) string {
	var players string
	if game.Info.Names != [2]string{} {
		players = text.Player(game.Players(), core.Black) + " – " + text.Player(game.Players(), core.White)
	}
	return look.Dotted(players, game.Info.Event)
}

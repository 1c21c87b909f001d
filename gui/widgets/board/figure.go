package board

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/software"

	"othello/core"
	"othello/gui/widgets/look"
)

// A figure is laid out in these units, whatever its size in pixels.
const figureSide, figureEdge, figureLine, figureText float32 = 400, 8, 26, 16

// Figure is a board for a page, with words below it.
type Figure struct {
	// View's Numbers are shown.
	View View
	// Print is black on white, and Turned is as Board has it.
	Print, Turned bool
	// Status, such as who is to move, stands above the Caption. Either may be empty.
	Status, Caption string
}

// GameView is a game as its players write it down: each move is a disc of the colour that played it, with its number.
func GameView(end *core.Node) View {
	view := ViewOf(end.Line().Start)
	view.Numbers = ViewAt(end).Numbers
	for _, n := range end.Path() {
		view.Discs[n.Mover()] |= n.Move().Bit()
	}
	return view
}

// Image draws the figure, so many pixels wide.
func (f Figure) Image(width int) image.Image {
	colors, ink := green, color.Color(WhiteArea)
	if f.Print {
		colors, ink = paper, color.Black
	}
	b := New(f.View)
	b.Numbered = true
	b.paint(colors)
	b.SetTurned(f.Turned)
	ground := canvas.NewRectangle(look.RGB(colors.frame))
	page := container.NewWithoutLayout(ground, b)
	look.Place(b, figureEdge, figureEdge, figureSide-2*figureEdge, figureSide-2*figureEdge)
	g := fit(b.Size())
	if f.Print {
		outline := &canvas.Rectangle{StrokeColor: ink, StrokeWidth: 2}
		look.Place(outline, figureEdge+g.margin-1, figureEdge+g.margin-1, 8*g.tile+2, 8*g.tile+2)
		page.Add(outline)
	}
	top := figureSide - g.margin
	for i, words := range []string{f.Status, f.Caption} {
		if words != "" {
			line := fitted(words, fyne.TextStyle{Bold: i == 0}, 8*g.tile)
			line.Color = ink
			look.Place(line, 0, top, figureSide, figureLine)
			page.Add(line)
			top += figureLine
		}
	}
	ground.Resize(fyne.NewSize(figureSide, top+g.margin/2))

	sheet := software.NewCanvas()
	sheet.SetPadded(false)
	sheet.SetScale(float32(width) / figureSide)
	sheet.SetContent(page)
	sheet.Resize(ground.Size())
	return sheet.Capture()
}

// fitted is a line of text, made smaller if it would be too wide.
func fitted(words string, style fyne.TextStyle, width float32) *canvas.Text {
	size := figureText * min(1, width/fyne.MeasureText(words, figureText, style).Width)
	return &canvas.Text{Text: words, TextSize: size, TextStyle: style, Alignment: fyne.TextAlignCenter}
}

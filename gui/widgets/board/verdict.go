package board

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"othello/gui/text"
	"othello/gui/widgets/look"
)

// verdict is what the coach says of a square. It has a sign and a word, so that nothing rests on colour.
type verdict uint8

const (
	noVerdict verdict = iota
	played
	better
	hinted
)

const playedTint, adviceTint, tagInk = 0xff8a7a, 0xffc95c, 0x221a06

func (v verdict) tint() uint32 {
	if v == played {
		return playedTint
	}
	return adviceTint
}

func (v verdict) word() string {
	switch v {
	case played:
		return text.T("Played")
	case better:
		return text.T("Better")
	case hinted:
		return text.T("Hint")
	case noVerdict:
	}
	return ""
}

// badge draws a verdict on an empty square: a dark disc with a rim and, unless a number needs the room, a cross or a tick.
func (v verdict) badge(x, y float64, signed bool, cover func(float64) float64) paint {
	radius := length(x, y)
	p := shadowTint.fade(0.62 * cover(radius-0.37))
	ink := min(strokeDistance(x, y, -0.14, -0.16, 0.14, 0.12), strokeDistance(x, y, -0.14, 0.12, 0.14, -0.16))
	if v != played {
		p = p.under(rgb(v.tint()).fade(cover(math.Abs(radius-0.37) - 0.032)))
		ink = min(strokeDistance(x, y, -0.16, -0.02, -0.05, 0.1), strokeDistance(x, y, -0.05, 0.1, 0.16, -0.14))
	}
	if signed {
		p = p.under(rgb(v.tint()).fade(cover(ink - 0.034)))
	}
	return p
}

// strokeDistance is how far a point lies from the segment between two others.
func strokeDistance(x, y, fromX, fromY, toX, toY float64) float64 {
	dx, dy := toX-fromX, toY-fromY
	along := clamp(((x-fromX)*dx + (y-fromY)*dy) / (dx*dx + dy*dy))
	return length(x-fromX-along*dx, y-fromY-along*dy)
}

// tag is a verdict's word, at the foot of a tile.
type tag struct {
	plate canvas.Rectangle
	word  canvas.Text
}

func (t *tag) show(v verdict, tile fyne.Size) {
	t.plate.Hidden, t.word.Hidden = v == noVerdict, v == noVerdict
	if v == noVerdict {
		return
	}
	t.word.Text, t.word.Color, t.word.Alignment = v.word(), look.RGB(tagInk), fyne.TextAlignCenter
	t.word.TextSize, t.word.TextStyle.Bold = max(10, float32(int(tile.Width*0.16))), true
	size := t.word.MinSize().AddWidthHeight(t.word.TextSize, 0)
	t.plate.FillColor, t.plate.CornerRadius = look.RGB(v.tint()), size.Height/2
	for _, part := range []fyne.CanvasObject{&t.plate, &t.word} {
		look.Place(part, (tile.Width-size.Width)/2, tile.Height-size.Height, size.Width, size.Height)
		canvas.Refresh(part)
	}
}

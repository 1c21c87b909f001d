package traintab

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

const daysOfWeek = 7

// week is the days from Monday. One whose puzzle was solved is a full disc, and today has a ring.
type week struct {
	widget.BaseWidget
	solved [daysOfWeek]bool
	today  int
}

func newWeek() *week {
	w := &week{}
	w.ExtendBaseWidget(w)
	return w
}

func (w *week) show(p home.Progress, now time.Time) {
	var solved [daysOfWeek]bool
	today := (int(now.Weekday()) + daysOfWeek - 1) % daysOfWeek
	for i := range solved {
		solved[i] = p.SolvedOn(time.Date(now.Year(), now.Month(), now.Day()+i-today, 0, 0, 0, 0, time.UTC))
	}
	if solved != w.solved || today != w.today {
		w.solved, w.today = solved, today
		w.Refresh()
	}
}

// CreateRenderer is for Fyne.
func (w *week) CreateRenderer() fyne.WidgetRenderer {
	const side, gap, top = 24, 6, 3
	var discs [daysOfWeek]canvas.Circle
	var letters [daysOfWeek]canvas.Text
	var parts []fyne.CanvasObject
	for i, initial := range text.Weekdays() {
		letters[i].Text, letters[i].TextSize, letters[i].Alignment, letters[i].TextStyle.Bold = initial, 11, fyne.TextAlignCenter, true
		parts = append(parts, &discs[i], &letters[i])
	}
	return look.NewRenderer(look.Renderer{
		Parts: parts, Least: look.Fixed(daysOfWeek*(side+gap), side+2*top),
		Arrange: func(fyne.Size) {
			for i, part := range parts {
				look.Place(part, float32(i/2*(side+gap)), top, side, side)
			}
		},
		Paint: func() {
			for i := range discs {
				disc, letter := &discs[i], &letters[i]
				disc.FillColor, disc.StrokeColor, disc.StrokeWidth = color.Transparent, theme.Color(theme.ColorNameDisabled), 1
				if letter.Color = theme.Color(look.ColorMuted); i == w.today {
					disc.StrokeColor, disc.StrokeWidth, letter.Color = theme.Color(look.ColorAccentText), 2, theme.Color(theme.ColorNameForeground)
				}
				if w.solved[i] {
					disc.FillColor, letter.Color = theme.Color(theme.ColorNameSuccess), theme.Color(theme.ColorNameForegroundOnSuccess)
				}
				disc.Refresh()
				letter.Refresh()
			}
		},
	})
}

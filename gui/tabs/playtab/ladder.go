package playtab

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai"
	"othello/ai/coach/ladder"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// ladderCard shows the levels that the user has beaten, and their rating. A click on a level plays it.
type ladderCard struct {
	*look.Card
	beaten, rating *look.Label
	rungs          [ai.MaxLevel]*rung
}

func newLadderCard(play func(ai.Level)) *ladderCard {
	c := &ladderCard{beaten: look.NewLabel("", look.Strong.Whole()), rating: look.NewLabel("", look.Caption.Aligned(fyne.TextAlignTrailing))}
	row := look.Row(1, 28)
	for i := range c.rungs {
		c.rungs[i] = newRung(ai.Level(i+1), play)
		row.Add(c.rungs[i])
	}
	c.Card = look.NewCard(look.Stack(6, look.Pad(look.Beside(1, c.beaten, c.rating), 2, 0), row), 10)
	return c
}

func (c *ladderCard) show(settings *home.Settings, next ai.Level) {
	if !c.Visible() {
		return
	}
	beaten := ladder.Beaten(settings.Record)
	c.beaten.SetText(text.T("Levels beaten: %d", len(beaten)))
	caption := ""
	if rating, known := ladder.Rating(settings.Record, settings.Counted); known {
		caption = text.OwnRating(rating, 0)
	}
	c.rating.SetText(caption)
	for _, r := range c.rungs {
		if state := (rungState{slices.Contains(beaten, r.level), r.level == next}); state != r.state {
			r.state = state
			r.Refresh()
		}
	}
}

// rung is one level: a filled circle once it is beaten, and ringed if it is the one to play.
type rung struct {
	widget.BaseWidget
	level ai.Level
	play  func(ai.Level)
	state rungState
}

type rungState struct{ beaten, next bool }

func newRung(level ai.Level, play func(ai.Level)) *rung {
	r := &rung{level: level, play: play}
	r.ExtendBaseWidget(r)
	return r
}

func (r *rung) CreateRenderer() fyne.WidgetRenderer {
	circle := &canvas.Circle{}
	number := &canvas.Text{Text: strconv.Itoa(int(r.level)), TextSize: 11.5, TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter}
	paint := func() {
		circle.FillColor, circle.StrokeColor, circle.StrokeWidth = nil, theme.Color(theme.ColorNameInputBorder), 1
		number.Color = theme.Color(look.ColorMuted)
		if r.state.next {
			circle.StrokeColor, circle.StrokeWidth, number.Color = theme.Color(theme.ColorNamePrimary), 2.5, theme.Color(theme.ColorNameForeground)
		}
		if r.state.beaten {
			circle.FillColor, number.Color = theme.Color(theme.ColorNameSuccess), theme.Color(theme.ColorNameForegroundOnSuccess)
		}
		circle.Refresh()
		number.Refresh()
	}
	paint()
	return look.NewRenderer(look.Renderer{
		Parts: []fyne.CanvasObject{circle, number}, Least: look.Fixed(20, 20), Paint: paint,
		Arrange: func(size fyne.Size) {
			side := min(size.Width, size.Height)
			look.Place(circle, (size.Width-side)/2, (size.Height-side)/2, side, side)
			look.Place(number, 0, 0, size.Width, size.Height)
		},
	})
}

func (r *rung) Tapped(*fyne.PointEvent) { r.play(r.level) }

func (*rung) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (r *rung) AccessibilityLabel() string { return text.Level(r.level) }

func (*rung) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Package sides is the pair of cards that show who plays each colour, and with how many discs.
package sides

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// Side is what one card says. A Clock takes the place of the State.
type Side struct {
	Name, State, Clock string
	// Low warns that the time is nearly gone.
	Low bool
	// Idle says that the side is not to move after all, since the game has ended.
	Idle bool
}

// Cards are Black's card and White's.
type Cards struct {
	*fyne.Container
	cards [2]*card
}

// New makes the cards. tapped may be nil.
func New(tapped func()) *Cards {
	black, white := newCard(core.Black, tapped), newCard(core.White, tapped)
	return &Cards{look.Row(look.Gap, 0, black, white), [2]*card{black, white}}
}

// Set shows a position's counts, outlines the side to move, and asks what to say of each side.
func (c *Cards) Set(p core.Position, describe func(core.Color) Side) {
	for _, side := range core.Colors {
		c.cards[side].show(p.Count(side), p.Turn == side && !p.Over(), describe(side))
	}
}

type card struct {
	widget.BaseWidget
	tapped             func()
	card               *look.Card
	count              *canvas.Text
	name, state, clock *look.Label
	low                *widget.Icon
	words, below       *fyne.Container
}

func newCard(c core.Color, tapped func()) *card {
	p := &card{
		tapped: tapped, name: look.NewLabel("", look.Heading), state: look.NewLabel("", look.Caption.Shrinking()),
		clock: look.NewLabel("", look.Style{Size: 23, Bold: true, Color: theme.ColorNameForeground}.Whole()),
		low:   widget.NewIcon(theme.NewErrorThemedResource(theme.WarningIcon())),
	}
	var counter fyne.CanvasObject
	counter, p.count = newCounter(c)
	p.below = container.NewStack(p.state, look.Beside(2, p.clock, p.low, container.NewStack()))
	p.words = look.Middle(look.Stack(0, p.name, p.below))
	p.card = look.NewCard(container.NewBorder(nil, nil, container.NewCenter(counter), nil, p.words), 6)
	p.ExtendBaseWidget(p)
	return p
}

func (p *card) show(discs int, toMove bool, side Side) {
	if count := strconv.Itoa(discs); count != p.count.Text {
		p.count.Text = count
		p.count.Refresh()
	}
	if side.Clock != "" {
		side.State = ""
	}
	p.name.SetText(side.Name)
	p.state.SetText(side.State)
	p.clock.SetText(side.Clock)
	look.SetVisible(p.clock, side.Clock != "")
	look.SetVisible(p.low, side.Low)
	if side.Low {
		p.clock.SetColor(theme.ColorNameError)
	} else {
		p.clock.SetColor(theme.ColorNameForeground)
	}
	look.SetVisible(p.below, side.State+side.Clock != "")
	look.Arrange(p.words)
	if toMove && !side.Idle {
		p.card.SetStyle(look.ColorCard, theme.ColorNamePrimary)
	} else {
		p.card.SetStyle(look.ColorCard, "")
	}
}

func (p *card) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.card) }

func (p *card) Tapped(*fyne.PointEvent) {
	if p.tapped != nil {
		p.tapped()
	}
}

func (p *card) Cursor() desktop.Cursor {
	if p.tapped == nil {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// NewCounter is a disc with a number on it.
func NewCounter(c core.Color, discs int) fyne.CanvasObject {
	counter, count := newCounter(c)
	count.Text = strconv.Itoa(discs)
	return counter
}

func newCounter(c core.Color) (fyne.CanvasObject, *canvas.Text) {
	count := &canvas.Text{
		Color: look.RGB([2]uint32{0xffffff, 0x17191c}[c]), TextSize: 17,
		TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter,
	}
	disc := board.NewDisc(c)
	disc.SetMinSize(fyne.NewSquareSize(48))
	// The rim parts a black disc from a dark card, and a white one from a light card.
	rim := &canvas.Circle{StrokeColor: color.NRGBA{R: 128, G: 132, B: 138, A: 110}, StrokeWidth: 1}
	return container.NewStack(disc, look.Pad(rim, 4, 4), container.New(layout.NewCustomPaddedLayout(0, 2, 0, 0), count)), count
}

package playtab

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

	"othello/ai"
	"othello/core"
	"othello/core/play"
	"othello/gui/board"
	"othello/gui/look"
	"othello/gui/text"
)

// playerCard shows one side: its discs, who plays it, and whether it is to move.
type playerCard struct {
	widget.BaseWidget
	color       core.Color
	tapped      func()
	card        *look.Card
	count       *canvas.Text
	name, state *look.Label
}

func newPlayerCard(c core.Color, tapped func()) *playerCard {
	p := &playerCard{color: c, tapped: tapped, name: look.NewLabel("", look.Heading), state: look.NewLabel("", look.Caption)}
	p.count = &canvas.Text{
		Color: look.RGB([2]uint32{0xffffff, 0x17191c}[c]), TextSize: 18,
		TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter,
	}
	disc := board.NewDisc(c)
	disc.SetMinSize(fyne.NewSquareSize(52))
	words := look.Middle(look.Stack(1, p.name, p.state))
	// The rim parts a black disc from a dark card, and a white one from a light card.
	rim := &canvas.Circle{StrokeColor: color.NRGBA{R: 128, G: 132, B: 138, A: 110}, StrokeWidth: 1}
	counter := container.NewStack(disc, look.Pad(rim, 4, 4), container.New(layout.NewCustomPaddedLayout(0, 2, 0, 0), p.count))
	p.card = look.NewCard(container.NewBorder(nil, nil, container.NewCenter(counter), nil, words), 7)
	p.ExtendBaseWidget(p)
	return p
}

func (p *playerCard) show(session *play.Session) {
	game := session.Game()
	position := game.Position()
	if count := strconv.Itoa(position.Count(p.color)); count != p.count.Text {
		p.count.Text = count
		p.count.Refresh()
	}
	p.name.SetText(text.Player(game.Info, game.Seats, p.color))
	if position.Turn == p.color && !position.Over() {
		p.state.SetText(turnState(session))
		p.card.SetStyle(look.ColorCard, theme.ColorNamePrimary)
	} else {
		p.state.SetText(restingState(game, p.color))
		p.card.SetStyle(look.ColorCard, "")
	}
}

func turnState(session *play.Session) string {
	switch {
	case session.Thinking():
		return text.T("Thinking…")
	case session.Waiting():
		return text.T("Paused")
	}
	return text.T("Your move")
}

func restingState(game *core.Game, c core.Color) string {
	winner, decided := game.Position().Leader()
	level := ai.SeatLevel(game.Seats[c])
	switch {
	case game.Position().Over() && decided && winner == c:
		return text.T("Winner")
	case game.Seats[c] == core.Person && text.Player(game.Info, game.Seats, c) == text.Color(c):
		return text.T("Person")
	case game.Seats[c] == core.Person:
		return text.Color(c)
	case game.Info.Names[c] != "":
		return text.Level(level)
	}
	return text.Group(level)
}

func (p *playerCard) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.card) }

func (p *playerCard) Tapped(*fyne.PointEvent) { p.tapped() }

func (*playerCard) Cursor() desktop.Cursor { return desktop.PointerCursor }

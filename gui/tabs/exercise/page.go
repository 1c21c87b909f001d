package exercise

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
	"othello/gui/widgets/moves"
	"othello/gui/widgets/sides"
)

// panel is the widgets of a Page.
type panel struct {
	cards                          *sides.Cards
	prompt, feedback               *look.Banner
	list                           *moves.List
	listCard                       *look.Card
	answer, study, next            *look.Button
	listRoom, steps, body, buttons *fyne.Container
}

func (p *Page) build() {
	p.cards, p.prompt, p.feedback = sides.New(nil), look.NewBanner(44, nil), look.NewBanner(44, nil)
	p.list = moves.NewList(p.GoTo, moves.Flips)
	p.listCard = look.NewCard(p.list.Content, 8)
	p.answer, p.next = look.NewButton(text.T("Show the answer"), p.reveal), look.Primary("", p.GoOn)
	p.study = look.Short(look.NewButton(text.T("Open in Review"), func() { p.exercise.Study() }))
	p.study.Importance, p.steps = widget.LowImportance, p.stage.StepButtons()
	p.listRoom = container.New(spareLayout{}, p.listCard)
	p.body = look.Column(3, p.cards.Container, p.prompt, p.feedback, p.listRoom, p.steps, p.study)
	p.buttons = look.Buttons(look.NewButton(text.T("Back"), p.stage.Uncover), p.answer, p.next)
}

// Parts is for the stage.
func (p *Page) Parts() (body, buttons fyne.CanvasObject) { return p.body, p.buttons }

// Feedback is what the page says of the last move.
func (p *Page) Feedback() look.Notice { return p.said }

// Show is for the stage.
func (p *Page) Show() stage.Scene {
	now, e := cmp.Or(p.Place(), p.session.Game().Current()), p.exercise
	ShowSides(p.cards, now.Position(), e.Side)
	waiting := p.finished || p.refuted
	if waiting { // the verdict needs the room
		e.Prompt = ""
	}
	p.prompt.Set(look.Notice{Title: e.Title, Body: e.Prompt})
	p.feedback.Set(p.said)
	look.SetVisible(p.feedback, p.said.Title != "" || p.said.Body != "")
	look.SetVisible(p.steps, p.Place() != nil)
	look.SetVisible(p.study, e.Study != nil && p.tried && (e.Answer != nil || p.finished))
	look.SetVisible(p.answer, !waiting && e.Answer != nil)
	look.SetEnabled(p.answer, p.asking() && p.ring == 0)
	look.SetVisible(p.next, p.refuted || p.finished && e.Next != nil)
	if p.refuted {
		e.NextLabel = text.T("Try again")
	}
	p.next.SetText(e.NextLabel)
	look.Arrange(p.body)
	look.SetVisible(p.listCard, (e.Opponent != nil || p.Place() != nil) && p.listRoom.Size().Height >= shortestList)
	p.list.Show(now)
	p.dropHiddenFocus()

	view := board.ViewAt(now)
	view.Marks = p.marks
	if p.asking() {
		view = view.Inviting(now.Position(), p.settings.ShowMoves)
		view.Ring = p.ring
	}
	return stage.Scene{View: view}
}

// dropHiddenFocus gives Enter back to the page once the button that had it has gone.
func (p *Page) dropHiddenFocus() {
	if c := fyne.CurrentApp().Driver().CanvasForObject(p.stage.Board); c != nil {
		if button, ours := c.Focused().(*look.Button); ours && !button.Visible() {
			c.Unfocus()
		}
	}
}

// shortestList is the height of two rows of moves. In less room the words come first.
const shortestList = 64

// spareLayout asks for no room, and gives its object whatever is left.
type spareLayout struct{}

func (spareLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (spareLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// ShowSides sets the cards of a position in which the person has one side.
func ShowSides(cards *sides.Cards, p core.Position, person core.Color) {
	cards.Set(p, func(c core.Color) sides.Side { return sides.Side{Name: text.Side(c == person), State: text.Color(c)} })
}

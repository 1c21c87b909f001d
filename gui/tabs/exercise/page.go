package exercise

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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
	cards            *sides.Cards
	prompt, feedback *look.Banner
	list             *moves.List
	listCard         *look.Card
	answer, next     *look.Button
	body, buttons    *fyne.Container
}

func (p *Page) build() {
	p.cards, p.prompt, p.feedback = sides.New(nil), look.NewBanner(72, nil), look.NewBanner(72, nil)
	stay := func(*core.Node) {}
	p.list = moves.NewList(stay, moves.Flips)
	p.listCard = look.NewCard(p.list.Content, 8)
	p.answer, p.next = look.NewButton(text.T("Show the answer"), p.reveal), look.Primary("", p.GoOn)
	p.body = look.Column(3, p.cards.Container, p.prompt, p.feedback, container.NewStack(p.listCard))
	p.buttons = look.Buttons(look.NewButton(text.T("Back"), p.stage.Uncover), p.answer, p.next)
}

// Parts is for the stage.
func (p *Page) Parts() (body, buttons fyne.CanvasObject) { return p.body, p.buttons }

// Feedback is what the page says of the last move.
func (p *Page) Feedback() look.Notice { return p.said }

// Show is for the stage.
func (p *Page) Show() stage.Scene {
	now := p.session.Game().Current()
	p.cards.Set(now.Position(), func(c core.Color) sides.Side {
		if c == p.exercise.Side {
			return sides.Side{Name: text.T("You"), State: text.Color(c)}
		}
		return sides.Side{Name: text.T("Opponent"), State: text.Color(c)}
	})
	p.prompt.Set(look.Notice{Title: p.exercise.Title, Body: p.exercise.Prompt})
	p.feedback.Set(p.said)
	look.SetVisible(p.feedback, p.said.Title != "" || p.said.Body != "")
	look.SetVisible(p.listCard, p.exercise.Opponent != nil)
	look.SetVisible(p.answer, !p.finished)
	look.SetEnabled(p.answer, p.asking())
	look.SetVisible(p.next, p.finished && p.exercise.Next != nil)
	p.next.SetText(p.exercise.NextLabel)
	look.Arrange(p.body)
	p.list.Show(now)

	view := board.ViewAt(now)
	view.Marks = p.exercise.Marks
	if p.asking() {
		view = view.Inviting(now.Position(), p.settings.ShowMoves)
		view.Ring = p.ring
	}
	return stage.Scene{View: view}
}

package gamestab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/gui/text"
	"othello/gui/widgets/look"
)

// panel has the progress of the reviews above the figures or, while there are none, says how to get some.
type panel struct {
	tab     *Tab
	figures *figures

	state, done        *look.Label
	bar                *look.Bar
	pause, resume      *look.Button
	trouble, advice    *widget.Label
	names              *look.Button
	progress, advising *look.Card
	cards, content     *fyne.Container
	scroll             *container.Scroll
}

func newPanel(t *Tab) *panel {
	p := &panel{
		tab: t, figures: newFigures(t), bar: look.NewBar(), trouble: look.NewWrapped(""), advice: look.NewWrapped(""),
		state: look.NewLabel("", look.Strong), done: look.NewLabel("", look.Caption.Whole()),
	}
	p.pause = look.Short(look.IconButton(theme.MediaPauseIcon(), text.T("Pause"), func() { t.setPaused(true) }))
	p.resume = look.Short(look.IconButton(theme.MediaPlayIcon(), text.T("Resume"), func() { t.setPaused(false) }))
	p.progress = look.NewCard(look.Stack(0, look.Beside(0, p.state, p.done), look.Beside(0, p.bar, p.pause, p.resume), p.trouble), cardPadding)
	p.names = t.Set.Button(t.Actions.Names, nil)
	p.advising = look.NewCard(look.Stack(look.Gap, look.NewLabel(text.T("What your games add up to"), look.Strong), look.Flush(p.advice), p.names), cardPadding)
	p.cards = look.Stack(look.Gap, append([]fyne.CanvasObject{p.advising}, p.figures.cards()...)...)
	p.scroll = container.NewVScroll(p.cards)
	p.content = look.Column(1, p.progress, p.scroll)
	return p
}

func (p *panel) show() {
	t := p.tab
	p.showProgress()
	advice, sums := "", p.figures.Figures
	switch {
	case t.list == nil:
	case len(t.list.Games) == 0:
		advice = text.T("Play a game, or add those that you have played elsewhere. Othello reviews them, and shows where your discs go.")
	case sums.Own == 0 && len(t.found) == len(t.list.Games):
		advice = text.T("None of these games is known to be yours. Say which names you play under.")
	case sums.Own == 0:
		advice = text.T("The figures are of your own games, and this list has none.")
	case sums.All.Games == 0:
		advice = text.T("The figures appear once a whole game of yours has been reviewed.")
	}
	if advice != p.advice.Text {
		p.advice.SetText(advice)
	}
	look.SetVisible(p.advising, advice != "")
	look.SetVisible(p.names, sums.Own == 0 && len(t.found) > 0 && len(t.found) == len(t.list.Games))
	look.Arrange(p.content)
	for range 2 { // wrapped text knows its height only once it has its width
		p.cards.Resize(fyne.NewSize(p.scroll.Size().Width, max(p.cards.MinSize().Height, p.scroll.Size().Height)))
		look.Arrange(p.cards)
	}
}

func (p *panel) showProgress() {
	t := p.tab
	if look.SetVisible(p.progress, t.list != nil && t.waiting()+t.list.Unread > 0); !p.progress.Visible() {
		return
	}
	waiting := t.waiting()
	done, total := t.list.Reviewed, t.list.Reviewed+waiting+t.list.Unread
	switch {
	case t.list.Unread > 0:
		done += waiting
		p.state.SetText(text.T("Reading your games"))
	case t.paused():
		p.state.SetText(text.T("Reviews paused"))
	default:
		p.state.SetText(text.T("Reviewing your games"))
	}
	p.done.SetText(text.T("%d of %d", done, total))
	p.bar.Fill(0, float64(done)/float64(total))
	look.SetVisible(p.pause, !t.paused())
	look.SetVisible(p.resume, t.paused())
	if look.SetVisible(p.trouble, t.background.failure != nil); p.trouble.Visible() {
		p.trouble.SetText(text.Error(t.background.failure))
	}
}

package arenatab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// newWelcome is the panel before the first match: what the arena is, and the ladder to measure a bot against.
func newWelcome() *fyne.Container {
	ladder := look.Stack(look.Gap)
	for _, level := range ai.Levels() {
		ladder.Add(look.Stack(0,
			look.Beside(0, look.NewLabel(text.Level(level), look.Strong), look.NewLabel(text.Rating(level), look.Caption.Whole())),
			look.NewParagraph(text.Style(level.Seat()))))
	}
	return look.Column(1,
		look.NewCard(look.Stack(4,
			look.NewLabel(text.T("A tournament for bots"), look.Heading),
			look.NewParagraph(text.T("Choose any of the levels, or enter a program of your own. Each pair plays balanced openings with both colours, and every game is kept.")),
		), 12),
		look.NewCard(container.NewVScroll(look.Pad(ladder, 8, 8)), 4))
}

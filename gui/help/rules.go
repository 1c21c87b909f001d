package help

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core"
	"othello/gui/board"
	"othello/gui/look"
	"othello/gui/modal"
	"othello/gui/text"
)

// pictureSpan is the side of a picture, in squares.
const pictureSpan = 4

// picture reads rows of X and O for discs, . for a legal move, and x for a black disc just played.
func picture(rows ...string) fyne.CanvasObject {
	var view board.View
	for row, cells := range rows {
		for column, cell := range cells {
			bit := core.SquareAt(column, row).Bit()
			if c, isDisc := core.ParseColor(string(cell)); isDisc {
				view.Discs[c] |= bit
			}
			switch cell {
			case 'x':
				view.Last |= bit
			case '.':
				view.Dots |= bit
			}
		}
	}
	return container.NewCenter(board.NewDiagram(view, pictureSpan, 104))
}

// ShowRules teaches the game in four steps.
func ShowRules(dialogs *modal.Stack) {
	step := func(title, body string, pictures ...fyne.CanvasObject) fyne.CanvasObject {
		words := look.Stack(0, look.Pad(look.NewLabel(title, look.Heading), 8, 0), look.NewParagraph(body))
		return container.NewBorder(nil, nil, look.Row(look.Gap, 0, pictures...), nil, look.Pad(look.Middle(words), 6, 0))
	}
	steps := look.Stack(16,
		step(text.T("Trap and flip"),
			text.T("Black and White take turns. Place a disc so that a straight line of your opponent's discs lies between it and another of yours. They flip to your colour."),
			picture("-.--", ".OX-", "-XO.", "--.-"), picture("-x--", "-XX-", "-XO-", "----")),
		step(text.T("Every direction counts"),
			text.T("One move flips every line that it traps: across, up, down and diagonally. A flipped disc does not go on to flip others."),
			picture(".OOX", "OO--", "X-O-", "---X"), picture("xXXX", "XX--", "X-X-", "---X")),
		step(text.T("No move? You pass"),
			text.T("Every move must flip a disc. If you have such a move, you must play. If not, your turn passes. Here White has none, so Black plays again."),
			picture("XXO.", "XX--", "----", "----"), picture("XXXx", "XX--", "----", "----")),
		step(text.T("Most discs wins"),
			text.T("The game ends when neither side can move, even if squares are empty. A disc in a corner can never be flipped, so corners are worth fighting for."),
			picture(".OOX", "OOOX", "XOXX", "XXOO"), picture("xXXX", "XXOX", "XOXX", "XXOO")),
	)
	dialogs.Show(modal.Dialog{Title: text.T("How to play"), Content: container.NewVScroll(steps), Size: fyne.NewSize(700, 600)})
}

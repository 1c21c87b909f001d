package help

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// pictureSpan is the side of a picture, in squares.
const pictureSpan = 4

// pictures shows Black's legal moves in a corner of a board, and then the board after one of them.
// The rows have X and O for discs, and x for the move.
func pictures(rows ...string) fyne.CanvasObject {
	var discs [2]core.Bitboard
	var move core.Square
	for row, cells := range rows {
		for column, cell := range cells {
			if c, isDisc := core.ParseColor(string(cell)); cell == 'x' {
				move = core.SquareAt(column, row)
			} else if isDisc {
				discs[c] |= core.SquareAt(column, row).Bit()
			}
		}
	}
	position := core.NewPosition(discs[core.Black], discs[core.White], core.Black)
	played, _ := position.Play(move)
	before, after := board.ViewOf(position), board.ViewOf(played)
	before.Dots, after.Last = position.Moves(), move.Bit()
	return container.NewCenter(container.NewHBox(
		board.NewDiagram(before, pictureSpan, 104), widget.NewIcon(look.ForwardIcon), board.NewDiagram(after, pictureSpan, 104)))
}

// ShowRules teaches the game in four steps.
func ShowRules(dialogs *modal.Stack) {
	step := func(title, body string, figure fyne.CanvasObject) fyne.CanvasObject {
		words := look.Stack(0, look.Pad(look.NewLabel(title, look.Heading), 8, 0), look.NewWrapped(body))
		return container.NewBorder(nil, nil, figure, nil, look.Pad(look.Middle(words), 6, 0))
	}
	steps := look.Stack(16,
		step(text.T("Trap and flip"),
			text.T("Black and White take turns. Place a disc so that a straight line of your opponent's discs lies between it and another of yours. They flip to your colour."),
			pictures("-x--", "-OX-", "-XO-")),
		step(text.T("Every direction counts"),
			text.T("One move flips every line that it traps: across, up, down and diagonally. A flipped disc does not go on to flip others."),
			pictures("xOOX", "OO--", "X-O-", "---X")),
		step(text.T("No move? You pass"),
			text.T("Every move must flip a disc. If you have such a move, you must play. If not, your turn passes. Here White has none, so Black plays again."),
			pictures("XOx-", "O---")),
		step(text.T("Most discs wins"),
			text.T("The game ends when neither side can move, even if squares are empty. A disc in a corner can never be flipped, so corners are worth fighting for."),
			pictures("xOOX", "OOOX", "XOXX", "XXOO")),
	)
	dialogs.Show(modal.Dialog{Title: text.T("How to play"), Content: container.NewVScroll(steps), Size: fyne.NewSize(700, 600)})
}

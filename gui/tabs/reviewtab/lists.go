package reviewtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/gui/widgets/moves"
)

// newLists is the card that has either the story or every move, and below them the analysis.
func (t *Tab) newLists() fyne.CanvasObject {
	flat := func(label string, state *bool) *look.Button {
		button := look.Short(look.NewButton(label, func() {
			*state = !*state
			t.Stage.Refresh()
		}))
		button.Importance = widget.LowImportance
		return button
	}
	t.list, t.story = moves.NewList(t.GoTo, t.describe), newStory(t.GoTo)
	t.list.Annotated = true
	t.listTitle, t.otherList, t.values = look.NewLabel("", look.Strong), flat("", &t.allMoves), flat(text.T("Values"), &t.Analysis.On)
	head := container.NewBorder(nil, nil, nil, container.NewHBox(t.values, t.otherList), look.Pad(t.listTitle, 8, 0))
	return look.NewCard(container.NewBorder(head, t.Analysis.BestLine, nil, nil, look.Row(0, leastList, t.list.Content, t.story.Scroll)), 6)
}

// showLists has the moves for a variation, which is no part of the story.
func (t *Tab) showLists(summary review.Summary) {
	moves := t.allMoves || !t.Place().OnMainLine()
	t.graph.low = moves || t.Analysis.On
	title, other := text.T("Key moments"), text.T("All moves")
	if moves {
		title, other = other, title
	}
	t.listTitle.SetText(title)
	t.otherList.SetText(other)
	look.SetVisible(t.otherList, t.Place().OnMainLine())
	if t.Analysis.On != (t.values.Icon != nil) {
		t.values.SetIcon(map[bool]fyne.Resource{true: theme.ConfirmIcon()}[t.Analysis.On])
	}
	look.SetVisible(t.list.Content, moves)
	look.SetVisible(t.story.Scroll, !moves)
	look.Arrange(t.body) // wrapped text knows its height only once it has its width
	if look.Arrange(t.body); moves {
		t.list.Show(t.Place())
	} else {
		t.showStory(summary)
	}
}

func (t *Tab) describe(n *core.Node) moves.Detail {
	if t.Game().IsDealt(n) {
		return moves.Detail{Aside: text.T("dealt")}
	}
	m, reviewed := review.Of(t.Game(), n)
	if !reviewed || m.Grade() < review.Inaccuracy {
		return moves.Detail{}
	}
	return moves.Detail{Mark: m.Grade().Mark(), Grave: m.Grade() == review.Blunder, Aside: text.Lead(-m.Loss())}
}

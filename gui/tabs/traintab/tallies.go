package traintab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"othello/ai/coach/puzzle"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// tallyList has a row for each move to count: whose it is and, once it has been played, the sum.
type tallyList struct {
	*fyne.Container
	moves, movers, sums [puzzle.LongestCount]*look.Label
}

func newTallyList() tallyList {
	l := tallyList{Container: look.Stack(1)}
	for i := range l.moves {
		l.moves[i], l.movers[i] = look.NewLabel("", look.Strong), look.NewLabel("", look.Body)
		l.sums[i] = look.NewLabel("", look.Body.Aligned(fyne.TextAlignTrailing))
		l.Add(look.Beside(1, look.Wide(52, l.moves[i]), l.movers[i], look.Wide(110, l.sums[i])))
	}
	return l
}

func (l tallyList) show(count puzzle.Count, played int) {
	for i, row := range l.Objects {
		if look.SetVisible(row, i < len(count.Moves)); !row.Visible() {
			continue
		}
		tally, sum := count.Tallies[i], ""
		if i < played {
			sign := "+"
			if !tally.Own {
				sign = "–"
			}
			sum = fmt.Sprintf("%d %s %d = %d", tally.Discs-tally.Change, sign, max(tally.Change, -tally.Change), tally.Discs)
		}
		l.moves[i].SetText(fmt.Sprintf("%d. %v", i+1, count.Moves[i]))
		l.movers[i].SetText(text.Side(tally.Own))
		l.sums[i].SetText(sum)
	}
	look.Arrange(l.Container)
}

package reviewtab

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"othello/ai/coach/concept"
	"othello/ai/coach/review"
	"othello/core"
	"othello/core/opening"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// longestComment is what fits on the card. The move list has the rest.
const longestComment = 120

// Commentary is what the card says of the move on show, or of the whole game.
type Commentary struct {
	Title, Body string
	Kind        concept.Kind
	color       fyne.ThemeColorName
	// help explains the card's sign, or its figures.
	help help
	// offers are buttons, and links stand below them.
	offers, links []offer
	table         *table
}

type help struct{ sign, title, words string }

type offer struct {
	label string
	icon  fyne.Resource
	do    func()
}

func (t *Tab) offer(a *action.Action) offer { return offer{label: a.Label, do: func() { t.Set.Do(a) }} }

// onWholeGame reports whether the card sums up the game, as it does at either end.
func (t *Tab) onWholeGame() bool {
	return t.Place().Previous() == nil || t.Place() == t.Game().End() && t.Game().Finished() && t.before != t.Place()
}

func (t *Tab) commentary(summary review.Summary) Commentary {
	now := t.Place()
	v := t.ofMove(now)
	if t.onWholeGame() {
		v = t.ofGame(summary)
	} else {
		t.addOpening(&v)
	}
	if comment := text.Plain(now.Played().Comment, longestComment); comment != "" {
		v.Body = strings.TrimSpace(v.Body + " " + text.T("“%s”", comment))
	}
	return v
}

func (t *Tab) addOpening(v *Commentary) {
	if t.OpeningMoment != nil {
		if moment, found := t.OpeningMoment(t.Game()); found && moment.Move == t.Place().Played() {
			v.Body = strings.TrimSpace(v.Body + " " + moment.Note)
		}
	}
	if t.AddLine != nil && t.AddLine.Enabled() && len(v.links) == 0 {
		v.links = []offer{t.offer(t.AddLine)}
	}
}

func numbered(n *core.Node) string { return fmt.Sprintf("%d. %v", n.Number(), n.Played().Move()) }

// isUsers reports whether the user, and only the user, had the side of a move.
func (t *Tab) isUsers(n *core.Node) bool {
	side, own := t.Game().Record.Mine.Only()
	return own && side == n.Played().Mover()
}

func (t *Tab) ofMove(now *core.Node) Commentary {
	subject := text.WhoseMove(numbered(now), now.Played().Mover(), t.isUsers(now))
	v := Commentary{Title: subject, color: theme.ColorNameForeground}
	m, reviewed := review.Of(t.Game(), now)
	if reviewed && m.Grade() >= review.Inaccuracy {
		return t.ofMistake(subject, m)
	}
	if reviewed {
		v.Title, v.Body = text.Graded(subject, m.Grade()), text.Forecast(m.Before.Turn, m.Played.Value, m.Exact)
	}
	if named, known := opening.Latest(now.Line()); known && review.PhaseOf(now.Position()) == review.Opening {
		v.Body = strings.TrimSpace(v.Body + " " + text.T("Opening: %s.", named.Name))
	}
	if !now.OnMainLine() {
		v.links = []offer{t.offer(t.Actions.Delete)}
	}
	return v
}

func (t *Tab) ofMistake(subject string, m review.Move) Commentary {
	why := m.Explain()
	v := Commentary{Body: text.Explanation(why), Kind: why.Kind, color: look.Warning(m.Grade() == review.Blunder)}
	v.Title, _ = text.Turn(subject, m)
	v.help.sign = m.Grade().Mark()
	v.help.title, v.help.words = text.GradeMeaning(m.Grade())
	v.offers = []offer{
		{text.Leaves(m.Played, m.Exact), theme.MediaPlayIcon(), func() { t.demonstrate(why.Played) }},
		{text.Leaves(m.Best, m.Exact), theme.MediaPlayIcon(), func() { t.demonstrate(why.Better) }},
	}
	v.links = []offer{t.offer(t.Actions.TryAgain)}
	if t.Lesson != nil && why.Kind != concept.None {
		v.links = append(v.links, offer{label: text.T("Lesson: %s", text.Concept(why.Kind)), do: func() { t.Lesson(why.Kind) }})
	}
	return v
}

// table has a heading and a row for each colour.
type table [3][tableColumns]string

const tableColumns = 5

func (t *Tab) ofGame(summary review.Summary) Commentary {
	v := Commentary{Title: text.T("Discs given away"), color: theme.ColorNameForeground}
	switch {
	case len(summary.Moves) == 0:
		v.Title, v.Body = text.T("Nothing to review yet"), text.T("Play a game, open or paste one, or try moves on this board.")
		return v
	case summary.Reviewed < len(summary.Moves) && t.Reviewing():
		v.Title, v.Body = text.T("Reviewing the game"), text.T("You can step through it meanwhile.")
		return v
	case !t.Reviewing() && !t.finished():
		v.Title, v.offers = text.T("The review is not finished"), []offer{t.offer(t.Actions.Finish)}
		return v
	case onlyDealt(t.Game(), summary):
		v.Title = text.T("Nothing to review yet")
		return v
	}
	v.help = help{"?", v.Title, text.T("Each move is compared with the best one, and what it loses of the final score is added up for moves 1-20, 21-40 and 41-60. Accuracy is 100%% for perfect play, and counts a move by how open the game still was.")}
	v.table = &table{{"", text.Phase(review.Opening), text.Phase(review.Midgame), text.Phase(review.Ending), text.T("Accuracy")}}
	for _, c := range core.Colors {
		row, player := &v.table[1+c], summary.Players[c]
		row[0], row[tableColumns-1] = text.Player(t.Game().Players(), c), "–"
		for phase, discs := range givenAway(player) {
			row[1+phase] = text.Count(discs)
		}
		if accuracy, known := player.Accuracy(); known {
			row[tableColumns-1] = text.Percent(accuracy / 100)
		}
	}
	return v
}

// onlyDealt reports whether a game has moves, and nobody chose any.
func onlyDealt(game *core.Game, summary review.Summary) bool {
	return len(summary.Moves) > 0 && game.IsDealt(summary.Moves[len(summary.Moves)-1])
}

// anyChoice reports whether a reviewed move was neither dealt nor forced.
func anyChoice(summary review.Summary) bool {
	_, black := summary.Players[core.Black].Accuracy()
	_, white := summary.Players[core.White].Accuracy()
	return black || white
}

// givenAway rounds the discs of each phase so that they add up to the rounded total.
func givenAway(player review.Player) (discs [review.Ending + 1]int) {
	sum, rounded := 0.0, 0
	for phase, lost := range player.GivenAway {
		sum += lost
		discs[phase], rounded = int(sum+0.5)-rounded, int(sum+0.5)
	}
	return discs
}

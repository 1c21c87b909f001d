// Package reviewtab is the page on which a game is studied: its grades, their reasons, and any move tried.
package reviewtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/ai/coach/review"
	"othello/core"
	"othello/core/play"
	"othello/gui/dialogs/modal"
	"othello/gui/shell/action"
	"othello/gui/shell/analysis"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/gui/widgets/moves"
	"othello/gui/widgets/sides"
	"othello/gui/widgets/term"
	"othello/persist/home"
)

// Config connects the tab to the window.
type Config struct {
	Session   *play.Session
	Engine    *ai.Engine
	Stage     *stage.Stage
	Set       *action.Set
	Dialogs   *modal.Stack
	Analysis  *analysis.Switch
	Viewer    *analysis.Viewer
	Exercises *exercise.Page
	Store     *home.Store
	// Post runs a function on the UI thread.
	Post func(func())
	// PlayFrom goes back to playing, from the end of a line of the game.
	PlayFrom func(core.Line)
	// Lesson opens the lesson on a concept. Without it, no lesson is offered.
	Lesson func(concept.Kind)
	// OpeningMoment, unless it is nil, may add a moment to a game's story. It must be quick.
	OpeningMoment func(*core.Game) (Moment, bool)
	// AddLine, unless it is nil, is offered on the card wherever it applies and there is room.
	AddLine *action.Action
}

// Tab reviews the line on show as soon as it is shown.
type Tab struct {
	Config
	Actions    Actions
	Commentary *CommentaryCard
	// Effort is that of the review that starts by itself.
	Effort review.Effort

	// place is the tab's own, and setOutFrom the place in Play when the tab last went there.
	place, setOutFrom *core.Node
	// before is the place of a mistake whose board shows the position before it.
	before    *core.Node
	reviewing reviewing
	drilled   drilled

	cards       *sides.Cards
	graphArea   *fyne.Container
	graph       *graph
	progress    *look.Label
	progressRow *fyne.Container
	list        *moves.List
	story       *story
	// allMoves has the move list in place of the story.
	allMoves          bool
	listTitle         *look.Label
	otherList, values *look.Button
	next, leave       *look.Button
	body, buttons     *fyne.Container
}

// New builds the tab.
func New(config Config) *Tab {
	t := &Tab{Config: config, Effort: review.Quick, cards: sides.New(nil)}
	t.graph = newGraph(t.GoTo)
	t.reviewing.Slot = task.NewSlot(config.Post)
	t.Actions = t.newActions()
	t.Commentary = newCommentaryCard()
	t.progress = look.NewLabel("", look.Caption.Whole())
	t.progressRow = container.NewVBox(look.Beside(0, container.NewStack(), look.Pad(look.NewCard(
		look.Beside(0, look.Pad(t.progress, 4, 0), t.Set.Button(t.Actions.Stop, theme.CancelIcon())), 3), 4, 4)))
	t.graphArea = container.NewStack(t.graph, t.progressRow)
	t.body = look.Column(3, t.cards.Container, t.Commentary, t.graphArea, t.newLists())
	t.body.Layout = fitting{t, t.body.Layout}
	t.reviewing.revising = task.NewSlot(config.Post)

	var more *look.Button
	more = look.IconButton(theme.MoreHorizontalIcon(), text.T("More"), func() { look.DropMenu(t.Set.Popup(t.Actions.More()...), more) })
	t.next, t.leave = t.Set.Button(t.Actions.NextMoment, nil), t.Set.Button(t.Actions.BackToGame, nil)
	t.next.Importance, t.leave.Importance = widget.HighImportance, widget.HighImportance
	t.buttons = look.Stack(look.Gap, t.Stage.StepButtons(look.Short(more)), look.Buttons(t.Set.Button(t.Actions.PlayFromHere, nil), t.next, t.leave))
	return t
}

// Parts is for the stage.
func (t *Tab) Parts() (body, buttons fyne.CanvasObject) { return t.body, t.buttons }

// Game is for the stage.
func (t *Tab) Game() *core.Game { return t.Session.Game() }

// Place is for the stage. It follows the place in Play, which never follows it.
func (t *Tab) Place() *core.Node {
	if inPlay := t.Game().Current(); inPlay != t.setOutFrom {
		t.place, t.setOutFrom = inPlay, inPlay
	}
	return t.place
}

// GoTo is for the stage.
func (t *Tab) GoTo(n *core.Node) {
	t.place, t.setOutFrom = n.Settled(), t.Game().Current()
	if t.before = nil; t.onMistake() {
		t.before = t.place
	}
	t.Stage.Notices.GameChanged()
	t.Stage.Refresh()
}

// Tap tries a move for whichever side is to play. A new one is a variation, even at the end of the game.
func (t *Tab) Tap(s core.Square) {
	from := t.OnBoard()
	_, err := from.Position().Play(s)
	switch known := from.Find([]core.Square{s}); {
	case err != nil && t.Stage.Board.View().Marks.Has(s) && t.Commentary.Shown.Kind.Known():
		term.Explain(t.Commentary.Shown.Kind, t.Stage.Board.Tile(s))
	case err != nil:
		t.Stage.Notices.Remark(text.Error(err))
	case known != nil:
		t.place, t.before = known.Settled(), nil
		t.Stage.Notices.GameChanged()
		t.Stage.Refresh()
	default:
		t.Session.Annotate(func(g *core.Game) { t.place, _ = g.Try(from, s) })
	}
}

// SetShown is for the stage. A review that is cut short goes on when the tab comes back.
func (t *Tab) SetShown(shown bool) {
	if !shown {
		t.stopReview()
		t.reviewing.line = nil
		t.Analysis.Rest()
	}
}

// Show is for the stage.
func (t *Tab) Show() stage.Scene {
	game := t.Game()
	now := t.Place()
	if now.Last() != t.reviewing.line {
		t.startReview(t.Effort)
	}
	if !t.Reviewing() {
		t.drillOwnMistakes()
	}
	summary, at := review.Summarize(game, game.End()), t.OnBoard()
	t.cards.Set(at.Position(), func(c core.Color) sides.Side {
		side := sides.Side{Name: text.Player(game.Players(), c)}
		if _, known := summary.Players[c].Accuracy(); known {
			side.State = text.GaveAway(summary.Players[c].Lost())
		}
		return side
	})
	t.Commentary.set(t.commentary(summary))
	t.graph.set(game, now)
	t.progress.SetText(text.T("Reviewing: %s", text.Percent(t.reviewing.share())))
	look.SetVisible(t.progressRow, t.reviewing.Busy() && t.reviewing.total > 1)
	look.SetVisible(t.next, now.OnMainLine())
	look.SetVisible(t.leave, !now.OnMainLine())

	scene := t.Analysis.Scene(t.view(), at, t.reviewing.Busy())
	t.revise(at)
	t.showLists(summary)
	return scene
}

// Package exploretab is the page that shows what is known of a position: its openings, values and games.
package exploretab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"othello/ai"
	"othello/ai/coach/practice"
	"othello/core"
	"othello/core/opening"
	"othello/gui/dialogs/modal"
	"othello/gui/shell/action"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
	"othello/persist/explore"
)

// Config connects the tab to the window.
type Config struct {
	Engine      *ai.Engine
	Stage       *stage.Stage
	Set         *action.Set
	Dialogs     *modal.Stack
	Exercises   *exercise.Page
	Collections *Collections
	// Post runs a function on the UI thread.
	Post func(func())
	// Studied is the place that exploring sets out from. Its game is never changed.
	Studied func() *core.Node
	// PlayFrom starts a game from the end of a line, and Study opens one for review.
	PlayFrom func(core.Line)
	Study    func(*core.Game)
}

// Tab walks through a copy of the game in play.
type Tab struct {
	Config
	Practise *action.Action

	game *core.Game
	// copiedAt is the place in the game in play that the copy was made at.
	copiedAt *core.Node
	asking   *task.Slot
	asked    question
	answer   answer

	title, summary *look.Label
	loading        *look.Bar
	invitation     *look.Banner
	listsGames     bool
	moves          *moveTable
	games          *gameTable
	body, buttons  *fyne.Container
}

type question struct {
	position core.Position
	filter   explore.Filter
	index    *explore.Index
}

type answer struct {
	question
	found  *explore.Found
	values []practice.Value
}

// New builds the tab, and reads no collection until it is shown.
func New(config Config) *Tab {
	t := &Tab{
		Config: config, asking: task.NewSlot(config.Post), answer: answer{found: &explore.Found{}},
		title: look.NewLabel("", look.Heading), summary: look.NewLabel("", look.Caption),
		loading: look.NewBar(), invitation: look.NewBanner(0, nil),
	}
	t.Practise = &action.Action{Label: text.T("Practise an opening…"), Run: t.askPractice}
	t.moves = newMoveTable(t.Tap)
	t.games = newGameTable(t.Stage.Refresh, t.Study)
	t.invitation.Set(look.Notice{
		Body:   text.T("See how masters played: get the free WTHOR archive from the Fédération Française d'Othello (ffothello.org), and drop its folder here."),
		Button: text.T("Add a collection…"), Do: t.Collections.Show,
	})
	header := look.NewCard(look.Beside(0, look.Stack(2, t.title, t.summary, t.loading),
		container.NewCenter(look.IconButton(theme.FolderOpenIcon(), text.T("Collections…"), t.Collections.Show))), 10)
	views := look.NewChoice(&t.listsGames, t.Stage.Refresh,
		look.Option[bool]{Label: text.T("Moves")}, look.Option[bool]{Value: true, Label: text.T("Games")})
	t.body = look.Column(2, header, views, look.NewCard(container.NewStack(t.moves.content, t.games.content), 6), t.invitation)

	playFrom := t.Stage.Action(t, text.T("Play from here"), nil,
		func() bool { return !t.game.Position().Over() }, func() { t.PlayFrom(t.game.Current().Line()) })
	practise := look.Primary(text.T("Practise…"), t.askPractice)
	t.buttons = look.Stack(look.Gap, t.Stage.StepButtons(), look.Buttons(t.Set.Button(playFrom, nil), practise))
	return t
}

// Parts is for the stage.
func (t *Tab) Parts() (body, buttons fyne.CanvasObject) { return t.body, t.buttons }

// Game is for the stage.
func (t *Tab) Game() *core.Game { return t.game }

// Place is for the stage.
func (t *Tab) Place() *core.Node { return t.game.Current() }

// GoTo is for the stage.
func (t *Tab) GoTo(n *core.Node) {
	t.game.GoTo(n)
	t.Stage.Refresh()
}

// Tap follows a move.
func (t *Tab) Tap(s core.Square) {
	next, err := t.game.Try(t.Place(), s)
	if err != nil {
		t.Stage.Notices.Remark(text.Error(err))
		return
	}
	t.game.EndAt(next.Last(), core.Result{}) // so that stepping back and forth stays on this line
	t.game.GoTo(next)
	t.Stage.Notices.GameChanged()
	t.Stage.Refresh()
}

// SetShown keeps the place that was explored, unless the game in play has moved since.
func (t *Tab) SetShown(shown bool) {
	if !shown {
		return
	}
	if place := t.Studied(); place != t.copiedAt {
		t.game, _ = core.Replay(place.Last().Line()) // it comes from the board
		t.game.GoTo(t.game.Root().Find(place.Line().Moves))
		t.copiedAt = place
	}
	t.Collections.Load()
}

// Busy reports whether what is on show may still change by itself.
func (t *Tab) Busy() bool { return t.asking.Busy() || t.Collections.loading.Busy() }

// Show is for the stage.
func (t *Tab) Show() stage.Scene {
	now := t.game.Current()
	t.ask(question{now.Position(), t.games.filter(), t.Collections.index})
	t.title.SetText(title(now.Line()))
	t.summary.SetText(t.summaryLine())
	t.loading.Fill(0, t.Collections.progress)
	look.SetVisible(t.loading, t.Collections.progress > 0)
	// Further on, the person's own games need the room more than the invitation does.
	roomToInvite := !t.listsGames && (now.Parent() == nil || t.answer.found.Len() == 0)
	look.SetVisible(t.invitation, len(t.Collections.Settings.Collections) == 0 && roomToInvite)
	look.SetVisible(t.moves.content, !t.listsGames)
	look.SetVisible(t.games.content, t.listsGames)

	view := board.ViewAt(now).Inviting(now.Position(), true)
	if t.answer.position == now.Position() {
		view.Values = t.answer.onSquares()
	}
	return stage.Scene{View: view}
}

func (t *Tab) ask(q question) {
	if q == t.asked {
		return
	}
	t.asked = q
	t.asking.Run(func(w task.Work) func() {
		a := answer{question: q, found: q.index.Find(q.position, q.filter)}
		a.values, _ = practice.Values(w, t.Engine, q.position) // it fails only once nobody waits for it
		return func() {
			t.answer = a
			t.moves.show(a)
			t.games.show(a.found)
			t.Stage.Refresh()
		}
	})
}

// title is the opening's name, or else the latest moves.
func title(line core.Line) string {
	const mostMoves = 8
	if named, known := opening.Latest(line); known {
		return named.Name
	}
	if len(line.Moves) == 0 {
		return text.T("Starting position")
	}
	if len(line.Moves) > mostMoves {
		return "… " + text.Squares(line.Moves[len(line.Moves)-mostMoves:])
	}
	return text.Squares(line.Moves)
}

func (t *Tab) summaryLine() string {
	total := t.answer.found.Total
	details := []string{text.Games(total.Games)}
	switch score, known := total.Score(); {
	case t.Collections.progress > 0:
		return text.T("Reading the collections…")
	case known:
		details = append(details, text.T("Black scores %s", text.Percent(score)))
	}
	if t.answer.filter != (explore.Filter{}) {
		details = append(details, text.T("filtered"))
	}
	return look.Dotted(details...)
}

// onSquares has each move's share of the games or, where no game goes on, its value.
func (a answer) onSquares() map[core.Square]board.Value {
	numbers := map[core.Square]board.Value{}
	for _, move := range a.found.Moves {
		for s := range move.Squares.All() {
			numbers[s] = board.Value{Text: text.Percent(a.share(move))}
		}
	}
	if len(numbers) == 0 {
		for _, value := range a.values {
			numbers[value.Square] = board.Value{Text: text.Lead(value.Score.Discs())}
		}
	}
	return numbers
}

func (a answer) share(move explore.Move) float64 {
	return float64(move.Games) / float64(max(a.found.Total.Games, 1))
}

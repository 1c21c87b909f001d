// Package playtab is the screen on which a game is played: the board, and the panel beside it.
package playtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/core/play"
	"othello/gui/action"
	"othello/gui/board"
	"othello/gui/look"
	"othello/gui/text"
)

// Actions are what the panel's buttons do.
type Actions struct {
	First, Back, Forward, Last *action.Action
	Undo, Hint, NewGame        *action.Action
	Pause, Resume, Step        *action.Action
	Rematch, Players           *action.Action
}

// Tab shows a session, and plays the squares that are clicked.
type Tab struct {
	Content fyne.CanvasObject
	Board   *board.Board
	Status  *look.Banner
	Notices *Notices

	session *play.Session
	set     *action.Set
	actions Actions
	cards   [2]*playerCard
	moves   *moveList
	panel   *fyne.Container
	// Each pair shares one place in the row of buttons.
	undo, step, hint, pause fyne.CanvasObject
}

// New builds the screen. Call Refresh before showing it.
func New(session *play.Session, set *action.Set, actions Actions) *Tab {
	t := &Tab{session: session, set: set, actions: actions, Board: board.New(board.View{}), Status: look.NewBanner(72, nil)}
	t.Notices = newNotices(func() { t.arrange() })
	t.Board.OnTap = t.Play
	t.Board.OnWheel = func(forward bool) {
		if forward {
			set.Do(actions.Forward)
		} else {
			set.Do(actions.Back)
		}
	}
	for _, c := range core.Colors {
		t.cards[c] = newPlayerCard(c, func() { set.Do(actions.Players) })
	}
	t.moves = newMoveList(session.GoTo, session.Follow)
	t.undo, t.hint = set.Button(actions.Undo, nil), set.Button(actions.Hint, nil)
	t.step, t.pause = set.Button(actions.Step, nil), set.Button(actions.Pause, nil)
	newGame := set.Button(actions.NewGame, nil)
	newGame.Importance = widget.HighImportance
	t.panel = look.Column(2,
		look.Row(look.Gap, 0, t.cards[core.Black], t.cards[core.White]),
		t.Status,
		look.NewCard(t.moves.scroll, 8),
		t.Notices.banner,
		look.Row(look.Gap, 34,
			set.Button(actions.First, look.FirstIcon), set.Button(actions.Back, look.BackIcon),
			set.Button(actions.Forward, look.ForwardIcon), set.Button(actions.Last, look.LastIcon)),
		look.Row(look.Gap, 40, container.NewStack(t.undo, t.pause), container.NewStack(t.hint, t.step), newGame),
	)
	t.Content = look.Screen(t.Board, t.panel)
	return t
}

// Play makes the person's move, or says why it cannot be made.
func (t *Tab) Play(s core.Square) {
	if err := t.session.Play(s); err != nil {
		t.Notices.Remark(text.Error(err))
	}
}

// Refresh shows the session as it is now.
func (t *Tab) Refresh(showMoves bool) {
	game := t.session.Game()
	t.Board.SetView(t.view(showMoves))
	for _, card := range t.cards {
		card.show(t.session)
	}
	t.Status.Set(t.status())
	watching := t.session.People() == 0
	look.SetVisible(t.undo, !watching)
	look.SetVisible(t.hint, !watching)
	look.SetVisible(t.pause, watching)
	look.SetVisible(t.step, watching)
	t.arrange()
	t.moves.show(game.Current())
}

// arrange makes room for the banners, whose heights follow their text.
func (t *Tab) arrange() { t.panel.Layout.Layout(t.panel.Objects, t.panel.Size()) }

func (t *Tab) view(showMoves bool) board.View {
	now := t.session.Game().Current()
	position := now.Position()
	view := board.ViewOf(position)
	view.Last, view.Ring = now.Played().Move().Bit(), t.session.Hint()
	if t.session.PersonsTurn() {
		view.Playable, view.Ghost = position.Moves(), position.Turn
		if showMoves {
			view.Dots, view.Preview = view.Playable, position.Flips
		}
	}
	return view
}

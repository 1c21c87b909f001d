package analysis

import (
	"time"

	"fyne.io/fyne/v2"

	"othello/core"
	"othello/core/play"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
	"othello/gui/widgets/moves"
	"othello/gui/widgets/sides"
)

// playPace lets each move's discs turn over, and be seen.
const playPace = 900 * time.Millisecond

// Demonstration is a line to play out on the board, apart from the game.
type Demonstration struct {
	Title, Body string
	// From is the place in the game where the Moves begin. They may include passes.
	From  *core.Node
	Moves []core.Square
	// Marks show once MarkedAt moves have been played.
	Marks    core.Bitboard
	MarkedAt int
	// Playing has the moves play by themselves, until the user takes a step.
	Playing bool
}

// Viewer is the page on which a Demonstration is stepped through.
type Viewer struct {
	stage   *stage.Stage
	shown   Demonstration
	game    *core.Game
	playing *task.Slot

	cards         *sides.Cards
	banner        *look.Banner
	list          *moves.List
	body, buttons *fyne.Container
}

// NewViewer builds the page, which can add a line to the session's game. post runs a function on the UI thread.
func NewViewer(s *stage.Stage, session *play.Session, post func(func())) *Viewer {
	v := &Viewer{stage: s, playing: task.NewSlot(post), cards: sides.New(nil), banner: look.NewBanner(72, nil)}
	v.list = moves.NewList(v.GoTo, moves.Flips)
	keep := look.NewButton(text.T("Keep as a variation"), func() {
		session.Annotate(func(g *core.Game) { _, _ = g.Try(v.shown.From, v.game.MainLine().Moves...) }) // they have been played already
		s.Uncover()
	})
	v.body = look.Column(2, v.cards.Container, v.banner, look.NewCard(v.list.Content, 8))
	v.buttons = look.Stack(look.Gap, s.StepButtons(), look.Buttons(keep, look.Primary(text.T("Back"), s.Uncover)))
	return v
}

// Open covers the stage with a demonstration, at its first move.
func (v *Viewer) Open(d Demonstration) {
	v.shown, v.game = d, core.NewGame(d.From.Position())
	for _, s := range d.Moves {
		if s != core.Pass && v.game.Play(s) != nil {
			break
		}
	}
	if first := v.game.Root().Next(); first != nil {
		v.game.GoTo(first)
	}
	v.list.Before = len(d.From.Line().Moves)
	v.stage.Cover(v)
	if d.Playing {
		v.playOn()
	}
}

func (v *Viewer) playOn() {
	v.playing.After(playPace, func() {
		if next := v.game.Current().Next(); next != nil {
			v.GoTo(next)
			v.playOn()
		}
	})
}

// Game is for the stage.
func (v *Viewer) Game() *core.Game { return v.game }

// Place is for the stage.
func (v *Viewer) Place() *core.Node { return v.game.Current() }

// GoTo is for the stage.
func (v *Viewer) GoTo(n *core.Node) {
	v.playing.Stop()
	v.game.GoTo(n)
	v.stage.Refresh()
}

// Parts is for the stage.
func (v *Viewer) Parts() (body, buttons fyne.CanvasObject) { return v.body, v.buttons }

// SetShown is for the stage.
func (v *Viewer) SetShown(bool) { v.playing.Stop() }

// Tap steps on when the square is the line's next move.
func (v *Viewer) Tap(s core.Square) {
	if next := v.game.Current().Next(); next != nil && next.Played().Move() == s {
		v.GoTo(next)
	}
}

// Show is for the stage.
func (v *Viewer) Show() stage.Scene {
	now := v.game.Current()
	v.cards.Set(now.Position(), func(c core.Color) sides.Side { return sides.Side{Name: text.Color(c)} })
	v.banner.Set(look.Notice{Tone: look.Notable, Title: v.shown.Title, Body: v.shown.Body})
	look.Arrange(v.body)
	v.list.Show(now)
	view := board.ViewAt(now)
	if now.Number() >= v.shown.MarkedAt {
		view.Marks = v.shown.Marks
	}
	if next := now.Next(); next != nil {
		view.Ring, view.Ghost = next.Played().Move().Bit(), now.Position().Turn
		view.Playable = view.Ring
	}
	return stage.Scene{View: view}
}

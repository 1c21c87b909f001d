package gamestab

import (
	"runtime"
	"slices"
	"time"

	"othello/ai"
	"othello/ai/coach/games"
	"othello/core"
	"othello/core/play"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// background keeps the list up to date, and reviews the games that wait. With none, no timer runs.
type background struct {
	engine                       *ai.Engine
	updating, reviewing, calming *task.Slot
	// calm is how long all must have been quiet before work begins.
	calm time.Duration
	// stale says that the library may have changed since the list, which was claimed for names.
	stale bool
	names []string
	// reviewed is the file under review. tried has those that a whole review has left waiting, such as damaged ones.
	reviewed string
	tried    map[*home.Stored]bool
	// failure is why the last review could not be stored. No other begins until the user resumes.
	failure error
}

func newBackground(post func(func())) background {
	return background{
		engine:   ai.NewEngine(ai.WithThreads(max(1, runtime.GOMAXPROCS(0)/2))),
		updating: task.NewSlot(post), reviewing: task.NewSlot(post), calming: task.NewSlot(post),
		calm: 2 * time.Second, stale: true, tried: map[*home.Stored]bool{},
	}
}

// giveWay ends the review under way, which stores the moves that it has done.
func (b *background) giveWay() {
	b.reviewing.Stop()
	b.calming.Stop()
	b.reviewed = ""
}

// SetCalm says how long all must have been quiet before background work begins.
func (t *Tab) SetCalm(calm time.Duration) {
	t.background.calm = calm
	t.background.calming.Stop()
	t.Tend()
}

// Reviewing reports whether a game is being reviewed.
func (t *Tab) Reviewing() bool { return t.background.reviewing.Busy() }

// Working reports whether any background work is under way, or has been timed.
func (t *Tab) Working() bool { return t.Busy() || t.Reviewing() || t.background.calming.Busy() }

// Changed follows the game on the board.
func (t *Tab) Changed(kind play.EventKind) {
	game := t.Session.Game()
	if kind == play.Moved {
		t.background.giveWay()
	}
	if kind != play.StatusChanged && kind != play.Navigated && (game.Finished() || game.Record.Origin == core.Added) {
		t.background.stale = true
	}
}

// Tend starts or stops the background work. The window calls it after every change.
func (t *Tab) Tend() {
	b := &t.background
	switch quiet := t.Quiet(); {
	case t.closed:
	case !slices.Equal(b.names, t.Store.Settings.MyNames) && b.names != nil:
		t.update(false)
		t.Tend()
	case !quiet || t.changes.Busy():
		b.giveWay()
		if b.updating.Busy() && !t.onShow() {
			b.updating.Stop()
			b.stale = true
		}
	case b.calming.Busy() || b.updating.Busy() || b.reviewing.Busy():
	case b.stale:
		b.calming.After(b.calm, func() { t.update(t.list == nil) })
	case t.next() != nil:
		b.calming.After(b.calm, t.reviewNext)
	}
}

// update reads the library again, and claims the games that have the user's names.
func (t *Tab) update(thorough bool) {
	b := &t.background
	if t.closed {
		return
	}
	b.calming.Stop()
	b.stale, b.names = false, append([]string{}, t.Store.Settings.MyNames...)
	request := games.Request{Thorough: thorough, Mine: (&home.Settings{MyNames: b.names}).Mine, OnBoard: t.Session.Game().Record.ID}
	if game := t.Session.Game(); games.Claim(game, request.Mine) {
		t.Store.Follow(play.Updated, game)
	}
	t.run(b.updating, func(w task.Work) func() {
		t.Store.Flush()
		err := t.Catalogue.Update(w, request, func(list *games.List) { w.Report(func() { t.take(list) }) })
		return func() {
			if err != nil && t.list == nil {
				t.take(&games.List{})
			}
			if err != nil && t.onShow() {
				t.Stage.Notices.Show(problem(text.T("Could not bring the library up to date"), err))
			}
			t.goOn()
		}
	})
}

func (t *Tab) take(list *games.List) {
	tried := map[*home.Stored]bool{}
	for _, game := range list.Waiting {
		if t.background.tried[game.Stored] {
			tried[game.Stored] = true
		}
	}
	t.list, t.background.tried = list, tried
	t.redraw()
}

// goOn needs no calm first: between two games of a run it has been quiet all along.
func (t *Tab) goOn() {
	if b := &t.background; b.reviewed != "" && !b.reviewing.Busy() && !b.stale && !t.changes.Busy() && t.Quiet() {
		t.reviewNext()
	}
	t.Tend()
	t.Set.Refresh()
}

func (t *Tab) paused() bool { return t.Store.Settings.ReviewsPaused || t.background.failure != nil }

// waiting counts the games still to be reviewed.
func (t *Tab) waiting() int { return max(0, len(t.list.Waiting)-len(t.background.tried)) }

func (t *Tab) next() *games.Game {
	if t.list == nil || t.paused() {
		return nil
	}
	if i := slices.IndexFunc(t.list.Waiting, func(g *games.Game) bool { return !t.background.tried[g.Stored] }); i >= 0 {
		return t.list.Waiting[i]
	}
	return nil
}

func (t *Tab) reviewNext() {
	b, next := &t.background, t.next()
	if b.reviewed = ""; next == nil {
		return
	}
	b.reviewed = next.Path
	t.run(b.reviewing, func(w task.Work) func() {
		game, err := t.Catalogue.Review(w, b.engine, next)
		return func() {
			b.tried[next.Stored], b.failure = err == nil, err
			if onBoard := t.Session.Game(); game != nil && game.Record.ID == onBoard.Record.ID {
				onBoard.TakeReviews(game)
			}
			t.update(false)
		}
	})
	if t.onShow() {
		t.Stage.Refresh()
		t.sheet.rows.Refresh()
	}
}

func (t *Tab) setPaused(paused bool) {
	t.Store.Settings.ReviewsPaused, t.background.failure = paused, nil
	t.Store.SaveSettings()
	t.background.giveWay()
	t.redraw()
	t.Tend()
}

func problem(title string, err error) look.Notice {
	return look.Notice{Tone: look.Problem, Title: title, Body: text.Error(err)}
}

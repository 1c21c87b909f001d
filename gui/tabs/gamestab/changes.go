package gamestab

import (
	"context"
	"slices"
	"time"

	"othello/ai/coach/games"
	"othello/core"
	"othello/core/play"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// progressInterval is how long a change may take before its progress shows, and how often it does.
const progressInterval = 250 * time.Millisecond

// changes are what the user does to many games at once, one after another.
type changes struct {
	*task.Queue
	cancels []context.CancelFunc
	// undos has the latest last.
	undos []*func()
}

func (c *changes) cancelAll() {
	for _, cancel := range c.cancels {
		cancel()
	}
}

// Changing reports whether games are being added, deleted, restored or marked.
func (t *Tab) Changing() bool { return t.changes.Busy() }

// change runs work in the background, once the board's game is saved. What work returns gives the notice.
// stop ends its context.
func (t *Tab) change(title string, work func(ctx context.Context, progress func(done, total int)) func() look.Notice) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	t.changes.cancels = append(t.changes.cancels, cancel)
	t.changes.Run(func() func() {
		t.Store.Flush()
		shown := time.Now()
		finish := work(ctx, func(done, total int) {
			if time.Since(shown) >= progressInterval {
				shown = time.Now()
				t.Post(func() { t.showProgress(title, float64(done)/float64(total), cancel) })
			}
		})
		return func() {
			cancel()
			t.changes.cancels = slices.Delete(t.changes.cancels, 0, 1)
			t.Stage.Notices.Show(finish())
			t.update(false)
		}
	})
	t.Tend()
	return cancel
}

func (t *Tab) showProgress(title string, share float64, stop func()) {
	t.Stage.Notices.Show(look.Notice{Title: title, Progress: share, Button: text.T("Stop"), Do: stop})
}

// offerUndo gives a notice its Undo button. The menu's Undo does the same, and then goes on to earlier changes.
func (t *Tab) offerUndo(notice look.Notice, undo func()) look.Notice {
	var step func()
	step = func() {
		t.changes.undos = slices.DeleteFunc(t.changes.undos, func(other *func()) bool { return other == &step })
		t.Stage.Notices.Clear()
		undo()
	}
	t.changes.undos = append(t.changes.undos, &step)
	notice.Button, notice.Do = text.T("Undo"), step
	return notice
}

func (t *Tab) undoLatest() { (*t.changes.undos[len(t.changes.undos)-1])() }

func (t *Tab) deleteSelection() {
	var doomed []home.Stored
	for _, game := range t.sheet.selection() {
		doomed = append(doomed, *game.Stored)
	}
	if !t.Changing() { // or else the key is being held down
		t.delete(doomed)
	}
}

func (t *Tab) delete(doomed []home.Stored) {
	t.change("", func(context.Context, func(int, int)) func() look.Notice {
		undo, err := t.Store.Library.Delete(doomed...)
		return func() look.Notice {
			notice := look.Notice{Tone: look.Notable, Title: text.N(len(doomed), "%d game deleted", "%d games deleted", len(doomed))}
			if err != nil {
				notice = problem(text.T("Could not delete every game"), err)
			} else {
				t.sheet.dropSelection(doomed)
			}
			return t.offerUndo(notice, func() { t.restore(undo) })
		}
	})
}

func (t *Tab) restore(undo func() error) {
	t.change("", func(context.Context, func(int, int)) func() look.Notice {
		err := undo()
		return func() look.Notice {
			if err != nil {
				return t.offerUndo(problem(text.T("Could not undo that"), err), func() { t.restore(undo) })
			}
			return look.Notice{}
		}
	})
}

// setSide is for games whose records name nobody. One that was played here knows its sides.
func (t *Tab) setSide(mine core.Sides) {
	t.amend(t.sheet.selection(), func(record core.Record, _ [2]string) core.Sides {
		if record.Origin == core.Played {
			return record.Mine
		}
		return mine
	})
}

// amend changes which sides are the user's. The game on the board is changed there, and saved from there.
func (t *Tab) amend(among []*games.Game, sides func(core.Record, [2]string) core.Sides) {
	var stored []*home.Stored
	change := func(g *core.Game) { g.Record.Mine = sides(g.Record, g.Info.Names) }
	for _, game := range among {
		switch onBoard := t.Session.Game(); {
		case sides(game.Record, game.Info.Names) == game.Record.Mine:
		case game.Record.ID == onBoard.Record.ID:
			change(onBoard)
			t.Store.Follow(play.Updated, onBoard)
		default:
			stored = append(stored, game.Stored)
		}
	}
	t.change(text.T("Marking your games"), func(ctx context.Context, progress func(int, int)) func() look.Notice {
		err := t.Store.Library.Amend(ctx, stored, change, func(done int) { progress(done, len(stored)) })
		if ctx.Err() != nil {
			err = nil
		}
		return func() look.Notice {
			if err != nil {
				return problem(text.T("Could not mark every game"), err)
			}
			return look.Notice{}
		}
	})
}

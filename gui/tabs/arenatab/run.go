package arenatab

import (
	"context"
	"errors"
	"time"

	"othello/ai/match"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// forfeitInterval keeps a broken engine, which loses at once each time, from flooding the window.
const forfeitInterval = time.Second

// run is a match on its own goroutine.
type run struct {
	*match.Match
	timed, ended bool
	// unsaved is why some of its games are not on the disk.
	unsaved error
	stop    context.CancelFunc
	// log belongs to the match until done closes, which is once the engines have ended.
	log  *home.MatchLog
	done chan struct{}
}

// start plays a match, and writes each game to the data folder as it ends.
func (t *Tab) start(config match.Config) (err error) {
	r := &run{timed: config.Clock.Timed(), log: home.NewMatchLog(t.Store.Dir), done: make(chan struct{})}
	var failing bool
	var told time.Time
	config.OnGame = func(game match.Game) {
		if err := r.log.Add(game.Game()); failing != (err != nil) {
			failing = err != nil
			t.Post(func() { t.setUnsaved(r, err) })
		}
		if game.Forfeit != nil && time.Since(told) > forfeitInterval {
			told = time.Now()
			t.Post(func() { t.tellOfForfeit(game) })
		}
	}
	if r.Match, err = match.New(config); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	r.stop, t.run, t.earlier = stop, r, nil
	t.setPace()
	go func() {
		defer close(r.done)
		defer stop()
		failure, unsaved := r.Run(ctx), r.log.Flush()
		t.Post(func() { t.finished(r, failure, unsaved) })
	}()
	return nil
}

func (t *Tab) tellOfForfeit(game match.Game) {
	if t.Stage.Page() == t {
		t.Stage.Notices.Show(t.forfeitNotice(game))
	}
}

// setUnsaved says at once that games are not being kept, on whichever page the user is.
func (t *Tab) setUnsaved(r *run, err error) {
	title := text.T("The match's games could not be saved")
	if r.unsaved = err; err != nil {
		t.Stage.Notices.Show(look.Notice{Tone: look.Problem, Title: title, Body: text.Error(err) + " " + text.T("Export them to keep them.")})
	} else if t.Stage.Notices.Current().Title == title {
		t.Stage.Notices.Clear()
	}
	t.Stage.Refresh()
}

func (t *Tab) finished(r *run, failure, unsaved error) {
	r.ended = true
	if absent, ok := errors.AsType[*match.AbsentPlayer](failure); ok {
		t.run = nil
		t.Stage.Notices.Show(look.Notice{Tone: look.Problem, Title: text.T("%s cannot play this match", absent.Name), Body: text.Error(absent.Err)})
	} else if failure != nil && !errors.Is(failure, context.Canceled) {
		t.Stage.Notices.Show(look.Notice{Tone: look.Problem, Title: text.T("The match could not go on"), Body: text.Error(failure)})
	}
	t.setUnsaved(r, unsaved)
}

// Close stops a match, waits for its engines to end, and tries once more to write its games.
func (t *Tab) Close() {
	if t.run != nil {
		t.run.stop()
		<-t.run.done
		_ = t.run.log.Flush() // a failure has been shown
	}
}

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

const (
	// forfeitInterval keeps a broken engine, which loses at once each time, from flooding the window.
	forfeitInterval = time.Second
	// retryInterval is how often the games of an ended match are offered to a disk that refused them.
	retryInterval = time.Second
)

// run is a match on its own goroutine.
type run struct {
	*match.Match
	timed, ended bool
	// unsaved is why some of its games are not on the disk.
	unsaved error
	stop    context.CancelFunc
}

// start plays a match, and writes each game to the data folder as it ends.
func (t *Tab) start(config match.Config) (err error) {
	r, log := &run{timed: config.Clock.Timed()}, home.NewMatchLog(t.Store.Dir)
	var failing bool
	var told time.Time
	config.OnGame = func(game match.Game) {
		if err := log.Add(game.Game()); failing != (err != nil) {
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
	ctx, stop := context.WithCancel(t.life)
	r.stop, t.run, t.earlier = stop, r, nil
	t.setPace()
	t.matches.Go(func() {
		defer stop()
		failure, unsaved := r.Run(ctx), log.Flush()
		t.Post(func() { t.finished(r, failure, unsaved) })
		if unsaved != nil && keepFlushing(t.life, log) {
			t.Post(func() { t.setUnsaved(r, nil) })
		}
	})
	return nil
}

// keepFlushing tries until the disk takes the games, and a last time when ctx ends.
func keepFlushing(ctx context.Context, log *home.MatchLog) (saved bool) {
	for !saved && ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-time.After(retryInterval):
		}
		saved = log.Flush() == nil
	}
	return saved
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

// Unsaved is why some games of the latest match are not on the disk, or nil.
func (t *Tab) Unsaved() error {
	if t.run == nil {
		return nil
	}
	return t.run.unsaved
}

// Close stops a match, and waits for its engines to end and its games to be written.
func (t *Tab) Close() {
	t.end()
	t.matches.Wait()
}

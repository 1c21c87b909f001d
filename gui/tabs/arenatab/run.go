package arenatab

import (
	"cmp"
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
	stop         context.CancelFunc
	// done closes once the engines have ended and the games are on disk.
	done chan struct{}
}

// start plays a match, and writes each game to the data folder as it ends.
func (t *Tab) start(config match.Config) error {
	var log *home.MatchLog
	var unkept error
	var told time.Time
	config.OnGame = func(game match.Game) {
		if unkept == nil {
			unkept = log.Add(game.Game())
		}
		if game.Forfeit != nil && time.Since(told) > forfeitInterval {
			told = time.Now()
			t.Post(func() { t.tellOfForfeit(game) })
		}
	}
	m, err := match.New(config)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	r := &run{Match: m, timed: config.Clock.Timed(), stop: stop, done: make(chan struct{})}
	t.run = r
	t.setPace()
	go func() {
		defer close(r.done)
		defer stop()
		log, unkept = home.NewMatchLog(t.Store.Dir)
		failure := m.Run(ctx)
		if log != nil {
			unkept = cmp.Or(unkept, log.Close())
		}
		t.Post(func() { t.finished(r, failure, unkept) })
	}()
	return nil
}

func (t *Tab) tellOfForfeit(game match.Game) {
	if t.Stage.Page() == t {
		t.Stage.Notices.Show(t.forfeitNotice(game))
	}
}

func (t *Tab) finished(r *run, failure, unkept error) {
	r.ended = true
	switch {
	case unkept != nil:
		body := text.Error(unkept) + " " + text.T("Export them to keep them.")
		t.Stage.Notices.Show(look.Notice{Tone: look.Problem, Title: text.T("The match's games could not be saved"), Body: body})
	case failure != nil && !errors.Is(failure, context.Canceled):
		t.Stage.Notices.Show(look.Notice{Tone: look.Problem, Title: text.T("The match could not go on"), Body: text.Error(failure)})
	}
	t.Stage.Refresh()
}

// Close stops a match, and waits for its engines to end.
func (t *Tab) Close() {
	if t.run != nil {
		t.run.stop()
		<-t.run.done
	}
}

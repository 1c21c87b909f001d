package match

import (
	"context"
	"errors"
	"sync"
	"time"

	"othello/ai/outside"
	"othello/core"
	"othello/core/play"
)

// board plays one game after another, on one goroutine.
type board struct {
	match   *Match
	session *play.Session
	mailbox *play.Mailbox
	seated  [2]contestant
	// fault is why the side to move cannot go on.
	fault error

	mutex sync.Mutex
	live  Live
}

// seats name the colours, since both may be the same player.
var seats = [2]core.Seat{"black", "white"}

func newBoard(m *Match) *board {
	b := &board{match: m, mailbox: play.NewMailbox()}
	b.session = play.NewSession(play.Config{
		Players: func(core.Seat) play.Player { return b.seated[b.session.Game().Position().Turn] },
		Post:    b.mailbox.Post,
		OnEvent: b.observe,
	})
	return b
}

// play fills in a fixture. It fails only when ctx ends.
func (b *board) play(ctx context.Context, g Game) (Game, error) {
	if err := b.match.awaitResume(ctx); err != nil {
		return g, err
	}
	tree, _ := core.Replay(g.Line)
	tree.Seats, tree.Clock = seats, core.NewClock(b.match.config.Clock)
	b.mutex.Lock()
	b.live = Live{Number: g.Number, Players: g.Players, Names: g.Names}
	b.live.follow(tree, false)
	b.mutex.Unlock()

	defer clear(b.seated[:])
	for _, c := range core.Colors {
		var release func()
		b.seated[c], release = b.match.acquire(g.Players[c])
		defer release()
		if err := b.seated[c].Ready(ctx, b.match.config.Clock); err != nil {
			return g.forfeited(c, err)
		}
	}
	if err := b.run(ctx, tree); err != nil {
		return g, err
	}
	g.Line = tree.MainLine()
	if b.fault != nil {
		return g.forfeited(tree.Position().Turn, b.fault)
	}
	g.Result = core.Result{Known: true, Lead: tree.Position().Lead(core.Black)}
	return g, nil
}

// forfeited passes on an error that is not the player's fault.
func (g Game) forfeited(loser core.Color, err error) (Game, error) {
	failure, atFault := errors.AsType[*outside.Failure](err)
	if !atFault {
		return g, err
	}
	ending := map[outside.Cause]core.Ending{outside.OutOfTime: core.OutOfTime, outside.Resigned: core.Resigned}[failure.Cause]
	g.Forfeit, g.Result = failure, core.LostBy(loser, ending)
	return g, nil
}

func (b *board) run(ctx context.Context, tree *core.Game) error {
	b.fault = nil
	b.session.SetPace(time.Duration(b.match.pace.Load()))
	b.session.Start(tree)
	defer func() {
		b.session.Close()
		b.observe(play.Event{Kind: play.StatusChanged})
	}()
	for {
		err := b.mailbox.RunWhile(ctx, func() bool { return b.session.Thinking() && !b.match.Paused() })
		if err != nil || !b.session.Thinking() {
			return err
		}
		b.session.Pause()
		if err := b.match.awaitResume(ctx); err != nil {
			return err
		}
		if _, fallen := tree.Clock.Fallen(); fallen {
			b.observe(play.Event{Kind: play.TimedOut})
			return nil
		}
		b.session.Resume()
	}
}

func (b *board) observe(event play.Event) {
	tree := b.session.Game()
	switch event.Kind {
	case play.Failed:
		b.fault = event.Err
	case play.TimedOut:
		b.fault = b.seated[tree.Position().Turn].TimedOut()
	}
	b.session.SetPace(time.Duration(b.match.pace.Load()))
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.live.follow(tree, b.session.Ticking())
}

func (l *Live) follow(tree *core.Game, ticking bool) {
	l.Position, l.Last, l.Clock, l.ticking = tree.Position(), tree.Current().Played().Move(), tree.Clock, time.Time{}
	if ticking {
		l.ticking = time.Now()
	}
}

func (b *board) view() Live {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	live := b.live
	if left := &live.Clock.Left[live.Position.Turn]; !live.ticking.IsZero() {
		*left = max(*left-time.Since(live.ticking), 0)
	}
	return live
}

package outside

import (
	"context"
	"slices"
	"time"

	"othello/core"
	"othello/core/play"
)

// staleTime is how long an engine gets to finish a move that is no longer wanted. After that it is
// restarted: neither protocol has a way to interrupt on which every engine agrees.
const staleTime = 250 * time.Millisecond

// Engine is another program as a play.Player. Its process starts when it is first needed, lives
// from game to game, and starts afresh after a failure. It is safe for concurrent use.
type Engine struct {
	// turnstile admits one caller at a time to the fields below it.
	turnstile chan struct{}
	talk      conversation
	// pending is the question that a caller gave up on, if any.
	pending *question

	life  context.Context
	close context.CancelFunc
}

// question is an exchange with the engine. It runs on when its caller gives up.
type question struct {
	// turn is zero for a question that only gets the engine ready.
	turn  play.Turn
	abort context.CancelFunc
	done  chan struct{}
	move  core.Square
	err   error
}

// New runs nothing yet. The engine must be closed.
func New(spec Spec) *Engine {
	e := &Engine{turnstile: make(chan struct{}, 1), talk: conversation{spec: spec, log: &transcript{}}}
	e.life, e.close = context.WithCancel(context.Background())
	return e
}

// Ready starts the engine, if it is not running, and waits until it can play a new game at once.
// Call it before a clock runs. The error is a *Failure, or that of a context that ended.
func (e *Engine) Ready(ctx context.Context, control core.TimeControl) error {
	_, err := e.ask(ctx, play.Turn{}, func(ctx context.Context) (core.Square, error) {
		return core.Pass, e.talk.open(ctx, control)
	})
	return err
}

// Choose returns a legal move or a *Failure. An engine cannot be hurried: when ctx ends, or the
// engine is closed, the error is the context's. Asking about the same turn again takes up the wait.
func (e *Engine) Choose(ctx context.Context, turn play.Turn) (core.Square, error) {
	if turn.End().Over() {
		return core.Pass, &core.IllegalMove{Move: core.Pass, Why: core.GameOver}
	}
	return e.ask(ctx, turn, func(ctx context.Context) (core.Square, error) { return e.talk.choose(ctx, turn) })
}

func (e *Engine) ask(ctx context.Context, turn play.Turn, exchange func(context.Context) (core.Square, error)) (core.Square, error) {
	select {
	case e.turnstile <- struct{}{}:
		defer func() { <-e.turnstile }()
	case <-ctx.Done():
		return core.Pass, ctx.Err()
	}
	if e.pending != nil && !e.pending.isAbout(turn) && ctx.Err() == nil {
		e.dropPending(ctx)
	}
	for _, c := range []context.Context{ctx, e.life} {
		if c.Err() != nil {
			return core.Pass, c.Err()
		}
	}
	if e.pending == nil {
		e.pending = e.pose(turn, exchange)
	}
	select {
	case <-e.pending.done:
		q := e.pending
		e.pending = nil
		return q.move, q.err
	case <-ctx.Done():
		return core.Pass, ctx.Err()
	}
}

func (q *question) isAbout(turn play.Turn) bool {
	return turn.Start != core.Position{} && q.turn.Start == turn.Start &&
		slices.Equal(q.turn.Moves, turn.Moves) && q.turn.Clock.TimeControl == turn.Clock.TimeControl
}

func (e *Engine) pose(turn play.Turn, exchange func(context.Context) (core.Square, error)) *question {
	ctx, abort := context.WithCancel(e.life)
	q := &question{turn: turn, abort: abort, done: make(chan struct{})}
	go func() {
		defer close(q.done)
		defer abort()
		if q.move, q.err = exchange(ctx); ctx.Err() != nil {
			q.err = ctx.Err() // The kill may have come just after the answer.
		}
		if q.err != nil {
			q.err = e.talk.fail(q.err)
		}
	}()
	return q
}

// dropPending makes sure that the answer to an old question cannot be taken for a new one's.
func (e *Engine) dropPending(ctx context.Context) {
	select {
	case <-e.pending.done:
	case <-ctx.Done():
		return
	case <-time.After(staleTime):
		e.pending.abort()
		<-e.pending.done
	}
	e.pending = nil
}

// TimedOut is the failure of an engine whose flag has fallen in a play.Session.
func (e *Engine) TimedOut() *Failure { return &Failure{Cause: OutOfTime, Lines: e.talk.log.last()} }

// Close ends the engine for good, with all that it started. It takes at most about a second.
func (e *Engine) Close() {
	e.close()
	e.turnstile <- struct{}{}
	defer func() { <-e.turnstile }()
	if e.pending != nil {
		<-e.pending.done
	}
	e.talk.close()
}

// Test starts an engine, has it make a first move, and ends it. It returns the name that the engine
// gives itself, which may be empty. The error is a *Failure, or that of ctx.
func Test(ctx context.Context, spec Spec) (name string, move core.Square, err error) {
	if err := spec.Check(core.Start()); err != nil {
		return "", core.Pass, err
	}
	e := New(spec)
	move, err = e.Choose(ctx, play.Turn{Line: core.Line{Start: core.Start()}})
	e.Close()
	return excerpt(e.talk.name), move, err
}

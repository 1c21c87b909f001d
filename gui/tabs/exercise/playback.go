package exercise

import (
	"time"

	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
)

// Playback plays a line out on the board, a move at a time, and then lets the person step through it.
// A page that embeds it is a stage.Walker.
type Playback struct {
	stage *stage.Stage
	timer *task.Slot
	moved func(*core.Node)
	// game is nil while there is no line.
	game *core.Game
}

// NewPlayback has no line yet. post runs a function on the UI thread, and moved hears of each move played out.
func NewPlayback(s *stage.Stage, post func(func()), moved func(*core.Node)) *Playback {
	return &Playback{stage: s, timer: task.NewSlot(post), moved: moved}
}

// Start shows the end of a line, long enough to take it in, and then plays some legal moves from there.
func (b *Playback) Start(from core.Line, moves []core.Square, pace time.Duration) {
	b.game, _ = core.Replay(from)
	start := b.game.Current()
	for _, move := range moves {
		_ = b.game.Play(move)
	}
	b.game.GoTo(start)
	b.playOn(2*pace, pace)
}

func (b *Playback) playOn(wait, pace time.Duration) {
	if next := b.Place().Next(); next != nil {
		b.timer.After(wait, func() {
			b.game.GoTo(next)
			b.moved(next)
			b.playOn(pace, pace)
			b.stage.Refresh()
		})
	}
}

// Playing reports whether moves are still to come.
func (b *Playback) Playing() bool { return b.timer.Busy() }

// Clear takes the line away.
func (b *Playback) Clear() {
	b.timer.Stop()
	b.game = nil
}

// Game has the line, and is nil while there is none.
func (b *Playback) Game() *core.Game { return b.game }

// Place is the node on show, or nil.
func (b *Playback) Place() *core.Node {
	if b.game == nil {
		return nil
	}
	return b.game.Current()
}

// GoTo stops playing, and shows a node of the line.
func (b *Playback) GoTo(n *core.Node) {
	if b.game != nil {
		b.timer.Stop()
		b.game.GoTo(n)
		b.stage.Refresh()
	}
}

package protocol

import (
	"cmp"
	"context"
	"slices"
	"time"

	"othello/ai"
	"othello/core"
)

const (
	// analysisDepth is used until a depth has been set.
	analysisDepth = 12
	// analysisTime is the most for one position.
	analysisTime = 3 * time.Second
)

// analyze values every position of the game, from the last, whose search helps the earlier ones.
// A value is Black's lead, which is what NBoard's graph shows.
func (n *nboard) analyze(ctx context.Context) {
	defer n.out.line("status")
	limits := ai.DepthLimits(cmp.Or(n.depth, analysisDepth))
	limits.Time = analysisTime
	for movesMade, p := range slices.Backward(n.game.positions()) {
		lead := ai.Score(p.Lead(core.Black)) * ai.Disc
		if p = p.Settled(); !p.Over() {
			if lead = n.Engine.Analyze(ctx, p, limits, nil).Lines[0].Score; p.Turn == core.White {
				lead = -lead
			}
		}
		if ctx.Err() != nil {
			return
		}
		n.out.line("analysis %d %.2f", movesMade, lead.Discs())
	}
}

// positions lists the game from its start. A pass counts as a move, whether or not it was sent.
func (g *timedGame) positions() []core.Position {
	p := g.line.Start
	positions := []core.Position{p}
	for _, move := range g.line.Moves {
		if p.MustPass() {
			positions = append(positions, p.Passed())
		}
		p, _ = p.Advance(move) // each was checked as it came
		positions = append(positions, p)
	}
	if p != g.position {
		positions = append(positions, g.position)
	}
	return positions
}

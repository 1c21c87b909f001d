package core

import "slices"

// Seat says who plays a colour: Person, or the name of a bot such as "3" or "greedy".
type Seat string

const (
	// Unseated is the seat in a game whose file did not say who plays.
	Unseated Seat = ""
	// Person is the seat of someone at the keyboard.
	Person Seat = "person"
)

// IsBot reports whether a level or an outside engine has the seat.
func (s Seat) IsBot() bool { return s != Unseated && s != Person }

// Info is what a record says about a game, apart from its moves.
type Info struct {
	Names                    [2]string
	Event, Site, Round, Date string
	Result                   Result
	// Dealt counts the first moves of the main line that nobody chose, such as a balanced opening.
	Dealt int
}

// Game is a tree of moves with a current place in it.
// The current place is always a turn to play or the end: never a position that must pass.
type Game struct {
	Info   Info
	Record Record
	Seats  [2]Seat
	Clock  Clock
	// Unknown is what the game's file held that this release cannot read, for saving to put back.
	Unknown string

	root, current *Node
}

// NewGame starts a game from any position.
func NewGame(start Position) *Game {
	root := newNode(nil, Pass, start)
	return &Game{root: root, current: root.Settled()}
}

// Replay makes a game of a line, with the current place at its end.
func Replay(line Line) (*Game, error) {
	g := NewGame(line.Start)
	for _, s := range line.Moves {
		n, err := g.current.Add(s)
		if err != nil {
			return nil, err
		}
		g.GoTo(n)
	}
	return g, nil
}

// Root is the node of the start position.
func (g *Game) Root() *Node { return g.root }

// Current is the place in the game.
func (g *Game) Current() *Node { return g.current }

// Position is the position at the current place.
func (g *Game) Position() Position { return g.current.position }

// End is where the game as played ended, or stands.
func (g *Game) End() *Node { return g.root.Last() }

// MainLine is the game as played, without its variations.
func (g *Game) MainLine() Line { return g.End().Line() }

// Result is how the game came out, and is not Known while it is unfinished.
func (g *Game) Result() Result { return Outcome(g.Info.Result, g.End().position) }

// Finished reports whether the game has a result. From then on no move changes its main line.
func (g *Game) Finished() bool { return g.Result().Known }

// IsDealt reports whether nobody chose the move that led to a node.
func (g *Game) IsDealt(n *Node) bool {
	return n.parent != nil && n.Number() <= g.Info.Dealt && n.OnMainLine()
}

// Players says who had each side.
func (g *Game) Players() [2]Player { return g.Record.Players(g.Info.Names, g.Seats) }

// GoTo moves the current place to a node of this game.
func (g *Game) GoTo(n *Node) { g.current = n.Settled() }

// Play makes a move at the current place, and any pass that it forces. The move becomes the
// main line, and what followed before stays as a variation. In a finished game it is PlayAside.
// The error is an *IllegalMove.
func (g *Game) Play(s Square) error {
	if end := g.current; len(end.children) == 0 && !end.ends && !g.Info.Result.Known && end == g.End() { // the usual case, made quick
		n, err := end.Add(s)
		if err == nil {
			g.GoTo(n)
		}
		return err
	}
	err := g.PlayAside(s)
	if err == nil && !g.Finished() && !g.current.OnMainLine() {
		g.EndAt(g.current, Result{})
	}
	return err
}

// PlayAside is Play that leaves the main line as it is. Within a variation, the move becomes the first choice.
func (g *Game) PlayAside(s Square) error {
	n, err := g.Try(g.current, s)
	if err != nil {
		return err
	}
	n.putFirstBelow(n.BranchPoint(), 1)
	g.GoTo(n)
	return nil
}

// Try adds moves after a node as a variation, even at the end of the main line, and returns the last.
// The current place stays. The error is an *IllegalMove.
func (g *Game) Try(from *Node, moves ...Square) (n *Node, err error) {
	g.CloseMainLine()
	n = from
	for _, s := range moves {
		if n, err = n.Add(s); err != nil {
			return nil, err
		}
	}
	return n.Settled(), nil
}

// CloseMainLine makes a variation of any move that Node.Add puts after the end of the main line.
func (g *Game) CloseMainLine() { g.End().ends = true }

// Promote makes the main line run through n, unless the game is finished.
func (g *Game) Promote(n *Node) {
	if !g.Finished() {
		g.promote(n)
	}
}

func (g *Game) promote(n *Node) {
	if fork := n.BranchPoint(); fork != n {
		g.Info.Dealt, fork.ends = min(g.Info.Dealt, fork.Number()), false
		n.putFirstBelow(fork, 0)
	}
}

// putFirstBelow makes each move from a node down to n the first of its siblings, but for the first few moves.
func (n *Node) putFirstBelow(top *Node, skipped int) {
	path := n.Path()[len(top.Path()):]
	for _, n := range path[min(skipped, len(path)):] {
		siblings := n.parent.children
		copy(siblings[1:], siblings[:slices.Index(siblings, n)])
		siblings[0], n.parent.ends = n, false
	}
}

// EndAt makes n the end of the main line, with a result or none. Any later moves become a variation.
func (g *Game) EndAt(n *Node, result Result) {
	n = n.Settled()
	g.promote(n)
	n.ends, g.current = true, n
	g.Info.Result, g.Info.Dealt = result, min(g.Info.Dealt, n.Number())
}

// Delete removes a move and all that follows it; for a pass, the move that forced it. If the current
// place goes too, it moves to the turn before. The root, the main line, and a move that is already
// gone are left alone.
func (g *Game) Delete(n *Node) {
	if n = n.Played(); n.OnMainLine() {
		return
	}
	if slices.Contains(g.current.Path(), n) {
		g.current = n.parent
	}
	n.parent.children = slices.DeleteFunc(slices.Clone(n.parent.children), func(child *Node) bool { return child == n })
}

// Clone is a copy that shares nothing that can change with the game.
func (g *Game) Clone() *Game {
	clone := *g
	var copyTree func(n, parent *Node) *Node
	copyTree = func(n, parent *Node) *Node {
		twin := *n
		twin.parent, twin.children = parent, slices.Clone(n.children)
		for i, child := range n.children {
			twin.children[i] = copyTree(child, &twin)
		}
		if n == g.current {
			clone.current = &twin
		}
		return &twin
	}
	clone.root = copyTree(g.root, nil)
	return &clone
}

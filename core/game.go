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
	Info  Info
	Seats [2]Seat
	Clock Clock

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
		if err := g.Play(s); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// Root is the node of the start position.
func (g *Game) Root() *Node { return g.root }

// Current is the place in the game.
func (g *Game) Current() *Node { return g.current }

// Position is the position at the current place.
func (g *Game) Position() Position { return g.current.position }

// MainLine is the game as played, without its variations.
func (g *Game) MainLine() Line { return g.root.Last().Line() }

// GoTo moves the current place to a node of this game.
func (g *Game) GoTo(n *Node) { g.current = n.Settled() }

// Play makes a move at the current place, and any pass that it forces. The move becomes the
// main line, and what followed before stays as a variation. The error is an *IllegalMove.
func (g *Game) Play(s Square) error {
	wasEnd := len(g.current.children) == 0
	n, err := g.current.Add(s)
	if err != nil {
		return err
	}
	if wasEnd {
		g.Info.Result = Result{}
	}
	g.Promote(n)
	g.GoTo(n)
	return nil
}

// Promote makes the main line run through n. A recorded result belongs to the old line, and goes.
func (g *Game) Promote(n *Node) {
	for ; n.parent != nil; n = n.parent {
		siblings := n.parent.children
		if i := slices.Index(siblings, n); i > 0 {
			copy(siblings[1:i+1], siblings[:i])
			siblings[0] = n
			g.Info.Result = Result{}
		}
	}
}

// Delete removes a move and all that follows it; for a pass, the move that forced it. If the current
// place goes too, it moves to the turn before. The next variation takes over a deleted main line,
// whose recorded result goes with it. The root, and a move that is already gone, are left alone.
func (g *Game) Delete(n *Node) {
	if n = n.Played(); n.parent == nil {
		return
	}
	if n.OnMainLine() {
		g.Info.Result = Result{}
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

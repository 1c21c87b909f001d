package core

import "slices"

// Node is a place in a game's tree: a move and the position after it.
// A forced pass is a node too, which the tree adds by itself as an only child.
type Node struct {
	Comment string
	// Review is nil until the move has been reviewed. A pass and the root have none.
	Review *MoveReview

	move     Square
	position Position
	parent   *Node
	children []*Node
	// ends stops the main line here: every move tried from this node is a variation.
	ends bool
}

func newNode(parent *Node, move Square, position Position) *Node {
	n := &Node{move: move, position: position, parent: parent}
	if position.MustPass() {
		n.children = []*Node{{move: Pass, position: position.Passed(), parent: n}}
	}
	return n
}

// Move is the move that led here. It means nothing at the root.
func (n *Node) Move() Square { return n.move }

// Mover is the side that made the move.
func (n *Node) Mover() Color { return n.position.Turn.Other() }

// Position is the position after the move.
func (n *Node) Position() Position { return n.position }

// Parent is the node before the move, and nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Children are the moves tried from here, the main one first. The caller must not change the slice.
func (n *Node) Children() []*Node { return n.children }

// Variations are the children that do not continue this node's line.
func (n *Node) Variations() []*Node {
	if n.ends || len(n.children) == 0 {
		return n.children
	}
	return n.children[1:]
}

// IsPass reports whether this node is a forced pass.
func (n *Node) IsPass() bool { return n.parent != nil && n.move == Pass }

// Flips is the set of discs that the move turned over.
func (n *Node) Flips() Bitboard {
	if n.parent == nil {
		return 0
	}
	return n.parent.position.Opponent &^ n.position.Mover
}

// Settled is the forced pass that follows this node, or else the node itself.
func (n *Node) Settled() *Node {
	if len(n.children) == 1 && n.children[0].IsPass() {
		return n.children[0]
	}
	return n
}

// Played is the node that forced this pass, or else the node itself.
func (n *Node) Played() *Node {
	if n.IsPass() {
		return n.parent
	}
	return n
}

// Previous is the turn at which the last disc was played, and nil before the first.
func (n *Node) Previous() *Node { return n.Played().parent }

// Next is the turn after the main continuation, and nil at the end of the line.
func (n *Node) Next() *Node {
	if n = n.Settled(); n.goesOn() {
		return n.children[0].Settled()
	}
	return nil
}

func (n *Node) goesOn() bool { return len(n.children) > 0 && !n.ends }

// Last is the end of the main continuation.
func (n *Node) Last() *Node {
	for n.goesOn() {
		n = n.children[0]
	}
	return n
}

// Add returns the node for a square played from here, after any forced pass.
// A move that is new becomes the last variation. The error is an *IllegalMove.
func (n *Node) Add(s Square) (*Node, error) {
	n = n.Settled()
	for _, child := range n.children {
		if child.move == s {
			return child, nil
		}
	}
	after, err := n.position.Play(s)
	if err != nil {
		return nil, err
	}
	child := newNode(n, s, after)
	n.children = append(n.children, child)
	return child, nil
}

// Find follows squares from this node, and gives nil if they leave the tree.
func (n *Node) Find(moves []Square) *Node {
	for _, s := range moves {
		children := n.Settled().children
		i := slices.IndexFunc(children, func(child *Node) bool { return child.move == s })
		if i < 0 {
			return nil
		}
		n = children[i]
	}
	return n
}

// OnMainLine reports whether the game as played runs through this node.
func (n *Node) OnMainLine() bool {
	return n.parent == nil || n.parent.goesOn() && n.parent.children[0] == n && n.parent.OnMainLine()
}

// BranchPoint is where the variation through this node leaves the main line. On that, it is the node itself.
func (n *Node) BranchPoint() *Node {
	for !n.OnMainLine() {
		n = n.parent
	}
	return n
}

// Number counts the discs played from the root to here.
func (n *Node) Number() int {
	root := n
	for root.parent != nil {
		root = root.parent
	}
	return root.position.Empties().Count() - n.position.Empties().Count()
}

// Path is every move from the root to here, passes included.
func (n *Node) Path() []*Node {
	var path []*Node
	for ; n.parent != nil; n = n.parent {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

// Line is the moves from the root to here.
func (n *Node) Line() Line {
	moves := make([]Square, 0, 64-n.position.Empties().Count())
	for ; n.parent != nil; n = n.parent {
		if !n.IsPass() {
			moves = append(moves, n.move)
		}
	}
	slices.Reverse(moves)
	return Line{n.position, moves}
}

// Walk visits this node and all below it, main continuations first.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.children {
		child.Walk(visit)
	}
}

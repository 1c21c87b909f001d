package persist

import (
	"errors"
	"strings"

	"othello/core"
)

// source is the file that is being read.
type source struct {
	text string
	// path is empty for bytes in memory.
	path string
	// names are read from beside a WTHOR file when its first game needs them.
	names *wthorNames
	// recoded has the numbers of the lines that were not UTF-8.
	recoded []int32
}

// draft is one game while it is being read. It checks each move against the rules, and keeps only
// a line of squares until a comment or a variation calls for a tree.
type draft struct {
	source *source
	// rest is the game's text that is still unread. A fault is placed at its start.
	rest string
	// lineless says that a fault has no line: the file is binary, or has been decoded as a whole.
	lineless    bool
	found       *foundGame
	assumptions []Assumption

	info   core.Info
	seats  [2]core.Seat
	clock  core.Clock
	record core.Record
	// unknown, unless it is nil, finds the keys of our own format that were not understood.
	unknown func() string
	// partial says that the file holds more than this game keeps, so saving over it would lose that.
	partial bool

	start    core.Position
	position core.Position
	moves    []core.Square
	// undone counts the moves of the line that come after the current place.
	undone int

	tree *core.Game
	node *core.Node
	// comments holds each node's paragraphs, which are joined once at the end.
	comments map[*core.Node][]string
	// place is the current place in the tree, or nil for the end of the main line.
	place *core.Node
}

func newDraft(from *source, text string) *draft {
	return &draft{source: from, rest: text, start: core.Start(), position: core.Start()}
}

// draftOf is the draft of one game of a file.
func (s *source) draftOf(game span) draft {
	d := newDraft(s, s.text[game.start:game.end])
	d.found = game.found
	return *d
}

// begin sets the start position, before any move is played.
func (d *draft) begin(start core.Position) {
	d.start, d.position = start, start
	if d.tree != nil {
		opening := d.comments[d.tree.Root()]
		d.tree = nil
		d.comments = map[*core.Node][]string{d.here(): opening}
	}
}

// played counts the discs put down since the start.
func (d *draft) played() int { return d.start.Empties().Count() - d.position.Empties().Count() }

// play makes a move, after a forced pass if the file left one out.
func (d *draft) play(s core.Square) *Fault {
	if s == core.Pass {
		return d.pass()
	}
	after, err := d.position.Play(s) // Advance would look for the flips twice.
	if err != nil {
		after, err = d.position.Advance(s)
	}
	if err != nil {
		return d.illegal(s, err)
	}
	d.position = after
	switch {
	case d.tree != nil:
		d.node, _ = d.node.Add(s)
	case d.moves == nil:
		d.moves = append(make([]core.Square, 0, d.start.Empties().Count()), s)
	default:
		d.moves = append(d.moves, s)
	}
	return nil
}

// pass takes a written pass where it is forced, or after the end, where some programs record two.
func (d *draft) pass() *Fault {
	if d.position.Over() {
		return nil
	}
	after, err := d.position.Play(core.Pass)
	if err != nil {
		return d.illegal(core.Pass, err)
	}
	d.position = after
	if d.tree != nil {
		d.node = d.node.Settled()
	}
	return nil
}

// playAs is play for the formats that name the mover.
func (d *draft) playAs(mover core.Color, s core.Square) *Fault {
	turn := d.position.Turn
	if s != core.Pass && d.position.Flips(s) == 0 {
		turn = d.position.Settled().Turn
	}
	if mover != turn && !d.position.Over() {
		return d.moveFault(OutOfTurn, s.String())
	}
	return d.play(s)
}

func (d *draft) illegal(s core.Square, err error) *Fault {
	fault := d.moveFault(IllegalMove, s.String())
	fault.Illegal, _ = errors.AsType[*core.IllegalMove](err)
	return fault
}

// moveFault is a fault in the next move.
func (d *draft) moveFault(cause Cause, args ...string) *Fault {
	fault := newFault(cause, args...)
	fault.Move = d.played() + 1
	return fault
}

// here is the node of the last move, in a tree that is grown on the first call.
func (d *draft) here() *core.Node {
	if d.tree == nil {
		d.tree, _ = core.Replay(core.Line{Start: d.start, Moves: d.moves})
		d.node = d.tree.Current()
		if d.node.Position() != d.position {
			d.node = d.node.Played()
		}
	}
	return d.node
}

// goTo continues from a node of the tree.
func (d *draft) goTo(n *core.Node) { d.node, d.position = n, n.Position() }

// comment adds a paragraph to the last move's comment.
func (d *draft) comment(text string) {
	if text == "" {
		return
	}
	if d.comments == nil {
		d.comments = map[*core.Node][]string{}
	}
	d.comments[d.here()] = append(d.comments[d.here()], text)
}

// game is the tree of what has been read, without its info, seats and clock.
func (d *draft) game() *core.Game {
	if d.tree == nil {
		return lineGame(core.Line{Start: d.start, Moves: d.moves}, d.undone)
	}
	for n, paragraphs := range d.comments {
		n.Comment = strings.Join(paragraphs, "\n")
	}
	if d.place == nil {
		d.place = d.tree.Root().Last()
	}
	d.tree.GoTo(d.place)
	return d.tree
}

// lineGame makes a game of a checked line, with the current place some moves before its end.
func lineGame(line core.Line, undone int) *core.Game {
	g, _ := core.Replay(line)
	for range undone {
		g.GoTo(g.Current().Previous())
	}
	return g
}

// Package concept is the coach's vocabulary. Each idea of the game is named and defined here once,
// with its test on the board, for reasons, hints, the glossary, lessons, puzzles and statistics.
package concept

// Kind is a concept. Its value is a short name that never changes, and may be stored or printed.
type Kind string

// The concepts.
const (
	// None is for a move of which nothing was established.
	None           Kind = ""
	Corner         Kind = "corner"
	XSquare        Kind = "x-square"
	CSquare        Kind = "c-square"
	Stability      Kind = "stability"
	Mobility       Kind = "mobility"
	Frontier       Kind = "frontier"
	QuietMove      Kind = "quiet-move"
	Wall           Kind = "wall"
	Edge           Kind = "edge"
	Wedge          Kind = "wedge"
	UnbalancedEdge Kind = "unbalanced-edge"
	Tempo          Kind = "tempo"
	Diagonal       Kind = "diagonal"
	Parity         Kind = "parity"
	Pass           Kind = "pass"
	Swindle        Kind = "swindle"
	Counting       Kind = "counting"
	WipeOut        Kind = "wipe-out"
)

// Text is English, and the key to its translations.
type Text string

type entry struct {
	kind                   Kind
	name, term, definition Text
}

var glossary = []entry{
	{Corner, "Corners", "corner", "A disc in a corner can never be flipped, and it protects the discs that you add beside it."},
	{XSquare, "X-squares", "X-square", "The square diagonally next to a corner. While the corner is empty, a disc there is the opponent's stepping stone to it."},
	{CSquare, "C-squares", "C-square", "A square on the edge next to a corner. While the corner is empty, a disc there can be attacked along the edge to win it."},
	{Stability, "Stable discs", "stable disc", "A disc that can never be flipped again. Stable discs spread from the corners along the edges."},
	{Mobility, "Mobility", "safe move", "A safe move neither touches an empty corner nor hands one over. A player who runs out of safe moves must give something away."},
	{Frontier, "The frontier", "frontier", "The discs that touch an empty square. Your opponent moves by flipping yours, so the fewer you have there, the better."},
	{QuietMove, "Quiet moves", "quiet move", "A move that flips only discs inside the position, and so opens few new moves for the opponent."},
	{Wall, "Walls", "wall", "A row of one player's discs on the outside of the position. Only the other player can move behind it."},
	{Edge, "Edges", "edge", "A side of the board. Its discs can be flipped only along it, so whoever moves there last often keeps it."},
	{Wedge, "Wedges", "wedge", "A disc played between two of the opponent's on an edge. It cannot be flipped, and it often wins a corner."},
	{UnbalancedEdge, "Unbalanced edges", "unbalanced edge", "Five discs in a row on an edge, from one C-square, with both corners empty. The opponent can offer one corner, wedge into the gap, and win the other."},
	{Tempo, "Tempo", "tempo", "A spare move that spoils nothing, often on an edge. Whoever has the last one makes the other player open up the position."},
	{Diagonal, "Diagonals", "diagonal", "A line from corner to corner. A player who has every disc on it can play its X-square, since the opponent has nothing to flip it with."},
	{Parity, "Parity", "last move", "The last move in a region of empty squares flips discs that stay flipped. Play into regions with an odd number of squares, and leave the even ones."},
	{Pass, "Passing", "pass", "A player with no legal move must pass, and the other moves twice in a row."},
	{Swindle, "Swindles", "swindle", "One player gets both of the last two squares of a region, because the other has no legal move there."},
	{Counting, "Counting", "count", "Near the end, work out which discs each move flips for good, and which the reply takes back."},
	{WipeOut, "Wipe-outs", "wipe-out", "A player who loses every disc has lost at once, by 64."},
}

// Kinds lists the concepts, in the order in which a beginner meets them.
func Kinds() (kinds []Kind) {
	for _, e := range glossary {
		kinds = append(kinds, e.kind)
	}
	return kinds
}

// Texts lists every Text.
func Texts() (texts []Text) {
	for _, e := range glossary {
		texts = append(texts, e.name, e.term, e.definition)
	}
	return texts
}

func (k Kind) entry() entry {
	for _, e := range glossary {
		if e.kind == k {
			return e
		}
	}
	return entry{}
}

// Known is false for None, and for a stored name that is no concept.
func (k Kind) Known() bool { return k.entry().kind != None }

// Name is the concept as a heading: "Quiet moves".
func (k Kind) Name() Text { return k.entry().name }

// Term is the concept as it stands in a sentence: "quiet move".
func (k Kind) Term() Text { return k.entry().term }

// Definition explains the concept to a beginner.
func (k Kind) Definition() Text { return k.entry().definition }

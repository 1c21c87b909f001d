package review

import (
	"fmt"
	"strings"

	"othello/ai/coach/concept"
	"othello/core"
)

// Phrase is an English sentence with %s for each square and then %d for each number.
// "It" is the move that is being explained.
type Phrase string

// Why a move is bad.
const (
	AllowsWipeOut      Phrase = "It allows a wipe-out."
	MissesWipeOut      Phrase = "It misses a wipe-out."
	GivesCorner        Phrase = "It gives up the corner %s."
	LosesCorner        Phrase = "It loses the corner %s a few moves later."
	RiskyXSquare       Phrase = "It is an X-square, and puts the corner %s at risk."
	MissesCorner       Phrase = "It misses the chance to win the corner %s."
	AllowsWedge        Phrase = "It opens the edge to a wedge at %s."
	MissesWedge        Phrase = "It misses the wedge at %s."
	RunsOutOfMoves     Phrase = "It leads to a pass, so the opponent moves twice in a row."
	MissesPass         Phrase = "It misses a way to make the opponent pass."
	LosesLastMove      Phrase = "It loses the last move in the region around %s."
	LosesEdge          Phrase = "It loses most of the edge from %s to %s."
	CedesStable        Phrase = "It lets the opponent gain more stable edge discs in the next moves: %d instead of %d."
	MissesStable       Phrase = "It gains fewer stable edge discs in the next moves: %d instead of %d."
	FewSafeMoves       Phrase = "It leaves fewer safe moves to choose from after the reply %s: %d instead of %d."
	FewSafeMovesLater  Phrase = "It leaves fewer safe moves to choose from a few moves later: %d instead of %d."
	FreesOpponent      Phrase = "It gives the opponent more safe moves: %d instead of %d."
	FreesOpponentLater Phrase = "It gives the opponent more safe moves a few moves later: %d instead of %d."
	BuildsWall         Phrase = "It builds a wall of frontier discs."
	GrowsFrontier      Phrase = "It leaves more discs on the frontier: %d instead of %d."
	GrowsFrontierLater Phrase = "It leaves more discs on the frontier a few moves later: %d instead of %d."
	OpensQuietMove     Phrase = "It opens a quiet move for the opponent at %s."
	MissesQuietMove    Phrase = "It misses the quiet move at %s."
	CedesSquare        Phrase = "It lets the opponent play %s first."
)

// What the best move would have done.
const (
	WouldWin  Phrase = "%s would have won."
	WouldDraw Phrase = "%s would have drawn."
	KeptLead  Phrase = "%s kept the lead."
	HeldGame  Phrase = "%s held the game."
	WasBetter Phrase = "%s was better."
)

// Why a hint is good.
const (
	OnlyMove      Phrase = "It is the only legal move."
	WipesOut      Phrase = "It leads to a wipe-out."
	OnlyWin       Phrase = "It is the only move that wins."
	OnlyDraw      Phrase = "It is the only move that draws."
	TakesCorner   Phrase = "It takes a corner, which can never be flipped."
	WinsCorner    Phrase = "It goes on to win the corner %s."
	GuardsCorner  Phrase = "It keeps the opponent out of the corner %s."
	Wedges        Phrase = "It wedges between the opponent's discs on the edge."
	ForcesPass    Phrase = "It makes the opponent pass."
	TakesLastMove Phrase = "It gets the last move in its region."
	GainsStable   Phrase = "It gains stable edge discs: %d."
	Restricts     Phrase = "It leaves the opponent the fewest safe moves: %d."
	IsQuiet       Phrase = "It is a quiet move: it flips no frontier disc."
	SmallFrontier Phrase = "It leaves the fewest discs on the frontier."
	Wins          Phrase = "It wins with best play."
	LosesLeast    Phrase = "No move saves the game, and this one loses by the least."
	LooksBest     Phrase = "It comes out best when looking ahead."
)

// Phrases lists every Phrase.
func Phrases() []Phrase {
	return []Phrase{
		AllowsWipeOut, MissesWipeOut, GivesCorner, LosesCorner, RiskyXSquare, MissesCorner,
		AllowsWedge, MissesWedge, RunsOutOfMoves, MissesPass, LosesLastMove, LosesEdge, CedesStable,
		MissesStable, FewSafeMoves, FewSafeMovesLater, FreesOpponent, FreesOpponentLater, BuildsWall,
		GrowsFrontier, GrowsFrontierLater, OpensQuietMove, MissesQuietMove, CedesSquare,
		WouldWin, WouldDraw, KeptLead, HeldGame, WasBetter,
		OnlyMove, WipesOut, OnlyWin, OnlyDraw, TakesCorner, WinsCorner, GuardsCorner, Wedges, ForcesPass,
		TakesLastMove, GainsStable, Restricts, IsQuiet, SmallFrontier, Wins, LosesLeast, LooksBest,
	}
}

// Sentence is a Phrase with its arguments. The zero value says nothing.
type Sentence struct {
	Phrase  Phrase
	Squares []core.Square
	Numbers []int
}

func (p Phrase) at(squares ...core.Square) Sentence { return Sentence{Phrase: p, Squares: squares} }

func (s Sentence) counting(numbers ...int) Sentence {
	s.Numbers = numbers
	return s
}

// Format fills in the phrase with a function like fmt.Sprintf, which may translate it.
func (s Sentence) Format(sprintf func(string, ...any) string) string {
	var args []any
	for _, square := range s.Squares {
		args = append(args, square.String())
	}
	for _, number := range s.Numbers {
		args = append(args, number)
	}
	return sprintf(string(s.Phrase), args...)
}

// Explanation is what there is to say and show about a move.
type Explanation struct {
	// Kind is the concept of the reason.
	Kind concept.Kind
	// Reason is why the move is bad, or why a hint is good. It is empty if none was established.
	Reason Sentence
	// Advice names the better move, so it gives away the answer to Try again.
	Advice Sentence
	// Marks is the set of squares that the reason is about.
	Marks core.Bitboard
	// Line shows why, from the position before the move. For a missed chance it starts with the best
	// move, and otherwise with the move itself.
	Line core.Line
}

// Format gives the reason and the advice, filled in as by Sentence.Format.
func (e Explanation) Format(sprintf func(string, ...any) string) string {
	return strings.TrimSpace(e.Reason.Format(sprintf) + " " + e.Advice.Format(sprintf))
}

func (e Explanation) String() string { return e.Format(fmt.Sprintf) }

var kinds = map[Phrase]concept.Kind{
	AllowsWipeOut: concept.WipeOut, MissesWipeOut: concept.WipeOut, GivesCorner: concept.Corner, LosesCorner: concept.Corner,
	RiskyXSquare: concept.XSquare, MissesCorner: concept.Corner, AllowsWedge: concept.Wedge, MissesWedge: concept.Wedge,
	RunsOutOfMoves: concept.Pass, MissesPass: concept.Pass, LosesLastMove: concept.Parity, LosesEdge: concept.Edge,
	CedesStable: concept.Stability, MissesStable: concept.Stability, FewSafeMoves: concept.Mobility, FreesOpponent: concept.Mobility,
	BuildsWall: concept.Wall, GrowsFrontier: concept.Frontier, OpensQuietMove: concept.QuietMove, MissesQuietMove: concept.QuietMove,
}

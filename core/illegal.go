package core

import "fmt"

// Illegality is why a move breaks the rules.
type Illegality uint8

// The ways in which a move can be illegal.
const (
	FlipsNothing Illegality = iota
	Occupied
	PassNotForced
	GameOver
)

// IllegalMove is the error for a move that the rules forbid.
type IllegalMove struct {
	Move Square
	By   Color
	Why  Illegality
}

func (e *IllegalMove) Error() string {
	switch e.Why {
	case Occupied:
		return fmt.Sprintf("%v is already taken", e.Move)
	case PassNotForced:
		return fmt.Sprintf("%v has a move and may not pass", e.By)
	case GameOver:
		return "the game is over"
	default:
		return fmt.Sprintf("%v flips nothing for %v", e.Move, e.By)
	}
}

func (p Position) whyIllegal(s Square) *IllegalMove {
	why := FlipsNothing
	switch {
	case p.Over():
		why = GameOver
	case s >= Pass:
		why = PassNotForced
	case !p.Empties().Has(s):
		why = Occupied
	}
	return &IllegalMove{s, p.Turn, why}
}

package core

// Ending is how a game came to its result.
type Ending uint8

// The ways in which a game ends.
const (
	// AsRecorded is a result that a record states without saying how it came about.
	AsRecorded Ending = iota
	OnTheBoard
	Resigned
	OutOfTime
)

// Result is how a game came out.
type Result struct {
	Known bool
	// Lead is Black's official lead in discs, or just its sign when WinnerOnly is set.
	Lead       int
	WinnerOnly bool
	Ending     Ending
}

// LostBy is the result of a game that one side lost away from the board.
func LostBy(loser Color, how Ending) Result {
	return Result{Known: true, Lead: [2]int{-1, 1}[loser], WinnerOnly: true, Ending: how}
}

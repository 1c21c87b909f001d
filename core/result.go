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

// Outcome is how a game came out, given what its record states and its last position.
// It is not Known while the game is unfinished.
func Outcome(recorded Result, end Position) Result {
	if !end.Over() {
		return recorded
	}
	board := Result{Known: true, Lead: end.Lead(Black), Ending: OnTheBoard}
	agrees := recorded.Lead == board.Lead || recorded.WinnerOnly && recorded.Lead*board.Lead > 0
	if !recorded.Known || agrees && recorded.Ending == AsRecorded {
		return board
	}
	return recorded
}

// LeadOf is the result's lead for one side.
func (r Result) LeadOf(c Color) int { return [2]int{r.Lead, -r.Lead}[c] }

// Winner is false for a draw, and for no result.
func (r Result) Winner() (Color, bool) {
	if r.Lead < 0 {
		return White, r.Known
	}
	return Black, r.Known && r.Lead > 0
}

package play

// EventKind says what changed in a session.
type EventKind uint8

const (
	// Replaced means that another game was started or opened.
	Replaced EventKind = iota
	// Moved means that a move was played, along with any pass that it forced.
	Moved
	// Navigated means that the place in the game changed, or the line followed.
	Navigated
	// Annotated means that the user changed the game's variations, comments or details.
	Annotated
	// Updated means that something changed which the user did not write: the review, or the standing.
	Updated
	// Reseated means that a colour changed hands.
	Reseated
	// StatusChanged means that thinking, waiting or the hint changed, and the game did not.
	StatusChanged
	// TimedOut means that the side to move has lost on time. The bots are paused.
	TimedOut
	// Resigned means that a person gave up. The bots are paused.
	Resigned
	// Failed means that a player gave no legal move. The bots are paused.
	Failed
)

// Event reports a change. The new state is read from the session.
type Event struct {
	Kind EventKind
	// Err is the player's error, for Failed.
	Err error
}

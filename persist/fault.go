package persist

import (
	"fmt"
	"strconv"
	"strings"

	"othello/core"
)

// Cause is why a game could not be read or written: an English fragment with %s for each argument.
type Cause string

// The causes of a failure to read.
const (
	Empty         Cause = "there is no game"
	Unrecognised  Cause = `"%s" is not the start of a game in any known format`
	CutOff        Cause = "the game is cut off"
	Unexpected    Cause = `"%s" does not belong here`
	NotAMove      Cause = `"%s" is not a move`
	IllegalMove   Cause = "%s is illegal"
	OutOfTurn     Cause = "%s is played out of turn"
	BadBoard      Cause = "the board is not 8 rows of 8 cells"
	NumberMissing Cause = "the score sheet has no move %s"
	NumberTwice   Cause = "the score sheet has move %s twice"
	BoardJumps    Cause = "no move leads to the next board"
	OnlyALink     Cause = "the link does not hold the moves: open it in a browser, and copy them from there"
	Unsupported   Cause = "this kind of game is not supported (%s)"
	NewerVersion  Cause = "the file is from a newer version of the program"
	TooLarge      Cause = "the size is over the limit of %s megabytes"
	TooManyGames  Cause = "there are more than %s games"
	TooDeep       Cause = "variations are nested more than %s deep"
)

// The causes of a refusal to write. The argument is the format.
const (
	NotWritable        Cause = "the %s format cannot be written"
	NeedsOneGame       Cause = "the %s format holds only one game"
	NeedsStandardStart Cause = "the %s format holds only games from the standard start"
	NeedsMoves         Cause = "the %s format cannot hold a game with no moves"
)

// EncodingHint follows the cause of a fault that is NotUTF8.
const EncodingHint Cause = "the file's encoding may be the cause: save it as UTF-8"

// Causes lists every Cause.
func Causes() []Cause {
	return []Cause{
		Empty, Unrecognised, CutOff, Unexpected, NotAMove, IllegalMove, OutOfTurn, BadBoard,
		NumberMissing, NumberTwice, BoardJumps, OnlyALink, Unsupported, NewerVersion, TooLarge, TooManyGames, TooDeep,
		NotWritable, NeedsOneGame, NeedsStandardStart, NeedsMoves, EncodingHint,
	}
}

// Fault is the error for a game that cannot be read or written.
type Fault struct {
	Cause Cause
	// Args fill the Cause's %s. They are short, printable and need no translation.
	Args []string
	// Game, Line and Move count from 1, and are 0 when not known. Game counts every game of a file
	// that has several, playable or not. Move leaves out passes.
	Game, Line, Move int
	// Illegal says which rule was broken, when the Cause is IllegalMove.
	Illegal *core.IllegalMove
	// NotUTF8 says that the text at fault is in another encoding, which EncodingHint tells the user.
	NotUTF8 bool
	// Before has the moves before the fault, if there are any.
	Before *core.Game
}

func newFault(cause Cause, args ...string) *Fault {
	for i, arg := range args {
		args[i] = excerpt(arg)
	}
	return &Fault{Cause: cause, Args: args}
}

func overLimit(cause Cause, limit int) *Fault { return newFault(cause, strconv.Itoa(limit)) }

// Error gives the place and the cause in English: "line 2, move 2: d3 is illegal: ...".
func (f *Fault) Error() string {
	message := string(f.Cause)
	if len(f.Args) > 0 {
		message = fmt.Sprintf(message, f.Args[0])
	}
	if f.Illegal != nil {
		message += ": " + f.Illegal.Error()
	}
	if f.NotUTF8 {
		message += "; " + string(EncodingHint)
	}
	var place []string
	for i, number := range []int{f.Game, f.Line, f.Move} {
		if number > 0 {
			place = append(place, []string{"game ", "line ", "move "}[i]+strconv.Itoa(number))
		}
	}
	if len(place) == 0 {
		return message
	}
	return strings.Join(place, ", ") + ": " + message
}

package outside

import (
	"strconv"
	"strings"
	"time"

	"othello/persist"
)

// Cause is why an engine cannot play, or lost by forfeit: an English fragment with at most one %s.
type Cause string

// The causes of a refusal, before anything runs.
const (
	NotASpec           Cause = `"%s" is not nboard:COMMAND or gtp:COMMAND`
	BadOption          Cause = `"%s" is not name=TEXT, dir=FOLDER, depth=1 to 60 or patience=TIME`
	NoCommand          Cause = "the command is empty"
	OpenQuote          Cause = "a quote in the command is not closed"
	NoFolder           Cause = `there is no folder "%s"`
	NoProgram          Cause = `"%s" is not a program that can be run`
	NeedsStandardStart Cause = "GTP can set up only games from the standard start"
)

// The causes of a forfeit.
const (
	CannotStart Cause = `this system cannot run "%s"`
	Complained  Cause = `it stopped running, after writing "%s"`
	Crashed     Cause = "it crashed"
	Exited      Cause = "it stopped running, with exit code %s"
	Hung        Cause = "it gave no answer in %s s"
	Flooded     Cause = "it flooded its output"
	OutOfTime   Cause = "it ran out of time"
	IllegalMove Cause = `it answered "%s", which is not a legal move`
	Refused     Cause = `it refused "%s"`
	Resigned    Cause = "it resigned"
	// Unrecorded stands for a cause that a file of games does not keep.
	Unrecorded Cause = "the reason was not recorded"
)

// Causes lists every Cause.
func Causes() []Cause {
	return []Cause{
		NotASpec, BadOption, NoCommand, OpenQuote, NoFolder, NoProgram, NeedsStandardStart,
		CannotStart, Complained, Crashed, Exited, Hung, Flooded, OutOfTime, IllegalMove, Refused, Resigned, Unrecorded,
	}
}

// Failure is the error for whatever is wrong with an engine.
type Failure struct {
	Cause Cause
	// Detail fills the Cause's %s, if it has one. It is short, printable and needs no translation.
	Detail string
	// Lines are the last of the conversation, and printable. Ours start with "> ", the engine's
	// with "< ", and those on its error stream with "! ".
	Lines []string
}

func newFailure(cause Cause, detail string) *Failure {
	return &Failure{Cause: cause, Detail: excerpt(detail)}
}

func hung(waited time.Duration) *Failure {
	return newFailure(Hung, strconv.FormatFloat(waited.Seconds(), 'f', -1, 64))
}

func (f *Failure) Error() string { return strings.Replace(string(f.Cause), "%s", f.Detail, 1) }

const longestExcerpt = 200

// excerpt makes what an engine wrote safe to show.
func excerpt(text string) string {
	if len(text) > longestExcerpt {
		text = text[:longestExcerpt] + "…"
	}
	return persist.Printable(strings.ToValidUTF8(text, "?"))
}

package text

import (
	"context"
	"errors"
	"log"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"unicode"
	"unicode/utf8"

	"othello/ai/outside"
	"othello/core"
	"othello/core/play"
	"othello/persist"
	"othello/persist/explore"
	"othello/persist/home"
)

const longestError = 300

// Error says in a sentence what went wrong.
func Error(err error) string {
	reason := Plain(cause(err), longestError)
	first, size := utf8.DecodeRuneInString(reason)
	if _, isSquare := core.ParseSquare(reason[:min(2, len(reason))]); !isSquare {
		reason = string(unicode.ToUpper(first)) + reason[size:]
	}
	return T("%s.", strings.TrimSuffix(reason, "."))
}

func cause(err error) string {
	if problem, ok := errors.AsType[explore.Problem](err); ok {
		return problemText(problem)
	}
	if failure, ok := errors.AsType[*outside.Failure](err); ok {
		if !strings.Contains(string(failure.Cause), "%s") {
			return fill(failure.Cause)
		}
		return fill(failure.Cause, failure.Detail)
	}
	if fault, ok := errors.AsType[*persist.Fault](err); ok {
		return faultText(fault)
	}
	if illegal, ok := errors.AsType[*core.IllegalMove](err); ok {
		return illegalText(illegal)
	}
	if errors.Is(err, play.ErrBotsTurn) {
		return T("it is the bot's turn")
	}
	return systemText(err)
}

// systemText never passes on the error's own words, which are English and meant for programmers.
func systemText(err error) string {
	if refusal, known := persist.RefusalOf(err); known {
		return fill(refusal)
	}
	if code, ok := errors.AsType[syscall.Errno](err); ok {
		return T("the system reported error %s", strconv.Itoa(int(code)))
	}
	if _, ours := errors.AsType[*home.Unreadable](err); ours {
		return T("the file is damaged")
	}
	if errors.Is(err, context.DeadlineExceeded) { // in the wait for a lock
		return fill(persist.InUse)
	}
	log.Print(err)
	return T("something unexpected went wrong")
}

// fill translates what a lower layer reports.
func fill[Template ~string](template Template, words ...string) string {
	args := make([]any, len(words))
	for i, word := range words {
		args[i] = word
	}
	return T(string(template), args...)
}

// problemText names the file without its folder, in quotes so that it is not given a capital.
func problemText(problem explore.Problem) string {
	problem.Path = filepath.Base(problem.Path)
	args := problem.Args()
	args[0] = T("“%s”", args[0])
	words := fill(problem.Trouble, args...)
	if problem.Err != nil {
		words = T("%s: %s", words, cause(problem.Err))
	}
	return words
}

func illegalText(illegal *core.IllegalMove) string {
	switch illegal.Why {
	case core.Occupied:
		return T("%v is already taken", illegal.Move)
	case core.PassNotForced:
		return T("a player who has a move may not pass")
	case core.GameOver:
		return T("the game is over")
	default:
		return pick(illegal.By, T("%v flips no white disc", illegal.Move), T("%v flips no black disc", illegal.Move))
	}
}

func faultText(fault *persist.Fault) string {
	var place []string
	if fault.Game > 0 {
		place = append(place, T("game %d", fault.Game))
	}
	if fault.Line > 0 {
		place = append(place, T("line %d", fault.Line))
	}
	if fault.Move > 0 {
		place = append(place, T("move %d", fault.Move))
	}
	reason := fill(fault.Cause, fault.Args...)
	if fault.Illegal != nil {
		reason = illegalText(fault.Illegal)
	}
	if fault.NotUTF8 {
		reason += " (" + fill(persist.EncodingHint) + ")"
	}
	if len(place) == 0 {
		return reason
	}
	return T("%s: %s", strings.Join(place, ", "), reason)
}

// Assumptions says what a reader decided where a text left it open.
func Assumptions(assumptions []persist.Assumption) string {
	sentences := make([]string, len(assumptions))
	for i, a := range assumptions {
		sentences[i] = fill(a.Doubt, a.Args...)
	}
	return strings.Join(sentences, " ")
}

// Doubtful counts the games that left something open, and gives the first case.
func Doubtful(d persist.Doubtful) string {
	return N(d.Games, "%d game left room for doubt:", "%d games left room for doubt, such as:", d.Games) + " " + Assumptions(d.First)
}

// Losses says what a format did not keep, and is empty when it kept everything.
func Losses(losses []persist.Loss) string {
	if len(losses) == 0 {
		return ""
	}
	names := make([]string, len(losses))
	for i, loss := range losses {
		names[i] = fill(loss)
	}
	return T("This format does not keep: %s.", strings.Join(names, ", "))
}

// Format names a file format in a menu.
func Format(format persist.Format) string {
	switch format {
	case persist.Othello:
		return T("Othello game")
	case persist.Minho:
		return T("Minho board")
	case persist.Jogadas, persist.Pothelo:
		return string(format) + format.Extension()
	case persist.Transcript:
		return T("Transcript")
	case persist.Board:
		return T("Board string")
	default:
		return strings.ToUpper(string(format))
	}
}

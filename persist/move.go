package persist

import (
	"strings"

	"othello/core"
)

// passSpellings has the longer of two that start alike first.
var passSpellings = []string{"pass", "pa", "ps", "--", "@@@@"}

// leadingMove reads the square ("f5") or pass that text starts with. The size is 0 if there is none.
func leadingMove(text string) (s core.Square, size int) {
	if s, ok := core.ParseSquare(head(text, 2)); ok && isLetter(text[0]) {
		return s, 2
	}
	if text != "" && !isDigit(text[0]) && !strings.HasPrefix(text, "---") {
		for _, pass := range passSpellings {
			if hasPrefixFold(text, pass) && !continuesWord(text[len(pass):]) {
				return core.Pass, len(pass)
			}
		}
	}
	return 0, 0
}

// continuesWord tells "paris" from "paf5".
func continuesWord(rest string) bool {
	_, isSquare := core.ParseSquare(head(rest, 2))
	return rest != "" && isLetter(rest[0]) && !isSquare && !hasPrefixFold(rest, "p")
}

// wholeMove reads a value that is one square or pass and nothing else.
func wholeMove(value string) (core.Square, bool) {
	value = trimSpace(value)
	s, size := leadingMove(value)
	return s, size > 0 && size == len(value)
}

// notAMove is the fault for the word that the unread text starts with.
func (d *draft) notAMove() *Fault {
	word := head(d.rest, 100)
	if end := strings.IndexFunc(word, isSpace); end >= 0 {
		word = word[:end]
	}
	fault := wordFault(word, skipSpace(d.rest[len(word):]) == "")
	fault.Move = d.played() + 1
	return fault
}

// wordFault is the fault for a word that stands where a move should.
func wordFault(word string, endsText bool) *Fault {
	if len(word) == 1 && endsText && strings.ContainsAny(word, "abcdefghABCDEFGH12345678") {
		return newFault(CutOff)
	}
	return newFault(NotAMove, word)
}

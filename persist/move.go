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
	if text != "" && !isDigit(text[0]) {
		for _, pass := range passSpellings {
			if hasPrefixFold(text, pass) {
				return core.Pass, len(pass)
			}
		}
	}
	return 0, 0
}

// notAMove is the fault for the word that the unread text starts with.
func (d *draft) notAMove() *Fault {
	word := head(d.rest, 100)
	if end := strings.IndexFunc(word, isSpace); end >= 0 {
		word = word[:end]
	}
	if len(word) == 1 && skipSpace(d.rest[1:]) == "" && strings.Contains("abcdefgh12345678", strings.ToLower(word)) {
		return d.moveFault(CutOff)
	}
	return d.moveFault(NotAMove, word)
}

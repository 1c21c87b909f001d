package persist

import (
	"regexp"
	"strings"
	"sync"
)

var (
	braceComment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^{}]*\}`) })
	// firstMove is how a game begins, and variation how another line does. "(2)" and "(33-31)" are neither.
	firstMove = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^\s*1\.\s*[a-hA-H]`) })
	variation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(\s*\d+\.`) })
)

// isUntaggedPGN reports whether text is the moves of one PGN game, with comments or variations that the
// search of pasted text would drop. All of it must read so, and else that search has the last word.
func isUntaggedPGN(text string) bool {
	const longest = megabyte
	if len(text) > longest || !strings.HasPrefix(skipSpace(text), "1.") || !strings.ContainsAny(text, "({") {
		return false
	}
	moves := braceComment().ReplaceAllString(text, " ")
	annotated := len(moves) < len(text) || variation().MatchString(moves)
	// PGN would pass over what follows these signs, which in other text can be more moves.
	if !annotated || strings.ContainsAny(moves, ";%#[") || len(firstMove().FindAllStringIndex(moves, 2)) != 1 {
		return false
	}
	d := newDraft(&source{text: text}, text)
	return pgn{}.read(d) == nil && !d.more()
}

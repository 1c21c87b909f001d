package persist

import (
	"strings"
	"unicode/utf8"

	"othello/core"
)

// How many legal moves make squares a game, and not a mention of them.
const (
	// shortOpening is enough on a line of its own or after a label.
	shortOpening = 3
	// gluedOpening is enough in a sentence, if the squares are one word.
	gluedOpening = 4
	// sureOpening is enough anywhere.
	sureOpening = 6
	// denseRun is so many squares in one word that they are a game even if damaged.
	denseRun = 8
	// longRun is enough with words between the moves. So many squares in a row are a game even if illegal.
	longRun = 12
)

// role is what a run of squares is to the game before it.
type role uint8

const (
	mention role = iota
	// label is a name such as B1 before another game.
	label
	continuation
	// likelyContinuation comes after words, and is told to the user.
	likelyContinuation
	newGame
	// newLooseGame has words between its moves.
	newLooseGame
)

func (f *finder) roleOf(p *piece) role {
	g := f.game
	switch {
	case p.board != nil:
		return newGame
	case len(p.moves) < shortOpening && !p.endsLine && f.labelsGame():
		return label
	case g == nil:
		return f.roleAlone(p)
	case p.isLongWord() && g.taken.Has(p.moves[0]) && openingLength(p.moves[:min(len(p.moves), gluedOpening)]) == gluedOpening:
		return newGame // The usual line of a list needs no replay.
	case g.isOver():
		return f.roleAlone(p)
	}
	return f.roleAfterUnfinished(p)
}

func (f *finder) roleAfterUnfinished(p *piece) role {
	g, run := f.game, f.run(false)
	opens, continues := openingLength(run), g.legalMoves(run)
	inBrackets := p.depth > g.depth && !g.loose && !p.opensLine()
	switch {
	case inBrackets && (opens >= sureOpening || p.dense):
		return newGame
	case inBrackets:
		return mention
	case f.wordDepth <= g.depth || p.isLoneField() && g.endsInLongWord:
		return f.roleAfterWords(p, opens, continues)
	case p.newLine && f.beginsListedGame(p, opens, continues), p.glued && opens >= shortOpening && opens > continues:
		return newGame
	case g.isLastMoveOfDiagram(p):
		return mention
	}
	return continuation
}

// labelsGame reports whether a transcript follows on the line, which makes "B1" a label.
func (f *finder) labelsGame() bool {
	next := f.peek(1)
	return next.isRun() && !next.newLine && next.glued && openingLength(next.moves) >= sureOpening
}

// roleAlone is for squares that continue no game.
func (f *finder) roleAlone(p *piece) role {
	run := f.run(false)
	opens := openingLength(run)
	switch {
	case opens >= f.movesNeeded(p), f.isDamagedGame(p, opens, len(run)):
		return newGame
	case opens > 0 && openingLength(f.run(true)) == longRun:
		return newLooseGame
	}
	return mention
}

// movesNeeded is how many legal moves make a game of squares that stand where these do.
func (f *finder) movesNeeded(p *piece) int {
	const pair = 2
	isWord, inList := p.glued && p.fault == nil, f.game != nil || f.wordDepth == noWords
	switch {
	case p.fillsLine() && f.wordDepth == noWords:
		return 0
	case p.glued && f.isField(p):
		return pair
	case isWord && inList && len(p.moves) <= shortOpening && (p.opensLine() || p.endsLine):
		return len(p.moves)
	case p.fillsLine(), p.glued && p.opensLine(), p.endsLine && f.signBefore(p) == ':', p.opensLine() && f.asideFollows(p):
		return shortOpening
	case isWord:
		return gluedOpening
	}
	return sureOpening
}

// isDamagedGame reports whether there are too many squares for a mention, however few are legal.
func (f *finder) isDamagedGame(p *piece, opens, squares int) bool {
	isWord := p.glued && p.fault == nil
	return p.dense || squares >= longRun || opens >= 2 && squares >= denseRun ||
		isWord && (len(p.moves) >= sureOpening || len(p.moves) >= gluedOpening && opens > 0 && f.isField(p))
}

func (f *finder) signBefore(p *piece) rune {
	sign, _ := utf8.DecodeLastRuneInString(strings.TrimRight(f.text[max(p.start-8, 0):p.start], " "))
	return sign
}

// asideFollows reports whether a bracket or a dash sets off the words after squares, as it does an opening's name.
func (f *finder) asideFollows(p *piece) bool {
	sign, _ := utf8.DecodeRuneInString(strings.TrimLeft(head(f.text[p.end:], 8), " \t"))
	return strings.ContainsRune("([{-–—=:", sign)
}

// isField reports whether squares are the whole of a table's field, a quotation or a link's value.
func (f *finder) isField(p *piece) bool {
	after := strings.TrimLeft(head(f.text[p.end:], 8), " ")
	return (p.opensLine() || strings.ContainsRune(":=,;\t|\"'`([#/", f.signBefore(p))) &&
		(p.endsLine || strings.IndexAny(after, ",;\t|\"'`)]&") == 0)
}

// roleAfterWords is for squares that words divide from an unfinished game.
func (f *finder) roleAfterWords(p *piece, opens, continues int) role {
	g, alone := f.game, f.roleAlone(p)
	switch {
	case p.numberedAfter(g.lastNumber) && (opens < sureOpening || continues >= opens):
		return continuation
	case !g.loose && p.number == 0 && opens < sureOpening && f.listResumes():
		return mention
	case alone != mention && opens >= continues && (opens > 0 || !g.loose):
		if g.loose && continues > 0 && g.legalMoves(f.run(true)) >= openingLength(f.run(true)) {
			return continuation
		}
		return alone
	case g.loose:
		return continuation
	case alone != mention, continues >= len(p.moves) && (continues >= shortOpening || p.glued && g.length == 0):
		return likelyContinuation
	}
	return mention
}

// listResumes reports whether the next line has the game's next numbered move, which makes the squares
// before it a remark, as in "1. f5 best: e6".
func (f *finder) listResumes() bool {
	const mostRemarks = 4
	for i := 1; i <= mostRemarks && f.peek(i).isRun(); i++ {
		if p := f.peek(i); p.newLine {
			return p.numberedAfter(f.game.lastNumber) && len(p.moves) > 0 && f.game.legalMoves(p.moves) == len(p.moves)
		}
	}
	return false
}

// beginsListedGame tells a list with a game on each line from a game that runs over several lines.
func (f *finder) beginsListedGame(p *piece, opens, continues int) bool {
	g, opensAlone := f.game, openingLength(p.moves)
	if continues >= min(len(p.moves), longRun) && continues > 0 && (opens < sureOpening || opens <= continues) {
		wrapped := g.lines > 1 || g.board == nil && g.length >= sureOpening && (!g.first.glued || !g.first.opensLine())
		return !wrapped && p.isListedGame() && !f.continuesFurther()
	}
	if opens > continues && (opensAlone >= shortOpening || opens >= shortOpening && (p.blankLine || p.number == 1)) {
		return true
	}
	return g.lines == 1 && !p.numberedAfter(g.lastNumber) && f.isOwnLineOfList(p, opensAlone, continues)
}

// isOwnLineOfList is for a short or damaged line below a game of one line, which it does not continue.
func (f *finder) isOwnLineOfList(p *piece, opensAlone, continues int) bool {
	g, next := f.game, f.peek(1)
	inList := f.earlier > 0 && g.length >= shortOpening || next.isRun() && openingLength(next.moves) >= shortOpening
	return inList && continues <= opensAlone || opensAlone > continues && len(p.moves) >= shortOpening ||
		p.isListedGame() && (!next.isRun() || next.isListedGame() || next.wordDepth != noWords)
}

// continuesFurther reports whether the lines from here continue the game up to one that is no game by itself.
func (f *finder) continuesFurther() bool {
	var moves []core.Square
	for i := 0; ; i++ {
		p := f.peek(i)
		if !p.isRun() || len(p.moves) == 0 || p.wordDepth != noWords {
			return false
		}
		if moves = append(moves, p.moves...); f.game.legalMoves(moves) < len(moves) {
			return false
		} else if !p.isListedGame() {
			return true
		}
	}
}

package persist

import (
	"iter"
	"strings"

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

// finder gathers the pieces of a text into games. It replays a game only where a line could continue it.
type finder struct {
	pieces
	game *foundGame
	// earlier counts the games before this one.
	earlier int
	// wordDepth is the gap's, but since the game's last piece.
	wordDepth int
	// notes are for the next game.
	notes []note
}

// findGames yields the games of a text in order.
func findGames(text string) iter.Seq[*foundGame] {
	return func(yield func(*foundGame) bool) {
		f := finder{pieces: pieces{scanner: newScanner(text)}, wordDepth: noWords}
		for p := f.peek(0); p != nil; p = f.peek(0) {
			f.wordDepth = min(f.wordDepth, p.wordDepth)
			if last := f.game; f.take(p) && last != nil {
				if f.earlier++; !yield(last) {
					return
				}
			}
			f.drop()
		}
		if f.game != nil {
			yield(f.game)
		}
	}
}

func firstGame(text string) *foundGame {
	for g := range findGames(text) {
		return g
	}
	return nil
}

// take reports whether the piece began a game.
func (f *finder) take(p *piece) (began bool) {
	if p.note != nil {
		f.takeNote(p)
		return false
	}
	switch r := f.roleOf(p); r {
	case label:
		return false
	case mention:
		if f.game != nil && p.fault == nil {
			f.game.leaveOut(p)
		}
		return false
	case newGame, newLooseGame:
		f.game, f.notes, began = newFoundGame(p, f.notes, r == newLooseGame), nil, true
	default:
		f.game.add(p, r == likelyContinuation)
	}
	f.wordDepth, f.limit, f.gridMisses = noWords, p.end+MaxGameSize, 0
	return began
}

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
	run := f.run(false)
	opens, continues := openingLength(run), g.legalMoves(run)
	switch {
	case p.depth > g.depth && !g.loose && !p.opensLine():
		if opens >= sureOpening || p.dense {
			return newGame
		}
		return mention
	case f.wordDepth <= g.depth || !p.newLine && p.separator && len(p.moves) == 1 && g.endsInLongWord:
		return f.roleAfterWords(p, opens, continues)
	case p.newLine && f.beginsListedGame(p, opens, continues), p.glued && opens >= shortOpening && opens > continues:
		return newGame
	case g.first.drawn && g.length == 0 && len(p.moves) == 1 && !g.board.Empties().Has(p.moves[0]):
		return mention // It is the move that led to the diagram.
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
	before := strings.TrimRight(f.text[max(p.start-8, 0):p.start], " ")
	after := strings.TrimLeft(head(f.text[p.end:], 8), " ")
	isField := (p.opensLine() || before != "" && strings.Contains(":=,;\t|\"'`([#/", before[len(before)-1:])) &&
		(p.endsLine || strings.IndexAny(after, ",;\t|\"'`)]&") == 0)
	isWord := p.glued && p.fault == nil
	switch {
	case p.dense, len(run) >= longRun, opens >= sureOpening, opens >= 2 && len(run) >= denseRun:
	case p.fillsLine() && (f.wordDepth == noWords || opens >= shortOpening):
	case isWord && (len(p.moves) >= sureOpening || opens >= gluedOpening):
	case opens >= shortOpening && (p.glued && p.opensLine() || strings.HasSuffix(before, ":") && p.endsLine):
	case p.glued && isField && opens >= 2, isWord && isField && opens > 0 && len(p.moves) >= gluedOpening:
	case isWord && opens >= len(p.moves) && (p.opensLine() || p.endsLine) && (f.game != nil || f.wordDepth == noWords):
	case opens > 0 && openingLength(f.run(true)) == longRun:
		return newLooseGame
	default:
		return mention
	}
	return newGame
}

// roleAfterWords is for squares that words divide from an unfinished game.
func (f *finder) roleAfterWords(p *piece, opens, continues int) role {
	g, alone := f.game, f.roleAlone(p)
	switch {
	case p.numberedAfter(g.lastNumber) && (opens < sureOpening || continues >= opens):
		return continuation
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
	if g.lines > 1 || p.numberedAfter(g.lastNumber) {
		return false
	}
	next := f.peek(1)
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

package persist

import (
	"strings"

	"othello/core"
)

// mostMoves is more than a game has, with its passes. A longer run has failed by then.
const mostMoves = 128

// leadingSquares appends the squares that are run together at the start of text, and the passes among them.
func leadingSquares(text string, moves []core.Square) (_ []core.Square, rest string) {
	for len(text) >= 2 {
		s, size := core.SquareAt(int(text[0]|0x20-'a'), int(text[1]-'1')), 2
		if text[0]|0x20-'a' > 7 || text[1]-'1' > 7 {
			if s, size = leadingMove(text); size == 0 || len(moves) == 0 {
				break
			}
		}
		if len(moves) < mostMoves {
			moves = append(moves, s)
		}
		text = text[size:]
	}
	return moves, text
}

// wordMoves is the squares in a run of letters and digits.
type wordMoves struct {
	moves []core.Square
	// junk is the part of the word at which the squares break off.
	junk string
	// dense says that the word is a transcript beyond doubt, even if a damaged one.
	dense bool
}

// readWord finds the squares of a word. They may follow a move number or a colour's letter or, if
// they open a game, any label. They may run into the next move number.
func readWord(word, after string) (w wordMoves) {
	first, squares := -1, 0
	for i := 0; i+1 < len(word) && squares < denseRun; i++ {
		if word[i]|0x20-'a' <= 7 && word[i+1]-'1' <= 7 {
			if squares++; first < 0 {
				first = i
			}
		}
	}
	if first < 0 {
		return w
	}
	w.moves, w.junk = leadingSquares(word[first:], make([]core.Square, 0, min(len(word)/2, 64)))
	w.dense = len(w.moves) >= denseRun || squares == denseRun && isMostlySquares(word)
	if label := strings.TrimLeft(word[:first], "0123456789"); label != "" && (len(label) > 1 || !strings.ContainsAny(label, "BWXO")) {
		switch {
		case openingLength(w.moves) >= sureOpening:
		case w.dense:
			return wordMoves{junk: word, dense: true}
		default:
			return wordMoves{}
		}
	}
	if _, rest := cutWhile(w.junk, isDigit); rest == "" && strings.HasPrefix(after, ".") {
		w.junk = ""
	} else if w.junk != "" && isDigit(w.junk[0]) && w.moves[len(w.moves)-1] != core.Pass { // such as a10
		w.moves, w.junk = w.moves[:len(w.moves)-1], word[len(word)-len(w.junk)-2:]
	}
	return w
}

// isMostlySquares tells a transcript with a slip in it from a hexadecimal number.
func isMostlySquares(word string) bool {
	word = head(word, 2*mostMoves)
	strays := 0
	for rest := word; rest != ""; strays++ {
		if _, rest = leadingSquares(rest, nil); rest != "" {
			rest = rest[1:]
		}
	}
	return strays <= 3+len(word)/20
}

// isFiller takes the words that stand between the moves of a list without interrupting it.
func isFiller(word string) bool {
	if len(word) > len("passes") {
		return false
	}
	switch strings.ToLower(word) {
	case "b", "w", "x", "o", "black", "white", "move", "passes", "nbsp", "gt", "amp", "quot":
		return true
	}
	return false
}

// fillerLetters spell the same in Japanese: Black, White, move number and pass.
const fillerLetters = "黒白手目パス"

// isBotchedSquare reports whether a word among squares was meant for one: "i3", "c9", or "cc" before
// more squares, or a last "c".
func isBotchedSquare(word, after string) bool {
	if _, rest := cutWhile(word[1:], isDigit); len(word) > 3 || !isLetter(word[0]) {
		return false
	} else if rest == "" && len(word) > 1 {
		return true
	}
	next := skipSpace(head(after, 64))
	_, size := leadingMove(strings.TrimLeft(next, ",-.0123456789 "))
	return word[0]|0x20 <= 'h' && (len(word) == 1 && next == "" || len(word) <= 2 && size == 2)
}

// legalMoves counts the moves that can be played in turn, and gives the position after them.
func legalMoves(p core.Position, moves []core.Square) (int, core.Position) {
	for i, s := range moves {
		if s != core.Pass && p.Flips(s) == 0 && p.Settled().Flips(s) == 0 { // Most end here, with no error to build.
			return i, p
		}
		after, err := p.Advance(s)
		if s == core.Pass {
			after, err = p.Play(s)
		}
		if err == nil {
			p = after
		} else if !p.Over() {
			return i, p
		}
	}
	return len(moves), p
}

// startOpenedBy is the standard start, unless a game's first move is legal only from the mirrored one.
func startOpenedBy(first core.Square) core.Position {
	if mirrored := core.MirroredStart(); mirrored.Flips(first) != 0 {
		return mirrored
	}
	return core.Start()
}

// openingLength counts the legal first moves, up to as many as leave no doubt.
func openingLength(moves []core.Square) int {
	if len(moves) == 0 {
		return 0
	}
	count, _ := legalMoves(startOpenedBy(moves[0]), moves[:min(len(moves), longRun)])
	return count
}

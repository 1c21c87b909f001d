package persist

import "iter"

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

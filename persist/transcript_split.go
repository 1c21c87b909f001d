package persist

import (
	"iter"
	"slices"

	"othello/core"
)

// split tells a game that runs over several lines from a list with a game on each line.
func (transcript) split(text string) iter.Seq[span] {
	if isOneGame(text) {
		return oneGame{}.split(text)
	}
	return func(yield func(span) bool) {
		var game listedGame
		for offset, line := range filledLines(text) {
			if game.endsBefore(line, text[game.start:offset+len(line)]) {
				if !yield(span{game.start, offset}) {
					return
				}
				game = listedGame{start: offset}
			}
			game.add(line)
		}
		yield(span{game.start, len(text)})
	}
}

// isOneGame prefers a list whose lines are all games, then one legal game. When neither fits there
// is a fault somewhere, and the text is a list if any later line looks like a game of its own.
func isOneGame(text string) bool {
	lines := moveLines(text, 200)
	switch {
	case len(lines) <= 1:
		return true
	case !slices.ContainsFunc(lines, func(line string) bool { return !isListedGame(line) }):
		return false
	}
	_, legal := tryGame(text)
	return legal || !slices.ContainsFunc(lines[1:], standsAlone)
}

// moveLines returns the first lines that are neither notes nor comments.
func moveLines(text string, most int) (lines []string) {
	for _, line := range filledLines(text) {
		if _, _, isNote := cutNote(line); !isNote && !isRemark(line) {
			if lines = append(lines, line); len(lines) == most {
				break
			}
		}
	}
	return lines
}

func tryGame(text string) (d *draft, legal bool) {
	d = newDraft(nil, text)
	return d, readGame(transcript{}, d) == nil
}

// isListedGame reports whether a line is a whole game beyond doubt. "d6" and "2. e6 f4" are not.
func isListedGame(line string) bool {
	d, legal := tryGame(line)
	number, _ := cutWhile(line, isDigit)
	return legal && (opensBoard(line) || d.start == core.Start() && (number == "" || number == "1"))
}

// openingMoves is how many legal moves make a line look like the start of a game.
const openingMoves = 3

// tryOpening plays a line's first moves from either start.
func tryOpening(line string) (played int, legal bool) {
	moves := moveText{draft: newDraft(nil, head(line, 100))}
	for moves.played() < openingMoves && moves.more() {
		if moves.readToken() != nil {
			return moves.played(), false
		}
	}
	return moves.played(), true
}

// standsAlone reports whether a line begins like a game, whatever follows.
func standsAlone(line string) bool {
	played, _ := tryOpening(line)
	return played == openingMoves || opensBoard(line)
}

// mostWraps allows a line for every move and pass.
const mostWraps = 120

// listedGame gathers the lines of one game in a list.
type listedGame struct {
	start    int
	hasMoves bool
	// wraps counts the lines of moves after the first. The game is read again for each.
	wraps int
	// cells counts a board's cells while it is spread over several lines.
	cells int
	// notesFirst says that notes come before their game, and inNotes that "Notes" has begun.
	notesFirst, inNotes bool
}

// endsBefore reports whether line belongs to the next game. joined is this game's text with it.
func (g *listedGame) endsBefore(line, joined string) bool {
	if !g.hasMoves || isRemark(line) {
		return false
	}
	if _, _, isNote := cutNote(line); isNote {
		return g.notesFirst
	}
	if g.inBoard() && leadingCells(line) < 64 {
		return false
	}
	if g.inNotes {
		return standsAlone(line)
	}
	if _, legal := tryOpening(line); legal || opensBoard(line) || !opensWithMove(line) {
		return true
	}
	_, continues := tryGame(joined)
	g.wraps++
	return !continues || g.wraps > mostWraps
}

func (g *listedGame) inBoard() bool { return g.cells > 0 && g.cells < boardCells && g.cells%8 == 0 }

func (g *listedGame) add(line string) {
	switch key, _, isNote := cutNote(line); {
	case isNote:
		g.notesFirst = !g.hasMoves
		g.inNotes = g.inNotes || g.hasMoves && key == "notes"
	case isRemark(line):
	case g.inBoard():
		g.cells += max(leadingCells(line), 1)
	case !g.hasMoves:
		g.hasMoves, g.cells = true, leadingCells(line)
	}
}

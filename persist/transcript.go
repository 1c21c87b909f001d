package persist

import (
	"iter"
	"strings"

	"othello/core"
)

// transcript is squares run together, "f5d6c3", and any other text that has games in it: a message,
// a link, a table, a diagram or a score sheet.
type transcript struct{}

// firstGameWithin is how far into a text its first game may be.
const firstGameWithin = megabyte

func (transcript) recognise(text string) bool {
	return !isBinary(text) && firstGame(head(text, firstGameWithin)) != nil
}

func (transcript) split(text string) iter.Seq[span] {
	return spansOf(withoutIllustrations(findGames(text), false))
}

func spansOf(games iter.Seq[*foundGame]) iter.Seq[span] {
	return func(yield func(span) bool) {
		for g := range games {
			s := span{g.start, g.end, g}
			if g.isBare() { // A long list would keep several times its size in pieces.
				s.found = nil
			}
			if !yield(s) {
				return
			}
		}
	}
}

func (transcript) read(d *draft) *Fault {
	g, text := d.found, d.source.text
	if g == nil {
		return readBareTranscript(d)
	}
	start, certain := g.startPosition(g.moves())
	d.begin(start)
	for _, p := range g.runs {
		d.rest = text[p.start:g.end]
		if fault := playPiece(d, p); fault != nil {
			d.applyNotes(g.notes)
			return fault
		}
	}
	if !certain {
		d.assume([2]Doubt{BlackAssumed, WhiteAssumed}[start.Turn], "")
	}
	if p := g.joined; p != nil {
		d.assume(MovesJoined, text[p.start:p.end])
	}
	if p := g.leftOut; p != nil && !d.position.Over() {
		d.assume(SquaresLeftOut, text[p.start:p.end])
	}
	d.applyNotes(g.notes)
	readSurroundings(d)
	return nil
}

func readBareTranscript(d *draft) *Fault {
	var room [mostMoves]core.Square
	moves, _ := leadingSquares(d.rest, room[:0])
	d.begin(startOpenedBy(moves[0]))
	return playPiece(d, &piece{moves: moves})
}

// playPiece minds nothing that follows the last move of a finished game.
func playPiece(d *draft, p *piece) *Fault {
	for _, s := range p.moves {
		if fault := d.play(s); fault != nil {
			return fault
		}
	}
	switch {
	case p.fault == nil || p.isRun() && d.position.Over():
		return nil
	case p.isRun():
		p.fault.Move = d.played() + 1
	}
	return p.fault
}

// readSurroundings takes a closing result, and the players' names from the game's own line or,
// if there is no other game, from a line nearby.
func readSurroundings(d *draft) {
	const reach = 200
	g, text := d.found, d.source.text
	above, below := text[max(g.start-reach, 0):g.start], head(text[g.end:], reach)
	after, _, _ := strings.Cut(below, "\n")
	if score := trimSpace(after); score != "" && !d.info.Result.Known && g.length > 0 && isClosingScore(score, d.position) {
		d.info.Result, _ = parseScore(score)
	}
	if !g.alone {
		above, below = above[strings.LastIndexByte(above, '\n')+1:], after
	}
	for _, near := range [...]string{above, below} {
		for _, line := range filledLines(near) {
			d.takeNames(line)
		}
	}
}

// isClosingScore tells a result from a date, and from a score that puts White first.
func isClosingScore(text string, end core.Position) bool {
	result, _ := parseScore(text)
	if end.Over() {
		return followsFrom(result, end)
	}
	return result.Known && (text == pgnResultText(result) || text == "1/2-1/2")
}

func (transcript) write(out *output, g *core.Game) {
	out.dropNotes(g)
	out.drop(g, LostPlace, LostSeats)
	line := g.MainLine()
	text := line.Transcript()
	if line.Start != core.Start() || text == "" {
		text = strings.TrimSpace(line.Start.String() + " " + text)
	}
	out.print(text, "\n")
}

// otherJSON is the JSON of a site or a program that has no reader of its own, with a transcript in it.
type otherJSON struct{ transcript }

func (j otherJSON) recognise(text string) bool {
	return isJSONObject(text) && !strings.Contains(text, `"format"`) && !strings.Contains(text, `"version"`) && j.transcript.recognise(text)
}

// Package persist reads and writes games in every format that the app knows.
// Formats are recognised by content, and what goes wrong is reported as data: see Fault and Loss.
package persist

import (
	"iter"
	"slices"

	"othello/core"
)

// Format is a file format's name, as the command line spells it.
type Format string

// The formats that are read and written.
const (
	Othello    Format = "othello"
	Minho      Format = "minho"
	Jogadas    Format = "jogadas"
	Pothelo    Format = "pothelo"
	Transcript Format = "transcript"
	Board      Format = "board"
	GGF        Format = "ggf"
	SGF        Format = "sgf"
	PGN        Format = "pgn"
)

// The formats that are only read.
const (
	WTHOR     Format = "wthor"
	Quest     Format = "quest"
	Egaroucid Format = "egaroucid"
	WZebra    Format = "wzebra"
)

// reader is what every format implements.
type reader interface {
	recognise(text string) bool
	// split finds each game without replaying it, so that games can be counted before they are read.
	split(text string) iter.Seq[span]
	// read takes the text of one game from the draft and plays it into the draft.
	read(d *draft) *Fault
}

// writer is what the writable formats implement too.
type writer interface {
	write(out *output, g *core.Game)
}

// refuser is a writer that cannot hold every game.
type refuser interface {
	refuse(g *core.Game) *Fault
}

// span is the place of one game in a file's text.
type span struct {
	start, end int
	// found is set for pasted text, where it takes the text around a game to tell what is part of it.
	// A bare transcript needs none.
	found *foundGame
}

// oneGame gives a format whose files hold a single game its split method.
type oneGame struct{}

func (oneGame) split(text string) iter.Seq[span] {
	return func(yield func(span) bool) { yield(span{start: 0, end: len(text)}) }
}

type codec struct {
	reader
	format Format
}

// The formats in the order in which they are tried: the more distinctive first.
var (
	binaryCodecs = []codec{{wthor{}, WTHOR}, {wzebraSave{}, WZebra}}
	// taggedCodecs have a syntax of their own, and free text in it that must stay as it is.
	taggedCodecs = []codec{
		{quest{}, Quest},
		{egaroucid{}, Egaroucid},
		{otherJSON{}, Transcript},
		{othello{}, Othello},
		{pgn{}, PGN},
		{ggf{}, GGF},
		{sgf{}, SGF},
	}
	plainCodecs = []codec{
		{minho{}, Minho},
		{pothelo{}, Pothelo},
		{jogadas{}, Jogadas},
		{board{}, Board},
		{wzebraText{}, WZebra},
		{transcript{}, Transcript},
	}
)

func recognise(codecs []codec, text string) (codec, bool) {
	for _, c := range codecs {
		if c.recognise(text) {
			return c, true
		}
	}
	return codec{}, false
}

// WritableFormats lists the formats that Encode takes, our own first.
func WritableFormats() []Format {
	return []Format{Othello, Minho, Jogadas, Pothelo, Transcript, Board, GGF, SGF, PGN}
}

// Extension is the usual ending of a file name, with its dot.
func (f Format) Extension() string {
	switch f {
	case Othello, GGF, SGF, PGN:
		return "." + string(f)
	case WTHOR:
		return ".wtb"
	case Quest, Egaroucid:
		return ".json"
	default:
		return ".txt"
	}
}

// HoldsOneGame reports whether this is our own format or a course format, which take a single game.
func (f Format) HoldsOneGame() bool {
	return f == Othello || f == Minho || f == Jogadas || f == Pothelo
}

func (f Format) writer() (writer, bool) {
	for _, c := range slices.Concat(plainCodecs, taggedCodecs) {
		if c.format == f {
			w, ok := c.reader.(writer)
			return w, ok
		}
	}
	return nil, false
}

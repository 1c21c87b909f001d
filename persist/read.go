package persist

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"strings"

	"othello/core"
)

// The limits on what is read, and so on what is written.
const (
	MaxFileSize = 128 * megabyte
	MaxGameSize = 8 * megabyte
	MaxGames    = 1_000_000
	MaxNesting  = 1_000
	// MaxSkipped bounds the faults that a Collection lists. More are counted.
	MaxSkipped = 100
)

const megabyte = 1 << 20

// ReadFile reads the games of a file in any format. It calls progress, unless that is nil, with the
// part done from 0 to 1. The error is a *Fault, the context's, or the operating system's.
func ReadFile(ctx context.Context, path string, progress func(done float64)) (*Collection, error) {
	data, err := readLimited(path)
	if err != nil {
		return nil, err
	}
	return readBytes(ctx, data, path, progress)
}

// Read is ReadFile for pasted text or bytes in memory.
func Read(ctx context.Context, data []byte) (*Collection, error) {
	return readBytes(ctx, data, "", nil)
}

// readLimited stops just past MaxFileSize, since a pipe or a device does not know its size.
func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	stat, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if stat.Size() > MaxFileSize {
		return nil, overLimit(TooLarge, MaxFileSize/megabyte)
	}
	data := bytes.NewBuffer(make([]byte, 0, stat.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, MaxFileSize+1))
	return data.Bytes(), err
}

// CountGames is how many games a file has, playable or not. It takes a fraction of the time and memory
// of ReadFile, whose errors it has.
func CountGames(ctx context.Context, path string) (count int, err error) {
	data, err := readLimited(path)
	if err != nil {
		return 0, err
	}
	c, from, err := identify(data, path)
	if err != nil {
		return 0, err
	}
	if err = eachGame(ctx, c, from.text, func(span) { count++ }); err != nil {
		return 0, err
	}
	return count, nil
}

func eachGame(ctx context.Context, c codec, text string, visit func(span)) error {
	count := 0
	for s := range c.split(text) {
		if count++; count > MaxGames {
			return overLimit(TooManyGames, MaxGames)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		visit(s)
	}
	return nil
}

func readBytes(ctx context.Context, data []byte, path string, progress func(float64)) (*Collection, error) {
	c, from, err := identify(data, path)
	if err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(float64) {}
	}
	return readGames(ctx, c, from, progress)
}

func readGames(ctx context.Context, c codec, from *source, progress func(float64)) (*Collection, error) {
	var spans []span
	if err := eachGame(ctx, c, from.text, func(s span) { spans = append(spans, s) }); err != nil {
		return nil, err
	}
	games := &Collection{Format: c.format, Games: make([]Entry, 0, len(spans))}
	var lines lineCounter
	d := new(draft)
	for i, s := range spans {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i%256 == 0 {
			progress(float64(i) / float64(len(spans)))
		}
		text := from.text[s.start:s.end]
		*d = from.draftOf(s)
		fault := readGame(c, d)
		if fault == nil {
			games.add(d, c.reader, s)
		} else if games.SkippedCount++; games.SkippedCount <= MaxSkipped {
			if len(spans) > 1 {
				fault.Game = i + 1
			}
			if !d.lineless {
				fault.Line = lines.at(from.text, faultOffset(s, text, d.rest))
				fault.NotUTF8 = from.blamesEncoding(fault)
			}
			games.Skipped = append(games.Skipped, withMovesBefore(fault, d))
		}
	}
	progress(1)
	switch {
	case len(games.Games) > 0:
		return games, nil
	case len(games.Skipped) > 0:
		return nil, games.Skipped[0]
	}
	return nil, newFault(Empty)
}

func readGame(r reader, d *draft) *Fault {
	if len(d.rest) > MaxGameSize {
		return overLimit(TooLarge, MaxGameSize/megabyte)
	}
	return r.read(d)
}

// blamesEncoding reports whether a fault of syntax is on a line that was not UTF-8. In Shift-JIS and
// its like, half of a character can be a bracket or a backslash.
func (s *source) blamesEncoding(fault *Fault) bool {
	_, recoded := slices.BinarySearch(s.recoded, int32(fault.Line))
	return recoded && slices.Contains([]Cause{Unexpected, CutOff, NotAMove, BadBoard}, fault.Cause)
}

// faultOffset is where the unread text starts or, when none is left, where the game's text ends.
func faultOffset(s span, text, rest string) int {
	if rest = skipSpace(rest); rest == "" {
		return s.start + len(strings.TrimRightFunc(text, isSpace))
	}
	return s.end - len(rest)
}

func withMovesBefore(fault *Fault, d *draft) *Fault {
	if g := d.game(); g.Root().Next() != nil {
		g.Info, g.Seats = d.info, d.seats
		g.Info.Result, g.Info.Dealt = core.Result{}, min(d.info.Dealt, len(g.MainLine().Moves))
		fault.Before = g
	}
	return fault
}

// lineCounter turns rising offsets into line numbers, reading the text once.
type lineCounter struct{ offset, breaks int }

func (c *lineCounter) at(text string, offset int) int {
	c.breaks += strings.Count(text[c.offset:offset], "\n")
	c.offset = offset
	return c.breaks + 1
}

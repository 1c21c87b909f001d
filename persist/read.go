package persist

import (
	"bytes"
	"context"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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

func readBytes(ctx context.Context, data []byte, path string, progress func(float64)) (*Collection, error) {
	if len(data) > MaxFileSize {
		return nil, overLimit(TooLarge, MaxFileSize/megabyte)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	text := string(decoded)
	c, known := recognise(binaryCodecs, text)
	if !known {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
		c, known = recognise(textCodecs, text)
	}
	if !known {
		return nil, unrecognised(text)
	}
	if progress == nil {
		progress = func(float64) {}
	}
	return readGames(ctx, c, &source{text: text, path: path}, progress)
}

func unrecognised(text string) *Fault {
	rest := skipSpace(text)
	if rest == "" {
		return newFault(Empty)
	}
	fault := newFault(Unrecognised, rest)
	fault.Line = 1 + strings.Count(text[:len(text)-len(rest)], "\n")
	return fault
}

func readGames(ctx context.Context, c codec, from *source, progress func(float64)) (*Collection, error) {
	var spans []span
	for s := range c.split(from.text) {
		if spans = append(spans, s); len(spans) > MaxGames {
			return nil, overLimit(TooManyGames, MaxGames)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	games := &Collection{Format: c.format, Games: make([]Entry, 0, len(spans))}
	var lines lineCounter
	for i, s := range spans {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i%256 == 0 {
			progress(float64(i) / float64(len(spans)))
		}
		text := from.text[s.start:s.end]
		d := newDraft(from, text)
		fault := readGame(c, d)
		if fault == nil {
			games.add(d, c.reader, text)
		} else if games.SkippedCount++; games.SkippedCount <= MaxSkipped {
			if len(spans) > 1 {
				fault.Game = i + 1
			}
			if !d.lineless {
				fault.Line = lines.at(from.text, faultOffset(s, text, d.rest))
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

// Package protocol lets other programs use the engine, over NBoard's protocol or GTP.
package protocol

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"othello/ai"
)

// Server is an engine at one level, as other programs see it.
type Server struct {
	Engine  *ai.Engine
	Level   ai.Level
	Version string
}

const (
	engineName = "Othello"
	// longestLine is far more than a game needs. The rest of a longer line is dropped.
	longestLine = 1 << 18
)

// prepare does the slow part of starting before any clock runs.
func (s Server) prepare(ctx context.Context) {
	if s.Level == ai.MaxLevel {
		s.Engine.Prepare(ctx)
	}
}

// eachLine calls handle until that returns false, the input ends or ctx does.
func eachLine(ctx context.Context, in io.Reader, handle func(line string) bool) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines, failure := make(chan string), make(chan error, 1)
	go func() { failure <- sendLines(ctx, bufio.NewReaderSize(in, longestLine), lines) }()
	for {
		select {
		case line := <-lines:
			if !handle(strings.TrimSpace(line)) {
				return nil
			}
		case err := <-failure:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func sendLines(ctx context.Context, in *bufio.Reader, lines chan<- string) error {
	for overlong := false; ; {
		line, more, err := in.ReadLine()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		if !overlong {
			select {
			case lines <- string(line):
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		overlong = more
	}
}

// output writes whole lines from any goroutine, and keeps the first failure.
type output struct {
	mu  sync.Mutex
	to  io.Writer
	err error
}

func (o *output) line(format string, args ...any) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err == nil {
		_, o.err = fmt.Fprintf(o.to, format+"\n", args...)
	}
}

func (o *output) failure() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}

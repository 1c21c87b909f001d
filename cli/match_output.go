package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"othello/ai/match"
	"othello/persist"
)

// matchOutput is the files that a match writes.
type matchOutput struct {
	Out     []string `sep:"none" placeholder:"FILE" help:"Write the games in the format that the name says (.ggf, .sgf, .pgn, or .txt for transcripts), or the table to a .csv. May be repeated."`
	Replace bool     `help:"Let --out replace a file that exists."`
}

func isTable(path string) bool { return strings.EqualFold(filepath.Ext(path), ".csv") }

// gamesFormat is the format that a file's name promises, and GGF if it promises none.
func gamesFormat(path string) persist.Format {
	for _, f := range []persist.Format{persist.SGF, persist.PGN, persist.Transcript, persist.Othello, persist.WTHOR, persist.Quest} {
		if strings.EqualFold(filepath.Ext(path), f.Extension()) {
			return f
		}
	}
	return persist.GGF
}

// check finds before the first game what would otherwise fail after the last, or destroy a file.
func (o matchOutput) check(ctx context.Context) error {
	for _, path := range o.Out {
		switch format := gamesFormat(path); {
		case !isFolder(filepath.Dir(path)) || isFolder(path) || path == "":
			return fmt.Errorf("cannot write %q: it must be a file in a folder that exists", path)
		case format == persist.Othello || format == persist.WTHOR || format == persist.Quest:
			return fmt.Errorf("cannot write a match to %q: end the name in .ggf, .sgf, .pgn, .txt or .csv", path)
		case !o.Replace && wouldLose(ctx, path):
			return fmt.Errorf("%s exists: choose another name, or add --replace", path)
		}
	}
	return nil
}

// wouldLose lets a new table replace an old one, and nothing else replace a file with content.
func wouldLose(ctx context.Context, path string) bool {
	info, err := os.Stat(path)
	if err != nil || !persist.IsFile(info.Mode()) || info.Size() == 0 {
		return false
	}
	if !isTable(path) {
		return true
	}
	_, err = persist.ReadFile(ctx, path, nil)
	return err == nil
}

// save leaves the files alone until there is a game to put in them.
func (o matchOutput) save(m *match.Match, last bool) error {
	if done, _ := m.Progress(); done == 0 {
		return nil
	}
	var failures []error
	for _, path := range o.Out {
		// A pipe or a device cannot be written over.
		if info, err := os.Stat(path); !last && err == nil && !persist.IsFile(info.Mode()) {
			continue
		}
		data, err := m.Table().CSV(), error(nil)
		if !isTable(path) {
			data, err = m.Encode(gamesFormat(path))
		}
		if err == nil {
			err = persist.WriteFile(path, data)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

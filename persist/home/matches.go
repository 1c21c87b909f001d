package home

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"othello/core"
	"othello/persist"
)

// MatchFolder holds a file for each match that was run in the window.
func MatchFolder(dir string) string { return filepath.Join(dir, "matches") }

// MatchLog is the file of one match. It grows by a game at a time, so a crash loses at most the last.
type MatchLog struct{ file *os.File }

// NewMatchLog makes a file that is named after the time.
func NewMatchLog(dir string) (*MatchLog, error) {
	if err := os.MkdirAll(MatchFolder(dir), 0o700); err != nil {
		return nil, err
	}
	file, err := os.CreateTemp(MatchFolder(dir), time.Now().Format("2006-01-02-1504-*")+persist.GGF.Extension())
	if err != nil {
		return nil, err
	}
	return &MatchLog{file}, nil
}

// Add appends a game.
func (l *MatchLog) Add(game *core.Game) error {
	data, _, err := persist.Encode(persist.GGF, game)
	if err == nil {
		_, err = l.file.Write(data)
	}
	return err
}

// Close removes a file that got no game.
func (l *MatchLog) Close() error {
	info, err := l.file.Stat()
	if err = errors.Join(err, l.file.Sync(), l.file.Close()); err == nil && info.Size() == 0 {
		return os.Remove(l.file.Name())
	}
	return err
}

package home

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"othello/core"
	"othello/persist"
)

// fewestMoves is two for each side. A game left before that is not worth a place.
const fewestMoves = 4

// Belongs reports whether a game that the user has just added or changed is worth a place in the library.
func Belongs(game *core.Game) bool {
	moves, commented := 0, false
	game.Root().Walk(func(n *core.Node) {
		if commented = commented || n.Comment != ""; n.Parent() != nil && !n.IsPass() {
			moves++
		}
	})
	switch game.Record.Origin {
	case core.Played:
		return commented || game.Finished() || moves-game.Info.Dealt >= fewestMoves
	case core.Added:
		return commented || moves > 0 || !game.Root().Position().IsStart()
	}
	return false
}

// Put stores a game, which has an ID, in its one entry. If the entry has changed since this copy of the
// app last knew it, the two are merged.
func (l *Library) Put(game *core.Game) error { return l.put(game, true) }

// Update is Put for a game that has an entry, and otherwise does nothing. So a deleted game stays deleted.
func (l *Library) Update(game *core.Game) error { return l.put(game, false) }

func (l *Library) put(game *core.Game, create bool) error {
	id := game.Record.ID
	last, known := l.version(id)
	if !known && !create {
		return nil
	}
	unlock, err := lock(l.dir)
	if err != nil {
		return err
	}
	defer unlock()
	path := last.path
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || !known {
		if !create {
			return nil
		}
		path = l.pathFor(game)
		old, err = os.ReadFile(path)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	game, ours := game.Clone(), err != nil || sha256.Sum256(old) == last.digest
	if !ours {
		if game, err = mergedInto(old, path, game); err != nil {
			return err
		}
	}
	game.GoTo(game.End())
	game.Record.Unfiled = false
	data, _, err := persist.Encode(persist.Othello, game)
	if err == nil && !bytes.Equal(data, old) {
		err = write(path, data)
	}
	if err == nil && ours {
		l.remember(id, version{path, sha256.Sum256(data)})
	} else if err == nil {
		l.remember(id, version{path: path}) // the game on the board lacks what was merged, so each Put must merge
	}
	return err
}

// mergedInto sets aside a file that no longer holds a state of the game.
func mergedInto(old []byte, path string, game *core.Game) (*core.Game, error) {
	stored, err := decodeStored(old, path)
	if err == nil {
		if y, same := turning(game, stored); same && stored.Record.ID == game.Record.ID {
			return merge(stored, game, y), nil
		}
		err = errors.New("the file holds another game")
	}
	if free, err := setAside(path, err); !free {
		return nil, err
	}
	return game, nil
}

func decodeStored(data []byte, path string) (*core.Game, error) {
	file, err := persist.Read(context.Background(), data)
	if err != nil {
		return nil, err
	}
	game := file.Games[0].Game()
	complete(&game.Record, path)
	return game, nil
}

// pathFor is the file that has the game's ID, or else a new one, named so that a file manager sorts it by date.
func (l *Library) pathFor(game *core.Game) string {
	games, _, _ := l.List(context.Background()) // any trouble shows in the write
	if i := slices.IndexFunc(games, func(s Stored) bool { return s.Record.ID == game.Record.ID }); i >= 0 {
		return games[i].Path
	}
	date := game.Info.Date
	if _, err := time.Parse(time.DateOnly, date); err != nil { // a date from a file could hold anything
		date = "game"
	}
	return filepath.Join(l.dir, date+"-"+game.Record.ID+persist.Othello.Extension())
}

func (l *Library) version(id string) (version, bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	v, known := l.seen[id]
	return v, known
}

func (l *Library) remember(id string, v version) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.seen[id] = v
}

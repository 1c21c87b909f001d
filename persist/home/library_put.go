package home

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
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
	if !known {
		_ = l.catchUp(context.Background()) // so that no long reading holds the lock
	}
	unlock, err := l.lock()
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
	game, ours, saved := game.Clone(), true, time.Time{}
	if err == nil {
		game, ours, saved, err = reconcile(game, path, old, last.data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	data, err := l.write(path, game, old, saved)
	if !ours {
		data = nil // the game on the board lacks what was merged, so each Put must merge
	}
	if err == nil {
		l.remember(id, version{path, data})
	}
	return err
}

// Standing is that of a game's entry, as far as it has been read. Another copy of the app may have changed it.
func (l *Library) Standing(id string) (core.Standing, bool) {
	if stored := l.index.withID(id); stored != nil {
		return stored.Record.Standing, true
	}
	return core.Unrated, false
}

var errAnotherGame = errors.New("the file holds another game")

// reconcile is what to write over a file that holds old, and held last when this copy knew it. A file that
// has only gained reviews is still ours. One that no longer holds a state of the game is set aside.
func reconcile(game *core.Game, path string, old, last []byte) (next *core.Game, ours bool, saved time.Time, err error) {
	stored, err := decodeStored(old, path)
	if err == nil {
		before := stored.MainLine()
		if bytes.Equal(old, last) || sameButForReviews(stored, last, path) {
			game.TakeReviews(stored)
			return game, true, savedAfter(path, before, game), nil
		}
		if y, same := turning(game, stored); same && stored.Record.ID == game.Record.ID {
			game = merge(stored, game, y)
			return game, false, savedAfter(path, before, game), nil
		}
		err = errAnotherGame
	}
	if free, err := setAside(path, err); !free {
		return nil, false, saved, err
	}
	return game, false, saved, nil
}

func sameButForReviews(game *core.Game, data []byte, path string) bool {
	bare := func(g *core.Game) []byte {
		g.Root().Walk(func(n *core.Node) { n.Review = nil })
		data, _ := encodeStored(g) // it has been read from a file
		return data
	}
	other, err := decodeStored(data, path)
	return err == nil && bytes.Equal(bare(game.Clone()), bare(other))
}

// savedAfter is the time for a file once it holds the game: zero, for now, if the moves have changed.
// Otherwise it is nudged, so that the game keeps its place and other programs still see a change.
func savedAfter(path string, before core.Line, game *core.Game) time.Time {
	info, err := os.Stat(path)
	if err != nil || !slices.Equal(before.Moves, game.MainLine().Moves) {
		return time.Time{}
	}
	return info.ModTime().Add(time.Microsecond)
}

func encodeStored(game *core.Game) ([]byte, error) {
	game.GoTo(game.End())
	game.Record.Unfiled = false
	data, _, err := persist.Encode(persist.Othello, game)
	return data, err
}

// write saves a game under the lock, unless the file holds just that already, and tells the index.
func (l *Library) write(path string, game *core.Game, old []byte, saved time.Time) (data []byte, err error) {
	if data, err = encodeStored(game); err != nil || bytes.Equal(data, old) {
		return data, err
	}
	if err := write(path, data); err != nil {
		return nil, err
	}
	_ = os.Chtimes(path, time.Time{}, cmp.Or(saved, time.Now())) // where times cannot be set, only the order suffers
	stored, err := readStored(context.Background(), path, nil)
	l.index.set(path, stored)
	return data, err
}

// pathFor is the file that has the game's ID, or else a new one.
func (l *Library) pathFor(game *core.Game) string {
	_ = l.catchUp(context.Background()) // any trouble shows in the write
	if stored := l.index.withID(game.Record.ID); stored != nil {
		return stored.Path
	}
	return l.newPath(game)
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

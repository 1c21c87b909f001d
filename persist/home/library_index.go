package home

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"othello/core"
)

// index finds the library's games by file, by ID and by moves. It does no I/O.
type index struct {
	mutex  sync.Mutex
	byPath map[string]*Stored
	byID   map[string][]*Stored
	// byEnd goes by the last position, turned one way, which any two records of a game share.
	byEnd map[core.Position][]*Stored
	// unreadable has the files that the last scan could not read.
	unreadable []string
	// matches is the state of the folder with which the index is known to agree.
	matches folderMark
	// unsaved counts the changes that the index's own file lacks.
	unsaved int
}

func newIndex() *index {
	return &index{byPath: map[string]*Stored{}, byID: map[string][]*Stored{}, byEnd: map[core.Position][]*Stored{}}
}

func (x *index) locked(do func()) {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	do()
}

// set is for whoever has just written a file, or with nil removed it.
func (x *index) set(path string, game *Stored) { x.locked(func() { x.put(path, game) }) }

// replace is for a reader, whose news is old if a writer has set the entry since it was old.
func (x *index) replace(path string, old, game *Stored) {
	x.locked(func() {
		if x.byPath[path] == old {
			x.put(path, game)
		}
	})
}

func (x *index) put(path string, game *Stored) {
	old := x.byPath[path]
	if old == game {
		return
	}
	if x.unsaved++; old != nil {
		delete(x.byPath, path)
		unlist(x.byID, old.Record.ID, old)
		unlist(x.byEnd, old.End.Canonical(), old)
	}
	if game != nil {
		id, end := game.Record.ID, game.End.Canonical()
		x.byPath[path], x.byID[id], x.byEnd[end] = game, append(x.byID[id], game), append(x.byEnd[end], game)
	}
}

func unlist[Key comparable](lists map[Key][]*Stored, key Key, game *Stored) {
	if lists[key] = slices.DeleteFunc(lists[key], func(s *Stored) bool { return s == game }); len(lists[key]) == 0 {
		delete(lists, key)
	}
}

func (x *index) files() (byPath map[string]*Stored) {
	x.locked(func() { byPath = maps.Clone(x.byPath) })
	return byPath
}

// withID is nil if no game has the ID.
func (x *index) withID(id string) (game *Stored) {
	x.locked(func() { game = newest(x.byID[id], func(*Stored) bool { return true }) })
	return game
}

// endingIn is the newest game that fits, among those whose last position is an image of end.
func (x *index) endingIn(end core.Position, fits func(*Stored) bool) (game *Stored) {
	x.locked(func() { game = newest(x.byEnd[end.Canonical()], fits) })
	return game
}

func newest(games []*Stored, fits func(*Stored) bool) (found *Stored) {
	for _, game := range games {
		if fits(game) && (found == nil || NewestFirst(game, found) < 0) {
			found = game
		}
	}
	return found
}

// NewestFirst orders games by when they were saved. It overlooks the nudge that a note gives a file's time.
func NewestFirst(a, b *Stored) int {
	if order := cmp.Compare(b.Saved.UnixMilli(), a.Saved.UnixMilli()); order != 0 {
		return order
	}
	return strings.Compare(b.Path, a.Path)
}

package home

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"othello/core"
	"othello/persist"
)

const (
	firstSlot  = "current"
	slotSuffix = ".othello"
)

// slot is the autosave file of one running copy, which holds its lock. The first copy has
// current.othello, which the next launch resumes; further ones have current-2.othello and so on.
type slot struct {
	path string
	lock *flock.Flock
	// blocked is set while the file must not be written.
	blocked error
}

func slotNamed(dir, name string) *slot {
	return &slot{path: filepath.Join(dir, name+slotSuffix), lock: flock.New(filepath.Join(dir, "."+name+".lock"))}
}

// claimSlot takes the first slot that no other copy holds. Where nothing can be locked, as on a
// read-only disk, it takes the first one unlocked: the game there still resumes.
func claimSlot(dir string) *slot {
	_ = os.MkdirAll(dir, 0o700) // a failure shows in the lock, and in the first save
	s := slotNamed(dir, firstSlot)
	for n := 2; ; n++ {
		if locked, err := s.lock.TryLock(); locked || err != nil {
			return s
		}
		s = slotNamed(dir, fmt.Sprintf("%s-%d", firstSlot, n))
	}
}

func (s *slot) isFirst() bool { return filepath.Base(s.path) == firstSlot+slotSuffix }

// load returns the saved game, or nil. The error is an *Unreadable.
func (s *slot) load() (*core.Game, error) {
	file, err := persist.ReadFile(context.Background(), s.path, nil)
	if err == nil {
		return file.Games[0].Game(), nil
	}
	free, err := setAside(s.path, err)
	if !free {
		s.blocked = err
	}
	return nil, err
}

func (s *slot) save(game *core.Game) error {
	if s.blocked != nil {
		return s.blocked
	}
	data, _, err := persist.Encode(persist.Othello, game)
	if err != nil {
		return err
	}
	return write(s.path, data)
}

// parked is the slot for a game that has left the board and that the library cannot take. No copy holds it,
// so a later launch rescues it.
func parked(dir, id string) *slot { return slotNamed(dir, firstSlot+"-"+id) }

// moveTo empties the slot, into the library if that lacks something of its game.
func (s *slot) moveTo(library *Library) error {
	game, err := s.load()
	if game == nil {
		return err
	}
	if game = library.resume(game); game.Record.Unfiled {
		if err := library.Put(game); err != nil {
			return err
		}
	}
	return os.Remove(s.path)
}

// resume brings an autosave and the library into step. The result is Unfiled if the library lacks something of it.
func (l *Library) resume(saved *core.Game) *core.Game {
	if saved.Record.ID == "" {
		return l.resumeFirstRelease(saved)
	}
	if saved.Record.Unfiled {
		return saved
	}
	stored := l.loadByName(saved)
	if stored == nil {
		return saved
	}
	// The library is written first, and other copies write it too, so it is never behind.
	if len(stored.MainLine().Moves) == len(saved.MainLine().Moves) && stored.Result() == saved.Result() {
		stored.GoTo(cmp.Or(stored.Root().Find(saved.Current().Line().Moves), stored.End()))
	}
	return stored
}

// resumeFirstRelease is for the autosave of a release that filed a game only once it had ended,
// and left it at whichever move had been looked at last.
func (l *Library) resumeFirstRelease(saved *core.Game) *core.Game {
	game, _ := l.Recall(context.Background(), saved)
	if game.Finished() {
		game.GoTo(game.End())
		return game
	}
	if game.Record.Origin == core.Opened { // it may have been pasted, or played on
		game.Record.Origin = core.Added
	}
	game.Record.Unfiled = Belongs(game)
	return game
}

// rescueSlots moves to the library the games of further copies that did not end cleanly.
func rescueSlots(dir string, library *Library) error {
	files, _ := os.ReadDir(dir) // no folder, no slots
	for _, file := range files {
		name, isGame := strings.CutSuffix(file.Name(), slotSuffix)
		if !isGame || !strings.HasPrefix(name, firstSlot+"-") || strings.Contains(name, unreadableMark) {
			continue
		}
		s := slotNamed(dir, name)
		if locked, _ := s.lock.TryLock(); locked {
			err := s.moveTo(library)
			_ = s.lock.Unlock()
			if err != nil {
				return err
			}
		}
	}
	return nil
}

package home

import (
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

// strand renames the file to a slot that no copy holds, from which a later launch rescues it.
// A rename needs no room on the disk.
func (s *slot) strand() {
	if s.blocked == nil {
		_ = os.Rename(s.path, filepath.Join(filepath.Dir(s.path), firstSlot+"-"+timestamp()+slotSuffix))
	}
}

// moveTo empties the slot into the library.
func (s *slot) moveTo(library Library) error {
	game, err := s.load()
	if game == nil {
		return err
	}
	if Begun(game) {
		if _, err := library.Add(game); err != nil {
			return err
		}
	}
	return os.Remove(s.path)
}

// rescueSlots moves to the library the games of further copies that did not end cleanly.
func rescueSlots(dir string, library Library) error {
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

// Begun reports whether a game is worth keeping: it has a move or a position of its own.
func Begun(game *core.Game) bool {
	start := game.Root().Position().WithTurn(core.Black)
	return game.Root().Next() != nil || (start != core.Start() && start != core.MirroredStart())
}

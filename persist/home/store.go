package home

import (
	"context"
	"errors"
	"os"

	"othello/core"
	"othello/core/play"
)

// Config connects a Store to the program round it. Its functions are called on the goroutine that owns the store.
type Config struct {
	Dir string
	// Post has a function run later by that goroutine.
	Post func(func())
	// OnFailing hears when saving starts to fail, and nil when it works again.
	OnFailing func(error)
	// OnUnreadable hears of the settings, the training or the repertoire, if the file is found damaged. The error is an *Unreadable.
	OnUnreadable func(error)
	// OnProgress hears that Progress or Openings has changed.
	OnProgress func()
}

// Store is the user's data folder. One goroutine owns it, and only Open, Flush, Sync and Close wait for the disk.
type Store struct {
	Config
	Settings Settings
	// Progress is empty until the first Train, and follows each one after a moment.
	Progress Progress
	// Openings does the same with Prepare. It is replaced and never changed, so it may be handed to any goroutine.
	Openings *Openings
	Library  *Library

	// saved is the settings as they were last handed to the writer.
	saved   Settings
	failing bool
	writer  *writer
}

// Launch is what Open found.
type Launch struct {
	// Game is the one to resume, or nil.
	Game *core.Game
	// GameErr and SettingsErr are each an *Unreadable. The store works in spite of them.
	GameErr, SettingsErr error
}

// Open reads the settings, and claims an autosave.
func Open(config Config) (*Store, Launch) {
	s := &Store{Config: config, Openings: noOpenings(), Library: LibraryIn(config.Dir)}
	s.writer = newWriter(config.Dir, s.Library, func(r report) { s.Post(func() { s.hear(r) }) })
	var found Launch
	s.Settings, found.SettingsErr, _ = s.writer.settings.sync() // there is nothing to write
	s.saved = s.Settings.clone()
	if found.Game, found.GameErr = s.writer.slot.load(); found.Game != nil {
		if found.Game = s.Library.resume(found.Game); found.Game.Record.Unfiled {
			found.Game.Record.Unfiled = false
			s.Keep(found.Game)
		}
	}
	s.writer.queue(func(w *work) { w.tidy = true })
	return s, found
}

func (s *Store) hear(r report) {
	for _, err := range r.unreadable {
		s.OnUnreadable(err)
	}
	if s.failing != (r.failure != nil) {
		s.failing = r.failure != nil
		s.OnFailing(r.failure)
	}
	if r.openings != nil {
		s.Openings = r.openings
		s.OnProgress()
	}
	if r.progress != nil {
		s.Progress = *r.progress
		s.OnProgress()
	}
}

// SaveSettings writes what has changed in Settings.
func (s *Store) SaveSettings() {
	before := s.saved
	s.saved = s.Settings.clone()
	s.changeSettings(settingsChange(before, s.saved))
}

// Count adds a game to the user's record against a level, unless it is there already.
func (s *Store) Count(id string, level core.Seat, lead int) {
	s.Settings.count(id, level, lead)
	s.changeSettings(func(stored *Settings) { stored.count(id, level, lead) })
}

func (s *Store) changeSettings(edit func(*Settings)) {
	s.writer.settings.change(edit)
	s.writer.queue(func(w *work) { w.settings = true })
}

// Train changes the progress. With nil, it only reads what other copies of the app have done meanwhile.
func (s *Store) Train(edit func(*Progress)) {
	if edit != nil {
		s.writer.training.change(edit)
	}
	s.writer.queue(func(w *work) { w.training = true })
}

// Follow saves the game on the board after an event. Only the user's own moves and notes give it a new
// entry in the library; anything else just keeps an entry up to date.
func (s *Store) Follow(kind play.EventKind, game *core.Game) {
	switch kind {
	case play.Moved, play.Annotated, play.Resigned, play.TimedOut:
		s.Keep(game)
	case play.Updated, play.Reseated:
		s.save(game, filing{game.Clone(), false})
	case play.Replaced, play.Navigated:
		s.save(game, filing{})
	case play.StatusChanged, play.Failed:
	}
}

// Keep saves the game on the board, and gives it an entry in the library if it Belongs there.
func (s *Store) Keep(game *core.Game) { s.save(game, filing{game.Clone(), Belongs(game)}) }

func (s *Store) save(game *core.Game, f filing) {
	if game = game.Clone(); game.Record.ID == "" { // the session's placeholder
		return
	}
	s.writer.queue(func(w *work) {
		if w.autosave = game; f.game != nil {
			w.file(f)
		}
	})
}

// Recall is Library.Recall, once the library has all that was saved before. Any goroutine may call it.
func (s *Store) Recall(ctx context.Context, game *core.Game) (recalled *core.Game, inLibrary bool) {
	s.Flush()
	return s.Library.Recall(ctx, game)
}

// Flush waits until everything asked for so far is on disk, or has failed. Any goroutine may call it.
func (s *Store) Flush() { _ = s.writer.wait() }

// Sync tries again whatever has failed, and says why something is still not saved. Any goroutine may call it.
func (s *Store) Sync() error {
	s.writer.queue(func(*work) {})
	return s.writer.wait()
}

// Close finishes writing and frees the autosave. No launch would resume the game of a further copy,
// so that file goes once the library has all that belongs there.
func (s *Store) Close() error {
	s.SaveSettings()
	err := s.Sync()
	s.writer.stop()
	slot := s.writer.slot
	if err == nil && !slot.isFirst() {
		_ = os.Remove(slot.path) // or else the next launch does
	}
	return errors.Join(err, slot.lock.Unlock())
}

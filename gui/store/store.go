// Package store decides when the game and the settings are written, so that nothing is lost.
package store

import (
	"errors"
	"path/filepath"
	"slices"

	"othello/core"
	"othello/core/play"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Origin says where a game came from, which decides whether the library needs a copy.
type Origin struct {
	// Unstored is set for a game that no file holds, such as a pasted one.
	Unstored bool
	// LibraryPath is the game's file in the library, if it was opened from there.
	LibraryPath string
}

// Store is the user's data folder, as the window uses it.
type Store struct {
	Dir      string
	Settings home.Settings
	Library  home.Library

	settingsFile *home.SettingsFile
	keeper       *home.Keeper
	failing      bool

	// unstored is set while the game on the board has something that no other file holds.
	unstored bool
	// shelf is that game's place in the library, and shelved the main line that it holds.
	shelf   *home.Shelf
	shelved core.Line
}

// Open returns the game to resume or nil, and what words a notice about any file that was set aside,
// once the settings have given the language.
// warn hears when saving starts to fail, and an empty notice when it works again.
func Open(dir string, post func(func()), warn func(look.Notice)) (*Store, *core.Game, func() look.Notice) {
	s := &Store{Dir: dir, Library: home.LibraryIn(dir), unstored: true, shelf: home.NewShelf("")}
	var game *core.Game
	var settingsErr, gameErr error
	s.Settings, s.settingsFile, settingsErr = home.LoadSettings(dir)
	s.keeper, game, gameErr = home.NewKeeper(dir, func(err error) { post(func() { s.reportWrite(err, warn) }) })
	if game != nil && Finished(game) {
		s.archive(game) // the library has it already, and this finds its shelf
	}
	return s, game, func() look.Notice {
		if gameErr != nil {
			return SetAsideNotice(text.T("The last game could not be resumed"), gameErr)
		}
		return SetAsideNotice(text.T("The settings could not be read"), settingsErr)
	}
}

// Finished reports whether a game has ended, on the board or by its record.
func Finished(game *core.Game) bool {
	return game.Root().Last().Position().Over() || game.Info.Result.Known
}

// SetAsideNotice says what is wrong with one of our own files. It is empty for no error.
func SetAsideNotice(title string, err error) look.Notice {
	if err == nil {
		return look.Notice{}
	}
	body := text.Error(err)
	if unreadable, ok := errors.AsType[*home.Unreadable](err); ok {
		body = text.Error(unreadable.Cause) + " " + text.T("The file is kept as %s.", filepath.Base(unreadable.KeptAs))
	}
	return look.Notice{Tone: look.Problem, Title: title, Body: body}
}

func (s *Store) reportWrite(err error, warn func(look.Notice)) {
	if s.failing == (err != nil) {
		return
	}
	if s.failing = err != nil; s.failing {
		body := text.Error(err) + " " + text.T("You can play on, and save elsewhere.")
		warn(look.Notice{Tone: look.Problem, Title: text.T("Games are not being kept"), Body: body})
	} else {
		warn(look.Notice{})
	}
}

// SaveSettings writes them in the background.
func (s *Store) SaveSettings() { s.keeper.SaveSettings(s.settingsFile, s.Settings) }

// Flush waits for the writes asked for so far. Any goroutine may call it.
func (s *Store) Flush() { s.keeper.Flush() }

// Replace files the old game away before the next one overwrites its autosave.
func (s *Store) Replace(old, next *core.Game, origin Origin) {
	s.archive(old)
	s.unstored, s.shelf, s.shelved = origin.Unstored, home.NewShelf(origin.LibraryPath), next.MainLine()
}

// archive replaces the game's earlier state in the library, unless that was another whole game.
func (s *Store) archive(game *core.Game) {
	if s.unstored && home.Begun(game) {
		line := game.MainLine()
		s.keeper.Archive(game, s.shelf, !s.shelved.End().Over() || slices.Equal(s.shelved.Moves, line.Moves))
		s.unstored, s.shelved = false, line
	}
}

// Renamed is for a change of the players' names, which is worth keeping as a change of seats is not.
func (s *Store) Renamed() { s.unstored = true }

// Record follows each change to the game.
func (s *Store) Record(kind play.EventKind, game *core.Game) {
	changed := kind == play.Moved || kind == play.Edited || kind == play.TimedOut
	if kind == play.StatusChanged || kind == play.Failed {
		return
	}
	if kind == play.Moved {
		s.keeper.Flush() // on a slow disk, keeps the autosave at most one move behind
	}
	s.keeper.Autosave(game)
	if s.unstored = s.unstored || changed; changed && Finished(game) {
		s.archive(game)
	}
}

// Close finishes writing. A game's clock has run since its last change, so a timed one is saved again.
func (s *Store) Close(game *core.Game) error {
	if game.Clock.Timed() {
		s.keeper.Autosave(game)
	}
	s.SaveSettings()
	return s.keeper.Close()
}

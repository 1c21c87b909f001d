package gui

import (
	"errors"
	"path/filepath"

	"othello/core"
	"othello/core/play"
	"othello/gui/files"
	"othello/gui/look"
	"othello/gui/text"
	"othello/persist/home"
)

// store decides when the game and the settings are written, so that nothing is lost.
type store struct {
	dir          string
	settings     home.Settings
	settingsFile home.SettingsFile
	keeper       *home.Keeper
	library      home.Library

	// unstored is set while the game on the board has something that no other file holds.
	unstored bool
	// supersedes is the library's file of this game when it was unfinished.
	supersedes string
	failing    bool
}

// openStore returns the game to resume or nil, and a notice about any file that was set aside.
// warn hears when saving starts to fail, and an empty notice when it works again.
func openStore(dir string, post func(func()), warn func(look.Notice)) (*store, *core.Game, look.Notice) {
	// A resumed game may be stored already, in which case the library ignores it.
	s := &store{dir: dir, library: home.LibraryIn(dir), unstored: true}
	var game *core.Game
	var settingsErr, gameErr error
	s.settings, s.settingsFile, settingsErr = home.LoadSettings(dir)
	s.keeper, game, gameErr = home.NewKeeper(dir, func(err error) { post(func() { s.reportWrite(err, warn) }) })
	if gameErr != nil {
		return s, game, setAsideNotice(text.T("The last game could not be resumed"), gameErr)
	}
	return s, game, setAsideNotice(text.T("The settings could not be read"), settingsErr)
}

func setAsideNotice(title string, err error) look.Notice {
	unreadable, ok := errors.AsType[*home.Unreadable](err)
	if !ok {
		return look.Notice{}
	}
	body := text.T("The file is kept as %s.", filepath.Base(unreadable.KeptAs))
	return look.Notice{Tone: look.Problem, Title: title, Body: text.Error(unreadable.Cause) + " " + body}
}

func (s *store) reportWrite(err error, warn func(look.Notice)) {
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

func (s *store) saveSettings() { s.keeper.SaveSettings(s.settingsFile, s.settings) }

// replace files the old game away before the next one overwrites its autosave.
func (s *store) replace(old, next *core.Game, origin files.Origin) {
	s.archive(old)
	s.unstored, s.supersedes = origin.Unstored, ""
	if !next.Root().Last().Position().Over() {
		s.supersedes = origin.LibraryPath
	}
}

func (s *store) archive(game *core.Game) {
	if s.unstored && home.Begun(game) {
		s.keeper.Archive(game, s.supersedes)
		s.unstored, s.supersedes = false, ""
	}
}

// record follows each change to the game.
func (s *store) record(kind play.EventKind, game *core.Game) {
	switch kind {
	case play.StatusChanged, play.Failed:
		return
	case play.Moved:
		s.unstored = true
		s.keeper.Flush() // on a slow disk, keeps the autosave at most one move behind
	case play.Replaced, play.Navigated, play.Reseated:
	}
	s.keeper.Autosave(game)
	if kind == play.Moved && game.Position().Over() {
		s.archive(game)
	}
}

func (s *store) close() error {
	s.saveSettings()
	return s.keeper.Close()
}

package home

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"othello/core"
	"othello/persist"
)

const (
	settingsVersion = 1
	mostRecentFiles = 10
)

// Settings are the user's choices that last between launches.
type Settings struct {
	Version int `json:"version"`
	// Level is the bot that a person meets when nothing else names one.
	Level     core.Seat `json:"level"`
	ShowMoves bool      `json:"show_moves"`
	// WatchPace is the least time that a move takes between two bots, in milliseconds.
	WatchPace int     `json:"watch_pace_ms"`
	NewGame   NewGame `json:"new_game"`
	Width     float32 `json:"width"`
	Height    float32 `json:"height"`
	// Recent holds the paths of files opened or saved, newest first.
	Recent []string `json:"recent"`
}

// NewGame is what the user last chose for a new game.
type NewGame struct {
	// Bots counts the seats that bots hold.
	Bots int `json:"bots"`
	// Side is the person's colour against a bot.
	Side Side `json:"side"`
	// Watched are the levels for bot against bot, Black first.
	Watched    [2]core.Seat `json:"watched"`
	WhiteFirst bool         `json:"white_first"`
	Mirrored   bool         `json:"mirrored"`
}

// Side is a choice of colour.
type Side string

// The choices of colour.
const (
	SideBlack  Side = "black"
	SideWhite  Side = "white"
	SideRandom Side = "random"
)

// DefaultSettings are those of a first launch.
func DefaultSettings() Settings {
	return Settings{
		Version: settingsVersion, Level: "3", ShowMoves: true, WatchPace: 700, Width: 1180, Height: 760,
		NewGame: NewGame{Bots: 1, Side: SideBlack, Watched: [2]core.Seat{"3", "3"}},
	}
}

// AddRecent puts a path at the head of the recent files.
func (s *Settings) AddRecent(path string) {
	others := slices.DeleteFunc(slices.Clone(s.Recent), func(p string) bool { return p == path })
	s.Recent = append([]string{path}, others[:min(len(others), mostRecentFiles-1)]...)
}

// SettingsFile is where the settings are stored.
type SettingsFile struct {
	path string
	// blocked is set while an unreadable file could not be moved out of the way.
	blocked error
}

// LoadSettings always returns settings to run with. The error is an *Unreadable.
func LoadSettings(dir string) (Settings, SettingsFile, error) {
	file := SettingsFile{path: filepath.Join(dir, "settings.json")}
	settings := DefaultSettings()
	data, err := os.ReadFile(file.path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err == nil {
		err = json.Unmarshal(data, &settings)
	}
	if settings.Version > settingsVersion {
		err = &persist.Fault{Cause: persist.NewerVersion}
	}
	if err == nil {
		settings.Width, settings.Height = windowSide(settings.Width), windowSide(settings.Height)
		return settings, file, nil
	}
	free, err := setAside(file.path, err)
	if !free {
		file.blocked = err
	}
	return DefaultSettings(), file, err
}

// windowSide keeps a stored size to one at which a window can open.
func windowSide(length float32) float32 { return min(max(length, 400), 8000) }

func (f SettingsFile) save(settings Settings) error {
	if f.blocked != nil {
		return f.blocked
	}
	data, err := json.MarshalIndent(settings, "", "  ")
	if err != nil {
		return err
	}
	return write(f.path, append(data, '\n'))
}

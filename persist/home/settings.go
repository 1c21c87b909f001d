package home

import (
	"bytes"
	"encoding/json"
	"maps"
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
	Level     core.Seat  `json:"level"`
	ShowMoves bool       `json:"show_moves"`
	Board     BoardTheme `json:"board"`
	Animation bool       `json:"animation"`
	Sounds    bool       `json:"sounds"`
	// Language is a tag such as "pt-BR", or empty for the system's.
	Language string `json:"language"`
	// WatchPace is the least time that a move takes between two bots, in milliseconds.
	WatchPace int     `json:"watch_pace_ms"`
	NewGame   NewGame `json:"new_game"`
	Width     float32 `json:"width"`
	Height    float32 `json:"height"`
	// Recent holds the paths of files opened or saved, newest first.
	Recent []string `json:"recent"`
	// Record is the person's results against each level.
	Record  map[core.Seat]core.Tally `json:"record"`
	Engines []Engine                 `json:"engines"`
	Match   Match                    `json:"match"`
	// Collections holds the paths of the files and folders of games to explore.
	Collections []string `json:"collections"`
}

// DefaultSettings are those of a first launch.
func DefaultSettings() Settings {
	return Settings{
		Version: settingsVersion, Level: "3", ShowMoves: true, WatchPace: 700, Width: 1180, Height: 760,
		Board: BoardGreen, Animation: true, Sounds: true,
		Match:   Match{Players: []core.Seat{"2", "4", "greedy"}, Games: 20},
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
	// unsaved holds the changes that no write has taken yet. Only the writer uses it.
	unsaved map[string]json.RawMessage
	// stored is the settings as this copy last read or saved them.
	stored map[string]json.RawMessage
}

// LoadSettings always returns settings to run with. The error is an *Unreadable.
func LoadSettings(dir string) (Settings, *SettingsFile, error) {
	settings := DefaultSettings()
	file := &SettingsFile{path: filepath.Join(dir, "settings.json"), stored: fieldsOf(settings), unsaved: map[string]json.RawMessage{}}
	err := readJSON(file.path, &settings)
	if settings.Version > settingsVersion {
		err = &persist.Fault{Cause: persist.NewerVersion}
	}
	if err == nil {
		settings.Width, settings.Height = windowSide(settings.Width), windowSide(settings.Height)
		file.stored = fieldsOf(settings)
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

// changes picks out the settings that differ from those last stored.
func (f *SettingsFile) changes(settings Settings) map[string]json.RawMessage {
	fields, old := fieldsOf(settings), f.stored
	f.stored = maps.Clone(fields)
	maps.DeleteFunc(fields, func(key string, value json.RawMessage) bool { return key != "version" && bytes.Equal(value, old[key]) })
	return fields
}

func fieldsOf(settings Settings) (fields map[string]json.RawMessage) {
	data, _ := json.Marshal(settings) // plain values always encode
	_ = json.Unmarshal(data, &fields)
	return fields
}

// merge writes changes over the file as it is now, so that two running copies keep each other's.
func (f *SettingsFile) merge(changes map[string]json.RawMessage) error {
	if f.blocked != nil {
		return f.blocked
	}
	maps.Copy(f.unsaved, changes)
	var fields map[string]json.RawMessage
	_ = readJSON(f.path, &fields) // a file that has gone, or broken since the launch, starts afresh
	if fields == nil {
		fields = map[string]json.RawMessage{}
	}
	maps.Copy(fields, f.unsaved)
	data, err := json.MarshalIndent(fields, "", "  ")
	if err == nil {
		err = write(f.path, append(data, '\n'))
	}
	if err == nil {
		clear(f.unsaved)
	}
	return err
}

func readJSON[T Settings | map[string]json.RawMessage](path string, into *T) error {
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	return err
}

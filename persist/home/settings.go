package home

import (
	"encoding/json"
	"path/filepath"
	"slices"

	"othello/core"
	"othello/persist"
)

const (
	settingsVersion = 1
	mostRecentFiles = 10
	// mostCounted reaches back further than any copy of the app can have an uncounted state of a game.
	mostCounted = 200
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
	// Coach has a grave mistake pointed out before the bot replies.
	Coach bool `json:"coach"`
	// Welcomed is set once the user has had the first lesson or finished a game.
	Welcomed bool `json:"welcomed"`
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
	Record map[core.Seat]core.Tally `json:"record"`
	// Counted holds the latest games in the record, oldest first: for the rating, and so that none goes in twice.
	Counted []core.CountedGame `json:"counted"`
	// MyNames are the names under which the user plays elsewhere.
	MyNames []string `json:"my_names"`
	// ReviewsPaused stops the review of the user's games in the background.
	ReviewsPaused bool     `json:"reviews_paused"`
	Engines       []Engine `json:"engines"`
	Match         Match    `json:"match"`
	// Collections holds the paths of the files and folders of games to explore.
	Collections []string `json:"collections"`
}

// DefaultSettings are those of a first launch.
func DefaultSettings() Settings {
	return Settings{
		Version: settingsVersion, Level: "2", ShowMoves: true, WatchPace: 700, Width: 1180, Height: 760,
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

// count adds a game to the record, unless it is there.
func (s *Settings) count(id string, level core.Seat, lead int) {
	if slices.ContainsFunc(s.Counted, func(g core.CountedGame) bool { return g.ID == id }) {
		return
	}
	if s.Record == nil {
		s.Record = map[core.Seat]core.Tally{}
	}
	s.Record[level] = s.Record[level].With(lead)
	s.Counted = append(s.Counted[max(len(s.Counted)+1-mostCounted, 0):], core.CountedGame{ID: id, Level: level, Lead: lead})
}

func settingsIn(dir string) *sharedFile[Settings] {
	return &sharedFile[Settings]{path: filepath.Join(dir, "settings.json"), decode: decodeSettings, encode: indented[Settings]}
}

func decodeSettings(data []byte) (Settings, error) {
	settings := DefaultSettings()
	if data == nil {
		return settings, nil
	}
	err := json.Unmarshal(data, &settings)
	if settings.Version > settingsVersion {
		err = &persist.Fault{Cause: persist.NewerVersion}
	}
	settings.Width, settings.Height = windowSide(settings.Width), windowSide(settings.Height)
	return settings, err
}

// windowSide keeps a stored size to one at which a window can open.
func windowSide(length float32) float32 { return min(max(length, 400), 8000) }

func (s Settings) clone() (twin Settings) {
	_ = json.Unmarshal(indented(s), &twin) // it has just been encoded
	return twin
}

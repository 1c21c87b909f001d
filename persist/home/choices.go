package home

import (
	"strings"

	"othello/core"
)

// NewGame is what the user last chose for a new game.
type NewGame struct {
	// Bots counts the seats that bots hold.
	Bots int `json:"bots"`
	// Side is the person's colour against a bot.
	Side Side `json:"side"`
	// Watched are the levels for bot against bot, Black first.
	Watched [2]core.Seat `json:"watched"`
	// Names are those of two people, Black first.
	Names      [2]string `json:"names"`
	WhiteFirst bool      `json:"white_first"`
	Start      Start     `json:"start"`
	// Minutes is each side's time, and none for no clock.
	Minutes          int `json:"minutes"`
	IncrementSeconds int `json:"increment_seconds"`
}

// Side is a choice of colour.
type Side string

// The choices of colour.
const (
	SideBlack  Side = "black"
	SideWhite  Side = "white"
	SideRandom Side = "random"
)

// Start is how a game begins. The zero value is the standard start.
type Start struct {
	Mirrored bool `json:"mirrored,omitempty"`
	// Opening begins with a random level opening.
	Opening bool `json:"opening,omitempty"`
	// Repertoire has a person's opponent play into their repertoire.
	Repertoire bool `json:"repertoire,omitempty"`
	// Corners is a handicap.
	Corners int `json:"corners,omitempty"`
}

// AnyoneBegins reports whether White may move first.
func (s Start) AnyoneBegins() bool { return !s.Opening && !s.Repertoire }

// BoardTheme is a set of colours for the board.
type BoardTheme string

// The board's themes.
const (
	BoardGreen        BoardTheme = "green"
	BoardBlue         BoardTheme = "blue"
	BoardHighContrast BoardTheme = "high-contrast"
)

// Engine is an outside program that the user has entered as a player.
type Engine struct {
	Name string `json:"name"`
	// Player is the protocol and the command, as the match command takes them.
	Player string `json:"player"`
}

const enginePrefix = "engine:"

// Seat names the engine in a game. It holds no command, so a game's file cannot bring one.
func (e Engine) Seat() core.Seat { return core.Seat(enginePrefix + e.Name) }

// EngineName is the name in a seat that an Engine made.
func EngineName(seat core.Seat) (string, bool) { return strings.CutPrefix(string(seat), enginePrefix) }

// Match is what the user last chose for a match.
type Match struct {
	Players []core.Seat `json:"players"`
	// Games is the number for each pairing.
	Games int `json:"games"`
	// Clock is a time control, or empty.
	Clock string `json:"clock"`
}

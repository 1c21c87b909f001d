package home

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"othello/core"
	"othello/persist"
)

// Library is a folder of .othello files, one for each game that the user played, added or annotated.
// Any goroutine may call its methods, and all of them may wait for the disk.
type Library struct {
	dir   string
	index *index
	// opening reads the saved index, the first time that one is needed.
	opening sync.Once

	mutex sync.Mutex
	// seen has, for each game that this copy has had on the board, its file as this copy last knew it.
	seen map[string]version
}

// version is a file, and what it held.
type version struct {
	path string
	data []byte
}

// LibraryIn is the library of a data folder.
func LibraryIn(dir string) *Library {
	return &Library{dir: filepath.Join(dir, "library"), index: newIndex(), seen: map[string]version{}}
}

// Folder is where the files are. It does not exist until there is one.
func (l *Library) Folder() string { return l.dir }

// beside is a path in the data folder.
func (l *Library) beside(name string) string { return filepath.Join(filepath.Dir(l.dir), name) }

// Stored is what the index knows of one game. It never changes: a changed file has a new one.
type Stored struct {
	Info   core.Info
	Seats  [2]core.Seat
	Record core.Record
	// Line is the main line, and End the position after it.
	Line core.Line
	End  core.Position
	Path string
	Size int64
	// Saved is when the game was added or last played on. Notes and reviews leave it as it is.
	Saved time.Time
	// Findings is zero until Examine has seen this state of the file.
	Findings Findings
}

// Findings are what a game's review says of the user's side.
type Findings struct {
	// By names the rules that found them.
	By string
	// Reviewed is false while any move lacks a review, and then the rest is empty.
	Reviewed bool
	// GivenAway is the discs lost in each phase.
	GivenAway [3]float64
	// Mistakes names the kind of each one.
	Mistakes []string
}

// Players says who had each side.
func (s *Stored) Players() [2]core.Player { return s.Record.Players(s.Info.Names, s.Seats) }

// Result is how the game came out, and is not Known while it is unfinished.
func (s *Stored) Result() core.Result { return core.Outcome(s.Info.Result, s.End) }

// Read is the whole game, as its file has it now.
func (s *Stored) Read() (*core.Game, error) {
	data, err := os.ReadFile(s.Path)
	if err != nil {
		return nil, err
	}
	return decodeStored(data, s.Path)
}

// Game is Read or, if the file has gone meanwhile, the moves and details that the index still has.
func (s *Stored) Game() *core.Game {
	game, err := s.Read()
	if err != nil {
		game, _ = core.Replay(s.Line) // they were legal in the file
		game.Info, game.Seats, game.Record = s.Info, s.Seats, s.Record
	}
	return game
}

func decodeStored(data []byte, path string) (*core.Game, error) {
	file, err := persist.Read(context.Background(), data)
	if err != nil {
		return nil, err
	}
	game := file.Games[0].Game()
	complete(&game.Record, path)
	return game, nil
}

func isGameFile(name string) bool {
	return strings.EqualFold(filepath.Ext(name), persist.Othello.Extension())
}

var idInName = regexp.MustCompile(`-([0-9a-f]{16})\.othello$`)

// complete gives a record to a file that has none: one of the first release, or one put there by hand.
func complete(record *core.Record, path string) {
	if record.Origin == core.Opened {
		record.Origin = core.Added
	}
	if record.ID != "" {
		return
	}
	if found := idInName.FindStringSubmatch(path); found != nil {
		record.ID = found[1]
	} else {
		record.ID = idOf(filepath.Base(path))
	}
}

func idOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// newPath is where a game's file is first put, named so that a file manager sorts it by date.
func (l *Library) newPath(game *core.Game) string {
	date := game.Info.Date
	if _, err := time.Parse(time.DateOnly, date); err != nil { // a date from a file could hold anything
		date = "game"
	}
	return filepath.Join(l.dir, date+"-"+game.Record.ID+persist.Othello.Extension())
}

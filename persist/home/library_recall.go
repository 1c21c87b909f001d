package home

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"othello/core"
)

// distinctiveMoves is the length from which two lines that are images of each other are one game.
const distinctiveMoves = 20

// Recall prepares a game from anywhere for the board. If the library has it, the result is the library's
// game with whatever this one adds, at this one's place. If not, it is the game itself, with an ID.
func (l *Library) Recall(ctx context.Context, game *core.Game) (recalled *core.Game, inLibrary bool) {
	games, _, _ := l.List(ctx) // a library that cannot be read has no games
	line, id := game.MainLine(), game.Record.ID
	if id == "" {
		id = contentID(game.Info, line)
	}
	i := slices.IndexFunc(games, func(s Stored) bool { return s.Record.ID == id })
	if game.Record.ID == "" && (i < 0 || !sameMoves(game, line, games[i].Line)) {
		if i >= 0 { // that one has been played on since
			id = core.NewID()
		}
		i = slices.IndexFunc(games, func(s Stored) bool { return sameMoves(game, line, s.Line) && agree(game.Info, s.Info) })
	}
	if i >= 0 {
		if stored := l.load(games[i].Path); stored != nil {
			if y, same := turning(game, stored); same {
				return merge(stored, game, y), true
			}
		}
		id = core.NewID()
	}
	game.Record.ID, game.Record.Unfiled = id, false
	if game.Record.Standing == core.Counts { // nobody knows what has happened to a file
		game.Record.Standing = core.Unrated
	}
	return game, false
}

// loadByName finds a game without reading the others, if its file has the name that Put gave it.
func (l *Library) loadByName(id string) *core.Game {
	files, _ := os.ReadDir(l.dir) // no folder, no games
	for _, file := range files {
		if strings.HasSuffix(file.Name(), id+slotSuffix) {
			if game := l.load(filepath.Join(l.dir, file.Name())); game != nil && game.Record.ID == id {
				return game
			}
		}
	}
	return nil
}

// load reads a game for the board, or gives nil.
func (l *Library) load(path string) *core.Game {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	game, err := decodeStored(data, path)
	if err != nil {
		return nil
	}
	l.remember(game.Record.ID, version{path, sha256.Sum256(data)})
	return game
}

// contentID is the same whenever a game from elsewhere is opened, even after its details have been corrected here.
func contentID(info core.Info, line core.Line) string {
	var images []string
	for y := range core.Symmetry(8) {
		image := line.Transform(y)
		images = append(images, image.Start.String()+image.Transcript())
	}
	return idOf(fmt.Sprintf("%s %q %q %q %s", slices.Min(images), info.Names, info.Event, info.Round, digits(info.Date)))
}

// sameMoves takes a turned line for the same only if there is enough of a game to tell.
func sameMoves(game *core.Game, line, other core.Line) bool {
	if len(line.Moves) != len(other.Moves) {
		return false
	}
	y, same := line.Turning(other)
	return same && (y == 0 || len(line.Moves) >= distinctiveMoves || game.Info.Date != "" || game.Finished())
}

// agree reports whether two records could be of one game: where both say something, they say the same.
func agree(a, b core.Info) bool {
	same := func(x, y string) bool { return x == "" || y == "" || strings.EqualFold(x, y) }
	dateA, dateB := digits(a.Date), digits(b.Date)
	return same(a.Names[core.Black], b.Names[core.Black]) && same(a.Names[core.White], b.Names[core.White]) &&
		same(a.Event, b.Event) && same(a.Round, b.Round) && (strings.HasPrefix(dateA, dateB) || strings.HasPrefix(dateB, dateA))
}

// digits makes one date of 2027.01.04 and 2027-01-04.
func digits(date string) string {
	return strings.Join(strings.FieldsFunc(date, func(r rune) bool { return r < '0' || r > '9' }), "")
}

// turning finds the symmetry that turns one state of a game into another.
func turning(game, into *core.Game) (core.Symmetry, bool) {
	if y, same := game.MainLine().Turning(into.MainLine()); same {
		return y, true
	}
	return 0, game.Root().Position() == into.Root().Position()
}

// merge adds another state of a game to the stored one. In details, a state with the game's ID comes
// first, since it is the user's own; a record from elsewhere only fills blanks.
func merge(stored, other *core.Game, y core.Symmetry) *core.Game {
	first, second := other, stored
	if other.Record.ID == "" {
		first, second = stored, other
	}
	a, b, info := first.Info, second.Info, &stored.Info
	for c := range info.Names {
		info.Names[c] = cmp.Or(a.Names[c], b.Names[c])
	}
	info.Event, info.Site, info.Round, info.Date = cmp.Or(a.Event, b.Event), cmp.Or(a.Site, b.Site), cmp.Or(a.Round, b.Round), cmp.Or(a.Date, b.Date)
	info.Dealt = cmp.Or(info.Dealt, min(other.Info.Dealt, len(stored.MainLine().Moves)))
	stored.Record.Mine = cmp.Or(first.Record.Mine, second.Record.Mine)
	stored.Seats, stored.Unknown = cmp.Or(stored.Seats, other.Seats), cmp.Or(other.Unknown, stored.Unknown)
	if stored.Record.Standing == core.Counts && other.Record.ID != "" {
		stored.Record.Standing = other.Record.Standing
	}
	stored.Merge(other, y)
	return stored
}

package home

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"othello/core"
)

// distinctiveMoves is the length from which two lines that are images of each other are one game.
const distinctiveMoves = 20

// Recall prepares a game from anywhere for the board. If the library has it, the result is the library's
// game with whatever this one adds, at this one's place. If not, it is the game itself, with an ID.
func (l *Library) Recall(ctx context.Context, game *core.Game) (recalled *core.Game, inLibrary bool) {
	_ = l.catchUp(ctx) // a library that cannot be read has no games
	id, twin := l.identify(game)
	if twin == nil && game.Record.ID == "" {
		twin = l.earlierRecord(game)
	}
	if twin != nil {
		if stored := l.load(twin.Path); stored != nil {
			if y, same := turning(game, stored); same {
				return merge(stored, game, y), true
			}
		}
		id = core.NewID()
	}
	adopt(game, id)
	return game, false
}

// identify finds a game's entry or, if it has none, the ID that it should have.
func (l *Library) identify(game *core.Game) (id string, twin *Stored) {
	if id = game.Record.ID; id != "" {
		return id, l.index.withID(id)
	}
	line := game.MainLine()
	id = contentID(game.Info, line)
	if twin = l.index.withID(id); twin != nil {
		if sameMoves(game.Info, line, twin.Line) {
			return id, twin
		}
		id = core.NewID() // that one has been played on since
	}
	return id, l.index.endingIn(game.End().Position(), func(s *Stored) bool { return isRecordOf(s, game.Info, line) })
}

// earlierRecord finds the same two players' game as it was added while it was still going on.
func (l *Library) earlierRecord(game *core.Game) *Stored {
	names := game.Info.Names
	for n := game.End(); names[core.Black] != "" && names[core.White] != "" && n.Number() > fewestMoves; {
		n = n.Previous()
		if found := l.index.endingIn(n.Position(), func(s *Stored) bool {
			return s.Record.Origin == core.Added && !s.Info.Result.Known && s.Info.Names == names && agree(game.Info, s.Info) &&
				s.Line.Start == game.Root().Position() && slices.Equal(s.Line.Moves, n.Line().Moves)
		}); found != nil {
			return found
		}
	}
	return nil
}

func isRecordOf(s *Stored, info core.Info, line core.Line) bool {
	return sameMoves(info, line, s.Line) && agree(info, s.Info)
}

// adopt is for a game that the library does not have.
func adopt(game *core.Game, id string) {
	game.Record.ID, game.Record.Unfiled = id, false
	if game.Record.Standing == core.Counts { // nobody knows what has happened to a file
		game.Record.Standing = core.Unrated
	}
}

// loadByName finds a game without reading the others, if its file has the name that Put gave it.
func (l *Library) loadByName(like *core.Game) *core.Game {
	id, paths := like.Record.ID, []string{l.newPath(like)}
	if _, err := os.Stat(paths[0]); err != nil && Belongs(like) {
		paths, _ = l.paths() // no folder, no games
	}
	for _, path := range paths {
		if strings.HasSuffix(path, id+slotSuffix) {
			if game := l.load(path); game != nil && game.Record.ID == id {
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
	l.remember(game.Record.ID, version{path, data})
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
func sameMoves(info core.Info, line, other core.Line) bool {
	if len(line.Moves) != len(other.Moves) {
		return false
	}
	y, same := line.Turning(other)
	return same && (y == 0 || len(line.Moves) >= distinctiveMoves || info.Date != "" || core.Outcome(info.Result, line.End()).Known)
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
	return turningOf(game.MainLine(), into.MainLine())
}

func turningOf(line, into core.Line) (core.Symmetry, bool) {
	if y, same := line.Turning(into); same {
		return y, true
	}
	return 0, line.Start == into.Start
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

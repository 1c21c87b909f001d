package persist

import "othello/core"

// Collection is the games of one file. It has at least one.
type Collection struct {
	Format Format
	Games  []Entry
	// Skipped says why games were left out, for the first MaxSkipped of them.
	Skipped []*Fault
	// SkippedCount counts all the games that were left out.
	SkippedCount int

	partial bool
}

// SavesInPlace reports whether Save may write back to the file: it is in our own format or a
// course format, and held nothing but this game.
func (c *Collection) SavesInPlace() bool { return c.Format.HoldsOneGame() && !c.partial }

// Entry is one game of a collection, in a compact form.
type Entry struct {
	// Number counts from 1, among the playable games.
	Number int
	Info   core.Info
	Seats  [2]core.Seat
	Record core.Record
	// Line is the main line, and End the position after it and any pass that it forces.
	Line core.Line
	End  core.Position
	// Assumptions are what the text left open.
	Assumptions []Assumption

	clock   core.Clock
	undone  int
	unknown func() string
	// reread builds a game that has variations, comments or a review. A tree is many times its text's size.
	reread func() *core.Game
}

// Game builds a fresh tree. Its current place is the one that the file stored, or else the end of
// the main line.
func (e *Entry) Game() *core.Game {
	var g *core.Game
	if e.reread != nil {
		g = e.reread()
	} else {
		g = lineGame(e.Line, e.undone)
	}
	g.Info, g.Seats, g.Clock = e.Info, e.Seats, e.clock
	if g.Record = e.Record; e.unknown != nil {
		g.Unknown = e.unknown()
	}
	return g
}

// Players says who had each side.
func (e *Entry) Players() [2]core.Player { return e.Record.Players(e.Info.Names, e.Seats) }

// add keeps the game that r has read into d.
func (c *Collection) add(d *draft, r reader, game span) {
	entry := Entry{
		Number:  len(c.Games) + 1,
		Info:    d.info,
		Seats:   d.seats,
		Record:  d.record,
		unknown: d.unknown,
		Line:    core.Line{Start: d.start, Moves: d.moves},
		End:     d.position.Settled(),
		clock:   d.clock,
		undone:  d.undone,

		Assumptions: d.assumptions,
	}
	if d.tree != nil {
		from := d.source
		entry.Line, entry.End = d.tree.MainLine(), d.tree.Root().Last().Position()
		entry.reread = func() *core.Game {
			again := from.draftOf(game)
			_ = r.read(&again) // It read without a fault the first time.
			return again.game()
		}
	}
	entry.Info.Dealt = min(entry.Info.Dealt, len(entry.Line.Moves))
	c.Games = append(c.Games, entry)
	c.partial = c.partial || d.partial
}

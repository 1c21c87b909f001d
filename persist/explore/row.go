package explore

import "othello/core"

// Row is one of the games found, turned to match the position.
type Row struct {
	// Info's result is the recorded one or, without one, that of a finished game.
	Info  core.Info
	Seats [2]core.Seat
	// Record has only the origin and the user's sides.
	Record core.Record
	// Year is 0 for a game with no date.
	Year int
	// Line is the whole main line, of which Played moves lead to the position.
	Line   core.Line
	Played int
	// Path is the game's file, and Number its place among that file's playable games, from 1.
	Path   string
	Number int
}

// Next is the move played from the position, unless the record stops there.
func (r Row) Next() (core.Square, bool) {
	if r.Played == len(r.Line.Moves) {
		return core.Pass, false
	}
	return r.Line.Moves[r.Played], true
}

// Len is the number of games.
func (f *Found) Len() int { return len(f.hits) }

// Row is the i-th game, from 0. It replays nothing.
func (f *Found) Row(i int) Row {
	g, turn := f.index.games[f.hits[i].game], f.hits[i].turn
	s := g.setting
	line := core.Line{Start: s.start.Transform(turn), Moves: make([]core.Square, g.length)}
	for i := range line.Moves {
		line.Moves[i] = g.moves[i].Transform(turn)
	}
	return Row{
		Info: core.Info{
			Names: [2]string{g.players[core.Black].text, g.players[core.White].text},
			Event: g.event.text, Site: s.site, Round: s.round, Date: s.date, Result: g.result(), Dealt: int(g.dealt),
		},
		Seats: s.seats, Record: core.Record{Origin: s.origin, Mine: s.mine}, Year: g.date.Year(),
		Line: line, Played: s.start.Empties().Count() - f.Position.Empties().Count(),
		Path: g.file.path, Number: int(g.number),
	}
}

// Game builds a fresh tree of the main line, with its current place at the position.
func (r Row) Game() *core.Game {
	g, _ := core.Replay(r.Line) // The moves were checked when they were read.
	g.Info, g.Seats, g.Record = r.Info, r.Seats, r.Record
	for range len(r.Line.Moves) - r.Played {
		g.GoTo(g.Current().Previous())
	}
	return g
}

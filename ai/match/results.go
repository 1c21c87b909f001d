package match

import (
	"slices"
	"sync"

	"othello/ai/outside"
	"othello/core"
	"othello/persist"
)

// Results are the finished games of a match. They are safe for concurrent use.
type Results struct {
	names []string

	mutex    sync.Mutex
	finished []Game
	tally    tally
}

func newResults(names []string) *Results { return &Results{names: names, tally: newTally(len(names))} }

// Recorded gives the results of an earlier match, from its file. It leaves out any game that no
// match could have played.
func Recorded(entries []persist.Entry) *Results {
	var names []string
	var games []Game
	for i := range entries {
		g, known := recordedGame(&entries[i]), names
		for _, c := range core.Colors {
			if g.Players[c] = slices.Index(known, g.Names[c]); g.Players[c] < 0 {
				g.Players[c], known = len(known), append(known, g.Names[c])
			}
		}
		if g.Result.Known && g.Names[0] != g.Names[1] && len(known) <= MaxPlayers {
			names, games = known, append(games, g)
		}
	}
	r := newResults(names)
	for _, g := range games {
		r.add(g)
	}
	return r
}

func recordedGame(entry *persist.Entry) Game {
	info := entry.Info
	g := Game{Number: entry.Number, Line: entry.Line, Result: info.Result, event: info.Event, date: info.Date}
	g.Names = [2]string{persist.Printable(info.Names[0]), persist.Printable(info.Names[1])}
	switch {
	case entry.End.Over():
		g.Result = core.Result{Known: true, Lead: entry.End.Lead(core.Black)}
	case g.Result.Ending == core.OutOfTime:
		g.Forfeit = &outside.Failure{Cause: outside.OutOfTime}
	case g.Result.Lead != 0:
		// GGF writes every other forfeit as a resignation.
		g.Forfeit, g.Result.Ending = &outside.Failure{Cause: outside.Unrecorded}, core.AsRecorded
	}
	return g
}

func (r *Results) add(game Game) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.finished = append(r.finished, game)
	r.tally.add(game)
}

// Names has each player's name, in the order given. They are printable and all different.
func (r *Results) Names() []string { return slices.Clone(r.names) }

// Games lists the games in the order in which they finished. It copies nothing, so the caller must
// not change them.
func (r *Results) Games() []Game {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clip(r.finished)
}

// Table is the standings after the games finished so far.
func (r *Results) Table() Table {
	r.mutex.Lock()
	t := r.tally.clone()
	r.mutex.Unlock()
	return t.table(r.names)
}

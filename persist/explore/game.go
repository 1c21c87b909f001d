package explore

import (
	"hash/maphash"
	"strings"
	"sync"

	"othello/core"
	"othello/persist"
)

// longestGame is the most moves from any start, since a move needs two discs on the board.
const longestGame = 62

// game is a game's main line and facts, in under 200 bytes.
type game struct {
	file    *file
	players [2]*name
	event   *name
	setting *setting
	// identity is equal for copies of a game. Two of a million games share it by chance once in 30 million loads.
	identity uint64
	date     persist.Date
	number   int32

	lead              int8
	known, winnerOnly bool
	ending            core.Ending
	dealt             uint8

	length uint8
	moves  [longestGame]core.Square
	// prints has the fingerprint of each position reached, by its number of empty squares.
	prints [65]uint8
}

// name is a player or a tournament.
type name struct{ text, folded string }

// setting holds the facts that many games of a file have in common.
type setting struct {
	start             core.Position
	seats             [2]core.Seat
	origin            core.Origin
	mine              core.Sides
	site, round, date string
}

// fingerprint is a byte that rules out most games without replaying them. It leaves out the turn,
// so that a forced pass does not change it.
func fingerprint(p core.Position) uint8 {
	mixed := uint64(p.Discs(core.Black))*0x9e3779b97f4a7c15 + uint64(p.Discs(core.White))*0xc2b2ae3d27d4eb4f
	return uint8((mixed ^ mixed>>32) * 0xd6e8feb86659fd93 >> 56)
}

var hashSeed = sync.OnceValue(maphash.MakeSeed)

// playHash stands for the year, the start and the moves.
func (g *game) playHash() uint64 {
	type play struct {
		year   int
		start  core.Position
		length uint8
		moves  [longestGame]core.Square
	}
	return maphash.Comparable(hashSeed(), play{g.date.Year(), g.setting.start, g.length, g.moves})
}

func (g *game) result() core.Result {
	return core.Result{Known: g.known, Lead: int(g.lead), WinnerOnly: g.winnerOnly, Ending: g.ending}
}

// packer makes games that share their names and settings, and keep no file's text alive.
type packer struct {
	names    map[string]*name
	settings map[setting]*setting
}

func newPacker() *packer { return &packer{map[string]*name{}, map[setting]*setting{}} }

func (k *packer) pack(g *game, from *file, e *persist.Entry) {
	info := &e.Info
	g.file, g.number, g.date = from, int32(e.Number), persist.ParseDate(info.Date)
	g.players, g.event = [2]*name{k.name(info.Names[core.Black]), k.name(info.Names[core.White])}, k.name(info.Event)
	g.setting = k.setting(setting{e.Line.Start, e.Seats, e.Record.Origin, e.Record.Mine, info.Site, info.Round, info.Date})

	result := info.Result
	if !result.Known {
		result = core.Outcome(result, e.End)
		result.Ending = core.AsRecorded
	}
	g.known, g.lead, g.winnerOnly = result.Known, int8(result.Lead), result.WinnerOnly
	g.ending, g.dealt = result.Ending, uint8(info.Dealt)

	g.length = uint8(copy(g.moves[:], e.Line.Moves))
	p := e.Line.Start
	empties := p.Empties().Count()
	g.prints[empties] = fingerprint(p)
	for i, s := range e.Line.Moves {
		p = advance(p, s)
		g.prints[empties-1-i] = fingerprint(p)
	}

	type identity struct {
		play                uint64
		black, white, event string
	}
	g.identity = maphash.Comparable(hashSeed(), identity{g.playHash(), g.players[core.Black].folded, g.players[core.White].folded, g.event.folded})
}

// advance is Position.Advance for a move that has been checked, at half the cost.
func advance(p core.Position, s core.Square) core.Position {
	flips := core.Flips(p.Mover, p.Opponent, s)
	if flips == 0 {
		p = p.Passed()
		flips = core.Flips(p.Mover, p.Opponent, s)
	}
	return core.Position{Mover: p.Opponent ^ flips, Opponent: p.Mover | flips | s.Bit(), Turn: p.Turn.Other()}
}

func (k *packer) name(text string) *name {
	n := k.names[text]
	if n == nil {
		n = &name{strings.Clone(text), persist.Fold(text)}
		k.names[n.text] = n
	}
	return n
}

func (k *packer) setting(s setting) *setting {
	if shared := k.settings[s]; shared != nil {
		return shared
	}
	own := &setting{start: s.start, origin: s.origin, mine: s.mine, site: strings.Clone(s.site), round: strings.Clone(s.round), date: strings.Clone(s.date)}
	for c, seat := range s.seats {
		own.seats[c] = core.Seat(strings.Clone(string(seat)))
	}
	k.settings[*own] = own
	return own
}

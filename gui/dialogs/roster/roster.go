// Package roster is everyone who can take a seat: the levels, and the outside engines that the user has entered.
package roster

import (
	"slices"
	"sync"

	"othello/ai"
	"othello/ai/match"
	"othello/ai/outside"
	"othello/core"
	"othello/core/play"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Roster finds the player for a seat. A seat only names an engine: its command comes from the settings.
type Roster struct {
	engine   *ai.Engine
	settings *home.Settings
	running  map[core.Seat]*outside.Engine
	closing  sync.WaitGroup
}

// New starts no program.
func New(engine *ai.Engine, settings *home.Settings) *Roster {
	return &Roster{engine: engine, settings: settings, running: map[core.Seat]*outside.Engine{}}
}

func (r *Roster) spec(seat core.Seat) (outside.Spec, bool) {
	i := slices.IndexFunc(r.settings.Engines, func(e home.Engine) bool { return e.Seat() == seat })
	if i < 0 {
		return outside.Spec{}, false
	}
	spec, err := outside.ParseSpec(r.settings.Engines[i].Player)
	return spec, err == nil
}

// IsEngine reports whether an outside engine plays a seat.
func (r *Roster) IsEngine(seat core.Seat) bool {
	_, is := r.spec(seat)
	return is
}

// Knows reports whether a bot can take a seat.
func (r *Roster) Knows(seat core.Seat) bool {
	_, isLevel := ai.ParseLevel(string(seat))
	return isLevel || r.IsEngine(seat)
}

// Seats lists the bots.
func (r *Roster) Seats() (seats []core.Seat) {
	for _, level := range ai.Levels() {
		seats = append(seats, level.Seat())
	}
	for _, engine := range r.settings.Engines {
		seats = append(seats, engine.Seat())
	}
	return seats
}

// Options lists the bots, for a choice.
func (r *Roster) Options() (options []look.Option[core.Seat]) {
	for _, seat := range r.Seats() {
		options = append(options, look.Option[core.Seat]{Value: seat, Label: text.Bot(seat) + " · " + text.Kind(seat)})
	}
	return options
}

// Player is the bot for a seat. An engine's program starts when it is first asked for a move.
func (r *Roster) Player(seat core.Seat) play.Player {
	spec, isEngine := r.spec(seat)
	if !isEngine {
		return r.engine.Player(ai.SeatLevel(seat))
	}
	if r.running[seat] == nil {
		r.running[seat] = outside.New(spec)
	}
	return r.running[seat]
}

// Entrant is a seat's bot as a player in a match.
func (r *Roster) Entrant(seat core.Seat) match.Player {
	if spec, isEngine := r.spec(seat); isEngine {
		return match.Player{Name: text.Bot(seat), Engine: spec}
	}
	return match.Player{Name: text.Bot(seat), Level: ai.SeatLevel(seat)}
}

// Refusal says why an engine cannot take its seat in a game from this start. It is empty if all can.
func (r *Roster) Refusal(start core.Position, seats ...core.Seat) look.Notice {
	for _, seat := range seats {
		if spec, isEngine := r.spec(seat); isEngine {
			if err := spec.CheckStart(start); err != nil {
				return look.Notice{Tone: look.Problem, Title: text.T("%s cannot play this game", text.Bot(seat)), Body: text.Error(err)}
			}
		}
	}
	return look.Notice{}
}

// Retain ends the programs of all engines but those in the given seats.
func (r *Roster) Retain(seats ...core.Seat) {
	for seat := range r.running {
		if !slices.Contains(seats, seat) {
			r.retire(seat)
		}
	}
}

func (r *Roster) retire(seat core.Seat) {
	if engine := r.running[seat]; engine != nil {
		delete(r.running, seat)
		r.closing.Go(engine.Close)
	}
}

// Close returns once every engine's program has ended.
func (r *Roster) Close() {
	r.Retain()
	r.closing.Wait()
}

package home

import (
	"time"

	"othello/core"
	"othello/core/repertoire"
)

// Openings is the user's two repertoires, and when each of their moves is to be asked.
type Openings struct {
	// For is indexed by the user's colour.
	For [2]repertoire.Repertoire
	// asked is keyed by repertoire.Key. A position that has never been asked is due.
	asked map[core.Position]schedule
}

type schedule struct {
	Due    time.Time `json:"due,omitzero"`
	Streak int       `json:"streak,omitempty"`
}

func noOpenings() *Openings {
	return &Openings{For: [2]repertoire.Repertoire{{Side: core.Black}, {Side: core.White}}, asked: map[core.Position]schedule{}}
}

// IsDue reports whether the user's move in a position of either repertoire is to be asked now.
func (o *Openings) IsDue(p core.Position, now time.Time) bool {
	return o.For[p.Settled().Turn].Asks(p) && !o.asked[repertoire.Key(p)].Due.After(now)
}

// Due counts the moves of one repertoire that are to be asked now.
func (o *Openings) Due(side core.Color, now time.Time) (count int) {
	for key := range o.For[side].Questions() {
		if !o.asked[key].Due.After(now) {
			count++
		}
	}
	return count
}

// Answer records that the user's move in a position was remembered or not, on the schedule of a Drill.
func (o *Openings) Answer(now time.Time, p core.Position, right bool) {
	key := repertoire.Key(p)
	var d Drill
	d.Due, d.Streak = o.asked[key].Due, o.asked[key].Streak
	d.answer(right, now)
	o.asked[key] = schedule{d.Due.UTC(), d.Streak}
}

// Restore brings back what an earlier state had in one repertoire, with its schedule.
func (o *Openings) Restore(side core.Color, earlier *Openings) {
	o.For[side].Merge(earlier.For[side])
	for key := range earlier.For[side].Questions() {
		if o.asked[key] == (schedule{}) {
			o.asked[key] = earlier.asked[key]
		}
	}
}

// Prepare changes the openings. With nil, it only reads them, with what other copies of the app have done meanwhile.
func (s *Store) Prepare(edit func(*Openings)) {
	if edit != nil {
		s.writer.openings.change(edit)
	}
	s.writer.queue(func(w *work) { w.openings = true })
}

// ReadOpenings waits for the openings as they are after every change so far. Any goroutine may call it.
func (s *Store) ReadOpenings() *Openings {
	s.Prepare(nil)
	s.Flush()
	if read := s.writer.latestOpenings.Load(); read != nil {
		return read
	}
	return noOpenings() // the store has closed
}

package review

import "othello/core"

// Explain says why an inaccuracy or worse is bad. Of a better move it has nothing to say.
func (m Move) Explain() Explanation {
	if m.Grade() < Inaccuracy {
		return Explanation{}
	}
	e := newCourse(m.Before, m.Played.Moves).first(4).shows(Sentence{}, core.Bitboard(0))
	e.Advice = m.advice().at(m.BestSquare())
	return *e
}

func (m Move) advice() Phrase { return WasBetter }

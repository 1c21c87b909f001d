package puzzle

import (
	"othello/ai/coach/concept"
	"othello/core"
)

// The themes of endings.
var (
	Parity = &Theme{
		ID: "parity", Ending: true, outcome: sequence.last,
		Task: "One move wins. Count the empty squares of each region.",
		Why:  "It plays into the odd region, where you get the last move, %s.",
		Marks: func(m concept.Move) core.Bitboard {
			const largest = 5
			odd := movesWhere(m.Before, func(other concept.Move) bool { return other.Shows(concept.Parity) != 0 })
			region := m.Shows(concept.Parity)
			return onlyIf(region.Count() <= largest && odd&^region == 0 && odd != m.Before.Moves(), region)
		},
	}
	ForcePass = &Theme{
		ID: "force-pass", Ending: true, outcome: theMove,
		Task: "Make White pass, and win.",
		Why:  "After %s your opponent must pass, so you move twice in a row.",
		Marks: func(m concept.Move) core.Bitboard {
			passes := func(m concept.Move) bool { return m.Shows(concept.Pass) != 0 }
			return onlyIf(passes(m) && movesWhere(m.Before, passes).Count() == 1, m.Square.Bit())
		},
	}
	Diagonal = &Theme{
		ID: "diagonal", Ending: true, outcome: markedCorner,
		Task: "One move wins. Take a whole diagonal, and its X-square is safe.",
		Why:  "You hold the whole diagonal, so your opponent cannot answer with the corner %s.",
		Marks: func(m concept.Move) core.Bitboard {
			corner := concept.CornerBeside(m.Square)
			if m.Shows(concept.XSquare) == 0 || m.After.Moves().Has(corner) {
				return 0
			}
			held := concept.Controlled(m.After, m.Mover())
			for _, diagonal := range concept.Diagonals {
				if (diagonal & held).Has(m.Square) {
					return diagonal&held&^core.Corners | corner.Bit()
				}
			}
			return 0
		},
	}
	Sacrifice = &Theme{
		ID: "sacrifice", Ending: true,
		Task: "One move wins, and it gives a corner away.",
		Why:  "You give up the corner %s, but you wedge beside it and keep most of that edge.",
		Marks: func(m concept.Move) core.Bitboard {
			return m.Opens() & concept.CornerBeside(m.Square).Bit()
		},
		outcome: func(line sequence, corner core.Bitboard) (core.Square, int) {
			if len(line) < 3 || !corner.Has(line[1].Square) || line[2].Mover() != line[0].Mover() || line[2].Wedge()&corner == 0 {
				return core.Pass, 0
			}
			const most = 5
			kept := line[len(line)-1].After.Discs(line[0].Mover()) & concept.EdgeOf(line[2].Square)
			return onlyIf(kept.Count() >= most, corner).First(), 2
		},
	}
	Swindle = &Theme{
		ID: "swindle", Ending: true, outcome: sequence.last, Marks: shows(concept.Swindle),
		Task: "One move wins. Look for a pair of empty squares that you can have both of.",
		Why:  "It is a swindle: your opponent cannot answer at %s, so you get both squares of the pair.",
	}
)

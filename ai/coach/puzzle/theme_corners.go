package puzzle

import (
	"othello/ai/coach/concept"
	"othello/core"
)

// The themes of the rules and the corners.
var (
	// Directions is for learning the rules, and is never set as a puzzle.
	Directions = &Theme{
		ID: "directions", outcome: theMove,
		Task: "Find the move that flips in three directions or more.",
		Why:  "%s flips every line that it traps.",
		Marks: func(m concept.Move) core.Bitboard {
			return onlyIf((m.Flips()&m.Square.Bit().Around()).Count() >= 3, m.Flips())
		},
	}
	TakeCorner = &Theme{
		ID: "take-corner", outcome: theMove, Marks: shows(concept.Corner),
		Task: "Take a corner.",
		Why:  "%s is a corner, so it can never be flipped.",
	}
	GuardCorner = &Theme{
		ID: "guard-corner", outcome: markedCorner,
		Task: "White threatens to take a corner. Stop that.",
		Why:  "Your opponent was about to take the corner %s, and now has no way in.",
		Marks: func(m concept.Move) core.Bitboard {
			threat := m.Before.Passed().Moves() & core.Corners
			return onlyIf(threat.Count() == 1 && !core.Corners.Has(m.Square) && m.After.Moves()&core.Corners == 0, threat)
		},
	}
	WinCorner = &Theme{
		ID: "win-corner", outcome: winsCorner, Marks: forcedCorner,
		Task: "Find the move that wins a corner, whatever White replies.",
		Why:  "Whatever your opponent replies, you can take the corner %s.",
	}
	SafeMove = &Theme{
		ID: "safe-move", outcome: theMove,
		Task: "Only one move neither touches an empty corner nor hands one over. Find it.",
		Why:  "%s was your only safe move. Every other touches an empty corner, or hands one over.",
		Marks: func(m concept.Move) core.Bitboard {
			moves := m.Before.Moves()
			risky := moves & concept.Risky(m.Before)
			return onlyIf(risky&core.XSquares != 0 && moves&core.Corners == 0 && concept.SafeMoves(m.Before, m.Mover()) == m.Square.Bit(), risky)
		},
	}
	Stable = &Theme{
		ID: "stable", outcome: theMove,
		Task: "Make as many edge discs stable as you can.",
		Why:  "After %s the marked discs reach your corner along the edge, so they are yours for good.",
		Marks: func(m concept.Move) core.Bitboard {
			secured := func(m concept.Move) int { return m.Secures().Count() }
			run := (m.After.Opponent & concept.EdgeOf(m.Square)).Group(m.Square)
			return onlyIf(secured(m) >= 3 && run&core.Corners != 0 && m.Secures()&^run == 0 && beatsOthers(m, secured), m.Secures())
		},
	}
)

// forcedCorner is the corner that a move opens, if no reply closes it.
func forcedCorner(m concept.Move) core.Bitboard {
	corners := onlyIf(m.Before.Moves()&core.Corners == 0 && m.After.Moves() != 0, core.Corners)
	for reply := range m.After.Moves().All() {
		corners &= concept.Play(m.After, reply).After.Moves()
	}
	return onlyIf(corners.Count() == 1, corners)
}

package lesson

import "othello/core"

// All lists the lessons in the order in which to take them.
func All() []Lesson { return []Lesson{flipping()} }

func flipping() Lesson {
	return Lesson{"flipping", "Flipping", []Step{{
		Position: core.Start(),
		Prompt:   "You play Black. Place a disc so that a white one lies between it and another black one.",
		Marks:    squares("d4 e5"),
		Accepted: squares("d3 c4 f5 e6"),
		Right:    "The trapped disc flips. Every move must flip at least one.",
		Wrong:    "Play next to a white disc, with a black one straight behind it.",
	}, {
		Position: board("-------- -------- -------- ---OX--- ---OXX-- ---O---- -------- --------"),
		Prompt:   "You play Black. Place a disc so that a white one lies between it and another black one.",
		Accepted: squares("c3 c4 c5 c6 c7"),
		Right:    "The trapped disc flips. Every move must flip at least one.",
		Wrong:    "Play next to a white disc, with a black one straight behind it.",
	}}}
}

package lesson

import (
	"othello/ai/coach/concept"
	"othello/ai/coach/puzzle"
)

func parity() Lesson {
	return Lesson{
		ID: "parity", Title: "Parity", Teaches: kinds{concept.Parity}, Themes: themes{puzzle.Parity},
		Steps: []Step{{
			Position: board(`
				O X X O - X X X
				O X O O O O O O
				X O O X X X O O
				X X O X X X X O
				O O O X X O X O
				- O X X O O O O
				- X O O O O O O
				X X O O O O O O`),
			Prompt:   "The last move in a region of empty squares is valuable, as nothing there flips it back. One region has one square, and the other two. Choose well, and win.",
			Marks:    squares("e1 a6 a7"),
			Accepted: squares("e1"),
			Right:    "White must open the pair, so you get the last move in both regions.",
			Wrong:    "If you open a region of two, White gets the last move there. Take the single square.",
		}, {
			Position: board(`
				O - - O X X X X
				O X X X X X X X
				O O O O X O X X
				O O X O X O O X
				X O X X O O O X
				X X O X O O O X
				X - O O X O O X
				- - O O O O O X`),
			Prompt:   "As a rule, play in a region with an odd number of empty squares, and leave the even ones to your opponent. Find a winning move.",
			Marks:    squares("b1 c1 b7 a8 b8"),
			Accepted: squares("b7 b8"),
			Right:    "Both regions are now even, so you can answer White in each and move last.",
			Wrong:    "That region is even. Count the empty squares in the other one.",
		}},
	}
}

func forcingPasses() Lesson {
	return Lesson{
		ID: "forcing-passes", Title: "Forcing a pass", Teaches: kinds{concept.Pass}, Themes: themes{puzzle.ForcePass},
		Idea: "Each time your opponent passes, you flip discs and they flip none. Near the end, look for the move that leaves them nothing to trap.",
	}
}

func diagonals() Lesson {
	return Lesson{
		ID: "diagonals", Title: "Diagonals", Teaches: kinds{concept.Diagonal}, Themes: themes{puzzle.Diagonal},
		Idea: "An X-square loses the corner only if your opponent has a disc on the diagonal behind it. Late in the game, taking the whole diagonal turns it into a safe move.",
	}
}

func sacrifices() Lesson {
	return Lesson{
		ID: "sacrifices", Title: "Giving up a corner", Themes: themes{puzzle.Sacrifice},
		Idea: "A corner is worth only the discs that it secures. If you can wedge in beside it, it secures little, and the rest of the edge may be yours.",
	}
}

func swindles() Lesson {
	return Lesson{
		ID: "swindles", Title: "Swindles", Teaches: kinds{concept.Swindle}, Themes: themes{puzzle.Swindle},
		Idea: "In a pair of empty squares, each side usually gets one. If your opponent has nothing to flip from the second, you get both: a swindle.",
	}
}

func counting() Lesson {
	return Lesson{
		ID: "counting", Title: "Counting", Teaches: kinds{concept.Counting},
		Counts: true,
		Idea:   "In the last moves, count instead of guessing. Start from your discs now. For each move of yours add the discs flipped, and one more. For each reply take away the discs flipped.",
	}
}

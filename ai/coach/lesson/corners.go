package lesson

import (
	"othello/ai/coach/concept"
	"othello/ai/coach/puzzle"
)

func corners() Lesson {
	return Lesson{
		ID: "corners", Title: "Corners", Teaches: kinds{concept.Corner}, Themes: themes{puzzle.TakeCorner},
		Steps: []Step{{
			Position: board(`
				- - O O - X O -
				- - X X X O - -
				- - O X O O O -
				- - - O X O O O
				- - O O O X O O
				- - - O O O X O
				- - - O O O - -
				- - - - - O - -`),
			Prompt:   "A disc in a corner can never be trapped, so it is yours for good. Take a corner.",
			Marks:    squares("a1 h1 a8 h8"),
			Accepted: squares("h1"),
			Right:    "Nothing can flip it now, and you can build out from it.",
			Wrong:    "One of the four corners is open to you. Look at the top right.",
		}},
	}
}

func guardingCorners() Lesson {
	return Lesson{
		ID: "guarding-corners", Title: "Guarding a corner", Themes: themes{puzzle.GuardCorner},
		Steps: []Step{{
			Position: board(`
				- - O O O - O -
				X O - O O O - -
				O O O O O X X -
				- - X O O O O -
				- - X X O O - -
				- X X O O O - -
				X - - - - - - -
				- - - - - - - -`),
			Prompt:   "White threatens to take the corner a1. Stop that.",
			Marks:    squares("a1"),
			Accepted: squares("a4"),
			Right:    "With the white disc on a3 flipped, White has no way into the corner.",
			Wrong:    "White can still take a1, by trapping a2 against a3. Flip a3.",
		}},
	}
}

func winningCorners() Lesson {
	return Lesson{
		ID: "winning-corners", Title: "Winning a corner", Themes: themes{puzzle.WinCorner},
		Steps: []Step{{
			Position: board(`
				- - O O O O - -
				- - - O - - - -
				X X X O O O - -
				- X - O O - - -
				X X X O O - - -
				- X O - - O - -
				- O X X - - - -
				- - - - - - - -`),
			Prompt:   "White has played b7, next to a corner. Get a black disc onto the diagonal behind it, to win a8.",
			Marks:    squares("b7 a8"),
			Accepted: squares("d6"),
			Right:    "Whatever White does now, you can take a8 next.",
			Wrong:    "You need a disc on the diagonal that White cannot flip back. Try to flip c6.",
			Sequel:   line("d8a8"),
		}},
	}
}

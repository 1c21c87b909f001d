package lesson

import (
	"othello/ai/coach/concept"
	"othello/ai/coach/puzzle"
)

func flipping() Lesson {
	return Lesson{
		ID: "flipping", Title: "Flipping", Themes: themes{puzzle.Directions},
		Steps: []Step{{
			Position: board(`
				- - - - - - - -
				- - - - - - - -
				- - - - - - - -
				- - - O X - - -
				- - - X O - - -
				- - - - - - - -
				- - - - - - - -
				- - - - - - - -`),
			Prompt:   "You play Black. Place a disc so that a white one is trapped between it and another black one.",
			Marks:    squares("d4 e5"),
			Accepted: squares("c4 d3 e6 f5"),
			Right:    "The trapped disc flips. Every move must flip at least one.",
			Wrong:    "Play next to a white disc, with a black one straight behind it.",
			Rule:     true,
		}, {
			Position: board(`
				- - - - - - - -
				- - O - - - - -
				- - O - O X - -
				- O O O X - - -
				- - O X X X - -
				- - - - - - - -
				- - - - - - - -
				- - - - - - - -`),
			Prompt:   "A whole line of discs can be trapped at once. Flip three in a line.",
			Accepted: squares("a4"),
			Right:    "The line must be unbroken, and end in a disc of yours.",
			Wrong:    "Look for three white discs in a line, with a black one at its end.",
			Rule:     true,
		}, {
			Position: board(`
				- - - - - - - -
				- - - - X - - -
				- - - - X X - -
				- - X X O - X -
				- - - O O O - -
				- - O - - X - -
				- - - - - - - -
				- - - - - - - -`),
			Prompt:   "A move flips along rows, columns and diagonals together. Flip in three directions with one move.",
			Accepted: squares("e6"),
			Right:    "Every trapped line flips: you cannot leave one out.",
			Wrong:    "Find a square from which three lines of white discs lead to black ones.",
			Rule:     true,
		}},
	}
}

func passing() Lesson {
	return Lesson{
		ID: "passing", Title: "Passing", Teaches: kinds{concept.WipeOut}, Themes: themes{puzzle.ForcePass},
		Steps: []Step{{
			Position: board(`
				- - X X X - - -
				- O - X - - - -
				- O O O - - - -
				- O - O O - - -
				- O - O O - - -
				- - - - O - - -
				- - - - - - - -
				- - - - - - - -`),
			Prompt:   "A player who cannot flip anything must pass. Find the move that leaves White with no move.",
			Accepted: squares("a5"),
			Right:    "White must pass, so you would move again. A player who has a move may not pass.",
			Wrong:    "White can still move after that. Leave no black disc that White could trap.",
		}, {
			Position: board(`
				- - X X - - - -
				- - X X X - - -
				- X X X X - - -
				- O O O X - - -
				- X X X X - - -
				- - - - - X - -
				- - - - - - - -
				- - - - - - - -`),
			Prompt:   "The game ends when neither player can move, even with squares still empty. End it now.",
			Accepted: squares("a4"),
			Right:    "A wipe-out! The player with more discs at the end wins.",
			Wrong:    "Flip every white disc that is left.",
		}, {
			Position: board(`
				X - O O O O O -
				X X O O O O O -
				X X O X O O O -
				X O O X O O O O
				X O O O O O O O
				X O O O X O O O
				X O O X X X X O
				O O O O O O X O`),
			Prompt:   "Passes are common near the end, and each gives you an extra move. Make White pass, and win.",
			Accepted: squares("b1"),
			Right:    "White never gets another move, and you take all the last squares.",
			Wrong:    "That lets White move, and White wins. Look along the top edge.",
		}},
	}
}

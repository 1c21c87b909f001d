package lesson

import (
	"othello/ai/coach/concept"
	"othello/ai/coach/puzzle"
)

func riskySquares() Lesson {
	return Lesson{
		ID: "x-and-c-squares", Title: "X-squares and C-squares", Teaches: kinds{concept.XSquare}, Themes: themes{puzzle.SafeMove},
		Steps: []Step{{
			Position: board(`
				- - - - - - - -
				- - - - - - - -
				- - O - - - - -
				- - - O O - - -
				- - - X X O X -
				- - - X - - O -
				- - - - - - - -
				- - - - - - - -`),
			Prompt:   "The marked squares are X-squares. A disc there is a stepping stone to the corner for your opponent. Play somewhere safer.",
			Marks:    squares("b2 g2 b7 g7"),
			Accepted: squares("d3 e3 f3"),
			Right:    "Stay off an X-square while its corner is empty, unless you have a good reason.",
			Wrong:    "That is an X-square. Sooner or later White would use it to reach the corner.",
		}, {
			Position: board(`
				- - - - - O - -
				- - - - - O - -
				- - - - X O - -
				- X X X O X X X
				- - - O X - - -
				- - O X X X - -
				- - - - - - - -
				- - - - - - - -`),
			Prompt:   "The marked squares are C-squares. They are risky too, above all beside an enemy disc. Play a move that gives no corner away.",
			Marks:    squares("b1 g1 a2 h2 a7 h7 b8 g8"),
			Accepted: squares("b6 c5 e2 g3"),
			Right:    "A disc on g1 would have been trapped at once, from the corner.",
			Wrong:    "White would answer h1, trapping your disc against f1.",
		}, {
			Position: board(`
				- - O O O - - -
				- - O O - - - -
				X X O X X X X X
				O X O O X X X -
				O X O X O O X X
				X X X X O O O X
				- X X O O O O X
				- X X X X X - X`),
			Prompt:   "Once you own a corner, the squares beside it are safe. All your moves here touch a corner. Choose the safe one.",
			Marks:    squares("h8"),
			Accepted: squares("g8"),
			Right:    "The corner h8 is already yours, so there is nothing to give away.",
			Wrong:    "That corner is still empty. Play next to the one that you own.",
		}},
	}
}

func stableDiscs() Lesson {
	return Lesson{
		ID: "stable-discs", Title: "Stable discs", Teaches: kinds{concept.Stability}, Themes: themes{puzzle.Stable},
		Steps: []Step{{
			Position: board(`
				- - - O - - - -
				- - - O - - - -
				- - - O O O - -
				- - - O O O O -
				- - X O O O - O
				- - X X O X O X
				- - X X O O - -
				- - X - O X X X`),
			Prompt:   "A stable disc can never be flipped. The marked ones are stable, because they reach a corner along the edge. Add to them.",
			Marks:    squares("f8 g8 h8"),
			Accepted: squares("d8"),
			Right:    "Six discs in a row from the corner are now yours for good.",
			Wrong:    "Extend the black row that starts in the corner.",
		}, {
			Position: board(`
				- - - - - - - -
				- - - - - - - -
				- O - O - - - -
				- - O O O X X X
				O O O O X O X X
				- X X X X X O X
				- O X X X X - O
				- - X X X X X -`),
			Prompt:   "You can take either of two corners. Choose the one that makes more discs stable.",
			Marks:    squares("a8 h8"),
			Accepted: squares("h8"),
			Right:    "That corner anchors your discs on two edges at once.",
			Wrong:    "A corner is worth most when your discs run on from it along the edges.",
		}},
	}
}

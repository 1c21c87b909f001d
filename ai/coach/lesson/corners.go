package lesson

func corners() Lesson {
	return Lesson{"corners", "Corners", []Step{{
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
	}, {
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
	}, {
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
	}}}
}

func riskySquares() Lesson {
	return Lesson{"x-and-c-squares", "X-squares and C-squares", []Step{{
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
	}}}
}

package lesson

func mobility() Lesson {
	return Lesson{"mobility", "Mobility", []Step{{
		Position: board(`
			- - - - - - - -
			- - - - X - - -
			- - O - X X - -
			X X X O X - - -
			- - X X O O O -
			- - X - O - X -
			- - - - O - - -
			- - - - - - - -`),
		Prompt:   "Until the end, having moves matters more than having discs. Play a quiet move: flip only discs that touch no empty square.",
		Accepted: squares("d3"),
		Right:    "A quiet move opens few new moves for White, and keeps your own for later.",
		Wrong:    "That flips a disc on the outside, which gives White new moves. Look in the middle.",
	}, {
		Position: board(`
			- - - O O X - -
			- - - O O O - -
			- - O O O O O -
			- - O O O O - -
			- - - O O O - -
			- - X - O O - -
			- - - - - - - -
			- - - - - - - -`),
		Prompt:   "You have only two discs, and White is short of moves. Leave White nothing but an X-square.",
		Accepted: squares("c1"),
		Right:    "White must now play b7, next to the corner. Running your opponent out of safe moves is how corners are won.",
		Wrong:    "That gives White safe moves. Flip only discs that White cannot trap.",
	}}}
}

func stableDiscs() Lesson {
	return Lesson{"stable-discs", "Stable discs", []Step{{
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
	}}}
}

func edges() Lesson {
	return Lesson{"edges", "Edges", []Step{{
		Position: board(`
			- - - - - - - -
			- - - - - - - -
			- - O - - - - O
			- - X X X X O -
			- - - X X O X O
			- - O O O O O O
			- - O O X X - O
			- - O - - X - -`),
		Prompt:   "A disc placed between two enemy discs on an edge is a wedge: they cannot flip it. Play a wedge.",
		Accepted: squares("h4"),
		Right:    "White cannot flip the wedge, and from it you threaten the corner h8.",
		Wrong:    "Look for a gap of one square between white discs on an edge.",
	}, {
		Position: board(`
			- - - - - - - -
			- - - - - - - X
			- - O O X X X -
			- - - O X X O X
			- - - X X O X -
			- - X X X O - -
			- - O O O O - -
			- - - - - - - -`),
		Prompt:   "Now the gap is in your own edge, and White threatens to wedge. Prevent it.",
		Marks:    squares("h2 h4"),
		Accepted: squares("h3"),
		Right:    "With the gap closed, there is no room for a wedge.",
		Wrong:    "White would like to play h3, between your discs. Get there first.",
	}}}
}

func parity() Lesson {
	return Lesson{"parity", "Parity", []Step{{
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
	}}}
}

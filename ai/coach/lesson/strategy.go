package lesson

import (
	"othello/ai/coach/concept"
	"othello/ai/coach/puzzle"
)

func quietMoves() Lesson {
	return Lesson{
		ID: "quiet-moves", Title: "Quiet moves", Teaches: kinds{concept.QuietMove}, Themes: themes{puzzle.Quiet},
		Steps: []Step{{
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
		}},
	}
}

func walls() Lesson {
	return Lesson{
		ID: "walls", Title: "Walls and the frontier", Teaches: kinds{concept.Wall, concept.Frontier}, Themes: themes{puzzle.Wall, puzzle.Frontier},
		Idea: "Your opponent moves by flipping your discs that touch an empty square: your frontier. A long row of them is a wall, behind which only your opponent can play. Each marked move would build one.",
	}
}

func mobility() Lesson {
	return Lesson{
		ID: "mobility", Title: "Mobility", Teaches: kinds{concept.Mobility}, Themes: themes{puzzle.Squeeze},
		Steps: []Step{{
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
		}},
	}
}

func edges() Lesson {
	return Lesson{
		ID: "edges", Title: "Edges and wedges", Teaches: kinds{concept.Edge, concept.Wedge}, Themes: themes{puzzle.Wedge},
		Steps: []Step{{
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
			Threat:   squares("h3"),
		}},
	}
}

func cSquares() Lesson {
	return Lesson{
		ID: "c-squares", Title: "Attacking a C-square", Teaches: kinds{concept.CSquare}, Themes: themes{puzzle.CSquare},
		Idea: "A disc beside an empty corner is a weakness until its edge is settled. Get a disc of your own behind it, and you threaten to trap it from the corner.",
	}
}

func tempo() Lesson {
	return Lesson{
		ID: "tempo", Title: "Tempo", Teaches: kinds{concept.Tempo}, Themes: themes{puzzle.Tempo},
		Idea: "When both sides are short of safe moves, whoever must move first loses something. A spare move that spoils nothing, a tempo, hands that turn to your opponent.",
	}
}

func unbalancedEdges() Lesson {
	return Lesson{
		ID: "unbalanced-edges", Title: "Unbalanced edges", Teaches: kinds{concept.UnbalancedEdge}, Themes: themes{puzzle.Unbalanced},
		Idea: "Five discs in a row between two empty corners leave a gap at one end. Play the X-square there: whoever takes that corner lets you wedge into the gap, and you win the other corner.",
	}
}

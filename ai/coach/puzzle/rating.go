package puzzle

import "math"

// FirstRating is where a person starts: between levels 2 and 3.
const FirstRating = 500

// Chance is how often a player of one rating solves a puzzle of another.
func Chance(player, puzzle int) float64 { return 1 / (1 + math.Pow(10, float64(puzzle-player)/400)) }

// Rerate is a person's rating after one more puzzle. It moves fast over the first few that are tried.
func Rerate(rating, tried int, p Puzzle, solved bool) int {
	const firstStep, lastStep, lowest = 400, 40, 100
	surprise := -Chance(rating, p.Rating)
	if solved {
		surprise++
	}
	step := max(lastStep, firstStep*5/float64(tried+5))
	return max(lowest, rating+int(math.Round(step*surprise)))
}

package practice

import (
	"math/rand/v2"

	"othello/ai"
	"othello/core"
	"othello/core/repertoire"
)

const (
	// fewestGames is how many must go on from a position for their moves to say what people play.
	fewestGames = 5
	// variety is the most that a move of the book gives away, to stand in for what people play.
	variety = 2 * ai.Disc
)

// People tells how many games chose each move of a position. Of squares that are the same move, it names one.
type People func(core.Position) map[core.Square]int

// Reply is a move that an opponent is likely to choose.
type Reply struct {
	Square core.Square
	Share  float64
	// Games is how many chose it. With none, it is a good move of the book, and those share alike.
	Games int
}

func (people People) replies(p core.Position) (replies []Reply) {
	games, total := people(p), 0
	for s := range p.Moves().All() {
		if total += games[s]; games[s] > 0 {
			replies = append(replies, Reply{Square: s, Games: games[s]})
		}
	}
	if total < fewestGames {
		replies = nil
		for _, v := range Distinct(p, bookValues(p)) {
			if v.Loss <= variety {
				replies = append(replies, Reply{Square: v.Square})
			}
		}
	}
	for i, reply := range replies {
		if replies[i].Share = 1 / float64(len(replies)); reply.Games > 0 {
			replies[i].Share = float64(reply.Games) / float64(total)
		}
	}
	return replies
}

// draw picks one of some moves as often as people have. Each counts one game more, so that any can come up.
func (people People) draw(p core.Position, among []core.Square) core.Square {
	games, total, choice := people(p), 0, core.Pass
	for _, s := range among {
		weight := 1
		for same := range p.Images(s.Bit(), p).All() {
			weight += games[same]
		}
		if total += weight; rand.IntN(total) < weight {
			choice = s
		}
	}
	return choice
}

// Steer is a move for the player's opponent that stays in a repertoire, or Pass where there is none.
// A symmetric position is left in any direction, as in a real game.
func Steer(r repertoire.Repertoire, people People, p core.Position) core.Square {
	choices := r.Choices(p)
	if p.Turn == r.Side || len(choices) == 0 {
		return core.Pass
	}
	same := p.Images(people.draw(p, choices).Bit(), p)
	return same.Nth(rand.IntN(same.Count()))
}

package match

import "othello/core"

// pairings lists every pair of players, in rounds in which nobody plays twice.
func pairings(players int) [][2]int {
	// The circle method: the last seat stays put, and is empty when the number of players is odd.
	turning := players - 1 + players%2
	var pairs [][2]int
	for round := range turning {
		if turning < players {
			pair := [2]int{round, turning}
			pairs = append(pairs, [2]int{pair[round%2], pair[1-round%2]})
		}
		for step := 1; step <= turning/2; step++ {
			pair := [2]int{(round + step) % turning, (round - step + turning) % turning}
			pairs = append(pairs, [2]int{pair[step%2], pair[1-step%2]})
		}
	}
	return pairs
}

// fixture is a game before it is played. Every pairing plays an opening both ways before any plays
// its next, so that a match that is stopped is still fair.
func (m *Match) fixture(number int) Game {
	index, paired := number-1, m.config.Games/2*2*len(m.pairings)
	opening, swapped := index/2, index%2
	if index >= paired {
		opening, swapped = index-paired/2, 0
	}
	pair := m.pairings[opening%len(m.pairings)]
	g := Game{
		Number: number, Players: [2]int{pair[swapped], pair[1-swapped]},
		Line: m.openings[opening%len(m.openings)], event: m.config.Event, date: m.date,
	}
	for _, c := range core.Colors {
		g.Names[c] = m.names[g.Players[c]]
	}
	return g
}

package core

// Tally counts the results of games, from one side's point of view.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Games counts them all.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Points gives one for a win and a half for a draw.
func (t Tally) Points() float64 { return float64(t.Wins) + float64(t.Draws)/2 }

// Score is the share of the points, from 0 to 1, and 0 before any game.
func (t Tally) Score() float64 { return t.Points() / float64(max(t.Games(), 1)) }

// With adds a game in which the side had the given lead.
func (t Tally) With(lead int) Tally {
	switch {
	case lead > 0:
		t.Wins++
	case lead < 0:
		t.Losses++
	default:
		t.Draws++
	}
	return t
}

// Plus adds the games of another tally.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Wins + other.Wins, t.Draws + other.Draws, t.Losses + other.Losses}
}

// Minus takes the games of another tally away, as far as this one has them.
func (t Tally) Minus(other Tally) Tally {
	return Tally{max(t.Wins-other.Wins, 0), max(t.Draws-other.Draws, 0), max(t.Losses-other.Losses, 0)}
}

// CountedGame is a game that has gone into the user's record.
type CountedGame struct {
	ID    string `json:"id"`
	Level Seat   `json:"level"`
	// Lead is the user's.
	Lead int `json:"lead"`
}

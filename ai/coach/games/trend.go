package games

import "math"

// FewestForTrend is the least number of games from which a line is drawn.
const FewestForTrend = 10

const (
	mostDots = 60
	// The first and the latest quarter of the games are compared, but no fewer or more than these.
	fewestCompared, mostCompared = FewestForTrend / 2, 100
	// clearChange is in standard errors. Chance passes it less than once in twenty times, even with five games against five.
	clearChange = 2.4
)

// Trend is the discs given away, game after game.
type Trend struct {
	// Dots has the oldest first.
	Dots []Dot
	// First and Lately are the averages of the earliest and the latest games.
	First, Lately Average
	// Clear says that they differ by more than chance would make them.
	Clear bool
}

// Dot is one game or, where there are many, a run of them.
type Dot struct {
	// Games has the oldest first.
	Games []*Game
	// Discs is their average, and Smoothed that of the dots around.
	Discs, Smoothed float64
}

// trendOf takes games with the oldest first.
func trendOf(games []*Game) *Trend {
	if len(games) < FewestForTrend {
		return nil
	}
	t := &Trend{Dots: make([]Dot, min(len(games), mostDots))}
	for i := range t.Dots {
		run := games[i*len(games)/len(t.Dots) : (i+1)*len(games)/len(t.Dots)]
		average, _ := spread(run)
		t.Dots[i] = Dot{Games: run, Discs: average.Discs()}
	}
	smooth(t.Dots)
	compared := min(max(len(games)/4, fewestCompared), mostCompared)
	var firstDoubt, latelyDoubt float64
	t.First, firstDoubt = spread(games[:compared])
	t.Lately, latelyDoubt = spread(games[len(games)-compared:])
	change := math.Abs(t.Lately.Discs() - t.First.Discs())
	t.Clear = change >= 1 && change > clearChange*math.Sqrt(firstDoubt+latelyDoubt)
	return t
}

// spread gives an average, and the square of its standard error.
func spread(games []*Game) (average Average, doubt float64) {
	for _, g := range games {
		average.add(g.GivenAway())
	}
	for _, g := range games {
		off := g.GivenAway() - average.Discs()
		doubt += off * off
	}
	return average, doubt / float64(max(len(games)*(len(games)-1), 1))
}

// smooth weighs the dots around each by a bell curve, wide enough not to follow single games.
func smooth(dots []Dot) {
	width := max(2.5, float64(len(dots))/8)
	for i := range dots {
		var sum, weights float64
		for j, other := range dots {
			off := float64(i-j) / width
			weight := math.Exp(-off * off / 2)
			sum, weights = sum+weight*other.Discs, weights+weight
		}
		dots[i].Smoothed = sum / weights
	}
}

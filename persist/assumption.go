package persist

import (
	"fmt"
	"slices"
	"strings"
)

// Doubt is what a text left open, and how it was settled: an English sentence, with at most one %s.
type Doubt string

// What readers assume.
const (
	BlackAssumed   Doubt = "The board does not say whose turn it is. It was read as Black's."
	WhiteAssumed   Doubt = "The board does not say whose turn it is. It was read as White's."
	SquaresLeftOut Doubt = `The text also has "%s", which was not read as part of the game.`
	MovesJoined    Doubt = `After other words comes "%s", which was read as part of the game.`
	MayBeCutOff    Doubt = "No result closes the moves, so the last ones may be missing."
)

// Doubts lists every Doubt.
func Doubts() []Doubt {
	return []Doubt{BlackAssumed, WhiteAssumed, SquaresLeftOut, MovesJoined, MayBeCutOff}
}

// Assumption is something that a reader had to decide about a game, which the user should be told.
type Assumption struct {
	Doubt Doubt
	// Args fill the Doubt's %s. They are short, printable and need no translation.
	Args []string
}

func (a Assumption) String() string {
	if len(a.Args) == 0 {
		return string(a.Doubt)
	}
	return fmt.Sprintf(string(a.Doubt), a.Args[0])
}

// assume records the first doubt of each kind, with the text that it is about.
func (d *draft) assume(doubt Doubt, about string) {
	if slices.ContainsFunc(d.assumptions, func(a Assumption) bool { return a.Doubt == doubt }) {
		return
	}
	assumption := Assumption{Doubt: doubt}
	if strings.Contains(string(doubt), "%s") {
		assumption.Args = []string{excerpt(about)}
	}
	d.assumptions = append(d.assumptions, assumption)
}

// Doubtful sums up what was assumed of many games.
type Doubtful struct {
	// Games counts those with an assumption, and First has the assumptions of the first.
	Games int
	First []Assumption
}

// Doubtful is for those who take all the games at once.
func (c *Collection) Doubtful() (d Doubtful) {
	for i := range c.Games {
		if assumed := c.Games[i].Assumptions; len(assumed) > 0 {
			if d.Games++; d.First == nil {
				d.First = assumed
			}
		}
	}
	return d
}

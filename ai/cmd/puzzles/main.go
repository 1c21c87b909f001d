// Command puzzles prints a bank of puzzles, found in games between the engine's levels.
//
//	go run ./ai/cmd/puzzles > bank.txt
//	go run ./ai/cmd/puzzles -daily > daily.txt
//
// Move the file to ai/coach/puzzle afterwards. The games are random, so each run finds other puzzles.
package main

import (
	"flag"
	"fmt"
	"log"
	"time"

	"othello/ai"
	"othello/ai/coach/puzzle"
)

// shelf is a part of a bank: so many puzzles of some themes, with so many empty squares.
type shelf struct {
	themes              []*puzzle.Theme
	fewest, most, wants int
	// hard shelves take only answers that a look one move ahead misses.
	hard  bool
	found []puzzle.Puzzle
}

func (s *shelf) full() bool { return len(s.found) >= s.wants }

func bankShelves() (shelves []*shelf) {
	for _, theme := range puzzle.Themes() {
		only := []*puzzle.Theme{theme}
		switch {
		case theme.Ending:
			for _, empties := range [][2]int{{5, 7}, {8, 10}, {11, 14}, {15, puzzle.LongestEnding}} {
				shelves = append(shelves, &shelf{themes: only, fewest: empties[0], most: empties[1], wants: 16})
			}
			shelves = append(shelves, &shelf{themes: only, fewest: 11, most: puzzle.LongestEnding, wants: 24, hard: true})
		case theme == puzzle.Directions:
			shelves = append(shelves, &shelf{themes: only, fewest: 40, most: 52, wants: 24})
		default:
			shelves = append(shelves, &shelf{themes: only, fewest: 20, most: 46, wants: 50},
				&shelf{themes: only, fewest: 20, most: 46, wants: 10, hard: true})
		}
	}
	return shelves
}

const weeks = 53

// dailyShelves has one for each day of the week.
func dailyShelves() (shelves []*shelf) {
	endings := []*puzzle.Theme{puzzle.Swindle, puzzle.Sacrifice, puzzle.Diagonal, puzzle.ForcePass, puzzle.Parity}
	for empties := 6; empties <= 12; empties++ {
		shelves = append(shelves, &shelf{themes: endings, fewest: empties, most: empties, wants: weeks})
	}
	return shelves
}

func main() {
	daily := flag.Bool("daily", false, "make the daily puzzles")
	patience := flag.Duration("time", 10*time.Minute, "when to stop looking for the rarest themes")
	flag.Parse()
	shelves := bankShelves()
	if *daily {
		shelves = dailyShelves()
	}
	games := fill(ai.NewEngine(), shelves, time.Now().Add(*patience))
	log.Println(games, "games")
	for _, s := range shelves {
		if !s.full() {
			log.Printf("%s, %d to %d empty squares: only %d", s.themes[0].ID, s.fewest, s.most, len(s.found))
		}
	}
	if *daily {
		for day := range weeks * len(shelves) {
			fmt.Println(shelves[day%len(shelves)].found[day/len(shelves)])
		}
		return
	}
	for _, s := range shelves {
		for _, p := range s.found {
			fmt.Println(p)
		}
	}
}

// Package lesson holds the course, as data.
package lesson

import (
	"math/rand/v2"
	"slices"

	"othello/ai/coach/concept"
	"othello/ai/coach/puzzle"
	"othello/core"
)

// Text is English to translate and show. It has no blanks to fill.
type Text string

type (
	kinds  = []concept.Kind
	themes = []*puzzle.Theme
)

// Part is a third of the course.
type Part struct {
	Title   Text
	Lessons []Lesson
}

// Lesson teaches one idea, and then has it practised. Black is always to play.
type Lesson struct {
	// ID is a key to store, which never changes.
	ID      string
	Title   Text
	Teaches []concept.Kind
	// A lesson opens with its Steps or, if it has none, tells its Idea beside the first position of its Practice.
	Steps  []Step
	Idea   Text
	Themes []*puzzle.Theme
	// Counts says that the practice is in counting, not in finding moves.
	Counts bool
}

// Course lists the parts in the order in which to take them.
func Course() []Part {
	return []Part{
		{"The rules and corners", []Lesson{flipping(), passing(), corners(), riskySquares(), guardingCorners(), winningCorners(), stableDiscs()}},
		{"Mobility and edges", []Lesson{quietMoves(), walls(), mobility(), edges(), cSquares(), tempo(), unbalancedEdges()}},
		{"Endings", []Lesson{parity(), counting(), forcingPasses(), diagonals(), sacrifices(), swindles()}},
	}
}

// All lists the lessons of every part.
func All() (all []Lesson) {
	for _, part := range Course() {
		all = append(all, part.Lessons...)
	}
	return all
}

// Introduction is the rules in two minutes. It stands for the first lesson.
func Introduction() Lesson {
	flips, passes := flipping().Steps, passing().Steps
	return Lesson{ID: flipping().ID, Title: "The rules", Steps: []Step{flips[0], flips[2], passes[0], passes[1], corners().Steps[0]}}
}

// About is the lesson that teaches a concept. Each has one.
func About(k concept.Kind) (Lesson, bool) {
	return first(All(), func(l Lesson) bool { return slices.Contains(l.Teaches, k) })
}

// Next is the first lesson not yet done after the one with an ID, going round. With no ID it looks from the start.
func Next(after string, done []string) (Lesson, bool) {
	all := All()
	from := slices.IndexFunc(all, func(l Lesson) bool { return l.ID == after }) + 1
	return first(slices.Concat(all[from:], all[:from]), func(l Lesson) bool { return l.ID != after && !slices.Contains(done, l.ID) })
}

func first(lessons []Lesson, holds func(Lesson) bool) (Lesson, bool) {
	if i := slices.IndexFunc(lessons, holds); i >= 0 {
		return lessons[i], true
	}
	return Lesson{}, false
}

// Done counts the part's lessons that are among some IDs.
func (p Part) Done(ids []string) (done int) {
	for _, l := range p.Lessons {
		if slices.Contains(ids, l.ID) {
			done++
		}
	}
	return done
}

// Picture is a position that stands for the lesson.
func (l Lesson) Picture() core.Position {
	if len(l.Steps) > 0 {
		return l.Steps[0].Position
	}
	if pool := l.pool(); len(pool) > 0 {
		return pool[0].Position
	}
	return parity().Picture()
}

// pool is the positions that a lesson practises on: the easier of its themes', with short endings.
func (l Lesson) pool() []puzzle.Puzzle {
	const size, longestEnding = 16, 10
	pool := slices.DeleteFunc(puzzle.Of(l.Themes...), func(p puzzle.Puzzle) bool {
		return p.Position.Turn != core.Black || p.Theme.Ending && p.Position.Empties().Count() > longestEnding
	})
	return pool[:min(size*len(l.Themes), len(pool))]
}

// Practice picks three positions afresh, from the easiest. For a lesson that tells an Idea, an example comes first.
func (l Lesson) Practice() (picked []puzzle.Puzzle) {
	const count = 3
	pool := l.pool()
	if len(pool) == 0 {
		return nil
	}
	if l.Idea != "" {
		example := slices.IndexFunc(pool, func(p puzzle.Puzzle) bool { return p.Theme == l.Themes[0] })
		picked = append(picked, pool[example])
		pool = slices.Delete(pool, example, example+1)
	}
	for _, i := range slices.Sorted(slices.Values(rand.Perm(len(pool))[:count])) {
		picked = append(picked, pool[i])
	}
	return picked
}

// Texts lists everything that the lessons say, once each.
func Texts() []Text {
	var texts []Text
	for _, part := range Course() {
		texts = append(texts, part.Title)
	}
	for _, l := range append(All(), Introduction()) {
		texts = append(texts, l.Title, l.Idea)
		for _, s := range l.Steps {
			texts = append(texts, s.Prompt, s.Right, s.Wrong)
		}
	}
	slices.Sort(texts)
	return slices.DeleteFunc(slices.Compact(texts), func(t Text) bool { return t == "" })
}

// Package training keeps the person's progress in step with its file, without making the window wait.
package training

import (
	"context"
	"time"

	"othello/ai"
	"othello/ai/coach/review"
	"othello/core"
	"othello/persist/home"
)

// Log is the progress as last read or written. Only the UI thread calls its methods.
type Log struct {
	home.Progress

	file    home.Training
	post    func(func())
	changed func(error)
	// written closes once every change so far is on disk.
	written chan struct{}
	// open ends when the window closes.
	open  context.Context
	close context.CancelFunc
}

// New reads nothing yet. changed hears on the UI thread of each new state, and of any trouble with the file.
func New(dir string, post func(func()), changed func(error)) *Log {
	l := &Log{file: home.TrainingIn(dir), post: post, changed: changed, written: make(chan struct{})}
	l.open, l.close = context.WithCancel(context.Background())
	close(l.written)
	return l
}

// Change applies an edit to the file, after those asked for before it.
func (l *Log) Change(edit func(home.Training) (home.Progress, error)) {
	before, done := l.written, make(chan struct{})
	l.written = done
	go func() {
		defer close(done)
		<-before
		progress, err := edit(l.file)
		l.post(func() {
			l.Progress = progress
			l.changed(err)
		})
	}()
}

// Reload reads what other copies of the app have done meanwhile.
func (l *Log) Reload() { l.Change(home.Training.Load) }

// AddMistakes makes drills of reviewed moves. The origin says which game they are from.
func (l *Log) AddMistakes(engine *ai.Engine, origin string, mistakes []review.Move) {
	l.Change(func(file home.Training) (home.Progress, error) {
		known, err := file.Load()
		if err != nil {
			return known, err
		}
		var drills []home.Drill
		for _, m := range mistakes {
			if known.Has(m.Before) {
				continue
			}
			accepted, _ := m.Answers(l.open, engine) // if the window closes first, the best move is the answer
			accepted = (accepted | m.BestSquare().Bit()) &^ m.Square().Bit()
			drills = append(drills, home.Drill{Position: m.Before, Accepted: accepted, Played: m.Square(), Source: home.FromGame, Origin: origin})
		}
		return file.Add(time.Now(), drills...)
	})
}

// AddSlip makes a drill of a wrong move in an opening.
func (l *Log) AddSlip(opening string, p core.Position, played core.Square, accepted core.Bitboard) {
	l.Change(func(file home.Training) (home.Progress, error) {
		return file.Add(time.Now(), home.Drill{Position: p, Accepted: accepted, Played: played, Source: home.FromOpening, Origin: opening})
	})
}

// Close finishes writing.
func (l *Log) Close() {
	l.close()
	<-l.written
}

package home

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"time"

	"othello/core"
)

const trainingVersion = 1

type trainingFile struct {
	Version  int            `json:"version"`
	Lessons  []string       `json:"lessons,omitempty"`
	Puzzles  map[string]int `json:"puzzles,omitempty"`
	Rating   int            `json:"rating,omitempty"`
	Tried    int            `json:"tried,omitempty"`
	Seen     []uint32       `json:"seen,omitempty"`
	Counting int            `json:"counting,omitempty"`
	Days     []time.Time    `json:"days,omitempty"`
	Drills   []storedDrill  `json:"drills,omitempty"`
}

type storedDrill struct {
	Position string    `json:"position"`
	Accepted []string  `json:"accepted"`
	Played   string    `json:"played"`
	Source   Source    `json:"source"`
	Origin   string    `json:"origin,omitempty"`
	Game     string    `json:"game,omitempty"`
	Kind     string    `json:"kind,omitempty"`
	Depth    int       `json:"depth,omitempty"`
	Loss     float64   `json:"loss,omitempty"`
	Checked  bool      `json:"checked,omitempty"`
	Added    time.Time `json:"added"`
	Due      time.Time `json:"due"`
	Streak   int       `json:"streak"`
}

func trainingIn(dir string) *sharedFile[Progress] {
	return &sharedFile[Progress]{path: filepath.Join(dir, "training.json"), decode: decodeProgress, encode: encodeProgress}
}

func encodeProgress(p Progress) []byte {
	file := trainingFile{trainingVersion, p.Lessons, p.Puzzles, p.Rating, p.Tried, p.Seen, p.Counting, p.Days, nil}
	for _, d := range p.Drills {
		stored := storedDrill{d.Position.String(), nil, d.Played.String(), d.Source, d.Origin, d.GameID, d.Kind, d.Depth, d.Loss, d.Checked, d.Added.UTC(), d.Due.UTC(), d.Streak}
		for s := range d.Accepted.All() {
			stored.Accepted = append(stored.Accepted, s.String())
		}
		file.Drills = append(file.Drills, stored)
	}
	return indented(file)
}

func decodeProgress(data []byte) (Progress, error) {
	if data == nil {
		return Progress{Puzzles: map[string]int{}}, nil
	}
	var file trainingFile
	err := json.Unmarshal(data, &file)
	if err = versionError(file.Version, trainingVersion, err); err != nil {
		return Progress{}, err
	}
	p := Progress{
		Lessons: file.Lessons, Puzzles: map[string]int{}, Rating: max(file.Rating, 0), Tried: max(file.Tried, 0),
		Seen: file.Seen, Counting: file.Counting, Days: file.Days,
	}
	maps.Copy(p.Puzzles, file.Puzzles)
	for i, stored := range file.Drills {
		d, ok := stored.drill()
		if !ok {
			return Progress{}, fmt.Errorf("drill %d is damaged", i+1)
		}
		p.Drills = append(p.Drills, d)
	}
	return p, nil
}

func (s storedDrill) drill() (Drill, bool) {
	position, isPosition := core.ParsePosition(s.Position)
	played, isSquare := core.ParseSquare(s.Played)
	d := Drill{position, 0, played, s.Source, s.Origin, s.Game, s.Kind, min(max(s.Depth, 0), 64), min(max(s.Loss, 0), 128), s.Checked, s.Added, s.Due, s.Streak}
	for _, name := range s.Accepted {
		answer, ok := core.ParseSquare(name)
		d.Accepted, isSquare = d.Accepted|answer.Bit(), isSquare && ok
	}
	return d, isPosition && isSquare && d.sound()
}

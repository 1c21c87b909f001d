package home

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"othello/core"
	"othello/core/repertoire"
)

const repertoireVersion = 1

type repertoireFile struct {
	Version int           `json:"version"`
	Black   []storedPlace `json:"black"`
	White   []storedPlace `json:"white"`
}

// storedPlace is a position, named by a line to it, and the moves that go on from it.
type storedPlace struct {
	Line    string `json:"line"`
	Next    string `json:"next,omitempty"`
	Comment string `json:"comment,omitempty"`
	schedule
}

func openingsIn(dir string) *sharedFile[Openings] {
	return &sharedFile[Openings]{path: filepath.Join(dir, "repertoire.json"), decode: decodeOpenings, encode: encodeOpenings}
}

func encodeOpenings(o Openings) []byte {
	sides := [2][]storedPlace{{}, {}}
	for side, r := range o.For {
		for line, p := range r.All() {
			stored := storedPlace{Line: line.Transcript(), Next: core.Line{Moves: r.Added(p)}.Transcript(), Comment: r.Comment(p)}
			if r.Asks(p) {
				stored.schedule = o.asked[repertoire.Key(p)]
			}
			sides[side] = append(sides[side], stored)
		}
	}
	return indented(repertoireFile{repertoireVersion, sides[core.Black], sides[core.White]})
}

func decodeOpenings(data []byte) (Openings, error) {
	o := *noOpenings()
	if data == nil {
		return o, nil
	}
	var file repertoireFile
	err := json.Unmarshal(data, &file)
	if err = versionError(file.Version, repertoireVersion, err); err != nil {
		return o, err
	}
	for side, places := range [2][]storedPlace{file.Black, file.White} {
		for i, stored := range places {
			if !o.take(core.Color(side), stored) {
				return o, fmt.Errorf("position %d of %v's repertoire is damaged", i+1, core.Color(side))
			}
		}
	}
	return o, nil
}

func (o *Openings) take(side core.Color, stored storedPlace) bool {
	moves, lineOK := core.ParseTranscript(stored.Line)
	next, nextOK := core.ParseTranscript(stored.Next)
	p := core.Start()
	for _, s := range moves {
		var err error
		if p, err = p.Advance(s); err != nil {
			return false
		}
	}
	r := &o.For[side]
	if p = p.Settled(); !r.Has(p) {
		r.Add(core.Line{Start: core.Start(), Moves: moves})
	}
	for _, s := range next {
		if !p.Moves().Has(s) {
			return false
		}
		r.Add(core.Line{Start: p, Moves: []core.Square{s}})
	}
	r.SetComment(p, core.JoinComments(r.Comment(p), stored.Comment))
	if p.Turn == side {
		o.asked[repertoire.Key(p)] = stored.schedule
	}
	return lineOK && nextOK && stored.Streak >= 0
}

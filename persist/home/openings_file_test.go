package home

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"othello/core"
	"othello/core/repertoire"
)

func FuzzRepertoire(f *testing.F) {
	f.Add([]byte(`{"version":1,"black":[{"line":"","next":"f5","due":"2030-01-02T03:04:05Z","streak":2},{"line":"f5","next":"d6f6"}]}`))
	f.Add([]byte(`{"version":1,"white":[{"line":"f5d6c4d3c3","comment":"a"},{"line":"c4e3f6e6f5","next":"c5","comment":"b"}]}`))
	f.Add([]byte(`{"version":1,"black":[{"line":"d3c3b3b2f5a3a1c1","next":"e3"}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		o, err := decodeOpenings(data)
		if err != nil {
			return
		}
		saved := encodeOpenings(o)
		again, err := decodeOpenings(saved)
		if err != nil || !bytes.Equal(encodeOpenings(again), saved) || again.For[0].Len() != o.For[0].Len() || again.For[1].Len() != o.For[1].Len() {
			t.Fatalf("%s reads back otherwise (%v)", saved, err)
		}
	})
}

// BenchmarkFullRepertoire is the work of reading and saving a repertoire at its limit.
func BenchmarkFullRepertoire(b *testing.B) {
	o, random := noOpenings(), rand.New(rand.NewPCG(1, 1))
	for o.For[core.Black].Len() < repertoire.MaxPositions {
		line := core.Line{Start: core.Start()}
		for p := line.Start; len(line.Moves) < 20 && !p.Over(); p = line.End() {
			line.Moves = append(line.Moves, p.Moves().Nth(random.IntN(p.Moves().Count())))
		}
		o.For[core.Black].Add(line)
	}
	for data := encodeOpenings(*o); b.Loop(); {
		read, _ := decodeOpenings(data)
		data = encodeOpenings(read)
	}
}

package search

import (
	"testing"

	"othello/ai/eval"
	"othello/ai/internal/sample"
	"othello/core"
)

func TestAGrownTableKnowsWhatItKnew(t *testing.T) {
	table, known := newTable(100*bucketBytes), map[board]record{}
	for i, p := range sample.Positions(1, 300, 30) {
		b := newBoard(p.Mover, p.Opponent)
		table.store(b, newRecord(eval.Score(i), infinity, core.Pass, effort{depth: 5}))
		known[b] = unknown
	}
	for b := range known {
		known[b] = table.find(b)
	}
	if table.grow(399 * bucketBytes); len(table.buckets) != 300 {
		t.Fatalf("%d buckets", len(table.buckets))
	}
	for b, want := range known {
		if got := table.find(b); got != want {
			t.Fatalf("%x: got %x, want %x", b, got, want)
		}
	}
}

func TestALongSearchGrowsItsTableOnlyAsFarAsItMay(t *testing.T) {
	p := sample.Positions(1, 1, 40)[0]
	for allowed, want := range map[int]int{0: 1 << 10, 1 << 13: 1 << 13} {
		s := New(eval.Trained(), 2, 1<<10)
		if s.Search(t.Context(), p, Limits{Nodes: 500_000, TableBytes: allowed}, nil); len(s.table.buckets)*bucketBytes > want || len(s.table.buckets)*bucketBytes <= want/2 {
			t.Errorf("allowed %d bytes, it has %d buckets", allowed, len(s.table.buckets))
		}
	}
}

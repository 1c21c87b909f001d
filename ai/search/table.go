package search

import (
	"math/bits"
	"sync/atomic"

	"othello/ai/eval"
	"othello/ai/internal/machine"
	"othello/core"
)

func (b board) hash() uint64 {
	high, low := bits.Mul64(uint64(b.mover)^0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
	high, low = bits.Mul64(high^low^uint64(b.opponent), 0xa0761d6478bd642f)
	return high ^ low
}

// check is a second hash, unrelated to the one that picks the bucket. With 64 bits of its own,
// a false match is expected once in 2^62 look-ups.
func (b board) check() uint64 {
	high, low := bits.Mul64(uint64(b.opponent)^0x8ebc6af09c88c6e3, 0xe7037ed1a0b428db)
	return high ^ low ^ uint64(b.mover)
}

// effort orders searches by how far they can be trusted: by depth, and then by confidence.
type effort struct {
	depth      int
	confidence Confidence
}

// record is what is known about a position. From the lowest bit:
// lower bound 16, upper bound 16, move 8, confidence 8, depth 8, age 8.
type record uint64

func newRecord(lower, upper eval.Score, move core.Square, e effort) record {
	return record(uint16(lower)) | record(uint16(upper))<<16 | record(move)<<32 |
		record(e.confidence)<<40 | record(e.depth)<<48
}

var unknown = newRecord(-infinity, infinity, core.Pass, effort{})

func (r record) lower() eval.Score { return eval.Score(int16(r)) }
func (r record) upper() eval.Score { return eval.Score(int16(r >> 16)) }
func (r record) move() core.Square { return core.Square(r >> 32) }
func (r record) effort() effort    { return effort{int(uint8(r >> 48)), Confidence(r >> 40)} }
func (r record) quality() uint16   { return uint16(r >> 40) }
func (r record) age() uint8        { return uint8(r >> 56) }

func (r record) covers(e effort) bool {
	own := r.effort()
	return own.depth >= e.depth && own.confidence >= e.confidence
}

// merged adds a later result for the same position.
func (r record) merged(later record) record {
	lower, upper, move := later.lower(), later.upper(), later.move()
	if move == core.Pass {
		move = r.move()
	}
	switch {
	case r.quality() > later.quality():
		return r &^ (0xff << 56)
	case r.quality() == later.quality() && max(lower, r.lower()) <= min(upper, r.upper()):
		lower, upper = max(lower, r.lower()), min(upper, r.upper())
	}
	return newRecord(lower, upper, move, later.effort())
}

// slot needs no lock: seal is the position's check xor the record, so a torn pair matches nothing.
type slot struct{ seal, record atomic.Uint64 }

// bucket fills one cache line.
type bucket [4]slot

const bucketBytes = 64

// table is the transposition table that all workers share.
type table struct {
	buckets []bucket
	age     uint8
}

func newTable(bytes int) table {
	return table{buckets: machine.NewTable[bucket](max(bytes/bucketBytes, 1))}
}

// grow multiplies the table's size, as far as fits in bytes. No worker may be using it.
// A position's new bucket is one of those that take the place of its old one, so each gets a copy.
func (t *table) grow(bytes int) {
	factor := bytes / bucketBytes / len(t.buckets)
	if factor < 2 {
		return
	}
	larger := machine.NewTable[bucket](factor * len(t.buckets))
	for i := range t.buckets {
		for j := range factor {
			copy(larger[i*factor+j][:], t.buckets[i][:])
		}
	}
	t.buckets = larger
}

func (t *table) bucket(b board) *bucket {
	i, _ := bits.Mul64(b.hash(), uint64(len(t.buckets)))
	return &t.buckets[i]
}

func (t *table) find(b board) record {
	slots, check := t.bucket(b), b.check()
	for i := range slots {
		if r := slots[i].record.Load(); slots[i].seal.Load()^r == check {
			return record(r)
		}
	}
	return unknown
}

// store replaces the position's own record, or else the one that is least worth keeping.
func (t *table) store(b board, r record) {
	slots, check := t.bucket(b), b.check()
	victim, least := &slots[0], 1<<30
	for i := range slots {
		old := record(slots[i].record.Load())
		if slots[i].seal.Load()^uint64(old) == check {
			victim, r = &slots[i], old.merged(r)
			break
		}
		if worth := int(old.quality()) - int(t.age-old.age())<<10; old == 0 {
			victim, least = &slots[i], -1<<30
		} else if worth < least {
			victim, least = &slots[i], worth
		}
	}
	r |= record(t.age) << 56
	victim.record.Store(uint64(r))
	victim.seal.Store(uint64(r) ^ check)
}

package eval

import (
	"encoding/binary"

	"othello/core"
)

func (n *Network) outputPortable(head *Head, mover, opponent core.Bitboard) int32 {
	var rows [Inputs]uint32
	n.reader.Read(&rows, mover, opponent)
	var sums [Width]int16
	n.sumRows(&sums, &rows)

	hidden := head.HiddenBias
	for pair := range head.Weights {
		a := activate(sums[2*pair] + head.SumBias[2*pair])
		b := activate(sums[2*pair+1] + head.SumBias[2*pair+1])
		if a|b == 0 {
			continue
		}
		for unit, w := range &head.Weights[pair] {
			hidden[unit] += a*int32(w[0]) + b*int32(w[1])
		}
	}
	return head.output(&hidden)
}

func (h *Head) output(hidden *[Hidden]int32) (output int32) {
	for unit, sum := range hidden {
		output += max(sum>>weightShift, h.Floor[unit]) * h.Output[unit]
	}
	return output
}

func activate(sum int16) int32 {
	clipped := min(max(int32(sum), 0), MaxSum)
	return clipped * clipped >> squareShift
}

// sumRows adds eight channels at a time. It sums whole words, and their odd bytes apart;
// the difference is the sum of the even bytes.
func (n *Network) sumRows(sums *[Width]int16, rows *[Inputs]uint32) {
	const lowBytes = 0x00ff00ff00ff00ff
	for offset := 0; offset < Width; offset += 16 {
		var whole0, odd0, whole1, odd1 uint64
		for _, row := range rows {
			part := n.Rows[row][offset:][:16]
			word0, word1 := binary.LittleEndian.Uint64(part), binary.LittleEndian.Uint64(part[8:])
			whole0, odd0 = whole0+word0, odd0+word0>>8&lowBytes
			whole1, odd1 = whole1+word1, odd1+word1>>8&lowBytes
		}
		unpack(sums[offset/2:], whole0-odd0<<8)
		unpack(sums[offset/2+4:], whole1-odd1<<8)
		unpack(sums[Width/2+offset/2:], odd0)
		unpack(sums[Width/2+offset/2+4:], odd1)
	}
}

func unpack(to []int16, word uint64) {
	to[3], to[2], to[1], to[0] = int16(word>>48), int16(word>>32), int16(word>>16), int16(word)
}

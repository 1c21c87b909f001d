package eval

import (
	"othello/ai/internal/machine"
	"othello/core"
)

func (n *Network) output(head *Head, mover, opponent core.Bitboard) int32 {
	switch {
	case machine.AVX512:
		return outputAVX512(n.reader, &n.Rows[0], head, mover, opponent)
	case machine.AVX2:
		return outputAVX2(n.reader, &n.Rows[0], head, mover, opponent)
	default:
		return n.outputBaseline(head, mover, opponent)
	}
}

//go:noescape
func outputAVX512(reader *Reader, rows *Row, head *Head, mover, opponent core.Bitboard) int32

//go:noescape
func outputAVX2(reader *Reader, rows *Row, head *Head, mover, opponent core.Bitboard) int32

package eval

import "othello/core"

func (n *Network) output(head *Head, mover, opponent core.Bitboard) int32 {
	return n.outputBaseline(head, mover, opponent)
}

//go:build !amd64 && !arm64

package eval

import "othello/core"

func (n *Network) output(head *Head, mover, opponent core.Bitboard) int32 {
	return n.outputPortable(head, mover, opponent)
}

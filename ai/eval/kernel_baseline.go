//go:build amd64 || arm64

package eval

import "othello/core"

// outputBaseline uses the 128-bit vectors that every such processor has: SSE2, or NEON.
func (n *Network) outputBaseline(head *Head, mover, opponent core.Bitboard) int32 {
	v, hidden := newView(mover, opponent), head.HiddenBias
	addHidden(&hidden, n.reader, &n.Rows[0], head, &v)
	return head.output(&hidden)
}

//go:noescape
func addHidden(hidden *[Hidden]int32, reader *Reader, rows *Row, head *Head, v *view)

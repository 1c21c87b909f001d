package eval

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"sync"
)

//go:embed weights.bin
var embedded []byte

// Trained returns the network that ships in the program. The first call unpacks it.
var Trained = sync.OnceValue(func() *Network {
	n, err := Decode(embedded)
	if err != nil {
		panic(err)
	}
	return n
})

// ErrWrongSize is the error for weights that were made for another network.
var ErrWrongSize = errors.New("the weights do not fit this network")

// Encode writes the rows, each set of twins once, and then the heads, little-endian.
func (n *Network) Encode() ([]byte, error) {
	var data []byte
	for row, twin := range Twins() {
		if twin == row {
			data = append(data, n.Rows[row][:]...)
		}
	}
	return binary.Append(data, binary.LittleEndian, n.Heads)
}

// Decode reads what Encode writes.
func Decode(data []byte) (*Network, error) {
	n := New()
	for row, twin := range Twins() {
		switch {
		case twin < row:
			n.Rows[row] = n.Rows[twin]
		case len(data) < Width:
			return nil, ErrWrongSize
		default:
			n.Rows[row], data = Row(data), data[Width:]
		}
	}
	if read, err := binary.Decode(data, binary.LittleEndian, n.Heads); err != nil || read != len(data) {
		return nil, ErrWrongSize
	}
	return n, nil
}

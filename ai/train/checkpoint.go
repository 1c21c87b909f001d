package train

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"unsafe"

	"github.com/natefinch/atomic"
)

var errOtherModel = errors.New("the checkpoint is of another network")

// memory is everything that a checkpoint holds, in this computer's byte order.
func (m *model) memory() [][]byte {
	return [][]byte{bytesOf(&m.generations, 1), bytesOf(&m.heads, 1), bytesOf(&m.rows[0], len(m.rows))}
}

func bytesOf[T any](first *T, count int) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(first)), count*int(unsafe.Sizeof(*first)))
}

func (m *model) save(path string) error {
	return atomic.WriteFile(path, bytes.NewReader(slices.Concat(m.memory()...)))
}

func (m *model) load(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for _, part := range m.memory() {
		if copy(part, data) < len(part) {
			return errOtherModel
		}
		data = data[len(part):]
	}
	if len(data) > 0 {
		return errOtherModel
	}
	return nil
}

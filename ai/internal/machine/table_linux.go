package machine

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// NewTable makes a slice for random access, on huge pages if it is large. T must hold no pointers.
func NewTable[T any](length int) []T {
	const hugePage = 2 << 20
	var element T
	size := int(unsafe.Sizeof(element))
	if length*size < hugePage {
		return make([]T, length)
	}
	spare := make([]byte, length*size+2*hugePage)
	aligned := spare[-uintptr(unsafe.Pointer(&spare[0]))%hugePage:]
	_ = unix.Madvise(aligned, unix.MADV_HUGEPAGE) // only a hint: small pages work too
	return unsafe.Slice((*T)(unsafe.Pointer(&aligned[0])), length)
}

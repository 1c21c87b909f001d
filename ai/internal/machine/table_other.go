//go:build !linux

package machine

// NewTable makes a slice for random access.
func NewTable[T any](length int) []T { return make([]T, length) }

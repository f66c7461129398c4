//go:build !linux

package bdd

// allocate returns a zeroed table.
func allocate[T node | cacheEntry | uint32](n int) []T { return make([]T, n) }

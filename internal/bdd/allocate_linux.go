package bdd

import (
	"syscall"
	"unsafe"
)

const hugePage = 2 << 20

// allocate returns a zeroed table. Large ones ask for huge pages: the tables are
// read at random, so page faults and TLB misses would otherwise dominate.
func allocate[T node | cacheEntry | uint32](n int) []T {
	table := make([]T, n)
	if size := n * int(unsafe.Sizeof(table[0])); size >= hugePage {
		bytes := unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), size)
		_ = syscall.Madvise(bytes, syscall.MADV_HUGEPAGE) // only a hint
	}
	return table
}

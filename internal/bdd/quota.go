package bdd

import (
	"errors"
	"sync/atomic"
)

// ErrMemory reports that the diagrams have outgrown their Quota.
var ErrMemory = errors.New("the decision diagrams do not fit in memory")

// Quota is an amount of memory that Managers on several goroutines may share.
// A nil Quota is unlimited.
type Quota struct{ left atomic.Int64 }

// NewQuota returns a Quota of so many bytes.
func NewQuota(bytes int64) *Quota {
	q := new(Quota)
	q.left.Store(bytes)
	return q
}

// take withdraws bytes, or returns them if negative, and reports whether there were enough.
func (q *Quota) take(bytes int64) bool {
	if q == nil || q.left.Add(-bytes) >= 0 || bytes <= 0 {
		return true
	}
	q.left.Add(bytes)
	return false
}

// overdraw withdraws bytes whether or not there are enough.
func (q *Quota) overdraw(bytes int64) {
	if q != nil {
		q.left.Add(-bytes)
	}
}

// Covers reports whether so many bytes are left.
func (q *Quota) Covers(bytes int64) bool { return q == nil || q.left.Load() >= bytes }

// Close gives the Manager's memory back to its Quota. The Manager must not be used again.
func (m *Manager) Close() {
	m.limits.Memory.take(-m.reserved)
	*m = Manager{}
}

func (m *Manager) reserve(bytes int64) bool {
	if !m.limits.Memory.take(bytes) {
		return false
	}
	m.reserved += bytes
	return true
}

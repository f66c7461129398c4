package bdd

import (
	"errors"
	"sync/atomic"
)

// ErrMemory reports that the diagrams have outgrown their Quota.
var ErrMemory = errors.New("the decision diagrams do not fit in memory")

// Limits bound a Manager. The zero value bounds nothing.
type Limits struct {
	// Poll is called with the work done so far, about every millisecond or sooner.
	// An error interrupts the running operation. Poll may block, but may call only Nodes and Progress.
	Poll func(work uint64) error
	// Memory pays for the tables.
	Memory *Quota
}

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

// SetPoll replaces Limits.Poll.
func (m *Manager) SetPoll(poll func(work uint64) error) { m.limits.Poll = poll }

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

type interruption struct{ err error }

// Try runs body and returns the error that interrupted it: ErrMemory, or one from
// Poll. Refs held before the call stay valid, and the Manager stays usable.
func (m *Manager) Try(body func()) (err error) {
	mark, open := m.Mark(), len(m.open)
	defer func() {
		switch r := recover().(type) {
		case nil:
		case interruption:
			err, m.open = r.err, m.open[:open]
			m.Release(min(mark, m.Mark()))
		default:
			panic(r)
		}
	}()
	body()
	return nil
}

var errAbandoned = errors.New("the attempt ran out of work")

// Attempt runs body for about so much work at most, and reports whether it finished.
func (m *Manager) Attempt(work uint64, body func()) bool {
	outer := m.abandonAt
	m.abandonAt = min(outer, m.work+work)
	err := m.Try(body)
	m.abandonAt = outer
	if err != nil && (!errors.Is(err, errAbandoned) || m.work > outer) {
		m.Abort(err)
	}
	return err == nil
}

// Abort unwinds to the nearest Try, which returns err.
func (m *Manager) Abort(err error) { panic(interruption{err}) }

const pollInterval = 2048

// tick counts one step of work.
func (m *Manager) tick() {
	m.work++
	if m.work >= m.nextPoll {
		m.poll()
	}
}

func (m *Manager) poll() {
	if m.work >= m.cacheGrowAt {
		m.growCache()
	}
	if err := m.interrupted(); err != nil {
		m.Abort(err)
	}
	if m.work > m.abandonAt {
		m.Abort(errAbandoned)
	}
}

func (m *Manager) interrupted() error {
	m.nextPoll = m.work + pollInterval
	if m.limits.Poll == nil {
		return nil
	}
	return m.limits.Poll(m.work)
}

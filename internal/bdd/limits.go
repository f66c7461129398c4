package bdd

import "errors"

// Limits bound a Manager. The zero value bounds nothing.
type Limits struct {
	// Poll is called with the work done so far, about every millisecond or sooner.
	// An error interrupts the running operation. Poll may block, but may call only Nodes and Progress.
	Poll func(work uint64) error
	// Memory pays for the tables.
	Memory *Quota
}

// SetPoll replaces Limits.Poll.
func (m *Manager) SetPoll(poll func(work uint64) error) { m.limits.Poll = poll }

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

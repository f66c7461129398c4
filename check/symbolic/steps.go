package symbolic

import (
	"math"

	"vtrans/internal/bdd"
	"vtrans/ir"
)

// A stepper takes the sound steps of a model. Deadlocks do not repeat.
type stepper interface {
	next(set, within bdd.Ref) bdd.Ref
	prev(set, within bdd.Ref) bdd.Ref
	// forward is bdd.Manager.ForwardUntil.
	forward(set, within bdd.Ref, limit uint64) (bdd.Ref, bool)
	backward(set, within bdd.Ref) bdd.Ref
}

// whole is a stepper on a relation that the kernel handles by itself.
type whole struct {
	m        *bdd.Manager
	relation *bdd.Relation
}

func newWhole(m *bdd.Manager, method bdd.Method, events ...bdd.Event) whole {
	relation := bdd.NewRelation(events...)
	relation.Method = method
	return whole{m, relation}
}

func (w whole) next(set, within bdd.Ref) bdd.Ref     { return w.m.Next(set, w.relation, within) }
func (w whole) prev(set, within bdd.Ref) bdd.Ref     { return w.m.Prev(set, w.relation, within) }
func (w whole) backward(set, within bdd.Ref) bdd.Ref { return w.m.Backward(set, w.relation, within) }

func (w whole) forward(set, within bdd.Ref, limit uint64) (bdd.Ref, bool) {
	return w.m.ForwardUntil(set, w.relation, within, limit)
}

// Relation returns all sound steps as one relation, or nil if they are still kept in
// clusters. Deadlocks do not repeat in it.
func (s *System) Relation() *bdd.Relation {
	if p, ok := s.steps.(*product); ok {
		if p.whole == nil {
			return nil
		}
		return p.whole.relation
	}
	return s.steps.(whole).relation
}

// closer returns the best stepper for closures that are constrained by nothing but Reachable.
func (s *System) closer() stepper {
	if s.leaps != nil {
		return s.leaps
	}
	return s.steps
}

func (s *System) reachableOf(set bdd.Ref) bdd.Ref { return s.M.And(set, s.Reachable) }

// Next returns the states of within that follow the reachable ones of set. A deadlock follows itself.
func (s *System) Next(set, within bdd.Ref) bdd.Ref {
	m, mark := s.M, s.M.Mark()
	stay := m.And(m.And(s.Deadlock(), set), within)
	return s.keep(mark, m.Or(stay, s.steps.next(s.reachableOf(set), within)))
}

// Prev returns the reachable states of within that a state of set follows. A deadlock follows itself.
func (s *System) Prev(set, within bdd.Ref) bdd.Ref {
	m, mark := s.M, s.M.Mark()
	stay := m.And(m.And(s.Deadlock(), set), within)
	return s.keep(mark, m.Or(stay, s.steps.prev(set, s.reachableOf(within))))
}

// Forward returns the reachable states of set, and all that they lead to through states of within.
func (s *System) Forward(set, within bdd.Ref) bdd.Ref {
	mark := s.M.Mark()
	result, _ := s.steps.forward(s.reachableOf(set), within, math.MaxUint64)
	return s.keep(mark, result)
}

// Backward returns the reachable states that satisfy E[within U set].
func (s *System) Backward(set, within bdd.Ref) bdd.Ref {
	mark := s.M.Mark()
	steps := s.steps
	if within = s.reachableOf(within); within == s.Reachable {
		steps = s.closer()
	}
	return s.keep(mark, steps.backward(s.reachableOf(set), within))
}

// Deadlock returns the reachable states without a successor. The result is pinned.
func (s *System) Deadlock() bdd.Ref {
	if s.deadlock == nil {
		m, mark := s.M, s.M.Mark()
		var moving bdd.Ref
		// Where steps are possible is usually a far simpler set than the reachable part of it.
		if !m.Attempt(plainWork+m.Work(), func() { moving = s.moving() }) {
			moving = s.steps.prev(bdd.True, s.Reachable)
		}
		s.deadlock = new(m.Pin(m.Diff(s.Reachable, moving)))
		m.Release(mark)
	}
	return *s.deadlock
}

// moving returns the states, reachable or not, that have a successor.
func (s *System) moving() bdd.Ref {
	m, relation := s.M, s.Relation()
	if relation == nil {
		return s.steps.prev(bdd.True, bdd.True)
	}
	return m.OrAll(ir.Map(relation.Events(), func(e bdd.Event) bdd.Ref { return m.Exists(e.Holds, m.PrimedCube(e.Writes)) })...)
}

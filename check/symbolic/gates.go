package symbolic

import (
	"vtrans/internal/aig"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// gates remembers the diagrams of the encoding's nodes while a scope is open.
type gates struct {
	value []bdd.Ref // by node, plus one; zero where unknown
	known []aig.Node
	care  bdd.Ref // where it is not False, values are right only within it
}

// scope opens a stretch in which eval may be used and nothing made before is
// released. The function that it returns closes it, and releases all that is not pinned.
func (s *System) scope() (closeScope func()) {
	mark, known, care := s.M.Mark(), len(s.gates.known), s.gates.care
	return func() {
		s.forget(known)
		s.gates.care = care
		s.M.Release(min(mark, s.M.Mark()))
	}
}

func (s *System) forget(since int) {
	for _, n := range s.gates.known[since:] {
		s.gates.value[n] = 0
	}
	s.gates.known = s.gates.known[:since]
}

// scoped runs body in a scope, and holds its result.
func (s *System) scoped(body func() bdd.Ref) (result bdd.Ref) {
	mark := s.M.Mark()
	defer func() { s.M.Release(min(mark, s.M.Mark()), result) }()
	defer s.scope()()
	return body()
}

// eval returns the diagram of a literal of the encoding.
func (s *System) eval(l aig.Lit) bdd.Ref {
	if l.IsConst() {
		return bdd.Ref(l)
	}
	g, n := &s.gates, l.Node()
	if missing := s.enc.Graph.Len() - len(g.value); missing > 0 {
		g.value = append(g.value, make([]bdd.Ref, missing)...)
	}
	if g.value[n] == 0 {
		value := s.evalNode(n)
		g.value[n], g.known = value+1, append(g.known, n)
	}
	if l.Negated() {
		return (g.value[n] - 1).Not()
	}
	return g.value[n] - 1
}

func (s *System) evalNode(n aig.Node) bdd.Ref {
	m, graph := s.M, s.enc.Graph
	if graph.IsInput(n) {
		switch bit := s.enc.Bit(n); {
		case bit.Var == nil:
			return *s.deadlock
		case bit.Next:
			return m.Primed(s.bits[bit.Var][bit.Place])
		default:
			return m.Cur(s.bits[bit.Var][bit.Place])
		}
	}
	if c, t, e, ok := graph.AsIte(n); ok {
		return s.simplified(m.Ite(s.eval(c), s.eval(t), s.eval(e)))
	}
	var buffer [8]bdd.Ref
	operands := s.operands(buffer[:0], n)
	switch {
	case s.gates.care != bdd.False:
		result := bdd.True
		for _, operand := range operands {
			result = s.simplified(m.And(result, operand))
		}
		return result
	case len(operands) == 2:
		return m.And(operands[0], operands[1])
	}
	return m.AndAll(operands...)
}

// operands evaluates the leaves of the unshared tree of conjunctions at n, so
// that they can be joined in the variable order rather than the source's.
func (s *System) operands(values []bdd.Ref, n aig.Node) []bdd.Ref {
	graph := s.enc.Graph
	a, b := graph.Operands(n)
	for _, l := range [2]aig.Lit{a, b} {
		if s.isInnerConjunction(l) {
			values = s.operands(values, l.Node())
		} else {
			values = append(values, s.eval(l))
		}
	}
	return values
}

func (s *System) isInnerConjunction(l aig.Lit) bool {
	graph := s.enc.Graph
	if l.Negated() || !graph.IsGate(l.Node()) || graph.IsShared(l.Node()) {
		return false
	}
	_, _, _, isIte := graph.AsIte(l.Node())
	return !isIte
}

// largeGate is the size from which a gate is worth simplifying by the care set.
const largeGate = 64

// simplified returns the smallest of three functions that agree with f on the care set.
func (s *System) simplified(f bdd.Ref) bdd.Ref {
	m, care := s.M, s.gates.care
	if care == bdd.False {
		return f
	}
	size := m.Size(f)
	if size < largeGate {
		return f
	}
	for _, other := range []bdd.Ref{m.Restrict(f, care), m.And(f, care)} {
		if otherSize := m.Size(other); otherSize < size {
			f, size = other, otherSize
		}
	}
	return f
}

// plainWork is the least that a condition may cost before a care set is brought in.
const plainWork = 1 << 18

// evalWithin returns a function that agrees with l wherever care holds. It tries
// with and without simplifying each gate, under a growing budget: either can be
// exponentially cheaper.
func (s *System) evalWithin(l aig.Lit, care bdd.Ref) (result bdd.Ref) {
	if care == bdd.False {
		return bdd.False
	}
	for budget := uint64(plainWork); ; budget *= 4 {
		for _, within := range []bdd.Ref{bdd.False, care} {
			known := len(s.gates.known)
			if s.M.Attempt(budget, func() {
				if within == bdd.False {
					result = s.eval(l)
				} else {
					result = s.scoped(func() bdd.Ref { s.gates.care = within; return s.eval(l) })
				}
			}) {
				return result
			}
			s.forget(known)
		}
	}
}

// conjoin returns set ∧ conditions. The cheap conditions come first, and serve as
// the care set of the rest.
func (s *System) conjoin(set bdd.Ref, conditions []aig.Lit) bdd.Ref {
	cheap := []bdd.Ref{set}
	var costly []aig.Lit
	for _, l := range conditions {
		known := len(s.gates.known)
		if !s.M.Attempt(plainWork, func() { cheap = append(cheap, s.eval(l)) }) {
			s.forget(known)
			costly = append(costly, l)
			continue
		}
		s.piecesBuilt++
	}
	set = s.M.AndAll(cheap...)
	for _, l := range costly {
		set = s.M.And(set, s.evalWithin(l, set))
		s.piecesBuilt++
	}
	return set
}

// Predicate returns a function that agrees on Reachable with a condition without
// modal operators. It may hold in other states too.
func (s *System) Predicate(t *ir.Term) bdd.Ref { return s.PredicateOn(t, s.Reachable) }

// PredicateOn is Predicate, but need be right only on care.
func (s *System) PredicateOn(t *ir.Term, care bdd.Ref) bdd.Ref {
	if t.Has(ir.ReadsDeadlock) {
		s.Deadlock()
	}
	return s.scoped(func() bdd.Ref { return s.evalWithin(s.enc.Term(t), care) })
}

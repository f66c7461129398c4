package ir

// NextTime returns the path formula X p.
func (b *Builder) NextTime(p *Term) *Term { return b.temporal(OpNextTime, p) }

// Eventually returns the path formula F p.
func (b *Builder) Eventually(p *Term) *Term { return b.temporal(OpEventually, p) }

// Always returns the path formula G p.
func (b *Builder) Always(p *Term) *Term { return b.temporal(OpAlways, p) }

// Until returns the path formula p U q.
func (b *Builder) Until(p, q *Term) *Term { return b.temporal(OpUntil, p, q) }

// WeakUntil returns p W q, with one future operator so that it stays within CTL.
func (b *Builder) WeakUntil(p, q *Term) *Term {
	return b.Not(b.Until(b.Not(q), b.And(b.Not(p), b.Not(q))))
}

// AllPaths returns the state formula A p. A state formula is returned as it is.
func (b *Builder) AllPaths(p *Term) *Term { return b.temporal(OpAllPaths, p) }

// SomePath returns the state formula E p. A state formula is returned as it is.
func (b *Builder) SomePath(p *Term) *Term { return b.temporal(OpSomePath, p) }

// temporal folds no constants: G true must stay an invariant, and a coalition's
// operand must keep its operator.
func (b *Builder) temporal(op Op, args ...*Term) *Term {
	if (op == OpAllPaths || op == OpSomePath) && !args[0].Has(Path) {
		return args[0]
	}
	return b.condition(op, args...)
}

// Modal applies a knowledge operator, OpObliged or OpCan. Under the first two,
// a path formula speaks of all paths.
func (b *Builder) Modal(op Op, group *Group, p *Term) *Term {
	if op != OpCan {
		p = b.AllPaths(p)
	}
	return b.intern(Term{Op: op, Sort: Bool, Group: group}, p)
}

// Invariant returns the condition p if the formula says no more than that p
// holds in every reachable state. It looks through conjunctions, universal
// quantifiers and premises that never change.
func (b *Builder) Invariant(f *Term) (*Term, bool) {
	return b.invariant(f, false, map[*Term]*Term{})
}

// PlainInvariant returns p if the property is decided by whether p holds in every
// reachable state. Fairness on commands rules out no state, so it plays no part.
func (m *Model) PlainInvariant(property *Property) (*Term, bool) {
	if property.Formula == nil || len(m.Fair) > 0 {
		return nil, false
	}
	return m.Invariant(property.Formula)
}

// Reachability is a property that is settled by whether a run reaches a state that breaks Condition.
type Reachability struct {
	Condition *Term
	Initially bool // only initial states count
	Wanted    bool // the property claims that every initial state has such a run, rather than none
}

// Reachability recognises invariants, EF p, its negation, and conditions on the
// initial states. Fairness on commands rules out no state, so it plays no part.
func (m *Model) Reachability(property *Property) (Reachability, bool) {
	f := property.Formula
	switch {
	case f == nil || len(m.Fair) > 0:
		return Reachability{}, false
	case !f.Has(Modal):
		return Reachability{Condition: f, Initially: true}, true
	}
	// "Not EF p" is an invariant; "not AG p" is no EF, with several initial states.
	for _, some := range []*Term{f, m.Not(f)} {
		if some.Op == OpSomePath && some.Args[0].Op == OpEventually && !some.Args[0].Args[0].Has(Modal) {
			return Reachability{Condition: m.Not(some.Args[0].Args[0]), Wanted: some == f}, true
		}
	}
	condition, ok := m.Invariant(f)
	return Reachability{Condition: condition}, ok
}

// invariant also accepts a bare condition once it is under an Always.
func (b *Builder) invariant(f *Term, underAlways bool, known map[*Term]*Term) (*Term, bool) {
	if !f.Has(Modal) {
		return f, underAlways || !f.Has(ReadsState|ReadsDeadlock)
	}
	if p, ok := known[f]; ok && underAlways {
		return p, true
	}
	switch f.Op {
	case OpAllPaths, OpAlways:
		return b.invariant(f.Args[0], underAlways || f.Op == OpAlways, known)
	case OpImplies:
		if f.Args[0].Has(ReadsState | ReadsDeadlock | Modal) {
			return nil, false
		}
	case OpAnd, OpForall:
	default:
		return nil, false
	}
	args := make([]*Term, len(f.Args))
	for i, arg := range f.Args {
		var ok bool
		if args[i], ok = b.invariant(arg, underAlways, known); !ok {
			return nil, false
		}
	}
	if underAlways {
		known[f] = b.Rebuild(f, args)
	}
	return b.Rebuild(f, args), true
}

// Linear reports whether a state formula speaks only of all paths, one at a
// time, so that a single run refutes it.
func Linear(f *Term) bool {
	for _, part := range Conjuncts(f) {
		if part.Op == OpAllPaths {
			part = part.Args[0]
		}
		if part.Has(Branching | Epistemic | Strategic) {
			return false
		}
	}
	return true
}

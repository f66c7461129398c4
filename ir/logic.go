package ir

import "slices"

func (b *Builder) condition(op Op, args ...*Term) *Term {
	return b.intern(Term{Op: op, Sort: Bool}, args...)
}

// Not returns the negation.
func (b *Builder) Not(p *Term) *Term {
	switch p.Op {
	case OpConst:
		return b.Bool(p.IsFalse())
	case OpNot:
		return p.Args[0]
	}
	return b.condition(OpNot, p)
}

// And returns the conjunction; that of nothing is true.
func (b *Builder) And(ps ...*Term) *Term { return b.junction(OpAnd, b.True, ps) }

// Or returns the disjunction; that of nothing is false.
func (b *Builder) Or(ps ...*Term) *Term { return b.junction(OpOr, b.False, ps) }

func (b *Builder) junction(op Op, unit *Term, ps []*Term) *Term {
	const fewOperands = 16
	var room [fewOperands]*Term
	kept := room[:0]
	var seen map[*Term]bool
	if len(ps) > fewOperands {
		seen = make(map[*Term]bool, len(ps))
	}
	for _, p := range ps {
		switch {
		case p == unit || seen[p] || seen == nil && slices.Contains(kept, p):
		case p.Op == OpConst:
			return p
		default:
			kept = append(kept, p)
			if seen != nil {
				seen[p] = true
			}
		}
	}
	switch len(kept) {
	case 0:
		return unit
	case 1:
		return kept[0]
	}
	return b.condition(op, kept...)
}

// Implies returns p -> q.
func (b *Builder) Implies(p, q *Term) *Term {
	if p.Op == OpConst || q.Op == OpConst {
		return b.Or(b.Not(p), q)
	}
	return b.condition(OpImplies, p, q)
}

// Eq returns x = y, for operands of any one kind. A constant goes on the right.
func (b *Builder) Eq(x, y *Term) *Term {
	if x.Op == OpConst {
		x, y = y, x
	}
	switch {
	case x.Op == OpConst:
		return b.Bool(x.Value == y.Value)
	case x == y && !x.Has(Partial):
		return b.True
	case y.IsTrue():
		return x
	case y.IsFalse():
		return b.Not(x)
	case x.IsBool():
		return b.condition(OpIff, x, y)
	}
	return b.condition(OpEq, x, y)
}

// Ne returns the negation of x = y.
func (b *Builder) Ne(x, y *Term) *Term { return b.Not(b.Eq(x, y)) }

// Ite returns x where c holds, and y elsewhere.
func (b *Builder) Ite(c, x, y *Term) *Term {
	switch {
	case c.IsTrue() || x == y && !c.Has(Partial):
		return x
	case c.IsFalse():
		return y
	case x.IsTrue():
		return b.Or(c, y)
	case x.IsFalse():
		return b.And(b.Not(c), y)
	case y.IsTrue():
		return b.Implies(c, x)
	case y.IsFalse():
		return b.And(c, x)
	}
	return b.intern(Term{Op: OpIte, Sort: branchSort(x, y)}, c, x, y)
}

// branchSort keeps a declared sort, and so its value names, where both branches lie in it.
func branchSort(x, y *Term) *Sort {
	within := func(t *Term, s *Sort) bool {
		return t.Sort == s || t.Op == OpConst && s.Values != nil && s.Interval().Contains(t.Value)
	}
	switch {
	case x.IsBool():
		return Bool
	case within(y, x.Sort):
		return x.Sort
	case within(x, y.Sort):
		return y.Sort
	}
	return numberSort(x, y)
}

// Forall returns the body, universally closed over vars.
func (b *Builder) Forall(vars []*Var, body *Term) *Term { return b.Quantify(OpForall, vars, body) }

// Exists returns the body, existentially closed over vars.
func (b *Builder) Exists(vars []*Var, body *Term) *Term { return b.Quantify(OpExists, vars, body) }

// Quantify nests one OpForall or OpExists per variable, the first outermost.
func (b *Builder) Quantify(op Op, vars []*Var, body *Term) *Term {
	for _, v := range slices.Backward(vars) {
		// A range may be empty, and then even a constant body depends on the quantifier.
		inhabited := b.Inhabited(v.Sort)
		if body != b.Bool(op == OpForall) && (body.Has(ReadsVar) || !inhabited) {
			body = b.intern(Term{Op: op, Sort: Bool, Var: v}, body)
		}
	}
	return body
}

// Inhabited reports whether the bounds alone show that a sort has a value.
func (b *Builder) Inhabited(s *Sort) bool {
	return s.Lo == nil || s.Hi == nil || b.Le(s.Lo, s.Hi).IsTrue()
}

// InSort returns the condition that x lies within the sort's bounds.
func (b *Builder) InSort(x *Term, s *Sort) *Term {
	above, below := b.True, b.True
	if s.Lo != nil {
		above = b.Le(s.Lo, x)
	}
	if s.Hi != nil {
		below = b.Le(x, s.Hi)
	}
	return b.And(above, below)
}

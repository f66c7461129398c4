package pyv

import (
	"slices"

	"vtrans/ir"
	"vtrans/ir/fol"
)

// adapter rewrites terms into what mypyvy has. It has no ranges, no division,
// and no symbols that take integers.
//
// So arrays take an uninterpreted sort, index, with an injective function into
// the integers. Among that sort's interpretations is the integers themselves,
// where each term means what it did, so a proof carries over. A computed index or
// a quotient becomes a variable, with a condition that only the right value meets.
type adapter struct {
	*ir.Builder
	index    *ir.Sort
	position *ir.Symbol // from index to the integers

	symbols   map[*ir.Symbol]*ir.Symbol
	indices   map[*ir.Var]*ir.Var // the variables that become indices
	constants map[*ir.Term]*ir.Symbol
	extra     []*ir.Symbol // the constants, in order
	axioms    []*ir.Term   // that define them

	formulas map[stance]*ir.Term
	// outer holds the witnesses that depend only on parameters, the variables in fixed.
	outer *witnesses
	fixed map[*ir.Var]bool
}

// stance is a formula, and whether its witnesses are to be bound universally.
// Either way means the same where all integers are indices. In a smaller
// interpretation, invariants do best to be universal and guards existential.
type stance struct {
	formula   *ir.Term
	universal bool
}

// witnesses are variables that stand for what cannot be written, with what they meet.
type witnesses struct {
	vars       []*ir.Var
	conditions []*ir.Term
	known      map[*ir.Term]*ir.Term // by what they were made for
}

func newAdapter(s *fol.System, terms []*ir.Term) *adapter {
	index := &ir.Sort{Kind: ir.OpaqueKind, Name: "index"}
	a := &adapter{
		Builder: s.Builder, index: index, position: &ir.Symbol{Name: "position", Params: []*ir.Sort{index}, Sort: ir.Int, Role: ir.Rigid},
		symbols: map[*ir.Symbol]*ir.Symbol{}, indices: map[*ir.Var]*ir.Var{}, constants: map[*ir.Term]*ir.Symbol{},
		formulas: map[stance]*ir.Term{},
	}
	for _, symbol := range s.Model.Symbols {
		adapted := *symbol
		adapted.Params = ir.Map(symbol.Params, func(sort *ir.Sort) *ir.Sort {
			if sort.Kind == ir.OpaqueKind {
				return sort
			}
			return index
		})
		a.symbols[symbol] = &adapted
	}
	ir.Walk(func(t *ir.Term) bool {
		for _, arg := range t.Args {
			if t.Symbol != nil && arg.Op == ir.OpVar && arg.Sort.Kind == ir.IntKind && a.indices[arg.Var] == nil {
				a.indices[arg.Var] = &ir.Var{Name: arg.Var.Name, Sort: index}
			}
		}
		return t.Has(ir.ReadsVar)
	}, terms...)
	return a
}

// indexed reports whether the index sort is needed.
func (a *adapter) indexed(s *fol.System) bool {
	return slices.ContainsFunc(s.Model.Symbols, func(symbol *ir.Symbol) bool { return slices.Contains(a.symbols[symbol].Params, a.index) })
}

func (a *adapter) variable(v *ir.Var) *ir.Var {
	if index := a.indices[v]; index != nil {
		return index
	}
	return v
}

// within starts a declaration with these parameters, and returns what then collects further ones.
func (a *adapter) within(parameters []*ir.Var) *witnesses {
	a.formulas, a.fixed, a.outer = map[stance]*ir.Term{}, map[*ir.Var]bool{}, &witnesses{known: map[*ir.Term]*ir.Term{}}
	for _, v := range parameters {
		a.fixed[a.variable(v)] = true
	}
	return a.outer
}

// closed adapts a formula that stands alone, and is to be universal.
func (a *adapter) closed(t *ir.Term) *ir.Term {
	a.formulas, a.outer = map[stance]*ir.Term{}, nil
	return a.formula(t, true)
}

func (a *adapter) formula(t *ir.Term, universal bool) *ir.Term {
	key := stance{t, universal}
	if a.formulas[key] == nil {
		a.formulas[key] = a.connective(t, universal)
	}
	return a.formulas[key]
}

func (a *adapter) connective(t *ir.Term, universal bool) *ir.Term {
	alike := func(arg *ir.Term) *ir.Term { return a.formula(arg, universal) }
	switch t.Op {
	case ir.OpNot:
		return a.Not(a.formula(t.Args[0], !universal))
	case ir.OpImplies:
		return a.Implies(a.formula(t.Args[0], !universal), alike(t.Args[1]))
	case ir.OpAnd, ir.OpOr, ir.OpIff, ir.OpIte:
		return a.Rebuild(t, ir.Map(t.Args, alike))
	case ir.OpForall, ir.OpExists:
		vars, body := fol.Prefix(t.Op, t)
		return a.quantify(t.Op, ir.Map(vars, a.variable), a.inSorts(vars), alike(body))
	}
	local := &witnesses{known: map[*ir.Term]*ir.Term{}}
	atom, op := a.atom(t, local), ir.OpExists
	if universal {
		op = ir.OpForall
	}
	return a.quantify(op, local.vars, a.And(local.conditions...), atom)
}

func (a *adapter) quantify(op ir.Op, vars []*ir.Var, condition, body *ir.Term) *ir.Term {
	if op == ir.OpForall {
		return a.Forall(vars, a.Implies(condition, body))
	}
	return a.Exists(vars, a.And(condition, body))
}

// inSorts says that the variables lie in their ranges.
func (a *adapter) inSorts(vars []*ir.Var) *ir.Term {
	bounds := ir.Map(vars, func(v *ir.Var) *ir.Term { return a.InSort(a.Var(v), v.Sort) })
	return a.formula(a.And(ir.Conjuncts(bounds...)...), false)
}

func (a *adapter) atom(t *ir.Term, local *witnesses) *ir.Term {
	if t.Op == ir.OpEq && a.indices[t.Args[0].Var] != nil && a.indices[t.Args[1].Var] != nil {
		return a.Eq(a.Var(a.indices[t.Args[0].Var]), a.Var(a.indices[t.Args[1].Var]))
	}
	return a.Rewriter(func(u *ir.Term, value func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case u != t && u.IsBool():
			return a.formula(u, false)
		case u.Op == ir.OpVar && a.indices[u.Var] != nil:
			return a.Read(a.position, a.Var(a.indices[u.Var]))
		case u.Symbol != nil:
			return a.application(u, value, local)
		case u.Op == ir.OpMin || u.Op == ir.OpMax:
			x, y := value(u.Args[0]), value(u.Args[1])
			if u.Op == ir.OpMin {
				return a.Ite(a.Le(x, y), x, y)
			}
			return a.Ite(a.Le(x, y), y, x)
		case u.Op == ir.OpDiv:
			return a.quotient(value(u.Args[0]), value(u.Args[1]), local)
		case u.Op == ir.OpMod:
			x, y := value(u.Args[0]), value(u.Args[1])
			return a.Sub(x, a.Mul(y, a.quotient(x, y, local)))
		}
		return nil
	})(t)
}

func (a *adapter) application(t *ir.Term, value func(*ir.Term) *ir.Term, local *witnesses) *ir.Term {
	args := ir.Map(t.Args, func(arg *ir.Term) *ir.Term {
		switch {
		case arg.Sort.Kind == ir.OpaqueKind:
			return value(arg)
		case arg.Op == ir.OpVar && a.indices[arg.Var] != nil:
			return a.Var(a.indices[arg.Var])
		case arg.IsBool():
			return a.indexAt(a.Count(value(arg)), local)
		}
		return a.indexAt(value(arg), local)
	})
	if t.Op == ir.OpNext {
		return a.Next(a.symbols[t.Symbol], args...)
	}
	return a.Read(a.symbols[t.Symbol], args...)
}

// indexAt returns the index whose position is the integer.
func (a *adapter) indexAt(n *ir.Term, local *witnesses) *ir.Term {
	at := func(index *ir.Term) *ir.Term { return a.Eq(a.Read(a.position, index), n) }
	if n.Has(ir.ReadsState | ir.ReadsNext | ir.ReadsVar) {
		return a.witness(n, &ir.Var{Name: "at", Sort: a.index}, at, local)
	}
	if a.constants[n] == nil {
		s := &ir.Symbol{Name: "at", Sort: a.index, Role: ir.Rigid}
		if n.Op == ir.OpConst || n.Op == ir.OpSymbol {
			s.Name += "_" + n.String()
		}
		a.constants[n], a.extra, a.axioms = s, append(a.extra, s), append(a.axioms, at(a.Read(s)))
	}
	return a.Read(a.constants[n])
}

func (a *adapter) quotient(x, y *ir.Term, local *witnesses) *ir.Term {
	zero := a.Int(0)
	return a.witness(a.Quot(x, y), &ir.Var{Name: "quotient", Sort: ir.Int}, func(q *ir.Term) *ir.Term {
		remainder, magnitude := a.Sub(x, a.Mul(y, q)), a.Ite(a.Lt(y, zero), a.Neg(y), y)
		return a.Ite(a.Eq(y, zero), a.Eq(q, zero), a.And(a.Le(zero, remainder), a.Lt(remainder, magnitude)))
	}, local)
}

// witness returns the variable that stands for key, binding v for it if there is none yet.
func (a *adapter) witness(key *ir.Term, v *ir.Var, meets func(*ir.Term) *ir.Term, local *witnesses) *ir.Term {
	outer := a.outer != nil
	ir.Walk(func(t *ir.Term) bool {
		outer = outer && (t.Op != ir.OpVar || a.fixed[t.Var])
		return outer && t.Has(ir.ReadsVar)
	}, key)
	if outer {
		local, a.fixed[v] = a.outer, true
	}
	if local.known[key] == nil {
		local.known[key], local.vars, local.conditions = a.Var(v), append(local.vars, v), append(local.conditions, meets(a.Var(v)))
	}
	return local.known[key]
}

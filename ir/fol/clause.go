package fol

import (
	"slices"

	"vtrans/ir"
)

// Clauses splits conditions into conjuncts, also under universal quantifiers.
// Each conjunct keeps only the quantifiers that it needs.
func Clauses(b *ir.Builder, conditions ...*ir.Term) []*ir.Term {
	var clauses []*ir.Term
	for _, conjunct := range ir.Conjuncts(conditions...) {
		vars, body := Prefix(ir.OpForall, conjunct)
		if vars == nil {
			clauses = append(clauses, conjunct)
			continue
		}
		for _, part := range ir.Conjuncts(body) {
			used := mentioned(part)
			needed := slices.DeleteFunc(slices.Clone(vars), func(v *ir.Var) bool {
				return !used[v] && (v.Sort.Lo == nil || v.Sort.Hi == nil) // a range may be empty
			})
			clauses = append(clauses, b.Forall(needed, part))
		}
	}
	return clauses
}

// Prefix returns the variables of the leading quantifiers of one kind, and what they bind.
func Prefix(quantifier ir.Op, t *ir.Term) (vars []*ir.Var, body *ir.Term) {
	for t.Op == quantifier {
		vars, t = append(vars, t.Var), t.Args[0]
	}
	return vars, t
}

func mentioned(t *ir.Term) map[*ir.Var]bool {
	vars := map[*ir.Var]bool{}
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpVar {
			vars[t.Var] = true
		}
		return t.Has(ir.ReadsVar)
	}, t)
	return vars
}

// Definition gives a symbol's value for all arguments.
type Definition struct {
	Symbol *ir.Symbol
	Vars   []*ir.Var // one for each argument
	Value  *ir.Term
}

// Formula states the definition as a condition.
func (d Definition) Formula(b *ir.Builder) *ir.Term {
	return b.Forall(d.Vars, b.Eq(b.Read(d.Symbol, ir.Map(d.Vars, b.Var)...), d.Value))
}

// asDefinition recognises a clause `forall X. s(X) = value` whose s(X), an OpSymbol
// or OpNext, and value are acceptable. A bare or negated s(X) is one too.
func asDefinition(b *ir.Builder, clause *ir.Term, accept func(head, value *ir.Term) bool) (Definition, bool) {
	vars, body := Prefix(ir.OpForall, clause)
	readings := [][2]*ir.Term{{body, b.True}}
	switch body.Op {
	case ir.OpNot:
		readings = [][2]*ir.Term{{body.Args[0], b.False}}
	case ir.OpEq, ir.OpIff:
		readings = [][2]*ir.Term{{body.Args[0], body.Args[1]}, {body.Args[1], body.Args[0]}}
	}
	for _, reading := range readings {
		head, value := reading[0], reading[1]
		if head.Symbol != nil && head.Sort.Kind == value.Sort.Kind && coversDomain(head, vars) && accept(head, value) {
			return Definition{head.Symbol, ir.Map(head.Args, func(arg *ir.Term) *ir.Var { return arg.Var }), value}, true
		}
	}
	return Definition{}, false
}

// coversDomain reports whether the application's arguments are the variables,
// once each, and range over all that the symbol takes.
func coversDomain(head *ir.Term, vars []*ir.Var) bool {
	if len(head.Args) != len(vars) {
		return false
	}
	for i, arg := range head.Args {
		param := head.Symbol.Params[i]
		if arg.Op != ir.OpVar || !slices.Contains(vars, arg.Var) || slices.Contains(head.Args[:i], arg) ||
			arg.Sort.Kind != param.Kind || arg.Sort.Lo != param.Lo || arg.Sort.Hi != param.Hi {
			return false
		}
	}
	return true
}

// ArgumentVars makes one variable for each argument of the symbol.
func ArgumentVars(s *ir.Symbol) []*ir.Var {
	return ir.Map(s.Params, func(sort *ir.Sort) *ir.Var {
		if sort.Kind == ir.OpaqueKind {
			return &ir.Var{Name: string([]rune(sort.Name)[:1]), Sort: sort}
		}
		return &ir.Var{Name: "i", Sort: sort}
	})
}

// InSort returns the condition that all of the symbol's values lie in its sort.
func InSort(b *ir.Builder, s *ir.Symbol) *ir.Term {
	vars := ArgumentVars(s)
	return b.Forall(vars, b.InSort(b.Read(s, ir.Map(vars, b.Var)...), s.Sort))
}

// Unfold returns a rewriter that replaces quantifiers over few values by
// conjunctions and disjunctions. Solvers are far better without quantifiers.
func Unfold(b *ir.Builder) func(*ir.Term) *ir.Term {
	const mostCases = 1024
	return b.Rewriter(func(t *ir.Term, unfold func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case !t.Has(ir.Quantified):
			return t
		case t.Op != ir.OpForall && t.Op != ir.OpExists:
			return nil
		}
		cases := int64(1)
		ir.Walk(func(inner *ir.Term) bool {
			if inner.Op == ir.OpForall || inner.Op == ir.OpExists {
				size := int64(mostCases + 1)
				if inner.Var.Sort.Finite() {
					size = min(max(inner.Var.Sort.Interval().Size(), 1), size)
				}
				cases *= size
			}
			return cases <= mostCases && inner.Has(ir.Quantified)
		}, t)
		if cases > mostCases {
			return t
		}
		var parts []*ir.Term
		body, values := unfold(t.Args[0]), t.Var.Sort.Interval()
		for value := values.Lo; value <= values.Hi; value++ {
			parts = append(parts, b.Bind(map[*ir.Var]*ir.Term{t.Var: b.Const(t.Var.Sort, value)})(body))
		}
		if t.Op == ir.OpForall {
			return b.And(parts...)
		}
		return b.Or(parts...)
	})
}

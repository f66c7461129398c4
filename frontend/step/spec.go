package step

import (
	"slices"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// specification lowers the items of every SPEC section, and the added formulas.
func (l *lowering) specification(items []item) {
	var claims []*claim
	for _, it := range items {
		switch it := it.(type) {
		case *macro:
			l.survey.macros[it.name.text] = append(l.survey.macros[it.name.text], it.body)
			l.defineMacro(it, l.global)
		case *claim:
			claims = append(claims, it)
		}
	}
	shared := l.sharedNames(items)
	values := map[*ir.Var]bool{}
	for _, it := range items {
		if r, ok := it.(*rigid); ok {
			for _, v := range l.rigid(r, shared) {
				values[v] = true
			}
		}
	}
	names := frontend.NewPropertyNames(l.input.Formulas)
	for _, c := range claims {
		names[c.name.text] = names[c.name.text] || c.keyword != "AXIOM"
	}
	places := map[string]diag.Pos{}
	for _, c := range claims {
		formula := l.term(c.formula, l.global, ir.Bool)
		if formula == nil {
			continue
		}
		if formula = l.withoutPrimes(formula, c); c.keyword == "AXIOM" {
			l.axiom(formula, c.name)
			continue
		}
		formula = l.Forall(usedBy(formula, values), formula)
		if invariant, ok := l.Invariant(formula); ok && formula.Has(ir.Modal) {
			formula = l.Always(invariant)
		}
		l.model.Properties = append(l.model.Properties, &ir.Property{
			Name: l.propertyName(c.name, names, places), Formula: l.AllPaths(formula), Pos: c.name.pos,
		})
	}
}

// propertyName keeps names unique. A second file may repeat the goals of the first, as that of `prove -infer` does.
func (l *lowering) propertyName(name ident, names frontend.PropertyNames, places map[string]diag.Pos) string {
	text := name.text
	if text == "" {
		return names.Unnamed(len(l.model.Properties))
	}
	if first, ok := places[text]; ok {
		if first.Source == name.pos.Source {
			l.errorf(name.pos, "there is already a property named %s%s", text, at(first))
		}
		text = names.Take(text)
	}
	places[name.text] = name.pos
	return text
}

// sharedNames finds the names that axioms and the types of values mention. Such
// a value is one for the whole model; any other is each property's own.
func (l *lowering) sharedNames(items []item) map[string]bool {
	shared := map[string]bool{}
	for _, it := range items {
		switch it := it.(type) {
		case *claim:
			if it.keyword == "AXIOM" {
				l.survey.macros.mention(it.formula, shared)
			}
		case *rigid:
			for _, t := range append(slices.Clip(it.domain), it.result) {
				l.survey.macros.mention(t.low, shared)
				l.survey.macros.mention(t.high, shared)
			}
		}
	}
	return shared
}

// rigid declares values or functions, and returns those that are variables of each property.
func (l *lowering) rigid(r *rigid, shared map[string]bool) []*ir.Var {
	t := l.resolve(r.result, l.global)
	params := append(ir.Map(r.domain, func(t *typeExpr) *ir.Sort { return l.scalar(t, l.global) }), t.indices...)
	if t.channel || r.domain != nil && t.indices != nil {
		l.errorf(r.result.pos, "an array or channel type is not allowed here")
		t.element = nil
	}
	var vars []*ir.Var
	for _, name := range r.names {
		e := &entity{name: name}
		_, set := l.input.Defines[name.text]
		switch {
		case t.element == nil || slices.Contains(params, nil):
		case params == nil && !shared[name.text] && !set && r.law == "":
			vars = append(vars, &ir.Var{Name: name.text, Sort: t.element})
			e.value = typed(l.Var(vars[len(vars)-1]), t.element)
		default:
			e.kind, e.params, e.element, e.function = variableEntity, params, t.element, r.domain != nil
			l.requireValues(name, t.element)
			if params != nil || !l.settle(e, nil, name.text) {
				e.symbol = l.symbol(name, params, t.element, ir.Rigid)
			}
			l.laws(e, r.law)
		}
		l.define(l.global, e, nil)
	}
	return vars
}

func (l *lowering) laws(f *entity, law string) {
	if law == "" {
		return
	}
	if len(f.params) != 2 || f.params[0] != f.params[1] || law != "COMMUTATIVE" && f.element != f.params[0] {
		l.errorf(f.name.pos, "%s needs a function of two arguments of one type, and associativity a result of that type", law)
		return
	}
	vars := ir.Map([]string{"x", "y", "z"}, func(name string) *ir.Var { return &ir.Var{Name: name, Sort: f.params[0]} })
	x, y, z := l.Var(vars[0]), l.Var(vars[1]), l.Var(vars[2])
	apply := func(a, b *ir.Term) *ir.Term { return l.Read(f.symbol, a, b) }
	if law != "ASSOCIATIVE" {
		l.assume(l.Forall(vars[:2], l.Eq(apply(x, y), apply(y, x))), ident{f.name.pos, f.name.text + "_commutes"})
	}
	if law != "COMMUTATIVE" {
		l.assume(l.Forall(vars, l.Eq(apply(apply(x, y), z), apply(x, apply(y, z)))), ident{f.name.pos, f.name.text + "_associates"})
	}
}

// usedBy lists those of the variables that a formula mentions, in order of first use.
func usedBy(formula *ir.Term, vars map[*ir.Var]bool) []*ir.Var {
	var used []*ir.Var
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpVar && vars[t.Var] {
			used = append(used, t.Var)
		}
		return len(vars) > 0 && t.Has(ir.ReadsVar)
	}, formula)
	return used
}

func (l *lowering) axiom(formula *ir.Term, name ident) {
	for _, part := range ir.Conjuncts(formula) {
		if invariant, ok := l.Invariant(part); ok && !invariant.Has(ir.ReadsState) {
			part = invariant
		}
		named := ir.Named{Name: name.text, Term: part, Pos: name.pos}
		if part.Has(ir.Modal) {
			l.model.Assume = append(l.model.Assume, named)
			continue
		}
		if l.assume(part, name); part.Has(ir.ReadsState) && name.text != "" {
			l.model.Defines = append(l.model.Defines, named) // Init keeps no names
		}
	}
}

// withoutPrimes says with the next-time operator what a formula says with primes:
// x < x' becomes "for all v, if x = v then next v < x".
func (l *lowering) withoutPrimes(formula *ir.Term, c *claim) *ir.Term {
	return l.Rewriter(func(atom *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case !atom.Has(ir.ReadsNext):
			return atom
		case atom.Symbol == nil && atom.Op != ir.OpEq && atom.Op != ir.OpLt && atom.Op != ir.OpLe:
			return nil
		case atom.Has(ir.Quantified):
			l.errorf(c.name.pos, "a comparison with a primed variable cannot hold a quantifier")
			return atom
		}
		var vars []*ir.Var
		var now []*ir.Term
		later := l.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
			switch {
			case t.Op == ir.OpNext:
				return l.Read(t.Symbol, ir.Map(t.Args, rewrite)...)
			case t.Op != ir.OpSymbol || t.Symbol.Role == ir.Rigid:
				return nil
			case t.Has(ir.ReadsNext):
				l.errorf(c.name.pos, "in a specification, the index of an unprimed array cannot be primed")
			}
			v := &ir.Var{Name: "old_" + t.Symbol.Name, Sort: t.Sort}
			vars, now = append(vars, v), append(now, l.Eq(t, l.Var(v)))
			return l.Var(v)
		})(atom)
		return l.Forall(vars, l.Implies(l.And(now...), l.NextTime(later)))
	})(formula)
}

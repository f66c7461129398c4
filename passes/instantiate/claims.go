package instantiate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// resolveDerived takes the derived cells that Model.Constraints defines out of the
// state. The others stay, to be freed by every command under what is left of it.
func (g *grounder) resolveDerived() {
	var facts []*ir.Term
	for _, fact := range g.source.Constraints {
		g.place = fact.Pos
		facts = append(facts, g.inside(g.ground(fact.Term)))
	}
	derived := g.cellsOf(slices.DeleteFunc(slices.Clone(g.source.Symbols), func(s *ir.Symbol) bool { return s.Role != ir.Derived }))
	asUnknown, asState := map[*ir.Term]*ir.Term{}, map[*ir.Term]*ir.Term{}
	for _, cell := range derived {
		asUnknown[g.Read(cell)], asState[g.Next(cell)] = g.Next(cell), g.Read(cell)
	}
	s := g.solve(g.Replace(asUnknown)(g.And(facts...)))
	for _, cell := range derived {
		value, t := s.values[cell], g.tables[g.origins[cell].Symbol]
		if value == nil || cell.Declared != nil {
			if g.loose = append(g.loose, cell); value != nil {
				s.rest = append(s.rest, g.Eq(g.Next(cell), value))
			}
			continue
		}
		if t.defined == nil {
			t.defined = map[*ir.Symbol]*ir.Term{}
		}
		t.defined[cell] = value
	}
	g.constraints = ir.Conjuncts(slices.Concat(s.guards, ir.Map(s.rest, g.Replace(asState)))...)
	clear(g.nodes)
}

// initial grounds the axioms and the initial condition. A state in which one of
// them would index outside an array is not initial.
func (g *grounder) initial() []*ir.Term {
	facts := slices.Concat(g.source.Axioms, ir.Map(g.source.Init, func(t *ir.Term) ir.Named {
		fact := ir.Named{Term: t}
		if symbols := ir.Symbols(t); len(symbols) > 0 {
			fact.Pos = symbols[0].Pos
		}
		return fact
	}))
	var all []*ir.Term
	for _, fact := range facts {
		g.place = fact.Pos
		t := g.ground(fact.Term)
		for _, check := range g.indexChecks(t, fact.Pos) {
			if all = append(all, check.Cond); check.Cond.IsFalse() {
				g.errorf(fact.Pos, "%s, in the initial condition or an axiom", check.Text)
			}
		}
		if t.IsFalse() && !g.failed() && g.describe() != "" {
			g.errorf(fact.Pos, "this condition is false under %s, so the instance has no initial state", g.describe())
		}
		for _, part := range ir.Conjuncts(g.inside(t)) {
			g.checkWithinInts(part)
			all = append(all, part)
		}
	}
	return ir.Conjuncts(append(all, g.constraints...)...)
}

// describe spells the options that set parameters and sizes.
func (g *grounder) describe() string {
	flags := ir.Map(g.settings, func(n ir.Named) string { return fmt.Sprintf("-D %s=%s", n.Name, g.options.Values[n.Name]) })
	for _, s := range g.source.Sorts {
		if size, ok := g.options.Sizes[s.Name]; ok {
			flags = append(flags, fmt.Sprintf("-size %s=%d", s.Name, size))
		}
	}
	return strings.Join(flags, " ")
}

// checkWithinInts explains an initial condition that -int makes impossible.
func (g *grounder) checkWithinInts(condition *ir.Term) {
	if g.options.Ints == nil || !g.ranges.Fails(condition) {
		return
	}
	for _, s := range ir.Symbols(condition) {
		if s.Declared != nil {
			g.ask("-int", s.Pos, "no initial value of %s lies within -int %d..%d", s, g.options.Ints.Lo, g.options.Ints.Hi)
		}
	}
}

func (g *grounder) property(source *ir.Property) *ir.Property {
	p := *source
	if p.Formula == nil {
		return &p
	}
	p.Formula = g.observed(p.Formula, "property "+p.Name, p.Pos)
	premises := ir.Map(g.source.Assume, func(a ir.Named) *ir.Term { return g.observed(a.Term, "an axiom", a.Pos) })
	if premises == nil || p.Formula.IsTrue() {
		return &p
	}
	p.Formula = g.And(ir.Map(ir.Conjuncts(p.Formula), func(part *ir.Term) *ir.Term {
		if part.Op == ir.OpAllPaths {
			part = part.Args[0]
		}
		return g.AllPaths(g.Implies(g.And(premises...), part))
	})...)
	return &p
}

// observed grounds a formula. A verdict must not rest on a made-up value, so a
// read outside an array is an error, at once or in the state where it happens.
func (g *grounder) observed(formula *ir.Term, what string, pos diag.Pos) *ir.Term {
	g.place = pos
	formula = g.ground(formula)
	ir.Walk(func(t *ir.Term) bool {
		if t.Has(ir.Modal) {
			return t.Has(ir.Partial)
		}
		for _, check := range g.indexChecks(t, pos) {
			check.Text += " in " + what
			if check.Cond.IsFalse() && check.Kind == ir.ModelError {
				g.ask(check.Text, pos, "%s", check.Text)
			}
			g.watches = append(g.watches, check)
		}
		return false
	}, formula)
	return g.inside(formula)
}

// watch adds one command per watch, which is at fault wherever the watch fails.
func (g *grounder) watch(m *ir.Model) {
	if len(g.watches) == 0 || len(m.Modules) == 0 {
		return
	}
	if m.LockStep {
		g.errorf(g.watches[0].Pos, "%s, or may do so", g.watches[0].Text)
	}
	module := m.Modules[0]
	idle := slices.IndexFunc(module.Commands, func(c *ir.Command) bool {
		return c.Guard.IsTrue() && c.Label == "" && c.Relation == nil && len(c.Writes()) == 0
	})
	for _, check := range g.watches {
		// The idling step can carry a ModelError. Under any other fault it must stay possible.
		if idle >= 0 && check.Kind == ir.ModelError {
			module.Commands[idle].Checks = append(module.Commands[idle].Checks, check)
			continue
		}
		c := &ir.Command{Name: "index", Guard: g.Not(check.Cond), Checks: []ir.Check{check}, Pos: cmp.Or(check.Pos, module.Pos)}
		module.Commands = append(module.Commands, c)
	}
}

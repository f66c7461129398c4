package passes

import (
	"cmp"
	"context"
	"slices"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// Fairness restates justice as fairness constraints, and compassion as a premise
// of the properties. Both need a condition on the state that shows that a command
// was taken. Where the model has none, it gains the variable `last`, and so more
// states. If no property depends on the requirements, they are just dropped.
func Fairness(ctx context.Context, m *ir.Model) (*ir.Model, error) {
	if m.Requirements() == nil {
		return m, nil
	}
	f := fairness{analysis: analyse(ctx, m), writers: map[*ir.Symbol][]*ir.Command{}}
	requirements := f.m.Requirements()
	matters := slices.ContainsFunc(m.Properties, func(p *ir.Property) bool { return p.Formula != nil && NeedsFairness(m, p.Formula) })
	for _, c := range f.m.Commands() {
		if matters && c.Fairness != nil && !f.pass(f.checks(c), dropped).IsTrue() {
			return nil, diag.Errorf(c.Pos, "fairness cannot be translated for a command whose step may be dropped")
		}
		for _, s := range c.Writes() {
			f.writers[s] = append(f.writers[s], c)
		}
	}
	if matters {
		f.restate(requirements)
	}
	for _, c := range f.m.Commands() {
		c.Fairness = nil
	}
	return f.result()
}

// NeedsFairness reports whether a formula's verdict can depend on justice or
// compassion. Without other constraints, every run so far can go on to meet
// those, so a formula that only finite runs refute does not.
func NeedsFairness(m *ir.Model, formula *ir.Term) bool {
	return len(m.Fair) > 0 || !ir.Linear(formula) || !isSafety(m.Builder, formula)
}

// Compassion returns the path formula that, if it always holds, says that what is
// enabled infinitely often is served infinitely often. With one "always" around
// all requirements, a tableau needs half the variables of the usual implications.
func Compassion(b *ir.Builder, enabled, served *ir.Term) *ir.Term {
	return b.Eventually(b.Or(served, b.Always(b.Not(enabled))))
}

type fairness struct {
	*analysis
	writers map[*ir.Symbol][]*ir.Command
}

func (f fairness) restate(requirements []ir.Requirement) {
	enabled := ir.Map(requirements, func(r ir.Requirement) *ir.Term { return f.Or(ir.Map(r.Commands, f.enabled)...) })
	served := make([]*ir.Term, len(requirements))
	strong := make([]bool, len(requirements))
	var unseen []int
	for i, r := range requirements {
		f.At = r.Commands[0].Pos
		strong[i] = r.Compassionate && !f.persists(r, enabled[i])
		if served[i] = f.evidence(r, enabled[i], strong[i]); served[i] == nil {
			unseen = append(unseen, i)
		}
	}
	if unseen != nil {
		last := f.recordLast(ir.Map(unseen, func(i int) *ir.Fairness { return requirements[i].Fairness }))
		for place, i := range unseen {
			served[i] = f.Is(last, int64(place)+1)
		}
	}
	unconstrained := len(f.m.Fair) == 0
	var premises []*ir.Term
	for i := range requirements {
		if strong[i] {
			premises = append(premises, Compassion(f.Builder, enabled[i], served[i]))
		} else if constraint := f.Or(f.Not(enabled[i]), served[i]); !constraint.IsTrue() {
			f.m.Fair = append(f.m.Fair, constraint)
		}
	}
	if premises != nil {
		f.assumeCompassion(f.Always(f.And(premises...)), unconstrained)
	}
}

func (f fairness) assumeCompassion(premise *ir.Term, unconstrained bool) {
	restrict := f.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		switch t.Op {
		case ir.OpAllPaths:
			return f.AllPaths(f.Implies(premise, rewrite(t.Args[0])))
		case ir.OpSomePath:
			return f.SomePath(f.And(premise, rewrite(t.Args[0])))
		}
		return nil
	})
	for _, p := range f.m.Properties {
		switch {
		case p.Formula == nil:
		case ir.Linear(p.Formula):
			p.Formula = f.assume(p.Formula, premise, unconstrained)
		case unconstrained:
			p.Formula = restrict(p.Formula)
		default:
			p.Formula, p.Unsupported = nil, "compassion and fairness constraints together need a property of single paths"
		}
	}
}

// evidence returns a condition on the state that may stand for "the requirement's
// commands were taken", or nil.
func (f fairness) evidence(r ir.Requirement, enabled *ir.Term, strong bool) *ir.Term {
	ends := func(p *ir.Term) bool {
		return !slices.ContainsFunc(r.Commands, func(c *ir.Command) bool { return !f.Never(f.after(c, p)) })
	}
	if !strong {
		// If taking them disables them, justice asks only that they are disabled again and again.
		if ends(enabled) {
			return f.False
		}
		return nil
	}
	// A precondition, such as a control location, that they end and nothing else does.
	for _, p := range f.Conjuncts(r.Commands[0].Guard) {
		if f.Never(f.And(f.Not(p), enabled)) && ends(p) && f.persists(r, p) {
			return f.Not(p)
		}
	}
	return nil
}

// persists reports whether only the requirement's own commands can make p false.
// If that is true of being enabled, compassion asks no more than justice.
func (f fairness) persists(r ir.Requirement, p *ir.Term) bool {
	symbols := ir.Symbols(p)
	endsIt := func(c *ir.Command) bool {
		// Commands of one label could end it together, though none does alone.
		together := c.Label != "" && len(symbols) > 1
		return c.Fairness != r.Fairness && (together || !f.Never(f.And(p, f.after(c, f.Not(p)))))
	}
	return !slices.ContainsFunc(symbols, func(s *ir.Symbol) bool { return slices.ContainsFunc(f.writers[s], endsIt) })
}

// after returns the condition that the command may fire and leave p true. It may read next values.
func (f fairness) after(c *ir.Command, p *ir.Term) *ir.Term {
	values := map[*ir.Term]*ir.Term{}
	for _, a := range c.Assigns {
		values[f.Read(a.Target)] = a.Value
	}
	for _, s := range c.Frees {
		values[f.Read(s)] = f.Next(s)
	}
	return f.And(f.Replace(values)(p), c.Guard, cmp.Or(c.Relation, f.True))
}

// recordLast adds a variable that says which of the requirements the last step served, counting from 1.
func (f fairness) recordLast(recorded []*ir.Fairness) *ir.Symbol {
	taken := Names{}
	values, place := []string{taken.Fresh("other")}, map[*ir.Fairness]int64{}
	for i, r := range recorded {
		values, place[r] = append(values, taken.Fresh(r.Name)), int64(i)+1
	}
	last := addVariable(f.m, namesOf(f.m.Symbols, (*ir.Symbol).String), "", "last", f.Enum("", values...))
	for _, event := range f.m.Events() {
		for _, c := range event.Parts[0].Commands {
			c.Assigns = append(c.Assigns, ir.Assign{Target: last, Value: f.Int(place[c.Fairness]), Pos: c.Pos})
		}
	}
	return last
}

// assume puts a premise before each conjunct of a linear formula, where it can
// matter. Separate conjuncts keep a checker's tableaux small.
func (f fairness) assume(formula, premise *ir.Term, unconstrained bool) *ir.Term {
	var all []*ir.Term
	for _, part := range ir.Conjuncts(formula) {
		if unconstrained && isSafety(f.Builder, part) {
			all = append(all, part)
			continue
		}
		if part.Op == ir.OpAllPaths {
			part = part.Args[0]
		}
		for _, goal := range ir.Conjuncts(part) {
			all = append(all, f.AllPaths(f.Implies(premise, goal)))
		}
	}
	return f.And(all...)
}

// isSafety reports whether a linear formula promises nothing about an unbounded future.
func isSafety(b *ir.Builder, formula *ir.Term) bool {
	return excuse(b, formula, b.Read(&ir.Symbol{Sort: ir.Bool})) == excuse(b, formula, b.False)
}

// excuse weakens a linear formula: whatever it promises will happen is also fulfilled by p.
func excuse(b *ir.Builder, formula, p *ir.Term) *ir.Term {
	var signed [2]func(*ir.Term) *ir.Term // for terms under an even and an odd number of negations
	for odd := range signed {
		signed[odd] = b.Rewriter(func(t *ir.Term, same func(*ir.Term) *ir.Term) *ir.Term {
			opposite := signed[1-odd]
			switch {
			case !t.Has(ir.Modal):
				return t
			case t.Op == ir.OpNot:
				return b.Not(opposite(t.Args[0]))
			case t.Op == ir.OpImplies:
				return b.Implies(opposite(t.Args[0]), same(t.Args[1]))
			case t.Op == ir.OpIff:
				return same(b.Or(b.And(t.Args...), b.Not(b.Or(t.Args...))))
			case t.Op == ir.OpIte:
				return same(b.Or(b.And(t.Args[0], t.Args[1]), b.And(b.Not(t.Args[0]), t.Args[2])))
			case t.Op == ir.OpAlways && odd == 1:
				return b.Always(b.And(same(t.Args[0]), b.Not(p)))
			case (t.Op == ir.OpEventually || t.Op == ir.OpUntil) && odd == 0:
				args := ir.Map(t.Args, same)
				args[len(args)-1] = b.Or(args[len(args)-1], p)
				return b.Rebuild(t, args)
			}
			return nil
		})
	}
	return signed[0](formula)
}

package passes

import (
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
	m, err := Relations(ctx, m)
	if err != nil {
		return nil, err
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
	return len(m.Fair) > 0 || !ir.Linear(formula) || !isSafety(formula)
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
	var unseen []int
	for i, r := range requirements {
		f.At = r.Commands[0].Pos
		if served[i] = f.evidence(r, enabled[i]); served[i] == nil {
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
	for i, r := range requirements {
		if r.Compassionate {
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
			p.Formula = assume(f.m, p.Formula, premise, func(part *ir.Term) bool { return unconstrained && isSafety(part) })
		case unconstrained:
			p.Formula = restrict(p.Formula)
		default:
			p.Formula, p.Unsupported = nil, "compassion and fairness constraints together need a property of single paths"
		}
	}
}

// evidence returns a condition on the state that may stand for "the requirement's
// commands were taken", or nil.
func (f fairness) evidence(r ir.Requirement, enabled *ir.Term) *ir.Term {
	ends := func(p *ir.Term) bool {
		return !slices.ContainsFunc(r.Commands, func(c *ir.Command) bool { return !f.Never(f.And(f.after(c, p), c.Guard)) })
	}
	if !r.Compassionate {
		// If taking them disables them, justice asks only that they are disabled again and again.
		if ends(enabled) {
			return f.False
		}
		return nil
	}
	// A precondition, such as a control location, that they end and nothing else does.
	for _, p := range f.Conjuncts(r.Commands[0].Guard) {
		symbols := ir.Symbols(p)
		if len(symbols) != 1 || !f.Never(f.And(f.Not(p), enabled)) || !ends(p) {
			continue
		}
		if !slices.ContainsFunc(f.writers[symbols[0]], func(c *ir.Command) bool {
			return c.Fairness != r.Fairness && !f.Never(f.And(p, f.Not(f.after(c, p)), c.Guard))
		}) {
			return f.Not(p)
		}
	}
	return nil
}

// after returns the condition that p holds once the command has fired.
func (f fairness) after(c *ir.Command, p *ir.Term) *ir.Term {
	values := map[*ir.Term]*ir.Term{}
	for _, a := range c.Assigns {
		values[f.Read(a.Target)] = a.Value
	}
	return f.Replace(values)(p)
}

// recordLast adds a variable that says which of the requirements the last step served, counting from 1.
func (f fairness) recordLast(recorded []*ir.Fairness) *ir.Symbol {
	taken := names{}
	values, place := []string{taken.fresh("other")}, map[*ir.Fairness]int64{}
	for i, r := range recorded {
		values, place[r] = append(values, taken.fresh(r.Name)), int64(i)+1
	}
	last := addVariable(f.m, namesOf(f.m.Symbols, (*ir.Symbol).String), "", "last", f.Enum("", values...))
	for _, event := range f.m.Events() {
		for _, c := range event.Parts[0].Commands {
			c.Assigns = append(c.Assigns, ir.Assign{Target: last, Value: f.Int(place[c.Fairness]), Pos: c.Pos})
		}
	}
	return last
}

// assume puts a premise before each conjunct of a linear formula, but for the
// exempt ones. Separate conjuncts keep a checker's tableaux small.
func assume(m *ir.Model, formula, premise *ir.Term, exempt func(*ir.Term) bool) *ir.Term {
	var all []*ir.Term
	for _, part := range ir.Conjuncts(formula) {
		if exempt(part) {
			all = append(all, part)
			continue
		}
		if part.Op == ir.OpAllPaths {
			part = part.Args[0]
		}
		for _, goal := range ir.Conjuncts(part) {
			all = append(all, m.AllPaths(m.Implies(premise, goal)))
		}
	}
	return m.And(all...)
}

// isSafety reports whether a linear formula promises nothing about an unbounded future.
func isSafety(formula *ir.Term) bool {
	type signed struct {
		t        *ir.Term
		positive bool
	}
	seen := map[signed]bool{}
	var safe func(t *ir.Term, positive bool) bool
	safe = func(t *ir.Term, positive bool) bool {
		if !t.Has(ir.Modal) || seen[signed{t, positive}] {
			return true
		}
		seen[signed{t, positive}] = true
		if t.Op == ir.OpAlways && !positive || (t.Op == ir.OpEventually || t.Op == ir.OpUntil) && positive {
			return false
		}
		for i, arg := range t.Args {
			flipped := t.Op == ir.OpNot || t.Op == ir.OpImplies && i == 0
			both := t.Op == ir.OpIff || t.Op == ir.OpIte && i == 0
			if !safe(arg, positive != flipped) || both && !safe(arg, !positive) {
				return false
			}
		}
		return true
	}
	return safe(formula, true)
}

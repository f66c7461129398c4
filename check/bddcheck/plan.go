package bddcheck

import (
	"slices"

	"vtrans/ir"
)

// A goal is a state formula in the form in which it is computed and explained.
// Every temporal and knowledge goal is existential, so that a trace can show it.
type goal struct {
	kind goalKind
	args []*goal
	term *ir.Term
	// responses, for a someRun, lists further demands on the run.
	responses []response
}

type goalKind uint8

const (
	condition goalKind = iota // term
	negation                  // of args[0]
	allOf                     // args, any condition first
	anyOf                     // likewise
	someNext                  // EX args[0]
	someUntil                 // E(args[0] U args[1])
	someRun                   // a fair run stays in args[0] and satisfies the path formula term
	possible                  // args[0] holds in a state that the knowledge operator term ranges over
	forced                    // the coalition formula term, over args
)

// A response demands that if one goal holds infinitely often, so does the other.
type response struct{ to, with *goal }

// planner turns formulas into goals. It takes as much of a path formula as it can
// apart into CTL operators and fairness demands, and leaves the rest to a tableau.
// Equal formulas get the same goal, which is how properties share their work.
type planner struct {
	*ir.Builder
	goals     map[*ir.Term]*goal
	showables map[*goal]bool
}

// simplifier returns a rewriter that drops repeats of G and F, and the tests for a
// deadlock if there is none.
func (p *planner) simplifier(deadlocks bool) func(*ir.Term) *ir.Term {
	return p.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case !t.Has(ir.Modal | ir.ReadsDeadlock):
			return t
		case t.Op == ir.OpDeadlock && !deadlocks:
			return p.False
		case t.Op != ir.OpAlways && t.Op != ir.OpEventually:
			return nil
		}
		// G G p is G p, and G F G p is F G p; likewise with the two swapped.
		inner := rewrite(t.Args[0])
		if inner.Op == t.Op || (inner.Op == ir.OpAlways || inner.Op == ir.OpEventually) && inner.Args[0].Op == t.Op {
			return inner
		}
		return nil
	})
}

// plan returns the goal for a state formula, or for E t if t is a path formula.
func (p *planner) plan(t *ir.Term) *goal {
	g := p.goals[t]
	if g == nil {
		if t.Has(ir.Path) {
			g = p.somePath(t)
		} else {
			g = p.state(t)
		}
		p.goals[t] = g
	}
	return g
}

func (p *planner) state(t *ir.Term) *goal {
	if !t.Has(ir.Modal) {
		return &goal{kind: condition, term: t}
	}
	if op, _ := shape(p.Builder, t); op != opaque {
		return p.junction(op, flatten(p.Builder, t, op, ir.Modal))
	}
	switch opposite := p.Not(t); {
	case t.Op == ir.OpSomePath:
		return p.plan(t.Args[0])
	case t.Op == ir.OpCan:
		return &goal{kind: forced, term: t, args: ir.Map(t.Args[0].Args, p.plan)}
	case t.Op != ir.OpNot || opposite.Op == ir.OpSomePath || opposite.Op == ir.OpCan:
		return &goal{kind: negation, args: []*goal{p.plan(opposite)}}
	case opposite.Op == ir.OpAllPaths:
		return p.plan(p.Not(opposite.Args[0]))
	default:
		return &goal{kind: possible, term: opposite, args: []*goal{p.plan(p.Not(opposite.Args[0]))}}
	}
}

// junction joins the goals of the parts, with the plain conditions as one in front.
func (p *planner) junction(op operator, parts []*ir.Term) *goal {
	g, join := &goal{kind: allOf}, p.And
	if op == disjunction {
		g.kind, join = anyOf, p.Or
	}
	var plain []*ir.Term
	for _, part := range parts {
		if part.Has(ir.Modal) {
			g.args = append(g.args, p.plan(part))
		} else {
			plain = append(plain, part)
		}
	}
	if joined := join(plain...); joined != join() {
		g.args = slices.Insert(g.args, 0, p.plan(joined))
	}
	if len(g.args) == 1 {
		return g.args[0]
	}
	return g
}

// demands sorts the conjuncts of a path formula.
type demands struct {
	now       []*ir.Term // state formulas
	stay      []*ir.Term // state formulas that hold all along
	responses []response
	lasting   []*ir.Term // the conjuncts behind the last two: they hold on every suffix too
	rest      []*ir.Term
}

func (p *planner) sort(path *ir.Term) (d demands) {
	for _, part := range p.conjuncts(path) {
		if !part.Has(ir.Path) {
			d.now = append(d.now, part)
		} else if stay := always(p.Builder, part); stay != nil && !stay.Has(ir.Path) {
			if !stay.IsTrue() {
				d.stay, d.lasting = append(d.stay, stay), append(d.lasting, part)
			}
		} else if r, ok := p.response(part); ok {
			d.responses, d.lasting = append(d.responses, r), append(d.lasting, part)
		} else {
			d.rest = append(d.rest, part)
		}
	}
	return d
}

// conjuncts splits a path formula, G (a and b) into G a and G b too.
func (p *planner) conjuncts(path *ir.Term) []*ir.Term {
	var parts []*ir.Term
	for _, part := range flatten(p.Builder, path, conjunction, ir.Path) {
		body := always(p.Builder, part)
		if body == nil {
			parts = append(parts, part)
			continue
		}
		for _, inner := range flatten(p.Builder, body, conjunction, ir.Path) {
			if always(p.Builder, inner) == nil {
				inner = p.Always(inner)
			}
			parts = append(parts, inner)
		}
	}
	return parts
}

// response recognises F G p, G F q and their disjunctions, with at most one p.
func (p *planner) response(path *ir.Term) (response, bool) {
	var to *ir.Term
	var with []*ir.Term
	for _, part := range flatten(p.Builder, path, disjunction, ir.Path) {
		if q := often(p.Builder, part); q != nil {
			with = append(with, q)
		} else if q = often(p.Builder, p.Not(part)); q != nil && to == nil {
			to = q
		} else {
			return response{}, false
		}
	}
	if to == nil {
		to = p.True
	}
	return response{p.plan(to), p.plan(p.Or(with...))}, true
}

// somePath relies on every state in play starting a fair path.
func (p *planner) somePath(path *ir.Term) *goal {
	d := p.sort(path)
	if later := p.And(slices.Concat(d.lasting, d.rest)...); len(d.now) > 0 || later.IsTrue() {
		return p.plan(p.And(append(d.now, p.SomePath(later))...))
	}
	stay := p.And(d.stay...)
	if len(d.rest) == 1 {
		along := func(t *ir.Term) *ir.Term { return p.SomePath(p.And(append(slices.Clip(d.lasting), t)...)) }
		switch op, args := shape(p.Builder, d.rest[0]); {
		case op == disjunction:
			return p.plan(p.Or(ir.Map(args, along)...))
		case remembers(d.rest[0]):
		case op == nextTime && stay.IsTrue():
			return &goal{kind: someNext, args: []*goal{p.plan(along(args[0]))}}
		case op == nextTime:
			return &goal{kind: allOf, args: []*goal{p.plan(stay), {kind: someNext, args: []*goal{p.plan(along(args[0]))}}}}
		case op == until && !args[0].Has(ir.Path):
			return &goal{kind: someUntil, args: []*goal{p.plan(p.And(stay, args[0])), p.plan(along(args[1]))}}
		case op == release && !args[1].Has(ir.Path):
			return p.plan(p.Or(along(p.Until(args[1], p.And(args...))), along(p.Always(args[1]))))
		}
	}
	return &goal{kind: someRun, args: []*goal{p.plan(stay)}, term: p.And(d.rest...), responses: d.responses}
}

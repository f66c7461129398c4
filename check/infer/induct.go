package infer

import (
	"context"
	"slices"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/ir"
)

// lemma is a conjunct of the invariant: a goal, or the denial of a cube.
type lemma struct {
	goal    int // its place among the goals' clauses, or -1
	cube    cube
	refuted bool
}

// duty is the obligation that a transition keeps a lemma, or with transition -1, that it holds initially.
type duty struct {
	*lemma
	transition int
}

// counterexample breaks a duty on one instance.
type counterexample struct {
	duty
	values aig.Values
	broken []aig.Lit // all true in the state that breaks the lemma
}

// oracle decides duties on one instance.
type oracle struct {
	*simulator
	circuit  *sat.Circuit
	switches map[*lemma]sat.Lit // each turns a lemma on
	breaches map[*lemma][][]aig.Lit
	// support holds, for each duty that is done, the lemmas that it assumed.
	support map[duty][]*lemma
	// waived marks the duties that were too hard here, and count as done because the solver has the last word.
	waived map[duty]bool
}

func newOracle(s *simulator) *oracle {
	o := &oracle{
		simulator: s, circuit: s.solver(),
		switches: map[*lemma]sat.Lit{}, breaches: map[*lemma][][]aig.Lit{}, support: map[duty][]*lemma{}, waived: map[duty]bool{},
	}
	for _, goal := range s.goals {
		o.circuit.Require(goal)
	}
	return o
}

// ground yields the cube's literals under each assignment that does not make one
// plainly false. With canonical, it yields one assignment of each orbit under symmetry.
func (in *instance) ground(c cube, canonical bool, yield func([]aig.Lit)) {
	var a assignment
	used := make([]int, len(in.sizes))
	var extend func(plan []stage, lits []aig.Lit)
	extend = func(plan []stage, lits []aig.Lit) {
		for i, l := range plan[0].literals {
			switch lit := in.truth[in.atom(&plan[0].literals[i], &a)].NotIf(l.negated); {
			case lit == aig.False || slices.Contains(lits, lit.Not()):
				return
			case lit != aig.True && !slices.Contains(lits, lit):
				lits = append(lits, lit)
			}
		}
		if len(plan) == 1 {
			yield(lits)
			return
		}
		x := plan[1].variable
		d := c.domains[x]
		before, size := used[d], in.sizes[d]
		if canonical && in.domains[d].Kind == ir.OpaqueKind {
			size = min(size, before+1)
		}
		for element := range size {
			a[x], used[d] = uint8(element), max(before, element+1)
			extend(plan[1:], lits)
		}
		used[d] = before
	}
	extend(c.plan(), make([]aig.Lit, 0, len(c.literals)))
}

// on returns the literal that turns a lemma on.
func (o *oracle) on(l *lemma) sat.Lit {
	on, ok := o.switches[l]
	if !ok {
		on = o.circuit.NewVar()
		o.switches[l] = on
		o.ground(l.cube, false, func(lits []aig.Lit) {
			clause := []sat.Lit{on.Not()}
			for _, lit := range lits {
				clause = append(clause, o.circuit.Lit(lit.Not()))
			}
			o.circuit.AddClause(clause...)
		})
	}
	return on
}

func (o *oracle) forget(l *lemma) {
	if on, ok := o.switches[l]; ok {
		o.circuit.AddClause(on.Not())
	}
	delete(o.switches, l)
	delete(o.breaches, l)
}

// ways lists the ways to break a lemma, up to symmetry.
func (o *oracle) ways(l *lemma) [][]aig.Lit {
	if l.goal >= 0 {
		return [][]aig.Lit{{o.goals[l.goal].Not()}}
	}
	if _, ok := o.breaches[l]; !ok {
		o.breaches[l] = nil
		o.ground(l.cube, true, func(lits []aig.Lit) { o.breaches[l] = append(o.breaches[l], slices.Clone(lits)) })
	}
	return o.breaches[l]
}

// done reports whether the duty was shown from lemmas that still stand.
func (o *oracle) done(d duty) bool {
	support, ok := o.support[d]
	return ok && !slices.ContainsFunc(support, func(l *lemma) bool { return l.refuted })
}

// shown reports whether no duty of the lemmas was waived.
func (o *oracle) shown(lemmas []*lemma) bool {
	for d, waived := range o.waived {
		if waived && slices.Contains(lemmas, d.lemma) {
			return false
		}
	}
	return true
}

// check decides a duty, given the goals and some lemmas, of which it prefers to use the first.
// It returns those that it used; or false, with a counterexample unless the context or
// the budget of conflicts has ended.
func (o *oracle) check(ctx context.Context, d duty, given []*lemma, budget int) (support []*lemma, x *counterexample, ok bool) {
	if d.transition < 0 {
		for _, way := range o.ways(d.lemma) {
			if o.plain.Solve(ctx, o.plain.Lits(o.plain.Lits(nil, o.init), way...)...) == sat.Satisfiable {
				return nil, &counterexample{d, o.plain.Model(), way}, false
			}
		}
		return nil, nil, ctx.Err() == nil
	}
	t := o.steps[d.transition]
	var switches []sat.Lit
	for _, way := range o.ways(d.lemma) {
		after := t.after.CopyAll(way)
		if slices.Equal(after, way) {
			continue
		}
		if switches == nil {
			switches = ir.Map(given, o.on)
		}
		assumed := o.circuit.Lits(slices.Clip(switches), append(after, t.enabled)...)
		if result := o.circuit.Ask(ctx, sat.Query{Assume: assumed, Budget: budget}); result == sat.Satisfiable {
			return nil, &counterexample{d, o.circuit.Model(), after}, false
		} else if result == sat.Unknown {
			return nil, nil, false
		}
		for i, l := range given {
			if o.circuit.Needed(switches[i]) && !slices.Contains(support, l) {
				support = append(support, l)
			}
		}
	}
	return support, nil, true
}

// relevant marks the atoms that make the counterexample's step possible, and make it break the lemma.
func (o *oracle) relevant(ctx context.Context, x *counterexample) []bool {
	t, marked := o.steps[x.transition], make([]bool, len(o.truth))
	actual := func(l aig.Lit) aig.Lit { return l.NotIf(!x.values.Holds(l)) }
	atoms := ir.Map(o.truth, actual)
	// Cores take early assumptions: true atoms before false ones, and bare bits last.
	var holding, failing []aig.Lit
	for i, l := range atoms {
		if l == o.truth[i] {
			holding = append(holding, l)
		} else {
			failing = append(failing, l)
		}
	}
	facts := slices.Concat(ir.Map(t.args, actual), holding, failing, ir.Map(t.choices, actual), ir.Map(o.state, actual))
	for _, q := range []sat.Query{
		o.plain.Query(facts, []aig.Lit{t.ready.Not()}),
		o.plain.Query(append([]aig.Lit{t.enabled}, facts...), ir.Map(x.broken, aig.Lit.Not)),
	} {
		if o.plain.Ask(ctx, q) != sat.Unsatisfiable {
			return nil
		}
		for i, l := range atoms {
			marked[i] = marked[i] || !l.IsConst() && o.plain.Needed(o.plain.Lit(l))
		}
	}
	return marked
}

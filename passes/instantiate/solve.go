package instantiate

import (
	"cmp"
	"slices"

	"vtrans/ir"
)

// solution is a ground relation taken apart. The relation holds exactly where
// the guards and the rest do, and the cells in values take those values.
type solution struct {
	guards []*ir.Term              // over the current state
	values map[*ir.Symbol]*ir.Term // over the current state
	rest   []*ir.Term              // reads the next state of no cell in values
}

// clause says that fact holds wherever the premises, which read only the current state, all do.
type clause struct {
	premises []*ir.Term
	fact     *ir.Term
}

// solve finds the next values that a relation determines. Guards and assignments
// fault on a division by zero and a relation does not, so divisions stay in it.
func (g *grounder) solve(relation *ir.Term) solution {
	s := solution{values: map[*ir.Symbol]*ir.Term{}, rest: []*ir.Term{relation}}
	for found := true; found && !g.stopped; {
		var clauses []clause
		var rest []*ir.Term
		seen := map[*ir.Term]bool{}
		for _, part := range ir.Conjuncts(s.rest...) {
			if isCurrent(part) {
				s.guards = append(s.guards, part)
			} else {
				clauses = g.clauses(clauses, nil, part, seen)
			}
		}
		var defined map[*ir.Term]*ir.Term
		defined, clauses = g.define(&s, clauses)
		substitute := g.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
			if !t.Has(ir.ReadsNext) || !g.spend(1) {
				return t
			}
			return defined[t]
		})
		for _, c := range clauses {
			if t := substitute(g.Implies(g.And(c.premises...), c.fact)); isCurrent(t) {
				s.guards = append(s.guards, t)
			} else {
				rest = append(rest, t)
			}
		}
		s.rest, found = rest, len(defined) > 0
	}
	return s
}

func isCurrent(t *ir.Term) bool { return !t.Has(ir.ReadsNext | ir.Partial) }

// clauses appends the clauses of t under the premises. A term that was seen
// before is not taken apart again, which keeps the work linear in the DAG.
func (g *grounder) clauses(all []clause, premises []*ir.Term, t *ir.Term, seen map[*ir.Term]bool) []clause {
	const mostPremises = 16
	under := func(premise *ir.Term) []*ir.Term { return append(slices.Clip(premises), premise) }
	if seen[t] || !t.Has(ir.ReadsNext) || len(premises) >= mostPremises || !g.spend(1) {
		return append(all, clause{premises, t})
	}
	seen[t] = true
	op, args := t.Op, t.Args
	if op == ir.OpNot {
		switch inner := args[0]; inner.Op {
		case ir.OpOr:
			op, args = ir.OpAnd, ir.Map(inner.Args, g.Not)
		case ir.OpAnd:
			op, args = ir.OpOr, ir.Map(inner.Args, g.Not)
		case ir.OpImplies:
			op, args = ir.OpAnd, []*ir.Term{inner.Args[0], g.Not(inner.Args[1])}
		}
	}
	if op == ir.OpImplies {
		op, args = ir.OpOr, []*ir.Term{g.Not(args[0]), args[1]}
	}
	switch op {
	case ir.OpAnd:
		for _, arg := range args {
			all = g.clauses(all, premises, arg, seen)
		}
		return all
	case ir.OpIte:
		if isCurrent(args[0]) {
			all = g.clauses(all, under(args[0]), args[1], seen)
			return g.clauses(all, under(g.Not(args[0])), args[2], seen)
		}
	case ir.OpOr:
		if others := slices.DeleteFunc(slices.Clone(args), isCurrent); len(others) == 1 {
			current := slices.DeleteFunc(slices.Clone(args), func(arg *ir.Term) bool { return arg == others[0] })
			return g.clauses(all, under(g.Not(g.Or(current...))), others[0], seen)
		}
	}
	return append(all, clause{premises, t})
}

// equation reads a fact as next = value, with value over the current state.
func (g *grounder) equation(fact *ir.Term) (next, value *ir.Term) {
	holds := fact.Op != ir.OpNot
	if !holds {
		fact = fact.Args[0]
	}
	if fact.Op == ir.OpNext {
		return fact, g.Bool(holds)
	}
	if fact.Op != ir.OpIff && (fact.Op != ir.OpEq || !holds) {
		return nil, nil
	}
	next, value = fact.Args[0], fact.Args[1]
	if isCurrent(next) {
		next, value = value, next
	}
	if next.Op == ir.OpNot {
		next, holds = next.Args[0], !holds
	}
	switch {
	case next.Op != ir.OpNext || !isCurrent(value):
		return nil, nil
	case holds:
		return next, value
	}
	return next, g.Not(value)
}

// define records the cells that the clauses give a value in every state. It
// returns those values by next-state term, and the clauses still needed.
func (g *grounder) define(s *solution, clauses []clause) (map[*ir.Term]*ir.Term, []clause) {
	type equations struct {
		when, values []*ir.Term
		clauses      []int
	}
	var order []*ir.Term
	byCell := map[*ir.Term]*equations{}
	for i, c := range clauses {
		if next, value := g.equation(c.fact); next != nil {
			if byCell[next] == nil {
				byCell[next], order = &equations{}, append(order, next)
			}
			e := byCell[next]
			e.when, e.values, e.clauses = append(e.when, g.And(c.premises...)), append(e.values, value), append(e.clauses, i)
		}
	}
	defined, used := map[*ir.Term]*ir.Term{}, make([]bool, len(clauses))
	for _, next := range order {
		e := byCell[next]
		if !g.valid(g.Or(e.when...)) {
			continue
		}
		last := len(e.values) - 1
		if i := slices.IndexFunc(e.when, (*ir.Term).IsTrue); i >= 0 {
			e.values[0], e.values[i], e.clauses[0], e.clauses[i] = e.values[i], e.values[0], e.clauses[i], e.clauses[0]
			e.when[0], e.when[i], last = e.when[i], e.when[0], 0
		}
		value := e.values[last]
		for i := last - 1; i >= 0; i-- {
			value = g.Ite(e.when[i], e.values[i], value)
		}
		// A clause is settled by the value unless an earlier one may apply with it.
		for i, c := range e.clauses {
			used[c] = g.valid(g.Not(g.And(e.when[i], g.Or(e.when[:i]...))))
		}
		defined[next], s.values[next.Symbol] = value, value
		if sort := cmp.Or(next.Symbol.Declared, next.Symbol.Sort); sort.Kind == ir.IntKind {
			s.guards = append(s.guards, slices.DeleteFunc(ir.Conjuncts(g.InSort(value, sort)), g.ranges.Holds)...)
		}
	}
	var left []clause
	for i, c := range clauses {
		if !used[i] {
			left = append(left, c)
		}
	}
	return defined, left
}

// valid reports whether a few case splits show that a condition always holds.
func (g *grounder) valid(t *ir.Term) bool {
	budget := 64
	var try func(t *ir.Term) bool
	try = func(t *ir.Term) bool {
		if budget--; t.Op == ir.OpConst || budget < 0 {
			return t.IsTrue()
		}
		pivot := g.pivot(t)
		assume := func(value *ir.Term) *ir.Term {
			return g.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
				if t == pivot {
					return value
				}
				if t.ID < pivot.ID || !g.spend(1) {
					return t
				}
				return nil
			})(t)
		}
		return try(assume(g.False)) && try(assume(g.True))
	}
	shown, ok := g.validity[t]
	if !ok {
		shown = try(t)
		g.validity[t] = shown
	}
	return shown
}

// pivot picks the condition to split on: the first that t holds twice, else its first atom.
func (g *grounder) pivot(t *ir.Term) *ir.Term {
	var atom, shared *ir.Term
	seen := map[*ir.Term]bool{}
	ir.Walk(func(t *ir.Term) bool {
		if t.Op != ir.OpNot && t.Op != ir.OpAnd && t.Op != ir.OpOr {
			atom = cmp.Or(atom, t)
			return false
		}
		for _, arg := range t.Args {
			if seen[arg] && shared == nil {
				shared = arg
			}
			seen[arg] = true
		}
		return shared == nil && g.spend(len(t.Args))
	}, t)
	if shared != nil && shared.Op == ir.OpNot {
		return shared.Args[0]
	}
	return cmp.Or(shared, atom, t)
}

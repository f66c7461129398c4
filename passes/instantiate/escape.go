package instantiate

import (
	"slices"

	"vtrans/ir"
)

// A relation, or a parameter, may allow a value that -int has cut off. Such a
// step must not vanish, or a property could seem to hold. It becomes a command
// that is always at fault, with a guard that says where the step is possible.
// That guard may be too weak, which costs a verdict but never makes a wrong one.

// escapes returns the faulty commands for the values that c's relation allows beyond -int.
func (g *grounder) escapes(c *ir.Command) []*ir.Command {
	var all []*ir.Command
	var parts []*ir.Term
	for _, cell := range c.Frees {
		if cell.Declared == nil || g.stopped {
			continue
		}
		if parts == nil {
			parts = ir.Conjuncts(c.Relation)
		}
		fault := g.source.RangeFault(ir.Assign{Target: cell, Pos: c.Pos}, true)
		all = append(all, g.escape(c, parts, cell, cell.Sort, fault)...)
	}
	return all
}

// withWitnesses makes a parameter of each unbounded integer that c's relation chooses
// with an Exists, since a choice beyond -int may be what takes a step there.
func (g *grounder) withWitnesses(c *ir.Command) *ir.Command {
	opened := *c
	open := g.Rewriter(func(t *ir.Term, open func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case !t.Has(ir.ReadsNext) || t.Op != ir.OpAnd && t.Op != ir.OpOr && t.Op != ir.OpExists:
			return t
		case t.Op != ir.OpExists || g.domain(t.Var.Sort, t.Var.Name, c.Pos).declared == nil:
			return nil
		}
		witness := new(*t.Var)
		opened.Params = append(slices.Clip(opened.Params), witness)
		return open(g.Bind(map[*ir.Var]*ir.Term{t.Var: g.Var(witness)})(t.Args[0]))
	})
	opened.Relation = open(c.Relation)
	return &opened
}

// beyondParams returns the faulty commands for the values of unbounded
// parameters beyond -int. It does so once for each choice of the other parameters.
// The tuple has no values for the witnesses.
func (g *grounder) beyondParams(source *ir.Command, tuple []int64) []*ir.Command {
	var unknowns []*ir.Symbol
	domains := g.domainsOf(source.Params)
	for i, value := range tuple {
		if d := domains[i]; d.declared != nil && value != d.values.Lo {
			return nil
		}
	}
	for i, d := range domains {
		if d.declared != nil {
			// The unknown has the declared sort, so that grounding takes no bound for granted.
			unknown := &ir.Symbol{Name: source.Params[i].Name, Sort: d.declared, Declared: d.declared}
			g.binding(source.Params[i]).value, unknowns = g.Next(unknown), append(unknowns, unknown)
		}
	}
	if unknowns == nil {
		return nil
	}
	c := &ir.Command{Guard: g.True, Pos: source.Pos}
	c.Frees = g.freed(c, g.cellsOf(source.Writes()))
	relation := g.And(ir.Conjuncts(g.ground(source.Guard), g.ground(source.Relation))...)
	if checks := g.indexChecks(relation, c.Pos); checks != nil {
		relation = g.True
	}
	parts := ir.Conjuncts(g.framed(c, slices.Concat(c.Frees, unknowns), g.inside(relation)))
	var all []*ir.Command
	for _, unknown := range unknowns {
		fault := ir.Fault{Kind: ir.Escaped, Text: "the parameter " + unknown.Name + " of " + source.Name + " leaves the -int range", Pos: c.Pos}
		all = append(all, g.escape(c, parts, unknown, g.Range(g.options.Ints.Lo, g.options.Ints.Hi), fault)...)
	}
	return all
}

// escape returns the command, if one is needed, for a solution of parts in which cell is outside kept.
func (g *grounder) escape(c *ir.Command, parts []*ir.Term, cell *ir.Symbol, kept *ir.Sort, fault ir.Fault) []*ir.Command {
	const mostExact = 3 // each exact elimination multiplies the size
	condition := g.And(g.Not(g.InSort(g.Next(cell), kept)), g.And(parts...))
	g.spend(len(parts))
	unbounded := []*ir.Symbol{cell}
	for i := 0; i < len(unbounded); i++ {
		for _, part := range parts {
			if others := nextCells(part); slices.Contains(others, unbounded[i]) {
				for _, other := range others {
					if other.Declared != nil && len(unbounded) < mostExact && !slices.Contains(unbounded, other) {
						unbounded = append(unbounded, other)
					}
				}
			}
		}
	}
	condition = g.weaken(condition, func(atom *ir.Term) bool {
		return slices.ContainsFunc(nextCells(atom), func(s *ir.Symbol) bool { return s.Declared != nil && !slices.Contains(unbounded, s) })
	})
	for _, s := range unbounded {
		condition = g.eliminate(g.And(g.InSort(g.Next(s), s.Declared), condition), g.Next(s))
	}
	if g.ranges.Fails(condition) {
		return nil
	}
	escape := &ir.Command{Guard: c.Guard, Checks: append(slices.Clip(c.Checks), ir.Check{Cond: g.False, Fault: fault}), Pos: c.Pos}
	if isCurrent(condition) {
		escape.Guard = g.And(c.Guard, condition)
	} else {
		escape.Frees, escape.Relation = nextCells(condition), condition
	}
	return []*ir.Command{escape}
}

// nextCells lists the cells whose next value t reads.
func nextCells(t *ir.Term) []*ir.Symbol {
	var cells []*ir.Symbol
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpNext {
			cells = append(cells, t.Symbol)
		}
		return t.Has(ir.ReadsNext)
	}, t)
	return cells
}

func isComparison(t *ir.Term) bool { return t.Op == ir.OpEq || t.Op == ir.OpLt || t.Op == ir.OpLe }

// weaken returns a consequence of t that has none of the unwanted comparisons.
func (g *grounder) weaken(t *ir.Term, unwanted func(atom *ir.Term) bool) *ir.Term {
	var weaker, stronger func(*ir.Term) *ir.Term
	rule := func(unknown *ir.Term, opposite *func(*ir.Term) *ir.Term) func(*ir.Term) *ir.Term {
		return g.Rewriter(func(t *ir.Term, same func(*ir.Term) *ir.Term) *ir.Term {
			switch {
			case !t.Has(ir.ReadsNext) || !g.spend(1):
				return t
			case isComparison(t) && unwanted(t):
				return unknown
			case isComparison(t):
				return t
			case t.Op == ir.OpNot:
				return g.Not((*opposite)(t.Args[0]))
			case t.Op == ir.OpImplies:
				return g.Implies((*opposite)(t.Args[0]), same(t.Args[1]))
			case t.Op == ir.OpIff:
				return same(g.And(g.Implies(t.Args[0], t.Args[1]), g.Implies(t.Args[1], t.Args[0])))
			case t.Op == ir.OpIte:
				return same(g.And(g.Implies(t.Args[0], t.Args[1]), g.Or(t.Args[0], t.Args[2])))
			}
			return nil
		})
	}
	weaker, stronger = rule(g.True, &stronger), rule(g.False, &weaker)
	return weaker(t)
}

// eliminate returns a consequence of "some integer x satisfies t", which is
// exact where every comparison is linear in x. The truth of t changes only at
// the root of a comparison, so it is enough to try the values around each root.
func (g *grounder) eliminate(t, x *ir.Term) *ir.Term {
	linear := linearForms{grounder: g, x: x, known: map[*ir.Term]linearForm{}}
	form := func(atom *ir.Term) linearForm { return linear.of(g.Sub(atom.Args[0], atom.Args[1])) }
	t = g.weaken(t, func(atom *ir.Term) bool { return form(atom).rest == nil })
	var points []*ir.Term
	ir.Walk(func(atom *ir.Term) bool {
		if !isComparison(atom) {
			return atom.Has(ir.ReadsNext)
		}
		if f := form(atom); f.factor != 0 {
			if f.factor > 0 {
				f.rest = g.Neg(f.rest)
			}
			root := g.Div(f.rest, g.Int(max(f.factor, -f.factor)))
			points = append(points, g.Add(root, g.Int(-1)), root, g.Add(root, g.Int(1)))
		}
		return false
	}, t)
	if points == nil {
		points = []*ir.Term{g.Int(0)}
	}
	return g.Or(ir.Map(points, func(point *ir.Term) *ir.Term {
		return g.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
			if t == x {
				return point
			}
			if !t.Has(ir.ReadsNext) || !g.spend(1) {
				return t
			}
			return nil
		})(t)
	})...)
}

// linearForm is factor * x + rest. Its rest is nil for a term that has no such form.
type linearForm struct {
	factor int64
	rest   *ir.Term
}

type linearForms struct {
	*grounder
	x     *ir.Term
	known map[*ir.Term]linearForm
}

func (l linearForms) of(t *ir.Term) linearForm {
	if t == l.x {
		return linearForm{1, l.Int(0)}
	}
	if !t.Has(ir.ReadsNext) {
		return linearForm{0, t}
	}
	f, ok := l.known[t]
	if !ok {
		const largestFactor = 1 << 30
		if f = l.compute(t); max(f.factor, -f.factor) > largestFactor {
			f = linearForm{}
		}
		l.known[t] = f
	}
	return f
}

func (l linearForms) compute(t *ir.Term) linearForm {
	parts := ir.Map(t.Args, l.of)
	rests := ir.Map(parts, func(f linearForm) *ir.Term { return f.rest })
	switch {
	case slices.Contains(rests, nil):
		return linearForm{}
	case slices.Equal(rests, t.Args):
		return linearForm{0, t}
	case t.Op == ir.OpNeg:
		return linearForm{-parts[0].factor, l.Neg(rests[0])}
	case t.Op == ir.OpAdd:
		var factor int64
		for _, part := range parts {
			factor += part.factor
		}
		return linearForm{factor, l.Add(rests...)}
	case t.Op == ir.OpMul:
		for i, arg := range t.Args {
			if arg.Op == ir.OpConst {
				return linearForm{ir.Compute(ir.OpMul, arg.Value, parts[1-i].factor), l.Mul(arg, rests[1-i])}
			}
		}
	}
	return linearForm{}
}

package step

import (
	"slices"

	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// write gives a value to a variable or cell. All its terms read the state before the step.
type write struct {
	symbol *ir.Symbol
	index  []*ir.Term
	spread []*ir.Var // stand for the indices after index, all of which are written
	value  *ir.Term  // for a free choice, the cell's own next value
	pos    diag.Pos
	choice bool // it records the index of an `or` family
	sound  bool // the frontend made it, and it cannot be at fault
}

func (w write) chooses() bool { return w.value.Op == ir.OpNext && w.value.Symbol == w.symbol }

// path is one way through a step: what it needs, and what it writes, in order.
// Extending a path leaves the original as it was.
type path struct {
	needs  []*ir.Term
	writes []write
	checks []ir.Check
}

func (p path) needing(conditions ...*ir.Term) path {
	p.needs = append(slices.Clip(p.needs), conditions...)
	return p
}

func (p path) writing(writes ...write) path {
	p.writes = append(slices.Clip(p.writes), writes...)
	return p
}

func (p path) checking(checks ...ir.Check) path {
	p.checks = append(slices.Clip(p.checks), checks...)
	return p
}

// then joins two paths whose terms read the same state.
func (p path) then(q path) path {
	return p.needing(q.needs...).writing(q.writes...).checking(q.checks...)
}

func (p path) size() int { return len(p.needs) + len(p.writes) + len(p.checks) }

// mapTerms applies f to every term of the path.
func (p path) mapTerms(f func(*ir.Term) *ir.Term) path {
	return path{
		needs: ir.Map(p.needs, f),
		writes: ir.Map(p.writes, func(w write) write {
			w.index, w.value = ir.Map(w.index, f), f(w.value)
			return w
		}),
		checks: ir.Map(p.checks, func(c ir.Check) ir.Check { return ir.Check{Cond: f(c.Cond), Fault: c.Fault} }),
	}
}

// indices lists all the indices of the cells that w writes.
func (l *lowering) indices(w write) []*ir.Term { return slices.Concat(w.index, l.uses(w.spread)) }

// valueAt returns what w stores in a cell, given that it writes that cell.
func (l *lowering) valueAt(w write, index []*ir.Term) *ir.Term {
	return l.substitute(w.spread, index[len(w.index):])(w.value)
}

// inRange returns the condition that every value that w stores is of its symbol's sort.
func (l *lowering) inRange(w write) *ir.Term {
	if w.chooses() || w.spread != nil && w.value.Sort == w.symbol.Sort {
		return l.True
	}
	return l.Forall(w.spread, l.InSort(w.value, w.symbol.Sort))
}

// after returns a cell's value once the writes are done.
func (l *lowering) after(writes []write, s *ir.Symbol, index []*ir.Term) *ir.Term {
	result := l.Read(s, index...)
	for _, w := range writes {
		if w.symbol != s {
			continue
		}
		if value := l.valueAt(w, index); slices.Equal(w.index, index[:len(w.index)]) {
			result = value
		} else {
			result = l.Ite(l.same(index[:len(w.index)], w.index), value, result)
		}
	}
	return result
}

// addCommands adds the command that takes a path. The base gives its name, place, parameters and fairness.
func (l *lowering) addCommands(base ir.Command, p path) {
	if len(l.module.Commands) > limits.InstanceSize {
		l.refuse(base.Pos, "the model is", "instance size", limits.InstanceSize, "commands")
	}
	if !l.spend(base.Pos, (p.size()*len(p.writes)+len(base.Params))/16) {
		return
	}
	c := base
	var guards, relations []*ir.Term
	for _, need := range p.needs {
		if need.Has(ir.ReadsNext) {
			relations = append(relations, need)
		} else {
			guards = append(guards, need)
		}
	}
	c.Guard = l.And(guards...)
	checks := slices.Clone(p.checks)
	updates := l.updates(&c, p.writes, &checks)
	for _, check := range checks {
		switch {
		case check.Cond.IsTrue():
		case check.Cond.Has(ir.ReadsNext): // a check cannot, so a command of its own looks for the fault
			faulty := base
			faulty.Guard, faulty.Frees = c.Guard, c.Frees
			faulty.Relation, faulty.Checks = l.And(l.And(relations...), l.Not(check.Cond)), []ir.Check{{Cond: l.False, Fault: check.Fault}}
			l.module.Commands = append(l.module.Commands, &faulty)
		default:
			c.Checks = append(c.Checks, check)
		}
	}
	if relation := l.And(slices.Concat(relations, updates)...); !relation.IsTrue() {
		c.Relation = relation
	}
	l.module.Commands = append(l.module.Commands, &c)
}

// updates gives c an assignment for each write that can be one. It frees the other
// symbols, and returns the relations that they obey.
func (l *lowering) updates(c *ir.Command, writes []write, checks *[]ir.Check) []*ir.Term {
	related := map[*ir.Symbol]bool{}
	for _, w := range writes {
		if w.spread != nil || l.Read(w.symbol, w.index...).Has(ir.ReadsNext) || w.value.Has(ir.ReadsNext) {
			related[w.symbol] = true
		}
	}
	var relations []*ir.Term
	done := map[*ir.Term]bool{}
	for _, w := range writes {
		s := w.symbol
		if !related[s] {
			if cell := l.Read(s, w.index...); !done[cell] {
				done[cell] = true
				c.Assigns = append(c.Assigns, ir.Assign{Target: s, Index: w.index, Value: l.after(writes, s, w.index), Pos: w.pos})
			}
			continue
		}
		if !w.sound {
			*checks = append(*checks, l.writeChecks(w)...)
		}
		if !slices.Contains(c.Frees, s) {
			c.Frees = append(slices.Clip(c.Frees), s)
			relations = append(relations, l.frame(s, writes))
		}
	}
	return relations
}

// writeChecks says of a write in a relation what an assignment would check by itself.
func (l *lowering) writeChecks(w write) []ir.Check {
	undefined := l.Or(l.Undefined(l.Read(w.symbol, l.indices(w)...)), l.Undefined(w.value))
	return []ir.Check{
		{Cond: l.Forall(w.spread, l.Not(undefined)), Fault: ir.UndefinedFault(w.pos)},
		{Cond: l.inRange(w), Fault: l.model.RangeFault(ir.Assign{Target: w.symbol, Pos: w.pos}, false)},
	}
}

// frame returns the relation that gives every cell of s its value after the writes.
// A value out of range is left open, so that the step exists and its check can fail.
func (l *lowering) frame(s *ir.Symbol, writes []write) *ir.Term {
	vars := indexVars(s.Params)
	index := l.uses(vars)
	var inRange []*ir.Term
	for _, w := range writes {
		if w.symbol == s && !w.sound {
			inRange = append(inRange, l.inRange(w))
		}
	}
	next, value := l.Next(s, index...), l.after(writes, s, index)
	equation := l.Eq(next, value)
	if value.Op == ir.OpIte && value.Args[1].Op == ir.OpNext && value.Args[1].Symbol == s {
		equation = l.Or(value.Args[0], l.Eq(next, value.Args[2]))
	}
	return l.Implies(l.And(inRange...), l.Forall(vars, equation))
}

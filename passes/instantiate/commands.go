package instantiate

import (
	"cmp"
	"slices"
	"strings"

	"vtrans/internal/limits"
	"vtrans/ir"
)

type fairnessKey struct {
	source *ir.Fairness
	args   string
}

func (g *grounder) countCommands() {
	var total int64
	for _, c := range g.source.Commands() {
		g.place = cmp.Or(c.Pos, g.place)
		if total += count(g.domainsOf(c.Params)); total > limits.InstanceSize {
			g.refuse(g.place, "instance size", limits.InstanceSize, "commands")
		}
	}
}

// commands returns the instances of a command that may be enabled. If there is
// none it returns one that is not, so that engines still warn of it.
func (g *grounder) commands(source *ir.Command) []*ir.Command {
	g.place = source.Pos
	domains, bindings := g.domainsOf(source.Params), ir.Map(source.Params, g.binding)
	f, opened := g.focus(source), g.withWitnesses(source)
	var all []*ir.Command
	for tuple := range tuples(domains) {
		if !g.spend(1) {
			return nil
		}
		g.bind(bindings, domains, tuple)
		made := g.instance(f)
		if made = append(made, g.beyondParams(opened, tuple)...); len(made) == 0 {
			continue
		}
		args := spell(domains, tuple)
		name, fairness := instanceName(source.Name, source.Params, args), g.requirement(source, args)
		for _, c := range made {
			c.Name, c.Fairness = name, fairness
		}
		all = append(all, made...)
	}
	if all == nil {
		return []*ir.Command{{Name: source.Name, Label: source.Label, Guard: g.False, Pos: source.Pos, Lane: source.Lane, Pick: source.Pick}}
	}
	return all
}

// instanceName puts each argument where the name has "[parameter]", as in
// P[i].l3, and the other arguments at the end.
func instanceName(name string, params []*ir.Var, args []string) string {
	var rest []string
	brackets := "[]"
	for i, v := range params {
		if place := "[" + v.Name + "]"; strings.Contains(name, place) {
			name = strings.ReplaceAll(name, place, "["+args[i]+"]")
			continue
		}
		if rest = append(rest, args[i]); v.Sort.Kind == ir.OpaqueKind {
			brackets = "()"
		}
	}
	if rest == nil {
		return name
	}
	return name + brackets[:1] + strings.Join(rest, ",") + brackets[1:]
}

func (g *grounder) requirement(source *ir.Command, args []string) *ir.Fairness {
	if source.Fairness == nil {
		return nil
	}
	key := fairnessKey{source.Fairness, strings.Join(args, ",")}
	if g.fairness[key] == nil {
		name := instanceName(source.Fairness.Name, source.Params, args)
		g.fairness[key] = &ir.Fairness{Name: name, Compassionate: source.Fairness.Compassionate}
	}
	return g.fairness[key]
}

// instance grounds a command under the present bindings.
func (g *grounder) instance(source focused) []*ir.Command {
	guard := g.ground(source.Guard)
	if guard.IsFalse() {
		return nil
	}
	c := &ir.Command{Label: source.Label, Guard: g.inside(guard), Pos: source.Pos, Lane: source.Lane, Pick: source.Pick}
	for _, check := range source.Checks {
		if check.Cond = g.inside(g.ground(check.Cond)); !check.Cond.IsTrue() {
			c.Checks = append(c.Checks, check)
		}
	}
	g.assign(c, source.Assigns)
	// An index that fails in the guard or the relation is a fault even where the step is not enabled.
	var broken []*ir.Term
	for _, check := range g.indexChecks(guard, c.Pos) {
		c.Checks, broken = append(c.Checks, check), append(broken, g.Not(check.Cond))
	}
	relation := g.ground(source.relation)
	conjuncts := []*ir.Term{g.inside(relation)}
	for _, check := range g.indexChecks(relation, c.Pos) {
		if check.Cond.Has(ir.ReadsNext) {
			conjuncts = append(conjuncts, check.Cond)
		} else {
			c.Checks, broken = append(c.Checks, check), append(broken, g.And(c.Guard, g.Not(check.Cond)))
		}
	}
	if relation.IsTrue() && len(source.Frees)+len(g.constraints)+len(g.loose) == 0 {
		c.Guard = g.Or(append(broken, c.Guard)...)
		return []*ir.Command{c}
	}
	made := g.relate(c, g.freed(c, g.reached(source)), g.And(conjuncts...))
	if broken != nil {
		made = append(made, &ir.Command{Guard: g.Or(broken...), Checks: c.Checks, Pos: c.Pos})
	}
	return made
}

// assign gives c one assignment for each cell that may change.
func (g *grounder) assign(c *ir.Command, assigns []ir.Assign) {
	place := map[*ir.Symbol]int{}
	for _, a := range assigns {
		index, value := ir.Map(a.Index, g.ground), g.ground(a.Value)
		c.Checks = slices.Concat(c.Checks, g.indexChecks(g.read(a.Target, false, index), a.Pos), g.indexChecks(value, a.Pos))
		value = g.inside(value)
		for _, m := range g.matches(g.tables[a.Target], ir.Map(index, g.inside)) {
			i, ok := place[m.cell]
			if !ok {
				i, place[m.cell] = len(c.Assigns), len(c.Assigns)
				c.Assigns = append(c.Assigns, ir.Assign{Target: m.cell, Value: g.Read(m.cell), Pos: a.Pos})
			}
			c.Assigns[i].Value = g.Ite(m.when, value, c.Assigns[i].Value)
		}
	}
	c.Assigns = slices.DeleteFunc(c.Assigns, g.keeps)
	if len(c.Assigns) == 0 {
		c.Assigns = nil
	}
}

func (g *grounder) keeps(a ir.Assign) bool {
	return a.Value.Op == ir.OpSymbol && a.Value.Symbol == a.Target
}

// freed lists, once each, those of the cells and of the loose ones that c leaves to its relation.
func (g *grounder) freed(c *ir.Command, cells []*ir.Symbol) []*ir.Symbol {
	taken := map[*ir.Symbol]bool{}
	for _, a := range c.Assigns {
		taken[a.Target] = true
	}
	cells = append(cells, g.loose...)
	g.spend(len(cells))
	return slices.DeleteFunc(cells, func(cell *ir.Symbol) bool {
		seen := taken[cell]
		taken[cell] = true
		return seen
	})
}

// framed adds the standing constraints to a relation, and leaves it reading the
// next state only of freed cells.
func (g *grounder) framed(c *ir.Command, frees []*ir.Symbol, relation *ir.Term) *ir.Term {
	next := make(map[*ir.Symbol]*ir.Term, len(frees)+len(c.Assigns))
	for _, cell := range frees {
		next[cell] = g.Next(cell)
	}
	for _, a := range c.Assigns {
		next[a.Target] = a.Value
	}
	frame := g.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case !t.Has(ir.ReadsNext) || !g.spend(1):
			return t
		case t.Op != ir.OpNext:
			return nil
		case next[t.Symbol] != nil:
			return next[t.Symbol]
		}
		return g.Read(t.Symbol)
	})
	all := []*ir.Term{frame(relation)}
	for _, constraint := range g.constraints {
		if after := frame(g.Prime(constraint)); after != constraint {
			all = append(all, after)
		}
	}
	return g.And(all...)
}

// mostPieces bounds the commands that the disjunctions of one relation are split into.
const mostPieces = 64

// relate completes c with a ground relation.
func (g *grounder) relate(c *ir.Command, frees []*ir.Symbol, relation *ir.Term) []*ir.Command {
	return g.pieces(c, frees, g.framed(c, frees, relation), mostPieces)
}

// pieces turns what it can of a relation into guards and assignments.
func (g *grounder) pieces(base *ir.Command, frees []*ir.Symbol, relation *ir.Term, budget int) []*ir.Command {
	s := g.solve(relation)
	c := *base
	if c.Guard = g.And(ir.Conjuncts(append([]*ir.Term{c.Guard}, s.guards...)...)...); c.Guard.IsFalse() {
		return nil
	}
	c.Assigns = slices.Clip(c.Assigns)
	for _, cell := range frees {
		if a := (ir.Assign{Target: cell, Value: s.values[cell], Pos: c.Pos}); a.Value == nil {
			c.Frees = append(c.Frees, cell)
		} else if !g.keeps(a) {
			c.Assigns = append(c.Assigns, a)
		}
	}
	for i, part := range s.rest {
		if cases := ir.Disjuncts(part); len(cases) > 1 && len(cases) <= budget && slices.ContainsFunc(cases, updatesSeveral) {
			var all []*ir.Command
			frees, c.Frees = c.Frees, nil
			for _, one := range cases {
				s.rest[i] = one
				all = append(all, g.pieces(&c, frees, g.And(s.rest...), budget/len(cases))...)
			}
			return all
		}
	}
	if len(s.rest) > 0 {
		c.Relation = g.And(s.rest...)
	}
	return append([]*ir.Command{&c}, g.escapes(&c)...)
}

// updatesSeveral reports whether a disjunct looks like a transition of its own.
func updatesSeveral(t *ir.Term) bool {
	n := 0
	for _, part := range ir.Conjuncts(t) {
		if part.Has(ir.ReadsNext) {
			n++
		}
	}
	return n > 1
}

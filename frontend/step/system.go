package step

import (
	"slices"

	"vtrans/ir"
)

// transition adds one command for each group of a transition.
func (l *lowering) transition(t *transition) {
	s, params, within := l.bind(t.params, l.global)
	base := ir.Command{Name: t.name.text, Pos: t.name.pos, Params: params}
	if t.fairness == "Just" || t.fairness == "Compassionate" {
		base.Fairness = &ir.Fairness{Name: t.name.text, Compassionate: t.fairness == "Compassionate"}
	}
	for _, g := range t.groups {
		p := path{needs: []*ir.Term{within}}
		if g.enable != nil {
			p = p.needing(l.condition(g.enable, s))
		}
		p = p.then(l.assignments(g.assignments, s))
		c := base
		p = p.needing(l.modifications(&c, g, p.writes, s)...)
		l.addCommands(c, p)
	}
}

// modifications frees what modvar lists and modrel primes, and returns the
// relations. A primed variable that is also assigned means the assigned value.
func (l *lowering) modifications(c *ir.Command, g *group, writes []write, s *scope) []*ir.Term {
	handled := map[*ir.Symbol]bool{}
	assigned := map[*ir.Symbol]*ir.Term{}
	for _, w := range writes {
		assigned[w.symbol] = w.value
	}
	free := func(symbol *ir.Symbol, at ident) {
		switch {
		case handled[symbol]:
		case assigned[symbol] == nil:
			c.Frees = append(slices.Clip(c.Frees), symbol)
		case symbol.Params != nil:
			l.errorf(at.pos, "the array %s is assigned, so it cannot also be in modvar or primed in modrel", symbol)
		}
		handled[symbol] = true
	}
	for _, name := range g.modvars {
		switch r, ok := l.lookup(s, name.text, name.pos); {
		case !ok || r.kind == valueEntity && r.value.bad():
		case r.readOnly:
			l.errorf(name.pos, "%s is read-only", name.text)
		case r.kind != variableEntity:
			l.errorf(name.pos, "%s is not a variable", name.text)
		default:
			free(r.symbol, name)
		}
	}
	var relations []*ir.Term
	for _, e := range g.modrels {
		relation := l.timeless(l.term(e, s, ir.Bool), e)
		relations = append(relations, ir.Conjuncts(l.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
			if t.Op != ir.OpNext {
				return nil
			}
			if free(t.Symbol, ident{pos: startOf(e)}); t.Symbol.Params != nil {
				return nil
			}
			return assigned[t.Symbol]
		})(relation))...)
	}
	return relations
}

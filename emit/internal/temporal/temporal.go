// Package temporal finds, for a formula of CTL*, one of the same meaning in the
// smaller logics that other checkers take.
package temporal

import (
	"slices"

	"vtrans/ir"
)

// CTL returns the formula with one future operator under each path quantifier, or
// nil. It moves negations out. If thorough, it also moves quantifiers in, as from
// A G (p -> F q) to AG (p -> AF q). Knowledge and coalitions stay as they are.
func CTL(b *ir.Builder, formula *ir.Term, thorough bool) *ir.Term {
	c := &branching{Builder: b, thorough: thorough}
	c.state = b.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case !t.Has(ir.Modal):
			return t
		case t.Op == ir.OpAllPaths || t.Op == ir.OpSomePath:
			return c.quantify(t.Op, t.Args[0])
		}
		return nil
	})
	if result := c.state(formula); !c.failed && !formula.Has(ir.Past) {
		return result
	}
	return nil
}

type branching struct {
	*ir.Builder
	thorough, failed bool
	state            func(*ir.Term) *ir.Term
}

func isPath(t *ir.Term) bool { return t.Has(ir.Path) }

func (c *branching) quantify(quantifier ir.Op, p *ir.Term) *ir.Term {
	paths := 0
	for _, arg := range p.Args {
		if isPath(arg) {
			paths++
		}
	}
	all := quantifier == ir.OpAllPaths
	inward := func(arg *ir.Term) *ir.Term { return c.state(c.Apply(quantifier, arg)) }
	switch op := p.Op; {
	case op == ir.OpNot && all:
		return c.Not(c.state(c.SomePath(p.Args[0])))
	case op == ir.OpNot:
		return c.Not(c.state(c.AllPaths(p.Args[0])))
	case op.IsPath() && paths == 0,
		c.thorough && (op == ir.OpNextTime || op == ir.OpAlways && all || op == ir.OpEventually && !all),
		c.thorough && op == ir.OpUntil && !all && !isPath(p.Args[0]):
		return c.Apply(quantifier, c.Rebuild(p, ir.Map(p.Args, inward)))
	case !c.thorough:
	case op == ir.OpAnd && (all || paths == 1), op == ir.OpOr && (!all || paths == 1), op == ir.OpImplies && !isPath(p.Args[0]):
		return c.Rebuild(p, ir.Map(p.Args, inward))
	case op == ir.OpImplies:
		return inward(c.Or(c.Not(p.Args[0]), p.Args[1]))
	}
	c.failed = true
	return c.False
}

// LTL returns a formula without path quantifiers that holds on all paths exactly
// where the state formula holds, or nil.
func LTL(b *ir.Builder, formula *ir.Term) *ir.Term {
	failed := false
	// Each rewritten term stands, in effect, directly under "on all paths".
	result := b.Rewriter(func(t *ir.Term, strip func(*ir.Term) *ir.Term) *ir.Term {
		if !t.Has(ir.Branching) {
			return t
		}
		switch modal := slices.DeleteFunc(slices.Clone(t.Args), func(arg *ir.Term) bool { return !arg.Has(ir.Modal) }); {
		case t.Op == ir.OpAllPaths:
			return strip(t.Args[0])
		case t.Op == ir.OpNot:
			if inner := negation(b, t.Args[0]); inner != nil {
				return strip(inner)
			}
		case t.Op == ir.OpAnd, t.Op == ir.OpOr && len(modal) == 1, t.Op == ir.OpImplies && !t.Args[0].Has(ir.Modal):
			return nil
		case (t.Op == ir.OpAlways || t.Op == ir.OpNextTime) && !t.Has(ir.Past): // the past starts at its quantifier
			return nil
		}
		failed = true
		return t
	})(formula)
	if failed {
		return nil
	}
	return result
}

// negation moves a negation one step into t, or returns nil.
func negation(b *ir.Builder, t *ir.Term) *ir.Term {
	dual := map[ir.Op]ir.Op{
		ir.OpSomePath: ir.OpAllPaths, ir.OpEventually: ir.OpAlways, ir.OpNextTime: ir.OpNextTime, ir.OpOr: ir.OpAnd, ir.OpAnd: ir.OpOr,
	}
	if op, ok := dual[t.Op]; ok {
		return b.Apply(op, ir.Map(t.Args, b.Not)...)
	}
	return nil
}

// Letter returns the usual letter of a path quantifier or of a unary future operator, or "".
func Letter(op ir.Op) string {
	switch op {
	case ir.OpAllPaths:
		return "A"
	case ir.OpSomePath:
		return "E"
	case ir.OpNextTime:
		return "X"
	case ir.OpEventually:
		return "F"
	case ir.OpAlways:
		return "G"
	}
	return ""
}

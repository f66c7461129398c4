package ispl

import (
	"cmp"
	"slices"

	"vtrans/ir"
)

// atoms turns the conditions within formulas into propositions of the Evaluation section.
type atoms struct {
	*formulas
	prefix       string
	propositions map[*ir.Term]*ir.Term
}

func (f *formulas) newAtoms(prefix string) *atoms {
	return &atoms{f, prefix, map[*ir.Term]*ir.Term{}}
}

// within returns the formula over propositions, with only the connectives that
// ISPL has. A proposition with no better name takes the given one. If
// the formula is in CTL, short conditions stay visible in it; in LTL each atom has a price.
func (a *atoms) within(formula *ir.Term, name string, inCTL bool) *ir.Term {
	return a.Rewriter(func(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case t.Has(ir.Modal) && t.Op == ir.OpIff:
			p, q := rewrite(t.Args[0]), rewrite(t.Args[1])
			return a.And(a.Implies(p, q), a.Implies(q, p))
		case t.Has(ir.Modal) && t.Op == ir.OpIte:
			return a.Or(ir.Map(a.Alternatives(t), rewrite)...)
		case t.Op == ir.OpAllPaths && t.Args[0].Op == ir.OpUntil && inCTL && len(a.m.Fair) > 0:
			// MCMAS's own A(p U q) counts the states that start no fair path.
			p, q := rewrite(t.Args[0].Args[0]), rewrite(t.Args[0].Args[1])
			return a.And(a.AllPaths(a.Eventually(q)), a.Not(a.SomePath(a.Until(a.Not(q), a.And(a.Not(p), a.Not(q))))))
		case t.Has(ir.Modal):
			return nil
		case a.defined[t] != "":
		case a.defined[a.Not(t)] != "":
			return a.Not(rewrite(a.Not(t)))
		case t.Op == ir.OpNot, inCTL && a.isShort(t):
			return nil
		}
		return a.proposition(t, name)
	})(formula)
}

// isShort reports whether a condition joins a few that have telling names.
func (a *atoms) isShort(t *ir.Term) bool {
	const mostOperands = 4
	joins := t.Op == ir.OpAnd || t.Op == ir.OpOr || t.Op == ir.OpImplies
	return joins && len(t.Args) <= mostOperands && !slices.ContainsFunc(t.Args, func(p *ir.Term) bool {
		return a.describe(p) == "" && a.describe(a.Not(p)) == ""
	})
}

func (a *atoms) proposition(p *ir.Term, fallback string) *ir.Term {
	if a.propositions[p] == nil {
		take := a.names.Fresh
		if a.defined[p] != "" && a.prefix == "" {
			take = a.names.Take
		}
		name := take(a.prefix + cmp.Or(a.describe(p), fallback))
		a.conditions.enter(nil)
		a.Evaluation = append(a.Evaluation, fold(name+" if "+a.conditions.text(a.Condition(p)), outerIndent))
		a.propositions[p] = a.Read(&ir.Symbol{Name: name, Sort: ir.Bool})
	}
	return a.propositions[p]
}

// describe makes a name that says what a simple condition does, or returns "".
func (a *atoms) describe(p *ir.Term) string {
	switch {
	case a.defined[p] != "":
		return a.defined[p]
	case p.Op == ir.OpConst:
		return map[bool]string{true: "always", false: "never"}[p.IsTrue()]
	case p.Op == ir.OpSymbol:
		return p.Symbol.String()
	case p.Op != ir.OpEq && p.Op != ir.OpLt && p.Op != ir.OpLe:
		return ""
	}
	x, y, words := p.Args[0], p.Args[1], map[ir.Op]string{ir.OpEq: " is ", ir.OpLt: " below ", ir.OpLe: " at most "}
	if x.Op == ir.OpConst {
		x, y, words = y, x, map[ir.Op]string{ir.OpLt: " above ", ir.OpLe: " at least "}
	}
	subject, object := a.defined[x], a.defined[y]
	if x.Symbol != nil {
		subject = x.Symbol.String()
	}
	if y.Symbol != nil {
		object = y.Symbol.String()
	} else if y.Op == ir.OpConst {
		object = x.Sort.Format(y.Value)
	}
	if subject == "" || object == "" {
		return ""
	}
	return subject + words[p.Op] + object
}

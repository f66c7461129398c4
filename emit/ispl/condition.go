package ispl

import (
	"strings"

	"vtrans/emit/internal/print"
	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/passes/cases"
)

// The levels of conditions and formulas.
const (
	levelImplies = iota + 1
	levelOr
	levelAnd
	levelCompare
	levelSum
	levelProduct
	levelPrefix
)

// conditions writes conditions and assigned values, as one role reads them.
type conditions struct {
	w              *writer
	printer, bits  *print.Printer
	within         *role
	plain          func(*ir.Term) *ir.Term
	truth          *ir.Sort
	twin, original map[*ir.Symbol]*ir.Symbol
}

func (w *writer) newConditions() *conditions {
	c := &conditions{w: w, truth: w.Enum("", "false", "true"), twin: map[*ir.Symbol]*ir.Symbol{}, original: map[*ir.Symbol]*ir.Symbol{}}
	w.values[c.truth] = c.truth.Values
	c.plain = w.Rewriter(c.simplify)
	symbol := func(t *ir.Term) string {
		if s := c.original[t.Symbol]; s != nil {
			return w.spell(s, c.within)
		}
		return w.spell(t.Symbol, c.within)
	}
	compare := func(spelling string) print.Form { return print.Infix(spelling, levelCompare, print.Neither) }
	c.printer = w.newPrinter(print.Syntax{
		Forms: map[ir.Op]print.Form{
			ir.OpOr:  print.Infix(" or ", levelOr, print.Either).Clarify(ir.OpAnd),
			ir.OpAnd: print.Infix(" and ", levelAnd, print.Either),
			ir.OpNot: print.Pattern("!(_)", levelPrefix),
			ir.OpEq:  compare(" = "), ir.OpLt: compare(" < "), ir.OpLe: compare(" <= "),
			ir.OpAdd: print.Infix(" + ", levelSum, print.Left),
			ir.OpNeg: print.Pattern("0 - _", levelSum, levelProduct),
			ir.OpMul: print.Infix(" * ", levelProduct, print.Left),
		},
		Ne: compare(" <> "), Gt: compare(" > "), Ge: compare(" >= "), Minus: " - ", Negative: print.Atom,
	}, symbol)
	c.printer.Value = func(sort *ir.Sort, value int64) string { return w.values[sort][value] }
	c.printer.Special = func(t *ir.Term) (print.Form, []*ir.Term) {
		if t.Op == ir.OpNot && t.Has(ir.ReadsAction) { // <> does not compare actions
			return c.printer.Syntax.Forms[ir.OpNot], t.Args
		}
		if t.Op == ir.OpAdd && len(t.Args) == 2 && t.Args[0].Op == ir.OpNeg && t.Args[1].Op != ir.OpNeg { // y - x, not 0 - x + y
			return c.printer.Syntax.Forms[ir.OpAdd], []*ir.Term{t.Args[1], t.Args[0]}
		}
		return print.Form{}, nil
	}
	// MCMAS crashes after reading ~, so a negation is an exclusive or.
	c.bits = w.newPrinter(print.Syntax{
		Forms: map[ir.Op]print.Form{
			ir.OpOr:      print.Infix(" | ", levelOr, print.Neither).Operands(print.Atom),
			ir.OpAnd:     print.Infix(" & ", levelOr, print.Neither).Operands(print.Atom),
			ir.OpNot:     print.Pattern("_ ^ true", levelOr, print.Atom),
			ir.OpImplies: print.Pattern("(_ ^ true) | _", levelOr, print.Atom),
			ir.OpIff:     print.Pattern("_ ^ _ ^ true", levelOr, print.Atom),
		},
		True: "true", False: "false",
	}, symbol)
	return c
}

// enter sets the role that reads what follows; nil is none.
func (c *conditions) enter(r *role) {
	if c.within = r; r == nil {
		r = c.w.roles[len(c.w.roles)-1]
	}
	// ISPL has no constant conditions.
	if vars := r.module.Vars; len(vars) > 0 {
		name := c.w.spell(vars[0], c.within)
		c.printer.Syntax.True, c.printer.Syntax.False = name+" = "+name, "!("+name+" = "+name+")"
	}
}

// unchanged returns an assignment that changes nothing.
func (c *conditions) unchanged() string { return c.printer.Syntax.True }

// text writes a condition whose comparisons are those of ISPL.
func (c *conditions) text(p *ir.Term) string { return c.printer.Term(c.plain(p)) }

func (c *conditions) assignment(a ir.Assign) string {
	p := c.printer
	if a.Value.IsBool() {
		p = c.bits
	}
	return c.w.variables[a.Target] + " = " + p.As(a.Value, a.Target.Sort)
}

// named returns a truth-valued variable as one of the named values false and true.
func (c *conditions) named(t *ir.Term) *ir.Term {
	s := t.Symbol
	if c.twin[s] == nil {
		c.twin[s] = &ir.Symbol{Name: s.Name, Sort: c.truth}
		c.original[c.twin[s]] = s
	}
	return c.w.Read(c.twin[s])
}

// simplify leaves only comparisons, joined by not, and and or.
func (c *conditions) simplify(t *ir.Term, plain func(*ir.Term) *ir.Term) *ir.Term {
	b := c.w.Builder
	switch t.Op {
	case ir.OpSymbol:
		return b.Eq(c.named(t), b.Int(1))
	case ir.OpEq, ir.OpLt, ir.OpLe:
		return t
	case ir.OpNot:
		return c.negate(plain(t.Args[0]))
	case ir.OpImplies:
		return b.Or(plain(b.Not(t.Args[0])), plain(t.Args[1]))
	case ir.OpIte:
		return b.Or(ir.Map(c.w.Alternatives(t), plain)...)
	case ir.OpIff:
		if t.Args[0].Symbol != nil && t.Args[1].Symbol != nil {
			return b.Eq(c.named(t.Args[0]), c.named(t.Args[1]))
		}
		operands, flipped := exclusiveOr(t)
		even, odd := c.parity(operands)
		if flipped {
			return even
		}
		return odd
	}
	return nil
}

func (c *conditions) negate(p *ir.Term) *ir.Term {
	b := c.w.Builder
	switch {
	case p.Op == ir.OpLt:
		return b.Le(p.Args[1], p.Args[0])
	case p.Op == ir.OpLe:
		return b.Lt(p.Args[1], p.Args[0])
	case p.Op == ir.OpEq && p.Args[1].Op == ir.OpConst && len(p.Args[0].Sort.Values) == 2 && !p.Has(ir.ReadsAction):
		return b.Eq(p.Args[0], b.Int(1-p.Args[1].Value))
	}
	return b.Not(p)
}

// exclusiveOr reads a chain of equivalences as an exclusive or, negated if flipped.
func exclusiveOr(t *ir.Term) (operands []*ir.Term, flipped bool) {
	opened := map[*ir.Term]bool{}
	var add func(t *ir.Term)
	add = func(t *ir.Term) {
		if t.Op != ir.OpNot && t.Op != ir.OpIff || opened[t] {
			operands = append(operands, t)
			return
		}
		opened[t], flipped = true, !flipped
		for _, arg := range t.Args {
			add(arg)
		}
	}
	add(t)
	return operands, flipped
}

// parity says that an even, and that an odd number of conditions hold. By halves
// that takes quadratic space, where one after another would take exponential.
func (c *conditions) parity(ps []*ir.Term) (even, odd *ir.Term) {
	b := c.w.Builder
	if len(ps) == 1 {
		return c.negate(c.plain(ps[0])), c.plain(ps[0])
	}
	leftEven, leftOdd := c.parity(ps[:len(ps)/2])
	rightEven, rightOdd := c.parity(ps[len(ps)/2:])
	return b.Or(b.And(leftOdd, rightOdd), b.And(leftEven, rightEven)), b.Or(b.And(leftOdd, rightEven), b.And(leftEven, rightOdd))
}

// initial writes InitStates, which has only equations.
func (w *writer) initial() string {
	c := w.conditions
	c.enter(nil)
	differs := c.printer.Syntax.Ne
	c.printer.Syntax.Ne = print.Form{}
	defer func() { c.printer.Syntax.Ne = differs }()
	w.At = diag.Pos{}
	all := c.plain(w.Solver.Expander(cases.Dialect{Pairs: true}).Condition(w.And(w.m.Init...)))
	if all.Op != ir.OpAnd {
		return fold(c.printer.Term(all), outerIndent)
	}
	lines := ir.Map(ir.Conjuncts(all), func(p *ir.Term) string { return fold(c.printer.Operand(p, levelAnd), outerIndent) })
	return strings.Join(lines, " and\n"+outerIndent)
}

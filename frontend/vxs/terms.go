package vxs

import (
	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// term lowers an expression or formula, or returns nil after an error. beside is
// the sort that resolves a named value, or nil.
func (l *lowerer) term(e *expr, in scope, beside *ir.Sort) *ir.Term {
	l.depth++
	defer func() { l.depth-- }()
	if l.depth > frontend.Deepest {
		return l.fail(tooDeep(e.pos))
	}
	switch e.kind {
	case literalExpr:
		v, err := literal(e)
		if err != nil {
			return l.fail(err)
		} else if v.isTruth {
			return l.Bool(v.number != 0)
		}
		return l.Int(v.number)
	case nameExpr:
		return l.name(e, in, beside)
	case constantExpr:
		return l.constant(e)
	case callExpr:
		return l.call(e, in)
	case prefixExpr:
		if e.text == "!" {
			return l.Not(l.condition(e.args[0], in))
		}
		return l.Neg(l.number(e.args[0], in))
	case chainExpr:
		return l.operators(e, in)
	case conditionalExpr:
		return l.conditional(e, in, beside)
	case temporalExpr:
		return l.temporal(e, in)
	case knowledgeExpr:
		return l.knowledge(e, in)
	default:
		return l.coalition(e, in)
	}
}

func (l *lowerer) condition(e *expr, in scope) *ir.Term {
	return l.asCondition(l.term(e, in, nil), e.pos)
}

func (l *lowerer) number(e *expr, in scope) *ir.Term { return l.asNumber(l.term(e, in, nil), e.pos) }

func (l *lowerer) asCondition(t *ir.Term, pos diag.Pos) *ir.Term {
	if t != nil && t.IsBool() {
		return t
	} else if t != nil {
		l.errorf(pos, integerAsCondition)
	}
	return l.True
}

const formulaAsNumber = "a temporal, knowledge or coalition formula cannot be used in arithmetic"

func (l *lowerer) asNumber(t *ir.Term, pos diag.Pos) *ir.Term {
	switch {
	case t == nil:
		return l.Int(1)
	case t.Has(ir.Modal):
		l.errorf(pos, formulaAsNumber)
		return l.Int(1)
	case t.IsBool():
		return l.Count(t)
	}
	return t
}

func (l *lowerer) call(e *expr, in scope) *ir.Term {
	if err := checkCall(e); err != nil {
		return l.fail(err)
	}
	result := l.number(e.args[0], in)
	if e.text == "abs" {
		return l.Abs(result)
	}
	for _, arg := range e.args[1:] {
		result = l.Apply(arithmeticOp(e.text), result, l.number(arg, in))
	}
	return result
}

// namedValuesIn says whether some, and whether all, of the values that e may take
// are written as named values, whose numbers depend on the other operand.
func (l *lowerer) namedValuesIn(e *expr, in scope) (some, all bool) {
	if e.kind == conditionalExpr {
		someX, allX := l.namedValuesIn(e.args[1], in)
		someY, allY := l.namedValuesIn(e.args[2], in)
		return someX || someY, allX && allY
	}
	_, isValue := l.numbers[e.text]
	isValue = isValue && e.kind == nameExpr && e.qualifier == "" && (in.module == nil || in.module.symbols[e.text] == nil)
	return isValue, isValue
}

// awaits reports whether b must be lowered first, to resolve the named values of a.
func (l *lowerer) awaits(a, b *expr, in scope) bool {
	some, all := l.namedValuesIn(a, in)
	if all || !some {
		return all
	}
	some, _ = l.namedValuesIn(b, in)
	return !some
}

// pair lowers two operands so that either resolves a named value in the other.
// An outer sort with named values comes first.
func (l *lowerer) pair(a, b *expr, in scope, outer *ir.Sort) (x, y *ir.Term) {
	switch {
	case l.values[outer] != nil:
		return l.term(a, in, outer), l.term(b, in, outer)
	case l.awaits(a, b, in):
		if y = l.term(b, in, nil); y == nil {
			return nil, nil
		}
		return l.term(a, in, y.Sort), y
	}
	x = l.term(a, in, nil)
	return x, l.opposite(x, b, in)
}

// opposite lowers what x is compared with.
func (l *lowerer) opposite(x *ir.Term, e *expr, in scope) *ir.Term {
	if x != nil {
		return l.term(e, in, x.Sort)
	} else if some, _ := l.namedValuesIn(e, in); some {
		return nil
	}
	return l.term(e, in, nil)
}

func (l *lowerer) conditional(e *expr, in scope, beside *ir.Sort) *ir.Term {
	c := l.condition(e.args[0], in)
	x, y := l.pair(e.args[1], e.args[2], in, beside)
	switch {
	case x == nil || y == nil:
		return nil
	case x.IsBool() && y.IsBool():
		return l.Ite(c, x, y)
	case c.Has(ir.Modal):
		l.errorf(e.pos, formulaAsNumber)
		return nil
	}
	return l.Ite(c, l.asNumber(x, e.args[1].pos), l.asNumber(y, e.args[2].pos))
}

func isComparison(operator string) bool {
	switch operator {
	case "==", "!=", "<", "<=", ">", ">=":
		return true
	}
	return false
}

// operators folds a chain from the left. A run of sums, conjunctions or
// disjunctions becomes one term.
func (l *lowerer) operators(e *expr, in scope) *ir.Term {
	var left *ir.Term
	links := e.links
	if first := links[0]; isComparison(first.operator) {
		x, y := l.pair(e.args[0], first.operand, in, nil)
		left, links = l.compare(first, x, y, e.pos), links[1:]
	} else {
		left = l.term(e.args[0], in, nil)
	}
	for steps := 0; len(links) > 0; steps++ {
		if steps > limits.Nesting {
			l.errorf(e.pos, "%s", frontend.TooDeep())
			return nil
		}
		used := 1
		switch k := links[0]; k.operator {
		case "+", "-":
			left, used = l.sum(l.asNumber(left, e.pos), links, in)
		case "&&", "||":
			left, used = l.junction(l.asCondition(left, e.pos), links, in)
		case "*":
			left = l.Mul(l.asNumber(left, e.pos), l.number(k.operand, in))
		case "=>":
			left = l.Implies(l.asCondition(left, e.pos), l.condition(k.operand, in))
		case "<=>":
			left = l.Eq(l.asCondition(left, e.pos), l.condition(k.operand, in))
		case "U":
			left = l.Until(l.asCondition(left, e.pos), l.condition(k.operand, in))
		default:
			left = l.compare(k, left, l.opposite(left, k.operand, in), e.pos)
		}
		links = links[used:]
	}
	return left
}

// sum adds the leading links that add or subtract, and says how many there were.
func (l *lowerer) sum(first *ir.Term, links []link, in scope) (*ir.Term, int) {
	terms := []*ir.Term{first}
	for _, k := range links {
		if k.operator != "+" && k.operator != "-" {
			break
		}
		term := l.number(k.operand, in)
		if k.operator == "-" {
			term = l.Neg(term)
		}
		terms = append(terms, term)
	}
	return l.Add(terms...), len(terms) - 1
}

// junction joins the leading links that have the same connective, and says how many there were.
func (l *lowerer) junction(first *ir.Term, links []link, in scope) (*ir.Term, int) {
	terms := []*ir.Term{first}
	for _, k := range links {
		if k.operator != links[0].operator {
			break
		}
		terms = append(terms, l.condition(k.operand, in))
	}
	if links[0].operator == "&&" {
		return l.And(terms...), len(terms) - 1
	}
	return l.Or(terms...), len(terms) - 1
}

func (l *lowerer) compare(k link, x, y *ir.Term, left diag.Pos) *ir.Term {
	if equality := k.operator == "==" || k.operator == "!="; x == nil || y == nil {
		return l.True
	} else if !equality || !x.IsBool() || !y.IsBool() {
		x, y = l.asNumber(x, left), l.asNumber(y, k.operand.pos)
	}
	switch k.operator {
	case "==":
		return l.Eq(x, y)
	case "!=":
		return l.Ne(x, y)
	case "<":
		return l.Lt(x, y)
	case "<=":
		return l.Le(x, y)
	case ">":
		return l.Lt(y, x)
	}
	return l.Le(y, x)
}

package ispl

import (
	"vtrans/frontend"
	"vtrans/internal/limits"
	"vtrans/ir"
)

func (l *lowerer) comparison(e *node, s scope) *ir.Term {
	if e.Op == "!=" {
		l.tolerate(e.Pos, `"!="; write "<>"`)
	}
	if s.initial && (e.Op != "=" || e.Args[0].Op != memberLeaf || e.Args[1].Infix) {
		l.tolerate(e.Pos, "more than Agent.variable = value in InitStates")
	}
	if isConstant(e.Args[0]) && isConstant(e.Args[1]) {
		l.tolerate(e.Pos, "a comparison of two constants; write x = x or x <> x")
	}
	left, right := l.value(e.Args[0], s), l.value(e.Args[1], s)
	if right.kind == actionKind {
		l.tolerate(e.Pos, "Action on the right of a comparison")
		left, right = right, left
	}
	left, right = l.against(left, right), l.against(right, left)
	if left.kind != actionKind && !l.sameType(left, right, e) {
		return l.False
	}
	if left.kind == numberKind {
		return l.compareNumbers(e, left, right)
	}
	equal := l.equal(left, right, e)
	switch e.Op {
	case "=":
		return equal
	case "<>", "!=":
	default:
		l.log.Errorf(e.Pos, "%s is %s, and can be compared only with = and <>", left.describe(), left.kind)
	}
	return l.Not(equal)
}

func isConstant(e *node) bool {
	return isLiteral(e) || e.Op == nameLeaf && (e.Text == "true" || e.Text == "false")
}

// against reads a bare name as a literal of the enumeration on the other side.
func (l *lowerer) against(v, other value) value {
	if other.kind != enumKind || v.node.Op != nameLeaf || v.kind == badKind {
		return v
	}
	literal, ok := other.enum.values[v.node.Text]
	switch {
	case ok && v.kind == enumKind && v.term != other.term && other.node.Op != memberLeaf:
		l.log.Errorf(v.node.Pos, "%s is both a variable and a value of %s", v.node.Text, other.describe())
	case ok && v.kind == enumKind && v.term != other.term:
		l.log.Warnf(v.node.Pos, "%s is both a variable and a value of %s; as in MCMAS, it means the variable", v.node.Text, other.describe())
		return v
	case ok:
		return value{kind: enumKind, node: v.node, term: l.Int(literal), enum: other.enum}
	case v.kind == wordKind:
		l.log.Errorf(v.node.Pos, "%s is not a value of %s%s", v.node.Text, other.describe(), frontend.Nearest(l.log, v.node.Text, other.enum.values))
	default:
		return v
	}
	return value{node: v.node}
}

// sameType reports whether both sides are sound and of one kind, and says why not.
func (l *lowerer) sameType(left, right value, e *node) bool {
	switch {
	case left.kind == badKind || right.kind == badKind:
	case left.kind == wordKind:
		l.unknownWord(left)
	case right.kind == wordKind:
		l.unknownWord(right)
	case left.kind != right.kind:
		l.log.Errorf(e.Pos, "the left side of %s is %s, but the right side is %s", e.Op, left.kind, right.kind)
	default:
		return true
	}
	return false
}

func (l *lowerer) compareNumbers(e *node, left, right value) *ir.Term {
	for _, sides := range [][2]value{{left, right}, {right, left}} {
		if variable, constant := sides[0], sides[1]; variable.term != nil && isLiteral(constant.node) {
			if !variable.term.Sort.Interval().Contains(int64(constant.number.Float())) {
				l.tolerate(constant.node.Pos, "comparing a variable with a number outside its range")
			}
		}
	}
	term, err := l.numbers.Compare(e.Op, left.number, right.number)
	if err != nil {
		l.log.Errorf(e.Pos, "%v", err)
		return l.False
	}
	return term
}

func (l *lowerer) equal(left, right value, e *node) *ir.Term {
	switch {
	case left.kind == actionKind:
		return l.actionTest(left.agent, right.node, e)
	case left.kind == truthKind:
		l.wantValue(left)
		l.wantValue(right)
	case left.enum != right.enum:
		return l.sameLiteral(left, right, e)
	}
	return l.Eq(left.term, right.term)
}

func (l *lowerer) actionTest(owner *agent, word, e *node) *ir.Term {
	if word.Op != nameLeaf {
		l.log.Errorf(word.Start(), "expected the name of an action of %s", owner.module.Name)
		return l.False
	}
	if e.Op != "=" {
		l.tolerate(e.Pos, "<> on actions; write !(Action = a)")
	}
	action, _ := l.action(owner, nameIn(word))
	return l.Is(owner.module.Action, action)
}

// sameLiteral compares variables of different enumerations by their literals' names.
func (l *lowerer) sameLiteral(left, right value, e *node) *ir.Term {
	if len(left.enum.values) > len(right.enum.values) {
		left, right = right, left
	}
	if !l.maySpellOut(left.enum, e) {
		return l.False
	}
	if !left.enum.within(right.enum) {
		l.log.Errorf(e.Pos, "%s and %s cannot be compared: neither has all the values of the other", left.describe(), right.describe())
		return l.False
	}
	var cases []*ir.Term
	for i, word := range left.enum.sort.Values {
		cases = append(cases, l.And(l.Eq(left.term, l.Int(int64(i))), l.Eq(right.term, l.Int(right.enum.values[word]))))
	}
	return l.Or(cases...)
}

// maySpellOut counts the literals against the expansion limit.
func (l *lowerer) maySpellOut(literals *enum, e *node) bool {
	const termsPerLiteral = 4
	if l.spelt += termsPerLiteral * len(literals.values); l.spelt > limits.Expansion {
		l.log.Errorf(e.Pos, "relating different enumerations passes the expansion limit of %d terms", limits.Expansion)
		return false
	}
	return true
}

func (e *enum) within(other *enum) bool {
	for word := range e.values {
		if _, ok := other.values[word]; !ok {
			return false
		}
	}
	return true
}

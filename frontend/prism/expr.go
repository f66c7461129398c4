package prism

import (
	"slices"
	"strconv"

	"vtrans/frontend"
	"vtrans/frontend/internal/infix"
	"vtrans/frontend/internal/rational"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

func (l *lowerer) value(e *node, s *scope) value {
	if l.depth > frontend.Deepest {
		l.stop(e.Pos, "with its formulas put in place, this is past the nesting limit of %d levels", limits.Nesting)
	}
	if !l.spend(1, e.Pos) {
		return value{}
	}
	switch e.Op {
	case nameLeaf:
		return l.named(e, s)
	case truthLeaf:
		return truth(l.Bool(e.Text == "true"))
	case integerLeaf, realLeaf:
		return l.literal(e)
	}
	if isSpecOnly(e) {
		return l.specValue(e, s)
	}
	if e.Op == callNode && !l.checkCall(e) {
		return value{}
	}
	args := l.operands(e.Args, s)
	if reason, found := firstUnknown(args); found {
		return reason
	}
	switch e.Op {
	case callNode:
		return l.call(e, args)
	case "?":
		return l.choose(e, args)
	case "!", "&", "|", "=>", "<=>":
		return l.connective(e, args)
	case "=", "!=", "<", "<=", ">", ">=":
		return l.comparison(e, args)
	}
	return l.arithmetic(e, args)
}

func (l *lowerer) operands(nodes []*node, s *scope) []value {
	l.depth++
	args := ir.Map(nodes, func(arg *node) value { return l.value(arg, s) })
	l.depth--
	return args
}

func (l *lowerer) literal(e *node) value {
	k := doubleKind
	if e.Op == integerLeaf {
		if n, err := strconv.ParseInt(e.Text, 10, 64); err == nil {
			return value{kind: intKind, number: l.numbers.Int(n)}
		}
		k = intKind
	}
	n, ok := l.numbers.Parse(e.Text)
	if !ok {
		l.log.Errorf(e.Pos, "this number is too large")
		return value{}
	}
	return value{kind: k, number: n}
}

// all reports whether every operand may stand for a k.
func (l *lowerer) all(k kind, args []value, nodes []*node) bool {
	ok := true
	for i, v := range args {
		ok = l.accepts(k, v, nodes[i]) && ok
	}
	return ok
}

func truths(args []value) []*ir.Term { return ir.Map(args, func(v value) *ir.Term { return v.truth }) }

// numberKind is int if every operand is.
func numberKind(args []value) kind {
	if slices.ContainsFunc(args, func(v value) bool { return v.kind == doubleKind }) {
		return doubleKind
	}
	return intKind
}

func (l *lowerer) connective(e *node, args []value) value {
	if !l.all(boolKind, args, e.Args) {
		return value{}
	}
	op := ir.OpIff
	switch e.Op {
	case "!":
		op = ir.OpNot
	case "&":
		op = ir.OpAnd
	case "|":
		op = ir.OpOr
	case "=>":
		op = ir.OpImplies
	}
	return truth(l.Apply(op, truths(args)...))
}

func (l *lowerer) comparison(e *node, args []value) value {
	if x, y := args[0], args[1]; x.kind == boolKind && (e.Op == "=" || e.Op == "!=") {
		switch {
		case !l.accepts(boolKind, y, e.Args[1]):
			return value{}
		case e.Op == "=":
			return truth(l.Eq(x.truth, y.truth))
		}
		return truth(l.Ne(x.truth, y.truth))
	}
	if !l.all(doubleKind, args, e.Args) {
		return value{}
	}
	t, err := l.numbers.Compare(e.Op, args[0].number, args[1].number)
	if err != nil {
		l.log.Errorf(e.Pos, "%v", err)
		return value{}
	}
	return truth(t)
}

func (l *lowerer) choose(e *node, args []value) value {
	condition, x, y := args[0], args[1], args[2]
	switch {
	case !l.accepts(boolKind, condition, e.Args[0]):
	case x.kind == boolKind:
		if l.accepts(boolKind, y, e.Args[2]) {
			return truth(l.Ite(condition.truth, x.truth, y.truth))
		}
	case condition.truth.Has(ir.Modal):
		return value{undecidable: "a number that depends on a temporal formula is not supported"}
	case l.accepts(doubleKind, y, e.Args[2]):
		return value{kind: numberKind(args), number: l.numbers.Ite(condition.truth, x.number, y.number)}
	}
	return value{}
}

func (l *lowerer) arithmetic(e *node, args []value) value {
	if !l.all(doubleKind, args, e.Args) {
		return value{}
	}
	v, x := value{kind: numberKind(args)}, args[0].number
	switch e.Op {
	case "-", infix.Subtracted:
		v.number = l.numbers.Neg(x)
	case "+":
		v.number = l.numbers.Sum(ir.Map(args, func(v value) *rational.Number { return v.number })...)
	case "*":
		v.number = l.numbers.Apply(rational.Mul, x, args[1].number)
	case "/":
		v.kind, v.number = doubleKind, l.numbers.Apply(rational.Quo, x, args[1].number)
	default:
		return l.power(e, args)
	}
	return v
}

// power is an int if both operands are, and is then undefined for a negative exponent.
func (l *lowerer) power(e *node, args []value) value {
	a, exponent := l.numbers, args[1].number
	v := value{kind: numberKind(args), number: a.Apply(rational.Pow, args[0].number, exponent)}
	if v.kind == doubleKind {
		return v
	}
	negative, err := a.Less(exponent, a.Int(0))
	switch {
	case err != nil:
		l.log.Errorf(e.Pos, "%v", err)
	case negative.IsTrue():
		v.number = a.Apply(rational.Quo, a.Int(0), a.Int(0))
	case !l.ranges.Fails(negative):
		v.number = a.Ite(negative, a.Term(l.Div(l.Int(0), l.Int(0))), v.number)
	}
	return v
}

// checkCall reports whether the function exists and has the right number of arguments.
func (l *lowerer) checkCall(e *node) bool {
	takes, ok := "at least one argument", len(e.Args) > 0
	switch e.Text {
	case "min", "max":
	case "floor", "ceil", "round":
		takes, ok = "one argument", len(e.Args) == 1
	case "pow", "mod", "log":
		takes, ok = "two arguments", len(e.Args) == 2
	default:
		known := []string{"min", "max", "floor", "ceil", "round", "pow", "mod", "log", "filter"}
		l.log.Errorf(e.Pos, "unknown function %s%s", e.Text, diag.Suggest(e.Text, known))
		return false
	}
	if !ok {
		l.log.Errorf(e.Pos, "%s takes %s", e.Text, takes)
	}
	return ok
}

func (l *lowerer) call(e *node, args []value) value {
	need := doubleKind
	if e.Text == "mod" {
		need = intKind
	}
	if !l.all(need, args, e.Args) {
		return value{}
	}
	a, x := l.numbers, args[0].number
	v := value{kind: intKind}
	switch e.Text {
	case "floor":
		v.number = a.Floor(x)
	case "ceil":
		v.number = a.Neg(a.Floor(a.Neg(x)))
	case "round":
		v.number = a.Floor(a.Sum(x, a.Apply(rational.Quo, a.Int(1), a.Int(2))))
	case "mod":
		v.number = a.Apply(rational.Mod, x, args[1].number)
	case "log":
		v.kind, v.number = doubleKind, a.Apply(rational.Log, x, args[1].number)
	case "min":
		v.kind, v.number = numberKind(args), l.extreme(rational.Min, args)
	case "max":
		v.kind, v.number = numberKind(args), l.extreme(rational.Max, args)
	default:
		return l.power(e, args)
	}
	return v
}

func (l *lowerer) extreme(op rational.Op, args []value) *rational.Number {
	if len(args) == 1 {
		return args[0].number
	}
	half := len(args) / 2
	return l.numbers.Apply(op, l.extreme(op, args[:half]), l.extreme(op, args[half:]))
}

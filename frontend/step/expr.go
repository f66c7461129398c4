package step

import (
	"slices"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// mayNest reports whether the recursion may go one level deeper.
func (l *lowering) mayNest(pos diag.Pos) bool {
	if l.depth >= frontend.Deepest {
		l.refuse(pos, "with its macros, this is nested", "nesting", limits.Nesting, "levels")
	}
	return !l.stopped
}

func (l *lowering) expr(e *expr, s *scope) value {
	if !l.mayNest(e.pos) || !l.spend(e.pos, min(l.macroDepth, 1)) {
		return value{}
	}
	l.depth++
	v := l.form(e, s)
	l.depth--
	return v
}

func (l *lowering) form(e *expr, s *scope) value {
	switch e.kind {
	case numberExpr:
		n, ok := ir.Int.Parse(e.text)
		if !ok {
			l.errorf(e.pos, frontend.TooLarge)
			return value{}
		}
		return value{term: l.Int(n)}
	case truthExpr:
		return value{term: l.Bool(e.text == "true")}
	case nameExpr, callExpr, indexExpr, primeExpr:
		return l.readOut(l.reference(e, s))
	case tupleExpr:
		return value{tuple: ir.Map(e.args, func(arg *expr) value { return l.expr(arg, s) })}
	case ifExpr:
		return l.conditional(l.term(e.args[0], s, ir.Bool), l.expr(e.args[1], s), l.expr(e.args[2], s), e)
	case quantifierExpr:
		return l.quantifier(e, s)
	}
	if e.text == "=" || e.text == "!=" {
		equal := l.equal(l.expr(e.args[0], s), l.expr(e.args[1], s), e)
		if equal != nil && e.text == "!=" {
			equal = l.Not(equal)
		}
		return value{term: equal}
	}
	want := operandSort(e.text)
	args := ir.Map(e.args, func(arg *expr) *ir.Term { return l.term(arg, s, want) })
	if slices.Contains(args, nil) {
		return value{}
	}
	if e.kind == unaryExpr {
		return value{term: l.unary(e.text, args[0])}
	}
	return value{term: l.infix(e.text, args)}
}

func operandSort(operator string) *ir.Sort {
	switch operator {
	case "div", "mod":
		return ir.Int
	case "+", "-", "*", "/", "<", "<=", ">", ">=":
		return ir.Rat
	}
	return ir.Bool
}

func (l *lowering) unary(operator string, x *ir.Term) *ir.Term {
	switch operator {
	case "-":
		return l.Neg(x)
	case "[]":
		return l.Always(x)
	case "<>":
		return l.Eventually(x)
	case "()":
		return l.NextTime(x)
	case "[-]":
		return l.Apply(ir.OpSoFar, x)
	case "<->":
		return l.Apply(ir.OpOnce, x)
	case "(-)":
		return l.Apply(ir.OpPrevious, x)
	}
	return l.Not(x)
}

func (l *lowering) infix(operator string, args []*ir.Term) *ir.Term {
	switch operator {
	case `/\`:
		return l.And(args...)
	case `\/`:
		return l.Or(args...)
	}
	x, y := args[0], args[1]
	switch operator {
	case "-->":
		return l.Implies(x, y)
	case "<-->":
		return l.Eq(x, y)
	case "==>":
		return l.Always(l.Implies(x, y))
	case "<==>":
		return l.Always(l.Eq(x, y))
	case "Until":
		return l.Until(x, y)
	case "Awaits":
		return l.WeakUntil(x, y)
	case "Since":
		return l.Apply(ir.OpSince, x, y)
	case "Backto":
		return l.Or(l.Apply(ir.OpSince, x, y), l.Apply(ir.OpSoFar, x))
	case "<":
		return l.Lt(x, y)
	case "<=":
		return l.Le(x, y)
	case ">":
		return l.Lt(y, x)
	case ">=":
		return l.Le(y, x)
	case "+":
		return l.Add(x, y)
	case "-":
		return l.Sub(x, y)
	case "*":
		return l.Mul(x, y)
	case "/":
		return l.Quot(x, y)
	case "div":
		return l.Div(x, y)
	}
	return l.Mod(x, y)
}

// sides completes two values, and reads shared names in a type that both can have.
func (l *lowering) sides(x, y value) (value, value) {
	x, y = l.complete(x), l.complete(y)
	if x.enum == y.enum {
		return x, y
	}
	x = x.in(y.enum)
	return x, y.in(x.enum)
}

// alike reports, with a message if not, whether two values may be compared or chosen between.
func (l *lowering) alike(x, y value, e *expr) bool {
	switch {
	case x.bad() || y.bad():
		return false
	case x.term != nil && y.term != nil && (fits(x.sort(), y.sort()) || fits(y.sort(), x.sort())):
		return true
	case x.tuple != nil && len(x.tuple) == len(y.tuple):
		return l.spend(e.pos, len(x.tuple))
	case x.tuple != nil && y.tuple != nil:
		l.errorf(e.pos, "one tuple has %d parts and the other %d", len(x.tuple), len(y.tuple))
	default:
		l.errorf(e.pos, "one side is %s and the other %s", x.describe(), y.describe())
	}
	return false
}

// equal compares terms, tuples or whole arrays. It is nil after an error.
func (l *lowering) equal(x, y value, e *expr) *ir.Term {
	x, y = l.sides(x, y)
	if isArray(x) && isArray(y) && slices.Equal(x.entity.params[len(x.args):], y.entity.params[len(y.args):]) {
		vars := indexVars(x.entity.params[len(x.args):])
		x.args, y.args = slices.Concat(x.args, l.uses(vars)), slices.Concat(y.args, l.uses(vars))
		if cells := l.equal(l.readOut(x), l.readOut(y), e); cells != nil {
			return l.Forall(vars, cells)
		}
		return nil
	}
	if !l.alike(x, y, e) {
		return nil
	}
	if x.term != nil {
		return l.Eq(x.term, y.term)
	}
	parts := make([]*ir.Term, len(x.tuple))
	for i := range parts {
		if parts[i] = l.equal(x.tuple[i], y.tuple[i], e); parts[i] == nil {
			return nil
		}
	}
	return l.And(parts...)
}

func isArray(v value) bool { return v.entity != nil && v.entity.kind == variableEntity }

func (l *lowering) conditional(c *ir.Term, x, y value, e *expr) value {
	x, y = l.sides(x, y)
	switch {
	case !l.alike(x, y, e) || c == nil:
		return value{}
	case x.tuple != nil:
		parts := make([]value, len(x.tuple))
		for i := range parts {
			parts[i] = l.conditional(c, x.tuple[i], y.tuple[i], e)
		}
		return value{tuple: parts}
	case x.term.IsBool() && (c.Has(ir.Modal) || x.term.Has(ir.Modal) || y.term.Has(ir.Modal)):
		return value{term: l.And(l.Implies(c, x.term), l.Or(c, y.term))}
	case l.timeless(c, e.args[0]) == nil:
		return value{}
	}
	chosen := value{term: l.Ite(c, x.term, y.term), enum: x.enum}
	for _, a := range x.namesakes {
		if b := y.in(a.enum); b.enum == a.enum {
			chosen.namesakes = append(chosen.namesakes, value{term: l.Ite(c, a.term, b.term), enum: a.enum})
		}
	}
	return chosen
}

func (l *lowering) quantifier(e *expr, s *scope) value {
	inner, vars, within := l.bind(e.binders, s)
	body := l.term(e.args[0], inner, ir.Bool)
	switch {
	case body == nil:
		return value{}
	case e.text == "Forall":
		return value{term: l.Forall(vars, l.Implies(within, body))}
	}
	body = l.And(within, body)
	if e.text == "Exists!" {
		before := l.Len()
		others, rename := l.copies(vars)
		same := l.same(l.uses(others), l.uses(vars))
		body = l.And(body, l.Forall(others, l.Implies(rename(body), same)))
		l.spend(e.pos, l.Len()-before)
	}
	return value{term: l.Exists(vars, body)}
}

// copies makes a second variable for each, and a function that puts them in place.
func (l *lowering) copies(vars []*ir.Var) ([]*ir.Var, func(*ir.Term) *ir.Term) {
	others := ir.Map(vars, func(v *ir.Var) *ir.Var { return &ir.Var{Name: v.Name + "_", Sort: v.Sort} })
	return others, l.substitute(vars, l.uses(others))
}

// substitute returns a function that puts each term in place of its variable.
func (l *lowering) substitute(vars []*ir.Var, terms []*ir.Term) func(*ir.Term) *ir.Term {
	if len(vars) == 0 {
		return func(t *ir.Term) *ir.Term { return t }
	}
	with := map[*ir.Var]*ir.Term{}
	for i, v := range vars {
		with[v] = terms[i]
	}
	return l.Bind(with)
}

// same returns the condition that two lists of indices are equal.
func (l *lowering) same(xs, ys []*ir.Term) *ir.Term {
	tests := make([]*ir.Term, len(xs))
	for i := range xs {
		tests[i] = l.Eq(xs[i], ys[i])
	}
	return l.And(tests...)
}

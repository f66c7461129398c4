package spec

import "vtrans/ir"

// typing rewrites a formula to fit STeP's types. In the IR a named value is a
// number; in STeP it is not, and a program counter can only be tested by a label.
type typing struct {
	*ir.Model
	// rewrite gives a condition, or a term as a number.
	rewrite func(*ir.Term) *ir.Term
	// numbered holds a stand-in for each variable whose type has no name to declare it by.
	numbered map[*ir.Var]*ir.Var
}

func newTyping(m *ir.Model) *typing {
	y := &typing{Model: m, numbered: map[*ir.Var]*ir.Var{}}
	y.rewrite = m.Rewriter(y.rule)
	return y
}

func (y *typing) rule(t *ir.Term, rewrite func(*ir.Term) *ir.Term) *ir.Term {
	switch t.Op {
	case ir.OpAllPaths:
		return rewrite(t.Args[0])
	case ir.OpDeadlock: // the idling step is always possible
		return y.False
	case ir.OpMin, ir.OpMax:
		a, b := rewrite(t.Args[0]), rewrite(t.Args[1])
		if t.Op == ir.OpMin {
			return y.Ite(y.Le(a, b), a, b)
		}
		return y.Ite(y.Le(a, b), b, a)
	case ir.OpForall, ir.OpExists:
		return y.Quantify(t.Op, []*ir.Var{y.variable(t.Var)}, rewrite(t.Args[0]))
	case ir.OpEq:
		for i, side := range t.Args {
			other := t.Args[1-i]
			if y.isNamed(side) && y.within(other, side.Sort) && (other.Op == ir.OpConst || !isCounter(side) && !isCounter(other)) {
				return y.Eq(y.named(t.Args[0], side.Sort), y.named(t.Args[1], side.Sort))
			}
		}
	case ir.OpSymbol, ir.OpNext, ir.OpVar:
		if !y.isNamed(t) {
			return y.leaf(t)
		}
		return y.byCases(y.leaf(t), t.Sort)
	}
	return nil
}

func isCounter(t *ir.Term) bool { return t.Symbol != nil && t.Symbol.Control }

func (y *typing) variable(v *ir.Var) *ir.Var {
	if v.Sort.Values == nil || isDeclared(y.Model, v.Sort) {
		return v
	}
	if y.numbered[v] == nil {
		y.numbered[v] = &ir.Var{Name: v.Name, Sort: y.Range(0, int64(len(v.Sort.Values))-1)}
	}
	return y.numbered[v]
}

// isNamed reports whether t is a symbol or variable that STeP takes for a named value.
func (y *typing) isNamed(t *ir.Term) bool {
	return t.Sort.Values != nil && (t.Symbol != nil || t.Op == ir.OpVar && y.variable(t.Var) == t.Var)
}

// within reports whether t can be written as a value of the sort as it stands.
func (y *typing) within(t *ir.Term, sort *ir.Sort) bool {
	return t.Op == ir.OpConst && sort.Interval().Contains(t.Value) || t.Sort == sort && y.isNamed(t)
}

func (y *typing) leaf(t *ir.Term) *ir.Term {
	if t.Op == ir.OpVar {
		return y.Var(y.variable(t.Var))
	}
	args := make([]*ir.Term, len(t.Args))
	for i, arg := range t.Args {
		args[i] = y.named(arg, t.Symbol.Params[i])
	}
	return y.Rebuild(t, args)
}

// named returns t in a form that is written as a value of the sort.
func (y *typing) named(t *ir.Term, sort *ir.Sort) *ir.Term {
	switch {
	case sort.Values == nil || t.Op == ir.OpConst:
		return y.rewrite(t)
	case y.within(t, sort):
		return y.leaf(t)
	}
	return y.byCases(y.rewrite(t), sort)
}

// byCases returns "if t = 0 then 0 else if t = 1 ...". The constants on one side
// are written as names and on the other as numbers, which converts either way.
func (y *typing) byCases(t *ir.Term, sort *ir.Sort) *ir.Term {
	last := int64(len(sort.Values)) - 1
	result := y.Int(last)
	for value := last - 1; value >= 0; value-- {
		result = y.Ite(y.Eq(t, y.Int(value)), y.Int(value), result)
	}
	return result
}

package rational

import "vtrans/ir"

// Less returns the condition x < y.
func (a *Algebra) Less(x, y *Number) (*ir.Term, error) { return a.relate(ir.OpLt, x, y) }

// Equal returns the condition x = y, which is false where either is NaN.
func (a *Algebra) Equal(x, y *Number) (*ir.Term, error) { return a.relate(ir.OpEq, x, y) }

// Compare returns the condition that an operator among = != <> < <= > >= states.
func (a *Algebra) Compare(operator string, x, y *Number) (*ir.Term, error) {
	switch operator {
	case "=":
		return a.Equal(x, y)
	case "<":
		return a.Less(x, y)
	case ">":
		return a.Less(y, x)
	case "<=":
		return a.relate(ir.OpLe, x, y)
	case ">=":
		return a.relate(ir.OpLe, y, x)
	}
	equal, err := a.Equal(x, y)
	if err != nil {
		return nil, err
	}
	return a.b.Not(equal), nil
}

func (a *Algebra) relate(op ir.Op, x, y *Number) (*ir.Term, error) {
	if x.op == integer && y.op == integer {
		return a.b.Apply(op, x.term, y.term), nil
	}
	return a.tabulate([]*Number{x, y}, func(pair []*Number) *ir.Term {
		x, y := pair[0], pair[1]
		switch {
		case x.IsConstant() && y.IsConstant():
			c, d := x.constant(), y.constant()
			return a.b.Bool(op != ir.OpEq && c.less(d) || op != ir.OpLt && c.equal(d))
		case op == ir.OpLt && x.isZero():
			return a.signsOf(y).positive
		case op == ir.OpLt && y.isZero():
			return a.signsOf(x).negative
		}
		return a.compare(op, a.fractionOf(x), a.fractionOf(y), a.isOpen(x) || a.isOpen(y))
	})
}

// Integer returns the floor of x as a term. The term is undefined, in the sense
// of the IR, where x is an infinity or NaN. A value too large for any variable
// is cut down to one that is still too large.
func (a *Algebra) Integer(x *Number) (*ir.Term, error) {
	if x.op == integer {
		return x.term, nil
	}
	return a.tabulate([]*Number{x}, func(only []*Number) *ir.Term {
		switch n := a.Floor(only[0]); {
		case n.op == integer:
			return n.term
		case n.op != literal:
			return nil
		case !n.finite:
			return a.b.Div(a.b.Int(0), a.b.Int(0))
		default:
			return a.b.Int(int64(n.value.exact.Sign()) * (ir.Unbounded - 1))
		}
	})
}

// Whole returns the condition that x is an integer, and a term that is x
// wherever that holds and is never undefined.
func (a *Algebra) Whole(x *Number) (condition, value *ir.Term, err error) {
	f, b := a.fractionOf(x), a.b
	if !f.ok() {
		return nil, nil, errTooLarge
	}
	infinite, den := a.isZero(f.den), f.den
	if den == b.Int(1) {
		return b.True, f.num, nil
	}
	if !infinite.IsFalse() {
		den = b.Max(den, b.Int(1))
	}
	return b.And(b.Not(infinite), b.Eq(b.Mod(f.num, den), b.Int(0))), b.Div(f.num, den), nil
}

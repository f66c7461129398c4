package rational

import "vtrans/ir"

// signs says where a number is above zero and where it is below. Either is nil
// if it could not be worked out. Nearly every weight is decided this way, with
// no multiplication left in the guard.
type signs struct{ positive, negative *ir.Term }

func (a *Algebra) signsOf(n *Number) signs {
	if !n.signed {
		n.signed, n.signs = true, a.signsOfParts(n)
		if n.signs.positive == nil || n.signs.negative == nil {
			if f := a.fractionOf(n); f.ok() {
				n.signs = signs{orElse(n.signs.positive, a.isPositive(f.num)), orElse(n.signs.negative, a.isNegative(f.num))}
			}
		}
	}
	return n.signs
}

func orElse(p, fallback *ir.Term) *ir.Term {
	if p == nil {
		return fallback
	}
	return p
}

func (a *Algebra) signsOfParts(n *Number) signs {
	switch n.op {
	case literal:
		zero := wholeConstant(0)
		return signs{a.b.Bool(zero.less(n.value)), a.b.Bool(n.value.less(zero))}
	case Pow:
		if n.finite {
			return signs{a.b.True, a.b.False}
		}
		return signs{}
	case Mul, Quo, Min, Max, choice:
	default:
		return signs{}
	}
	x, y := a.signsOf(n.args[0]), a.signsOf(n.args[1])
	switch {
	case n.op == Min:
		return signs{positive: a.and(x.positive, y.positive)}
	case n.op == Max:
		return signs{negative: a.and(x.negative, y.negative)}
	case n.op == choice:
		x, y = a.where(n.term, x), a.where(a.b.Not(n.term), y)
		return signs{a.or(x.positive, y.positive), a.or(x.negative, y.negative)}
	case n.op == Quo && (!n.args[1].finite || y.negative == nil):
		return signs{}
	case n.op == Quo: // dividing by zero keeps the sign
		y.positive = a.b.Not(y.negative)
	}
	return signs{
		a.or(a.and(x.positive, y.positive), a.and(x.negative, y.negative)),
		a.or(a.and(x.positive, y.negative), a.and(x.negative, y.positive)),
	}
}

func (a *Algebra) where(p *ir.Term, s signs) signs {
	return signs{a.and(p, s.positive), a.and(p, s.negative)}
}

func (a *Algebra) and(p, q *ir.Term) *ir.Term {
	switch {
	case p == a.b.False || q == a.b.False:
		return a.b.False
	case p == nil || q == nil:
		return nil
	}
	return a.b.And(p, q)
}

func (a *Algebra) or(p, q *ir.Term) *ir.Term {
	if p == nil || q == nil {
		return nil
	}
	return a.b.Or(p, q)
}

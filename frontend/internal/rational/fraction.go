package rational

import (
	"math/big"

	"vtrans/ir"
)

// fraction is num/den, where den is never negative. Where den is 0 the value is
// an infinity with the sign of num, or NaN if num is 0 too. The zero fraction
// says that the number has no such form within the integers of the IR.
type fraction struct{ num, den *ir.Term }

func (f fraction) ok() bool { return f.num != nil }

func (a *Algebra) fractionOf(n *Number) fraction {
	if n.op == integer {
		return fraction{n.term, a.b.Int(1)}
	}
	if !n.lowered {
		n.lowered = true
		if f := a.lower(n); f.ok() && (n.open || a.fit(f.num, f.den)) {
			n.fraction = f
		}
	}
	return n.fraction
}

func (a *Algebra) fit(x, y *ir.Term) bool {
	return a.ranges.Of(x).Bounded() && a.ranges.Of(y).Bounded()
}

func (a *Algebra) lower(n *Number) fraction {
	if n.op == literal {
		return a.literalFraction(n.value)
	}
	x, y := a.fractionOf(n.args[0]), a.fractionOf(n.args[len(n.args)-1])
	if !x.ok() || !y.ok() {
		return fraction{}
	}
	b := a.b
	switch n.op {
	case Add:
		return a.add(x, y)
	case Mul:
		return fraction{b.Mul(x.num, y.num), b.Mul(x.den, y.den)}
	case Quo:
		return a.divide(x, y)
	case Pow:
		return a.raise(x, n.args[1])
	case Mod: // its operands are whole, whatever their form
		return fraction{b.Mod(b.Div(x.num, x.den), b.Div(y.num, y.den)), b.Int(1)}
	case choice:
		return a.pick(n.term, x, y)
	case Min, Max:
		low, high := x, y
		if n.op == Max {
			low, high = y, x
		}
		if wins := a.compare(ir.OpLt, low, high, n.open); wins != nil {
			return a.pick(b.Or(wins, a.isNaN(x)), x, y)
		}
	}
	return fraction{}
}

func (a *Algebra) literalFraction(c constant) fraction {
	switch {
	case c.exact == nil && c.special > 0:
		return fraction{a.b.Int(1), a.b.Int(0)}
	case c.exact == nil && c.special < 0:
		return fraction{a.b.Int(-1), a.b.Int(0)}
	case c.exact == nil:
		return fraction{a.b.Int(0), a.b.Int(0)}
	case bits(c.exact) > 61:
		return fraction{}
	}
	return fraction{a.b.Int(c.exact.Num().Int64()), a.b.Int(c.exact.Denom().Int64())}
}

func (a *Algebra) pick(condition *ir.Term, x, y fraction) fraction {
	return fraction{a.b.Ite(condition, x.num, y.num), a.b.Ite(condition, x.den, y.den)}
}

// settle folds a condition that the variables' ranges decide.
func (a *Algebra) settle(p *ir.Term) *ir.Term {
	if v := a.ranges.Of(p); v.Lo == v.Hi && !p.Has(ir.Partial) {
		return a.b.Bool(v.Lo == 1)
	}
	return p
}

func (a *Algebra) isZero(t *ir.Term) *ir.Term     { return a.settle(a.b.Eq(t, a.b.Int(0))) }
func (a *Algebra) isNegative(t *ir.Term) *ir.Term { return a.settle(a.b.Lt(t, a.b.Int(0))) }
func (a *Algebra) isPositive(t *ir.Term) *ir.Term { return a.settle(a.b.Lt(a.b.Int(0), t)) }
func (a *Algebra) isNaN(f fraction) *ir.Term      { return a.b.And(a.isZero(f.den), a.isZero(f.num)) }

func (a *Algebra) sign(t *ir.Term) *ir.Term { return a.b.Max(a.b.Int(-1), a.b.Min(t, a.b.Int(1))) }

// align brings x and y over one denominator. Two infinities keep their signs.
func (a *Algebra) align(x, y fraction) (left, right, den *ir.Term) {
	b, forX, forY := a.b, y.den, x.den
	if x.den.Op == ir.OpConst && y.den.Op == ir.OpConst && x.den.Value > 0 && y.den.Value > 0 {
		ratio := big.NewRat(x.den.Value, y.den.Value)
		forX, forY = b.Int(ratio.Denom().Int64()), b.Int(ratio.Num().Int64())
	}
	left, right = b.Mul(x.num, forX), b.Mul(y.num, forY)
	if neither := b.And(a.isZero(x.den), a.isZero(y.den)); !neither.IsFalse() {
		left, right = b.Ite(neither, a.sign(x.num), left), b.Ite(neither, a.sign(y.num), right)
	}
	return left, right, b.Mul(x.den, forX)
}

func (a *Algebra) add(x, y fraction) fraction {
	left, right, den := a.align(x, y)
	return fraction{a.b.Ite(a.b.Or(a.isNaN(x), a.isNaN(y)), a.b.Int(0), a.b.Add(left, right)), den}
}

func (a *Algebra) divide(x, y fraction) fraction {
	b, negative := a.b, a.isNegative(y.num)
	num, size := b.Mul(x.num, y.den), y.num
	if !negative.IsFalse() {
		num, size = b.Ite(negative, b.Neg(num), num), b.Abs(size)
	}
	return fraction{num, b.Mul(x.den, size)}
}

// raise multiplies out a small constant power.
func (a *Algebra) raise(x fraction, exponent *Number) fraction {
	const largest = 62
	if exponent.op != integer || !exponent.IsConstant() {
		return fraction{}
	}
	times, one := exponent.term.Value, fraction{a.b.Int(1), a.b.Int(1)}
	if max(times, -times) > largest {
		return fraction{}
	}
	result := one
	for range max(times, -times) {
		result = fraction{a.b.Mul(result.num, x.num), a.b.Mul(result.den, x.den)}
	}
	if times < 0 {
		return a.divide(one, result)
	}
	return result
}

// compare applies OpEq, OpLt or OpLe. It is nil if the cross products may overflow.
func (a *Algebra) compare(op ir.Op, x, y fraction, open bool) *ir.Term {
	if !x.ok() || !y.ok() {
		return nil
	}
	left, right, _ := a.align(x, y)
	if !open && !a.fit(left, right) {
		return nil
	}
	return a.b.And(a.b.Not(a.isNaN(x)), a.b.Not(a.isNaN(y)), a.b.Apply(op, left, right))
}

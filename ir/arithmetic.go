package ir

import "slices"

func numberSort(xs ...*Term) *Sort {
	if slices.ContainsFunc(xs, func(x *Term) bool { return x.Sort.Kind == RatKind }) {
		return Rat
	}
	return Int
}

// Count returns 1 where p holds and 0 elsewhere.
func (b *Builder) Count(p *Term) *Term { return b.Ite(p, b.Int(1), b.Int(0)) }

// Lt returns x < y.
func (b *Builder) Lt(x, y *Term) *Term { return b.compare(OpLt, x, y) }

// Le returns x <= y.
func (b *Builder) Le(x, y *Term) *Term { return b.compare(OpLe, x, y) }

func (b *Builder) compare(op Op, x, y *Term) *Term {
	switch {
	case x == y && !x.Has(Partial):
		return b.Bool(op == OpLe)
	case x.Op == OpConst && y.Op == OpConst:
		return b.Bool(x.Value < y.Value)
	}
	return b.condition(op, x, y)
}

// Add returns the sum, with the constants gathered last. Integers and rationals mix.
// Constants too large for 64 bits stay unfolded, here and in Mul.
func (b *Builder) Add(xs ...*Term) *Term {
	kept := make([]*Term, 0, len(xs))
	var constant int64
	for _, x := range xs {
		if sum := addClamped(constant, x.Value); x.Op == OpConst && Point(sum).Bounded() {
			constant = sum
		} else {
			kept = append(kept, x)
		}
	}
	if constant != 0 || len(kept) == 0 {
		kept = append(kept, b.Int(constant))
	}
	if len(kept) == 1 {
		return kept[0]
	}
	return b.intern(Term{Op: OpAdd, Sort: numberSort(kept...)}, kept...)
}

// Sub returns x - y, as a sum.
func (b *Builder) Sub(x, y *Term) *Term { return b.Add(x, b.Neg(y)) }

// Neg returns -x.
func (b *Builder) Neg(x *Term) *Term {
	switch x.Op {
	case OpConst:
		return b.Int(-x.Value)
	case OpNeg:
		return x.Args[0]
	}
	return b.intern(Term{Op: OpNeg, Sort: numberSort(x)}, x)
}

// Mul returns x * y.
func (b *Builder) Mul(x, y *Term) *Term { return b.arithmetic(OpMul, x, y) }

// Div returns the integer quotient that leaves Mod as its remainder.
func (b *Builder) Div(x, y *Term) *Term { return b.arithmetic(OpDiv, x, y) }

// Mod returns the remainder, which is never negative.
func (b *Builder) Mod(x, y *Term) *Term { return b.arithmetic(OpMod, x, y) }

// Min returns the smaller operand.
func (b *Builder) Min(x, y *Term) *Term { return b.arithmetic(OpMin, x, y) }

// Max returns the larger operand.
func (b *Builder) Max(x, y *Term) *Term { return b.arithmetic(OpMax, x, y) }

// Abs returns the magnitude of x.
func (b *Builder) Abs(x *Term) *Term { return b.Max(x, b.Neg(x)) }

// Quot returns the rational x / y. It is also how a rational constant is written.
func (b *Builder) Quot(x, y *Term) *Term { return b.arithmetic(OpQuot, x, y) }

func (b *Builder) arithmetic(op Op, x, y *Term) *Term {
	is := func(t *Term, value int64) bool { return t.Op == OpConst && t.Value == value }
	divides := op == OpDiv || op == OpMod
	switch {
	case op == OpQuot:
		return b.intern(Term{Op: op, Sort: Rat}, x, y)
	case x.Op == OpConst && y.Op == OpConst && (!divides || y.Value != 0):
		if value := Compute(op, x.Value, y.Value); Point(value).Bounded() {
			return b.Int(value)
		}
	case (op == OpMul || op == OpDiv) && is(y, 1):
		return x
	case op == OpMul && is(x, 1):
		return y
	case op == OpMul && (is(x, 0) && !y.Has(Partial) || is(y, 0) && !x.Has(Partial)):
		return b.Int(0)
	}
	return b.intern(Term{Op: op, Sort: numberSort(x, y)}, x, y)
}

// Compute applies OpMul, OpDiv, OpMod, OpMin or OpMax. A product that is too
// large comes out as plus or minus Unbounded.
func Compute(op Op, x, y int64) int64 {
	switch op {
	case OpMul:
		return mulClamped(x, y)
	case OpMin:
		return min(x, y)
	case OpMax:
		return max(x, y)
	}
	quotient, remainder := int64(0), x
	if y != 0 {
		if remainder = x % y; remainder < 0 {
			remainder += max(y, -y)
		}
		quotient = (x - remainder) / y
	}
	if op == OpDiv {
		return quotient
	}
	return remainder
}

package aig

import (
	"math/big"
	"slices"
)

// Add returns a+b.
func (g *Graph) Add(a, b Word) Word {
	offset, lo, hi := add(a.offset, b.offset), add(a.lo, b.lo), add(a.hi, b.hi)
	return Word{g.addBits(a.bits, b.bits, False, Width(offset, hi)), offset, lo, hi}
}

// Sub returns a-b.
func (g *Graph) Sub(a, b Word) Word { return g.Add(a, b.Neg()) }

// Sum adds words in a balanced tree, so that n one-bit terms take O(n) gates.
func (g *Graph) Sum(words ...Word) Word { return balanced(words, Int(0), g.Add) }

// Min returns the smaller of a and b.
func (g *Graph) Min(a, b Word) Word {
	return g.Select(g.Less(b, a), b, a).Within(smaller(a.lo, b.lo), smaller(a.hi, b.hi))
}

// Max returns the larger of a and b.
func (g *Graph) Max(a, b Word) Word {
	return g.Select(g.Less(a, b), b, a).Within(larger(a.lo, b.lo), larger(a.hi, b.hi))
}

// Abs returns the absolute value of w.
func (g *Graph) Abs(w Word) Word {
	return g.Select(g.Less(w, Int(0)), w.Neg(), w).Within(new(big.Int), larger(w.hi, neg(w.lo)))
}

// Mul returns a*b.
func (g *Graph) Mul(a, b Word) Word {
	switch {
	case a.IsConst():
		return g.scale(b, a.lo)
	case b.IsConst():
		return g.scale(a, b.lo)
	}
	corners := []*big.Int{mul(a.lo, b.lo), mul(a.lo, b.hi), mul(a.hi, b.lo), mul(a.hi, b.hi)}
	lo, hi := slices.MinFunc(corners, (*big.Int).Cmp), slices.MaxFunc(corners, (*big.Int).Cmp)
	// The product is exact modulo 2^width, and its interval is no wider than that.
	zero, width := new(big.Int), Width(lo, hi)
	product := g.mulBits(g.Bits(a, zero, width), g.Bits(b, zero, width), width)
	if lo.Sign() >= 0 && hi.BitLen() == width {
		return Word{product, zero, lo, hi}
	}
	return Range(g.addBits(product, constBits(neg(lo), width), False, width), lo, hi)
}

func (g *Graph) scale(w Word, factor *big.Int) Word {
	if factor.Sign() < 0 {
		return g.scale(w, neg(factor)).Neg()
	}
	offset, lo, hi := mul(w.offset, factor), mul(w.lo, factor), mul(w.hi, factor)
	bits := g.mulBits(w.bits, constBits(factor, factor.BitLen()), Width(offset, hi))
	return Word{bits, offset, lo, hi}
}

// mulBits returns the lowest width bits of a*b.
func (g *Graph) mulBits(a, b []Lit, width int) []Lit {
	product := make([]Lit, width)
	for shift, factor := range b[:min(len(b), width)] {
		if factor == False {
			continue
		}
		row := make([]Lit, width)
		for i := shift; i < width; i++ {
			row[i] = g.And(factor, bitAt(a, i-shift))
		}
		product = g.addBits(product, row, False, width)
	}
	return product
}

// DivMod returns the Euclidean quotient and remainder: a = q*b + r with
// 0 <= r < |b|. A divisor of 0 counts as 1.
func (g *Graph) DivMod(a, b Word) (q, r Word) {
	size := g.Max(g.Abs(b), Int(1))
	if size.IsConst() {
		// Whole multiples of the divisor move out of the offset, which leaves a natural number.
		whole := new(big.Int).Div(a.offset, size.lo)
		q, r = g.divNatural(g.Sub(a, Const(mul(whole, size.lo))), size)
		q = g.Add(q, Const(whole))
	} else {
		// For a < 0, dividing -a-1 gives -q-1 and |b|-1-r.
		negative := g.Less(a, Int(0))
		mirror := func(w Word) Word { return g.Sub(Int(-1), w) }
		natural := g.Select(negative, mirror(a), a).Within(new(big.Int), larger(a.hi, neg(a.lo)))
		q, r = g.divNatural(natural, size)
		q = g.Select(negative, mirror(q), q)
		r = g.Select(negative, g.Add(size, mirror(r)), r).Within(new(big.Int), sub(size.hi, big.NewInt(1)))
	}
	return g.Select(g.Less(b, Int(0)), q.Neg(), q), r
}

// divNatural is restoring division of a >= 0 by b >= 1.
func (g *Graph) divNatural(a, b Word) (q, r Word) {
	if a.hi.Cmp(b.lo) < 0 {
		return Int(0), a
	}
	zero, largest := new(big.Int), sub(b.hi, big.NewInt(1))
	dividend := g.Bits(a, zero, a.hi.BitLen())
	width := largest.BitLen() + 1
	divisor := g.Bits(b, zero, width)
	inverted := make([]Lit, width)
	for i, l := range divisor {
		inverted[i] = l.Not()
	}
	quotient, rest := make([]Lit, len(dividend)), make([]Lit, width-1)
	for i, bit := range slices.Backward(dividend) {
		shifted := append([]Lit{bit}, rest...)
		quotient[i] = g.lessBits(shifted, divisor).Not()
		rest = g.IteBits(quotient[i], g.addBits(shifted, inverted, True, width-1), shifted[:width-1])
	}
	q = Word{quotient, zero, zero, a.hi}.Within(new(big.Int).Div(a.lo, b.hi), new(big.Int).Div(a.hi, b.lo))
	return q, Word{rest, zero, zero, largest}.Within(zero, a.hi)
}

package aig

import "math/big"

// Word is an integer computed by a circuit: a constant offset plus an unsigned
// binary number. Adding a constant and negating therefore cost no gates.
//
// A word carries an interval that contains its value whenever the inputs it
// was built from lie in theirs. The interval sets the width of each result, so
// arithmetic never overflows, and it decides comparisons where it can. Words
// and the numbers in them are never modified.
type Word struct {
	bits   []Lit // least significant first, no more than hi-offset needs
	offset *big.Int
	lo, hi *big.Int // offset <= lo <= hi
}

// Width returns the number of bits that tell the values lo..hi apart.
func Width(lo, hi *big.Int) int { return sub(hi, lo).BitLen() }

// Const returns the word with the given value.
func Const(value *big.Int) Word { return Word{offset: value, lo: value, hi: value} }

// Int returns the word with the given value.
func Int(value int64) Word { return Const(big.NewInt(value)) }

// Range returns the word in lo..hi whose distance from lo is given by bits,
// least significant first. There must be Width(lo, hi) of them.
func Range(bits []Lit, lo, hi *big.Int) Word { return Word{bits, lo, lo, hi} }

// Count returns 1 where l holds and 0 elsewhere.
func Count(l Lit) Word {
	if l.IsConst() {
		return Int(int64(l))
	}
	return Range([]Lit{l}, big.NewInt(0), big.NewInt(1))
}

// Bounds returns the interval of w.
func (w Word) Bounds() (lo, hi *big.Int) { return w.lo, w.hi }

// IsConst reports whether the interval of w holds one value.
func (w Word) IsConst() bool { return w.lo.Cmp(w.hi) == 0 }

// Value returns the value of w, given that of each of its bits.
func (w Word) Value(holds func(Lit) bool) *big.Int {
	value := new(big.Int)
	for i, l := range w.bits {
		if holds(l) {
			value.SetBit(value, i, 1)
		}
	}
	return value.Add(value, w.offset)
}

// Neg returns -w.
func (w Word) Neg() Word {
	bits := make([]Lit, len(w.bits))
	for i, l := range w.bits {
		bits[i] = l.Not()
	}
	top := add(w.offset, allOnes(len(bits)))
	return Word{bits, neg(top), neg(w.hi), neg(w.lo)}.Within(neg(w.hi), neg(w.lo))
}

// Within narrows the interval of w to lo..hi. The result is meaningless where
// the value of w lies outside them.
func (w Word) Within(lo, hi *big.Int) Word {
	lo, hi = larger(lo, w.lo), smaller(hi, w.hi)
	if lo.Cmp(hi) >= 0 {
		return Const(lo)
	}
	return Word{w.bits[:min(len(w.bits), Width(w.offset, hi))], w.offset, lo, hi}
}

// Bits returns the lowest width bits of w-base, least significant first.
func (g *Graph) Bits(w Word, base *big.Int, width int) []Lit {
	return g.addBits(w.bits, constBits(sub(w.offset, base), width), False, width)
}

// AtMost returns the condition that the unsigned number in bits is at most limit.
func (g *Graph) AtMost(bits []Lit, limit *big.Int) Lit {
	if limit.Sign() < 0 || limit.BitLen() > len(bits) {
		return Bool(limit.Sign() >= 0)
	}
	return g.lessBits(constBits(limit, len(bits)), bits).Not()
}

// Eq returns the condition a = b.
func (g *Graph) Eq(a, b Word) Lit {
	if a.hi.Cmp(b.lo) < 0 || b.hi.Cmp(a.lo) < 0 {
		return False
	}
	x, y, _ := g.align(a, b)
	return g.Same(x, y)
}

// Less returns the condition a < b.
func (g *Graph) Less(a, b Word) Lit {
	switch {
	case a.hi.Cmp(b.lo) < 0:
		return True
	case a.lo.Cmp(b.hi) >= 0:
		return False
	case b.IsConst():
		return g.AtMost(a.bits, sub(sub(b.lo, a.offset), big.NewInt(1)))
	case a.IsConst():
		return g.AtMost(b.bits, sub(a.lo, b.offset)).Not()
	}
	x, y, _ := g.align(a, b)
	return g.lessBits(x, y)
}

// LessEq returns the condition a <= b.
func (g *Graph) LessEq(a, b Word) Lit { return g.Less(b, a).Not() }

// Between returns the condition lo <= w <= hi.
func (g *Graph) Between(w Word, lo, hi *big.Int) Lit {
	return g.And(g.LessEq(Const(lo), w), g.LessEq(w, Const(hi)))
}

// Select returns t where c holds and e elsewhere.
func (g *Graph) Select(c Lit, t, e Word) Word {
	switch c {
	case True:
		return t
	case False:
		return e
	}
	x, y, base := g.align(t, e)
	lo, hi := smaller(t.lo, e.lo), larger(t.hi, e.hi)
	return Word{g.IteBits(c, x, y), base, lo, hi}.Within(lo, hi)
}

// align gives a and b the same offset and width.
func (g *Graph) align(a, b Word) (x, y []Lit, base *big.Int) {
	base = smaller(a.offset, b.offset)
	width := Width(base, larger(a.hi, b.hi))
	return g.Bits(a, base, width), g.Bits(b, base, width), base
}

// lessBits compares two unsigned numbers of equal width.
func (g *Graph) lessBits(a, b []Lit) Lit {
	less := False
	for i := range a {
		less = g.majority(a[i].Not(), b[i], less)
	}
	return less
}

func (g *Graph) majority(a, b, c Lit) Lit {
	switch {
	case a.IsConst():
		a, c = c, a
	case b.IsConst():
		b, c = c, b
	}
	if c == True {
		return g.Or(a, b)
	}
	if c == False {
		return g.And(a, b)
	}
	return g.Or(g.And(a, b), g.And(c, g.Or(a, b)))
}

// addBits returns the lowest width bits of a+b+carry.
func (g *Graph) addBits(a, b []Lit, carry Lit, width int) []Lit {
	sum := make([]Lit, width)
	for i := range sum {
		x, y := bitAt(a, i), bitAt(b, i)
		sum[i] = g.Xor(g.Xor(x, y), carry)
		if i+1 < width {
			carry = g.majority(x, y, carry)
		}
	}
	return sum
}

func bitAt(bits []Lit, i int) Lit {
	if i < len(bits) {
		return bits[i]
	}
	return False
}

// constBits returns the lowest bits of value in two's complement.
func constBits(value *big.Int, width int) []Lit {
	bits := make([]Lit, width)
	for i := range bits {
		bits[i] = Lit(value.Bit(i))
	}
	return bits
}

func add(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }
func sub(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }
func mul(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }
func neg(a *big.Int) *big.Int    { return new(big.Int).Neg(a) }

func allOnes(width int) *big.Int {
	one := big.NewInt(1)
	return sub(new(big.Int).Lsh(one, uint(width)), one)
}

func smaller(a, b *big.Int) *big.Int {
	if a.Cmp(b) <= 0 {
		return a
	}
	return b
}

func larger(a, b *big.Int) *big.Int {
	if a.Cmp(b) >= 0 {
		return a
	}
	return b
}

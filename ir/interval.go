package ir

import "math/bits"

// Unbounded stands for infinity in an Interval. Every constant, and every value
// that a finite model computes, lies strictly between its negation and it.
const Unbounded = 1 << 62

// Interval is the integers from Lo to Hi; it is empty if Lo > Hi.
type Interval struct{ Lo, Hi int64 }

// Everything returns the interval without bounds.
func Everything() Interval { return Interval{-Unbounded, Unbounded} }

// Point returns the interval of one value.
func Point(value int64) Interval { return Interval{value, value} }

// Bounded reports whether both ends are finite.
func (v Interval) Bounded() bool { return v.Lo > -Unbounded && v.Hi < Unbounded }

// Size counts the values of a bounded interval.
func (v Interval) Size() int64 { return max(v.Hi-v.Lo+1, 0) }

// Contains reports whether the value lies in v.
func (v Interval) Contains(value int64) bool { return v.Lo <= value && value <= v.Hi }

// Meet returns the intersection.
func (v Interval) Meet(w Interval) Interval { return Interval{max(v.Lo, w.Lo), min(v.Hi, w.Hi)} }

// Join returns the least interval around both.
func (v Interval) Join(w Interval) Interval { return Interval{min(v.Lo, w.Lo), max(v.Hi, w.Hi)} }

func addClamped(x, y int64) int64 {
	if x > 0 && y > Unbounded-x {
		return Unbounded
	}
	return max(x+y, -Unbounded)
}

func mulClamped(x, y int64) int64 {
	high, size := bits.Mul64(uint64(max(x, -x)), uint64(max(y, -y)))
	if high != 0 || size > Unbounded {
		size = Unbounded
	}
	if (x < 0) != (y < 0) {
		return -int64(size)
	}
	return int64(size)
}

// Ranges bounds the values of terms, taking every symbol to lie in its sort.
// Truth values count 0 and 1, so a condition may come out as settled.
type Ranges struct {
	assumed map[*Term]Interval
	known   map[*Term]Interval
}

// NewRanges returns bounds that hold wherever all the facts do.
func NewRanges(facts ...*Term) *Ranges {
	r := &Ranges{assumed: map[*Term]Interval{}, known: map[*Term]Interval{}}
	if len(facts) == 0 {
		return r
	}
	plain := NewRanges()
	for _, fact := range Conjuncts(facts...) {
		r.learn(fact, plain)
	}
	return r
}

// learn narrows the two sides of a comparison by each other's plain bounds.
func (r *Ranges) learn(fact *Term, plain *Ranges) {
	holds := fact.Op != OpNot
	if !holds {
		fact = fact.Args[0]
	}
	r.Assume(fact, truth(holds, !holds))
	if fact.Op != OpEq && fact.Op != OpLt && fact.Op != OpLe || numberSort(fact.Args...) == Rat {
		return
	}
	x, y := fact.Args[0], fact.Args[1]
	switch {
	case fact.Op == OpEq && holds:
		r.Assume(x, plain.Of(y))
		r.Assume(y, plain.Of(x))
	case fact.Op == OpEq:
		if v := plain.Of(x); y.Op == OpConst && y.Value == v.Lo {
			r.Assume(x, Interval{v.Lo + 1, v.Hi})
		} else if y.Op == OpConst && y.Value == v.Hi {
			r.Assume(x, Interval{v.Lo, v.Hi - 1})
		}
	default:
		if !holds {
			x, y = y, x
		}
		var gap int64
		if (fact.Op == OpLt) == holds {
			gap = 1
		}
		r.Assume(x, Interval{-Unbounded, sum(plain.Of(y), Point(-gap)).Hi})
		r.Assume(y, Interval{sum(plain.Of(x), Point(gap)).Lo, Unbounded})
	}
}

// Assume narrows a term. Call it before Of.
func (r *Ranges) Assume(t *Term, v Interval) {
	if before, ok := r.assumed[t]; ok {
		v = v.Meet(before)
	}
	r.assumed[t] = v
}

// Of returns bounds on t.
func (r *Ranges) Of(t *Term) Interval {
	if t.Op == OpConst {
		return Point(t.Value)
	}
	v, ok := r.known[t]
	if !ok {
		v = r.compute(t)
		// Contradictory facts allow any answer; a non-empty one keeps the arithmetic simple.
		if assumed, ok := r.assumed[t]; ok && v.Meet(assumed).Lo <= v.Meet(assumed).Hi {
			v = v.Meet(assumed)
		}
		r.known[t] = v
	}
	return v
}

// Holds reports whether the bounds alone show that the condition is true.
func (r *Ranges) Holds(p *Term) bool { return r.Of(p).Lo == 1 }

// Fails reports whether the bounds alone show that the condition is false.
func (r *Ranges) Fails(p *Term) bool { return r.Of(p).Hi == 0 }

func truth(always, never bool) Interval {
	switch {
	case always:
		return Point(1)
	case never:
		return Point(0)
	}
	return Interval{0, 1}
}

func (r *Ranges) compute(t *Term) Interval {
	if t.Op < OpNot || t.Op > OpMax || t.Sort.Kind == RatKind {
		return t.Sort.Interval()
	}
	x := r.Of(t.Args[0])
	switch t.Op {
	case OpNot:
		return Interval{1 - x.Hi, 1 - x.Lo}
	case OpNeg:
		return Interval{-x.Hi, -x.Lo}
	case OpIte:
		if x.Lo == x.Hi {
			return r.Of(t.Args[2-x.Lo])
		}
		return r.Of(t.Args[1]).Join(r.Of(t.Args[2]))
	}
	for _, arg := range t.Args[1:] {
		x = Combine(t.Op, x, r.Of(arg))
	}
	return x
}

// Combine bounds the result of a binary operator, given bounds on its operands.
func Combine(op Op, x, y Interval) Interval {
	switch op {
	case OpAnd, OpMin:
		return Interval{min(x.Lo, y.Lo), min(x.Hi, y.Hi)}
	case OpOr, OpMax:
		return Interval{max(x.Lo, y.Lo), max(x.Hi, y.Hi)}
	case OpImplies:
		return truth(x.Hi == 0 || y.Lo == 1, x.Lo == 1 && y.Hi == 0)
	case OpIff, OpEq:
		return truth(x == y && x.Lo == x.Hi, x.Hi < y.Lo || y.Hi < x.Lo)
	case OpLt:
		return truth(x.Hi < y.Lo, x.Lo >= y.Hi)
	case OpLe:
		return truth(x.Hi <= y.Lo, x.Lo > y.Hi)
	case OpAdd:
		return sum(x, y)
	case OpMul:
		return corners(op, x, y)
	}
	return division(op, x, y)
}

// open keeps an end that overflowed from passing for an exact one.
func open(v Interval) Interval { return Interval{min(v.Lo, Unbounded-1), max(v.Hi, 1-Unbounded)} }

func sum(x, y Interval) Interval {
	v := Interval{addClamped(x.Lo, y.Lo), addClamped(x.Hi, y.Hi)}
	if min(x.Lo, y.Lo) == -Unbounded {
		v.Lo = -Unbounded
	}
	if max(x.Hi, y.Hi) == Unbounded {
		v.Hi = Unbounded
	}
	return open(v)
}

func corners(op Op, x, y Interval) Interval {
	a, b, c, d := Compute(op, x.Lo, y.Lo), Compute(op, x.Lo, y.Hi), Compute(op, x.Hi, y.Lo), Compute(op, x.Hi, y.Hi)
	return open(Interval{min(a, b, c, d), max(a, b, c, d)})
}

func division(op Op, x, y Interval) Interval {
	switch {
	case x.Lo == x.Hi && y.Lo == y.Hi:
		return Point(Compute(op, x.Lo, y.Lo))
	case op == OpMod:
		v := Interval{0, Unbounded}
		if y.Bounded() {
			v.Hi = max(-y.Lo, y.Hi, 1) - 1
		}
		if x.Lo >= 0 {
			v.Hi = min(v.Hi, x.Hi)
		}
		if y.Contains(0) {
			return v.Join(x)
		}
		return v
	case !x.Bounded() || !y.Bounded():
		return Everything()
	case y.Contains(0):
		size := max(-x.Lo, x.Hi)
		return Interval{-size, size}
	}
	return corners(op, x, y)
}

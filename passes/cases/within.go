package cases

import (
	"slices"

	"vtrans/ir"
)

// test is the question whether a term lies in an interval or, given a modulus,
// leaves the remainder Lo.
type test struct {
	term *ir.Term
	ir.Interval
	modulus int64
}

func atMost(hi int64) ir.Interval  { return ir.Interval{Lo: -ir.Unbounded, Hi: hi} }
func atLeast(lo int64) ir.Interval { return ir.Interval{Lo: lo, Hi: ir.Unbounded} }

func shift(v ir.Interval, by int64) ir.Interval { return ir.Combine(ir.OpAdd, v, ir.Point(by)) }

func floor(x, divisor int64) int64 { return ir.Compute(ir.OpDiv, x, divisor) }

func (e *Expander) remember(q test, answer func() *ir.Term) *ir.Term {
	p, ok := e.tests[q]
	if !ok {
		if !e.Spend(1) {
			return e.False
		}
		p = answer()
		e.tests[q] = p
	}
	return p
}

// within returns the condition, in the dialect, that t lies in v.
func (e *Expander) within(t *ir.Term, v ir.Interval) *ir.Term {
	bounds := e.Bounds(t)
	if v = v.Meet(bounds); v.Lo > v.Hi || v == bounds {
		return e.Bool(v == bounds)
	}
	return e.remember(test{term: t, Interval: v}, func() *ir.Term {
		switch t.Op {
		case ir.OpIte:
			return e.choice(e.Condition(t.Args[0]), e.within(t.Args[1], v), e.within(t.Args[2], v))
		case ir.OpNeg:
			return e.within(t.Args[0], negate(v))
		case ir.OpAdd:
			return e.sumWithin(t, v)
		case ir.OpMin, ir.OpMax:
			both, either := atLeast(v.Lo), atMost(v.Hi)
			if t.Op == ir.OpMax {
				both, either = either, both
			}
			x, y := t.Args[0], t.Args[1]
			return e.And(e.within(x, both), e.within(y, both), e.Or(e.within(x, either), e.within(y, either)))
		case ir.OpMul, ir.OpDiv, ir.OpMod:
			return e.productWithin(t, v)
		}
		return e.variableWithin(t, v)
	})
}

// compare states the ends of v that say something about a native term.
func (e *Expander) compare(t *ir.Term, v ir.Interval) (*ir.Term, bool) {
	bounds := e.Bounds(t)
	if !e.native(t) || v.Lo > bounds.Lo && !e.native(e.Int(v.Lo)) || v.Hi < bounds.Hi && !e.native(e.Int(v.Hi)) {
		return nil, false
	}
	if v.Lo == v.Hi {
		return e.Eq(t, e.Int(v.Lo)), e.native(e.Int(v.Lo))
	}
	above, below := e.True, e.True
	if v.Lo > bounds.Lo {
		above = e.Le(e.Int(v.Lo), t)
	}
	if v.Hi < bounds.Hi {
		below = e.Le(t, e.Int(v.Hi))
	}
	return e.And(above, below), true
}

// variableWithin lists the values inside v or those outside, whichever are fewer.
func (e *Expander) variableWithin(t *ir.Term, v ir.Interval) *ir.Term {
	if p, ok := e.compare(t, v); ok {
		return p
	}
	oneOf := func(v ir.Interval) *ir.Term {
		return e.Or(ir.Map(e.enumerate(v), func(value int64) *ir.Term { return e.Eq(t, e.Int(value)) })...)
	}
	bounds := e.Bounds(t)
	if v.Size() <= bounds.Size()-v.Size() {
		return oneOf(v)
	}
	return e.Not(e.Or(oneOf(bounds.Meet(atMost(v.Lo-1))), oneOf(bounds.Meet(atLeast(v.Hi+1)))))
}

// halves divides a sum: into what the dialect computes and the rest, or else down
// the middle. That keeps the text polynomial for any fixed bound or modulus.
func (e *Expander) halves(sum *ir.Term, byDialect bool) (left, right *ir.Term) {
	var foreign, native []*ir.Term
	for _, arg := range sum.Args {
		if arg.Op == ir.OpConst || byDialect && e.native(arg) {
			native = append(native, arg)
		} else {
			foreign = append(foreign, arg)
		}
	}
	if native == nil || foreign == nil {
		foreign, native = sum.Args[:len(sum.Args)/2], sum.Args[len(sum.Args)/2:]
	}
	return e.Add(foreign...), e.Add(native...)
}

// flat opens the sums within a sum, so that it can be halved evenly. It leaves a
// sum alone that repeats an inner one, which could double in length at each level.
func (e *Expander) flat(sum *ir.Term) *ir.Term {
	var all []*ir.Term
	opened := map[*ir.Term]bool{}
	var add func(t *ir.Term) bool
	add = func(t *ir.Term) bool {
		if t.Op != ir.OpAdd {
			all = append(all, t)
			return true
		}
		repeated := opened[t]
		opened[t] = true
		return !repeated && !slices.ContainsFunc(t.Args, func(arg *ir.Term) bool { return !add(arg) })
	}
	if !add(sum) || !e.Spend(int64(len(all))) {
		return sum
	}
	return e.Add(all...)
}

func (e *Expander) sumWithin(sum *ir.Term, v ir.Interval) *ir.Term {
	if last := sum.Args[len(sum.Args)-1]; last.Op == ir.OpConst {
		return e.within(e.Add(sum.Args[:len(sum.Args)-1]...), shift(v, -last.Value))
	}
	if p, ok := e.compare(sum, v); ok {
		return p
	}
	if flat := e.flat(sum); flat != sum {
		return e.within(flat, v)
	}
	left, right := e.halves(sum, true)
	if !e.native(right) && e.Bounds(right).Size() < e.Bounds(left).Size() {
		left, right = right, left
	}
	// Outside some values of the left half the sum fails, and inside others it holds, whatever the right half is.
	other := e.Bounds(right)
	possible := ir.Combine(ir.OpAdd, v, negate(other))
	certain := ir.Interval{Lo: shift(v, -other.Lo).Lo, Hi: shift(v, -other.Hi).Hi}
	all := []*ir.Term{e.within(left, certain)}
	for _, value := range e.values(left, possible) {
		if !certain.Contains(value) {
			if rest := e.within(right, shift(v, -value)); !rest.IsFalse() {
				all = append(all, e.And(e.within(left, ir.Point(value)), rest))
			}
		}
	}
	return e.Or(all...)
}

func (e *Expander) productWithin(t *ir.Term, v ir.Interval) *ir.Term {
	if p, ok := e.compare(t, v); ok {
		return p
	}
	x, y := t.Args[0], t.Args[1]
	if t.Op == ir.OpMul && e.Bounds(x).Size() < e.Bounds(y).Size() {
		x, y = y, x
	}
	return e.Or(ir.Map(e.values(y, ir.Everything()), func(k int64) *ir.Term {
		rest := e.scaledWithin(t.Op, x, k, v)
		if rest.IsFalse() {
			return rest
		}
		return e.And(e.within(y, ir.Point(k)), rest)
	})...)
}

// scaledWithin returns the condition that x times, divided by or modulo k lies in v.
func (e *Expander) scaledWithin(op ir.Op, x *ir.Term, k int64, v ir.Interval) *ir.Term {
	if k < 0 && op != ir.OpMod {
		v = negate(v)
	}
	switch k = max(k, -k); {
	case k == 0 && op == ir.OpMod:
		return e.within(x, v)
	case k == 0:
		return e.Bool(v.Contains(0))
	case op == ir.OpMul:
		return e.within(x, ir.Interval{Lo: -floor(-v.Lo, k), Hi: floor(v.Hi, k)})
	case op == ir.OpDiv:
		return e.within(x, ir.Interval{Lo: product(v.Lo, k), Hi: product(v.Hi+1, k) - 1})
	}
	v = v.Meet(ir.Interval{Hi: k - 1})
	bounds := e.Bounds(x)
	quotients := ir.Interval{Lo: floor(bounds.Lo, k), Hi: floor(bounds.Hi, k)}
	switch {
	case v.Size() == k:
		return e.True
	case x.Op != ir.OpAdd && x.Op != ir.OpMul && x.Op != ir.OpIte, quotients.Size() <= 2, e.native(x) && quotients.Size() <= k:
		return e.Or(ir.Map(e.enumerate(quotients), func(q int64) *ir.Term { return e.within(x, shift(v, q*k)) })...)
	}
	return e.Or(ir.Map(e.enumerate(v), func(r int64) *ir.Term { return e.leaves(x, k, r) })...)
}

// leaves returns the condition that t leaves the same remainder as r, modulo k.
func (e *Expander) leaves(t *ir.Term, k, r int64) *ir.Term {
	r = ir.Compute(ir.OpMod, r, k)
	return e.remember(test{t, ir.Point(r), k}, func() *ir.Term {
		var all []*ir.Term
		switch bounds := e.Bounds(t); {
		case t.Op == ir.OpIte:
			return e.choice(e.Condition(t.Args[0]), e.leaves(t.Args[1], k, r), e.leaves(t.Args[2], k, r))
		case t.Op == ir.OpAdd && e.flat(t) != t:
			return e.leaves(e.flat(t), k, r)
		case t.Op == ir.OpAdd && bounds.Size() > k && (!e.native(t) || bounds.Size() > product(k, k)):
			left, right := e.halves(t, false)
			if e.Bounds(right).Size() < e.Bounds(left).Size() {
				left, right = right, left
			}
			values := e.Bounds(left)
			for _, value := range e.enumerate(values.Meet(atMost(values.Lo + k - 1))) {
				if rest := e.leaves(right, k, r-value); !rest.IsFalse() {
					all = append(all, e.And(e.leaves(left, k, value), rest))
				}
			}
		default:
			first := bounds.Lo + ir.Compute(ir.OpMod, r-bounds.Lo, k)
			for value := first; value <= bounds.Hi && e.Spend(1); value += k {
				all = append(all, e.within(t, ir.Point(value)))
			}
		}
		return e.Or(all...)
	})
}

func (e *Expander) enumerate(v ir.Interval) []int64 {
	if !e.Spend(v.Size()) {
		return nil
	}
	all := make([]int64, v.Size())
	for i := range all {
		all[i] = v.Lo + int64(i)
	}
	return all
}

// values lists, in order, at least the values in v that t can take.
func (e *Expander) values(t *ir.Term, v ir.Interval) []int64 {
	const dense = 256
	if v = v.Meet(e.Bounds(t)); v.Size() <= dense || len(t.Args) == 0 {
		return e.enumerate(v)
	}
	all, known := e.valueSet[t]
	if !known {
		all = e.sparse(t)
		e.valueSet[t] = all
	}
	if all == nil {
		return e.enumerate(v)
	}
	from, _ := slices.BinarySearch(all, v.Lo)
	to, _ := slices.BinarySearch(all, v.Hi+1)
	e.Spend(int64(to - from))
	return all[from:to]
}

// sparse finds the values of a term from those of its operands, as for 1000 * x.
// It returns nil where that is no shorter than going through its bounds.
func (e *Expander) sparse(t *ir.Term) []int64 {
	const longest = 1 << 20
	args, most := t.Args, min(e.Bounds(t).Size(), longest)
	if t.Op == ir.OpIte {
		args = args[1:]
	}
	var all []int64
	for i, arg := range args {
		if len(arg.Args) == 0 && e.Bounds(arg).Size() > most {
			return nil
		}
		next := e.values(arg, ir.Everything())
		switch {
		case t.Op == ir.OpNeg:
			all = ir.Map(next, func(value int64) int64 { return -value })
		case i == 0 || t.Op == ir.OpIte:
			all = slices.Concat(all, next)
		case int64(len(all)*len(next)) > most || !e.Spend(int64(len(all)*len(next))):
			return nil
		default:
			var combined []int64
			for _, x := range all {
				for _, y := range next {
					combined = append(combined, ir.Combine(t.Op, ir.Point(x), ir.Point(y)).Lo)
				}
			}
			all = combined
		}
		slices.Sort(all)
		all = slices.Compact(all)
	}
	return all
}

package smv

import (
	"math"

	"vtrans/ir"
	"vtrans/passes/cases"
)

// lowering rewrites terms to mean in SMV what they mean in the IR. There, named
// values are not numbers, and division rounds toward zero and may not be by zero.
type lowering struct {
	*cases.Solver
	// term rewrites a condition, or an integer as a number.
	term func(*ir.Term) *ir.Term
	// literals stand for the named values, by name.
	literals map[string]*ir.Symbol
	symbolic map[symbolicKey]*ir.Term
}

type symbolicKey struct {
	t    *ir.Term
	sort *ir.Sort
}

func newLowering(solver *cases.Solver, deadlock *ir.Term) *lowering {
	l := &lowering{Solver: solver, literals: map[string]*ir.Symbol{}, symbolic: map[symbolicKey]*ir.Term{}}
	l.term = l.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case t.Op == ir.OpDeadlock:
			return deadlock
		case t.Op == ir.OpConst || t.Has(ir.Modal):
		case l.Bounds(t).Size() == 1:
			return l.Const(t.Sort, l.Bounds(t).Lo)
		case t.Symbol != nil && t.Sort.Values != nil:
			return l.byValue(t.Sort, func(v int64) *ir.Term { return l.Eq(t, l.literal(t.Sort, v)) }, l.Int)
		case t.Op == ir.OpEq:
			return l.equation(t.Args[0], t.Args[1])
		case t.Op == ir.OpDiv || t.Op == ir.OpMod:
			return l.division(t)
		}
		return nil
	})
	return l
}

func (l *lowering) literal(sort *ir.Sort, value int64) *ir.Term {
	name := sort.Values[value]
	if l.literals[name] == nil {
		l.literals[name] = &ir.Symbol{Name: name, Sort: ir.Int, Role: ir.Rigid}
	}
	return l.Read(l.literals[name])
}

// byValue returns the chain of conditionals over the values of a sort.
func (l *lowering) byValue(sort *ir.Sort, is, result func(int64) *ir.Term) *ir.Term {
	last := int64(len(sort.Values)) - 1
	chain := result(last)
	for v := last - 1; v >= 0; v-- {
		chain = l.Ite(is(v), result(v), chain)
	}
	return chain
}

// as rewrites a value that is assigned to a variable of the sort.
func (l *lowering) as(t *ir.Term, sort *ir.Sort) *ir.Term {
	if sort.Values == nil {
		return l.term(t)
	}
	if named := l.named(t, sort); named != nil {
		return named
	}
	return l.byValue(sort, func(v int64) *ir.Term { return l.Eq(l.term(t), l.Int(v)) }, func(v int64) *ir.Term { return l.literal(sort, v) })
}

// named rewrites an integer as a named value of the sort, or returns nil if that takes arithmetic.
func (l *lowering) named(t *ir.Term, sort *ir.Sort) *ir.Term {
	switch bounds := l.Bounds(t); {
	case bounds.Size() == 1 && sort.Interval().Contains(bounds.Lo):
		return l.literal(sort, bounds.Lo)
	case t.Symbol != nil && cases.Alike(t.Sort, sort):
		return t
	case t.Op != ir.OpIte:
		return nil
	}
	result, known := l.symbolic[symbolicKey{t, sort}]
	if !known {
		if x, y := l.named(t.Args[1], sort), l.named(t.Args[2], sort); x != nil && y != nil {
			result = l.Ite(l.term(t.Args[0]), x, y)
		}
		l.symbolic[symbolicKey{t, sort}] = result
	}
	return result
}

func (l *lowering) equation(x, y *ir.Term) *ir.Term {
	for _, sort := range []*ir.Sort{x.Sort, y.Sort} {
		if len(sort.Values) < 2 {
			continue
		}
		if left, right := l.named(x, sort), l.named(y, sort); left != nil && right != nil {
			return l.Eq(left, right)
		}
	}
	return nil
}

// magnitude returns the size of a divisor, or 1 for 0. NuSMV moves a division into
// the branches of a conditional, minimum or maximum, and may stop at a zero in one
// that is never taken. So a divisor that is not plainly positive is listed by value.
func (l *lowering) magnitude(divisor *ir.Term) *ir.Term {
	y, bounds := l.term(divisor), l.Bounds(divisor)
	plain := bounds.Lo > 0
	ir.Walk(func(t *ir.Term) bool {
		plain = plain && t.Op != ir.OpIte && t.Op != ir.OpMin && t.Op != ir.OpMax
		return plain
	}, y)
	if plain {
		return y
	}
	size := func(value int64) *ir.Term { return l.Int(max(value, -value, 1)) }
	result := size(bounds.Hi)
	for value := bounds.Hi - 1; value >= bounds.Lo && l.Spend(1); value-- {
		result = l.Ite(l.Eq(y, l.Int(value)), size(value), result)
	}
	return result
}

// division builds OpDiv and OpMod to stand for SMV's operators, with a positive divisor.
func (l *lowering) division(t *ir.Term) *ir.Term {
	x, y, zero := l.term(t.Args[0]), l.term(t.Args[1]), l.Int(0)
	divisors, size := l.Bounds(t.Args[1]), l.magnitude(t.Args[1])
	result := l.Apply(t.Op, x, size)
	if l.Bounds(t.Args[0]).Lo < 0 && result.Op == t.Op {
		if result = l.Mod(l.Add(l.Mod(x, size), size), size); t.Op == ir.OpDiv {
			result = l.Div(l.Sub(x, result), size)
		}
	}
	if t.Op == ir.OpDiv && divisors.Lo < 0 {
		result = l.Ite(l.Lt(y, zero), l.Neg(result), result)
	}
	if divisors.Contains(0) {
		return l.Ite(l.Eq(y, zero), l.ByZero(t.Op, x), result)
	}
	return result
}

// wraps reports whether SMV's 32-bit arithmetic may wrap around in a term.
func (l *lowering) wraps(roots ...*ir.Term) bool {
	found := false
	size := func(t *ir.Term) int64 { return max(l.Bounds(t).Hi, -l.Bounds(t).Lo) }
	ir.Walk(func(t *ir.Term) bool {
		switch t.Op {
		case ir.OpAdd:
			sum := ir.Point(0)
			for _, arg := range t.Args {
				sum = ir.Combine(ir.OpAdd, sum, l.Bounds(arg))
				found = found || max(sum.Hi, -sum.Lo) > math.MaxInt32
			}
		case ir.OpConst, ir.OpMul:
			found = found || size(t) > math.MaxInt32
		}
		return !found
	}, roots...)
	return found
}

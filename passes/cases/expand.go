package cases

import (
	"math"
	"slices"

	"vtrans/ir"
)

// Dialect says what a target can compare, beside a variable or action with a constant.
type Dialect struct {
	// Arithmetic allows any comparison of sums and products of 32-bit constants
	// and of integer variables without named values.
	Arithmetic bool
	// Pairs allows an equation between two variables of like sort.
	Pairs bool
}

// Expander rewrites comparisons into those of a dialect.
type Expander struct {
	*Solver
	Dialect
	// Condition rewrites a condition or formula.
	Condition func(*ir.Term) *ir.Term

	isNative map[*ir.Term]bool
	tests    map[test]*ir.Term
	valueSet map[*ir.Term][]int64
}

// Expander returns an expander, which remembers its results.
func (s *Solver) Expander(dialect Dialect) *Expander {
	e := &Expander{
		Solver: s, Dialect: dialect,
		isNative: map[*ir.Term]bool{}, tests: map[test]*ir.Term{}, valueSet: map[*ir.Term][]int64{},
	}
	e.Condition = s.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case !t.IsBool():
			return t
		case t.Op == ir.OpEq || t.Op == ir.OpLt || t.Op == ir.OpLe:
			return e.comparison(t)
		}
		return nil
	})
	return e
}

// Alike reports whether two integer sorts have the same names for their values, or both none.
func Alike(s, t *ir.Sort) bool { return s == t || slices.Equal(s.Values, t.Values) }

func isVariable(t *ir.Term) bool { return t.Symbol != nil && t.Symbol.Role != ir.Action }

// native reports whether the dialect computes the integer term as it stands.
func (e *Expander) native(t *ir.Term) bool {
	const exactInFloat = 1 << 53
	switch {
	case !e.Arithmetic:
		return false
	case t.Op == ir.OpConst:
		return max(t.Value, -t.Value) <= math.MaxInt32
	case t.Op != ir.OpAdd && t.Op != ir.OpNeg && t.Op != ir.OpMul:
		return isVariable(t) && t.Sort.Values == nil
	}
	native, known := e.isNative[t]
	if !known {
		v := e.Bounds(t)
		native = max(v.Hi, -v.Lo) < exactInFloat/int64(len(t.Args)) &&
			!slices.ContainsFunc(t.Args, func(arg *ir.Term) bool { return !e.native(arg) })
		e.isNative[t] = native
	}
	return native
}

func (e *Expander) comparison(t *ir.Term) *ir.Term {
	x, y := t.Args[0], t.Args[1]
	switch outcome := e.Bounds(t); {
	case outcome.Size() == 1 || !e.Spend(1):
		return e.Bool(outcome.Lo == 1)
	case e.native(x) && e.native(y),
		t.Op == ir.OpEq && x.Symbol != nil && y.Op == ir.OpConst,
		t.Op == ir.OpEq && e.Pairs && isVariable(x) && isVariable(y) && Alike(x.Sort, y.Sort):
		return t
	}
	for i, side := range t.Args {
		if side.Op == ir.OpIte {
			branch := func(value *ir.Term) *ir.Term {
				args := slices.Clone(t.Args)
				args[i] = value
				return e.Condition(e.Apply(t.Op, args...))
			}
			return e.choice(e.Condition(side.Args[0]), branch(side.Args[1]), branch(side.Args[2]))
		}
	}
	if listed := e.list(t); listed != nil {
		return listed
	}
	if lifted := e.lift(t); lifted != nil {
		return lifted
	}
	difference := ir.Point(0)
	switch t.Op {
	case ir.OpLt:
		difference = atMost(-1)
	case ir.OpLe:
		difference = atMost(0)
	}
	return e.within(e.Sub(x, y), difference)
}

// choice is a conditional made of conjunctions and disjunctions.
func (e *Expander) choice(c, p, q *ir.Term) *ir.Term {
	switch {
	case p == q:
		return p
	case p.IsTrue():
		return e.Or(c, q)
	case q.IsTrue():
		return e.Or(e.Not(c), p)
	}
	return e.Or(e.And(c, p), e.And(e.Not(c), q))
}

// list writes out every assignment that satisfies a comparison, or returns nil
// if there are many. A condition that counts as a number is one input.
func (e *Expander) list(t *ir.Term) *ir.Term {
	const mostListed = 8
	c := compile(t, func(input *ir.Term) bool { return input != t && (input.IsBool() || input.Symbol != nil) })
	if len(c.inputs) < 2 && e.Arithmetic {
		return nil
	}
	var rows [][]ir.Interval
	complete := c.search(c.unfixed, func() bool {
		rows = append(rows, ir.Map(c.inputs, func(i int) ir.Interval { return c.value[i] }))
		return len(rows) <= mostListed
	})
	if !complete {
		return nil
	}
	return e.Or(ir.Map(rows, func(row []ir.Interval) *ir.Term {
		tests := make([]*ir.Term, len(row))
		for place, i := range c.inputs {
			tests[place] = e.Condition(e.Eq(c.terms[i], e.Const(c.terms[i].Sort, row[place].Lo)))
		}
		return e.And(tests...)
	})...)
}

// lift compares two variable terms piece by piece, as in min(x, y) < z, or returns nil.
func (e *Expander) lift(t *ir.Term) *ir.Term {
	const mostPieces = 16
	x, y := t.Args[0], t.Args[1]
	c := e.cutter(func(*ir.Symbol) bool { return true })
	if !e.Arithmetic || x.Op == ir.OpConst || y.Op == ir.OpConst || product(c.count(x), c.count(y)) > mostPieces {
		return nil
	}
	var all []*ir.Term
	for _, left := range c.pieces(x) {
		for _, right := range c.pieces(y) {
			piece := e.Apply(t.Op, left.Value, right.Value)
			if piece == t {
				return nil
			}
			all = append(all, e.And(left.When, right.When, e.Condition(piece)))
		}
	}
	return e.Or(all...)
}

// product multiplies counts without overflow.
func product(x, y int64) int64 { return ir.Compute(ir.OpMul, x, y) }

// Package rational lowers real-valued arithmetic exactly to integer terms.
//
// PRISM and ISPL divide as real numbers do, but a finite model has only integers.
// A Number stays symbolic until it is compared or stored. It is then lowered in
// the first of three ways that works: by the signs of its factors, as a fraction
// of two integer terms, or as a table over the integers that it depends on.
// Division by zero gives an infinity or NaN, as in IEEE 754.
package rational

import (
	"slices"

	"vtrans/ir"
)

// Op is an operation on numbers.
type Op int

// The binary operations. Log takes the base second; Mod is never negative.
const (
	Add Op = iota
	Mul
	Quo
	Min
	Max
	Pow
	Log
	Mod

	floor
	choice  // term picks between the arguments
	integer // term is the value
	literal // a constant that is no integer of the IR
)

// Number is a real-valued expression over the state.
type Number struct {
	op    Op
	args  []*Number
	term  *ir.Term
	value constant

	finite bool // never an infinity or NaN
	open   bool // reads an unbounded integer, so its size cannot be checked here

	lowered  bool
	fraction fraction
	signed   bool
	signs    signs
}

// Algebra builds and lowers the numbers of one model.
type Algebra struct {
	b      *ir.Builder
	ranges *ir.Ranges
	steps  int // spent on tables
}

// New returns an Algebra that makes its terms with b.
func New(b *ir.Builder) *Algebra { return &Algebra{b: b, ranges: ir.NewRanges()} }

// Term returns the number that an integer term stands for.
func (a *Algebra) Term(t *ir.Term) *Number { return &Number{op: integer, term: t, finite: true} }

// Int returns an integer constant.
func (a *Algebra) Int(n int64) *Number {
	if ir.Point(n).Bounded() {
		return a.Term(a.b.Int(n))
	}
	return a.fromConstant(wholeConstant(n))
}

// Parse reads a decimal literal. It fails beyond the range of a float64.
func (a *Algebra) Parse(text string) (*Number, bool) {
	c, ok := parseConstant(text)
	return a.fromConstant(c), ok
}

func (a *Algebra) fromConstant(c constant) *Number {
	if n, ok := c.whole(); ok && ir.Point(n).Bounded() {
		return a.Int(n)
	}
	return &Number{op: literal, value: c, finite: c.exact != nil}
}

// IsConstant reports whether n is a known value.
func (n *Number) IsConstant() bool {
	return n.op == literal || n.op == integer && n.term.Op == ir.OpConst
}

// Float returns the nearest float64 to a constant.
func (n *Number) Float() float64 { return n.constant().float() }

func (n *Number) constant() constant {
	if n.op == integer {
		return wholeConstant(n.term.Value)
	}
	return n.value
}

func (n *Number) isZero() bool { return n.op == integer && n.IsConstant() && n.term.Value == 0 }

func (a *Algebra) node(op Op, finite bool, args ...*Number) *Number {
	n := &Number{op: op, args: args, finite: finite}
	for _, arg := range args {
		n.finite = n.finite && arg.finite
		n.open = n.open || a.isOpen(arg)
	}
	return n
}

func (a *Algebra) isOpen(n *Number) bool {
	return n.open || n.op == integer && !a.ranges.Of(n.term).Bounded()
}

// Sum adds any number of operands. Its integers make one flat term.
func (a *Algebra) Sum(xs ...*Number) *Number {
	var whole []*ir.Term
	var rest []*Number
	for _, x := range xs {
		if x.op == integer {
			whole = append(whole, x.term)
		} else {
			rest = append(rest, x)
		}
	}
	if len(whole) > 0 {
		rest = append(rest, a.Term(a.b.Add(whole...)))
	}
	return a.balancedSum(rest)
}

func (a *Algebra) balancedSum(xs []*Number) *Number {
	if len(xs) == 1 {
		return xs[0]
	}
	return a.Apply(Add, a.balancedSum(xs[:len(xs)/2]), a.balancedSum(xs[len(xs)/2:]))
}

// Neg returns -x.
func (a *Algebra) Neg(x *Number) *Number {
	if x.op == integer {
		return a.Term(a.b.Neg(x.term))
	}
	return a.Apply(Mul, a.Int(-1), x)
}

// Apply returns the result of a binary operation.
func (a *Algebra) Apply(op Op, x, y *Number) *Number {
	if x.IsConstant() && y.IsConstant() {
		return a.fromConstant(x.constant().apply(op, y.constant()))
	}
	if x.op == integer && y.op == integer {
		switch op {
		case Add:
			return a.Term(a.b.Add(x.term, y.term))
		case Mul:
			return a.Term(a.b.Mul(x.term, y.term))
		case Min:
			return a.Term(a.b.Min(x.term, y.term))
		case Max:
			return a.Term(a.b.Max(x.term, y.term))
		case Mod:
			return a.Term(a.b.Mod(x.term, y.term))
		}
	}
	finite := op != Log && op != Mod
	switch op {
	case Quo:
		finite = y.op == literal || y.op == integer && !a.ranges.Of(y.term).Contains(0)
	case Pow:
		finite = x.IsConstant() && x.Float() > 0
	}
	return a.node(op, finite, x, y)
}

// Floor returns the greatest integer that is not above x.
func (a *Algebra) Floor(x *Number) *Number {
	switch x.op {
	case integer:
		return x
	case literal:
		return a.fromConstant(x.value.floor())
	}
	if f := a.fractionOf(x); f.ok() {
		return a.Term(a.b.Div(f.num, f.den))
	}
	return a.node(floor, true, x)
}

// Ite returns x where the condition holds, and y elsewhere.
func (a *Algebra) Ite(condition *ir.Term, x, y *Number) *Number {
	switch {
	case condition.IsTrue():
		return x
	case condition.IsFalse():
		return y
	case x.op == integer && y.op == integer:
		return a.Term(a.b.Ite(condition, x.term, y.term))
	}
	n := a.node(choice, true, x, y)
	n.term = condition
	return n
}

// NaNAsZero returns x, but 0 where x is NaN. It is for results of Add, Mul and
// Quo, and leaves any other number as it is.
func (a *Algebra) NaNAsZero(x *Number) *Number {
	if x.finite || !slices.Contains([]Op{Add, Mul, Quo, literal}, x.op) {
		return x
	}
	if isNumber, err := a.Equal(x, x); err == nil {
		return a.Ite(isNumber, x, a.Int(0))
	}
	return x
}

package cases

import (
	"slices"

	"vtrans/ir"
)

// Piece is the value of a term wherever a condition holds.
type Piece struct{ When, Value *ir.Term }

// Pieces divides an assigned integer into values that the dialect can assign,
// under conditions of the dialect. Where the guard holds, exactly one piece
// applies. The values read only the variables that readable accepts.
func (e *Expander) Pieces(a ir.Assign, guard *ir.Term, readable func(*ir.Symbol) bool) []Piece {
	if t := a.Value; t.Op == ir.OpConst {
		return []Piece{{e.True, t}}
	}
	c := e.cutter(readable)
	c.target, c.guard = a.Target.Sort, guard
	return c.pieces(a.Value)
}

type cutter struct {
	*Expander
	readable func(*ir.Symbol) bool
	target   *ir.Sort
	guard    *ir.Term
	given    *ir.Ranges // made when first needed
	counts   map[*ir.Term]int64
}

func (e *Expander) cutter(readable func(*ir.Symbol) bool) *cutter {
	return &cutter{Expander: e, readable: readable, target: ir.Int, guard: e.True, counts: map[*ir.Term]int64{}}
}

// count is the number of pieces: by the term's structure or by its values.
func (c *cutter) count(t *ir.Term) int64 {
	n, ok := c.counts[t]
	if !ok {
		if n = c.byStructure(t); c.byValue(t) {
			n = c.Bounds(t).Size()
		}
		c.counts[t] = n
	}
	return n
}

// byValue reports whether to give t a piece for each value. The condition of such
// a piece may go through all the pieces of the structure again, so with many values
// they must be clearly fewer.
func (c *cutter) byValue(t *ir.Term) bool {
	const few, margin = 16, 4
	values := c.Bounds(t).Size()
	if c.Arithmetic && values > few {
		values = max(values, min(product(values, margin), ir.Unbounded-1))
	}
	return c.byStructure(t) > values
}

func (c *cutter) byStructure(t *ir.Term) int64 {
	switch {
	case t.Op == ir.OpConst:
		return 1
	case t.Op == ir.OpIte:
		return min(c.count(t.Args[1]), ir.Unbounded/2) + min(c.count(t.Args[2]), ir.Unbounded/2)
	case isVariable(t) && c.Pairs && c.readable(t.Symbol) && Alike(t.Sort, c.target):
		return 1
	case !c.Arithmetic || c.target.Values != nil || t.Symbol != nil || t.Op == ir.OpDiv || !c.small(t):
		return ir.Unbounded
	}
	n := int64(1)
	for _, arg := range t.Args {
		n = product(n, c.count(arg))
	}
	switch t.Op {
	case ir.OpMin, ir.OpMax:
		return product(n, 2)
	case ir.OpMod:
		if k := t.Args[1]; k.Op == ir.OpConst && k.Value > 0 {
			return product(n, c.quotients(t.Args[0], k.Value).Size())
		}
		return ir.Unbounded
	}
	return n
}

// small reports whether any constant that the pieces of t can fold to is native.
func (c *cutter) small(t *ir.Term) bool {
	large := func(t *ir.Term) bool { return !c.native(c.Int(max(c.Bounds(t).Hi, -c.Bounds(t).Lo))) }
	return c.native(t) || !large(t) && !slices.ContainsFunc(t.Args, large)
}

func (c *cutter) quotients(x *ir.Term, k int64) ir.Interval {
	return ir.Combine(ir.OpDiv, c.Bounds(x), ir.Point(k))
}

func (c *cutter) pieces(t *ir.Term) []Piece {
	if c.byValue(t) {
		if c.given == nil {
			c.given = ir.NewRanges(c.guard)
		}
		return c.possible(ir.Map(c.values(t, c.given.Of(t)), func(value int64) Piece {
			return Piece{c.within(t, ir.Point(value)), c.Int(value)}
		}))
	}
	switch {
	case len(t.Args) == 0 || c.count(t) == 1 && c.native(t) && c.allReadable(t) || !c.Spend(c.count(t)):
		return []Piece{{c.True, t}}
	case t.Op == ir.OpIte:
		when := c.Condition(t.Args[0])
		return append(c.under(when, c.pieces(t.Args[1])), c.under(c.Not(when), c.pieces(t.Args[2]))...)
	case t.Op == ir.OpNeg:
		return ir.Map(c.pieces(t.Args[0]), func(p Piece) Piece { return Piece{p.When, c.Neg(p.Value)} })
	}
	all := c.pieces(t.Args[0])
	for _, arg := range t.Args[1:] {
		var combined []Piece
		for _, right := range c.pieces(arg) {
			for _, left := range all {
				combined = append(combined, c.under(c.And(left.When, right.When), c.apply(t.Op, left.Value, right.Value))...)
			}
		}
		all = combined
	}
	return all
}

func (c *cutter) allReadable(t *ir.Term) bool {
	return !slices.ContainsFunc(ir.Symbols(t), func(s *ir.Symbol) bool { return !c.readable(s) })
}

// apply gives the pieces of an operator over two native terms.
func (c *cutter) apply(op ir.Op, x, y *ir.Term) []Piece {
	switch op {
	case ir.OpMin, ir.OpMax:
		first := c.Le(x, y)
		if op == ir.OpMax {
			first = c.Le(y, x)
		}
		return []Piece{{c.Condition(first), x}, {c.Not(c.Condition(first)), y}}
	case ir.OpMod:
		k := y.Value
		return ir.Map(c.enumerate(c.quotients(x, k)), func(q int64) Piece {
			when := c.within(x, ir.Interval{Lo: q * k, Hi: q*k + k - 1})
			if rest := c.Bounds(x).Meet(ir.Interval{Lo: q * k, Hi: q*k + k - 1}); rest.Size() == 1 {
				return Piece{when, c.Int(rest.Lo - q*k)}
			}
			return Piece{when, c.flat(c.Add(x, c.Int(-q*k)))}
		})
	}
	return []Piece{{c.True, c.Apply(op, x, y)}}
}

func (c *cutter) under(when *ir.Term, pieces []Piece) []Piece {
	return c.possible(ir.Map(pieces, func(p Piece) Piece { return Piece{c.And(when, p.When), p.Value} }))
}

// possible leaves out the pieces that the guard rules out.
func (c *cutter) possible(pieces []Piece) []Piece {
	return slices.DeleteFunc(pieces, func(p Piece) bool { return !p.When.IsTrue() && c.Never(c.And(p.When, c.guard)) })
}

// Updates lists the ways to take one piece for each assignment, as copies of the
// command. It returns false if there could be more than most of them.
func (s *Solver) Updates(c *ir.Command, pieces [][]Piece, most int) ([]*ir.Command, bool) {
	whole := *c
	whole.Assigns = slices.Clone(c.Assigns)
	all := []*ir.Command{&whole}
	for i, options := range pieces {
		if len(options) == 1 {
			for _, d := range all {
				d.Assigns[i].Value = options[0].Value
			}
			continue
		}
		var next []*ir.Command
		for _, before := range all {
			for _, piece := range options {
				if len(next) > most || !s.Spend(int64(len(c.Assigns))) {
					return nil, false
				}
				if len(all) == 1 || !s.Never(s.And(piece.When, before.Guard)) {
					d := *before
					d.Guard, d.Assigns = s.Tidy(d.Guard, piece.When), slices.Clone(d.Assigns)
					d.Assigns[i].Value = piece.Value
					next = append(next, &d)
				}
			}
		}
		all = next
	}
	return all, true
}

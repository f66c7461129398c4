package cases

import (
	"slices"

	"vtrans/ir"
)

// searchFuel is how many operators one search may evaluate. A search is only
// ever a short cut, so it stays cheap enough to run on every command.
const searchFuel = 60_000

// Never reports whether a brief search shows that the condition holds for no
// values of the sorts. It tries the leftmost conjuncts first.
func (s *Solver) Never(p *ir.Term) bool {
	if p.Op == ir.OpConst || !s.Spend(1) {
		return p.IsFalse()
	}
	never, known := s.never[p]
	if !known {
		c := compile(p, func(t *ir.Term) bool { return len(t.Args) == 0 })
		var satisfied bool
		never = c.search(c.deciding, func() bool { satisfied = true; return false })
		// Facts such as x < y contradict their negations without any search.
		never = never || !satisfied && s.contradictory(p)
		s.never[p] = never
	}
	return never
}

func (s *Solver) contradictory(p *ir.Term) bool {
	facts := s.Conjuncts(p)
	if len(facts) == 1 && facts[0].Op == ir.OpOr {
		return !slices.ContainsFunc(facts[0].Args, func(q *ir.Term) bool { return !s.Never(q) })
	}
	given := ir.NewRanges(facts...)
	stated := map[*ir.Term]bool{}
	for _, fact := range facts {
		stated[fact] = true
	}
	return slices.ContainsFunc(facts, func(fact *ir.Term) bool {
		return given.Fails(fact) || fact.Op == ir.OpNot && stated[fact.Args[0]]
	})
}

// circuit evaluates one condition over intervals, while a search narrows its inputs.
type circuit struct {
	terms  []*ir.Term // operands first; the condition is last
	args   [][]int    // nil for inputs and constants
	inputs []int
	value  []ir.Interval
	size   int
	fuel   int
}

func compile(p *ir.Term, isInput func(*ir.Term) bool) *circuit {
	c := &circuit{fuel: searchFuel}
	place := map[*ir.Term]int{}
	var add func(t *ir.Term) int
	add = func(t *ir.Term) int {
		if i, ok := place[t]; ok {
			return i
		}
		var args []int
		value := ir.Point(t.Value)
		switch {
		case t.Op == ir.OpConst || c.size > searchFuel:
		case isInput(t):
			c.inputs, value = append(c.inputs, len(c.terms)), t.Sort.Interval()
		default:
			c.size += len(t.Args)
			args = ir.Map(t.Args, add)
		}
		place[t] = len(c.terms)
		c.terms, c.args, c.value = append(c.terms, t), append(c.args, args), append(c.value, value)
		return place[t]
	}
	add(p)
	return c
}

func (c *circuit) evaluate() ir.Interval {
	for i, args := range c.args {
		if args == nil {
			continue
		}
		x := c.value[args[0]]
		switch op := c.terms[i].Op; {
		case op == ir.OpNot:
			x = ir.Interval{Lo: 1 - x.Hi, Hi: 1 - x.Lo}
		case op == ir.OpNeg:
			x = negate(x)
		case op == ir.OpIte && x.Size() == 1:
			x = c.value[args[2-x.Lo]]
		case op == ir.OpIte:
			x = c.value[args[1]].Join(c.value[args[2]])
		default:
			for _, arg := range args[1:] {
				x = ir.Combine(op, x, c.value[arg])
			}
		}
		c.value[i] = x
	}
	return c.value[len(c.value)-1]
}

func negate(v ir.Interval) ir.Interval { return ir.Interval{Lo: -v.Hi, Hi: -v.Lo} }

// search halves the input that pick names, and calls found wherever pick names
// none and the condition may hold. It reports whether it covered every case.
func (c *circuit) search(pick func() int, found func() bool) bool {
	if c.fuel -= c.size + 1; c.fuel < 0 {
		return false
	}
	if c.evaluate().Hi == 0 {
		return true
	}
	i := pick()
	if i < 0 {
		return found()
	}
	whole := c.value[i]
	middle := whole.Lo + (whole.Hi-whole.Lo)/2
	for _, c.value[i] = range [...]ir.Interval{{Lo: whole.Lo, Hi: middle}, {Lo: middle + 1, Hi: whole.Hi}} {
		if !c.search(pick, found) {
			return false
		}
	}
	c.value[i] = whole
	return true
}

func (c *circuit) open(i int) bool { return c.value[i].Lo < c.value[i].Hi }

// deciding picks the leftmost input that the outcome still depends on.
func (c *circuit) deciding() int {
	for i := len(c.value) - 1; c.open(i); {
		args := c.args[i]
		if args == nil {
			return i
		}
		if c.terms[i].Op == ir.OpIte && !c.open(args[0]) {
			args = args[2-c.value[args[0]].Lo:]
		}
		next := slices.IndexFunc(args, c.open)
		if next < 0 {
			break
		}
		i = args[next]
	}
	return -1
}

// unfixed picks the leftmost input that has several values left.
func (c *circuit) unfixed() int {
	if i := slices.IndexFunc(c.inputs, c.open); i >= 0 {
		return c.inputs[i]
	}
	return -1
}

package explicit

import (
	"context"
	"slices"

	"vtrans/check"
	"vtrans/ir"
)

// tableau is the product of the state graph with a path formula. A node is a
// state with one bit per path operator: for a future operator, a guess at what
// holds in the next node; for a past one, what held in the previous node. On a
// fair path of nodes every guess is right.
type tableau struct {
	graph    graph
	fairness fairness
	bits     int
	starts   set // the formula holds, and there is no past
	cores    [][]int
	live     set // a fair path starts here
}

const maxTableauNodes = 1 << 25

func (t *tableau) state(node int) int { return node >> t.bits }

// start returns a node of the state from which a fair path satisfies the formula, or -1.
func (t *tableau) start(state int) int {
	for n := state << t.bits; t.state(n) == state; n++ {
		if t.starts[n] && t.live[n] {
			return n
		}
	}
	return -1
}

func (l *logic) tableau(f *ir.Term) (*tableau, error) {
	var parts, operators []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if parts = append(parts, t); t.Op.IsPath() {
			operators = append(operators, t)
		}
		return t.Has(ir.Path)
	}, f)
	if len(operators) > 25 || len(l.states)<<len(operators) > maxTableauNodes {
		return nil, check.LimitError("too many path operators for the explicit engine")
	}
	t := &tableau{bits: len(operators)}
	size := len(l.states) << t.bits
	lift := func(s set) set { return setOf(size, func(n int) bool { return s[t.state(n)] }) }

	// Operands have lower IDs, so they come first.
	slices.SortFunc(parts, func(a, b *ir.Term) int { return int(a.ID - b.ID) })
	value := map[*ir.Term]set{}
	for _, part := range parts {
		if !part.Has(ir.Path) {
			holds, err := l.holds(part)
			if err != nil {
				return nil, err
			}
			value[part] = lift(holds)
			continue
		}
		args := ir.Map(part.Args, func(arg *ir.Term) set { return value[arg] })
		if !part.Op.IsPath() {
			value[part] = connect(part.Op, args)
			continue
		}
		bit := slices.Index(operators, part)
		value[part] = t.unfold(part.Op, args, setOf(size, func(n int) bool { return n>>bit&1 == 1 }))
	}

	in, out := make([]int, size), make([]int, size)
	t.starts = slices.Clone(value[f])
	for bit, operator := range operators {
		told := value[operator]
		if operator.Op == ir.OpNextTime || operator.Op == ir.OpPrevious {
			told = value[operator.Args[0]]
		}
		for n := range size {
			held, offered := n&(1<<bit), 0
			if told[n] {
				offered = 1 << bit
			}
			if operator.Op >= ir.OpPrevious {
				t.starts[n] = t.starts[n] && (held != 0) == (operator.Op == ir.OpSoFar)
				held, offered = offered, held
			}
			in[n], out[n] = in[n]|offered, out[n]|held
		}
	}
	t.link(l, in, out)

	t.fairness.visits = append(t.fairness.visits, ir.Map(l.fairness.visits, lift)...)
	t.fairness.requirements = ir.Map(l.fairness.requirements, func(r requirement) requirement { return requirement{r.Fairness, lift(r.enabled)} })
	t.cores = t.graph.fairCores(l.ctx, t.fairness)
	inCore := members(slices.Concat(t.cores...))
	t.live = t.graph.reaching(setOf(size, func(n int) bool { return inCore[n] }))
	return t, context.Cause(l.ctx)
}

// unfold gives a path operator's value from its operands and its own bit, and
// notes the promise that a future operator must not put off forever.
func (t *tableau) unfold(op ir.Op, args []set, bit set) set {
	last := args[len(args)-1]
	var value set
	switch op {
	case ir.OpNextTime, ir.OpPrevious:
		return bit
	case ir.OpAlways, ir.OpSoFar:
		value = both(last, bit)
	case ir.OpEventually, ir.OpOnce:
		value = either(last, bit)
	default:
		value = either(last, both(args[0], bit))
	}
	if op < ir.OpPrevious {
		t.fairness.visits = append(t.fairness.visits, setOf(len(bit), func(n int) bool { return value[n] == last[n] }))
	}
	return value
}

// link joins nodes along the model's steps, where what one hands on is what the other expects.
func (t *tableau) link(l *logic, in, out []int) {
	expecting := make([][]int, len(in))
	for n, bits := range in {
		at := t.state(n)<<t.bits | bits
		expecting[at] = append(expecting[at], n)
	}
	t.graph = make(graph, len(in))
	for n := 0; n < len(in) && l.ctx.Err() == nil; n++ {
		for _, e := range l.graph[t.state(n)] {
			for _, to := range expecting[e.to<<t.bits|out[n]] {
				t.graph[n] = append(t.graph[n], edge{to, e.takes})
			}
		}
	}
}

// lasso returns a fair path from a live node, as the states after it up to the loop and those round it.
func (t *tableau) lasso(start int) (stem, loop []int) {
	inCore := members(slices.Concat(t.cores...))
	if !inCore[start] {
		stem = t.graph.path(start, func(int) bool { return true }, func(e edge) bool { return inCore[e.to] })
		start = stem[len(stem)-1]
	}
	core := t.cores[slices.IndexFunc(t.cores, func(core []int) bool { return slices.Contains(core, start) })]
	return ir.Map(stem, t.state), ir.Map(t.graph.cycle(start, core, t.fairness), t.state)
}

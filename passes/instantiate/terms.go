package instantiate

import (
	"encoding/binary"
	"slices"

	"vtrans/internal/limits"
	"vtrans/ir"
)

// binding is the present value of a variable.
type binding struct{ value *ir.Term }

// node is a source term, ready to be grounded many times. It keeps its last
// result, which stays good while its free variables keep their values.
type node struct {
	term *ir.Term
	args []*node
	free []*binding

	last   []*ir.Term // the values of free that gave result
	result *ir.Term
	// A quantifier keeps all its results, or a chain of them that each use only
	// the variable before would take exponential time.
	results map[string]*ir.Term
}

func (g *grounder) binding(v *ir.Var) *binding {
	b := g.bindings[v]
	if b == nil {
		b = &binding{}
		g.bindings[v] = b
	}
	return b
}

func (g *grounder) compile(t *ir.Term) *node {
	if n, ok := g.nodes[t]; ok {
		return n
	}
	n := &node{term: t, args: ir.Map(t.Args, g.compile)}
	var own *binding
	if t.Var != nil {
		own = g.binding(t.Var)
	}
	if t.Op == ir.OpVar {
		n.free = []*binding{own}
	}
	for _, arg := range n.args {
		if !g.spend(len(arg.free) * (1 + len(n.free)/8)) {
			break
		}
		for _, b := range arg.free {
			if b != own && !slices.Contains(n.free, b) {
				n.free = append(n.free, b)
			}
		}
	}
	n.last = make([]*ir.Term, len(n.free))
	g.nodes[t] = n
	return n
}

// ground returns the term over cells, under the present bindings. It may hold voids. Nil stays nil.
func (g *grounder) ground(t *ir.Term) *ir.Term {
	if t == nil {
		return nil
	}
	return g.evaluate(g.compile(t))
}

func (g *grounder) evaluate(n *node) *ir.Term {
	fresh := n.result != nil
	for i, b := range n.free {
		fresh = fresh && n.last[i] == b.value
	}
	if fresh {
		return n.result
	}
	if !g.spend(1 + len(n.args)/2) {
		return g.Const(n.term.Sort, 0)
	}
	n.result = g.compute(n)
	for i, b := range n.free {
		n.last[i] = b.value
	}
	return n.result
}

func (g *grounder) compute(n *node) *ir.Term {
	t := n.term
	switch t.Op {
	case ir.OpVar:
		return n.free[0].value
	case ir.OpForall, ir.OpExists:
		return g.expand(n)
	case ir.OpQuot:
		g.ask("rat", g.place, "this has a rational division, so the model has no finite instance; use vtrans prove")
		return g.Int(0)
	case ir.OpIte:
		if c := g.evaluate(n.args[0]); c.Op == ir.OpConst {
			return g.evaluate(n.args[2-c.Value])
		}
	case ir.OpImplies:
		if g.evaluate(n.args[0]).IsFalse() {
			return g.True
		}
	}
	var room [4]*ir.Term
	args := room[:0]
	for _, arg := range n.args {
		value := g.evaluate(arg)
		if t.Op == ir.OpAnd && value.IsFalse() || t.Op == ir.OpOr && value.IsTrue() {
			return value
		}
		args = append(args, value)
	}
	if t.Symbol != nil {
		return g.read(t.Symbol, t.Op == ir.OpNext, args)
	}
	return g.Rebuild(t, args)
}

// expand writes out a quantifier, together with those of its kind directly below it.
func (g *grounder) expand(n *node) *ir.Term {
	var key []byte
	for _, b := range n.free {
		key = binary.LittleEndian.AppendUint32(key, uint32(b.value.ID))
	}
	if result, ok := n.results[string(key)]; ok {
		return result
	}
	var vars []*ir.Var
	body := n
	for ; body.term.Op == n.term.Op; body = body.args[0] {
		vars = append(vars, body.term.Var)
	}
	domains := g.domainsOf(vars)
	if count(domains) > limits.Expansion {
		g.refuseExpansion()
	}
	bindings := ir.Map(vars, g.binding)
	outer := ir.Map(bindings, func(b *binding) *ir.Term { return b.value })
	op, decisive := ir.OpAnd, g.False
	if n.term.Op == ir.OpExists {
		op, decisive = ir.OpOr, g.True
	}
	var cases []*ir.Term
	for tuple := range tuples(domains) {
		g.bind(bindings, domains, tuple)
		value := g.evaluate(body)
		if value.Op != ir.OpConst || value == decisive {
			cases = append(cases, value)
		}
		if value == decisive || !g.spend(1) {
			break
		}
	}
	for i, b := range bindings {
		b.value = outer[i]
	}
	if n.results == nil {
		n.results = map[string]*ir.Term{}
	}
	result := g.Apply(op, cases...)
	n.results[string(key)] = result
	return result
}

func (g *grounder) domainsOf(vars []*ir.Var) []*domain {
	return ir.Map(vars, func(v *ir.Var) *domain { return g.domain(v.Sort, v.Name, g.place) })
}

func (g *grounder) bind(bindings []*binding, domains []*domain, tuple []int64) {
	for i, b := range bindings {
		if b.value == nil || b.value.Op != ir.OpConst || b.value.Value != tuple[i] {
			b.value = g.Const(domains[i].finite, tuple[i])
		}
	}
}

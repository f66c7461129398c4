// Package aig is a structurally hashed and-inverter graph, with circuits for
// exact integer arithmetic on top of it. It knows nothing of models.
//
// Nodes are numbered in order of creation, so a gate's operands always have
// smaller numbers than the gate. A Graph that is no longer extended may be read
// from several goroutines.
package aig

import "slices"

// Node is the dense number of a constant, an input or a gate. Node 0 is the constant.
type Node uint32

// Lit is a node or its negation: twice the node, plus one if negated.
type Lit uint32

// The two constants.
const (
	False Lit = 0
	True  Lit = 1
)

// Bool returns the constant with the given value.
func Bool(value bool) Lit { return False.NotIf(value) }

// Lit returns the node as a positive literal.
func (n Node) Lit() Lit { return Lit(n) << 1 }

// Node returns the node that l refers to.
func (l Lit) Node() Node { return Node(l >> 1) }

// Negated reports whether l is the negation of its node.
func (l Lit) Negated() bool { return l&1 != 0 }

// IsConst reports whether l is False or True.
func (l Lit) IsConst() bool { return l <= True }

// Not returns the negation of l.
func (l Lit) Not() Lit { return l ^ 1 }

// NotIf returns l, negated if negate is set.
func (l Lit) NotIf(negate bool) Lit {
	if negate {
		return l ^ 1
	}
	return l
}

// gate holds the operands of a conjunction, a < b. No conjunction has a
// constant operand, so the zero gate marks the constant and the inputs.
type gate struct{ a, b Lit }

// Graph is a growing set of inputs and two-input conjunctions.
type Graph struct {
	gates []gate
	uses  []uint8 // per node: the number of gates that read it, counted up to 2
	table []Node  // open addressing; 0 is an empty slot
}

// New returns a graph that holds only the constant.
func New() *Graph {
	return &Graph{gates: make([]gate, 1, 64), uses: make([]uint8, 1, 64), table: make([]Node, 128)}
}

// Len returns the number of nodes; every Node is less than it.
func (g *Graph) Len() int { return len(g.gates) }

// Input returns a fresh input.
func (g *Graph) Input() Lit {
	g.gates, g.uses = append(g.gates, gate{}), append(g.uses, 0)
	return Node(len(g.gates) - 1).Lit()
}

// Inputs returns n fresh inputs.
func (g *Graph) Inputs(n int) []Lit {
	lits := make([]Lit, n)
	for i := range lits {
		lits[i] = g.Input()
	}
	return lits
}

// IsInput reports whether n is an input.
func (g *Graph) IsInput(n Node) bool { return n != 0 && !g.IsGate(n) }

// IsGate reports whether n is a conjunction.
func (g *Graph) IsGate(n Node) bool { return g.gates[n].b != 0 }

// IsShared reports whether more than one gate reads n.
func (g *Graph) IsShared(n Node) bool { return g.uses[n] > 1 }

// Operands returns the two operands of the gate n.
func (g *Graph) Operands(n Node) (a, b Lit) { return g.gates[n].a, g.gates[n].b }

// AsIte recognises a gate that computes "if c then t else e"; it is an
// exclusive or when t is the negation of e. Consumers that have such an
// operation skip the two inner gates.
func (g *Graph) AsIte(n Node) (c, t, e Lit, ok bool) {
	a, b := g.Operands(n)
	if !a.Negated() || !b.Negated() || !g.IsGate(a.Node()) || !g.IsGate(b.Node()) {
		return 0, 0, 0, false
	}
	x, y := g.gates[a.Node()], g.gates[b.Node()]
	for _, p := range [2]gate{x, {x.b, x.a}} {
		for _, q := range [2]gate{y, {y.b, y.a}} {
			if p.a == q.a.Not() {
				return p.a, p.b.Not(), q.b.Not(), true
			}
		}
	}
	return 0, 0, 0, false
}

// And returns the conjunction of a and b.
func (g *Graph) And(a, b Lit) Lit {
	if a > b {
		a, b = b, a
	}
	switch {
	case a == False || a == b.Not():
		return False
	case a == True || a == b:
		return b
	}
	if l, ok := g.absorb(a, b); ok {
		return l
	}
	slot := g.find(gate{a, b})
	if n := g.table[slot]; n != 0 {
		return n.Lit()
	}
	n := Node(len(g.gates))
	g.gates, g.uses = append(g.gates, gate{a, b}), append(g.uses, 0)
	g.uses[a.Node()] = min(g.uses[a.Node()]+1, 2)
	g.uses[b.Node()] = min(g.uses[b.Node()]+1, 2)
	g.table[slot] = n
	if 2*len(g.gates) > len(g.table) {
		g.rehash()
	}
	return n.Lit()
}

// absorb applies those two-level rules of Brummayer and Biere that need no new
// gate. Only b, the later literal, can have the other as an operand.
func (g *Graph) absorb(a, b Lit) (Lit, bool) {
	if !g.IsGate(b.Node()) {
		return 0, false
	}
	y := g.gates[b.Node()]
	if y.a == a.Not() || y.b == a.Not() {
		if b.Negated() {
			return a, true
		}
		return False, true
	}
	if !b.Negated() && (y.a == a || y.b == a) {
		return b, true
	}
	if !g.IsGate(a.Node()) {
		return 0, false
	}
	x := g.gates[a.Node()]
	if x.a != y.a.Not() && x.a != y.b.Not() && x.b != y.a.Not() && x.b != y.b.Not() {
		return 0, false
	}
	switch {
	case !a.Negated() && !b.Negated():
		return False, true
	case !a.Negated():
		return a, true
	case !b.Negated():
		return b, true
	}
	return 0, false
}

func (g *Graph) find(key gate) int {
	mask := len(g.table) - 1
	slot := int((uint64(key.a)<<32|uint64(key.b))*0x9E3779B97F4A7C15>>33) & mask
	for g.table[slot] != 0 && g.gates[g.table[slot]] != key {
		slot = (slot + 1) & mask
	}
	return slot
}

func (g *Graph) rehash() {
	size := 2 * len(g.table)
	for size < 4*len(g.gates) {
		size *= 2
	}
	g.table = make([]Node, size)
	for n, key := range g.gates {
		if key.b != 0 {
			g.table[g.find(key)] = Node(n)
		}
	}
}

// Or returns the disjunction of a and b.
func (g *Graph) Or(a, b Lit) Lit { return g.And(a.Not(), b.Not()).Not() }

// Implies returns "a implies b".
func (g *Graph) Implies(a, b Lit) Lit { return g.Or(a.Not(), b) }

// Xor returns the exclusive or of a and b.
func (g *Graph) Xor(a, b Lit) Lit {
	// Moving the signs out lets all four sign patterns share their gates.
	flip := a.Negated() != b.Negated()
	a, b = a.Node().Lit(), b.Node().Lit()
	return g.Or(g.And(a, b.Not()), g.And(a.Not(), b)).NotIf(flip)
}

// Iff returns the equivalence of a and b.
func (g *Graph) Iff(a, b Lit) Lit { return g.Xor(a, b).Not() }

// Ite returns "if c then t else e".
func (g *Graph) Ite(c, t, e Lit) Lit {
	switch {
	case t == e:
		return t
	case t == e.Not():
		return g.Xor(c, e)
	case t == True || t == c:
		return g.Or(c, e)
	case t == c.Not():
		return g.And(t, e)
	case e == True || e == c.Not():
		return g.Or(c.Not(), t)
	case e == c:
		return g.And(c, t)
	}
	return g.Or(g.And(c, t), g.And(c.Not(), e))
}

// All returns the conjunction of lits as a balanced tree that keeps neighbours together.
func (g *Graph) All(lits ...Lit) Lit {
	if slices.Contains(lits, False) {
		return False
	}
	return balanced(lits, True, g.And)
}

// Any returns the disjunction of lits as a balanced tree that keeps neighbours together.
func (g *Graph) Any(lits ...Lit) Lit {
	if slices.Contains(lits, True) {
		return True
	}
	return balanced(lits, False, g.Or)
}

// Same returns the condition that two equally long bit vectors are equal.
func (g *Graph) Same(a, b []Lit) Lit {
	same := make([]Lit, len(a))
	for i := range a {
		same[i] = g.Iff(a[i], b[i])
	}
	return g.All(same...)
}

// IteBits selects one of two equally long bit vectors.
func (g *Graph) IteBits(c Lit, t, e []Lit) []Lit {
	bits := make([]Lit, len(t))
	for i := range bits {
		bits[i] = g.Ite(c, t[i], e[i])
	}
	return bits
}

func balanced[T any](items []T, empty T, join func(a, b T) T) T {
	switch len(items) {
	case 0:
		return empty
	case 1:
		return items[0]
	}
	half := len(items) / 2
	return join(balanced(items[:half], empty, join), balanced(items[half:], empty, join))
}

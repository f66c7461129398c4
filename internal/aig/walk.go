package aig

import "slices"

// Walker finds cones of influence. It keeps its marks between calls, so a call
// costs time in proportion to the cone and not to the graph. The graph may grow
// between calls.
type Walker struct {
	graph *Graph
	marks []uint32
	stamp uint32
	stack []Node
}

// NewWalker returns a walker over g.
func NewWalker(g *Graph) *Walker { return &Walker{graph: g} }

// Cone returns the inputs and gates that roots depend on, operands first.
func (w *Walker) Cone(roots ...Lit) []Node {
	var cone []Node
	w.visit(roots, func(n Node) { cone = append(cone, n) })
	slices.Sort(cone)
	return cone
}

// Support returns the inputs that roots depend on, in ascending order.
func (w *Walker) Support(roots ...Lit) []Node {
	var inputs []Node
	w.visit(roots, func(n Node) {
		if w.graph.IsInput(n) {
			inputs = append(inputs, n)
		}
	})
	slices.Sort(inputs)
	return inputs
}

// Conjuncts splits root into literals whose conjunction it is, as far as the gates allow.
func (w *Walker) Conjuncts(root Lit) []Lit {
	w.reset()
	var parts []Lit
	for stack := []Lit{root}; len(stack) > 0; {
		l := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch n := l.Node(); {
		case l == True:
		case l.Negated() || !w.graph.IsGate(n):
			parts = append(parts, l)
		case w.marks[n] != w.stamp:
			w.marks[n] = w.stamp
			a, b := w.graph.Operands(n)
			stack = append(stack, a, b)
		}
	}
	slices.Sort(parts)
	return slices.Compact(parts)
}

func (w *Walker) reset() {
	w.marks = append(w.marks, make([]uint32, w.graph.Len()-len(w.marks))...)
	if w.stamp++; w.stamp == 0 {
		clear(w.marks)
		w.stamp = 1
	}
	w.marks[0] = w.stamp
}

func (w *Walker) visit(roots []Lit, found func(Node)) {
	w.reset()
	for _, l := range roots {
		w.stack = append(w.stack, l.Node())
	}
	for len(w.stack) > 0 {
		n := w.stack[len(w.stack)-1]
		w.stack = w.stack[:len(w.stack)-1]
		if w.marks[n] == w.stamp {
			continue
		}
		w.marks[n] = w.stamp
		found(n)
		if w.graph.IsGate(n) {
			a, b := w.graph.Operands(n)
			w.stack = append(w.stack, a.Node(), b.Node())
		}
	}
}

// Copier rebuilds cones of one graph in another, or in the same one, with the
// inputs replaced. Each gate is copied once.
type Copier struct {
	from, to *Graph
	input    func(Node) Lit
	copies   []Lit // per node of from: its copy plus one, or 0 before it is copied
}

// NewCopier returns a copier that asks input, once, for the replacement of each input that it meets.
func NewCopier(from, to *Graph, input func(Node) Lit) *Copier {
	return &Copier{from: from, to: to, input: input, copies: []Lit{False + 1}}
}

// Copy returns the copy of root.
func (c *Copier) Copy(root Lit) Lit {
	if missing := int(root.Node()) + 1 - len(c.copies); missing > 0 {
		c.copies = append(c.copies, make([]Lit, missing)...)
	}
	for stack := []Node{root.Node()}; len(stack) > 0; {
		n := stack[len(stack)-1]
		a, b := c.from.Operands(n)
		switch {
		case c.copies[n] != 0:
			stack = stack[:len(stack)-1]
		case c.from.IsInput(n):
			replacement := c.input(n)
			c.copies[n] = replacement + 1
		case c.copies[a.Node()] == 0:
			stack = append(stack, a.Node())
		case c.copied(a) == False:
			c.copies[n] = False + 1
		case c.copies[b.Node()] == 0:
			stack = append(stack, b.Node())
		default:
			c.copies[n] = c.to.And(c.copied(a), c.copied(b)) + 1
		}
	}
	return c.copied(root)
}

// CopyAll returns the copies of roots.
func (c *Copier) CopyAll(roots []Lit) []Lit {
	copies := make([]Lit, len(roots))
	for i, l := range roots {
		copies[i] = c.Copy(l)
	}
	return copies
}

func (c *Copier) copied(l Lit) Lit { return (c.copies[l.Node()] - 1).NotIf(l.Negated()) }

// Values holds, for each node, its value in 64 independent runs, one per bit.
type Values []uint64

// Of returns the values of l.
func (v Values) Of(l Lit) uint64 { return v[l.Node()] ^ -uint64(l&1) }

// Holds returns the value of l in the first run.
func (v Values) Holds(l Lit) bool { return v.Of(l)&1 != 0 }

// Set gives the input l the same value in every run.
func (v Values) Set(l Lit, value bool) { v[l.Node()] = -uint64(l.NotIf(value) & 1) }

// Simulate computes the values of the gates from those of the inputs, for the first len(v) nodes.
func (g *Graph) Simulate(v Values) {
	for n, gate := range g.gates[:len(v)] {
		if gate.b != 0 {
			v[n] = v.Of(gate.a) & v.Of(gate.b)
		}
	}
}

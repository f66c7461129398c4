package aig

import "slices"

// Exists returns the condition that some values of the inputs which bound
// accepts make root true. It expands one input at a time, in just the conjuncts
// that read it, and gives up once it has visited limit gates.
func (w *Walker) Exists(root Lit, bound func(Node) bool, limit int) (result Lit, ok bool) {
	g := w.graph
	var finished []Lit
	waiting := map[Node][]Lit{} // conjuncts, by the last bound input that they read
	place := func(l Lit) {
		for _, part := range w.Conjuncts(l) {
			inputs := slices.DeleteFunc(w.Support(part), func(n Node) bool { return !bound(n) })
			if len(inputs) == 0 {
				finished = append(finished, part)
			} else {
				last := inputs[len(inputs)-1]
				waiting[last] = append(waiting[last], part)
			}
		}
	}
	place(root)
	for _, input := range slices.Backward(w.Support(root)) {
		body := g.All(waiting[input]...)
		cone := w.Cone(body)
		if limit -= len(cone); limit < 0 {
			return False, false
		}
		place(g.Or(g.cofactor(body, cone, input, False), g.cofactor(body, cone, input, True)))
	}
	return g.All(finished...), true
}

// cofactor returns root, whose cone is given, with a constant in place of one input.
func (g *Graph) cofactor(root Lit, cone []Node, input Node, value Lit) Lit {
	changed := map[Node]Lit{input: value}
	image := func(l Lit) Lit {
		if to, ok := changed[l.Node()]; ok {
			return to.NotIf(l.Negated())
		}
		return l
	}
	for _, n := range cone {
		if a, b := g.Operands(n); image(a) != a || image(b) != b {
			changed[n] = g.And(image(a), image(b))
		}
	}
	return image(root)
}

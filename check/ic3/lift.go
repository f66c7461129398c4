package ic3

import (
	"slices"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
)

// lifter widens one state to a cube of states that all force the same outputs
// under the same inputs. It walks back from the outputs and, at each false
// gate, follows only the false operand that needs fewer latches. That takes one
// pass over the cone, where ternary simulation takes one per latch.
type lifter struct {
	graph *aig.Graph
	next  []aig.Lit // per node: the next value of a latch, or noLatch
	nodes []liftNode
	stamp uint32
	stack []aig.Node
}

const (
	noLatch = ^aig.Lit(0)
	maxCost = 1 << 24
)

type liftNode struct {
	evaluated, needed uint32 // stamps
	cost              uint32 // an estimate of the latches that its value needs
	value             bool
}

func (l *lifter) isLatch(n aig.Node) bool { return int(n) < len(l.next) && l.next[n] != noLatch }

func (l *lifter) holds(x aig.Lit) bool { return l.nodes[x.Node()].value != x.Negated() }

// lift returns the cube, and the true inputs, under which outputs hold as they do in the model of s.
func (l *lifter) lift(s *sat.Circuit, outputs []aig.Lit) (states cube, inputs []aig.Lit) {
	l.stamp++
	l.nodes[0] = liftNode{evaluated: l.stamp, needed: l.stamp}
	for _, out := range outputs {
		l.evaluate(s, out.Node())
	}
	for _, out := range outputs {
		l.stack = append(l.stack, out.Node())
	}
	for len(l.stack) > 0 {
		n := l.stack[len(l.stack)-1]
		l.stack = l.stack[:len(l.stack)-1]
		node := &l.nodes[n]
		if node.needed == l.stamp {
			continue
		}
		node.needed = l.stamp
		switch a, b := l.graph.Operands(n); {
		case l.isLatch(n):
			states = append(states, n.Lit().NotIf(!node.value))
		case l.graph.IsInput(n):
			if node.value {
				inputs = append(inputs, n.Lit())
			}
		case node.value:
			l.stack = append(l.stack, a.Node(), b.Node())
		default:
			l.stack = append(l.stack, l.cheaperFalse(a, b).Node())
		}
	}
	slices.Sort(states)
	return states, inputs
}

func (l *lifter) cheaperFalse(a, b aig.Lit) aig.Lit {
	x, y := &l.nodes[a.Node()], &l.nodes[b.Node()]
	switch {
	case x.evaluated != l.stamp || l.holds(a):
		return b
	case y.evaluated != l.stamp || l.holds(b):
		return a
	case x.needed == l.stamp:
		return a
	case y.needed == l.stamp || y.cost < x.cost:
		return b
	}
	return a
}

func (l *lifter) evaluate(s *sat.Circuit, root aig.Node) {
	for l.stack = append(l.stack, root); len(l.stack) > 0; {
		n := l.stack[len(l.stack)-1]
		node := &l.nodes[n]
		a, b := l.graph.Operands(n)
		x, y := &l.nodes[a.Node()], &l.nodes[b.Node()]
		switch {
		case node.evaluated == l.stamp:
		case l.graph.IsInput(n):
			node.value, node.cost = s.IsTrue(n.Lit()), uint32(aig.Bool(l.isLatch(n)))
		case x.evaluated != l.stamp:
			l.stack = append(l.stack, a.Node())
			continue
		case x.cost == 0 && !l.holds(a):
			node.value, node.cost = false, 0
		case y.evaluated != l.stamp:
			l.stack = append(l.stack, b.Node())
			continue
		case l.holds(a) && l.holds(b):
			node.value, node.cost = true, min(x.cost+y.cost, maxCost)
		default:
			node.value, node.cost = false, l.nodes[l.cheaperFalse(a, b).Node()].cost
		}
		node.evaluated = l.stamp
		l.stack = l.stack[:len(l.stack)-1]
	}
}

package aiger

import (
	"encoding/binary"
	"strconv"
	"strings"

	"vtrans/internal/aig"
)

type latch struct {
	Name       string
	state      aig.Lit
	Next       aig.Lit
	StartsTrue bool
}

// file is a circuit numbered as the binary format requires: inputs, latches, then gates.
type file struct {
	Inputs      []string
	Latches     []latch
	Bad         []output
	Gates       int
	Deltas      string // the gates, each as two differences in seven-bit groups
	MaxVariable int
}

// newFile keeps all latches, and the inputs and gates that they or the outputs depend on.
func newFile(g *aig.Graph, latches []latch, bad []output, inputName func(n aig.Node, index int) string) *file {
	f := &file{Latches: latches, Bad: bad}
	var roots []aig.Lit
	isLatch := map[aig.Node]bool{}
	for _, l := range latches {
		roots, isLatch[l.state.Node()] = append(roots, l.Next), true
	}
	for _, b := range bad {
		roots = append(roots, b.Lit)
	}
	cone, numbers := aig.NewWalker(g).Cone(roots...), make([]aig.Lit, g.Len())
	number := func(n aig.Node) {
		f.MaxVariable++
		numbers[n] = aig.Node(f.MaxVariable).Lit()
	}
	renumbered := func(l aig.Lit) aig.Lit { return numbers[l.Node()].NotIf(l.Negated()) }
	names := symbolTable{}
	for _, n := range cone {
		if g.IsInput(n) && !isLatch[n] {
			number(n)
			f.Inputs = append(f.Inputs, inputName(n, len(f.Inputs)))
		}
	}
	for _, l := range latches {
		number(l.state.Node())
	}
	var deltas []byte
	for _, n := range cone {
		if g.IsGate(n) {
			number(n)
			a, b := g.Operands(n)
			high, low := max(renumbered(a), renumbered(b)), min(renumbered(a), renumbered(b))
			deltas = binary.AppendUvarint(binary.AppendUvarint(deltas, uint64(numbers[n]-high)), uint64(high-low))
			f.Gates++
		}
	}
	f.Deltas = string(deltas)
	for i, b := range bad {
		bad[i] = output{names.take(b.Name), renumbered(b.Lit)}
	}
	for i, l := range latches {
		latches[i].Name, latches[i].Next = names.take(l.Name), renumbered(l.Next)
	}
	for i, name := range f.Inputs {
		f.Inputs[i] = names.take(name)
	}
	return f
}

// symbolTable keeps names apart across inputs, latches and outputs, as ABC needs.
type symbolTable map[string]bool

// take returns the name on one line without blanks, with a number added if it is in use.
func (t symbolTable) take(name string) string {
	name = strings.Map(func(r rune) rune {
		if r <= ' ' {
			return '_'
		}
		return r
	}, name)
	free := name
	for i := 2; t[free]; i++ {
		free = name + "_" + strconv.Itoa(i)
	}
	t[free] = true
	return free
}

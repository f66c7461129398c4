package infer

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"vtrans/check/encode"
	"vtrans/internal/aig"
)

// gate is one conjunction of a circuit, laid out for evaluation.
type gate struct {
	node aig.Node
	a, b aig.Lit
}

// die holds throws of one variable: 64 values of its sort each, as a word for each bit.
type die struct {
	inputs []aig.Lit
	throws [][]uint64
}

func newDie(random *rand.Rand, v *encode.Variable) die {
	const throws = 8
	d, size := die{inputs: v.Bits}, max(v.Symbol.Sort.Interval().Size(), 1)
	for range throws {
		words := make([]uint64, len(v.Bits))
		for lane := range 64 {
			for value := uint64(random.Int64N(size)); value != 0; value &= value - 1 {
				words[bits.TrailingZeros64(value)] |= 1 << lane
			}
		}
		d.throws = append(d.throws, words)
	}
	return d
}

// drawer picks inputs that make a step possible. Few random ones do, so it tries
// many, on just the part of the circuit that says whether they will do.
type drawer struct {
	dice   []die
	inputs []aig.Lit
	wanted aig.Lit
	cone   []gate // the gates of wanted that read the inputs come last
	fixed  int    // how many do not
	tries  int
	kept   []uint64
}

func newDrawer(random *rand.Rand, graph *aig.Graph, walker *aig.Walker, t *step) *drawer {
	const fewChoices, mostTries = 8, 24
	d := &drawer{wanted: t.enabled, inputs: slices.Concat(t.args, t.choices)}
	d.dice, d.kept = make([]die, len(t.variables)), make([]uint64, len(d.inputs))
	for i, v := range t.variables {
		d.dice[i] = newDie(random, v)
	}
	if len(t.choices) > fewChoices {
		d.wanted = t.ready
	}
	d.tries = min(2<<min(len(d.inputs), fewChoices), mostTries)
	varies := map[aig.Node]bool{}
	for _, input := range d.inputs {
		varies[input.Node()] = true
	}
	var varying []gate
	for _, n := range walker.Cone(d.wanted) {
		if !graph.IsGate(n) {
			continue
		}
		if a, b := graph.Operands(n); varies[a.Node()] || varies[b.Node()] {
			varies[n], varying = true, append(varying, gate{n, a, b})
		} else {
			d.cone = append(d.cone, gate{n, a, b})
		}
	}
	d.fixed, d.cone = len(d.cone), append(d.cone, varying...)
	return d
}

// draw sets the step's inputs, and returns the lanes in which they will do.
func (d *drawer) draw(random *rand.Rand, values aig.Values) (found uint64) {
	cone := d.cone
	for try := 0; try < d.tries && found != ^uint64(0); try++ {
		for _, die := range d.dice {
			luck := random.Uint64()
			for i, word := range die.throws[luck>>6%uint64(len(die.throws))] {
				values[die.inputs[i].Node()] = bits.RotateLeft64(word, int(luck&63))
			}
		}
		for _, g := range cone {
			values[g.node] = values.Of(g.a) & values.Of(g.b)
		}
		for i, input := range d.inputs {
			d.kept[i] = d.kept[i]&found | values.Of(input)&^found
		}
		found, cone = found|values.Of(d.wanted), d.cone[d.fixed:]
	}
	for i, input := range d.inputs {
		values[input.Node()] = d.kept[i]
	}
	return found
}

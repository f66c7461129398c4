// Package encode turns a finite model into an and-inverter graph. It is the one
// bit-level encoding that the finite engines and the AIGER target share.
//
// An Encoding keeps the structure of the model: each command has its own guard,
// next values and faults, grouped by event or by lane. A Circuit flattens that
// into one sequential circuit.
//
// A literal has its stated meaning only where the variables that it reads are
// Valid. No literal says that they are, unless its comment does.
package encode

import (
	"context"
	"math/big"
	"slices"

	"vtrans/internal/aig"
	"vtrans/ir"
)

// Encoding is a finite model over the inputs of a graph. Term and the other
// methods extend the graph, so they are not safe for concurrent use. Encoding a
// model again gives the same literals.
type Encoding struct {
	Model *ir.Model
	Graph *aig.Graph

	Vars    []*Variable // one per symbol of the state, in order
	Actions []*Variable // lock step: one per module, in order

	// Init lists conditions that together make a state initial; Valid is not among them.
	Init []aig.Lit

	Events   []*Event   // interleaved: one of them fires
	Modules  []*Module  // lock step: each picks an action, and then all lanes fire
	Commands []*Command // all of them, in the order of ir.Model.Commands

	// Deadlock is the input that Term puts for ir.OpDeadlock. It is for the user to define.
	Deadlock aig.Lit

	variables map[*ir.Symbol]*Variable
	owners    []Bit
	walker    *aig.Walker
	terms
}

// Variable is a symbol of the state, or an action. Its bits hold its distance
// from the lowest value of its sort; a sort of one value has none.
type Variable struct {
	Symbol *ir.Symbol
	Index  int       // in Vars, or for an action in Actions
	Bits   []aig.Lit // inputs, least significant first
	Next   []aig.Lit // inputs for the next state; nil unless the symbol is mutable

	// Valid and NextValid say that Bits and Next hold a value of the sort.
	Valid, NextValid aig.Lit
}

// Bit says what an input stands for.
type Bit struct {
	Var   *Variable // nil for Deadlock
	Place int       // in Var.Bits, or in Var.Next
	Next  bool
}

// New encodes a finite model. It fails only if ctx ends.
func New(ctx context.Context, m *ir.Model) (*Encoding, error) {
	g := aig.New()
	e := &Encoding{Model: m, Graph: g, variables: map[*ir.Symbol]*Variable{}, owners: []Bit{{}}, walker: aig.NewWalker(g)}
	e.terms = newTerms(ctx)
	// All inputs come before the first gate, so that tables indexed by input stay short.
	for i, s := range m.Symbols {
		e.Vars = append(e.Vars, e.declare(s, i))
	}
	for i, module := range m.Modules {
		if m.LockStep {
			e.Actions = append(e.Actions, e.declare(module.Action, i))
		}
	}
	for _, v := range e.Vars {
		if v.Symbol.Role == ir.Mutable {
			v.Next = e.inputs(v, true)
		}
	}
	e.Deadlock, e.owners = g.Input(), append(e.owners, Bit{})
	for _, group := range [][]*Variable{e.Vars, e.Actions} {
		for _, v := range group {
			largest := big.NewInt(v.Symbol.Sort.Interval().Size() - 1)
			v.Valid, v.NextValid = g.AtMost(v.Bits, largest), g.AtMost(v.Next, largest)
		}
	}
	e.Init = ir.Map(ir.Conjuncts(m.Init...), e.Term)
	e.encodeBehaviour()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	e.done = nil
	return e, nil
}

func (e *Encoding) declare(s *ir.Symbol, index int) *Variable {
	v := &Variable{Symbol: s, Index: index}
	v.Bits = e.inputs(v, false)
	e.variables[s] = v
	return v
}

func (e *Encoding) inputs(v *Variable, next bool) []aig.Lit {
	bits := e.Graph.Inputs(aig.Width(v.bounds()))
	for place := range bits {
		e.owners = append(e.owners, Bit{v, place, next})
	}
	return bits
}

// Variable returns the encoding of a symbol of the state, or of an action.
func (e *Encoding) Variable(s *ir.Symbol) *Variable { return e.variables[s] }

// Bit says what the input n stands for.
func (e *Encoding) Bit(n aig.Node) Bit {
	if int(n) >= len(e.owners) {
		return Bit{}
	}
	return e.owners[n]
}

// Reads lists the variables whose current bits the literals depend on: the
// state in order, then the actions.
func (e *Encoding) Reads(lits ...aig.Lit) []*Variable {
	var read []*Variable
	for _, n := range e.walker.Support(lits...) {
		if bit := e.Bit(n); bit.Var != nil && !bit.Next && (read == nil || read[len(read)-1] != bit.Var) {
			read = append(read, bit.Var)
		}
	}
	return read
}

func (v *Variable) bounds() (lo, hi *big.Int) {
	values := v.Symbol.Sort.Interval()
	return big.NewInt(values.Lo), big.NewInt(values.Hi)
}

// Value decodes the variable, given the value of each literal of Bits.
func (v *Variable) Value(holds func(aig.Lit) bool) int64 {
	value := v.Symbol.Sort.Interval().Lo
	for place, l := range v.Bits {
		if holds(l) {
			value += 1 << place
		}
	}
	return value
}

// Cube returns Bits, each with the sign that it has when the variable has that value.
func (v *Variable) Cube(value int64) []aig.Lit {
	code := value - v.Symbol.Sort.Interval().Lo
	cube := make([]aig.Lit, len(v.Bits))
	for place, l := range v.Bits {
		cube[place] = l.NotIf(code>>place&1 == 0)
	}
	return cube
}

// ValidClauses returns Valid as clauses over Bits.
func (v *Variable) ValidClauses() [][]aig.Lit {
	var clauses [][]aig.Lit
	var higher []aig.Lit // the negated bits, so far, that are set in the largest value
	for _, l := range slices.Backward(v.Cube(v.Symbol.Sort.Interval().Hi)) {
		if l.Negated() {
			clauses = append(clauses, append(slices.Clone(higher), l))
		} else {
			higher = append(higher, l.Not())
		}
	}
	return clauses
}

// Package symbolic turns a finite model into decision diagrams: it finds a
// variable order, builds the steps and the reachable states, and offers the set
// operations that deciding formulas needs.
//
// Every set is a Ref of System.M and is returned held (see package bdd). Any
// method may unwind to System.M.Try. Sets may mention variables that the caller
// added to the Manager; steps leave those as they are.
package symbolic

import (
	"math/big"

	"vtrans/check/encode"
	"vtrans/internal/bdd"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// System is a finite model under one variable order. Its fields are pinned.
type System struct {
	M               *bdd.Manager
	Model           *ir.Model
	Init, Reachable bdd.Ref

	enc       *encode.Encoding
	bits      map[*encode.Variable][]bdd.Var // least significant first
	isState   []bool                         // by variable of the layout; false for a bit of an action
	stateCube bdd.Ref
	gates     gates

	steps       stepper
	leaps       stepper // nil, or the same steps for bdd.Leaping
	interleaved interleaved
	lockStep    lockStep
	piecesBuilt int // conditions, commands and joins: the same count under every order
	deadlock    *bdd.Ref
}

// newSystem lays out the variables. The steps come later.
func newSystem(enc *encode.Encoding, order layout, limits bdd.Limits) *System {
	s := &System{M: bdd.New(limits), Model: enc.Model, enc: enc, bits: map[*encode.Variable][]bdd.Var{}}
	for _, block := range order {
		width, total := 0, 0
		for _, v := range block {
			width, total = max(width, len(v.Bits)), total+len(v.Bits)
			s.bits[v] = make([]bdd.Var, len(v.Bits))
		}
		next := s.M.AddBlock(total)
		for place := width - 1; place >= 0; place-- {
			for _, v := range block {
				if place < len(v.Bits) {
					s.bits[v][place] = next
					s.isState = append(s.isState, v.Symbol.Role != ir.Action)
					next++
				}
			}
		}
	}
	return s
}

// build makes the initial states and the steps.
func (s *System) build(method bdd.Method) {
	m := s.M
	defer s.scope()()
	s.stateCube = m.Pin(s.cube(s.enc.Vars))
	var conditions []bdd.Ref
	for _, v := range s.enc.Vars {
		conditions = append(conditions, s.eval(v.Valid))
	}
	s.Init = m.Pin(s.conjoin(m.AndAll(conditions...), s.enc.Init))
	s.Reachable = s.Init
	leaping := method == bdd.Leaping
	if leaping {
		method = bdd.Saturation
	}
	if s.Model.LockStep {
		s.buildLockStep(method)
	} else {
		s.buildInterleaved(method)
	}
	if relation := s.Relation(); leaping && relation != nil {
		s.leaps = newWhole(m, bdd.Leaping, relation.Events()...)
	}
}

// cube returns the cube of the current bits of vars.
func (s *System) cube(vars []*encode.Variable) bdd.Ref {
	var bits []bdd.Var
	for _, v := range vars {
		bits = append(bits, s.bits[v]...)
	}
	return s.M.Cube(bits)
}

// StateCube returns the cube of all bits of the state.
func (s *System) StateCube() bdd.Ref { return s.stateCube }

// Hidden returns the cube of the bits of all symbols but the observed ones.
func (s *System) Hidden(observed []*ir.Symbol) bdd.Ref {
	return s.M.Exists(s.stateCube, s.cube(ir.Map(observed, s.enc.Variable)))
}

// Spare adds a variable just below those that near depends on, or at the top if it is constant.
func (s *System) Spare(near bdd.Ref) bdd.Var {
	position := 0
	if support, _ := s.M.Support(near); support != nil {
		position = s.M.BlockEnd(support[len(support)-1])
	}
	return s.M.InsertBlock(1, position)
}

// Count returns the number of states in a subset of Reachable without spare variables.
func (s *System) Count(set bdd.Ref) *big.Int { return s.M.Count(set, s.stateCube) }

// Decode returns the state that an assignment from Manager.PickNear stands for.
func (s *System) Decode(values []bool) interp.State { return s.decode(s.enc.Vars, values) }

func (s *System) decode(vars []*encode.Variable, values []bool) []int64 {
	decoded := make([]int64, len(vars))
	for i, v := range vars {
		decoded[i] = v.Symbol.Sort.Interval().Lo
		for place, bit := range s.bits[v] {
			if values[bit] {
				decoded[i] += 1 << place
			}
		}
	}
	return decoded
}

// assignment is the inverse of Decode.
func (s *System) assignment(state interp.State) []bool {
	values := make([]bool, s.M.NumVars())
	for i, v := range s.enc.Vars {
		code := state[i] - v.Symbol.Sort.Interval().Lo
		for place, bit := range s.bits[v] {
			values[bit] = code>>place&1 != 0
		}
	}
	return values
}

// keep releases all that was made since mark, but for result.
func (s *System) keep(mark bdd.Mark, result bdd.Ref) bdd.Ref {
	s.M.Release(mark, result)
	return result
}

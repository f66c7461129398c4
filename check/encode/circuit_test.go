package encode_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check/encode"
	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// behaviour is what a model can do in one state.
type behaviour struct {
	successors []string // other than the state itself
	deadlock   bool
	faulty     bool
}

func interpreted(m *ir.Model, state interp.State) (b behaviour) {
	successors := map[string]bool{}
	for step := range interp.New(context.Background(), m).Steps(state) {
		b.deadlock, b.faulty = step.Deadlock, b.faulty || step.Fault != nil
		if step.Fault == nil && !slices.Equal(step.Next, state) {
			successors[fmt.Sprint(step.Next)] = true
		}
	}
	b.successors = slices.Sorted(maps.Keys(successors))
	return b
}

func encoded(t *rapid.T, c *encode.Circuit, state interp.State) (b behaviour) {
	deadlock, err := c.Condition(c.Model.Deadlock())
	if err != nil {
		t.Fatal(err)
	}
	solver, after := sat.NewCircuit(sat.New(), c.Graph), c.Machine.After()
	possible := func(l aig.Lit) bool { return solver.Solve(context.Background(), solver.Lit(l)) == sat.Satisfiable }
	is := func(s interp.State) aig.Lit {
		return c.Graph.All(ir.Map(c.Vars, func(v *encode.Variable) aig.Lit { return c.Graph.All(v.Cube(s[v.Index])...) })...)
	}
	solver.Require(is(state))
	b.deadlock, b.faulty = possible(deadlock), possible(c.Graph.Any(c.Faults[:]...))
	for next := state; ; {
		if solver.Require(after.Copy(is(next)).Not()); !possible(aig.True) {
			slices.Sort(b.successors)
			return b
		}
		model := solver.Model()
		next = ir.Map(c.Vars, func(v *encode.Variable) int64 {
			return v.Value(func(l aig.Lit) bool { return model.Holds(after.Copy(l)) })
		})
		if !model.Holds(c.Machine.Moves) {
			t.Fatalf("the step from %v to %v is not among the moves", state, next)
		}
		b.successors = append(b.successors, fmt.Sprint(next))
	}
}

// The states are drawn at random, so that unreachable ones are covered too.
func TestCircuitStepsAsTheInterpreterDoes(t *testing.T) {
	testmodel.Check(t, 500, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.All)
		c, err := encode.NewCircuit(context.Background(), m)
		if err != nil {
			t.Fatal(err)
		}
		for range 4 {
			state := ir.Map(m.Symbols, func(s *ir.Symbol) int64 {
				return rapid.Int64Range(s.Sort.Interval().Lo, s.Sort.Interval().Hi).Draw(t, s.String())
			})
			if got, want := fmt.Sprint(encoded(t, c, state)), fmt.Sprint(interpreted(m, state)); got != want {
				t.Fatalf("from %v: got %s, want %s\n%s", state, got, want, testmodel.Describe(m))
			}
		}
	})
}

func TestValidClausesAdmitExactlyTheSort(t *testing.T) {
	for size := int64(1); size <= 20; size++ {
		m := &ir.Model{Builder: ir.NewBuilder()}
		m.Symbols = []*ir.Symbol{{Name: "x", Sort: m.Range(-3, size-4)}}
		e, err := encode.New(t.Context(), m)
		if err != nil {
			t.Fatal(err)
		}
		x := e.Vars[0]
		for code := range int64(1) << len(x.Bits) {
			cube := x.Cube(code - 3)
			broken := slices.ContainsFunc(x.ValidClauses(), func(clause []aig.Lit) bool {
				return !slices.ContainsFunc(clause, func(l aig.Lit) bool { return slices.Contains(cube, l) })
			})
			if broken != (code >= size) {
				t.Errorf("a sort of %d values: code %d breaks a clause: %v", size, code, broken)
			}
		}
	}
}

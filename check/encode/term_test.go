package encode_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"vtrans/check/encode"
	"vtrans/internal/aig"
	"vtrans/ir"
	"vtrans/ir/interp"
)

func TestLongSumsCompareExactly(t *testing.T) {
	m := &ir.Model{Builder: ir.NewBuilder()}
	terms := []*ir.Term{m.Int(3)}
	for i := range 12 {
		m.Symbols = append(m.Symbols, &ir.Symbol{Name: fmt.Sprint("x", i), Sort: m.Range(-1, int64(i%3))})
		terms = append(terms, m.Read(m.Symbols[i]))
	}
	var conditions []*ir.Term
	for sum, bound := m.Add(terms...), int64(-11); bound < -2; bound++ {
		k := m.Int(bound)
		conditions = append(conditions, m.Eq(sum, k), m.Lt(sum, k), m.Le(sum, k), m.Lt(k, sum), m.Le(k, sum))
	}
	e, err := encode.New(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	lits := ir.Map(conditions, e.Term)
	random, machine := rand.New(rand.NewPCG(1, 2)), interp.New(t.Context(), m)
	for range 500 {
		values := make(aig.Values, e.Graph.Len())
		state := make(interp.State, len(e.Vars))
		for i, v := range e.Vars {
			if state[i] = -1; random.IntN(5) == 0 {
				state[i] += random.Int64N(v.Symbol.Sort.Interval().Size())
			}
			for place, l := range v.Bits {
				values.Set(l, (state[i]+1)>>place&1 != 0)
			}
		}
		e.Graph.Simulate(values)
		for i, condition := range conditions {
			if values.Holds(lits[i]) != machine.Holds(state, condition) {
				t.Fatalf("%v is wrong in %v", condition, state)
			}
		}
	}
}

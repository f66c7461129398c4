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
		state := make(interp.State, len(e.Vars))
		for i, v := range e.Vars {
			if state[i] = -1; random.IntN(5) == 0 {
				state[i] += random.Int64N(v.Symbol.Sort.Interval().Size())
			}
		}
		values := simulate(e, state)
		for i, condition := range conditions {
			if values.Holds(lits[i]) != machine.Holds(state, condition) {
				t.Fatalf("%v is wrong in %v", condition, state)
			}
		}
	}
}

// The random models have tiny ranges, so this tries the arithmetic near the limit of 2^62.
func TestWideArithmeticIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	wide := func() int64 { return random.Int64N(1<<random.IntN(61)+1) * (1 - 2*random.Int64N(2)) }
	operators := []ir.Op{ir.OpAdd, ir.OpNeg, ir.OpMul, ir.OpDiv, ir.OpMod, ir.OpMin, ir.OpMax}
	for tried := 0; tried < 150; {
		m := &ir.Model{Builder: ir.NewBuilder()}
		terms := []*ir.Term{m.Int(wide())}
		for i := range 3 {
			a, b := wide(), wide()
			m.Symbols = append(m.Symbols, &ir.Symbol{Name: fmt.Sprint("x", i), Sort: m.Range(min(a, b), max(a, b))})
			terms = append(terms, m.Read(m.Symbols[i]))
		}
		operand := func() *ir.Term { return terms[random.IntN(len(terms))] }
		for range 3 {
			terms = append(terms, m.Apply(operators[random.IntN(len(operators))], operand(), operand()))
		}
		m.Defines = ir.Map(terms, func(t *ir.Term) ir.Named { return ir.Named{Term: t} })
		if m.CheckMagnitudes() != nil {
			continue
		}
		tried++
		terms = append(terms, m.Lt(operand(), operand()), m.Eq(operand(), operand()))
		e, err := encode.New(t.Context(), m)
		if err != nil {
			t.Fatal(err)
		}
		words, machine := ir.Map(terms, e.Number), interp.New(t.Context(), m)
		for range 8 {
			state := ir.Map(m.Symbols, func(s *ir.Symbol) int64 {
				v := s.Sort.Interval()
				return []int64{v.Lo, v.Hi, v.Lo + random.Int64N(v.Size()), min(max(0, v.Lo), v.Hi)}[random.IntN(4)]
			})
			values := simulate(e, state)
			for i, want := range machine.Values(state, terms...) {
				if got := words[i].Value(values.Holds); !got.IsInt64() || got.Int64() != want {
					t.Fatalf("%v in %v is %d, not %v", terms[i], state, want, got)
				}
			}
		}
	}
}

func simulate(e *encode.Encoding, state interp.State) aig.Values {
	values := make(aig.Values, e.Graph.Len())
	for i, v := range e.Vars {
		for place, l := range v.Cube(state[i]) {
			values.Set(v.Bits[place], !l.Negated())
		}
	}
	e.Graph.Simulate(values)
	return values
}

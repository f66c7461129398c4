package spec_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/emit"
	"vtrans/emit/spec"
	"vtrans/frontend"
	"vtrans/frontend/step"
	"vtrans/internal/diag"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
	"vtrans/passes/instantiate"
)

const program = `
type colour = {red, green, blue}
in N : int where N > 1
local light : colour
local mode : {on, off}
local seen : array colour of bool
local x : [0..2]
|| P[i : [1..N]] :: [ l0: choose light; choose mode; l2: seen[light] := true; choose x ]
`

func read(t rapid.TB, model, goals string) *ir.Model {
	t.Helper()
	in := frontend.Input{Model: &diag.Source{Name: "m.spl", Text: model}, Spec: &diag.Source{Name: "m.spec", Text: goals}, Log: &diag.Log{}}
	m, err := step.Read(context.Background(), in)
	if err != nil {
		t.Fatalf("%v\n%s", err, goals)
	}
	return m
}

func write(t *testing.T, m *ir.Model) string {
	t.Helper()
	var out strings.Builder
	if err := spec.Write(t.Context(), &out, m, emit.Options{Log: &diag.Log{}}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestWriteIsReadBack(t *testing.T) {
	m := read(t, program, `SPEC
value K : [0..2]
value f : int * colour --> int
AXIOM small : K < 2
AXIOM starts red : light = red
AXIOM busy : [] <> x = K
PROPERTY first-come : Forall i : [1..N] . l0[i] ==> !l2[i] Awaits seen[red] /\ (-) mode != on
PROPERTY sums : [] (f(x - 1, blue) * -2 <= (if mode = on then x div 2 else -x) - (x + 1))
`)
	m.Properties[1].Auxiliary = true
	const want = `% Goals for m, written by vtrans.
SPEC
value K : [0..2]
value f : int * colour --> int
AXIOM small :
  K < 2
AXIOM starts red :
  light = red
AXIOM busy :
  [] <> x = K
PROPERTY first-come :
  Forall i : [1..N] . [] (l0[i] --> !l2[i] Awaits seen[red] /\ (-) mode != on)
CONJECTURE sums :
  [] f(x - 1, blue) * -2 <= (if mode = on then x div 2 else -x) - (x + 1)
`
	got := write(t, m)
	if got != want {
		t.Errorf("got\n%s", got)
	}
	again := read(t, program, got)
	again.Properties[1].Auxiliary = true
	if second := write(t, again); second != got {
		t.Errorf("read back as\n%s", second)
	}
}

func TestOtherLanguagesAreRefused(t *testing.T) {
	m := &ir.Model{Builder: ir.NewBuilder(), Symbols: []*ir.Symbol{{Name: "c", Sort: &ir.Sort{Kind: ir.OpaqueKind, Name: "node"}}}}
	if _, err := spec.Formula(t.Context(), m, m.True); err == nil || !strings.Contains(err.Error(), "no type in STeP") {
		t.Errorf("got %v", err)
	}
}

// drawCondition treats named values and program counters as numbers, as invariant generators do.
func drawCondition(t *rapid.T, m *ir.Model, depth int, vars []*ir.Var) *ir.Term {
	var number func(depth int) *ir.Term
	cell := func(s *ir.Symbol) *ir.Term {
		return m.Read(s, ir.Map(s.Params, func(p *ir.Sort) *ir.Term {
			choices := []*ir.Term{m.Int(1)}
			for _, v := range vars {
				if v.Sort == p {
					choices = append(choices, m.Var(v))
				}
			}
			if p.Values != nil {
				choices = append(choices, m.Mod(number(0), m.Int(3)))
			}
			return rapid.SampledFrom(choices).Draw(t, "index")
		})...)
	}
	symbols := func(kind ir.Kind) *rapid.Generator[*ir.Symbol] {
		return rapid.SampledFrom(slices.DeleteFunc(slices.Clone(m.Symbols), func(s *ir.Symbol) bool { return s.Sort.Kind != kind }))
	}
	number = func(depth int) *ir.Term {
		switch choice := rapid.IntRange(0, 2+2*min(depth, 1)).Draw(t, "number"); {
		case choice == 0:
			return m.Int(rapid.Int64Range(-1, 4).Draw(t, "constant"))
		case choice == 1 && vars != nil:
			return m.Var(rapid.SampledFrom(vars).Draw(t, "variable"))
		case choice == 3:
			op := rapid.SampledFrom([]ir.Op{ir.OpAdd, ir.OpMul, ir.OpMin, ir.OpMax, ir.OpMod}).Draw(t, "operator")
			return m.Apply(op, number(depth-1), m.Neg(number(depth-1)))
		case choice == 4:
			return m.Ite(drawCondition(t, m, depth-1, vars), number(depth-1), number(depth-1))
		}
		return cell(symbols(ir.IntKind).Draw(t, "symbol"))
	}
	switch rapid.IntRange(0, 2+3*min(depth, 1)).Draw(t, "condition") {
	case 0:
		return cell(symbols(ir.BoolKind).Draw(t, "symbol"))
	case 3:
		return m.Not(drawCondition(t, m, depth-1, vars))
	case 4:
		op := rapid.SampledFrom([]ir.Op{ir.OpAnd, ir.OpOr, ir.OpImplies, ir.OpIff}).Draw(t, "operator")
		return m.Apply(op, drawCondition(t, m, depth-1, vars), drawCondition(t, m, depth-1, vars))
	case 5:
		s := symbols(ir.IntKind).Filter(func(s *ir.Symbol) bool { return s.Role != ir.Rigid }).Draw(t, "sort")
		v := &ir.Var{Name: "x", Sort: append(slices.Clip(s.Params), s.Sort)[0]}
		return m.Exists([]*ir.Var{v}, drawCondition(t, m, depth-1, append(slices.Clip(vars), v)))
	}
	return m.Apply(rapid.SampledFrom([]ir.Op{ir.OpEq, ir.OpEq, ir.OpLt, ir.OpLe}).Draw(t, "comparison"), number(depth), number(depth))
}

func TestAnyConditionKeepsItsMeaning(t *testing.T) {
	testmodel.Check(t, 400, func(t *rapid.T) {
		finite := func(m *ir.Model) *ir.Model {
			in, err := instantiate.Run(t.Context(), m, instantiate.Options{Values: map[string]string{"N": "2"}})
			if err != nil {
				t.Fatal(err)
			}
			return in.Model
		}
		m := read(t, program, "true")
		if rapid.Bool().Draw(t, "over an instance") {
			m = finite(m)
		}
		m.Properties[0].Formula = drawCondition(t, m, 3, nil)
		text, err := spec.Formula(t.Context(), m, m.Properties[0].Formula)
		if err != nil {
			t.Fatal(err)
		}
		first, second := finite(m), finite(read(t, program, text))
		for range 20 {
			state := ir.Map(first.Symbols, func(s *ir.Symbol) int64 {
				return rapid.Int64Range(s.Sort.Interval().Lo, s.Sort.Interval().Hi).Draw(t, s.Name)
			})
			holds := func(m *ir.Model) bool { return interp.New(t.Context(), m).Holds(state, m.Properties[0].Formula) }
			if holds(first) != holds(second) {
				t.Fatalf("%s differs from %v in %v", text, first.Properties[0].Formula, state)
			}
		}
	})
}

package rational

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// expression builds a number from the numbers that stand for two variables.
type expression func(a *Algebra, x, y *Number) *Number

func drawExpression(t *rapid.T, depth int) expression {
	switch choice := rapid.IntRange(0, 4*depth+2).Draw(t, "kind"); choice {
	case 0:
		return func(_ *Algebra, x, _ *Number) *Number { return x }
	case 1:
		return func(_ *Algebra, _, y *Number) *Number { return y }
	case 2:
		text := rapid.SampledFrom([]string{"0", "1", "-2", "0.5", "-0.3", "1e-25", "3"}).Draw(t, "constant")
		return func(a *Algebra, _, _ *Number) *Number {
			n, _ := a.Parse(text)
			return n
		}
	}
	left, right := drawExpression(t, depth-1), drawExpression(t, depth-1)
	op := rapid.SampledFrom([]Op{Quo, Add, Mul, Min, Max, Pow, Log, choice}).Draw(t, "op")
	return func(a *Algebra, x, y *Number) *Number {
		switch op {
		case choice:
			condition, _ := a.Less(x, y)
			return a.Ite(condition, left(a, x, y), right(a, x, y))
		case Pow:
			return a.Apply(Pow, left(a, x, y), y)
		}
		return a.Apply(op, left(a, x, y), right(a, x, y))
	}
}

// TestLoweringAgreesWithConstants compares each lowered term, in every state,
// with the same expression over constants.
func TestLoweringAgreesWithConstants(t *testing.T) {
	testmodel.Check(t, 400, func(t *rapid.T) {
		b := ir.NewBuilder()
		a := New(b)
		m := &ir.Model{Builder: b, Symbols: []*ir.Symbol{{Name: "x", Sort: b.Range(-2, 3)}, {Name: "y", Sort: b.Range(-1, 2)}}}
		left, right := drawExpression(t, 3), drawExpression(t, 1)
		lower := func(x, y *Number) []*ir.Term {
			l, r := left(a, x, y), right(a, x, y)
			must := func(term *ir.Term, err error) *ir.Term {
				if err != nil {
					t.Fatal(err)
				}
				return term
			}
			whole := must(a.Integer(l))
			terms := []*ir.Term{must(a.Less(a.Int(0), l)), must(a.Less(l, a.Int(0))), b.Ite(b.Undefined(whole), b.Int(-99), whole)}
			for _, operator := range []string{"=", "!=", "<", "<=", ">", ">="} {
				terms = append(terms, must(a.Compare(operator, l, r)))
			}
			return terms
		}
		symbolic := lower(a.Term(b.Read(m.Symbols[0])), a.Term(b.Read(m.Symbols[1])))
		machine := interp.New(t.Context(), m)
		for state := range machine.Initial() {
			want := machine.Values(state, lower(a.Int(state[0]), a.Int(state[1]))...)
			for i, got := range machine.Values(state, symbolic...) {
				if got != want[i] {
					t.Fatalf("term %d at %v is %d, want %d: %v", i, state, got, want[i], symbolic[i])
				}
			}
		}
	})
}

func TestConstants(t *testing.T) {
	for _, c := range []struct {
		op   Op
		x, y string
		want float64
	}{
		{Add, "0.1", "0.2", 0.3},
		{Quo, "-1", "0", math.Inf(-1)},
		{Pow, "0.001", "-2", 1e6},
		{Pow, "0.49", "1.5", 0.343},
		{Pow, "2", "0.5", math.Sqrt2},
		{Pow, "10", "1e9", math.Inf(1)},
		{Log, "1000", "10", 3},
		{Log, "0.125", "2", -3},
		{Mod, "-7", "3", 2},
		{Min, "1e-400", "1", 0},
	} {
		a := New(ir.NewBuilder())
		x, _ := a.Parse(c.x)
		y, _ := a.Parse(c.y)
		if got := a.Apply(c.op, x, y).Float(); got != c.want {
			t.Errorf("operation %d on %s and %s is %v, want %v", c.op, c.x, c.y, got, c.want)
		}
	}
}

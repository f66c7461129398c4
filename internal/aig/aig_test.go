package aig

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// truthTables gives six inputs every combination of values in 64 runs.
func truthTables() []uint64 {
	return []uint64{
		0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
		0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000,
	}
}

func TestGatesMatchTruthTables(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := New()
		lits, want := append(g.Inputs(6), False), append(truthTables(), 0)
		pick := func() (Lit, uint64) {
			i := rapid.IntRange(0, len(lits)-1).Draw(t, "operand")
			if rapid.Bool().Draw(t, "negate") {
				return lits[i].Not(), ^want[i]
			}
			return lits[i], want[i]
		}
		for range 60 {
			a, x := pick()
			b, y := pick()
			c, z := pick()
			lits = append(lits, g.And(a, b), g.Xor(a, b), g.Ite(a, b, c), g.Any(a, b, c))
			want = append(want, x&y, x^y, x&y|^x&z, x|y|z)
		}
		copies := NewCopier(g, g, func(n Node) Lit { return n.Lit() }).CopyAll(lits)
		if !slices.Equal(copies, lits) {
			t.Fatal("copying with the same inputs changed a literal")
		}
		v := make(Values, g.Len())
		copy(v[1:], truthTables())
		g.Simulate(v)
		walker := NewWalker(g)
		for i, l := range lits {
			all := ^uint64(0)
			for _, part := range walker.Conjuncts(l) {
				all &= v.Of(part)
			}
			if v.Of(l) != want[i] || all != want[i] {
				t.Fatalf("literal %d: got %x, conjuncts %x, want %x", i, v.Of(l), all, want[i])
			}
			if c, a, b, ok := g.AsIte(l.Node()); ok && v[l.Node()] != v.Of(c)&v.Of(a)|^v.Of(c)&v.Of(b) {
				t.Fatalf("literal %d is not the if-then-else that AsIte reports", i)
			}
		}
	})
}

func TestArithmeticIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := New()
		var words []Word
		var want []*big.Int
		inputs := map[Lit]bool{}
		for range 4 {
			lo := rapid.Int64Range(-40, 40).Draw(t, "lo")
			span := rapid.Int64Range(0, 40).Draw(t, "span")
			code := rapid.Int64Range(0, span).Draw(t, "code")
			bits := g.Inputs(Width(big.NewInt(0), big.NewInt(span)))
			for i, l := range bits {
				inputs[l] = code>>i&1 != 0
			}
			words = append(words, Range(bits, big.NewInt(lo), big.NewInt(lo+span)), Int(lo))
			want = append(want, big.NewInt(lo+code), big.NewInt(lo))
		}
		truth := func(holds bool) *big.Int { return big.NewInt(int64(Bool(holds))) }
		for range 4 {
			operand := rapid.IntRange(0, len(words)-1)
			i, j := operand.Draw(t, "i"), operand.Draw(t, "j")
			a, b, x, y := words[i], words[j], want[i], want[j]
			divisor := y
			if y.Sign() == 0 {
				divisor = big.NewInt(1)
			}
			q, r := g.DivMod(a, b)
			words = append(words, g.Add(a, b), g.Sub(a, b), g.Mul(a, b), q, r, g.Min(a, b), g.Max(a, b),
				g.Abs(a), a.Neg(), g.Sum(a, b, a), Count(g.Less(a, b)), Count(g.Eq(a, b)))
			want = append(want, add(x, y), sub(x, y), mul(x, y), new(big.Int).Div(x, divisor),
				new(big.Int).Mod(x, divisor), smaller(x, y), larger(x, y), new(big.Int).Abs(x), neg(x),
				add(x, add(y, x)), truth(x.Cmp(y) < 0), truth(x.Cmp(y) == 0))
		}
		v := make(Values, g.Len())
		for l, value := range inputs {
			v.Set(l, value)
		}
		g.Simulate(v)
		for i, w := range words {
			if got := w.Value(v.Holds); got.Cmp(want[i]) != 0 || got.Cmp(w.lo) < 0 || got.Cmp(w.hi) > 0 {
				t.Fatalf("word %d: got %v in %v..%v, want %v", i, got, w.lo, w.hi, want[i])
			}
		}
	})
}

func TestSumOfBitsIsLinear(t *testing.T) {
	const n = 4096
	g := New()
	words := make([]Word, n)
	for i := range words {
		words[i] = Count(g.Input())
	}
	sum := g.Sum(words...)
	if len(sum.bits) != 13 || g.Len() > 20*n {
		t.Errorf("the sum has %d bits and %d nodes", len(sum.bits), g.Len())
	}
	if support := NewWalker(g).Support(sum.bits...); len(support) != n {
		t.Errorf("the sum reads %d inputs, want %d", len(support), n)
	}
}

func TestConstantOffsetsCostNoGates(t *testing.T) {
	g := New()
	x := Range(g.Inputs(4), big.NewInt(3), big.NewInt(12))
	before := g.Len()
	shifted := g.Sub(Int(7), g.Add(x, Int(100)))
	if g.Less(shifted, Int(0)) != True || g.Len() != before {
		t.Errorf("7-(x+100) < 0 took %d gates", g.Len()-before)
	}
}

package ir_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
)

func TestBuilderSimplifies(t *testing.T) {
	b := ir.NewBuilder()
	x, p := b.Read(&ir.Symbol{Name: "x", Sort: b.Range(0, 3)}), b.Read(&ir.Symbol{Name: "p", Sort: ir.Bool})
	n := b.Read(&ir.Symbol{Name: "n", Sort: ir.Int, Role: ir.Rigid})
	i := &ir.Var{Name: "i", Sort: &ir.Sort{Kind: ir.IntKind, Lo: b.Int(1), Hi: n}}
	for want, got := range map[string]*ir.Term{
		"(add x 3)":                   b.Add(b.Int(1), x, b.Int(2)),
		"(eq x 2)":                    b.Eq(b.Int(2), x),
		"(not p)":                     b.Eq(p, b.False),
		"p":                           b.And(p, b.True, b.Not(b.Not(p))),
		"(lt x 4)":                    b.Lt(x, b.Int(4)),
		"2":                           b.Mod(b.Int(-7), b.Int(3)),
		"4":                           b.Div(b.Int(-7), b.Int(-2)),
		"(div 1 0)":                   b.Div(b.Int(1), b.Int(0)),
		"(forall i p)":                b.Forall([]*ir.Var{i}, p), // the range may be empty
		"(and p (eq x 0))":            b.Undefined(b.And(p, b.Lt(b.Div(n, x), n))),
		"(lt x' n)":                   b.Prime(b.Lt(x, n)),
		"(mul 4294967296 4294967296)": b.Mul(b.Int(1<<32), b.Int(1<<32)),
	} {
		if got.String() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestBindStopsAtAQuantifierOfTheSameVariable(t *testing.T) {
	b := ir.NewBuilder()
	i := &ir.Var{Name: "i", Sort: ir.Int}
	positive := b.Lt(b.Int(0), b.Var(i))
	got := b.Bind(map[*ir.Var]*ir.Term{i: b.Int(1)})(b.And(positive, b.Forall([]*ir.Var{i}, positive)))
	if got.String() != "(forall i (lt 0 i))" {
		t.Error(got)
	}
}

func TestInvariantShapes(t *testing.T) {
	b := ir.NewBuilder()
	p, q := b.Read(&ir.Symbol{Name: "p", Sort: ir.Bool}), b.Read(&ir.Symbol{Name: "q", Sort: ir.Bool})
	rigid := b.Read(&ir.Symbol{Name: "r", Sort: ir.Bool, Role: ir.Rigid})
	for f, want := range map[*ir.Term]*ir.Term{
		b.And(b.Always(p), b.Always(b.Always(q))): b.And(p, q),
		b.Implies(rigid, b.Always(p)):             b.Implies(rigid, p),
		b.Implies(q, b.Always(p)):                 nil,
		b.And(q, b.Always(p)):                     nil,
		b.Or(b.Always(p), b.Always(q)):            nil,
		b.Always(b.Implies(q, b.Always(p))):       nil,
		b.Always(b.Eventually(p)):                 nil,
	} {
		if got, ok := b.Invariant(b.AllPaths(f)); ok != (want != nil) || ok && got != want {
			t.Errorf("%v: got %v, %v", f, got, ok)
		}
	}
}

func TestRangesHoldEveryValue(t *testing.T) {
	testmodel.Check(t, 300, func(t *rapid.T) {
		m := testmodel.Draw(t, testmodel.ModelErrors)
		m.Init = nil
		x := interp.New(t.Context(), m)
		for _, c := range m.Commands() {
			ranges := ir.NewRanges(c.Guard)
			for _, a := range c.Assigns {
				if a.Value.Has(ir.ReadsAction) || c.Guard.Has(ir.ReadsAction) {
					continue
				}
				for s := range x.Initial() {
					if v := x.Values(s, c.Guard, a.Value); v[0] == 1 && !ranges.Of(a.Value).Contains(v[1]) {
						t.Fatalf("under %v, %v is %d, outside %v", c.Guard, a.Value, v[1], ranges.Of(a.Value))
					}
				}
			}
		}
	})
}

func TestVerifyAndMagnitudes(t *testing.T) {
	m := &ir.Model{Builder: ir.NewBuilder()}
	x := &ir.Symbol{Name: "x", Sort: m.Range(0, 1<<40)}
	square := &ir.Command{Guard: m.Read(x), Assigns: []ir.Assign{{Target: x, Value: m.Mul(m.Read(x), m.Read(x))}}}
	m.Symbols = []*ir.Symbol{x}
	m.Modules = []*ir.Module{{Name: "owner", Vars: m.Symbols}, {Name: "other", Commands: []*ir.Command{square}}}
	for _, want := range []string{"not a condition: x", "the command may not write: x"} {
		if err := m.Verify(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if m.CheckMagnitudes() == nil {
		t.Error("a product of 80 bits was let through")
	}
}

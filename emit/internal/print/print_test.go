package print

import (
	"slices"
	"strings"
	"testing"

	"vtrans/ir"
)

func testPrinter(t *testing.T) *Printer {
	p := New(t.Context(), Syntax{
		Forms: map[ir.Op]Form{
			ir.OpForall:  Pattern("forall $. _", Loosest),
			ir.OpIte:     Pattern("_ ? _ : _", 1, 2, 2, 1),
			ir.OpImplies: Infix(" -> ", 2, Right),
			ir.OpOr:      Infix(" | ", 3, Either),
			ir.OpAnd:     Infix(" & ", 4, Either),
			ir.OpEq:      Infix(" = ", 5, Neither),
			ir.OpLt:      Infix(" < ", 5, Neither),
			ir.OpAdd:     Infix(" + ", 6, Left),
			ir.OpMul:     Infix(" * ", 7, Left),
			ir.OpNot:     Pattern("!_", 8, 8),
			ir.OpNeg:     Pattern("-_", 8, Atom),
			ir.OpMod:     Call("mod"),
			ir.OpKnows:   Pattern("K($, _)", Atom),
		},
		Ne: Infix(" != ", 5, Neither), Gt: Infix(" > ", 5, Neither), Minus: " - ", Negative: 7, True: "true", False: "false",
	})
	p.Names = NewNames(Lexicon{})
	p.Symbol = func(t *ir.Term) string { return t.Symbol.Name }
	p.Value = (*ir.Sort).Format
	p.Group = func(t *ir.Term) string { return t.Group.Agents[0] }
	p.Binder = func(name string, _ *ir.Var) string { return name }
	return p
}

func TestTerm(t *testing.T) {
	b := ir.NewBuilder()
	read := func(name string, sort *ir.Sort) *ir.Term { return b.Read(&ir.Symbol{Name: name, Sort: sort}) }
	p, q, x, y := read("p", ir.Bool), read("q", ir.Bool), read("x", ir.Int), read("y", ir.Int)
	light := read("light", b.Enum("", "red", "green"))
	i, j := &ir.Var{Name: "i", Sort: ir.Int}, &ir.Var{Name: "i", Sort: ir.Int}
	below := b.Lt(b.Var(i), b.Var(j))
	for want, term := range map[string]*ir.Term{
		"(p | q) & !p":                        b.And(b.Or(p, q), b.Not(p)),
		"(p -> q) -> p -> q":                  b.Implies(b.Implies(p, q), b.Implies(p, q)),
		"x - (x + y) - 1":                     b.Add(x, b.Neg(b.Add(x, y)), b.Int(-1)),
		"x * (-2) > 3":                        b.Lt(b.Int(3), b.Mul(x, b.Int(-2))),
		"light != green":                      b.Ne(light, b.Int(1)),
		"light = (p ? red : green)":           b.Eq(light, b.Ite(p, b.Int(0), b.Int(1))),
		"mod(light + 1, 2) = 0":               b.Eq(b.Mod(b.Add(light, b.Int(1)), b.Int(2)), b.Int(0)),
		"K(a, p)":                             b.Modal(ir.OpKnows, &ir.Group{Agents: []string{"a"}}, p),
		"(forall i, i_2. i < i_2) & p":        b.And(b.Forall([]*ir.Var{i, j}, below), p),
		"forall i. p | (forall i_2. i < i_2)": b.Forall([]*ir.Var{i}, b.Or(p, b.Forall([]*ir.Var{j}, below))),
	} {
		printer := testPrinter(t)
		for range 2 {
			if got := printer.Term(term); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestExponentialTermIsRefusedUnlessShared(t *testing.T) {
	b := ir.NewBuilder()
	term := b.Read(&ir.Symbol{Name: "x", Sort: ir.Int})
	for range 200 {
		term = b.Mul(term, term)
	}
	p := testPrinter(t)
	if p.Term(term); p.Err() == nil || !strings.Contains(p.Err().Error(), "output limit") {
		t.Fatalf("got error %v", p.Err())
	}
	p = testPrinter(t)
	size := 0
	for _, shared := range Shared(8, func(*ir.Term) bool { return true }, term) {
		size += len(p.Define(p.Names.Fresh("e"), shared))
	}
	if size += len(p.Term(term)); p.Err() != nil || size > 10_000 {
		t.Errorf("%d bytes, error %v", size, p.Err())
	}
}

func TestNames(t *testing.T) {
	names := NewNames(Lexicon{Reserved: "end A"})
	got := names.TakeAll([]string{"tok[2]", "tok_2", "end", "end_", "x[-1]", "_y", "9", "é", "a -- b", "A", "tok_2"})
	want := []string{"tok_2_2", "tok_2", "end_2", "end_", "x_m1", "v_y", "v9", "v", "a_b", "A_", "tok_2_3"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	inner := names.Inner()
	inner.Expect("step")
	got = []string{inner.Fresh("step"), inner.Take("step"), inner.Shared("v9"), inner.Shared("v9")}
	if want = []string{"step_2", "step", "v9_2", "v9_2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFoldBreaksAtTheLoosestOperator(t *testing.T) {
	term := "(" + strings.Repeat("abcdefgh and ", 4) + "z)"
	got := Fold(term+" or "+term+" or "+term, "", "or", "and")
	if want := term + "\n  or " + term + "\n  or " + term; got != want {
		t.Errorf("got\n%s", got)
	}
}

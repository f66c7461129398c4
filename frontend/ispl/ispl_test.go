package ispl_test

import (
	"fmt"
	"strings"
	"testing"

	"vtrans/frontend/internal/readtest"
	"vtrans/frontend/ispl"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

func TestModels(t *testing.T) { readtest.Run(t, ispl.Read, "--") }

func FuzzRead(f *testing.F) { readtest.Fuzz(f, ispl.Read) }

func counter(protocol, evolution, formula string) string {
	return fmt.Sprintf(`Agent P Vars: x : 0..3; b : boolean; end Vars Actions = {up, rest};
		Protocol: %s end Protocol Evolution: %s end Evolution end Agent
		Evaluation p if P.x = 0; end Evaluation InitStates P.x = 0; end InitStates
		Formulae %s; end Formulae`, protocol, evolution, formula)
}

func TestLimits(t *testing.T) {
	const free, deep = "Other : {up};", 2 * limits.Nesting
	for name, text := range map[string]string{
		"brackets":     counter(free, "", strings.Repeat("(", 1_000_000)),
		"modalities":   counter(free, "", strings.Repeat("AX ", deep)+"p"),
		"implications": counter(free, "", strings.Repeat("p -> ", deep)+"p"),
		"products":     counter(free, "x = x"+strings.Repeat(" * x", deep)+" if x = 0;", "p"),
	} {
		t.Run(name, func(t *testing.T) { readtest.Refuses(t, ispl.Read, text, "nesting limit") })
	}
}

func TestDeepBrackets(t *testing.T) {
	const depth = 20_000 // MCMAS takes this many
	m := readtest.Model(t, ispl.Read, counter(strings.Repeat("(", depth)+"x = 1"+strings.Repeat(")", depth)+" : {up};", "x = 0 if x = 1;", "p"))
	if got := m.Modules[0].Protocol[0].When.String(); got != "(eq P.x 1)" {
		t.Errorf("the condition is %s", got)
	}
}

func TestFormulasStayPlainWithoutDeadEnds(t *testing.T) {
	const plain, guarded = "(all-paths (eventually (eq P.x 0)))", "(all-paths (eventually (or (eq P.x 0) deadlock)))"
	for _, c := range []struct{ protocol, evolution, want string }{
		{"Other : {up};", "x = x + 1 if x < 3;", plain},
		{"x < 3 : {up}; x = 3 and b = true : {rest}; b = false : {rest};", "x = x + 1 if Action = up;", plain},
		{"Other : {up};", "x = x + 1 if x = 0 or x = 2;", plain},
		{"Other : {up};", "x = x + 1 if Action = up;", guarded},
		{"x < 3 : {up};", "x = x + 1 if Action = up;", "(all-paths (eventually (or (eq P.x 0) (not (lt P.x 3)))))"},
	} {
		m := readtest.Model(t, ispl.Read, counter(c.protocol, c.evolution, "AF p; AG p"))
		if got := m.Properties[0].Formula.String(); got != c.want {
			t.Errorf("%s %s: AF p is %s", c.protocol, c.evolution, got)
		}
		if _, ok := m.Invariant(m.Properties[1].Formula); !ok {
			t.Errorf("%s %s: AG p is no invariant", c.protocol, c.evolution)
		}
	}
}

func TestFurtherFormulas(t *testing.T) {
	in := readtest.Input(counter("Other : {up};", "x = 1 if x = 0;", "p"))
	in.Formulas = []*diag.Source{{Name: "query1", Text: "LTL F !p"}}
	m, err := ispl.Read(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	got := ir.Map(m.Properties, func(p *ir.Property) string { return p.Name + " " + p.Formula.String() })
	if want := "[formula1 (eq P.x 0) query1 (all-paths (eventually (not (eq P.x 0))))]"; fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func BenchmarkRead(b *testing.B) {
	const agent = `Agent P#
  Vars: x : 0..9; mode : {idle, busy}; end Vars
  Actions = {up, rest};
  Protocol: x < 9 and mode = idle : {up, rest}; Other : {rest}; end Protocol
  Evolution:
    x = x + 1 and mode = busy if x < 9 and Action = up and P0.Action = rest;
    mode = idle if mode = busy;
  end Evolution
end Agent
`
	for _, megabytes := range []int{1, 10} {
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			text := readtest.Repeat(megabytes<<20/len(agent), agent) +
				"Evaluation p if P0.x = 0; end Evaluation InitStates P0.x = 0; end InitStates Formulae AG p; end Formulae"
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				readtest.Model(b, ispl.Read, text)
			}
		})
	}
}

package pyv_test

import (
	"strings"
	"testing"

	"vtrans/frontend/internal/readtest"
	"vtrans/frontend/pyv"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

func TestModels(t *testing.T) { readtest.Run(t, pyv.Read, "#") }

func FuzzRead(f *testing.F) {
	f.Add("sort s mutable function f(s): s immutable constant c: s derived relation d(s): d(X) <-> f(X) = c " +
		"transition t(x) modifies f f'(x) = c twostate theorem t(c) -> new(d(c)) sat trace { t(c) | t any transition assert d(X) }")
	readtest.Fuzz(f, pyv.Read)
}

func TestLimits(t *testing.T) {
	const vocabulary, deep = "sort s mutable relation p mutable relation r(s) mutable function f(s): s mutable function g(s): s ", 2 * limits.Nesting
	for name, c := range map[string]struct{ text, reason string }{
		"brackets":     {"init " + strings.Repeat("(", 1_000_000), "nesting limit"},
		"negations":    {"init " + strings.Repeat("!", deep) + "p", "nesting limit"},
		"implications": {"init " + strings.Repeat("p -> ", deep) + "p", "nesting limit"},
		"chain":        {readtest.Repeat(2*limits.MacroDepth, "definition d#() = d#+ "), "macro depth limit"},
		"doubling": {readtest.Repeat(40, "definition d#(x: s) = d#+(f(x)) & d#+(g(x)) ") + "definition d40(x: s) = r(x) init d0(X)",
			"expansion limit"},
		"distinct": {"init distinct(" + strings.Repeat("p, ", 5000) + "p)", "expansion limit"},
	} {
		t.Run(name, func(t *testing.T) { readtest.Refuses(t, pyv.Read, vocabulary+c.text, c.reason) })
	}
}

func TestStateOfEachOccurrence(t *testing.T) {
	const vocabulary = "sort s mutable relation r(s) mutable constant c: s definition d(x: s) = r(x) transition t() modifies r, c "
	const byName = " twostate definition e(x: s) = new(r(x)) twostate definition f(x: s) = e(x)"
	for body, want := range map[string]string{
		"new(r(c))":                           "(r' c')",
		"r'(c) & c' = c":                      "(and (r' c) (eq c' c))",
		"d'(c) & new(d(c))":                   "(and (r' c) (r' c'))",
		"(let x = c in new(r(x))) & r(c')":    "(and (r' c) (r c'))",
		"f(c)" + byName:                       "(r' c')",
		"(let y = c in f(y)) & e(c)" + byName: "(and (r' c) (r' c'))",
		"r(old(c)) & d(c) & old(r(c))":        "(and (r' c) (r' c'))",
	} {
		if got := readtest.Model(t, pyv.Read, vocabulary+body).Commands()[0].Relation.String(); got != want {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}

func TestDialectAndFormulasFromOutside(t *testing.T) {
	in := readtest.Input("mutable relation p transition t() modifies p p safety p # the text\n | !p")
	in.Dialect, in.Formulas = "old", []*diag.Source{{Name: "query1", Text: "safety & p"}}
	m, err := pyv.Read(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	if got := m.Commands()[0].Relation.String(); got != "p'" {
		t.Errorf("relation = %s", got)
	}
	if first, second := m.Properties[0], m.Properties[1]; first.Name != "formula1" || first.Text != "p | !p" || second.Name != "query1" {
		t.Errorf("properties = %+v, %+v", first, second)
	}
}

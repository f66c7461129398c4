package step_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/frontend"
	"vtrans/frontend/internal/readtest"
	"vtrans/frontend/step"
	"vtrans/internal/limits"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/passes/instantiate"
)

// readFinite reads a model and makes its instance under -int -3..4.
func readFinite(ctx context.Context, in frontend.Input) (*ir.Model, error) {
	in.Ints = &ir.Interval{Lo: -3, Hi: 4}
	m, err := step.Read(ctx, in)
	if err != nil {
		return nil, err
	}
	if err := m.Verify(); err != nil {
		panic(err)
	}
	instance, err := instantiate.Run(ctx, m, instantiate.Options{Ints: in.Ints})
	if err != nil {
		return nil, err
	}
	if !instance.Model.Finite() {
		panic("the instance is not finite")
	}
	return instance.Model, nil
}

func TestModels(t *testing.T) { readtest.Run(t, readFinite, "%") }

func FuzzRead(f *testing.F) { readtest.Fuzz(f, readFinite) }

const family = `in N : int where N > 1
local y : int where y = 1
|| P[i : [1..N]] :: [ l0: loop forever do [ l1: request y; release y ] ]
SPEC
PROPERTY inside : Forall i : [1..N] . l1[i] ==> y >= 0
PROPERTY outside : [] Forall i : [1..N] . l1[i] --> y >= 0
`

func TestFamilyStaysSymbolic(t *testing.T) {
	m := readtest.Model(t, step.Read, family)
	var got []string
	for _, s := range m.Symbols {
		got = append(got, fmt.Sprint(s, len(s.Params), s.Role == ir.Rigid, s.Sort.Values))
	}
	for _, c := range m.Commands() {
		got = append(got, fmt.Sprint(c.Name, " ", c.Guard))
	}
	const want = `N 0 true []
y 0 false []
pc_P 1 false [l0 l1 P_line3]
P[i].l0 (eq (pc_P i) 0)
P[i].l1 (and (eq (pc_P i) 1) (lt 0 y))
P[i].release@3 (eq (pc_P i) 2)
idle true`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if inside, outside := m.Properties[0].Formula.String(), m.Properties[1].Formula.String(); inside != outside {
		t.Errorf("two spellings of one invariant gave %s and %s", inside, outside)
	}
}

func TestLimits(t *testing.T) {
	const system = "Transition System local x : [0..1] "
	deep := limits.Nesting + 1
	for name, c := range map[string]struct{ text, reason string }{
		"brackets":   {"await " + strings.Repeat("(", 1_000_000), "nesting limit"},
		"negations":  {"await " + strings.Repeat("!", deep) + "true", "nesting limit"},
		"statements": {strings.Repeat("if true then ", deep) + "skip", "nesting limit"},
		"macro chain": {system + readtest.Repeat(limits.MacroDepth+1, "macro m# = m#+ ") +
			fmt.Sprintf("macro m%d = x", limits.MacroDepth+1), "macro depth limit"},
		"macro doubling": {system + "macro m0(v : int) = v * x " + readtest.Repeat(60, "macro m#+(v : int) = m#(m#(v)) "), "nesting limit"},
		"group":          {"local x : [0..1] << " + strings.Repeat("[x := 0 or x := 1]; ", 60) + "skip >>", "expansion limit"},
	} {
		t.Run(name, func(t *testing.T) { readtest.Refuses(t, step.Read, c.text, c.reason) })
	}
}

func TestSharedMacrosStayLinear(t *testing.T) {
	m := readtest.Model(t, step.Read, "Transition System local x : int macro m0 = x "+
		readtest.Repeat(500, "macro m#+ = m# * m# ")+"Transition t : assign x := m500")
	if m.Len() > 1000 {
		t.Errorf("%d terms", m.Len())
	}
}

func BenchmarkRead(b *testing.B) {
	for _, n := range []int{1500, 15000} {
		for name, text := range map[string]string{
			"program": "local x : int local a : array [1..9] of int " +
				readtest.Repeat(n, "l#: if x > # /\\ a[3] != x then m#: a[x] := x + # else x := 0; ") + "skip",
			"system": "Transition System local x : int local a : array [1..9] of int\n" +
				readtest.Repeat(n, "Transition t#[i : [1..9]] Just :\n enable a[i] > # assign x := x + 1\n"),
		} {
			b.Run(fmt.Sprint(name, n), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					readtest.Model(b, step.Read, text)
				}
			})
		}
	}
}

// TestMisplacedWords reaches deeper than random bytes do: most of these texts still parse.
func TestMisplacedWords(t *testing.T) {
	_, texts := readtest.Chunks(t)
	word := regexp.MustCompile(`\w+'?(\[\w+\])?`)
	testmodel.Check(t, 1000, func(r *rapid.T) {
		text := regexp.MustCompile(`%.*`).ReplaceAllString(rapid.SampledFrom(texts).Draw(r, "text"), "")
		for range rapid.IntRange(1, 2).Draw(r, "changes") {
			places := word.FindAllStringIndex(text, -1)
			from, to := rapid.SampledFrom(places).Draw(r, "from"), rapid.SampledFrom(places).Draw(r, "to")
			text = text[:to[0]] + text[from[0]:from[1]] + rapid.SampledFrom([]string{"", "", "'", "[1]"}).Draw(r, "suffix") + text[to[1]:]
		}
		r.Log(text)
		in := readtest.Input(text)
		in.Defines["N"] = "2"
		if m, err := readFinite(r.Context(), in); err == nil {
			if err := m.Verify(); err != nil {
				r.Fatal(err)
			}
		} else if err.Error() == "" {
			r.Fatal("an error without a message")
		}
	})
}

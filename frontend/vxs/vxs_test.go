package vxs

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"vtrans/frontend/internal/readtest"
	"vtrans/internal/diag"
	"vtrans/ir"
)

func mustRead(t *testing.T, text string, formulas ...*diag.Source) *ir.Model {
	t.Helper()
	m, log := read(text, nil, formulas...)
	if m == nil {
		t.Fatal(log.Err())
	}
	if err := m.Verify(); err != nil {
		t.Fatal(err)
	}
	return m
}

const declarations = `class pomdp sync;
common Z N := M + 1;
common Z M := 2;
agent a { bool p; bool q; bool r; Z{0..9} n; Z{P, Q} x; Z{Q, G, done} y; };
agent E { bool F; };
group g := {a, E};
define done := a.y == done;
`

func TestFormulas(t *testing.T) {
	for text, want := range map[string]string{
		"a.p => a.q => a.r":           "(implies a.p (implies a.q a.r))",
		"a.p || a.q && !a.r <=> a.p":  "(iff (or a.p (and a.q (not a.r))) a.p)",
		"a.p ? a.q : a.r ? a.p : a.q": "(ite a.p a.q (ite a.r a.p a.q))",
		"a.n - 2 * a.n - a.p > .N":    "(lt 3 (add a.n (neg (mul 2 a.n)) (neg (ite a.p 1 0))))",
		"mod(-7, N) == a.n":           "(eq a.n 2)",
		"a.n == div(-7, 2)":           "(eq a.n -4)",
		"a.x == Q && Q == a.y":        "(and (eq a.x 1) (eq a.y 0))",
		"(a.p ? Q : P) != a.x":        "(not (eq (ite a.p 1 0) a.x))",
		"(a.p ? a.y : Q) == a.x":      "(eq (ite a.p a.y 1) a.x)",
		"done && a.y == G":            "(and (eq a.y 2) (eq a.y 1))",
		"AG a.n < 2 && a.p":           "(and (all-paths (always (lt a.n 2))) a.p)",
		"!EF E.F":                     "(not (some-path (eventually E.F)))",
		"a.p && a.q U a.r":            "(all-paths (until (and a.p a.q) a.r))",
		"E(G F a.p)":                  "(some-path (always (eventually a.p)))",
		"EF G a.p":                    "(some-path (eventually (all-paths (always a.p))))",
		"K(E, G a.p)":                 "(knows [E] (all-paths (always a.p)))",
		"<<g>> F a.p && deadlock":     "(and (can [a E] (eventually a.p)) deadlock)",
		"<<g>>(a.p U X a.q)":          "(can [a E] (until a.p (all-paths (next-time a.q))))",
		"a.n == ${N * 2}":             "(eq a.n 6)",
	} {
		m := mustRead(t, declarations, &diag.Source{Name: "extra", Text: text})
		if got := m.Properties[0].Formula.String(); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestHowModulesPickActions(t *testing.T) {
	m := mustRead(t, `class pomdp sync;
		agent labels { bool x; [] true -> true; [go] x -> true; [] x -> x := false; [go] other -> true; };
		agent reader { bool x; [] going -> x := true; };
		agent idle { };
		agent stuck { protocol { }; };
		define going := labels.go;`)
	var got []string
	for _, module := range m.Modules {
		got = append(got, fmt.Sprint(module.ByLabels, module.Action.Sort.Values, m.Permitted(module)))
	}
	want := []string{"true [none go step1] [true labels.x labels.x]", "false [none] [true]", "false [none] [true]", "false [none] [false]"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestWhatAgentsObserve(t *testing.T) {
	m := mustRead(t, `class pomdp;
		agent a { bool own; sees seen, shown; [] environment.hidden -> true; };
		environment { public bool shown; bool seen; bool hidden; };`)
	if got, want := fmt.Sprint(m.Agent("a").Observes), "[a.own environment.shown environment.seen]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPreprocess(t *testing.T) {
	const constants = "common Z N := 2; common Z M := N + 1;\n"
	for text, want := range map[string]string{
		"a${N}b ${.M - 5} ${N < M}":                                        "a2b -2 true",
		`${$rpt("x$_$", " + ", 1, N)} [$rpt("y$", ",", 2, 1)]`:             "x1_1 + x2_2 []",
		`${$rpt("p${N}_$", "; ", 0, 1)}`:                                   "p2_0; p2_1",
		"#for Z i~ := N; i > 0; --i {\n${i}\n#}":                           "2 1",
		"#for Z N~ := 0; N < 5; N += .N {\n${N}\n#}":                       "0 2 4",
		"#if N == 1 {\na\n#} else if N == 2 {\nb\n#} else {\nc\n#}\nd":     "b d",
		"/*\n#if ${\n*/ a // ${":                                           "a",
		"#if true {\ncommon Z K${N} := 7;\n#}\n${K2}":                      "common Z K2 := 7; 7",
		"${N == 2 || div(1, 0) == 1} ${N == 1 => false} ${abs(-M) * N}":    "true true 6",
		"#for Z i := 1; i <= N; i++ {\n#if i == N { // last\n${i}\n#}\n#}": "2",
	} {
		var log diag.Log
		out, ok := preprocess(&diag.Source{Text: constants + text}, newConstants(nil, &log), &log)
		if !ok {
			t.Errorf("%q: %v", text, log.Err())
		} else if got := strings.Join(strings.Fields(strings.TrimPrefix(out.Text, constants)), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) { readtest.Fuzz(f, Read) }

func FuzzPreprocess(f *testing.F) {
	_, chunks := readtest.Chunks(f)
	for _, chunk := range chunks {
		f.Add(chunk)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var log diag.Log
		out, ok := preprocess(&diag.Source{Name: "fuzz", Text: text}, newConstants(nil, &log), &log)
		if !ok && !log.Failed() {
			t.Fatal("refused without a message")
		}
		if ok && out.At(len(out.Text)/2).Place().File != "fuzz" {
			t.Fatal("a position does not lead back to the source")
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, megabytes := range []int{1, 10} {
		var text strings.Builder
		text.WriteString("class pomdp sync;\n")
		for i := 0; text.Len() < megabytes<<20; i++ {
			fmt.Fprintf(&text, `agent train%[1]d {
    Z{WAIT, TUNNEL, AWAY} phase := AWAY;
    [approach%[1]d] phase == AWAY && train0.phase != TUNNEL -> phase := WAIT;
    [in%[1]d] phase == WAIT -> phase := mod(phase + 1, 3);
};
`, i)
		}
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				if m, log := read(text.String(), nil); m == nil {
					b.Fatal(log.Err())
				}
			}
		})
	}
}

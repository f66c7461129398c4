package prism_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"vtrans/frontend/internal/readtest"
	"vtrans/frontend/prism"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

func TestModels(t *testing.T) { readtest.Run(t, prism.Read, "//") }

func FuzzRead(f *testing.F) { readtest.Fuzz(f, prism.Read) }

func TestLimits(t *testing.T) {
	const module = "module m x : [0..1000000000]; [] f0 -> true; endmodule\n"
	repeat := readtest.Repeat
	for name, c := range map[string]struct{ text, reason string }{
		"brackets": {"formula f0 = " + strings.Repeat("(", 1_000_000), "nesting limit"},
		"prefixes": {module + "formula f0 = " + strings.Repeat("!", 2*limits.Nesting) + "true;", "nesting limit"},
		"products": {module + "formula f0 = 0 < " + strings.Repeat("x*", 2*limits.Nesting) + "x;", "nesting limit"},
		"formulas": {module + repeat(limits.MacroDepth+1, "formula f# = f#+;\n"), "macro depth limit"},
		"copies":   {repeat(limits.MacroDepth+2, "module m# = m#+ [x = y] endmodule\n"), "macro depth limit"},
		"table":    {module + "formula f0 = log(x, 2) > 3;", "expansion limit"},
		"meetings": {
			repeat(80, "module m# [s] true -> true; endmodule module n# [s] true -> true; endmodule\n") +
				"module last endmodule system " + repeat(80, "(m# ||| n#) || ") + "last endsystem", "expansion limit",
		},
	} {
		t.Run(name, func(t *testing.T) { readtest.Refuses(t, prism.Read, c.text, c.reason) })
	}
}

func TestLongRunsStayFlat(t *testing.T) {
	const n = 2 * limits.Nesting
	m := readtest.Model(t, prism.Read, "module m x : [0..1]; [] 0"+strings.Repeat(" + x - 1", n/2)+" < 0"+
		readtest.Repeat(n, " | x = #")+" -> true; endmodule")
	if got := len(m.Commands()[0].Guard.Args); got != n+1 {
		t.Errorf("the guard has %d operands, want %d", got, n+1)
	}
}

func TestRatesLeaveNoArithmetic(t *testing.T) {
	m := readtest.Model(t, prism.Read, `ctmc module m x : [0..9]; y : [0..9];
		[] x > 0 -> 0.2 * x * min(1, 7 / (x + y)) : (x' = x - 1); endmodule`)
	if got := m.Commands()[0].Guard.String(); got != "(lt 0 x)" {
		t.Errorf("the guard is %s", got)
	}
}

func TestNamesAndTheNote(t *testing.T) {
	in := readtest.Input("const N = 1; const double p = 0.5; module m x : bool; [] true -> p : true + p : (x' = !x); endmodule\n" +
		"== spec\n" + `x; "formula1": !x; x;`)
	in.Formulas = []*diag.Source{{Name: "query1", Text: "E [ F x ]"}}
	m, err := prism.Read(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	got := ir.Map(m.Properties, func(p *ir.Property) string { return p.Name })
	if want := []string{"formula1_", "formula1", "formula3", "query1"}; !slices.Equal(got, want) {
		t.Errorf("the properties are %v, want %v", got, want)
	}
	if len(m.Constants) != 2 || !m.Finite() {
		t.Errorf("constants %v, finite %v", m.Constants, m.Finite())
	}
	if notes := in.Log.Messages(); len(notes) != 1 || !strings.Contains(notes[0].Text, "probabilities and rates are dropped") {
		t.Errorf("the messages are %v", notes)
	}
}

func TestBadDefine(t *testing.T) {
	for value, want := range map[string]string{"0.5": "expected an int", "many": "unknown name", "": "end of input"} {
		in := readtest.Input("const int N; module m x : [0..N]; endmodule")
		in.Defines["N"] = value
		if _, err := prism.Read(t.Context(), in); err == nil || !strings.HasPrefix(err.Error(), "-D N:") || !strings.Contains(err.Error(), want) {
			t.Errorf("-D N=%s: got %v", value, err)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := prism.Read(ctx, readtest.Input("module m x : bool; endmodule")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkRead(b *testing.B) {
	const module = `module m#
	x# : [0..9] init 1;
	[go#] x# < 9 & (x0 = 0 | x# != 4) -> 0.25 : (x#' = x# + 1) + 0.75 : (x#' = max(x# - 1, 0));
	[go#+] x# = 9 -> (x#' = 0);
endmodule
`
	for _, megabytes := range []int{1, 10} {
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			text := readtest.Repeat(megabytes<<20/(len(module)+40), module)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				readtest.Model(b, prism.Read, text)
			}
		})
	}
}

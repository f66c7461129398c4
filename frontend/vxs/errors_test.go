package vxs

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"vtrans/frontend"
	"vtrans/frontend/internal/readtest"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

func read(text string, defines map[string]string, formulas ...*diag.Source) (*ir.Model, *diag.Log) {
	log := new(diag.Log)
	in := frontend.Input{Model: &diag.Source{Name: "test.vxs", Text: text}, Defines: defines, Formulas: formulas, Log: log}
	m, _ := Read(context.Background(), in)
	return m, log
}

func TestModels(t *testing.T) { readtest.Run(t, Read, "//") }

func TestLimits(t *testing.T) {
	var chain strings.Builder
	for i := range limits.MacroDepth + 1 {
		fmt.Fprintf(&chain, "define d%d := !d%d;\n", i, i+1)
	}
	fmt.Fprintf(&chain, "define d%d := a.x;\n", limits.MacroDepth+1)
	const output = "preprocessor output limit"
	for name, c := range map[string]struct{ text, want string }{
		"endless loop":   {"#for Z i~ := 0; true; i := i {\n#}\n", output},
		"large constant": {"#for Z i~ := 1; i <= NUM; ++i {\nagent a${i} { bool x; [] true -> x := !x; };\n#}\n", output},
		"long repeat":    {`init ${$rpt("", "", 1, NUM)};`, output},
		"brackets":       {"init " + strings.Repeat("(", 1_000_000), "nesting limit"},
		"blocks":         {strings.Repeat("#if true {\n", limits.Nesting+1), "nesting limit"},
		"products":       {"init a.x" + strings.Repeat("*a.x", limits.Nesting+2) + " == 1;", "nesting limit"},
		"observers":      {"environment {" + `${$rpt("public bool x$;", "", 1, 2000)}}; ${$rpt("agent a$ {};", "", 1, 2000)}`, "expansion limit"},
		"defines":        {chain.String(), "macro depth limit"},
	} {
		t.Run(name, func(t *testing.T) {
			_, log := read("class pomdp; common Z NUM := 1; agent a { bool x; };\n"+c.text, map[string]string{"NUM": "1000000000"})
			if got := log.Messages(); len(got) != 1 || !strings.Contains(got[0].Text, c.want) {
				t.Errorf("got %.500v, want one message about the %s", log.Err(), c.want)
			}
		})
	}
}

func TestBadOverride(t *testing.T) {
	_, log := read("class pomdp; common Z N := 1; agent a${N} { };", map[string]string{"N": "many"})
	if got := log.Messages(); len(got) != 1 || !strings.Contains(got[0].Text, "-D N=many") {
		t.Errorf("got %v", log.Err())
	}
}

func TestMessagesNameTheLoopValues(t *testing.T) {
	const loops = "class pomdp;\n#for Z i~ := 1; i <= 3; ++i {\n#for Z j~ := 1; j <= 2; ++j {\n%s\n#}\n#}\n"
	for line, want := range map[string]string{
		"agent a${i}${j} { [] ${i == 2 ? 1 : true} -> true; };": "test.vxs:4:22: error: " + integerAsCondition + " (with i = 2, j = 1)",
		"agent a${i}${j} { Z{0..${div(9, 4 - i - j)}} x; };":    "test.vxs:4:26: error: division by zero (with i = 2, j = 2)",
	} {
		_, log := read(fmt.Sprintf(loops, line), nil)
		if got := log.Messages(); len(got) != 1 || !strings.HasPrefix(got[0].Error(), want+"\n  "+line) {
			t.Errorf("got %v\nwant %s", log.Err(), want)
		}
	}
}

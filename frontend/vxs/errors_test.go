package vxs

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"vtrans/frontend"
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

func errorChunks(t testing.TB) []string {
	data, err := os.ReadFile("testdata/errors.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(string(data), "---\n")
}

func TestErrors(t *testing.T) {
	expectation := regexp.MustCompile(`[^` + "`" + `]// ((?:error|warning): )(.*)`)
	for _, chunk := range errorChunks(t) {
		lines, want := strings.Split(chunk, "\n"), map[int]*regexp.Regexp{}
		for i, line := range lines {
			if found := expectation.FindStringSubmatch(line); found != nil {
				want[i+1] = regexp.MustCompile(found[1] + ".*" + found[2])
			}
		}
		_, log := read(chunk, nil)
		for _, m := range log.Messages() {
			line := m.Pos.Place().Line
			if first, _, _ := strings.Cut(m.Error(), "\n"); want[line] == nil || !want[line].MatchString(first) {
				t.Errorf("unexpected: %v", m)
			}
			delete(want, line)
		}
		for line := range want {
			t.Errorf("no message for: %s", lines[line-1])
		}
	}
}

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

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"vtrans/internal/limits"
)

// frame is a small model with a hole, "@", for a condition.
type frame struct {
	name                    string // of the file that has the hole
	model                   string // the model beside it, if that file holds properties
	text, atom, not, always string
	and, implies            string
}

const (
	smallPRISM = "mdp module m b : bool; [] true -> (b'=!b); endmodule\n"
	smallSPL   = "local b : bool\nloop forever do b := !b\n"
	smallISPL  = `Agent a Vars: b : boolean; end Vars Actions = {go}; Protocol: Other : {go}; end Protocol
Evolution: b = true if b = false; end Evolution end Agent
Evaluation p if a.b = true; end Evaluation InitStates a.b = true; end InitStates Formulae p; end Formulae`
)

func frames() []frame {
	return []frame{
		{"guard.vxs", "", "class pomdp; agent a { bool b; [] @ -> b := !b; };", "b", "!", "", "&&", "=>"},
		{"property.vxs", "", "class pomdp; agent a { bool b; }; property p := @;", "a.b", "!", "AG ", "&&", "=>"},
		{"guard.prism", "", strings.Replace(smallPRISM, "true", "@", 1), "b", "!", "", "&", "=>"},
		{"property.props", smallPRISM, "A [ @ ]", "b", "!", "G ", "&", "=>"},
		{"guard.ispl", "", strings.Replace(smallISPL, "b = false", "@", 1), "b=false", "!", "", " and ", ""},
		{"property.ispl", "", strings.Replace(smallISPL, "Formulae p", "Formulae @", 1), "p", "!", "AG ", " and ", "->"},
		{"guard.spl", "", "local b : bool\nawait @", "b", "!", "", `/\`, "-->"},
		{"guard.trans", "", "Transition System\nlocal b : bool\nTransition t : enable @ assign b := !b", "b", "!", "", `/\`, "-->"},
		{"property.spec", smallSPL, "SPEC PROPERTY p : @", "b", "!", "[]", `/\`, "-->"},
		{"property.pyv", "", "mutable relation b\nsafety @", "b", "!", "", "&", "->"},
	}
}

// oversized is an input past a limit. Its text is made only when it is needed.
type oversized struct {
	name, file, model string
	text              func() string
	flags, limit      string
}

const million = 1_000_000

func deepInputs() []oversized {
	var all []oversized
	for _, f := range frames() {
		add := func(name, limit string, count int, before, after string) {
			all = append(all, oversized{name, f.name, f.model, func() string {
				return strings.Replace(f.text, "@", strings.Repeat(before, count)+f.atom+strings.Repeat(after, count), 1)
			}, "", limit})
		}
		add("brackets", "nesting", million, "(", ")")
		add("negations", "nesting", million, f.not, "")
		add("conjuncts", "statement length", million, f.atom+f.and, "")
		if f.always != "" {
			add("temporal operators", "nesting", million, f.always, "")
		}
		if f.implies != "" {
			add("implications", "nesting", 2*limits.Nesting, f.atom+f.implies, "")
		}
	}
	return all
}

// chain gives the first line, then n lines that each mention their own number and the one before, then the last.
func chain(first, line string, n int, last string) func() string {
	return func() string {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, line+"\n", i+1, i)
		}
		return first + "\n" + text.String() + strings.ReplaceAll(last, "@", fmt.Sprint(n))
	}
}

func wideInputs() []oversized {
	const long = 2 * limits.MacroDepth
	text := func(s string) func() string { return func() string { return s } }
	nested := func(first, open, middle, end, last string) func() string {
		return func() string {
			return first + strings.Repeat(open, million) + middle + strings.Repeat(end, million) + last
		}
	}
	const (
		agents = "class pomdp; common Z N := 2;\n#for Z i~ := 1; i <= N; ++i {\nagent a${i} { bool b; };\n#}\n"
		family = "in N : int where N > 0\n|| P[i : [1..N]] :: [ loop forever do skip ]"
		array  = "Transition System\nin N : int\nlocal a : array [1..N] of bool\nTransition t : enable true"
		sets   = "sort s\nmutable relation r(s, s)\nsafety r(X, Y)"
	)
	return []oversized{
		{"elements", "m.xml", "", nested(`<model version="1"><init>`, "<not>", "<bool>true</bool>", "</not>", "</init></model>"), "", "nesting"},
		{"blocks", "m.vxs", "", nested("class pomdp;\n", "#if true {\n", "", "#}\n", ""), "", "nesting"},
		{"blocks", "m.spl", "", nested("", "loop forever do ", "skip", "", ""), "", "statement length"},
		{"quantifiers", "m.pyv", "", nested("sort s\nsafety ", "forall X:s. ", "true", "", ""), "", "statement length"},
		{"pasted brackets", "m.vxs", "", nested("class pomdp; init ${", "(", "1", ")", "} == 1;"), "", "nesting"},
		{"endless loop", "m.vxs", "", text("class pomdp;\n#for Z i~ := 1; i > 0; ++i {\ninit true;\n#}\n"), "", "preprocessor output"},
		{"endless empty loop", "m.vxs", "", text("class pomdp;\n#for Z i~ := 1; true; i += 0 {\n#}\n"), "", "preprocessor output"},
		{"repetition", "m.vxs", "", text(`class pomdp; init ${$rpt("true", "&&", 1, 1000000000)};`), "", "preprocessor output"},
		{"own use", "m.vxs", "", text("class pomdp; define d := !d; agent a { bool b; }; init d;"), "", ""},
		{"own use", "m.prism", "", text("formula d = !d;\n" + strings.Replace(smallPRISM, "true", "d", 1)), "", ""},
		{"own use", "m.spl", "", text("macro d = !d\nawait d"), "", ""},
		{"own use", "m.pyv", "", text("definition d() = !d\nsafety d"), "", ""},
		{"definitions", "m.vxs", "", chain("class pomdp; agent a { bool b; }; init d0;", "define d%[2]d := !d%[1]d;", long, "define d@ := a.b;"), "", "macro depth"},
		{"definitions", "m.prism", "", chain(strings.Replace(smallPRISM, "true", "d0", 1), "formula d%[2]d = !d%[1]d;", long, "formula d@ = b;"), "", "macro depth"},
		{"definitions", "m.spl", "", chain("local b : bool macro d0(x : bool) = x", "macro d%d(x : bool) = d%d(x)", long, "await d@(b)"), "", "macro depth"},
		{"definitions", "m.pyv", "", chain("mutable relation b safety d0", "definition d%[2]d() = !d%[1]d", long, "definition d@() = b"), "", "macro depth"},
		{"doubling", "m.spl", "", chain("local n : int macro d0(x : int) = x + n", "macro d%[1]d(x : int) = d%[2]d(d%[2]d(x))", 40, "await d@(n) > 0"), "", "nesting"},
		{"agents", "m.vxs", "", text(agents), "-D N=1000000000", "preprocessor output"},
		{"processes", "m.spl", "", text(family), "-D N=1000000000", "instance size"},
		{"cells", "m.trans", "", text(array), "-D N=1000000000", "instance size"},
		{"elements", "m.pyv", "", text(sets), "-size s=1000000000", "instance size"},
		{"cells", "m.pyv", "", text(sets), "-size s=100000", "instance size"},
		{"cases", "m.pyv", "", text("sort s\nmutable relation r(s)\nsafety r(A) | r(B) | r(C) & r(D) | A = D"), "-size s=1000", "expansion"},
		{"table", "m.prism", "", text("mdp const int N; module m x : [1..N]; [] true -> (x'=floor(log(x, 2))+1); endmodule"), "-D N=1000000000", "expansion"},
		{"bytes", "m.ispl", "", func() string { return strings.Repeat(" ", limits.FileSize+1) }, "", "file size"},
	}
}

// A run that needed more than its gigabyte would end with exit code 3.
func TestInputPastALimitIsRefused(t *testing.T) {
	for _, input := range append(deepInputs(), wideInputs()...) {
		t.Run(input.name+" in "+input.file, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			args := append([]string{"check", "-memory", "1G"}, strings.Fields(input.flags)...)
			save := func(name, text string) {
				if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
				args = append(args, name)
			}
			if input.model != "" {
				save(map[string]string{smallPRISM: "m.prism", smallSPL: "m.spl"}[input.model], input.model)
			}
			save(input.file, input.text())
			run := exec.CommandContext(t.Context(), "vtrans", args...)
			run.Dir = folder
			output, _ := run.CombinedOutput()
			want := input.limit + " limit"
			if input.limit == "" {
				want = "itself"
			}
			if code := run.ProcessState.ExitCode(); code != int(exitBad) || !strings.Contains(string(output), want) {
				t.Errorf("exit %d, want 2 and %q in:\n%.300s", code, want, output)
			}
			t.Log("CPU time:", run.ProcessState.UserTime()+run.ProcessState.SystemTime())
		})
	}
}

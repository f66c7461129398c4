package goals_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/emit"
	"vtrans/emit/horn"
	"vtrans/emit/internal/emittest"
	"vtrans/emit/pyv"
	"vtrans/emit/smt2"
	pyvreader "vtrans/frontend/pyv"
	"vtrans/frontend/vxs"
	"vtrans/internal/diag"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
)

const (
	features = testmodel.Relations | testmodel.Lanes | testmodel.Globals | testmodel.ModelErrors | testmodel.Drops | testmodel.Escapes
	depth    = 4
)

// draw returns a model with at most one property, so that no other hides a wrong verdict on it.
func draw(t *rapid.T) *ir.Model {
	m := testmodel.Draw(t, features).Clone()
	m.Properties = slices.DeleteFunc(m.Properties, func(p *ir.Property) bool {
		_, ok := m.Invariant(p.Formula)
		return !ok
	})
	m.Properties = m.Properties[:min(len(m.Properties), 1)]
	return m
}

// reference says, by the interpreter, at which depths an invariant fails or a step is in error, and whether at any.
func reference(t *testing.T, m *ir.Model) (byDepth string, ever bool) {
	x := interp.New(t.Context(), m)
	bad := func(s interp.State) bool {
		for step := range x.Steps(s) {
			if step.Fault != nil && step.Fault.Kind != ir.Dropped {
				return true
			}
		}
		return slices.ContainsFunc(m.Properties, func(p *ir.Property) bool {
			condition, _ := m.Invariant(p.Formula)
			return !x.Holds(s, condition)
		})
	}
	layer, seen := slices.Collect(x.Initial()), map[string]bool{}
	for k := 0; len(layer) > 0 || k <= depth; k++ {
		fails := slices.ContainsFunc(layer, bad)
		if ever = ever || fails; k <= depth {
			byDepth += map[bool]string{true: "sat ", false: "unsat "}[fails]
			clear(seen)
		}
		var next []interp.State
		for _, s := range layer {
			for step := range x.Steps(s) {
				if key := fmt.Sprint(step.Next); step.Fault == nil && !seen[key] {
					seen[key], next = true, append(next, step.Next)
				}
			}
		}
		layer = next
	}
	return byDepth, ever
}

func write(t *rapid.T, writer emit.Writer, m *ir.Model, depth *int) string {
	var out strings.Builder
	if err := writer(t.Context(), &out, m, emit.Options{Depth: depth, Log: &diag.Log{}}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func answers(output string) string {
	return strings.Join(regexp.MustCompile(`(?m)^(sat|unsat|unknown|\(error.*)$`).FindAllString(output, -1), " ") + " "
}

func TestUnrollingAgreesWithTheInterpreter(t *testing.T) {
	z3 := emittest.Peer(t, "z3")
	testmodel.Check(t, 40, func(r *rapid.T) {
		m := draw(r)
		want, _ := reference(t, m)
		text := write(r, smt2.Write, m, new(depth))
		if output, finished := z3(text); finished && answers(output) != want {
			r.Fatalf("got %s, want %s\n%s\n%s", answers(output), want, testmodel.Describe(m), text)
		}
	})
}

func TestHornAgreesWithTheInterpreter(t *testing.T) {
	z3 := emittest.Peer(t, "z3")
	testmodel.Check(t, 40, func(r *rapid.T) {
		m := draw(r)
		_, fails := reference(t, m)
		text := write(r, horn.Write, m, nil)
		output, finished := z3(text, "rlimit=20000000")
		if got := answers(output); finished && got != map[bool]string{true: "unsat ", false: "sat "}[fails] {
			r.Fatalf("got %s, though failing is %v\n%s\n%s", got, fails, testmodel.Describe(m), text)
		}
	})
}

// Each of 200 switches can be set only after the one before it.
func TestHornJoinsTheTransitionsOfALargeModel(t *testing.T) {
	z3 := emittest.Peer(t, "z3")
	for property, want := range map[string]string{"s2.on => s1.on": "sat ", "!s2.on": "unsat "} {
		testmodel.Check(t, 1, func(r *rapid.T) {
			text := write(r, horn.Write, emittest.Read(r, vxs.Read, `class pomdp;
agent s0 { bool on := true; };
#for Z i~ := 1; i <= 200; ++i {
agent s${i} { bool on := false; [] s${i - 1}.on -> on := true; };
#}
property p := AG (`+property+");"), nil)
			if len(text) > 100_000 {
				r.Fatalf("%s: %d bytes", property, len(text))
			}
			if output, finished := z3(text); finished && answers(output) != want {
				r.Fatalf("%s: got %s, want %s", property, output, want)
			}
		})
	}
}

func TestMypyvyTextHasTheSameRuns(t *testing.T) {
	z3 := emittest.Peer(t, "z3")
	testmodel.Check(t, 25, func(r *rapid.T) {
		m := draw(r)
		want, _ := reference(t, m)
		text := write(r, pyv.Write, m, nil)
		output, finished := z3(write(r, smt2.Write, emittest.Read(r, pyvreader.Read, text), new(depth)), "-t:500")
		// What is read back may not be able to say that a state repeats, so compare up to the first failure.
		got, wanted := strings.Fields(answers(output)), strings.Fields(want)
		for k := 0; finished && k <= depth && (k == 0 || wanted[k-1] == "unsat"); k++ {
			if got[k] != "unknown" && got[k] != wanted[k] {
				r.Fatalf("got %s, want %s\n%s\n%s", got, want, testmodel.Describe(m), text)
			}
		}
	})
}

// mypyvy refuses an invariant that mentions no mutable symbol.
func TestMypyvyInvariantThatFoldsStillReadsTheState(t *testing.T) {
	m := emittest.Read(t, vxs.Read, "class pomdp; agent a { Z{0..1} x; [] true -> x := 1; }; property p := true;")
	x := m.Read(m.Symbols[0])
	m.Properties[0].Formula = m.AllPaths(m.Always(m.Eq(m.Mod(x, m.Int(0)), x)))
	translation, err := emittest.Translate(pyv.Write, m)
	if err != nil {
		t.Fatal(err)
	}
	if p := emittest.Read(t, pyvreader.Read, translation.Text).Properties[0]; !p.Formula.Has(ir.ReadsState) {
		t.Errorf("%s reads no state:\n%s", p.Name, translation.Text)
	}
}

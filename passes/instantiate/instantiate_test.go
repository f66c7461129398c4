package instantiate_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"vtrans/frontend"
	"vtrans/frontend/pyv"
	"vtrans/frontend/step"
	"vtrans/internal/diag"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/passes/instantiate"
)

func read(t testing.TB, reader frontend.Reader, text string) *ir.Model {
	t.Helper()
	m, err := reader(t.Context(), frontend.Input{Model: &diag.Source{Name: "m", Text: text}, Log: &diag.Log{}})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func mustRun(t testing.TB, m *ir.Model, options instantiate.Options) *instantiate.Instance {
	t.Helper()
	in, err := instantiate.Run(t.Context(), m, options)
	if err == nil {
		err = in.Model.Verify()
	}
	if err != nil || !in.Model.Finite() {
		t.Fatalf("no finite model: %v", err)
	}
	return in
}

const locks = `
sort client
sort server
mutable relation link(client, server)
mutable relation free(server)
derived relation busy(server): busy(S) <-> exists C. link(C, S)
init free(S) & !link(C, S)
transition connect(c: client, s: server)
  modifies link, free
  & free(s)
  & (new(link(C, S)) <-> link(C, S) | C = c & S = s)
  & (S != s -> (new(free(S)) <-> free(S)))
  & !new(free(s))
safety [taken] busy(S) -> !free(S)
`

const counters = `
in N : int where N > 1
local total : int where total = 5
|| P[i : [1..N]] :: [ l0: total := total + i ]
SPEC PROPERTY p : [] Forall i, j : [1..N] . l0[i] \/ l0[j] \/ total > 0
`

func lockSizes(n int) instantiate.Options {
	return instantiate.Options{Sizes: map[string]int{"client": n, "server": n}}
}

func withN(n string, hi int64) instantiate.Options {
	return instantiate.Options{Values: map[string]string{"N": n}, Ints: &ir.Interval{Hi: hi}}
}

func TestRelationsBecomeSmallCommands(t *testing.T) {
	m := read(t, pyv.Read, locks)
	in := mustRun(t, m, lockSizes(2))
	c := in.Model.Commands()[2]
	got := fmt.Sprint(c.Name, c.Guard, c.Writes(), c.Frees, c.Relation == nil, len(in.Model.Symbols))
	if want := "connect(client1,server0)free[server0] [link[client1,server0] free[server0]] [] true 6"; got != want {
		t.Errorf("got %s", got)
	}
	if cell := in.Cell(c.Assigns[0].Target); cell.Symbol != m.Symbols[0] || fmt.Sprint(cell.Args) != "[1 0]" {
		t.Errorf("got %v", cell)
	}
	s := &ir.Var{Name: "S", Sort: m.Sorts[1]}
	busy, err := in.Ground(t.Context(), m.Read(m.Symbols[2], m.Var(s)), map[*ir.Var]int64{s: 1})
	if err != nil || busy.String() != "(or link[client0,server1] link[client1,server1])" {
		t.Errorf("got %v, %v", busy, err)
	}
	if summary := testmodel.Reference(t, in.Model); summary.States != "9" || summary.Verdicts != "T" {
		t.Errorf("got %+v", summary)
	}
}

func TestAnInstanceCanBeNarrowedAgain(t *testing.T) {
	const text = "Transition System in k : [0..1] local x : int where x = 0 Transition t : modrel x' >= k SPEC PROPERTY p : [] x < 4"
	first := mustRun(t, read(t, step.Read, text), instantiate.Options{Ints: &ir.Interval{Hi: 3}})
	second := mustRun(t, first.Model, instantiate.Options{Values: map[string]string{"k": "1"}})
	if summary := testmodel.Reference(t, second.Model); summary.Verdicts != "U" {
		t.Errorf("got %+v", summary)
	}
}

func TestFamiliesKeepTheirNames(t *testing.T) {
	in := mustRun(t, read(t, step.Read, counters), withN("2", 9))
	c := in.Model.Commands()[1]
	if got := fmt.Sprint(in.Model.Symbols, c.Name, "/", c.Fairness.Name); got != "[total pc_P[1] pc_P[2]]P[2].l0/P[2].l0" {
		t.Errorf("got %s", got)
	}
	if again := mustRun(t, in.Model, instantiate.Options{}); again.Model != in.Model {
		t.Error("a finite model was copied")
	}
}

func TestUnboundedParameterLeavesInts(t *testing.T) {
	for guard, want := range map[string]string{"v >= 0": "U", "0 <= v & v < 3": "T"} {
		m := read(t, pyv.Read, "mutable constant x: int init x = 0 transition set(v: int) modifies x "+guard+" & x' = v safety x < 9")
		if got := testmodel.Reference(t, mustRun(t, m, instantiate.Options{Ints: &ir.Interval{Hi: 3}}).Model); got.Verdicts != want {
			t.Errorf("%s: got %+v", guard, got)
		}
	}
}

func TestAssume(t *testing.T) {
	m, err := instantiate.Assume(t.Context(), read(t, step.Read, counters), map[string]string{"N": "3"})
	if err != nil || m.Axioms[len(m.Axioms)-1].Term.String() != "(eq N 3)" {
		t.Errorf("got %v, %v", m.Axioms, err)
	}
}

func TestRefusals(t *testing.T) {
	spl, relational := read(t, step.Read, counters), read(t, pyv.Read, locks)
	for _, c := range []struct {
		model   *ir.Model
		options instantiate.Options
		want    []string
	}{
		{spl, instantiate.Options{}, []string{"m:2:4", "add -D N=3", "total is an unbounded integer", "add -int 0..7"}},
		{spl, withN("1", 9), []string{"m:2:18", "false under -D N=1"}},
		{spl, withN("many", 9), []string{"-D N=many: this is not a value"}},
		{spl, withN("2", 4), []string{"no initial value of total lies within -int 0..4"}},
		{spl, withN("2", -1), []string{"-int 0..-1: the range must be non-empty"}},
		{spl, withN("1000000000", 9), []string{"instance size limit"}},
		{spl, withN("5000", 9), []string{"m:5:6", "expansion limit"}},
		{spl, instantiate.Options{Values: map[string]string{"M": "1"}}, []string{"-D M: the model has no such"}},
		{relational, instantiate.Options{}, []string{"add -size client=2", "add -size server=2"}},
		{relational, lockSizes(0), []string{"at least one element"}},
		{relational, lockSizes(2000), []string{"instance size limit"}},
		{read(t, step.Read, "local r : rat local n : int skip"), instantiate.Options{}, []string{"r is a rational number"}},
		{read(t, step.Read, counters+"PROPERTY q : l0[3]"), withN("2", 9), []string{"leaves its bounds 1..2 in property q"}},
	} {
		_, err := instantiate.Run(t.Context(), c.model, c.options)
		for _, want := range c.want {
			if err == nil || !strings.Contains(err.Error(), want) || strings.HasSuffix(want, "limit") != errors.Is(err, instantiate.ErrTooLarge) && len(c.want) == 1 {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := instantiate.Run(ctx, read(t, pyv.Read, locks), lockSizes(20)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkRun(b *testing.B) {
	for _, n := range []int{10, 20} {
		b.Run(fmt.Sprint("locks", n), func(b *testing.B) {
			for b.Loop() {
				mustRun(b, read(b, pyv.Read, locks), lockSizes(n))
			}
		})
	}
}

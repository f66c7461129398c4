package bmc

import (
	"fmt"
	"testing"

	"vtrans/check"
	"vtrans/ir"
)

// counter counts by twos from 0 to top, and then starts again or stops. It claims never to reach avoided.
func counter(top, avoided int64, wraps bool) *ir.Model {
	m := &ir.Model{Builder: ir.NewBuilder()}
	n := &ir.Symbol{Name: "n", Sort: m.Range(0, top)}
	set := func(guard, value *ir.Term) *ir.Command {
		return &ir.Command{Guard: guard, Assigns: []ir.Assign{{Target: n, Value: value}}}
	}
	m.Symbols, m.Init = []*ir.Symbol{n}, []*ir.Term{m.Is(n, 0)}
	m.Modules = []*ir.Module{{Name: "counter", Commands: []*ir.Command{
		set(m.Le(m.Read(n), m.Int(top-2)), m.Add(m.Read(n), m.Int(2))),
		set(m.And(m.Bool(wraps), m.Is(n, top)), m.Int(0)),
	}}}
	m.Properties = []*ir.Property{{Name: "avoids", Formula: m.AllPaths(m.Always(m.Not(m.Is(n, avoided))))}}
	return m
}

func TestWhereTheSearchEnds(t *testing.T) {
	for name, c := range map[string]struct {
		model *ir.Model
		depth int
		want  string
	}{
		"a bug at the limit":      {counter(1000, 20, true), 10, "fails <nil>"},
		"a bug beyond the limit":  {counter(1000, 20, true), 9, "unknown no counterexample within 9 steps"},
		"the default limit":       {counter(1000, 1, true), 0, "unknown no counterexample within 100 steps"},
		"all runs end":            {counter(150, 1, false), 0, "holds <nil>"},
		"runs outlast the states": {counter(20, 1, true), 0, "holds <nil>"},
	} {
		job := check.NewJob(c.model, check.Settings{Depth: c.depth})
		err := Run(t.Context(), job)
		if got := fmt.Sprint(job.Result("").Outcomes[0].Verdict, " ", err); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

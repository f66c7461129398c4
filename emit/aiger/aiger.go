// Package aiger writes a finite model as a binary AIGER 1.9 file, with one bad
// output per invariant. The circuit is the one that the SAT engines check.
//
// It uses no constraints and no uninitialised latches, which tools read in
// different ways or not at all.
package aiger

import (
	"context"
	"fmt"
	"io"
	"slices"

	"vtrans/check/encode"
	"vtrans/emit"
	"vtrans/internal/aig"
	"vtrans/ir"
	"vtrans/templates"
)

// output is a named bad output.
type output struct {
	Name string
	Lit  aig.Lit
}

// Write is the target aiger.
func Write(ctx context.Context, w io.Writer, m *ir.Model, options emit.Options) error {
	c, err := encode.NewCircuit(ctx, m)
	if err != nil {
		return err
	}
	if err := c.RequireStart(ctx); err != nil {
		return err
	}
	s := newStart(c)
	var bad []output
	for _, p := range m.Properties {
		if l, reason := badOutput(s, p); reason == "" {
			bad = append(bad, output{p.Name, l})
		} else if err := options.LeaveOut(p, reason); err != nil {
			return err
		}
	}
	if fault := c.Graph.Or(c.Faults[ir.ModelError], c.Faults[ir.Escaped]); fault != aig.False {
		bad = append(bad, output{"in_range", s.observe(fault)})
	}
	return templates.Execute(w, "aiger", nil, newFile(c.Graph, s.latches(), bad, s.inputName))
}

// badOutput returns the condition that refutes a property, or else the reason that there is none.
func badOutput(s *start, p *ir.Property) (bad aig.Lit, reason string) {
	m := s.Model
	switch {
	case p.Formula == nil:
		return aig.False, p.Unsupported
	case len(m.Fair) > 0:
		return aig.False, "under fairness constraints it is no plain invariant"
	}
	question, ok := m.Reachability(p)
	if !ok || question.Wanted {
		return aig.False, "the AIGER output holds only invariants"
	}
	good, err := s.Condition(question.Condition)
	if err != nil {
		return aig.False, err.Error()
	}
	if bad = s.observe(good.Not()); question.Initially {
		bad = s.Graph.And(bad, s.started.Not())
	}
	return bad, ""
}

// start gives a circuit one initial state. In the first step, each latch that
// the initial condition does not fix is read from an input instead. If those
// inputs break the condition, no bad output is ever true in that run.
type start struct {
	*encode.Circuit
	fixed    []aig.Lit
	firstOf  map[aig.Node]aig.Node // for each input that stands in for a latch, that latch
	current  *aig.Copier
	started  aig.Lit // a latch: this is not the first step
	spoilt   aig.Lit // a latch: the run did not begin in an initial state
	isSpoilt aig.Lit // the same, in the first step too
}

func newStart(c *encode.Circuit) *start {
	g := c.Graph
	s := &start{Circuit: c, firstOf: map[aig.Node]aig.Node{}, started: g.Input(), spoilt: g.Input()}
	fixed, rest := c.Machine.SplitInit()
	s.fixed = fixed
	s.current = aig.NewCopier(g, g, func(n aig.Node) aig.Lit {
		if bit := c.Bit(n); bit.Var == nil || bit.Next || s.fixes(n.Lit()) || s.fixes(n.Lit().Not()) {
			return n.Lit()
		}
		first := g.Input()
		s.firstOf[first.Node()] = n
		return g.Ite(s.started, n.Lit(), first)
	})
	if rest != aig.True {
		s.isSpoilt = g.Ite(s.started, s.spoilt, s.current.Copy(rest).Not())
	}
	return s
}

func (s *start) fixes(l aig.Lit) bool {
	_, found := slices.BinarySearch(s.fixed, l)
	return found
}

// observe returns a condition of the circuit as it reads in runs from an initial state.
func (s *start) observe(l aig.Lit) aig.Lit { return s.Graph.And(s.current.Copy(l), s.isSpoilt.Not()) }

func (s *start) latches() []latch {
	all := ir.Map(s.Machine.Latches, func(l aig.Latch) latch {
		return latch{s.bitName(l.State.Node()), l.State, s.current.Copy(l.Next), s.fixes(l.State)}
	})
	// Some tools refuse a circuit without latches, so this one is there even if nothing reads it.
	all = append(all, latch{Name: "$started", state: s.started, Next: aig.True})
	if s.isSpoilt != aig.False {
		all = append(all, latch{Name: "$spoilt", state: s.spoilt, Next: s.isSpoilt})
	}
	return all
}

func (s *start) bitName(n aig.Node) string {
	bit := s.Bit(n)
	if bit.Var.Symbol.Sort.Kind == ir.BoolKind {
		return bit.Var.Symbol.String()
	}
	return fmt.Sprintf("%s@%d", bit.Var.Symbol, bit.Place)
}

func (s *start) inputName(n aig.Node, index int) string {
	if state, ok := s.firstOf[n]; ok {
		return "$first." + s.bitName(state)
	}
	if s.Bit(n).Next {
		return "$next." + s.bitName(n)
	}
	return fmt.Sprint("$choice", index)
}

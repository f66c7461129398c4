// Package smt2 writes the obligations of an inductive proof, or an unrolling, as
// an SMT-LIB 2.6 script.
package smt2

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"vtrans/emit"
	"vtrans/emit/internal/goals"
	"vtrans/internal/limits"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/ir/smtlib"
	"vtrans/passes/instantiate"
	"vtrans/templates"
)

type script struct {
	Unrolled   bool
	Vocabulary []string
	Sections   []section
}

// section is commands, and the queries that follow them.
type section struct {
	Title    string
	Scoped   bool // popped at its end
	Commands []string
	Queries  []query
}

type query struct {
	Title, Name, Formula string
}

// Write writes one check-sat per obligation, or per depth if options.Depth is set.
func Write(ctx context.Context, w io.Writer, m *ir.Model, options emit.Options) error {
	s, err := goals.System(ctx, m, options, options.Depth != nil)
	if err != nil {
		return err
	}
	x := writer{ctx, s, smtlib.New(s.Builder)}
	out := script{Unrolled: options.Depth != nil, Vocabulary: x.Vocabulary(s)}
	switch {
	case !out.Unrolled:
		out.Sections = x.obligations()
	case *options.Depth > limits.Expansion/(len(m.Terms())+len(m.Symbols)+1):
		return fmt.Errorf("an unrolling of %d steps is past the expansion limit of %d terms", *options.Depth, limits.Expansion)
	default:
		out.Sections = x.unrolling(*options.Depth)
	}
	if err := x.stopped(); err != nil {
		return err
	}
	return templates.Execute(w, "smt2", nil, out)
}

type writer struct {
	ctx    context.Context
	system *fol.System
	*smtlib.Printer
}

func (x writer) stopped() error { return cmp.Or(x.Err(), context.Cause(x.ctx)) }

func (x writer) query(title, name string, p *fol.Problem, condition *ir.Term) query {
	return query{smtlib.Text(title), x.Fresh(name), x.Term(x.system.Fails(p, condition).Facts[0])}
}

func (x writer) obligations() []section {
	cases := x.system.Cases()
	sections := []section{{Title: "One state, and what holds in every state", Commands: x.Commands(cases[0].Problem.Parent)}}
	if hints := x.hints(); hints != nil {
		sections = append(sections, section{Title: "These rule out nothing. They lead a solver to try small sizes first", Commands: hints})
	}
	for i, c := range cases {
		if x.stopped() != nil {
			break
		}
		if i == 1 {
			sections = append(sections, section{Title: "A step starts where all invariants hold", Commands: x.Commands(c.Problem.Parent)})
		}
		title, name, verb := "The initial states", "init", "implies"
		if c.Transition != nil {
			title, name, verb = "Transition "+c.Transition.Name, c.Transition.Name, "preserves"
		}
		part := section{Title: smtlib.Text(title), Scoped: true, Commands: x.Commands(c.Problem)}
		for _, g := range x.system.Goals {
			part.Queries = append(part.Queries, x.query(name+" "+verb+" "+g.Name, name+"."+g.Name, c.Problem, x.atStake(c, g.Term)))
		}
		x.Forget(c.Problem)
		sections = append(sections, part)
	}
	return sections
}

// atStake cuts a long conjunction down to the conjuncts that a step touches. The
// rest are assumed, and repeating them for each transition would be quadratic.
func (x writer) atStake(c fol.Case, goal *ir.Term) *ir.Term {
	const long = 16
	conjuncts, read := ir.Conjuncts(goal), x.system.In(c.Problem.Last())
	if c.Transition == nil || len(conjuncts) < long {
		return goal
	}
	return x.system.And(slices.DeleteFunc(conjuncts, func(part *ir.Term) bool { return read(part) == part })...)
}

// hints offers a solver small values of the parameters. With a large one, it
// seldom finds the counterexample to an obligation that quantifies over a range.
func (x writer) hints() []string {
	s, p := x.system, &fol.Problem{}
	for _, parameter := range instantiate.Parameters(s.Model) {
		if parameter.Params == nil && parameter.Sort.Kind == ir.IntKind {
			large := &ir.Symbol{Name: parameter.Name + "_is_large", Sort: ir.Bool}
			p.Symbols, p.Facts = append(p.Symbols, large), append(p.Facts, s.Or(s.Le(s.Read(parameter), s.Int(2)), s.Read(large)))
		}
	}
	return x.Commands(p)
}

func (x writer) unrolling(depth int) []section {
	s := x.system
	p := s.Root()
	p.Facts = append(p.Facts, s.Init...)
	var sections []section
	for k := 0; k <= depth && x.stopped() == nil; k++ {
		if k > 0 {
			p = s.Unroll(p)
		}
		sections = append(sections, section{
			Title: fmt.Sprint("State ", k), Commands: x.Commands(p),
			Queries: []query{x.query(fmt.Sprint("depth ", k), fmt.Sprint("depth.", k), p, s.And(s.Assumed()...))},
		})
	}
	return sections
}

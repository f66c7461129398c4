// Package instantiate makes a finite model from any model, given the values of
// its parameters, the sizes of its sorts and a range for its integers.
//
// Each cell of an array or relation becomes a variable, each instance of a
// command a command, and each quantifier a conjunction or disjunction. Two-state
// relations become guards and assignments as far as they define the next state,
// so that every command reads and writes only the cells that it needs.
package instantiate

import (
	"context"
	"errors"
	"slices"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// Options choose one instance.
type Options struct {
	Values map[string]string // -D: rigid symbols without arguments, or Model.Constants
	Sizes  map[string]int    // -size: uninterpreted sorts
	Ints   *ir.Interval      // -int: every integer that lacks a bound; nil if not given
}

// Instance is a finite model, with the way back to its source. Both share one Builder.
type Instance struct {
	Model *ir.Model

	grounder *grounder // nil where the source was finite already, until Ground needs one
}

// Cell is a symbol of the source at some arguments. The elements of an
// uninterpreted sort count from 0, and so do truth values.
type Cell struct {
	Symbol *ir.Symbol
	Args   []int64
}

// ErrTooLarge is in every error that refuses an instance for its size.
var ErrTooLarge = errors.New("this instance is too large")

// Run returns the instance that the options choose. A finite model with nothing
// to set is its own instance.
func Run(ctx context.Context, m *ir.Model, options Options) (*Instance, error) {
	g := newGrounder(ctx, m, options)
	if g.readOptions(); g.failed() {
		return nil, g.failure()
	}
	if len(g.fixed)+len(options.Sizes) == 0 && m.Finite() {
		return &Instance{Model: m}, nil
	}
	if g.declare(); g.failed() {
		return nil, g.failure()
	}
	finite := g.model()
	if g.failed() {
		return nil, g.failure()
	}
	return &Instance{Model: finite, grounder: g}, nil
}

// Assume sets parameters without making the model finite: each value becomes an axiom.
func Assume(ctx context.Context, m *ir.Model, values map[string]string) (*ir.Model, error) {
	g := newGrounder(ctx, m, Options{Values: values})
	if g.readOptions(); g.failed() || len(g.fixed) == 0 {
		return m, g.failure()
	}
	m = m.Clone()
	for _, s := range m.Symbols {
		if value := g.fixed[s]; value != nil {
			m.Axioms = append(m.Axioms, ir.Named{Term: m.Eq(m.Read(s), value), Pos: s.Pos})
		}
	}
	return m, nil
}

// Cell tells what a symbol of the finite model stands for.
func (in *Instance) Cell(s *ir.Symbol) Cell {
	if in.grounder != nil {
		if cell, ok := in.grounder.origins[s]; ok {
			return cell
		}
	}
	return Cell{Symbol: s}
}

// Sort returns the finite form of a sort of the source, or nil if the options do not settle it.
func (in *Instance) Sort(s *ir.Sort) *ir.Sort {
	if in.grounder == nil {
		return s
	}
	finite := in.grounder.domain(s, "it", diag.Pos{}).finite
	if in.grounder.reset() != nil {
		return nil
	}
	return finite
}

// Ground returns a term over the source as a term over the finite model, with
// values for its free variables. It also gives the value of a parameter that was
// set, or of a derived relation that is not part of the state. A read outside an
// array gives an arbitrary value. Ground and Sort are not safe for concurrent use.
func (in *Instance) Ground(ctx context.Context, t *ir.Term, values map[*ir.Var]int64) (*ir.Term, error) {
	g := in.grounder
	if g == nil {
		g = newGrounder(ctx, in.Model, Options{})
		if g.declare(); g.failed() {
			return nil, g.failure()
		}
		in.grounder = g
	}
	g.ctx, g.work, g.termsBefore = ctx, 0, g.Len()
	for v, value := range values {
		g.binding(v).value = g.Const(v.Sort, value)
	}
	result := g.inside(g.ground(t))
	return result, g.reset()
}

// Parameters lists the rigid symbols that occur in a bound, and so need a value.
func Parameters(m *ir.Model) []*ir.Symbol {
	var bounds []*ir.Term
	note := func(sorts ...*ir.Sort) {
		for _, s := range sorts {
			bounds = append(bounds, s.Lo, s.Hi)
		}
	}
	for _, s := range m.Symbols {
		note(s.Params...)
		note(s.Sort)
	}
	for _, c := range m.Commands() {
		note(ir.Map(c.Params, func(v *ir.Var) *ir.Sort { return v.Sort })...)
	}
	ir.Walk(func(t *ir.Term) bool {
		if t.Var != nil {
			note(t.Var.Sort)
		}
		return t.Has(ir.Quantified)
	}, m.Terms()...)
	return ir.Symbols(bounds...)
}

// model builds the finite model. The claims come before the commands, since
// their nested quantifiers are what shows soonest that an instance is too large.
func (g *grounder) model() *ir.Model {
	source := g.source
	m := &ir.Model{
		Builder: g.Builder, Name: source.Name, LockStep: source.LockStep, Overflow: source.Overflow,
		Groups: slices.Clone(source.Groups), Constants: slices.Concat(source.Constants, g.settings),
	}
	g.resolveDerived()
	m.Init = g.initial()
	m.Properties = ir.Map(source.Properties, g.property)
	m.Fair = ir.Map(source.Fair, func(t *ir.Term) *ir.Term { return g.observed(t, "a fairness constraint", diag.Pos{}) })
	m.Agents = ir.Map(source.Agents, func(a *ir.Agent) *ir.Agent {
		return &ir.Agent{Name: a.Name, Observes: g.cellsOf(a.Observes), Module: a.Module, Red: g.inside(g.ground(a.Red))}
	})
	m.Modules = ir.Map(source.Modules, g.module)
	g.watch(m)
	m.Symbols = g.state()
	for _, d := range source.Defines {
		if len(g.compile(d.Term).free) == 0 {
			m.Defines = append(m.Defines, ir.Named{Name: d.Name, Term: g.inside(g.ground(d.Term)), Pos: d.Pos})
		}
	}
	for _, s := range source.Sorts {
		if d, ok := g.domains[s]; ok && d.finite.Name != "" {
			m.Sorts = append(m.Sorts, d.finite)
		}
	}
	return m
}

func (g *grounder) module(source *ir.Module) *ir.Module {
	module := *source
	module.Vars, module.Commands = g.cellsOf(source.Vars), nil
	module.Protocol = ir.Map(source.Protocol, func(r ir.Rule) ir.Rule {
		return ir.Rule{Actions: r.Actions, When: g.inside(g.ground(r.When)), Pos: r.Pos}
	})
	for _, c := range source.Commands {
		module.Commands = append(module.Commands, g.commands(c)...)
	}
	return &module
}

package vtrans

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"vtrans/check/encode"
	"vtrans/check/invgen"
	"vtrans/check/invgen/unbounded"
	"vtrans/emit/condition"
	"vtrans/emit/pyv"
	"vtrans/emit/spec"
	"vtrans/internal/smt"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/report"
)

// DefaultInvariantDepth is the deepest induction that Invariants tries unless it is told otherwise.
const DefaultInvariantDepth = 3

// InvariantOptions adjust the search for invariants.
type InvariantOptions struct {
	Depth   int    // the deepest induction to try; 0 is DefaultInvariantDepth
	Trivial bool   // also list those that hold after any step whatever
	Solver  string // as in ProveOptions; only a model that is not finite needs one
}

// Invariants lists the invariants that it can discover and prove: of the finite
// instance if the options pick one, and otherwise for every size. If the context
// ends first, the report holds those proved so far.
func (m *Model) Invariants(ctx context.Context, options InvariantOptions) (*report.Invariants, error) {
	result := &report.Invariants{Invariants: []report.Invariant{}}
	model, system, err := m.invariantSystem(ctx, options.Solver)
	var found []invgen.Invariant
	if err == nil {
		found, err = invgen.Discover(ctx, model, system, cmp.Or(options.Depth, DefaultInvariantDepth), options.Trivial)
	}
	switch {
	case err != nil && (ctx.Err() != nil || errors.Is(err, smt.ErrGaveUp)):
		result.Limit = err.Error()
	case err != nil:
		return nil, err
	}
	for _, invariant := range found {
		text, err := m.spell(context.WithoutCancel(ctx), model, invariant.Term)
		if err != nil {
			return nil, err
		}
		result.Invariants = append(result.Invariants, report.Invariant{
			Formula: text, TwoState: invariant.Term.Has(ir.ReadsNext), Depth: invariant.Depth, Trivial: invariant.Trivial,
		})
	}
	return result, nil
}

// invariantSystem puts the model before the SAT solver if it is finite, and else before an SMT solver.
func (m *Model) invariantSystem(ctx context.Context, solverName string) (*ir.Model, invgen.System, error) {
	solver, noSolver := smt.Find(solverName)
	if noSolver != nil && !errors.Is(noSolver, smt.ErrNoSolver) {
		return nil, nil, noSolver
	}
	model, notFinite := m.finite(ctx)
	if notFinite == nil {
		circuit, err := encode.NewCircuit(ctx, model)
		if err != nil {
			return nil, nil, err
		}
		return model, invgen.Finite(circuit), nil
	}
	model, err := m.general(ctx)
	if err != nil {
		return nil, nil, err
	}
	if noSolver != nil {
		return nil, nil, fmt.Errorf("%w; or pick a finite instance:\n%w", noSolver, notFinite)
	}
	system, err := fol.New(ctx, model)
	if err != nil {
		return nil, nil, err
	}
	return system.Model, unbounded.New(system, solver), nil
}

// spell writes a condition in the notation of the model's language, with a prime on each next value.
func (m *Model) spell(ctx context.Context, model *ir.Model, p *ir.Term) (string, error) {
	if m.language.Name == "step" {
		return spec.Formula(ctx, model, p)
	}
	p = model.Rewriter(func(t *ir.Term, _ func(*ir.Term) *ir.Term) *ir.Term {
		if t.Op != ir.OpNext {
			return nil
		}
		return model.Read(&ir.Symbol{Scope: t.Symbol.Scope, Name: t.Symbol.Name + "'", Sort: t.Sort})
	})(p)
	switch m.language.Name {
	case "pyv":
		return pyv.Speller(ctx, model)(p), nil
	case "prism":
		return condition.PRISM().Spell(ctx, model, p)
	case "ispl":
		return condition.ISPL().Spell(ctx, model, p)
	}
	return condition.VXS().Spell(ctx, model, p)
}

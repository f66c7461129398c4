package vtrans

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"vtrans/check/encode"
	"vtrans/check/invgen"
	"vtrans/check/invgen/unbounded"
	"vtrans/check/prove"
	"vtrans/emit/condition"
	"vtrans/emit/pyv"
	"vtrans/emit/spec"
	"vtrans/internal/diag"
	"vtrans/internal/smt"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/report"
)

// DefaultInvariantDepth is the deepest induction that Invariants tries unless it is told otherwise.
const DefaultInvariantDepth = 3

// quantifiedTime bounds the search for quantified invariants where nothing else does.
const quantifiedTime = 30 * time.Second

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
	model, found, err := m.discover(ctx, options)
	switch _, limited := errors.AsType[LimitError](err); {
	case limited || errors.Is(err, smt.ErrGaveUp) || err != nil && ctx.Err() != nil:
		result.Limit = err.Error()
	case err != nil:
		return nil, err
	}
	for _, invariant := range found {
		result.Invariants = append(result.Invariants, report.Invariant{
			Formula: m.phrase(ctx, model, invariant.Term), TwoState: invariant.Term.Has(ir.ReadsNext), Depth: invariant.Depth, Trivial: invariant.Trivial,
		})
	}
	return result, nil
}

// discover searches with the SAT solver if the model is finite, and else with an
// SMT solver. With an error it still returns what was proved until then.
func (m *Model) discover(ctx context.Context, options InvariantOptions) (*ir.Model, []invgen.Invariant, error) {
	depth := cmp.Or(options.Depth, DefaultInvariantDepth)
	settings, err := ProveOptions{Solver: options.Solver}.settings()
	if err != nil {
		return nil, nil, err
	}
	model, notFinite := m.finite(ctx)
	if notFinite == nil {
		circuit, err := encode.NewCircuit(ctx, model)
		if err != nil {
			return nil, nil, err
		}
		found, err := invgen.Discover(ctx, model, invgen.Finite(circuit), depth, options.Trivial)
		return model, found, err
	}
	if model, err = m.general(ctx); err != nil {
		return nil, nil, err
	}
	if settings.Solver == nil {
		return nil, nil, fmt.Errorf("%w; or pick a finite instance:\n%w", smt.ErrNoSolver, notFinite)
	}
	system, err := fol.New(ctx, model)
	if err != nil {
		return nil, nil, err
	}
	found, err := invgen.Discover(ctx, system.Model, unbounded.New(system, *settings.Solver), depth, options.Trivial)
	if (err == nil || errors.Is(err, smt.ErrGaveUp)) && slices.ContainsFunc(model.Symbols, func(s *ir.Symbol) bool { return s.Params != nil }) {
		var failed error
		found, failed = m.addQuantified(ctx, found, system, settings)
		err = cmp.Or(failed, err)
	}
	return system.Model, found, err
}

// addQuantified appends an inductive invariant that implies the model's own, if
// inference finds one. Lock-step generation sees nothing of arrays and relations.
func (m *Model) addQuantified(ctx context.Context, found []invgen.Invariant, system *fol.System, settings prove.Settings) ([]invgen.Invariant, error) {
	if !slices.ContainsFunc(system.Goals, func(g fol.Goal) bool { return g.Property != nil }) {
		m.log.Notef(diag.Pos{}, "invariants over arrays and relations are found only for a property to prove, or in a finite instance")
		return found, nil
	}
	if _, limited := ctx.Deadline(); !limited {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeoutCause(ctx, quantifiedTime, LimitError("no quantified invariant was found in 30s; -timeout allows more"))
		defer stop()
	}
	inferred, err := searchInvariants(ctx, system, settings, nil)
	if err != nil || inferred.Proof == nil {
		if err = cmp.Or(context.Cause(ctx), err); err == nil {
			m.log.Notef(diag.Pos{}, "no invariant over arrays and relations was found; vtrans prove -infer says why")
		}
		return found, err
	}
	goals := slices.DeleteFunc(slices.Clone(system.Goals), func(g fol.Goal) bool { return g.Property == nil })
	for _, g := range append(goals, inferred.Added...) {
		if !slices.Contains(invgen.Terms(found), g.Term) {
			found = append(found, invgen.Invariant{Term: g.Term, Depth: 1})
		}
	}
	return found, nil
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

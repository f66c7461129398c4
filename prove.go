package vtrans

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"vtrans/check/prove"
	"vtrans/emit/pyv"
	"vtrans/internal/bounded"
	"vtrans/internal/diag"
	"vtrans/internal/smt"
	"vtrans/ir/fol"
	"vtrans/report"
)

// ProveOptions adjust a proof.
type ProveOptions struct {
	// Solver is "z3", "cvc5", the path of either, "none", or "" for the first that is installed.
	Solver string
	// Patience is the most solver time for one obligation; 0 is a minute.
	Patience time.Duration
	All      bool // also check mypyvy's traces and theorems
	// OnProgress, if set, is called often and from any goroutine.
	OnProgress func(Progress)
}

// Prove decides whether the model's invariants are inductive together, for every
// size. If they are not, it spends a moment on recommending more. If the context
// ends first, what is still open is unknown. No solver process is left when it returns.
func (m *Model) Prove(ctx context.Context, options ProveOptions) (*report.Proof, error) {
	settings, err := options.settings()
	if err != nil {
		return nil, err
	}
	system, err := m.system(ctx, options.All)
	if err != nil {
		return nil, err
	}
	result, err := prove.Run(ctx, system, settings)
	if err != nil {
		return nil, err
	}
	m.warnVacuous(result)
	proof := newProof(ctx, result)
	if !result.Inductive() && ctx.Err() == nil {
		m.recommend(ctx, proof, system, settings)
	}
	return proof, nil
}

func newProof(ctx context.Context, result *prove.Result) *report.Proof {
	return report.NewProof(result, pyv.Speller(context.WithoutCancel(ctx), result.System.Model))
}

func (o ProveOptions) settings() (prove.Settings, error) {
	settings := prove.Settings{BuiltInFirst: o.Solver == "", Patience: o.Patience, Claims: o.All}
	if o.OnProgress != nil {
		settings.OnProgress = func(decided, all int) {
			o.OnProgress(Progress{Phase: fmt.Sprintf("proving, %d of %d obligations decided", decided, all)})
		}
	}
	solver, err := smt.Find(o.Solver)
	if err == nil {
		settings.Solver = &solver
	} else if !errors.Is(err, smt.ErrNoSolver) {
		return settings, err
	}
	return settings, nil
}

// system restates the model for the prover, and refuses one that leaves it nothing to prove.
func (m *Model) system(ctx context.Context, claims bool) (*fol.System, error) {
	system, err := bounded.Call(ctx, func() (*fol.System, error) {
		model, err := m.general(ctx)
		if err != nil {
			return nil, err
		}
		return fol.New(ctx, model)
	})
	if err != nil {
		return nil, err
	}
	for _, out := range system.LeftOut {
		if slices.Contains(m.options.Properties, out.Property.Name) {
			return nil, diag.Errorf(out.Property.Pos, "property %s cannot be proved: %s", out.Property.Name, out.Reason)
		}
		m.log.Warnf(out.Property.Pos, "property %s is left out: %s", out.Property.Name, out.Reason)
	}
	claims = claims && len(system.Model.Theorems)+len(system.Model.Scenarios) > 0
	if !claims && !slices.ContainsFunc(system.Goals, func(g fol.Goal) bool { return g.Property != nil }) {
		return nil, errors.New("the model has no invariant to prove; add one, or use vtrans check for other properties")
	}
	return system, nil
}

func (m *Model) warnVacuous(result *prove.Result) {
	if result.Unfounded {
		m.log.Warnf(diag.Pos{}, "no small instance has an initial state that meets the axioms")
	}
	if why := result.System.Inexact; why != "" && !result.Inductive() {
		m.log.Notef(diag.Pos{}, "%s, and prove does not take that into account", why)
	}
	const shown = 10
	for _, idle := range result.Idle[:min(len(result.Idle), shown)] {
		where := ""
		if !idle.Certain {
			where = " on any small instance"
		}
		m.log.Warnf(idle.Transition.Pos, "transition %s can never fire%s", idle.Transition.Name, where)
	}
	if len(result.Idle) > shown {
		m.log.Warnf(diag.Pos{}, "%d more transitions can never fire", len(result.Idle)-shown)
	}
}

package vtrans

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"vtrans/check/infer"
	"vtrans/check/prove"
	"vtrans/emit"
	"vtrans/emit/pyv"
	"vtrans/emit/spec"
	"vtrans/ir"
	"vtrans/ir/fol"
	"vtrans/report"
)

// How long the search for invariants may take: for Prove's advice, and for Infer
// under a context without a deadline.
const (
	adviceTime    = 2 * time.Second
	inferenceTime = 10 * time.Minute
)

// Infer is Prove with a search for the invariants that are missing. Its result is
// inductive, violated with a run from an initial state, or unknown. With the
// first, it also returns the model with the invariants that it added.
func (m *Model) Infer(ctx context.Context, options ProveOptions) (*report.Proof, *Model, error) {
	settings, err := options.settings()
	if err != nil {
		return nil, nil, err
	}
	system, err := m.system(ctx, options.All)
	if err != nil {
		return nil, nil, err
	}
	found, err := searchInvariants(ctx, system, settings, options.OnProgress)
	switch {
	case err != nil:
		return nil, nil, err
	case found.Proof != nil:
		m.warnVacuous(found.Proof)
		proof := newProof(ctx, found.Proof)
		for _, g := range found.Added {
			proof.Inferred = append(proof.Inferred, report.Inferred{Name: g.Name, Formula: m.phrase(ctx, found.Model, g.Term)})
		}
		// The instance and the properties are chosen already.
		return proof, &Model{ir: found.Model, language: m.language, log: m.log}, nil
	case found.Run != nil && system.Inexact == "":
		var claims []prove.Claim
		if settings.Claims {
			claims = prove.Claims(ctx, system, settings)
		}
		return report.NewViolation(system, found.Run, claims, pyv.Speller(context.WithoutCancel(ctx), system.Model)), nil, nil
	case found.Run != nil:
		found.Reason = "a run breaks an invariant, but " + system.Inexact
	case found.Model == nil && ctx.Err() != nil:
		proof := report.StoppedProof()
		proof.Reason = context.Cause(ctx).Error()
		return proof, nil, nil
	}
	// The counterexamples to induction are then the best that there is to show.
	result, err := prove.Run(ctx, system, settings)
	if err != nil {
		return nil, nil, err
	}
	m.warnVacuous(result)
	proof := newProof(ctx, result)
	if result.Inductive() {
		return proof, &Model{ir: system.Model, language: m.language, log: m.log}, nil
	}
	// A counterexample to induction shows nothing here, but a claim that fails has failed.
	if !slices.ContainsFunc(proof.Claims, func(c report.Claim) bool { return c.Verdict == report.Fails }) {
		proof.Result = report.Undecided
	}
	proof.Reason = found.Reason
	m.advise(ctx, proof, system, found)
	return proof, nil, nil
}

func searchInvariants(ctx context.Context, system *fol.System, proving prove.Settings, watch func(Progress)) (*infer.Result, error) {
	settings := infer.Settings{Settings: proving}
	if watch != nil {
		settings.OnProgress = func(lemmas int) { watch(Progress{Phase: fmt.Sprintf("inferring, %d lemmas", lemmas)}) }
	}
	if _, limited := ctx.Deadline(); !limited {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeoutCause(ctx, inferenceTime, errors.New("no invariant was found in ten minutes; -timeout allows more"))
		defer stop()
	}
	return infer.Run(ctx, system, settings)
}

// recommend adds to a failed proof the invariants that a short search finds.
func (m *Model) recommend(ctx context.Context, proof *report.Proof, system *fol.System, settings prove.Settings) {
	ctx, stop := context.WithTimeout(ctx, adviceTime)
	defer stop()
	found, err := infer.Run(ctx, system, infer.Settings{Settings: prove.Settings{Solver: settings.Solver}, Hurried: true})
	if err == nil {
		m.advise(ctx, proof, system, found)
	}
}

func (m *Model) advise(ctx context.Context, proof *report.Proof, system *fol.System, found *infer.Result) {
	assurance := report.SmallInstances
	if found.Proof != nil {
		assurance = report.Proved
	}
	for i, support := range found.Support {
		proof.Recommend(system.Goals[i].Name, ir.Map(support, func(t *ir.Term) string { return m.phrase(ctx, found.Model, t) }), assurance)
	}
}

// phrase writes a condition in the model's own notation, or in mypyvy's if that cannot express it.
func (m *Model) phrase(ctx context.Context, model *ir.Model, p *ir.Term) string {
	ctx = context.WithoutCancel(ctx)
	if text, err := m.spell(ctx, model, p); err == nil {
		return text
	}
	return pyv.Speller(ctx, model)(p)
}

// Spec returns the model's properties as a STeP specification, with the auxiliary invariants as conjectures.
func (m *Model) Spec(ctx context.Context) ([]byte, error) {
	var out bytes.Buffer
	if err := spec.Write(ctx, &out, m.ir, emit.Options{Log: m.log}); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

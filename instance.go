package vtrans

import (
	"context"

	"vtrans/check"
	"vtrans/check/auto"
	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/passes/instantiate"
)

// finite returns the instance that the options pick.
func (m *Model) finite(ctx context.Context) (*ir.Model, error) {
	instance, err := instantiate.Run(ctx, m.ir, instantiate.Options{Values: m.options.Defines, Sizes: m.options.Sizes, Ints: m.options.Ints})
	if err != nil {
		return nil, err
	}
	return instance.Model, instance.Model.CheckMagnitudes()
}

// checkPremises refuses temporal axioms that no run satisfies, under which every
// property would hold. Any other trouble is left for the real run to report.
func (m *Model) checkPremises(ctx context.Context, engine Engine) error {
	if len(m.ir.Assume) == 0 {
		return nil
	}
	probe := *m
	probe.ir = m.ir.Clone()
	probe.ir.Properties = []*ir.Property{{Name: "false", Formula: m.ir.False}}
	if model, err := probe.finite(ctx); err == nil {
		result, err := auto.Race(ctx, check.NewJob(model, check.Settings{Memory: memoryLimit(ctx)}), engine.entrants...)
		if err == nil && result.Outcomes[0].Verdict == check.Holds {
			return diag.Errorf(m.ir.Assume[0].Pos, "no fair run satisfies the axioms, so every property would hold")
		}
	}
	return nil
}

// general returns the model for a target or prover that needs no finite instance.
// It is the finite instance all the same if the options ask for one.
func (m *Model) general(ctx context.Context) (*ir.Model, error) {
	if len(m.options.Sizes) > 0 || m.options.Ints != nil {
		return m.finite(ctx)
	}
	return instantiate.Assume(ctx, m.ir, m.options.Defines)
}

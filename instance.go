package vtrans

import (
	"context"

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

// general returns the model for a target or prover that needs no finite instance.
// It is the finite instance all the same if the options ask for one.
func (m *Model) general(ctx context.Context) (*ir.Model, error) {
	if len(m.options.Sizes) > 0 || m.options.Ints != nil {
		return m.finite(ctx)
	}
	return instantiate.Assume(ctx, m.ir, m.options.Defines)
}

package vtrans

import (
	"context"
	"errors"

	"vtrans/ir"
)

// finite returns the instance that the options pick.
func (m *Model) finite(_ context.Context) (*ir.Model, error) {
	if !m.ir.Finite() {
		return nil, errors.New("the model is not finite")
	}
	return m.ir, m.ir.CheckMagnitudes()
}

// general returns the model for a target or prover that needs no finite instance.
func (m *Model) general(_ context.Context) (*ir.Model, error) {
	return m.ir, nil
}

// Package admit looks for what makes MCMAS and NuSMV answer wrongly without a word.
package admit

import (
	"context"
	"math"

	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/passes/cases"
)

// Model refuses a finite model whose ranges would wrap around in the target, where
// a variable can hold at most greatest. It warns if a brief search shows that there is no
// initial state.
func Model(ctx context.Context, m *ir.Model, target string, greatest int64, log *diag.Log) error {
	for _, s := range m.Symbols {
		if v := s.Sort.Interval(); v.Lo <= math.MinInt32 || v.Hi > greatest {
			return diag.Errorf(s.Pos, "the range of %s does not fit the 32-bit integers of %s", s, target)
		}
	}
	if cases.New(ctx, m.Builder).Never(m.And(m.Init...)) {
		log.Warnf(diag.Pos{}, "the model has no initial state, so every property of the %s file will hold vacuously", target)
	}
	return nil
}

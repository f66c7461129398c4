package symbolic

import (
	"context"
	"math"

	"vtrans/check/encode"
	"vtrans/internal/bdd"
	"vtrans/ir"
)

// Options bound and observe Build.
type Options struct {
	Memory     int64           // bytes; 0 is no limit
	OnProgress func(nodes int) // if set, called now and then, from any goroutine
}

// Build finds a variable order, and under it the steps and the reachable states
// of a finite model. It fails with the context's cause or bdd.ErrMemory, as may
// the System's methods later.
func Build(ctx context.Context, model *ir.Model, options Options) (*System, error) {
	enc, err := encode.New(ctx, model)
	if err != nil {
		return nil, err
	}
	limits := bdd.Limits{Poll: func(uint64) error { return context.Cause(ctx) }}
	if options.Memory > 0 {
		limits.Memory = bdd.NewQuota(options.Memory)
	}
	a := newAffinity(enc)
	s := newSystem(enc, a.blocks(a.declared(), mustMixBits, a.mixed), limits)
	return s, s.M.Try(func() {
		s.build(bdd.Saturation)
		s.Reachable, _ = s.steps.forward(s.Init, bdd.True, math.MaxUint64)
		s.M.Pin(s.Reachable)
	})
}

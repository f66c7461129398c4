package vtrans

import (
	"context"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"vtrans/check"
	"vtrans/internal/bounded"
)

// LimitError is the error of work that a time or memory limit cut short.
type LimitError = check.LimitError

type memoryKey struct{}

// WithLimits returns a context that ends, with a [LimitError] as its cause, after
// the timeout or once the whole process holds so many bytes. Zero is no limit.
func WithLimits(ctx context.Context, timeout time.Duration, memory int64) (context.Context, context.CancelFunc) {
	stopClock, stopWatch := func() {}, func() {}
	if timeout > 0 {
		ctx, stopClock = context.WithTimeoutCause(ctx, timeout, LimitError(fmt.Sprintf("the time limit of %v was reached", timeout)))
	}
	if memory > 0 {
		reached := LimitError(fmt.Sprintf("the memory limit of %s was reached", humanize.IBytes(uint64(memory))))
		ctx, stopWatch = bounded.WithMemory(context.WithValue(ctx, memoryKey{}, memory), memory, reached)
	}
	return ctx, func() { stopWatch(); stopClock() }
}

func memoryLimit(ctx context.Context) int64 {
	limit, _ := ctx.Value(memoryKey{}).(int64)
	return limit
}

// Package bounded holds work to a time and a memory limit.
package bounded

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// ErrInternal marks a fault in vtrans itself, as opposed to one in its input.
var ErrInternal = errors.New("internal error")

// Call runs work, and returns the context's cause as soon as the context ends,
// leaving the work to wind down. A panic in the work becomes an error.
func Call[T any](ctx context.Context, work func() (T, error)) (T, error) {
	type answer struct {
		value T
		err   error
	}
	done := make(chan answer, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				done <- answer{err: fmt.Errorf("%w: %v\n%s", ErrInternal, fault, debug.Stack())}
			}
		}()
		value, err := work()
		done <- answer{value, err}
	}()
	var a answer
	select {
	case a = <-done:
		if a.err == nil || ctx.Err() == nil {
			return a.value, a.err
		}
	case <-ctx.Done():
	}
	return a.value, context.Cause(ctx)
}

// WithMemory returns a context that ends with the cause once the process holds
// more than limit bytes, even after a collection.
func WithMemory(parent context.Context, limit int64, cause error) (context.Context, context.CancelFunc) {
	const period = 5 * time.Millisecond
	// The margin is for the program's own code, which the runtime does not count,
	// and for what the work allocates before it notices.
	const margin = 16 << 20
	limit -= min(margin, limit/10)
	ctx, cancel := context.WithCancelCause(parent)
	afford := watch(func(more int64) {
		if held()+more > limit {
			if debug.FreeOSMemory(); held()+more > limit-limit/20 {
				cancel(cause)
			}
		}
	})
	go func() {
		ticker := time.NewTicker(period)
		defer ticker.Stop()
		for ctx.Err() == nil {
			<-ticker.C
			afford(0)
		}
	}()
	return context.WithValue(ctx, watchKey{}, afford), func() { cancel(nil) }
}

// watch ends its context unless so many more bytes fit in the limit.
type watch func(more int64)

type watchKey struct{}

// Afford ends the context, and returns its cause, unless so many more bytes fit in its
// memory limit. Ask before a large copy, which is over before the limit is next looked at.
func Afford(ctx context.Context, bytes int) error {
	if afford, limited := ctx.Value(watchKey{}).(watch); limited {
		afford(int64(bytes))
	}
	return context.Cause(ctx)
}

// Buffer collects output under the memory limit of its context.
type Buffer struct {
	Context context.Context
	Bytes   []byte
}

func (b *Buffer) Write(p []byte) (int, error) {
	if need := len(b.Bytes) + len(p); need > cap(b.Bytes) {
		if err := Afford(b.Context, 2*need); err != nil {
			return 0, err
		}
		b.Bytes = append(make([]byte, 0, 2*need), b.Bytes...)
	}
	b.Bytes = append(b.Bytes, p...)
	return len(p), nil
}

func held() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}

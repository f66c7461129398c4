package bounded

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// The clock is simulated, and a sleep stands for work.
func TestSeatsAreTakenInTurns(t *testing.T) {
	for name, c := range map[string]struct {
		seats              int
		liftAfter, elapsed time.Duration
	}{
		"one seat":   {1, time.Hour, 3 * time.Second},
		"enough":     {3, time.Hour, time.Second},
		"one lifted": {1, 3*turn + turn/2, time.Second + 2*turn + turn/2},
	} {
		synctest.Test(t, func(t *testing.T) {
			start, lifted := time.Now(), make(chan struct{})
			defer time.AfterFunc(c.liftAfter, func() { close(lifted) }).Stop()
			seats := NewSeats(c.seats, lifted)
			var workers sync.WaitGroup
			var begun atomic.Int32
			work := func(ctx context.Context) error {
				begun.Add(1)
				for range time.Second / turn {
					time.Sleep(turn)
					if err := Yield(ctx); err != nil {
						return err
					}
				}
				return nil
			}
			for range 3 {
				workers.Go(func() {
					if err := seats.Run(t.Context(), work); err != nil {
						t.Error(err)
					}
				})
			}
			if time.Sleep(3 * turn); begun.Load() != 3 {
				t.Errorf("%s: %d have had a turn", name, begun.Load())
			}
			if workers.Wait(); time.Since(start) != c.elapsed {
				t.Errorf("%s: took %v, want %v", name, time.Since(start), c.elapsed)
			}
		})
	}
}

func TestWaitingForASeatEndsWithTheContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := NewSeats(0, nil).Run(ctx, Yield); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("Run = %v", err)
		}
	})
}

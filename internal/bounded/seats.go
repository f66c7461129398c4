package bounded

import (
	"context"
	"time"
)

// Seats keeps some goroutines to a number of processors between them, which
// they take in turns. Go's scheduler alone gives every goroutine the same share.
type Seats struct {
	taken  chan struct{} // waiting senders are served in order
	lifted <-chan struct{}
}

// NewSeats returns so many seats. Once lifted is closed, nobody waits for one.
func NewSeats(count int, lifted <-chan struct{}) Seats {
	return Seats{make(chan struct{}, count), lifted}
}

// turn is how long a goroutine keeps its seat: long enough to refill the processor's cache many times over.
const turn = 50 * time.Millisecond

type sitter struct {
	Seats
	seated bool
	since  time.Time
}

type sitterKey struct{}

// Run calls work once a seat is free. Others get their turns whenever the work
// calls Yield with the context that it was given, which it may do from one goroutine only.
func (s Seats) Run(ctx context.Context, work func(context.Context) error) error {
	me := &sitter{Seats: s}
	me.sit(ctx)
	defer me.stand()
	return work(context.WithValue(ctx, sitterKey{}, me))
}

// Yield returns ctx.Err(). Under Seats.Run it first lets others have their turns, if its own is over.
func Yield(ctx context.Context) error {
	if me, ok := ctx.Value(sitterKey{}).(*sitter); ok && me.seated && time.Since(me.since) >= turn {
		me.stand()
		me.sit(ctx)
	}
	return ctx.Err()
}

func (s *sitter) sit(ctx context.Context) {
	select {
	case s.taken <- struct{}{}:
		s.seated, s.since = true, time.Now()
	case <-s.lifted:
	case <-ctx.Done():
	}
}

func (s *sitter) stand() {
	if s.seated {
		s.seated = false
		<-s.taken
	}
}

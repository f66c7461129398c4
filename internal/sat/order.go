package sat

import (
	"math"
	"math/bits"
)

// queueKind says how the free variables are kept for decisions.
//
// Most queries end after a few conflicts, and for them building a heap would
// cost more than the search. So nothing is built until the assumptions have
// propagated; then variables go into buckets by the magnitude of their activity;
// and only a query that proves hard gets the exact order of a heap.
type queueKind uint8

const (
	unfilled queueKind = iota
	inBuckets
	inHeap
)

const (
	activityDecay = 0.95
	activityLimit = 1e100
	bucketCount   = 64
	notQueued     = -1
)

// order is the VSIDS heuristic: variables of recent conflicts are decided first.
type order struct {
	activity []float64
	bump     float64
	queue    queueKind
	place    []int32 // per variable: its index in the heap, 0 if in a bucket, or notQueued
	heap     []Var
	buckets  [bucketCount][]Var
	occupied uint64 // the buckets that may hold something
}

func (o *order) grow() {
	o.activity = append(o.activity, 0)
	o.place = append(o.place, notQueued)
}

func (o *order) decay() { o.bump /= activityDecay }

func (o *order) reward(v Var) {
	if o.activity[v] += o.bump; o.activity[v] > activityLimit {
		for i := range o.activity {
			o.activity[i] /= activityLimit
		}
		o.bump /= activityLimit
	}
	if o.queue == inHeap && o.place[v] != notQueued {
		o.rise(v, int(o.place[v]))
	}
}

func (o *order) enqueue(v Var) {
	if o.place[v] != notQueued {
		return
	}
	if o.queue == inHeap {
		o.heap = append(o.heap, v)
		o.rise(v, len(o.heap)-1)
		return
	}
	exponent := func(x float64) int { return int(math.Float64bits(x) >> 52) }
	bucket := min(max(exponent(o.bump)+4-exponent(o.activity[v]), 0), bucketCount-1)
	o.buckets[bucket] = append(o.buckets[bucket], v)
	o.occupied |= 1 << bucket
	o.place[v] = 0
}

func (o *order) dequeue() (v Var, ok bool) {
	if o.queue == inHeap {
		return o.pop()
	}
	for o.occupied != 0 {
		bucket := bits.TrailingZeros64(o.occupied)
		if list := o.buckets[bucket]; len(list) > 0 {
			v, o.buckets[bucket] = list[len(list)-1], list[:len(list)-1]
			o.place[v] = notQueued
			return v, true
		}
		o.occupied &^= 1 << bucket
	}
	return 0, false
}

func (o *order) emptyQueue() {
	forget := func(list []Var) []Var {
		for _, v := range list {
			o.place[v] = notQueued
		}
		return list[:0]
	}
	for ; o.occupied != 0; o.occupied &= o.occupied - 1 {
		bucket := bits.TrailingZeros64(o.occupied)
		o.buckets[bucket] = forget(o.buckets[bucket])
	}
	o.heap, o.queue = forget(o.heap), unfilled
}

func (s *Solver) fillQueue(kind queueKind) {
	s.emptyQueue()
	s.queue = kind
	for _, v := range s.members {
		if s.values[v.Lit()] == valueFree && v != guard.Var() {
			s.enqueue(v)
		}
	}
}

func (o *order) rise(v Var, at int) {
	for at > 0 {
		parent := (at - 1) / 2
		if o.activity[o.heap[parent]] >= o.activity[v] {
			break
		}
		o.put(o.heap[parent], at)
		at = parent
	}
	o.put(v, at)
}

func (o *order) pop() (Var, bool) {
	size := len(o.heap) - 1
	if size < 0 {
		return 0, false
	}
	top, v, at := o.heap[0], o.heap[size], 0
	for child := 1; child < size; child = 2*at + 1 {
		if child+1 < size && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[v] {
			break
		}
		o.put(o.heap[child], at)
		at = child
	}
	o.put(v, at)
	o.heap, o.place[top] = o.heap[:size], notQueued
	return top, true
}

func (o *order) put(v Var, at int) { o.heap[at], o.place[v] = v, int32(at) }

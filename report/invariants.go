package report

import (
	"fmt"
	"strings"
)

// Invariants is the result of the search for invariants. Every one was proved.
type Invariants struct {
	Invariants []Invariant `json:"invariants"`
	Limit      string      `json:"limit,omitempty"` // why the search ended early
}

// Invariant is a formula in the notation of the model's language.
type Invariant struct {
	Formula string `json:"formula"`
	// TwoState says that it holds of every step rather than of every state. A prime marks a next value.
	TwoState bool `json:"twoState"`
	// Depth is the k at which k-induction proved it.
	Depth int `json:"k"`
	// Trivial says that it holds after any step, given the invariants of lower depth.
	Trivial bool `json:"trivial,omitempty"`
}

// Text gives one invariant per line, with its certificate, and then a summary.
func (r *Invariants) Text() string {
	var out strings.Builder
	for _, invariant := range r.Invariants {
		kind := "state"
		if invariant.TwoState {
			kind = "step"
		}
		fmt.Fprintf(&out, "%-5s k=%d  %s\n", kind, invariant.Depth, invariant.Formula)
	}
	if len(r.Invariants) == 1 {
		out.WriteString("1 invariant")
	} else {
		fmt.Fprintf(&out, "%d invariants", len(r.Invariants))
	}
	if r.Limit != "" {
		out.WriteString("\nstopped early: " + r.Limit)
	}
	return out.String() + "\n"
}

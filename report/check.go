// Package report holds results in the user's own names, and prints them as
// text, JSON and HTML.
package report

import (
	"slices"

	"vtrans/check"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// Verdict is "holds", "fails" or "unknown".
type Verdict = check.Verdict

// The verdicts.
const (
	Holds   = check.Holds
	Fails   = check.Fails
	Unknown = check.Unknown
)

// Check is the result of checking one finite instance.
type Check struct {
	States     string     `json:"states,omitempty"` // exact; "" if they were not counted
	Properties []Property `json:"properties"`
	Deadlock   *Trace     `json:"deadlock,omitempty"` // a run to a state without a step
	Limit      string     `json:"limit,omitempty"`    // why the work ended early
	Graph      *Graph     `json:"-"`
}

// Property is the verdict on one property.
type Property struct {
	Name    string  `json:"name"`
	Verdict Verdict `json:"verdict"`
	Engine  string  `json:"engine,omitempty"`
	Reason  string  `json:"reason,omitempty"` // why it is unknown
	Depth   int     `json:"depth,omitempty"`  // the k of a proof by induction
	Trace   *Trace  `json:"trace,omitempty"`  // a counterexample, or a witness if it holds
	pos     diag.Pos
}

// NewCheck puts a result in the model's names.
func NewCheck(r *check.Result) *Check {
	c := &Check{Properties: []Property{}, Deadlock: NewTrace(r.Model, r.Deadlock), Limit: r.Limit}
	if r.States != nil {
		c.States = r.States.String()
	}
	for _, o := range r.Outcomes {
		c.Properties = append(c.Properties, NewProperty(r.Model, o))
	}
	return c
}

// NewProperty puts an outcome in the model's names.
func NewProperty(m *ir.Model, o check.Outcome) Property {
	return Property{o.Property.Name, o.Verdict, o.Engine, o.Reason, o.Depth, NewTrace(m, o.Trace), o.Property.Pos}
}

// Verdict sums up: Fails if any property does, else Unknown if anything was left open.
func (c *Check) Verdict() Verdict {
	verdicts := ir.Map(c.Properties, func(p Property) Verdict { return p.Verdict })
	switch {
	case slices.Contains(verdicts, Fails):
		return Fails
	case slices.Contains(verdicts, Unknown) || c.Limit != "":
		return Unknown
	}
	return Holds
}

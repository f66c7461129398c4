// Package check is what the finite engines share: the job that they work on
// together, its result, and traces. Each engine has a package below it.
package check

import (
	"math/big"

	"vtrans/ir"
)

// Verdict is the answer for one property.
type Verdict string

// The verdicts.
const (
	Holds   Verdict = "holds"
	Fails   Verdict = "fails"
	Unknown Verdict = "unknown"
)

// Outcome is a verdict with its evidence.
type Outcome struct {
	Property *ir.Property
	Verdict  Verdict
	Engine   string
	Reason   string // why it is unknown, or lacks a trace
	Trace    *Trace // a counterexample or a witness, or nil
	// Depth is the k at which k-induction proved it, or the frame at which IC3 did.
	Depth int
}

// Finding is a reachable fault, with a run to the state where it happens.
type Finding struct {
	ir.Fault
	Trace *Trace
}

// Result is all that was established about a finite model.
type Result struct {
	Model    *ir.Model
	States   *big.Int  // the reachable states, or nil if they were not counted
	Outcomes []Outcome // one per property, in order
	Deadlock *Trace    // a run to a deadlock, or nil if none was found
	Findings []Finding // at most one of each kind
	// NeverFire lists commands that no reachable step uses.
	NeverFire []*ir.Command
	// Limit says why the work ended early, or is "".
	Limit string
}

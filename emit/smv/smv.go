// Package smv writes a finite model in SMV, for NuSMV and nuXmv.
//
// Input variables choose each step, so that the states are just the model's.
// TRANS says which choices are possible, and ASSIGN what they do. A deadlock
// repeats, since the temporal logics of these tools do not see dead ends.
package smv

import (
	"context"
	"io"
	"math"

	"vtrans/emit"
	"vtrans/emit/internal/admit"
	"vtrans/emit/internal/print"
	"vtrans/ir"
	"vtrans/passes"
	"vtrans/passes/cases"
	"vtrans/templates"
)

// system is the model in the parts that SMV has, still as terms.
type system struct {
	*cases.Eliminator
	m      *ir.Model
	stuck  *ir.Term
	inputs []*ir.Symbol
	arms   map[*ir.Symbol][]arm
	// taken says, over the inputs, that an unlabelled interleaved command fires.
	taken map[*ir.Command]*ir.Term

	trans, justice []*ir.Term
	specs          []spec
}

// arm is one case of a variable's next value. Without a value, it may take any.
type arm struct{ when, value *ir.Term }

// spec is a property, with the keyword of its logic.
type spec struct {
	keyword  string
	property *ir.Property
	formula  *ir.Term
}

// Write writes the model. It is an emit.Writer.
func Write(ctx context.Context, out io.Writer, m *ir.Model, options emit.Options) error {
	if err := admit.Model(ctx, m, "SMV", math.MaxInt32, options.Log); err != nil {
		return err
	}
	m, err := passes.Labels(ctx, m)
	if err != nil {
		return err
	}
	m, faulty, err := passes.Block(ctx, m)
	if err != nil {
		return err
	}
	stuck, err := passes.Stuck(ctx, m)
	if err != nil {
		return err
	}
	s := &system{
		Eliminator: cases.New(ctx, m.Builder).Eliminator(nil), m: m, stuck: stuck,
		arms: map[*ir.Symbol][]arm{}, taken: map[*ir.Command]*ir.Term{},
	}
	if m.LockStep {
		s.lockStep()
	} else {
		s.interleave()
	}
	if err := s.specify(faulty, options); err != nil {
		return err
	}
	text, err := s.write(ctx)
	if err != nil {
		return err
	}
	text.Title = print.Comment(m.Name)
	return templates.Execute(out, "smv", nil, text)
}

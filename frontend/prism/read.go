// Package prism reads PRISM models and properties files. It keeps the graph of
// possible steps: each branch is a command, enabled where its weight is positive.
package prism

import (
	"context"

	"vtrans/frontend"
	"vtrans/frontend/internal/rational"
	"vtrans/frontend/internal/valid"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// Read lowers a PRISM model, with its properties, to an interleaved model.
func Read(ctx context.Context, in frontend.Input) (*ir.Model, error) {
	f := &file{}
	f.parseModel(in.Model, in.Log)
	size := len(in.Model.Text)
	if in.Spec != nil {
		f.parseProperties(in.Spec, in.Log)
		size += len(in.Spec.Text)
	}
	for _, src := range in.Formulas {
		if formula := parseExpression(src, in.Log); formula != nil {
			f.properties = append(f.properties, property{name{src.Name, src.At(0)}, formula})
		}
	}
	if in.Log.Failed() {
		return nil, in.Log.Err()
	}
	l := newLowerer(ctx, f, in, size)
	for _, phase := range []func(){l.declare, l.sizeVariables, l.behaviour, l.compose, l.properties, l.definitions} {
		phase()
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if l.stopped {
			break
		}
	}
	if err := in.Log.Err(); err != nil {
		return nil, err
	}
	if l.weighted {
		in.Log.Notef(diag.Pos{}, "probabilities and rates are dropped: a branch is a possible step wherever its weight is positive")
	}
	return l.model, nil
}

// lowerer resolves names, checks types and builds the model.
type lowerer struct {
	*ir.Builder
	ctx     context.Context
	in      frontend.Input
	log     *diag.Log
	file    *file
	model   *ir.Model
	numbers *rational.Algebra
	ranges  *ir.Ranges
	prover  valid.Prover

	names     map[string]*entity // constants, formulas and variables
	labels    map[string]*entity // labels and named properties
	variables []*entity
	instances []*instance
	top       *scope // the model outside any renaming
	specScope *scope // properties and labels

	weighted bool // some branch has a weight
	commands int

	// Renaming and formulas let a small file stand for a large model.
	sourceSize, work int
	depth, chain     int  // of the expression, and of the definitions, being evaluated
	stopped          bool // by a limit or a cancellation
}

func newLowerer(ctx context.Context, f *file, in frontend.Input, size int) *lowerer {
	b := ir.NewBuilder()
	l := &lowerer{
		Builder: b, ctx: ctx, in: in, log: in.Log, file: f, sourceSize: size,
		model:   &ir.Model{Builder: b, Name: frontend.ModelName(in.Model)},
		numbers: rational.New(b),
		ranges:  ir.NewRanges(),
		names:   map[string]*entity{},
		labels:  map[string]*entity{},
		top:     newScope(nil),

		specScope: newScope(nil),
	}
	l.specScope.isSpec = true
	return l
}

// spend counts work, and reports whether lowering may go on.
func (l *lowerer) spend(amount int, pos diag.Pos) bool {
	const pollEvery, workPerTerm = 1 << 12, 2
	before := l.work
	if l.work += amount; l.stopped || before/pollEvery == l.work/pollEvery {
		return !l.stopped
	}
	if l.work > workPerTerm*limits.Expansion+l.sourceSize || l.Len() > limits.Expansion+l.sourceSize {
		l.stop(pos, "the model is past the expansion limit of %d terms", limits.Expansion)
	}
	l.stopped = l.stopped || l.ctx.Err() != nil || l.log.Full()
	return !l.stopped
}

// stop reports a limit, and abandons the rest of the model.
func (l *lowerer) stop(pos diag.Pos, format string, args ...any) {
	if !l.stopped {
		l.log.Errorf(pos, format, args...)
	}
	l.stopped = true
}

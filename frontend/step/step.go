// Package step reads STeP's languages: SPL programs, fair transition systems and
// specifications.
//
// The model is one module of unlabelled commands, with an idling step. Parameters,
// unbounded integers, arrays and quantifiers stay symbolic. Each process has a
// program counter over named control points; that of a family is an array.
package step

import (
	"context"
	"fmt"
	"slices"

	"vtrans/frontend"
	grammar "vtrans/grammar/step"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// Read lowers a program or system, with its specifications.
func Read(ctx context.Context, in frontend.Input) (*ir.Model, error) {
	f, ok := read(in.Model, in.Log, (*grammar.StepParser).ModelFile, (*builder).modelFile)
	var added []item
	if in.Spec != nil {
		items, specOK := read(in.Spec, in.Log, (*grammar.StepParser).SpecFile, (*builder).specFile)
		added, ok = items, ok && specOK
	}
	for _, src := range in.Formulas {
		c, formulaOK := read(src, in.Log, (*grammar.StepParser).FormulaFile, (*builder).formulaFile)
		if ok = ok && formulaOK; formulaOK {
			c.name.text = src.Name
			added = append(added, c)
		}
	}
	if !ok {
		return nil, in.Log.Err()
	}
	l := newLowering(ctx, in, surveyFile(f))
	l.lower(f, slices.Concat(f.spec, added))
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if l.failed {
		return nil, in.Log.Err()
	}
	return l.model, nil
}

// lowering is the state of one Read.
type lowering struct {
	*ir.Builder
	ctx    context.Context
	input  frontend.Input
	survey *survey
	model  *ir.Model
	module *ir.Module

	global *scope
	taken  map[string]int // the made-up names, each with the last number that was appended to it
	enums  map[*typeExpr]*ir.Sort
	ranges map[[2]*ir.Term]*ir.Sort
	// later holds what must wait until every name is declared.
	later []func()

	macros     []*entity
	expansions map[expansionKey]value
	heights    map[*ir.Term]int
	macroDepth int
	depth      int // of the recursion over expressions, through macros
	work       int

	failed, stopped bool
}

func newLowering(ctx context.Context, in frontend.Input, s *survey) *lowering {
	module := &ir.Module{Name: "system", Pos: in.Model.At(0)}
	m := &ir.Model{Builder: ir.NewBuilder(), Name: frontend.ModelName(in.Model), Modules: []*ir.Module{module}}
	return &lowering{
		Builder: m.Builder, ctx: ctx, input: in, survey: s, model: m, module: module, global: newScope(nil),
		taken: map[string]int{}, enums: map[*typeExpr]*ir.Sort{}, ranges: map[[2]*ir.Term]*ir.Sort{},
		expansions: map[expansionKey]value{}, heights: map[*ir.Term]int{},
	}
}

func (l *lowering) lower(f *file, spec []item) {
	l.declare(f.items, &setting{scope: l.global})
	if f.body != nil {
		l.program(f.body)
	}
	for _, do := range l.later {
		do()
	}
	l.module.Commands = append(l.module.Commands, &ir.Command{Name: "idle", Guard: l.True})
	l.specification(spec)
	l.checkMacros()
	l.module.Vars = slices.Clone(l.model.Symbols)
}

func (l *lowering) errorf(pos diag.Pos, format string, args ...any) {
	if l.failed = true; !l.stopped {
		l.input.Log.Errorf(pos, format, args...)
		l.stopped = l.input.Log.Full()
	}
}

// refuse reports a limit, and ends the work.
func (l *lowering) refuse(pos diag.Pos, what, limit string, most int, unit string) {
	l.errorf(pos, "%s past the %s limit of %d %s", what, limit, most, unit)
	l.stopped = true
}

// spend counts work that may grow faster than the text, and reports whether to go on.
func (l *lowering) spend(pos diag.Pos, work int) bool {
	if l.work += work; l.work > limits.Expansion {
		l.refuse(pos, "this grows", "expansion", limits.Expansion, "terms")
	}
	return l.running()
}

func (l *lowering) running() bool {
	l.stopped = l.stopped || l.ctx.Err() != nil
	return !l.stopped
}

// fresh makes up a name that the model does not use.
func (l *lowering) fresh(base string) string {
	name := base
	for l.taken[name] > 0 || l.survey.declared[name] > 0 {
		l.taken[base] = max(l.taken[base], 1) + 1
		name = fmt.Sprintf("%s_%d", base, l.taken[base])
	}
	l.taken[name] = 1
	return name
}

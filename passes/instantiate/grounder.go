package instantiate

import (
	"context"
	"errors"
	"fmt"

	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// grounder is the state of one run. After an error its methods return quickly,
// with well-sorted terms that mean nothing.
type grounder struct {
	*ir.Builder
	ctx     context.Context
	source  *ir.Model
	options Options

	fixed    map[*ir.Symbol]*ir.Term // the parameters that were set
	settings []ir.Named              // the same, in source order
	domains  map[*ir.Sort]*domain
	tables   map[*ir.Symbol]*table
	origins  map[*ir.Symbol]Cell
	fairness map[fairnessKey]*ir.Fairness
	ranges   *ir.Ranges
	validity map[*ir.Term]bool

	nodes    map[*ir.Term]*node
	bindings map[*ir.Var]*binding

	voids       map[voidKey]*ir.Term
	voidOrigins map[*ir.Symbol]voidKey
	watches     []ir.Check // that no claim reads outside an array

	constraints []*ir.Term   // what is left of Model.Constraints
	loose       []*ir.Symbol // the derived cells that it does not define

	place       diag.Pos // of what is being grounded, for messages
	problems    []error
	missing     map[string]bool // the flags that were asked for
	stopped     bool            // by a limit or the context
	work        int
	nextLook    int // the work at which to look at the limits again
	termsBefore int
}

func newGrounder(ctx context.Context, m *ir.Model, options Options) *grounder {
	return &grounder{
		Builder: m.Builder, ctx: ctx, source: m, options: options, termsBefore: m.Len(),
		fixed: map[*ir.Symbol]*ir.Term{}, domains: map[*ir.Sort]*domain{}, tables: map[*ir.Symbol]*table{},
		origins: map[*ir.Symbol]Cell{}, fairness: map[fairnessKey]*ir.Fairness{},
		ranges: ir.NewRanges(), nodes: map[*ir.Term]*node{}, bindings: map[*ir.Var]*binding{},
		voids: map[voidKey]*ir.Term{}, voidOrigins: map[*ir.Symbol]voidKey{}, missing: map[string]bool{},
		validity: map[*ir.Term]bool{},
	}
}

func (g *grounder) failed() bool { return len(g.problems) > 0 }

func (g *grounder) failure() error { return errors.Join(g.problems...) }

// reset returns the failure, if any, and forgets it with all that it may have spoilt.
func (g *grounder) reset() error {
	err := g.failure()
	if err != nil {
		clear(g.nodes)
		clear(g.missing)
	}
	g.problems, g.stopped, g.nextLook = nil, false, 0
	return err
}

func (g *grounder) errorf(pos diag.Pos, format string, args ...any) {
	const enough = 20
	if !g.stopped && len(g.problems) < enough {
		g.problems = append(g.problems, diag.Errorf(pos, format, args...))
	}
}

// ask reports, once for each flag, that the instance needs it.
func (g *grounder) ask(flag string, pos diag.Pos, format string, args ...any) {
	if !g.missing[flag] {
		g.missing[flag] = true
		g.errorf(pos, format, args...)
	}
}

// tooLarge is a diagnostic that also matches ErrTooLarge.
type tooLarge struct{ diag.Message }

func (e tooLarge) Unwrap() []error { return []error{e.Message, ErrTooLarge} }

func (g *grounder) refuse(pos diag.Pos, limit string, most int, unit string) {
	text := fmt.Sprintf("%v: it is past the %s limit of %d %s", ErrTooLarge, limit, most, unit)
	g.stop(tooLarge{diag.Message{Severity: diag.Error, Pos: pos, Text: text}})
}

func (g *grounder) refuseExpansion() { g.refuse(g.place, "expansion", limits.Expansion, "terms") }

func (g *grounder) stop(err error) {
	if !g.stopped {
		g.problems, g.stopped = append(g.problems, err), true
	}
}

// spend counts work, and reports whether to go on. Work that folds away leaves
// no term behind, so it has a limit too, a few times that on terms.
func (g *grounder) spend(work int) bool {
	const lookEvery, workPerTerm = 1 << 10, 8
	if g.work += work; g.work >= g.nextLook {
		g.nextLook = g.work + lookEvery
		if g.ctx.Err() != nil {
			g.stop(context.Cause(g.ctx))
		} else if g.work > workPerTerm*limits.Expansion || g.Len()-g.termsBefore > limits.Expansion {
			g.refuseExpansion()
		}
	}
	return !g.stopped
}

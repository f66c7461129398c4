// Package passes holds the conversions from model to model. Each keeps the
// reachable states and every verdict, and leaves its argument as it was.
package passes

import (
	"context"
	"slices"
	"strings"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// Pass is one conversion.
type Pass struct {
	Name    string
	Summary string
	// Finite says that the pass takes only a finite model.
	Finite bool
	Run    Func
}

// Func is what a conversion does.
type Func func(context.Context, *ir.Model) (*ir.Model, error)

// All lists the passes, in the order in which Run applies them.
func All() []Pass {
	return []Pass{
		{Name: "labels", Summary: "give protocols to lock-step modules that synchronise by labels", Run: Labels},
		{Name: "relations", Summary: "turn two-state relations into assignments", Finite: true, Run: Relations},
		{Name: "deadlock", Summary: "spell out the built-in condition deadlock", Finite: true, Run: Deadlock},
		{Name: "fairness", Summary: "restate justice as constraints, and compassion as premises", Finite: true, Run: Fairness},
		{Name: "stutter", Summary: "make a deadlock in lock step repeat by a real step", Finite: true, Run: Stutter},
		{Name: "ranges", Summary: "block faulty steps, and add the property in_range", Finite: true, Run: Ranges},
		{Name: "centralise", Summary: "move all variables into one lock-step environment", Finite: true, Run: Centralise},
		{Name: "integers", Summary: "expand arithmetic into tests of single values", Finite: true, Run: Integers},
	}
}

// Find returns the pass of that name.
func Find(name string) (Pass, error) {
	all := All()
	if i := slices.IndexFunc(all, func(p Pass) bool { return p.Name == name }); i >= 0 {
		return all[i], nil
	}
	names := ir.Map(all, func(p Pass) string { return p.Name })
	hint := diag.Suggest(name, names)
	if hint == "" {
		hint = "; the passes are " + strings.Join(names, ", ")
	}
	return Pass{}, diag.Errorf(diag.Pos{}, "unknown pass %q%s", name, hint)
}

// Run applies the named passes, each once and in the order of All.
func Run(ctx context.Context, m *ir.Model, names ...string) (*ir.Model, error) {
	for _, name := range names {
		pass, err := Find(name)
		if err != nil {
			return nil, err
		}
		if pass.Finite && !m.Finite() {
			return nil, diag.Errorf(diag.Pos{}, "the pass %s needs a finite instance of the model", name)
		}
	}
	wanted := slices.DeleteFunc(All(), func(p Pass) bool { return !slices.Contains(names, p.Name) })
	return Chain(ctx, m, ir.Map(wanted, func(p Pass) Func { return p.Run })...)
}

// Chain applies conversions in the order given.
func Chain(ctx context.Context, m *ir.Model, steps ...Func) (*ir.Model, error) {
	for _, step := range steps {
		var err error
		if m, err = step(ctx, m); err != nil {
			return nil, err
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	return m, nil
}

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
	Run    func(context.Context, *ir.Model) (*ir.Model, error)
}

// All lists the passes, in the order in which Run applies them.
func All() []Pass {
	return []Pass{
		{Name: "labels", Summary: "give protocols to lock-step modules that synchronise by labels", Run: Labels},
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
	for _, pass := range All() {
		if !slices.Contains(names, pass.Name) {
			continue
		}
		var err error
		if m, err = pass.Run(ctx, m); err != nil {
			return nil, err
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	return m, nil
}

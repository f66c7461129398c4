// Package pyv reads mypyvy models, in today's dialect and in the older one,
// where a bare symbol in a transition is the next state and old(...) the current.
//
// A model becomes one module. Each transition is a command that frees what it
// modifies; its conjuncts that read only the current state are the guard.
package pyv

import (
	"context"
	"slices"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// Read lowers a mypyvy model. A second file adds its declarations to the first's.
func Read(ctx context.Context, in frontend.Input) (*ir.Model, error) {
	c := converter{log: in.Log}
	ok := c.read(in.Model)
	if in.Spec != nil {
		ok = c.read(in.Spec) && ok
	}
	for _, formula := range in.Formulas {
		ok = c.readFormula(formula) && ok
	}
	old := in.Dialect == "old"
	switch in.Dialect {
	case "old", "new":
	case "":
		old = c.usesOld && !slices.ContainsFunc(c.file.declarations, func(d *declaration) bool { return d.name.text == "old" })
	default:
		in.Log.Errorf(diag.Pos{}, "mypyvy has no dialect %q: give old or new", in.Dialect)
	}
	if !ok || in.Log.Failed() {
		return nil, in.Log.Err()
	}
	checked := newChecker(&c.file, old, in.Log)
	if checked.check(&c.file); in.Log.Failed() {
		return nil, in.Log.Err()
	}
	model := lower(ctx, checked, &c.file)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if in.Log.Failed() {
		return nil, in.Log.Err()
	}
	model.Name = frontend.ModelName(in.Model)
	return model, nil
}

// Package emit says what the writer of a target is given. Each target has a
// package below it with one function, a Writer.
package emit

import (
	"context"
	"io"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// Writer writes a model in a target's language. After an error its output is discarded.
type Writer func(context.Context, io.Writer, *ir.Model, Options) error

// Options adjust one translation.
type Options struct {
	// Required holds the names of the properties that the user asked for by name.
	Required map[string]bool
	// Depth asks for an unrolling of so many steps, where the target has one.
	Depth *int
	// Log takes warnings and notes.
	Log *diag.Log
}

// LeaveOut warns that the target cannot express a property. If the user asked
// for that property, it returns an error instead.
func (o Options) LeaveOut(p *ir.Property, reason string) error {
	if o.Required[p.Name] {
		return diag.Errorf(p.Pos, "property %s cannot be translated: %s", p.Name, reason)
	}
	o.Log.Warnf(p.Pos, "property %s is left out: %s", p.Name, reason)
	return nil
}

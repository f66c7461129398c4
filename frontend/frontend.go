// Package frontend says what the reader of an input language is given. Each
// language has a package below it with one function, a Reader.
package frontend

import (
	"context"

	"vtrans/internal/diag"
	"vtrans/ir"
)

// Input is everything that the user gave for one model.
type Input struct {
	Model *diag.Source
	Spec  *diag.Source // properties in a second file, or nil
	// Formulas are further properties in the model's own syntax. They come last,
	// and each is named after its Source.
	Formulas []*diag.Source
	// Defines are the -D values, as typed. A reader uses those that name its
	// constants, and lists all its constants in Model.Constants. It ignores the rest.
	Defines map[string]string
	// Ints is the -int range, or nil. Symbols keep their declared sorts whatever it is.
	Ints *ir.Interval
	// Dialect picks a variant of the language; "" lets the text decide.
	Dialect string
	// Log takes errors, warnings and notes.
	Log *diag.Log
}

// Reader lowers an input to a model that passes Verify. For bad input it returns Input.Log.Err().
type Reader func(context.Context, Input) (*ir.Model, error)

// Package ispl writes a finite model in ISPL, for MCMAS 1.3.
//
// The model is first brought into the shape that ISPL has (prepare.go), and its
// modules and agents are cast as ISPL's agents (cast.go). What is left is spelling.
package ispl

import (
	"context"
	"io"

	"vtrans/emit"
	"vtrans/emit/internal/print"
	"vtrans/ir"
	"vtrans/passes/cases"
	"vtrans/templates"
)

// file is what the template lays out.
type file struct {
	Remarks          []string
	SingleAssignment bool
	Agents           []agentText
	Evaluation       []string
	Init             string
	Groups           []string
	Fairness         []string
	Formulae         []line
}

// line is a line of ISPL with the comment above it.
type line struct{ Remark, Text string }

type writer struct {
	*cases.Expander
	*cast
	file
	ctx     context.Context
	m       *ir.Model
	options emit.Options

	conditions *conditions
	printers   []*print.Printer
}

// Write writes the model. It is an emit.Writer.
func Write(ctx context.Context, out io.Writer, m *ir.Model, options emit.Options) error {
	w := &writer{ctx: ctx, options: options}
	w.Remarks = []string{print.Comment(m.Name) + ", translated by vtrans for MCMAS."}
	if err := w.prepare(m); err != nil {
		return err
	}
	w.cast = newCast(w.m)
	w.conditions = w.newConditions()
	for _, r := range w.roles {
		w.Agents = append(w.Agents, w.agent(r))
	}
	w.Init = w.initial()
	if err := w.specification(); err != nil {
		return err
	}
	if err := w.Err(); err != nil {
		return err
	}
	for _, p := range w.printers {
		if err := p.Err(); err != nil {
			return err
		}
	}
	return templates.Execute(out, "ispl", nil, w.file)
}

func (w *writer) newPrinter(syntax print.Syntax, symbol func(*ir.Term) string) *print.Printer {
	p := print.New(w.ctx, syntax)
	p.Symbol, p.At = symbol, &w.At
	w.printers = append(w.printers, p)
	return p
}

func newNames() *print.Names {
	return print.NewNames(print.Lexicon{Reserved: `A E X F G U K O AG AF AX EG EF EX GK GCK DK LTL MA SA Semantics
		MultiAssignment SingleAssignment Agent Environment Obsvars Lobsvars Vars RedStates GreenStates Actions Action
		Protocol Other Evolution Evaluation InitStates Groups Fairness Formulae end if and or boolean true false`})
}

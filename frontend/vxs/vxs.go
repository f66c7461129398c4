// Package vxs reads VXS models: it preprocesses and parses them, resolves their
// names, checks their types, and lowers them to the IR.
package vxs

import (
	"context"

	"vtrans/frontend"
	grammar "vtrans/grammar/vxs"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// Read is the frontend.Reader for VXS.
func Read(ctx context.Context, in frontend.Input) (*ir.Model, error) {
	if in.Spec != nil {
		in.Log.Errorf(diag.Pos{}, "%s: a VXS model holds its own properties, and takes no second file; -formula adds one", in.Spec.Name)
		return nil, in.Log.Err()
	}
	text, ok := preprocess(in.Model, newConstants(in.Defines, in.Log), in.Log)
	if !ok {
		return nil, in.Log.Err()
	}
	f, ok := readFile(text, in.Log)
	if !ok {
		return nil, in.Log.Err()
	}
	if len(f.modules) == 0 {
		in.Log.Errorf(in.Model.At(0), "the model has no agent and no environment")
	}
	l := newLowerer(f, in)
	l.declare(f)
	for _, m := range l.ordered {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		l.behaviour(m)
	}
	l.constraints(f)
	for _, p := range f.properties {
		l.property(p)
	}
	for _, src := range in.Formulas {
		l.extraProperty(src)
	}
	if in.Log.Failed() {
		return nil, in.Log.Err()
	}
	return l.Model, nil
}

// constraints lowers the defines, initial conditions and fairness conditions.
func (l *lowerer) constraints(f *file) {
	for _, d := range f.defines {
		if t := l.define(l.defines[d.name], d.pos); t != nil {
			l.Defines = append(l.Defines, ir.Named{Name: d.name, Term: t, Pos: d.pos})
		}
	}
	for _, e := range f.inits {
		l.Init = append(l.Init, l.defined(l.condition(e, scope{place: "an initial condition"}), e.pos))
	}
	for _, e := range f.fairs {
		l.Fair = append(l.Fair, l.defined(l.condition(e, scope{place: "a fairness condition", allows: ir.ReadsDeadlock}), e.pos))
	}
}

// defined refuses a condition that divides by zero in every state. Outside
// modules there is no step whose fault that could be.
func (l *lowerer) defined(condition *ir.Term, pos diag.Pos) *ir.Term {
	if l.Undefined(condition).IsTrue() {
		l.errorf(pos, "division by zero")
	}
	return condition
}

func (l *lowerer) property(p definition) {
	l.claim("property", p.ident)
	formula := l.defined(l.condition(p.value, scope{place: "a property", allows: ir.ReadsDeadlock}), p.value.pos)
	l.Properties = append(l.Properties, &ir.Property{Name: p.name, Formula: l.AllPaths(formula), Pos: p.pos})
}

// extraProperty lowers a property that was given apart from the model.
func (l *lowerer) extraProperty(src *diag.Source) {
	known := *l.constants
	text, ok := preprocess(src, &known, l.log)
	if !ok {
		return
	}
	if tree, ok := parseRule(text, l.log, (*grammar.VXSParser).LoneFormula); ok {
		name := frontend.Unused(src.Name, func(name string) bool { return l.taken[declaration{"property", name}] != diag.Pos{} })
		l.property(definition{ident{name, src.At(0)}, readExpr(tree.Formula())})
	}
}

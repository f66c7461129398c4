// Package spec writes the goals of a STeP model, and any linear formula over it,
// in STeP's own syntax. The text is read back beside the program or system.
package spec

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"vtrans/emit"
	"vtrans/emit/internal/print"
	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/templates"
)

type document struct {
	Model          string
	Values, Claims []entry
}

type entry struct{ Keyword, Name, Text string }

// Write writes a .spec file: every property, after the values and axioms that
// the model's own file does not declare. Auxiliary properties are conjectures.
func Write(ctx context.Context, w io.Writer, m *ir.Model, options emit.Options) error {
	s, err := newSpeller(ctx, m)
	if err != nil {
		return err
	}
	d := document{Model: print.Comment(m.Name)}
	for _, symbol := range m.Symbols {
		if s.added(symbol.Pos) {
			d.Values = append(d.Values, entry{Name: symbol.Name, Text: s.signature(symbol)})
		}
	}
	claim := func(keyword, name string, formula *ir.Term) {
		text := print.Fold(s.formula(formula), "  ", "-->", `\/`, `/\`)
		d.Claims = append(d.Claims, entry{keyword, claimName(name, len(d.Claims)), text})
	}
	initial := slices.DeleteFunc(slices.Clone(m.Defines), func(n ir.Named) bool { return !slices.Contains(m.Init, n.Term) })
	for _, axiom := range slices.Concat(m.Axioms, initial, m.Assume) {
		if s.added(axiom.Pos) {
			claim("AXIOM", axiom.Name, axiom.Term)
		}
	}
	for _, p := range m.Properties {
		switch {
		case p.Formula == nil || !ir.Linear(p.Formula):
			if err := options.LeaveOut(p, "STeP has only linear temporal logic"); err != nil {
				return err
			}
		case p.Auxiliary:
			claim("CONJECTURE", p.Name, p.Formula)
		default:
			claim("PROPERTY", p.Name, p.Formula)
		}
	}
	if s.Err() != nil {
		return s.Err()
	}
	return templates.Execute(w, "spec", nil, d)
}

// Formula writes a condition or a linear formula over a STeP model, or over a finite instance of one.
func Formula(ctx context.Context, m *ir.Model, formula *ir.Term) (string, error) {
	s, err := newSpeller(ctx, m)
	if err != nil {
		return "", err
	}
	text := s.formula(formula)
	return text, s.Err()
}

// claimName keeps a name from ending early, or from opening a comment.
func claimName(name string, index int) string {
	name = strings.NewReplacer(":", "_", "%", "_", "(*", "(", "AXIOM", "Axiom", "PROPERTY", "Property", "CONJECTURE", "Conjecture").
		Replace(strings.Join(strings.Fields(name), " "))
	if name == "" {
		return "claim" + strconv.Itoa(index+1)
	}
	return name
}

// added reports whether something was declared in a file other than the model's.
func (s *speller) added(pos diag.Pos) bool {
	return pos.Source != nil && len(s.model.Modules) > 0 && pos.Source != s.model.Modules[0].Pos.Source
}

func (s *speller) signature(symbol *ir.Symbol) string {
	if symbol.Params == nil {
		return s.sort(symbol.Sort)
	}
	return strings.Join(ir.Map(symbol.Params, s.sort), " * ") + " --> " + s.sort(symbol.Sort)
}

package vxs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"vtrans/emit/internal/print"
	"vtrans/ir"
	"vtrans/passes"
)

// file and the types in it are what templates/vxs.tmpl lays out.
type file struct {
	Title                       string
	Sync                        bool
	Modules                     []module
	Defines, Groups, Properties []definition
	Init, Fair                  []string
}

type definition struct{ Name, Text string }

type module struct {
	Head        string
	Variables   []variable
	Sees        []string
	HasProtocol bool
	Rules       []rule
	Statements  []statement
}

type variable struct {
	Public              bool
	Type, Name, Initial string
}

type rule struct {
	Actions   []string
	Condition string
}

type statement struct{ Label, Guard, Update string }

const indent = "    "

func fold(text string, depth int) string {
	return print.Fold(text, strings.Repeat(indent, depth), ":", "<=>", "=>", "||", "&&", "+")
}

func (p *printer) condition(t *ir.Term, depth int) string { return fold(p.Term(t), depth) }

func (p *printer) file() file {
	t := p.model
	f := file{Title: title(t.Model), Sync: t.LockStep}
	initial, filters := passes.SplitInit(t.Model)
	others := map[*ir.Module]*ir.Term{}
	for _, m := range t.Modules {
		others[m] = passes.OtherGuard(t.Model, m)
	}
	f.Defines = p.definitions(slices.Concat(p.behaviourTerms(others), filters, t.Fair, t.formulas()))
	public := p.publicVariables()
	for _, m := range t.Modules {
		f.Modules = append(f.Modules, p.module(m, initial, public, others[m]))
	}
	p.current = nil
	top := func(t *ir.Term) string { return p.condition(t, 1) }
	f.Init, f.Fair = ir.Map(filters, top), ir.Map(t.Fair, top)
	for _, g := range t.Groups {
		if members := p.observersOf(g); members != nil && !slices.Contains(members, nil) {
			p.group(g, members)
		}
	}
	for i, name := range newNames().TakeAll(ir.Map(t.Properties, func(q *ir.Property) string { return q.Name })) {
		f.Properties = append(f.Properties, definition{name, top(t.Properties[i].Formula)})
	}
	f.Groups = p.groups
	return f
}

// title names the source, and the constants whose values are now in place.
func title(m *ir.Model) string {
	text := "Written by vtrans from " + cmp.Or(m.Name, "a model")
	var values []string
	for _, c := range m.Constants {
		if c.Term != nil && c.Term.Op == ir.OpConst {
			values = append(values, fmt.Sprint(c.Name, " = ", c.Term))
		}
	}
	if values != nil {
		text += ", with " + strings.Join(values, ", ")
	}
	return print.Comment(text + ".")
}

// behaviourTerms lists the terms that the modules will spell out.
func (p *printer) behaviourTerms(others map[*ir.Module]*ir.Term) []*ir.Term {
	var terms []*ir.Term
	for _, m := range p.model.Modules {
		for _, r := range m.Protocol {
			terms = append(terms, r.When)
		}
		for _, c := range m.Commands {
			if c.Guard != others[m] {
				terms = append(terms, c.Guard)
			}
			terms = append(terms, ir.Map(c.Assigns, func(a ir.Assign) *ir.Term { return a.Value })...)
		}
	}
	return slices.DeleteFunc(terms, func(t *ir.Term) bool { return t == nil })
}

// definitions keeps the user's defines, and adds one for each large term that
// would be written twice.
func (p *printer) definitions(roots []*ir.Term) []definition {
	const largeTerm = 24
	canName := func(t *ir.Term) bool { return !t.Has(ir.Modal) && !isCount(t) }
	var all []definition
	users := slices.DeleteFunc(slices.Clone(p.model.Defines), func(d ir.Named) bool { return d.Term.Has(ir.Modal | ir.ReadsNext | ir.ReadsAction) })
	names := map[*ir.Term][]string{}
	for i, name := range p.defines.TakeAll(ir.Map(users, func(d ir.Named) string { return d.Name })) {
		term := users[i].Term
		names[term], roots = append(names[term], name), append(roots, term)
	}
	for _, t := range print.Shared(largeTerm, canName, roots...) {
		if names[t] == nil {
			names[t] = []string{p.defines.Fresh("e")}
		}
	}
	for _, t := range print.OperandsFirst(func(t *ir.Term) bool { return names[t] != nil }, roots...) {
		for _, name := range names[t] {
			if len(t.Args) == 0 { // a variable is clearer under its own name
				all = append(all, definition{name, p.Term(t)})
			} else {
				all = append(all, definition{name, fold(p.Define(name, t), 1)})
			}
		}
	}
	return all
}

// publicVariables finds those of the environment that every other module sees.
func (p *printer) publicVariables() map[*ir.Symbol]bool {
	seers, public := map[*ir.Symbol]int{}, map[*ir.Symbol]bool{}
	for _, seen := range p.model.sees {
		for _, s := range seen {
			seers[s]++
			public[s] = seers[s] == len(p.model.Modules)-1
		}
	}
	return public
}

func (p *printer) module(m *ir.Module, initial map[*ir.Symbol]*ir.Term, public map[*ir.Symbol]bool, other *ir.Term) module {
	p.current, p.hasProtocol = m, p.needsProtocol(m)
	out := module{Head: "agent " + p.modules[m], HasProtocol: p.hasProtocol}
	if m == p.model.environment {
		out.Head = environment
	}
	for _, s := range m.Vars {
		v := variable{Public: public[s], Type: p.typeOf(s.Sort), Name: p.variables[s]}
		if initial[s] != nil {
			v.Initial = p.As(initial[s], s.Sort)
		}
		out.Variables = append(out.Variables, v)
	}
	for _, s := range p.model.sees[m] {
		if !public[s] {
			out.Sees = append(out.Sees, p.variables[s])
		}
	}
	if out.HasProtocol {
		out.Rules = p.rules(m)
	}
	for _, c := range m.Commands {
		s := statement{Label: p.label(c), Guard: "other", Update: p.update(c)}
		if c.Guard != other {
			s.Guard = p.condition(c.Guard, 2)
		}
		out.Statements = append(out.Statements, s)
	}
	return out
}

// needsProtocol reports whether VXS would give the module other actions without one.
func (p *printer) needsProtocol(m *ir.Module) bool {
	if m.Action == nil || m.ByLabels {
		return false
	}
	implied := m.Commands == nil || slices.ContainsFunc(m.Commands, func(c *ir.Command) bool { return c.Guard.Has(ir.ReadsAction) })
	return !implied || !slices.Equal(p.actions[m.Action], []string{none}) ||
		len(m.Protocol) != 1 || m.Protocol[0].When != p.model.True || len(m.Protocol[0].Actions) == 0
}

func (p *printer) typeOf(sort *ir.Sort) string {
	switch bounds := sort.Interval(); {
	case sort.Kind == ir.BoolKind:
		return "bool"
	case sort.Values != nil:
		return "Z{" + strings.Join(ir.Map(sort.Values, p.values.Shared), ", ") + "}"
	default:
		return fmt.Sprintf("Z{%d..%d}", bounds.Lo, bounds.Hi)
	}
}

// rules also declares, by a rule that never applies, the actions that none permits.
func (p *printer) rules(m *ir.Module) []rule {
	var rules []rule
	names, mentioned := p.actions[m.Action], map[string]bool{}
	for _, r := range m.Protocol {
		out := rule{ir.Map(r.Actions, func(a int64) string { return names[a] }), "other"}
		if r.When != nil {
			out.Condition = p.condition(r.When, 3)
		}
		for _, name := range out.Actions {
			mentioned[name] = true
		}
		rules = append(rules, out)
	}
	if unused := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return mentioned[name] }); len(unused) > 0 {
		rules = append(rules, rule{unused, "false"})
	}
	return rules
}

// label gives a named command of an interleaved model a label of its own, which
// changes no step and keeps the name for traces.
func (p *printer) label(c *ir.Command) string {
	if c.Label != "" {
		return p.labels.Shared(c.Label)
	} else if c.Name != "" && !p.model.LockStep {
		return p.labels.Fresh(c.Name)
	}
	return ""
}

func (p *printer) update(c *ir.Command) string {
	const shortUpdate = 80
	parts := ir.Map(c.Assigns, func(a ir.Assign) string {
		return p.variables[a.Target] + " := " + fold(p.As(a.Value, a.Target.Sort), 3)
	})
	if update := strings.Join(parts, ", "); len(update) <= shortUpdate {
		return cmp.Or(update, "true")
	}
	return strings.Join(parts, ",\n"+indent+indent)
}

package vxs

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"vtrans/emit/internal/print"
	"vtrans/ir"
	"vtrans/passes"
)

const (
	environment = "environment"
	reserved    = "true false other environment deadlock"
	// operators are names only where no formula can mistake them for what they say.
	operators = "A E K GK DK GCK AG AF AX EG EF EX G F X U"
)

// printer spells the names and terms of a translation.
type printer struct {
	*print.Printer
	model       *translation
	current     *ir.Module // whose own names need no qualifier; nil outside modules
	hasProtocol bool       // the current module is written with one

	owner     map[*ir.Symbol]*ir.Module // of variables and actions
	modules   map[*ir.Module]string
	variables map[*ir.Symbol]string
	actions   map[*ir.Symbol][]string
	isValue   map[string]bool

	values, labels, defines, groupNames *print.Names
	groups                              []definition
	groupNamed                          map[definition]string // by the user's name and the members
}

func newNames() *print.Names { return print.NewNames(print.Lexicon{Reserved: reserved, Leading: "_"}) }

func newPrinter(ctx context.Context, t *translation) *printer {
	p := &printer{
		Printer: print.New(ctx, syntax()), model: t, owner: passes.Owners(t.Model),
		modules: map[*ir.Module]string{}, variables: map[*ir.Symbol]string{}, actions: map[*ir.Symbol][]string{},
		isValue: map[string]bool{}, groupNamed: map[definition]string{},
		values: newNames(), labels: newNames(), defines: newNames(), groupNames: newNames(),
	}
	p.Symbol = func(t *ir.Term) string { return p.qualified(t.Symbol, p.variables[t.Symbol], false) }
	p.Value = func(sort *ir.Sort, value int64) string { return p.values.Shared(sort.Values[value]) }
	p.Group, p.Special = p.groupOf, p.special
	p.defines.Block(strings.Fields(operators)...)

	agents := slices.DeleteFunc(slices.Clone(t.Modules), func(m *ir.Module) bool { return m == t.environment })
	p.modules[t.environment] = environment
	for i, name := range newNames().TakeAll(ir.Map(agents, func(m *ir.Module) string { return m.Name })) {
		p.modules[agents[i]] = name
	}
	empty := newNames()
	for _, module := range t.Modules {
		p.nameMembers(module, empty.Inner())
	}
	p.nameValuesAndLabels()
	return p
}

// nameMembers names a module's variables and actions. A define keeps clear of
// all these, since a module's own names would hide it.
func (p *printer) nameMembers(module *ir.Module, local *print.Names) {
	names := local.TakeAll(ir.Map(module.Vars, func(s *ir.Symbol) string {
		if s.Scope == module.Name {
			return s.Name
		}
		return s.String()
	}))
	for i, s := range module.Vars {
		p.variables[s] = names[i]
	}
	p.values.Block(names...)
	p.defines.Block(names...)
	if module.ByLabels {
		p.labels.Block(names...)
	} else if module.Action != nil {
		p.actions[module.Action] = local.TakeAll(module.Action.Sort.Values)
		p.defines.Block(p.actions[module.Action]...)
	}
	p.owner[module.Action] = module
}

func (p *printer) nameValuesAndLabels() {
	for _, s := range p.model.Symbols {
		p.values.Expect(s.Sort.Values...)
	}
	for _, s := range p.model.Symbols {
		for _, value := range s.Sort.Values {
			name := p.values.Shared(value)
			p.isValue[name] = true
			p.defines.Block(name)
		}
	}
	for _, c := range p.model.Commands() {
		p.labels.Expect(c.Label)
	}
	for _, module := range p.model.Modules {
		if module.ByLabels {
			p.actions[module.Action] = make([]string, len(module.Action.Sort.Values))
		}
		for _, c := range module.Commands {
			if c.Label == "" {
				continue
			}
			if name := p.labels.Shared(c.Label); module.ByLabels {
				p.actions[module.Action][c.Pick] = name
			}
		}
	}
}

func (p *printer) qualified(s *ir.Symbol, name string, always bool) string {
	if owner := p.owner[s]; always || owner != p.current {
		return p.modules[owner] + "." + name
	}
	return name
}

// action spells a test. An action goes bare only where its protocol is in sight.
func (p *printer) action(s *ir.Symbol, number int64) string {
	name := p.actions[s][number]
	return p.qualified(s, name, p.isValue[name] || !p.hasProtocol)
}

func (p *printer) groupOf(f *ir.Term) string {
	switch t := p.model; {
	case f.Op == ir.OpKnows:
		return p.modules[t.observers[f.Group.Agents[0]]]
	case f.Op != ir.OpCan:
		return p.group(f.Group, p.observersOf(f.Group))
	case t.actors(f.Group) == nil:
		return p.group(f.Group, []*ir.Module{t.bystander})
	default:
		return p.group(f.Group, t.actors(f.Group))
	}
}

func (p *printer) observersOf(g *ir.Group) []*ir.Module {
	return ir.Map(g.Agents, func(name string) *ir.Module { return p.model.observers[name] })
}

// group declares a group once for each list of modules that stands for it.
func (p *printer) group(g *ir.Group, members []*ir.Module) string {
	key := definition{g.Name, strings.Join(ir.Map(members, func(m *ir.Module) string { return p.modules[m] }), ", ")}
	if p.groupNamed[key] == "" {
		p.groupNamed[key] = p.groupNames.Take(cmp.Or(g.Name, p.modules[members[0]]))
		p.groups = append(p.groups, definition{p.groupNamed[key], key.Text})
	}
	return p.groupNamed[key]
}

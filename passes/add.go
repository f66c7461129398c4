package passes

import (
	"strconv"

	"vtrans/ir"
)

// Names hands out names that differ from those of some list.
type Names map[string]int

func namesOf[T any](items []T, name func(T) string) Names {
	taken := Names{}
	for _, item := range items {
		taken[name(item)] = 1
	}
	return taken
}

// Fresh takes base, or else base with the next free number.
func (taken Names) Fresh(base string) string {
	name := base
	for taken[name] > 0 {
		taken[base]++
		name = base + "_" + strconv.Itoa(taken[base])
	}
	taken[name] = 1
	return name
}

// ModuleNames holds the names of a model's modules.
func ModuleNames(m *ir.Model) Names {
	return namesOf(m.Modules, func(module *ir.Module) string { return module.Name })
}

// addVariable adds a symbol that starts at 0 or false. Its name is made unique by taken.
func addVariable(m *ir.Model, taken Names, scope, name string, sort *ir.Sort) *ir.Symbol {
	s := &ir.Symbol{Scope: scope, Name: name, Sort: sort}
	qualified := s.String()
	s.Name += taken.Fresh(qualified)[len(qualified):]
	m.Symbols, m.Init = append(m.Symbols, s), append(m.Init, m.Is(s, 0))
	return s
}

// Actor returns a lock-step module that may always pick any of the actions.
func Actor(m *ir.Model, name string, actions ...string) *ir.Module {
	module := &ir.Module{Name: name, Protocol: []ir.Rule{{}}}
	module.Action = &ir.Symbol{Scope: name, Name: "Action", Role: ir.Action, Sort: m.Enum("", actions...)}
	for i := range actions {
		module.Protocol[0].Actions = append(module.Protocol[0].Actions, int64(i))
	}
	return module
}

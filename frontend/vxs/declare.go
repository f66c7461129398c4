package vxs

import (
	"fmt"
	"slices"
	"strings"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// lowerer builds the model. After an error it goes on with stand-in terms, to
// find more errors.
type lowerer struct {
	*ir.Model
	log       *diag.Log
	constants *constants
	defines   map[string]*define
	modules   map[string]*moduleScope
	ordered   []*moduleScope
	groups    map[string]*ir.Group
	numbers   map[string]int64 // of named values; ambiguous where types disagree
	values    map[*ir.Sort]map[string]int64
	sorts     map[string]*ir.Sort // by their spelling, so that equal types are one sort
	taken     map[declaration]diag.Pos

	errors   int // including those that were not logged
	reported map[string]bool
	depth    int // of the expression being lowered, through defines
	chain    int // the longest chain of defines used by the current one
}

const ambiguous = -1

// declaration is a name within one of the spaces where names must differ.
type declaration struct{ space, name string }

// moduleScope is a module with its names resolved.
type moduleScope struct {
	*module
	lowered *ir.Module
	symbols map[string]*ir.Symbol
	actions map[string]int64 // those that an expression may name
	picks   []int64          // of each statement, for a module that goes by labels
}

func newLowerer(f *file, in frontend.Input) *lowerer {
	return &lowerer{
		Model:     &ir.Model{Builder: ir.NewBuilder(), Name: frontend.ModelName(in.Model), LockStep: f.sync},
		log:       in.Log,
		constants: newConstants(in.Defines, in.Log),
		defines:   map[string]*define{},
		modules:   map[string]*moduleScope{},
		groups:    map[string]*ir.Group{},
		numbers:   map[string]int64{},
		values:    map[*ir.Sort]map[string]int64{},
		sorts:     map[string]*ir.Sort{},
		taken:     map[declaration]diag.Pos{},
		reported:  map[string]bool{},
	}
}

// isNews reports whether an error at pos is worth wording. A loop may repeat a
// mistake thousands of times, and only its first round is shown.
func (l *lowerer) isNews(pos diag.Pos) bool {
	l.errors++
	return !l.log.Full() && !l.reported[pos.String()]
}

func (l *lowerer) errorf(pos diag.Pos, format string, args ...any) {
	if l.isNews(pos) {
		l.reported[pos.String()] = true
		l.log.Errorf(pos, format, args...)
	}
}

// unknown reports a name that is not among the keys of known.
func unknown[T any](l *lowerer, name ident, complaint string, known map[string]T) {
	if l.isNews(name.pos) {
		l.errorf(name.pos, "%s %s%s", complaint, name.name, frontend.Nearest(l.log, name.name, known))
	}
}

// claim reports whether the name is new in its space, and complains if not.
func (l *lowerer) claim(space string, name ident) bool {
	first, clash := l.taken[declaration{space, name.name}]
	if !clash {
		l.taken[declaration{space, name.name}] = name.pos
	} else {
		l.redeclared(name, first)
	}
	return !clash
}

func (l *lowerer) redeclared(name ident, first diag.Pos) {
	if l.isNews(name.pos) {
		l.errorf(name.pos, "%s is already declared, on line %d", name.name, first.Place().Line)
	}
}

// declare enters every name, so that any may be used before its declaration.
func (l *lowerer) declare(f *file) {
	for _, c := range f.constants {
		if l.claim("global", c.ident) {
			l.constants.declare(c.name, func() *expr { return c.value })
		}
	}
	for _, c := range f.constants {
		if v, err := l.constants.lookUp(c.name, c.pos, nil); err == nil {
			l.Constants = append(l.Constants, ir.Named{Name: c.name, Term: l.Int(v.number), Pos: c.pos})
		}
	}
	l.constants.defines = map[string]*constant{} // for the bounds of ranges
	for _, d := range f.defines {
		if l.claim("global", d.ident) {
			l.constants.defines[d.name] = &constant{read: func() *expr { return d.value }}
		}
		if l.defines[d.name] == nil {
			l.defines[d.name] = &define{definition: d}
		}
	}
	if pos, ok := l.taken[declaration{"global", deadlock}]; ok {
		l.errorf(pos, "deadlock is built in, and cannot be declared")
	}
	for _, m := range f.modules {
		if l.claim("module", m.ident) {
			scope := &moduleScope{module: m, lowered: &ir.Module{Name: m.name, Pos: m.pos}, symbols: map[string]*ir.Symbol{}}
			l.modules[m.name] = scope
			l.ordered = append(l.ordered, scope)
			l.Modules = append(l.Modules, scope.lowered)
			l.declareVariables(scope)
		}
	}
	var public []*ir.Symbol
	if env := l.modules[environment]; env != nil {
		for _, v := range env.variables {
			if v.public {
				public = append(public, env.symbols[v.name])
			}
		}
	}
	if len(public)*len(l.ordered) > limits.Expansion {
		l.errorf(public[0].Pos, "%d agents that each observe %d public variables are past the expansion limit of %d terms",
			len(l.ordered)-1, len(public), limits.Expansion)
		public = nil
	}
	for _, m := range l.ordered {
		l.declareActions(m)
		l.declareAgent(m, public)
	}
	for _, g := range f.groups {
		l.declareGroup(g)
	}
}

func (l *lowerer) declareVariables(m *moduleScope) {
	for _, v := range m.variables {
		if first := m.symbols[v.name]; first != nil {
			l.redeclared(v.ident, first.Pos)
			continue
		}
		if v.public && m.name != environment {
			l.errorf(v.pos, "only a variable of the environment can be public")
		}
		if len(l.Symbols) == limits.InstanceSize {
			l.errorf(v.pos, "%s", frontend.TooMany("variables"))
		}
		s := &ir.Symbol{Scope: m.name, Name: v.name, Sort: l.sortOf(v), Pos: v.pos}
		m.symbols[v.name] = s
		m.lowered.Vars = append(m.lowered.Vars, s)
		l.Symbols = append(l.Symbols, s)
	}
}

func (l *lowerer) sortOf(v variable) *ir.Sort {
	switch {
	case v.values != nil:
		return l.namedValues(v.values)
	case v.low == nil:
		return ir.Bool
	}
	low, lowOK := l.constants.evaluateOrLog(v.low)
	high, highOK := l.constants.evaluateOrLog(v.high)
	spelling := fmt.Sprint(low.number, "..", high.number)
	if !lowOK || !highOK {
		return ir.Int
	} else if low.number > high.number {
		l.errorf(v.low.pos, "the range %s is empty", spelling)
		return ir.Int
	}
	if l.sorts[spelling] == nil {
		l.sorts[spelling] = l.Range(low.number, high.number)
	}
	return l.sorts[spelling]
}

func (l *lowerer) namedValues(values []ident) *ir.Sort {
	names := ir.Map(values, func(v ident) string { return v.name })
	spelling := strings.Join(names, ",")
	if sort := l.sorts[spelling]; sort != nil {
		return sort
	}
	sort, numbers := l.Enum("", names...), map[string]int64{}
	l.sorts[spelling], l.values[sort] = sort, numbers
	for i, v := range values {
		if _, twice := numbers[v.name]; twice {
			l.errorf(v.pos, "%s is listed twice in this type", v.name)
		}
		numbers[v.name] = int64(i)
		if n, seen := l.numbers[v.name]; seen && n != int64(i) {
			l.numbers[v.name] = ambiguous
		} else {
			l.numbers[v.name] = int64(i)
		}
	}
	return sort
}

func (l *lowerer) declareAgent(m *moduleScope, public []*ir.Symbol) {
	agent := &ir.Agent{Name: m.name, Observes: slices.Clone(m.lowered.Vars)}
	l.Agents = append(l.Agents, agent)
	if l.LockStep {
		agent.Module = m.name
	}
	env := l.modules[environment]
	if m != env {
		agent.Observes = append(agent.Observes, public...)
	}
	if m.sees == nil {
		return
	}
	observed := map[*ir.Symbol]bool{}
	for _, s := range agent.Observes {
		observed[s] = true
	}
	for _, name := range m.sees {
		if env == nil {
			l.errorf(name.pos, "sees names variables of the environment, and the model has none")
		} else if s := env.symbols[name.name]; s == nil {
			unknown(l, name, "the environment has no variable", env.symbols)
		} else if !observed[s] {
			observed[s] = true
			agent.Observes = append(agent.Observes, s)
		}
	}
}

func (l *lowerer) declareGroup(g group) {
	lowered, listed := &ir.Group{Name: g.name}, map[string]bool{}
	for _, member := range g.members {
		if l.modules[member.name] == nil {
			unknown(l, member, "unknown agent", l.modules)
		} else if !listed[member.name] {
			listed[member.name] = true
			lowered.Agents = append(lowered.Agents, member.name)
		}
	}
	if l.claim("group", g.ident) {
		l.groups[g.name] = lowered
		l.Groups = append(l.Groups, lowered)
	}
}

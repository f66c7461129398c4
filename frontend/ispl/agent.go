package ispl

import (
	"math/bits"
	"slices"
	"strings"

	"vtrans/frontend"
	"vtrans/internal/limits"
	"vtrans/ir"
)

type agent struct {
	decl      *agentDecl
	module    *ir.Module
	observer  *ir.Agent
	variables map[string]*variable
	lobsvars  map[string]bool
	actions   map[string]int64
}

type variable struct {
	symbol     *ir.Symbol
	enum       *enum // nil for the other types
	observable bool
	place      int // among its agent's variables
}

// enum is a set of literals. Variables with the same set share one, in the order
// first written, so that they compare and copy as plain integers.
type enum struct {
	sort   *ir.Sort
	values map[string]int64
}

// noAction names what the Environment does when it takes none of its actions.
const noAction = "none"

func (l *lowerer) declareAgents(decls []*agentDecl) {
	if decls[0].name.text != environmentName {
		decls = slices.Insert(decls, 0, &agentDecl{name: name{text: environmentName}})
	}
	var shown []*ir.Symbol // the Obsvars
	shownValues := map[string]bool{}
	sightings := 0
	for _, decl := range decls {
		switch {
		case l.agents[decl.name.text] == nil:
		case decl.name.text == environmentName:
			l.log.Errorf(decl.name.pos, "the Environment must be the first agent, and appear once")
			continue
		default:
			l.log.Warnf(decl.name.pos, "agent %s is defined again, and this definition is ignored", decl.name.text)
			continue
		}
		a := l.declareAgent(decl)
		l.warnOfClashes(decl, shownValues)
		if l.environment == nil {
			l.environment = a
			shown = slices.DeleteFunc(slices.Clone(a.module.Vars), func(s *ir.Symbol) bool { return !a.variables[s.Name].observable })
			a.observer.Observes = a.module.Vars
			continue
		}
		if sightings += len(shown); sightings > 10*limits.Expansion {
			l.log.Errorf(decl.name.pos, "so many agents see so many Obsvars that the model is past the expansion limit")
			shown, sightings = nil, 0
		}
		a.observer.Observes = slices.Concat(a.module.Vars, shown, l.lobsvars(a))
	}
	if len(l.agentList) == 1 {
		l.tolerate(decls[0].name.pos, "a model whose only agent is the Environment")
	}
}

// warnOfClashes looks for a variable named like a value of its agent or of the Obsvars.
// It adds the latter to shownValues.
func (l *lowerer) warnOfClashes(decl *agentDecl, shownValues map[string]bool) {
	own := map[string]bool{}
	for _, v := range decl.variables {
		for _, literal := range v.literals {
			if own[literal.text] = true; v.observable {
				shownValues[literal.text] = true
			}
		}
	}
	for _, v := range decl.variables {
		if own[v.name.text] || shownValues[v.name.text] {
			l.tolerate(v.name.pos, "a variable named like a value of its agent or of the Obsvars")
		}
	}
}

func (l *lowerer) declareAgent(decl *agentDecl) *agent {
	a := &agent{
		decl:      decl,
		module:    &ir.Module{Name: decl.name.text, Pos: decl.name.pos},
		observer:  &ir.Agent{Name: decl.name.text},
		variables: map[string]*variable{},
		actions:   map[string]int64{},
	}
	for _, v := range decl.variables {
		l.declareVariable(a, v)
	}
	var actions []string
	for i, action := range l.distinct(decl.actions, "action") {
		a.actions[action.text] = int64(i)
		actions = append(actions, action.text)
	}
	// Without a protocol, MCMAS lets the Environment's action bits take any
	// pattern, and some patterns name no action. It gives one action one bit.
	if n := len(actions); n == 0 || len(decl.protocol) == 0 && (n == 1 || bits.OnesCount(uint(n)) > 1) {
		actions = append(actions, frontend.Unused(noAction, func(name string) bool { return slices.Contains(actions, name) }))
	}
	a.module.Action = &ir.Symbol{Scope: decl.name.text, Name: actionName, Sort: l.Enum("", actions...), Role: ir.Action, Pos: decl.name.pos}

	if decl.name.text != environmentName || len(decl.variables)+len(decl.actions) > 0 {
		l.model.Modules = append(l.model.Modules, a.module)
		a.observer.Module = a.module.Name
	}
	l.model.Agents = append(l.model.Agents, a.observer)
	l.agents[decl.name.text] = a
	l.agentList = append(l.agentList, a)
	return a
}

func (l *lowerer) declareVariable(a *agent, decl variableDecl) {
	if earlier := a.variables[decl.name.text]; earlier != nil {
		if earlier.observable != decl.observable {
			l.log.Errorf(decl.name.pos, "%s is declared in both Obsvars and Vars", decl.name.text)
		} else {
			l.log.Warnf(decl.name.pos, "variable %s is declared again, and this declaration is ignored", decl.name.text)
		}
		return
	}
	v := &variable{
		symbol:     &ir.Symbol{Scope: a.module.Name, Name: decl.name.text, Sort: ir.Bool, Pos: decl.name.pos},
		observable: decl.observable,
		place:      len(a.module.Vars),
	}
	switch decl.kind {
	case integerVariable:
		low, high := l.integer(decl.low), l.integer(decl.high)
		if low > high {
			l.log.Errorf(decl.low.Pos, "the range %d..%d is empty", low, high)
		}
		v.symbol.Sort = l.Range(low, max(low, high))
	case enumVariable:
		if len(decl.literals) == 0 {
			l.log.Errorf(decl.name.pos, "%s needs at least one value", decl.name.text)
		}
		v.enum = l.enumOf(l.distinct(decl.literals, "value"))
		v.symbol.Sort = v.enum.sort
	}
	if len(l.model.Symbols) == limits.InstanceSize {
		l.log.Errorf(decl.name.pos, "%s", frontend.TooMany("variables"))
	}
	a.variables[decl.name.text] = v
	a.module.Vars = append(a.module.Vars, v.symbol)
	l.model.Symbols = append(l.model.Symbols, v.symbol)
}

func (l *lowerer) integer(n *node) int64 {
	value, ok := ir.Int.Parse(n.Text)
	if !ok {
		l.log.Errorf(n.Pos, frontend.TooLarge)
		return 0
	}
	return value
}

func (l *lowerer) enumOf(literals []name) *enum {
	words := ir.Map(literals, func(n name) string { return n.text })
	key := strings.Join(slices.Sorted(slices.Values(words)), ",")
	if l.enums[key] == nil {
		e := &enum{l.Enum("", words...), make(map[string]int64, len(words))}
		for i, word := range words {
			e.values[word] = int64(i)
		}
		l.enums[key] = e
	}
	return l.enums[key]
}

func (l *lowerer) lobsvars(a *agent) []*ir.Symbol {
	var seen []*ir.Symbol
	a.lobsvars = map[string]bool{}
	for _, n := range l.distinct(a.decl.lobsvars, "variable") {
		switch v := l.variable(l.environment, n); {
		case v == nil:
		case v.observable:
			l.tolerate(n.pos, "an Obsvars entry in Lobsvars; every agent sees it already")
		default:
			a.lobsvars[n.text] = true
			seen = append(seen, v.symbol)
		}
	}
	return seen
}

// agent, variable and action look a name up, and report it if it is unknown.
func (l *lowerer) agent(n name) *agent {
	a := l.agents[n.text]
	if a == nil {
		hint := frontend.Nearest(l.log, n.text, l.agents)
		if l.groups[n.text] != nil {
			hint = "; it is a group"
		}
		l.log.Errorf(n.pos, "there is no agent %s%s", n.text, hint)
	}
	return a
}

func (l *lowerer) variable(owner *agent, n name) *variable {
	v := owner.variables[n.text]
	if v == nil {
		l.log.Errorf(n.pos, "%s has no variable %s%s", owner.module.Name, n.text, frontend.Nearest(l.log, n.text, owner.variables))
	}
	return v
}

func (l *lowerer) action(owner *agent, n name) (int64, bool) {
	value, ok := owner.actions[n.text]
	if !ok {
		l.log.Errorf(n.pos, "%s has no action %s%s", owner.module.Name, n.text, frontend.Nearest(l.log, n.text, owner.actions))
	}
	return value, ok
}

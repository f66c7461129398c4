package ir

import (
	"errors"
	"fmt"
	"slices"

	"vtrans/internal/diag"
)

// Verify reports where the model breaks the rules of the IR.
func (m *Model) Verify() error {
	v := verifier{Model: m, declared: map[*Symbol]bool{}, owner: map[*Symbol]*Module{}, agents: map[string]bool{}}
	v.declarations()
	v.formulas()
	for _, module := range m.Modules {
		v.module(module)
	}
	v.parts()
	Walk(v.term, m.Terms()...)
	return errors.Join(v.problems...)
}

type verifier struct {
	*Model
	declared map[*Symbol]bool
	owner    map[*Symbol]*Module
	agents   map[string]bool
	problems []error
}

func (v *verifier) require(ok bool, pos diag.Pos, rule string, subject fmt.Stringer) {
	const enough = 10
	if !ok && len(v.problems) < enough {
		v.problems = append(v.problems, diag.Errorf(pos, "%s: %v", rule, subject))
	}
}

type name string

func (n name) String() string { return string(n) }

func (v *verifier) declarations() {
	type key struct{ kind, name string }
	taken := map[key]bool{}
	unique := func(kind, text string, pos diag.Pos) {
		v.require(text != "" && !taken[key{kind, text}], pos, "each "+kind+" needs a name of its own", name(text))
		taken[key{kind, text}] = true
	}
	for _, s := range v.Symbols {
		unique("symbol", s.String(), s.Pos)
		v.declared[s] = true
		v.require(s.Role != Action, s.Pos, "an action is not part of the state", s)
		bounds := s.Sort.Interval()
		v.require(bounds.Lo <= bounds.Hi, s.Pos, "the sort is empty", s)
		v.require(s.Sort.Values == nil || bounds == Interval{0, int64(len(s.Sort.Values)) - 1}, s.Pos, "named values count from 0", s)
	}
	for _, module := range v.Modules {
		unique("module", module.Name, module.Pos)
		for _, s := range module.Vars {
			v.require(v.declared[s] && v.owner[s] == nil, s.Pos, "a module's variable is undeclared or has two owners", s)
			v.owner[s] = module
		}
		v.declared[module.Action] = true
	}
	for _, a := range v.Agents {
		unique("agent", a.Name, diag.Pos{})
		v.agents[a.Name] = true
		v.require(a.Module == "" || v.LockStep && taken[key{"module", a.Module}], diag.Pos{}, "an agent acts through a lock-step module", name(a.Name))
		for _, s := range a.Observes {
			v.require(v.declared[s] && s.Role != Action, s.Pos, "an agent observes only the state", s)
		}
		v.condition(a.Red, diag.Pos{}, 0)
	}
	for _, p := range v.Properties {
		unique("property", p.Name, p.Pos)
	}
}

// condition checks a truth-valued term, if there is one, against the traits that its place allows.
func (v *verifier) condition(t *Term, pos diag.Pos, allowed Trait) {
	if t != nil {
		v.require(t.IsBool(), pos, "not a condition", t)
		v.placed(t, pos, allowed)
	}
}

func (v *verifier) placed(t *Term, pos diag.Pos, allowed Trait) {
	const special = ReadsNext | ReadsAction | ReadsDeadlock | Modal | Path
	v.require(!t.Has(special&^allowed), pos, "an operator, action or next value that is not allowed here", t)
}

func (v *verifier) formulas() {
	for _, t := range v.Init {
		v.condition(t, diag.Pos{}, 0)
	}
	for _, t := range v.Fair {
		v.condition(t, diag.Pos{}, Modal|ReadsDeadlock)
	}
	for _, p := range v.Properties {
		v.require((p.Formula == nil) == (p.Unsupported != ""), p.Pos, "a property has a formula or a reason", name(p.Name))
		v.condition(p.Formula, p.Pos, Modal|ReadsDeadlock)
	}
	for _, n := range slices.Concat(v.Axioms, v.Constraints) {
		v.condition(n.Term, n.Pos, 0)
	}
	for _, n := range v.Axioms {
		v.require(!n.Term.Has(ReadsState), n.Pos, "an axiom reads only rigid symbols", n.Term)
	}
	for _, n := range v.Assume {
		v.condition(n.Term, n.Pos, Modal|Path)
	}
	for _, n := range v.Theorems {
		v.condition(n.Term, n.Pos, ReadsNext)
		v.require(!n.Stateless || !n.Term.Has(ReadsState|ReadsNext), n.Pos, "a stateless theorem reads only rigid symbols", n.Term)
	}
}

func (v *verifier) module(module *Module) {
	action := module.Action
	ok := action == nil && module.Protocol == nil && !module.ByLabels
	if v.LockStep {
		ok = action != nil && action.Role == Action && len(action.Sort.Values) > 0 && (!module.ByLabels || module.Protocol == nil)
	}
	if v.require(ok, module.Pos, "a module has actions exactly in lock step", name(module.Name)); !ok {
		return
	}
	for _, rule := range module.Protocol {
		v.condition(rule.When, rule.Pos, 0)
		for _, a := range rule.Actions {
			v.require(action.Sort.Interval().Contains(a), rule.Pos, "no such action", action)
		}
	}
	picks, labels := map[string]int64{}, map[int64]string{}
	for _, c := range module.Commands {
		v.command(module, c)
		if !module.ByLabels {
			v.require(!v.LockStep || c.Label == "", c.Pos, "a module with a protocol has no labels", name(c.Label))
			continue
		}
		pick, known := picks[c.Label]
		label, used := labels[c.Pick]
		v.require(action.Sort.Interval().Contains(c.Pick) && (!used || label == c.Label) && (!known || c.Label == "" || pick == c.Pick),
			c.Pos, "each label has one action of its own", name(c.Label))
		picks[c.Label], labels[c.Pick] = c.Pick, c.Label
		v.placed(c.Guard, c.Pos, 0)
	}
}

func (v *verifier) command(module *Module, c *Command) {
	v.condition(c.Guard, c.Pos, ReadsAction)
	v.condition(c.Relation, c.Pos, ReadsNext)
	plain := c.Params == nil && c.Frees == nil && c.Relation == nil && c.Fairness == nil
	v.require(plain || c.Label == "" && !v.LockStep, c.Pos, "parameters, relations and fairness need an unlabelled interleaved command", name(c.Name))
	for _, k := range c.Checks {
		v.condition(k.Cond, k.Pos, ReadsAction)
	}
	for _, a := range c.Assigns {
		v.require(len(a.Index) == len(a.Target.Params) && a.Value.Fits(a.Target.Sort), a.Pos, "ill-sorted assignment", a.Target)
		v.placed(a.Value, a.Pos, ReadsAction)
	}
	written := map[*Symbol]bool{}
	for _, s := range c.Writes() {
		mine := v.owner[s] == nil || v.owner[s] == module
		v.require(v.declared[s] && s.Role == Mutable && mine, c.Pos, "the command may not write", s)
		v.require(!written[s] || len(s.Params) > 0, c.Pos, "written twice", s)
		written[s] = true
	}
}

// parts checks that commands which fire together write different symbols.
func (v *verifier) parts() {
	events := []*Event{{Parts: v.Lanes()}}
	if !v.LockStep {
		events = v.Events()
	}
	for _, event := range events {
		writer := map[*Symbol]int{}
		for i, part := range event.Parts {
			for _, c := range part.Commands {
				for _, s := range c.Writes() {
					first, seen := writer[s]
					v.require(!seen || first == i, c.Pos, "two commands of one step write", s)
					writer[s] = i
				}
			}
		}
	}
}

// Fits reports whether the term may stand for a value of the sort, bounds aside.
func (t *Term) Fits(s *Sort) bool {
	if s.Kind == OpaqueKind {
		return t.Sort == s
	}
	return t.Sort.Kind == s.Kind || s.Kind == RatKind && t.Sort.Kind == IntKind
}

func (v *verifier) term(t *Term) bool {
	all := func(s *Sort, args []*Term) bool {
		return !slices.ContainsFunc(args, func(arg *Term) bool { return !arg.Fits(s) })
	}
	alike := func(args []*Term) bool { return all(args[0].Sort, args) || all(Rat, args) }
	var ok bool
	switch t.Op {
	case OpSymbol, OpNext:
		ok = v.declared[t.Symbol] && slices.EqualFunc(t.Args, t.Symbol.Params, (*Term).Fits)
	case OpIte:
		ok = t.Args[0].IsBool() && alike(t.Args[1:]) && (t.IsBool() || !t.Has(Modal))
	case OpEq:
		ok = alike(t.Args)
	case OpDiv, OpMod:
		ok = all(Int, t.Args)
	case OpLt, OpLe, OpAdd, OpNeg, OpMul, OpMin, OpMax, OpQuot:
		ok = all(Rat, t.Args)
	case OpCan:
		goal := t.Args[0]
		ok = v.LockStep && goal.Op >= OpNextTime && goal.Op <= OpUntil &&
			!slices.ContainsFunc(goal.Args, func(arg *Term) bool { return arg.Has(Path) })
	default:
		ok = all(Bool, t.Args)
	}
	if t.Group != nil {
		single := t.Op == OpKnows || t.Op == OpObliged
		ok = ok && (!single || len(t.Group.Agents) == 1) && !slices.ContainsFunc(t.Group.Agents, func(a string) bool { return !v.agents[a] })
	}
	v.require(ok, diag.Pos{}, "ill-formed term", t)
	return true
}

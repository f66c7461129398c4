// Package ispl reads ISPL, the language of MCMAS 1.3, with the meaning that
// MCMAS gives it. Each agent becomes a lock-step module and an observer.
package ispl

import (
	"context"
	"slices"

	"vtrans/frontend"
	"vtrans/frontend/internal/rational"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// Read lowers an ISPL file, and any further formulas, to a finite model.
func Read(ctx context.Context, in frontend.Input) (*ir.Model, error) {
	if in.Spec != nil {
		in.Log.Errorf(in.Spec.At(0), "an ISPL model takes no second file; its properties go under Formulae")
	}
	f, ok := parseFile(in.Model, in.Log)
	if !ok {
		return nil, in.Log.Err()
	}
	names := frontend.NewPropertyNames(in.Formulas)
	for i := range f.properties {
		f.properties[i].name = names.Unnamed(i)
	}
	for _, src := range in.Formulas {
		if p, ok := parseProperty(src, in.Log); ok {
			p.name = src.Name
			f.properties = append(f.properties, p)
		}
	}
	l := newLowerer(in)
	l.declareAgents(f.agents)
	for _, a := range l.agentList {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		l.behaviour(a, f.singleAssignment)
	}
	l.evaluation(f.propositions)
	l.model.Init = ir.Conjuncts(l.condition(f.initial, scope{initial: true}))
	l.declareGroups(f.groups)
	if !in.Log.Failed() {
		l.ends = findDeadEnds(l.model)
	}
	l.formulas(f)
	if err := in.Log.Err(); err != nil {
		return nil, err
	}
	return l.model, nil
}

// lowerer resolves names, checks types and builds the model, in one pass.
type lowerer struct {
	*ir.Builder
	model   *ir.Model
	log     *diag.Log
	numbers *rational.Algebra

	agentList    []*agent
	agents       map[string]*agent
	environment  *agent
	enums        map[string]*enum // by sorted literals
	propositions map[string]*ir.Term
	groups       map[string]*ir.Group
	ends         deadEnds
	warned       map[string]bool
	spelt        int // terms spent to relate different enumerations
}

func newLowerer(in frontend.Input) *lowerer {
	b := ir.NewBuilder()
	return &lowerer{
		Builder:      b,
		model:        &ir.Model{Builder: b, Name: frontend.ModelName(in.Model), LockStep: true, Overflow: ir.Dropped},
		log:          in.Log,
		numbers:      rational.New(b),
		agents:       map[string]*agent{},
		enums:        map[string]*enum{},
		propositions: map[string]*ir.Term{},
		groups:       map[string]*ir.Group{},
		ends:         noDeadEnds(b),
		warned:       map[string]bool{},
	}
}

// tolerate warns, once for each kind, of something that has one clear meaning
// although MCMAS refuses it.
func (l *lowerer) tolerate(pos diag.Pos, what string) {
	if !l.warned[what] {
		l.warned[what] = true
		l.log.Warnf(pos, "MCMAS does not accept %s", what)
	}
}

func (l *lowerer) evaluation(propositions []proposition) {
	for _, p := range propositions {
		if l.propositions[p.name.text] != nil {
			l.log.Warnf(p.name.pos, "proposition %s is defined again, and this definition replaces the earlier one", p.name.text)
		}
		l.propositions[p.name.text] = l.condition(p.condition, scope{})
	}
	for _, p := range lastOfEach(propositions, func(p proposition) string { return p.name.text }) {
		l.model.Defines = append(l.model.Defines, ir.Named{Name: p.name.text, Term: l.propositions[p.name.text], Pos: p.name.pos})
	}
}

func (l *lowerer) declareGroups(groups []groupDecl) {
	for _, g := range groups {
		if l.groups[g.name.text] != nil {
			l.log.Warnf(g.name.pos, "group %s is defined again, and this definition replaces the earlier one", g.name.text)
		}
		group := &ir.Group{Name: g.name.text}
		for _, member := range l.distinct(g.members, "agent") {
			if l.agent(member) != nil {
				group.Agents = append(group.Agents, member.text)
			}
		}
		l.groups[group.Name] = group
	}
	for _, g := range lastOfEach(groups, func(g groupDecl) string { return g.name.text }) {
		l.model.Groups = append(l.model.Groups, l.groups[g.name.text])
	}
}

// lastOfEach drops the items that a later one of the same name replaces.
func lastOfEach[T any](items []T, nameOf func(T) string) []T {
	var kept []T
	seen := map[string]bool{}
	for _, item := range slices.Backward(items) {
		if !seen[nameOf(item)] {
			seen[nameOf(item)] = true
			kept = append(kept, item)
		}
	}
	slices.Reverse(kept)
	return kept
}

// distinct drops repeated names, with a warning.
func (l *lowerer) distinct(names []name, what string) []name {
	seen := make(map[string]bool, len(names))
	return slices.DeleteFunc(names, func(n name) bool {
		repeated := seen[n.text]
		if seen[n.text] = true; repeated {
			l.log.Warnf(n.pos, "%s %s is listed twice", what, n.text)
		}
		return repeated
	})
}

package passes

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"vtrans/ir"
	"vtrans/passes/cases"
)

// Relations turns each command that frees variables under a relation into
// commands that only assign. What the relation determines becomes an assignment;
// each real choice gives one command per alternative.
func Relations(ctx context.Context, m *ir.Model) (*ir.Model, error) {
	if !slices.ContainsFunc(m.Commands(), isRelational) {
		return m, nil
	}
	a := analyse(ctx, m)
	for _, module := range a.m.Modules {
		module.Commands = slices.Concat(ir.Map(module.Commands, a.plainCommands)...)
	}
	return a.result()
}

func isRelational(c *ir.Command) bool { return c.Frees != nil || c.Relation != nil }

// plainCommands returns one or more commands without a relation that together do what c does.
func (a *analysis) plainCommands(c *ir.Command) []*ir.Command {
	if !isRelational(c) {
		return []*ir.Command{c}
	}
	a.At = c.Pos
	r := relation{analysis: a, command: c}
	if r.solve(cmp.Or(c.Relation, a.True), nil); r.found == nil {
		r.add(a.False, nil) // an undefined guard is still a fault
	}
	return r.found
}

// factor turns the event of a relational command into parts that only assign.
// Choices that do not depend on each other are parts of their own, so that their
// numbers add rather than multiply.
func (a *analysis) factor(event *ir.Event) {
	module, c := event.Parts[0].Module, event.Parts[0].Commands[0]
	if !isRelational(c) {
		return
	}
	a.At = c.Pos
	groups, _ := a.Components(a.Conjuncts(cmp.Or(c.Relation, a.True)))
	var factors []*ir.Command
	bound := map[*ir.Symbol]bool{}
	for _, group := range groups {
		f := &ir.Command{Guard: a.True, Relation: a.And(group...), Pos: c.Pos}
		for _, next := range a.Unknowns(f.Relation) {
			f.Frees, bound[next.Symbol] = append(f.Frees, next.Symbol), true
		}
		factors = append(factors, f)
	}
	for _, s := range c.Frees {
		if !bound[s] {
			factors = append(factors, &ir.Command{Guard: a.True, Frees: []*ir.Symbol{s}, Pos: c.Pos})
		}
	}
	c.Frees, c.Relation = nil, nil
	for _, f := range factors {
		if plain := a.plainCommands(f); len(plain) == 1 {
			c.Guard, c.Assigns = a.And(c.Guard, plain[0].Guard), append(c.Assigns, plain[0].Assigns...)
		} else {
			name := module.Name + " part " + strconv.Itoa(len(event.Parts))
			event.Parts = append(event.Parts, ir.Part{Module: &ir.Module{Name: name}, Commands: plain})
		}
	}
}

type relation struct {
	*analysis
	command *ir.Command
	found   []*ir.Command
}

// solve adds the commands for the rest p of the relation, given the values chosen so far.
func (r *relation) solve(p *ir.Term, chosen []cases.Definition) {
	if !r.Spend(int64(len(chosen))+1) || r.Never(r.And(p, r.command.Guard)) {
		return
	}
	chosen = slices.Clip(chosen)
	conjuncts := r.Conjuncts(p)
	rest, defined := r.Define(conjuncts)
	if rest == nil {
		rest, defined = r.determine(conjuncts)
	}
	if rest != nil {
		r.solve(rest, append(chosen, defined...))
		return
	}
	var next *ir.Term
	if i := slices.IndexFunc(conjuncts, func(q *ir.Term) bool { return q.Has(ir.ReadsNext) }); i >= 0 {
		alternatives := r.Alternatives(conjuncts[i])
		for _, conjuncts[i] = range alternatives {
			r.solve(r.And(conjuncts...), chosen)
		}
		unknowns := r.Unknowns(conjuncts[i])
		if alternatives != nil || unknowns == nil {
			return
		}
		next = unknowns[0]
	} else if next = r.unchosen(chosen); next == nil {
		r.add(p, chosen)
		return
	}
	values := next.Sort.Interval()
	for value := values.Lo; value <= values.Hi && r.Spend(1); value++ {
		r.solve(r.Given(p, next, value), append(chosen, cases.Definition{Next: next, Value: r.Const(next.Sort, value)}))
	}
}

// determine is Define for a next value that conjuncts about it alone leave no
// choice for, as in (c -> x' = 1) and (not c -> x' = x).
func (r *relation) determine(conjuncts []*ir.Term) (rest *ir.Term, found []cases.Definition) {
	about := map[*ir.Term][]*ir.Term{}
	var order []*ir.Term
	for _, p := range conjuncts {
		if unknowns := r.Unknowns(p); len(unknowns) == 1 {
			if about[unknowns[0]] == nil {
				order = append(order, unknowns[0])
			}
			about[unknowns[0]] = append(about[unknowns[0]], p)
		}
	}
	values := map[*ir.Term]*ir.Term{}
	for _, next := range order {
		if value := r.onlyValue(next, r.And(about[next]...)); value != nil {
			values[next], found = value, append(found, cases.Definition{Next: next, Value: value})
		}
	}
	if found == nil {
		return nil, nil
	}
	return r.And(slices.DeleteFunc(ir.Map(conjuncts, r.Replace(values)), func(p *ir.Term) bool { return r.Never(r.Not(p)) })...), found
}

// onlyValue returns the value of next that satisfies p if any does, or nil if several may.
func (r *relation) onlyValue(next, p *ir.Term) *ir.Term {
	const mostValues = 16
	values := next.Sort.Interval()
	if values.Size() > mostValues {
		return nil
	}
	only, earlier := r.Const(next.Sort, values.Lo), r.Given(p, next, values.Lo)
	for value := values.Lo + 1; value <= values.Hi; value++ {
		allowed := r.Given(p, next, value)
		if !r.Never(r.And(allowed, earlier)) {
			return nil
		}
		only, earlier = r.Ite(allowed, r.Const(next.Sort, value), only), r.Or(earlier, allowed)
	}
	return only
}

func (r *relation) unchosen(chosen []cases.Definition) *ir.Term {
	done := map[*ir.Symbol]bool{}
	for _, d := range chosen {
		done[d.Next.Symbol] = true
	}
	if i := slices.IndexFunc(r.command.Frees, func(s *ir.Symbol) bool { return !done[s] }); i >= 0 {
		return r.Next(r.command.Frees[i])
	}
	return nil
}

func (r *relation) add(when *ir.Term, chosen []cases.Definition) {
	c := *r.command
	c.Guard, c.Assigns, c.Frees, c.Relation = r.And(c.Guard, r.total(when)), slices.Clone(c.Assigns), nil, nil
	for _, d := range chosen {
		if d.Value != r.Read(d.Next.Symbol) {
			c.Assigns = append(c.Assigns, ir.Assign{Target: d.Next.Symbol, Value: r.total(d.Value), Pos: c.Pos})
		}
	}
	if undefined := r.Undefined(r.command.Guard); when.IsFalse() {
		c.Guard = r.And(undefined, r.command.Guard, r.Not(undefined))
	}
	const stepsPerCommand = 20 // so that the budget ends near limits.InstanceSize commands
	r.Spend(stepsPerCommand)
	r.found = append(r.found, &c)
}

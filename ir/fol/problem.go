package fol

import (
	"fmt"
	"maps"
	"slices"

	"vtrans/ir"
)

// Problem asks whether facts can hold together. Its terms read no next state:
// each state has symbols of its own, but shares those that a step left alone.
//
// A problem may extend a Parent, so that a solver can keep the parent's facts
// while it tries several children.
type Problem struct {
	Parent      *Problem
	Symbols     []*ir.Symbol // take any value; the facts bound them
	Definitions []Definition // each reads only symbols and earlier definitions
	Facts       []*ir.Term

	// States and Moves are the whole run so far, with Moves[i] leading out of States[i].
	States []State
	Moves  []Move
}

// State maps a symbol of the model to its copy. One that is missing stands for itself.
type State map[*ir.Symbol]*ir.Symbol

// Symbol returns what holds the symbol's value in this state.
func (st State) Symbol(s *ir.Symbol) *ir.Symbol {
	if copied := st[s]; copied != nil {
		return copied
	}
	return s
}

// Move is a step by one of several transitions, or by none where no When holds.
type Move []Option

// Option is one way to make a move.
type Option struct {
	Transition *Transition
	When       *ir.Term
	Args       []*ir.Symbol // one for each parameter
}

// Child returns a problem that adds facts to p.
func (p *Problem) Child(facts ...*ir.Term) *Problem {
	return &Problem{Parent: p, Facts: facts, States: slices.Clip(p.States), Moves: slices.Clip(p.Moves)}
}

// Chain lists the problem's ancestors from the first, and then itself.
func (p *Problem) Chain() []*Problem {
	var chain []*Problem
	for ; p != nil; p = p.Parent {
		chain = append(chain, p)
	}
	slices.Reverse(chain)
	return chain
}

// Flat returns the same problem without a parent.
func (p *Problem) Flat() *Problem {
	flat := &Problem{States: p.States, Moves: p.Moves}
	for _, link := range p.Chain() {
		flat.Symbols = append(flat.Symbols, link.Symbols...)
		flat.Definitions = append(flat.Definitions, link.Definitions...)
		flat.Facts = append(flat.Facts, link.Facts...)
	}
	return flat
}

// Last returns the latest state.
func (p *Problem) Last() State { return p.States[len(p.States)-1] }

// In returns a rewriter that reads a term of the model in a state.
func (s *System) In(st State) func(*ir.Term) *ir.Term { return s.between(st, nil, nil) }

// Across returns a rewriter that reads a term of the model over the two states of a step.
func (s *System) Across(now, next State) func(*ir.Term) *ir.Term { return s.between(now, next, nil) }

// between returns a rewriter that reads a term over two states, with constants for parameters.
func (s *System) between(now, next State, args map[*ir.Var]*ir.Symbol) func(*ir.Term) *ir.Term {
	return s.Rewriter(func(t *ir.Term, read func(*ir.Term) *ir.Term) *ir.Term {
		switch {
		case t.Op == ir.OpSymbol:
			return s.Read(now.Symbol(t.Symbol), ir.Map(t.Args, read)...)
		case t.Op == ir.OpNext:
			return s.Read(next.Symbol(t.Symbol), ir.Map(t.Args, read)...)
		case t.Op == ir.OpVar && args[t.Var] != nil:
			return s.Read(args[t.Var])
		}
		return nil
	})
}

// Root is the problem of one state that is bound only by the axioms, the
// constraints and the sorts. Its symbols are the model's own.
func (s *System) Root() *Problem { return s.rootWith(slices.Concat(s.Axioms, s.Constraints)) }

func (s *System) rootWith(facts []ir.Named) *Problem {
	p := &Problem{Definitions: slices.Clip(s.Derived), States: []State{{}}}
	for _, symbol := range s.Model.Symbols {
		if !s.isDefined(symbol) {
			s.declare(p, symbol)
		}
	}
	for _, fact := range facts {
		p.Facts = append(p.Facts, fact.Term)
	}
	return p
}

func (s *System) isDefined(symbol *ir.Symbol) bool {
	return symbol.Role == ir.Derived && slices.ContainsFunc(s.Derived, func(d Definition) bool { return d.Symbol == symbol })
}

func (s *System) declare(p *Problem, symbol *ir.Symbol) {
	p.Symbols = append(p.Symbols, symbol)
	if bounded := InSort(s.Builder, symbol); !bounded.IsTrue() {
		p.Facts = append(p.Facts, bounded)
	}
}

// Fails returns the child of p in whose last state the condition is false.
func (s *System) Fails(p *Problem, condition *ir.Term) *Problem {
	return p.Child(s.Not(s.In(p.Last())(condition)))
}

// Step returns the child of p that goes on by one transition. Updated symbols
// are definitions, which is the quickest form for a single step.
func (s *System) Step(parent *Problem, t *Transition) *Problem {
	p, now := parent.Child(), parent.Last()
	next := maps.Clone(now)
	for _, symbol := range t.Changes() {
		next[symbol] = copyFor(p, symbol)
	}
	for _, symbol := range t.Frees {
		s.declare(p, next[symbol])
	}
	option, read := s.option(p, t, next)
	for _, u := range t.Updates {
		p.Definitions = append(p.Definitions, Definition{next[u.Symbol], u.Vars, read(u.Value)})
	}
	p.Facts = append(p.Facts, s.enabling(option, read)...)
	s.arrive(p, next, Move{option})
	return p
}

// Free returns the child of p whose next state is unrelated to its last.
func (s *System) Free(parent *Problem) *Problem {
	p, next := parent.Child(), State{}
	for _, symbol := range s.Model.Symbols {
		if symbol.Role == ir.Mutable {
			next[symbol] = copyFor(p, symbol)
			s.declare(p, next[symbol])
		}
	}
	s.copyDerived(p, next)
	s.arrive(p, next, nil)
	return p
}

// Choose returns the child of p that goes on by any of the transitions, or
// stays where it is if stay holds there. Its size is the sum of theirs.
func (s *System) Choose(parent *Problem, transitions []*Transition, stay *ir.Term) *Problem {
	p, now := parent.Child(), parent.Last()
	which := &ir.Symbol{Name: fmt.Sprint("transition@", len(p.States)), Sort: s.Range(0, int64(len(transitions)))}
	s.declare(p, which)
	p.Facts = append(p.Facts, s.Implies(s.Is(which, 0), s.In(now)(stay)))
	next, vars, values := maps.Clone(now), map[*ir.Symbol][]*ir.Var{}, map[*ir.Symbol]*ir.Term{}
	var changed []*ir.Symbol
	for _, t := range transitions {
		for _, symbol := range t.Changes() {
			if values[symbol] == nil {
				changed, next[symbol], vars[symbol] = append(changed, symbol), copyFor(p, symbol), ArgumentVars(symbol)
				values[symbol] = s.Read(now.Symbol(symbol), ir.Map(vars[symbol], s.Var)...)
				s.declare(p, next[symbol])
			}
		}
	}
	var move Move
	for i, t := range transitions {
		option, read := s.option(p, t, next)
		option.When = s.Is(which, int64(i+1))
		move = append(move, option)
		p.Facts = append(p.Facts, s.Implies(option.When, s.And(s.enabling(option, read)...)))
		for _, u := range t.Updates {
			renamed := map[*ir.Var]*ir.Term{}
			for k, v := range u.Vars {
				renamed[v] = s.Var(vars[u.Symbol][k])
			}
			values[u.Symbol] = s.Ite(option.When, s.Bind(renamed)(read(u.Value)), values[u.Symbol])
		}
		for _, symbol := range t.Frees {
			values[symbol] = s.Ite(option.When, s.Read(next[symbol], ir.Map(vars[symbol], s.Var)...), values[symbol])
		}
	}
	for _, symbol := range changed {
		p.Facts = append(p.Facts, Definition{next[symbol], vars[symbol], values[symbol]}.Formula(s.Builder))
	}
	s.arrive(p, next, move)
	return p
}

// copyFor makes the symbol's copy for the state that p is about to gain.
func copyFor(p *Problem, symbol *ir.Symbol) *ir.Symbol {
	copied := *symbol
	copied.Name += fmt.Sprint("@", len(p.States))
	return &copied
}

// option declares constants for the transition's parameters, and returns how to read its terms.
func (s *System) option(p *Problem, t *Transition, next State) (Option, func(*ir.Term) *ir.Term) {
	s.copyDerived(p, next)
	option, args := Option{Transition: t, When: s.True}, map[*ir.Var]*ir.Symbol{}
	for _, v := range t.Params {
		args[v] = &ir.Symbol{Name: v.Name, Sort: v.Sort, Role: ir.Rigid}
		if span := v.Sort.Interval(); span.Lo > span.Hi { // a symbol needs a value, even if the step is never enabled
			args[v].Sort = s.Range(span.Lo, span.Lo)
		}
		option.Args = append(option.Args, args[v])
	}
	p.Symbols = append(p.Symbols, option.Args...)
	return option, s.between(p.Last(), next, args)
}

func (s *System) enabling(o Option, read func(*ir.Term) *ir.Term) []*ir.Term {
	var inSort []*ir.Term
	for i, arg := range o.Args {
		inSort = append(inSort, s.InSort(s.Read(arg), o.Transition.Params[i].Sort))
	}
	return ir.Conjuncts(append(inSort, read(o.Transition.Guard), read(o.Transition.Relation))...)
}

// copyDerived gives next, once, its own copy of each derived symbol that may differ there.
func (s *System) copyDerived(p *Problem, next State) {
	now := p.Last()
	differs := func(symbol *ir.Symbol) bool { return next.Symbol(symbol) != now.Symbol(symbol) }
	for _, symbol := range s.Model.Symbols {
		if symbol.Role == ir.Derived && !differs(symbol) && !s.isDefined(symbol) {
			next[symbol] = copyFor(p, symbol)
			s.declare(p, next[symbol])
		}
	}
	for _, d := range s.Derived {
		if !differs(d.Symbol) && slices.ContainsFunc(ir.Symbols(d.Value), differs) {
			next[d.Symbol] = copyFor(p, d.Symbol)
		}
	}
}

// arrive ends a move: it defines the derived symbols of the new state, and constrains it.
func (s *System) arrive(p *Problem, next State, move Move) {
	now, read := p.Last(), s.In(next)
	for _, d := range s.Derived {
		if next.Symbol(d.Symbol) != now.Symbol(d.Symbol) {
			p.Definitions = append(p.Definitions, Definition{next[d.Symbol], d.Vars, read(d.Value)})
		}
	}
	for _, constraint := range s.Constraints {
		p.Facts = append(p.Facts, read(constraint.Term))
	}
	p.States, p.Moves = append(p.States, next), append(p.Moves, move)
}

package fol

import (
	"slices"

	"vtrans/ir"
)

// Case is one branch of an inductive proof: the initial states, or one transition.
type Case struct {
	Transition *Transition // nil for the initial states
	// Problem is satisfiable if the case can arise at all.
	Problem *Problem
}

// Cases lists the initial states and then each transition, taken from a state
// where all goals hold. A goal holds in a case if Fails(Problem, goal) is unsatisfiable.
func (s *System) Cases() []Case {
	root := s.Root()
	cases := []Case{{Problem: root.Child(s.Init...)}}
	assumed := root.Child(s.Assumed()...)
	for _, t := range s.Transitions {
		cases = append(cases, Case{t, s.Step(assumed, t)})
	}
	return cases
}

// Breaks returns the child of the case's problem in which the goal fails, or nil
// if a step changes nothing that the goal reads. It says that some instance of the
// goal held before the step and fails after it, which spares a solver finding that instance.
func (s *System) Breaks(c Case, goal *ir.Term) *Problem {
	if c.Transition == nil {
		return s.Fails(c.Problem, goal)
	}
	read := s.In(c.Problem.Last())
	var ways []*ir.Term
	for _, clause := range Clauses(s.Builder, goal) {
		if vars, body := Prefix(ir.OpForall, clause); read(body) != body {
			ways = append(ways, s.Exists(vars, s.And(body, s.Not(read(body)))))
		}
	}
	if ways == nil {
		return nil
	}
	return c.Problem.Child(s.Or(ways...))
}

// Theorem returns the problem that is unsatisfiable if the theorem is valid.
func (s *System) Theorem(root *Problem, theorem ir.Named) *Problem {
	if theorem.Stateless {
		root = s.rootWith(s.Axioms)
	}
	if !theorem.Term.Has(ir.ReadsNext) {
		return s.Fails(root, theorem.Term)
	}
	p := s.Free(root)
	p.Facts = append(p.Facts, s.Not(s.between(root.Last(), p.Last(), nil)(theorem.Term)))
	return p
}

// Scenario returns the problem that is satisfiable if a run of that shape exists.
func (s *System) Scenario(root *Problem, scenario *ir.Scenario) *Problem {
	p := root.Child()
	if scenario.FromInit {
		p.Facts = slices.Clone(s.Init)
	}
	for _, item := range scenario.Items {
		switch {
		case item.Assert != nil:
			p.Facts = append(p.Facts, s.In(p.Last())(item.Assert))
		case item.Calls == nil:
			p = s.Choose(p, s.Transitions, s.True)
		default:
			p = s.call(p, item.Calls)
		}
	}
	return p
}

func (s *System) call(parent *Problem, calls []ir.Call) *Problem {
	transitions := ir.Map(calls, func(c ir.Call) *Transition {
		return s.Transitions[slices.IndexFunc(s.Transitions, func(t *Transition) bool { return t.Name == c.Command })]
	})
	p, read := s.Choose(parent, transitions, s.False), s.In(parent.Last())
	for i, option := range p.Moves[len(p.Moves)-1] {
		for k, arg := range calls[i].Args {
			if arg != nil {
				p.Facts = append(p.Facts, s.Implies(option.When, s.Eq(s.Read(option.Args[k]), read(arg))))
			}
		}
	}
	return p
}

// Unroll returns the child of p that is one step deeper. As everywhere, a state
// without a step repeats; where Stuck cannot say so, the run ends there instead.
func (s *System) Unroll(p *Problem) *Problem {
	if s.Stuck == nil {
		return s.Choose(p, s.Transitions, s.False)
	}
	return s.Choose(p, s.Transitions, s.Stuck)
}

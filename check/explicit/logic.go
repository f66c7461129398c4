package explicit

import (
	"context"
	"slices"

	"vtrans/ir"
)

// logic gives each state formula the set of states where it holds. Only its
// values in fair states mean anything.
type logic struct {
	*space
	fairness fairness
	fair     set
	known    map[*ir.Term]set
}

// newLogic returns the logic in which every path is fair.
func newLogic(s *space) *logic {
	return &logic{space: s, fair: s.where(func(int) bool { return true }), known: map[*ir.Term]set{}}
}

func newFairLogic(s *space) (*logic, error) {
	plain, l := newLogic(s), newLogic(s)
	for _, constraint := range s.model.Fair {
		holds, err := plain.holds(constraint)
		if err != nil {
			return nil, err
		}
		l.fairness.visits = append(l.fairness.visits, holds)
	}
	for _, r := range s.model.Requirements() {
		enabled := s.where(func(n int) bool { return s.ctx.Err() == nil && s.machine.Enabled(s.states[n], r) })
		l.fairness.requirements = append(l.fairness.requirements, requirement{r.Fairness, enabled})
	}
	var err error
	l.fair, err = l.somePath(s.model.True)
	return l, err
}

func (l *logic) holds(f *ir.Term) (set, error) {
	if known, ok := l.known[f]; ok {
		return known, nil
	}
	holds, err := l.compute(f)
	if err == nil {
		l.known[f], err = holds, context.Cause(l.ctx)
	}
	return holds, err
}

func (l *logic) each(fs []*ir.Term) ([]set, error) {
	sets := make([]set, len(fs))
	for i, f := range fs {
		var err error
		if sets[i], err = l.holds(f); err != nil {
			return nil, err
		}
	}
	return sets, nil
}

func (l *logic) compute(f *ir.Term) (set, error) {
	switch {
	case f.Op == ir.OpDeadlock:
		return l.deadlock, nil
	case !f.Has(ir.Modal):
		return l.where(func(n int) bool { return l.ctx.Err() == nil && l.machine.Holds(l.states[n], f) }), nil
	case f.Op == ir.OpAllPaths || f.Op == ir.OpSomePath:
		if split := l.split(f); split != f {
			return l.holds(split)
		}
		if f.Op == ir.OpSomePath {
			return l.somePath(f.Args[0])
		}
		refuted, err := l.somePath(l.model.Not(f.Args[0]))
		if err != nil {
			return nil, err
		}
		return minus(l.fair, refuted), nil
	case f.Op == ir.OpCan:
		args, err := l.each(f.Args[0].Args)
		if err != nil {
			return nil, err
		}
		return l.game(f.Group).can(f.Args[0].Op, args), nil
	}
	args, err := l.each(f.Args)
	switch {
	case err != nil:
		return nil, err
	case f.Group != nil:
		return l.knows(f, args[0]), nil
	}
	return connect(f.Op, args), nil
}

// split moves A inside a conjunction and E inside a disjunction, to keep tableaux small.
func (l *logic) split(f *ir.Term) *ir.Term {
	body := f.Args[0]
	if f.Op == ir.OpAllPaths && body.Op == ir.OpAnd || f.Op == ir.OpSomePath && body.Op == ir.OpOr {
		return l.model.Apply(body.Op, ir.Map(body.Args, func(p *ir.Term) *ir.Term { return l.model.Apply(f.Op, p) })...)
	}
	return f
}

func (l *logic) somePath(f *ir.Term) (set, error) {
	t, err := l.tableau(f)
	if err != nil {
		return nil, err
	}
	return l.where(func(n int) bool { return t.start(n) >= 0 }), nil
}

// connect applies a connective node by node.
func connect(op ir.Op, args []set) set {
	return setOf(len(args[0]), func(n int) bool {
		switch op {
		case ir.OpNot:
			return !args[0][n]
		case ir.OpAnd:
			return !slices.ContainsFunc(args, func(s set) bool { return !s[n] })
		case ir.OpOr:
			return slices.ContainsFunc(args, func(s set) bool { return s[n] })
		case ir.OpImplies:
			return !args[0][n] || args[1][n]
		case ir.OpIff:
			return args[0][n] == args[1][n]
		}
		return args[0][n] && args[1][n] || !args[0][n] && args[2][n]
	})
}

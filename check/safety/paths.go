package safety

import (
	"context"

	"vtrans/internal/aig"
	"vtrans/internal/sat"
)

// Paths is a solver over the paths of a machine that have Depth steps. It starts with none.
type Paths struct {
	*aig.Unrolling
	Solver *sat.Circuit
	Depth  int
	// Required lists the literals of the unrolling that hold on every path.
	Required []aig.Lit

	machine *aig.Machine
	facts   []aig.Lit
}

// NewPaths returns the paths that start in an initial state, or else in any state.
func NewPaths(m *aig.Machine, fromInit bool) *Paths {
	var fixed []aig.Lit
	rest := aig.True
	if fromInit {
		fixed, rest = m.SplitInit()
	}
	p := &Paths{Unrolling: m.Unroll(fixed), machine: m}
	p.Solver = sat.NewCircuit(sat.New(), p.Graph)
	p.Require(rest, 0)
	return p
}

// Require keeps only the paths on which the machine's literal l holds at that step.
func (p *Paths) Require(l aig.Lit, step int) { p.Restrict(p.At(l, step)) }

// Restrict keeps only the paths on which a literal of the unrolling holds.
func (p *Paths) Restrict(l aig.Lit) {
	p.Required = append(p.Required, l)
	p.Solver.Require(l)
}

// Extend adds a step to the paths, one in which the machine moves.
func (p *Paths) Extend() {
	p.Require(p.machine.Moves, p.Depth)
	p.ExtendFreely()
}

// ExtendFreely adds a step to the paths, in which the machine may also stand still.
func (p *Paths) ExtendFreely() {
	p.Depth++
	for _, fact := range p.facts {
		p.Require(fact, p.Depth)
	}
}

// Know keeps only the paths on which the facts hold throughout, however they are extended.
func (p *Paths) Know(facts ...aig.Lit) {
	p.facts = append(p.facts, facts...)
	for _, fact := range facts {
		for step := range p.Depth + 1 {
			p.Require(fact, step)
		}
	}
}

// Reach looks for a path that ends with bad true.
func (p *Paths) Reach(ctx context.Context, bad aig.Lit) (run aig.Run, found bool, err error) {
	if found, err = Answer(ctx, p.Solver.Solve(ctx, p.Solver.Lit(p.At(bad, p.Depth)))); found {
		run = p.Run(p.Depth, p.Solver.IsTrue)
	}
	return run, found, err
}

// Search settles each open goal that is bad at the end of some path. The paths start in initial states.
func (p *Problem) Search(ctx context.Context, paths *Paths) error {
	for _, goal := range p.Goals() {
		run, found, err := paths.Reach(ctx, goal.Bad)
		if found {
			err = p.Reached(ctx, goal, run)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

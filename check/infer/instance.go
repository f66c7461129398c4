package infer

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"vtrans/check/encode"
	"vtrans/check/prove"
	"vtrans/internal/aig"
	"vtrans/internal/sat"
	"vtrans/ir"
	"vtrans/ir/fol"
)

// Why a shape gives no instance.
var (
	errNoStart  = errors.New("the instance has no initial state")
	errTooLarge = errors.New("the instance is too large")
)

// step is a transition of an instance. Its parameters stay inputs, so its size does not grow with their number.
type step struct {
	args, choices []aig.Lit          // inputs: the parameters, and the next values that a relation picks
	variables     []*encode.Variable // of those inputs
	enabled       aig.Lit
	ready         aig.Lit   // the part of enabled that reads no choices
	next          []aig.Lit // of each bit of the state
	changed       []int     // the bits that it may change
	after         *aig.Copier
}

// instance is the system at one shape, as a circuit.
type instance struct {
	*samples
	shape  prove.Shape
	graph  *aig.Graph
	walker *aig.Walker
	nodes  int // how much of the graph a simulation needs

	state      []aig.Lit // inputs
	background aig.Lit   // holds in every state
	init       aig.Lit
	goals      []aig.Lit
	truth      []aig.Lit // of each atom
	steps      []*step

	plain *sat.Circuit // knows only the background
}

func newInstance(ctx context.Context, v *vocabulary, goals []*ir.Term, shape prove.Shape) (*instance, error) {
	root := v.Root()
	var steps []*fol.Problem
	for _, t := range v.moves {
		if steps = append(steps, v.Step(root, t)); ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	g, err := newGrounder(ctx, v, shape, append([]*fol.Problem{root}, steps...))
	if err != nil {
		return nil, err
	}
	in := &instance{shape: shape, graph: g.encoding.Graph, walker: aig.NewWalker(g.encoding.Graph), init: g.all(v.Init...)}
	in.state, in.background = g.bits(root.Symbols)
	in.background = in.graph.And(in.background, g.all(root.Facts...))
	in.plain = in.solver()
	if in.plain.Ask(ctx, sat.Query{Assume: in.plain.Lits(nil, in.init), Budget: 20_000}) != sat.Satisfiable {
		return nil, errNoStart
	}
	if err := in.addAtoms(g, v); err != nil {
		return nil, err
	}
	in.goals = ir.Map(goals, func(goal *ir.Term) aig.Lit { return g.all(goal) })
	for _, p := range steps {
		if err := cmp.Or(g.err, context.Cause(ctx)); err != nil {
			return nil, err
		}
		in.steps = append(in.steps, in.newStep(g, p))
	}
	in.nodes = in.graph.Len()
	return in, g.err
}

func (in *instance) solver() *sat.Circuit {
	c := sat.NewCircuit(sat.NewLocal(), in.graph)
	c.Require(in.background)
	return c
}

func (in *instance) addAtoms(g *grounder, v *vocabulary) error {
	var spans []ir.Interval
	for _, sort := range v.domains {
		finite := g.finite.Sort(sort)
		if finite == nil {
			return errTooLarge
		}
		spans = append(spans, finite.Interval())
	}
	l, ok := newLayout(v, ir.Map(spans, func(span ir.Interval) int { return int(min(max(span.Size(), 0), mostVariables)) }))
	if !ok {
		return errTooLarge
	}
	in.samples = newSamples(l)
	for p, elements := range l.each() {
		var args [mostArity]int64
		for i, d := range p.domains {
			args[i] = spans[d].Lo + int64(elements[i])
		}
		in.truth = append(in.truth, g.encoding.Term(g.ground(p.term, p.vars, args[:])))
	}
	return g.err
}

func (in *instance) newStep(g *grounder, p *fol.Problem) *step {
	args, s := p.Moves[0][0].Args, &step{}
	for _, symbol := range p.Symbols {
		s.variables = append(s.variables, g.cells[symbol]...)
	}
	conditions := []aig.Lit{aig.True, aig.True, g.all(p.Facts...)}
	s.args, conditions[0] = g.bits(args)
	s.choices, conditions[1] = g.bits(slices.DeleteFunc(slices.Clone(p.Symbols), func(x *ir.Symbol) bool { return slices.Contains(args, x) }))
	for _, symbol := range p.Parent.Symbols {
		if p.Last().Symbol(symbol) == symbol {
			for _, cell := range g.cells[symbol] {
				s.next = append(s.next, cell.Bits...)
			}
			continue
		}
		vars := fol.ArgumentVars(symbol)
		value := in.Read(p.Last().Symbol(symbol), ir.Map(vars, in.Var)...)
		for _, cell := range g.cells[symbol] {
			// A step that leaves the instance's few integers is not there.
			word, span := g.encoding.Number(g.ground(value, vars, g.finite.Cell(cell.Symbol).Args)), cell.Symbol.Sort.Interval()
			conditions = append(conditions, in.graph.Between(word, big.NewInt(span.Lo), big.NewInt(span.Hi)))
			s.next = append(s.next, in.graph.Bits(word, big.NewInt(span.Lo), len(cell.Bits))...)
		}
	}
	s.enabled = in.graph.All(conditions...)
	if s.ready = s.enabled; s.choices != nil {
		s.ready = in.graph.All(slices.DeleteFunc(slices.Clone(in.walker.Conjuncts(s.enabled)), func(l aig.Lit) bool {
			return slices.ContainsFunc(in.walker.Support(l), func(n aig.Node) bool { return slices.Contains(s.choices, n.Lit()) })
		})...)
	}
	next := map[aig.Node]aig.Lit{}
	for i, bit := range in.state {
		if s.next[i] != bit {
			next[bit.Node()], s.changed = s.next[i], append(s.changed, i)
		}
	}
	s.after = aig.NewCopier(in.graph, in.graph, func(n aig.Node) aig.Lit {
		if l, changes := next[n]; changes {
			return l
		}
		return n.Lit()
	})
	return s
}

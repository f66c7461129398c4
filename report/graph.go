package report

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"vtrans/ir"
	"vtrans/ir/interp"
)

// Graph is the reachable states of a small model and the steps between them.
// States are numbered breadth first.
type Graph struct {
	States []GraphState
	Edges  []GraphEdge
}

// GraphState is a reachable state.
type GraphState struct {
	Values   []Value
	Depth    int // steps from an initial state
	Deadlock bool
}

// GraphEdge is all the steps from one state to another.
type GraphEdge struct {
	From, To int
	Actions  []string
}

// A larger graph is no help as a picture.
const (
	maxGraphStates = 64
	maxGraphSteps  = 20_000
)

// NewGraph explores a finite model. It returns nil if the graph is too large to draw.
func NewGraph(ctx context.Context, m *ir.Model) *Graph {
	x, names, g := interp.New(ctx, m), NewNames(m), &Graph{}
	var states []interp.State
	number := func(s interp.State, depth int) int {
		n := slices.IndexFunc(states, func(known interp.State) bool { return slices.Equal(known, s) })
		if n < 0 {
			n, states = len(states), append(states, s)
			g.States = append(g.States, GraphState{Values: names.Changes(nil, s), Depth: depth})
		}
		return n
	}
	for s := range x.Initial() {
		if number(s, 0) == maxGraphStates {
			return nil
		}
	}
	steps := 0
	for from := 0; from < len(states); from++ {
		for step := range x.Steps(states[from]) {
			if steps++; steps > maxGraphSteps || len(states) > maxGraphStates {
				return nil
			}
			if step.Deadlock {
				g.States[from].Deadlock = true
			} else if step.Fault == nil {
				g.link(from, number(step.Next, g.States[from].Depth+1), names.Action(step))
			}
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return g
}

func (g *Graph) link(from, to int, action string) {
	at := slices.IndexFunc(g.Edges, func(e GraphEdge) bool { return e.From == from && e.To == to })
	if at < 0 {
		at, g.Edges = len(g.Edges), append(g.Edges, GraphEdge{From: from, To: to})
	}
	if e := &g.Edges[at]; !slices.Contains(e.Actions, action) {
		e.Actions = append(e.Actions, action)
	}
}

// picture gives each depth a row, so that a run reads downwards.
func (g *Graph) picture() picture {
	const columnWidth, rowHeight = 76, 84
	rows := make([][]int, g.States[len(g.States)-1].Depth+1)
	widest := 0
	for n, s := range g.States {
		rows[s.Depth] = append(rows[s.Depth], n)
		widest = max(widest, len(rows[s.Depth]))
	}
	p := picture{Width: (widest + 1) * columnWidth, Height: len(rows)*rowHeight + rowHeight/4}
	for depth, row := range rows {
		for i, n := range row {
			s := g.States[n]
			x := p.Width/2 + (2*i+1-len(row))*columnWidth/2
			node := dot{X: x, Y: depth*rowHeight + rowHeight*2/3, Label: fmt.Sprint(n), Hint: strings.Join(Equations(s.Values), "\n")}
			if s.Deadlock {
				node.Class = "stuck"
			} else if depth == 0 {
				node.Class = "initial"
			}
			p.Dots = append(p.Dots, node)
		}
	}
	for _, e := range g.Edges {
		link := newArrow(p.Dots[e.From], p.Dots[e.To], 1)
		link.Hint = fmt.Sprintf("%d to %d\n%s", e.From, e.To, strings.Join(e.Actions, "\n"))
		if g.States[e.To].Depth <= g.States[e.From].Depth {
			link.Class = "back"
		}
		p.Arrows = append(p.Arrows, link)
	}
	return p
}

package arrange

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestScrambledPathIsRestoredWithItsLiftedEndFirst(t *testing.T) {
	for seed := range uint64(20) {
		path := rand.New(rand.NewPCG(seed, 0)).Perm(200)
		g := NewGraph(len(path))
		for i := range path[1:] {
			g.Link(path[i], path[i+1], 1)
		}
		g.Lift(path[0], 0.01)
		if line := g.Line(); !slices.Equal(line, path) {
			t.Fatalf("seed %d: got %v, want %v", seed, line, path)
		}
	}
}

func TestCliquesStayTogether(t *testing.T) {
	const cliques, size = 30, 4
	names := rand.New(rand.NewPCG(1, 0)).Perm(cliques*size + 1) // the last has no edges
	g, cliqueOf := NewGraph(len(names)), make([]int, len(names))
	for i, v := range names {
		cliqueOf[v] = i / size
		for _, u := range names[i-i%size : i] {
			g.Link(u, v, 1)
		}
		if i+size < cliques*size {
			g.Link(v, names[i+size], 0.05)
		}
	}
	var runs []int
	for _, v := range g.Line() {
		runs = append(runs, cliqueOf[v])
	}
	if len(runs) != len(names) || len(slices.Compact(runs)) != cliques+1 {
		t.Errorf("some clique is split: %v", runs)
	}
}

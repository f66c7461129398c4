package symbolic

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check/encode"
	"vtrans/internal/bdd"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// drawSystem builds a random model under a random order, method and clustering.
func drawSystem(t *rapid.T) *System {
	enc, err := encode.New(t.Context(), testmodel.Draw(t, testmodel.All))
	if err != nil {
		t.Fatal(err)
	}
	a := newAffinity(enc)
	order := rapid.Permutation(a.declared()).Draw(t, "order")
	s := newSystem(enc, a.blocks(order, rapid.IntRange(1, 4).Draw(t, "mixed bits"), a.mixed), bdd.Limits{})
	s.M.AutoSift(rapid.SampledFrom([]int{0, 50}).Draw(t, "sift"))
	s.build(rapid.SampledFrom([]bdd.Method{bdd.Saturation, bdd.Halving, bdd.Leaping}).Draw(t, "method"))
	if s.Model.LockStep && rapid.Bool().Draw(t, "clustered") {
		for i := range s.lockStep.factors {
			s.lockStep.factors[i].failed = firstJoinBudget
		}
		s.steps = s.newProduct(nil, bdd.Halving)
	}
	s.Reachable, _ = s.closer().forward(s.Init, bdd.True, math.MaxUint64)
	s.M.Pin(s.Reachable)
	return s
}

// singleton returns the set of one state.
func (s *System) singleton(state interp.State) bdd.Ref {
	values := s.assignment(state)
	bits, _ := s.M.Support(s.stateCube)
	return s.M.Minterm(bits, func(v bdd.Var) bool { return values[v] })
}

// explored is what the interpreter finds, as sets of a System.
type explored struct {
	all, deadlock, beforeInit bdd.Ref
	faulty                    [ir.Dropped + 1]bdd.Ref
	fired                     map[*ir.Command]bool
	count                     int64
}

func explore(t *rapid.T, s *System) explored {
	m, x := s.M, interp.New(t.Context(), s.Model)
	found := explored{fired: map[*ir.Command]bool{}}
	queue := slices.Collect(x.Initial())
	for ; len(queue) > 0; queue = queue[1:] {
		here := s.singleton(queue[0])
		if m.Intersects(here, found.all) {
			continue
		}
		found.all, found.count = m.Or(found.all, here), found.count+1
		successors := bdd.False
		for step := range x.Steps(queue[0]) {
			if step.Fault != nil {
				found.faulty[step.Fault.Kind] = m.Or(found.faulty[step.Fault.Kind], here)
				continue
			}
			if step.Deadlock {
				found.deadlock = m.Or(found.deadlock, here)
			} else if found.count < 5 && x.Between(queue[0], step.Next, s.Actions(queue[0], step.Next)) == nil {
				t.Fatalf("Actions gives no step from %v to %v", queue[0], step.Next)
			}
			for _, c := range step.Commands {
				found.fired[c] = true
			}
			if next := s.singleton(step.Next); !m.Intersects(next, successors) {
				successors, queue = m.Or(successors, next), append(queue, step.Next)
			}
		}
		if m.Intersects(successors, s.Init) {
			found.beforeInit = m.Or(found.beforeInit, here)
		}
		if s.Next(here, bdd.True) != successors {
			t.Fatalf("wrong successors of %v in\n%s", queue[0], testmodel.Describe(s.Model))
		}
	}
	return found
}

func TestSetsMatchTheInterpreter(t *testing.T) {
	testmodel.Check(t, 400, func(t *rapid.T) {
		s := drawSystem(t)
		m, want := s.M, explore(t, s)
		expect := func(what string, ok bool) {
			if !ok {
				t.Fatalf("%s is wrong in\n%s", what, testmodel.Describe(s.Model))
			}
		}
		expect("Reachable", s.Reachable == want.all)
		expect("Count", s.Count(s.Reachable).Int64() == want.count)
		expect("Deadlock", s.Deadlock() == want.deadlock)
		expect("Prev", s.Prev(s.Init, bdd.True) == want.beforeInit)
		var got, worse bdd.Ref
		for kind, states := range want.faulty {
			got, worse = m.Or(got, s.Faulty(ir.FaultKind(kind))), m.Or(worse, states)
			expect("Faulty", got == worse)
		}
		idle := s.NeverFire()
		for _, c := range s.Model.Commands() {
			listed := slices.Contains(idle, c)
			expect("NeverFire", listed != want.fired[c] || !listed && worse != bdd.False)
		}
		leadsToInit := s.Init
		for before := bdd.False; before != leadsToInit; {
			before, leadsToInit = leadsToInit, m.Or(leadsToInit, s.Prev(leadsToInit, bdd.True))
		}
		expect("Backward", s.Backward(s.Init, bdd.True) == leadsToInit)
	})
}

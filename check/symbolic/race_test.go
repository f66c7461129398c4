package symbolic

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check/encode"
	"vtrans/frontend"
	"vtrans/frontend/vxs"
	"vtrans/internal/bdd"
	"vtrans/internal/diag"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

// family reads a scalable model, given as "name:CONSTANT=value".
func family(t *testing.T, instance string) *ir.Model {
	t.Helper()
	name, define, _ := strings.Cut(instance, ":")
	constant, value, _ := strings.Cut(define, "=")
	file, err := os.Open(filepath.Join("..", "..", "bench", "testdata", "families", name+".vxs"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	source, err := diag.Read(name, file)
	if err != nil {
		t.Fatal(err)
	}
	m, err := vxs.Read(t.Context(), frontend.Input{Model: source, Defines: map[string]string{constant: value}, Log: &diag.Log{}})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func shuffle[T any](random *rand.Rand, xs []T) {
	random.Shuffle(len(xs), func(i, j int) { xs[i], xs[j] = xs[j], xs[i] })
}

// Each of these is out of reach in its declared order. The counts are closed forms.
func TestFamiliesInAnyOrderOfDeclaration(t *testing.T) {
	for instance, want := range map[string]string{
		"tuned/hanoi:NUM=30":     "205891132094649",           // 3^30
		"tuned/queue:NUM=40":     "1208925819614629174706176", // 4^40
		"tuned/accounts:NUM=4":   "204032533091695451",        // 1007 choose 7
		"tuned/lift:NUM=40":      "87960930222080",            // 2 * 40 * 2^40
		"tuned/scheduler:NUM=40": "87960930222080",            // the same
	} {
		m, random := family(t, instance), rand.New(rand.NewPCG(1, 0))
		shuffle(random, m.Modules)
		shuffle(random, m.Symbols)
		s, err := Build(t.Context(), m, Options{Memory: 500 << 20})
		if err != nil {
			t.Fatalf("%s: %v", instance, err)
		}
		if got := s.Count(s.Reachable).String(); got != want {
			t.Errorf("%s has %s states, want %s", instance, got, want)
		}
	}
}

func TestTheSameStrategyWinsEveryTime(t *testing.T) {
	var runs [][2]uint64 // the winner's work and nodes
	for range 3 {
		s, err := Build(t.Context(), family(t, "tuned/filter:NUM=5"), Options{})
		if err != nil {
			t.Fatal(err)
		}
		runs = append(runs, [2]uint64{s.M.Work(), uint64(s.M.Nodes())})
	}
	if runs[0][0] < 2*firstRound {
		t.Fatal("the model is too small for a race")
	}
	if len(slices.Compact(runs)) != 1 {
		t.Errorf("the runs differ: %v", runs)
	}
}

func TestEveryStrategyFindsTheSameStates(t *testing.T) {
	agree := func(t rapid.TB, m *ir.Model) {
		enc, err := encode.New(context.Background(), m)
		if err != nil {
			t.Fatal(err)
		}
		all := strategies(newAffinity(enc))
		all[len(all)-1].layout = all[0].layout
		var counts []string
		for _, how := range all {
			s := newSystem(enc, how.layout(), bdd.Limits{})
			s.explore(&how)
			counts = append(counts, s.Count(s.Reachable).String())
		}
		if len(slices.Compact(counts)) != 1 {
			t.Fatalf("the counts are %v in\n%s", counts, testmodel.Describe(m))
		}
	}
	testmodel.Check(t, 100, func(t *rapid.T) { agree(t, testmodel.Draw(t, testmodel.All)) })
	for _, instance := range []string{"tuned/accounts:TOTAL=20", "tuned/queue:NUM=6", "tuned/ticket:MAX=16", "tuned/caches:NUM=14"} {
		agree(t, family(t, instance))
	}
}

func TestLimitsEndTheRace(t *testing.T) {
	hard := family(t, "tuned/filter:NUM=12")
	if _, err := Build(t.Context(), hard, Options{Memory: 2 << 20}); !errors.Is(err, bdd.ErrMemory) {
		t.Errorf("with little memory: %v", err)
	}
	enough := errors.New("enough")
	ctx, stop := context.WithCancelCause(t.Context())
	defer stop(nil)
	if _, err := Build(ctx, hard, Options{OnProgress: func(int) { stop(enough) }}); !errors.Is(err, enough) {
		t.Errorf("when interrupted: %v", err)
	}
}

func TestModelWithoutBits(t *testing.T) {
	s, err := Build(t.Context(), &ir.Model{Builder: ir.NewBuilder()}, Options{})
	if err != nil || s.Count(s.Reachable).Int64() != 1 || s.Deadlock() != bdd.True {
		t.Errorf("want one state, a deadlock; the error is %v", err)
	}
}

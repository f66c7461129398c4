package bdd

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

const (
	testVars = 5
	states   = 1 << testVars
	rows     = states * states
)

// A table is a function's truth table. The low bits of a row are the current copies.
type table [rows]bool

func tabulate(value func(row int) bool) (t table) {
	for row := range t {
		t[row] = value(row)
	}
	return t
}

func bitsOf(state int) []bool {
	values := make([]bool, testVars)
	for v := range values {
		values[v] = state>>v&1 != 0
	}
	return values
}

// A fixture pairs a Manager that collects very often with a source of randomness.
type fixture struct {
	*testing.T
	*Manager
	*rand.Rand
}

func newFixture(t *testing.T, seed uint64) fixture {
	x := fixture{t, New(Limits{}), rand.New(rand.NewPCG(seed, 0))}
	for x.NumVars() < testVars {
		x.InsertBlock(min(1+x.IntN(2), testVars-x.NumVars()), x.IntN(x.NumVars()+1))
	}
	return x
}

// disturb does something that must leave every held function as it is.
func (x fixture) disturb() {
	switch x.IntN(6) {
	case 0:
		x.Collect()
	case 1:
		x.Sift(1 << 30)
	case 2:
		x.collectAt = x.used + x.IntN(20)
	}
}

// literals returns the literals whose bits are set in mask.
func (x fixture) literals(mask int) (refs []Ref) {
	for v := range Var(testVars) {
		if mask>>v&1 != 0 {
			refs = append(refs, x.Cur(v))
		}
		if mask>>(v+testVars)&1 != 0 {
			refs = append(refs, x.Primed(v))
		}
	}
	return refs
}

// random returns a function of the copies in mask.
func (x fixture) random(mask, depth int) Ref {
	if depth == 0 {
		refs := append(x.literals(mask), True)
		return refs[x.IntN(len(refs))] ^ Ref(x.IntN(2))
	}
	join := []func(Ref, Ref) Ref{x.And, x.Or, x.Iff}[x.IntN(3)]
	return join(x.random(mask, depth-1), x.random(mask, depth-1))
}

func (x fixture) table(f Ref) table {
	return tabulate(func(row int) bool {
		rest := f
		for rest > True {
			level := x.level(rest)
			low, high := x.cofactors(rest, level)
			rest = [2]Ref{low, high}[row>>(int(x.varAt[level/2])+int(level&1)*testVars)&1]
		}
		return rest == True
	})
}

func (x fixture) expect(what string, f Ref, value func(row int) bool) {
	x.Helper()
	x.disturb()
	if x.table(f) != tabulate(value) {
		x.Fatalf("%s disagrees with its truth table", what)
	}
}

func someRow(t table, row, mask int) bool {
	for sub := mask; ; sub = (sub - 1) & mask {
		if t[row&^mask|sub] {
			return true
		}
		if sub == 0 {
			return false
		}
	}
}

func TestOperationsMatchTruthTables(t *testing.T) {
	for seed := range uint64(150) {
		x := newFixture(t, seed)
		f, g, h := x.random(rows-1, 4), x.random(rows-1, 3), x.random(rows-1, 3)
		tf, tg, th := x.table(f), x.table(g), x.table(h)
		both := tabulate(func(r int) bool { return tf[r] && tg[r] })
		x.expect("And", x.And(f, g), func(r int) bool { return both[r] })
		x.expect("OrAll", x.OrAll(f, g, h), func(r int) bool { return tf[r] || tg[r] || th[r] })
		x.expect("Diff", x.Diff(f, g), func(r int) bool { return tf[r] && !tg[r] })
		x.expect("Iff", x.Iff(f, g), func(r int) bool { return tf[r] == tg[r] })
		x.expect("Ite", x.Ite(f, g, h), func(r int) bool { return tf[r] && tg[r] || !tf[r] && th[r] })
		x.expect("Restrict", x.And(x.Restrict(f, g), g), func(r int) bool { return both[r] })
		mask := x.IntN(rows)
		cube := x.AndAll(x.literals(mask)...)
		x.expect("Exists", x.Exists(f, cube), func(r int) bool { return someRow(tf, r, mask) })
		x.expect("AndExists", x.AndExists(f, g, cube), func(r int) bool { return someRow(both, r, mask) })
		state := x.IntN(rows)
		fixed := (mask % states) * (states + 1)
		x.expect("Fix", x.Fix(f, func(v Var) bool { return mask>>v&1 != 0 }, bitsOf(state), bitsOf(state/states)),
			func(r int) bool { return tf[r&^fixed|state&fixed] })
		if x.Intersects(f, g) != slices.Contains(both[:], true) || x.Implies(f, g) != (both == tf) {
			t.Fatalf("seed %d: Intersects or Implies is wrong", seed)
		}
		if x.Or(x.And(f, g), x.Diff(f, g)) != f {
			t.Fatalf("seed %d: one function has two Refs", seed)
		}
	}
}

func TestInspection(t *testing.T) {
	for seed := range uint64(150) {
		x := newFixture(t, seed)
		f := x.random(states-1, 4)
		x.disturb()
		tf, all := x.table(f), x.Cube(x.varAt)
		var count int64
		var support []Var
		for _, holds := range tf[:states] {
			if holds {
				count++
			}
		}
		for _, v := range x.varAt {
			if tf != tabulate(func(r int) bool { return tf[r^1<<v] }) {
				support = append(support, v)
			}
		}
		if got := x.Count(f, all); got.Cmp(big.NewInt(count)) != 0 {
			t.Fatalf("seed %d: Count = %v, want %d", seed, got, count)
		}
		if current, next := x.Support(f); !slices.Equal(current, support) || next != nil {
			t.Fatalf("seed %d: Support = %v, %v, want %v", seed, current, next, support)
		}
		if values := x.PickNear(f, nil); count != 0 && !tf[stateOf(values)] {
			t.Fatalf("seed %d: PickNear = %v", seed, values)
		}
		if tf != tabulate(func(r int) bool { return x.Eval(f, bitsOf(r)) }) {
			t.Fatalf("seed %d: Eval is wrong", seed)
		}
		mask := x.IntN(states)
		cube := x.AndAll(x.literals(mask)...)
		primed := x.Prime(f, cube)
		x.expect("Prime", primed, func(r int) bool { return tf[r%states&^mask|r/states&mask] })
		if x.Unprime(primed, cube) != f {
			t.Fatalf("seed %d: Unprime does not undo Prime", seed)
		}
	}
}

func TestImagesAndSaturationMatchGraphSearch(t *testing.T) {
	for seed := range uint64(1000) {
		x := newFixture(t, seed)
		var edge [2][states][states]bool // by direction, source and target
		var events []Event
		for range x.IntN(6) {
			writes := x.IntN(states) & x.IntN(states)
			mask := writes*states | writes | x.IntN(states)&x.IntN(states)
			holds := x.And(x.random(mask, 2), x.random(mask, 1))
			events = append(events, Event{holds, x.AndAll(x.literals(writes)...)})
			for row, ok := range x.table(holds) {
				if from, to := row%states, row/states; ok && (from^to)&^writes == 0 {
					edge[forward][from][to], edge[backward][to][from] = true, true
				}
			}
		}
		r := NewRelation(events...)
		r.Method = Method(seed % 2)
		set, within := x.And(x.random(states-1, 3), x.random(states-1, 2)), x.Or(x.random(states-1, 2), x.random(states-1, 2))
		ts, tw := x.table(set), x.table(within)
		step := func(dir direction, from table) table {
			return tabulate(func(row int) bool {
				for source := range states {
					if from[source] && edge[dir][source][row%states] {
						return tw[row]
					}
				}
				return false
			})
		}
		for dir, ops := range [2][2]func(Ref, *Relation, Ref) Ref{{x.Next, x.Forward}, {x.Prev, x.Backward}} {
			image := step(direction(dir), ts)
			x.expect("image", ops[0](set, r, within), func(row int) bool { return image[row] })
			closed := ts
			for before := (table{}); closed != before; {
				before, image = closed, step(direction(dir), closed)
				closed = tabulate(func(row int) bool { return before[row] || image[row] })
			}
			x.expect("saturation", ops[1](set, r, within), func(row int) bool { return closed[row] })
		}
		x.checkEndless(r, within, &edge[forward])
		x.checkRoutes(set, r, within, &edge[forward])
		leaping := NewRelation(events...)
		leaping.Method = Leaping
		if x.Forward(set, leaping, True) != x.Forward(set, r, True) || x.Backward(set, leaping, True) != x.Backward(set, r, True) {
			t.Fatalf("seed %d: leaping changes a closure", seed)
		}
		found, done := set, false
		x.Collect()
		for allowance := uint64(1); !done; allowance *= 2 {
			found, done = x.ForwardUntil(found, r, within, x.Work()+allowance)
		}
		if found != x.Forward(set, r, within) {
			t.Fatalf("seed %d: resumed saturation differs", seed)
		}
	}
}

// equalWords compares two words that lie one after the other: exponential until sifted.
func equalWords(m *Manager, width Var) Ref {
	for range 2 * width {
		m.AddBlock(1)
	}
	mark, equal := m.Mark(), True
	for v := range width {
		equal = m.And(equal, m.Iff(m.Cur(v), m.Cur(v+width)))
		m.Release(mark, equal)
	}
	return equal
}

func TestIntersectsEachInADeepSet(t *testing.T) {
	m := New(Limits{})
	set, conditions := True, []Ref{False, True}
	for v := range Var(300) {
		if m.AddBlock(1); v >= 2 {
			set = m.And(set, m.Iff(m.Cur(v), m.Cur(v-1).Not()))
			conditions = append(conditions, m.And(m.Cur(v), m.Cur(v-1)), m.And(m.Cur(v), m.Cur(v/2)))
		}
	}
	for i, meets := range m.IntersectsEach(set, conditions) {
		if meets != (m.And(set, conditions[i]) != False) {
			t.Errorf("condition %d: %v", i, meets)
		}
	}
}

func TestSiftingInterleavesWords(t *testing.T) {
	m := New(Limits{})
	equal := equalWords(m, 12)
	m.Sift(1 << 40)
	if size := m.Size(equal); size > 3*12 {
		t.Errorf("%d nodes after sifting", size)
	}
}

// The ceiling is the size of the table, and the room left in it decides which swap meets it.
func TestSiftingKeepsUnderItsCeiling(t *testing.T) {
	const width, compared, filler = 3, 12, 10
	mirrored := func(m *Manager) Ref {
		equal := True
		for v := range Var(compared / 2) {
			equal = m.And(equal, m.Iff(m.Cur(v), m.Cur(compared-1-v)))
		}
		return equal
	}
	for room := 2 * filler; room < initialNodes/2; room += 7 {
		m := New(Limits{})
		for range compared / width {
			m.AddBlock(width)
		}
		m.AddBlock(filler)
		f := mirrored(m)
		m.Release(0, f)
		m.Collect()
		for i := 0; m.used < initialNodes-room; i++ {
			m.Minterm(m.varAt[compared:], func(v Var) bool { return i>>(v-compared)&1 != 0 })
		}
		m.sift(1<<40, initialNodes)
		if len(m.nodes) != initialNodes {
			t.Fatalf("with room for %d nodes the table grew to %d", room, len(m.nodes))
		}
		for v := range Var(compared) {
			if m.Position(v) != m.Position(v-v%width)+int(v%width) {
				t.Fatalf("with room for %d nodes the order became %v", room, m.varAt)
			}
		}
		if mirrored(m) != f {
			t.Fatalf("with room for %d nodes the function changed", room)
		}
	}
}

func TestAutoSiftKeepsAWideComparisonWithinQuota(t *testing.T) {
	m := New(Limits{Memory: NewQuota(64 << 20)})
	m.AutoSift(2000)
	err := m.Try(func() {
		count := m.Count(equalWords(m, 26), m.Cube(m.varAt))
		if count.Cmp(big.NewInt(1<<26)) != 0 {
			t.Errorf("Count = %v", count)
		}
	})
	if err != nil {
		t.Error(err)
	}
}

func TestLimitsInterrupt(t *testing.T) {
	errStop := errors.New("stop")
	stopLate := func(work uint64) error {
		if work > 10_000 {
			return errStop
		}
		return nil
	}
	quota := NewQuota(1 << 20)
	for want, limits := range map[error]Limits{ErrMemory: {Memory: quota}, errStop: {Poll: stopLate}} {
		m := New(limits)
		if err := m.Try(func() { equalWords(m, 40) }); !errors.Is(err, want) {
			t.Errorf("Try = %v, want %v", err, want)
		}
		m.SetPoll(nil)
		m.Collect()
		if m.Size(m.Iff(m.Cur(0), m.Cur(1))) != 2 {
			t.Error("the Manager is unusable after an interruption")
		}
		m.Close()
	}
	if !quota.Covers(1 << 20) {
		t.Error("Close kept memory")
	}
}

func BenchmarkAnd(b *testing.B) {
	for b.Loop() {
		equalWords(New(Limits{}), 18)
	}
}

package step_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/check/bddcheck"
	"vtrans/frontend/internal/readtest"
	"vtrans/internal/testmodel"
	"vtrans/ir"
	"vtrans/ir/interp"
)

// This file states what SPL means a second time, by rewriting statements, with no
// locations at all. Random programs must have the same steps both ways.

const declarations = `local x, y : [0..2] where (x, y) = (0, 1)
local c : channel of [0..2]
local q : channel [1..2] of [0..2]
`

// data is x, y, and the queue as digits.
type data struct {
	vars  [2]int
	queue string
}

// node is a statement; nil has ended.
type node struct {
	kind, label string
	v, k        int // a variable, and a constant; k is -1 for the index of the enclosing family
	a, b        *node
}

type generator struct {
	*rapid.T
	labels   map[string]bool // whether each takes an index
	size     int
	families int
}

type place struct{ inFamily, inChoices, inGroup bool }

func (g *generator) statement(at place) *node {
	kinds := []string{"add", "await", "choose", "request", "put", "get"}
	if !at.inGroup {
		kinds = append(kinds, "noncritical", "send", "receive", "send", "receive")
	}
	if g.size--; g.size > 0 {
		kinds = append([]string{";", ";", "or", "if", "when"}, kinds[:3]...)
		if at.inGroup {
			kinds = append(kinds, "put", "get")
		} else {
			kinds = append([]string{"||", "loop", "||", "while", "repeat", "group"}, kinds...)
		}
		if at == (place{}) {
			kinds = append(kinds, "||family", "orfamily")
		}
	}
	n := &node{kind: rapid.SampledFrom(kinds).Draw(g.T, "kind"), v: rapid.IntRange(0, 1).Draw(g.T, "v"), k: rapid.IntRange(0, 2).Draw(g.T, "k")}
	if (at.inFamily || at.inChoices) && n.k == 2 {
		n.k = -1
	}
	if !at.inGroup && !slices.Contains([]string{";", "or", "||", "repeat", "||family", "orfamily"}, n.kind) {
		n.label = fmt.Sprint("l", len(g.labels))
		g.labels[n.label] = at.inFamily || at.inChoices
	}
	switch n.kind {
	case ";", "or", "||", "if":
		n.a, n.b = g.statement(at), g.statement(at)
	case "when", "while", "loop", "repeat":
		n.a = g.statement(at)
	case "group":
		if n.a = g.statement(place{at.inFamily, at.inChoices, true}); rewritesChoice(n.a) {
			n.kind, n.a = "add", nil
		}
	case "||family", "orfamily":
		g.families++
		n.v, n.a = g.families, g.statement(place{inFamily: n.kind == "||family", inChoices: n.kind == "orfamily"})
	}
	return n
}

// rewritesChoice reports whether a variable is chosen and also written elsewhere, which one step may not do.
func rewritesChoice(n *node) bool {
	var chosen, written [2]int
	var visit func(n *node)
	visit = func(n *node) {
		if n == nil {
			return
		}
		switch n.kind {
		case "choose":
			chosen[n.v]++
			fallthrough
		case "add", "request", "get":
			written[n.v]++
		}
		visit(n.a)
		visit(n.b)
	}
	visit(n)
	return chosen[0] > 0 && written[0] > 1 || chosen[1] > 0 && written[1] > 1
}

func (n *node) String() string {
	if n == nil {
		return "ended"
	}
	forms := map[string]string{
		"add": "V := (W + K) mod 3", "await": "await V != K", "choose": "choose V", "request": "request V",
		"put": "q <== V", "get": "q ==> V", "send": "c <== K", "receive": "c ==> V", "noncritical": "noncritical",
		";": "[A; B]", "or": "[A or B]", "||": "[A || B]", "if": "if V != K then [A] else B", "when": "when V != K do A",
		"while": "while V != K do A", "loop": "loop forever do A", "repeat": "[repeat A until V != K]", "until": "until V != K A",
		"group": "<< A >>", "||family": "[|| PN[i : [0..1]] :: A]", "orfamily": "[or CN[i : [0..1]] :: A]",
	}
	k := strings.Replace(fmt.Sprint(n.k), "-1", "i", 1)
	text := strings.NewReplacer("V", "xy"[n.v%2:][:1], "W", "yx"[n.v%2:][:1], "K", k, "N", fmt.Sprint(n.v), "A", n.a.String(), "B", n.b.String()).Replace(forms[n.kind])
	if n.label != "" {
		return n.label + ": " + text
	}
	return text
}

// member returns the statement for one index of a family.
func (n *node) member(i int) *node {
	if n == nil {
		return nil
	}
	m := *n
	if m.a, m.b = n.a.member(i), n.b.member(i); m.k < 0 {
		m.k = i
	}
	if m.label != "" {
		m.label += fmt.Sprintf("[%d]", i)
	}
	return &m
}

func (n *node) unfolded() *node {
	if kind, ok := strings.CutSuffix(n.kind, "family"); ok {
		return &node{kind: kind, a: n.a.member(0), b: n.a.member(1)}
	}
	return n
}

func joined(kind string, a, b *node) *node {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return &node{kind: kind, a: a, b: b}
}

// outcome is a step, or half of a rendezvous: the sender's holds the value, the receiver's the variable.
type outcome struct {
	rest    *node
	data    data
	half    string
	operand int
}

func (n *node) steps(d data) []outcome {
	if n == nil {
		return nil
	}
	n = n.unfolded()
	within := func(of *node, wrap func(*node) *node) []outcome {
		return ir.Map(of.steps(d), func(o outcome) outcome { o.rest = wrap(o.rest); return o })
	}
	test := func(yes, no *node) []outcome {
		if d.vars[n.v] != n.k {
			return []outcome{{rest: yes, data: d}}
		}
		return []outcome{{rest: no, data: d}}
	}
	switch n.kind {
	case ";":
		return within(n.a, func(rest *node) *node { return joined(";", rest, n.b) })
	case "or":
		return slices.Concat(n.a.steps(d), n.b.steps(d))
	case "||":
		return n.interleave(d)
	case "if":
		return test(n.a, n.b)
	case "while":
		return test(joined(";", n.a, n), nil)
	case "loop":
		return []outcome{{rest: joined(";", n.a, n), data: d}}
	case "repeat":
		return joined(";", n.a, &node{kind: "until", v: n.v, k: n.k, a: n.a}).steps(d)
	case "until":
		return test(nil, &node{kind: "repeat", v: n.v, k: n.k, a: n.a})
	case "await", "when":
		if d.vars[n.v] == n.k {
			return nil
		}
		return test(n.a, nil)
	case "send":
		return []outcome{{half: "send", operand: n.k}}
	case "receive":
		return []outcome{{half: "receive", operand: n.v}}
	case "group":
		return n.a.runs(d)
	}
	return ir.Map(n.results(d), func(d data) outcome { return outcome{data: d} })
}

func (n *node) interleave(d data) []outcome {
	var all []outcome
	left, right := n.a.steps(d), n.b.steps(d)
	for _, a := range left {
		all = append(all, outcome{joined("||", a.rest, n.b), a.data, a.half, a.operand})
		for _, b := range right {
			if a.half != "" && b.half != "" && a.half != b.half {
				met, operands := d, map[string]int{a.half: a.operand, b.half: b.operand}
				met.vars[operands["receive"]] = operands["send"]
				all = append(all, outcome{rest: joined("||", a.rest, b.rest), data: met})
			}
		}
	}
	for _, b := range right {
		all = append(all, outcome{joined("||", n.a, b.rest), b.data, b.half, b.operand})
	}
	return all
}

func (n *node) runs(d data) []outcome {
	if n == nil {
		return []outcome{{data: d}}
	}
	var all []outcome
	for _, o := range n.steps(d) {
		all = append(all, o.rest.runs(o.data)...)
	}
	return all
}

func (n *node) results(d data) []data {
	with := func(value int) data { d.vars[n.v] = value; return d }
	switch {
	case n.kind == "add":
		return []data{with((d.vars[1-n.v] + n.k) % 3)}
	case n.kind == "choose":
		return []data{with(0), with(1), with(2)}
	case n.kind == "request" && d.vars[n.v] > 0:
		return []data{with(d.vars[n.v] - 1)}
	case n.kind == "put" && len(d.queue) < 2:
		return []data{{d.vars, d.queue + fmt.Sprint(d.vars[n.v])}}
	case n.kind == "get" && d.queue != "":
		return []data{{with(int(d.queue[0] - '0')).vars, d.queue[1:]}}
	case n.kind == "noncritical":
		return []data{d}
	}
	return nil
}

// ready lists the labels that hold.
func (n *node) ready() []string {
	if n == nil {
		return nil
	}
	switch n = n.unfolded(); n.kind {
	case ";", "repeat":
		return n.a.ready()
	case "or", "||":
		return append(n.a.ready(), n.b.ready()...)
	case "until":
		return nil
	}
	return []string{n.label}
}

func observation(d data, labels []string) string {
	slices.Sort(labels)
	return fmt.Sprint(d, labels)
}

// explore returns every edge between observations, self-loops aside, that is reachable from start.
func explore[S any](t *rapid.T, start S, key, observe func(S) string, next func(S) []S) []string {
	edges, seen := map[string]bool{}, map[string]bool{key(start): true}
	for work := []S{start}; len(work) > 0; work = work[1:] {
		if len(seen) > 1500 {
			t.Skip("too many states")
		}
		from := observe(work[0])
		for _, s := range next(work[0]) {
			if to := observe(s); to != from {
				edges[from+" -> "+to] = true
			}
			if !seen[key(s)] {
				seen[key(s)], work = true, append(work, s)
			}
		}
	}
	return slices.Sorted(maps.Keys(edges))
}

func drawProgram(t *rapid.T, size int) (program *node, labels []string) {
	g := &generator{T: t, labels: map[string]bool{}, size: rapid.IntRange(2, size).Draw(t, "size")}
	program = g.statement(place{})
	g.size = size / 2
	program = &node{kind: rapid.SampledFrom([]string{"||", ";"}).Draw(t, "top"), a: program, b: g.statement(place{})}
	for _, label := range slices.Sorted(maps.Keys(g.labels)) {
		if g.labels[label] {
			labels = append(labels, label+"[0]", label+"[1]")
		} else {
			labels = append(labels, label)
		}
	}
	return program, labels
}

func withGoals(program *node, goals []string) string {
	text := declarations + program.String() + "\nSPEC\n"
	for i, goal := range goals {
		text += fmt.Sprintf("PROPERTY p%d : %s\n", i, goal)
	}
	return text
}

func TestStepsAreThoseOfRewriting(t *testing.T) {
	testmodel.Check(t, 200, func(r *rapid.T) {
		program, labels := drawProgram(r, 7)
		r.Log(program)
		want := explore(r, outcome{rest: program, data: data{vars: [2]int{0, 1}}},
			func(o outcome) string { return fmt.Sprint(o.rest, o.data) },
			func(o outcome) string { return observation(o.data, o.rest.ready()) },
			func(o outcome) []outcome {
				return slices.DeleteFunc(o.rest.steps(o.data), func(o outcome) bool { return o.half != "" })
			})

		m := readtest.Model(t, readFinite, withGoals(program, labels))
		x := interp.New(r.Context(), m)
		observe := func(s interp.State) string {
			values := map[string]int{}
			for i, symbol := range m.Symbols {
				values[symbol.Name] = int(s[i])
			}
			var holding []string
			for i, p := range m.Properties {
				if x.Holds(s, p.Formula) {
					holding = append(holding, labels[i])
				}
			}
			queue := fmt.Sprintf("%d%d", values["q[1]"], values["q[2]"])[:values["q_length"]]
			return observation(data{[2]int{values["x"], values["y"]}, queue}, holding)
		}
		initial := slices.Collect(x.Initial())
		if len(initial) != 1 {
			r.Fatalf("%d initial states", len(initial))
		}
		got := explore(r, initial[0], func(s interp.State) string { return fmt.Sprint(s) }, observe, func(s interp.State) []interp.State {
			return ir.Map(slices.Collect(x.Steps(s)), func(step interp.Step) interp.State {
				if step.Fault != nil {
					r.Fatal(step.Fault.Text)
				}
				return step.Next
			})
		})
		if !slices.Equal(got, want) {
			r.Fatalf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	})
}

func TestEnginesAgreeUnderFairness(t *testing.T) {
	testmodel.Check(t, 100, func(r *rapid.T) {
		program, labels := drawProgram(r, 4)
		atom := rapid.SampledFrom(append(labels, "x = 0", "x = 2", "y != 1", "q_length > 0"))
		goals := ir.Map([]string{"P ==> <> Q", "[] <> P", "<> [] !P", "P ==> !Q Until R", "P ==> Q Backto () R", "[] !(P /\\ Q)"}, func(form string) string {
			return strings.NewReplacer("P", atom.Draw(r, "p"), "Q", atom.Draw(r, "q"), "R", atom.Draw(r, "r")).Replace(form)
		})
		r.Log(withGoals(program, goals))
		testmodel.Agree(r, bddcheck.Run, readtest.Model(t, readFinite, withGoals(program, goals)))
	})
}

package aiger

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vtrans/emit"
	"vtrans/internal/aig"
	"vtrans/internal/diag"
	"vtrans/internal/sat"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

// translate draws a model and returns its file, with T or F for each output, or nil if it is vacuous.
func translate(t *rapid.T) (text []byte, want string) {
	m := testmodel.Draw(t, testmodel.Relations|testmodel.Lanes|testmodel.Globals|testmodel.Drops|testmodel.ModelErrors)
	reference := testmodel.Reference(t, m)
	var out bytes.Buffer
	err := Write(context.Background(), &out, m, emit.Options{Log: &diag.Log{}})
	if (err != nil) != (reference.Problem == "no initial state") {
		t.Fatalf("got %v, but the reference says %+v", err, reference)
	}
	if err != nil {
		return nil, ""
	}
	for _, match := range regexp.MustCompile(`b\d+ (\w+)\n`).FindAllStringSubmatch(out.String(), -1) {
		i := slices.IndexFunc(m.Properties, func(p *ir.Property) bool { return p.Name == match[1] })
		switch {
		case i < 0 && reference.Problem == "":
			want += "T"
		case i < 0:
			want += "F"
		case reference.Problem != "":
			want += "."
		default:
			want += reference.Verdicts[i : i+1]
		}
	}
	if reference.Problem != "" && !strings.HasSuffix(want, "F") {
		t.Fatalf("a model error is reachable, but there is no in_range\n%s", testmodel.Describe(m))
	}
	return out.Bytes(), want
}

// parse reads back the part of the format that Write uses.
func parse(t *rapid.T, text []byte) (m *aig.Machine, bad []aig.Lit) {
	in := bufio.NewReader(bytes.NewReader(text))
	line := func() (first, second int) {
		text, _ := in.ReadString('\n')
		if n, _ := fmt.Sscan(text, &first, &second); n == 0 {
			t.Fatalf("expected a literal, got %q", text)
		}
		return first, second
	}
	var size, inputs, latches, gates, outputs int
	if _, err := fmt.Fscanf(in, "aig %d %d %d 0 %d %d\n", &size, &inputs, &latches, &gates, &outputs); err != nil {
		t.Fatal(err)
	}
	m = &aig.Machine{Graph: aig.New(), Init: aig.True}
	nodes := append([]aig.Lit{aig.False}, m.Graph.Inputs(inputs+latches)...)
	var roots []int
	for i := range latches + outputs {
		root, reset := line()
		if roots = append(roots, root); i < latches {
			m.Latches = append(m.Latches, aig.Latch{State: nodes[1+inputs+i].NotIf(reset == 0)})
		}
	}
	lit := func(number int) aig.Lit { return nodes[number/2].NotIf(number%2 == 1) }
	for range gates {
		first, _ := binary.ReadUvarint(in)
		second, _ := binary.ReadUvarint(in)
		high := 2*len(nodes) - int(first)
		nodes = append(nodes, m.Graph.And(lit(high), lit(high-int(second))))
	}
	if len(nodes) != size+1 {
		t.Fatalf("the header counts %d variables, the body %d", size, len(nodes)-1)
	}
	for i, l := range m.Latches {
		m.Init, m.Latches[i] = m.Graph.And(m.Init, l.State), aig.Latch{State: l.State.Node().Lit(), Next: lit(roots[i])}
	}
	return m, ir.Map(roots[latches:], lit)
}

// verdicts visits the reachable states one by one, finding the successors of each with a solver.
func verdicts(m *aig.Machine, bad []aig.Lit) string {
	solver, found := sat.NewCircuit(sat.New(), m.Graph), bytes.Repeat([]byte("T"), len(bad))
	start, _ := m.SplitInit()
	next := solver.Lits(nil, ir.Map(m.Latches, func(l aig.Latch) aig.Lit { return l.Next })...)
	searching := solver.NewVar()
	for queue := [][]aig.Lit{start}; len(queue) > 0; queue = queue[1:] {
		state := solver.Lits(nil, queue[0]...)
		for i, l := range bad {
			if solver.Solve(context.Background(), append(state, solver.Lit(l))...) == sat.Satisfiable {
				found[i] = 'F'
			}
		}
		for solver.Solve(context.Background(), append(state, searching)...) == sat.Satisfiable {
			successor, unseen := []aig.Lit(nil), []sat.Lit{searching.Not()}
			for i, l := range next {
				successor, unseen = append(successor, m.Latches[i].State.NotIf(!solver.Holds(l))), append(unseen, l.NotIf(solver.Holds(l)))
			}
			queue = append(queue, successor)
			solver.AddClause(unseen...)
		}
	}
	return string(found)
}

func expect(t *rapid.T, got, want string) {
	if !regexp.MustCompile("^" + want + "$").MatchString(got) {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestFileKeepsVerdicts(t *testing.T) {
	testmodel.Check(t, 300, func(t *rapid.T) {
		if text, want := translate(t); text != nil {
			expect(t, verdicts(parse(t, text)), want)
		}
	})
}

func TestABCAgrees(t *testing.T) {
	abc, err := exec.LookPath("berkeley-abc")
	if err != nil {
		t.Skip("berkeley-abc is not on PATH")
	}
	dir := t.TempDir()
	testmodel.Check(t, 30, func(t *rapid.T) {
		text, want := translate(t)
		if want == "" {
			return
		}
		if err := os.WriteFile(filepath.Join(dir, "model.aig"), text, 0o600); err != nil {
			t.Fatal(err)
		}
		var script, got string
		for i := range want {
			script += fmt.Sprintf("read_aiger model.aig; cone -s -O %d; pdr; ", i)
		}
		command := exec.Command(abc, "-c", script)
		command.Dir = dir
		out, err := command.CombinedOutput()
		for _, answer := range regexp.MustCompile(`Property proved|was asserted`).FindAllString(string(out), -1) {
			got += map[string]string{"Property proved": "T", "was asserted": "F"}[answer]
		}
		t.Logf("%s %v", out, err)
		expect(t, got, want)
	})
}

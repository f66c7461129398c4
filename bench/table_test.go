//go:build unix

package bench

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dustin/go-humanize"
)

// row is one task of the table in docs/performance.md.
type row struct {
	task    string
	command string // vtrans's arguments before the input
	input   func(b *testing.B, size int) string
	sizes   []int // small, large, and ten times large where the job need only grow as the input does
	exit    int   // that vtrans must give: 1 where a property fails
	peer    rival
}

// rival is a peer in the table. Some exit with 0 after an error, so a run counts only if it prints its answer.
type rival struct {
	command string // its arguments before the input
	target  string // the format that it is given, unless it reads the source
	answer  string
}

func tableRows(vtrans string) []row {
	from := func(path string) func(*testing.B, int) string {
		return func(b *testing.B, size int) string { return expand(b, filepath.Join("testdata", path+".tmpl"), size) }
	}
	translated := func(target string, input func(*testing.B, int) string) func(*testing.B, int) string {
		return func(b *testing.B, size int) string { return translate(b, vtrans, target, input(b, size)) }
	}
	tenfold := func(size int) []int { return []int{3, size, 10 * size} }
	philosophers, ring := from("table/philosophers.vxs"), from("table/ring.pyv")
	suite := func(b *testing.B, size int) string {
		folder := b.TempDir()
		for i := range size {
			if err := os.Rename(philosophers(b, 3+i%8), filepath.Join(folder, fmt.Sprint(i, ".vxs"))); err != nil {
				b.Fatal(err)
			}
		}
		return folder
	}

	rows := []row{
		{task: "read VXS", command: "-to xml", input: from("table/ring.vxs"), sizes: tenfold(5000)},
		{task: "read PRISM", command: "-to xml", input: from("table/ring.prism"), sizes: tenfold(5500)},
		{task: "read ISPL", command: "-to xml", input: from("table/ring.ispl"), sizes: tenfold(3500)},
		{task: "read STeP", command: "-to xml", input: from("table/ring.trans"), sizes: tenfold(5500)},
		{task: "read mypyvy", command: "-to xml", input: ring, sizes: tenfold(3500)},
		{task: "read XML", command: "-to xml", input: translated("xml", from("table/ring.vxs")), sizes: tenfold(1000), peer: rival{command: "xmllint --noout"}},
		{task: "-to ispl", command: "-p exclusive -to ispl", input: philosophers, sizes: tenfold(2300)},
	}
	for _, target := range []string{"smv", "vxs", "xml", "aiger", "pyv", "smt2", "horn"} {
		rows = append(rows, row{task: "-to " + target, command: "-p exclusive -to " + target, input: philosophers, sizes: tenfold(200)})
	}
	return append(rows, []row{
		{task: "-pass integers", command: "-to vxs -pass integers", input: philosophers, sizes: tenfold(200)},
		{task: "check VXS", command: "check", input: philosophers, sizes: tenfold(200), exit: 1},
		{task: "check -html", command: "check -html " + os.DevNull, input: philosophers, sizes: tenfold(20), exit: 1},
		{task: "check ISPL", command: "check -count", input: from("families/tuned/relay.ispl"), sizes: []int{3, 13}, exit: 1, peer: rival{"mcmas", "", "number of reachable states"}},
		{task: "check PRISM", command: "check -count", input: from("families/tuned/polling.sm"), sizes: []int{3, 8}, peer: rival{"prism", "", "States:"}},
		{task: "check -engine bdd", command: "check -count -engine bdd", input: philosophers, sizes: []int{3, 14}, exit: 1, peer: rival{"NuSMV -dynamic -r", "smv", "reachable states:"}},
		{task: "check -engine bmc", command: "check -p fasts -engine bmc", input: philosophers, sizes: tenfold(50), exit: 1},
		{task: "check -engine kind", command: "check -p exclusive -engine kind", input: philosophers, sizes: tenfold(50)},
		{task: "check -engine ic3", command: "check -p exclusive -engine ic3", input: philosophers, sizes: tenfold(50)},
		{task: "check -engine explicit", command: "check -count -engine explicit", input: philosophers, sizes: []int{3, 9}, exit: 1},
		{task: "prove", command: "prove", input: ring, sizes: tenfold(20), peer: rival{"mypyvy verify", "", "all ok!"}},
		{task: "prove, finite", command: "prove", input: from("table/chain.pyv"), sizes: tenfold(100)},
		{task: "prove -infer", command: "prove -infer -p exclusive", input: philosophers, sizes: []int{3, 10}},
		{task: "invariants", command: "invariants", input: philosophers, sizes: tenfold(10)},
		{task: "simulate", command: "simulate -steps 1000 -p exclusive", input: philosophers, sizes: tenfold(200)},
		{task: "test", command: "test -update", input: suite, sizes: []int{1, 20, 200}},
	}...)
}

// BenchmarkTable times every reader, target and command. With $PERFORMANCE_PAGE, it rewrites the table in that file.
func BenchmarkTable(b *testing.B) {
	vtrans := buildVtrans(b)
	rows := tableRows(vtrans)
	lines := make([]string, len(rows))
	for i, r := range rows {
		b.Run(r.task, func(b *testing.B) {
			lines[i] = "| " + strings.Join(r.cells(b, vtrans), " | ") + " |"
			reportMetrics(b, nil)
			b.Log(lines[i])
		})
	}
	if page := os.Getenv("PERFORMANCE_PAGE"); page != "" {
		text, err := withTable(readFile(b, page), lines)
		if err == nil {
			err = os.WriteFile(page, []byte(text), 0o600)
		}
		if err != nil {
			b.Fatal(page, err)
		}
	}
}

// withTable puts the lines in the place of a page's table.
func withTable(page string, lines []string) (string, error) {
	const start, end = "<!-- table -->\n", "<!-- end of table -->\n"
	const head = "| Task | Small | Large input | Large | Ten times large | Growth | Peer, small | Peer, large |\n|---|---|---|---|---|---|---|---|\n"
	before, rest, _ := strings.Cut(page, start)
	_, after, found := strings.Cut(rest, end)
	switch {
	case !found:
		return "", errors.New("has no place for the table")
	case slices.Contains(lines, ""):
		return "", errors.New("is left as it was, because some rows failed or were skipped")
	}
	return before + start + head + strings.Join(lines, "\n") + "\n" + end + after, nil
}

func TestOnlyAWholeTableIsWritten(t *testing.T) {
	const page = "above\n<!-- table -->\n| old |\n<!-- end of table -->\nbelow\n"
	got, err := withTable(page, []string{"| a |", "| b |"})
	if err != nil || strings.Contains(got, "old") || !strings.HasSuffix(got, "|\n| a |\n| b |\n<!-- end of table -->\nbelow\n") {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := withTable(page, []string{"| a |", ""}); err == nil {
		t.Errorf("a skipped row gives %q", got)
	}
}

func (r row) cells(b *testing.B, vtrans string) []string {
	const limit = 20 * time.Second
	run := func(command []string, input string, exit int, answer string) timing {
		return median(func() timing {
			t := weigh(b, limit, command[0], append(slices.Clone(command[1:]), input)...)
			if !t.did(exit, answer) {
				b.Fatalf("%v: exit %d, want %d and %q\n%.2000s%.2000s", command, t.exit, exit, answer, t.output, t.messages)
			}
			return t
		})
	}
	var ours, theirs [3]timing
	var large string
	other := strings.Fields(r.peer.command)
	for i, size := range r.sizes {
		input := r.input(b, size)
		if i == 1 {
			large = describe(b, input, size)
		}
		ours[i] = run(append([]string{vtrans}, strings.Fields(r.command)...), input, r.exit, "")
		if i < 2 && len(other) > 0 && onPath(other[0]) {
			theirs[i] = run(other, translate(b, vtrans, r.peer.target, input), 0, r.peer.answer)
		}
	}
	cells := []string{r.task, ours[0].String(), large, ours[1].String(), ours[2].String(), "", theirs[0].String(), theirs[1].String()}
	if ours[1].megabytes > 0 && ours[2].megabytes > 0 {
		cells[5] = fmt.Sprintf("%.1fx, %.1fx", ours[2].wall/ours[1].wall, ours[2].megabytes/ours[1].megabytes)
	}
	if cells[6] != "" {
		cells[6] = other[0] + ": " + cells[6]
	}
	return cells
}

func describe(b *testing.B, input string, size int) string {
	info, err := os.Stat(input)
	if err != nil {
		b.Fatal(err)
	}
	if info.IsDir() {
		return fmt.Sprint(size, " models")
	}
	return fmt.Sprintf("%s, %d parts, %s", info.Name(), size, humanize.Bytes(uint64(info.Size())))
}

// String gives a cell of the table, which is empty if nothing was run.
func (t timing) String() string {
	switch {
	case t.wall == 0:
		return ""
	case t.stopped:
		return fmt.Sprintf("over %.0f s", t.wall)
	case t.wall < 1:
		return fmt.Sprintf("%.0f ms, %.0f MB", 1000*t.wall, t.megabytes)
	}
	return fmt.Sprintf("%.1f s, %.0f MB", t.wall, t.megabytes)
}

// BenchmarkSmallRuns translates and checks small examples, where start-up is most of the time.
func BenchmarkSmallRuns(b *testing.B) {
	vtrans := buildVtrans(b)
	for _, model := range [][]string{
		{example("trains-labels.vxs")}, {example("sealed_bid.ispl")}, {example("lift.prism"), example("lift.props")},
		{example("step/peterson.spl")}, {example("lease.pyv"), "-size", "client=2,file=2"},
	} {
		b.Run(filepath.Base(model[0]), func(b *testing.B) {
			milliseconds := func(want string, args ...string) float64 {
				return 1000 * median(func() timing { return measure(b, patience, vtrans, append(args, model...)...).requiring(b, want) }).wall
			}
			reportMetrics(b, map[string]float64{"translate-ms": milliseconds("end Formulae", "-to", "ispl"), "check-ms": milliseconds("holds", "check")})
		})
	}
}

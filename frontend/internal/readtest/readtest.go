// Package readtest tests a reader on models that carry their own expectations.
//
// A file holds many models, parted by lines of `====`. Within one, the text after
// a line `== spec` is the second file. An expectation is a comment that ends a line:
//
//	error: REGEXP, warning: REGEXP   a message on this line; any other one fails the test
//	holds, fails, unknown            the verdict of the property on this line
//	states: N                        the number of reachable states
//	problem: TEXT                    a testmodel.Summary's Problem
//	define: NAME=VALUE               a -D flag
package readtest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/internal/testmodel"
	"vtrans/ir"
)

// Input makes a reader's input from a model, which may have a `== spec` part.
func Input(text string) frontend.Input {
	model, spec, split := strings.Cut(text, "== spec\n")
	in := frontend.Input{Model: &diag.Source{Name: "model", Text: model}, Defines: map[string]string{}, Log: &diag.Log{}}
	if split { // padded, so that lines are numbered through both parts
		in.Spec = &diag.Source{Name: "spec", Text: strings.Repeat("\n", strings.Count(model, "\n")+1) + spec}
	}
	return in
}

// Chunks lists the models in testdata/*.txt, each with its file and first line as a name.
func Chunks(t testing.TB) (names, texts []string) {
	t.Helper()
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no test data: %v", err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		line := 1
		for text := range strings.SplitSeq(string(data), "====\n") {
			names, texts = append(names, fmt.Sprintf("%s:%d", filepath.Base(file), line)), append(texts, text)
			line += strings.Count(text, "\n") + 1
		}
	}
	return names, texts
}

// Run checks every model in testdata. Comments in the language start with marker.
func Run(t *testing.T, read frontend.Reader, marker string) {
	expectation := regexp.MustCompile(regexp.QuoteMeta(marker) + ` (holds$|fails$|unknown$|(?:error|warning|states|problem|define): )(.*?)(?: -->)?$`)
	names, texts := Chunks(t)
	for i, text := range texts {
		t.Run(names[i], func(t *testing.T) { runChunk(t, read, text, expectation) })
	}
}

func runChunk(t *testing.T, read frontend.Reader, text string, expectation *regexp.Regexp) {
	in, messages := Input(text), map[int]*regexp.Regexp{}
	var want testmodel.Summary
	for i, line := range strings.Split(text, "\n") {
		found := expectation.FindStringSubmatch(line)
		if found == nil {
			continue
		}
		switch kind, detail := found[1], found[2]; kind {
		case "error: ", "warning: ":
			messages[i+1] = regexp.MustCompile("^" + kind + ".*" + detail)
		case "states: ":
			want.States = detail
		case "problem: ":
			want.Problem = detail
		case "define: ":
			name, value, _ := strings.Cut(detail, "=")
			in.Defines[name] = value
		default:
			want.Verdicts += map[string]string{"holds": "T", "fails": "F", "unknown": "U"}[kind]
		}
	}
	m, err := read(t.Context(), in)
	checkMessages(t, in.Log, messages)
	if want == (testmodel.Summary{}) {
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	got := testmodel.Reference(t, m)
	if got.Deadlock = false; want.States == "" {
		got.States = ""
	}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func checkMessages(t *testing.T, log *diag.Log, want map[int]*regexp.Regexp) {
	for _, m := range log.Messages() {
		line := m.Pos.Place().Line
		if m.Severity != diag.Note && (want[line] == nil || !want[line].MatchString(string(m.Severity)+": "+m.Text)) {
			t.Errorf("unexpected: %v", m)
		}
		delete(want, line)
	}
	for line, pattern := range want {
		t.Errorf("line %d: no message like %q", line, pattern)
	}
}

// Fuzz checks that any text gives either errors or a model that passes the verifier.
func Fuzz(f *testing.F, read frontend.Reader) {
	_, seeds := Chunks(f)
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := read(t.Context(), Input(text))
		if err != nil {
			return
		}
		if err := m.Verify(); err != nil {
			t.Fatal(err)
		}
	})
}

// Refuses checks that the text is refused, and that the first error mentions the reason.
func Refuses(t *testing.T, read frontend.Reader, text, reason string) {
	t.Helper()
	in := Input(text)
	if _, err := read(t.Context(), in); err == nil || !strings.Contains(in.Log.Messages()[0].Text, reason) {
		t.Errorf("got %.300v, want an error about the %s", err, reason)
	}
}

// Model reads a text that must be sound.
func Model(t testing.TB, read frontend.Reader, text string) *ir.Model {
	t.Helper()
	m, err := read(context.Background(), Input(text))
	if err != nil {
		t.Fatalf("%.2000v", err)
	}
	return m
}

// Repeat joins n copies of the text, with # replaced by 0, 1, ... and #+ by one more.
func Repeat(n int, text string) string {
	var out strings.Builder
	for i := range n {
		out.WriteString(strings.ReplaceAll(strings.ReplaceAll(text, "#+", strconv.Itoa(i+1)), "#", strconv.Itoa(i)))
	}
	return out.String()
}

// Package emittest holds what the tests of several targets share.
package emittest

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"vtrans/emit"
	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/ir"
)

// Translation is the output of a writer.
type Translation struct {
	Text string
	// LeftOut says, for each property of the model, whether a warning named it as left out.
	LeftOut []bool
}

// Translate runs a writer.
func Translate(write emit.Writer, m *ir.Model) (Translation, error) {
	var out strings.Builder
	log := new(diag.Log)
	err := write(context.Background(), &out, m, emit.Options{Log: log})
	leftOut := ir.Map(m.Properties, func(p *ir.Property) bool {
		for _, message := range log.Messages() {
			if strings.HasPrefix(message.Text, "property "+p.Name+" is left out") {
				return true
			}
		}
		return false
	})
	return Translation{out.String(), leftOut}, err
}

// Align puts a "-" among the verdicts on the translation for each property that was left out.
func (t Translation) Align(verdicts string) string {
	for i, leftOut := range t.LeftOut {
		if leftOut && i <= len(verdicts) {
			verdicts = verdicts[:i] + "-" + verdicts[i:]
		}
	}
	return verdicts
}

// Rename gives the variables, named values, actions, labels and properties of a
// model that was just drawn names that targets reserve, forbid or use themselves.
func Rename(t *rapid.T, m *ir.Model) {
	awkward := []string{
		"A", "next", "end", "Other", "true", "TRUE", "step", "deadlock", "unused", "none", "stuck", "blocked", "in_range", "case",
		"x[1]", "x_1", "x-1", "a -- b", "_", "9", "é", "m0_v0", "Environment", "Action", "shared", "choice",
	}
	draw := func() []string { return rapid.Permutation(awkward).Draw(t, "names") }
	names, properties, labels := draw(), draw(), draw()
	for i, s := range m.Symbols {
		if s.Name = names[i]; i%2 == 0 {
			s.Scope = ""
		}
		copy(s.Sort.Values, draw())
	}
	for _, module := range m.Modules {
		if module.Action != nil {
			copy(module.Action.Sort.Values, draw())
		}
	}
	for _, c := range m.Commands() {
		if c.Label != "" {
			c.Label = labels[int(c.Label[0])%len(labels)]
		}
	}
	for i, p := range m.Properties {
		p.Name = properties[i]
	}
}

// Read reads a model from text.
func Read(t rapid.TB, read func(context.Context, frontend.Input) (*ir.Model, error), text string) *ir.Model {
	t.Helper()
	m, err := read(context.Background(), frontend.Input{Model: &diag.Source{Name: "test", Text: text}, Log: new(diag.Log)})
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return m
}

// Peer returns a function that runs another checker on a text, and gives all that
// it prints. It skips the test if the program is not on PATH.
func Peer(t *testing.T, program string) func(text string, flags ...string) (output string, finished bool) {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		t.Skipf("%s is not on PATH", program)
	}
	file := filepath.Join(t.TempDir(), "model")
	return func(text string, flags ...string) (string, bool) {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
		defer cancel()
		// Callers judge by the output, since exit codes say little about these programs.
		output, _ := exec.CommandContext(ctx, path, append(flags, file)...).CombinedOutput()
		return string(output), ctx.Err() == nil
	}
}

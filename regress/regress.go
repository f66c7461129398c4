// Package regress compares a folder of models with the translations and verdicts
// that were stored for them.
package regress

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/sync/errgroup"

	"vtrans"
	"vtrans/internal/bounded"
	"vtrans/internal/whole"
	"vtrans/report"
)

// Store is the name of the folders, beside the models, that hold the stored results.
const Store = "expected"

const (
	verdicts = "verdicts"
	refused  = "refused: "
)

// Case is one instance of one model.
type Case struct {
	Name    string   // the model's path, and the instance's number if it is not the first
	Files   []string // the model, and any file of properties
	Options vtrans.Options
	Skip    bool // do not run it, and leave its stored results alone
}

// Outcome is how a case compares with what was stored.
type Outcome struct {
	Case
	Diff string // "" if nothing changed
	// Refusal says why there are no verdicts, if that is so. It is stored in their place.
	Refusal string
	Err     error // the model could not be read, or a limit was reached; nothing is stored then
}

// Run translates each case to the targets, and to those stored for it before, and
// checks it. It uses every core, and reports in the order of the cases. With
// update, it then stores what changed.
func Run(ctx context.Context, cases []Case, targets []string, update bool, done func(Outcome)) {
	outcomes := make([]chan Outcome, len(cases))
	for i := range outcomes {
		outcomes[i] = make(chan Outcome, 1)
	}
	go func() {
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for i, c := range cases {
			workers.Go(func() error {
				outcomes[i] <- c.run(ctx, targets, update)
				return nil
			})
		}
	}()
	for _, outcome := range outcomes {
		done(<-outcome)
	}
}

func (c Case) stored(kind string) string {
	return filepath.Join(filepath.Dir(c.Name), Store, filepath.Base(c.Name)+"."+kind)
}

func (c Case) run(ctx context.Context, targets []string, update bool) Outcome {
	if c.Skip {
		return Outcome{Case: c}
	}
	results, err := c.results(ctx, targets)
	if err != nil {
		return Outcome{Case: c, Err: err}
	}
	outcome := Outcome{Case: c}
	if reason, ok := strings.CutPrefix(results[verdicts], refused); ok {
		outcome.Refusal = strings.TrimSpace(reason)
	}
	outcome.Diff, outcome.Err = c.compare(results, update)
	return outcome
}

func (c Case) compare(results map[string]string, update bool) (string, error) {
	var diff strings.Builder
	for _, kind := range slices.Sorted(maps.Keys(results)) {
		path := c.stored(kind)
		before, err := os.ReadFile(path)
		// Version control may have changed the line ends.
		changes := udiff.Unified(path, "now", strings.ReplaceAll(string(before), "\r\n", "\n"), results[kind])
		if errors.Is(err, fs.ErrNotExist) {
			changes = path + " is not stored yet\n"
		} else if err != nil {
			return "", err
		}
		diff.WriteString(changes)
		if update && changes != "" {
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), whole.Write(path, []byte(results[kind]))); err != nil {
				return "", err
			}
		}
	}
	return diff.String(), nil
}

// results gives the text to store for each target and for the verdicts. A refusal is a result too.
func (c Case) results(ctx context.Context, targets []string) (map[string]string, error) {
	model, err := vtrans.Load(ctx, c.Options, c.Files...)
	if err != nil {
		return nil, err
	}
	results := map[string]string{}
	for _, t := range vtrans.Targets() {
		if _, err := os.Stat(c.stored(t.Name)); err == nil || slices.Contains(targets, t.Name) {
			text, err := model.Translate(ctx, t.Name, vtrans.TranslateOptions{})
			if errors.Is(err, bounded.ErrInternal) {
				return nil, err
			}
			results[t.Name] = string(text) + refusal(err)
		}
	}
	checked, err := model.Check(ctx, vtrans.CheckOptions{Count: true})
	if errors.Is(err, bounded.ErrInternal) {
		return nil, err
	}
	if results[verdicts] = refusal(err); err == nil {
		results[verdicts] = verdictLines(checked)
		if checked.Limit != "" {
			return nil, vtrans.LimitError(checked.Limit)
		}
	}
	return results, context.Cause(ctx)
}

// refusal leaves out the position, which would change with the folder and with every edit above it.
func refusal(err error) string {
	if fault, ok := errors.AsType[*vtrans.ModelError](err); ok {
		err = fault.Diagnostic
	}
	if d, ok := errors.AsType[vtrans.Diagnostic](err); ok {
		return refused + d.Text + "\n"
	} else if err != nil {
		return refused + err.Error() + "\n"
	}
	return ""
}

// verdictLines leaves out traces and engines, which are not part of the answer.
func verdictLines(c *report.Check) string {
	var lines strings.Builder
	for _, p := range c.Properties {
		fmt.Fprintf(&lines, "%s %s\n", p.Verdict, p.Name)
	}
	fmt.Fprintf(&lines, "states %s\ndeadlock %v\n", c.States, c.Deadlock != nil)
	return lines.String()
}

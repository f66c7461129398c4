package vtrans

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"vtrans/check"
	"vtrans/check/auto"
	"vtrans/internal/bounded"
	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/report"
)

// Progress says how far an engine is.
type Progress = check.Progress

// CheckOptions adjust a check.
type CheckOptions struct {
	Engine string // "" is auto
	Count  bool   // count the reachable states even if no verdict needs them
	Graph  bool   // add the state graph to the report, if it is small
	Depth  int    // most steps that a bounded engine looks ahead; 0 is no limit
	// OnProgress, if set, is called often and from any goroutine.
	OnProgress func(Progress)
	// OnVerdict, if set, receives verdicts one at a time as they become final.
	// The report holds those too, and the rest.
	OnVerdict func(report.Property)
}

var errNegativeDepth = errors.New("-depth cannot be negative")

// Check decides the properties of one finite instance. If the context ends
// first, the report holds the verdicts reached so far, and the rest are unknown.
func (m *Model) Check(ctx context.Context, options CheckOptions) (*report.Check, error) {
	engine, err := find("engine", cmp.Or(options.Engine, Engines()[0].Name), Engines(), func(e Engine) string { return e.Name })
	if err != nil {
		return nil, err
	}
	if options.Depth < 0 {
		return nil, errNegativeDepth
	}
	model, err := bounded.Call(ctx, func() (*ir.Model, error) { return m.finite(ctx) })
	if err != nil && ctx.Err() != nil {
		return report.NewCheck(check.NewJob(m.ir, check.Settings{}).Result(err.Error())), nil
	} else if err != nil {
		return nil, err
	}
	if err := m.checkPremises(ctx, engine); err != nil {
		return nil, err
	}
	if len(model.Properties) == 0 {
		hint := ""
		if extensions := m.language.SpecExtensions; extensions != nil {
			hint = ", or name a " + extensions[0] + " file after the model"
		}
		m.log.Notef(diag.Pos{}, "there is no property to check, so only states are counted; add one with -formula%s", hint)
	}
	settings := check.Settings{
		Count: options.Count || len(model.Properties) == 0, Depth: options.Depth, Memory: memoryLimit(ctx), OnProgress: options.OnProgress,
	}
	if options.OnVerdict != nil {
		settings.OnOutcome = func(o check.Outcome) { options.OnVerdict(report.NewProperty(model, o)) }
	}
	result, err := auto.Race(ctx, check.NewJob(model, settings), engine.entrants...)
	if fault, ok := errors.AsType[*check.FaultError](err); ok {
		return nil, newModelError(model, fault.Fault, fault.Trace)
	} else if err != nil {
		return nil, err
	}
	m.warn(result)
	if len(engine.entrants) > 1 && result.States == nil && result.Limit == "" {
		m.log.Notef(diag.Pos{}, "the verdicts came without the reachable states, so deadlocks were not looked for; add -count for that")
	}
	checked := report.NewCheck(result)
	if options.Graph {
		checked.Graph = report.NewGraph(ctx, model)
	}
	return checked, nil
}

// ModelError is a reachable step that leaves a range or divides by zero.
type ModelError struct {
	Diagnostic Diagnostic
	Trace      *report.Trace // a run to the state where it happens
}

func newModelError(m *ir.Model, fault ir.Fault, run *check.Trace) *ModelError {
	return &ModelError{Diagnostic{Severity: diag.Error, Pos: fault.Pos, Text: fault.Text}, report.NewTrace(m, run)}
}

func (e *ModelError) Error() string {
	return fmt.Sprintf("%v\nin a step from the last state of this run:\n%s", e.Diagnostic, strings.TrimSuffix(e.Trace.Text(), "\n"))
}

func (m *Model) warn(result *check.Result) {
	for _, f := range result.Findings {
		if f.Kind == ir.Dropped {
			m.log.Warnf(f.Pos, "%s in a reachable step, so that step is dropped", f.Text)
		} else {
			m.log.Warnf(f.Pos, "%s in a reachable step, so only counterexamples count; widen -int or use prove", f.Text)
		}
	}
	// One line of source may stand for many commands. It is idle only if they all are.
	type line struct {
		file           string
		number, column int
	}
	lineOf := func(c *ir.Command) line {
		place := c.Pos.Place()
		return line{place.File, place.Line, place.Column}
	}
	if len(result.NeverFire) == 0 {
		return
	}
	live := map[line]int{}
	for _, c := range result.Model.Commands() {
		live[lineOf(c)]++
	}
	var idle []*ir.Command
	for _, c := range result.NeverFire {
		if live[lineOf(c)]--; live[lineOf(c)] == 0 && c.Pos.Source != nil && (len(c.Writes()) > 0 || c.Guard.IsFalse()) {
			idle = append(idle, c)
		}
	}
	const shown = 5
	for _, c := range idle[:min(len(idle), shown)] {
		m.log.Warnf(c.Pos, "this transition can never fire")
	}
	if len(idle) > shown {
		m.log.Warnf(diag.Pos{}, "%d more transitions can never fire", len(idle)-shown)
	}
}

package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"vtrans"
	"vtrans/report"
)

func simulateCommand() *cli.Command {
	return &cli.Command{
		Name:      "simulate",
		Usage:     "step through a model, at random or by choice",
		UsageText: "vtrans simulate [flags] MODEL [SPEC]",
		Description: `On a terminal you choose each step, unless -seed, -steps, -json or -o asks for a random run.
A random run ends early at a deadlock, or where an invariant is false (exit 1).

Examples:
  vtrans simulate examples/trains-labels.vxs
  vtrans simulate -seed 7 -steps 50 examples/philosophers.vxs`,
		Flags: modelFlags(
			&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "the `NUMBER` that fixes the random choices"},
			&cli.UintFlag{Name: "steps", Value: 20, Usage: "the length `N` of a random run"},
			&cli.BoolFlag{Name: "interactive", Usage: "read choices from standard input, even if it is not a terminal; -o then saves the run"},
			&cli.BoolFlag{Name: "json", Usage: "print the run as JSON"},
		),
		Action: limited(simulate),
	}
}

func simulate(c *cli.Context) error {
	if c.Bool("interactive") && slices.Contains(c.Args().Slice(), "-") {
		return errors.New("-interactive reads choices from standard input, so the model must be in a file")
	}
	model, err := load(c)
	if err != nil {
		return err
	}
	run, err := model.Simulate(c.Context, c.Uint64("seed"))
	if err != nil {
		return err
	}
	random := c.IsSet("seed") || c.IsSet("steps") || c.IsSet("json") || c.IsSet("o") || c.Args().First() == "-"
	if c.Bool("interactive") || !random && isTerminal(os.Stdin) && isTerminal(os.Stdout) {
		statusOf(c).close()
		if err := converse(c.Context, run); err != nil || !c.IsSet("o") && !c.Bool("json") {
			return err
		}
		next, err := run.Choices(1)
		return finishedRun{run.Trace(), err == nil && next[0].Deadlock, run.Broken()}.write(c)
	}

	var result finishedRun
	for uint(run.Len()) <= c.Uint("steps") && !result.Deadlock && result.Broken == nil && err == nil {
		statusOf(c).update(vtrans.Progress{Phase: "simulating", Depth: run.Len()})
		var choice vtrans.Choice
		if choice, err = run.Random(); err == nil && !choice.Deadlock {
			err = run.Take(choice)
		}
		result.Deadlock, result.Broken = choice.Deadlock && err == nil, run.Broken()
	}
	if _, limit := errors.AsType[vtrans.LimitError](err); err != nil && !limit {
		return err
	}
	statusOf(c).close()
	result.Trace = run.Trace()
	if result.Broken != nil {
		err = exitFails
	}
	if written := result.write(c); written != nil {
		return written
	}
	return err
}

type finishedRun struct {
	*report.Trace
	Deadlock bool     `json:"deadlock"`
	Broken   []string `json:"broken,omitempty"`
}

func (r finishedRun) write(c *cli.Context) error {
	return writeResult(c, c.String("o"), r, func() string {
		text := r.Text() + brokenLine(r.Broken)
		if r.Deadlock {
			text += "deadlock: the last state has no step\n"
		}
		return text
	})
}

func brokenLine(invariants []string) string {
	if invariants == nil {
		return ""
	}
	return fmt.Sprintf("false in the last state: %s\n", strings.Join(invariants, ", "))
}

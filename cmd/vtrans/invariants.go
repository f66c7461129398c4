package main

import (
	"errors"

	"github.com/urfave/cli/v2"

	"vtrans"
	"vtrans/report"
)

func invariantsCommand() *cli.Command {
	return &cli.Command{
		Name:      "invariants",
		Usage:     "list the invariants that it can discover",
		UsageText: "vtrans invariants [flags] MODEL [SPEC]",
		Description: `Guesses relations among the model's variables, and lists those that it can prove.
A model that is not finite needs z3 or cvc5, or an instance from -D, -size and -int.

Examples:
  vtrans invariants examples/philosophers.vxs
  vtrans invariants -json -depth 5 lock.spl`,
		Flags: modelFlags(
			&cli.IntFlag{Name: "depth", Value: vtrans.DefaultInvariantDepth, Usage: "try induction over at most `K` steps"},
			&cli.BoolFlag{Name: "all", Usage: "also list the trivial ones, which any step makes true"},
			solverFlag(),
			&cli.BoolFlag{Name: "json", Usage: "print the results as JSON"},
		),
		Action: limited(invariants),
	}
}

func invariants(c *cli.Context) error {
	options := vtrans.InvariantOptions{Depth: c.Int("depth"), Trivial: c.Bool("all"), Solver: c.String("solver")}
	if options.Depth < 1 {
		return errors.New("-depth must be at least 1")
	}
	var result *report.Invariants
	model, err := load(c)
	if limit, ok := errors.AsType[vtrans.LimitError](err); ok {
		result, err = &report.Invariants{Invariants: []report.Invariant{}, Limit: string(limit)}, nil
	} else if err == nil {
		statusOf(c).update(vtrans.Progress{Phase: "looking for invariants"})
		result, err = model.Invariants(c.Context, options)
	}
	if err != nil {
		return err
	}
	statusOf(c).close()
	err = writeResult(c, c.String("o"), result, result.Text)
	if err == nil && result.Limit != "" {
		return exitUnknown
	}
	return err
}

package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/urfave/cli/v2"

	"vtrans"
	"vtrans/report"
)

func checkCommand() *cli.Command {
	var help strings.Builder
	help.WriteString("Engines:\n")
	for _, e := range vtrans.Engines() {
		fmt.Fprintf(&help, "  %-9s %s\n", e.Name, e.Summary)
	}
	return &cli.Command{
		Name:      "check",
		Usage:     "decide the properties of one finite instance",
		UsageText: "vtrans check [flags] MODEL [SPEC]",
		Description: help.String() + `
Examples:
  vtrans check examples/trains-labels.vxs -D NUM=20
  vtrans check -size node=3 -json lock.pyv
  vtrans check -formula 'AG !deadlock' -html report.html model.vxs`,
		Flags: modelFlags(
			&cli.StringFlag{Name: "engine", Value: "auto", Usage: "the `ENGINE` to use"},
			&cli.BoolFlag{Name: "count", Usage: "count the reachable states even if no verdict needs them"},
			&cli.IntFlag{Name: "depth", Usage: "let bmc, kind and ic3 look at most `K` steps ahead", DefaultText: "no limit"},
			&cli.BoolFlag{Name: "json", Usage: "print the results as JSON"},
			htmlFlag(),
		),
		Action: limited(check),
	}
}

func check(c *cli.Context) error {
	line := statusOf(c)
	options := vtrans.CheckOptions{Engine: c.String("engine"), Count: c.Bool("count"), Depth: c.Int("depth"), Graph: c.IsSet("html"), OnProgress: line.update}
	var printed sync.Map
	colour := report.Plain
	if !c.Bool("json") && c.String("o") == "" {
		colour = paint()
		options.OnVerdict = func(p report.Property) {
			if _, done := printed.LoadOrStore(p.Name, true); !done {
				line.print(os.Stdout, p.Text(colour))
			}
		}
	}

	var result *report.Check
	model, err := load(c)
	if limit, ok := errors.AsType[vtrans.LimitError](err); ok {
		result, err = &report.Check{Properties: []report.Property{}, Limit: string(limit)}, nil
	} else if err == nil {
		result, err = model.Check(c.Context, options)
	}
	if err != nil {
		return err
	}
	line.close()

	if err := writeHTML(c, result.HTML); err != nil {
		return err
	}
	err = writeResult(c, c.String("o"), result, func() string {
		var text strings.Builder
		for _, p := range result.Properties {
			if _, done := printed.LoadOrStore(p.Name, true); !done {
				text.WriteString(p.Text(colour))
			}
		}
		return text.String() + result.Summary()
	})
	if err != nil {
		return err
	}
	return exitFor(result.Verdict())
}

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"vtrans"
	"vtrans/report"
)

func proveCommand() *cli.Command {
	return &cli.Command{
		Name:      "prove",
		Usage:     "prove invariants for every size, or show why not",
		UsageText: "vtrans prove [flags] MODEL [SPEC]",
		Description: `Checks that the invariants hold initially and that every transition keeps them,
with z3 or cvc5. Without either, it looks for counterexamples on small instances.
With -infer, it searches for the invariants that are missing, and -o then names
the strengthened model: a .pyv, .spec or .xml file.

Examples:
  vtrans prove examples/lease.pyv
  vtrans prove -json -p mutex lock.spl lock.spec
  vtrans prove -infer -o proved.spec lock.spl lock.spec
  vtrans prove -all -solver cvc5 examples/lease.pyv`,
		Flags: modelFlags(
			&cli.BoolFlag{Name: "infer", Usage: "search for the missing invariants; -o then writes the strengthened model"},
			&cli.BoolFlag{Name: "all", Usage: "also check mypyvy's traces and theorems"},
			solverFlag(),
			&cli.DurationFlag{Name: "patience", Usage: "give up on one obligation after this `TIME`", DefaultText: "1m"},
			&cli.BoolFlag{Name: "json", Usage: "print the results as JSON"},
			htmlFlag(),
		),
		Action: limited(prove),
	}
}

func solverFlag() cli.Flag {
	return &cli.StringFlag{Name: "solver", Usage: "the `SOLVER`: z3, cvc5, the path of either, or none", DefaultText: "the first on PATH"}
}

func prove(c *cli.Context) error {
	line := statusOf(c)
	options := vtrans.ProveOptions{Solver: c.String("solver"), Patience: c.Duration("patience"), All: c.Bool("all"), OnProgress: line.update}
	if options.Patience < 0 {
		return errors.New("-patience cannot be negative")
	}
	reportPath, modelPath := c.String("o"), ""
	if c.Bool("infer") {
		reportPath, modelPath = "", reportPath
	}
	if modelPath != "" && !slices.Contains([]string{".pyv", ".spec", ".xml"}, filepath.Ext(modelPath)) {
		return fmt.Errorf("-o %s: with -infer, -o names the strengthened model, which must end in .pyv, .spec or .xml", modelPath)
	}
	var proof *report.Proof
	model, err := load(c)
	if err == nil && c.Bool("infer") {
		proof, err = inferInto(c, model, options, modelPath)
	} else if err == nil {
		proof, err = model.Prove(c.Context, options)
	}
	if limit, ok := errors.AsType[vtrans.LimitError](err); ok && c.Bool("json") {
		line.print(os.Stderr, "vtrans: stopped early: "+string(limit)+"\n")
		proof, err = report.StoppedProof(), nil
	}
	if err != nil {
		return err
	}
	line.close()
	if err := writeHTML(c, proof.HTML); err != nil {
		return err
	}
	if err := writeProof(c, reportPath, proof); err != nil {
		return err
	}
	return exitFor(proof.Verdict())
}

// inferInto searches for invariants, and writes the strengthened model to path unless that is "".
func inferInto(c *cli.Context, model *vtrans.Model, options vtrans.ProveOptions, path string) (*report.Proof, error) {
	proof, stronger, err := model.Infer(c.Context, options)
	if err != nil || path == "" {
		return proof, err
	}
	if stronger == nil {
		statusOf(c).print(os.Stderr, "vtrans: no proof was found, so "+path+" is not written\n")
		return proof, nil
	}
	var text []byte
	if target := filepath.Ext(path)[1:]; target == "spec" {
		text, err = stronger.Spec(c.Context)
	} else {
		text, err = stronger.Translate(c.Context, target, vtrans.TranslateOptions{})
	}
	if err != nil {
		return nil, err
	}
	return proof, writeOutput(path, text)
}

func writeProof(c *cli.Context, path string, proof *report.Proof) error {
	colour := report.Plain
	if path == "" {
		colour = paint()
	}
	return writeResult(c, path, proof, func() string { return proof.Text(colour) })
}

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"vtrans"
	"vtrans/internal/diag"
)

func translateFlags() []cli.Flag {
	return modelFlags(
		&cli.StringFlag{Name: "to", Usage: "translate to `FORMAT`"},
		&cli.StringSliceFlag{Name: "pass", Usage: "apply the conversions in `LIST` in full: " + strings.Join(flagValues()["-pass"], ", ")},
		&cli.IntFlag{Name: "depth", Usage: "for smt2: unroll `K` steps", DefaultText: "no unrolling"},
	)
}

func translateHelp() string {
	var help strings.Builder
	help.WriteString("Formats:\n")
	for _, t := range vtrans.Targets() {
		fmt.Fprintf(&help, "  %-6s %s\n", t.Name, t.Summary)
	}
	return help.String() + `
Examples:
  vtrans -to ispl examples/trains-labels.vxs -o trains.ispl
  vtrans -to smv -D N=3 -int 0..3 lock.spl lock.spec
  vtrans check examples/trains-labels.vxs

Exit codes: 0 translated or all hold, 1 a property fails, 2 bad usage or model, 3 unknown.`
}

func translate(c *cli.Context) error {
	if !c.IsSet("to") {
		return noCommand(c)
	}
	options := vtrans.TranslateOptions{Passes: list(c, "pass")}
	if c.IsSet("depth") {
		options.Depth = new(c.Int("depth"))
	}
	model, err := load(c)
	if err != nil {
		return err
	}
	statusOf(c).update(vtrans.Progress{Phase: "translating"})
	text, err := model.Translate(c.Context, c.String("to"), options)
	if err != nil {
		return err
	}
	statusOf(c).close()
	return writeOutput(c.String("o"), text)
}

func noCommand(c *cli.Context) error {
	if c.NArg() == 0 {
		c.App.Writer = os.Stderr
		return errors.Join(cli.ShowAppHelp(c), exitBad)
	}
	switch c.Args().First() {
	case "translate":
		return errors.New("translating needs no command word: vtrans -to FORMAT MODEL")
	case "version":
		cli.ShowVersion(c)
		return nil
	}
	if hint := diag.Suggest(c.Args().First(), commandNames(c.App)); hint != "" {
		return fmt.Errorf("unknown command %q%s", c.Args().First(), hint)
	}
	if format := strings.TrimPrefix(filepath.Ext(c.String("o")), "."); slices.Contains(flagValues()["-to"], format) {
		return fmt.Errorf("name the format too: -to %s", format)
	}
	return errors.New("say what to do: -to FORMAT, or a command such as check; see vtrans -help")
}

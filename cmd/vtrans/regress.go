package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"
	"github.com/urfave/cli/v2"

	"vtrans"
	"vtrans/internal/diag"
	"vtrans/regress"
	"vtrans/report"
)

func testCommand() *cli.Command {
	return &cli.Command{
		Name:      "test",
		Usage:     "compare a folder of models with their stored translations and verdicts",
		UsageText: "vtrans test [-update] FOLDER",
		Description: `Results are stored in a folder "expected" beside the models. Each line of a file
MODEL.flags (such as lock.spl.flags) holds the flags of one instance of that model,
or -skip.

Examples:
  vtrans test -update models
  vtrans test models`,
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "update", Usage: "store the results as they are now, and remove those of models that are gone"},
			&cli.StringSliceFlag{Name: "to", Value: cli.NewStringSlice("ispl", "smv"), Usage: "the `FORMATS` to compare, besides those already stored"},
			timeoutFlag(), memoryFlag(),
		},
		Action: limited(test),
	}
}

func test(c *cli.Context) error {
	if c.NArg() != 1 {
		return errors.New("name one folder; see vtrans test -help")
	}
	for _, target := range list(c, "to") {
		if known := flagValues()["-to"]; !slices.Contains(known, target) {
			return fmt.Errorf("unknown target %q%s", target, diag.Suggest(target, known))
		}
	}
	folder, update := c.Args().First(), c.Bool("update")
	cases, err := casesIn(c, folder)
	if err != nil {
		return err
	}
	leftovers, err := regress.Leftovers(folder, cases)
	if err != nil {
		return err
	}
	if cases == nil && leftovers == nil {
		return fmt.Errorf("%s holds no model", folder)
	}

	line, colour := statusOf(c), paint()
	tally := map[string]int{}
	show := func(word string, verdict report.Verdict, name, detail string) {
		tally[word]++
		line.print(os.Stdout, fmt.Sprintf("%s %s\n%s", colour(verdict, fmt.Sprintf("%-7s", word)), name, detail))
	}
	for _, l := range leftovers {
		if !update {
			show("gone", report.Fails, l.Name, "        its results are still stored\n")
		} else if err := l.Remove(); err != nil {
			return err
		} else {
			show("removed", report.Unknown, l.Name, "")
		}
	}
	done := 0
	advance := func() {
		if done++; done <= len(cases) {
			line.update(vtrans.Progress{Phase: fmt.Sprintf("testing %s, %d of %d", cases[done-1].Name, done, len(cases))})
		}
	}
	advance()
	regress.Run(c.Context, cases, list(c, "to"), update, func(o regress.Outcome) {
		word, verdict, detail := describe(o, update)
		if o.Refusal != "" { // or "same" would pass for verdicts that were compared
			detail = "        not checked: " + o.Refusal + "\n" + detail
		}
		show(word, verdict, o.Name, detail)
		advance()
	})
	return sumUp(line, tally)
}

func sumUp(line *status, tally map[string]int) error {
	var counts []string
	for _, word := range []string{"same", "skipped", "updated", "removed", "changed", "gone", "broken", "stopped"} {
		if tally[word] > 0 {
			counts = append(counts, fmt.Sprint(tally[word], " ", word))
		}
	}
	line.print(os.Stdout, strings.Join(counts, ", ")+"\n")
	differs := tally["changed"]+tally["gone"] > 0
	if differs {
		line.print(os.Stderr, "note: if that is as it should be, run again with -update\n")
	}
	switch {
	case tally["broken"] > 0:
		return exitBad
	case differs:
		return exitFails
	case tally["stopped"] > 0:
		return exitUnknown
	}
	return nil
}

func describe(o regress.Outcome, update bool) (word string, colour report.Verdict, detail string) {
	_, limit := errors.AsType[vtrans.LimitError](o.Err)
	switch {
	case o.Skip:
		return "skipped", report.Unknown, ""
	case limit:
		return "stopped", report.Unknown, "        " + o.Err.Error() + "\n"
	case o.Err != nil:
		return "broken", report.Fails, o.Err.Error() + "\n"
	case o.Diff == "":
		return "same", report.Holds, ""
	case update:
		return "updated", report.Unknown, ""
	}
	return "changed", report.Fails, o.Diff
}

func casesIn(c *cli.Context, folder string) ([]regress.Case, error) {
	models, err := regress.Models(folder)
	if err != nil {
		return nil, err
	}
	var cases []regress.Case
	for _, files := range models {
		instances, err := instancesOf(c, files)
		if err != nil {
			return nil, err
		}
		cases = append(cases, instances...)
	}
	return cases, nil
}

// instancesOf reads the model's flags file. Without any flags, the model is its only instance.
func instancesOf(c *cli.Context, files []string) ([]regress.Case, error) {
	path, plain := files[0]+".flags", []regress.Case{{Name: files[0], Files: files}}
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return plain, nil
	} else if err != nil {
		return nil, err
	}
	defer f.Close()
	source, err := diag.Read(path, f)
	if err != nil {
		return nil, err
	}
	var cases []regress.Case
	offset := 0
	for text := range strings.Lines(source.Text) {
		if flags := strings.TrimSpace(text); flags != "" && flags[0] != '#' {
			instance := regress.Case{Name: files[0], Files: files}
			if cases != nil {
				instance.Name += fmt.Sprint(".", len(cases)+1)
			}
			if err := applyFlags(c, &instance, flags); err != nil {
				return nil, diag.Errorf(source.At(offset), "%v", err)
			}
			cases = append(cases, instance)
		}
		offset += len(text)
	}
	if cases == nil {
		return plain, nil
	}
	return cases, nil
}

// applyFlags reads one line of a flags file. A word that is no flag names the file of properties.
func applyFlags(c *cli.Context, instance *regress.Case, line string) error {
	parser := shellwords.NewParser()
	parser.ParseComment = true
	words, err := parser.Parse(line)
	if err != nil {
		return err
	}
	if parser.Position >= 0 { // it stopped there, as a shell would
		return errors.New("put quotes round text that holds any of ; & | < >")
	}
	flags := append(instanceFlags(), &cli.BoolFlag{Name: "skip"})
	app := &cli.App{
		Flags: flags, HideHelp: true, DisableSliceFlagSeparator: true,
		OnUsageError: func(_ *cli.Context, err error, _ bool) error {
			return fmt.Errorf("%s; a flags file takes %s", strings.Replace(err.Error(), undefinedFlag, "unknown flag ", 1), strings.Join(flagNames(flags), ", "))
		},
		Action: func(c *cli.Context) (err error) {
			for i, spec := range c.Args().Slice() {
				instance.Files = append(instance.Files[:i+1:i+1], filepath.Join(filepath.Dir(instance.Files[0]), spec))
			}
			instance.Skip = c.Bool("skip")
			instance.Options, err = modelOptions(c)
			return err
		},
	}
	return app.RunContext(c.Context, flagsFirst(app, append([]string{""}, words...)))
}

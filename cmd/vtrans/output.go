package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"github.com/urfave/cli/v2"
)

// protectInputs refuses, before any work is done, an output that is an input or cannot be made.
func protectInputs(c *cli.Context) error {
	if c.IsSet("html") && destination(c.String("o")) == destination(c.String("html")) {
		return fmt.Errorf("the results and the -html page would both go to %s", destination(c.String("o")))
	}
	for _, flag := range []string{"o", "html"} {
		path := c.String(flag)
		if path == "" || path == "-" {
			continue
		}
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return fmt.Errorf("-%s %s: %w", flag, path, err)
		}
		output, err := os.Stat(path)
		if err == nil && output.IsDir() {
			return fmt.Errorf("-%s %s: this is a folder; name a file", flag, path)
		}
		if err != nil || !output.Mode().IsRegular() {
			continue
		}
		for _, name := range c.Args().Slice() {
			input, err := os.Stat(name)
			if name == "-" {
				input, err = os.Stdin.Stat()
			}
			if err == nil && os.SameFile(input, output) {
				return fmt.Errorf("-%s %s would overwrite an input", flag, path)
			}
		}
	}
	return nil
}

// destination gives one name to all the spellings of an output's path.
func destination(path string) string {
	if path == "" || path == "-" {
		return "standard output"
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// writeOutput writes a file whole or not at all. The paths "" and "-" are standard output.
func writeOutput(path string, data []byte) error {
	if path == "" || path == "-" {
		_, err := os.Stdout.Write(data)
		return err
	}
	// A device, a pipe or a link must be written through, not replaced.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return maybe.WriteFile(path, data, 0o666)
}

func htmlFlag() cli.Flag {
	return &cli.StringFlag{Name: "html", Usage: "also write a report for people to `FILE`", TakesFile: true}
}

// writeHTML writes the page that -html asks for, if it does.
func writeHTML(c *cli.Context, page func(title string) ([]byte, error)) error {
	if !c.IsSet("html") {
		return nil
	}
	words := c.Args().Slice()
	for _, flag := range []string{"D", "size"} {
		words = append(words, list(c, flag)...)
	}
	data, err := page(strings.Join(words, " "))
	if err != nil {
		return err
	}
	return writeOutput(c.String("html"), data)
}

func writeJSON[Result any](path string, result Result) error {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(result); err != nil {
		return err
	}
	return writeOutput(path, out.Bytes())
}

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"vtrans/internal/whole"
)

// protectInputs refuses, before any work is done, an output that is an input or cannot be made.
func protectInputs(c *cli.Context) error {
	if page := c.String("html"); c.IsSet("html") && page != os.DevNull && destination(c.String("o")) == destination(page) {
		return fmt.Errorf("the results and the -html page would both go to %s", destination(page))
	}
	for _, flag := range []string{"o", "html"} {
		path := c.String(flag)
		if path == "" || path == "-" {
			continue
		}
		if output, err := os.Stat(path); err == nil && output.IsDir() {
			return fmt.Errorf("-%s %s: this is a folder; name a file", flag, path)
		} else if err == nil && output.Mode().IsRegular() && isInput(c, output) {
			return fmt.Errorf("-%s %s would overwrite an input", flag, path)
		}
		if stream(path) == nil && !isDevice(path) {
			if err := whole.Try(path); err != nil {
				return err
			}
		}
	}
	return nil
}

func isInput(c *cli.Context, file os.FileInfo) bool {
	for _, name := range c.Args().Slice() {
		input, err := os.Stat(name)
		if name == "-" {
			input, err = os.Stdin.Stat()
		}
		if err == nil && os.SameFile(input, file) {
			return true
		}
	}
	return false
}

// stream returns standard output or standard error if path is a name for it, such as "" or /dev/stdout.
func stream(path string) *os.File {
	if path == "" || path == "-" {
		return os.Stdout
	}
	if named, err := os.Stat(path); err == nil {
		for _, f := range []*os.File{os.Stdout, os.Stderr} {
			if open, err := f.Stat(); err == nil && os.SameFile(named, open) {
				return f
			}
		}
	}
	return nil
}

// isDevice says that path must be written through, not replaced: it is a device, a pipe or an open file's number.
func isDevice(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (!info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/"))
}

// destination gives one name to all the spellings of an output's path.
func destination(path string) string {
	if stream(path) == os.Stdout {
		return "standard output"
	}
	folder, name := filepath.Split(whole.Target(path))
	if resolved, err := filepath.EvalSymlinks(folder + "."); err == nil {
		path = filepath.Join(resolved, name)
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// writeOutput writes a file whole or not at all. The paths "" and "-" are standard output.
func writeOutput(path string, data []byte) error {
	if f := stream(path); f != nil {
		_, err := f.Write(data)
		return err
	}
	if !isDevice(path) {
		return whole.Write(path, data)
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

// spared says that a signal cut the run short and path is a file from before, which
// half a result must not replace. It tells the user so.
func spared(c *cli.Context, path string) bool {
	if _, err := os.Stat(path); err != nil || stream(path) != nil || isDevice(path) || !errors.Is(context.Cause(c.Context), errInterrupted) {
		return false
	}
	statusOf(c).print(os.Stderr, "vtrans: interrupted, so "+path+" is left as it was\n")
	return true
}

// writeResult writes what a command found: as JSON if -json asks for that, and otherwise as text.
func writeResult[Result any](c *cli.Context, path string, result Result, text func() string) error {
	if spared(c, path) {
		path = ""
	}
	if !c.Bool("json") {
		return writeOutput(path, []byte(text()))
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(result); err != nil {
		return err
	}
	return writeOutput(path, out.Bytes())
}

func htmlFlag() cli.Flag {
	return &cli.StringFlag{Name: "html", Usage: "also write a report for people to `FILE`", TakesFile: true}
}

// writeHTML writes the page that -html asks for, if it does.
func writeHTML(c *cli.Context, page func(title string) ([]byte, error)) error {
	if !c.IsSet("html") || spared(c, c.String("html")) {
		return nil
	}
	words := c.Args().Slice()
	for _, flag := range []string{"D", "size"} {
		words = append(words, list(c, flag)...)
	}
	if c.IsSet("int") {
		words = append(words, "-int", c.String("int"))
	}
	data, err := page(strings.Join(words, " "))
	if err != nil {
		return err
	}
	return writeOutput(c.String("html"), data)
}

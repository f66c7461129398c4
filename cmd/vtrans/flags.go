package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"vtrans"
	"vtrans/internal/diag"
)

// modelFlags are a command's own flags, followed by those of every command that reads a model.
func modelFlags(own ...cli.Flag) []cli.Flag {
	output := &cli.StringFlag{Name: "o", Usage: "write to `FILE`, whole or not at all", TakesFile: true}
	return slices.Concat(own, instanceFlags(), []cli.Flag{output, timeoutFlag(), memoryFlag()})
}

func instanceFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "D", Usage: "set constants and parameters: `N=3,K=2`"},
		&cli.StringSliceFlag{Name: "size", Usage: "the size of an uninterpreted sort: `node=3`"},
		&cli.StringFlag{Name: "int", Usage: "the range of every unbounded integer: `LO..HI`"},
		&cli.StringSliceFlag{Name: "p", Usage: "only the property `NAME`"},
		&cli.StringSliceFlag{Name: "formula", Usage: "one more property, as `TEXT` in the model's own syntax"},
		&cli.StringFlag{Name: "from", Usage: "the input `LANGUAGE`, whatever the extension: " + strings.Join(flagValues()["-from"], ", ")},
		&cli.StringFlag{Name: "dialect", Usage: "mypyvy's dialect, `old` or new, where the text leaves it open"},
	}
}

// load reads the model that the command line names.
func load(c *cli.Context) (*vtrans.Model, error) {
	if c.NArg() == 0 {
		return nil, fmt.Errorf("no model given; see %s -help", c.Command.HelpName)
	}
	for _, arg := range c.Args().Slice() {
		if err := checkFileName(arg); err != nil {
			return nil, err
		}
	}
	options, err := modelOptions(c)
	if err != nil {
		return nil, err
	}
	if err := protectInputs(c); err != nil {
		return nil, err
	}
	options.Notify = func(d vtrans.Diagnostic) { statusOf(c).print(os.Stderr, d.Error()+"\n") }
	return vtrans.Load(c.Context, options, c.Args().Slice()...)
}

// checkFileName explains the words that pass for a file's name by mistake.
func checkFileName(arg string) error {
	info, err := os.Stat(arg)
	switch dash, _ := utf8.DecodeRuneInString(arg); {
	case arg == "-":
	case err == nil && info.IsDir():
		return fmt.Errorf("%s is a folder; name a model, or run vtrans test on it", arg)
	case err == nil:
	case dash != '-' && unicode.Is(unicode.Dash, dash): // pasted from a typeset page
		return fmt.Errorf("%s starts with %U, a typographic dash; a flag starts with a plain -", arg, dash)
	case strings.Contains(arg, "=") && !strings.ContainsAny(arg, "./ ") && dash != '=':
		return fmt.Errorf("there is no file %s; to set a constant, write -D %[1]s", arg)
	}
	return nil
}

func modelOptions(c *cli.Context) (vtrans.Options, error) {
	options := vtrans.Options{
		From: c.String("from"), Dialect: c.String("dialect"), Formulas: c.StringSlice("formula"),
		Sizes: map[string]int{},
	}
	if c.IsSet("p") {
		options.Properties = c.StringSlice("p")
	}
	var err error
	if options.Defines, err = settings(c, "D"); err != nil {
		return options, err
	}
	sizes, err := settings(c, "size")
	if err != nil {
		return options, err
	}
	for _, sort := range slices.Sorted(maps.Keys(sizes)) {
		text := sizes[sort]
		if options.Sizes[sort], err = strconv.Atoi(text); err != nil || options.Sizes[sort] < 1 {
			return options, fmt.Errorf("-size %s=%s: a size is a whole number from 1 up", sort, text)
		}
	}
	if c.IsSet("int") {
		lo, hi, _ := strings.Cut(c.String("int"), "..")
		var r vtrans.Range
		var badLo, badHi error
		r.Lo, badLo = strconv.ParseInt(lo, 10, 62)
		r.Hi, badHi = strconv.ParseInt(hi, 10, 62)
		if errors.Join(badLo, badHi) != nil || r.Lo > r.Hi {
			return options, fmt.Errorf("-int %s: expected LO..HI with LO at most HI, such as 0..7", c.String("int"))
		}
		options.Ints = &r
	}
	return options, nil
}

// list splits a repeatable flag at its commas too.
func list(c *cli.Context, flag string) []string {
	return strings.FieldsFunc(strings.Join(c.StringSlice(flag), ","), func(r rune) bool { return r == ',' })
}

func settings(c *cli.Context, flag string) (map[string]string, error) {
	values := map[string]string{}
	for _, setting := range list(c, flag) {
		name, value, _ := strings.Cut(setting, "=")
		if name, value = strings.TrimSpace(name), strings.TrimSpace(value); name == "" || value == "" {
			return nil, fmt.Errorf("-%s %s: expected NAME=VALUE", flag, setting)
		}
		values[name] = value
	}
	return values, nil
}

// flagsFirst moves flags ahead of files, because the library stops reading flags at the first file.
func flagsFirst(app *cli.App, args []string) []string {
	takesValue := map[string]bool{}
	all := slices.Clone(app.Flags)
	for _, command := range app.Commands {
		all = append(all, command.Flags...)
	}
	for _, f := range all {
		_, isSwitch := f.(*cli.BoolFlag)
		takesValue[f.Names()[0]] = !isSwitch
	}
	var flags, words []string
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		switch arg := rest[0]; {
		case arg == "--":
			words, rest = append(words, rest[1:]...), rest[:1]
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			words = append(words, arg)
		case len(arg) > 2 && strings.HasPrefix(arg, "-D") && arg[2] != '=': // as C compilers take it
			flags = append(flags, "-D", arg[2:])
		case !takesValue[strings.TrimLeft(arg, "-")]:
			flags = append(flags, arg)
		case len(rest) > 1:
			flags, rest = append(flags, arg, rest[1]), rest[1:]
		default:
			// The value is missing. With nothing after the flag, the library says so.
			return slices.Concat(args[:1], commandWord(app, words), []string{arg})
		}
	}
	command := commandWord(app, words)
	if words = words[len(command):]; slices.ContainsFunc(words, func(w string) bool { return strings.HasPrefix(w, "-") }) {
		flags = append(flags, "--")
	}
	return slices.Concat(args[:1], command, flags, words)
}

func commandWord(app *cli.App, words []string) []string {
	if len(words) > 0 && (app.Command(words[0]) != nil || words[0] == "help") {
		return words[:1]
	}
	return nil
}

// undefinedFlag starts the library's message on a flag that it does not know.
const undefinedFlag = "flag provided but not defined: "

// takers names the commands that have a flag.
func takers(app *cli.App, flag string) []string {
	var names []string
	if slices.Contains(flagNames(app.Flags), flag) {
		names = append(names, "vtrans with no command")
	}
	for _, command := range app.Commands {
		if slices.Contains(flagNames(command.Flags), flag) {
			names = append(names, "vtrans "+command.Name)
		}
	}
	return names
}

// plainFlagHelp spells a flag as the manual does: once, and with one dash.
func plainFlagHelp(library cli.FlagStringFunc) cli.FlagStringFunc {
	return func(f cli.Flag) string {
		names, usage, _ := strings.Cut(library(f), "\t")
		names, _, repeats := strings.Cut(names, " [ ")
		if repeats {
			usage += " (repeatable)"
		}
		return strings.ReplaceAll(names, "--", "-") + "\t" + usage
	}
}

func usageError(c *cli.Context, err error, _ bool) error {
	if flag, unknown := strings.CutPrefix(err.Error(), undefinedFlag); unknown {
		if others := takers(c.App, flag); others != nil {
			return fmt.Errorf("%s does not apply here; it is for %s", flag, strings.Join(others, ", "))
		}
		if hint := diag.Suggest(flag, flagNames(c.Command.Flags)); hint != "" {
			return fmt.Errorf("unknown flag %s%s", flag, hint)
		}
		err = errors.New("unknown flag " + flag)
	}
	if text, ok := strings.CutSuffix(err.Error(), "parse error"); ok {
		if strings.Contains(text, "-timeout:") || strings.Contains(text, "-patience:") {
			return errors.New(text + "expected a time with its unit, such as 30s or 5m")
		}
		return errors.New(text + "expected a whole number")
	}
	return fmt.Errorf("%w; see %s -help", err, c.Command.HelpName)
}

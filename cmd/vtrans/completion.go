package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"vtrans"
	"vtrans/ir"
	"vtrans/passes"
)

// Each script asks the program for the words that fit, and otherwise completes file names.
var completionScripts = map[string]string{
	"bash": `_vtrans() {
  COMPREPLY=($(vtrans completion words -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _vtrans vtrans
`,
	"zsh": `#compdef vtrans
_vtrans() {
  compadd -- $(vtrans completion words -- "${(@)words[2,CURRENT]}" 2>/dev/null) || _files
}
compdef _vtrans vtrans
`,
	"fish": `complete -c vtrans -a '(vtrans completion words -- (commandline -opc)[2..] (commandline -ct))'
`,
}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a shell's completion script",
		UsageText: "vtrans completion bash|zsh|fish",
		Description: `Examples:
  source <(vtrans completion bash)
  vtrans completion fish > ~/.config/fish/completions/vtrans.fish`,
		Action: func(c *cli.Context) error {
			if c.Args().First() == "words" {
				for _, word := range completions(c.App, c.Args().Tail()) {
					fmt.Println(word)
				}
				return nil
			}
			script, ok := completionScripts[c.Args().First()]
			if !ok {
				return errors.New("name a shell: bash, zsh or fish")
			}
			return writeOutput("", []byte(script))
		},
	}
}

// completions lists the words that could finish the last of those typed.
func completions(app *cli.App, typed []string) []string {
	typed = append([]string{"", ""}, typed...)
	previous, current := typed[len(typed)-2], typed[len(typed)-1]
	words := flagValues()["-"+strings.TrimLeft(previous, "-")]
	switch {
	case strings.HasPrefix(previous, "-") && words != nil:
	case strings.HasPrefix(current, "-"):
		flags := app.Flags
		if command := app.Command(typed[2]); command != nil {
			flags = command.Flags
		}
		words = flagNames(flags)
	case len(typed) == 3:
		words = commandNames(app)
	}
	return slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, current) })
}

// flagValues lists the values of each flag that has few.
func flagValues() map[string][]string {
	return map[string][]string{
		"-to":      ir.Map(vtrans.Targets(), func(t vtrans.Target) string { return t.Name }),
		"-from":    ir.Map(vtrans.Languages(), func(l vtrans.Language) string { return l.Name }),
		"-engine":  ir.Map(vtrans.Engines(), func(e vtrans.Engine) string { return e.Name }),
		"-pass":    ir.Map(passes.All(), func(p passes.Pass) string { return p.Name }),
		"-dialect": {"old", "new"},
		"-solver":  {"z3", "cvc5", "none"},
	}
}

func flagNames(flags []cli.Flag) []string {
	return ir.Map(flags, func(f cli.Flag) string { return "-" + f.Names()[0] })
}

func commandNames(app *cli.App) []string {
	return ir.Map(app.Commands, func(c *cli.Command) string { return c.Name })
}

package main

import (
	"context"
	"errors"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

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
  compadd -- $(vtrans completion words -- "${(@)words[2,CURRENT]}" 2>/dev/null) || { compset -P '-*='; _files }
}
if [[ $funcstack[1] == _vtrans ]]; then # loaded from $fpath, by the first Tab
  _vtrans
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
  compdef _vtrans vtrans
fi
`,
	"fish": `function __vtrans_words
    set -l typed (commandline -opc)
    set -l current (commandline -ct)
    set -e typed[1]
    set -g __vtrans_fitting (vtrans completion words -- $typed "$current" 2>/dev/null)
    set -q __vtrans_fitting[1]
end
complete -c vtrans -n __vtrans_words -f -a '$__vtrans_fitting'
`,
}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a shell's completion script",
		UsageText: "vtrans completion bash|zsh|fish",
		Description: `Examples:
  eval "$(vtrans completion bash)"
  vtrans completion zsh > "${fpath[1]}/_vtrans"
  vtrans completion fish > ~/.config/fish/completions/vtrans.fish`,
		Action: func(c *cli.Context) error {
			if c.Args().First() == "words" {
				lines := ir.Map(completions(c, c.Args().Tail()), func(word string) string { return word + "\n" })
				return writeOutput("", []byte(strings.Join(lines, "")))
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
func completions(c *cli.Context, typed []string) []string {
	if len(typed) == 0 {
		return nil
	}
	before, current := typed[:len(typed)-1], typed[len(typed)-1]
	kept := "" // the start of the current word, which every completion repeats
	if flag, value, ok := strings.Cut(current, "="); ok && flag == "" {
		current = value // bash makes "=" a word of its own
	} else if ok && strings.HasPrefix(flag, "-") {
		before, kept, current = append(slices.Clip(before), flag), flag+"=", value
	}
	before = slices.DeleteFunc(slices.Clone(before), func(word string) bool { return word == "=" })
	if comma := strings.LastIndex(current, ","); comma >= 0 {
		kept, current = kept+current[:comma+1], current[comma+1:]
	} else if strings.HasPrefix(current, "--") {
		kept, current = kept+"-", current[1:]
	}
	words := slices.DeleteFunc(candidates(c, before, current), func(word string) bool { return !strings.HasPrefix(word, current) })
	return ir.Map(words, func(word string) string { return kept + word })
}

func candidates(c *cli.Context, before []string, current string) []string {
	previous := ""
	if len(before) > 0 {
		previous = strings.Replace(before[len(before)-1], "--", "-", 1)
	}
	switch values := flagValues()[previous]; {
	case values != nil:
		return values
	case previous == "-p":
		return propertyNames(c.Context, before)
	case strings.HasPrefix(current, "-"):
		for _, word := range before {
			if command := c.App.Command(word); command != nil {
				return flagNames(command.Flags)
			}
		}
		return flagNames(c.App.Flags)
	case len(before) == 0 || previous == "help":
		return commandNames(c.App)
	case previous == "completion":
		return slices.Sorted(maps.Keys(completionScripts))
	}
	return nil
}

// propertyNames reads the model among the words, if that is quick. It leaves out names that would need quotes.
func propertyNames(ctx context.Context, words []string) []string {
	var files []string
	for i, word := range words {
		info, err := os.Stat(word)
		if err == nil && info.Mode().IsRegular() && (i == 0 || words[i-1] != "-o" && words[i-1] != "-html") {
			files = append(files, word)
		}
	}
	ctx, stop := context.WithTimeout(ctx, time.Second)
	defer stop()
	model, err := vtrans.Load(ctx, vtrans.Options{}, files...)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(model.Properties(), regexp.MustCompile(`[^\w.]`).MatchString)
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

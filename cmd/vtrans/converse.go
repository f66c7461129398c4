package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"

	"vtrans"
	"vtrans/internal/bounded"
	"vtrans/report"
)

const (
	choicesPerPage = 20
	prompt         = "number, r(andom), u(ndo), s(tate), t(race), m(ore), q(uit)> "
)

// converse lets the user build a run by choosing its steps.
func converse(ctx context.Context, run *vtrans.Simulation) error {
	input := bufio.NewScanner(os.Stdin)
	shown, moved := choicesPerPage, true
	for {
		choices, err := run.Choices(shown + 1)
		if err != nil {
			return err
		}
		if moved {
			fmt.Print(menu(run, choices, shown))
		}
		fmt.Print(prompt)
		// An interruption or the end of the input is a way to quit.
		if more, _ := bounded.Call(ctx, func() (bool, error) { return input.Scan(), nil }); !more {
			fmt.Println()
			return nil
		}
		word := strings.TrimSpace(input.Text())
		number, _ := strconv.Atoi(word)
		before := run.Len()
		switch {
		case number >= 1 && number <= min(len(choices), shown):
			take(run, choices[number-1])
		case word == "" || strings.HasPrefix("random", word):
			choice, err := run.Random()
			if err != nil {
				return err
			}
			take(run, choice)
		case strings.HasPrefix("undo", word):
			if run.Undo(); before == 0 {
				fmt.Println("there is no step to undo")
			}
		case strings.HasPrefix("state", word):
			fmt.Println(strings.Join(report.Equations(run.State()), "\n"))
		case strings.HasPrefix("trace", word):
			fmt.Print(run.Trace().Text())
		case strings.HasPrefix("more", word):
			shown, moved = shown+choicesPerPage, true
			continue
		case strings.HasPrefix("quit", word):
			return nil
		default:
			fmt.Printf("%q is not one of the choices; type the number of a step, or one of the letters\n", word)
		}
		if moved = run.Len() != before; moved {
			shown = choicesPerPage
		}
	}
}

// take reports a faulty step and leaves the run as it was, so that the user can try another.
func take(run *vtrans.Simulation, choice vtrans.Choice) {
	if err := run.Take(choice); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print("\n", choice.Text(run.Len()-1), brokenLine(run.Broken()))
}

func menu(run *vtrans.Simulation, choices []vtrans.Choice, shown int) string {
	text := "\ninitial states:\n"
	if run.Len() > 0 {
		text = fmt.Sprintf("\nsteps from state %d:\n", run.Len()-1)
	}
	for i, c := range choices[:min(len(choices), shown)] {
		effect := strings.Join(report.Equations(c.Changes), ", ")
		if c.Action != "" && effect != "" {
			effect = " -> " + effect
		}
		text += fmt.Sprintf("  %2d) %s%s\n", i+1, c.Action, effect)
	}
	if len(choices) > shown {
		text += "      and more\n"
	}
	return text
}

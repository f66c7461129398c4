package report

import (
	"fmt"
	"strings"
)

// Paint colours a text by a verdict.
type Paint func(Verdict, string) string

// Plain is the Paint that adds no colour.
func Plain(_ Verdict, text string) string { return text }

// Text gives the verdict on one line, and any trace below it.
func (p Property) Text(paint Paint) string {
	line := fmt.Sprintf("%s %s", paint(p.Verdict, fmt.Sprintf("%-7s", p.Verdict)), p.Name)
	switch {
	case p.Reason != "":
		line += ": " + p.Reason
	case p.Depth > 0 && p.Verdict == Holds:
		line += fmt.Sprintf(" (%s, depth %d)", p.Engine, p.Depth)
	case p.Trace != nil && p.Verdict == Holds:
		line += ", as this run shows"
	}
	return line + "\n" + p.Trace.Text()
}

// Summary gives what follows the verdicts: any deadlock, the count, and any limit.
func (c *Check) Summary() string {
	var out strings.Builder
	if c.Deadlock != nil {
		out.WriteString("a deadlock is reachable\n" + c.Deadlock.Text())
	}
	if c.States == "1" {
		out.WriteString("1 reachable state\n")
	} else if c.States != "" {
		out.WriteString(c.States + " reachable states\n")
	}
	if c.Limit != "" {
		out.WriteString("stopped early: " + c.Limit + "\n")
	}
	return out.String()
}

// Text gives one numbered entry per step. Nil gives "".
func (t *Trace) Text() string {
	if t == nil {
		return ""
	}
	var out strings.Builder
	for i, step := range t.Steps {
		out.WriteString(step.Text(i))
		if t.Loop != nil && *t.Loop == i {
			out.WriteString("     -- the loop starts here\n")
		}
	}
	if t.Loop != nil {
		fmt.Fprintf(&out, "     -- this is state %d again, and so on forever\n", *t.Loop)
	}
	return out.String()
}

// Title says how the run came to the i-th step.
func (s Step) Title(i int) string {
	switch {
	case i == 0:
		return "start"
	case s.Skips:
		return "after too many steps to list"
	case s.Confuses != nil:
		return fmt.Sprintf("%s cannot tell state %d from this reachable state", strings.Join(s.Confuses, " with "), i-1)
	}
	return s.Action
}

// Text gives the i-th step's title, and its changes below that.
func (s Step) Text(i int) string {
	text := fmt.Sprintf("%4d %s\n", i, wrap(strings.Split(s.Title(i), ", "), "     "))
	if len(s.Changes) == 0 {
		return text
	}
	const indent = "       "
	return text + indent + wrap(Equations(s.Changes), indent) + "\n"
}

// Equations spells each value as "name = value".
func Equations(values []Value) []string {
	var all []string
	for _, v := range values {
		all = append(all, v.Name+" = "+v.Value)
	}
	return all
}

func wrap(items []string, indent string) string {
	const width = 100
	var out strings.Builder
	column := len(indent)
	for i, item := range items {
		if i > 0 && column+len(item) > width {
			out.WriteString(",\n" + indent)
			column = len(indent)
		} else if i > 0 {
			out.WriteString(", ")
		}
		out.WriteString(item)
		column += len(item) + 2
	}
	return out.String()
}

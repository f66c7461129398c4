package vxs

import (
	"cmp"
	"slices"

	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
	"vtrans/passes"
)

// delegateWrites makes the environment of an interleaved model do what other
// modules assign to its variables. A label ties its statement to theirs, so an
// event gets one label for each choice among the commands that write there.
func (t *translation) delegateWrites() error {
	env, owner := t.environment, passes.Owners(t.Model)
	intrudes := func(c *ir.Command) bool {
		return slices.ContainsFunc(c.Assigns, func(a ir.Assign) bool { return owner[a.Target] == env })
	}
	events, labels := t.Events(), passes.Names{}
	for _, event := range events {
		labels[event.Label] = 1
	}
	replacements := map[*ir.Command][]*ir.Command{}
	var delegated []*ir.Command
	size := 0
	for _, event := range events {
		if !slices.ContainsFunc(event.Parts, func(p ir.Part) bool { return p.Module != env && slices.ContainsFunc(p.Commands, intrudes) }) {
			continue
		}
		variants := []*variant{{guard: t.True}}
		for _, part := range event.Parts {
			if part.Module != env && !slices.ContainsFunc(part.Commands, intrudes) {
				for _, v := range variants {
					v.commands = append(v.commands, part.Commands...)
				}
			} else {
				variants = split(variants, part, env, owner)
			}
			if size += len(variants) * (len(variants[0].commands) + 1); size > limits.Expansion {
				return diag.Errorf(part.Commands[0].Pos, "giving shared variables one writer passes the expansion limit of %d terms", limits.Expansion)
			}
			for _, c := range part.Commands {
				replacements[c] = []*ir.Command{}
			}
		}
		for _, v := range variants {
			label := labels.Fresh(cmp.Or(event.Label, event.Parts[0].Commands[0].Name, event.Parts[0].Module.Name))
			delegated = append(delegated, &ir.Command{Label: label, Guard: v.guard, Assigns: v.assigns})
			for _, c := range v.commands {
				own := slices.DeleteFunc(slices.Clone(c.Assigns), func(a ir.Assign) bool { return owner[a.Target] == env })
				replacements[c] = append(replacements[c], &ir.Command{Label: label, Guard: c.Guard, Assigns: own})
			}
		}
	}
	for _, module := range t.Modules {
		var commands []*ir.Command
		for _, c := range module.Commands {
			if replacement, replaced := replacements[c]; replaced {
				commands = append(commands, replacement...)
			} else {
				commands = append(commands, c)
			}
		}
		if module.Commands = commands; module == env {
			module.Commands = append(commands, delegated...)
		}
	}
	return nil
}

// variant is one way for an event to write the environment's variables.
type variant struct {
	guard    *ir.Term // the environment's own
	assigns  []ir.Assign
	commands []*ir.Command // of the other modules
}

// split extends each variant by each command of the part.
func split(variants []*variant, part ir.Part, env *ir.Module, owner map[*ir.Symbol]*ir.Module) []*variant {
	var extended []*variant
	for _, v := range variants {
		for _, c := range part.Commands {
			w := &variant{v.guard, slices.Clone(v.assigns), slices.Clone(v.commands)}
			for _, a := range c.Assigns {
				if owner[a.Target] == env {
					w.assigns = append(w.assigns, a)
				}
			}
			if part.Module == env {
				w.guard = c.Guard
			} else {
				w.commands = append(w.commands, c)
			}
			extended = append(extended, w)
		}
	}
	return extended
}

package prism

import (
	"maps"
	"slices"
	"strconv"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
	"vtrans/ir"
)

// party is one module's commands of one label.
type party struct {
	module *ir.Module
	label  string
}

// meetings lists, for each label of a process, the sets of parties that can take
// it together. A label with no such set is blocked, but still in the alphabet.
type meetings map[string][][]party

// composer works out `system ... endsystem`. The IR knows only the default
// composition, so each set of parties is then given a label of its own.
type composer struct {
	*lowerer
	modules map[string]*ir.Module
	systems map[string]*process
	placed  map[*ir.Module]bool
	entered map[*process]bool
	hidden  meetings // under the labels that they last had
	at      diag.Pos
}

func (l *lowerer) compose() {
	if len(l.file.systems) == 0 || l.log.Failed() {
		return
	}
	// PRISM builds the system without a name, or else the first.
	main := l.file.systems[max(slices.IndexFunc(l.file.systems, func(s systemDecl) bool { return s.name.text == "" }), 0)]
	c := &composer{
		lowerer: l, modules: map[string]*ir.Module{}, systems: map[string]*process{},
		placed: map[*ir.Module]bool{}, entered: map[*process]bool{main.process: true}, hidden: meetings{}, at: main.name.pos,
	}
	for _, module := range l.model.Modules {
		c.modules[module.Name] = module
	}
	for _, s := range l.file.systems {
		if c.systems[s.name.text] != nil {
			l.log.Errorf(s.name.pos, "a further system block needs a name of its own")
		}
		c.systems[s.name.text] = s.process
	}
	visible := c.process(main.process)
	if l.log.Failed() {
		return
	}
	for _, module := range l.model.Modules {
		if !c.placed[module] {
			l.log.Errorf(c.at, "the system leaves out module %s", module.Name)
		}
	}
	c.relabel(visible)
}

func (c *composer) process(p *process) meetings {
	if c.depth++; c.depth > limits.Nesting {
		c.stop(c.at, "the system is past the nesting limit of %d levels", limits.Nesting)
	}
	defer func() { c.depth-- }()
	var result meetings
	switch {
	case c.stopped:
		return meetings{}
	case p.parts != nil:
		result = c.chain(p.parts, p.joins, []string{"|||", "||", "|"})
	case p.module.text != "":
		result = c.module(p.module)
	default:
		result = c.reference(p.system)
	}
	for _, pairs := range p.relabellings {
		result = c.rename(result, pairs)
	}
	return result
}

// chain splits a run of parts at its loosest operator, and joins the pieces from the left.
func (c *composer) chain(parts []*process, joins []join, operators []string) meetings {
	if len(parts) == 1 {
		return c.process(parts[0])
	}
	var result meetings
	for start, end := 0, 0; end < len(parts); end++ {
		if end < len(joins) && joins[end].op != operators[0] {
			continue
		}
		piece := c.chain(parts[start:end+1], joins[start:end], operators[1:])
		if start == 0 {
			result = piece
		} else {
			c.join(result, piece, joins[start-1])
		}
		start = end + 1
	}
	return result
}

// join puts right in parallel with left, and leaves the result in left.
func (c *composer) join(left, right meetings, op join) {
	shared := map[string]bool{}
	for _, label := range op.labels {
		shared[label.text] = true
	}
	c.spend(len(right), c.at)
	for label, sets := range right {
		if _, both := left[label]; both && op.op == "||" {
			shared[label] = true
		} else if !shared[label] {
			left[label] = append(left[label], sets...)
		}
	}
	for label := range shared {
		_, inLeft := left[label]
		if _, inRight := right[label]; inLeft || inRight {
			left[label] = c.product(left[label], right[label])
		}
	}
}

func (c *composer) product(left, right [][]party) [][]party {
	var sets [][]party
	for _, these := range left {
		for i, those := range right {
			const costPerSet = 8
			// The last use of a set may extend it in place, which keeps a long chain linear.
			copied := these
			if i < len(right)-1 {
				copied = slices.Clone(these)
				c.spend(len(these), c.at)
			}
			if !c.spend(costPerSet+len(those), c.at) {
				return nil
			}
			sets = append(sets, append(copied, those...))
		}
	}
	return sets
}

func (c *composer) module(n name) meetings {
	result, module := meetings{}, c.modules[n.text]
	switch {
	case module == nil:
		c.log.Errorf(n.pos, "there is no module %s%s", n.text, frontend.Nearest(c.log, n.text, c.modules))
	case c.placed[module]:
		c.log.Errorf(n.pos, "module %s is already in the system", n.text)
	default:
		c.placed[module] = true
		for _, command := range module.Commands {
			if command.Label != "" {
				result[command.Label] = [][]party{{{module, command.Label}}}
			}
		}
	}
	return result
}

func (c *composer) reference(n name) meetings {
	switch p := c.systems[n.text]; {
	case p == nil:
		c.log.Errorf(n.pos, "there is no system %q%s", n.text, frontend.Nearest(c.log, n.text, c.systems))
	case c.entered[p]:
		c.log.Errorf(n.pos, "the system %q is already in use", n.text)
	default:
		c.entered[p] = true
		return c.process(p)
	}
	return meetings{}
}

// rename applies all the pairs at once. A pair with no new name hides its label.
func (c *composer) rename(result meetings, pairs []renaming) meetings {
	moved := meetings{}
	for _, pair := range pairs {
		sets, ok := result[pair.from.text]
		delete(result, pair.from.text)
		switch c.spend(len(sets), c.at); {
		case !ok:
		case pair.to.text == "":
			c.hidden[pair.from.text] = append(c.hidden[pair.from.text], sets...)
		default:
			moved[pair.to.text] = append(moved[pair.to.text], sets...)
		}
	}
	for label, sets := range moved {
		result[label] = append(result[label], sets...)
	}
	return result
}

// relabel repeats each labelled command once for every meeting that it is party to.
func (c *composer) relabel(visible meetings) {
	labels, used := map[party][]string{}, map[string]int{}
	for _, group := range []meetings{visible, c.hidden} {
		for _, label := range slices.Sorted(maps.Keys(group)) {
			for _, parties := range group[label] {
				unique := label
				for used[unique] > 0 || unique != label && visible[unique] != nil {
					used[label]++
					unique = label + "_" + strconv.Itoa(used[label])
				}
				used[unique] = 1
				for _, p := range parties {
					labels[p] = append(labels[p], unique)
				}
			}
		}
	}
	c.commands = 0
	for _, module := range c.model.Modules {
		commands := module.Commands
		module.Commands = nil
		for i := 0; i < len(commands) && !c.stopped; i++ {
			if commands[i].Label == "" {
				c.add(module, commands[i])
			}
			for _, label := range labels[party{module, commands[i].Label}] {
				repeated := *commands[i]
				repeated.Label = label
				c.add(module, &repeated)
			}
		}
	}
}

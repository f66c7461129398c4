package symbolic

import (
	"encoding/binary"
	"math"
	"slices"

	"vtrans/check/encode"
	"vtrans/ir"
)

// A tie is a set of variables that belong near one another.
type tie struct {
	members []int
	count   float64
	owned   bool // they are the variables of one module
}

// affinity is what the text of a model says about its variable order. Variables
// are numbered as in vars.
type affinity struct {
	enc     *encode.Encoding
	vars    []*encode.Variable // those with bits, in order of first use, which settles what ties leave open
	number  map[*ir.Symbol]int
	ties    []tie
	tieAt   map[string]int
	tested  []float64 // how many guards read each variable
	written []float64 // how many commands write it
	wide    [][]int   // what each wide guard reads, with what it decides
	mixed   [][]int   // numbers that meet in a comparison or an assignment
	counted [][]int   // numbers that one event counts up or down together
	support map[*ir.Term]support
	split   map[*ir.Term]bool
}

func newAffinity(enc *encode.Encoding) *affinity {
	a := &affinity{enc: enc, number: map[*ir.Symbol]int{}, tieAt: map[string]int{},
		support: map[*ir.Term]support{}, split: map[*ir.Term]bool{}}
	used := ir.Map(ir.Symbols(behaviourTerms(enc.Model)...), enc.Variable)
	for _, v := range slices.Concat(used, enc.Vars, enc.Actions) {
		if _, known := a.number[v.Symbol]; !known && len(v.Bits) > 0 {
			a.number[v.Symbol], a.vars = len(a.vars), append(a.vars, v)
		}
	}
	a.tested, a.written = make([]float64, len(a.vars)), make([]float64, len(a.vars))
	a.readBehaviour()
	a.readStructure()
	a.readProperties()
	a.readArithmetic()
	return a
}

// behaviourTerms lists, in source order, what the protocols and commands read and write.
func behaviourTerms(m *ir.Model) (terms []*ir.Term) {
	for _, module := range m.Modules {
		for _, rule := range module.Protocol {
			terms = append(terms, rule.When)
		}
		for _, c := range module.Commands {
			terms = append(terms, c.Terms()...)
			for _, symbol := range c.Writes() {
				terms = append(terms, m.Read(symbol))
			}
		}
	}
	return terms
}

// The strengths of ties, beside 1 for a command.
const (
	ownerStrength      = 0.3
	turnStrength       = 0.3
	successionStrength = 0.09
	initStrength       = 0.3
	propertyStrength   = 0.28
)

func (a *affinity) readBehaviour() {
	m := a.enc.Model
	for _, event := range m.Events() {
		var together support
		for _, part := range event.Parts {
			for _, c := range part.Commands {
				own := a.readCommand(c)
				if part.Module.ByLabels {
					own = own.with(a.numbered(part.Module.Action))
					a.tie(own, 1)
				}
				together = together.with(own)
			}
		}
		if len(event.Parts) > 1 {
			a.tie(together, 1)
		}
	}
	for _, module := range m.Modules {
		for _, rule := range module.Protocol {
			if rule.When != nil {
				a.readGuard(rule.When, module.Action)
				a.tie(a.readTerm(rule.When, 1).with(a.numbered(module.Action)), 1)
			}
		}
	}
}

func (a *affinity) readCommand(c *ir.Command) support {
	writes := c.Writes()
	a.readGuard(c.Guard, writes...)
	for _, v := range a.numbers(writes) {
		a.written[v] += 1 / math.Sqrt(float64(len(writes)))
	}
	all := a.readTerm(c.Guard, 1).with(a.numbered(writes...))
	if c.Relation != nil {
		all = all.with(a.readTerm(c.Relation, 1))
	}
	for _, assign := range c.Assigns {
		own := a.readTerm(assign.Value, 1).with(a.numbered(assign.Target))
		a.tie(own, 1)
		all = all.with(own)
	}
	if a.tie(all, 1); all.wide {
		a.tie(a.numbered(writes...), 1)
	}
	return all
}

func (a *affinity) readGuard(guard *ir.Term, decides ...*ir.Symbol) {
	read := a.supportOf(guard)
	if read.wide {
		read.members = a.numbers(ir.Symbols(guard))
		a.wide = append(a.wide, slices.Concat(read.members, a.numbers(decides)))
	}
	for _, v := range read.members {
		a.tested[v] += 1 / math.Sqrt(float64(len(read.members)))
	}
}

func (a *affinity) readStructure() {
	m := a.enc.Model
	for _, module := range m.Modules {
		if t := a.tie(a.numbered(module.Vars...).with(a.numbered(module.Action)), ownerStrength); t != nil {
			t.owned = true
		}
	}
	for _, agent := range m.Agents {
		a.tie(a.numbered(agent.Observes...), ownerStrength)
	}
	for _, condition := range ir.Conjuncts(m.Init...) {
		a.tie(a.readTerm(condition, initStrength), initStrength)
	}
}

// readProperties ties the narrow parts of wide conditions, which are exponential
// if each part is far apart. A variable shares its pull among the parts that it is in.
func (a *affinity) readProperties() {
	var parts []support
	uses := make([]int, len(a.vars))
	ir.Walk(func(t *ir.Term) bool {
		if !a.supportOf(t).wide {
			return false
		}
		for _, arg := range t.Args {
			if part := a.supportOf(arg); len(part.members) > 1 && !t.Has(ir.Modal) {
				parts = append(parts, part)
				for _, v := range part.members {
					uses[v]++
				}
			}
		}
		return true
	}, ir.Map(a.enc.Model.Properties, func(p *ir.Property) *ir.Term { return p.Formula })...)
	for _, part := range parts {
		if shares := slices.Max(ir.Map(part.members, func(v int) int { return uses[v] })); shares <= narrow {
			a.tie(part, propertyStrength/float64(shares))
		}
	}
}

// readArithmetic finds the numbers whose bits are compared or added place by place.
func (a *affinity) readArithmetic() {
	note := func(target *ir.Symbol, terms ...*ir.Term) {
		if target == nil && len(a.supportOf(terms[0]).with(a.supportOf(terms[1])).members) == 1 {
			return
		}
		operands := a.numbers([]*ir.Symbol{target})
		ir.Walk(func(t *ir.Term) bool {
			if !t.IsBool() {
				operands = append(operands, a.numbers([]*ir.Symbol{t.Symbol})...)
			}
			return !t.IsBool()
		}, terms...)
		slices.Sort(operands)
		if operands = slices.Compact(operands); len(operands) > 1 {
			a.mixed = append(a.mixed, operands)
		}
	}
	if !slices.ContainsFunc(a.vars, func(v *encode.Variable) bool { return len(v.Bits) >= mixableBits }) {
		return
	}
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpEq || t.Op == ir.OpLt || t.Op == ir.OpLe {
			note(nil, t.Args...)
		}
		return true
	}, a.enc.Model.Terms()...)
	for _, event := range a.enc.Model.Events() {
		var counted []*ir.Symbol
		for _, part := range event.Parts {
			for _, c := range part.Commands {
				for _, assign := range c.Assigns {
					if assign.Value.Op != ir.OpConst {
						note(assign.Target, assign.Value)
					}
					if assign.Value.Op == ir.OpAdd {
						counted = append(counted, assign.Target)
					}
				}
			}
		}
		if len(counted) > 1 {
			a.counted = append(a.counted, a.numbers(counted))
		}
	}
}

// readTerm ties the largest narrow parts of a wide term, and returns its support.
func (a *affinity) readTerm(t *ir.Term, strength float64) support {
	whole := a.supportOf(t)
	if whole.wide && !a.split[t] {
		a.split[t] = true
		for _, arg := range t.Args {
			a.tie(a.readTerm(arg, strength), strength)
		}
	}
	return whole
}

// tie strengthens the tie of these variables and returns it, or nil if they are too few or too many.
func (a *affinity) tie(s support, strength float64) *tie {
	if len(s.members) < 2 {
		return nil
	}
	var key []byte
	for _, v := range s.members {
		key = binary.AppendUvarint(key, uint64(v))
	}
	at, known := a.tieAt[string(key)]
	if !known {
		at, a.tieAt[string(key)] = len(a.ties), len(a.ties)
		a.ties = append(a.ties, tie{members: s.members})
	}
	a.ties[at].count += strength
	return &a.ties[at]
}

// tieExceptions handles wide guards that each read nearly the same variables. What
// one of them leaves out belongs beside what it alone adds. It returns the
// variables that none leaves out.
func (a *affinity) tieExceptions() (readByAll []int) {
	const fewestGuards = 4
	if len(a.wide) < fewestGuards {
		return nil
	}
	readers := make([]int, len(a.vars))
	for i, members := range a.wide {
		slices.Sort(members)
		a.wide[i] = slices.Compact(members)
		for _, v := range a.wide[i] {
			readers[v]++
		}
	}
	var common []int
	for v, count := range readers {
		if 2*count > len(a.wide) {
			common = append(common, v)
		}
	}
	missed := make([]bool, len(a.vars))
	for _, members := range a.wide {
		missing := slices.DeleteFunc(slices.Clone(common), func(v int) bool {
			_, found := slices.BinarySearch(members, v)
			return found
		})
		if len(missing) > 0 && 4*len(missing) < len(common) {
			added := slices.DeleteFunc(slices.Clone(members), func(v int) bool { return 2*readers[v] > len(a.wide) })
			a.tie(newSupport(slices.Concat(missing, added)), 1)
			for _, v := range missing {
				missed[v] = true
			}
		}
	}
	if readByAll = slices.DeleteFunc(common, func(v int) bool { return missed[v] }); len(readByAll) > narrow {
		return nil
	}
	return readByAll
}

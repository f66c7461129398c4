package symbolic

import (
	"slices"

	"vtrans/ir"
)

// narrow is the most variables that one construct ties together. A wider one says
// little about which are neighbours, so its parts are looked at instead.
const narrow = 12

// support lists the variables of a term in ascending order, unless it is wide.
type support struct {
	members []int
	wide    bool
}

func (a *affinity) supportOf(t *ir.Term) support {
	if t.Op == ir.OpConst {
		return support{}
	}
	result, known := a.support[t]
	if !known {
		result = a.numbered(t.Symbol)
		for _, arg := range t.Args {
			result = result.with(a.supportOf(arg))
		}
		a.support[t] = result
	}
	return result
}

func (a *affinity) numbers(symbols []*ir.Symbol) (members []int) {
	for _, symbol := range symbols {
		if v, ok := a.number[symbol]; ok {
			members = append(members, v)
		}
	}
	return members
}

func (a *affinity) numbered(symbols ...*ir.Symbol) support { return newSupport(a.numbers(symbols)) }

func newSupport(members []int) support {
	slices.Sort(members)
	if members = slices.Compact(members); len(members) > narrow {
		return support{wide: true}
	}
	return support{members: members}
}

func (s support) with(other support) support {
	switch {
	case s.wide || other.members == nil && !other.wide:
		return s
	case other.wide || s.members == nil:
		return other
	}
	return newSupport(slices.Concat(s.members, other.members))
}

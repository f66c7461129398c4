package symbolic

import "vtrans/check/encode"

// A layout is a variable order: blocks from the top down. The bits of a block's
// variables are interleaved, the most significant first.
type layout [][]*encode.Variable

// declared follows the source, with each action above its module's variables.
func declared(enc *encode.Encoding) (order layout) {
	first := map[*encode.Variable]*encode.Variable{}
	for _, module := range enc.Modules {
		if vars := module.Module.Vars; vars != nil {
			first[enc.Variable(vars[0])] = module.Action
		} else {
			order = append(order, []*encode.Variable{module.Action})
		}
	}
	for _, v := range enc.Vars {
		if action := first[v]; action != nil {
			order = append(order, []*encode.Variable{action})
		}
		order = append(order, []*encode.Variable{v})
	}
	return order
}

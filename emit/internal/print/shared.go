package print

import (
	"cmp"
	"slices"

	"vtrans/ir"
)

// Shared lists the subterms worth a name of their own, operands first: those
// that would be written more than once and have more than least nodes, counting
// a named subterm as one. With them named by Printer.Define, the text is linear
// in the DAG. Only terms that canName accepts are listed.
func Shared(least int, canName func(*ir.Term) bool, roots ...*ir.Term) []*ir.Term {
	uses := map[*ir.Term]int{}
	var all []*ir.Term
	for _, root := range roots {
		uses[root]++
	}
	ir.Walk(func(t *ir.Term) bool {
		all = append(all, t)
		for _, arg := range t.Args {
			uses[arg]++
		}
		return true
	}, roots...)
	slices.SortFunc(all, func(x, y *ir.Term) int { return cmp.Compare(x.ID, y.ID) })
	// What stands below a repeated term that cannot be named is repeated too.
	for _, t := range slices.Backward(all) {
		if uses[t] > 1 && !canName(t) {
			for _, arg := range t.Args {
				uses[arg]++
			}
		}
	}
	size := make(map[*ir.Term]int, len(all))
	named := map[*ir.Term]bool{}
	for _, t := range all {
		size[t] = 1
		for _, arg := range t.Args {
			size[t] = min(size[t]+size[arg], least+1)
		}
		if uses[t] > 1 && size[t] > least && canName(t) {
			size[t], named[t] = 1, true
		}
	}
	return OperandsFirst(func(t *ir.Term) bool { return named[t] }, roots...)
}

// OperandsFirst lists the wanted subterms of the roots from the left, each after
// those within it. That is an order in which they can be defined.
func OperandsFirst(wanted func(*ir.Term) bool, roots ...*ir.Term) []*ir.Term {
	var found []*ir.Term
	seen := map[*ir.Term]bool{}
	var visit func(terms []*ir.Term)
	visit = func(terms []*ir.Term) {
		for _, t := range terms {
			if t == nil || seen[t] {
				continue
			}
			seen[t] = true
			if visit(t.Args); wanted(t) {
				found = append(found, t)
			}
		}
	}
	visit(roots)
	return found
}

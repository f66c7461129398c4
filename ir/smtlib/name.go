package smtlib

import (
	"strconv"
	"strings"
)

// reserved lists the words of SMT-LIB and the symbols that z3 or cvc5 build in.
// Bars do not help: |and| is the symbol and.
const reserved = ` ! _ as BINARY DECIMAL HEXADECIMAL NUMERAL STRING exists forall let match par lambda
 assert echo exit pop push reset include simplify root-obj witness choice bv
 true false not and or xor distinct ite implies iff if equals div mod rem abs to_real to_int is_int divisible
 div0 mod0 rem0 iand piand int2bv nat2bv ubv_to_int sbv_to_int int_to_bv div_total mod_total
 select store const map default eqrange is update tuple char bag set sep pto wand emp
 concat extract repeat zero_extend sign_extend rotate_left rotate_right mkbv bit0 bit1 bit2bool
 union intersection setminus complement subset insert head tail nil
 exp sqrt pi euler sin cos tan csc sec cot asin acos atan sinh cosh tanh asinh acosh atanh
 arcsin arccos arctan arccsc arcsec arccot fp to_fp to_fp_unsigned NaN RNE RNA RTP RTN RTZ
 roundNearestTiesToEven roundNearestTiesToAway roundTowardPositive roundTowardNegative roundTowardZero
 Bool bool Int Real Array BitVec String StringSequence RegLan RegEx Seq Set FiniteSet Bag List Tuple UnitTuple Table Relation
 Nullable Unicode Proof FloatingPoint Float16 Float32 Float64 Float128 RoundingMode FiniteField `

// theories are the prefixes of the solvers' own families of symbols.
const theories = " str re seq set bag fp int real rel table tuple ff sep nat dt char nullable fmf "

// names hands out distinct symbols, as near to the wanted ones as SMT-LIB allows.
type names struct {
	taken map[string]bool
	tried map[string]int // the last suffix given to each wanted name
}

func newNames() *names {
	n := &names{taken: map[string]bool{}, tried: map[string]int{}}
	for word := range strings.FieldsSeq(reserved) {
		n.taken[word] = true
	}
	return n
}

// take returns an unused symbol.
func (n *names) take(wanted string) string {
	base := plain(wanted)
	name := base
	for n.taken[name] {
		n.tried[base]++
		name = base + "_" + strconv.Itoa(n.tried[base])
	}
	n.taken[name] = true
	return name
}

// release makes a symbol free again, at the end of its scope.
func (n *names) release(name, wanted string) {
	delete(n.taken, name)
	if base := plain(wanted); name != base {
		n.tried[base] = max(n.tried[base]-1, 0)
	}
}

// plain keeps what needs no quoting, so that solvers give names back as they were sent.
func plain(wanted string) string {
	name := strings.Map(func(r rune) rune {
		switch {
		case r == ']':
			return -1
		case r == '[' || r == ',':
			return '.'
		case isLetter(r) || r >= '0' && r <= '9' || r == '.' || r == '@':
			return r
		}
		return '_'
	}, wanted)
	prefix, _, qualified := strings.Cut(name, ".")
	if name == "" || !isLetter(rune(name[0])) || strings.HasPrefix(name, "bv") ||
		qualified && strings.Contains(theories, " "+prefix+" ") {
		return "_" + name
	}
	return name
}

func isLetter(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r == '_' }

// Text makes the user's words safe in a comment and in a string literal.
func Text(words string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' || r == '"' || r == '\\' {
			return '_'
		}
		return r
	}, words)
}

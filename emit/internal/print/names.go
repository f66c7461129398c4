package print

import (
	"strconv"
	"strings"
	"unicode"
)

// Lexicon says which names a language allows.
type Lexicon struct {
	// Reserved holds the reserved words, separated by blanks.
	Reserved string
	// Leading and Inner are the characters allowed first and later, beside ASCII
	// letters and, later, digits and the underscore.
	Leading, Inner string
	// Adjust, if set, rewrites a name that breaks some further rule. It must
	// accept its own results, also with "_" and digits appended.
	Adjust func(string) string
}

// Names hands out legal names, each once. A user's name is kept if it is legal
// and free; otherwise it is changed as little as will do.
type Names struct {
	lexicon  Lexicon
	reserved map[string]bool
	outer    *Names
	taken    map[string]bool
	expected map[string]bool
	shared   map[string]string
	suffix   map[string]int
}

// NewNames returns a namespace in which only the reserved words are taken.
func NewNames(lexicon Lexicon) *Names {
	n := (&Names{lexicon: lexicon, reserved: map[string]bool{}}).Inner()
	for word := range strings.FieldsSeq(lexicon.Reserved) {
		n.reserved[word] = true
	}
	return n
}

// Inner returns a namespace whose names also differ from all that n has taken so far.
func (n *Names) Inner() *Names {
	return &Names{
		lexicon: n.lexicon, reserved: n.reserved, outer: n,
		taken: map[string]bool{}, expected: map[string]bool{}, shared: map[string]string{}, suffix: map[string]int{},
	}
}

// Expect keeps these texts for later calls of Take: no changed name will be one of them.
func (n *Names) Expect(texts ...string) {
	for _, text := range texts {
		n.expected[text] = true
	}
}

// Take returns a name for the text that no other call returns.
func (n *Names) Take(text string) string {
	name := n.legal(text)
	return n.claim(name, name == text)
}

// Fresh is Take for a name of the translation's own, which gives way to expected ones.
func (n *Names) Fresh(text string) string { return n.claim(n.legal(text), false) }

// TakeAll takes a name for each text. Those that can stay as they are have first pick.
func (n *Names) TakeAll(texts []string) []string {
	names := make([]string, len(texts))
	for i, text := range texts {
		if n.legal(text) == text && !n.used(text, false) {
			names[i] = n.claim(text, true)
		}
	}
	for i, text := range texts {
		if names[i] == "" {
			names[i] = n.Take(text)
		}
	}
	return names
}

// Shared is Take, but gives equal texts the same name. It suits named values,
// which several sorts may have in common.
func (n *Names) Shared(text string) string {
	name, ok := n.shared[text]
	if !ok {
		name = n.Take(text)
		n.shared[text] = name
	}
	return name
}

// Block makes names unavailable, as they are spelt.
func (n *Names) Block(names ...string) {
	for _, name := range names {
		n.taken[name] = true
	}
}

func (n *Names) claim(base string, own bool) string {
	name := base
	// Counting on from the last number keeps many equal texts linear.
	for clash := n.used(name, !own); clash; clash = n.used(name, true) {
		n.suffix[base] = max(n.suffix[base], 1) + 1
		name = strings.TrimSuffix(base, "_") + "_" + strconv.Itoa(n.suffix[base])
	}
	n.taken[name] = true
	return name
}

func (n *Names) release(name string) {
	delete(n.taken, name)
	if cut := strings.LastIndexByte(name, '_'); cut > 0 {
		delete(n.suffix, name[:cut])
		delete(n.suffix, name[:cut+1])
	}
}

func (n *Names) used(name string, orExpected bool) bool {
	for ; n != nil; n = n.outer {
		if n.taken[name] || orExpected && n.expected[name] {
			return true
		}
	}
	return false
}

// legal turns "tok[2]" into "tok_2", "x[-1]" into "x_m1" and a reserved word into "word_".
func (n *Names) legal(text string) string {
	isLetter := func(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) }
	var out strings.Builder
	gap, before := false, rune(0)
	for i, r := range text {
		allowed := isLetter(r) || r >= '0' && r <= '9' || r == '_' || strings.ContainsRune(n.lexicon.Inner, r)
		minus := r == '-' && strings.ContainsRune("[(, ", before) && i+1 < len(text) && unicode.IsDigit(rune(text[i+1]))
		if before = r; !allowed && !minus {
			gap = out.Len() > 0
			continue
		}
		if gap {
			out.WriteByte('_')
		}
		if gap = false; minus {
			r = 'm'
		}
		out.WriteRune(r)
	}
	name := out.String()
	if name == "" || !isLetter(rune(name[0])) && !strings.Contains(n.lexicon.Leading, name[:1]) {
		name = "v" + name
	}
	if n.lexicon.Adjust != nil {
		name = n.lexicon.Adjust(name)
	}
	for n.reserved[name] {
		name += "_"
	}
	return name
}

// Comment makes any text safe in a comment that ends with its line.
func Comment(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}

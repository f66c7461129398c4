package step

import (
	"fmt"
	"sort"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	grammar "vtrans/grammar/step"
	"vtrans/internal/diag"
)

// keywords are the words that a misspelt name may have been meant for.
const keywords = "local type macro where array channel skip halt await request release noncritical idle critical " +
	"produce consume choose then else when while loop forever repeat until Transition System Initially enable " +
	"assign modvar modrel Just Compassionate NoFairness value SPEC AXIOM PROPERTY CONJECTURE Forall Exists " +
	"Until Awaits Since Backto"

// explain passes on the parser's errors. Nearly every keyword is also a name and
// nothing ends a declaration, so the parser's list of what may come next helps
// little: the usual mistakes are named instead. tokens is nil if lexing failed.
func explain(messages []diag.Message, tokens antlr.TokenStream, log *diag.Log) {
	for i, m := range messages {
		if tokens != nil && !strings.Contains(m.Text, " limit ") {
			// The parser leaves a construct at an error, and then finds the rest of it out of place.
			if i > 0 && strings.HasPrefix(m.Text, "expected end of input") {
				continue
			}
			at := sort.Search(tokens.Size()-1, func(i int) bool { return tokens.Get(i).GetStart() >= m.Pos.Offset })
			m.Text = mistake{tokens, at, m.Text}.describe()
		}
		log.Errorf(m.Pos, "%s", m.Text)
	}
}

// mistake is a syntax error at a token, with the parser's own words for it.
type mistake struct {
	tokens antlr.TokenStream
	at     int
	text   string
}

func (m mistake) token(offset int) antlr.Token { return m.tokens.Get(max(m.at+offset, 0)) }

func (m mistake) word(offset int) string { return m.token(offset).GetText() }

func (m mistake) found() string {
	if m.token(0).GetTokenType() == antlr.TokenEOF {
		return "end of input"
	}
	return fmt.Sprintf("%.40q", m.word(0))
}

func (m mistake) describe() string {
	atStatement := strings.Contains(m.text, `"<<"`)
	atEnd := strings.HasPrefix(m.text, "expected end of input") || strings.HasPrefix(m.text, `expected "]", `) ||
		strings.HasPrefix(m.text, `expected ">>", `) || strings.HasPrefix(m.text, `expected "until", `)
	if foreign, ours := m.foreignOperator(); ours != "" {
		return fmt.Sprintf("STeP writes %q as %s", foreign, ours)
	}
	switch word := m.word(0); {
	case word == "else" && m.word(-1) == ";":
		return `there is no ";" before "else"`
	case word == "Transition" && atStatement:
		return `transitions need the heading "Transition System" before all declarations`
	case atEnd && (word == "PROPERTY" || word == "AXIOM" || word == "CONJECTURE"):
		return fmt.Sprintf(`expected "SPEC" before the first %s`, word)
	case atStatement && isName(word) && m.word(1) == "=":
		return `an assignment is written with ":="`
	case m.inClaimName():
		return `expected ":" after the name of the property or axiom`
	}
	if hint := m.misspelling(atStatement, atEnd); hint != "" {
		return hint
	}
	switch {
	case atEnd && m.beginsStatement():
		return `expected ";" before ` + m.found()
	case atStatement && m.word(0) == "local":
		return "a declaration is written local NAME : TYPE, and stands at the start of a program or block"
	case atStatement:
		return "expected a statement, found " + m.found()
	case strings.HasPrefix(m.text, `expected "{", "[" or a name`):
		return "expected a type, such as int or [1..N], found " + m.found()
	case strings.HasPrefix(m.text, "expected end of input"):
		return "unexpected " + m.found()
	}
	return m.text
}

// foreignOperator recognises an operator of another language at the error.
func (m mistake) foreignOperator() (foreign, ours string) {
	spellings := map[string]string{"and": `/\`, "&&": `/\`, "==": "=", "->": "-->", "=>": "-->", "<=>": "<-->", "U": "Until", "W": "Awaits"}
	if m.at > 0 && m.token(-1).GetStop()+1 == m.token(0).GetStart() {
		if joined := m.word(-1) + m.word(0); spellings[joined] != "" {
			return joined, spellings[joined]
		}
	}
	if m.word(-1) == "not" {
		return "not", "!"
	}
	return m.word(0), spellings[m.word(0)]
}

func (m mistake) inClaimName() bool {
	for offset := -1; m.at+offset >= 0; offset-- {
		switch m.token(offset).GetTokenType() {
		case grammar.StepParserCOLON:
			return false
		case grammar.StepParserAXIOM, grammar.StepParserPROPERTY, grammar.StepParserCONJECTURE:
			return true
		}
	}
	return false
}

// misspelling looks for a name near the error that is nearly a keyword.
func (m mistake) misspelling(atStatement, atEnd bool) string {
	const shortest = 4
	offsets := []int{0}
	if atStatement {
		offsets = append(offsets, 1)
	}
	if atEnd && strings.EqualFold(m.word(-1), "forall") || strings.EqualFold(m.word(-1), "exists") {
		offsets = []int{-1}
	} else if atEnd && m.beginsStatement() {
		return ""
	}
	for _, offset := range offsets {
		if word := m.word(offset); m.token(offset).GetTokenType() == grammar.StepParserNAME && len(word) >= shortest {
			if hint := diag.Suggest(word, strings.Fields(keywords)); hint != "" {
				return fmt.Sprintf("unexpected %q%s", word, hint)
			}
		}
	}
	return ""
}

// beginsStatement reports whether the token at the error looks like the start of a statement.
func (m mistake) beginsStatement() bool {
	switch m.word(0) {
	case "skip", "halt", "await", "request", "release", "noncritical", "idle", "critical", "produce", "consume",
		"choose", "if", "when", "while", "loop", "repeat", "<<", "[", "(":
		return true
	}
	switch m.word(1) {
	case ":", ":=", "[", "<==", "==>":
		return isName(m.word(0))
	}
	return false
}

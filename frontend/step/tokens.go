package step

import (
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"vtrans/frontend/internal/parse"
	grammar "vtrans/grammar/step"
	"vtrans/internal/diag"
)

// tagTitle marks the words before `Transition System`, if the text begins that way.
func tagTitle(tokens antlr.TokenStream) {
	for end := 0; end < tokens.Size() && tokens.Get(end).GetTokenType() != grammar.StepParserCOLON; end++ {
		if tokens.Get(end).GetTokenType() == grammar.StepParserTRANSITION && tokens.Get(end+1).GetTokenType() == grammar.StepParserSYSTEM {
			for i := range end {
				if unsupportedSystem(tokens.Get(i), tokens.Get(i+1), tokens.Get(i+2)) == "" {
					parse.Retag(tokens.Get(i), grammar.StepParserTITLE)
				}
			}
			return
		}
	}
}

// bracket is an opening bracket whose partner has not been seen yet.
type bracket struct {
	token      antlr.Token
	binds      bool // it is an index or a call, as far as is known
	quantifier bool // a quantifier stands directly inside, which explains a colon
}

// tagBrackets marks the brackets that index or call the name before them, so
// that the parser need not look past one to tell `a[i]` from a block.
func tagBrackets(src *diag.Source, tokens antlr.TokenStream) {
	var open []bracket
	for i := 1; i < tokens.Size(); i++ {
		t, previous := tokens.Get(i), tokens.Get(i-1)
		kind := t.GetTokenType()
		if kind == grammar.StepParserLBRACK || kind == grammar.StepParserLPAREN {
			sameLine := !strings.Contains(src.Text[previous.GetStop()+1:t.GetStart()], "\n")
			open = append(open, bracket{token: t, binds: sameLine && takesBracket(previous, kind)})
			continue
		}
		if len(open) == 0 {
			continue
		}
		inner := &open[len(open)-1]
		switch kind {
		case grammar.StepParserFORALL, grammar.StepParserEXISTS, grammar.StepParserUNIQUE:
			inner.quantifier = true
		case grammar.StepParserCOLON:
			inner.binds = inner.binds && inner.quantifier
		case grammar.StepParserDOTS, grammar.StepParserBECOMES, grammar.StepParserSEMI,
			grammar.StepParserSCOPE, grammar.StepParserSEND:
			inner.binds = false
		case grammar.StepParserRBRACK:
			if inner.binds && inner.token.GetTokenType() == grammar.StepParserLBRACK {
				parse.Retag(inner.token, grammar.StepParserINDEX)
			}
			open = open[:len(open)-1]
		case grammar.StepParserRPAREN:
			isTarget := tokens.Get(i+1).GetTokenType() == grammar.StepParserBECOMES
			if inner.binds && !isTarget && inner.token.GetTokenType() == grammar.StepParserLPAREN {
				parse.Retag(inner.token, grammar.StepParserCALL)
			}
			open = open[:len(open)-1]
		}
	}
}

// takesBracket reports whether a bracket of the given kind can apply to t.
func takesBracket(t antlr.Token, kind int) bool {
	switch t.GetTokenType() {
	case grammar.StepParserNAME:
		return true
	case grammar.StepParserRBRACK, grammar.StepParserRBRACE, grammar.StepParserRPAREN, grammar.StepParserPRIME:
		return kind == grammar.StepParserLBRACK
	case grammar.StepParserDO, grammar.StepParserREPEAT, grammar.StepParserOF:
		return false
	case grammar.StepParserAWAIT, grammar.StepParserCONSUME, grammar.StepParserWHEN, grammar.StepParserWHILE,
		grammar.StepParserUNTIL, grammar.StepParserWHERE, grammar.StepParserENABLE, grammar.StepParserMODREL:
		return kind == grammar.StepParserLBRACK
	}
	return isName(t.GetText())
}

// isName reports whether text may name something.
func isName(text string) bool {
	switch text {
	case "", "if", "then", "else", "or", "div", "mod", "true", "false", "Forall", "Exists", "Until", "Awaits",
		"Since", "Backto", "SPEC", "AXIOM", "PROPERTY", "CONJECTURE", "Transition", "Initially":
		return false
	}
	for i, c := range text {
		if c != '_' && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (i == 0 || c < '0' || c > '9') {
			return false
		}
	}
	return true
}

// screen reports stray characters and the kinds of system that are not
// supported. Either would otherwise surface as a puzzling syntax error.
func screen(src *diag.Source, log *diag.Log, tokens antlr.TokenStream) (ok bool) {
	ok = true
	inClaimName := false
	for i := 0; i < tokens.Size()-1 && !log.Full(); i++ {
		t := tokens.Get(i)
		switch t.GetTokenType() {
		case grammar.StepParserAXIOM, grammar.StepParserPROPERTY, grammar.StepParserCONJECTURE:
			inClaimName = true
		case grammar.StepParserCOLON:
			inClaimName = false
		case grammar.StepParserOTHER:
			previous := tokens.Get(max(i-1, 0))
			continues := i > 0 && previous.GetTokenType() == grammar.StepParserOTHER && previous.GetStop()+1 == t.GetStart()
			if !inClaimName && !continues {
				c, _ := utf8.DecodeRuneInString(src.Text[t.GetStart():])
				log.Errorf(parse.Pos(t), "unexpected character %s%s", parse.DescribeCharacter(c), spellingAdvice(c))
				ok = false
			}
		case grammar.StepParserNAME:
			if kind := unsupportedSystem(t, tokens.Get(i+1), tokens.Get(i+2)); kind != "" && !inClaimName {
				log.Errorf(parse.Pos(t), "%s systems are not supported; only SPL programs and plain fair transition systems are", kind)
				return false
			}
		}
	}
	return ok
}

func spellingAdvice(c rune) string {
	switch c {
	case '&', '∧':
		return `; "and" is written /\`
	case '|', '∨':
		return `; "or" is written \/`
	case '#':
		return "; a comment starts with %"
	}
	return ""
}

// unsupportedSystem names the kind of system that three tokens announce, or is "".
func unsupportedSystem(word, second, third antlr.Token) string {
	heading := second.GetTokenType() == grammar.StepParserSYSTEM && third.GetTokenType() != grammar.StepParserCOLON ||
		second.GetTokenType() == grammar.StepParserTRANSITION && third.GetTokenType() == grammar.StepParserSYSTEM
	switch text := word.GetText(); text {
	case "Clocked", "Hybrid", "Modular":
		if heading {
			return strings.ToLower(text)
		}
	case "Module":
		if second.GetTokenType() == grammar.StepParserNAME && third.GetTokenType() == grammar.StepParserCOLON {
			return "modular"
		}
	}
	return ""
}

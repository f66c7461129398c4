// Code generated from Step.g4 by ANTLR 4.13.2. DO NOT EDIT.

package step // Step
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type StepParser struct {
	*antlr.BaseParser
}

var StepParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func stepParserInit() {
	staticData := &StepParserStaticData
	staticData.LiteralNames = []string{
		"", "'in'", "'local'", "'out'", "','", "'type'", "'='", "'macro'", "'{'",
		"'||'", "'skip'", "'halt'", "'noncritical'", "'idle'", "'critical'",
		"'request'", "'release'", "'produce'", "'choose'", "'==>'", "'then'",
		"'else'", "'loop'", "'forever'", "'<<'", "'>>'", "'Initially'", "'NoFairness'",
		"'Just'", "'Compassionate'", "'assign'", "'modvar'", "'SPEC'", "'value'",
		"'COMMUTATIVE'", "'ASSOCIATIVE'", "'AC'", "'*'", "'-->'", "'<==>'",
		"'<-->'", "'\\/'", "'/\\'", "'Until'", "'Awaits'", "'Since'", "'Backto'",
		"'!='", "'<'", "'<='", "'>'", "'>='", "'+'", "'/'", "'div'", "'mod'",
		"'!'", "'~'", "'[]'", "'<>'", "'()'", "'[-]'", "'<->'", "'(-)'", "'.'",
		"'true'", "'false'", "'array'", "'await'", "'AXIOM'", "'channel'", "'CONJECTURE'",
		"'consume'", "'do'", "'enable'", "'Exists'", "'Forall'", "'if'", "'modrel'",
		"'of'", "'or'", "'PROPERTY'", "'repeat'", "'System'", "'Transition'",
		"'Exists!'", "'until'", "'when'", "'where'", "'while'", "':='", "':'",
		"'..'", "'['", "'('", "'-'", "'''", "'}'", "']'", "')'", "'::'", "';'",
		"'<=='",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "ARRAY",
		"AWAIT", "AXIOM", "CHANNEL", "CONJECTURE", "CONSUME", "DO", "ENABLE",
		"EXISTS", "FORALL", "IF", "MODREL", "OF", "OR", "PROPERTY", "REPEAT",
		"SYSTEM", "TRANSITION", "UNIQUE", "UNTIL", "WHEN", "WHERE", "WHILE",
		"BECOMES", "COLON", "DOTS", "LBRACK", "LPAREN", "MINUS", "PRIME", "RBRACE",
		"RBRACK", "RPAREN", "SCOPE", "SEMI", "SEND", "NAME", "NUMBER", "SPACE",
		"LINE_COMMENT", "BLOCK_COMMENT", "OTHER", "INDEX", "CALL", "TITLE",
	}
	staticData.RuleNames = []string{
		"modelFile", "specFile", "formulaFile", "declaration", "variables",
		"typeDefinition", "macro", "binders", "binder", "sort", "interval",
		"program", "parallel", "process", "choice", "alternative", "sequence",
		"statement", "parameters", "action", "assignment", "reference", "system",
		"systemItem", "transition", "field", "spec", "specItem", "value", "claim",
		"expr", "operator", "operand", "prefix", "atom", "ending", "suffix",
		"name", "word",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 111, 580, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 2, 34, 7, 34, 2, 35, 7, 35, 2, 36, 7, 36,
		2, 37, 7, 37, 2, 38, 7, 38, 1, 0, 1, 0, 3, 0, 81, 8, 0, 1, 0, 3, 0, 84,
		8, 0, 1, 0, 1, 0, 1, 1, 1, 1, 3, 1, 90, 8, 1, 1, 1, 1, 1, 1, 2, 1, 2, 1,
		2, 1, 3, 1, 3, 1, 3, 3, 3, 100, 8, 3, 1, 3, 3, 3, 103, 8, 3, 1, 4, 1, 4,
		1, 4, 1, 4, 1, 4, 1, 4, 5, 4, 111, 8, 4, 10, 4, 12, 4, 114, 9, 4, 3, 4,
		116, 8, 4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6,
		1, 6, 3, 6, 129, 8, 6, 1, 6, 1, 6, 1, 6, 1, 7, 1, 7, 1, 7, 5, 7, 137, 8,
		7, 10, 7, 12, 7, 140, 9, 7, 1, 8, 1, 8, 1, 8, 5, 8, 145, 8, 8, 10, 8, 12,
		8, 148, 9, 8, 1, 8, 1, 8, 1, 8, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 5, 9, 158,
		8, 9, 10, 9, 12, 9, 161, 9, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9,
		3, 9, 170, 8, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 3, 9,
		180, 8, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9,
		5, 9, 192, 8, 9, 10, 9, 12, 9, 195, 9, 9, 1, 9, 1, 9, 1, 9, 3, 9, 200,
		8, 9, 1, 10, 1, 10, 1, 10, 3, 10, 205, 8, 10, 1, 11, 5, 11, 208, 8, 11,
		10, 11, 12, 11, 211, 9, 11, 1, 11, 1, 11, 1, 12, 1, 12, 1, 12, 5, 12, 218,
		8, 12, 10, 12, 12, 12, 221, 9, 12, 1, 13, 1, 13, 3, 13, 225, 8, 13, 1,
		13, 1, 13, 3, 13, 229, 8, 13, 1, 13, 1, 13, 1, 14, 1, 14, 1, 14, 5, 14,
		236, 8, 14, 10, 14, 12, 14, 239, 9, 14, 1, 15, 1, 15, 1, 15, 1, 15, 3,
		15, 245, 8, 15, 1, 15, 1, 15, 1, 16, 1, 16, 1, 16, 3, 16, 252, 8, 16, 5,
		16, 254, 8, 16, 10, 16, 12, 16, 257, 9, 16, 1, 17, 1, 17, 1, 17, 4, 17,
		262, 8, 17, 11, 17, 12, 17, 263, 1, 17, 3, 17, 267, 8, 17, 1, 17, 3, 17,
		270, 8, 17, 1, 18, 1, 18, 1, 18, 1, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1,
		19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 285, 8, 19, 1, 19, 1, 19, 1, 19,
		1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1,
		19, 1, 19, 3, 19, 302, 8, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19,
		1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1,
		19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19,
		1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 338, 8, 19, 1,
		20, 1, 20, 1, 20, 1, 20, 1, 20, 5, 20, 345, 8, 20, 10, 20, 12, 20, 348,
		9, 20, 1, 20, 1, 20, 3, 20, 352, 8, 20, 1, 20, 1, 20, 1, 20, 1, 21, 1,
		21, 5, 21, 359, 8, 21, 10, 21, 12, 21, 362, 9, 21, 1, 22, 5, 22, 365, 8,
		22, 10, 22, 12, 22, 368, 9, 22, 1, 22, 1, 22, 1, 22, 5, 22, 373, 8, 22,
		10, 22, 12, 22, 376, 9, 22, 1, 23, 1, 23, 1, 23, 1, 23, 3, 23, 382, 8,
		23, 1, 23, 3, 23, 385, 8, 23, 1, 24, 1, 24, 1, 24, 3, 24, 390, 8, 24, 1,
		24, 3, 24, 393, 8, 24, 1, 24, 1, 24, 5, 24, 397, 8, 24, 10, 24, 12, 24,
		400, 9, 24, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 5, 25, 408, 8, 25,
		10, 25, 12, 25, 411, 9, 25, 1, 25, 1, 25, 1, 25, 1, 25, 5, 25, 417, 8,
		25, 10, 25, 12, 25, 420, 9, 25, 1, 25, 3, 25, 423, 8, 25, 1, 26, 1, 26,
		5, 26, 427, 8, 26, 10, 26, 12, 26, 430, 9, 26, 1, 27, 1, 27, 1, 27, 3,
		27, 435, 8, 27, 1, 27, 3, 27, 438, 8, 27, 1, 28, 1, 28, 3, 28, 442, 8,
		28, 1, 28, 1, 28, 1, 28, 5, 28, 447, 8, 28, 10, 28, 12, 28, 450, 9, 28,
		1, 28, 1, 28, 1, 28, 1, 28, 5, 28, 456, 8, 28, 10, 28, 12, 28, 459, 9,
		28, 1, 28, 1, 28, 3, 28, 463, 8, 28, 1, 29, 1, 29, 5, 29, 467, 8, 29, 10,
		29, 12, 29, 470, 9, 29, 1, 29, 1, 29, 1, 29, 1, 30, 1, 30, 1, 30, 1, 30,
		5, 30, 479, 8, 30, 10, 30, 12, 30, 482, 9, 30, 1, 31, 1, 31, 1, 32, 5,
		32, 487, 8, 32, 10, 32, 12, 32, 490, 9, 32, 1, 32, 1, 32, 1, 33, 1, 33,
		1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 3, 33, 505,
		8, 33, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 5, 34, 512, 8, 34, 10, 34, 12,
		34, 515, 9, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 5, 34,
		524, 8, 34, 10, 34, 12, 34, 527, 9, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1,
		34, 1, 34, 5, 34, 535, 8, 34, 10, 34, 12, 34, 538, 9, 34, 1, 34, 1, 34,
		3, 34, 542, 8, 34, 1, 34, 5, 34, 545, 8, 34, 10, 34, 12, 34, 548, 9, 34,
		3, 34, 550, 8, 34, 1, 35, 1, 35, 3, 35, 554, 8, 35, 1, 35, 3, 35, 557,
		8, 35, 1, 36, 1, 36, 1, 36, 1, 36, 5, 36, 563, 8, 36, 10, 36, 12, 36, 566,
		9, 36, 1, 36, 1, 36, 1, 36, 3, 36, 571, 8, 36, 1, 37, 1, 37, 1, 37, 3,
		37, 576, 8, 37, 1, 38, 1, 38, 1, 38, 0, 0, 39, 0, 2, 4, 6, 8, 10, 12, 14,
		16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50,
		52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 0, 16, 1, 0, 1, 3,
		2, 0, 94, 94, 110, 110, 1, 0, 10, 14, 2, 0, 68, 68, 72, 72, 1, 0, 15, 18,
		2, 0, 87, 87, 89, 89, 1, 0, 27, 29, 2, 0, 74, 74, 78, 78, 1, 0, 34, 36,
		3, 0, 69, 69, 71, 71, 81, 81, 4, 0, 69, 69, 71, 71, 81, 81, 91, 91, 4,
		0, 6, 6, 19, 19, 37, 55, 95, 95, 2, 0, 56, 63, 95, 95, 2, 0, 75, 76, 85,
		85, 2, 0, 65, 66, 104, 104, 13, 0, 1, 3, 5, 5, 7, 7, 10, 18, 22, 23, 27,
		31, 33, 36, 68, 68, 72, 74, 78, 79, 82, 83, 86, 89, 103, 103, 630, 0, 80,
		1, 0, 0, 0, 2, 89, 1, 0, 0, 0, 4, 93, 1, 0, 0, 0, 6, 99, 1, 0, 0, 0, 8,
		104, 1, 0, 0, 0, 10, 117, 1, 0, 0, 0, 12, 122, 1, 0, 0, 0, 14, 133, 1,
		0, 0, 0, 16, 141, 1, 0, 0, 0, 18, 199, 1, 0, 0, 0, 20, 201, 1, 0, 0, 0,
		22, 209, 1, 0, 0, 0, 24, 214, 1, 0, 0, 0, 26, 228, 1, 0, 0, 0, 28, 232,
		1, 0, 0, 0, 30, 244, 1, 0, 0, 0, 32, 248, 1, 0, 0, 0, 34, 269, 1, 0, 0,
		0, 36, 271, 1, 0, 0, 0, 38, 337, 1, 0, 0, 0, 40, 351, 1, 0, 0, 0, 42, 356,
		1, 0, 0, 0, 44, 366, 1, 0, 0, 0, 46, 384, 1, 0, 0, 0, 48, 386, 1, 0, 0,
		0, 50, 422, 1, 0, 0, 0, 52, 424, 1, 0, 0, 0, 54, 434, 1, 0, 0, 0, 56, 439,
		1, 0, 0, 0, 58, 464, 1, 0, 0, 0, 60, 474, 1, 0, 0, 0, 62, 483, 1, 0, 0,
		0, 64, 488, 1, 0, 0, 0, 66, 504, 1, 0, 0, 0, 68, 549, 1, 0, 0, 0, 70, 556,
		1, 0, 0, 0, 72, 570, 1, 0, 0, 0, 74, 575, 1, 0, 0, 0, 76, 577, 1, 0, 0,
		0, 78, 81, 3, 44, 22, 0, 79, 81, 3, 22, 11, 0, 80, 78, 1, 0, 0, 0, 80,
		79, 1, 0, 0, 0, 81, 83, 1, 0, 0, 0, 82, 84, 3, 52, 26, 0, 83, 82, 1, 0,
		0, 0, 83, 84, 1, 0, 0, 0, 84, 85, 1, 0, 0, 0, 85, 86, 5, 0, 0, 1, 86, 1,
		1, 0, 0, 0, 87, 90, 3, 52, 26, 0, 88, 90, 3, 60, 30, 0, 89, 87, 1, 0, 0,
		0, 89, 88, 1, 0, 0, 0, 90, 91, 1, 0, 0, 0, 91, 92, 5, 0, 0, 1, 92, 3, 1,
		0, 0, 0, 93, 94, 3, 60, 30, 0, 94, 95, 5, 0, 0, 1, 95, 5, 1, 0, 0, 0, 96,
		100, 3, 8, 4, 0, 97, 100, 3, 10, 5, 0, 98, 100, 3, 12, 6, 0, 99, 96, 1,
		0, 0, 0, 99, 97, 1, 0, 0, 0, 99, 98, 1, 0, 0, 0, 100, 102, 1, 0, 0, 0,
		101, 103, 5, 101, 0, 0, 102, 101, 1, 0, 0, 0, 102, 103, 1, 0, 0, 0, 103,
		7, 1, 0, 0, 0, 104, 105, 7, 0, 0, 0, 105, 115, 3, 16, 8, 0, 106, 107, 5,
		88, 0, 0, 107, 112, 3, 60, 30, 0, 108, 109, 5, 4, 0, 0, 109, 111, 3, 60,
		30, 0, 110, 108, 1, 0, 0, 0, 111, 114, 1, 0, 0, 0, 112, 110, 1, 0, 0, 0,
		112, 113, 1, 0, 0, 0, 113, 116, 1, 0, 0, 0, 114, 112, 1, 0, 0, 0, 115,
		106, 1, 0, 0, 0, 115, 116, 1, 0, 0, 0, 116, 9, 1, 0, 0, 0, 117, 118, 5,
		5, 0, 0, 118, 119, 3, 74, 37, 0, 119, 120, 5, 6, 0, 0, 120, 121, 3, 18,
		9, 0, 121, 11, 1, 0, 0, 0, 122, 123, 5, 7, 0, 0, 123, 128, 3, 74, 37, 0,
		124, 125, 7, 1, 0, 0, 125, 126, 3, 14, 7, 0, 126, 127, 5, 99, 0, 0, 127,
		129, 1, 0, 0, 0, 128, 124, 1, 0, 0, 0, 128, 129, 1, 0, 0, 0, 129, 130,
		1, 0, 0, 0, 130, 131, 5, 6, 0, 0, 131, 132, 3, 60, 30, 0, 132, 13, 1, 0,
		0, 0, 133, 138, 3, 16, 8, 0, 134, 135, 5, 4, 0, 0, 135, 137, 3, 16, 8,
		0, 136, 134, 1, 0, 0, 0, 137, 140, 1, 0, 0, 0, 138, 136, 1, 0, 0, 0, 138,
		139, 1, 0, 0, 0, 139, 15, 1, 0, 0, 0, 140, 138, 1, 0, 0, 0, 141, 146, 3,
		74, 37, 0, 142, 143, 5, 4, 0, 0, 143, 145, 3, 74, 37, 0, 144, 142, 1, 0,
		0, 0, 145, 148, 1, 0, 0, 0, 146, 144, 1, 0, 0, 0, 146, 147, 1, 0, 0, 0,
		147, 149, 1, 0, 0, 0, 148, 146, 1, 0, 0, 0, 149, 150, 5, 91, 0, 0, 150,
		151, 3, 18, 9, 0, 151, 17, 1, 0, 0, 0, 152, 169, 5, 67, 0, 0, 153, 154,
		5, 93, 0, 0, 154, 159, 3, 20, 10, 0, 155, 156, 5, 4, 0, 0, 156, 158, 3,
		20, 10, 0, 157, 155, 1, 0, 0, 0, 158, 161, 1, 0, 0, 0, 159, 157, 1, 0,
		0, 0, 159, 160, 1, 0, 0, 0, 160, 162, 1, 0, 0, 0, 161, 159, 1, 0, 0, 0,
		162, 163, 5, 98, 0, 0, 163, 170, 1, 0, 0, 0, 164, 165, 5, 109, 0, 0, 165,
		166, 3, 74, 37, 0, 166, 167, 5, 98, 0, 0, 167, 170, 1, 0, 0, 0, 168, 170,
		3, 74, 37, 0, 169, 153, 1, 0, 0, 0, 169, 164, 1, 0, 0, 0, 169, 168, 1,
		0, 0, 0, 170, 171, 1, 0, 0, 0, 171, 172, 5, 79, 0, 0, 172, 173, 3, 18,
		9, 0, 173, 200, 1, 0, 0, 0, 174, 179, 5, 70, 0, 0, 175, 176, 5, 93, 0,
		0, 176, 177, 3, 20, 10, 0, 177, 178, 5, 98, 0, 0, 178, 180, 1, 0, 0, 0,
		179, 175, 1, 0, 0, 0, 179, 180, 1, 0, 0, 0, 180, 181, 1, 0, 0, 0, 181,
		182, 5, 79, 0, 0, 182, 200, 3, 18, 9, 0, 183, 184, 5, 93, 0, 0, 184, 185,
		3, 20, 10, 0, 185, 186, 5, 98, 0, 0, 186, 200, 1, 0, 0, 0, 187, 188, 5,
		8, 0, 0, 188, 193, 3, 74, 37, 0, 189, 190, 5, 4, 0, 0, 190, 192, 3, 74,
		37, 0, 191, 189, 1, 0, 0, 0, 192, 195, 1, 0, 0, 0, 193, 191, 1, 0, 0, 0,
		193, 194, 1, 0, 0, 0, 194, 196, 1, 0, 0, 0, 195, 193, 1, 0, 0, 0, 196,
		197, 5, 97, 0, 0, 197, 200, 1, 0, 0, 0, 198, 200, 3, 76, 38, 0, 199, 152,
		1, 0, 0, 0, 199, 174, 1, 0, 0, 0, 199, 183, 1, 0, 0, 0, 199, 187, 1, 0,
		0, 0, 199, 198, 1, 0, 0, 0, 200, 19, 1, 0, 0, 0, 201, 202, 3, 60, 30, 0,
		202, 204, 5, 92, 0, 0, 203, 205, 3, 60, 30, 0, 204, 203, 1, 0, 0, 0, 204,
		205, 1, 0, 0, 0, 205, 21, 1, 0, 0, 0, 206, 208, 3, 6, 3, 0, 207, 206, 1,
		0, 0, 0, 208, 211, 1, 0, 0, 0, 209, 207, 1, 0, 0, 0, 209, 210, 1, 0, 0,
		0, 210, 212, 1, 0, 0, 0, 211, 209, 1, 0, 0, 0, 212, 213, 3, 24, 12, 0,
		213, 23, 1, 0, 0, 0, 214, 219, 3, 26, 13, 0, 215, 216, 5, 9, 0, 0, 216,
		218, 3, 26, 13, 0, 217, 215, 1, 0, 0, 0, 218, 221, 1, 0, 0, 0, 219, 217,
		1, 0, 0, 0, 219, 220, 1, 0, 0, 0, 220, 25, 1, 0, 0, 0, 221, 219, 1, 0,
		0, 0, 222, 224, 3, 74, 37, 0, 223, 225, 3, 36, 18, 0, 224, 223, 1, 0, 0,
		0, 224, 225, 1, 0, 0, 0, 225, 226, 1, 0, 0, 0, 226, 227, 5, 100, 0, 0,
		227, 229, 1, 0, 0, 0, 228, 222, 1, 0, 0, 0, 228, 229, 1, 0, 0, 0, 229,
		230, 1, 0, 0, 0, 230, 231, 3, 28, 14, 0, 231, 27, 1, 0, 0, 0, 232, 237,
		3, 32, 16, 0, 233, 234, 5, 80, 0, 0, 234, 236, 3, 30, 15, 0, 235, 233,
		1, 0, 0, 0, 236, 239, 1, 0, 0, 0, 237, 235, 1, 0, 0, 0, 237, 238, 1, 0,
		0, 0, 238, 29, 1, 0, 0, 0, 239, 237, 1, 0, 0, 0, 240, 241, 3, 74, 37, 0,
		241, 242, 3, 36, 18, 0, 242, 243, 5, 100, 0, 0, 243, 245, 1, 0, 0, 0, 244,
		240, 1, 0, 0, 0, 244, 245, 1, 0, 0, 0, 245, 246, 1, 0, 0, 0, 246, 247,
		3, 32, 16, 0, 247, 31, 1, 0, 0, 0, 248, 255, 3, 34, 17, 0, 249, 251, 5,
		101, 0, 0, 250, 252, 3, 34, 17, 0, 251, 250, 1, 0, 0, 0, 251, 252, 1, 0,
		0, 0, 252, 254, 1, 0, 0, 0, 253, 249, 1, 0, 0, 0, 254, 257, 1, 0, 0, 0,
		255, 253, 1, 0, 0, 0, 255, 256, 1, 0, 0, 0, 256, 33, 1, 0, 0, 0, 257, 255,
		1, 0, 0, 0, 258, 259, 3, 74, 37, 0, 259, 260, 5, 91, 0, 0, 260, 262, 1,
		0, 0, 0, 261, 258, 1, 0, 0, 0, 262, 263, 1, 0, 0, 0, 263, 261, 1, 0, 0,
		0, 263, 264, 1, 0, 0, 0, 264, 266, 1, 0, 0, 0, 265, 267, 3, 38, 19, 0,
		266, 265, 1, 0, 0, 0, 266, 267, 1, 0, 0, 0, 267, 270, 1, 0, 0, 0, 268,
		270, 3, 38, 19, 0, 269, 261, 1, 0, 0, 0, 269, 268, 1, 0, 0, 0, 270, 35,
		1, 0, 0, 0, 271, 272, 5, 93, 0, 0, 272, 273, 3, 14, 7, 0, 273, 274, 5,
		98, 0, 0, 274, 37, 1, 0, 0, 0, 275, 338, 7, 2, 0, 0, 276, 277, 7, 3, 0,
		0, 277, 338, 3, 60, 30, 0, 278, 284, 7, 4, 0, 0, 279, 285, 3, 42, 21, 0,
		280, 281, 7, 1, 0, 0, 281, 282, 3, 42, 21, 0, 282, 283, 5, 99, 0, 0, 283,
		285, 1, 0, 0, 0, 284, 279, 1, 0, 0, 0, 284, 280, 1, 0, 0, 0, 285, 338,
		1, 0, 0, 0, 286, 338, 3, 40, 20, 0, 287, 288, 3, 42, 21, 0, 288, 289, 5,
		102, 0, 0, 289, 290, 3, 60, 30, 0, 290, 338, 1, 0, 0, 0, 291, 292, 3, 42,
		21, 0, 292, 293, 5, 19, 0, 0, 293, 294, 3, 42, 21, 0, 294, 338, 1, 0, 0,
		0, 295, 296, 5, 77, 0, 0, 296, 297, 3, 60, 30, 0, 297, 298, 5, 20, 0, 0,
		298, 301, 3, 34, 17, 0, 299, 300, 5, 21, 0, 0, 300, 302, 3, 34, 17, 0,
		301, 299, 1, 0, 0, 0, 301, 302, 1, 0, 0, 0, 302, 338, 1, 0, 0, 0, 303,
		304, 7, 5, 0, 0, 304, 305, 3, 60, 30, 0, 305, 306, 5, 73, 0, 0, 306, 307,
		3, 34, 17, 0, 307, 338, 1, 0, 0, 0, 308, 309, 5, 22, 0, 0, 309, 310, 5,
		23, 0, 0, 310, 311, 5, 73, 0, 0, 311, 338, 3, 34, 17, 0, 312, 313, 5, 82,
		0, 0, 313, 314, 3, 24, 12, 0, 314, 315, 5, 86, 0, 0, 315, 316, 3, 60, 30,
		0, 316, 338, 1, 0, 0, 0, 317, 318, 5, 24, 0, 0, 318, 319, 3, 24, 12, 0,
		319, 320, 5, 25, 0, 0, 320, 338, 1, 0, 0, 0, 321, 322, 5, 93, 0, 0, 322,
		323, 3, 22, 11, 0, 323, 324, 5, 98, 0, 0, 324, 338, 1, 0, 0, 0, 325, 326,
		5, 9, 0, 0, 326, 327, 3, 74, 37, 0, 327, 328, 3, 36, 18, 0, 328, 329, 5,
		100, 0, 0, 329, 330, 3, 28, 14, 0, 330, 338, 1, 0, 0, 0, 331, 332, 5, 80,
		0, 0, 332, 333, 3, 74, 37, 0, 333, 334, 3, 36, 18, 0, 334, 335, 5, 100,
		0, 0, 335, 336, 3, 32, 16, 0, 336, 338, 1, 0, 0, 0, 337, 275, 1, 0, 0,
		0, 337, 276, 1, 0, 0, 0, 337, 278, 1, 0, 0, 0, 337, 286, 1, 0, 0, 0, 337,
		287, 1, 0, 0, 0, 337, 291, 1, 0, 0, 0, 337, 295, 1, 0, 0, 0, 337, 303,
		1, 0, 0, 0, 337, 308, 1, 0, 0, 0, 337, 312, 1, 0, 0, 0, 337, 317, 1, 0,
		0, 0, 337, 321, 1, 0, 0, 0, 337, 325, 1, 0, 0, 0, 337, 331, 1, 0, 0, 0,
		338, 39, 1, 0, 0, 0, 339, 352, 3, 42, 21, 0, 340, 341, 5, 94, 0, 0, 341,
		346, 3, 42, 21, 0, 342, 343, 5, 4, 0, 0, 343, 345, 3, 42, 21, 0, 344, 342,
		1, 0, 0, 0, 345, 348, 1, 0, 0, 0, 346, 344, 1, 0, 0, 0, 346, 347, 1, 0,
		0, 0, 347, 349, 1, 0, 0, 0, 348, 346, 1, 0, 0, 0, 349, 350, 5, 99, 0, 0,
		350, 352, 1, 0, 0, 0, 351, 339, 1, 0, 0, 0, 351, 340, 1, 0, 0, 0, 352,
		353, 1, 0, 0, 0, 353, 354, 5, 90, 0, 0, 354, 355, 3, 60, 30, 0, 355, 41,
		1, 0, 0, 0, 356, 360, 3, 74, 37, 0, 357, 359, 3, 72, 36, 0, 358, 357, 1,
		0, 0, 0, 359, 362, 1, 0, 0, 0, 360, 358, 1, 0, 0, 0, 360, 361, 1, 0, 0,
		0, 361, 43, 1, 0, 0, 0, 362, 360, 1, 0, 0, 0, 363, 365, 5, 111, 0, 0, 364,
		363, 1, 0, 0, 0, 365, 368, 1, 0, 0, 0, 366, 364, 1, 0, 0, 0, 366, 367,
		1, 0, 0, 0, 367, 369, 1, 0, 0, 0, 368, 366, 1, 0, 0, 0, 369, 370, 5, 84,
		0, 0, 370, 374, 5, 83, 0, 0, 371, 373, 3, 46, 23, 0, 372, 371, 1, 0, 0,
		0, 373, 376, 1, 0, 0, 0, 374, 372, 1, 0, 0, 0, 374, 375, 1, 0, 0, 0, 375,
		45, 1, 0, 0, 0, 376, 374, 1, 0, 0, 0, 377, 385, 3, 6, 3, 0, 378, 379, 5,
		26, 0, 0, 379, 381, 3, 60, 30, 0, 380, 382, 5, 101, 0, 0, 381, 380, 1,
		0, 0, 0, 381, 382, 1, 0, 0, 0, 382, 385, 1, 0, 0, 0, 383, 385, 3, 48, 24,
		0, 384, 377, 1, 0, 0, 0, 384, 378, 1, 0, 0, 0, 384, 383, 1, 0, 0, 0, 385,
		47, 1, 0, 0, 0, 386, 387, 5, 84, 0, 0, 387, 389, 3, 74, 37, 0, 388, 390,
		3, 36, 18, 0, 389, 388, 1, 0, 0, 0, 389, 390, 1, 0, 0, 0, 390, 392, 1,
		0, 0, 0, 391, 393, 7, 6, 0, 0, 392, 391, 1, 0, 0, 0, 392, 393, 1, 0, 0,
		0, 393, 394, 1, 0, 0, 0, 394, 398, 5, 91, 0, 0, 395, 397, 3, 50, 25, 0,
		396, 395, 1, 0, 0, 0, 397, 400, 1, 0, 0, 0, 398, 396, 1, 0, 0, 0, 398,
		399, 1, 0, 0, 0, 399, 49, 1, 0, 0, 0, 400, 398, 1, 0, 0, 0, 401, 402, 7,
		7, 0, 0, 402, 423, 3, 60, 30, 0, 403, 404, 5, 30, 0, 0, 404, 409, 3, 40,
		20, 0, 405, 406, 5, 4, 0, 0, 406, 408, 3, 40, 20, 0, 407, 405, 1, 0, 0,
		0, 408, 411, 1, 0, 0, 0, 409, 407, 1, 0, 0, 0, 409, 410, 1, 0, 0, 0, 410,
		423, 1, 0, 0, 0, 411, 409, 1, 0, 0, 0, 412, 413, 5, 31, 0, 0, 413, 418,
		3, 74, 37, 0, 414, 415, 5, 4, 0, 0, 415, 417, 3, 74, 37, 0, 416, 414, 1,
		0, 0, 0, 417, 420, 1, 0, 0, 0, 418, 416, 1, 0, 0, 0, 418, 419, 1, 0, 0,
		0, 419, 423, 1, 0, 0, 0, 420, 418, 1, 0, 0, 0, 421, 423, 5, 80, 0, 0, 422,
		401, 1, 0, 0, 0, 422, 403, 1, 0, 0, 0, 422, 412, 1, 0, 0, 0, 422, 421,
		1, 0, 0, 0, 423, 51, 1, 0, 0, 0, 424, 428, 5, 32, 0, 0, 425, 427, 3, 54,
		27, 0, 426, 425, 1, 0, 0, 0, 427, 430, 1, 0, 0, 0, 428, 426, 1, 0, 0, 0,
		428, 429, 1, 0, 0, 0, 429, 53, 1, 0, 0, 0, 430, 428, 1, 0, 0, 0, 431, 435,
		3, 12, 6, 0, 432, 435, 3, 56, 28, 0, 433, 435, 3, 58, 29, 0, 434, 431,
		1, 0, 0, 0, 434, 432, 1, 0, 0, 0, 434, 433, 1, 0, 0, 0, 435, 437, 1, 0,
		0, 0, 436, 438, 5, 101, 0, 0, 437, 436, 1, 0, 0, 0, 437, 438, 1, 0, 0,
		0, 438, 55, 1, 0, 0, 0, 439, 441, 5, 33, 0, 0, 440, 442, 7, 8, 0, 0, 441,
		440, 1, 0, 0, 0, 441, 442, 1, 0, 0, 0, 442, 443, 1, 0, 0, 0, 443, 448,
		3, 74, 37, 0, 444, 445, 5, 4, 0, 0, 445, 447, 3, 74, 37, 0, 446, 444, 1,
		0, 0, 0, 447, 450, 1, 0, 0, 0, 448, 446, 1, 0, 0, 0, 448, 449, 1, 0, 0,
		0, 449, 451, 1, 0, 0, 0, 450, 448, 1, 0, 0, 0, 451, 452, 5, 91, 0, 0, 452,
		462, 3, 18, 9, 0, 453, 454, 5, 37, 0, 0, 454, 456, 3, 18, 9, 0, 455, 453,
		1, 0, 0, 0, 456, 459, 1, 0, 0, 0, 457, 455, 1, 0, 0, 0, 457, 458, 1, 0,
		0, 0, 458, 460, 1, 0, 0, 0, 459, 457, 1, 0, 0, 0, 460, 461, 5, 38, 0, 0,
		461, 463, 3, 18, 9, 0, 462, 457, 1, 0, 0, 0, 462, 463, 1, 0, 0, 0, 463,
		57, 1, 0, 0, 0, 464, 468, 7, 9, 0, 0, 465, 467, 8, 10, 0, 0, 466, 465,
		1, 0, 0, 0, 467, 470, 1, 0, 0, 0, 468, 466, 1, 0, 0, 0, 468, 469, 1, 0,
		0, 0, 469, 471, 1, 0, 0, 0, 470, 468, 1, 0, 0, 0, 471, 472, 5, 91, 0, 0,
		472, 473, 3, 60, 30, 0, 473, 59, 1, 0, 0, 0, 474, 480, 3, 64, 32, 0, 475,
		476, 3, 62, 31, 0, 476, 477, 3, 64, 32, 0, 477, 479, 1, 0, 0, 0, 478, 475,
		1, 0, 0, 0, 479, 482, 1, 0, 0, 0, 480, 478, 1, 0, 0, 0, 480, 481, 1, 0,
		0, 0, 481, 61, 1, 0, 0, 0, 482, 480, 1, 0, 0, 0, 483, 484, 7, 11, 0, 0,
		484, 63, 1, 0, 0, 0, 485, 487, 3, 66, 33, 0, 486, 485, 1, 0, 0, 0, 487,
		490, 1, 0, 0, 0, 488, 486, 1, 0, 0, 0, 488, 489, 1, 0, 0, 0, 489, 491,
		1, 0, 0, 0, 490, 488, 1, 0, 0, 0, 491, 492, 3, 68, 34, 0, 492, 65, 1, 0,
		0, 0, 493, 505, 7, 12, 0, 0, 494, 495, 7, 13, 0, 0, 495, 496, 3, 14, 7,
		0, 496, 497, 5, 64, 0, 0, 497, 505, 1, 0, 0, 0, 498, 499, 5, 77, 0, 0,
		499, 500, 3, 60, 30, 0, 500, 501, 5, 20, 0, 0, 501, 502, 3, 60, 30, 0,
		502, 503, 5, 21, 0, 0, 503, 505, 1, 0, 0, 0, 504, 493, 1, 0, 0, 0, 504,
		494, 1, 0, 0, 0, 504, 498, 1, 0, 0, 0, 505, 67, 1, 0, 0, 0, 506, 550, 7,
		14, 0, 0, 507, 508, 5, 94, 0, 0, 508, 513, 3, 60, 30, 0, 509, 510, 5, 4,
		0, 0, 510, 512, 3, 60, 30, 0, 511, 509, 1, 0, 0, 0, 512, 515, 1, 0, 0,
		0, 513, 511, 1, 0, 0, 0, 513, 514, 1, 0, 0, 0, 514, 516, 1, 0, 0, 0, 515,
		513, 1, 0, 0, 0, 516, 517, 5, 99, 0, 0, 517, 550, 1, 0, 0, 0, 518, 541,
		3, 74, 37, 0, 519, 520, 5, 8, 0, 0, 520, 525, 3, 70, 35, 0, 521, 522, 5,
		4, 0, 0, 522, 524, 3, 70, 35, 0, 523, 521, 1, 0, 0, 0, 524, 527, 1, 0,
		0, 0, 525, 523, 1, 0, 0, 0, 525, 526, 1, 0, 0, 0, 526, 528, 1, 0, 0, 0,
		527, 525, 1, 0, 0, 0, 528, 529, 5, 97, 0, 0, 529, 542, 1, 0, 0, 0, 530,
		531, 5, 110, 0, 0, 531, 536, 3, 60, 30, 0, 532, 533, 5, 4, 0, 0, 533, 535,
		3, 60, 30, 0, 534, 532, 1, 0, 0, 0, 535, 538, 1, 0, 0, 0, 536, 534, 1,
		0, 0, 0, 536, 537, 1, 0, 0, 0, 537, 539, 1, 0, 0, 0, 538, 536, 1, 0, 0,
		0, 539, 540, 5, 99, 0, 0, 540, 542, 1, 0, 0, 0, 541, 519, 1, 0, 0, 0, 541,
		530, 1, 0, 0, 0, 541, 542, 1, 0, 0, 0, 542, 546, 1, 0, 0, 0, 543, 545,
		3, 72, 36, 0, 544, 543, 1, 0, 0, 0, 545, 548, 1, 0, 0, 0, 546, 544, 1,
		0, 0, 0, 546, 547, 1, 0, 0, 0, 547, 550, 1, 0, 0, 0, 548, 546, 1, 0, 0,
		0, 549, 506, 1, 0, 0, 0, 549, 507, 1, 0, 0, 0, 549, 518, 1, 0, 0, 0, 550,
		69, 1, 0, 0, 0, 551, 553, 5, 104, 0, 0, 552, 554, 5, 103, 0, 0, 553, 552,
		1, 0, 0, 0, 553, 554, 1, 0, 0, 0, 554, 557, 1, 0, 0, 0, 555, 557, 5, 103,
		0, 0, 556, 551, 1, 0, 0, 0, 556, 555, 1, 0, 0, 0, 557, 71, 1, 0, 0, 0,
		558, 559, 5, 109, 0, 0, 559, 564, 3, 60, 30, 0, 560, 561, 5, 4, 0, 0, 561,
		563, 3, 60, 30, 0, 562, 560, 1, 0, 0, 0, 563, 566, 1, 0, 0, 0, 564, 562,
		1, 0, 0, 0, 564, 565, 1, 0, 0, 0, 565, 567, 1, 0, 0, 0, 566, 564, 1, 0,
		0, 0, 567, 568, 5, 98, 0, 0, 568, 571, 1, 0, 0, 0, 569, 571, 5, 96, 0,
		0, 570, 558, 1, 0, 0, 0, 570, 569, 1, 0, 0, 0, 571, 73, 1, 0, 0, 0, 572,
		576, 3, 76, 38, 0, 573, 576, 5, 67, 0, 0, 574, 576, 5, 70, 0, 0, 575, 572,
		1, 0, 0, 0, 575, 573, 1, 0, 0, 0, 575, 574, 1, 0, 0, 0, 576, 75, 1, 0,
		0, 0, 577, 578, 7, 15, 0, 0, 578, 77, 1, 0, 0, 0, 65, 80, 83, 89, 99, 102,
		112, 115, 128, 138, 146, 159, 169, 179, 193, 199, 204, 209, 219, 224, 228,
		237, 244, 251, 255, 263, 266, 269, 284, 301, 337, 346, 351, 360, 366, 374,
		381, 384, 389, 392, 398, 409, 418, 422, 428, 434, 437, 441, 448, 457, 462,
		468, 480, 488, 504, 513, 525, 536, 541, 546, 549, 553, 556, 564, 570, 575,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// StepParserInit initializes any static state used to implement StepParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewStepParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func StepParserInit() {
	staticData := &StepParserStaticData
	staticData.once.Do(stepParserInit)
}

// NewStepParser produces a new parser instance for the optional input antlr.TokenStream.
func NewStepParser(input antlr.TokenStream) *StepParser {
	StepParserInit()
	this := new(StepParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &StepParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "Step.g4"

	return this
}

// StepParser tokens.
const (
	StepParserEOF           = antlr.TokenEOF
	StepParserT__0          = 1
	StepParserT__1          = 2
	StepParserT__2          = 3
	StepParserT__3          = 4
	StepParserT__4          = 5
	StepParserT__5          = 6
	StepParserT__6          = 7
	StepParserT__7          = 8
	StepParserT__8          = 9
	StepParserT__9          = 10
	StepParserT__10         = 11
	StepParserT__11         = 12
	StepParserT__12         = 13
	StepParserT__13         = 14
	StepParserT__14         = 15
	StepParserT__15         = 16
	StepParserT__16         = 17
	StepParserT__17         = 18
	StepParserT__18         = 19
	StepParserT__19         = 20
	StepParserT__20         = 21
	StepParserT__21         = 22
	StepParserT__22         = 23
	StepParserT__23         = 24
	StepParserT__24         = 25
	StepParserT__25         = 26
	StepParserT__26         = 27
	StepParserT__27         = 28
	StepParserT__28         = 29
	StepParserT__29         = 30
	StepParserT__30         = 31
	StepParserT__31         = 32
	StepParserT__32         = 33
	StepParserT__33         = 34
	StepParserT__34         = 35
	StepParserT__35         = 36
	StepParserT__36         = 37
	StepParserT__37         = 38
	StepParserT__38         = 39
	StepParserT__39         = 40
	StepParserT__40         = 41
	StepParserT__41         = 42
	StepParserT__42         = 43
	StepParserT__43         = 44
	StepParserT__44         = 45
	StepParserT__45         = 46
	StepParserT__46         = 47
	StepParserT__47         = 48
	StepParserT__48         = 49
	StepParserT__49         = 50
	StepParserT__50         = 51
	StepParserT__51         = 52
	StepParserT__52         = 53
	StepParserT__53         = 54
	StepParserT__54         = 55
	StepParserT__55         = 56
	StepParserT__56         = 57
	StepParserT__57         = 58
	StepParserT__58         = 59
	StepParserT__59         = 60
	StepParserT__60         = 61
	StepParserT__61         = 62
	StepParserT__62         = 63
	StepParserT__63         = 64
	StepParserT__64         = 65
	StepParserT__65         = 66
	StepParserARRAY         = 67
	StepParserAWAIT         = 68
	StepParserAXIOM         = 69
	StepParserCHANNEL       = 70
	StepParserCONJECTURE    = 71
	StepParserCONSUME       = 72
	StepParserDO            = 73
	StepParserENABLE        = 74
	StepParserEXISTS        = 75
	StepParserFORALL        = 76
	StepParserIF            = 77
	StepParserMODREL        = 78
	StepParserOF            = 79
	StepParserOR            = 80
	StepParserPROPERTY      = 81
	StepParserREPEAT        = 82
	StepParserSYSTEM        = 83
	StepParserTRANSITION    = 84
	StepParserUNIQUE        = 85
	StepParserUNTIL         = 86
	StepParserWHEN          = 87
	StepParserWHERE         = 88
	StepParserWHILE         = 89
	StepParserBECOMES       = 90
	StepParserCOLON         = 91
	StepParserDOTS          = 92
	StepParserLBRACK        = 93
	StepParserLPAREN        = 94
	StepParserMINUS         = 95
	StepParserPRIME         = 96
	StepParserRBRACE        = 97
	StepParserRBRACK        = 98
	StepParserRPAREN        = 99
	StepParserSCOPE         = 100
	StepParserSEMI          = 101
	StepParserSEND          = 102
	StepParserNAME          = 103
	StepParserNUMBER        = 104
	StepParserSPACE         = 105
	StepParserLINE_COMMENT  = 106
	StepParserBLOCK_COMMENT = 107
	StepParserOTHER         = 108
	StepParserINDEX         = 109
	StepParserCALL          = 110
	StepParserTITLE         = 111
)

// StepParser rules.
const (
	StepParserRULE_modelFile      = 0
	StepParserRULE_specFile       = 1
	StepParserRULE_formulaFile    = 2
	StepParserRULE_declaration    = 3
	StepParserRULE_variables      = 4
	StepParserRULE_typeDefinition = 5
	StepParserRULE_macro          = 6
	StepParserRULE_binders        = 7
	StepParserRULE_binder         = 8
	StepParserRULE_sort           = 9
	StepParserRULE_interval       = 10
	StepParserRULE_program        = 11
	StepParserRULE_parallel       = 12
	StepParserRULE_process        = 13
	StepParserRULE_choice         = 14
	StepParserRULE_alternative    = 15
	StepParserRULE_sequence       = 16
	StepParserRULE_statement      = 17
	StepParserRULE_parameters     = 18
	StepParserRULE_action         = 19
	StepParserRULE_assignment     = 20
	StepParserRULE_reference      = 21
	StepParserRULE_system         = 22
	StepParserRULE_systemItem     = 23
	StepParserRULE_transition     = 24
	StepParserRULE_field          = 25
	StepParserRULE_spec           = 26
	StepParserRULE_specItem       = 27
	StepParserRULE_value          = 28
	StepParserRULE_claim          = 29
	StepParserRULE_expr           = 30
	StepParserRULE_operator       = 31
	StepParserRULE_operand        = 32
	StepParserRULE_prefix         = 33
	StepParserRULE_atom           = 34
	StepParserRULE_ending         = 35
	StepParserRULE_suffix         = 36
	StepParserRULE_name           = 37
	StepParserRULE_word           = 38
)

// IModelFileContext is an interface to support dynamic dispatch.
type IModelFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	System() ISystemContext
	Program() IProgramContext
	Spec() ISpecContext

	// IsModelFileContext differentiates from other interfaces.
	IsModelFileContext()
}

type ModelFileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModelFileContext() *ModelFileContext {
	var p = new(ModelFileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_modelFile
	return p
}

func InitEmptyModelFileContext(p *ModelFileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_modelFile
}

func (*ModelFileContext) IsModelFileContext() {}

func NewModelFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModelFileContext {
	var p = new(ModelFileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_modelFile

	return p
}

func (s *ModelFileContext) GetParser() antlr.Parser { return s.parser }

func (s *ModelFileContext) EOF() antlr.TerminalNode {
	return s.GetToken(StepParserEOF, 0)
}

func (s *ModelFileContext) System() ISystemContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISystemContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISystemContext)
}

func (s *ModelFileContext) Program() IProgramContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProgramContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IProgramContext)
}

func (s *ModelFileContext) Spec() ISpecContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISpecContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISpecContext)
}

func (s *ModelFileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModelFileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) ModelFile() (localctx IModelFileContext) {
	localctx = NewModelFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, StepParserRULE_modelFile)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(80)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserTRANSITION, StepParserTITLE:
		{
			p.SetState(78)
			p.System()
		}

	case StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__4, StepParserT__6, StepParserT__8, StepParserT__9, StepParserT__10, StepParserT__11, StepParserT__12, StepParserT__13, StepParserT__14, StepParserT__15, StepParserT__16, StepParserT__17, StepParserT__21, StepParserT__22, StepParserT__23, StepParserT__26, StepParserT__27, StepParserT__28, StepParserT__29, StepParserT__30, StepParserT__32, StepParserT__33, StepParserT__34, StepParserT__35, StepParserARRAY, StepParserAWAIT, StepParserCHANNEL, StepParserCONSUME, StepParserDO, StepParserENABLE, StepParserIF, StepParserMODREL, StepParserOF, StepParserOR, StepParserREPEAT, StepParserSYSTEM, StepParserUNTIL, StepParserWHEN, StepParserWHERE, StepParserWHILE, StepParserLBRACK, StepParserLPAREN, StepParserNAME:
		{
			p.SetState(79)
			p.Program()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(83)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == StepParserT__31 {
		{
			p.SetState(82)
			p.Spec()
		}

	}
	{
		p.SetState(85)
		p.Match(StepParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISpecFileContext is an interface to support dynamic dispatch.
type ISpecFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	Spec() ISpecContext
	Expr() IExprContext

	// IsSpecFileContext differentiates from other interfaces.
	IsSpecFileContext()
}

type SpecFileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySpecFileContext() *SpecFileContext {
	var p = new(SpecFileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_specFile
	return p
}

func InitEmptySpecFileContext(p *SpecFileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_specFile
}

func (*SpecFileContext) IsSpecFileContext() {}

func NewSpecFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SpecFileContext {
	var p = new(SpecFileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_specFile

	return p
}

func (s *SpecFileContext) GetParser() antlr.Parser { return s.parser }

func (s *SpecFileContext) EOF() antlr.TerminalNode {
	return s.GetToken(StepParserEOF, 0)
}

func (s *SpecFileContext) Spec() ISpecContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISpecContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISpecContext)
}

func (s *SpecFileContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *SpecFileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SpecFileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) SpecFile() (localctx ISpecFileContext) {
	localctx = NewSpecFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, StepParserRULE_specFile)
	p.EnterOuterAlt(localctx, 1)
	p.SetState(89)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserT__31:
		{
			p.SetState(87)
			p.Spec()
		}

	case StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__4, StepParserT__6, StepParserT__9, StepParserT__10, StepParserT__11, StepParserT__12, StepParserT__13, StepParserT__14, StepParserT__15, StepParserT__16, StepParserT__17, StepParserT__21, StepParserT__22, StepParserT__26, StepParserT__27, StepParserT__28, StepParserT__29, StepParserT__30, StepParserT__32, StepParserT__33, StepParserT__34, StepParserT__35, StepParserT__55, StepParserT__56, StepParserT__57, StepParserT__58, StepParserT__59, StepParserT__60, StepParserT__61, StepParserT__62, StepParserT__64, StepParserT__65, StepParserARRAY, StepParserAWAIT, StepParserCHANNEL, StepParserCONSUME, StepParserDO, StepParserENABLE, StepParserEXISTS, StepParserFORALL, StepParserIF, StepParserMODREL, StepParserOF, StepParserREPEAT, StepParserSYSTEM, StepParserUNIQUE, StepParserUNTIL, StepParserWHEN, StepParserWHERE, StepParserWHILE, StepParserLPAREN, StepParserMINUS, StepParserNAME, StepParserNUMBER:
		{
			p.SetState(88)
			p.Expr()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(91)
		p.Match(StepParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IFormulaFileContext is an interface to support dynamic dispatch.
type IFormulaFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	EOF() antlr.TerminalNode

	// IsFormulaFileContext differentiates from other interfaces.
	IsFormulaFileContext()
}

type FormulaFileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFormulaFileContext() *FormulaFileContext {
	var p = new(FormulaFileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_formulaFile
	return p
}

func InitEmptyFormulaFileContext(p *FormulaFileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_formulaFile
}

func (*FormulaFileContext) IsFormulaFileContext() {}

func NewFormulaFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FormulaFileContext {
	var p = new(FormulaFileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_formulaFile

	return p
}

func (s *FormulaFileContext) GetParser() antlr.Parser { return s.parser }

func (s *FormulaFileContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *FormulaFileContext) EOF() antlr.TerminalNode {
	return s.GetToken(StepParserEOF, 0)
}

func (s *FormulaFileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FormulaFileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) FormulaFile() (localctx IFormulaFileContext) {
	localctx = NewFormulaFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, StepParserRULE_formulaFile)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(93)
		p.Expr()
	}
	{
		p.SetState(94)
		p.Match(StepParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Variables() IVariablesContext
	TypeDefinition() ITypeDefinitionContext
	Macro() IMacroContext
	SEMI() antlr.TerminalNode

	// IsDeclarationContext differentiates from other interfaces.
	IsDeclarationContext()
}

type DeclarationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDeclarationContext() *DeclarationContext {
	var p = new(DeclarationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) Variables() IVariablesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariablesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariablesContext)
}

func (s *DeclarationContext) TypeDefinition() ITypeDefinitionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeDefinitionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeDefinitionContext)
}

func (s *DeclarationContext) Macro() IMacroContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMacroContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMacroContext)
}

func (s *DeclarationContext) SEMI() antlr.TerminalNode {
	return s.GetToken(StepParserSEMI, 0)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, StepParserRULE_declaration)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(99)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserT__0, StepParserT__1, StepParserT__2:
		{
			p.SetState(96)
			p.Variables()
		}

	case StepParserT__4:
		{
			p.SetState(97)
			p.TypeDefinition()
		}

	case StepParserT__6:
		{
			p.SetState(98)
			p.Macro()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(102)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == StepParserSEMI {
		{
			p.SetState(101)
			p.Match(StepParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IVariablesContext is an interface to support dynamic dispatch.
type IVariablesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetRole returns the role token.
	GetRole() antlr.Token

	// SetRole sets the role token.
	SetRole(antlr.Token)

	// Get_expr returns the _expr rule contexts.
	Get_expr() IExprContext

	// Set_expr sets the _expr rule contexts.
	Set_expr(IExprContext)

	// GetConditions returns the conditions rule context list.
	GetConditions() []IExprContext

	// SetConditions sets the conditions rule context list.
	SetConditions([]IExprContext)

	// Getter signatures
	Binder() IBinderContext
	WHERE() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsVariablesContext differentiates from other interfaces.
	IsVariablesContext()
}

type VariablesContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	role       antlr.Token
	_expr      IExprContext
	conditions []IExprContext
}

func NewEmptyVariablesContext() *VariablesContext {
	var p = new(VariablesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_variables
	return p
}

func InitEmptyVariablesContext(p *VariablesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_variables
}

func (*VariablesContext) IsVariablesContext() {}

func NewVariablesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VariablesContext {
	var p = new(VariablesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_variables

	return p
}

func (s *VariablesContext) GetParser() antlr.Parser { return s.parser }

func (s *VariablesContext) GetRole() antlr.Token { return s.role }

func (s *VariablesContext) SetRole(v antlr.Token) { s.role = v }

func (s *VariablesContext) Get_expr() IExprContext { return s._expr }

func (s *VariablesContext) Set_expr(v IExprContext) { s._expr = v }

func (s *VariablesContext) GetConditions() []IExprContext { return s.conditions }

func (s *VariablesContext) SetConditions(v []IExprContext) { s.conditions = v }

func (s *VariablesContext) Binder() IBinderContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBinderContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBinderContext)
}

func (s *VariablesContext) WHERE() antlr.TerminalNode {
	return s.GetToken(StepParserWHERE, 0)
}

func (s *VariablesContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *VariablesContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *VariablesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariablesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Variables() (localctx IVariablesContext) {
	localctx = NewVariablesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, StepParserRULE_variables)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(104)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*VariablesContext).role = _lt

		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&14) != 0) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*VariablesContext).role = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(105)
		p.Binder()
	}
	p.SetState(115)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 6, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(106)
			p.Match(StepParserWHERE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(107)

			var _x = p.Expr()

			localctx.(*VariablesContext)._expr = _x
		}
		localctx.(*VariablesContext).conditions = append(localctx.(*VariablesContext).conditions, localctx.(*VariablesContext)._expr)
		p.SetState(112)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == StepParserT__3 {
			{
				p.SetState(108)
				p.Match(StepParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(109)

				var _x = p.Expr()

				localctx.(*VariablesContext)._expr = _x
			}
			localctx.(*VariablesContext).conditions = append(localctx.(*VariablesContext).conditions, localctx.(*VariablesContext)._expr)

			p.SetState(114)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ITypeDefinitionContext is an interface to support dynamic dispatch.
type ITypeDefinitionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Sort() ISortContext

	// IsTypeDefinitionContext differentiates from other interfaces.
	IsTypeDefinitionContext()
}

type TypeDefinitionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTypeDefinitionContext() *TypeDefinitionContext {
	var p = new(TypeDefinitionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_typeDefinition
	return p
}

func InitEmptyTypeDefinitionContext(p *TypeDefinitionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_typeDefinition
}

func (*TypeDefinitionContext) IsTypeDefinitionContext() {}

func NewTypeDefinitionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeDefinitionContext {
	var p = new(TypeDefinitionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_typeDefinition

	return p
}

func (s *TypeDefinitionContext) GetParser() antlr.Parser { return s.parser }

func (s *TypeDefinitionContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *TypeDefinitionContext) Sort() ISortContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISortContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISortContext)
}

func (s *TypeDefinitionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeDefinitionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) TypeDefinition() (localctx ITypeDefinitionContext) {
	localctx = NewTypeDefinitionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, StepParserRULE_typeDefinition)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(117)
		p.Match(StepParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(118)
		p.Name()
	}
	{
		p.SetState(119)
		p.Match(StepParserT__5)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(120)
		p.Sort()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IMacroContext is an interface to support dynamic dispatch.
type IMacroContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Expr() IExprContext
	Binders() IBindersContext
	RPAREN() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	CALL() antlr.TerminalNode

	// IsMacroContext differentiates from other interfaces.
	IsMacroContext()
}

type MacroContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMacroContext() *MacroContext {
	var p = new(MacroContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_macro
	return p
}

func InitEmptyMacroContext(p *MacroContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_macro
}

func (*MacroContext) IsMacroContext() {}

func NewMacroContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MacroContext {
	var p = new(MacroContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_macro

	return p
}

func (s *MacroContext) GetParser() antlr.Parser { return s.parser }

func (s *MacroContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *MacroContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *MacroContext) Binders() IBindersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindersContext)
}

func (s *MacroContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(StepParserRPAREN, 0)
}

func (s *MacroContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(StepParserLPAREN, 0)
}

func (s *MacroContext) CALL() antlr.TerminalNode {
	return s.GetToken(StepParserCALL, 0)
}

func (s *MacroContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MacroContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Macro() (localctx IMacroContext) {
	localctx = NewMacroContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, StepParserRULE_macro)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(122)
		p.Match(StepParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(123)
		p.Name()
	}
	p.SetState(128)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == StepParserLPAREN || _la == StepParserCALL {
		{
			p.SetState(124)
			_la = p.GetTokenStream().LA(1)

			if !(_la == StepParserLPAREN || _la == StepParserCALL) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(125)
			p.Binders()
		}
		{
			p.SetState(126)
			p.Match(StepParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(130)
		p.Match(StepParserT__5)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(131)
		p.Expr()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IBindersContext is an interface to support dynamic dispatch.
type IBindersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_binder returns the _binder rule contexts.
	Get_binder() IBinderContext

	// Set_binder sets the _binder rule contexts.
	Set_binder(IBinderContext)

	// GetGroups returns the groups rule context list.
	GetGroups() []IBinderContext

	// SetGroups sets the groups rule context list.
	SetGroups([]IBinderContext)

	// Getter signatures
	AllBinder() []IBinderContext
	Binder(i int) IBinderContext

	// IsBindersContext differentiates from other interfaces.
	IsBindersContext()
}

type BindersContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	_binder IBinderContext
	groups  []IBinderContext
}

func NewEmptyBindersContext() *BindersContext {
	var p = new(BindersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_binders
	return p
}

func InitEmptyBindersContext(p *BindersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_binders
}

func (*BindersContext) IsBindersContext() {}

func NewBindersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindersContext {
	var p = new(BindersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_binders

	return p
}

func (s *BindersContext) GetParser() antlr.Parser { return s.parser }

func (s *BindersContext) Get_binder() IBinderContext { return s._binder }

func (s *BindersContext) Set_binder(v IBinderContext) { s._binder = v }

func (s *BindersContext) GetGroups() []IBinderContext { return s.groups }

func (s *BindersContext) SetGroups(v []IBinderContext) { s.groups = v }

func (s *BindersContext) AllBinder() []IBinderContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBinderContext); ok {
			len++
		}
	}

	tst := make([]IBinderContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBinderContext); ok {
			tst[i] = t.(IBinderContext)
			i++
		}
	}

	return tst
}

func (s *BindersContext) Binder(i int) IBinderContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBinderContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBinderContext)
}

func (s *BindersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BindersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Binders() (localctx IBindersContext) {
	localctx = NewBindersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, StepParserRULE_binders)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(133)

		var _x = p.Binder()

		localctx.(*BindersContext)._binder = _x
	}
	localctx.(*BindersContext).groups = append(localctx.(*BindersContext).groups, localctx.(*BindersContext)._binder)
	p.SetState(138)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == StepParserT__3 {
		{
			p.SetState(134)
			p.Match(StepParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(135)

			var _x = p.Binder()

			localctx.(*BindersContext)._binder = _x
		}
		localctx.(*BindersContext).groups = append(localctx.(*BindersContext).groups, localctx.(*BindersContext)._binder)

		p.SetState(140)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IBinderContext is an interface to support dynamic dispatch.
type IBinderContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_name returns the _name rule contexts.
	Get_name() INameContext

	// Set_name sets the _name rule contexts.
	Set_name(INameContext)

	// GetNames returns the names rule context list.
	GetNames() []INameContext

	// SetNames sets the names rule context list.
	SetNames([]INameContext)

	// Getter signatures
	COLON() antlr.TerminalNode
	Sort() ISortContext
	AllName() []INameContext
	Name(i int) INameContext

	// IsBinderContext differentiates from other interfaces.
	IsBinderContext()
}

type BinderContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_name  INameContext
	names  []INameContext
}

func NewEmptyBinderContext() *BinderContext {
	var p = new(BinderContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_binder
	return p
}

func InitEmptyBinderContext(p *BinderContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_binder
}

func (*BinderContext) IsBinderContext() {}

func NewBinderContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BinderContext {
	var p = new(BinderContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_binder

	return p
}

func (s *BinderContext) GetParser() antlr.Parser { return s.parser }

func (s *BinderContext) Get_name() INameContext { return s._name }

func (s *BinderContext) Set_name(v INameContext) { s._name = v }

func (s *BinderContext) GetNames() []INameContext { return s.names }

func (s *BinderContext) SetNames(v []INameContext) { s.names = v }

func (s *BinderContext) COLON() antlr.TerminalNode {
	return s.GetToken(StepParserCOLON, 0)
}

func (s *BinderContext) Sort() ISortContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISortContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISortContext)
}

func (s *BinderContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *BinderContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *BinderContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinderContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Binder() (localctx IBinderContext) {
	localctx = NewBinderContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, StepParserRULE_binder)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(141)

		var _x = p.Name()

		localctx.(*BinderContext)._name = _x
	}
	localctx.(*BinderContext).names = append(localctx.(*BinderContext).names, localctx.(*BinderContext)._name)
	p.SetState(146)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == StepParserT__3 {
		{
			p.SetState(142)
			p.Match(StepParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(143)

			var _x = p.Name()

			localctx.(*BinderContext)._name = _x
		}
		localctx.(*BinderContext).names = append(localctx.(*BinderContext).names, localctx.(*BinderContext)._name)

		p.SetState(148)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(149)
		p.Match(StepParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(150)
		p.Sort()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISortContext is an interface to support dynamic dispatch.
type ISortContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsSortContext differentiates from other interfaces.
	IsSortContext()
}

type SortContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySortContext() *SortContext {
	var p = new(SortContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_sort
	return p
}

func InitEmptySortContext(p *SortContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_sort
}

func (*SortContext) IsSortContext() {}

func NewSortContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SortContext {
	var p = new(SortContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_sort

	return p
}

func (s *SortContext) GetParser() antlr.Parser { return s.parser }

func (s *SortContext) CopyAll(ctx *SortContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *SortContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SortContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type NamedSortContext struct {
	SortContext
}

func NewNamedSortContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NamedSortContext {
	var p = new(NamedSortContext)

	InitEmptySortContext(&p.SortContext)
	p.parser = parser
	p.CopyAll(ctx.(*SortContext))

	return p
}

func (s *NamedSortContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamedSortContext) Word() IWordContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWordContext)
}

type ArraySortContext struct {
	SortContext
	_interval IIntervalContext
	bounds    []IIntervalContext
	index     INameContext
}

func NewArraySortContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ArraySortContext {
	var p = new(ArraySortContext)

	InitEmptySortContext(&p.SortContext)
	p.parser = parser
	p.CopyAll(ctx.(*SortContext))

	return p
}

func (s *ArraySortContext) Get_interval() IIntervalContext { return s._interval }

func (s *ArraySortContext) GetIndex() INameContext { return s.index }

func (s *ArraySortContext) Set_interval(v IIntervalContext) { s._interval = v }

func (s *ArraySortContext) SetIndex(v INameContext) { s.index = v }

func (s *ArraySortContext) GetBounds() []IIntervalContext { return s.bounds }

func (s *ArraySortContext) SetBounds(v []IIntervalContext) { s.bounds = v }

func (s *ArraySortContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArraySortContext) ARRAY() antlr.TerminalNode {
	return s.GetToken(StepParserARRAY, 0)
}

func (s *ArraySortContext) OF() antlr.TerminalNode {
	return s.GetToken(StepParserOF, 0)
}

func (s *ArraySortContext) Sort() ISortContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISortContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISortContext)
}

func (s *ArraySortContext) LBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserLBRACK, 0)
}

func (s *ArraySortContext) RBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserRBRACK, 0)
}

func (s *ArraySortContext) INDEX() antlr.TerminalNode {
	return s.GetToken(StepParserINDEX, 0)
}

func (s *ArraySortContext) AllInterval() []IIntervalContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IIntervalContext); ok {
			len++
		}
	}

	tst := make([]IIntervalContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IIntervalContext); ok {
			tst[i] = t.(IIntervalContext)
			i++
		}
	}

	return tst
}

func (s *ArraySortContext) Interval(i int) IIntervalContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIntervalContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIntervalContext)
}

func (s *ArraySortContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

type ChannelSortContext struct {
	SortContext
}

func NewChannelSortContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ChannelSortContext {
	var p = new(ChannelSortContext)

	InitEmptySortContext(&p.SortContext)
	p.parser = parser
	p.CopyAll(ctx.(*SortContext))

	return p
}

func (s *ChannelSortContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ChannelSortContext) CHANNEL() antlr.TerminalNode {
	return s.GetToken(StepParserCHANNEL, 0)
}

func (s *ChannelSortContext) OF() antlr.TerminalNode {
	return s.GetToken(StepParserOF, 0)
}

func (s *ChannelSortContext) Sort() ISortContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISortContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISortContext)
}

func (s *ChannelSortContext) LBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserLBRACK, 0)
}

func (s *ChannelSortContext) Interval() IIntervalContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIntervalContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIntervalContext)
}

func (s *ChannelSortContext) RBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserRBRACK, 0)
}

type RangeSortContext struct {
	SortContext
}

func NewRangeSortContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RangeSortContext {
	var p = new(RangeSortContext)

	InitEmptySortContext(&p.SortContext)
	p.parser = parser
	p.CopyAll(ctx.(*SortContext))

	return p
}

func (s *RangeSortContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RangeSortContext) LBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserLBRACK, 0)
}

func (s *RangeSortContext) Interval() IIntervalContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIntervalContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIntervalContext)
}

func (s *RangeSortContext) RBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserRBRACK, 0)
}

type EnumSortContext struct {
	SortContext
	_name  INameContext
	values []INameContext
}

func NewEnumSortContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *EnumSortContext {
	var p = new(EnumSortContext)

	InitEmptySortContext(&p.SortContext)
	p.parser = parser
	p.CopyAll(ctx.(*SortContext))

	return p
}

func (s *EnumSortContext) Get_name() INameContext { return s._name }

func (s *EnumSortContext) Set_name(v INameContext) { s._name = v }

func (s *EnumSortContext) GetValues() []INameContext { return s.values }

func (s *EnumSortContext) SetValues(v []INameContext) { s.values = v }

func (s *EnumSortContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EnumSortContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(StepParserRBRACE, 0)
}

func (s *EnumSortContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *EnumSortContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (p *StepParser) Sort() (localctx ISortContext) {
	localctx = NewSortContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, StepParserRULE_sort)
	var _la int

	p.SetState(199)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserARRAY:
		localctx = NewArraySortContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(152)
			p.Match(StepParserARRAY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(169)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case StepParserLBRACK:
			{
				p.SetState(153)
				p.Match(StepParserLBRACK)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(154)

				var _x = p.Interval()

				localctx.(*ArraySortContext)._interval = _x
			}
			localctx.(*ArraySortContext).bounds = append(localctx.(*ArraySortContext).bounds, localctx.(*ArraySortContext)._interval)
			p.SetState(159)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == StepParserT__3 {
				{
					p.SetState(155)
					p.Match(StepParserT__3)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(156)

					var _x = p.Interval()

					localctx.(*ArraySortContext)._interval = _x
				}
				localctx.(*ArraySortContext).bounds = append(localctx.(*ArraySortContext).bounds, localctx.(*ArraySortContext)._interval)

				p.SetState(161)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(162)
				p.Match(StepParserRBRACK)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case StepParserINDEX:
			{
				p.SetState(164)
				p.Match(StepParserINDEX)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(165)

				var _x = p.Name()

				localctx.(*ArraySortContext).index = _x
			}
			{
				p.SetState(166)
				p.Match(StepParserRBRACK)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__4, StepParserT__6, StepParserT__9, StepParserT__10, StepParserT__11, StepParserT__12, StepParserT__13, StepParserT__14, StepParserT__15, StepParserT__16, StepParserT__17, StepParserT__21, StepParserT__22, StepParserT__26, StepParserT__27, StepParserT__28, StepParserT__29, StepParserT__30, StepParserT__32, StepParserT__33, StepParserT__34, StepParserT__35, StepParserARRAY, StepParserAWAIT, StepParserCHANNEL, StepParserCONSUME, StepParserDO, StepParserENABLE, StepParserMODREL, StepParserOF, StepParserREPEAT, StepParserSYSTEM, StepParserUNTIL, StepParserWHEN, StepParserWHERE, StepParserWHILE, StepParserNAME:
			{
				p.SetState(168)

				var _x = p.Name()

				localctx.(*ArraySortContext).index = _x
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(171)
			p.Match(StepParserOF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(172)
			p.Sort()
		}

	case StepParserCHANNEL:
		localctx = NewChannelSortContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(174)
			p.Match(StepParserCHANNEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(179)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == StepParserLBRACK {
			{
				p.SetState(175)
				p.Match(StepParserLBRACK)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(176)
				p.Interval()
			}
			{
				p.SetState(177)
				p.Match(StepParserRBRACK)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(181)
			p.Match(StepParserOF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(182)
			p.Sort()
		}

	case StepParserLBRACK:
		localctx = NewRangeSortContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(183)
			p.Match(StepParserLBRACK)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(184)
			p.Interval()
		}
		{
			p.SetState(185)
			p.Match(StepParserRBRACK)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case StepParserT__7:
		localctx = NewEnumSortContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(187)
			p.Match(StepParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(188)

			var _x = p.Name()

			localctx.(*EnumSortContext)._name = _x
		}
		localctx.(*EnumSortContext).values = append(localctx.(*EnumSortContext).values, localctx.(*EnumSortContext)._name)
		p.SetState(193)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == StepParserT__3 {
			{
				p.SetState(189)
				p.Match(StepParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(190)

				var _x = p.Name()

				localctx.(*EnumSortContext)._name = _x
			}
			localctx.(*EnumSortContext).values = append(localctx.(*EnumSortContext).values, localctx.(*EnumSortContext)._name)

			p.SetState(195)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(196)
			p.Match(StepParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__4, StepParserT__6, StepParserT__9, StepParserT__10, StepParserT__11, StepParserT__12, StepParserT__13, StepParserT__14, StepParserT__15, StepParserT__16, StepParserT__17, StepParserT__21, StepParserT__22, StepParserT__26, StepParserT__27, StepParserT__28, StepParserT__29, StepParserT__30, StepParserT__32, StepParserT__33, StepParserT__34, StepParserT__35, StepParserAWAIT, StepParserCONSUME, StepParserDO, StepParserENABLE, StepParserMODREL, StepParserOF, StepParserREPEAT, StepParserSYSTEM, StepParserUNTIL, StepParserWHEN, StepParserWHERE, StepParserWHILE, StepParserNAME:
		localctx = NewNamedSortContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(198)
			p.Word()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IIntervalContext is an interface to support dynamic dispatch.
type IIntervalContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetLow returns the low rule contexts.
	GetLow() IExprContext

	// GetHigh returns the high rule contexts.
	GetHigh() IExprContext

	// SetLow sets the low rule contexts.
	SetLow(IExprContext)

	// SetHigh sets the high rule contexts.
	SetHigh(IExprContext)

	// Getter signatures
	DOTS() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsIntervalContext differentiates from other interfaces.
	IsIntervalContext()
}

type IntervalContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	low    IExprContext
	high   IExprContext
}

func NewEmptyIntervalContext() *IntervalContext {
	var p = new(IntervalContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_interval
	return p
}

func InitEmptyIntervalContext(p *IntervalContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_interval
}

func (*IntervalContext) IsIntervalContext() {}

func NewIntervalContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IntervalContext {
	var p = new(IntervalContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_interval

	return p
}

func (s *IntervalContext) GetParser() antlr.Parser { return s.parser }

func (s *IntervalContext) GetLow() IExprContext { return s.low }

func (s *IntervalContext) GetHigh() IExprContext { return s.high }

func (s *IntervalContext) SetLow(v IExprContext) { s.low = v }

func (s *IntervalContext) SetHigh(v IExprContext) { s.high = v }

func (s *IntervalContext) DOTS() antlr.TerminalNode {
	return s.GetToken(StepParserDOTS, 0)
}

func (s *IntervalContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *IntervalContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *IntervalContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IntervalContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Interval() (localctx IIntervalContext) {
	localctx = NewIntervalContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, StepParserRULE_interval)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(201)

		var _x = p.Expr()

		localctx.(*IntervalContext).low = _x
	}
	{
		p.SetState(202)
		p.Match(StepParserDOTS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(204)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-72057461015053138) != 0) || ((int64((_la-65)) & ^0x3f) == 0 && ((int64(1)<<(_la-65))&826277265327) != 0) {
		{
			p.SetState(203)

			var _x = p.Expr()

			localctx.(*IntervalContext).high = _x
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IProgramContext is an interface to support dynamic dispatch.
type IProgramContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_declaration returns the _declaration rule contexts.
	Get_declaration() IDeclarationContext

	// Set_declaration sets the _declaration rule contexts.
	Set_declaration(IDeclarationContext)

	// GetDeclarations returns the declarations rule context list.
	GetDeclarations() []IDeclarationContext

	// SetDeclarations sets the declarations rule context list.
	SetDeclarations([]IDeclarationContext)

	// Getter signatures
	Parallel() IParallelContext
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext

	// IsProgramContext differentiates from other interfaces.
	IsProgramContext()
}

type ProgramContext struct {
	antlr.BaseParserRuleContext
	parser       antlr.Parser
	_declaration IDeclarationContext
	declarations []IDeclarationContext
}

func NewEmptyProgramContext() *ProgramContext {
	var p = new(ProgramContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_program
	return p
}

func InitEmptyProgramContext(p *ProgramContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_program
}

func (*ProgramContext) IsProgramContext() {}

func NewProgramContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProgramContext {
	var p = new(ProgramContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_program

	return p
}

func (s *ProgramContext) GetParser() antlr.Parser { return s.parser }

func (s *ProgramContext) Get_declaration() IDeclarationContext { return s._declaration }

func (s *ProgramContext) Set_declaration(v IDeclarationContext) { s._declaration = v }

func (s *ProgramContext) GetDeclarations() []IDeclarationContext { return s.declarations }

func (s *ProgramContext) SetDeclarations(v []IDeclarationContext) { s.declarations = v }

func (s *ProgramContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *ProgramContext) AllDeclaration() []IDeclarationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclarationContext); ok {
			len++
		}
	}

	tst := make([]IDeclarationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclarationContext); ok {
			tst[i] = t.(IDeclarationContext)
			i++
		}
	}

	return tst
}

func (s *ProgramContext) Declaration(i int) IDeclarationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationContext)
}

func (s *ProgramContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProgramContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Program() (localctx IProgramContext) {
	localctx = NewProgramContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, StepParserRULE_program)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(209)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 16, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(206)

				var _x = p.Declaration()

				localctx.(*ProgramContext)._declaration = _x
			}
			localctx.(*ProgramContext).declarations = append(localctx.(*ProgramContext).declarations, localctx.(*ProgramContext)._declaration)

		}
		p.SetState(211)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 16, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}
	{
		p.SetState(212)
		p.Parallel()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IParallelContext is an interface to support dynamic dispatch.
type IParallelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_process returns the _process rule contexts.
	Get_process() IProcessContext

	// Set_process sets the _process rule contexts.
	Set_process(IProcessContext)

	// GetProcesses returns the processes rule context list.
	GetProcesses() []IProcessContext

	// SetProcesses sets the processes rule context list.
	SetProcesses([]IProcessContext)

	// Getter signatures
	AllProcess() []IProcessContext
	Process(i int) IProcessContext

	// IsParallelContext differentiates from other interfaces.
	IsParallelContext()
}

type ParallelContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	_process  IProcessContext
	processes []IProcessContext
}

func NewEmptyParallelContext() *ParallelContext {
	var p = new(ParallelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_parallel
	return p
}

func InitEmptyParallelContext(p *ParallelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_parallel
}

func (*ParallelContext) IsParallelContext() {}

func NewParallelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParallelContext {
	var p = new(ParallelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_parallel

	return p
}

func (s *ParallelContext) GetParser() antlr.Parser { return s.parser }

func (s *ParallelContext) Get_process() IProcessContext { return s._process }

func (s *ParallelContext) Set_process(v IProcessContext) { s._process = v }

func (s *ParallelContext) GetProcesses() []IProcessContext { return s.processes }

func (s *ParallelContext) SetProcesses(v []IProcessContext) { s.processes = v }

func (s *ParallelContext) AllProcess() []IProcessContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IProcessContext); ok {
			len++
		}
	}

	tst := make([]IProcessContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IProcessContext); ok {
			tst[i] = t.(IProcessContext)
			i++
		}
	}

	return tst
}

func (s *ParallelContext) Process(i int) IProcessContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProcessContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IProcessContext)
}

func (s *ParallelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParallelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Parallel() (localctx IParallelContext) {
	localctx = NewParallelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, StepParserRULE_parallel)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(214)

		var _x = p.Process()

		localctx.(*ParallelContext)._process = _x
	}
	localctx.(*ParallelContext).processes = append(localctx.(*ParallelContext).processes, localctx.(*ParallelContext)._process)
	p.SetState(219)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == StepParserT__8 {
		{
			p.SetState(215)
			p.Match(StepParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(216)

			var _x = p.Process()

			localctx.(*ParallelContext)._process = _x
		}
		localctx.(*ParallelContext).processes = append(localctx.(*ParallelContext).processes, localctx.(*ParallelContext)._process)

		p.SetState(221)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IProcessContext is an interface to support dynamic dispatch.
type IProcessContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Choice() IChoiceContext
	Name() INameContext
	SCOPE() antlr.TerminalNode
	Parameters() IParametersContext

	// IsProcessContext differentiates from other interfaces.
	IsProcessContext()
}

type ProcessContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyProcessContext() *ProcessContext {
	var p = new(ProcessContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_process
	return p
}

func InitEmptyProcessContext(p *ProcessContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_process
}

func (*ProcessContext) IsProcessContext() {}

func NewProcessContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProcessContext {
	var p = new(ProcessContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_process

	return p
}

func (s *ProcessContext) GetParser() antlr.Parser { return s.parser }

func (s *ProcessContext) Choice() IChoiceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IChoiceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IChoiceContext)
}

func (s *ProcessContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ProcessContext) SCOPE() antlr.TerminalNode {
	return s.GetToken(StepParserSCOPE, 0)
}

func (s *ProcessContext) Parameters() IParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParametersContext)
}

func (s *ProcessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProcessContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Process() (localctx IProcessContext) {
	localctx = NewProcessContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, StepParserRULE_process)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(228)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 19, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(222)
			p.Name()
		}
		p.SetState(224)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == StepParserLBRACK {
			{
				p.SetState(223)
				p.Parameters()
			}

		}
		{
			p.SetState(226)
			p.Match(StepParserSCOPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(230)
		p.Choice()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IChoiceContext is an interface to support dynamic dispatch.
type IChoiceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetFirst returns the first rule contexts.
	GetFirst() ISequenceContext

	// Get_alternative returns the _alternative rule contexts.
	Get_alternative() IAlternativeContext

	// SetFirst sets the first rule contexts.
	SetFirst(ISequenceContext)

	// Set_alternative sets the _alternative rule contexts.
	Set_alternative(IAlternativeContext)

	// GetOthers returns the others rule context list.
	GetOthers() []IAlternativeContext

	// SetOthers sets the others rule context list.
	SetOthers([]IAlternativeContext)

	// Getter signatures
	Sequence() ISequenceContext
	AllOR() []antlr.TerminalNode
	OR(i int) antlr.TerminalNode
	AllAlternative() []IAlternativeContext
	Alternative(i int) IAlternativeContext

	// IsChoiceContext differentiates from other interfaces.
	IsChoiceContext()
}

type ChoiceContext struct {
	antlr.BaseParserRuleContext
	parser       antlr.Parser
	first        ISequenceContext
	_alternative IAlternativeContext
	others       []IAlternativeContext
}

func NewEmptyChoiceContext() *ChoiceContext {
	var p = new(ChoiceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_choice
	return p
}

func InitEmptyChoiceContext(p *ChoiceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_choice
}

func (*ChoiceContext) IsChoiceContext() {}

func NewChoiceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ChoiceContext {
	var p = new(ChoiceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_choice

	return p
}

func (s *ChoiceContext) GetParser() antlr.Parser { return s.parser }

func (s *ChoiceContext) GetFirst() ISequenceContext { return s.first }

func (s *ChoiceContext) Get_alternative() IAlternativeContext { return s._alternative }

func (s *ChoiceContext) SetFirst(v ISequenceContext) { s.first = v }

func (s *ChoiceContext) Set_alternative(v IAlternativeContext) { s._alternative = v }

func (s *ChoiceContext) GetOthers() []IAlternativeContext { return s.others }

func (s *ChoiceContext) SetOthers(v []IAlternativeContext) { s.others = v }

func (s *ChoiceContext) Sequence() ISequenceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISequenceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISequenceContext)
}

func (s *ChoiceContext) AllOR() []antlr.TerminalNode {
	return s.GetTokens(StepParserOR)
}

func (s *ChoiceContext) OR(i int) antlr.TerminalNode {
	return s.GetToken(StepParserOR, i)
}

func (s *ChoiceContext) AllAlternative() []IAlternativeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAlternativeContext); ok {
			len++
		}
	}

	tst := make([]IAlternativeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAlternativeContext); ok {
			tst[i] = t.(IAlternativeContext)
			i++
		}
	}

	return tst
}

func (s *ChoiceContext) Alternative(i int) IAlternativeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAlternativeContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAlternativeContext)
}

func (s *ChoiceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ChoiceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Choice() (localctx IChoiceContext) {
	localctx = NewChoiceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, StepParserRULE_choice)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(232)

		var _x = p.Sequence()

		localctx.(*ChoiceContext).first = _x
	}
	p.SetState(237)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 20, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(233)
				p.Match(StepParserOR)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(234)

				var _x = p.Alternative()

				localctx.(*ChoiceContext)._alternative = _x
			}
			localctx.(*ChoiceContext).others = append(localctx.(*ChoiceContext).others, localctx.(*ChoiceContext)._alternative)

		}
		p.SetState(239)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 20, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAlternativeContext is an interface to support dynamic dispatch.
type IAlternativeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Sequence() ISequenceContext
	Name() INameContext
	Parameters() IParametersContext
	SCOPE() antlr.TerminalNode

	// IsAlternativeContext differentiates from other interfaces.
	IsAlternativeContext()
}

type AlternativeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAlternativeContext() *AlternativeContext {
	var p = new(AlternativeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_alternative
	return p
}

func InitEmptyAlternativeContext(p *AlternativeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_alternative
}

func (*AlternativeContext) IsAlternativeContext() {}

func NewAlternativeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AlternativeContext {
	var p = new(AlternativeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_alternative

	return p
}

func (s *AlternativeContext) GetParser() antlr.Parser { return s.parser }

func (s *AlternativeContext) Sequence() ISequenceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISequenceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISequenceContext)
}

func (s *AlternativeContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *AlternativeContext) Parameters() IParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParametersContext)
}

func (s *AlternativeContext) SCOPE() antlr.TerminalNode {
	return s.GetToken(StepParserSCOPE, 0)
}

func (s *AlternativeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AlternativeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Alternative() (localctx IAlternativeContext) {
	localctx = NewAlternativeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, StepParserRULE_alternative)
	p.EnterOuterAlt(localctx, 1)
	p.SetState(244)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 21, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(240)
			p.Name()
		}
		{
			p.SetState(241)
			p.Parameters()
		}
		{
			p.SetState(242)
			p.Match(StepParserSCOPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(246)
		p.Sequence()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISequenceContext is an interface to support dynamic dispatch.
type ISequenceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_statement returns the _statement rule contexts.
	Get_statement() IStatementContext

	// Set_statement sets the _statement rule contexts.
	Set_statement(IStatementContext)

	// GetStatements returns the statements rule context list.
	GetStatements() []IStatementContext

	// SetStatements sets the statements rule context list.
	SetStatements([]IStatementContext)

	// Getter signatures
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext
	AllSEMI() []antlr.TerminalNode
	SEMI(i int) antlr.TerminalNode

	// IsSequenceContext differentiates from other interfaces.
	IsSequenceContext()
}

type SequenceContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	_statement IStatementContext
	statements []IStatementContext
}

func NewEmptySequenceContext() *SequenceContext {
	var p = new(SequenceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_sequence
	return p
}

func InitEmptySequenceContext(p *SequenceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_sequence
}

func (*SequenceContext) IsSequenceContext() {}

func NewSequenceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SequenceContext {
	var p = new(SequenceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_sequence

	return p
}

func (s *SequenceContext) GetParser() antlr.Parser { return s.parser }

func (s *SequenceContext) Get_statement() IStatementContext { return s._statement }

func (s *SequenceContext) Set_statement(v IStatementContext) { s._statement = v }

func (s *SequenceContext) GetStatements() []IStatementContext { return s.statements }

func (s *SequenceContext) SetStatements(v []IStatementContext) { s.statements = v }

func (s *SequenceContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *SequenceContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *SequenceContext) AllSEMI() []antlr.TerminalNode {
	return s.GetTokens(StepParserSEMI)
}

func (s *SequenceContext) SEMI(i int) antlr.TerminalNode {
	return s.GetToken(StepParserSEMI, i)
}

func (s *SequenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SequenceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Sequence() (localctx ISequenceContext) {
	localctx = NewSequenceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, StepParserRULE_sequence)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(248)

		var _x = p.Statement()

		localctx.(*SequenceContext)._statement = _x
	}
	localctx.(*SequenceContext).statements = append(localctx.(*SequenceContext).statements, localctx.(*SequenceContext)._statement)
	p.SetState(255)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 23, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(249)
				p.Match(StepParserSEMI)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(251)
			p.GetErrorHandler().Sync(p)

			if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 22, p.GetParserRuleContext()) == 1 {
				{
					p.SetState(250)

					var _x = p.Statement()

					localctx.(*SequenceContext)._statement = _x
				}
				localctx.(*SequenceContext).statements = append(localctx.(*SequenceContext).statements, localctx.(*SequenceContext)._statement)

			} else if p.HasError() { // JIM
				goto errorExit
			}

		}
		p.SetState(257)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 23, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_name returns the _name rule contexts.
	Get_name() INameContext

	// Set_name sets the _name rule contexts.
	Set_name(INameContext)

	// GetLabels returns the labels rule context list.
	GetLabels() []INameContext

	// SetLabels sets the labels rule context list.
	SetLabels([]INameContext)

	// Getter signatures
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	Action_() IActionContext
	AllName() []INameContext
	Name(i int) INameContext

	// IsStatementContext differentiates from other interfaces.
	IsStatementContext()
}

type StatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_name  INameContext
	labels []INameContext
}

func NewEmptyStatementContext() *StatementContext {
	var p = new(StatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) Get_name() INameContext { return s._name }

func (s *StatementContext) Set_name(v INameContext) { s._name = v }

func (s *StatementContext) GetLabels() []INameContext { return s.labels }

func (s *StatementContext) SetLabels(v []INameContext) { s.labels = v }

func (s *StatementContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(StepParserCOLON)
}

func (s *StatementContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(StepParserCOLON, i)
}

func (s *StatementContext) Action_() IActionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IActionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IActionContext)
}

func (s *StatementContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, StepParserRULE_statement)
	var _alt int

	p.SetState(269)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 26, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		p.SetState(261)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = 1
		for ok := true; ok; ok = _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			switch _alt {
			case 1:
				{
					p.SetState(258)

					var _x = p.Name()

					localctx.(*StatementContext)._name = _x
				}
				localctx.(*StatementContext).labels = append(localctx.(*StatementContext).labels, localctx.(*StatementContext)._name)
				{
					p.SetState(259)
					p.Match(StepParserCOLON)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(263)
			p.GetErrorHandler().Sync(p)
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 24, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}
		p.SetState(266)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 25, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(265)
				p.Action_()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(268)
			p.Action_()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IParametersContext is an interface to support dynamic dispatch.
type IParametersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACK() antlr.TerminalNode
	Binders() IBindersContext
	RBRACK() antlr.TerminalNode

	// IsParametersContext differentiates from other interfaces.
	IsParametersContext()
}

type ParametersContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParametersContext() *ParametersContext {
	var p = new(ParametersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_parameters
	return p
}

func InitEmptyParametersContext(p *ParametersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_parameters
}

func (*ParametersContext) IsParametersContext() {}

func NewParametersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParametersContext {
	var p = new(ParametersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_parameters

	return p
}

func (s *ParametersContext) GetParser() antlr.Parser { return s.parser }

func (s *ParametersContext) LBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserLBRACK, 0)
}

func (s *ParametersContext) Binders() IBindersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindersContext)
}

func (s *ParametersContext) RBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserRBRACK, 0)
}

func (s *ParametersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParametersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Parameters() (localctx IParametersContext) {
	localctx = NewParametersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, StepParserRULE_parameters)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(271)
		p.Match(StepParserLBRACK)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(272)
		p.Binders()
	}
	{
		p.SetState(273)
		p.Match(StepParserRBRACK)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IActionContext is an interface to support dynamic dispatch.
type IActionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsActionContext differentiates from other interfaces.
	IsActionContext()
}

type ActionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyActionContext() *ActionContext {
	var p = new(ActionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_action
	return p
}

func InitEmptyActionContext(p *ActionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_action
}

func (*ActionContext) IsActionContext() {}

func NewActionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ActionContext {
	var p = new(ActionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_action

	return p
}

func (s *ActionContext) GetParser() antlr.Parser { return s.parser }

func (s *ActionContext) CopyAll(ctx *ActionContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ActionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type RepeatActionContext struct {
	ActionContext
}

func NewRepeatActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RepeatActionContext {
	var p = new(RepeatActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *RepeatActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RepeatActionContext) REPEAT() antlr.TerminalNode {
	return s.GetToken(StepParserREPEAT, 0)
}

func (s *RepeatActionContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *RepeatActionContext) UNTIL() antlr.TerminalNode {
	return s.GetToken(StepParserUNTIL, 0)
}

func (s *RepeatActionContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type LoopActionContext struct {
	ActionContext
}

func NewLoopActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LoopActionContext {
	var p = new(LoopActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *LoopActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LoopActionContext) DO() antlr.TerminalNode {
	return s.GetToken(StepParserDO, 0)
}

func (s *LoopActionContext) Statement() IStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

type GuardedActionContext struct {
	ActionContext
	kind antlr.Token
}

func NewGuardedActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *GuardedActionContext {
	var p = new(GuardedActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *GuardedActionContext) GetKind() antlr.Token { return s.kind }

func (s *GuardedActionContext) SetKind(v antlr.Token) { s.kind = v }

func (s *GuardedActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GuardedActionContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *GuardedActionContext) DO() antlr.TerminalNode {
	return s.GetToken(StepParserDO, 0)
}

func (s *GuardedActionContext) Statement() IStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *GuardedActionContext) WHEN() antlr.TerminalNode {
	return s.GetToken(StepParserWHEN, 0)
}

func (s *GuardedActionContext) WHILE() antlr.TerminalNode {
	return s.GetToken(StepParserWHILE, 0)
}

type ReadActionContext struct {
	ActionContext
	kind antlr.Token
}

func NewReadActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ReadActionContext {
	var p = new(ReadActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *ReadActionContext) GetKind() antlr.Token { return s.kind }

func (s *ReadActionContext) SetKind(v antlr.Token) { s.kind = v }

func (s *ReadActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReadActionContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ReadActionContext) AWAIT() antlr.TerminalNode {
	return s.GetToken(StepParserAWAIT, 0)
}

func (s *ReadActionContext) CONSUME() antlr.TerminalNode {
	return s.GetToken(StepParserCONSUME, 0)
}

type ReceiveActionContext struct {
	ActionContext
	source IReferenceContext
	target IReferenceContext
}

func NewReceiveActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ReceiveActionContext {
	var p = new(ReceiveActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *ReceiveActionContext) GetSource() IReferenceContext { return s.source }

func (s *ReceiveActionContext) GetTarget() IReferenceContext { return s.target }

func (s *ReceiveActionContext) SetSource(v IReferenceContext) { s.source = v }

func (s *ReceiveActionContext) SetTarget(v IReferenceContext) { s.target = v }

func (s *ReceiveActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReceiveActionContext) AllReference() []IReferenceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IReferenceContext); ok {
			len++
		}
	}

	tst := make([]IReferenceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IReferenceContext); ok {
			tst[i] = t.(IReferenceContext)
			i++
		}
	}

	return tst
}

func (s *ReceiveActionContext) Reference(i int) IReferenceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReferenceContext)
}

type GroupActionContext struct {
	ActionContext
}

func NewGroupActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *GroupActionContext {
	var p = new(GroupActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *GroupActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupActionContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

type ChoiceFamilyContext struct {
	ActionContext
}

func NewChoiceFamilyContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ChoiceFamilyContext {
	var p = new(ChoiceFamilyContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *ChoiceFamilyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ChoiceFamilyContext) OR() antlr.TerminalNode {
	return s.GetToken(StepParserOR, 0)
}

func (s *ChoiceFamilyContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ChoiceFamilyContext) Parameters() IParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParametersContext)
}

func (s *ChoiceFamilyContext) SCOPE() antlr.TerminalNode {
	return s.GetToken(StepParserSCOPE, 0)
}

func (s *ChoiceFamilyContext) Sequence() ISequenceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISequenceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISequenceContext)
}

type ParallelFamilyContext struct {
	ActionContext
}

func NewParallelFamilyContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ParallelFamilyContext {
	var p = new(ParallelFamilyContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *ParallelFamilyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParallelFamilyContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ParallelFamilyContext) Parameters() IParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParametersContext)
}

func (s *ParallelFamilyContext) SCOPE() antlr.TerminalNode {
	return s.GetToken(StepParserSCOPE, 0)
}

func (s *ParallelFamilyContext) Choice() IChoiceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IChoiceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IChoiceContext)
}

type WriteActionContext struct {
	ActionContext
	kind antlr.Token
}

func NewWriteActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *WriteActionContext {
	var p = new(WriteActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *WriteActionContext) GetKind() antlr.Token { return s.kind }

func (s *WriteActionContext) SetKind(v antlr.Token) { s.kind = v }

func (s *WriteActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WriteActionContext) Reference() IReferenceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReferenceContext)
}

func (s *WriteActionContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(StepParserRPAREN, 0)
}

func (s *WriteActionContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(StepParserLPAREN, 0)
}

func (s *WriteActionContext) CALL() antlr.TerminalNode {
	return s.GetToken(StepParserCALL, 0)
}

type AssignActionContext struct {
	ActionContext
}

func NewAssignActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AssignActionContext {
	var p = new(AssignActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *AssignActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssignActionContext) Assignment() IAssignmentContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssignmentContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAssignmentContext)
}

type BlockActionContext struct {
	ActionContext
}

func NewBlockActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BlockActionContext {
	var p = new(BlockActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *BlockActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockActionContext) LBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserLBRACK, 0)
}

func (s *BlockActionContext) Program() IProgramContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProgramContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IProgramContext)
}

func (s *BlockActionContext) RBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserRBRACK, 0)
}

type PlainActionContext struct {
	ActionContext
	kind antlr.Token
}

func NewPlainActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PlainActionContext {
	var p = new(PlainActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *PlainActionContext) GetKind() antlr.Token { return s.kind }

func (s *PlainActionContext) SetKind(v antlr.Token) { s.kind = v }

func (s *PlainActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

type IfActionContext struct {
	ActionContext
	yes IStatementContext
	no  IStatementContext
}

func NewIfActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IfActionContext {
	var p = new(IfActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *IfActionContext) GetYes() IStatementContext { return s.yes }

func (s *IfActionContext) GetNo() IStatementContext { return s.no }

func (s *IfActionContext) SetYes(v IStatementContext) { s.yes = v }

func (s *IfActionContext) SetNo(v IStatementContext) { s.no = v }

func (s *IfActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfActionContext) IF() antlr.TerminalNode {
	return s.GetToken(StepParserIF, 0)
}

func (s *IfActionContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *IfActionContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *IfActionContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

type SendActionContext struct {
	ActionContext
}

func NewSendActionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SendActionContext {
	var p = new(SendActionContext)

	InitEmptyActionContext(&p.ActionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ActionContext))

	return p
}

func (s *SendActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SendActionContext) Reference() IReferenceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReferenceContext)
}

func (s *SendActionContext) SEND() antlr.TerminalNode {
	return s.GetToken(StepParserSEND, 0)
}

func (s *SendActionContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (p *StepParser) Action_() (localctx IActionContext) {
	localctx = NewActionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, StepParserRULE_action)
	var _la int

	p.SetState(337)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 29, p.GetParserRuleContext()) {
	case 1:
		localctx = NewPlainActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(275)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PlainActionContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&31744) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PlainActionContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case 2:
		localctx = NewReadActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(276)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ReadActionContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == StepParserAWAIT || _la == StepParserCONSUME) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ReadActionContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(277)
			p.Expr()
		}

	case 3:
		localctx = NewWriteActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(278)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*WriteActionContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&491520) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*WriteActionContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(284)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__4, StepParserT__6, StepParserT__9, StepParserT__10, StepParserT__11, StepParserT__12, StepParserT__13, StepParserT__14, StepParserT__15, StepParserT__16, StepParserT__17, StepParserT__21, StepParserT__22, StepParserT__26, StepParserT__27, StepParserT__28, StepParserT__29, StepParserT__30, StepParserT__32, StepParserT__33, StepParserT__34, StepParserT__35, StepParserARRAY, StepParserAWAIT, StepParserCHANNEL, StepParserCONSUME, StepParserDO, StepParserENABLE, StepParserMODREL, StepParserOF, StepParserREPEAT, StepParserSYSTEM, StepParserUNTIL, StepParserWHEN, StepParserWHERE, StepParserWHILE, StepParserNAME:
			{
				p.SetState(279)
				p.Reference()
			}

		case StepParserLPAREN, StepParserCALL:
			{
				p.SetState(280)
				_la = p.GetTokenStream().LA(1)

				if !(_la == StepParserLPAREN || _la == StepParserCALL) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(281)
				p.Reference()
			}
			{
				p.SetState(282)
				p.Match(StepParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case 4:
		localctx = NewAssignActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(286)
			p.Assignment()
		}

	case 5:
		localctx = NewSendActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(287)
			p.Reference()
		}
		{
			p.SetState(288)
			p.Match(StepParserSEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(289)
			p.Expr()
		}

	case 6:
		localctx = NewReceiveActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(291)

			var _x = p.Reference()

			localctx.(*ReceiveActionContext).source = _x
		}
		{
			p.SetState(292)
			p.Match(StepParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(293)

			var _x = p.Reference()

			localctx.(*ReceiveActionContext).target = _x
		}

	case 7:
		localctx = NewIfActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(295)
			p.Match(StepParserIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(296)
			p.Expr()
		}
		{
			p.SetState(297)
			p.Match(StepParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(298)

			var _x = p.Statement()

			localctx.(*IfActionContext).yes = _x
		}
		p.SetState(301)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 28, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(299)
				p.Match(StepParserT__20)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(300)

				var _x = p.Statement()

				localctx.(*IfActionContext).no = _x
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 8:
		localctx = NewGuardedActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(303)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*GuardedActionContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == StepParserWHEN || _la == StepParserWHILE) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*GuardedActionContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(304)
			p.Expr()
		}
		{
			p.SetState(305)
			p.Match(StepParserDO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(306)
			p.Statement()
		}

	case 9:
		localctx = NewLoopActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(308)
			p.Match(StepParserT__21)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(309)
			p.Match(StepParserT__22)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(310)
			p.Match(StepParserDO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(311)
			p.Statement()
		}

	case 10:
		localctx = NewRepeatActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(312)
			p.Match(StepParserREPEAT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(313)
			p.Parallel()
		}
		{
			p.SetState(314)
			p.Match(StepParserUNTIL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(315)
			p.Expr()
		}

	case 11:
		localctx = NewGroupActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(317)
			p.Match(StepParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(318)
			p.Parallel()
		}
		{
			p.SetState(319)
			p.Match(StepParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 12:
		localctx = NewBlockActionContext(p, localctx)
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(321)
			p.Match(StepParserLBRACK)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(322)
			p.Program()
		}
		{
			p.SetState(323)
			p.Match(StepParserRBRACK)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 13:
		localctx = NewParallelFamilyContext(p, localctx)
		p.EnterOuterAlt(localctx, 13)
		{
			p.SetState(325)
			p.Match(StepParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(326)
			p.Name()
		}
		{
			p.SetState(327)
			p.Parameters()
		}
		{
			p.SetState(328)
			p.Match(StepParserSCOPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(329)
			p.Choice()
		}

	case 14:
		localctx = NewChoiceFamilyContext(p, localctx)
		p.EnterOuterAlt(localctx, 14)
		{
			p.SetState(331)
			p.Match(StepParserOR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(332)
			p.Name()
		}
		{
			p.SetState(333)
			p.Parameters()
		}
		{
			p.SetState(334)
			p.Match(StepParserSCOPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(335)
			p.Sequence()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAssignmentContext is an interface to support dynamic dispatch.
type IAssignmentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_reference returns the _reference rule contexts.
	Get_reference() IReferenceContext

	// Set_reference sets the _reference rule contexts.
	Set_reference(IReferenceContext)

	// GetTargets returns the targets rule context list.
	GetTargets() []IReferenceContext

	// SetTargets sets the targets rule context list.
	SetTargets([]IReferenceContext)

	// Getter signatures
	BECOMES() antlr.TerminalNode
	Expr() IExprContext
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllReference() []IReferenceContext
	Reference(i int) IReferenceContext

	// IsAssignmentContext differentiates from other interfaces.
	IsAssignmentContext()
}

type AssignmentContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	_reference IReferenceContext
	targets    []IReferenceContext
}

func NewEmptyAssignmentContext() *AssignmentContext {
	var p = new(AssignmentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_assignment
	return p
}

func InitEmptyAssignmentContext(p *AssignmentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_assignment
}

func (*AssignmentContext) IsAssignmentContext() {}

func NewAssignmentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssignmentContext {
	var p = new(AssignmentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_assignment

	return p
}

func (s *AssignmentContext) GetParser() antlr.Parser { return s.parser }

func (s *AssignmentContext) Get_reference() IReferenceContext { return s._reference }

func (s *AssignmentContext) Set_reference(v IReferenceContext) { s._reference = v }

func (s *AssignmentContext) GetTargets() []IReferenceContext { return s.targets }

func (s *AssignmentContext) SetTargets(v []IReferenceContext) { s.targets = v }

func (s *AssignmentContext) BECOMES() antlr.TerminalNode {
	return s.GetToken(StepParserBECOMES, 0)
}

func (s *AssignmentContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *AssignmentContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(StepParserLPAREN, 0)
}

func (s *AssignmentContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(StepParserRPAREN, 0)
}

func (s *AssignmentContext) AllReference() []IReferenceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IReferenceContext); ok {
			len++
		}
	}

	tst := make([]IReferenceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IReferenceContext); ok {
			tst[i] = t.(IReferenceContext)
			i++
		}
	}

	return tst
}

func (s *AssignmentContext) Reference(i int) IReferenceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReferenceContext)
}

func (s *AssignmentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssignmentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Assignment() (localctx IAssignmentContext) {
	localctx = NewAssignmentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, StepParserRULE_assignment)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(351)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__4, StepParserT__6, StepParserT__9, StepParserT__10, StepParserT__11, StepParserT__12, StepParserT__13, StepParserT__14, StepParserT__15, StepParserT__16, StepParserT__17, StepParserT__21, StepParserT__22, StepParserT__26, StepParserT__27, StepParserT__28, StepParserT__29, StepParserT__30, StepParserT__32, StepParserT__33, StepParserT__34, StepParserT__35, StepParserARRAY, StepParserAWAIT, StepParserCHANNEL, StepParserCONSUME, StepParserDO, StepParserENABLE, StepParserMODREL, StepParserOF, StepParserREPEAT, StepParserSYSTEM, StepParserUNTIL, StepParserWHEN, StepParserWHERE, StepParserWHILE, StepParserNAME:
		{
			p.SetState(339)

			var _x = p.Reference()

			localctx.(*AssignmentContext)._reference = _x
		}
		localctx.(*AssignmentContext).targets = append(localctx.(*AssignmentContext).targets, localctx.(*AssignmentContext)._reference)

	case StepParserLPAREN:
		{
			p.SetState(340)
			p.Match(StepParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(341)

			var _x = p.Reference()

			localctx.(*AssignmentContext)._reference = _x
		}
		localctx.(*AssignmentContext).targets = append(localctx.(*AssignmentContext).targets, localctx.(*AssignmentContext)._reference)
		p.SetState(346)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == StepParserT__3 {
			{
				p.SetState(342)
				p.Match(StepParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(343)

				var _x = p.Reference()

				localctx.(*AssignmentContext)._reference = _x
			}
			localctx.(*AssignmentContext).targets = append(localctx.(*AssignmentContext).targets, localctx.(*AssignmentContext)._reference)

			p.SetState(348)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(349)
			p.Match(StepParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(353)
		p.Match(StepParserBECOMES)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(354)
		p.Expr()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IReferenceContext is an interface to support dynamic dispatch.
type IReferenceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_suffix returns the _suffix rule contexts.
	Get_suffix() ISuffixContext

	// Set_suffix sets the _suffix rule contexts.
	Set_suffix(ISuffixContext)

	// GetSuffixes returns the suffixes rule context list.
	GetSuffixes() []ISuffixContext

	// SetSuffixes sets the suffixes rule context list.
	SetSuffixes([]ISuffixContext)

	// Getter signatures
	Name() INameContext
	AllSuffix() []ISuffixContext
	Suffix(i int) ISuffixContext

	// IsReferenceContext differentiates from other interfaces.
	IsReferenceContext()
}

type ReferenceContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	_suffix  ISuffixContext
	suffixes []ISuffixContext
}

func NewEmptyReferenceContext() *ReferenceContext {
	var p = new(ReferenceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_reference
	return p
}

func InitEmptyReferenceContext(p *ReferenceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_reference
}

func (*ReferenceContext) IsReferenceContext() {}

func NewReferenceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ReferenceContext {
	var p = new(ReferenceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_reference

	return p
}

func (s *ReferenceContext) GetParser() antlr.Parser { return s.parser }

func (s *ReferenceContext) Get_suffix() ISuffixContext { return s._suffix }

func (s *ReferenceContext) Set_suffix(v ISuffixContext) { s._suffix = v }

func (s *ReferenceContext) GetSuffixes() []ISuffixContext { return s.suffixes }

func (s *ReferenceContext) SetSuffixes(v []ISuffixContext) { s.suffixes = v }

func (s *ReferenceContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ReferenceContext) AllSuffix() []ISuffixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISuffixContext); ok {
			len++
		}
	}

	tst := make([]ISuffixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISuffixContext); ok {
			tst[i] = t.(ISuffixContext)
			i++
		}
	}

	return tst
}

func (s *ReferenceContext) Suffix(i int) ISuffixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISuffixContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISuffixContext)
}

func (s *ReferenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReferenceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Reference() (localctx IReferenceContext) {
	localctx = NewReferenceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, StepParserRULE_reference)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(356)
		p.Name()
	}
	p.SetState(360)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == StepParserPRIME || _la == StepParserINDEX {
		{
			p.SetState(357)

			var _x = p.Suffix()

			localctx.(*ReferenceContext)._suffix = _x
		}
		localctx.(*ReferenceContext).suffixes = append(localctx.(*ReferenceContext).suffixes, localctx.(*ReferenceContext)._suffix)

		p.SetState(362)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISystemContext is an interface to support dynamic dispatch.
type ISystemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	TRANSITION() antlr.TerminalNode
	SYSTEM() antlr.TerminalNode
	AllTITLE() []antlr.TerminalNode
	TITLE(i int) antlr.TerminalNode
	AllSystemItem() []ISystemItemContext
	SystemItem(i int) ISystemItemContext

	// IsSystemContext differentiates from other interfaces.
	IsSystemContext()
}

type SystemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySystemContext() *SystemContext {
	var p = new(SystemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_system
	return p
}

func InitEmptySystemContext(p *SystemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_system
}

func (*SystemContext) IsSystemContext() {}

func NewSystemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SystemContext {
	var p = new(SystemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_system

	return p
}

func (s *SystemContext) GetParser() antlr.Parser { return s.parser }

func (s *SystemContext) TRANSITION() antlr.TerminalNode {
	return s.GetToken(StepParserTRANSITION, 0)
}

func (s *SystemContext) SYSTEM() antlr.TerminalNode {
	return s.GetToken(StepParserSYSTEM, 0)
}

func (s *SystemContext) AllTITLE() []antlr.TerminalNode {
	return s.GetTokens(StepParserTITLE)
}

func (s *SystemContext) TITLE(i int) antlr.TerminalNode {
	return s.GetToken(StepParserTITLE, i)
}

func (s *SystemContext) AllSystemItem() []ISystemItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISystemItemContext); ok {
			len++
		}
	}

	tst := make([]ISystemItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISystemItemContext); ok {
			tst[i] = t.(ISystemItemContext)
			i++
		}
	}

	return tst
}

func (s *SystemContext) SystemItem(i int) ISystemItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISystemItemContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISystemItemContext)
}

func (s *SystemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SystemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) System() (localctx ISystemContext) {
	localctx = NewSystemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, StepParserRULE_system)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(366)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == StepParserTITLE {
		{
			p.SetState(363)
			p.Match(StepParserTITLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(368)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(369)
		p.Match(StepParserTRANSITION)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(370)
		p.Match(StepParserSYSTEM)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(374)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&67109038) != 0) || _la == StepParserTRANSITION {
		{
			p.SetState(371)
			p.SystemItem()
		}

		p.SetState(376)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISystemItemContext is an interface to support dynamic dispatch.
type ISystemItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Declaration() IDeclarationContext
	Expr() IExprContext
	SEMI() antlr.TerminalNode
	Transition() ITransitionContext

	// IsSystemItemContext differentiates from other interfaces.
	IsSystemItemContext()
}

type SystemItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySystemItemContext() *SystemItemContext {
	var p = new(SystemItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_systemItem
	return p
}

func InitEmptySystemItemContext(p *SystemItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_systemItem
}

func (*SystemItemContext) IsSystemItemContext() {}

func NewSystemItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SystemItemContext {
	var p = new(SystemItemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_systemItem

	return p
}

func (s *SystemItemContext) GetParser() antlr.Parser { return s.parser }

func (s *SystemItemContext) Declaration() IDeclarationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationContext)
}

func (s *SystemItemContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *SystemItemContext) SEMI() antlr.TerminalNode {
	return s.GetToken(StepParserSEMI, 0)
}

func (s *SystemItemContext) Transition() ITransitionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITransitionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITransitionContext)
}

func (s *SystemItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SystemItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) SystemItem() (localctx ISystemItemContext) {
	localctx = NewSystemItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, StepParserRULE_systemItem)
	var _la int

	p.SetState(384)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__4, StepParserT__6:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(377)
			p.Declaration()
		}

	case StepParserT__25:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(378)
			p.Match(StepParserT__25)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(379)
			p.Expr()
		}
		p.SetState(381)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == StepParserSEMI {
			{
				p.SetState(380)
				p.Match(StepParserSEMI)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case StepParserTRANSITION:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(383)
			p.Transition()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ITransitionContext is an interface to support dynamic dispatch.
type ITransitionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetFairness returns the fairness token.
	GetFairness() antlr.Token

	// SetFairness sets the fairness token.
	SetFairness(antlr.Token)

	// Get_field returns the _field rule contexts.
	Get_field() IFieldContext

	// Set_field sets the _field rule contexts.
	Set_field(IFieldContext)

	// GetFields returns the fields rule context list.
	GetFields() []IFieldContext

	// SetFields sets the fields rule context list.
	SetFields([]IFieldContext)

	// Getter signatures
	TRANSITION() antlr.TerminalNode
	Name() INameContext
	COLON() antlr.TerminalNode
	Parameters() IParametersContext
	AllField() []IFieldContext
	Field(i int) IFieldContext

	// IsTransitionContext differentiates from other interfaces.
	IsTransitionContext()
}

type TransitionContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	fairness antlr.Token
	_field   IFieldContext
	fields   []IFieldContext
}

func NewEmptyTransitionContext() *TransitionContext {
	var p = new(TransitionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_transition
	return p
}

func InitEmptyTransitionContext(p *TransitionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_transition
}

func (*TransitionContext) IsTransitionContext() {}

func NewTransitionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TransitionContext {
	var p = new(TransitionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_transition

	return p
}

func (s *TransitionContext) GetParser() antlr.Parser { return s.parser }

func (s *TransitionContext) GetFairness() antlr.Token { return s.fairness }

func (s *TransitionContext) SetFairness(v antlr.Token) { s.fairness = v }

func (s *TransitionContext) Get_field() IFieldContext { return s._field }

func (s *TransitionContext) Set_field(v IFieldContext) { s._field = v }

func (s *TransitionContext) GetFields() []IFieldContext { return s.fields }

func (s *TransitionContext) SetFields(v []IFieldContext) { s.fields = v }

func (s *TransitionContext) TRANSITION() antlr.TerminalNode {
	return s.GetToken(StepParserTRANSITION, 0)
}

func (s *TransitionContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *TransitionContext) COLON() antlr.TerminalNode {
	return s.GetToken(StepParserCOLON, 0)
}

func (s *TransitionContext) Parameters() IParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParametersContext)
}

func (s *TransitionContext) AllField() []IFieldContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFieldContext); ok {
			len++
		}
	}

	tst := make([]IFieldContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFieldContext); ok {
			tst[i] = t.(IFieldContext)
			i++
		}
	}

	return tst
}

func (s *TransitionContext) Field(i int) IFieldContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFieldContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFieldContext)
}

func (s *TransitionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TransitionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Transition() (localctx ITransitionContext) {
	localctx = NewTransitionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, StepParserRULE_transition)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(386)
		p.Match(StepParserTRANSITION)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(387)
		p.Name()
	}
	p.SetState(389)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == StepParserLBRACK {
		{
			p.SetState(388)
			p.Parameters()
		}

	}
	p.SetState(392)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&939524096) != 0 {
		{
			p.SetState(391)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*TransitionContext).fairness = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&939524096) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*TransitionContext).fairness = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	}
	{
		p.SetState(394)
		p.Match(StepParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(398)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-30)) & ^0x3f) == 0 && ((int64(1)<<(_la-30))&1424967069597699) != 0 {
		{
			p.SetState(395)

			var _x = p.Field()

			localctx.(*TransitionContext)._field = _x
		}
		localctx.(*TransitionContext).fields = append(localctx.(*TransitionContext).fields, localctx.(*TransitionContext)._field)

		p.SetState(400)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IFieldContext is an interface to support dynamic dispatch.
type IFieldContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Get_assignment returns the _assignment rule contexts.
	Get_assignment() IAssignmentContext

	// Get_name returns the _name rule contexts.
	Get_name() INameContext

	// Set_assignment sets the _assignment rule contexts.
	Set_assignment(IAssignmentContext)

	// Set_name sets the _name rule contexts.
	Set_name(INameContext)

	// GetAssignments returns the assignments rule context list.
	GetAssignments() []IAssignmentContext

	// GetNames returns the names rule context list.
	GetNames() []INameContext

	// SetAssignments sets the assignments rule context list.
	SetAssignments([]IAssignmentContext)

	// SetNames sets the names rule context list.
	SetNames([]INameContext)

	// Getter signatures
	Expr() IExprContext
	ENABLE() antlr.TerminalNode
	MODREL() antlr.TerminalNode
	AllAssignment() []IAssignmentContext
	Assignment(i int) IAssignmentContext
	AllName() []INameContext
	Name(i int) INameContext
	OR() antlr.TerminalNode

	// IsFieldContext differentiates from other interfaces.
	IsFieldContext()
}

type FieldContext struct {
	antlr.BaseParserRuleContext
	parser      antlr.Parser
	kind        antlr.Token
	_assignment IAssignmentContext
	assignments []IAssignmentContext
	_name       INameContext
	names       []INameContext
}

func NewEmptyFieldContext() *FieldContext {
	var p = new(FieldContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_field
	return p
}

func InitEmptyFieldContext(p *FieldContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_field
}

func (*FieldContext) IsFieldContext() {}

func NewFieldContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FieldContext {
	var p = new(FieldContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_field

	return p
}

func (s *FieldContext) GetParser() antlr.Parser { return s.parser }

func (s *FieldContext) GetKind() antlr.Token { return s.kind }

func (s *FieldContext) SetKind(v antlr.Token) { s.kind = v }

func (s *FieldContext) Get_assignment() IAssignmentContext { return s._assignment }

func (s *FieldContext) Get_name() INameContext { return s._name }

func (s *FieldContext) Set_assignment(v IAssignmentContext) { s._assignment = v }

func (s *FieldContext) Set_name(v INameContext) { s._name = v }

func (s *FieldContext) GetAssignments() []IAssignmentContext { return s.assignments }

func (s *FieldContext) GetNames() []INameContext { return s.names }

func (s *FieldContext) SetAssignments(v []IAssignmentContext) { s.assignments = v }

func (s *FieldContext) SetNames(v []INameContext) { s.names = v }

func (s *FieldContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *FieldContext) ENABLE() antlr.TerminalNode {
	return s.GetToken(StepParserENABLE, 0)
}

func (s *FieldContext) MODREL() antlr.TerminalNode {
	return s.GetToken(StepParserMODREL, 0)
}

func (s *FieldContext) AllAssignment() []IAssignmentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAssignmentContext); ok {
			len++
		}
	}

	tst := make([]IAssignmentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAssignmentContext); ok {
			tst[i] = t.(IAssignmentContext)
			i++
		}
	}

	return tst
}

func (s *FieldContext) Assignment(i int) IAssignmentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssignmentContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAssignmentContext)
}

func (s *FieldContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *FieldContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *FieldContext) OR() antlr.TerminalNode {
	return s.GetToken(StepParserOR, 0)
}

func (s *FieldContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FieldContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Field() (localctx IFieldContext) {
	localctx = NewFieldContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, StepParserRULE_field)
	var _la int

	p.SetState(422)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserENABLE, StepParserMODREL:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(401)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*FieldContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == StepParserENABLE || _la == StepParserMODREL) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*FieldContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(402)
			p.Expr()
		}

	case StepParserT__29:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(403)

			var _m = p.Match(StepParserT__29)

			localctx.(*FieldContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(404)

			var _x = p.Assignment()

			localctx.(*FieldContext)._assignment = _x
		}
		localctx.(*FieldContext).assignments = append(localctx.(*FieldContext).assignments, localctx.(*FieldContext)._assignment)
		p.SetState(409)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == StepParserT__3 {
			{
				p.SetState(405)
				p.Match(StepParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(406)

				var _x = p.Assignment()

				localctx.(*FieldContext)._assignment = _x
			}
			localctx.(*FieldContext).assignments = append(localctx.(*FieldContext).assignments, localctx.(*FieldContext)._assignment)

			p.SetState(411)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case StepParserT__30:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(412)

			var _m = p.Match(StepParserT__30)

			localctx.(*FieldContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(413)

			var _x = p.Name()

			localctx.(*FieldContext)._name = _x
		}
		localctx.(*FieldContext).names = append(localctx.(*FieldContext).names, localctx.(*FieldContext)._name)
		p.SetState(418)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == StepParserT__3 {
			{
				p.SetState(414)
				p.Match(StepParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(415)

				var _x = p.Name()

				localctx.(*FieldContext)._name = _x
			}
			localctx.(*FieldContext).names = append(localctx.(*FieldContext).names, localctx.(*FieldContext)._name)

			p.SetState(420)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case StepParserOR:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(421)

			var _m = p.Match(StepParserOR)

			localctx.(*FieldContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISpecContext is an interface to support dynamic dispatch.
type ISpecContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllSpecItem() []ISpecItemContext
	SpecItem(i int) ISpecItemContext

	// IsSpecContext differentiates from other interfaces.
	IsSpecContext()
}

type SpecContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySpecContext() *SpecContext {
	var p = new(SpecContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_spec
	return p
}

func InitEmptySpecContext(p *SpecContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_spec
}

func (*SpecContext) IsSpecContext() {}

func NewSpecContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SpecContext {
	var p = new(SpecContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_spec

	return p
}

func (s *SpecContext) GetParser() antlr.Parser { return s.parser }

func (s *SpecContext) AllSpecItem() []ISpecItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISpecItemContext); ok {
			len++
		}
	}

	tst := make([]ISpecItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISpecItemContext); ok {
			tst[i] = t.(ISpecItemContext)
			i++
		}
	}

	return tst
}

func (s *SpecContext) SpecItem(i int) ISpecItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISpecItemContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISpecItemContext)
}

func (s *SpecContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SpecContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Spec() (localctx ISpecContext) {
	localctx = NewSpecContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, StepParserRULE_spec)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(424)
		p.Match(StepParserT__31)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(428)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == StepParserT__6 || _la == StepParserT__32 || ((int64((_la-69)) & ^0x3f) == 0 && ((int64(1)<<(_la-69))&4101) != 0) {
		{
			p.SetState(425)
			p.SpecItem()
		}

		p.SetState(430)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISpecItemContext is an interface to support dynamic dispatch.
type ISpecItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Macro() IMacroContext
	Value() IValueContext
	Claim() IClaimContext
	SEMI() antlr.TerminalNode

	// IsSpecItemContext differentiates from other interfaces.
	IsSpecItemContext()
}

type SpecItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySpecItemContext() *SpecItemContext {
	var p = new(SpecItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_specItem
	return p
}

func InitEmptySpecItemContext(p *SpecItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_specItem
}

func (*SpecItemContext) IsSpecItemContext() {}

func NewSpecItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SpecItemContext {
	var p = new(SpecItemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_specItem

	return p
}

func (s *SpecItemContext) GetParser() antlr.Parser { return s.parser }

func (s *SpecItemContext) Macro() IMacroContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMacroContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMacroContext)
}

func (s *SpecItemContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *SpecItemContext) Claim() IClaimContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClaimContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IClaimContext)
}

func (s *SpecItemContext) SEMI() antlr.TerminalNode {
	return s.GetToken(StepParserSEMI, 0)
}

func (s *SpecItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SpecItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) SpecItem() (localctx ISpecItemContext) {
	localctx = NewSpecItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, StepParserRULE_specItem)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(434)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserT__6:
		{
			p.SetState(431)
			p.Macro()
		}

	case StepParserT__32:
		{
			p.SetState(432)
			p.Value()
		}

	case StepParserAXIOM, StepParserCONJECTURE, StepParserPROPERTY:
		{
			p.SetState(433)
			p.Claim()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(437)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == StepParserSEMI {
		{
			p.SetState(436)
			p.Match(StepParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IValueContext is an interface to support dynamic dispatch.
type IValueContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetLaw returns the law token.
	GetLaw() antlr.Token

	// SetLaw sets the law token.
	SetLaw(antlr.Token)

	// Get_name returns the _name rule contexts.
	Get_name() INameContext

	// Get_sort returns the _sort rule contexts.
	Get_sort() ISortContext

	// GetResult returns the result rule contexts.
	GetResult() ISortContext

	// Set_name sets the _name rule contexts.
	Set_name(INameContext)

	// Set_sort sets the _sort rule contexts.
	Set_sort(ISortContext)

	// SetResult sets the result rule contexts.
	SetResult(ISortContext)

	// GetNames returns the names rule context list.
	GetNames() []INameContext

	// GetSorts returns the sorts rule context list.
	GetSorts() []ISortContext

	// SetNames sets the names rule context list.
	SetNames([]INameContext)

	// SetSorts sets the sorts rule context list.
	SetSorts([]ISortContext)

	// Getter signatures
	COLON() antlr.TerminalNode
	AllName() []INameContext
	Name(i int) INameContext
	AllSort() []ISortContext
	Sort(i int) ISortContext

	// IsValueContext differentiates from other interfaces.
	IsValueContext()
}

type ValueContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	law    antlr.Token
	_name  INameContext
	names  []INameContext
	_sort  ISortContext
	sorts  []ISortContext
	result ISortContext
}

func NewEmptyValueContext() *ValueContext {
	var p = new(ValueContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_value
	return p
}

func InitEmptyValueContext(p *ValueContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_value
}

func (*ValueContext) IsValueContext() {}

func NewValueContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueContext {
	var p = new(ValueContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_value

	return p
}

func (s *ValueContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueContext) GetLaw() antlr.Token { return s.law }

func (s *ValueContext) SetLaw(v antlr.Token) { s.law = v }

func (s *ValueContext) Get_name() INameContext { return s._name }

func (s *ValueContext) Get_sort() ISortContext { return s._sort }

func (s *ValueContext) GetResult() ISortContext { return s.result }

func (s *ValueContext) Set_name(v INameContext) { s._name = v }

func (s *ValueContext) Set_sort(v ISortContext) { s._sort = v }

func (s *ValueContext) SetResult(v ISortContext) { s.result = v }

func (s *ValueContext) GetNames() []INameContext { return s.names }

func (s *ValueContext) GetSorts() []ISortContext { return s.sorts }

func (s *ValueContext) SetNames(v []INameContext) { s.names = v }

func (s *ValueContext) SetSorts(v []ISortContext) { s.sorts = v }

func (s *ValueContext) COLON() antlr.TerminalNode {
	return s.GetToken(StepParserCOLON, 0)
}

func (s *ValueContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *ValueContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ValueContext) AllSort() []ISortContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISortContext); ok {
			len++
		}
	}

	tst := make([]ISortContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISortContext); ok {
			tst[i] = t.(ISortContext)
			i++
		}
	}

	return tst
}

func (s *ValueContext) Sort(i int) ISortContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISortContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISortContext)
}

func (s *ValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Value() (localctx IValueContext) {
	localctx = NewValueContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, StepParserRULE_value)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(439)
		p.Match(StepParserT__32)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(441)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 46, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(440)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ValueContext).law = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&120259084288) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ValueContext).law = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(443)

		var _x = p.Name()

		localctx.(*ValueContext)._name = _x
	}
	localctx.(*ValueContext).names = append(localctx.(*ValueContext).names, localctx.(*ValueContext)._name)
	p.SetState(448)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == StepParserT__3 {
		{
			p.SetState(444)
			p.Match(StepParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(445)

			var _x = p.Name()

			localctx.(*ValueContext)._name = _x
		}
		localctx.(*ValueContext).names = append(localctx.(*ValueContext).names, localctx.(*ValueContext)._name)

		p.SetState(450)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(451)
		p.Match(StepParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(452)

		var _x = p.Sort()

		localctx.(*ValueContext)._sort = _x
	}
	localctx.(*ValueContext).sorts = append(localctx.(*ValueContext).sorts, localctx.(*ValueContext)._sort)
	p.SetState(462)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == StepParserT__36 || _la == StepParserT__37 {
		p.SetState(457)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == StepParserT__36 {
			{
				p.SetState(453)
				p.Match(StepParserT__36)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(454)

				var _x = p.Sort()

				localctx.(*ValueContext)._sort = _x
			}
			localctx.(*ValueContext).sorts = append(localctx.(*ValueContext).sorts, localctx.(*ValueContext)._sort)

			p.SetState(459)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(460)
			p.Match(StepParserT__37)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(461)

			var _x = p.Sort()

			localctx.(*ValueContext).result = _x
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IClaimContext is an interface to support dynamic dispatch.
type IClaimContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// Get_COLON returns the _COLON token.
	Get_COLON() antlr.Token

	// Get_AXIOM returns the _AXIOM token.
	Get_AXIOM() antlr.Token

	// Get_PROPERTY returns the _PROPERTY token.
	Get_PROPERTY() antlr.Token

	// Get_CONJECTURE returns the _CONJECTURE token.
	Get_CONJECTURE() antlr.Token

	// Get_tset1054 returns the _tset1054 token.
	Get_tset1054() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Set_COLON sets the _COLON token.
	Set_COLON(antlr.Token)

	// Set_AXIOM sets the _AXIOM token.
	Set_AXIOM(antlr.Token)

	// Set_PROPERTY sets the _PROPERTY token.
	Set_PROPERTY(antlr.Token)

	// Set_CONJECTURE sets the _CONJECTURE token.
	Set_CONJECTURE(antlr.Token)

	// Set_tset1054 sets the _tset1054 token.
	Set_tset1054(antlr.Token)

	// GetWords returns the words token list.
	GetWords() []antlr.Token

	// SetWords sets the words token list.
	SetWords([]antlr.Token)

	// Getter signatures
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	Expr() IExprContext
	AllAXIOM() []antlr.TerminalNode
	AXIOM(i int) antlr.TerminalNode
	AllPROPERTY() []antlr.TerminalNode
	PROPERTY(i int) antlr.TerminalNode
	AllCONJECTURE() []antlr.TerminalNode
	CONJECTURE(i int) antlr.TerminalNode

	// IsClaimContext differentiates from other interfaces.
	IsClaimContext()
}

type ClaimContext struct {
	antlr.BaseParserRuleContext
	parser      antlr.Parser
	kind        antlr.Token
	_COLON      antlr.Token
	words       []antlr.Token
	_AXIOM      antlr.Token
	_PROPERTY   antlr.Token
	_CONJECTURE antlr.Token
	_tset1054   antlr.Token
}

func NewEmptyClaimContext() *ClaimContext {
	var p = new(ClaimContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_claim
	return p
}

func InitEmptyClaimContext(p *ClaimContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_claim
}

func (*ClaimContext) IsClaimContext() {}

func NewClaimContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ClaimContext {
	var p = new(ClaimContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_claim

	return p
}

func (s *ClaimContext) GetParser() antlr.Parser { return s.parser }

func (s *ClaimContext) GetKind() antlr.Token { return s.kind }

func (s *ClaimContext) Get_COLON() antlr.Token { return s._COLON }

func (s *ClaimContext) Get_AXIOM() antlr.Token { return s._AXIOM }

func (s *ClaimContext) Get_PROPERTY() antlr.Token { return s._PROPERTY }

func (s *ClaimContext) Get_CONJECTURE() antlr.Token { return s._CONJECTURE }

func (s *ClaimContext) Get_tset1054() antlr.Token { return s._tset1054 }

func (s *ClaimContext) SetKind(v antlr.Token) { s.kind = v }

func (s *ClaimContext) Set_COLON(v antlr.Token) { s._COLON = v }

func (s *ClaimContext) Set_AXIOM(v antlr.Token) { s._AXIOM = v }

func (s *ClaimContext) Set_PROPERTY(v antlr.Token) { s._PROPERTY = v }

func (s *ClaimContext) Set_CONJECTURE(v antlr.Token) { s._CONJECTURE = v }

func (s *ClaimContext) Set_tset1054(v antlr.Token) { s._tset1054 = v }

func (s *ClaimContext) GetWords() []antlr.Token { return s.words }

func (s *ClaimContext) SetWords(v []antlr.Token) { s.words = v }

func (s *ClaimContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(StepParserCOLON)
}

func (s *ClaimContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(StepParserCOLON, i)
}

func (s *ClaimContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ClaimContext) AllAXIOM() []antlr.TerminalNode {
	return s.GetTokens(StepParserAXIOM)
}

func (s *ClaimContext) AXIOM(i int) antlr.TerminalNode {
	return s.GetToken(StepParserAXIOM, i)
}

func (s *ClaimContext) AllPROPERTY() []antlr.TerminalNode {
	return s.GetTokens(StepParserPROPERTY)
}

func (s *ClaimContext) PROPERTY(i int) antlr.TerminalNode {
	return s.GetToken(StepParserPROPERTY, i)
}

func (s *ClaimContext) AllCONJECTURE() []antlr.TerminalNode {
	return s.GetTokens(StepParserCONJECTURE)
}

func (s *ClaimContext) CONJECTURE(i int) antlr.TerminalNode {
	return s.GetToken(StepParserCONJECTURE, i)
}

func (s *ClaimContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ClaimContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Claim() (localctx IClaimContext) {
	localctx = NewClaimContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, StepParserRULE_claim)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(464)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*ClaimContext).kind = _lt

		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-69)) & ^0x3f) == 0 && ((int64(1)<<(_la-69))&4101) != 0) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*ClaimContext).kind = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(468)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&281474842361695) != 0) {
		{
			p.SetState(465)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ClaimContext)._tset1054 = _lt

			_la = p.GetTokenStream().LA(1)

			if _la <= 0 || ((int64((_la-69)) & ^0x3f) == 0 && ((int64(1)<<(_la-69))&4198405) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ClaimContext)._tset1054 = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		localctx.(*ClaimContext).words = append(localctx.(*ClaimContext).words, localctx.(*ClaimContext)._tset1054)

		p.SetState(470)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(471)
		p.Match(StepParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(472)
		p.Expr()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IExprContext is an interface to support dynamic dispatch.
type IExprContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllOperand() []IOperandContext
	Operand(i int) IOperandContext
	AllOperator() []IOperatorContext
	Operator(i int) IOperatorContext

	// IsExprContext differentiates from other interfaces.
	IsExprContext()
}

type ExprContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExprContext() *ExprContext {
	var p = new(ExprContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_expr
	return p
}

func InitEmptyExprContext(p *ExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_expr
}

func (*ExprContext) IsExprContext() {}

func NewExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprContext {
	var p = new(ExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_expr

	return p
}

func (s *ExprContext) GetParser() antlr.Parser { return s.parser }

func (s *ExprContext) AllOperand() []IOperandContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperandContext); ok {
			len++
		}
	}

	tst := make([]IOperandContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperandContext); ok {
			tst[i] = t.(IOperandContext)
			i++
		}
	}

	return tst
}

func (s *ExprContext) Operand(i int) IOperandContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandContext)
}

func (s *ExprContext) AllOperator() []IOperatorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperatorContext); ok {
			len++
		}
	}

	tst := make([]IOperatorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperatorContext); ok {
			tst[i] = t.(IOperatorContext)
			i++
		}
	}

	return tst
}

func (s *ExprContext) Operator(i int) IOperatorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperatorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperatorContext)
}

func (s *ExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Expr() (localctx IExprContext) {
	localctx = NewExprContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, StepParserRULE_expr)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(474)
		p.Operand()
	}
	p.SetState(480)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&72057456599498816) != 0) || _la == StepParserMINUS {
		{
			p.SetState(475)
			p.Operator()
		}
		{
			p.SetState(476)
			p.Operand()
		}

		p.SetState(482)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IOperatorContext is an interface to support dynamic dispatch.
type IOperatorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	MINUS() antlr.TerminalNode

	// IsOperatorContext differentiates from other interfaces.
	IsOperatorContext()
}

type OperatorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOperatorContext() *OperatorContext {
	var p = new(OperatorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_operator
	return p
}

func InitEmptyOperatorContext(p *OperatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_operator
}

func (*OperatorContext) IsOperatorContext() {}

func NewOperatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperatorContext {
	var p = new(OperatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_operator

	return p
}

func (s *OperatorContext) GetParser() antlr.Parser { return s.parser }

func (s *OperatorContext) MINUS() antlr.TerminalNode {
	return s.GetToken(StepParserMINUS, 0)
}

func (s *OperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Operator() (localctx IOperatorContext) {
	localctx = NewOperatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 62, StepParserRULE_operator)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(483)
		_la = p.GetTokenStream().LA(1)

		if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&72057456599498816) != 0) || _la == StepParserMINUS) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IOperandContext is an interface to support dynamic dispatch.
type IOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_prefix returns the _prefix rule contexts.
	Get_prefix() IPrefixContext

	// Set_prefix sets the _prefix rule contexts.
	Set_prefix(IPrefixContext)

	// GetPrefixes returns the prefixes rule context list.
	GetPrefixes() []IPrefixContext

	// SetPrefixes sets the prefixes rule context list.
	SetPrefixes([]IPrefixContext)

	// Getter signatures
	Atom() IAtomContext
	AllPrefix() []IPrefixContext
	Prefix(i int) IPrefixContext

	// IsOperandContext differentiates from other interfaces.
	IsOperandContext()
}

type OperandContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	_prefix  IPrefixContext
	prefixes []IPrefixContext
}

func NewEmptyOperandContext() *OperandContext {
	var p = new(OperandContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = new(OperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_operand

	return p
}

func (s *OperandContext) GetParser() antlr.Parser { return s.parser }

func (s *OperandContext) Get_prefix() IPrefixContext { return s._prefix }

func (s *OperandContext) Set_prefix(v IPrefixContext) { s._prefix = v }

func (s *OperandContext) GetPrefixes() []IPrefixContext { return s.prefixes }

func (s *OperandContext) SetPrefixes(v []IPrefixContext) { s.prefixes = v }

func (s *OperandContext) Atom() IAtomContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAtomContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAtomContext)
}

func (s *OperandContext) AllPrefix() []IPrefixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPrefixContext); ok {
			len++
		}
	}

	tst := make([]IPrefixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPrefixContext); ok {
			tst[i] = t.(IPrefixContext)
			i++
		}
	}

	return tst
}

func (s *OperandContext) Prefix(i int) IPrefixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrefixContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPrefixContext)
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 64, StepParserRULE_operand)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(488)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-56)) & ^0x3f) == 0 && ((int64(1)<<(_la-56))&550296355071) != 0 {
		{
			p.SetState(485)

			var _x = p.Prefix()

			localctx.(*OperandContext)._prefix = _x
		}
		localctx.(*OperandContext).prefixes = append(localctx.(*OperandContext).prefixes, localctx.(*OperandContext)._prefix)

		p.SetState(490)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(491)
		p.Atom()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPrefixContext is an interface to support dynamic dispatch.
type IPrefixContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetCondition returns the condition rule contexts.
	GetCondition() IExprContext

	// GetYes returns the yes rule contexts.
	GetYes() IExprContext

	// SetCondition sets the condition rule contexts.
	SetCondition(IExprContext)

	// SetYes sets the yes rule contexts.
	SetYes(IExprContext)

	// Getter signatures
	MINUS() antlr.TerminalNode
	Binders() IBindersContext
	FORALL() antlr.TerminalNode
	EXISTS() antlr.TerminalNode
	UNIQUE() antlr.TerminalNode
	IF() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsPrefixContext differentiates from other interfaces.
	IsPrefixContext()
}

type PrefixContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	condition IExprContext
	yes       IExprContext
}

func NewEmptyPrefixContext() *PrefixContext {
	var p = new(PrefixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_prefix
	return p
}

func InitEmptyPrefixContext(p *PrefixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_prefix
}

func (*PrefixContext) IsPrefixContext() {}

func NewPrefixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrefixContext {
	var p = new(PrefixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_prefix

	return p
}

func (s *PrefixContext) GetParser() antlr.Parser { return s.parser }

func (s *PrefixContext) GetCondition() IExprContext { return s.condition }

func (s *PrefixContext) GetYes() IExprContext { return s.yes }

func (s *PrefixContext) SetCondition(v IExprContext) { s.condition = v }

func (s *PrefixContext) SetYes(v IExprContext) { s.yes = v }

func (s *PrefixContext) MINUS() antlr.TerminalNode {
	return s.GetToken(StepParserMINUS, 0)
}

func (s *PrefixContext) Binders() IBindersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindersContext)
}

func (s *PrefixContext) FORALL() antlr.TerminalNode {
	return s.GetToken(StepParserFORALL, 0)
}

func (s *PrefixContext) EXISTS() antlr.TerminalNode {
	return s.GetToken(StepParserEXISTS, 0)
}

func (s *PrefixContext) UNIQUE() antlr.TerminalNode {
	return s.GetToken(StepParserUNIQUE, 0)
}

func (s *PrefixContext) IF() antlr.TerminalNode {
	return s.GetToken(StepParserIF, 0)
}

func (s *PrefixContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *PrefixContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *PrefixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrefixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Prefix() (localctx IPrefixContext) {
	localctx = NewPrefixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 66, StepParserRULE_prefix)
	var _la int

	p.SetState(504)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserT__55, StepParserT__56, StepParserT__57, StepParserT__58, StepParserT__59, StepParserT__60, StepParserT__61, StepParserT__62, StepParserMINUS:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(493)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-56)) & ^0x3f) == 0 && ((int64(1)<<(_la-56))&549755814143) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case StepParserEXISTS, StepParserFORALL, StepParserUNIQUE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(494)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-75)) & ^0x3f) == 0 && ((int64(1)<<(_la-75))&1027) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(495)
			p.Binders()
		}
		{
			p.SetState(496)
			p.Match(StepParserT__63)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case StepParserIF:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(498)
			p.Match(StepParserIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(499)

			var _x = p.Expr()

			localctx.(*PrefixContext).condition = _x
		}
		{
			p.SetState(500)
			p.Match(StepParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(501)

			var _x = p.Expr()

			localctx.(*PrefixContext).yes = _x
		}
		{
			p.SetState(502)
			p.Match(StepParserT__20)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAtomContext is an interface to support dynamic dispatch.
type IAtomContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_expr returns the _expr rule contexts.
	Get_expr() IExprContext

	// Get_ending returns the _ending rule contexts.
	Get_ending() IEndingContext

	// Get_suffix returns the _suffix rule contexts.
	Get_suffix() ISuffixContext

	// Set_expr sets the _expr rule contexts.
	Set_expr(IExprContext)

	// Set_ending sets the _ending rule contexts.
	Set_ending(IEndingContext)

	// Set_suffix sets the _suffix rule contexts.
	Set_suffix(ISuffixContext)

	// GetItems returns the items rule context list.
	GetItems() []IExprContext

	// GetEndings returns the endings rule context list.
	GetEndings() []IEndingContext

	// GetSuffixes returns the suffixes rule context list.
	GetSuffixes() []ISuffixContext

	// SetItems sets the items rule context list.
	SetItems([]IExprContext)

	// SetEndings sets the endings rule context list.
	SetEndings([]IEndingContext)

	// SetSuffixes sets the suffixes rule context list.
	SetSuffixes([]ISuffixContext)

	// Getter signatures
	NUMBER() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	Name() INameContext
	RBRACE() antlr.TerminalNode
	CALL() antlr.TerminalNode
	AllEnding() []IEndingContext
	Ending(i int) IEndingContext
	AllSuffix() []ISuffixContext
	Suffix(i int) ISuffixContext

	// IsAtomContext differentiates from other interfaces.
	IsAtomContext()
}

type AtomContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	_expr    IExprContext
	items    []IExprContext
	_ending  IEndingContext
	endings  []IEndingContext
	_suffix  ISuffixContext
	suffixes []ISuffixContext
}

func NewEmptyAtomContext() *AtomContext {
	var p = new(AtomContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_atom
	return p
}

func InitEmptyAtomContext(p *AtomContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_atom
}

func (*AtomContext) IsAtomContext() {}

func NewAtomContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AtomContext {
	var p = new(AtomContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_atom

	return p
}

func (s *AtomContext) GetParser() antlr.Parser { return s.parser }

func (s *AtomContext) Get_expr() IExprContext { return s._expr }

func (s *AtomContext) Get_ending() IEndingContext { return s._ending }

func (s *AtomContext) Get_suffix() ISuffixContext { return s._suffix }

func (s *AtomContext) Set_expr(v IExprContext) { s._expr = v }

func (s *AtomContext) Set_ending(v IEndingContext) { s._ending = v }

func (s *AtomContext) Set_suffix(v ISuffixContext) { s._suffix = v }

func (s *AtomContext) GetItems() []IExprContext { return s.items }

func (s *AtomContext) GetEndings() []IEndingContext { return s.endings }

func (s *AtomContext) GetSuffixes() []ISuffixContext { return s.suffixes }

func (s *AtomContext) SetItems(v []IExprContext) { s.items = v }

func (s *AtomContext) SetEndings(v []IEndingContext) { s.endings = v }

func (s *AtomContext) SetSuffixes(v []ISuffixContext) { s.suffixes = v }

func (s *AtomContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(StepParserNUMBER, 0)
}

func (s *AtomContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(StepParserLPAREN, 0)
}

func (s *AtomContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(StepParserRPAREN, 0)
}

func (s *AtomContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *AtomContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *AtomContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *AtomContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(StepParserRBRACE, 0)
}

func (s *AtomContext) CALL() antlr.TerminalNode {
	return s.GetToken(StepParserCALL, 0)
}

func (s *AtomContext) AllEnding() []IEndingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEndingContext); ok {
			len++
		}
	}

	tst := make([]IEndingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEndingContext); ok {
			tst[i] = t.(IEndingContext)
			i++
		}
	}

	return tst
}

func (s *AtomContext) Ending(i int) IEndingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEndingContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEndingContext)
}

func (s *AtomContext) AllSuffix() []ISuffixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISuffixContext); ok {
			len++
		}
	}

	tst := make([]ISuffixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISuffixContext); ok {
			tst[i] = t.(ISuffixContext)
			i++
		}
	}

	return tst
}

func (s *AtomContext) Suffix(i int) ISuffixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISuffixContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISuffixContext)
}

func (s *AtomContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AtomContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Atom() (localctx IAtomContext) {
	localctx = NewAtomContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 68, StepParserRULE_atom)
	var _la int

	p.SetState(549)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserT__64, StepParserT__65, StepParserNUMBER:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(506)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-65)) & ^0x3f) == 0 && ((int64(1)<<(_la-65))&549755813891) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case StepParserLPAREN:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(507)
			p.Match(StepParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(508)

			var _x = p.Expr()

			localctx.(*AtomContext)._expr = _x
		}
		localctx.(*AtomContext).items = append(localctx.(*AtomContext).items, localctx.(*AtomContext)._expr)
		p.SetState(513)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == StepParserT__3 {
			{
				p.SetState(509)
				p.Match(StepParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(510)

				var _x = p.Expr()

				localctx.(*AtomContext)._expr = _x
			}
			localctx.(*AtomContext).items = append(localctx.(*AtomContext).items, localctx.(*AtomContext)._expr)

			p.SetState(515)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(516)
			p.Match(StepParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__4, StepParserT__6, StepParserT__9, StepParserT__10, StepParserT__11, StepParserT__12, StepParserT__13, StepParserT__14, StepParserT__15, StepParserT__16, StepParserT__17, StepParserT__21, StepParserT__22, StepParserT__26, StepParserT__27, StepParserT__28, StepParserT__29, StepParserT__30, StepParserT__32, StepParserT__33, StepParserT__34, StepParserT__35, StepParserARRAY, StepParserAWAIT, StepParserCHANNEL, StepParserCONSUME, StepParserDO, StepParserENABLE, StepParserMODREL, StepParserOF, StepParserREPEAT, StepParserSYSTEM, StepParserUNTIL, StepParserWHEN, StepParserWHERE, StepParserWHILE, StepParserNAME:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(518)
			p.Name()
		}
		p.SetState(541)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		switch p.GetTokenStream().LA(1) {
		case StepParserT__7:
			{
				p.SetState(519)
				p.Match(StepParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(520)

				var _x = p.Ending()

				localctx.(*AtomContext)._ending = _x
			}
			localctx.(*AtomContext).endings = append(localctx.(*AtomContext).endings, localctx.(*AtomContext)._ending)
			p.SetState(525)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == StepParserT__3 {
				{
					p.SetState(521)
					p.Match(StepParserT__3)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(522)

					var _x = p.Ending()

					localctx.(*AtomContext)._ending = _x
				}
				localctx.(*AtomContext).endings = append(localctx.(*AtomContext).endings, localctx.(*AtomContext)._ending)

				p.SetState(527)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(528)
				p.Match(StepParserRBRACE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case StepParserCALL:
			{
				p.SetState(530)
				p.Match(StepParserCALL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(531)

				var _x = p.Expr()

				localctx.(*AtomContext)._expr = _x
			}
			localctx.(*AtomContext).items = append(localctx.(*AtomContext).items, localctx.(*AtomContext)._expr)
			p.SetState(536)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == StepParserT__3 {
				{
					p.SetState(532)
					p.Match(StepParserT__3)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(533)

					var _x = p.Expr()

					localctx.(*AtomContext)._expr = _x
				}
				localctx.(*AtomContext).items = append(localctx.(*AtomContext).items, localctx.(*AtomContext)._expr)

				p.SetState(538)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(539)
				p.Match(StepParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case StepParserEOF, StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__3, StepParserT__4, StepParserT__5, StepParserT__6, StepParserT__8, StepParserT__9, StepParserT__10, StepParserT__11, StepParserT__12, StepParserT__13, StepParserT__14, StepParserT__15, StepParserT__16, StepParserT__17, StepParserT__18, StepParserT__19, StepParserT__20, StepParserT__21, StepParserT__22, StepParserT__23, StepParserT__24, StepParserT__25, StepParserT__26, StepParserT__27, StepParserT__28, StepParserT__29, StepParserT__30, StepParserT__31, StepParserT__32, StepParserT__33, StepParserT__34, StepParserT__35, StepParserT__36, StepParserT__37, StepParserT__38, StepParserT__39, StepParserT__40, StepParserT__41, StepParserT__42, StepParserT__43, StepParserT__44, StepParserT__45, StepParserT__46, StepParserT__47, StepParserT__48, StepParserT__49, StepParserT__50, StepParserT__51, StepParserT__52, StepParserT__53, StepParserT__54, StepParserARRAY, StepParserAWAIT, StepParserAXIOM, StepParserCHANNEL, StepParserCONJECTURE, StepParserCONSUME, StepParserDO, StepParserENABLE, StepParserIF, StepParserMODREL, StepParserOF, StepParserOR, StepParserPROPERTY, StepParserREPEAT, StepParserSYSTEM, StepParserTRANSITION, StepParserUNTIL, StepParserWHEN, StepParserWHERE, StepParserWHILE, StepParserDOTS, StepParserLBRACK, StepParserLPAREN, StepParserMINUS, StepParserPRIME, StepParserRBRACK, StepParserRPAREN, StepParserSEMI, StepParserNAME, StepParserINDEX:

		default:
		}
		p.SetState(546)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == StepParserPRIME || _la == StepParserINDEX {
			{
				p.SetState(543)

				var _x = p.Suffix()

				localctx.(*AtomContext)._suffix = _x
			}
			localctx.(*AtomContext).suffixes = append(localctx.(*AtomContext).suffixes, localctx.(*AtomContext)._suffix)

			p.SetState(548)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IEndingContext is an interface to support dynamic dispatch.
type IEndingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NUMBER() antlr.TerminalNode
	NAME() antlr.TerminalNode

	// IsEndingContext differentiates from other interfaces.
	IsEndingContext()
}

type EndingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEndingContext() *EndingContext {
	var p = new(EndingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_ending
	return p
}

func InitEmptyEndingContext(p *EndingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_ending
}

func (*EndingContext) IsEndingContext() {}

func NewEndingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EndingContext {
	var p = new(EndingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_ending

	return p
}

func (s *EndingContext) GetParser() antlr.Parser { return s.parser }

func (s *EndingContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(StepParserNUMBER, 0)
}

func (s *EndingContext) NAME() antlr.TerminalNode {
	return s.GetToken(StepParserNAME, 0)
}

func (s *EndingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EndingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Ending() (localctx IEndingContext) {
	localctx = NewEndingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 70, StepParserRULE_ending)
	var _la int

	p.SetState(556)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserNUMBER:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(551)
			p.Match(StepParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(553)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == StepParserNAME {
			{
				p.SetState(552)
				p.Match(StepParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case StepParserNAME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(555)
			p.Match(StepParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISuffixContext is an interface to support dynamic dispatch.
type ISuffixContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_expr returns the _expr rule contexts.
	Get_expr() IExprContext

	// Set_expr sets the _expr rule contexts.
	Set_expr(IExprContext)

	// GetItems returns the items rule context list.
	GetItems() []IExprContext

	// SetItems sets the items rule context list.
	SetItems([]IExprContext)

	// Getter signatures
	INDEX() antlr.TerminalNode
	RBRACK() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	PRIME() antlr.TerminalNode

	// IsSuffixContext differentiates from other interfaces.
	IsSuffixContext()
}

type SuffixContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_expr  IExprContext
	items  []IExprContext
}

func NewEmptySuffixContext() *SuffixContext {
	var p = new(SuffixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_suffix
	return p
}

func InitEmptySuffixContext(p *SuffixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_suffix
}

func (*SuffixContext) IsSuffixContext() {}

func NewSuffixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SuffixContext {
	var p = new(SuffixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_suffix

	return p
}

func (s *SuffixContext) GetParser() antlr.Parser { return s.parser }

func (s *SuffixContext) Get_expr() IExprContext { return s._expr }

func (s *SuffixContext) Set_expr(v IExprContext) { s._expr = v }

func (s *SuffixContext) GetItems() []IExprContext { return s.items }

func (s *SuffixContext) SetItems(v []IExprContext) { s.items = v }

func (s *SuffixContext) INDEX() antlr.TerminalNode {
	return s.GetToken(StepParserINDEX, 0)
}

func (s *SuffixContext) RBRACK() antlr.TerminalNode {
	return s.GetToken(StepParserRBRACK, 0)
}

func (s *SuffixContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *SuffixContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *SuffixContext) PRIME() antlr.TerminalNode {
	return s.GetToken(StepParserPRIME, 0)
}

func (s *SuffixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SuffixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Suffix() (localctx ISuffixContext) {
	localctx = NewSuffixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 72, StepParserRULE_suffix)
	var _la int

	p.SetState(570)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserINDEX:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(558)
			p.Match(StepParserINDEX)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(559)

			var _x = p.Expr()

			localctx.(*SuffixContext)._expr = _x
		}
		localctx.(*SuffixContext).items = append(localctx.(*SuffixContext).items, localctx.(*SuffixContext)._expr)
		p.SetState(564)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == StepParserT__3 {
			{
				p.SetState(560)
				p.Match(StepParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(561)

				var _x = p.Expr()

				localctx.(*SuffixContext)._expr = _x
			}
			localctx.(*SuffixContext).items = append(localctx.(*SuffixContext).items, localctx.(*SuffixContext)._expr)

			p.SetState(566)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(567)
			p.Match(StepParserRBRACK)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case StepParserPRIME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(569)
			p.Match(StepParserPRIME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Word() IWordContext
	ARRAY() antlr.TerminalNode
	CHANNEL() antlr.TerminalNode

	// IsNameContext differentiates from other interfaces.
	IsNameContext()
}

type NameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNameContext() *NameContext {
	var p = new(NameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) Word() IWordContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWordContext)
}

func (s *NameContext) ARRAY() antlr.TerminalNode {
	return s.GetToken(StepParserARRAY, 0)
}

func (s *NameContext) CHANNEL() antlr.TerminalNode {
	return s.GetToken(StepParserCHANNEL, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 74, StepParserRULE_name)
	p.SetState(575)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case StepParserT__0, StepParserT__1, StepParserT__2, StepParserT__4, StepParserT__6, StepParserT__9, StepParserT__10, StepParserT__11, StepParserT__12, StepParserT__13, StepParserT__14, StepParserT__15, StepParserT__16, StepParserT__17, StepParserT__21, StepParserT__22, StepParserT__26, StepParserT__27, StepParserT__28, StepParserT__29, StepParserT__30, StepParserT__32, StepParserT__33, StepParserT__34, StepParserT__35, StepParserAWAIT, StepParserCONSUME, StepParserDO, StepParserENABLE, StepParserMODREL, StepParserOF, StepParserREPEAT, StepParserSYSTEM, StepParserUNTIL, StepParserWHEN, StepParserWHERE, StepParserWHILE, StepParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(572)
			p.Word()
		}

	case StepParserARRAY:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(573)
			p.Match(StepParserARRAY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case StepParserCHANNEL:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(574)
			p.Match(StepParserCHANNEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IWordContext is an interface to support dynamic dispatch.
type IWordContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	WHERE() antlr.TerminalNode
	OF() antlr.TerminalNode
	AWAIT() antlr.TerminalNode
	CONSUME() antlr.TerminalNode
	WHEN() antlr.TerminalNode
	WHILE() antlr.TerminalNode
	DO() antlr.TerminalNode
	REPEAT() antlr.TerminalNode
	UNTIL() antlr.TerminalNode
	SYSTEM() antlr.TerminalNode
	ENABLE() antlr.TerminalNode
	MODREL() antlr.TerminalNode

	// IsWordContext differentiates from other interfaces.
	IsWordContext()
}

type WordContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyWordContext() *WordContext {
	var p = new(WordContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_word
	return p
}

func InitEmptyWordContext(p *WordContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = StepParserRULE_word
}

func (*WordContext) IsWordContext() {}

func NewWordContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WordContext {
	var p = new(WordContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = StepParserRULE_word

	return p
}

func (s *WordContext) GetParser() antlr.Parser { return s.parser }

func (s *WordContext) NAME() antlr.TerminalNode {
	return s.GetToken(StepParserNAME, 0)
}

func (s *WordContext) WHERE() antlr.TerminalNode {
	return s.GetToken(StepParserWHERE, 0)
}

func (s *WordContext) OF() antlr.TerminalNode {
	return s.GetToken(StepParserOF, 0)
}

func (s *WordContext) AWAIT() antlr.TerminalNode {
	return s.GetToken(StepParserAWAIT, 0)
}

func (s *WordContext) CONSUME() antlr.TerminalNode {
	return s.GetToken(StepParserCONSUME, 0)
}

func (s *WordContext) WHEN() antlr.TerminalNode {
	return s.GetToken(StepParserWHEN, 0)
}

func (s *WordContext) WHILE() antlr.TerminalNode {
	return s.GetToken(StepParserWHILE, 0)
}

func (s *WordContext) DO() antlr.TerminalNode {
	return s.GetToken(StepParserDO, 0)
}

func (s *WordContext) REPEAT() antlr.TerminalNode {
	return s.GetToken(StepParserREPEAT, 0)
}

func (s *WordContext) UNTIL() antlr.TerminalNode {
	return s.GetToken(StepParserUNTIL, 0)
}

func (s *WordContext) SYSTEM() antlr.TerminalNode {
	return s.GetToken(StepParserSYSTEM, 0)
}

func (s *WordContext) ENABLE() antlr.TerminalNode {
	return s.GetToken(StepParserENABLE, 0)
}

func (s *WordContext) MODREL() antlr.TerminalNode {
	return s.GetToken(StepParserMODREL, 0)
}

func (s *WordContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WordContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *StepParser) Word() (localctx IWordContext) {
	localctx = NewWordContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 76, StepParserRULE_word)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(577)
		_la = p.GetTokenStream().LA(1)

		if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&133022874798) != 0) || ((int64((_la-68)) & ^0x3f) == 0 && ((int64(1)<<(_la-68))&34363722865) != 0)) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// Code generated from ISPL.g4 by ANTLR 4.13.2. DO NOT EDIT.

package ispl // ISPL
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

type ISPLParser struct {
	*antlr.BaseParser
}

var ISPLParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func isplParserInit() {
	staticData := &ISPLParserStaticData
	staticData.LiteralNames = []string{
		"", "'Semantics'", "'='", "';'", "'Agent'", "'end'", "'Environment'",
		"'Lobsvars'", "'Obsvars'", "':'", "'Vars'", "'boolean'", "'..'", "'-'",
		"'{'", "','", "'}'", "'RedStates'", "'Actions'", "'Protocol'", "'Other'",
		"'Evolution'", "'if'", "'Evaluation'", "'InitStates'", "'Groups'", "'Fairness'",
		"'Formulae'", "'LTL'", "'CTL*'", "'!'", "'~'", "'or'", "'and'", "'<>'",
		"'!='", "'<'", "'<='", "'>'", "'>='", "'|'", "'^'", "'&'", "'+'", "'*'",
		"'/'", "'('", "')'", "'.'", "'Action'", "'true'", "'false'", "'->'",
		"'U'", "'AG'", "'AF'", "'AX'", "'EG'", "'EF'", "'EX'", "'A'", "'E'",
		"'G'", "'F'", "'X'", "'K'", "'GK'", "'GCK'", "'DK'", "'O'", "'GreenStates'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "MULTI", "SINGLE", "NAME", "NUMBER", "COMMENT", "SPACE",
	}
	staticData.RuleNames = []string{
		"file", "semantics", "agent", "agentName", "lobsvars", "obsvars", "vars",
		"variable", "integer", "names", "redStates", "actions", "protocol",
		"permit", "otherwise", "evolution", "change", "evaluation", "proposition",
		"initStates", "groups", "group", "fairness", "formulae", "property",
		"loneProperty", "expr", "operand", "formula", "modality", "atom",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 76, 377, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 1, 0, 3,
		0, 64, 8, 0, 1, 0, 4, 0, 67, 8, 0, 11, 0, 12, 0, 68, 1, 0, 1, 0, 1, 0,
		3, 0, 74, 8, 0, 1, 0, 3, 0, 77, 8, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 2, 1, 2, 1, 2, 3, 2, 90, 8, 2, 1, 2, 3, 2, 93, 8, 2,
		1, 2, 3, 2, 96, 8, 2, 1, 2, 3, 2, 99, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 1, 3, 1, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 5,
		5, 117, 8, 5, 10, 5, 12, 5, 120, 9, 5, 1, 5, 1, 5, 1, 5, 1, 6, 1, 6, 1,
		6, 5, 6, 128, 8, 6, 10, 6, 12, 6, 131, 9, 6, 1, 6, 1, 6, 1, 6, 1, 7, 1,
		7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 3, 7, 144, 8, 7, 1, 7, 1, 7, 1,
		8, 3, 8, 149, 8, 8, 1, 8, 1, 8, 1, 9, 1, 9, 1, 9, 1, 9, 5, 9, 157, 8, 9,
		10, 9, 12, 9, 160, 9, 9, 3, 9, 162, 8, 9, 1, 9, 1, 9, 1, 10, 1, 10, 1,
		10, 1, 10, 1, 10, 3, 10, 171, 8, 10, 1, 10, 1, 10, 1, 10, 1, 11, 1, 11,
		1, 11, 1, 11, 1, 11, 1, 12, 1, 12, 1, 12, 5, 12, 184, 8, 12, 10, 12, 12,
		12, 187, 9, 12, 1, 12, 3, 12, 190, 8, 12, 1, 12, 1, 12, 1, 12, 1, 13, 1,
		13, 1, 13, 1, 13, 1, 13, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 15, 1, 15,
		1, 15, 5, 15, 208, 8, 15, 10, 15, 12, 15, 211, 9, 15, 1, 15, 1, 15, 1,
		15, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 17, 1, 17, 5, 17, 223, 8, 17,
		10, 17, 12, 17, 226, 9, 17, 1, 17, 1, 17, 1, 17, 1, 18, 1, 18, 1, 18, 1,
		18, 1, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 20, 1, 20, 5, 20,
		244, 8, 20, 10, 20, 12, 20, 247, 9, 20, 1, 20, 1, 20, 1, 20, 1, 21, 1,
		21, 1, 21, 1, 21, 1, 21, 1, 21, 5, 21, 258, 8, 21, 10, 21, 12, 21, 261,
		9, 21, 1, 21, 1, 21, 1, 21, 1, 22, 1, 22, 1, 22, 1, 22, 5, 22, 270, 8,
		22, 10, 22, 12, 22, 273, 9, 22, 1, 22, 1, 22, 1, 22, 1, 23, 1, 23, 1, 23,
		1, 23, 5, 23, 282, 8, 23, 10, 23, 12, 23, 285, 9, 23, 1, 23, 1, 23, 1,
		23, 1, 24, 3, 24, 291, 8, 24, 1, 24, 1, 24, 1, 25, 1, 25, 3, 25, 297, 8,
		25, 1, 25, 1, 25, 1, 26, 5, 26, 302, 8, 26, 10, 26, 12, 26, 305, 9, 26,
		1, 26, 1, 26, 1, 26, 5, 26, 310, 8, 26, 10, 26, 12, 26, 313, 9, 26, 1,
		26, 5, 26, 316, 8, 26, 10, 26, 12, 26, 319, 9, 26, 1, 27, 1, 27, 1, 27,
		1, 27, 1, 27, 1, 27, 1, 27, 3, 27, 328, 8, 27, 1, 27, 3, 27, 331, 8, 27,
		1, 28, 5, 28, 334, 8, 28, 10, 28, 12, 28, 337, 9, 28, 1, 28, 1, 28, 1,
		28, 5, 28, 342, 8, 28, 10, 28, 12, 28, 345, 9, 28, 1, 28, 5, 28, 348, 8,
		28, 10, 28, 12, 28, 351, 9, 28, 1, 29, 1, 29, 1, 29, 1, 29, 3, 29, 357,
		8, 29, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1,
		30, 1, 30, 1, 30, 1, 30, 1, 30, 3, 30, 373, 8, 30, 3, 30, 375, 8, 30, 1,
		30, 0, 0, 31, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
		32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 0, 11, 1, 0,
		71, 72, 2, 0, 6, 6, 73, 73, 1, 0, 28, 29, 2, 0, 13, 13, 30, 31, 3, 0, 2,
		2, 13, 13, 32, 45, 2, 0, 49, 49, 73, 73, 2, 0, 49, 51, 74, 74, 2, 0, 32,
		33, 52, 53, 2, 0, 30, 30, 54, 64, 1, 0, 65, 69, 2, 0, 17, 17, 70, 70, 384,
		0, 63, 1, 0, 0, 0, 2, 81, 1, 0, 0, 0, 4, 86, 1, 0, 0, 0, 6, 106, 1, 0,
		0, 0, 8, 108, 1, 0, 0, 0, 10, 113, 1, 0, 0, 0, 12, 124, 1, 0, 0, 0, 14,
		135, 1, 0, 0, 0, 16, 148, 1, 0, 0, 0, 18, 152, 1, 0, 0, 0, 20, 165, 1,
		0, 0, 0, 22, 175, 1, 0, 0, 0, 24, 180, 1, 0, 0, 0, 26, 194, 1, 0, 0, 0,
		28, 199, 1, 0, 0, 0, 30, 204, 1, 0, 0, 0, 32, 215, 1, 0, 0, 0, 34, 220,
		1, 0, 0, 0, 36, 230, 1, 0, 0, 0, 38, 235, 1, 0, 0, 0, 40, 241, 1, 0, 0,
		0, 42, 251, 1, 0, 0, 0, 44, 265, 1, 0, 0, 0, 46, 277, 1, 0, 0, 0, 48, 290,
		1, 0, 0, 0, 50, 294, 1, 0, 0, 0, 52, 303, 1, 0, 0, 0, 54, 330, 1, 0, 0,
		0, 56, 335, 1, 0, 0, 0, 58, 356, 1, 0, 0, 0, 60, 374, 1, 0, 0, 0, 62, 64,
		3, 2, 1, 0, 63, 62, 1, 0, 0, 0, 63, 64, 1, 0, 0, 0, 64, 66, 1, 0, 0, 0,
		65, 67, 3, 4, 2, 0, 66, 65, 1, 0, 0, 0, 67, 68, 1, 0, 0, 0, 68, 66, 1,
		0, 0, 0, 68, 69, 1, 0, 0, 0, 69, 70, 1, 0, 0, 0, 70, 71, 3, 34, 17, 0,
		71, 73, 3, 38, 19, 0, 72, 74, 3, 40, 20, 0, 73, 72, 1, 0, 0, 0, 73, 74,
		1, 0, 0, 0, 74, 76, 1, 0, 0, 0, 75, 77, 3, 44, 22, 0, 76, 75, 1, 0, 0,
		0, 76, 77, 1, 0, 0, 0, 77, 78, 1, 0, 0, 0, 78, 79, 3, 46, 23, 0, 79, 80,
		5, 0, 0, 1, 80, 1, 1, 0, 0, 0, 81, 82, 5, 1, 0, 0, 82, 83, 5, 2, 0, 0,
		83, 84, 7, 0, 0, 0, 84, 85, 5, 3, 0, 0, 85, 3, 1, 0, 0, 0, 86, 87, 5, 4,
		0, 0, 87, 89, 3, 6, 3, 0, 88, 90, 3, 8, 4, 0, 89, 88, 1, 0, 0, 0, 89, 90,
		1, 0, 0, 0, 90, 92, 1, 0, 0, 0, 91, 93, 3, 10, 5, 0, 92, 91, 1, 0, 0, 0,
		92, 93, 1, 0, 0, 0, 93, 95, 1, 0, 0, 0, 94, 96, 3, 12, 6, 0, 95, 94, 1,
		0, 0, 0, 95, 96, 1, 0, 0, 0, 96, 98, 1, 0, 0, 0, 97, 99, 3, 20, 10, 0,
		98, 97, 1, 0, 0, 0, 98, 99, 1, 0, 0, 0, 99, 100, 1, 0, 0, 0, 100, 101,
		3, 22, 11, 0, 101, 102, 3, 24, 12, 0, 102, 103, 3, 30, 15, 0, 103, 104,
		5, 5, 0, 0, 104, 105, 5, 4, 0, 0, 105, 5, 1, 0, 0, 0, 106, 107, 7, 1, 0,
		0, 107, 7, 1, 0, 0, 0, 108, 109, 5, 7, 0, 0, 109, 110, 5, 2, 0, 0, 110,
		111, 3, 18, 9, 0, 111, 112, 5, 3, 0, 0, 112, 9, 1, 0, 0, 0, 113, 114, 5,
		8, 0, 0, 114, 118, 5, 9, 0, 0, 115, 117, 3, 14, 7, 0, 116, 115, 1, 0, 0,
		0, 117, 120, 1, 0, 0, 0, 118, 116, 1, 0, 0, 0, 118, 119, 1, 0, 0, 0, 119,
		121, 1, 0, 0, 0, 120, 118, 1, 0, 0, 0, 121, 122, 5, 5, 0, 0, 122, 123,
		5, 8, 0, 0, 123, 11, 1, 0, 0, 0, 124, 125, 5, 10, 0, 0, 125, 129, 5, 9,
		0, 0, 126, 128, 3, 14, 7, 0, 127, 126, 1, 0, 0, 0, 128, 131, 1, 0, 0, 0,
		129, 127, 1, 0, 0, 0, 129, 130, 1, 0, 0, 0, 130, 132, 1, 0, 0, 0, 131,
		129, 1, 0, 0, 0, 132, 133, 5, 5, 0, 0, 133, 134, 5, 10, 0, 0, 134, 13,
		1, 0, 0, 0, 135, 136, 5, 73, 0, 0, 136, 143, 5, 9, 0, 0, 137, 144, 5, 11,
		0, 0, 138, 139, 3, 16, 8, 0, 139, 140, 5, 12, 0, 0, 140, 141, 3, 16, 8,
		0, 141, 144, 1, 0, 0, 0, 142, 144, 3, 18, 9, 0, 143, 137, 1, 0, 0, 0, 143,
		138, 1, 0, 0, 0, 143, 142, 1, 0, 0, 0, 144, 145, 1, 0, 0, 0, 145, 146,
		5, 3, 0, 0, 146, 15, 1, 0, 0, 0, 147, 149, 5, 13, 0, 0, 148, 147, 1, 0,
		0, 0, 148, 149, 1, 0, 0, 0, 149, 150, 1, 0, 0, 0, 150, 151, 5, 74, 0, 0,
		151, 17, 1, 0, 0, 0, 152, 161, 5, 14, 0, 0, 153, 158, 5, 73, 0, 0, 154,
		155, 5, 15, 0, 0, 155, 157, 5, 73, 0, 0, 156, 154, 1, 0, 0, 0, 157, 160,
		1, 0, 0, 0, 158, 156, 1, 0, 0, 0, 158, 159, 1, 0, 0, 0, 159, 162, 1, 0,
		0, 0, 160, 158, 1, 0, 0, 0, 161, 153, 1, 0, 0, 0, 161, 162, 1, 0, 0, 0,
		162, 163, 1, 0, 0, 0, 163, 164, 5, 16, 0, 0, 164, 19, 1, 0, 0, 0, 165,
		166, 5, 17, 0, 0, 166, 170, 5, 9, 0, 0, 167, 168, 3, 52, 26, 0, 168, 169,
		5, 3, 0, 0, 169, 171, 1, 0, 0, 0, 170, 167, 1, 0, 0, 0, 170, 171, 1, 0,
		0, 0, 171, 172, 1, 0, 0, 0, 172, 173, 5, 5, 0, 0, 173, 174, 5, 17, 0, 0,
		174, 21, 1, 0, 0, 0, 175, 176, 5, 18, 0, 0, 176, 177, 5, 2, 0, 0, 177,
		178, 3, 18, 9, 0, 178, 179, 5, 3, 0, 0, 179, 23, 1, 0, 0, 0, 180, 181,
		5, 19, 0, 0, 181, 185, 5, 9, 0, 0, 182, 184, 3, 26, 13, 0, 183, 182, 1,
		0, 0, 0, 184, 187, 1, 0, 0, 0, 185, 183, 1, 0, 0, 0, 185, 186, 1, 0, 0,
		0, 186, 189, 1, 0, 0, 0, 187, 185, 1, 0, 0, 0, 188, 190, 3, 28, 14, 0,
		189, 188, 1, 0, 0, 0, 189, 190, 1, 0, 0, 0, 190, 191, 1, 0, 0, 0, 191,
		192, 5, 5, 0, 0, 192, 193, 5, 19, 0, 0, 193, 25, 1, 0, 0, 0, 194, 195,
		3, 52, 26, 0, 195, 196, 5, 9, 0, 0, 196, 197, 3, 18, 9, 0, 197, 198, 5,
		3, 0, 0, 198, 27, 1, 0, 0, 0, 199, 200, 5, 20, 0, 0, 200, 201, 5, 9, 0,
		0, 201, 202, 3, 18, 9, 0, 202, 203, 5, 3, 0, 0, 203, 29, 1, 0, 0, 0, 204,
		205, 5, 21, 0, 0, 205, 209, 5, 9, 0, 0, 206, 208, 3, 32, 16, 0, 207, 206,
		1, 0, 0, 0, 208, 211, 1, 0, 0, 0, 209, 207, 1, 0, 0, 0, 209, 210, 1, 0,
		0, 0, 210, 212, 1, 0, 0, 0, 211, 209, 1, 0, 0, 0, 212, 213, 5, 5, 0, 0,
		213, 214, 5, 21, 0, 0, 214, 31, 1, 0, 0, 0, 215, 216, 3, 52, 26, 0, 216,
		217, 5, 22, 0, 0, 217, 218, 3, 52, 26, 0, 218, 219, 5, 3, 0, 0, 219, 33,
		1, 0, 0, 0, 220, 224, 5, 23, 0, 0, 221, 223, 3, 36, 18, 0, 222, 221, 1,
		0, 0, 0, 223, 226, 1, 0, 0, 0, 224, 222, 1, 0, 0, 0, 224, 225, 1, 0, 0,
		0, 225, 227, 1, 0, 0, 0, 226, 224, 1, 0, 0, 0, 227, 228, 5, 5, 0, 0, 228,
		229, 5, 23, 0, 0, 229, 35, 1, 0, 0, 0, 230, 231, 5, 73, 0, 0, 231, 232,
		5, 22, 0, 0, 232, 233, 3, 52, 26, 0, 233, 234, 5, 3, 0, 0, 234, 37, 1,
		0, 0, 0, 235, 236, 5, 24, 0, 0, 236, 237, 3, 52, 26, 0, 237, 238, 5, 3,
		0, 0, 238, 239, 5, 5, 0, 0, 239, 240, 5, 24, 0, 0, 240, 39, 1, 0, 0, 0,
		241, 245, 5, 25, 0, 0, 242, 244, 3, 42, 21, 0, 243, 242, 1, 0, 0, 0, 244,
		247, 1, 0, 0, 0, 245, 243, 1, 0, 0, 0, 245, 246, 1, 0, 0, 0, 246, 248,
		1, 0, 0, 0, 247, 245, 1, 0, 0, 0, 248, 249, 5, 5, 0, 0, 249, 250, 5, 25,
		0, 0, 250, 41, 1, 0, 0, 0, 251, 252, 5, 73, 0, 0, 252, 253, 5, 2, 0, 0,
		253, 254, 5, 14, 0, 0, 254, 259, 3, 6, 3, 0, 255, 256, 5, 15, 0, 0, 256,
		258, 3, 6, 3, 0, 257, 255, 1, 0, 0, 0, 258, 261, 1, 0, 0, 0, 259, 257,
		1, 0, 0, 0, 259, 260, 1, 0, 0, 0, 260, 262, 1, 0, 0, 0, 261, 259, 1, 0,
		0, 0, 262, 263, 5, 16, 0, 0, 263, 264, 5, 3, 0, 0, 264, 43, 1, 0, 0, 0,
		265, 271, 5, 26, 0, 0, 266, 267, 3, 56, 28, 0, 267, 268, 5, 3, 0, 0, 268,
		270, 1, 0, 0, 0, 269, 266, 1, 0, 0, 0, 270, 273, 1, 0, 0, 0, 271, 269,
		1, 0, 0, 0, 271, 272, 1, 0, 0, 0, 272, 274, 1, 0, 0, 0, 273, 271, 1, 0,
		0, 0, 274, 275, 5, 5, 0, 0, 275, 276, 5, 26, 0, 0, 276, 45, 1, 0, 0, 0,
		277, 283, 5, 27, 0, 0, 278, 279, 3, 48, 24, 0, 279, 280, 5, 3, 0, 0, 280,
		282, 1, 0, 0, 0, 281, 278, 1, 0, 0, 0, 282, 285, 1, 0, 0, 0, 283, 281,
		1, 0, 0, 0, 283, 284, 1, 0, 0, 0, 284, 286, 1, 0, 0, 0, 285, 283, 1, 0,
		0, 0, 286, 287, 5, 5, 0, 0, 287, 288, 5, 27, 0, 0, 288, 47, 1, 0, 0, 0,
		289, 291, 7, 2, 0, 0, 290, 289, 1, 0, 0, 0, 290, 291, 1, 0, 0, 0, 291,
		292, 1, 0, 0, 0, 292, 293, 3, 56, 28, 0, 293, 49, 1, 0, 0, 0, 294, 296,
		3, 48, 24, 0, 295, 297, 5, 3, 0, 0, 296, 295, 1, 0, 0, 0, 296, 297, 1,
		0, 0, 0, 297, 298, 1, 0, 0, 0, 298, 299, 5, 0, 0, 1, 299, 51, 1, 0, 0,
		0, 300, 302, 7, 3, 0, 0, 301, 300, 1, 0, 0, 0, 302, 305, 1, 0, 0, 0, 303,
		301, 1, 0, 0, 0, 303, 304, 1, 0, 0, 0, 304, 306, 1, 0, 0, 0, 305, 303,
		1, 0, 0, 0, 306, 317, 3, 54, 27, 0, 307, 311, 7, 4, 0, 0, 308, 310, 7,
		3, 0, 0, 309, 308, 1, 0, 0, 0, 310, 313, 1, 0, 0, 0, 311, 309, 1, 0, 0,
		0, 311, 312, 1, 0, 0, 0, 312, 314, 1, 0, 0, 0, 313, 311, 1, 0, 0, 0, 314,
		316, 3, 54, 27, 0, 315, 307, 1, 0, 0, 0, 316, 319, 1, 0, 0, 0, 317, 315,
		1, 0, 0, 0, 317, 318, 1, 0, 0, 0, 318, 53, 1, 0, 0, 0, 319, 317, 1, 0,
		0, 0, 320, 321, 5, 46, 0, 0, 321, 322, 3, 52, 26, 0, 322, 323, 5, 47, 0,
		0, 323, 331, 1, 0, 0, 0, 324, 327, 7, 1, 0, 0, 325, 326, 5, 48, 0, 0, 326,
		328, 7, 5, 0, 0, 327, 325, 1, 0, 0, 0, 327, 328, 1, 0, 0, 0, 328, 331,
		1, 0, 0, 0, 329, 331, 7, 6, 0, 0, 330, 320, 1, 0, 0, 0, 330, 324, 1, 0,
		0, 0, 330, 329, 1, 0, 0, 0, 331, 55, 1, 0, 0, 0, 332, 334, 3, 58, 29, 0,
		333, 332, 1, 0, 0, 0, 334, 337, 1, 0, 0, 0, 335, 333, 1, 0, 0, 0, 335,
		336, 1, 0, 0, 0, 336, 338, 1, 0, 0, 0, 337, 335, 1, 0, 0, 0, 338, 349,
		3, 60, 30, 0, 339, 343, 7, 7, 0, 0, 340, 342, 3, 58, 29, 0, 341, 340, 1,
		0, 0, 0, 342, 345, 1, 0, 0, 0, 343, 341, 1, 0, 0, 0, 343, 344, 1, 0, 0,
		0, 344, 346, 1, 0, 0, 0, 345, 343, 1, 0, 0, 0, 346, 348, 3, 60, 30, 0,
		347, 339, 1, 0, 0, 0, 348, 351, 1, 0, 0, 0, 349, 347, 1, 0, 0, 0, 349,
		350, 1, 0, 0, 0, 350, 57, 1, 0, 0, 0, 351, 349, 1, 0, 0, 0, 352, 357, 7,
		8, 0, 0, 353, 354, 5, 36, 0, 0, 354, 355, 5, 73, 0, 0, 355, 357, 5, 38,
		0, 0, 356, 352, 1, 0, 0, 0, 356, 353, 1, 0, 0, 0, 357, 59, 1, 0, 0, 0,
		358, 359, 5, 46, 0, 0, 359, 360, 3, 56, 28, 0, 360, 361, 5, 47, 0, 0, 361,
		375, 1, 0, 0, 0, 362, 363, 7, 9, 0, 0, 363, 364, 5, 46, 0, 0, 364, 365,
		3, 6, 3, 0, 365, 366, 5, 15, 0, 0, 366, 367, 3, 56, 28, 0, 367, 368, 5,
		47, 0, 0, 368, 375, 1, 0, 0, 0, 369, 372, 3, 6, 3, 0, 370, 371, 5, 48,
		0, 0, 371, 373, 7, 10, 0, 0, 372, 370, 1, 0, 0, 0, 372, 373, 1, 0, 0, 0,
		373, 375, 1, 0, 0, 0, 374, 358, 1, 0, 0, 0, 374, 362, 1, 0, 0, 0, 374,
		369, 1, 0, 0, 0, 375, 61, 1, 0, 0, 0, 36, 63, 68, 73, 76, 89, 92, 95, 98,
		118, 129, 143, 148, 158, 161, 170, 185, 189, 209, 224, 245, 259, 271, 283,
		290, 296, 303, 311, 317, 327, 330, 335, 343, 349, 356, 372, 374,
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

// ISPLParserInit initializes any static state used to implement ISPLParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewISPLParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func ISPLParserInit() {
	staticData := &ISPLParserStaticData
	staticData.once.Do(isplParserInit)
}

// NewISPLParser produces a new parser instance for the optional input antlr.TokenStream.
func NewISPLParser(input antlr.TokenStream) *ISPLParser {
	ISPLParserInit()
	this := new(ISPLParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &ISPLParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "ISPL.g4"

	return this
}

// ISPLParser tokens.
const (
	ISPLParserEOF     = antlr.TokenEOF
	ISPLParserT__0    = 1
	ISPLParserT__1    = 2
	ISPLParserT__2    = 3
	ISPLParserT__3    = 4
	ISPLParserT__4    = 5
	ISPLParserT__5    = 6
	ISPLParserT__6    = 7
	ISPLParserT__7    = 8
	ISPLParserT__8    = 9
	ISPLParserT__9    = 10
	ISPLParserT__10   = 11
	ISPLParserT__11   = 12
	ISPLParserT__12   = 13
	ISPLParserT__13   = 14
	ISPLParserT__14   = 15
	ISPLParserT__15   = 16
	ISPLParserT__16   = 17
	ISPLParserT__17   = 18
	ISPLParserT__18   = 19
	ISPLParserT__19   = 20
	ISPLParserT__20   = 21
	ISPLParserT__21   = 22
	ISPLParserT__22   = 23
	ISPLParserT__23   = 24
	ISPLParserT__24   = 25
	ISPLParserT__25   = 26
	ISPLParserT__26   = 27
	ISPLParserT__27   = 28
	ISPLParserT__28   = 29
	ISPLParserT__29   = 30
	ISPLParserT__30   = 31
	ISPLParserT__31   = 32
	ISPLParserT__32   = 33
	ISPLParserT__33   = 34
	ISPLParserT__34   = 35
	ISPLParserT__35   = 36
	ISPLParserT__36   = 37
	ISPLParserT__37   = 38
	ISPLParserT__38   = 39
	ISPLParserT__39   = 40
	ISPLParserT__40   = 41
	ISPLParserT__41   = 42
	ISPLParserT__42   = 43
	ISPLParserT__43   = 44
	ISPLParserT__44   = 45
	ISPLParserT__45   = 46
	ISPLParserT__46   = 47
	ISPLParserT__47   = 48
	ISPLParserT__48   = 49
	ISPLParserT__49   = 50
	ISPLParserT__50   = 51
	ISPLParserT__51   = 52
	ISPLParserT__52   = 53
	ISPLParserT__53   = 54
	ISPLParserT__54   = 55
	ISPLParserT__55   = 56
	ISPLParserT__56   = 57
	ISPLParserT__57   = 58
	ISPLParserT__58   = 59
	ISPLParserT__59   = 60
	ISPLParserT__60   = 61
	ISPLParserT__61   = 62
	ISPLParserT__62   = 63
	ISPLParserT__63   = 64
	ISPLParserT__64   = 65
	ISPLParserT__65   = 66
	ISPLParserT__66   = 67
	ISPLParserT__67   = 68
	ISPLParserT__68   = 69
	ISPLParserT__69   = 70
	ISPLParserMULTI   = 71
	ISPLParserSINGLE  = 72
	ISPLParserNAME    = 73
	ISPLParserNUMBER  = 74
	ISPLParserCOMMENT = 75
	ISPLParserSPACE   = 76
)

// ISPLParser rules.
const (
	ISPLParserRULE_file         = 0
	ISPLParserRULE_semantics    = 1
	ISPLParserRULE_agent        = 2
	ISPLParserRULE_agentName    = 3
	ISPLParserRULE_lobsvars     = 4
	ISPLParserRULE_obsvars      = 5
	ISPLParserRULE_vars         = 6
	ISPLParserRULE_variable     = 7
	ISPLParserRULE_integer      = 8
	ISPLParserRULE_names        = 9
	ISPLParserRULE_redStates    = 10
	ISPLParserRULE_actions      = 11
	ISPLParserRULE_protocol     = 12
	ISPLParserRULE_permit       = 13
	ISPLParserRULE_otherwise    = 14
	ISPLParserRULE_evolution    = 15
	ISPLParserRULE_change       = 16
	ISPLParserRULE_evaluation   = 17
	ISPLParserRULE_proposition  = 18
	ISPLParserRULE_initStates   = 19
	ISPLParserRULE_groups       = 20
	ISPLParserRULE_group        = 21
	ISPLParserRULE_fairness     = 22
	ISPLParserRULE_formulae     = 23
	ISPLParserRULE_property     = 24
	ISPLParserRULE_loneProperty = 25
	ISPLParserRULE_expr         = 26
	ISPLParserRULE_operand      = 27
	ISPLParserRULE_formula      = 28
	ISPLParserRULE_modality     = 29
	ISPLParserRULE_atom         = 30
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Evaluation() IEvaluationContext
	InitStates() IInitStatesContext
	Formulae() IFormulaeContext
	EOF() antlr.TerminalNode
	Semantics() ISemanticsContext
	AllAgent() []IAgentContext
	Agent(i int) IAgentContext
	Groups() IGroupsContext
	Fairness() IFairnessContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = new(FileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) Evaluation() IEvaluationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEvaluationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEvaluationContext)
}

func (s *FileContext) InitStates() IInitStatesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInitStatesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInitStatesContext)
}

func (s *FileContext) Formulae() IFormulaeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFormulaeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFormulaeContext)
}

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(ISPLParserEOF, 0)
}

func (s *FileContext) Semantics() ISemanticsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISemanticsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISemanticsContext)
}

func (s *FileContext) AllAgent() []IAgentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAgentContext); ok {
			len++
		}
	}

	tst := make([]IAgentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAgentContext); ok {
			tst[i] = t.(IAgentContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Agent(i int) IAgentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAgentContext); ok {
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

	return t.(IAgentContext)
}

func (s *FileContext) Groups() IGroupsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupsContext)
}

func (s *FileContext) Fairness() IFairnessContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFairnessContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFairnessContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, ISPLParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(63)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__0 {
		{
			p.SetState(62)
			p.Semantics()
		}

	}
	p.SetState(66)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = _la == ISPLParserT__3 {
		{
			p.SetState(65)
			p.Agent()
		}

		p.SetState(68)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(70)
		p.Evaluation()
	}
	{
		p.SetState(71)
		p.InitStates()
	}
	p.SetState(73)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__24 {
		{
			p.SetState(72)
			p.Groups()
		}

	}
	p.SetState(76)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__25 {
		{
			p.SetState(75)
			p.Fairness()
		}

	}
	{
		p.SetState(78)
		p.Formulae()
	}
	{
		p.SetState(79)
		p.Match(ISPLParserEOF)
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

// ISemanticsContext is an interface to support dynamic dispatch.
type ISemanticsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	MULTI() antlr.TerminalNode
	SINGLE() antlr.TerminalNode

	// IsSemanticsContext differentiates from other interfaces.
	IsSemanticsContext()
}

type SemanticsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySemanticsContext() *SemanticsContext {
	var p = new(SemanticsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_semantics
	return p
}

func InitEmptySemanticsContext(p *SemanticsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_semantics
}

func (*SemanticsContext) IsSemanticsContext() {}

func NewSemanticsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SemanticsContext {
	var p = new(SemanticsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_semantics

	return p
}

func (s *SemanticsContext) GetParser() antlr.Parser { return s.parser }

func (s *SemanticsContext) MULTI() antlr.TerminalNode {
	return s.GetToken(ISPLParserMULTI, 0)
}

func (s *SemanticsContext) SINGLE() antlr.TerminalNode {
	return s.GetToken(ISPLParserSINGLE, 0)
}

func (s *SemanticsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SemanticsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Semantics() (localctx ISemanticsContext) {
	localctx = NewSemanticsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, ISPLParserRULE_semantics)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(81)
		p.Match(ISPLParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(82)
		p.Match(ISPLParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(83)
		_la = p.GetTokenStream().LA(1)

		if !(_la == ISPLParserMULTI || _la == ISPLParserSINGLE) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(84)
		p.Match(ISPLParserT__2)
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

// IAgentContext is an interface to support dynamic dispatch.
type IAgentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AgentName() IAgentNameContext
	Actions() IActionsContext
	Protocol() IProtocolContext
	Evolution() IEvolutionContext
	Lobsvars() ILobsvarsContext
	Obsvars() IObsvarsContext
	Vars() IVarsContext
	RedStates() IRedStatesContext

	// IsAgentContext differentiates from other interfaces.
	IsAgentContext()
}

type AgentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAgentContext() *AgentContext {
	var p = new(AgentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_agent
	return p
}

func InitEmptyAgentContext(p *AgentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_agent
}

func (*AgentContext) IsAgentContext() {}

func NewAgentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AgentContext {
	var p = new(AgentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_agent

	return p
}

func (s *AgentContext) GetParser() antlr.Parser { return s.parser }

func (s *AgentContext) AgentName() IAgentNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAgentNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAgentNameContext)
}

func (s *AgentContext) Actions() IActionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IActionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IActionsContext)
}

func (s *AgentContext) Protocol() IProtocolContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProtocolContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IProtocolContext)
}

func (s *AgentContext) Evolution() IEvolutionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEvolutionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEvolutionContext)
}

func (s *AgentContext) Lobsvars() ILobsvarsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILobsvarsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILobsvarsContext)
}

func (s *AgentContext) Obsvars() IObsvarsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IObsvarsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IObsvarsContext)
}

func (s *AgentContext) Vars() IVarsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVarsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVarsContext)
}

func (s *AgentContext) RedStates() IRedStatesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRedStatesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRedStatesContext)
}

func (s *AgentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AgentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Agent() (localctx IAgentContext) {
	localctx = NewAgentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, ISPLParserRULE_agent)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(86)
		p.Match(ISPLParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(87)
		p.AgentName()
	}
	p.SetState(89)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__6 {
		{
			p.SetState(88)
			p.Lobsvars()
		}

	}
	p.SetState(92)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__7 {
		{
			p.SetState(91)
			p.Obsvars()
		}

	}
	p.SetState(95)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__9 {
		{
			p.SetState(94)
			p.Vars()
		}

	}
	p.SetState(98)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__16 {
		{
			p.SetState(97)
			p.RedStates()
		}

	}
	{
		p.SetState(100)
		p.Actions()
	}
	{
		p.SetState(101)
		p.Protocol()
	}
	{
		p.SetState(102)
		p.Evolution()
	}
	{
		p.SetState(103)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(104)
		p.Match(ISPLParserT__3)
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

// IAgentNameContext is an interface to support dynamic dispatch.
type IAgentNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode

	// IsAgentNameContext differentiates from other interfaces.
	IsAgentNameContext()
}

type AgentNameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAgentNameContext() *AgentNameContext {
	var p = new(AgentNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_agentName
	return p
}

func InitEmptyAgentNameContext(p *AgentNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_agentName
}

func (*AgentNameContext) IsAgentNameContext() {}

func NewAgentNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AgentNameContext {
	var p = new(AgentNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_agentName

	return p
}

func (s *AgentNameContext) GetParser() antlr.Parser { return s.parser }

func (s *AgentNameContext) NAME() antlr.TerminalNode {
	return s.GetToken(ISPLParserNAME, 0)
}

func (s *AgentNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AgentNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) AgentName() (localctx IAgentNameContext) {
	localctx = NewAgentNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, ISPLParserRULE_agentName)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(106)
		_la = p.GetTokenStream().LA(1)

		if !(_la == ISPLParserT__5 || _la == ISPLParserNAME) {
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

// ILobsvarsContext is an interface to support dynamic dispatch.
type ILobsvarsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext

	// IsLobsvarsContext differentiates from other interfaces.
	IsLobsvarsContext()
}

type LobsvarsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLobsvarsContext() *LobsvarsContext {
	var p = new(LobsvarsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_lobsvars
	return p
}

func InitEmptyLobsvarsContext(p *LobsvarsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_lobsvars
}

func (*LobsvarsContext) IsLobsvarsContext() {}

func NewLobsvarsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LobsvarsContext {
	var p = new(LobsvarsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_lobsvars

	return p
}

func (s *LobsvarsContext) GetParser() antlr.Parser { return s.parser }

func (s *LobsvarsContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *LobsvarsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LobsvarsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Lobsvars() (localctx ILobsvarsContext) {
	localctx = NewLobsvarsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, ISPLParserRULE_lobsvars)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(108)
		p.Match(ISPLParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(109)
		p.Match(ISPLParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(110)
		p.Names()
	}
	{
		p.SetState(111)
		p.Match(ISPLParserT__2)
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

// IObsvarsContext is an interface to support dynamic dispatch.
type IObsvarsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllVariable() []IVariableContext
	Variable(i int) IVariableContext

	// IsObsvarsContext differentiates from other interfaces.
	IsObsvarsContext()
}

type ObsvarsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyObsvarsContext() *ObsvarsContext {
	var p = new(ObsvarsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_obsvars
	return p
}

func InitEmptyObsvarsContext(p *ObsvarsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_obsvars
}

func (*ObsvarsContext) IsObsvarsContext() {}

func NewObsvarsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ObsvarsContext {
	var p = new(ObsvarsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_obsvars

	return p
}

func (s *ObsvarsContext) GetParser() antlr.Parser { return s.parser }

func (s *ObsvarsContext) AllVariable() []IVariableContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IVariableContext); ok {
			len++
		}
	}

	tst := make([]IVariableContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IVariableContext); ok {
			tst[i] = t.(IVariableContext)
			i++
		}
	}

	return tst
}

func (s *ObsvarsContext) Variable(i int) IVariableContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariableContext); ok {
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

	return t.(IVariableContext)
}

func (s *ObsvarsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ObsvarsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Obsvars() (localctx IObsvarsContext) {
	localctx = NewObsvarsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, ISPLParserRULE_obsvars)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(113)
		p.Match(ISPLParserT__7)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(114)
		p.Match(ISPLParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(118)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ISPLParserNAME {
		{
			p.SetState(115)
			p.Variable()
		}

		p.SetState(120)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(121)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(122)
		p.Match(ISPLParserT__7)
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

// IVarsContext is an interface to support dynamic dispatch.
type IVarsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllVariable() []IVariableContext
	Variable(i int) IVariableContext

	// IsVarsContext differentiates from other interfaces.
	IsVarsContext()
}

type VarsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyVarsContext() *VarsContext {
	var p = new(VarsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_vars
	return p
}

func InitEmptyVarsContext(p *VarsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_vars
}

func (*VarsContext) IsVarsContext() {}

func NewVarsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VarsContext {
	var p = new(VarsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_vars

	return p
}

func (s *VarsContext) GetParser() antlr.Parser { return s.parser }

func (s *VarsContext) AllVariable() []IVariableContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IVariableContext); ok {
			len++
		}
	}

	tst := make([]IVariableContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IVariableContext); ok {
			tst[i] = t.(IVariableContext)
			i++
		}
	}

	return tst
}

func (s *VarsContext) Variable(i int) IVariableContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariableContext); ok {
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

	return t.(IVariableContext)
}

func (s *VarsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VarsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Vars() (localctx IVarsContext) {
	localctx = NewVarsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, ISPLParserRULE_vars)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(124)
		p.Match(ISPLParserT__9)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(125)
		p.Match(ISPLParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(129)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ISPLParserNAME {
		{
			p.SetState(126)
			p.Variable()
		}

		p.SetState(131)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(132)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(133)
		p.Match(ISPLParserT__9)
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

// IVariableContext is an interface to support dynamic dispatch.
type IVariableContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	AllInteger() []IIntegerContext
	Integer(i int) IIntegerContext
	Names() INamesContext

	// IsVariableContext differentiates from other interfaces.
	IsVariableContext()
}

type VariableContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyVariableContext() *VariableContext {
	var p = new(VariableContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_variable
	return p
}

func InitEmptyVariableContext(p *VariableContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_variable
}

func (*VariableContext) IsVariableContext() {}

func NewVariableContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VariableContext {
	var p = new(VariableContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_variable

	return p
}

func (s *VariableContext) GetParser() antlr.Parser { return s.parser }

func (s *VariableContext) NAME() antlr.TerminalNode {
	return s.GetToken(ISPLParserNAME, 0)
}

func (s *VariableContext) AllInteger() []IIntegerContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IIntegerContext); ok {
			len++
		}
	}

	tst := make([]IIntegerContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IIntegerContext); ok {
			tst[i] = t.(IIntegerContext)
			i++
		}
	}

	return tst
}

func (s *VariableContext) Integer(i int) IIntegerContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIntegerContext); ok {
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

	return t.(IIntegerContext)
}

func (s *VariableContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *VariableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariableContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Variable() (localctx IVariableContext) {
	localctx = NewVariableContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, ISPLParserRULE_variable)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(135)
		p.Match(ISPLParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(136)
		p.Match(ISPLParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(143)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ISPLParserT__10:
		{
			p.SetState(137)
			p.Match(ISPLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ISPLParserT__12, ISPLParserNUMBER:
		{
			p.SetState(138)
			p.Integer()
		}
		{
			p.SetState(139)
			p.Match(ISPLParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(140)
			p.Integer()
		}

	case ISPLParserT__13:
		{
			p.SetState(142)
			p.Names()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(145)
		p.Match(ISPLParserT__2)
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

// IIntegerContext is an interface to support dynamic dispatch.
type IIntegerContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NUMBER() antlr.TerminalNode

	// IsIntegerContext differentiates from other interfaces.
	IsIntegerContext()
}

type IntegerContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyIntegerContext() *IntegerContext {
	var p = new(IntegerContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_integer
	return p
}

func InitEmptyIntegerContext(p *IntegerContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_integer
}

func (*IntegerContext) IsIntegerContext() {}

func NewIntegerContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IntegerContext {
	var p = new(IntegerContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_integer

	return p
}

func (s *IntegerContext) GetParser() antlr.Parser { return s.parser }

func (s *IntegerContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(ISPLParserNUMBER, 0)
}

func (s *IntegerContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IntegerContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Integer() (localctx IIntegerContext) {
	localctx = NewIntegerContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, ISPLParserRULE_integer)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(148)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__12 {
		{
			p.SetState(147)
			p.Match(ISPLParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(150)
		p.Match(ISPLParserNUMBER)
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

// INamesContext is an interface to support dynamic dispatch.
type INamesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode

	// IsNamesContext differentiates from other interfaces.
	IsNamesContext()
}

type NamesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNamesContext() *NamesContext {
	var p = new(NamesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_names
	return p
}

func InitEmptyNamesContext(p *NamesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_names
}

func (*NamesContext) IsNamesContext() {}

func NewNamesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamesContext {
	var p = new(NamesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_names

	return p
}

func (s *NamesContext) GetParser() antlr.Parser { return s.parser }

func (s *NamesContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(ISPLParserNAME)
}

func (s *NamesContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(ISPLParserNAME, i)
}

func (s *NamesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Names() (localctx INamesContext) {
	localctx = NewNamesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, ISPLParserRULE_names)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(152)
		p.Match(ISPLParserT__13)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(161)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserNAME {
		{
			p.SetState(153)
			p.Match(ISPLParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(158)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ISPLParserT__14 {
			{
				p.SetState(154)
				p.Match(ISPLParserT__14)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(155)
				p.Match(ISPLParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(160)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(163)
		p.Match(ISPLParserT__15)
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

// IRedStatesContext is an interface to support dynamic dispatch.
type IRedStatesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext

	// IsRedStatesContext differentiates from other interfaces.
	IsRedStatesContext()
}

type RedStatesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRedStatesContext() *RedStatesContext {
	var p = new(RedStatesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_redStates
	return p
}

func InitEmptyRedStatesContext(p *RedStatesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_redStates
}

func (*RedStatesContext) IsRedStatesContext() {}

func NewRedStatesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RedStatesContext {
	var p = new(RedStatesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_redStates

	return p
}

func (s *RedStatesContext) GetParser() antlr.Parser { return s.parser }

func (s *RedStatesContext) Expr() IExprContext {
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

func (s *RedStatesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RedStatesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) RedStates() (localctx IRedStatesContext) {
	localctx = NewRedStatesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, ISPLParserRULE_redStates)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(165)
		p.Match(ISPLParserT__16)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(166)
		p.Match(ISPLParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(170)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4011021639360576) != 0) || _la == ISPLParserNAME || _la == ISPLParserNUMBER {
		{
			p.SetState(167)
			p.Expr()
		}
		{
			p.SetState(168)
			p.Match(ISPLParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(172)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(173)
		p.Match(ISPLParserT__16)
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

// IActionsContext is an interface to support dynamic dispatch.
type IActionsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext

	// IsActionsContext differentiates from other interfaces.
	IsActionsContext()
}

type ActionsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyActionsContext() *ActionsContext {
	var p = new(ActionsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_actions
	return p
}

func InitEmptyActionsContext(p *ActionsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_actions
}

func (*ActionsContext) IsActionsContext() {}

func NewActionsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ActionsContext {
	var p = new(ActionsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_actions

	return p
}

func (s *ActionsContext) GetParser() antlr.Parser { return s.parser }

func (s *ActionsContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *ActionsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ActionsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Actions() (localctx IActionsContext) {
	localctx = NewActionsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, ISPLParserRULE_actions)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(175)
		p.Match(ISPLParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(176)
		p.Match(ISPLParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(177)
		p.Names()
	}
	{
		p.SetState(178)
		p.Match(ISPLParserT__2)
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

// IProtocolContext is an interface to support dynamic dispatch.
type IProtocolContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPermit() []IPermitContext
	Permit(i int) IPermitContext
	Otherwise() IOtherwiseContext

	// IsProtocolContext differentiates from other interfaces.
	IsProtocolContext()
}

type ProtocolContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyProtocolContext() *ProtocolContext {
	var p = new(ProtocolContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_protocol
	return p
}

func InitEmptyProtocolContext(p *ProtocolContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_protocol
}

func (*ProtocolContext) IsProtocolContext() {}

func NewProtocolContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProtocolContext {
	var p = new(ProtocolContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_protocol

	return p
}

func (s *ProtocolContext) GetParser() antlr.Parser { return s.parser }

func (s *ProtocolContext) AllPermit() []IPermitContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPermitContext); ok {
			len++
		}
	}

	tst := make([]IPermitContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPermitContext); ok {
			tst[i] = t.(IPermitContext)
			i++
		}
	}

	return tst
}

func (s *ProtocolContext) Permit(i int) IPermitContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPermitContext); ok {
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

	return t.(IPermitContext)
}

func (s *ProtocolContext) Otherwise() IOtherwiseContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOtherwiseContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOtherwiseContext)
}

func (s *ProtocolContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProtocolContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Protocol() (localctx IProtocolContext) {
	localctx = NewProtocolContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, ISPLParserRULE_protocol)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(180)
		p.Match(ISPLParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(181)
		p.Match(ISPLParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(185)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4011021639360576) != 0) || _la == ISPLParserNAME || _la == ISPLParserNUMBER {
		{
			p.SetState(182)
			p.Permit()
		}

		p.SetState(187)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(189)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__19 {
		{
			p.SetState(188)
			p.Otherwise()
		}

	}
	{
		p.SetState(191)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(192)
		p.Match(ISPLParserT__18)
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

// IPermitContext is an interface to support dynamic dispatch.
type IPermitContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	Names() INamesContext

	// IsPermitContext differentiates from other interfaces.
	IsPermitContext()
}

type PermitContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPermitContext() *PermitContext {
	var p = new(PermitContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_permit
	return p
}

func InitEmptyPermitContext(p *PermitContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_permit
}

func (*PermitContext) IsPermitContext() {}

func NewPermitContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PermitContext {
	var p = new(PermitContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_permit

	return p
}

func (s *PermitContext) GetParser() antlr.Parser { return s.parser }

func (s *PermitContext) Expr() IExprContext {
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

func (s *PermitContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *PermitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PermitContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Permit() (localctx IPermitContext) {
	localctx = NewPermitContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, ISPLParserRULE_permit)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(194)
		p.Expr()
	}
	{
		p.SetState(195)
		p.Match(ISPLParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(196)
		p.Names()
	}
	{
		p.SetState(197)
		p.Match(ISPLParserT__2)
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

// IOtherwiseContext is an interface to support dynamic dispatch.
type IOtherwiseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext

	// IsOtherwiseContext differentiates from other interfaces.
	IsOtherwiseContext()
}

type OtherwiseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOtherwiseContext() *OtherwiseContext {
	var p = new(OtherwiseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_otherwise
	return p
}

func InitEmptyOtherwiseContext(p *OtherwiseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_otherwise
}

func (*OtherwiseContext) IsOtherwiseContext() {}

func NewOtherwiseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OtherwiseContext {
	var p = new(OtherwiseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_otherwise

	return p
}

func (s *OtherwiseContext) GetParser() antlr.Parser { return s.parser }

func (s *OtherwiseContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *OtherwiseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OtherwiseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Otherwise() (localctx IOtherwiseContext) {
	localctx = NewOtherwiseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, ISPLParserRULE_otherwise)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(199)
		p.Match(ISPLParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(200)
		p.Match(ISPLParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(201)
		p.Names()
	}
	{
		p.SetState(202)
		p.Match(ISPLParserT__2)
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

// IEvolutionContext is an interface to support dynamic dispatch.
type IEvolutionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllChange() []IChangeContext
	Change(i int) IChangeContext

	// IsEvolutionContext differentiates from other interfaces.
	IsEvolutionContext()
}

type EvolutionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEvolutionContext() *EvolutionContext {
	var p = new(EvolutionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_evolution
	return p
}

func InitEmptyEvolutionContext(p *EvolutionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_evolution
}

func (*EvolutionContext) IsEvolutionContext() {}

func NewEvolutionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EvolutionContext {
	var p = new(EvolutionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_evolution

	return p
}

func (s *EvolutionContext) GetParser() antlr.Parser { return s.parser }

func (s *EvolutionContext) AllChange() []IChangeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IChangeContext); ok {
			len++
		}
	}

	tst := make([]IChangeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IChangeContext); ok {
			tst[i] = t.(IChangeContext)
			i++
		}
	}

	return tst
}

func (s *EvolutionContext) Change(i int) IChangeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IChangeContext); ok {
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

	return t.(IChangeContext)
}

func (s *EvolutionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EvolutionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Evolution() (localctx IEvolutionContext) {
	localctx = NewEvolutionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, ISPLParserRULE_evolution)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(204)
		p.Match(ISPLParserT__20)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(205)
		p.Match(ISPLParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(209)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4011021639360576) != 0) || _la == ISPLParserNAME || _la == ISPLParserNUMBER {
		{
			p.SetState(206)
			p.Change()
		}

		p.SetState(211)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(212)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(213)
		p.Match(ISPLParserT__20)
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

// IChangeContext is an interface to support dynamic dispatch.
type IChangeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetAssignments returns the assignments rule contexts.
	GetAssignments() IExprContext

	// GetGuard returns the guard rule contexts.
	GetGuard() IExprContext

	// SetAssignments sets the assignments rule contexts.
	SetAssignments(IExprContext)

	// SetGuard sets the guard rule contexts.
	SetGuard(IExprContext)

	// Getter signatures
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsChangeContext differentiates from other interfaces.
	IsChangeContext()
}

type ChangeContext struct {
	antlr.BaseParserRuleContext
	parser      antlr.Parser
	assignments IExprContext
	guard       IExprContext
}

func NewEmptyChangeContext() *ChangeContext {
	var p = new(ChangeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_change
	return p
}

func InitEmptyChangeContext(p *ChangeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_change
}

func (*ChangeContext) IsChangeContext() {}

func NewChangeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ChangeContext {
	var p = new(ChangeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_change

	return p
}

func (s *ChangeContext) GetParser() antlr.Parser { return s.parser }

func (s *ChangeContext) GetAssignments() IExprContext { return s.assignments }

func (s *ChangeContext) GetGuard() IExprContext { return s.guard }

func (s *ChangeContext) SetAssignments(v IExprContext) { s.assignments = v }

func (s *ChangeContext) SetGuard(v IExprContext) { s.guard = v }

func (s *ChangeContext) AllExpr() []IExprContext {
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

func (s *ChangeContext) Expr(i int) IExprContext {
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

func (s *ChangeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ChangeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Change() (localctx IChangeContext) {
	localctx = NewChangeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, ISPLParserRULE_change)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(215)

		var _x = p.Expr()

		localctx.(*ChangeContext).assignments = _x
	}
	{
		p.SetState(216)
		p.Match(ISPLParserT__21)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(217)

		var _x = p.Expr()

		localctx.(*ChangeContext).guard = _x
	}
	{
		p.SetState(218)
		p.Match(ISPLParserT__2)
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

// IEvaluationContext is an interface to support dynamic dispatch.
type IEvaluationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllProposition() []IPropositionContext
	Proposition(i int) IPropositionContext

	// IsEvaluationContext differentiates from other interfaces.
	IsEvaluationContext()
}

type EvaluationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEvaluationContext() *EvaluationContext {
	var p = new(EvaluationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_evaluation
	return p
}

func InitEmptyEvaluationContext(p *EvaluationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_evaluation
}

func (*EvaluationContext) IsEvaluationContext() {}

func NewEvaluationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EvaluationContext {
	var p = new(EvaluationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_evaluation

	return p
}

func (s *EvaluationContext) GetParser() antlr.Parser { return s.parser }

func (s *EvaluationContext) AllProposition() []IPropositionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPropositionContext); ok {
			len++
		}
	}

	tst := make([]IPropositionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPropositionContext); ok {
			tst[i] = t.(IPropositionContext)
			i++
		}
	}

	return tst
}

func (s *EvaluationContext) Proposition(i int) IPropositionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPropositionContext); ok {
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

	return t.(IPropositionContext)
}

func (s *EvaluationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EvaluationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Evaluation() (localctx IEvaluationContext) {
	localctx = NewEvaluationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, ISPLParserRULE_evaluation)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(220)
		p.Match(ISPLParserT__22)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(224)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ISPLParserNAME {
		{
			p.SetState(221)
			p.Proposition()
		}

		p.SetState(226)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(227)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(228)
		p.Match(ISPLParserT__22)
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

// IPropositionContext is an interface to support dynamic dispatch.
type IPropositionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	Expr() IExprContext

	// IsPropositionContext differentiates from other interfaces.
	IsPropositionContext()
}

type PropositionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPropositionContext() *PropositionContext {
	var p = new(PropositionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_proposition
	return p
}

func InitEmptyPropositionContext(p *PropositionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_proposition
}

func (*PropositionContext) IsPropositionContext() {}

func NewPropositionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PropositionContext {
	var p = new(PropositionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_proposition

	return p
}

func (s *PropositionContext) GetParser() antlr.Parser { return s.parser }

func (s *PropositionContext) NAME() antlr.TerminalNode {
	return s.GetToken(ISPLParserNAME, 0)
}

func (s *PropositionContext) Expr() IExprContext {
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

func (s *PropositionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropositionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Proposition() (localctx IPropositionContext) {
	localctx = NewPropositionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, ISPLParserRULE_proposition)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(230)
		p.Match(ISPLParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(231)
		p.Match(ISPLParserT__21)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(232)
		p.Expr()
	}
	{
		p.SetState(233)
		p.Match(ISPLParserT__2)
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

// IInitStatesContext is an interface to support dynamic dispatch.
type IInitStatesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext

	// IsInitStatesContext differentiates from other interfaces.
	IsInitStatesContext()
}

type InitStatesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInitStatesContext() *InitStatesContext {
	var p = new(InitStatesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_initStates
	return p
}

func InitEmptyInitStatesContext(p *InitStatesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_initStates
}

func (*InitStatesContext) IsInitStatesContext() {}

func NewInitStatesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InitStatesContext {
	var p = new(InitStatesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_initStates

	return p
}

func (s *InitStatesContext) GetParser() antlr.Parser { return s.parser }

func (s *InitStatesContext) Expr() IExprContext {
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

func (s *InitStatesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InitStatesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) InitStates() (localctx IInitStatesContext) {
	localctx = NewInitStatesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, ISPLParserRULE_initStates)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(235)
		p.Match(ISPLParserT__23)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(236)
		p.Expr()
	}
	{
		p.SetState(237)
		p.Match(ISPLParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(238)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(239)
		p.Match(ISPLParserT__23)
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

// IGroupsContext is an interface to support dynamic dispatch.
type IGroupsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllGroup() []IGroupContext
	Group(i int) IGroupContext

	// IsGroupsContext differentiates from other interfaces.
	IsGroupsContext()
}

type GroupsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyGroupsContext() *GroupsContext {
	var p = new(GroupsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_groups
	return p
}

func InitEmptyGroupsContext(p *GroupsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_groups
}

func (*GroupsContext) IsGroupsContext() {}

func NewGroupsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GroupsContext {
	var p = new(GroupsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_groups

	return p
}

func (s *GroupsContext) GetParser() antlr.Parser { return s.parser }

func (s *GroupsContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *GroupsContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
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

	return t.(IGroupContext)
}

func (s *GroupsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Groups() (localctx IGroupsContext) {
	localctx = NewGroupsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, ISPLParserRULE_groups)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(241)
		p.Match(ISPLParserT__24)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(245)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ISPLParserNAME {
		{
			p.SetState(242)
			p.Group()
		}

		p.SetState(247)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(248)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(249)
		p.Match(ISPLParserT__24)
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

// IGroupContext is an interface to support dynamic dispatch.
type IGroupContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	AllAgentName() []IAgentNameContext
	AgentName(i int) IAgentNameContext

	// IsGroupContext differentiates from other interfaces.
	IsGroupContext()
}

type GroupContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyGroupContext() *GroupContext {
	var p = new(GroupContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_group
	return p
}

func InitEmptyGroupContext(p *GroupContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_group
}

func (*GroupContext) IsGroupContext() {}

func NewGroupContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GroupContext {
	var p = new(GroupContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_group

	return p
}

func (s *GroupContext) GetParser() antlr.Parser { return s.parser }

func (s *GroupContext) NAME() antlr.TerminalNode {
	return s.GetToken(ISPLParserNAME, 0)
}

func (s *GroupContext) AllAgentName() []IAgentNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAgentNameContext); ok {
			len++
		}
	}

	tst := make([]IAgentNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAgentNameContext); ok {
			tst[i] = t.(IAgentNameContext)
			i++
		}
	}

	return tst
}

func (s *GroupContext) AgentName(i int) IAgentNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAgentNameContext); ok {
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

	return t.(IAgentNameContext)
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Group() (localctx IGroupContext) {
	localctx = NewGroupContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, ISPLParserRULE_group)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(251)
		p.Match(ISPLParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(252)
		p.Match(ISPLParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(253)
		p.Match(ISPLParserT__13)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(254)
		p.AgentName()
	}
	p.SetState(259)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ISPLParserT__14 {
		{
			p.SetState(255)
			p.Match(ISPLParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(256)
			p.AgentName()
		}

		p.SetState(261)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(262)
		p.Match(ISPLParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(263)
		p.Match(ISPLParserT__2)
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

// IFairnessContext is an interface to support dynamic dispatch.
type IFairnessContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllFormula() []IFormulaContext
	Formula(i int) IFormulaContext

	// IsFairnessContext differentiates from other interfaces.
	IsFairnessContext()
}

type FairnessContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFairnessContext() *FairnessContext {
	var p = new(FairnessContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_fairness
	return p
}

func InitEmptyFairnessContext(p *FairnessContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_fairness
}

func (*FairnessContext) IsFairnessContext() {}

func NewFairnessContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FairnessContext {
	var p = new(FairnessContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_fairness

	return p
}

func (s *FairnessContext) GetParser() antlr.Parser { return s.parser }

func (s *FairnessContext) AllFormula() []IFormulaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFormulaContext); ok {
			len++
		}
	}

	tst := make([]IFormulaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFormulaContext); ok {
			tst[i] = t.(IFormulaContext)
			i++
		}
	}

	return tst
}

func (s *FairnessContext) Formula(i int) IFormulaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFormulaContext); ok {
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

	return t.(IFormulaContext)
}

func (s *FairnessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FairnessContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Fairness() (localctx IFairnessContext) {
	localctx = NewFairnessContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, ISPLParserRULE_fairness)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(265)
		p.Match(ISPLParserT__25)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(271)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-17943959972085696) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&575) != 0) {
		{
			p.SetState(266)
			p.Formula()
		}
		{
			p.SetState(267)
			p.Match(ISPLParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(273)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(274)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(275)
		p.Match(ISPLParserT__25)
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

// IFormulaeContext is an interface to support dynamic dispatch.
type IFormulaeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllProperty() []IPropertyContext
	Property(i int) IPropertyContext

	// IsFormulaeContext differentiates from other interfaces.
	IsFormulaeContext()
}

type FormulaeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFormulaeContext() *FormulaeContext {
	var p = new(FormulaeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_formulae
	return p
}

func InitEmptyFormulaeContext(p *FormulaeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_formulae
}

func (*FormulaeContext) IsFormulaeContext() {}

func NewFormulaeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FormulaeContext {
	var p = new(FormulaeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_formulae

	return p
}

func (s *FormulaeContext) GetParser() antlr.Parser { return s.parser }

func (s *FormulaeContext) AllProperty() []IPropertyContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPropertyContext); ok {
			len++
		}
	}

	tst := make([]IPropertyContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPropertyContext); ok {
			tst[i] = t.(IPropertyContext)
			i++
		}
	}

	return tst
}

func (s *FormulaeContext) Property(i int) IPropertyContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPropertyContext); ok {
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

	return t.(IPropertyContext)
}

func (s *FormulaeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FormulaeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Formulae() (localctx IFormulaeContext) {
	localctx = NewFormulaeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, ISPLParserRULE_formulae)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(277)
		p.Match(ISPLParserT__26)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(283)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-17943959166779328) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&575) != 0) {
		{
			p.SetState(278)
			p.Property()
		}
		{
			p.SetState(279)
			p.Match(ISPLParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(285)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(286)
		p.Match(ISPLParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(287)
		p.Match(ISPLParserT__26)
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

// IPropertyContext is an interface to support dynamic dispatch.
type IPropertyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetLogic returns the logic token.
	GetLogic() antlr.Token

	// SetLogic sets the logic token.
	SetLogic(antlr.Token)

	// Getter signatures
	Formula() IFormulaContext

	// IsPropertyContext differentiates from other interfaces.
	IsPropertyContext()
}

type PropertyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	logic  antlr.Token
}

func NewEmptyPropertyContext() *PropertyContext {
	var p = new(PropertyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_property
	return p
}

func InitEmptyPropertyContext(p *PropertyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_property
}

func (*PropertyContext) IsPropertyContext() {}

func NewPropertyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PropertyContext {
	var p = new(PropertyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_property

	return p
}

func (s *PropertyContext) GetParser() antlr.Parser { return s.parser }

func (s *PropertyContext) GetLogic() antlr.Token { return s.logic }

func (s *PropertyContext) SetLogic(v antlr.Token) { s.logic = v }

func (s *PropertyContext) Formula() IFormulaContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFormulaContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFormulaContext)
}

func (s *PropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Property() (localctx IPropertyContext) {
	localctx = NewPropertyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, ISPLParserRULE_property)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(290)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__27 || _la == ISPLParserT__28 {
		{
			p.SetState(289)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PropertyContext).logic = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == ISPLParserT__27 || _la == ISPLParserT__28) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PropertyContext).logic = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	}
	{
		p.SetState(292)
		p.Formula()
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

// ILonePropertyContext is an interface to support dynamic dispatch.
type ILonePropertyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Property() IPropertyContext
	EOF() antlr.TerminalNode

	// IsLonePropertyContext differentiates from other interfaces.
	IsLonePropertyContext()
}

type LonePropertyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLonePropertyContext() *LonePropertyContext {
	var p = new(LonePropertyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_loneProperty
	return p
}

func InitEmptyLonePropertyContext(p *LonePropertyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_loneProperty
}

func (*LonePropertyContext) IsLonePropertyContext() {}

func NewLonePropertyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LonePropertyContext {
	var p = new(LonePropertyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_loneProperty

	return p
}

func (s *LonePropertyContext) GetParser() antlr.Parser { return s.parser }

func (s *LonePropertyContext) Property() IPropertyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPropertyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPropertyContext)
}

func (s *LonePropertyContext) EOF() antlr.TerminalNode {
	return s.GetToken(ISPLParserEOF, 0)
}

func (s *LonePropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LonePropertyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) LoneProperty() (localctx ILonePropertyContext) {
	localctx = NewLonePropertyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, ISPLParserRULE_loneProperty)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(294)
		p.Property()
	}
	p.SetState(296)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ISPLParserT__2 {
		{
			p.SetState(295)
			p.Match(ISPLParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(298)
		p.Match(ISPLParserEOF)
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

// IExprContext is an interface to support dynamic dispatch.
type IExprContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllOperand() []IOperandContext
	Operand(i int) IOperandContext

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
	p.RuleIndex = ISPLParserRULE_expr
	return p
}

func InitEmptyExprContext(p *ExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_expr
}

func (*ExprContext) IsExprContext() {}

func NewExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprContext {
	var p = new(ExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_expr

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

func (s *ExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Expr() (localctx IExprContext) {
	localctx = NewExprContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, ISPLParserRULE_expr)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(303)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3221233664) != 0 {
		{
			p.SetState(300)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3221233664) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(305)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(306)
		p.Operand()
	}
	p.SetState(317)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&70364449218564) != 0 {
		{
			p.SetState(307)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&70364449218564) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(311)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3221233664) != 0 {
			{
				p.SetState(308)
				_la = p.GetTokenStream().LA(1)

				if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3221233664) != 0) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

			p.SetState(313)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(314)
			p.Operand()
		}

		p.SetState(319)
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

// IOperandContext is an interface to support dynamic dispatch.
type IOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	NUMBER() antlr.TerminalNode

	// IsOperandContext differentiates from other interfaces.
	IsOperandContext()
}

type OperandContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOperandContext() *OperandContext {
	var p = new(OperandContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = new(OperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_operand

	return p
}

func (s *OperandContext) GetParser() antlr.Parser { return s.parser }

func (s *OperandContext) Expr() IExprContext {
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

func (s *OperandContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(ISPLParserNAME)
}

func (s *OperandContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(ISPLParserNAME, i)
}

func (s *OperandContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(ISPLParserNUMBER, 0)
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, ISPLParserRULE_operand)
	var _la int

	p.SetState(330)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ISPLParserT__45:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(320)
			p.Match(ISPLParserT__45)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(321)
			p.Expr()
		}
		{
			p.SetState(322)
			p.Match(ISPLParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ISPLParserT__5, ISPLParserNAME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(324)
			_la = p.GetTokenStream().LA(1)

			if !(_la == ISPLParserT__5 || _la == ISPLParserNAME) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(327)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ISPLParserT__47 {
			{
				p.SetState(325)
				p.Match(ISPLParserT__47)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(326)
				_la = p.GetTokenStream().LA(1)

				if !(_la == ISPLParserT__48 || _la == ISPLParserNAME) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		}

	case ISPLParserT__48, ISPLParserT__49, ISPLParserT__50, ISPLParserNUMBER:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(329)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-49)) & ^0x3f) == 0 && ((int64(1)<<(_la-49))&33554439) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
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

// IFormulaContext is an interface to support dynamic dispatch.
type IFormulaContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllAtom() []IAtomContext
	Atom(i int) IAtomContext
	AllModality() []IModalityContext
	Modality(i int) IModalityContext

	// IsFormulaContext differentiates from other interfaces.
	IsFormulaContext()
}

type FormulaContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFormulaContext() *FormulaContext {
	var p = new(FormulaContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_formula
	return p
}

func InitEmptyFormulaContext(p *FormulaContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_formula
}

func (*FormulaContext) IsFormulaContext() {}

func NewFormulaContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FormulaContext {
	var p = new(FormulaContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_formula

	return p
}

func (s *FormulaContext) GetParser() antlr.Parser { return s.parser }

func (s *FormulaContext) AllAtom() []IAtomContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAtomContext); ok {
			len++
		}
	}

	tst := make([]IAtomContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAtomContext); ok {
			tst[i] = t.(IAtomContext)
			i++
		}
	}

	return tst
}

func (s *FormulaContext) Atom(i int) IAtomContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAtomContext); ok {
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

	return t.(IAtomContext)
}

func (s *FormulaContext) AllModality() []IModalityContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IModalityContext); ok {
			len++
		}
	}

	tst := make([]IModalityContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IModalityContext); ok {
			tst[i] = t.(IModalityContext)
			i++
		}
	}

	return tst
}

func (s *FormulaContext) Modality(i int) IModalityContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModalityContext); ok {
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

	return t.(IModalityContext)
}

func (s *FormulaContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FormulaContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Formula() (localctx IFormulaContext) {
	localctx = NewFormulaContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, ISPLParserRULE_formula)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(335)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-30)) & ^0x3f) == 0 && ((int64(1)<<(_la-30))&34342961217) != 0 {
		{
			p.SetState(332)
			p.Modality()
		}

		p.SetState(337)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(338)
		p.Atom()
	}
	p.SetState(349)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13510811767013376) != 0 {
		{
			p.SetState(339)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13510811767013376) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(343)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-30)) & ^0x3f) == 0 && ((int64(1)<<(_la-30))&34342961217) != 0 {
			{
				p.SetState(340)
				p.Modality()
			}

			p.SetState(345)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(346)
			p.Atom()
		}

		p.SetState(351)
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

// IModalityContext is an interface to support dynamic dispatch.
type IModalityContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode

	// IsModalityContext differentiates from other interfaces.
	IsModalityContext()
}

type ModalityContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModalityContext() *ModalityContext {
	var p = new(ModalityContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_modality
	return p
}

func InitEmptyModalityContext(p *ModalityContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_modality
}

func (*ModalityContext) IsModalityContext() {}

func NewModalityContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModalityContext {
	var p = new(ModalityContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_modality

	return p
}

func (s *ModalityContext) GetParser() antlr.Parser { return s.parser }

func (s *ModalityContext) NAME() antlr.TerminalNode {
	return s.GetToken(ISPLParserNAME, 0)
}

func (s *ModalityContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModalityContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Modality() (localctx IModalityContext) {
	localctx = NewModalityContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, ISPLParserRULE_modality)
	var _la int

	p.SetState(356)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ISPLParserT__29, ISPLParserT__53, ISPLParserT__54, ISPLParserT__55, ISPLParserT__56, ISPLParserT__57, ISPLParserT__58, ISPLParserT__59, ISPLParserT__60, ISPLParserT__61, ISPLParserT__62, ISPLParserT__63:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(352)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-30)) & ^0x3f) == 0 && ((int64(1)<<(_la-30))&34342961153) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case ISPLParserT__35:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(353)
			p.Match(ISPLParserT__35)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(354)
			p.Match(ISPLParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(355)
			p.Match(ISPLParserT__37)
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

	// Getter signatures
	Formula() IFormulaContext
	AgentName() IAgentNameContext

	// IsAtomContext differentiates from other interfaces.
	IsAtomContext()
}

type AtomContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAtomContext() *AtomContext {
	var p = new(AtomContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_atom
	return p
}

func InitEmptyAtomContext(p *AtomContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ISPLParserRULE_atom
}

func (*AtomContext) IsAtomContext() {}

func NewAtomContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AtomContext {
	var p = new(AtomContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ISPLParserRULE_atom

	return p
}

func (s *AtomContext) GetParser() antlr.Parser { return s.parser }

func (s *AtomContext) Formula() IFormulaContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFormulaContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFormulaContext)
}

func (s *AtomContext) AgentName() IAgentNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAgentNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAgentNameContext)
}

func (s *AtomContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AtomContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ISPLParser) Atom() (localctx IAtomContext) {
	localctx = NewAtomContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, ISPLParserRULE_atom)
	var _la int

	p.SetState(374)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ISPLParserT__45:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(358)
			p.Match(ISPLParserT__45)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(359)
			p.Formula()
		}
		{
			p.SetState(360)
			p.Match(ISPLParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ISPLParserT__64, ISPLParserT__65, ISPLParserT__66, ISPLParserT__67, ISPLParserT__68:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(362)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-65)) & ^0x3f) == 0 && ((int64(1)<<(_la-65))&31) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(363)
			p.Match(ISPLParserT__45)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(364)
			p.AgentName()
		}
		{
			p.SetState(365)
			p.Match(ISPLParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(366)
			p.Formula()
		}
		{
			p.SetState(367)
			p.Match(ISPLParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ISPLParserT__5, ISPLParserNAME:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(369)
			p.AgentName()
		}
		p.SetState(372)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ISPLParserT__47 {
			{
				p.SetState(370)
				p.Match(ISPLParserT__47)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(371)
				_la = p.GetTokenStream().LA(1)

				if !(_la == ISPLParserT__16 || _la == ISPLParserT__69) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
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

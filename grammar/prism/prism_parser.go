// Code generated from PRISM.g4 by ANTLR 4.13.2. DO NOT EDIT.

package prism // PRISM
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

type PRISMParser struct {
	*antlr.BaseParser
}

var PRISMParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func prismParserInit() {
	staticData := &PRISMParserStaticData
	staticData.LiteralNames = []string{
		"", "';'", "'mdp'", "'dtmc'", "'ctmc'", "'nondeterministic'", "'probabilistic'",
		"'stochastic'", "'pta'", "'pomdp'", "'popta'", "'ctmdp'", "'const'",
		"'int'", "'double'", "'bool'", "'rate'", "'prob'", "'='", "'formula'",
		"'label'", "'global'", "'init'", "'endinit'", "'rewards'", "'endrewards'",
		"'module'", "'observables'", "','", "'endobservables'", "'observable'",
		"'endmodule'", "'['", "']'", "':'", "'..'", "'clock'", "'invariant'",
		"'endinvariant'", "'->'", "'+'", "'true'", "'&'", "'('", "')'", "'system'",
		"'endsystem'", "'||'", "'|||'", "'|'", "'/'", "'{'", "'}'", "'<'", "'-'",
		"'U'", "'W'", "'R'", "'!'", "'=>'", "'<=>'", "'!='", "'<='", "'>'",
		"'>='", "'*'", "'^'", "'?'", "'X'", "'F'", "'G'", "'false'", "'min'",
		"'max'", "'func'", "'filter'", "'A'", "'E'", "'<<'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "QUERY", "PRIMED", "NAME",
		"INTEGER", "REAL", "STRING", "COMMENT", "SPACE",
	}
	staticData.RuleNames = []string{
		"model", "declaration", "specification", "modelType", "foreignType",
		"constant", "formula", "label", "global", "initial", "rewards", "observables",
		"module", "copy", "renaming", "variable", "invariant", "command", "branch",
		"update", "assignment", "system", "process", "parallel", "component",
		"relabelling", "property", "loneProperty", "path", "expr", "choice",
		"temporal", "bound", "operand", "arguments", "query", "bracketed",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 86, 474, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 2, 34, 7, 34, 2, 35, 7, 35, 2, 36, 7, 36,
		1, 0, 3, 0, 76, 8, 0, 1, 0, 5, 0, 79, 8, 0, 10, 0, 12, 0, 82, 9, 0, 1,
		0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3,
		1, 96, 8, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 103, 8, 2, 1, 3, 1, 3,
		1, 4, 1, 4, 1, 5, 1, 5, 3, 5, 111, 8, 5, 1, 5, 3, 5, 114, 8, 5, 1, 5, 1,
		5, 1, 5, 3, 5, 119, 8, 5, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1,
		6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 8, 1, 8, 1, 8, 1, 9, 1, 9, 1,
		9, 1, 9, 1, 10, 1, 10, 5, 10, 144, 8, 10, 10, 10, 12, 10, 147, 9, 10, 1,
		10, 1, 10, 1, 11, 1, 11, 1, 11, 1, 11, 5, 11, 155, 8, 11, 10, 11, 12, 11,
		158, 9, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11, 167,
		8, 11, 1, 12, 1, 12, 1, 12, 1, 12, 5, 12, 173, 8, 12, 10, 12, 12, 12, 176,
		9, 12, 1, 12, 3, 12, 179, 8, 12, 1, 12, 5, 12, 182, 8, 12, 10, 12, 12,
		12, 185, 9, 12, 3, 12, 187, 8, 12, 1, 12, 1, 12, 1, 13, 1, 13, 1, 13, 1,
		13, 1, 13, 1, 13, 5, 13, 197, 8, 13, 10, 13, 12, 13, 200, 9, 13, 1, 13,
		1, 13, 1, 14, 1, 14, 1, 14, 1, 14, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1,
		15, 1, 15, 1, 15, 1, 15, 3, 15, 217, 8, 15, 1, 15, 1, 15, 3, 15, 221, 8,
		15, 1, 15, 1, 15, 1, 16, 1, 16, 1, 16, 1, 16, 1, 17, 1, 17, 3, 17, 231,
		8, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 5, 17, 240, 8,
		17, 10, 17, 12, 17, 243, 9, 17, 3, 17, 245, 8, 17, 1, 17, 1, 17, 1, 18,
		1, 18, 1, 18, 1, 18, 1, 19, 1, 19, 1, 19, 1, 19, 5, 19, 257, 8, 19, 10,
		19, 12, 19, 260, 9, 19, 3, 19, 262, 8, 19, 1, 20, 1, 20, 1, 20, 1, 20,
		1, 20, 1, 20, 1, 21, 1, 21, 1, 21, 1, 21, 3, 21, 274, 8, 21, 1, 21, 1,
		21, 1, 22, 1, 22, 1, 22, 1, 22, 5, 22, 282, 8, 22, 10, 22, 12, 22, 285,
		9, 22, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 5, 23, 294, 8,
		23, 10, 23, 12, 23, 297, 9, 23, 3, 23, 299, 8, 23, 1, 23, 1, 23, 3, 23,
		303, 8, 23, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 3, 24, 311, 8, 24,
		1, 24, 5, 24, 314, 8, 24, 10, 24, 12, 24, 317, 9, 24, 1, 25, 1, 25, 1,
		25, 1, 25, 1, 25, 5, 25, 324, 8, 25, 10, 25, 12, 25, 327, 9, 25, 1, 25,
		1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 5,
		25, 340, 8, 25, 10, 25, 12, 25, 343, 9, 25, 1, 25, 3, 25, 346, 8, 25, 1,
		26, 1, 26, 3, 26, 350, 8, 26, 1, 26, 1, 26, 1, 27, 1, 27, 3, 27, 356, 8,
		27, 1, 27, 1, 27, 1, 28, 1, 28, 1, 28, 3, 28, 363, 8, 28, 1, 28, 3, 28,
		366, 8, 28, 1, 29, 1, 29, 1, 29, 5, 29, 371, 8, 29, 10, 29, 12, 29, 374,
		9, 29, 1, 29, 1, 29, 1, 29, 3, 29, 379, 8, 29, 1, 29, 1, 29, 1, 29, 5,
		29, 384, 8, 29, 10, 29, 12, 29, 387, 9, 29, 1, 29, 5, 29, 390, 8, 29, 10,
		29, 12, 29, 393, 9, 29, 1, 30, 1, 30, 1, 30, 1, 30, 1, 31, 1, 31, 3, 31,
		401, 8, 31, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 3,
		32, 411, 8, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 1, 32, 3, 32, 419, 8,
		32, 1, 33, 1, 33, 1, 33, 3, 33, 424, 8, 33, 1, 33, 1, 33, 1, 33, 1, 33,
		1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 3, 33, 438, 8,
		33, 1, 34, 1, 34, 1, 34, 3, 34, 443, 8, 34, 1, 34, 1, 34, 1, 34, 5, 34,
		448, 8, 34, 10, 34, 12, 34, 451, 9, 34, 1, 34, 1, 34, 1, 35, 1, 35, 5,
		35, 457, 8, 35, 10, 35, 12, 35, 460, 9, 35, 1, 35, 1, 35, 1, 36, 1, 36,
		1, 36, 5, 36, 467, 8, 36, 10, 36, 12, 36, 470, 9, 36, 1, 36, 1, 36, 1,
		36, 0, 0, 37, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
		32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66,
		68, 70, 72, 0, 15, 1, 0, 2, 11, 1, 0, 13, 17, 1, 0, 16, 17, 1, 0, 24, 26,
		3, 0, 13, 13, 15, 15, 36, 36, 1, 0, 55, 57, 6, 0, 18, 18, 40, 40, 42, 42,
		49, 50, 53, 54, 59, 66, 1, 0, 68, 70, 3, 0, 18, 18, 53, 53, 62, 64, 3,
		0, 41, 41, 71, 71, 82, 84, 1, 0, 72, 75, 1, 0, 76, 77, 4, 0, 40, 40, 42,
		42, 49, 49, 72, 73, 2, 0, 57, 57, 78, 79, 2, 0, 1, 1, 32, 33, 509, 0, 75,
		1, 0, 0, 0, 2, 95, 1, 0, 0, 0, 4, 102, 1, 0, 0, 0, 6, 104, 1, 0, 0, 0,
		8, 106, 1, 0, 0, 0, 10, 113, 1, 0, 0, 0, 12, 122, 1, 0, 0, 0, 14, 128,
		1, 0, 0, 0, 16, 134, 1, 0, 0, 0, 18, 137, 1, 0, 0, 0, 20, 141, 1, 0, 0,
		0, 22, 166, 1, 0, 0, 0, 24, 168, 1, 0, 0, 0, 26, 190, 1, 0, 0, 0, 28, 203,
		1, 0, 0, 0, 30, 207, 1, 0, 0, 0, 32, 224, 1, 0, 0, 0, 34, 228, 1, 0, 0,
		0, 36, 248, 1, 0, 0, 0, 38, 261, 1, 0, 0, 0, 40, 263, 1, 0, 0, 0, 42, 269,
		1, 0, 0, 0, 44, 277, 1, 0, 0, 0, 46, 302, 1, 0, 0, 0, 48, 310, 1, 0, 0,
		0, 50, 345, 1, 0, 0, 0, 52, 349, 1, 0, 0, 0, 54, 353, 1, 0, 0, 0, 56, 359,
		1, 0, 0, 0, 58, 372, 1, 0, 0, 0, 60, 394, 1, 0, 0, 0, 62, 398, 1, 0, 0,
		0, 64, 418, 1, 0, 0, 0, 66, 437, 1, 0, 0, 0, 68, 439, 1, 0, 0, 0, 70, 454,
		1, 0, 0, 0, 72, 463, 1, 0, 0, 0, 74, 76, 3, 8, 4, 0, 75, 74, 1, 0, 0, 0,
		75, 76, 1, 0, 0, 0, 76, 80, 1, 0, 0, 0, 77, 79, 3, 2, 1, 0, 78, 77, 1,
		0, 0, 0, 79, 82, 1, 0, 0, 0, 80, 78, 1, 0, 0, 0, 80, 81, 1, 0, 0, 0, 81,
		83, 1, 0, 0, 0, 82, 80, 1, 0, 0, 0, 83, 84, 5, 0, 0, 1, 84, 1, 1, 0, 0,
		0, 85, 96, 3, 6, 3, 0, 86, 96, 3, 10, 5, 0, 87, 96, 3, 12, 6, 0, 88, 96,
		3, 14, 7, 0, 89, 96, 3, 16, 8, 0, 90, 96, 3, 24, 12, 0, 91, 96, 3, 18,
		9, 0, 92, 96, 3, 42, 21, 0, 93, 96, 3, 20, 10, 0, 94, 96, 3, 22, 11, 0,
		95, 85, 1, 0, 0, 0, 95, 86, 1, 0, 0, 0, 95, 87, 1, 0, 0, 0, 95, 88, 1,
		0, 0, 0, 95, 89, 1, 0, 0, 0, 95, 90, 1, 0, 0, 0, 95, 91, 1, 0, 0, 0, 95,
		92, 1, 0, 0, 0, 95, 93, 1, 0, 0, 0, 95, 94, 1, 0, 0, 0, 96, 3, 1, 0, 0,
		0, 97, 103, 3, 10, 5, 0, 98, 103, 3, 12, 6, 0, 99, 103, 3, 14, 7, 0, 100,
		103, 3, 52, 26, 0, 101, 103, 5, 1, 0, 0, 102, 97, 1, 0, 0, 0, 102, 98,
		1, 0, 0, 0, 102, 99, 1, 0, 0, 0, 102, 100, 1, 0, 0, 0, 102, 101, 1, 0,
		0, 0, 103, 5, 1, 0, 0, 0, 104, 105, 7, 0, 0, 0, 105, 7, 1, 0, 0, 0, 106,
		107, 5, 81, 0, 0, 107, 9, 1, 0, 0, 0, 108, 110, 5, 12, 0, 0, 109, 111,
		7, 1, 0, 0, 110, 109, 1, 0, 0, 0, 110, 111, 1, 0, 0, 0, 111, 114, 1, 0,
		0, 0, 112, 114, 7, 2, 0, 0, 113, 108, 1, 0, 0, 0, 113, 112, 1, 0, 0, 0,
		114, 115, 1, 0, 0, 0, 115, 118, 5, 81, 0, 0, 116, 117, 5, 18, 0, 0, 117,
		119, 3, 58, 29, 0, 118, 116, 1, 0, 0, 0, 118, 119, 1, 0, 0, 0, 119, 120,
		1, 0, 0, 0, 120, 121, 5, 1, 0, 0, 121, 11, 1, 0, 0, 0, 122, 123, 5, 19,
		0, 0, 123, 124, 5, 81, 0, 0, 124, 125, 5, 18, 0, 0, 125, 126, 3, 58, 29,
		0, 126, 127, 5, 1, 0, 0, 127, 13, 1, 0, 0, 0, 128, 129, 5, 20, 0, 0, 129,
		130, 5, 84, 0, 0, 130, 131, 5, 18, 0, 0, 131, 132, 3, 58, 29, 0, 132, 133,
		5, 1, 0, 0, 133, 15, 1, 0, 0, 0, 134, 135, 5, 21, 0, 0, 135, 136, 3, 30,
		15, 0, 136, 17, 1, 0, 0, 0, 137, 138, 5, 22, 0, 0, 138, 139, 3, 58, 29,
		0, 139, 140, 5, 23, 0, 0, 140, 19, 1, 0, 0, 0, 141, 145, 5, 24, 0, 0, 142,
		144, 8, 3, 0, 0, 143, 142, 1, 0, 0, 0, 144, 147, 1, 0, 0, 0, 145, 143,
		1, 0, 0, 0, 145, 146, 1, 0, 0, 0, 146, 148, 1, 0, 0, 0, 147, 145, 1, 0,
		0, 0, 148, 149, 5, 25, 0, 0, 149, 21, 1, 0, 0, 0, 150, 151, 5, 27, 0, 0,
		151, 156, 5, 81, 0, 0, 152, 153, 5, 28, 0, 0, 153, 155, 5, 81, 0, 0, 154,
		152, 1, 0, 0, 0, 155, 158, 1, 0, 0, 0, 156, 154, 1, 0, 0, 0, 156, 157,
		1, 0, 0, 0, 157, 159, 1, 0, 0, 0, 158, 156, 1, 0, 0, 0, 159, 167, 5, 29,
		0, 0, 160, 161, 5, 30, 0, 0, 161, 162, 5, 84, 0, 0, 162, 163, 5, 18, 0,
		0, 163, 164, 3, 58, 29, 0, 164, 165, 5, 1, 0, 0, 165, 167, 1, 0, 0, 0,
		166, 150, 1, 0, 0, 0, 166, 160, 1, 0, 0, 0, 167, 23, 1, 0, 0, 0, 168, 169,
		5, 26, 0, 0, 169, 186, 5, 81, 0, 0, 170, 187, 3, 26, 13, 0, 171, 173, 3,
		30, 15, 0, 172, 171, 1, 0, 0, 0, 173, 176, 1, 0, 0, 0, 174, 172, 1, 0,
		0, 0, 174, 175, 1, 0, 0, 0, 175, 178, 1, 0, 0, 0, 176, 174, 1, 0, 0, 0,
		177, 179, 3, 32, 16, 0, 178, 177, 1, 0, 0, 0, 178, 179, 1, 0, 0, 0, 179,
		183, 1, 0, 0, 0, 180, 182, 3, 34, 17, 0, 181, 180, 1, 0, 0, 0, 182, 185,
		1, 0, 0, 0, 183, 181, 1, 0, 0, 0, 183, 184, 1, 0, 0, 0, 184, 187, 1, 0,
		0, 0, 185, 183, 1, 0, 0, 0, 186, 170, 1, 0, 0, 0, 186, 174, 1, 0, 0, 0,
		187, 188, 1, 0, 0, 0, 188, 189, 5, 31, 0, 0, 189, 25, 1, 0, 0, 0, 190,
		191, 5, 18, 0, 0, 191, 192, 5, 81, 0, 0, 192, 193, 5, 32, 0, 0, 193, 198,
		3, 28, 14, 0, 194, 195, 5, 28, 0, 0, 195, 197, 3, 28, 14, 0, 196, 194,
		1, 0, 0, 0, 197, 200, 1, 0, 0, 0, 198, 196, 1, 0, 0, 0, 198, 199, 1, 0,
		0, 0, 199, 201, 1, 0, 0, 0, 200, 198, 1, 0, 0, 0, 201, 202, 5, 33, 0, 0,
		202, 27, 1, 0, 0, 0, 203, 204, 5, 81, 0, 0, 204, 205, 5, 18, 0, 0, 205,
		206, 5, 81, 0, 0, 206, 29, 1, 0, 0, 0, 207, 208, 5, 81, 0, 0, 208, 216,
		5, 34, 0, 0, 209, 210, 5, 32, 0, 0, 210, 211, 3, 58, 29, 0, 211, 212, 5,
		35, 0, 0, 212, 213, 3, 58, 29, 0, 213, 214, 5, 33, 0, 0, 214, 217, 1, 0,
		0, 0, 215, 217, 7, 4, 0, 0, 216, 209, 1, 0, 0, 0, 216, 215, 1, 0, 0, 0,
		217, 220, 1, 0, 0, 0, 218, 219, 5, 22, 0, 0, 219, 221, 3, 58, 29, 0, 220,
		218, 1, 0, 0, 0, 220, 221, 1, 0, 0, 0, 221, 222, 1, 0, 0, 0, 222, 223,
		5, 1, 0, 0, 223, 31, 1, 0, 0, 0, 224, 225, 5, 37, 0, 0, 225, 226, 3, 58,
		29, 0, 226, 227, 5, 38, 0, 0, 227, 33, 1, 0, 0, 0, 228, 230, 5, 32, 0,
		0, 229, 231, 5, 81, 0, 0, 230, 229, 1, 0, 0, 0, 230, 231, 1, 0, 0, 0, 231,
		232, 1, 0, 0, 0, 232, 233, 5, 33, 0, 0, 233, 234, 3, 58, 29, 0, 234, 244,
		5, 39, 0, 0, 235, 245, 3, 38, 19, 0, 236, 241, 3, 36, 18, 0, 237, 238,
		5, 40, 0, 0, 238, 240, 3, 36, 18, 0, 239, 237, 1, 0, 0, 0, 240, 243, 1,
		0, 0, 0, 241, 239, 1, 0, 0, 0, 241, 242, 1, 0, 0, 0, 242, 245, 1, 0, 0,
		0, 243, 241, 1, 0, 0, 0, 244, 235, 1, 0, 0, 0, 244, 236, 1, 0, 0, 0, 245,
		246, 1, 0, 0, 0, 246, 247, 5, 1, 0, 0, 247, 35, 1, 0, 0, 0, 248, 249, 3,
		58, 29, 0, 249, 250, 5, 34, 0, 0, 250, 251, 3, 38, 19, 0, 251, 37, 1, 0,
		0, 0, 252, 262, 5, 41, 0, 0, 253, 258, 3, 40, 20, 0, 254, 255, 5, 42, 0,
		0, 255, 257, 3, 40, 20, 0, 256, 254, 1, 0, 0, 0, 257, 260, 1, 0, 0, 0,
		258, 256, 1, 0, 0, 0, 258, 259, 1, 0, 0, 0, 259, 262, 1, 0, 0, 0, 260,
		258, 1, 0, 0, 0, 261, 252, 1, 0, 0, 0, 261, 253, 1, 0, 0, 0, 262, 39, 1,
		0, 0, 0, 263, 264, 5, 43, 0, 0, 264, 265, 5, 80, 0, 0, 265, 266, 5, 18,
		0, 0, 266, 267, 3, 58, 29, 0, 267, 268, 5, 44, 0, 0, 268, 41, 1, 0, 0,
		0, 269, 273, 5, 45, 0, 0, 270, 271, 5, 84, 0, 0, 271, 274, 3, 44, 22, 0,
		272, 274, 3, 44, 22, 0, 273, 270, 1, 0, 0, 0, 273, 272, 1, 0, 0, 0, 274,
		275, 1, 0, 0, 0, 275, 276, 5, 46, 0, 0, 276, 43, 1, 0, 0, 0, 277, 283,
		3, 48, 24, 0, 278, 279, 3, 46, 23, 0, 279, 280, 3, 48, 24, 0, 280, 282,
		1, 0, 0, 0, 281, 278, 1, 0, 0, 0, 282, 285, 1, 0, 0, 0, 283, 281, 1, 0,
		0, 0, 283, 284, 1, 0, 0, 0, 284, 45, 1, 0, 0, 0, 285, 283, 1, 0, 0, 0,
		286, 303, 5, 47, 0, 0, 287, 303, 5, 48, 0, 0, 288, 289, 5, 49, 0, 0, 289,
		298, 5, 32, 0, 0, 290, 295, 5, 81, 0, 0, 291, 292, 5, 28, 0, 0, 292, 294,
		5, 81, 0, 0, 293, 291, 1, 0, 0, 0, 294, 297, 1, 0, 0, 0, 295, 293, 1, 0,
		0, 0, 295, 296, 1, 0, 0, 0, 296, 299, 1, 0, 0, 0, 297, 295, 1, 0, 0, 0,
		298, 290, 1, 0, 0, 0, 298, 299, 1, 0, 0, 0, 299, 300, 1, 0, 0, 0, 300,
		301, 5, 33, 0, 0, 301, 303, 5, 49, 0, 0, 302, 286, 1, 0, 0, 0, 302, 287,
		1, 0, 0, 0, 302, 288, 1, 0, 0, 0, 303, 47, 1, 0, 0, 0, 304, 311, 5, 81,
		0, 0, 305, 311, 5, 84, 0, 0, 306, 307, 5, 43, 0, 0, 307, 308, 3, 44, 22,
		0, 308, 309, 5, 44, 0, 0, 309, 311, 1, 0, 0, 0, 310, 304, 1, 0, 0, 0, 310,
		305, 1, 0, 0, 0, 310, 306, 1, 0, 0, 0, 311, 315, 1, 0, 0, 0, 312, 314,
		3, 50, 25, 0, 313, 312, 1, 0, 0, 0, 314, 317, 1, 0, 0, 0, 315, 313, 1,
		0, 0, 0, 315, 316, 1, 0, 0, 0, 316, 49, 1, 0, 0, 0, 317, 315, 1, 0, 0,
		0, 318, 319, 5, 50, 0, 0, 319, 320, 5, 51, 0, 0, 320, 325, 5, 81, 0, 0,
		321, 322, 5, 28, 0, 0, 322, 324, 5, 81, 0, 0, 323, 321, 1, 0, 0, 0, 324,
		327, 1, 0, 0, 0, 325, 323, 1, 0, 0, 0, 325, 326, 1, 0, 0, 0, 326, 328,
		1, 0, 0, 0, 327, 325, 1, 0, 0, 0, 328, 346, 5, 52, 0, 0, 329, 330, 5, 51,
		0, 0, 330, 331, 5, 81, 0, 0, 331, 332, 5, 53, 0, 0, 332, 333, 5, 54, 0,
		0, 333, 341, 5, 81, 0, 0, 334, 335, 5, 28, 0, 0, 335, 336, 5, 81, 0, 0,
		336, 337, 5, 53, 0, 0, 337, 338, 5, 54, 0, 0, 338, 340, 5, 81, 0, 0, 339,
		334, 1, 0, 0, 0, 340, 343, 1, 0, 0, 0, 341, 339, 1, 0, 0, 0, 341, 342,
		1, 0, 0, 0, 342, 344, 1, 0, 0, 0, 343, 341, 1, 0, 0, 0, 344, 346, 5, 52,
		0, 0, 345, 318, 1, 0, 0, 0, 345, 329, 1, 0, 0, 0, 346, 51, 1, 0, 0, 0,
		347, 348, 5, 84, 0, 0, 348, 350, 5, 34, 0, 0, 349, 347, 1, 0, 0, 0, 349,
		350, 1, 0, 0, 0, 350, 351, 1, 0, 0, 0, 351, 352, 3, 58, 29, 0, 352, 53,
		1, 0, 0, 0, 353, 355, 3, 52, 26, 0, 354, 356, 5, 1, 0, 0, 355, 354, 1,
		0, 0, 0, 355, 356, 1, 0, 0, 0, 356, 357, 1, 0, 0, 0, 357, 358, 5, 0, 0,
		1, 358, 55, 1, 0, 0, 0, 359, 365, 3, 58, 29, 0, 360, 362, 7, 5, 0, 0, 361,
		363, 3, 64, 32, 0, 362, 361, 1, 0, 0, 0, 362, 363, 1, 0, 0, 0, 363, 364,
		1, 0, 0, 0, 364, 366, 3, 58, 29, 0, 365, 360, 1, 0, 0, 0, 365, 366, 1,
		0, 0, 0, 366, 57, 1, 0, 0, 0, 367, 371, 5, 58, 0, 0, 368, 371, 5, 54, 0,
		0, 369, 371, 3, 62, 31, 0, 370, 367, 1, 0, 0, 0, 370, 368, 1, 0, 0, 0,
		370, 369, 1, 0, 0, 0, 371, 374, 1, 0, 0, 0, 372, 370, 1, 0, 0, 0, 372,
		373, 1, 0, 0, 0, 373, 375, 1, 0, 0, 0, 374, 372, 1, 0, 0, 0, 375, 391,
		3, 66, 33, 0, 376, 379, 3, 60, 30, 0, 377, 379, 7, 6, 0, 0, 378, 376, 1,
		0, 0, 0, 378, 377, 1, 0, 0, 0, 379, 385, 1, 0, 0, 0, 380, 384, 5, 58, 0,
		0, 381, 384, 5, 54, 0, 0, 382, 384, 3, 62, 31, 0, 383, 380, 1, 0, 0, 0,
		383, 381, 1, 0, 0, 0, 383, 382, 1, 0, 0, 0, 384, 387, 1, 0, 0, 0, 385,
		383, 1, 0, 0, 0, 385, 386, 1, 0, 0, 0, 386, 388, 1, 0, 0, 0, 387, 385,
		1, 0, 0, 0, 388, 390, 3, 66, 33, 0, 389, 378, 1, 0, 0, 0, 390, 393, 1,
		0, 0, 0, 391, 389, 1, 0, 0, 0, 391, 392, 1, 0, 0, 0, 392, 59, 1, 0, 0,
		0, 393, 391, 1, 0, 0, 0, 394, 395, 5, 67, 0, 0, 395, 396, 3, 58, 29, 0,
		396, 397, 5, 34, 0, 0, 397, 61, 1, 0, 0, 0, 398, 400, 7, 7, 0, 0, 399,
		401, 3, 64, 32, 0, 400, 399, 1, 0, 0, 0, 400, 401, 1, 0, 0, 0, 401, 63,
		1, 0, 0, 0, 402, 410, 7, 8, 0, 0, 403, 411, 5, 82, 0, 0, 404, 411, 5, 83,
		0, 0, 405, 411, 5, 81, 0, 0, 406, 407, 5, 43, 0, 0, 407, 408, 3, 58, 29,
		0, 408, 409, 5, 44, 0, 0, 409, 411, 1, 0, 0, 0, 410, 403, 1, 0, 0, 0, 410,
		404, 1, 0, 0, 0, 410, 405, 1, 0, 0, 0, 410, 406, 1, 0, 0, 0, 411, 419,
		1, 0, 0, 0, 412, 413, 5, 32, 0, 0, 413, 414, 3, 58, 29, 0, 414, 415, 5,
		28, 0, 0, 415, 416, 3, 58, 29, 0, 416, 417, 5, 33, 0, 0, 417, 419, 1, 0,
		0, 0, 418, 402, 1, 0, 0, 0, 418, 412, 1, 0, 0, 0, 419, 65, 1, 0, 0, 0,
		420, 438, 7, 9, 0, 0, 421, 423, 5, 81, 0, 0, 422, 424, 3, 68, 34, 0, 423,
		422, 1, 0, 0, 0, 423, 424, 1, 0, 0, 0, 424, 438, 1, 0, 0, 0, 425, 426,
		7, 10, 0, 0, 426, 438, 3, 68, 34, 0, 427, 428, 5, 43, 0, 0, 428, 429, 3,
		56, 28, 0, 429, 430, 5, 44, 0, 0, 430, 438, 1, 0, 0, 0, 431, 432, 7, 11,
		0, 0, 432, 433, 5, 32, 0, 0, 433, 434, 3, 56, 28, 0, 434, 435, 5, 33, 0,
		0, 435, 438, 1, 0, 0, 0, 436, 438, 3, 70, 35, 0, 437, 420, 1, 0, 0, 0,
		437, 421, 1, 0, 0, 0, 437, 425, 1, 0, 0, 0, 437, 427, 1, 0, 0, 0, 437,
		431, 1, 0, 0, 0, 437, 436, 1, 0, 0, 0, 438, 67, 1, 0, 0, 0, 439, 442, 5,
		43, 0, 0, 440, 441, 7, 12, 0, 0, 441, 443, 5, 28, 0, 0, 442, 440, 1, 0,
		0, 0, 442, 443, 1, 0, 0, 0, 443, 444, 1, 0, 0, 0, 444, 449, 3, 58, 29,
		0, 445, 446, 5, 28, 0, 0, 446, 448, 3, 58, 29, 0, 447, 445, 1, 0, 0, 0,
		448, 451, 1, 0, 0, 0, 449, 447, 1, 0, 0, 0, 449, 450, 1, 0, 0, 0, 450,
		452, 1, 0, 0, 0, 451, 449, 1, 0, 0, 0, 452, 453, 5, 44, 0, 0, 453, 69,
		1, 0, 0, 0, 454, 458, 7, 13, 0, 0, 455, 457, 8, 14, 0, 0, 456, 455, 1,
		0, 0, 0, 457, 460, 1, 0, 0, 0, 458, 456, 1, 0, 0, 0, 458, 459, 1, 0, 0,
		0, 459, 461, 1, 0, 0, 0, 460, 458, 1, 0, 0, 0, 461, 462, 3, 72, 36, 0,
		462, 71, 1, 0, 0, 0, 463, 468, 5, 32, 0, 0, 464, 467, 3, 72, 36, 0, 465,
		467, 8, 14, 0, 0, 466, 464, 1, 0, 0, 0, 466, 465, 1, 0, 0, 0, 467, 470,
		1, 0, 0, 0, 468, 466, 1, 0, 0, 0, 468, 469, 1, 0, 0, 0, 469, 471, 1, 0,
		0, 0, 470, 468, 1, 0, 0, 0, 471, 472, 5, 33, 0, 0, 472, 73, 1, 0, 0, 0,
		52, 75, 80, 95, 102, 110, 113, 118, 145, 156, 166, 174, 178, 183, 186,
		198, 216, 220, 230, 241, 244, 258, 261, 273, 283, 295, 298, 302, 310, 315,
		325, 341, 345, 349, 355, 362, 365, 370, 372, 378, 383, 385, 391, 400, 410,
		418, 423, 437, 442, 449, 458, 466, 468,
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

// PRISMParserInit initializes any static state used to implement PRISMParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewPRISMParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func PRISMParserInit() {
	staticData := &PRISMParserStaticData
	staticData.once.Do(prismParserInit)
}

// NewPRISMParser produces a new parser instance for the optional input antlr.TokenStream.
func NewPRISMParser(input antlr.TokenStream) *PRISMParser {
	PRISMParserInit()
	this := new(PRISMParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &PRISMParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "PRISM.g4"

	return this
}

// PRISMParser tokens.
const (
	PRISMParserEOF     = antlr.TokenEOF
	PRISMParserT__0    = 1
	PRISMParserT__1    = 2
	PRISMParserT__2    = 3
	PRISMParserT__3    = 4
	PRISMParserT__4    = 5
	PRISMParserT__5    = 6
	PRISMParserT__6    = 7
	PRISMParserT__7    = 8
	PRISMParserT__8    = 9
	PRISMParserT__9    = 10
	PRISMParserT__10   = 11
	PRISMParserT__11   = 12
	PRISMParserT__12   = 13
	PRISMParserT__13   = 14
	PRISMParserT__14   = 15
	PRISMParserT__15   = 16
	PRISMParserT__16   = 17
	PRISMParserT__17   = 18
	PRISMParserT__18   = 19
	PRISMParserT__19   = 20
	PRISMParserT__20   = 21
	PRISMParserT__21   = 22
	PRISMParserT__22   = 23
	PRISMParserT__23   = 24
	PRISMParserT__24   = 25
	PRISMParserT__25   = 26
	PRISMParserT__26   = 27
	PRISMParserT__27   = 28
	PRISMParserT__28   = 29
	PRISMParserT__29   = 30
	PRISMParserT__30   = 31
	PRISMParserT__31   = 32
	PRISMParserT__32   = 33
	PRISMParserT__33   = 34
	PRISMParserT__34   = 35
	PRISMParserT__35   = 36
	PRISMParserT__36   = 37
	PRISMParserT__37   = 38
	PRISMParserT__38   = 39
	PRISMParserT__39   = 40
	PRISMParserT__40   = 41
	PRISMParserT__41   = 42
	PRISMParserT__42   = 43
	PRISMParserT__43   = 44
	PRISMParserT__44   = 45
	PRISMParserT__45   = 46
	PRISMParserT__46   = 47
	PRISMParserT__47   = 48
	PRISMParserT__48   = 49
	PRISMParserT__49   = 50
	PRISMParserT__50   = 51
	PRISMParserT__51   = 52
	PRISMParserT__52   = 53
	PRISMParserT__53   = 54
	PRISMParserT__54   = 55
	PRISMParserT__55   = 56
	PRISMParserT__56   = 57
	PRISMParserT__57   = 58
	PRISMParserT__58   = 59
	PRISMParserT__59   = 60
	PRISMParserT__60   = 61
	PRISMParserT__61   = 62
	PRISMParserT__62   = 63
	PRISMParserT__63   = 64
	PRISMParserT__64   = 65
	PRISMParserT__65   = 66
	PRISMParserT__66   = 67
	PRISMParserT__67   = 68
	PRISMParserT__68   = 69
	PRISMParserT__69   = 70
	PRISMParserT__70   = 71
	PRISMParserT__71   = 72
	PRISMParserT__72   = 73
	PRISMParserT__73   = 74
	PRISMParserT__74   = 75
	PRISMParserT__75   = 76
	PRISMParserT__76   = 77
	PRISMParserT__77   = 78
	PRISMParserQUERY   = 79
	PRISMParserPRIMED  = 80
	PRISMParserNAME    = 81
	PRISMParserINTEGER = 82
	PRISMParserREAL    = 83
	PRISMParserSTRING  = 84
	PRISMParserCOMMENT = 85
	PRISMParserSPACE   = 86
)

// PRISMParser rules.
const (
	PRISMParserRULE_model         = 0
	PRISMParserRULE_declaration   = 1
	PRISMParserRULE_specification = 2
	PRISMParserRULE_modelType     = 3
	PRISMParserRULE_foreignType   = 4
	PRISMParserRULE_constant      = 5
	PRISMParserRULE_formula       = 6
	PRISMParserRULE_label         = 7
	PRISMParserRULE_global        = 8
	PRISMParserRULE_initial       = 9
	PRISMParserRULE_rewards       = 10
	PRISMParserRULE_observables   = 11
	PRISMParserRULE_module        = 12
	PRISMParserRULE_copy          = 13
	PRISMParserRULE_renaming      = 14
	PRISMParserRULE_variable      = 15
	PRISMParserRULE_invariant     = 16
	PRISMParserRULE_command       = 17
	PRISMParserRULE_branch        = 18
	PRISMParserRULE_update        = 19
	PRISMParserRULE_assignment    = 20
	PRISMParserRULE_system        = 21
	PRISMParserRULE_process       = 22
	PRISMParserRULE_parallel      = 23
	PRISMParserRULE_component     = 24
	PRISMParserRULE_relabelling   = 25
	PRISMParserRULE_property      = 26
	PRISMParserRULE_loneProperty  = 27
	PRISMParserRULE_path          = 28
	PRISMParserRULE_expr          = 29
	PRISMParserRULE_choice        = 30
	PRISMParserRULE_temporal      = 31
	PRISMParserRULE_bound         = 32
	PRISMParserRULE_operand       = 33
	PRISMParserRULE_arguments     = 34
	PRISMParserRULE_query         = 35
	PRISMParserRULE_bracketed     = 36
)

// IModelContext is an interface to support dynamic dispatch.
type IModelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	ForeignType() IForeignTypeContext
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext

	// IsModelContext differentiates from other interfaces.
	IsModelContext()
}

type ModelContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModelContext() *ModelContext {
	var p = new(ModelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_model
	return p
}

func InitEmptyModelContext(p *ModelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_model
}

func (*ModelContext) IsModelContext() {}

func NewModelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModelContext {
	var p = new(ModelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_model

	return p
}

func (s *ModelContext) GetParser() antlr.Parser { return s.parser }

func (s *ModelContext) EOF() antlr.TerminalNode {
	return s.GetToken(PRISMParserEOF, 0)
}

func (s *ModelContext) ForeignType() IForeignTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IForeignTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IForeignTypeContext)
}

func (s *ModelContext) AllDeclaration() []IDeclarationContext {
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

func (s *ModelContext) Declaration(i int) IDeclarationContext {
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

func (s *ModelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Model() (localctx IModelContext) {
	localctx = NewModelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, PRISMParserRULE_model)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(75)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PRISMParserNAME {
		{
			p.SetState(74)
			p.ForeignType()
		}

	}
	p.SetState(80)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&35185672003580) != 0 {
		{
			p.SetState(77)
			p.Declaration()
		}

		p.SetState(82)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(83)
		p.Match(PRISMParserEOF)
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
	ModelType() IModelTypeContext
	Constant() IConstantContext
	Formula() IFormulaContext
	Label() ILabelContext
	Global() IGlobalContext
	Module() IModuleContext
	Initial() IInitialContext
	System() ISystemContext
	Rewards() IRewardsContext
	Observables() IObservablesContext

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
	p.RuleIndex = PRISMParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) ModelType() IModelTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModelTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModelTypeContext)
}

func (s *DeclarationContext) Constant() IConstantContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConstantContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IConstantContext)
}

func (s *DeclarationContext) Formula() IFormulaContext {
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

func (s *DeclarationContext) Label() ILabelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILabelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILabelContext)
}

func (s *DeclarationContext) Global() IGlobalContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGlobalContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGlobalContext)
}

func (s *DeclarationContext) Module() IModuleContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModuleContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModuleContext)
}

func (s *DeclarationContext) Initial() IInitialContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInitialContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInitialContext)
}

func (s *DeclarationContext) System() ISystemContext {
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

func (s *DeclarationContext) Rewards() IRewardsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRewardsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRewardsContext)
}

func (s *DeclarationContext) Observables() IObservablesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IObservablesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IObservablesContext)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, PRISMParserRULE_declaration)
	p.SetState(95)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__1, PRISMParserT__2, PRISMParserT__3, PRISMParserT__4, PRISMParserT__5, PRISMParserT__6, PRISMParserT__7, PRISMParserT__8, PRISMParserT__9, PRISMParserT__10:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(85)
			p.ModelType()
		}

	case PRISMParserT__11, PRISMParserT__15, PRISMParserT__16:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(86)
			p.Constant()
		}

	case PRISMParserT__18:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(87)
			p.Formula()
		}

	case PRISMParserT__19:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(88)
			p.Label()
		}

	case PRISMParserT__20:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(89)
			p.Global()
		}

	case PRISMParserT__25:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(90)
			p.Module()
		}

	case PRISMParserT__21:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(91)
			p.Initial()
		}

	case PRISMParserT__44:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(92)
			p.System()
		}

	case PRISMParserT__23:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(93)
			p.Rewards()
		}

	case PRISMParserT__26, PRISMParserT__29:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(94)
			p.Observables()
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

// ISpecificationContext is an interface to support dynamic dispatch.
type ISpecificationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Constant() IConstantContext
	Formula() IFormulaContext
	Label() ILabelContext
	Property() IPropertyContext

	// IsSpecificationContext differentiates from other interfaces.
	IsSpecificationContext()
}

type SpecificationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySpecificationContext() *SpecificationContext {
	var p = new(SpecificationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_specification
	return p
}

func InitEmptySpecificationContext(p *SpecificationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_specification
}

func (*SpecificationContext) IsSpecificationContext() {}

func NewSpecificationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SpecificationContext {
	var p = new(SpecificationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_specification

	return p
}

func (s *SpecificationContext) GetParser() antlr.Parser { return s.parser }

func (s *SpecificationContext) Constant() IConstantContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConstantContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IConstantContext)
}

func (s *SpecificationContext) Formula() IFormulaContext {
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

func (s *SpecificationContext) Label() ILabelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILabelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILabelContext)
}

func (s *SpecificationContext) Property() IPropertyContext {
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

func (s *SpecificationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SpecificationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Specification() (localctx ISpecificationContext) {
	localctx = NewSpecificationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, PRISMParserRULE_specification)
	p.SetState(102)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__11, PRISMParserT__15, PRISMParserT__16:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(97)
			p.Constant()
		}

	case PRISMParserT__18:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(98)
			p.Formula()
		}

	case PRISMParserT__19:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(99)
			p.Label()
		}

	case PRISMParserT__40, PRISMParserT__42, PRISMParserT__53, PRISMParserT__56, PRISMParserT__57, PRISMParserT__67, PRISMParserT__68, PRISMParserT__69, PRISMParserT__70, PRISMParserT__71, PRISMParserT__72, PRISMParserT__73, PRISMParserT__74, PRISMParserT__75, PRISMParserT__76, PRISMParserT__77, PRISMParserQUERY, PRISMParserNAME, PRISMParserINTEGER, PRISMParserREAL, PRISMParserSTRING:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(100)
			p.Property()
		}

	case PRISMParserT__0:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(101)
			p.Match(PRISMParserT__0)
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

// IModelTypeContext is an interface to support dynamic dispatch.
type IModelTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsModelTypeContext differentiates from other interfaces.
	IsModelTypeContext()
}

type ModelTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModelTypeContext() *ModelTypeContext {
	var p = new(ModelTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_modelType
	return p
}

func InitEmptyModelTypeContext(p *ModelTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_modelType
}

func (*ModelTypeContext) IsModelTypeContext() {}

func NewModelTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModelTypeContext {
	var p = new(ModelTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_modelType

	return p
}

func (s *ModelTypeContext) GetParser() antlr.Parser { return s.parser }
func (s *ModelTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModelTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) ModelType() (localctx IModelTypeContext) {
	localctx = NewModelTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, PRISMParserRULE_modelType)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(104)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4092) != 0) {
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

// IForeignTypeContext is an interface to support dynamic dispatch.
type IForeignTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode

	// IsForeignTypeContext differentiates from other interfaces.
	IsForeignTypeContext()
}

type ForeignTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyForeignTypeContext() *ForeignTypeContext {
	var p = new(ForeignTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_foreignType
	return p
}

func InitEmptyForeignTypeContext(p *ForeignTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_foreignType
}

func (*ForeignTypeContext) IsForeignTypeContext() {}

func NewForeignTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ForeignTypeContext {
	var p = new(ForeignTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_foreignType

	return p
}

func (s *ForeignTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *ForeignTypeContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *ForeignTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ForeignTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) ForeignType() (localctx IForeignTypeContext) {
	localctx = NewForeignTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, PRISMParserRULE_foreignType)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(106)
		p.Match(PRISMParserNAME)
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

// IConstantContext is an interface to support dynamic dispatch.
type IConstantContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Getter signatures
	NAME() antlr.TerminalNode
	Expr() IExprContext

	// IsConstantContext differentiates from other interfaces.
	IsConstantContext()
}

type ConstantContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	kind   antlr.Token
}

func NewEmptyConstantContext() *ConstantContext {
	var p = new(ConstantContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_constant
	return p
}

func InitEmptyConstantContext(p *ConstantContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_constant
}

func (*ConstantContext) IsConstantContext() {}

func NewConstantContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConstantContext {
	var p = new(ConstantContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_constant

	return p
}

func (s *ConstantContext) GetParser() antlr.Parser { return s.parser }

func (s *ConstantContext) GetKind() antlr.Token { return s.kind }

func (s *ConstantContext) SetKind(v antlr.Token) { s.kind = v }

func (s *ConstantContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *ConstantContext) Expr() IExprContext {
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

func (s *ConstantContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstantContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Constant() (localctx IConstantContext) {
	localctx = NewConstantContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, PRISMParserRULE_constant)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(113)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__11:
		{
			p.SetState(108)
			p.Match(PRISMParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(110)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&253952) != 0 {
			{
				p.SetState(109)

				var _lt = p.GetTokenStream().LT(1)

				localctx.(*ConstantContext).kind = _lt

				_la = p.GetTokenStream().LA(1)

				if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&253952) != 0) {
					var _ri = p.GetErrorHandler().RecoverInline(p)

					localctx.(*ConstantContext).kind = _ri
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		}

	case PRISMParserT__15, PRISMParserT__16:
		{
			p.SetState(112)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ConstantContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == PRISMParserT__15 || _la == PRISMParserT__16) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ConstantContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(115)
		p.Match(PRISMParserNAME)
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

	if _la == PRISMParserT__17 {
		{
			p.SetState(116)
			p.Match(PRISMParserT__17)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(117)
			p.Expr()
		}

	}
	{
		p.SetState(120)
		p.Match(PRISMParserT__0)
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

// IFormulaContext is an interface to support dynamic dispatch.
type IFormulaContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	Expr() IExprContext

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
	p.RuleIndex = PRISMParserRULE_formula
	return p
}

func InitEmptyFormulaContext(p *FormulaContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_formula
}

func (*FormulaContext) IsFormulaContext() {}

func NewFormulaContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FormulaContext {
	var p = new(FormulaContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_formula

	return p
}

func (s *FormulaContext) GetParser() antlr.Parser { return s.parser }

func (s *FormulaContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *FormulaContext) Expr() IExprContext {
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

func (s *FormulaContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FormulaContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Formula() (localctx IFormulaContext) {
	localctx = NewFormulaContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, PRISMParserRULE_formula)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(122)
		p.Match(PRISMParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(123)
		p.Match(PRISMParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(124)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(125)
		p.Expr()
	}
	{
		p.SetState(126)
		p.Match(PRISMParserT__0)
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

// ILabelContext is an interface to support dynamic dispatch.
type ILabelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	STRING() antlr.TerminalNode
	Expr() IExprContext

	// IsLabelContext differentiates from other interfaces.
	IsLabelContext()
}

type LabelContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLabelContext() *LabelContext {
	var p = new(LabelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_label
	return p
}

func InitEmptyLabelContext(p *LabelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_label
}

func (*LabelContext) IsLabelContext() {}

func NewLabelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LabelContext {
	var p = new(LabelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_label

	return p
}

func (s *LabelContext) GetParser() antlr.Parser { return s.parser }

func (s *LabelContext) STRING() antlr.TerminalNode {
	return s.GetToken(PRISMParserSTRING, 0)
}

func (s *LabelContext) Expr() IExprContext {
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

func (s *LabelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Label() (localctx ILabelContext) {
	localctx = NewLabelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, PRISMParserRULE_label)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(128)
		p.Match(PRISMParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(129)
		p.Match(PRISMParserSTRING)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(130)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(131)
		p.Expr()
	}
	{
		p.SetState(132)
		p.Match(PRISMParserT__0)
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

// IGlobalContext is an interface to support dynamic dispatch.
type IGlobalContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Variable() IVariableContext

	// IsGlobalContext differentiates from other interfaces.
	IsGlobalContext()
}

type GlobalContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyGlobalContext() *GlobalContext {
	var p = new(GlobalContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_global
	return p
}

func InitEmptyGlobalContext(p *GlobalContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_global
}

func (*GlobalContext) IsGlobalContext() {}

func NewGlobalContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GlobalContext {
	var p = new(GlobalContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_global

	return p
}

func (s *GlobalContext) GetParser() antlr.Parser { return s.parser }

func (s *GlobalContext) Variable() IVariableContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariableContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariableContext)
}

func (s *GlobalContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GlobalContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Global() (localctx IGlobalContext) {
	localctx = NewGlobalContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, PRISMParserRULE_global)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(134)
		p.Match(PRISMParserT__20)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(135)
		p.Variable()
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

// IInitialContext is an interface to support dynamic dispatch.
type IInitialContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext

	// IsInitialContext differentiates from other interfaces.
	IsInitialContext()
}

type InitialContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInitialContext() *InitialContext {
	var p = new(InitialContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_initial
	return p
}

func InitEmptyInitialContext(p *InitialContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_initial
}

func (*InitialContext) IsInitialContext() {}

func NewInitialContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InitialContext {
	var p = new(InitialContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_initial

	return p
}

func (s *InitialContext) GetParser() antlr.Parser { return s.parser }

func (s *InitialContext) Expr() IExprContext {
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

func (s *InitialContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InitialContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Initial() (localctx IInitialContext) {
	localctx = NewInitialContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, PRISMParserRULE_initial)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(137)
		p.Match(PRISMParserT__21)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(138)
		p.Expr()
	}
	{
		p.SetState(139)
		p.Match(PRISMParserT__22)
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

// IRewardsContext is an interface to support dynamic dispatch.
type IRewardsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsRewardsContext differentiates from other interfaces.
	IsRewardsContext()
}

type RewardsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRewardsContext() *RewardsContext {
	var p = new(RewardsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_rewards
	return p
}

func InitEmptyRewardsContext(p *RewardsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_rewards
}

func (*RewardsContext) IsRewardsContext() {}

func NewRewardsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RewardsContext {
	var p = new(RewardsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_rewards

	return p
}

func (s *RewardsContext) GetParser() antlr.Parser { return s.parser }
func (s *RewardsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RewardsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Rewards() (localctx IRewardsContext) {
	localctx = NewRewardsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, PRISMParserRULE_rewards)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(141)
		p.Match(PRISMParserT__23)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(145)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-117440514) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&8388607) != 0) {
		{
			p.SetState(142)
			_la = p.GetTokenStream().LA(1)

			if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&117440512) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(147)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(148)
		p.Match(PRISMParserT__24)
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

// IObservablesContext is an interface to support dynamic dispatch.
type IObservablesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	STRING() antlr.TerminalNode
	Expr() IExprContext

	// IsObservablesContext differentiates from other interfaces.
	IsObservablesContext()
}

type ObservablesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyObservablesContext() *ObservablesContext {
	var p = new(ObservablesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_observables
	return p
}

func InitEmptyObservablesContext(p *ObservablesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_observables
}

func (*ObservablesContext) IsObservablesContext() {}

func NewObservablesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ObservablesContext {
	var p = new(ObservablesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_observables

	return p
}

func (s *ObservablesContext) GetParser() antlr.Parser { return s.parser }

func (s *ObservablesContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PRISMParserNAME)
}

func (s *ObservablesContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, i)
}

func (s *ObservablesContext) STRING() antlr.TerminalNode {
	return s.GetToken(PRISMParserSTRING, 0)
}

func (s *ObservablesContext) Expr() IExprContext {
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

func (s *ObservablesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ObservablesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Observables() (localctx IObservablesContext) {
	localctx = NewObservablesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, PRISMParserRULE_observables)
	var _la int

	p.SetState(166)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__26:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(150)
			p.Match(PRISMParserT__26)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(151)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(156)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__27 {
			{
				p.SetState(152)
				p.Match(PRISMParserT__27)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(153)
				p.Match(PRISMParserNAME)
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
		}
		{
			p.SetState(159)
			p.Match(PRISMParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__29:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(160)
			p.Match(PRISMParserT__29)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(161)
			p.Match(PRISMParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(162)
			p.Match(PRISMParserT__17)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(163)
			p.Expr()
		}
		{
			p.SetState(164)
			p.Match(PRISMParserT__0)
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

// IModuleContext is an interface to support dynamic dispatch.
type IModuleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	Copy_() ICopyContext
	AllVariable() []IVariableContext
	Variable(i int) IVariableContext
	Invariant() IInvariantContext
	AllCommand() []ICommandContext
	Command(i int) ICommandContext

	// IsModuleContext differentiates from other interfaces.
	IsModuleContext()
}

type ModuleContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModuleContext() *ModuleContext {
	var p = new(ModuleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_module
	return p
}

func InitEmptyModuleContext(p *ModuleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_module
}

func (*ModuleContext) IsModuleContext() {}

func NewModuleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModuleContext {
	var p = new(ModuleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_module

	return p
}

func (s *ModuleContext) GetParser() antlr.Parser { return s.parser }

func (s *ModuleContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *ModuleContext) Copy_() ICopyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICopyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICopyContext)
}

func (s *ModuleContext) AllVariable() []IVariableContext {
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

func (s *ModuleContext) Variable(i int) IVariableContext {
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

func (s *ModuleContext) Invariant() IInvariantContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInvariantContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInvariantContext)
}

func (s *ModuleContext) AllCommand() []ICommandContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ICommandContext); ok {
			len++
		}
	}

	tst := make([]ICommandContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ICommandContext); ok {
			tst[i] = t.(ICommandContext)
			i++
		}
	}

	return tst
}

func (s *ModuleContext) Command(i int) ICommandContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICommandContext); ok {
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

	return t.(ICommandContext)
}

func (s *ModuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModuleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Module() (localctx IModuleContext) {
	localctx = NewModuleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, PRISMParserRULE_module)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(168)
		p.Match(PRISMParserT__25)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(169)
		p.Match(PRISMParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(186)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__17:
		{
			p.SetState(170)
			p.Copy_()
		}

	case PRISMParserT__30, PRISMParserT__31, PRISMParserT__36, PRISMParserNAME:
		p.SetState(174)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserNAME {
			{
				p.SetState(171)
				p.Variable()
			}

			p.SetState(176)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(178)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PRISMParserT__36 {
			{
				p.SetState(177)
				p.Invariant()
			}

		}
		p.SetState(183)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__31 {
			{
				p.SetState(180)
				p.Command()
			}

			p.SetState(185)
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
	{
		p.SetState(188)
		p.Match(PRISMParserT__30)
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

// ICopyContext is an interface to support dynamic dispatch.
type ICopyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	AllRenaming() []IRenamingContext
	Renaming(i int) IRenamingContext

	// IsCopyContext differentiates from other interfaces.
	IsCopyContext()
}

type CopyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCopyContext() *CopyContext {
	var p = new(CopyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_copy
	return p
}

func InitEmptyCopyContext(p *CopyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_copy
}

func (*CopyContext) IsCopyContext() {}

func NewCopyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CopyContext {
	var p = new(CopyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_copy

	return p
}

func (s *CopyContext) GetParser() antlr.Parser { return s.parser }

func (s *CopyContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *CopyContext) AllRenaming() []IRenamingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRenamingContext); ok {
			len++
		}
	}

	tst := make([]IRenamingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRenamingContext); ok {
			tst[i] = t.(IRenamingContext)
			i++
		}
	}

	return tst
}

func (s *CopyContext) Renaming(i int) IRenamingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRenamingContext); ok {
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

	return t.(IRenamingContext)
}

func (s *CopyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CopyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Copy_() (localctx ICopyContext) {
	localctx = NewCopyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, PRISMParserRULE_copy)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(190)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(191)
		p.Match(PRISMParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(192)
		p.Match(PRISMParserT__31)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(193)
		p.Renaming()
	}
	p.SetState(198)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PRISMParserT__27 {
		{
			p.SetState(194)
			p.Match(PRISMParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(195)
			p.Renaming()
		}

		p.SetState(200)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(201)
		p.Match(PRISMParserT__32)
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

// IRenamingContext is an interface to support dynamic dispatch.
type IRenamingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetFrom returns the from token.
	GetFrom() antlr.Token

	// GetTo returns the to token.
	GetTo() antlr.Token

	// SetFrom sets the from token.
	SetFrom(antlr.Token)

	// SetTo sets the to token.
	SetTo(antlr.Token)

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode

	// IsRenamingContext differentiates from other interfaces.
	IsRenamingContext()
}

type RenamingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	from   antlr.Token
	to     antlr.Token
}

func NewEmptyRenamingContext() *RenamingContext {
	var p = new(RenamingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_renaming
	return p
}

func InitEmptyRenamingContext(p *RenamingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_renaming
}

func (*RenamingContext) IsRenamingContext() {}

func NewRenamingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RenamingContext {
	var p = new(RenamingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_renaming

	return p
}

func (s *RenamingContext) GetParser() antlr.Parser { return s.parser }

func (s *RenamingContext) GetFrom() antlr.Token { return s.from }

func (s *RenamingContext) GetTo() antlr.Token { return s.to }

func (s *RenamingContext) SetFrom(v antlr.Token) { s.from = v }

func (s *RenamingContext) SetTo(v antlr.Token) { s.to = v }

func (s *RenamingContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PRISMParserNAME)
}

func (s *RenamingContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, i)
}

func (s *RenamingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RenamingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Renaming() (localctx IRenamingContext) {
	localctx = NewRenamingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, PRISMParserRULE_renaming)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(203)

		var _m = p.Match(PRISMParserNAME)

		localctx.(*RenamingContext).from = _m
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(204)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(205)

		var _m = p.Match(PRISMParserNAME)

		localctx.(*RenamingContext).to = _m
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

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// GetLow returns the low rule contexts.
	GetLow() IExprContext

	// GetHigh returns the high rule contexts.
	GetHigh() IExprContext

	// GetInitialValue returns the initialValue rule contexts.
	GetInitialValue() IExprContext

	// SetLow sets the low rule contexts.
	SetLow(IExprContext)

	// SetHigh sets the high rule contexts.
	SetHigh(IExprContext)

	// SetInitialValue sets the initialValue rule contexts.
	SetInitialValue(IExprContext)

	// Getter signatures
	NAME() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsVariableContext differentiates from other interfaces.
	IsVariableContext()
}

type VariableContext struct {
	antlr.BaseParserRuleContext
	parser       antlr.Parser
	low          IExprContext
	high         IExprContext
	kind         antlr.Token
	initialValue IExprContext
}

func NewEmptyVariableContext() *VariableContext {
	var p = new(VariableContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_variable
	return p
}

func InitEmptyVariableContext(p *VariableContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_variable
}

func (*VariableContext) IsVariableContext() {}

func NewVariableContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VariableContext {
	var p = new(VariableContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_variable

	return p
}

func (s *VariableContext) GetParser() antlr.Parser { return s.parser }

func (s *VariableContext) GetKind() antlr.Token { return s.kind }

func (s *VariableContext) SetKind(v antlr.Token) { s.kind = v }

func (s *VariableContext) GetLow() IExprContext { return s.low }

func (s *VariableContext) GetHigh() IExprContext { return s.high }

func (s *VariableContext) GetInitialValue() IExprContext { return s.initialValue }

func (s *VariableContext) SetLow(v IExprContext) { s.low = v }

func (s *VariableContext) SetHigh(v IExprContext) { s.high = v }

func (s *VariableContext) SetInitialValue(v IExprContext) { s.initialValue = v }

func (s *VariableContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *VariableContext) AllExpr() []IExprContext {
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

func (s *VariableContext) Expr(i int) IExprContext {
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

func (s *VariableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariableContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Variable() (localctx IVariableContext) {
	localctx = NewVariableContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, PRISMParserRULE_variable)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(207)
		p.Match(PRISMParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(208)
		p.Match(PRISMParserT__33)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(216)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__31:
		{
			p.SetState(209)
			p.Match(PRISMParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(210)

			var _x = p.Expr()

			localctx.(*VariableContext).low = _x
		}
		{
			p.SetState(211)
			p.Match(PRISMParserT__34)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(212)

			var _x = p.Expr()

			localctx.(*VariableContext).high = _x
		}
		{
			p.SetState(213)
			p.Match(PRISMParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__12, PRISMParserT__14, PRISMParserT__35:
		{
			p.SetState(215)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*VariableContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&68719517696) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*VariableContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(220)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PRISMParserT__21 {
		{
			p.SetState(218)
			p.Match(PRISMParserT__21)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(219)

			var _x = p.Expr()

			localctx.(*VariableContext).initialValue = _x
		}

	}
	{
		p.SetState(222)
		p.Match(PRISMParserT__0)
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

// IInvariantContext is an interface to support dynamic dispatch.
type IInvariantContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext

	// IsInvariantContext differentiates from other interfaces.
	IsInvariantContext()
}

type InvariantContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInvariantContext() *InvariantContext {
	var p = new(InvariantContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_invariant
	return p
}

func InitEmptyInvariantContext(p *InvariantContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_invariant
}

func (*InvariantContext) IsInvariantContext() {}

func NewInvariantContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InvariantContext {
	var p = new(InvariantContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_invariant

	return p
}

func (s *InvariantContext) GetParser() antlr.Parser { return s.parser }

func (s *InvariantContext) Expr() IExprContext {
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

func (s *InvariantContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InvariantContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Invariant() (localctx IInvariantContext) {
	localctx = NewInvariantContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, PRISMParserRULE_invariant)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(224)
		p.Match(PRISMParserT__36)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(225)
		p.Expr()
	}
	{
		p.SetState(226)
		p.Match(PRISMParserT__37)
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

// ICommandContext is an interface to support dynamic dispatch.
type ICommandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	Update() IUpdateContext
	AllBranch() []IBranchContext
	Branch(i int) IBranchContext
	NAME() antlr.TerminalNode

	// IsCommandContext differentiates from other interfaces.
	IsCommandContext()
}

type CommandContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCommandContext() *CommandContext {
	var p = new(CommandContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_command
	return p
}

func InitEmptyCommandContext(p *CommandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_command
}

func (*CommandContext) IsCommandContext() {}

func NewCommandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CommandContext {
	var p = new(CommandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_command

	return p
}

func (s *CommandContext) GetParser() antlr.Parser { return s.parser }

func (s *CommandContext) Expr() IExprContext {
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

func (s *CommandContext) Update() IUpdateContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUpdateContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUpdateContext)
}

func (s *CommandContext) AllBranch() []IBranchContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBranchContext); ok {
			len++
		}
	}

	tst := make([]IBranchContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBranchContext); ok {
			tst[i] = t.(IBranchContext)
			i++
		}
	}

	return tst
}

func (s *CommandContext) Branch(i int) IBranchContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBranchContext); ok {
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

	return t.(IBranchContext)
}

func (s *CommandContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *CommandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CommandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Command() (localctx ICommandContext) {
	localctx = NewCommandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, PRISMParserRULE_command)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(228)
		p.Match(PRISMParserT__31)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(230)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PRISMParserNAME {
		{
			p.SetState(229)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(232)
		p.Match(PRISMParserT__32)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(233)
		p.Expr()
	}
	{
		p.SetState(234)
		p.Match(PRISMParserT__38)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(244)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 19, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(235)
			p.Update()
		}

	case 2:
		{
			p.SetState(236)
			p.Branch()
		}
		p.SetState(241)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__39 {
			{
				p.SetState(237)
				p.Match(PRISMParserT__39)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(238)
				p.Branch()
			}

			p.SetState(243)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	{
		p.SetState(246)
		p.Match(PRISMParserT__0)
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

// IBranchContext is an interface to support dynamic dispatch.
type IBranchContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	Update() IUpdateContext

	// IsBranchContext differentiates from other interfaces.
	IsBranchContext()
}

type BranchContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBranchContext() *BranchContext {
	var p = new(BranchContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_branch
	return p
}

func InitEmptyBranchContext(p *BranchContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_branch
}

func (*BranchContext) IsBranchContext() {}

func NewBranchContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BranchContext {
	var p = new(BranchContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_branch

	return p
}

func (s *BranchContext) GetParser() antlr.Parser { return s.parser }

func (s *BranchContext) Expr() IExprContext {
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

func (s *BranchContext) Update() IUpdateContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUpdateContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUpdateContext)
}

func (s *BranchContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BranchContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Branch() (localctx IBranchContext) {
	localctx = NewBranchContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, PRISMParserRULE_branch)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(248)
		p.Expr()
	}
	{
		p.SetState(249)
		p.Match(PRISMParserT__33)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(250)
		p.Update()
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

// IUpdateContext is an interface to support dynamic dispatch.
type IUpdateContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllAssignment() []IAssignmentContext
	Assignment(i int) IAssignmentContext

	// IsUpdateContext differentiates from other interfaces.
	IsUpdateContext()
}

type UpdateContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyUpdateContext() *UpdateContext {
	var p = new(UpdateContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_update
	return p
}

func InitEmptyUpdateContext(p *UpdateContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_update
}

func (*UpdateContext) IsUpdateContext() {}

func NewUpdateContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UpdateContext {
	var p = new(UpdateContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_update

	return p
}

func (s *UpdateContext) GetParser() antlr.Parser { return s.parser }

func (s *UpdateContext) AllAssignment() []IAssignmentContext {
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

func (s *UpdateContext) Assignment(i int) IAssignmentContext {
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

func (s *UpdateContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UpdateContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Update() (localctx IUpdateContext) {
	localctx = NewUpdateContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, PRISMParserRULE_update)
	var _la int

	p.SetState(261)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__40:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(252)
			p.Match(PRISMParserT__40)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__42:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(253)
			p.Assignment()
		}
		p.SetState(258)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__41 {
			{
				p.SetState(254)
				p.Match(PRISMParserT__41)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(255)
				p.Assignment()
			}

			p.SetState(260)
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

// IAssignmentContext is an interface to support dynamic dispatch.
type IAssignmentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	PRIMED() antlr.TerminalNode
	Expr() IExprContext

	// IsAssignmentContext differentiates from other interfaces.
	IsAssignmentContext()
}

type AssignmentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAssignmentContext() *AssignmentContext {
	var p = new(AssignmentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_assignment
	return p
}

func InitEmptyAssignmentContext(p *AssignmentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_assignment
}

func (*AssignmentContext) IsAssignmentContext() {}

func NewAssignmentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssignmentContext {
	var p = new(AssignmentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_assignment

	return p
}

func (s *AssignmentContext) GetParser() antlr.Parser { return s.parser }

func (s *AssignmentContext) PRIMED() antlr.TerminalNode {
	return s.GetToken(PRISMParserPRIMED, 0)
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

func (s *AssignmentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssignmentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Assignment() (localctx IAssignmentContext) {
	localctx = NewAssignmentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, PRISMParserRULE_assignment)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(263)
		p.Match(PRISMParserT__42)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(264)
		p.Match(PRISMParserPRIMED)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(265)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(266)
		p.Expr()
	}
	{
		p.SetState(267)
		p.Match(PRISMParserT__43)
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

// ISystemContext is an interface to support dynamic dispatch.
type ISystemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetTitle returns the title token.
	GetTitle() antlr.Token

	// SetTitle sets the title token.
	SetTitle(antlr.Token)

	// Getter signatures
	Process() IProcessContext
	STRING() antlr.TerminalNode

	// IsSystemContext differentiates from other interfaces.
	IsSystemContext()
}

type SystemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	title  antlr.Token
}

func NewEmptySystemContext() *SystemContext {
	var p = new(SystemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_system
	return p
}

func InitEmptySystemContext(p *SystemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_system
}

func (*SystemContext) IsSystemContext() {}

func NewSystemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SystemContext {
	var p = new(SystemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_system

	return p
}

func (s *SystemContext) GetParser() antlr.Parser { return s.parser }

func (s *SystemContext) GetTitle() antlr.Token { return s.title }

func (s *SystemContext) SetTitle(v antlr.Token) { s.title = v }

func (s *SystemContext) Process() IProcessContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProcessContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IProcessContext)
}

func (s *SystemContext) STRING() antlr.TerminalNode {
	return s.GetToken(PRISMParserSTRING, 0)
}

func (s *SystemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SystemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) System() (localctx ISystemContext) {
	localctx = NewSystemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, PRISMParserRULE_system)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(269)
		p.Match(PRISMParserT__44)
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

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 22, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(270)

			var _m = p.Match(PRISMParserSTRING)

			localctx.(*SystemContext).title = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(271)
			p.Process()
		}

	case 2:
		{
			p.SetState(272)
			p.Process()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	{
		p.SetState(275)
		p.Match(PRISMParserT__45)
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

// IProcessContext is an interface to support dynamic dispatch.
type IProcessContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllComponent() []IComponentContext
	Component(i int) IComponentContext
	AllParallel() []IParallelContext
	Parallel(i int) IParallelContext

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
	p.RuleIndex = PRISMParserRULE_process
	return p
}

func InitEmptyProcessContext(p *ProcessContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_process
}

func (*ProcessContext) IsProcessContext() {}

func NewProcessContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProcessContext {
	var p = new(ProcessContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_process

	return p
}

func (s *ProcessContext) GetParser() antlr.Parser { return s.parser }

func (s *ProcessContext) AllComponent() []IComponentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IComponentContext); ok {
			len++
		}
	}

	tst := make([]IComponentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IComponentContext); ok {
			tst[i] = t.(IComponentContext)
			i++
		}
	}

	return tst
}

func (s *ProcessContext) Component(i int) IComponentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IComponentContext); ok {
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

	return t.(IComponentContext)
}

func (s *ProcessContext) AllParallel() []IParallelContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParallelContext); ok {
			len++
		}
	}

	tst := make([]IParallelContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParallelContext); ok {
			tst[i] = t.(IParallelContext)
			i++
		}
	}

	return tst
}

func (s *ProcessContext) Parallel(i int) IParallelContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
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

	return t.(IParallelContext)
}

func (s *ProcessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProcessContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Process() (localctx IProcessContext) {
	localctx = NewProcessContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, PRISMParserRULE_process)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(277)
		p.Component()
	}
	p.SetState(283)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&985162418487296) != 0 {
		{
			p.SetState(278)
			p.Parallel()
		}
		{
			p.SetState(279)
			p.Component()
		}

		p.SetState(285)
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

// IParallelContext is an interface to support dynamic dispatch.
type IParallelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode

	// IsParallelContext differentiates from other interfaces.
	IsParallelContext()
}

type ParallelContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParallelContext() *ParallelContext {
	var p = new(ParallelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_parallel
	return p
}

func InitEmptyParallelContext(p *ParallelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_parallel
}

func (*ParallelContext) IsParallelContext() {}

func NewParallelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParallelContext {
	var p = new(ParallelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_parallel

	return p
}

func (s *ParallelContext) GetParser() antlr.Parser { return s.parser }

func (s *ParallelContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PRISMParserNAME)
}

func (s *ParallelContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, i)
}

func (s *ParallelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParallelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Parallel() (localctx IParallelContext) {
	localctx = NewParallelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, PRISMParserRULE_parallel)
	var _la int

	p.SetState(302)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__46:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(286)
			p.Match(PRISMParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__47:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(287)
			p.Match(PRISMParserT__47)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__48:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(288)
			p.Match(PRISMParserT__48)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(289)
			p.Match(PRISMParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(298)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PRISMParserNAME {
			{
				p.SetState(290)
				p.Match(PRISMParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(295)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == PRISMParserT__27 {
				{
					p.SetState(291)
					p.Match(PRISMParserT__27)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(292)
					p.Match(PRISMParserNAME)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

				p.SetState(297)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(300)
			p.Match(PRISMParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(301)
			p.Match(PRISMParserT__48)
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

// IComponentContext is an interface to support dynamic dispatch.
type IComponentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	STRING() antlr.TerminalNode
	Process() IProcessContext
	AllRelabelling() []IRelabellingContext
	Relabelling(i int) IRelabellingContext

	// IsComponentContext differentiates from other interfaces.
	IsComponentContext()
}

type ComponentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyComponentContext() *ComponentContext {
	var p = new(ComponentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_component
	return p
}

func InitEmptyComponentContext(p *ComponentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_component
}

func (*ComponentContext) IsComponentContext() {}

func NewComponentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ComponentContext {
	var p = new(ComponentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_component

	return p
}

func (s *ComponentContext) GetParser() antlr.Parser { return s.parser }

func (s *ComponentContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *ComponentContext) STRING() antlr.TerminalNode {
	return s.GetToken(PRISMParserSTRING, 0)
}

func (s *ComponentContext) Process() IProcessContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProcessContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IProcessContext)
}

func (s *ComponentContext) AllRelabelling() []IRelabellingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRelabellingContext); ok {
			len++
		}
	}

	tst := make([]IRelabellingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRelabellingContext); ok {
			tst[i] = t.(IRelabellingContext)
			i++
		}
	}

	return tst
}

func (s *ComponentContext) Relabelling(i int) IRelabellingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRelabellingContext); ok {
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

	return t.(IRelabellingContext)
}

func (s *ComponentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ComponentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Component() (localctx IComponentContext) {
	localctx = NewComponentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, PRISMParserRULE_component)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(310)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserNAME:
		{
			p.SetState(304)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserSTRING:
		{
			p.SetState(305)
			p.Match(PRISMParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__42:
		{
			p.SetState(306)
			p.Match(PRISMParserT__42)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(307)
			p.Process()
		}
		{
			p.SetState(308)
			p.Match(PRISMParserT__43)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(315)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PRISMParserT__49 || _la == PRISMParserT__50 {
		{
			p.SetState(312)
			p.Relabelling()
		}

		p.SetState(317)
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

// IRelabellingContext is an interface to support dynamic dispatch.
type IRelabellingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode

	// IsRelabellingContext differentiates from other interfaces.
	IsRelabellingContext()
}

type RelabellingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRelabellingContext() *RelabellingContext {
	var p = new(RelabellingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_relabelling
	return p
}

func InitEmptyRelabellingContext(p *RelabellingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_relabelling
}

func (*RelabellingContext) IsRelabellingContext() {}

func NewRelabellingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RelabellingContext {
	var p = new(RelabellingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_relabelling

	return p
}

func (s *RelabellingContext) GetParser() antlr.Parser { return s.parser }

func (s *RelabellingContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PRISMParserNAME)
}

func (s *RelabellingContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, i)
}

func (s *RelabellingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RelabellingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Relabelling() (localctx IRelabellingContext) {
	localctx = NewRelabellingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, PRISMParserRULE_relabelling)
	var _la int

	p.SetState(345)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__49:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(318)
			p.Match(PRISMParserT__49)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(319)
			p.Match(PRISMParserT__50)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(320)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(325)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__27 {
			{
				p.SetState(321)
				p.Match(PRISMParserT__27)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(322)
				p.Match(PRISMParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(327)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(328)
			p.Match(PRISMParserT__51)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__50:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(329)
			p.Match(PRISMParserT__50)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(330)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(331)
			p.Match(PRISMParserT__52)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(332)
			p.Match(PRISMParserT__53)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(333)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(341)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__27 {
			{
				p.SetState(334)
				p.Match(PRISMParserT__27)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(335)
				p.Match(PRISMParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(336)
				p.Match(PRISMParserT__52)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(337)
				p.Match(PRISMParserT__53)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(338)
				p.Match(PRISMParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(343)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(344)
			p.Match(PRISMParserT__51)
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

// IPropertyContext is an interface to support dynamic dispatch.
type IPropertyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	STRING() antlr.TerminalNode

	// IsPropertyContext differentiates from other interfaces.
	IsPropertyContext()
}

type PropertyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPropertyContext() *PropertyContext {
	var p = new(PropertyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_property
	return p
}

func InitEmptyPropertyContext(p *PropertyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_property
}

func (*PropertyContext) IsPropertyContext() {}

func NewPropertyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PropertyContext {
	var p = new(PropertyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_property

	return p
}

func (s *PropertyContext) GetParser() antlr.Parser { return s.parser }

func (s *PropertyContext) Expr() IExprContext {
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

func (s *PropertyContext) STRING() antlr.TerminalNode {
	return s.GetToken(PRISMParserSTRING, 0)
}

func (s *PropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Property() (localctx IPropertyContext) {
	localctx = NewPropertyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, PRISMParserRULE_property)
	p.EnterOuterAlt(localctx, 1)
	p.SetState(349)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 32, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(347)
			p.Match(PRISMParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(348)
			p.Match(PRISMParserT__33)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(351)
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
	p.RuleIndex = PRISMParserRULE_loneProperty
	return p
}

func InitEmptyLonePropertyContext(p *LonePropertyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_loneProperty
}

func (*LonePropertyContext) IsLonePropertyContext() {}

func NewLonePropertyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LonePropertyContext {
	var p = new(LonePropertyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_loneProperty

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
	return s.GetToken(PRISMParserEOF, 0)
}

func (s *LonePropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LonePropertyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) LoneProperty() (localctx ILonePropertyContext) {
	localctx = NewLonePropertyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, PRISMParserRULE_loneProperty)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(353)
		p.Property()
	}
	p.SetState(355)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PRISMParserT__0 {
		{
			p.SetState(354)
			p.Match(PRISMParserT__0)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(357)
		p.Match(PRISMParserEOF)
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

// IPathContext is an interface to support dynamic dispatch.
type IPathContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	Bound() IBoundContext

	// IsPathContext differentiates from other interfaces.
	IsPathContext()
}

type PathContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPathContext() *PathContext {
	var p = new(PathContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_path
	return p
}

func InitEmptyPathContext(p *PathContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_path
}

func (*PathContext) IsPathContext() {}

func NewPathContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PathContext {
	var p = new(PathContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_path

	return p
}

func (s *PathContext) GetParser() antlr.Parser { return s.parser }

func (s *PathContext) AllExpr() []IExprContext {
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

func (s *PathContext) Expr(i int) IExprContext {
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

func (s *PathContext) Bound() IBoundContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBoundContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBoundContext)
}

func (s *PathContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PathContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Path() (localctx IPathContext) {
	localctx = NewPathContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, PRISMParserRULE_path)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(359)
		p.Expr()
	}
	p.SetState(365)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&252201579132747776) != 0 {
		{
			p.SetState(360)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&252201579132747776) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(362)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64((_la-18)) & ^0x3f) == 0 && ((int64(1)<<(_la-18))&123179662065665) != 0 {
			{
				p.SetState(361)
				p.Bound()
			}

		}
		{
			p.SetState(364)
			p.Expr()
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
	AllTemporal() []ITemporalContext
	Temporal(i int) ITemporalContext
	AllChoice() []IChoiceContext
	Choice(i int) IChoiceContext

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
	p.RuleIndex = PRISMParserRULE_expr
	return p
}

func InitEmptyExprContext(p *ExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_expr
}

func (*ExprContext) IsExprContext() {}

func NewExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprContext {
	var p = new(ExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_expr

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

func (s *ExprContext) AllTemporal() []ITemporalContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITemporalContext); ok {
			len++
		}
	}

	tst := make([]ITemporalContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITemporalContext); ok {
			tst[i] = t.(ITemporalContext)
			i++
		}
	}

	return tst
}

func (s *ExprContext) Temporal(i int) ITemporalContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITemporalContext); ok {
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

	return t.(ITemporalContext)
}

func (s *ExprContext) AllChoice() []IChoiceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IChoiceContext); ok {
			len++
		}
	}

	tst := make([]IChoiceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IChoiceContext); ok {
			tst[i] = t.(IChoiceContext)
			i++
		}
	}

	return tst
}

func (s *ExprContext) Choice(i int) IChoiceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IChoiceContext); ok {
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

	return t.(IChoiceContext)
}

func (s *ExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Expr() (localctx IExprContext) {
	localctx = NewExprContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, PRISMParserRULE_expr)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(372)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-54)) & ^0x3f) == 0 && ((int64(1)<<(_la-54))&114705) != 0 {
		p.SetState(370)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PRISMParserT__57:
			{
				p.SetState(367)
				p.Match(PRISMParserT__57)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserT__53:
			{
				p.SetState(368)
				p.Match(PRISMParserT__53)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserT__67, PRISMParserT__68, PRISMParserT__69:
			{
				p.SetState(369)
				p.Temporal()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(374)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(375)
		p.Operand()
	}
	p.SetState(391)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-18)) & ^0x3f) == 0 && ((int64(1)<<(_la-18))&1123810426224641) != 0 {
		p.SetState(378)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PRISMParserT__66:
			{
				p.SetState(376)
				p.Choice()
			}

		case PRISMParserT__17, PRISMParserT__39, PRISMParserT__41, PRISMParserT__48, PRISMParserT__49, PRISMParserT__52, PRISMParserT__53, PRISMParserT__58, PRISMParserT__59, PRISMParserT__60, PRISMParserT__61, PRISMParserT__62, PRISMParserT__63, PRISMParserT__64, PRISMParserT__65:
			{
				p.SetState(377)
				_la = p.GetTokenStream().LA(1)

				if !((int64((_la-18)) & ^0x3f) == 0 && ((int64(1)<<(_la-18))&560860472803329) != 0) {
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
		p.SetState(385)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-54)) & ^0x3f) == 0 && ((int64(1)<<(_la-54))&114705) != 0 {
			p.SetState(383)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case PRISMParserT__57:
				{
					p.SetState(380)
					p.Match(PRISMParserT__57)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case PRISMParserT__53:
				{
					p.SetState(381)
					p.Match(PRISMParserT__53)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case PRISMParserT__67, PRISMParserT__68, PRISMParserT__69:
				{
					p.SetState(382)
					p.Temporal()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(387)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(388)
			p.Operand()
		}

		p.SetState(393)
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

// IChoiceContext is an interface to support dynamic dispatch.
type IChoiceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext

	// IsChoiceContext differentiates from other interfaces.
	IsChoiceContext()
}

type ChoiceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyChoiceContext() *ChoiceContext {
	var p = new(ChoiceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_choice
	return p
}

func InitEmptyChoiceContext(p *ChoiceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_choice
}

func (*ChoiceContext) IsChoiceContext() {}

func NewChoiceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ChoiceContext {
	var p = new(ChoiceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_choice

	return p
}

func (s *ChoiceContext) GetParser() antlr.Parser { return s.parser }

func (s *ChoiceContext) Expr() IExprContext {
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

func (s *ChoiceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ChoiceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Choice() (localctx IChoiceContext) {
	localctx = NewChoiceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, PRISMParserRULE_choice)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(394)
		p.Match(PRISMParserT__66)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(395)
		p.Expr()
	}
	{
		p.SetState(396)
		p.Match(PRISMParserT__33)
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

// ITemporalContext is an interface to support dynamic dispatch.
type ITemporalContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Bound() IBoundContext

	// IsTemporalContext differentiates from other interfaces.
	IsTemporalContext()
}

type TemporalContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTemporalContext() *TemporalContext {
	var p = new(TemporalContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_temporal
	return p
}

func InitEmptyTemporalContext(p *TemporalContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_temporal
}

func (*TemporalContext) IsTemporalContext() {}

func NewTemporalContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TemporalContext {
	var p = new(TemporalContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_temporal

	return p
}

func (s *TemporalContext) GetParser() antlr.Parser { return s.parser }

func (s *TemporalContext) Bound() IBoundContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBoundContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBoundContext)
}

func (s *TemporalContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TemporalContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Temporal() (localctx ITemporalContext) {
	localctx = NewTemporalContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 62, PRISMParserRULE_temporal)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(398)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-68)) & ^0x3f) == 0 && ((int64(1)<<(_la-68))&7) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(400)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64((_la-18)) & ^0x3f) == 0 && ((int64(1)<<(_la-18))&123179662065665) != 0 {
		{
			p.SetState(399)
			p.Bound()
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

// IBoundContext is an interface to support dynamic dispatch.
type IBoundContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INTEGER() antlr.TerminalNode
	REAL() antlr.TerminalNode
	NAME() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsBoundContext differentiates from other interfaces.
	IsBoundContext()
}

type BoundContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBoundContext() *BoundContext {
	var p = new(BoundContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_bound
	return p
}

func InitEmptyBoundContext(p *BoundContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_bound
}

func (*BoundContext) IsBoundContext() {}

func NewBoundContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BoundContext {
	var p = new(BoundContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_bound

	return p
}

func (s *BoundContext) GetParser() antlr.Parser { return s.parser }

func (s *BoundContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(PRISMParserINTEGER, 0)
}

func (s *BoundContext) REAL() antlr.TerminalNode {
	return s.GetToken(PRISMParserREAL, 0)
}

func (s *BoundContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *BoundContext) AllExpr() []IExprContext {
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

func (s *BoundContext) Expr(i int) IExprContext {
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

func (s *BoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BoundContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Bound() (localctx IBoundContext) {
	localctx = NewBoundContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 64, PRISMParserRULE_bound)
	var _la int

	p.SetState(418)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__17, PRISMParserT__52, PRISMParserT__61, PRISMParserT__62, PRISMParserT__63:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(402)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-18)) & ^0x3f) == 0 && ((int64(1)<<(_la-18))&123179662049281) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(410)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PRISMParserINTEGER:
			{
				p.SetState(403)
				p.Match(PRISMParserINTEGER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserREAL:
			{
				p.SetState(404)
				p.Match(PRISMParserREAL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserNAME:
			{
				p.SetState(405)
				p.Match(PRISMParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserT__42:
			{
				p.SetState(406)
				p.Match(PRISMParserT__42)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(407)
				p.Expr()
			}
			{
				p.SetState(408)
				p.Match(PRISMParserT__43)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case PRISMParserT__31:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(412)
			p.Match(PRISMParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(413)
			p.Expr()
		}
		{
			p.SetState(414)
			p.Match(PRISMParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(415)
			p.Expr()
		}
		{
			p.SetState(416)
			p.Match(PRISMParserT__32)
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

// IOperandContext is an interface to support dynamic dispatch.
type IOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INTEGER() antlr.TerminalNode
	REAL() antlr.TerminalNode
	STRING() antlr.TerminalNode
	NAME() antlr.TerminalNode
	Arguments() IArgumentsContext
	Path() IPathContext
	Query() IQueryContext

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
	p.RuleIndex = PRISMParserRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = new(OperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_operand

	return p
}

func (s *OperandContext) GetParser() antlr.Parser { return s.parser }

func (s *OperandContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(PRISMParserINTEGER, 0)
}

func (s *OperandContext) REAL() antlr.TerminalNode {
	return s.GetToken(PRISMParserREAL, 0)
}

func (s *OperandContext) STRING() antlr.TerminalNode {
	return s.GetToken(PRISMParserSTRING, 0)
}

func (s *OperandContext) NAME() antlr.TerminalNode {
	return s.GetToken(PRISMParserNAME, 0)
}

func (s *OperandContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *OperandContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *OperandContext) Query() IQueryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IQueryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IQueryContext)
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 66, PRISMParserRULE_operand)
	var _la int

	p.SetState(437)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__40, PRISMParserT__70, PRISMParserINTEGER, PRISMParserREAL, PRISMParserSTRING:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(420)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-41)) & ^0x3f) == 0 && ((int64(1)<<(_la-41))&15394236530689) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case PRISMParserNAME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(421)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(423)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PRISMParserT__42 {
			{
				p.SetState(422)
				p.Arguments()
			}

		}

	case PRISMParserT__71, PRISMParserT__72, PRISMParserT__73, PRISMParserT__74:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(425)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-72)) & ^0x3f) == 0 && ((int64(1)<<(_la-72))&15) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(426)
			p.Arguments()
		}

	case PRISMParserT__42:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(427)
			p.Match(PRISMParserT__42)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(428)
			p.Path()
		}
		{
			p.SetState(429)
			p.Match(PRISMParserT__43)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__75, PRISMParserT__76:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(431)
			_la = p.GetTokenStream().LA(1)

			if !(_la == PRISMParserT__75 || _la == PRISMParserT__76) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(432)
			p.Match(PRISMParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(433)
			p.Path()
		}
		{
			p.SetState(434)
			p.Match(PRISMParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__56, PRISMParserT__77, PRISMParserQUERY:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(436)
			p.Query()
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

// IArgumentsContext is an interface to support dynamic dispatch.
type IArgumentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsArgumentsContext differentiates from other interfaces.
	IsArgumentsContext()
}

type ArgumentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentsContext() *ArgumentsContext {
	var p = new(ArgumentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_arguments

	return p
}

func (s *ArgumentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentsContext) AllExpr() []IExprContext {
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

func (s *ArgumentsContext) Expr(i int) IExprContext {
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

func (s *ArgumentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 68, PRISMParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(439)
		p.Match(PRISMParserT__42)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(442)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 47, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(440)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-40)) & ^0x3f) == 0 && ((int64(1)<<(_la-40))&12884902405) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(441)
			p.Match(PRISMParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(444)
		p.Expr()
	}
	p.SetState(449)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PRISMParserT__27 {
		{
			p.SetState(445)
			p.Match(PRISMParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(446)
			p.Expr()
		}

		p.SetState(451)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(452)
		p.Match(PRISMParserT__43)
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

// IQueryContext is an interface to support dynamic dispatch.
type IQueryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Bracketed() IBracketedContext
	QUERY() antlr.TerminalNode

	// IsQueryContext differentiates from other interfaces.
	IsQueryContext()
}

type QueryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyQueryContext() *QueryContext {
	var p = new(QueryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_query
	return p
}

func InitEmptyQueryContext(p *QueryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_query
}

func (*QueryContext) IsQueryContext() {}

func NewQueryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *QueryContext {
	var p = new(QueryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_query

	return p
}

func (s *QueryContext) GetParser() antlr.Parser { return s.parser }

func (s *QueryContext) Bracketed() IBracketedContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBracketedContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBracketedContext)
}

func (s *QueryContext) QUERY() antlr.TerminalNode {
	return s.GetToken(PRISMParserQUERY, 0)
}

func (s *QueryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *QueryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Query() (localctx IQueryContext) {
	localctx = NewQueryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 70, PRISMParserRULE_query)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(454)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-57)) & ^0x3f) == 0 && ((int64(1)<<(_la-57))&6291457) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(458)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-12884901892) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&8388607) != 0) {
		{
			p.SetState(455)
			_la = p.GetTokenStream().LA(1)

			if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&12884901890) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(460)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(461)
		p.Bracketed()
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

// IBracketedContext is an interface to support dynamic dispatch.
type IBracketedContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllBracketed() []IBracketedContext
	Bracketed(i int) IBracketedContext

	// IsBracketedContext differentiates from other interfaces.
	IsBracketedContext()
}

type BracketedContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBracketedContext() *BracketedContext {
	var p = new(BracketedContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_bracketed
	return p
}

func InitEmptyBracketedContext(p *BracketedContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_bracketed
}

func (*BracketedContext) IsBracketedContext() {}

func NewBracketedContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BracketedContext {
	var p = new(BracketedContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_bracketed

	return p
}

func (s *BracketedContext) GetParser() antlr.Parser { return s.parser }

func (s *BracketedContext) AllBracketed() []IBracketedContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBracketedContext); ok {
			len++
		}
	}

	tst := make([]IBracketedContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBracketedContext); ok {
			tst[i] = t.(IBracketedContext)
			i++
		}
	}

	return tst
}

func (s *BracketedContext) Bracketed(i int) IBracketedContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBracketedContext); ok {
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

	return t.(IBracketedContext)
}

func (s *BracketedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BracketedContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Bracketed() (localctx IBracketedContext) {
	localctx = NewBracketedContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 72, PRISMParserRULE_bracketed)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(463)
		p.Match(PRISMParserT__31)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(468)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-8589934596) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&8388607) != 0) {
		p.SetState(466)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PRISMParserT__31:
			{
				p.SetState(464)
				p.Bracketed()
			}

		case PRISMParserT__1, PRISMParserT__2, PRISMParserT__3, PRISMParserT__4, PRISMParserT__5, PRISMParserT__6, PRISMParserT__7, PRISMParserT__8, PRISMParserT__9, PRISMParserT__10, PRISMParserT__11, PRISMParserT__12, PRISMParserT__13, PRISMParserT__14, PRISMParserT__15, PRISMParserT__16, PRISMParserT__17, PRISMParserT__18, PRISMParserT__19, PRISMParserT__20, PRISMParserT__21, PRISMParserT__22, PRISMParserT__23, PRISMParserT__24, PRISMParserT__25, PRISMParserT__26, PRISMParserT__27, PRISMParserT__28, PRISMParserT__29, PRISMParserT__30, PRISMParserT__33, PRISMParserT__34, PRISMParserT__35, PRISMParserT__36, PRISMParserT__37, PRISMParserT__38, PRISMParserT__39, PRISMParserT__40, PRISMParserT__41, PRISMParserT__42, PRISMParserT__43, PRISMParserT__44, PRISMParserT__45, PRISMParserT__46, PRISMParserT__47, PRISMParserT__48, PRISMParserT__49, PRISMParserT__50, PRISMParserT__51, PRISMParserT__52, PRISMParserT__53, PRISMParserT__54, PRISMParserT__55, PRISMParserT__56, PRISMParserT__57, PRISMParserT__58, PRISMParserT__59, PRISMParserT__60, PRISMParserT__61, PRISMParserT__62, PRISMParserT__63, PRISMParserT__64, PRISMParserT__65, PRISMParserT__66, PRISMParserT__67, PRISMParserT__68, PRISMParserT__69, PRISMParserT__70, PRISMParserT__71, PRISMParserT__72, PRISMParserT__73, PRISMParserT__74, PRISMParserT__75, PRISMParserT__76, PRISMParserT__77, PRISMParserQUERY, PRISMParserPRIMED, PRISMParserNAME, PRISMParserINTEGER, PRISMParserREAL, PRISMParserSTRING, PRISMParserCOMMENT, PRISMParserSPACE:
			{
				p.SetState(465)
				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&12884901890) != 0) {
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

		p.SetState(470)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(471)
		p.Match(PRISMParserT__32)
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

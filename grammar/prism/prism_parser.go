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
		"interval", "update", "assignment", "system", "process", "parallel",
		"component", "relabelling", "property", "loneProperty", "path", "expr",
		"choice", "temporal", "bound", "operand", "arguments", "query", "bracketed",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 86, 480, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 2, 34, 7, 34, 2, 35, 7, 35, 2, 36, 7, 36,
		2, 37, 7, 37, 1, 0, 3, 0, 78, 8, 0, 1, 0, 5, 0, 81, 8, 0, 10, 0, 12, 0,
		84, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 3, 1, 98, 8, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 105, 8, 2,
		1, 3, 1, 3, 1, 4, 1, 4, 1, 5, 1, 5, 3, 5, 113, 8, 5, 1, 5, 3, 5, 116, 8,
		5, 1, 5, 1, 5, 1, 5, 3, 5, 121, 8, 5, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1,
		6, 1, 6, 1, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 8, 1, 8, 1, 8, 1,
		9, 1, 9, 1, 9, 1, 9, 1, 10, 1, 10, 5, 10, 146, 8, 10, 10, 10, 12, 10, 149,
		9, 10, 1, 10, 1, 10, 1, 11, 1, 11, 1, 11, 1, 11, 5, 11, 157, 8, 11, 10,
		11, 12, 11, 160, 9, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11,
		3, 11, 169, 8, 11, 1, 12, 1, 12, 1, 12, 1, 12, 5, 12, 175, 8, 12, 10, 12,
		12, 12, 178, 9, 12, 1, 12, 3, 12, 181, 8, 12, 1, 12, 5, 12, 184, 8, 12,
		10, 12, 12, 12, 187, 9, 12, 3, 12, 189, 8, 12, 1, 12, 1, 12, 1, 13, 1,
		13, 1, 13, 1, 13, 1, 13, 1, 13, 5, 13, 199, 8, 13, 10, 13, 12, 13, 202,
		9, 13, 1, 13, 1, 13, 1, 14, 1, 14, 1, 14, 1, 14, 1, 15, 1, 15, 1, 15, 1,
		15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 3, 15, 219, 8, 15, 1, 15, 1, 15,
		3, 15, 223, 8, 15, 1, 15, 1, 15, 1, 16, 1, 16, 1, 16, 1, 16, 1, 17, 1,
		17, 3, 17, 233, 8, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17,
		5, 17, 242, 8, 17, 10, 17, 12, 17, 245, 9, 17, 3, 17, 247, 8, 17, 1, 17,
		1, 17, 1, 18, 1, 18, 3, 18, 253, 8, 18, 1, 18, 1, 18, 1, 18, 1, 19, 1,
		19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 20, 1, 20, 1, 20, 1, 20, 5, 20, 268,
		8, 20, 10, 20, 12, 20, 271, 9, 20, 3, 20, 273, 8, 20, 1, 21, 1, 21, 1,
		21, 1, 21, 1, 21, 1, 21, 1, 22, 1, 22, 1, 22, 1, 22, 3, 22, 285, 8, 22,
		1, 22, 1, 22, 1, 23, 1, 23, 1, 23, 1, 23, 5, 23, 293, 8, 23, 10, 23, 12,
		23, 296, 9, 23, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 5, 24,
		305, 8, 24, 10, 24, 12, 24, 308, 9, 24, 3, 24, 310, 8, 24, 1, 24, 1, 24,
		3, 24, 314, 8, 24, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 3, 25, 322,
		8, 25, 1, 25, 5, 25, 325, 8, 25, 10, 25, 12, 25, 328, 9, 25, 1, 26, 1,
		26, 1, 26, 1, 26, 1, 26, 5, 26, 335, 8, 26, 10, 26, 12, 26, 338, 9, 26,
		1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1,
		26, 5, 26, 351, 8, 26, 10, 26, 12, 26, 354, 9, 26, 1, 26, 3, 26, 357, 8,
		26, 1, 27, 1, 27, 3, 27, 361, 8, 27, 1, 27, 1, 27, 1, 28, 1, 28, 3, 28,
		367, 8, 28, 1, 28, 1, 28, 1, 29, 1, 29, 1, 29, 3, 29, 374, 8, 29, 1, 29,
		3, 29, 377, 8, 29, 1, 30, 1, 30, 1, 30, 5, 30, 382, 8, 30, 10, 30, 12,
		30, 385, 9, 30, 1, 30, 1, 30, 1, 30, 3, 30, 390, 8, 30, 1, 30, 1, 30, 1,
		30, 5, 30, 395, 8, 30, 10, 30, 12, 30, 398, 9, 30, 1, 30, 5, 30, 401, 8,
		30, 10, 30, 12, 30, 404, 9, 30, 1, 31, 1, 31, 1, 31, 1, 31, 1, 32, 1, 32,
		3, 32, 412, 8, 32, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1,
		33, 3, 33, 422, 8, 33, 1, 33, 3, 33, 425, 8, 33, 1, 34, 1, 34, 1, 34, 3,
		34, 430, 8, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34, 1, 34,
		1, 34, 1, 34, 1, 34, 1, 34, 3, 34, 444, 8, 34, 1, 35, 1, 35, 1, 35, 3,
		35, 449, 8, 35, 1, 35, 1, 35, 1, 35, 5, 35, 454, 8, 35, 10, 35, 12, 35,
		457, 9, 35, 1, 35, 1, 35, 1, 36, 1, 36, 5, 36, 463, 8, 36, 10, 36, 12,
		36, 466, 9, 36, 1, 36, 1, 36, 1, 37, 1, 37, 1, 37, 5, 37, 473, 8, 37, 10,
		37, 12, 37, 476, 9, 37, 1, 37, 1, 37, 1, 37, 0, 0, 38, 0, 2, 4, 6, 8, 10,
		12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46,
		48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 0, 15, 1, 0, 2,
		11, 1, 0, 13, 17, 1, 0, 16, 17, 1, 0, 24, 26, 3, 0, 13, 13, 15, 15, 36,
		36, 1, 0, 55, 57, 6, 0, 18, 18, 40, 40, 42, 42, 49, 50, 53, 54, 59, 66,
		1, 0, 68, 70, 3, 0, 18, 18, 53, 53, 62, 64, 3, 0, 41, 41, 71, 71, 82, 84,
		1, 0, 72, 75, 1, 0, 76, 77, 4, 0, 40, 40, 42, 42, 49, 49, 72, 73, 2, 0,
		57, 57, 78, 79, 2, 0, 1, 1, 32, 33, 515, 0, 77, 1, 0, 0, 0, 2, 97, 1, 0,
		0, 0, 4, 104, 1, 0, 0, 0, 6, 106, 1, 0, 0, 0, 8, 108, 1, 0, 0, 0, 10, 115,
		1, 0, 0, 0, 12, 124, 1, 0, 0, 0, 14, 130, 1, 0, 0, 0, 16, 136, 1, 0, 0,
		0, 18, 139, 1, 0, 0, 0, 20, 143, 1, 0, 0, 0, 22, 168, 1, 0, 0, 0, 24, 170,
		1, 0, 0, 0, 26, 192, 1, 0, 0, 0, 28, 205, 1, 0, 0, 0, 30, 209, 1, 0, 0,
		0, 32, 226, 1, 0, 0, 0, 34, 230, 1, 0, 0, 0, 36, 252, 1, 0, 0, 0, 38, 257,
		1, 0, 0, 0, 40, 272, 1, 0, 0, 0, 42, 274, 1, 0, 0, 0, 44, 280, 1, 0, 0,
		0, 46, 288, 1, 0, 0, 0, 48, 313, 1, 0, 0, 0, 50, 321, 1, 0, 0, 0, 52, 356,
		1, 0, 0, 0, 54, 360, 1, 0, 0, 0, 56, 364, 1, 0, 0, 0, 58, 370, 1, 0, 0,
		0, 60, 383, 1, 0, 0, 0, 62, 405, 1, 0, 0, 0, 64, 409, 1, 0, 0, 0, 66, 424,
		1, 0, 0, 0, 68, 443, 1, 0, 0, 0, 70, 445, 1, 0, 0, 0, 72, 460, 1, 0, 0,
		0, 74, 469, 1, 0, 0, 0, 76, 78, 3, 8, 4, 0, 77, 76, 1, 0, 0, 0, 77, 78,
		1, 0, 0, 0, 78, 82, 1, 0, 0, 0, 79, 81, 3, 2, 1, 0, 80, 79, 1, 0, 0, 0,
		81, 84, 1, 0, 0, 0, 82, 80, 1, 0, 0, 0, 82, 83, 1, 0, 0, 0, 83, 85, 1,
		0, 0, 0, 84, 82, 1, 0, 0, 0, 85, 86, 5, 0, 0, 1, 86, 1, 1, 0, 0, 0, 87,
		98, 3, 6, 3, 0, 88, 98, 3, 10, 5, 0, 89, 98, 3, 12, 6, 0, 90, 98, 3, 14,
		7, 0, 91, 98, 3, 16, 8, 0, 92, 98, 3, 24, 12, 0, 93, 98, 3, 18, 9, 0, 94,
		98, 3, 44, 22, 0, 95, 98, 3, 20, 10, 0, 96, 98, 3, 22, 11, 0, 97, 87, 1,
		0, 0, 0, 97, 88, 1, 0, 0, 0, 97, 89, 1, 0, 0, 0, 97, 90, 1, 0, 0, 0, 97,
		91, 1, 0, 0, 0, 97, 92, 1, 0, 0, 0, 97, 93, 1, 0, 0, 0, 97, 94, 1, 0, 0,
		0, 97, 95, 1, 0, 0, 0, 97, 96, 1, 0, 0, 0, 98, 3, 1, 0, 0, 0, 99, 105,
		3, 10, 5, 0, 100, 105, 3, 12, 6, 0, 101, 105, 3, 14, 7, 0, 102, 105, 3,
		54, 27, 0, 103, 105, 5, 1, 0, 0, 104, 99, 1, 0, 0, 0, 104, 100, 1, 0, 0,
		0, 104, 101, 1, 0, 0, 0, 104, 102, 1, 0, 0, 0, 104, 103, 1, 0, 0, 0, 105,
		5, 1, 0, 0, 0, 106, 107, 7, 0, 0, 0, 107, 7, 1, 0, 0, 0, 108, 109, 5, 81,
		0, 0, 109, 9, 1, 0, 0, 0, 110, 112, 5, 12, 0, 0, 111, 113, 7, 1, 0, 0,
		112, 111, 1, 0, 0, 0, 112, 113, 1, 0, 0, 0, 113, 116, 1, 0, 0, 0, 114,
		116, 7, 2, 0, 0, 115, 110, 1, 0, 0, 0, 115, 114, 1, 0, 0, 0, 116, 117,
		1, 0, 0, 0, 117, 120, 5, 81, 0, 0, 118, 119, 5, 18, 0, 0, 119, 121, 3,
		60, 30, 0, 120, 118, 1, 0, 0, 0, 120, 121, 1, 0, 0, 0, 121, 122, 1, 0,
		0, 0, 122, 123, 5, 1, 0, 0, 123, 11, 1, 0, 0, 0, 124, 125, 5, 19, 0, 0,
		125, 126, 5, 81, 0, 0, 126, 127, 5, 18, 0, 0, 127, 128, 3, 60, 30, 0, 128,
		129, 5, 1, 0, 0, 129, 13, 1, 0, 0, 0, 130, 131, 5, 20, 0, 0, 131, 132,
		5, 84, 0, 0, 132, 133, 5, 18, 0, 0, 133, 134, 3, 60, 30, 0, 134, 135, 5,
		1, 0, 0, 135, 15, 1, 0, 0, 0, 136, 137, 5, 21, 0, 0, 137, 138, 3, 30, 15,
		0, 138, 17, 1, 0, 0, 0, 139, 140, 5, 22, 0, 0, 140, 141, 3, 60, 30, 0,
		141, 142, 5, 23, 0, 0, 142, 19, 1, 0, 0, 0, 143, 147, 5, 24, 0, 0, 144,
		146, 8, 3, 0, 0, 145, 144, 1, 0, 0, 0, 146, 149, 1, 0, 0, 0, 147, 145,
		1, 0, 0, 0, 147, 148, 1, 0, 0, 0, 148, 150, 1, 0, 0, 0, 149, 147, 1, 0,
		0, 0, 150, 151, 5, 25, 0, 0, 151, 21, 1, 0, 0, 0, 152, 153, 5, 27, 0, 0,
		153, 158, 5, 81, 0, 0, 154, 155, 5, 28, 0, 0, 155, 157, 5, 81, 0, 0, 156,
		154, 1, 0, 0, 0, 157, 160, 1, 0, 0, 0, 158, 156, 1, 0, 0, 0, 158, 159,
		1, 0, 0, 0, 159, 161, 1, 0, 0, 0, 160, 158, 1, 0, 0, 0, 161, 169, 5, 29,
		0, 0, 162, 163, 5, 30, 0, 0, 163, 164, 5, 84, 0, 0, 164, 165, 5, 18, 0,
		0, 165, 166, 3, 60, 30, 0, 166, 167, 5, 1, 0, 0, 167, 169, 1, 0, 0, 0,
		168, 152, 1, 0, 0, 0, 168, 162, 1, 0, 0, 0, 169, 23, 1, 0, 0, 0, 170, 171,
		5, 26, 0, 0, 171, 188, 5, 81, 0, 0, 172, 189, 3, 26, 13, 0, 173, 175, 3,
		30, 15, 0, 174, 173, 1, 0, 0, 0, 175, 178, 1, 0, 0, 0, 176, 174, 1, 0,
		0, 0, 176, 177, 1, 0, 0, 0, 177, 180, 1, 0, 0, 0, 178, 176, 1, 0, 0, 0,
		179, 181, 3, 32, 16, 0, 180, 179, 1, 0, 0, 0, 180, 181, 1, 0, 0, 0, 181,
		185, 1, 0, 0, 0, 182, 184, 3, 34, 17, 0, 183, 182, 1, 0, 0, 0, 184, 187,
		1, 0, 0, 0, 185, 183, 1, 0, 0, 0, 185, 186, 1, 0, 0, 0, 186, 189, 1, 0,
		0, 0, 187, 185, 1, 0, 0, 0, 188, 172, 1, 0, 0, 0, 188, 176, 1, 0, 0, 0,
		189, 190, 1, 0, 0, 0, 190, 191, 5, 31, 0, 0, 191, 25, 1, 0, 0, 0, 192,
		193, 5, 18, 0, 0, 193, 194, 5, 81, 0, 0, 194, 195, 5, 32, 0, 0, 195, 200,
		3, 28, 14, 0, 196, 197, 5, 28, 0, 0, 197, 199, 3, 28, 14, 0, 198, 196,
		1, 0, 0, 0, 199, 202, 1, 0, 0, 0, 200, 198, 1, 0, 0, 0, 200, 201, 1, 0,
		0, 0, 201, 203, 1, 0, 0, 0, 202, 200, 1, 0, 0, 0, 203, 204, 5, 33, 0, 0,
		204, 27, 1, 0, 0, 0, 205, 206, 5, 81, 0, 0, 206, 207, 5, 18, 0, 0, 207,
		208, 5, 81, 0, 0, 208, 29, 1, 0, 0, 0, 209, 210, 5, 81, 0, 0, 210, 218,
		5, 34, 0, 0, 211, 212, 5, 32, 0, 0, 212, 213, 3, 60, 30, 0, 213, 214, 5,
		35, 0, 0, 214, 215, 3, 60, 30, 0, 215, 216, 5, 33, 0, 0, 216, 219, 1, 0,
		0, 0, 217, 219, 7, 4, 0, 0, 218, 211, 1, 0, 0, 0, 218, 217, 1, 0, 0, 0,
		219, 222, 1, 0, 0, 0, 220, 221, 5, 22, 0, 0, 221, 223, 3, 60, 30, 0, 222,
		220, 1, 0, 0, 0, 222, 223, 1, 0, 0, 0, 223, 224, 1, 0, 0, 0, 224, 225,
		5, 1, 0, 0, 225, 31, 1, 0, 0, 0, 226, 227, 5, 37, 0, 0, 227, 228, 3, 60,
		30, 0, 228, 229, 5, 38, 0, 0, 229, 33, 1, 0, 0, 0, 230, 232, 5, 32, 0,
		0, 231, 233, 5, 81, 0, 0, 232, 231, 1, 0, 0, 0, 232, 233, 1, 0, 0, 0, 233,
		234, 1, 0, 0, 0, 234, 235, 5, 33, 0, 0, 235, 236, 3, 60, 30, 0, 236, 246,
		5, 39, 0, 0, 237, 247, 3, 40, 20, 0, 238, 243, 3, 36, 18, 0, 239, 240,
		5, 40, 0, 0, 240, 242, 3, 36, 18, 0, 241, 239, 1, 0, 0, 0, 242, 245, 1,
		0, 0, 0, 243, 241, 1, 0, 0, 0, 243, 244, 1, 0, 0, 0, 244, 247, 1, 0, 0,
		0, 245, 243, 1, 0, 0, 0, 246, 237, 1, 0, 0, 0, 246, 238, 1, 0, 0, 0, 247,
		248, 1, 0, 0, 0, 248, 249, 5, 1, 0, 0, 249, 35, 1, 0, 0, 0, 250, 253, 3,
		60, 30, 0, 251, 253, 3, 38, 19, 0, 252, 250, 1, 0, 0, 0, 252, 251, 1, 0,
		0, 0, 253, 254, 1, 0, 0, 0, 254, 255, 5, 34, 0, 0, 255, 256, 3, 40, 20,
		0, 256, 37, 1, 0, 0, 0, 257, 258, 5, 32, 0, 0, 258, 259, 3, 60, 30, 0,
		259, 260, 5, 28, 0, 0, 260, 261, 3, 60, 30, 0, 261, 262, 5, 33, 0, 0, 262,
		39, 1, 0, 0, 0, 263, 273, 5, 41, 0, 0, 264, 269, 3, 42, 21, 0, 265, 266,
		5, 42, 0, 0, 266, 268, 3, 42, 21, 0, 267, 265, 1, 0, 0, 0, 268, 271, 1,
		0, 0, 0, 269, 267, 1, 0, 0, 0, 269, 270, 1, 0, 0, 0, 270, 273, 1, 0, 0,
		0, 271, 269, 1, 0, 0, 0, 272, 263, 1, 0, 0, 0, 272, 264, 1, 0, 0, 0, 273,
		41, 1, 0, 0, 0, 274, 275, 5, 43, 0, 0, 275, 276, 5, 80, 0, 0, 276, 277,
		5, 18, 0, 0, 277, 278, 3, 60, 30, 0, 278, 279, 5, 44, 0, 0, 279, 43, 1,
		0, 0, 0, 280, 284, 5, 45, 0, 0, 281, 282, 5, 84, 0, 0, 282, 285, 3, 46,
		23, 0, 283, 285, 3, 46, 23, 0, 284, 281, 1, 0, 0, 0, 284, 283, 1, 0, 0,
		0, 285, 286, 1, 0, 0, 0, 286, 287, 5, 46, 0, 0, 287, 45, 1, 0, 0, 0, 288,
		294, 3, 50, 25, 0, 289, 290, 3, 48, 24, 0, 290, 291, 3, 50, 25, 0, 291,
		293, 1, 0, 0, 0, 292, 289, 1, 0, 0, 0, 293, 296, 1, 0, 0, 0, 294, 292,
		1, 0, 0, 0, 294, 295, 1, 0, 0, 0, 295, 47, 1, 0, 0, 0, 296, 294, 1, 0,
		0, 0, 297, 314, 5, 47, 0, 0, 298, 314, 5, 48, 0, 0, 299, 300, 5, 49, 0,
		0, 300, 309, 5, 32, 0, 0, 301, 306, 5, 81, 0, 0, 302, 303, 5, 28, 0, 0,
		303, 305, 5, 81, 0, 0, 304, 302, 1, 0, 0, 0, 305, 308, 1, 0, 0, 0, 306,
		304, 1, 0, 0, 0, 306, 307, 1, 0, 0, 0, 307, 310, 1, 0, 0, 0, 308, 306,
		1, 0, 0, 0, 309, 301, 1, 0, 0, 0, 309, 310, 1, 0, 0, 0, 310, 311, 1, 0,
		0, 0, 311, 312, 5, 33, 0, 0, 312, 314, 5, 49, 0, 0, 313, 297, 1, 0, 0,
		0, 313, 298, 1, 0, 0, 0, 313, 299, 1, 0, 0, 0, 314, 49, 1, 0, 0, 0, 315,
		322, 5, 81, 0, 0, 316, 322, 5, 84, 0, 0, 317, 318, 5, 43, 0, 0, 318, 319,
		3, 46, 23, 0, 319, 320, 5, 44, 0, 0, 320, 322, 1, 0, 0, 0, 321, 315, 1,
		0, 0, 0, 321, 316, 1, 0, 0, 0, 321, 317, 1, 0, 0, 0, 322, 326, 1, 0, 0,
		0, 323, 325, 3, 52, 26, 0, 324, 323, 1, 0, 0, 0, 325, 328, 1, 0, 0, 0,
		326, 324, 1, 0, 0, 0, 326, 327, 1, 0, 0, 0, 327, 51, 1, 0, 0, 0, 328, 326,
		1, 0, 0, 0, 329, 330, 5, 50, 0, 0, 330, 331, 5, 51, 0, 0, 331, 336, 5,
		81, 0, 0, 332, 333, 5, 28, 0, 0, 333, 335, 5, 81, 0, 0, 334, 332, 1, 0,
		0, 0, 335, 338, 1, 0, 0, 0, 336, 334, 1, 0, 0, 0, 336, 337, 1, 0, 0, 0,
		337, 339, 1, 0, 0, 0, 338, 336, 1, 0, 0, 0, 339, 357, 5, 52, 0, 0, 340,
		341, 5, 51, 0, 0, 341, 342, 5, 81, 0, 0, 342, 343, 5, 53, 0, 0, 343, 344,
		5, 54, 0, 0, 344, 352, 5, 81, 0, 0, 345, 346, 5, 28, 0, 0, 346, 347, 5,
		81, 0, 0, 347, 348, 5, 53, 0, 0, 348, 349, 5, 54, 0, 0, 349, 351, 5, 81,
		0, 0, 350, 345, 1, 0, 0, 0, 351, 354, 1, 0, 0, 0, 352, 350, 1, 0, 0, 0,
		352, 353, 1, 0, 0, 0, 353, 355, 1, 0, 0, 0, 354, 352, 1, 0, 0, 0, 355,
		357, 5, 52, 0, 0, 356, 329, 1, 0, 0, 0, 356, 340, 1, 0, 0, 0, 357, 53,
		1, 0, 0, 0, 358, 359, 5, 84, 0, 0, 359, 361, 5, 34, 0, 0, 360, 358, 1,
		0, 0, 0, 360, 361, 1, 0, 0, 0, 361, 362, 1, 0, 0, 0, 362, 363, 3, 60, 30,
		0, 363, 55, 1, 0, 0, 0, 364, 366, 3, 54, 27, 0, 365, 367, 5, 1, 0, 0, 366,
		365, 1, 0, 0, 0, 366, 367, 1, 0, 0, 0, 367, 368, 1, 0, 0, 0, 368, 369,
		5, 0, 0, 1, 369, 57, 1, 0, 0, 0, 370, 376, 3, 60, 30, 0, 371, 373, 7, 5,
		0, 0, 372, 374, 3, 66, 33, 0, 373, 372, 1, 0, 0, 0, 373, 374, 1, 0, 0,
		0, 374, 375, 1, 0, 0, 0, 375, 377, 3, 60, 30, 0, 376, 371, 1, 0, 0, 0,
		376, 377, 1, 0, 0, 0, 377, 59, 1, 0, 0, 0, 378, 382, 5, 58, 0, 0, 379,
		382, 5, 54, 0, 0, 380, 382, 3, 64, 32, 0, 381, 378, 1, 0, 0, 0, 381, 379,
		1, 0, 0, 0, 381, 380, 1, 0, 0, 0, 382, 385, 1, 0, 0, 0, 383, 381, 1, 0,
		0, 0, 383, 384, 1, 0, 0, 0, 384, 386, 1, 0, 0, 0, 385, 383, 1, 0, 0, 0,
		386, 402, 3, 68, 34, 0, 387, 390, 3, 62, 31, 0, 388, 390, 7, 6, 0, 0, 389,
		387, 1, 0, 0, 0, 389, 388, 1, 0, 0, 0, 390, 396, 1, 0, 0, 0, 391, 395,
		5, 58, 0, 0, 392, 395, 5, 54, 0, 0, 393, 395, 3, 64, 32, 0, 394, 391, 1,
		0, 0, 0, 394, 392, 1, 0, 0, 0, 394, 393, 1, 0, 0, 0, 395, 398, 1, 0, 0,
		0, 396, 394, 1, 0, 0, 0, 396, 397, 1, 0, 0, 0, 397, 399, 1, 0, 0, 0, 398,
		396, 1, 0, 0, 0, 399, 401, 3, 68, 34, 0, 400, 389, 1, 0, 0, 0, 401, 404,
		1, 0, 0, 0, 402, 400, 1, 0, 0, 0, 402, 403, 1, 0, 0, 0, 403, 61, 1, 0,
		0, 0, 404, 402, 1, 0, 0, 0, 405, 406, 5, 67, 0, 0, 406, 407, 3, 60, 30,
		0, 407, 408, 5, 34, 0, 0, 408, 63, 1, 0, 0, 0, 409, 411, 7, 7, 0, 0, 410,
		412, 3, 66, 33, 0, 411, 410, 1, 0, 0, 0, 411, 412, 1, 0, 0, 0, 412, 65,
		1, 0, 0, 0, 413, 421, 7, 8, 0, 0, 414, 422, 5, 82, 0, 0, 415, 422, 5, 83,
		0, 0, 416, 422, 5, 81, 0, 0, 417, 418, 5, 43, 0, 0, 418, 419, 3, 60, 30,
		0, 419, 420, 5, 44, 0, 0, 420, 422, 1, 0, 0, 0, 421, 414, 1, 0, 0, 0, 421,
		415, 1, 0, 0, 0, 421, 416, 1, 0, 0, 0, 421, 417, 1, 0, 0, 0, 422, 425,
		1, 0, 0, 0, 423, 425, 3, 38, 19, 0, 424, 413, 1, 0, 0, 0, 424, 423, 1,
		0, 0, 0, 425, 67, 1, 0, 0, 0, 426, 444, 7, 9, 0, 0, 427, 429, 5, 81, 0,
		0, 428, 430, 3, 70, 35, 0, 429, 428, 1, 0, 0, 0, 429, 430, 1, 0, 0, 0,
		430, 444, 1, 0, 0, 0, 431, 432, 7, 10, 0, 0, 432, 444, 3, 70, 35, 0, 433,
		434, 5, 43, 0, 0, 434, 435, 3, 58, 29, 0, 435, 436, 5, 44, 0, 0, 436, 444,
		1, 0, 0, 0, 437, 438, 7, 11, 0, 0, 438, 439, 5, 32, 0, 0, 439, 440, 3,
		58, 29, 0, 440, 441, 5, 33, 0, 0, 441, 444, 1, 0, 0, 0, 442, 444, 3, 72,
		36, 0, 443, 426, 1, 0, 0, 0, 443, 427, 1, 0, 0, 0, 443, 431, 1, 0, 0, 0,
		443, 433, 1, 0, 0, 0, 443, 437, 1, 0, 0, 0, 443, 442, 1, 0, 0, 0, 444,
		69, 1, 0, 0, 0, 445, 448, 5, 43, 0, 0, 446, 447, 7, 12, 0, 0, 447, 449,
		5, 28, 0, 0, 448, 446, 1, 0, 0, 0, 448, 449, 1, 0, 0, 0, 449, 450, 1, 0,
		0, 0, 450, 455, 3, 60, 30, 0, 451, 452, 5, 28, 0, 0, 452, 454, 3, 60, 30,
		0, 453, 451, 1, 0, 0, 0, 454, 457, 1, 0, 0, 0, 455, 453, 1, 0, 0, 0, 455,
		456, 1, 0, 0, 0, 456, 458, 1, 0, 0, 0, 457, 455, 1, 0, 0, 0, 458, 459,
		5, 44, 0, 0, 459, 71, 1, 0, 0, 0, 460, 464, 7, 13, 0, 0, 461, 463, 8, 14,
		0, 0, 462, 461, 1, 0, 0, 0, 463, 466, 1, 0, 0, 0, 464, 462, 1, 0, 0, 0,
		464, 465, 1, 0, 0, 0, 465, 467, 1, 0, 0, 0, 466, 464, 1, 0, 0, 0, 467,
		468, 3, 74, 37, 0, 468, 73, 1, 0, 0, 0, 469, 474, 5, 32, 0, 0, 470, 473,
		3, 74, 37, 0, 471, 473, 8, 14, 0, 0, 472, 470, 1, 0, 0, 0, 472, 471, 1,
		0, 0, 0, 473, 476, 1, 0, 0, 0, 474, 472, 1, 0, 0, 0, 474, 475, 1, 0, 0,
		0, 475, 477, 1, 0, 0, 0, 476, 474, 1, 0, 0, 0, 477, 478, 5, 33, 0, 0, 478,
		75, 1, 0, 0, 0, 53, 77, 82, 97, 104, 112, 115, 120, 147, 158, 168, 176,
		180, 185, 188, 200, 218, 222, 232, 243, 246, 252, 269, 272, 284, 294, 306,
		309, 313, 321, 326, 336, 352, 356, 360, 366, 373, 376, 381, 383, 389, 394,
		396, 402, 411, 421, 424, 429, 443, 448, 455, 464, 472, 474,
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
	PRISMParserRULE_interval      = 19
	PRISMParserRULE_update        = 20
	PRISMParserRULE_assignment    = 21
	PRISMParserRULE_system        = 22
	PRISMParserRULE_process       = 23
	PRISMParserRULE_parallel      = 24
	PRISMParserRULE_component     = 25
	PRISMParserRULE_relabelling   = 26
	PRISMParserRULE_property      = 27
	PRISMParserRULE_loneProperty  = 28
	PRISMParserRULE_path          = 29
	PRISMParserRULE_expr          = 30
	PRISMParserRULE_choice        = 31
	PRISMParserRULE_temporal      = 32
	PRISMParserRULE_bound         = 33
	PRISMParserRULE_operand       = 34
	PRISMParserRULE_arguments     = 35
	PRISMParserRULE_query         = 36
	PRISMParserRULE_bracketed     = 37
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
	p.SetState(77)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PRISMParserNAME {
		{
			p.SetState(76)
			p.ForeignType()
		}

	}
	p.SetState(82)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&35185672003580) != 0 {
		{
			p.SetState(79)
			p.Declaration()
		}

		p.SetState(84)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(85)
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
	p.SetState(97)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__1, PRISMParserT__2, PRISMParserT__3, PRISMParserT__4, PRISMParserT__5, PRISMParserT__6, PRISMParserT__7, PRISMParserT__8, PRISMParserT__9, PRISMParserT__10:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(87)
			p.ModelType()
		}

	case PRISMParserT__11, PRISMParserT__15, PRISMParserT__16:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(88)
			p.Constant()
		}

	case PRISMParserT__18:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(89)
			p.Formula()
		}

	case PRISMParserT__19:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(90)
			p.Label()
		}

	case PRISMParserT__20:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(91)
			p.Global()
		}

	case PRISMParserT__25:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(92)
			p.Module()
		}

	case PRISMParserT__21:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(93)
			p.Initial()
		}

	case PRISMParserT__44:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(94)
			p.System()
		}

	case PRISMParserT__23:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(95)
			p.Rewards()
		}

	case PRISMParserT__26, PRISMParserT__29:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(96)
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
	p.SetState(104)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__11, PRISMParserT__15, PRISMParserT__16:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(99)
			p.Constant()
		}

	case PRISMParserT__18:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(100)
			p.Formula()
		}

	case PRISMParserT__19:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(101)
			p.Label()
		}

	case PRISMParserT__40, PRISMParserT__42, PRISMParserT__53, PRISMParserT__56, PRISMParserT__57, PRISMParserT__67, PRISMParserT__68, PRISMParserT__69, PRISMParserT__70, PRISMParserT__71, PRISMParserT__72, PRISMParserT__73, PRISMParserT__74, PRISMParserT__75, PRISMParserT__76, PRISMParserT__77, PRISMParserQUERY, PRISMParserNAME, PRISMParserINTEGER, PRISMParserREAL, PRISMParserSTRING:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(102)
			p.Property()
		}

	case PRISMParserT__0:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(103)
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
		p.SetState(106)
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
		p.SetState(108)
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
	p.SetState(115)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__11:
		{
			p.SetState(110)
			p.Match(PRISMParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(112)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&253952) != 0 {
			{
				p.SetState(111)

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
			p.SetState(114)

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
		p.SetState(117)
		p.Match(PRISMParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(120)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PRISMParserT__17 {
		{
			p.SetState(118)
			p.Match(PRISMParserT__17)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(119)
			p.Expr()
		}

	}
	{
		p.SetState(122)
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
		p.SetState(124)
		p.Match(PRISMParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(125)
		p.Match(PRISMParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(126)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(127)
		p.Expr()
	}
	{
		p.SetState(128)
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
		p.SetState(130)
		p.Match(PRISMParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(131)
		p.Match(PRISMParserSTRING)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(132)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(133)
		p.Expr()
	}
	{
		p.SetState(134)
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
		p.SetState(136)
		p.Match(PRISMParserT__20)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(137)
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
		p.SetState(139)
		p.Match(PRISMParserT__21)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(140)
		p.Expr()
	}
	{
		p.SetState(141)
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
		p.SetState(143)
		p.Match(PRISMParserT__23)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(147)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-117440514) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&8388607) != 0) {
		{
			p.SetState(144)
			_la = p.GetTokenStream().LA(1)

			if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&117440512) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(149)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(150)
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

	p.SetState(168)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__26:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(152)
			p.Match(PRISMParserT__26)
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

		for _la == PRISMParserT__27 {
			{
				p.SetState(154)
				p.Match(PRISMParserT__27)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(155)
				p.Match(PRISMParserNAME)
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
		{
			p.SetState(161)
			p.Match(PRISMParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__29:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(162)
			p.Match(PRISMParserT__29)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(163)
			p.Match(PRISMParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(164)
			p.Match(PRISMParserT__17)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(165)
			p.Expr()
		}
		{
			p.SetState(166)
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
		p.SetState(170)
		p.Match(PRISMParserT__25)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(171)
		p.Match(PRISMParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(188)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__17:
		{
			p.SetState(172)
			p.Copy_()
		}

	case PRISMParserT__30, PRISMParserT__31, PRISMParserT__36, PRISMParserNAME:
		p.SetState(176)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserNAME {
			{
				p.SetState(173)
				p.Variable()
			}

			p.SetState(178)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(180)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PRISMParserT__36 {
			{
				p.SetState(179)
				p.Invariant()
			}

		}
		p.SetState(185)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__31 {
			{
				p.SetState(182)
				p.Command()
			}

			p.SetState(187)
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
		p.SetState(190)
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
		p.SetState(192)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(193)
		p.Match(PRISMParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(194)
		p.Match(PRISMParserT__31)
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

	for _la == PRISMParserT__27 {
		{
			p.SetState(196)
			p.Match(PRISMParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(197)
			p.Renaming()
		}

		p.SetState(202)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(203)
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
		p.SetState(205)

		var _m = p.Match(PRISMParserNAME)

		localctx.(*RenamingContext).from = _m
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(206)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(207)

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
		p.SetState(209)
		p.Match(PRISMParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(210)
		p.Match(PRISMParserT__33)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(218)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__31:
		{
			p.SetState(211)
			p.Match(PRISMParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(212)

			var _x = p.Expr()

			localctx.(*VariableContext).low = _x
		}
		{
			p.SetState(213)
			p.Match(PRISMParserT__34)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(214)

			var _x = p.Expr()

			localctx.(*VariableContext).high = _x
		}
		{
			p.SetState(215)
			p.Match(PRISMParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__12, PRISMParserT__14, PRISMParserT__35:
		{
			p.SetState(217)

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
	p.SetState(222)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PRISMParserT__21 {
		{
			p.SetState(220)
			p.Match(PRISMParserT__21)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(221)

			var _x = p.Expr()

			localctx.(*VariableContext).initialValue = _x
		}

	}
	{
		p.SetState(224)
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
		p.SetState(226)
		p.Match(PRISMParserT__36)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(227)
		p.Expr()
	}
	{
		p.SetState(228)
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
		p.SetState(230)
		p.Match(PRISMParserT__31)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(232)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PRISMParserNAME {
		{
			p.SetState(231)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(234)
		p.Match(PRISMParserT__32)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(235)
		p.Expr()
	}
	{
		p.SetState(236)
		p.Match(PRISMParserT__38)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(246)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 19, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(237)
			p.Update()
		}

	case 2:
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

		for _la == PRISMParserT__39 {
			{
				p.SetState(239)
				p.Match(PRISMParserT__39)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(240)
				p.Branch()
			}

			p.SetState(245)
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
		p.SetState(248)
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
	Update() IUpdateContext
	Expr() IExprContext
	Interval() IIntervalContext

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

func (s *BranchContext) Interval() IIntervalContext {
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
	p.SetState(252)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__40, PRISMParserT__42, PRISMParserT__53, PRISMParserT__56, PRISMParserT__57, PRISMParserT__67, PRISMParserT__68, PRISMParserT__69, PRISMParserT__70, PRISMParserT__71, PRISMParserT__72, PRISMParserT__73, PRISMParserT__74, PRISMParserT__75, PRISMParserT__76, PRISMParserT__77, PRISMParserQUERY, PRISMParserNAME, PRISMParserINTEGER, PRISMParserREAL, PRISMParserSTRING:
		{
			p.SetState(250)
			p.Expr()
		}

	case PRISMParserT__31:
		{
			p.SetState(251)
			p.Interval()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(254)
		p.Match(PRISMParserT__33)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(255)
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

// IIntervalContext is an interface to support dynamic dispatch.
type IIntervalContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsIntervalContext differentiates from other interfaces.
	IsIntervalContext()
}

type IntervalContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyIntervalContext() *IntervalContext {
	var p = new(IntervalContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_interval
	return p
}

func InitEmptyIntervalContext(p *IntervalContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PRISMParserRULE_interval
}

func (*IntervalContext) IsIntervalContext() {}

func NewIntervalContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IntervalContext {
	var p = new(IntervalContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PRISMParserRULE_interval

	return p
}

func (s *IntervalContext) GetParser() antlr.Parser { return s.parser }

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

func (p *PRISMParser) Interval() (localctx IIntervalContext) {
	localctx = NewIntervalContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, PRISMParserRULE_interval)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(257)
		p.Match(PRISMParserT__31)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(258)
		p.Expr()
	}
	{
		p.SetState(259)
		p.Match(PRISMParserT__27)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(260)
		p.Expr()
	}
	{
		p.SetState(261)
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
	p.EnterRule(localctx, 40, PRISMParserRULE_update)
	var _la int

	p.SetState(272)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__40:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(263)
			p.Match(PRISMParserT__40)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__42:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(264)
			p.Assignment()
		}
		p.SetState(269)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__41 {
			{
				p.SetState(265)
				p.Match(PRISMParserT__41)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(266)
				p.Assignment()
			}

			p.SetState(271)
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
	p.EnterRule(localctx, 42, PRISMParserRULE_assignment)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(274)
		p.Match(PRISMParserT__42)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(275)
		p.Match(PRISMParserPRIMED)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(276)
		p.Match(PRISMParserT__17)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(277)
		p.Expr()
	}
	{
		p.SetState(278)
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
	p.EnterRule(localctx, 44, PRISMParserRULE_system)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(280)
		p.Match(PRISMParserT__44)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(284)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 23, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(281)

			var _m = p.Match(PRISMParserSTRING)

			localctx.(*SystemContext).title = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(282)
			p.Process()
		}

	case 2:
		{
			p.SetState(283)
			p.Process()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	{
		p.SetState(286)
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
	p.EnterRule(localctx, 46, PRISMParserRULE_process)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(288)
		p.Component()
	}
	p.SetState(294)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&985162418487296) != 0 {
		{
			p.SetState(289)
			p.Parallel()
		}
		{
			p.SetState(290)
			p.Component()
		}

		p.SetState(296)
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
	p.EnterRule(localctx, 48, PRISMParserRULE_parallel)
	var _la int

	p.SetState(313)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__46:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(297)
			p.Match(PRISMParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__47:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(298)
			p.Match(PRISMParserT__47)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__48:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(299)
			p.Match(PRISMParserT__48)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(300)
			p.Match(PRISMParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(309)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PRISMParserNAME {
			{
				p.SetState(301)
				p.Match(PRISMParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(306)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == PRISMParserT__27 {
				{
					p.SetState(302)
					p.Match(PRISMParserT__27)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(303)
					p.Match(PRISMParserNAME)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

				p.SetState(308)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(311)
			p.Match(PRISMParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(312)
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
	p.EnterRule(localctx, 50, PRISMParserRULE_component)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(321)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserNAME:
		{
			p.SetState(315)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserSTRING:
		{
			p.SetState(316)
			p.Match(PRISMParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__42:
		{
			p.SetState(317)
			p.Match(PRISMParserT__42)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(318)
			p.Process()
		}
		{
			p.SetState(319)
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
	p.SetState(326)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PRISMParserT__49 || _la == PRISMParserT__50 {
		{
			p.SetState(323)
			p.Relabelling()
		}

		p.SetState(328)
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
	p.EnterRule(localctx, 52, PRISMParserRULE_relabelling)
	var _la int

	p.SetState(356)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__49:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(329)
			p.Match(PRISMParserT__49)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(330)
			p.Match(PRISMParserT__50)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(331)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(336)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__27 {
			{
				p.SetState(332)
				p.Match(PRISMParserT__27)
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

			p.SetState(338)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(339)
			p.Match(PRISMParserT__51)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__50:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(340)
			p.Match(PRISMParserT__50)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(341)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(342)
			p.Match(PRISMParserT__52)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(343)
			p.Match(PRISMParserT__53)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(344)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(352)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PRISMParserT__27 {
			{
				p.SetState(345)
				p.Match(PRISMParserT__27)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(346)
				p.Match(PRISMParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(347)
				p.Match(PRISMParserT__52)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(348)
				p.Match(PRISMParserT__53)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(349)
				p.Match(PRISMParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(354)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(355)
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
	p.EnterRule(localctx, 54, PRISMParserRULE_property)
	p.EnterOuterAlt(localctx, 1)
	p.SetState(360)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 33, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(358)
			p.Match(PRISMParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(359)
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
		p.SetState(362)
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
	p.EnterRule(localctx, 56, PRISMParserRULE_loneProperty)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(364)
		p.Property()
	}
	p.SetState(366)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PRISMParserT__0 {
		{
			p.SetState(365)
			p.Match(PRISMParserT__0)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(368)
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
	p.EnterRule(localctx, 58, PRISMParserRULE_path)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(370)
		p.Expr()
	}
	p.SetState(376)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&252201579132747776) != 0 {
		{
			p.SetState(371)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&252201579132747776) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(373)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64((_la-18)) & ^0x3f) == 0 && ((int64(1)<<(_la-18))&123179662065665) != 0 {
			{
				p.SetState(372)
				p.Bound()
			}

		}
		{
			p.SetState(375)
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
	p.EnterRule(localctx, 60, PRISMParserRULE_expr)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(383)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-54)) & ^0x3f) == 0 && ((int64(1)<<(_la-54))&114705) != 0 {
		p.SetState(381)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PRISMParserT__57:
			{
				p.SetState(378)
				p.Match(PRISMParserT__57)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserT__53:
			{
				p.SetState(379)
				p.Match(PRISMParserT__53)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserT__67, PRISMParserT__68, PRISMParserT__69:
			{
				p.SetState(380)
				p.Temporal()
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
	}
	{
		p.SetState(386)
		p.Operand()
	}
	p.SetState(402)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-18)) & ^0x3f) == 0 && ((int64(1)<<(_la-18))&1123810426224641) != 0 {
		p.SetState(389)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PRISMParserT__66:
			{
				p.SetState(387)
				p.Choice()
			}

		case PRISMParserT__17, PRISMParserT__39, PRISMParserT__41, PRISMParserT__48, PRISMParserT__49, PRISMParserT__52, PRISMParserT__53, PRISMParserT__58, PRISMParserT__59, PRISMParserT__60, PRISMParserT__61, PRISMParserT__62, PRISMParserT__63, PRISMParserT__64, PRISMParserT__65:
			{
				p.SetState(388)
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
		p.SetState(396)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-54)) & ^0x3f) == 0 && ((int64(1)<<(_la-54))&114705) != 0 {
			p.SetState(394)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case PRISMParserT__57:
				{
					p.SetState(391)
					p.Match(PRISMParserT__57)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case PRISMParserT__53:
				{
					p.SetState(392)
					p.Match(PRISMParserT__53)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case PRISMParserT__67, PRISMParserT__68, PRISMParserT__69:
				{
					p.SetState(393)
					p.Temporal()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(398)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(399)
			p.Operand()
		}

		p.SetState(404)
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
	p.EnterRule(localctx, 62, PRISMParserRULE_choice)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(405)
		p.Match(PRISMParserT__66)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(406)
		p.Expr()
	}
	{
		p.SetState(407)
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
	p.EnterRule(localctx, 64, PRISMParserRULE_temporal)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(409)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-68)) & ^0x3f) == 0 && ((int64(1)<<(_la-68))&7) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(411)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64((_la-18)) & ^0x3f) == 0 && ((int64(1)<<(_la-18))&123179662065665) != 0 {
		{
			p.SetState(410)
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
	Expr() IExprContext
	Interval() IIntervalContext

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

func (s *BoundContext) Expr() IExprContext {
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

func (s *BoundContext) Interval() IIntervalContext {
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

func (s *BoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BoundContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PRISMParser) Bound() (localctx IBoundContext) {
	localctx = NewBoundContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 66, PRISMParserRULE_bound)
	var _la int

	p.SetState(424)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__17, PRISMParserT__52, PRISMParserT__61, PRISMParserT__62, PRISMParserT__63:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(413)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-18)) & ^0x3f) == 0 && ((int64(1)<<(_la-18))&123179662049281) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(421)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PRISMParserINTEGER:
			{
				p.SetState(414)
				p.Match(PRISMParserINTEGER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserREAL:
			{
				p.SetState(415)
				p.Match(PRISMParserREAL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserNAME:
			{
				p.SetState(416)
				p.Match(PRISMParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PRISMParserT__42:
			{
				p.SetState(417)
				p.Match(PRISMParserT__42)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(418)
				p.Expr()
			}
			{
				p.SetState(419)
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
			p.SetState(423)
			p.Interval()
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
	p.EnterRule(localctx, 68, PRISMParserRULE_operand)
	var _la int

	p.SetState(443)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PRISMParserT__40, PRISMParserT__70, PRISMParserINTEGER, PRISMParserREAL, PRISMParserSTRING:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(426)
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
			p.SetState(427)
			p.Match(PRISMParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(429)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PRISMParserT__42 {
			{
				p.SetState(428)
				p.Arguments()
			}

		}

	case PRISMParserT__71, PRISMParserT__72, PRISMParserT__73, PRISMParserT__74:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(431)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-72)) & ^0x3f) == 0 && ((int64(1)<<(_la-72))&15) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(432)
			p.Arguments()
		}

	case PRISMParserT__42:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(433)
			p.Match(PRISMParserT__42)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(434)
			p.Path()
		}
		{
			p.SetState(435)
			p.Match(PRISMParserT__43)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__75, PRISMParserT__76:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(437)
			_la = p.GetTokenStream().LA(1)

			if !(_la == PRISMParserT__75 || _la == PRISMParserT__76) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(438)
			p.Match(PRISMParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(439)
			p.Path()
		}
		{
			p.SetState(440)
			p.Match(PRISMParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PRISMParserT__56, PRISMParserT__77, PRISMParserQUERY:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(442)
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
	p.EnterRule(localctx, 70, PRISMParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(445)
		p.Match(PRISMParserT__42)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(448)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 48, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(446)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-40)) & ^0x3f) == 0 && ((int64(1)<<(_la-40))&12884902405) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(447)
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
		p.SetState(450)
		p.Expr()
	}
	p.SetState(455)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PRISMParserT__27 {
		{
			p.SetState(451)
			p.Match(PRISMParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(452)
			p.Expr()
		}

		p.SetState(457)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(458)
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
	p.EnterRule(localctx, 72, PRISMParserRULE_query)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(460)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-57)) & ^0x3f) == 0 && ((int64(1)<<(_la-57))&6291457) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(464)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-12884901892) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&8388607) != 0) {
		{
			p.SetState(461)
			_la = p.GetTokenStream().LA(1)

			if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&12884901890) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(466)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(467)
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
	p.EnterRule(localctx, 74, PRISMParserRULE_bracketed)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(469)
		p.Match(PRISMParserT__31)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(474)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-8589934596) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&8388607) != 0) {
		p.SetState(472)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PRISMParserT__31:
			{
				p.SetState(470)
				p.Bracketed()
			}

		case PRISMParserT__1, PRISMParserT__2, PRISMParserT__3, PRISMParserT__4, PRISMParserT__5, PRISMParserT__6, PRISMParserT__7, PRISMParserT__8, PRISMParserT__9, PRISMParserT__10, PRISMParserT__11, PRISMParserT__12, PRISMParserT__13, PRISMParserT__14, PRISMParserT__15, PRISMParserT__16, PRISMParserT__17, PRISMParserT__18, PRISMParserT__19, PRISMParserT__20, PRISMParserT__21, PRISMParserT__22, PRISMParserT__23, PRISMParserT__24, PRISMParserT__25, PRISMParserT__26, PRISMParserT__27, PRISMParserT__28, PRISMParserT__29, PRISMParserT__30, PRISMParserT__33, PRISMParserT__34, PRISMParserT__35, PRISMParserT__36, PRISMParserT__37, PRISMParserT__38, PRISMParserT__39, PRISMParserT__40, PRISMParserT__41, PRISMParserT__42, PRISMParserT__43, PRISMParserT__44, PRISMParserT__45, PRISMParserT__46, PRISMParserT__47, PRISMParserT__48, PRISMParserT__49, PRISMParserT__50, PRISMParserT__51, PRISMParserT__52, PRISMParserT__53, PRISMParserT__54, PRISMParserT__55, PRISMParserT__56, PRISMParserT__57, PRISMParserT__58, PRISMParserT__59, PRISMParserT__60, PRISMParserT__61, PRISMParserT__62, PRISMParserT__63, PRISMParserT__64, PRISMParserT__65, PRISMParserT__66, PRISMParserT__67, PRISMParserT__68, PRISMParserT__69, PRISMParserT__70, PRISMParserT__71, PRISMParserT__72, PRISMParserT__73, PRISMParserT__74, PRISMParserT__75, PRISMParserT__76, PRISMParserT__77, PRISMParserQUERY, PRISMParserPRIMED, PRISMParserNAME, PRISMParserINTEGER, PRISMParserREAL, PRISMParserSTRING, PRISMParserCOMMENT, PRISMParserSPACE:
			{
				p.SetState(471)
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

		p.SetState(476)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(477)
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

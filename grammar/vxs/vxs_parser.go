// Code generated from VXS.g4 by ANTLR 4.13.2. DO NOT EDIT.

package vxs // VXS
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

type VXSParser struct {
	*antlr.BaseParser
}

var VXSParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func vxsParserInit() {
	staticData := &VXSParserStaticData
	staticData.LiteralNames = []string{
		"", "'class'", "'pomdp'", "'sync'", "';'", "'common'", "'Z'", "':='",
		"'{'", "'}'", "'init'", "'define'", "'group'", "','", "'fair'", "'property'",
		"'environment'", "'agent'", "'public'", "'sees'", "'protocol'", "'['",
		"']'", "'->'", "'bool'", "'..'", "'other'", "'true'", "'('", "')'",
		"'!'", "'-'", "'*'", "'/'", "'%'", "'+'", "'<'", "'<='", "'>'", "'>='",
		"'=='", "'!='", "'&&'", "'||'", "'=>'", "'<=>'", "'?'", "':'", "'A'",
		"'E'", "'K'", "'GK'", "'DK'", "'GCK'", "'AG'", "'AF'", "'AX'", "'EG'",
		"'EF'", "'EX'", "'G'", "'F'", "'X'", "'<<'", "'>>'", "'U'", "'false'",
		"'.'", "'~'", "'+='", "'-='", "'$rpt'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "NAME", "NUMBER", "STRING", "BLANK", "LINE_COMMENT",
		"BLOCK_COMMENT",
	}
	staticData.RuleNames = []string{
		"file", "item", "moduleHead", "moduleName", "member", "varType", "protocolRule",
		"condition", "update", "assignment", "names", "expr", "formula", "atom",
		"name", "loneFormula", "loneExpr", "forHead", "step", "ifHead", "pasted",
		"text",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 77, 424, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 1, 0, 1, 0, 1, 0, 3, 0, 48, 8, 0, 1, 0, 1, 0, 5, 0, 52, 8, 0,
		10, 0, 12, 0, 55, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 69, 8, 1, 10, 1, 12, 1, 72, 9, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 94, 8, 1, 10, 1, 12, 1, 97,
		9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 3, 1, 112, 8, 1, 1, 2, 1, 2, 1, 2, 3, 2, 117, 8, 2, 1, 3, 1,
		3, 3, 3, 121, 8, 3, 1, 4, 3, 4, 124, 8, 4, 1, 4, 1, 4, 1, 4, 1, 4, 3, 4,
		130, 8, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 5, 4,
		141, 8, 4, 10, 4, 12, 4, 144, 9, 4, 1, 4, 1, 4, 1, 4, 1, 4, 3, 4, 150,
		8, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 3, 4, 158, 8, 4, 1, 5, 1, 5,
		1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5, 168, 8, 5, 1, 5, 1, 5, 3, 5,
		172, 8, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 7, 1, 7, 3, 7, 181, 8, 7, 1,
		8, 1, 8, 1, 8, 1, 8, 5, 8, 187, 8, 8, 10, 8, 12, 8, 190, 9, 8, 3, 8, 192,
		8, 8, 1, 9, 1, 9, 1, 9, 1, 9, 1, 10, 1, 10, 1, 10, 5, 10, 201, 8, 10, 10,
		10, 12, 10, 204, 9, 10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11,
		1, 11, 1, 11, 1, 11, 1, 11, 5, 11, 217, 8, 11, 10, 11, 12, 11, 220, 9,
		11, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11, 226, 8, 11, 1, 11, 1, 11, 1, 11,
		1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1,
		11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11,
		1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 5, 11, 258, 8, 11, 10, 11, 12,
		11, 261, 9, 11, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12,
		1, 12, 1, 12, 5, 12, 273, 8, 12, 10, 12, 12, 12, 276, 9, 12, 1, 12, 1,
		12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12,
		1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1,
		12, 1, 12, 3, 12, 302, 8, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12,
		1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1,
		12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12,
		1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 5, 12, 337, 8, 12, 10, 12, 12,
		12, 340, 9, 12, 1, 13, 1, 13, 1, 13, 1, 13, 3, 13, 346, 8, 13, 1, 13, 1,
		13, 1, 13, 1, 13, 1, 13, 3, 13, 353, 8, 13, 1, 14, 1, 14, 1, 15, 1, 15,
		3, 15, 359, 8, 15, 1, 15, 1, 15, 1, 16, 1, 16, 1, 16, 1, 17, 1, 17, 1,
		17, 3, 17, 369, 8, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17,
		1, 17, 1, 17, 1, 18, 1, 18, 1, 18, 1, 18, 3, 18, 384, 8, 18, 1, 18, 1,
		18, 1, 18, 1, 18, 1, 18, 1, 18, 3, 18, 392, 8, 18, 1, 18, 1, 18, 1, 18,
		1, 18, 3, 18, 398, 8, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 20, 1, 20, 3,
		20, 406, 8, 20, 1, 20, 1, 20, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21,
		1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 3, 21, 422, 8, 21, 1, 21, 0,
		2, 22, 24, 22, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
		32, 34, 36, 38, 40, 42, 0, 10, 1, 0, 30, 31, 1, 0, 32, 34, 2, 0, 31, 31,
		35, 35, 1, 0, 36, 39, 1, 0, 40, 41, 1, 0, 48, 49, 1, 0, 50, 53, 1, 0, 54,
		62, 9, 0, 1, 3, 5, 6, 10, 12, 14, 15, 17, 20, 24, 24, 48, 62, 65, 65, 72,
		72, 2, 0, 7, 7, 69, 70, 470, 0, 44, 1, 0, 0, 0, 2, 111, 1, 0, 0, 0, 4,
		116, 1, 0, 0, 0, 6, 120, 1, 0, 0, 0, 8, 157, 1, 0, 0, 0, 10, 171, 1, 0,
		0, 0, 12, 173, 1, 0, 0, 0, 14, 180, 1, 0, 0, 0, 16, 191, 1, 0, 0, 0, 18,
		193, 1, 0, 0, 0, 20, 197, 1, 0, 0, 0, 22, 225, 1, 0, 0, 0, 24, 301, 1,
		0, 0, 0, 26, 352, 1, 0, 0, 0, 28, 354, 1, 0, 0, 0, 30, 356, 1, 0, 0, 0,
		32, 362, 1, 0, 0, 0, 34, 365, 1, 0, 0, 0, 36, 397, 1, 0, 0, 0, 38, 399,
		1, 0, 0, 0, 40, 405, 1, 0, 0, 0, 42, 421, 1, 0, 0, 0, 44, 45, 5, 1, 0,
		0, 45, 47, 5, 2, 0, 0, 46, 48, 5, 3, 0, 0, 47, 46, 1, 0, 0, 0, 47, 48,
		1, 0, 0, 0, 48, 49, 1, 0, 0, 0, 49, 53, 5, 4, 0, 0, 50, 52, 3, 2, 1, 0,
		51, 50, 1, 0, 0, 0, 52, 55, 1, 0, 0, 0, 53, 51, 1, 0, 0, 0, 53, 54, 1,
		0, 0, 0, 54, 56, 1, 0, 0, 0, 55, 53, 1, 0, 0, 0, 56, 57, 5, 0, 0, 1, 57,
		1, 1, 0, 0, 0, 58, 59, 5, 5, 0, 0, 59, 60, 5, 6, 0, 0, 60, 61, 3, 28, 14,
		0, 61, 62, 5, 7, 0, 0, 62, 63, 3, 22, 11, 0, 63, 64, 5, 4, 0, 0, 64, 112,
		1, 0, 0, 0, 65, 66, 3, 4, 2, 0, 66, 70, 5, 8, 0, 0, 67, 69, 3, 8, 4, 0,
		68, 67, 1, 0, 0, 0, 69, 72, 1, 0, 0, 0, 70, 68, 1, 0, 0, 0, 70, 71, 1,
		0, 0, 0, 71, 73, 1, 0, 0, 0, 72, 70, 1, 0, 0, 0, 73, 74, 5, 9, 0, 0, 74,
		75, 5, 4, 0, 0, 75, 112, 1, 0, 0, 0, 76, 77, 5, 10, 0, 0, 77, 78, 3, 22,
		11, 0, 78, 79, 5, 4, 0, 0, 79, 112, 1, 0, 0, 0, 80, 81, 5, 11, 0, 0, 81,
		82, 3, 28, 14, 0, 82, 83, 5, 7, 0, 0, 83, 84, 3, 22, 11, 0, 84, 85, 5,
		4, 0, 0, 85, 112, 1, 0, 0, 0, 86, 87, 5, 12, 0, 0, 87, 88, 3, 28, 14, 0,
		88, 89, 5, 7, 0, 0, 89, 90, 5, 8, 0, 0, 90, 95, 3, 6, 3, 0, 91, 92, 5,
		13, 0, 0, 92, 94, 3, 6, 3, 0, 93, 91, 1, 0, 0, 0, 94, 97, 1, 0, 0, 0, 95,
		93, 1, 0, 0, 0, 95, 96, 1, 0, 0, 0, 96, 98, 1, 0, 0, 0, 97, 95, 1, 0, 0,
		0, 98, 99, 5, 9, 0, 0, 99, 100, 5, 4, 0, 0, 100, 112, 1, 0, 0, 0, 101,
		102, 5, 14, 0, 0, 102, 103, 3, 22, 11, 0, 103, 104, 5, 4, 0, 0, 104, 112,
		1, 0, 0, 0, 105, 106, 5, 15, 0, 0, 106, 107, 3, 28, 14, 0, 107, 108, 5,
		7, 0, 0, 108, 109, 3, 24, 12, 0, 109, 110, 5, 4, 0, 0, 110, 112, 1, 0,
		0, 0, 111, 58, 1, 0, 0, 0, 111, 65, 1, 0, 0, 0, 111, 76, 1, 0, 0, 0, 111,
		80, 1, 0, 0, 0, 111, 86, 1, 0, 0, 0, 111, 101, 1, 0, 0, 0, 111, 105, 1,
		0, 0, 0, 112, 3, 1, 0, 0, 0, 113, 117, 5, 16, 0, 0, 114, 115, 5, 17, 0,
		0, 115, 117, 3, 28, 14, 0, 116, 113, 1, 0, 0, 0, 116, 114, 1, 0, 0, 0,
		117, 5, 1, 0, 0, 0, 118, 121, 5, 16, 0, 0, 119, 121, 3, 28, 14, 0, 120,
		118, 1, 0, 0, 0, 120, 119, 1, 0, 0, 0, 121, 7, 1, 0, 0, 0, 122, 124, 5,
		18, 0, 0, 123, 122, 1, 0, 0, 0, 123, 124, 1, 0, 0, 0, 124, 125, 1, 0, 0,
		0, 125, 126, 3, 10, 5, 0, 126, 129, 3, 28, 14, 0, 127, 128, 5, 7, 0, 0,
		128, 130, 3, 22, 11, 0, 129, 127, 1, 0, 0, 0, 129, 130, 1, 0, 0, 0, 130,
		131, 1, 0, 0, 0, 131, 132, 5, 4, 0, 0, 132, 158, 1, 0, 0, 0, 133, 134,
		5, 19, 0, 0, 134, 135, 3, 20, 10, 0, 135, 136, 5, 4, 0, 0, 136, 158, 1,
		0, 0, 0, 137, 138, 5, 20, 0, 0, 138, 142, 5, 8, 0, 0, 139, 141, 3, 12,
		6, 0, 140, 139, 1, 0, 0, 0, 141, 144, 1, 0, 0, 0, 142, 140, 1, 0, 0, 0,
		142, 143, 1, 0, 0, 0, 143, 145, 1, 0, 0, 0, 144, 142, 1, 0, 0, 0, 145,
		146, 5, 9, 0, 0, 146, 158, 5, 4, 0, 0, 147, 149, 5, 21, 0, 0, 148, 150,
		3, 28, 14, 0, 149, 148, 1, 0, 0, 0, 149, 150, 1, 0, 0, 0, 150, 151, 1,
		0, 0, 0, 151, 152, 5, 22, 0, 0, 152, 153, 3, 14, 7, 0, 153, 154, 5, 23,
		0, 0, 154, 155, 3, 16, 8, 0, 155, 156, 5, 4, 0, 0, 156, 158, 1, 0, 0, 0,
		157, 123, 1, 0, 0, 0, 157, 133, 1, 0, 0, 0, 157, 137, 1, 0, 0, 0, 157,
		147, 1, 0, 0, 0, 158, 9, 1, 0, 0, 0, 159, 172, 5, 24, 0, 0, 160, 161, 5,
		6, 0, 0, 161, 167, 5, 8, 0, 0, 162, 168, 3, 20, 10, 0, 163, 164, 3, 22,
		11, 0, 164, 165, 5, 25, 0, 0, 165, 166, 3, 22, 11, 0, 166, 168, 1, 0, 0,
		0, 167, 162, 1, 0, 0, 0, 167, 163, 1, 0, 0, 0, 168, 169, 1, 0, 0, 0, 169,
		170, 5, 9, 0, 0, 170, 172, 1, 0, 0, 0, 171, 159, 1, 0, 0, 0, 171, 160,
		1, 0, 0, 0, 172, 11, 1, 0, 0, 0, 173, 174, 3, 20, 10, 0, 174, 175, 5, 7,
		0, 0, 175, 176, 3, 14, 7, 0, 176, 177, 5, 4, 0, 0, 177, 13, 1, 0, 0, 0,
		178, 181, 5, 26, 0, 0, 179, 181, 3, 22, 11, 0, 180, 178, 1, 0, 0, 0, 180,
		179, 1, 0, 0, 0, 181, 15, 1, 0, 0, 0, 182, 192, 5, 27, 0, 0, 183, 188,
		3, 18, 9, 0, 184, 185, 5, 13, 0, 0, 185, 187, 3, 18, 9, 0, 186, 184, 1,
		0, 0, 0, 187, 190, 1, 0, 0, 0, 188, 186, 1, 0, 0, 0, 188, 189, 1, 0, 0,
		0, 189, 192, 1, 0, 0, 0, 190, 188, 1, 0, 0, 0, 191, 182, 1, 0, 0, 0, 191,
		183, 1, 0, 0, 0, 192, 17, 1, 0, 0, 0, 193, 194, 3, 28, 14, 0, 194, 195,
		5, 7, 0, 0, 195, 196, 3, 22, 11, 0, 196, 19, 1, 0, 0, 0, 197, 202, 3, 28,
		14, 0, 198, 199, 5, 13, 0, 0, 199, 201, 3, 28, 14, 0, 200, 198, 1, 0, 0,
		0, 201, 204, 1, 0, 0, 0, 202, 200, 1, 0, 0, 0, 202, 203, 1, 0, 0, 0, 203,
		21, 1, 0, 0, 0, 204, 202, 1, 0, 0, 0, 205, 206, 6, 11, -1, 0, 206, 226,
		3, 26, 13, 0, 207, 208, 5, 28, 0, 0, 208, 209, 3, 22, 11, 0, 209, 210,
		5, 29, 0, 0, 210, 226, 1, 0, 0, 0, 211, 212, 5, 72, 0, 0, 212, 213, 5,
		28, 0, 0, 213, 218, 3, 22, 11, 0, 214, 215, 5, 13, 0, 0, 215, 217, 3, 22,
		11, 0, 216, 214, 1, 0, 0, 0, 217, 220, 1, 0, 0, 0, 218, 216, 1, 0, 0, 0,
		218, 219, 1, 0, 0, 0, 219, 221, 1, 0, 0, 0, 220, 218, 1, 0, 0, 0, 221,
		222, 5, 29, 0, 0, 222, 226, 1, 0, 0, 0, 223, 224, 7, 0, 0, 0, 224, 226,
		3, 22, 11, 10, 225, 205, 1, 0, 0, 0, 225, 207, 1, 0, 0, 0, 225, 211, 1,
		0, 0, 0, 225, 223, 1, 0, 0, 0, 226, 259, 1, 0, 0, 0, 227, 228, 10, 9, 0,
		0, 228, 229, 7, 1, 0, 0, 229, 258, 3, 22, 11, 10, 230, 231, 10, 8, 0, 0,
		231, 232, 7, 2, 0, 0, 232, 258, 3, 22, 11, 9, 233, 234, 10, 7, 0, 0, 234,
		235, 7, 3, 0, 0, 235, 258, 3, 22, 11, 8, 236, 237, 10, 6, 0, 0, 237, 238,
		7, 4, 0, 0, 238, 258, 3, 22, 11, 7, 239, 240, 10, 5, 0, 0, 240, 241, 5,
		42, 0, 0, 241, 258, 3, 22, 11, 6, 242, 243, 10, 4, 0, 0, 243, 244, 5, 43,
		0, 0, 244, 258, 3, 22, 11, 5, 245, 246, 10, 3, 0, 0, 246, 247, 5, 44, 0,
		0, 247, 258, 3, 22, 11, 3, 248, 249, 10, 2, 0, 0, 249, 250, 5, 45, 0, 0,
		250, 258, 3, 22, 11, 3, 251, 252, 10, 1, 0, 0, 252, 253, 5, 46, 0, 0, 253,
		254, 3, 22, 11, 0, 254, 255, 5, 47, 0, 0, 255, 256, 3, 22, 11, 1, 256,
		258, 1, 0, 0, 0, 257, 227, 1, 0, 0, 0, 257, 230, 1, 0, 0, 0, 257, 233,
		1, 0, 0, 0, 257, 236, 1, 0, 0, 0, 257, 239, 1, 0, 0, 0, 257, 242, 1, 0,
		0, 0, 257, 245, 1, 0, 0, 0, 257, 248, 1, 0, 0, 0, 257, 251, 1, 0, 0, 0,
		258, 261, 1, 0, 0, 0, 259, 257, 1, 0, 0, 0, 259, 260, 1, 0, 0, 0, 260,
		23, 1, 0, 0, 0, 261, 259, 1, 0, 0, 0, 262, 263, 6, 12, -1, 0, 263, 264,
		5, 28, 0, 0, 264, 265, 3, 24, 12, 0, 265, 266, 5, 29, 0, 0, 266, 302, 1,
		0, 0, 0, 267, 268, 5, 72, 0, 0, 268, 269, 5, 28, 0, 0, 269, 274, 3, 24,
		12, 0, 270, 271, 5, 13, 0, 0, 271, 273, 3, 24, 12, 0, 272, 270, 1, 0, 0,
		0, 273, 276, 1, 0, 0, 0, 274, 272, 1, 0, 0, 0, 274, 275, 1, 0, 0, 0, 275,
		277, 1, 0, 0, 0, 276, 274, 1, 0, 0, 0, 277, 278, 5, 29, 0, 0, 278, 302,
		1, 0, 0, 0, 279, 280, 7, 5, 0, 0, 280, 281, 5, 28, 0, 0, 281, 282, 3, 24,
		12, 0, 282, 283, 5, 29, 0, 0, 283, 302, 1, 0, 0, 0, 284, 285, 7, 6, 0,
		0, 285, 286, 5, 28, 0, 0, 286, 287, 3, 6, 3, 0, 287, 288, 5, 13, 0, 0,
		288, 289, 3, 24, 12, 0, 289, 290, 5, 29, 0, 0, 290, 302, 1, 0, 0, 0, 291,
		292, 7, 0, 0, 0, 292, 302, 3, 24, 12, 14, 293, 294, 7, 7, 0, 0, 294, 302,
		3, 24, 12, 9, 295, 296, 5, 63, 0, 0, 296, 297, 3, 6, 3, 0, 297, 298, 5,
		64, 0, 0, 298, 299, 3, 24, 12, 8, 299, 302, 1, 0, 0, 0, 300, 302, 3, 26,
		13, 0, 301, 262, 1, 0, 0, 0, 301, 267, 1, 0, 0, 0, 301, 279, 1, 0, 0, 0,
		301, 284, 1, 0, 0, 0, 301, 291, 1, 0, 0, 0, 301, 293, 1, 0, 0, 0, 301,
		295, 1, 0, 0, 0, 301, 300, 1, 0, 0, 0, 302, 338, 1, 0, 0, 0, 303, 304,
		10, 13, 0, 0, 304, 305, 7, 1, 0, 0, 305, 337, 3, 24, 12, 14, 306, 307,
		10, 12, 0, 0, 307, 308, 7, 2, 0, 0, 308, 337, 3, 24, 12, 13, 309, 310,
		10, 11, 0, 0, 310, 311, 7, 3, 0, 0, 311, 337, 3, 24, 12, 12, 312, 313,
		10, 10, 0, 0, 313, 314, 7, 4, 0, 0, 314, 337, 3, 24, 12, 11, 315, 316,
		10, 7, 0, 0, 316, 317, 5, 42, 0, 0, 317, 337, 3, 24, 12, 8, 318, 319, 10,
		6, 0, 0, 319, 320, 5, 43, 0, 0, 320, 337, 3, 24, 12, 7, 321, 322, 10, 5,
		0, 0, 322, 323, 5, 44, 0, 0, 323, 337, 3, 24, 12, 5, 324, 325, 10, 4, 0,
		0, 325, 326, 5, 45, 0, 0, 326, 337, 3, 24, 12, 5, 327, 328, 10, 3, 0, 0,
		328, 329, 5, 46, 0, 0, 329, 330, 3, 24, 12, 0, 330, 331, 5, 47, 0, 0, 331,
		332, 3, 24, 12, 3, 332, 337, 1, 0, 0, 0, 333, 334, 10, 2, 0, 0, 334, 335,
		5, 65, 0, 0, 335, 337, 3, 24, 12, 2, 336, 303, 1, 0, 0, 0, 336, 306, 1,
		0, 0, 0, 336, 309, 1, 0, 0, 0, 336, 312, 1, 0, 0, 0, 336, 315, 1, 0, 0,
		0, 336, 318, 1, 0, 0, 0, 336, 321, 1, 0, 0, 0, 336, 324, 1, 0, 0, 0, 336,
		327, 1, 0, 0, 0, 336, 333, 1, 0, 0, 0, 337, 340, 1, 0, 0, 0, 338, 336,
		1, 0, 0, 0, 338, 339, 1, 0, 0, 0, 339, 25, 1, 0, 0, 0, 340, 338, 1, 0,
		0, 0, 341, 353, 5, 73, 0, 0, 342, 353, 5, 27, 0, 0, 343, 353, 5, 66, 0,
		0, 344, 346, 5, 67, 0, 0, 345, 344, 1, 0, 0, 0, 345, 346, 1, 0, 0, 0, 346,
		347, 1, 0, 0, 0, 347, 353, 3, 28, 14, 0, 348, 349, 3, 6, 3, 0, 349, 350,
		5, 67, 0, 0, 350, 351, 3, 28, 14, 0, 351, 353, 1, 0, 0, 0, 352, 341, 1,
		0, 0, 0, 352, 342, 1, 0, 0, 0, 352, 343, 1, 0, 0, 0, 352, 345, 1, 0, 0,
		0, 352, 348, 1, 0, 0, 0, 353, 27, 1, 0, 0, 0, 354, 355, 7, 8, 0, 0, 355,
		29, 1, 0, 0, 0, 356, 358, 3, 24, 12, 0, 357, 359, 5, 4, 0, 0, 358, 357,
		1, 0, 0, 0, 358, 359, 1, 0, 0, 0, 359, 360, 1, 0, 0, 0, 360, 361, 5, 0,
		0, 1, 361, 31, 1, 0, 0, 0, 362, 363, 3, 22, 11, 0, 363, 364, 5, 0, 0, 1,
		364, 33, 1, 0, 0, 0, 365, 366, 5, 6, 0, 0, 366, 368, 3, 28, 14, 0, 367,
		369, 5, 68, 0, 0, 368, 367, 1, 0, 0, 0, 368, 369, 1, 0, 0, 0, 369, 370,
		1, 0, 0, 0, 370, 371, 5, 7, 0, 0, 371, 372, 3, 22, 11, 0, 372, 373, 5,
		4, 0, 0, 373, 374, 3, 22, 11, 0, 374, 375, 5, 4, 0, 0, 375, 376, 3, 36,
		18, 0, 376, 377, 5, 8, 0, 0, 377, 378, 5, 0, 0, 1, 378, 35, 1, 0, 0, 0,
		379, 380, 5, 35, 0, 0, 380, 384, 5, 35, 0, 0, 381, 382, 5, 31, 0, 0, 382,
		384, 5, 31, 0, 0, 383, 379, 1, 0, 0, 0, 383, 381, 1, 0, 0, 0, 384, 385,
		1, 0, 0, 0, 385, 398, 3, 28, 14, 0, 386, 391, 3, 28, 14, 0, 387, 388, 5,
		35, 0, 0, 388, 392, 5, 35, 0, 0, 389, 390, 5, 31, 0, 0, 390, 392, 5, 31,
		0, 0, 391, 387, 1, 0, 0, 0, 391, 389, 1, 0, 0, 0, 392, 398, 1, 0, 0, 0,
		393, 394, 3, 28, 14, 0, 394, 395, 7, 9, 0, 0, 395, 396, 3, 22, 11, 0, 396,
		398, 1, 0, 0, 0, 397, 383, 1, 0, 0, 0, 397, 386, 1, 0, 0, 0, 397, 393,
		1, 0, 0, 0, 398, 37, 1, 0, 0, 0, 399, 400, 3, 22, 11, 0, 400, 401, 5, 8,
		0, 0, 401, 402, 5, 0, 0, 1, 402, 39, 1, 0, 0, 0, 403, 406, 3, 42, 21, 0,
		404, 406, 3, 22, 11, 0, 405, 403, 1, 0, 0, 0, 405, 404, 1, 0, 0, 0, 406,
		407, 1, 0, 0, 0, 407, 408, 5, 0, 0, 1, 408, 41, 1, 0, 0, 0, 409, 422, 5,
		74, 0, 0, 410, 411, 5, 71, 0, 0, 411, 412, 5, 28, 0, 0, 412, 413, 3, 42,
		21, 0, 413, 414, 5, 13, 0, 0, 414, 415, 3, 42, 21, 0, 415, 416, 5, 13,
		0, 0, 416, 417, 3, 22, 11, 0, 417, 418, 5, 13, 0, 0, 418, 419, 3, 22, 11,
		0, 419, 420, 5, 29, 0, 0, 420, 422, 1, 0, 0, 0, 421, 409, 1, 0, 0, 0, 421,
		410, 1, 0, 0, 0, 422, 43, 1, 0, 0, 0, 35, 47, 53, 70, 95, 111, 116, 120,
		123, 129, 142, 149, 157, 167, 171, 180, 188, 191, 202, 218, 225, 257, 259,
		274, 301, 336, 338, 345, 352, 358, 368, 383, 391, 397, 405, 421,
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

// VXSParserInit initializes any static state used to implement VXSParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewVXSParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func VXSParserInit() {
	staticData := &VXSParserStaticData
	staticData.once.Do(vxsParserInit)
}

// NewVXSParser produces a new parser instance for the optional input antlr.TokenStream.
func NewVXSParser(input antlr.TokenStream) *VXSParser {
	VXSParserInit()
	this := new(VXSParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &VXSParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "VXS.g4"

	return this
}

// VXSParser tokens.
const (
	VXSParserEOF           = antlr.TokenEOF
	VXSParserT__0          = 1
	VXSParserT__1          = 2
	VXSParserT__2          = 3
	VXSParserT__3          = 4
	VXSParserT__4          = 5
	VXSParserT__5          = 6
	VXSParserT__6          = 7
	VXSParserT__7          = 8
	VXSParserT__8          = 9
	VXSParserT__9          = 10
	VXSParserT__10         = 11
	VXSParserT__11         = 12
	VXSParserT__12         = 13
	VXSParserT__13         = 14
	VXSParserT__14         = 15
	VXSParserT__15         = 16
	VXSParserT__16         = 17
	VXSParserT__17         = 18
	VXSParserT__18         = 19
	VXSParserT__19         = 20
	VXSParserT__20         = 21
	VXSParserT__21         = 22
	VXSParserT__22         = 23
	VXSParserT__23         = 24
	VXSParserT__24         = 25
	VXSParserT__25         = 26
	VXSParserT__26         = 27
	VXSParserT__27         = 28
	VXSParserT__28         = 29
	VXSParserT__29         = 30
	VXSParserT__30         = 31
	VXSParserT__31         = 32
	VXSParserT__32         = 33
	VXSParserT__33         = 34
	VXSParserT__34         = 35
	VXSParserT__35         = 36
	VXSParserT__36         = 37
	VXSParserT__37         = 38
	VXSParserT__38         = 39
	VXSParserT__39         = 40
	VXSParserT__40         = 41
	VXSParserT__41         = 42
	VXSParserT__42         = 43
	VXSParserT__43         = 44
	VXSParserT__44         = 45
	VXSParserT__45         = 46
	VXSParserT__46         = 47
	VXSParserT__47         = 48
	VXSParserT__48         = 49
	VXSParserT__49         = 50
	VXSParserT__50         = 51
	VXSParserT__51         = 52
	VXSParserT__52         = 53
	VXSParserT__53         = 54
	VXSParserT__54         = 55
	VXSParserT__55         = 56
	VXSParserT__56         = 57
	VXSParserT__57         = 58
	VXSParserT__58         = 59
	VXSParserT__59         = 60
	VXSParserT__60         = 61
	VXSParserT__61         = 62
	VXSParserT__62         = 63
	VXSParserT__63         = 64
	VXSParserT__64         = 65
	VXSParserT__65         = 66
	VXSParserT__66         = 67
	VXSParserT__67         = 68
	VXSParserT__68         = 69
	VXSParserT__69         = 70
	VXSParserT__70         = 71
	VXSParserNAME          = 72
	VXSParserNUMBER        = 73
	VXSParserSTRING        = 74
	VXSParserBLANK         = 75
	VXSParserLINE_COMMENT  = 76
	VXSParserBLOCK_COMMENT = 77
)

// VXSParser rules.
const (
	VXSParserRULE_file         = 0
	VXSParserRULE_item         = 1
	VXSParserRULE_moduleHead   = 2
	VXSParserRULE_moduleName   = 3
	VXSParserRULE_member       = 4
	VXSParserRULE_varType      = 5
	VXSParserRULE_protocolRule = 6
	VXSParserRULE_condition    = 7
	VXSParserRULE_update       = 8
	VXSParserRULE_assignment   = 9
	VXSParserRULE_names        = 10
	VXSParserRULE_expr         = 11
	VXSParserRULE_formula      = 12
	VXSParserRULE_atom         = 13
	VXSParserRULE_name         = 14
	VXSParserRULE_loneFormula  = 15
	VXSParserRULE_loneExpr     = 16
	VXSParserRULE_forHead      = 17
	VXSParserRULE_step         = 18
	VXSParserRULE_ifHead       = 19
	VXSParserRULE_pasted       = 20
	VXSParserRULE_text         = 21
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetSync returns the sync token.
	GetSync() antlr.Token

	// SetSync sets the sync token.
	SetSync(antlr.Token)

	// Getter signatures
	EOF() antlr.TerminalNode
	AllItem() []IItemContext
	Item(i int) IItemContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	sync   antlr.Token
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = new(FileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) GetSync() antlr.Token { return s.sync }

func (s *FileContext) SetSync(v antlr.Token) { s.sync = v }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(VXSParserEOF, 0)
}

func (s *FileContext) AllItem() []IItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IItemContext); ok {
			len++
		}
	}

	tst := make([]IItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IItemContext); ok {
			tst[i] = t.(IItemContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Item(i int) IItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IItemContext); ok {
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

	return t.(IItemContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, VXSParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(44)
		p.Match(VXSParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(45)
		p.Match(VXSParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(47)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == VXSParserT__2 {
		{
			p.SetState(46)

			var _m = p.Match(VXSParserT__2)

			localctx.(*FileContext).sync = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(49)
		p.Match(VXSParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(53)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&252960) != 0 {
		{
			p.SetState(50)
			p.Item()
		}

		p.SetState(55)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(56)
		p.Match(VXSParserEOF)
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

// IItemContext is an interface to support dynamic dispatch.
type IItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsItemContext differentiates from other interfaces.
	IsItemContext()
}

type ItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyItemContext() *ItemContext {
	var p = new(ItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_item
	return p
}

func InitEmptyItemContext(p *ItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_item
}

func (*ItemContext) IsItemContext() {}

func NewItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ItemContext {
	var p = new(ItemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_item

	return p
}

func (s *ItemContext) GetParser() antlr.Parser { return s.parser }

func (s *ItemContext) CopyAll(ctx *ItemContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type InitContext struct {
	ItemContext
}

func NewInitContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *InitContext {
	var p = new(InitContext)

	InitEmptyItemContext(&p.ItemContext)
	p.parser = parser
	p.CopyAll(ctx.(*ItemContext))

	return p
}

func (s *InitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InitContext) Expr() IExprContext {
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

type ConstantContext struct {
	ItemContext
}

func NewConstantContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConstantContext {
	var p = new(ConstantContext)

	InitEmptyItemContext(&p.ItemContext)
	p.parser = parser
	p.CopyAll(ctx.(*ItemContext))

	return p
}

func (s *ConstantContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstantContext) Name() INameContext {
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

type ModuleContext struct {
	ItemContext
}

func NewModuleContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ModuleContext {
	var p = new(ModuleContext)

	InitEmptyItemContext(&p.ItemContext)
	p.parser = parser
	p.CopyAll(ctx.(*ItemContext))

	return p
}

func (s *ModuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModuleContext) ModuleHead() IModuleHeadContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModuleHeadContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModuleHeadContext)
}

func (s *ModuleContext) AllMember() []IMemberContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IMemberContext); ok {
			len++
		}
	}

	tst := make([]IMemberContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IMemberContext); ok {
			tst[i] = t.(IMemberContext)
			i++
		}
	}

	return tst
}

func (s *ModuleContext) Member(i int) IMemberContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMemberContext); ok {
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

	return t.(IMemberContext)
}

type DefineContext struct {
	ItemContext
}

func NewDefineContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *DefineContext {
	var p = new(DefineContext)

	InitEmptyItemContext(&p.ItemContext)
	p.parser = parser
	p.CopyAll(ctx.(*ItemContext))

	return p
}

func (s *DefineContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DefineContext) Name() INameContext {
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

func (s *DefineContext) Expr() IExprContext {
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

type PropertyContext struct {
	ItemContext
}

func NewPropertyContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PropertyContext {
	var p = new(PropertyContext)

	InitEmptyItemContext(&p.ItemContext)
	p.parser = parser
	p.CopyAll(ctx.(*ItemContext))

	return p
}

func (s *PropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContext) Name() INameContext {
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

type FairContext struct {
	ItemContext
}

func NewFairContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FairContext {
	var p = new(FairContext)

	InitEmptyItemContext(&p.ItemContext)
	p.parser = parser
	p.CopyAll(ctx.(*ItemContext))

	return p
}

func (s *FairContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FairContext) Expr() IExprContext {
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

type GroupContext struct {
	ItemContext
}

func NewGroupContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *GroupContext {
	var p = new(GroupContext)

	InitEmptyItemContext(&p.ItemContext)
	p.parser = parser
	p.CopyAll(ctx.(*ItemContext))

	return p
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) Name() INameContext {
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

func (s *GroupContext) AllModuleName() []IModuleNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IModuleNameContext); ok {
			len++
		}
	}

	tst := make([]IModuleNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IModuleNameContext); ok {
			tst[i] = t.(IModuleNameContext)
			i++
		}
	}

	return tst
}

func (s *GroupContext) ModuleName(i int) IModuleNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModuleNameContext); ok {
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

	return t.(IModuleNameContext)
}

func (p *VXSParser) Item() (localctx IItemContext) {
	localctx = NewItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, VXSParserRULE_item)
	var _la int

	p.SetState(111)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case VXSParserT__4:
		localctx = NewConstantContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(58)
			p.Match(VXSParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(59)
			p.Match(VXSParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(60)
			p.Name()
		}
		{
			p.SetState(61)
			p.Match(VXSParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(62)
			p.expr(0)
		}
		{
			p.SetState(63)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__15, VXSParserT__16:
		localctx = NewModuleContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(65)
			p.ModuleHead()
		}
		{
			p.SetState(66)
			p.Match(VXSParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(70)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&20709440) != 0 {
			{
				p.SetState(67)
				p.Member()
			}

			p.SetState(72)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(73)
			p.Match(VXSParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(74)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__9:
		localctx = NewInitContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(76)
			p.Match(VXSParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(77)
			p.expr(0)
		}
		{
			p.SetState(78)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__10:
		localctx = NewDefineContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(80)
			p.Match(VXSParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(81)
			p.Name()
		}
		{
			p.SetState(82)
			p.Match(VXSParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(83)
			p.expr(0)
		}
		{
			p.SetState(84)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__11:
		localctx = NewGroupContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(86)
			p.Match(VXSParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(87)
			p.Name()
		}
		{
			p.SetState(88)
			p.Match(VXSParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(89)
			p.Match(VXSParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(90)
			p.ModuleName()
		}
		p.SetState(95)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == VXSParserT__12 {
			{
				p.SetState(91)
				p.Match(VXSParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(92)
				p.ModuleName()
			}

			p.SetState(97)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(98)
			p.Match(VXSParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(99)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__13:
		localctx = NewFairContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(101)
			p.Match(VXSParserT__13)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(102)
			p.expr(0)
		}
		{
			p.SetState(103)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__14:
		localctx = NewPropertyContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(105)
			p.Match(VXSParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(106)
			p.Name()
		}
		{
			p.SetState(107)
			p.Match(VXSParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(108)
			p.formula(0)
		}
		{
			p.SetState(109)
			p.Match(VXSParserT__3)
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

// IModuleHeadContext is an interface to support dynamic dispatch.
type IModuleHeadContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext

	// IsModuleHeadContext differentiates from other interfaces.
	IsModuleHeadContext()
}

type ModuleHeadContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModuleHeadContext() *ModuleHeadContext {
	var p = new(ModuleHeadContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_moduleHead
	return p
}

func InitEmptyModuleHeadContext(p *ModuleHeadContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_moduleHead
}

func (*ModuleHeadContext) IsModuleHeadContext() {}

func NewModuleHeadContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModuleHeadContext {
	var p = new(ModuleHeadContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_moduleHead

	return p
}

func (s *ModuleHeadContext) GetParser() antlr.Parser { return s.parser }

func (s *ModuleHeadContext) Name() INameContext {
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

func (s *ModuleHeadContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModuleHeadContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) ModuleHead() (localctx IModuleHeadContext) {
	localctx = NewModuleHeadContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, VXSParserRULE_moduleHead)
	p.SetState(116)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case VXSParserT__15:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(113)
			p.Match(VXSParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__16:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(114)
			p.Match(VXSParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(115)
			p.Name()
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

// IModuleNameContext is an interface to support dynamic dispatch.
type IModuleNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext

	// IsModuleNameContext differentiates from other interfaces.
	IsModuleNameContext()
}

type ModuleNameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModuleNameContext() *ModuleNameContext {
	var p = new(ModuleNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_moduleName
	return p
}

func InitEmptyModuleNameContext(p *ModuleNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_moduleName
}

func (*ModuleNameContext) IsModuleNameContext() {}

func NewModuleNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModuleNameContext {
	var p = new(ModuleNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_moduleName

	return p
}

func (s *ModuleNameContext) GetParser() antlr.Parser { return s.parser }

func (s *ModuleNameContext) Name() INameContext {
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

func (s *ModuleNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModuleNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) ModuleName() (localctx IModuleNameContext) {
	localctx = NewModuleNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, VXSParserRULE_moduleName)
	p.SetState(120)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case VXSParserT__15:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(118)
			p.Match(VXSParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__0, VXSParserT__1, VXSParserT__2, VXSParserT__4, VXSParserT__5, VXSParserT__9, VXSParserT__10, VXSParserT__11, VXSParserT__13, VXSParserT__14, VXSParserT__16, VXSParserT__17, VXSParserT__18, VXSParserT__19, VXSParserT__23, VXSParserT__47, VXSParserT__48, VXSParserT__49, VXSParserT__50, VXSParserT__51, VXSParserT__52, VXSParserT__53, VXSParserT__54, VXSParserT__55, VXSParserT__56, VXSParserT__57, VXSParserT__58, VXSParserT__59, VXSParserT__60, VXSParserT__61, VXSParserT__64, VXSParserNAME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(119)
			p.Name()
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

// IMemberContext is an interface to support dynamic dispatch.
type IMemberContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsMemberContext differentiates from other interfaces.
	IsMemberContext()
}

type MemberContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMemberContext() *MemberContext {
	var p = new(MemberContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_member
	return p
}

func InitEmptyMemberContext(p *MemberContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_member
}

func (*MemberContext) IsMemberContext() {}

func NewMemberContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MemberContext {
	var p = new(MemberContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_member

	return p
}

func (s *MemberContext) GetParser() antlr.Parser { return s.parser }

func (s *MemberContext) CopyAll(ctx *MemberContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *MemberContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MemberContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type ProtocolContext struct {
	MemberContext
}

func NewProtocolContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ProtocolContext {
	var p = new(ProtocolContext)

	InitEmptyMemberContext(&p.MemberContext)
	p.parser = parser
	p.CopyAll(ctx.(*MemberContext))

	return p
}

func (s *ProtocolContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProtocolContext) AllProtocolRule() []IProtocolRuleContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IProtocolRuleContext); ok {
			len++
		}
	}

	tst := make([]IProtocolRuleContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IProtocolRuleContext); ok {
			tst[i] = t.(IProtocolRuleContext)
			i++
		}
	}

	return tst
}

func (s *ProtocolContext) ProtocolRule(i int) IProtocolRuleContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProtocolRuleContext); ok {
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

	return t.(IProtocolRuleContext)
}

type SeesContext struct {
	MemberContext
}

func NewSeesContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SeesContext {
	var p = new(SeesContext)

	InitEmptyMemberContext(&p.MemberContext)
	p.parser = parser
	p.CopyAll(ctx.(*MemberContext))

	return p
}

func (s *SeesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SeesContext) Names() INamesContext {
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

type VariableContext struct {
	MemberContext
	public antlr.Token
}

func NewVariableContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *VariableContext {
	var p = new(VariableContext)

	InitEmptyMemberContext(&p.MemberContext)
	p.parser = parser
	p.CopyAll(ctx.(*MemberContext))

	return p
}

func (s *VariableContext) GetPublic() antlr.Token { return s.public }

func (s *VariableContext) SetPublic(v antlr.Token) { s.public = v }

func (s *VariableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariableContext) VarType() IVarTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVarTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVarTypeContext)
}

func (s *VariableContext) Name() INameContext {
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

func (s *VariableContext) Expr() IExprContext {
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

type StatementContext struct {
	MemberContext
}

func NewStatementContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *StatementContext {
	var p = new(StatementContext)

	InitEmptyMemberContext(&p.MemberContext)
	p.parser = parser
	p.CopyAll(ctx.(*MemberContext))

	return p
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) Condition() IConditionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConditionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IConditionContext)
}

func (s *StatementContext) Update() IUpdateContext {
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

func (s *StatementContext) Name() INameContext {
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

func (p *VXSParser) Member() (localctx IMemberContext) {
	localctx = NewMemberContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, VXSParserRULE_member)
	var _la int

	p.SetState(157)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case VXSParserT__5, VXSParserT__17, VXSParserT__23:
		localctx = NewVariableContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		p.SetState(123)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == VXSParserT__17 {
			{
				p.SetState(122)

				var _m = p.Match(VXSParserT__17)

				localctx.(*VariableContext).public = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(125)
			p.VarType()
		}
		{
			p.SetState(126)
			p.Name()
		}
		p.SetState(129)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == VXSParserT__6 {
			{
				p.SetState(127)
				p.Match(VXSParserT__6)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(128)
				p.expr(0)
			}

		}
		{
			p.SetState(131)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__18:
		localctx = NewSeesContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(133)
			p.Match(VXSParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(134)
			p.Names()
		}
		{
			p.SetState(135)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__19:
		localctx = NewProtocolContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(137)
			p.Match(VXSParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(138)
			p.Match(VXSParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(142)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9223090561896864878) != 0) || _la == VXSParserT__64 || _la == VXSParserNAME {
			{
				p.SetState(139)
				p.ProtocolRule()
			}

			p.SetState(144)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(145)
			p.Match(VXSParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(146)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__20:
		localctx = NewStatementContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(147)
			p.Match(VXSParserT__20)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(149)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9223090561896864878) != 0) || _la == VXSParserT__64 || _la == VXSParserNAME {
			{
				p.SetState(148)
				p.Name()
			}

		}
		{
			p.SetState(151)
			p.Match(VXSParserT__21)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(152)
			p.Condition()
		}
		{
			p.SetState(153)
			p.Match(VXSParserT__22)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(154)
			p.Update()
		}
		{
			p.SetState(155)
			p.Match(VXSParserT__3)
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

// IVarTypeContext is an interface to support dynamic dispatch.
type IVarTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsVarTypeContext differentiates from other interfaces.
	IsVarTypeContext()
}

type VarTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyVarTypeContext() *VarTypeContext {
	var p = new(VarTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_varType
	return p
}

func InitEmptyVarTypeContext(p *VarTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_varType
}

func (*VarTypeContext) IsVarTypeContext() {}

func NewVarTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VarTypeContext {
	var p = new(VarTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_varType

	return p
}

func (s *VarTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *VarTypeContext) Names() INamesContext {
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

func (s *VarTypeContext) AllExpr() []IExprContext {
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

func (s *VarTypeContext) Expr(i int) IExprContext {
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

func (s *VarTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VarTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) VarType() (localctx IVarTypeContext) {
	localctx = NewVarTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, VXSParserRULE_varType)
	p.SetState(171)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case VXSParserT__23:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(159)
			p.Match(VXSParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__5:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(160)
			p.Match(VXSParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(161)
			p.Match(VXSParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(167)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 12, p.GetParserRuleContext()) {
		case 1:
			{
				p.SetState(162)
				p.Names()
			}

		case 2:
			{
				p.SetState(163)
				p.expr(0)
			}
			{
				p.SetState(164)
				p.Match(VXSParserT__24)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(165)
				p.expr(0)
			}

		case antlr.ATNInvalidAltNumber:
			goto errorExit
		}
		{
			p.SetState(169)
			p.Match(VXSParserT__8)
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

// IProtocolRuleContext is an interface to support dynamic dispatch.
type IProtocolRuleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext
	Condition() IConditionContext

	// IsProtocolRuleContext differentiates from other interfaces.
	IsProtocolRuleContext()
}

type ProtocolRuleContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyProtocolRuleContext() *ProtocolRuleContext {
	var p = new(ProtocolRuleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_protocolRule
	return p
}

func InitEmptyProtocolRuleContext(p *ProtocolRuleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_protocolRule
}

func (*ProtocolRuleContext) IsProtocolRuleContext() {}

func NewProtocolRuleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProtocolRuleContext {
	var p = new(ProtocolRuleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_protocolRule

	return p
}

func (s *ProtocolRuleContext) GetParser() antlr.Parser { return s.parser }

func (s *ProtocolRuleContext) Names() INamesContext {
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

func (s *ProtocolRuleContext) Condition() IConditionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConditionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IConditionContext)
}

func (s *ProtocolRuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProtocolRuleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) ProtocolRule() (localctx IProtocolRuleContext) {
	localctx = NewProtocolRuleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, VXSParserRULE_protocolRule)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(173)
		p.Names()
	}
	{
		p.SetState(174)
		p.Match(VXSParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(175)
		p.Condition()
	}
	{
		p.SetState(176)
		p.Match(VXSParserT__3)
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

// IConditionContext is an interface to support dynamic dispatch.
type IConditionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext

	// IsConditionContext differentiates from other interfaces.
	IsConditionContext()
}

type ConditionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyConditionContext() *ConditionContext {
	var p = new(ConditionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_condition
	return p
}

func InitEmptyConditionContext(p *ConditionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_condition
}

func (*ConditionContext) IsConditionContext() {}

func NewConditionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConditionContext {
	var p = new(ConditionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_condition

	return p
}

func (s *ConditionContext) GetParser() antlr.Parser { return s.parser }

func (s *ConditionContext) Expr() IExprContext {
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

func (s *ConditionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConditionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) Condition() (localctx IConditionContext) {
	localctx = NewConditionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, VXSParserRULE_condition)
	p.SetState(180)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case VXSParserT__25:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(178)
			p.Match(VXSParserT__25)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__0, VXSParserT__1, VXSParserT__2, VXSParserT__4, VXSParserT__5, VXSParserT__9, VXSParserT__10, VXSParserT__11, VXSParserT__13, VXSParserT__14, VXSParserT__15, VXSParserT__16, VXSParserT__17, VXSParserT__18, VXSParserT__19, VXSParserT__23, VXSParserT__26, VXSParserT__27, VXSParserT__29, VXSParserT__30, VXSParserT__47, VXSParserT__48, VXSParserT__49, VXSParserT__50, VXSParserT__51, VXSParserT__52, VXSParserT__53, VXSParserT__54, VXSParserT__55, VXSParserT__56, VXSParserT__57, VXSParserT__58, VXSParserT__59, VXSParserT__60, VXSParserT__61, VXSParserT__64, VXSParserT__65, VXSParserT__66, VXSParserNAME, VXSParserNUMBER:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(179)
			p.expr(0)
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
	p.RuleIndex = VXSParserRULE_update
	return p
}

func InitEmptyUpdateContext(p *UpdateContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_update
}

func (*UpdateContext) IsUpdateContext() {}

func NewUpdateContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UpdateContext {
	var p = new(UpdateContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_update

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

func (p *VXSParser) Update() (localctx IUpdateContext) {
	localctx = NewUpdateContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, VXSParserRULE_update)
	var _la int

	p.SetState(191)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case VXSParserT__26:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(182)
			p.Match(VXSParserT__26)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__0, VXSParserT__1, VXSParserT__2, VXSParserT__4, VXSParserT__5, VXSParserT__9, VXSParserT__10, VXSParserT__11, VXSParserT__13, VXSParserT__14, VXSParserT__16, VXSParserT__17, VXSParserT__18, VXSParserT__19, VXSParserT__23, VXSParserT__47, VXSParserT__48, VXSParserT__49, VXSParserT__50, VXSParserT__51, VXSParserT__52, VXSParserT__53, VXSParserT__54, VXSParserT__55, VXSParserT__56, VXSParserT__57, VXSParserT__58, VXSParserT__59, VXSParserT__60, VXSParserT__61, VXSParserT__64, VXSParserNAME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(183)
			p.Assignment()
		}
		p.SetState(188)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == VXSParserT__12 {
			{
				p.SetState(184)
				p.Match(VXSParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(185)
				p.Assignment()
			}

			p.SetState(190)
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
	Name() INameContext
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
	p.RuleIndex = VXSParserRULE_assignment
	return p
}

func InitEmptyAssignmentContext(p *AssignmentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_assignment
}

func (*AssignmentContext) IsAssignmentContext() {}

func NewAssignmentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssignmentContext {
	var p = new(AssignmentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_assignment

	return p
}

func (s *AssignmentContext) GetParser() antlr.Parser { return s.parser }

func (s *AssignmentContext) Name() INameContext {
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

func (p *VXSParser) Assignment() (localctx IAssignmentContext) {
	localctx = NewAssignmentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, VXSParserRULE_assignment)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(193)
		p.Name()
	}
	{
		p.SetState(194)
		p.Match(VXSParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(195)
		p.expr(0)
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
	AllName() []INameContext
	Name(i int) INameContext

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
	p.RuleIndex = VXSParserRULE_names
	return p
}

func InitEmptyNamesContext(p *NamesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_names
}

func (*NamesContext) IsNamesContext() {}

func NewNamesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamesContext {
	var p = new(NamesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_names

	return p
}

func (s *NamesContext) GetParser() antlr.Parser { return s.parser }

func (s *NamesContext) AllName() []INameContext {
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

func (s *NamesContext) Name(i int) INameContext {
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

func (s *NamesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) Names() (localctx INamesContext) {
	localctx = NewNamesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, VXSParserRULE_names)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(197)
		p.Name()
	}
	p.SetState(202)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == VXSParserT__12 {
		{
			p.SetState(198)
			p.Match(VXSParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(199)
			p.Name()
		}

		p.SetState(204)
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

// IExprContext is an interface to support dynamic dispatch.
type IExprContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Atom() IAtomContext
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	NAME() antlr.TerminalNode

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
	p.RuleIndex = VXSParserRULE_expr
	return p
}

func InitEmptyExprContext(p *ExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_expr
}

func (*ExprContext) IsExprContext() {}

func NewExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprContext {
	var p = new(ExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_expr

	return p
}

func (s *ExprContext) GetParser() antlr.Parser { return s.parser }

func (s *ExprContext) Atom() IAtomContext {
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

func (s *ExprContext) AllExpr() []IExprContext {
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

func (s *ExprContext) Expr(i int) IExprContext {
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

func (s *ExprContext) NAME() antlr.TerminalNode {
	return s.GetToken(VXSParserNAME, 0)
}

func (s *ExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) Expr() (localctx IExprContext) {
	return p.expr(0)
}

func (p *VXSParser) expr(_p int) (localctx IExprContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewExprContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx IExprContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 22
	p.EnterRecursionRule(localctx, 22, VXSParserRULE_expr, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(225)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 19, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(206)
			p.Atom()
		}

	case 2:
		{
			p.SetState(207)
			p.Match(VXSParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(208)
			p.expr(0)
		}
		{
			p.SetState(209)
			p.Match(VXSParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		{
			p.SetState(211)
			p.Match(VXSParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(212)
			p.Match(VXSParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(213)
			p.expr(0)
		}
		p.SetState(218)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == VXSParserT__12 {
			{
				p.SetState(214)
				p.Match(VXSParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(215)
				p.expr(0)
			}

			p.SetState(220)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(221)
			p.Match(VXSParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 4:
		{
			p.SetState(223)
			_la = p.GetTokenStream().LA(1)

			if !(_la == VXSParserT__29 || _la == VXSParserT__30) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(224)
			p.expr(10)
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(259)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 21, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(257)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 20, p.GetParserRuleContext()) {
			case 1:
				localctx = NewExprContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_expr)
				p.SetState(227)

				if !(p.Precpred(p.GetParserRuleContext(), 9)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 9)", ""))
					goto errorExit
				}
				{
					p.SetState(228)
					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&30064771072) != 0) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(229)
					p.expr(10)
				}

			case 2:
				localctx = NewExprContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_expr)
				p.SetState(230)

				if !(p.Precpred(p.GetParserRuleContext(), 8)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 8)", ""))
					goto errorExit
				}
				{
					p.SetState(231)
					_la = p.GetTokenStream().LA(1)

					if !(_la == VXSParserT__30 || _la == VXSParserT__34) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(232)
					p.expr(9)
				}

			case 3:
				localctx = NewExprContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_expr)
				p.SetState(233)

				if !(p.Precpred(p.GetParserRuleContext(), 7)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 7)", ""))
					goto errorExit
				}
				{
					p.SetState(234)
					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1030792151040) != 0) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(235)
					p.expr(8)
				}

			case 4:
				localctx = NewExprContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_expr)
				p.SetState(236)

				if !(p.Precpred(p.GetParserRuleContext(), 6)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 6)", ""))
					goto errorExit
				}
				{
					p.SetState(237)
					_la = p.GetTokenStream().LA(1)

					if !(_la == VXSParserT__39 || _la == VXSParserT__40) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(238)
					p.expr(7)
				}

			case 5:
				localctx = NewExprContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_expr)
				p.SetState(239)

				if !(p.Precpred(p.GetParserRuleContext(), 5)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 5)", ""))
					goto errorExit
				}
				{
					p.SetState(240)
					p.Match(VXSParserT__41)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(241)
					p.expr(6)
				}

			case 6:
				localctx = NewExprContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_expr)
				p.SetState(242)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(243)
					p.Match(VXSParserT__42)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(244)
					p.expr(5)
				}

			case 7:
				localctx = NewExprContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_expr)
				p.SetState(245)

				if !(p.Precpred(p.GetParserRuleContext(), 3)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 3)", ""))
					goto errorExit
				}
				{
					p.SetState(246)
					p.Match(VXSParserT__43)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(247)
					p.expr(3)
				}

			case 8:
				localctx = NewExprContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_expr)
				p.SetState(248)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(249)
					p.Match(VXSParserT__44)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(250)
					p.expr(3)
				}

			case 9:
				localctx = NewExprContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_expr)
				p.SetState(251)

				if !(p.Precpred(p.GetParserRuleContext(), 1)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 1)", ""))
					goto errorExit
				}
				{
					p.SetState(252)
					p.Match(VXSParserT__45)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(253)
					p.expr(0)
				}
				{
					p.SetState(254)
					p.Match(VXSParserT__46)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(255)
					p.expr(1)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(261)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 21, p.GetParserRuleContext())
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
	p.UnrollRecursionContexts(_parentctx)
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IFormulaContext is an interface to support dynamic dispatch.
type IFormulaContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllFormula() []IFormulaContext
	Formula(i int) IFormulaContext
	NAME() antlr.TerminalNode
	ModuleName() IModuleNameContext
	Atom() IAtomContext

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
	p.RuleIndex = VXSParserRULE_formula
	return p
}

func InitEmptyFormulaContext(p *FormulaContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_formula
}

func (*FormulaContext) IsFormulaContext() {}

func NewFormulaContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FormulaContext {
	var p = new(FormulaContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_formula

	return p
}

func (s *FormulaContext) GetParser() antlr.Parser { return s.parser }

func (s *FormulaContext) AllFormula() []IFormulaContext {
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

func (s *FormulaContext) Formula(i int) IFormulaContext {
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

func (s *FormulaContext) NAME() antlr.TerminalNode {
	return s.GetToken(VXSParserNAME, 0)
}

func (s *FormulaContext) ModuleName() IModuleNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModuleNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModuleNameContext)
}

func (s *FormulaContext) Atom() IAtomContext {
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

func (s *FormulaContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FormulaContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) Formula() (localctx IFormulaContext) {
	return p.formula(0)
}

func (p *VXSParser) formula(_p int) (localctx IFormulaContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewFormulaContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx IFormulaContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 24
	p.EnterRecursionRule(localctx, 24, VXSParserRULE_formula, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(301)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 23, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(263)
			p.Match(VXSParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(264)
			p.formula(0)
		}
		{
			p.SetState(265)
			p.Match(VXSParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		{
			p.SetState(267)
			p.Match(VXSParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(268)
			p.Match(VXSParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(269)
			p.formula(0)
		}
		p.SetState(274)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == VXSParserT__12 {
			{
				p.SetState(270)
				p.Match(VXSParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(271)
				p.formula(0)
			}

			p.SetState(276)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(277)
			p.Match(VXSParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		{
			p.SetState(279)
			_la = p.GetTokenStream().LA(1)

			if !(_la == VXSParserT__47 || _la == VXSParserT__48) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(280)
			p.Match(VXSParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(281)
			p.formula(0)
		}
		{
			p.SetState(282)
			p.Match(VXSParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 4:
		{
			p.SetState(284)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16888498602639360) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(285)
			p.Match(VXSParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(286)
			p.ModuleName()
		}
		{
			p.SetState(287)
			p.Match(VXSParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(288)
			p.formula(0)
		}
		{
			p.SetState(289)
			p.Match(VXSParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 5:
		{
			p.SetState(291)
			_la = p.GetTokenStream().LA(1)

			if !(_la == VXSParserT__29 || _la == VXSParserT__30) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(292)
			p.formula(14)
		}

	case 6:
		{
			p.SetState(293)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9205357638345293824) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(294)
			p.formula(9)
		}

	case 7:
		{
			p.SetState(295)
			p.Match(VXSParserT__62)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(296)
			p.ModuleName()
		}
		{
			p.SetState(297)
			p.Match(VXSParserT__63)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(298)
			p.formula(8)
		}

	case 8:
		{
			p.SetState(300)
			p.Atom()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(338)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 25, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(336)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 24, p.GetParserRuleContext()) {
			case 1:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(303)

				if !(p.Precpred(p.GetParserRuleContext(), 13)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 13)", ""))
					goto errorExit
				}
				{
					p.SetState(304)
					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&30064771072) != 0) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(305)
					p.formula(14)
				}

			case 2:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(306)

				if !(p.Precpred(p.GetParserRuleContext(), 12)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 12)", ""))
					goto errorExit
				}
				{
					p.SetState(307)
					_la = p.GetTokenStream().LA(1)

					if !(_la == VXSParserT__30 || _la == VXSParserT__34) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(308)
					p.formula(13)
				}

			case 3:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(309)

				if !(p.Precpred(p.GetParserRuleContext(), 11)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 11)", ""))
					goto errorExit
				}
				{
					p.SetState(310)
					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1030792151040) != 0) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(311)
					p.formula(12)
				}

			case 4:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(312)

				if !(p.Precpred(p.GetParserRuleContext(), 10)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 10)", ""))
					goto errorExit
				}
				{
					p.SetState(313)
					_la = p.GetTokenStream().LA(1)

					if !(_la == VXSParserT__39 || _la == VXSParserT__40) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(314)
					p.formula(11)
				}

			case 5:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(315)

				if !(p.Precpred(p.GetParserRuleContext(), 7)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 7)", ""))
					goto errorExit
				}
				{
					p.SetState(316)
					p.Match(VXSParserT__41)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(317)
					p.formula(8)
				}

			case 6:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(318)

				if !(p.Precpred(p.GetParserRuleContext(), 6)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 6)", ""))
					goto errorExit
				}
				{
					p.SetState(319)
					p.Match(VXSParserT__42)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(320)
					p.formula(7)
				}

			case 7:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(321)

				if !(p.Precpred(p.GetParserRuleContext(), 5)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 5)", ""))
					goto errorExit
				}
				{
					p.SetState(322)
					p.Match(VXSParserT__43)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(323)
					p.formula(5)
				}

			case 8:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(324)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(325)
					p.Match(VXSParserT__44)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(326)
					p.formula(5)
				}

			case 9:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(327)

				if !(p.Precpred(p.GetParserRuleContext(), 3)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 3)", ""))
					goto errorExit
				}
				{
					p.SetState(328)
					p.Match(VXSParserT__45)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(329)
					p.formula(0)
				}
				{
					p.SetState(330)
					p.Match(VXSParserT__46)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(331)
					p.formula(3)
				}

			case 10:
				localctx = NewFormulaContext(p, _parentctx, _parentState)
				p.PushNewRecursionContext(localctx, _startState, VXSParserRULE_formula)
				p.SetState(333)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(334)
					p.Match(VXSParserT__64)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(335)
					p.formula(2)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(340)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 25, p.GetParserRuleContext())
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
	p.UnrollRecursionContexts(_parentctx)
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAtomContext is an interface to support dynamic dispatch.
type IAtomContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NUMBER() antlr.TerminalNode
	Name() INameContext
	ModuleName() IModuleNameContext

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
	p.RuleIndex = VXSParserRULE_atom
	return p
}

func InitEmptyAtomContext(p *AtomContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_atom
}

func (*AtomContext) IsAtomContext() {}

func NewAtomContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AtomContext {
	var p = new(AtomContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_atom

	return p
}

func (s *AtomContext) GetParser() antlr.Parser { return s.parser }

func (s *AtomContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(VXSParserNUMBER, 0)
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

func (s *AtomContext) ModuleName() IModuleNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModuleNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModuleNameContext)
}

func (s *AtomContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AtomContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) Atom() (localctx IAtomContext) {
	localctx = NewAtomContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, VXSParserRULE_atom)
	var _la int

	p.SetState(352)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 27, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(341)
			p.Match(VXSParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(342)
			p.Match(VXSParserT__26)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(343)
			p.Match(VXSParserT__65)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 4:
		p.EnterOuterAlt(localctx, 4)
		p.SetState(345)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == VXSParserT__66 {
			{
				p.SetState(344)
				p.Match(VXSParserT__66)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(347)
			p.Name()
		}

	case 5:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(348)
			p.ModuleName()
		}
		{
			p.SetState(349)
			p.Match(VXSParserT__66)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(350)
			p.Name()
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

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode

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
	p.RuleIndex = VXSParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(VXSParserNAME, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, VXSParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(354)
		_la = p.GetTokenStream().LA(1)

		if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9223090561896864878) != 0) || _la == VXSParserT__64 || _la == VXSParserNAME) {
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

// ILoneFormulaContext is an interface to support dynamic dispatch.
type ILoneFormulaContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Formula() IFormulaContext
	EOF() antlr.TerminalNode

	// IsLoneFormulaContext differentiates from other interfaces.
	IsLoneFormulaContext()
}

type LoneFormulaContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLoneFormulaContext() *LoneFormulaContext {
	var p = new(LoneFormulaContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_loneFormula
	return p
}

func InitEmptyLoneFormulaContext(p *LoneFormulaContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_loneFormula
}

func (*LoneFormulaContext) IsLoneFormulaContext() {}

func NewLoneFormulaContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LoneFormulaContext {
	var p = new(LoneFormulaContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_loneFormula

	return p
}

func (s *LoneFormulaContext) GetParser() antlr.Parser { return s.parser }

func (s *LoneFormulaContext) Formula() IFormulaContext {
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

func (s *LoneFormulaContext) EOF() antlr.TerminalNode {
	return s.GetToken(VXSParserEOF, 0)
}

func (s *LoneFormulaContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LoneFormulaContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) LoneFormula() (localctx ILoneFormulaContext) {
	localctx = NewLoneFormulaContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, VXSParserRULE_loneFormula)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(356)
		p.formula(0)
	}
	p.SetState(358)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == VXSParserT__3 {
		{
			p.SetState(357)
			p.Match(VXSParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(360)
		p.Match(VXSParserEOF)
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

// ILoneExprContext is an interface to support dynamic dispatch.
type ILoneExprContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	EOF() antlr.TerminalNode

	// IsLoneExprContext differentiates from other interfaces.
	IsLoneExprContext()
}

type LoneExprContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLoneExprContext() *LoneExprContext {
	var p = new(LoneExprContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_loneExpr
	return p
}

func InitEmptyLoneExprContext(p *LoneExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_loneExpr
}

func (*LoneExprContext) IsLoneExprContext() {}

func NewLoneExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LoneExprContext {
	var p = new(LoneExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_loneExpr

	return p
}

func (s *LoneExprContext) GetParser() antlr.Parser { return s.parser }

func (s *LoneExprContext) Expr() IExprContext {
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

func (s *LoneExprContext) EOF() antlr.TerminalNode {
	return s.GetToken(VXSParserEOF, 0)
}

func (s *LoneExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LoneExprContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) LoneExpr() (localctx ILoneExprContext) {
	localctx = NewLoneExprContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, VXSParserRULE_loneExpr)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(362)
		p.expr(0)
	}
	{
		p.SetState(363)
		p.Match(VXSParserEOF)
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

// IForHeadContext is an interface to support dynamic dispatch.
type IForHeadContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	Step() IStepContext
	EOF() antlr.TerminalNode

	// IsForHeadContext differentiates from other interfaces.
	IsForHeadContext()
}

type ForHeadContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyForHeadContext() *ForHeadContext {
	var p = new(ForHeadContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_forHead
	return p
}

func InitEmptyForHeadContext(p *ForHeadContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_forHead
}

func (*ForHeadContext) IsForHeadContext() {}

func NewForHeadContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ForHeadContext {
	var p = new(ForHeadContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_forHead

	return p
}

func (s *ForHeadContext) GetParser() antlr.Parser { return s.parser }

func (s *ForHeadContext) Name() INameContext {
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

func (s *ForHeadContext) AllExpr() []IExprContext {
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

func (s *ForHeadContext) Expr(i int) IExprContext {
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

func (s *ForHeadContext) Step() IStepContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStepContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStepContext)
}

func (s *ForHeadContext) EOF() antlr.TerminalNode {
	return s.GetToken(VXSParserEOF, 0)
}

func (s *ForHeadContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ForHeadContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) ForHead() (localctx IForHeadContext) {
	localctx = NewForHeadContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, VXSParserRULE_forHead)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(365)
		p.Match(VXSParserT__5)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(366)
		p.Name()
	}
	p.SetState(368)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == VXSParserT__67 {
		{
			p.SetState(367)
			p.Match(VXSParserT__67)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(370)
		p.Match(VXSParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(371)
		p.expr(0)
	}
	{
		p.SetState(372)
		p.Match(VXSParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(373)
		p.expr(0)
	}
	{
		p.SetState(374)
		p.Match(VXSParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(375)
		p.Step()
	}
	{
		p.SetState(376)
		p.Match(VXSParserT__7)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(377)
		p.Match(VXSParserEOF)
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

// IStepContext is an interface to support dynamic dispatch.
type IStepContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Expr() IExprContext

	// IsStepContext differentiates from other interfaces.
	IsStepContext()
}

type StepContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStepContext() *StepContext {
	var p = new(StepContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_step
	return p
}

func InitEmptyStepContext(p *StepContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_step
}

func (*StepContext) IsStepContext() {}

func NewStepContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StepContext {
	var p = new(StepContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_step

	return p
}

func (s *StepContext) GetParser() antlr.Parser { return s.parser }

func (s *StepContext) Name() INameContext {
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

func (s *StepContext) Expr() IExprContext {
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

func (s *StepContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StepContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) Step() (localctx IStepContext) {
	localctx = NewStepContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, VXSParserRULE_step)
	var _la int

	p.SetState(397)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 32, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		p.SetState(383)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case VXSParserT__34:
			{
				p.SetState(379)
				p.Match(VXSParserT__34)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(380)
				p.Match(VXSParserT__34)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case VXSParserT__30:
			{
				p.SetState(381)
				p.Match(VXSParserT__30)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(382)
				p.Match(VXSParserT__30)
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
			p.SetState(385)
			p.Name()
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(386)
			p.Name()
		}
		p.SetState(391)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case VXSParserT__34:
			{
				p.SetState(387)
				p.Match(VXSParserT__34)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(388)
				p.Match(VXSParserT__34)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case VXSParserT__30:
			{
				p.SetState(389)
				p.Match(VXSParserT__30)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(390)
				p.Match(VXSParserT__30)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case 3:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(393)
			p.Name()
		}
		{
			p.SetState(394)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-7)) & ^0x3f) == 0 && ((int64(1)<<(_la-7))&-4611686018427387903) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(395)
			p.expr(0)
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

// IIfHeadContext is an interface to support dynamic dispatch.
type IIfHeadContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	EOF() antlr.TerminalNode

	// IsIfHeadContext differentiates from other interfaces.
	IsIfHeadContext()
}

type IfHeadContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyIfHeadContext() *IfHeadContext {
	var p = new(IfHeadContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_ifHead
	return p
}

func InitEmptyIfHeadContext(p *IfHeadContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_ifHead
}

func (*IfHeadContext) IsIfHeadContext() {}

func NewIfHeadContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IfHeadContext {
	var p = new(IfHeadContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_ifHead

	return p
}

func (s *IfHeadContext) GetParser() antlr.Parser { return s.parser }

func (s *IfHeadContext) Expr() IExprContext {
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

func (s *IfHeadContext) EOF() antlr.TerminalNode {
	return s.GetToken(VXSParserEOF, 0)
}

func (s *IfHeadContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfHeadContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) IfHead() (localctx IIfHeadContext) {
	localctx = NewIfHeadContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, VXSParserRULE_ifHead)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(399)
		p.expr(0)
	}
	{
		p.SetState(400)
		p.Match(VXSParserT__7)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(401)
		p.Match(VXSParserEOF)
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

// IPastedContext is an interface to support dynamic dispatch.
type IPastedContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	Text() ITextContext
	Expr() IExprContext

	// IsPastedContext differentiates from other interfaces.
	IsPastedContext()
}

type PastedContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPastedContext() *PastedContext {
	var p = new(PastedContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_pasted
	return p
}

func InitEmptyPastedContext(p *PastedContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_pasted
}

func (*PastedContext) IsPastedContext() {}

func NewPastedContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PastedContext {
	var p = new(PastedContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_pasted

	return p
}

func (s *PastedContext) GetParser() antlr.Parser { return s.parser }

func (s *PastedContext) EOF() antlr.TerminalNode {
	return s.GetToken(VXSParserEOF, 0)
}

func (s *PastedContext) Text() ITextContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITextContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITextContext)
}

func (s *PastedContext) Expr() IExprContext {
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

func (s *PastedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PastedContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) Pasted() (localctx IPastedContext) {
	localctx = NewPastedContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, VXSParserRULE_pasted)
	p.EnterOuterAlt(localctx, 1)
	p.SetState(405)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case VXSParserT__70, VXSParserSTRING:
		{
			p.SetState(403)
			p.Text()
		}

	case VXSParserT__0, VXSParserT__1, VXSParserT__2, VXSParserT__4, VXSParserT__5, VXSParserT__9, VXSParserT__10, VXSParserT__11, VXSParserT__13, VXSParserT__14, VXSParserT__15, VXSParserT__16, VXSParserT__17, VXSParserT__18, VXSParserT__19, VXSParserT__23, VXSParserT__26, VXSParserT__27, VXSParserT__29, VXSParserT__30, VXSParserT__47, VXSParserT__48, VXSParserT__49, VXSParserT__50, VXSParserT__51, VXSParserT__52, VXSParserT__53, VXSParserT__54, VXSParserT__55, VXSParserT__56, VXSParserT__57, VXSParserT__58, VXSParserT__59, VXSParserT__60, VXSParserT__61, VXSParserT__64, VXSParserT__65, VXSParserT__66, VXSParserNAME, VXSParserNUMBER:
		{
			p.SetState(404)
			p.expr(0)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(407)
		p.Match(VXSParserEOF)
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

// ITextContext is an interface to support dynamic dispatch.
type ITextContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	STRING() antlr.TerminalNode
	AllText() []ITextContext
	Text(i int) ITextContext
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsTextContext differentiates from other interfaces.
	IsTextContext()
}

type TextContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTextContext() *TextContext {
	var p = new(TextContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_text
	return p
}

func InitEmptyTextContext(p *TextContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = VXSParserRULE_text
}

func (*TextContext) IsTextContext() {}

func NewTextContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TextContext {
	var p = new(TextContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = VXSParserRULE_text

	return p
}

func (s *TextContext) GetParser() antlr.Parser { return s.parser }

func (s *TextContext) STRING() antlr.TerminalNode {
	return s.GetToken(VXSParserSTRING, 0)
}

func (s *TextContext) AllText() []ITextContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITextContext); ok {
			len++
		}
	}

	tst := make([]ITextContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITextContext); ok {
			tst[i] = t.(ITextContext)
			i++
		}
	}

	return tst
}

func (s *TextContext) Text(i int) ITextContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITextContext); ok {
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

	return t.(ITextContext)
}

func (s *TextContext) AllExpr() []IExprContext {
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

func (s *TextContext) Expr(i int) IExprContext {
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

func (s *TextContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TextContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *VXSParser) Text() (localctx ITextContext) {
	localctx = NewTextContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, VXSParserRULE_text)
	p.SetState(421)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case VXSParserSTRING:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(409)
			p.Match(VXSParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case VXSParserT__70:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(410)
			p.Match(VXSParserT__70)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(411)
			p.Match(VXSParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(412)
			p.Text()
		}
		{
			p.SetState(413)
			p.Match(VXSParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(414)
			p.Text()
		}
		{
			p.SetState(415)
			p.Match(VXSParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(416)
			p.expr(0)
		}
		{
			p.SetState(417)
			p.Match(VXSParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(418)
			p.expr(0)
		}
		{
			p.SetState(419)
			p.Match(VXSParserT__28)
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

func (p *VXSParser) Sempred(localctx antlr.RuleContext, ruleIndex, predIndex int) bool {
	switch ruleIndex {
	case 11:
		var t *ExprContext = nil
		if localctx != nil {
			t = localctx.(*ExprContext)
		}
		return p.Expr_Sempred(t, predIndex)

	case 12:
		var t *FormulaContext = nil
		if localctx != nil {
			t = localctx.(*FormulaContext)
		}
		return p.Formula_Sempred(t, predIndex)

	default:
		panic("No predicate with index: " + fmt.Sprint(ruleIndex))
	}
}

func (p *VXSParser) Expr_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 0:
		return p.Precpred(p.GetParserRuleContext(), 9)

	case 1:
		return p.Precpred(p.GetParserRuleContext(), 8)

	case 2:
		return p.Precpred(p.GetParserRuleContext(), 7)

	case 3:
		return p.Precpred(p.GetParserRuleContext(), 6)

	case 4:
		return p.Precpred(p.GetParserRuleContext(), 5)

	case 5:
		return p.Precpred(p.GetParserRuleContext(), 4)

	case 6:
		return p.Precpred(p.GetParserRuleContext(), 3)

	case 7:
		return p.Precpred(p.GetParserRuleContext(), 2)

	case 8:
		return p.Precpred(p.GetParserRuleContext(), 1)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}

func (p *VXSParser) Formula_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 9:
		return p.Precpred(p.GetParserRuleContext(), 13)

	case 10:
		return p.Precpred(p.GetParserRuleContext(), 12)

	case 11:
		return p.Precpred(p.GetParserRuleContext(), 11)

	case 12:
		return p.Precpred(p.GetParserRuleContext(), 10)

	case 13:
		return p.Precpred(p.GetParserRuleContext(), 7)

	case 14:
		return p.Precpred(p.GetParserRuleContext(), 6)

	case 15:
		return p.Precpred(p.GetParserRuleContext(), 5)

	case 16:
		return p.Precpred(p.GetParserRuleContext(), 4)

	case 17:
		return p.Precpred(p.GetParserRuleContext(), 3)

	case 18:
		return p.Precpred(p.GetParserRuleContext(), 2)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}

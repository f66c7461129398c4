// Code generated from Pyv.g4 by ANTLR 4.13.2. DO NOT EDIT.

package pyv // Pyv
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

type PyvParser struct {
	*antlr.BaseParser
}

var PyvParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func pyvParserInit() {
	staticData := &PyvParserStaticData
	staticData.LiteralNames = []string{
		"", "'sort'", "'mutable'", "'immutable'", "'relation'", "'constant'",
		"':'", "'function'", "'derived'", "'sketch'", "'axiom'", "'init'", "'safety'",
		"'invariant'", "'zerostate'", "'onestate'", "'twostate'", "'theorem'",
		"'definition'", "'('", "')'", "'transition'", "'modifies'", "','", "'='",
		"'sat'", "'unsat'", "'trace'", "'{'", "'}'", "'any'", "'assert'", "'|'",
		"'*'", "'fbii'", "'automaton'", "'['", "']'", "'<->'", "'->'", "'&'",
		"'!='", "'~='", "'<'", "'<='", "'>'", "'>='", "'+'", "'-'", "'!'", "'~'",
		"'forall'", "'exists'", "'.'", "'if'", "'then'", "'else'", "'let'",
		"'in'", "'true'", "'false'", "'distinct'", "'''", "';'", "':='",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "SEMICOLON", "BECOMES",
		"ANNOTATION", "NAME", "NUMBER", "COMMENT", "SPACE",
	}
	staticData.RuleNames = []string{
		"file", "property", "declaration", "sortDecl", "symbolDecl", "derivedDecl",
		"formulaDecl", "statefulDecl", "transitionDecl", "body", "traceDecl",
		"traceItem", "traceCall", "traceArgument", "skippedDecl", "block", "label",
		"sortList", "annotation", "binders", "binder", "expr", "operator", "operand",
		"prefix", "atom", "name",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 69, 339, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 1, 0, 5, 0, 56, 8, 0, 10, 0, 12, 0, 59, 9, 0, 1, 0, 1, 0, 1, 1,
		1, 1, 1, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 74, 8,
		2, 1, 3, 1, 3, 1, 3, 5, 3, 79, 8, 3, 10, 3, 12, 3, 82, 9, 3, 1, 4, 1, 4,
		1, 4, 1, 4, 3, 4, 88, 8, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1,
		4, 1, 4, 1, 4, 1, 4, 3, 4, 101, 8, 4, 1, 4, 5, 4, 104, 8, 4, 10, 4, 12,
		4, 107, 9, 4, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5, 113, 8, 5, 1, 5, 5, 5, 116,
		8, 5, 10, 5, 12, 5, 119, 9, 5, 1, 5, 1, 5, 1, 5, 1, 6, 3, 6, 125, 8, 6,
		1, 6, 1, 6, 3, 6, 129, 8, 6, 1, 6, 1, 6, 1, 7, 3, 7, 134, 8, 7, 1, 7, 1,
		7, 3, 7, 138, 8, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 3, 7, 145, 8, 7, 1, 7,
		1, 7, 1, 7, 3, 7, 150, 8, 7, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8, 156, 8, 8, 1,
		8, 1, 8, 1, 8, 3, 8, 161, 8, 8, 1, 9, 1, 9, 1, 9, 1, 9, 5, 9, 167, 8, 9,
		10, 9, 12, 9, 170, 9, 9, 1, 9, 3, 9, 173, 8, 9, 1, 9, 1, 9, 1, 10, 1, 10,
		1, 10, 1, 10, 5, 10, 181, 8, 10, 10, 10, 12, 10, 184, 9, 10, 1, 10, 1,
		10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11, 193, 8, 11, 1, 11, 1, 11,
		1, 11, 5, 11, 198, 8, 11, 10, 11, 12, 11, 201, 9, 11, 3, 11, 203, 8, 11,
		1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 5, 12, 210, 8, 12, 10, 12, 12, 12, 213,
		9, 12, 3, 12, 215, 8, 12, 1, 12, 3, 12, 218, 8, 12, 1, 13, 1, 13, 3, 13,
		222, 8, 13, 1, 14, 1, 14, 1, 14, 1, 15, 1, 15, 1, 15, 5, 15, 230, 8, 15,
		10, 15, 12, 15, 233, 9, 15, 1, 15, 1, 15, 1, 16, 1, 16, 1, 16, 1, 16, 1,
		17, 1, 17, 1, 17, 1, 17, 5, 17, 245, 8, 17, 10, 17, 12, 17, 248, 9, 17,
		3, 17, 250, 8, 17, 1, 17, 1, 17, 1, 18, 1, 18, 3, 18, 256, 8, 18, 1, 19,
		1, 19, 1, 19, 5, 19, 261, 8, 19, 10, 19, 12, 19, 264, 9, 19, 1, 20, 1,
		20, 1, 20, 3, 20, 269, 8, 20, 1, 21, 1, 21, 1, 21, 1, 21, 5, 21, 275, 8,
		21, 10, 21, 12, 21, 278, 9, 21, 1, 22, 1, 22, 1, 23, 5, 23, 283, 8, 23,
		10, 23, 12, 23, 286, 9, 23, 1, 23, 1, 23, 1, 24, 1, 24, 1, 24, 1, 24, 1,
		24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24,
		1, 24, 1, 24, 3, 24, 307, 8, 24, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1,
		25, 1, 25, 3, 25, 316, 8, 25, 1, 25, 3, 25, 319, 8, 25, 1, 25, 1, 25, 1,
		25, 1, 25, 5, 25, 325, 8, 25, 10, 25, 12, 25, 328, 9, 25, 3, 25, 330, 8,
		25, 1, 25, 3, 25, 333, 8, 25, 3, 25, 335, 8, 25, 1, 26, 1, 26, 1, 26, 0,
		0, 27, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34,
		36, 38, 40, 42, 44, 46, 48, 50, 52, 0, 12, 1, 0, 2, 3, 1, 0, 10, 13, 1,
		0, 14, 16, 1, 0, 25, 26, 1, 0, 34, 35, 1, 0, 28, 29, 3, 0, 24, 24, 32,
		33, 38, 48, 3, 0, 32, 32, 40, 40, 49, 50, 1, 0, 51, 52, 2, 0, 59, 60, 67,
		67, 2, 0, 12, 12, 61, 61, 3, 0, 9, 9, 35, 35, 66, 66, 364, 0, 57, 1, 0,
		0, 0, 2, 62, 1, 0, 0, 0, 4, 73, 1, 0, 0, 0, 6, 75, 1, 0, 0, 0, 8, 83, 1,
		0, 0, 0, 10, 108, 1, 0, 0, 0, 12, 124, 1, 0, 0, 0, 14, 133, 1, 0, 0, 0,
		16, 151, 1, 0, 0, 0, 18, 172, 1, 0, 0, 0, 20, 176, 1, 0, 0, 0, 22, 202,
		1, 0, 0, 0, 24, 204, 1, 0, 0, 0, 26, 221, 1, 0, 0, 0, 28, 223, 1, 0, 0,
		0, 30, 226, 1, 0, 0, 0, 32, 236, 1, 0, 0, 0, 34, 240, 1, 0, 0, 0, 36, 253,
		1, 0, 0, 0, 38, 257, 1, 0, 0, 0, 40, 265, 1, 0, 0, 0, 42, 270, 1, 0, 0,
		0, 44, 279, 1, 0, 0, 0, 46, 284, 1, 0, 0, 0, 48, 306, 1, 0, 0, 0, 50, 334,
		1, 0, 0, 0, 52, 336, 1, 0, 0, 0, 54, 56, 3, 4, 2, 0, 55, 54, 1, 0, 0, 0,
		56, 59, 1, 0, 0, 0, 57, 55, 1, 0, 0, 0, 57, 58, 1, 0, 0, 0, 58, 60, 1,
		0, 0, 0, 59, 57, 1, 0, 0, 0, 60, 61, 5, 0, 0, 1, 61, 1, 1, 0, 0, 0, 62,
		63, 3, 42, 21, 0, 63, 64, 5, 0, 0, 1, 64, 3, 1, 0, 0, 0, 65, 74, 3, 6,
		3, 0, 66, 74, 3, 8, 4, 0, 67, 74, 3, 10, 5, 0, 68, 74, 3, 12, 6, 0, 69,
		74, 3, 14, 7, 0, 70, 74, 3, 16, 8, 0, 71, 74, 3, 20, 10, 0, 72, 74, 3,
		28, 14, 0, 73, 65, 1, 0, 0, 0, 73, 66, 1, 0, 0, 0, 73, 67, 1, 0, 0, 0,
		73, 68, 1, 0, 0, 0, 73, 69, 1, 0, 0, 0, 73, 70, 1, 0, 0, 0, 73, 71, 1,
		0, 0, 0, 73, 72, 1, 0, 0, 0, 74, 5, 1, 0, 0, 0, 75, 76, 5, 1, 0, 0, 76,
		80, 3, 52, 26, 0, 77, 79, 3, 36, 18, 0, 78, 77, 1, 0, 0, 0, 79, 82, 1,
		0, 0, 0, 80, 78, 1, 0, 0, 0, 80, 81, 1, 0, 0, 0, 81, 7, 1, 0, 0, 0, 82,
		80, 1, 0, 0, 0, 83, 100, 7, 0, 0, 0, 84, 85, 5, 4, 0, 0, 85, 87, 3, 52,
		26, 0, 86, 88, 3, 34, 17, 0, 87, 86, 1, 0, 0, 0, 87, 88, 1, 0, 0, 0, 88,
		101, 1, 0, 0, 0, 89, 90, 5, 5, 0, 0, 90, 91, 3, 52, 26, 0, 91, 92, 5, 6,
		0, 0, 92, 93, 3, 52, 26, 0, 93, 101, 1, 0, 0, 0, 94, 95, 5, 7, 0, 0, 95,
		96, 3, 52, 26, 0, 96, 97, 3, 34, 17, 0, 97, 98, 5, 6, 0, 0, 98, 99, 3,
		52, 26, 0, 99, 101, 1, 0, 0, 0, 100, 84, 1, 0, 0, 0, 100, 89, 1, 0, 0,
		0, 100, 94, 1, 0, 0, 0, 101, 105, 1, 0, 0, 0, 102, 104, 3, 36, 18, 0, 103,
		102, 1, 0, 0, 0, 104, 107, 1, 0, 0, 0, 105, 103, 1, 0, 0, 0, 105, 106,
		1, 0, 0, 0, 106, 9, 1, 0, 0, 0, 107, 105, 1, 0, 0, 0, 108, 109, 5, 8, 0,
		0, 109, 110, 5, 4, 0, 0, 110, 112, 3, 52, 26, 0, 111, 113, 3, 34, 17, 0,
		112, 111, 1, 0, 0, 0, 112, 113, 1, 0, 0, 0, 113, 117, 1, 0, 0, 0, 114,
		116, 3, 36, 18, 0, 115, 114, 1, 0, 0, 0, 116, 119, 1, 0, 0, 0, 117, 115,
		1, 0, 0, 0, 117, 118, 1, 0, 0, 0, 118, 120, 1, 0, 0, 0, 119, 117, 1, 0,
		0, 0, 120, 121, 5, 6, 0, 0, 121, 122, 3, 42, 21, 0, 122, 11, 1, 0, 0, 0,
		123, 125, 5, 9, 0, 0, 124, 123, 1, 0, 0, 0, 124, 125, 1, 0, 0, 0, 125,
		126, 1, 0, 0, 0, 126, 128, 7, 1, 0, 0, 127, 129, 3, 32, 16, 0, 128, 127,
		1, 0, 0, 0, 128, 129, 1, 0, 0, 0, 129, 130, 1, 0, 0, 0, 130, 131, 3, 42,
		21, 0, 131, 13, 1, 0, 0, 0, 132, 134, 7, 2, 0, 0, 133, 132, 1, 0, 0, 0,
		133, 134, 1, 0, 0, 0, 134, 149, 1, 0, 0, 0, 135, 137, 5, 17, 0, 0, 136,
		138, 3, 32, 16, 0, 137, 136, 1, 0, 0, 0, 137, 138, 1, 0, 0, 0, 138, 139,
		1, 0, 0, 0, 139, 150, 3, 42, 21, 0, 140, 141, 5, 18, 0, 0, 141, 142, 3,
		52, 26, 0, 142, 144, 5, 19, 0, 0, 143, 145, 3, 38, 19, 0, 144, 143, 1,
		0, 0, 0, 144, 145, 1, 0, 0, 0, 145, 146, 1, 0, 0, 0, 146, 147, 5, 20, 0,
		0, 147, 148, 3, 18, 9, 0, 148, 150, 1, 0, 0, 0, 149, 135, 1, 0, 0, 0, 149,
		140, 1, 0, 0, 0, 150, 15, 1, 0, 0, 0, 151, 152, 5, 21, 0, 0, 152, 153,
		3, 52, 26, 0, 153, 155, 5, 19, 0, 0, 154, 156, 3, 38, 19, 0, 155, 154,
		1, 0, 0, 0, 155, 156, 1, 0, 0, 0, 156, 157, 1, 0, 0, 0, 157, 160, 5, 20,
		0, 0, 158, 161, 3, 18, 9, 0, 159, 161, 3, 30, 15, 0, 160, 158, 1, 0, 0,
		0, 160, 159, 1, 0, 0, 0, 161, 17, 1, 0, 0, 0, 162, 163, 5, 22, 0, 0, 163,
		168, 3, 52, 26, 0, 164, 165, 5, 23, 0, 0, 165, 167, 3, 52, 26, 0, 166,
		164, 1, 0, 0, 0, 167, 170, 1, 0, 0, 0, 168, 166, 1, 0, 0, 0, 168, 169,
		1, 0, 0, 0, 169, 173, 1, 0, 0, 0, 170, 168, 1, 0, 0, 0, 171, 173, 5, 24,
		0, 0, 172, 162, 1, 0, 0, 0, 172, 171, 1, 0, 0, 0, 173, 174, 1, 0, 0, 0,
		174, 175, 3, 42, 21, 0, 175, 19, 1, 0, 0, 0, 176, 177, 7, 3, 0, 0, 177,
		178, 5, 27, 0, 0, 178, 182, 5, 28, 0, 0, 179, 181, 3, 22, 11, 0, 180, 179,
		1, 0, 0, 0, 181, 184, 1, 0, 0, 0, 182, 180, 1, 0, 0, 0, 182, 183, 1, 0,
		0, 0, 183, 185, 1, 0, 0, 0, 184, 182, 1, 0, 0, 0, 185, 186, 5, 29, 0, 0,
		186, 21, 1, 0, 0, 0, 187, 188, 5, 30, 0, 0, 188, 203, 5, 21, 0, 0, 189,
		192, 5, 31, 0, 0, 190, 193, 5, 11, 0, 0, 191, 193, 3, 42, 21, 0, 192, 190,
		1, 0, 0, 0, 192, 191, 1, 0, 0, 0, 193, 203, 1, 0, 0, 0, 194, 199, 3, 24,
		12, 0, 195, 196, 5, 32, 0, 0, 196, 198, 3, 24, 12, 0, 197, 195, 1, 0, 0,
		0, 198, 201, 1, 0, 0, 0, 199, 197, 1, 0, 0, 0, 199, 200, 1, 0, 0, 0, 200,
		203, 1, 0, 0, 0, 201, 199, 1, 0, 0, 0, 202, 187, 1, 0, 0, 0, 202, 189,
		1, 0, 0, 0, 202, 194, 1, 0, 0, 0, 203, 23, 1, 0, 0, 0, 204, 217, 3, 52,
		26, 0, 205, 214, 5, 19, 0, 0, 206, 211, 3, 26, 13, 0, 207, 208, 5, 23,
		0, 0, 208, 210, 3, 26, 13, 0, 209, 207, 1, 0, 0, 0, 210, 213, 1, 0, 0,
		0, 211, 209, 1, 0, 0, 0, 211, 212, 1, 0, 0, 0, 212, 215, 1, 0, 0, 0, 213,
		211, 1, 0, 0, 0, 214, 206, 1, 0, 0, 0, 214, 215, 1, 0, 0, 0, 215, 216,
		1, 0, 0, 0, 216, 218, 5, 20, 0, 0, 217, 205, 1, 0, 0, 0, 217, 218, 1, 0,
		0, 0, 218, 25, 1, 0, 0, 0, 219, 222, 5, 33, 0, 0, 220, 222, 3, 42, 21,
		0, 221, 219, 1, 0, 0, 0, 221, 220, 1, 0, 0, 0, 222, 27, 1, 0, 0, 0, 223,
		224, 7, 4, 0, 0, 224, 225, 3, 30, 15, 0, 225, 29, 1, 0, 0, 0, 226, 231,
		5, 28, 0, 0, 227, 230, 3, 30, 15, 0, 228, 230, 8, 5, 0, 0, 229, 227, 1,
		0, 0, 0, 229, 228, 1, 0, 0, 0, 230, 233, 1, 0, 0, 0, 231, 229, 1, 0, 0,
		0, 231, 232, 1, 0, 0, 0, 232, 234, 1, 0, 0, 0, 233, 231, 1, 0, 0, 0, 234,
		235, 5, 29, 0, 0, 235, 31, 1, 0, 0, 0, 236, 237, 5, 36, 0, 0, 237, 238,
		3, 52, 26, 0, 238, 239, 5, 37, 0, 0, 239, 33, 1, 0, 0, 0, 240, 249, 5,
		19, 0, 0, 241, 246, 3, 52, 26, 0, 242, 243, 5, 23, 0, 0, 243, 245, 3, 52,
		26, 0, 244, 242, 1, 0, 0, 0, 245, 248, 1, 0, 0, 0, 246, 244, 1, 0, 0, 0,
		246, 247, 1, 0, 0, 0, 247, 250, 1, 0, 0, 0, 248, 246, 1, 0, 0, 0, 249,
		241, 1, 0, 0, 0, 249, 250, 1, 0, 0, 0, 250, 251, 1, 0, 0, 0, 251, 252,
		5, 20, 0, 0, 252, 35, 1, 0, 0, 0, 253, 255, 5, 65, 0, 0, 254, 256, 3, 34,
		17, 0, 255, 254, 1, 0, 0, 0, 255, 256, 1, 0, 0, 0, 256, 37, 1, 0, 0, 0,
		257, 262, 3, 40, 20, 0, 258, 259, 5, 23, 0, 0, 259, 261, 3, 40, 20, 0,
		260, 258, 1, 0, 0, 0, 261, 264, 1, 0, 0, 0, 262, 260, 1, 0, 0, 0, 262,
		263, 1, 0, 0, 0, 263, 39, 1, 0, 0, 0, 264, 262, 1, 0, 0, 0, 265, 268, 3,
		52, 26, 0, 266, 267, 5, 6, 0, 0, 267, 269, 3, 52, 26, 0, 268, 266, 1, 0,
		0, 0, 268, 269, 1, 0, 0, 0, 269, 41, 1, 0, 0, 0, 270, 276, 3, 46, 23, 0,
		271, 272, 3, 44, 22, 0, 272, 273, 3, 46, 23, 0, 273, 275, 1, 0, 0, 0, 274,
		271, 1, 0, 0, 0, 275, 278, 1, 0, 0, 0, 276, 274, 1, 0, 0, 0, 276, 277,
		1, 0, 0, 0, 277, 43, 1, 0, 0, 0, 278, 276, 1, 0, 0, 0, 279, 280, 7, 6,
		0, 0, 280, 45, 1, 0, 0, 0, 281, 283, 3, 48, 24, 0, 282, 281, 1, 0, 0, 0,
		283, 286, 1, 0, 0, 0, 284, 282, 1, 0, 0, 0, 284, 285, 1, 0, 0, 0, 285,
		287, 1, 0, 0, 0, 286, 284, 1, 0, 0, 0, 287, 288, 3, 50, 25, 0, 288, 47,
		1, 0, 0, 0, 289, 307, 7, 7, 0, 0, 290, 291, 7, 8, 0, 0, 291, 292, 3, 38,
		19, 0, 292, 293, 5, 53, 0, 0, 293, 307, 1, 0, 0, 0, 294, 295, 5, 54, 0,
		0, 295, 296, 3, 42, 21, 0, 296, 297, 5, 55, 0, 0, 297, 298, 3, 42, 21,
		0, 298, 299, 5, 56, 0, 0, 299, 307, 1, 0, 0, 0, 300, 301, 5, 57, 0, 0,
		301, 302, 3, 40, 20, 0, 302, 303, 5, 24, 0, 0, 303, 304, 3, 42, 21, 0,
		304, 305, 5, 58, 0, 0, 305, 307, 1, 0, 0, 0, 306, 289, 1, 0, 0, 0, 306,
		290, 1, 0, 0, 0, 306, 294, 1, 0, 0, 0, 306, 300, 1, 0, 0, 0, 307, 49, 1,
		0, 0, 0, 308, 335, 7, 9, 0, 0, 309, 310, 5, 19, 0, 0, 310, 311, 3, 42,
		21, 0, 311, 312, 5, 20, 0, 0, 312, 335, 1, 0, 0, 0, 313, 316, 3, 52, 26,
		0, 314, 316, 7, 10, 0, 0, 315, 313, 1, 0, 0, 0, 315, 314, 1, 0, 0, 0, 316,
		318, 1, 0, 0, 0, 317, 319, 5, 62, 0, 0, 318, 317, 1, 0, 0, 0, 318, 319,
		1, 0, 0, 0, 319, 332, 1, 0, 0, 0, 320, 329, 5, 19, 0, 0, 321, 326, 3, 42,
		21, 0, 322, 323, 5, 23, 0, 0, 323, 325, 3, 42, 21, 0, 324, 322, 1, 0, 0,
		0, 325, 328, 1, 0, 0, 0, 326, 324, 1, 0, 0, 0, 326, 327, 1, 0, 0, 0, 327,
		330, 1, 0, 0, 0, 328, 326, 1, 0, 0, 0, 329, 321, 1, 0, 0, 0, 329, 330,
		1, 0, 0, 0, 330, 331, 1, 0, 0, 0, 331, 333, 5, 20, 0, 0, 332, 320, 1, 0,
		0, 0, 332, 333, 1, 0, 0, 0, 333, 335, 1, 0, 0, 0, 334, 308, 1, 0, 0, 0,
		334, 309, 1, 0, 0, 0, 334, 315, 1, 0, 0, 0, 335, 51, 1, 0, 0, 0, 336, 337,
		7, 11, 0, 0, 337, 53, 1, 0, 0, 0, 42, 57, 73, 80, 87, 100, 105, 112, 117,
		124, 128, 133, 137, 144, 149, 155, 160, 168, 172, 182, 192, 199, 202, 211,
		214, 217, 221, 229, 231, 246, 249, 255, 262, 268, 276, 284, 306, 315, 318,
		326, 329, 332, 334,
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

// PyvParserInit initializes any static state used to implement PyvParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewPyvParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func PyvParserInit() {
	staticData := &PyvParserStaticData
	staticData.once.Do(pyvParserInit)
}

// NewPyvParser produces a new parser instance for the optional input antlr.TokenStream.
func NewPyvParser(input antlr.TokenStream) *PyvParser {
	PyvParserInit()
	this := new(PyvParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &PyvParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "Pyv.g4"

	return this
}

// PyvParser tokens.
const (
	PyvParserEOF        = antlr.TokenEOF
	PyvParserT__0       = 1
	PyvParserT__1       = 2
	PyvParserT__2       = 3
	PyvParserT__3       = 4
	PyvParserT__4       = 5
	PyvParserT__5       = 6
	PyvParserT__6       = 7
	PyvParserT__7       = 8
	PyvParserT__8       = 9
	PyvParserT__9       = 10
	PyvParserT__10      = 11
	PyvParserT__11      = 12
	PyvParserT__12      = 13
	PyvParserT__13      = 14
	PyvParserT__14      = 15
	PyvParserT__15      = 16
	PyvParserT__16      = 17
	PyvParserT__17      = 18
	PyvParserT__18      = 19
	PyvParserT__19      = 20
	PyvParserT__20      = 21
	PyvParserT__21      = 22
	PyvParserT__22      = 23
	PyvParserT__23      = 24
	PyvParserT__24      = 25
	PyvParserT__25      = 26
	PyvParserT__26      = 27
	PyvParserT__27      = 28
	PyvParserT__28      = 29
	PyvParserT__29      = 30
	PyvParserT__30      = 31
	PyvParserT__31      = 32
	PyvParserT__32      = 33
	PyvParserT__33      = 34
	PyvParserT__34      = 35
	PyvParserT__35      = 36
	PyvParserT__36      = 37
	PyvParserT__37      = 38
	PyvParserT__38      = 39
	PyvParserT__39      = 40
	PyvParserT__40      = 41
	PyvParserT__41      = 42
	PyvParserT__42      = 43
	PyvParserT__43      = 44
	PyvParserT__44      = 45
	PyvParserT__45      = 46
	PyvParserT__46      = 47
	PyvParserT__47      = 48
	PyvParserT__48      = 49
	PyvParserT__49      = 50
	PyvParserT__50      = 51
	PyvParserT__51      = 52
	PyvParserT__52      = 53
	PyvParserT__53      = 54
	PyvParserT__54      = 55
	PyvParserT__55      = 56
	PyvParserT__56      = 57
	PyvParserT__57      = 58
	PyvParserT__58      = 59
	PyvParserT__59      = 60
	PyvParserT__60      = 61
	PyvParserT__61      = 62
	PyvParserSEMICOLON  = 63
	PyvParserBECOMES    = 64
	PyvParserANNOTATION = 65
	PyvParserNAME       = 66
	PyvParserNUMBER     = 67
	PyvParserCOMMENT    = 68
	PyvParserSPACE      = 69
)

// PyvParser rules.
const (
	PyvParserRULE_file           = 0
	PyvParserRULE_property       = 1
	PyvParserRULE_declaration    = 2
	PyvParserRULE_sortDecl       = 3
	PyvParserRULE_symbolDecl     = 4
	PyvParserRULE_derivedDecl    = 5
	PyvParserRULE_formulaDecl    = 6
	PyvParserRULE_statefulDecl   = 7
	PyvParserRULE_transitionDecl = 8
	PyvParserRULE_body           = 9
	PyvParserRULE_traceDecl      = 10
	PyvParserRULE_traceItem      = 11
	PyvParserRULE_traceCall      = 12
	PyvParserRULE_traceArgument  = 13
	PyvParserRULE_skippedDecl    = 14
	PyvParserRULE_block          = 15
	PyvParserRULE_label          = 16
	PyvParserRULE_sortList       = 17
	PyvParserRULE_annotation     = 18
	PyvParserRULE_binders        = 19
	PyvParserRULE_binder         = 20
	PyvParserRULE_expr           = 21
	PyvParserRULE_operator       = 22
	PyvParserRULE_operand        = 23
	PyvParserRULE_prefix         = 24
	PyvParserRULE_atom           = 25
	PyvParserRULE_name           = 26
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext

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
	p.RuleIndex = PyvParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = new(FileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(PyvParserEOF, 0)
}

func (s *FileContext) AllDeclaration() []IDeclarationContext {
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

func (s *FileContext) Declaration(i int) IDeclarationContext {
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

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, PyvParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(57)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&51642892046) != 0 {
		{
			p.SetState(54)
			p.Declaration()
		}

		p.SetState(59)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(60)
		p.Match(PyvParserEOF)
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

	// Getter signatures
	Expr() IExprContext
	EOF() antlr.TerminalNode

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
	p.RuleIndex = PyvParserRULE_property
	return p
}

func InitEmptyPropertyContext(p *PropertyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_property
}

func (*PropertyContext) IsPropertyContext() {}

func NewPropertyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PropertyContext {
	var p = new(PropertyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_property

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

func (s *PropertyContext) EOF() antlr.TerminalNode {
	return s.GetToken(PyvParserEOF, 0)
}

func (s *PropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Property() (localctx IPropertyContext) {
	localctx = NewPropertyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, PyvParserRULE_property)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(62)
		p.Expr()
	}
	{
		p.SetState(63)
		p.Match(PyvParserEOF)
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
	SortDecl() ISortDeclContext
	SymbolDecl() ISymbolDeclContext
	DerivedDecl() IDerivedDeclContext
	FormulaDecl() IFormulaDeclContext
	StatefulDecl() IStatefulDeclContext
	TransitionDecl() ITransitionDeclContext
	TraceDecl() ITraceDeclContext
	SkippedDecl() ISkippedDeclContext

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
	p.RuleIndex = PyvParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) SortDecl() ISortDeclContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISortDeclContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISortDeclContext)
}

func (s *DeclarationContext) SymbolDecl() ISymbolDeclContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISymbolDeclContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISymbolDeclContext)
}

func (s *DeclarationContext) DerivedDecl() IDerivedDeclContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDerivedDeclContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDerivedDeclContext)
}

func (s *DeclarationContext) FormulaDecl() IFormulaDeclContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFormulaDeclContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFormulaDeclContext)
}

func (s *DeclarationContext) StatefulDecl() IStatefulDeclContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatefulDeclContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatefulDeclContext)
}

func (s *DeclarationContext) TransitionDecl() ITransitionDeclContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITransitionDeclContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITransitionDeclContext)
}

func (s *DeclarationContext) TraceDecl() ITraceDeclContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITraceDeclContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITraceDeclContext)
}

func (s *DeclarationContext) SkippedDecl() ISkippedDeclContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISkippedDeclContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISkippedDeclContext)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, PyvParserRULE_declaration)
	p.SetState(73)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PyvParserT__0:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(65)
			p.SortDecl()
		}

	case PyvParserT__1, PyvParserT__2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(66)
			p.SymbolDecl()
		}

	case PyvParserT__7:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(67)
			p.DerivedDecl()
		}

	case PyvParserT__8, PyvParserT__9, PyvParserT__10, PyvParserT__11, PyvParserT__12:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(68)
			p.FormulaDecl()
		}

	case PyvParserT__13, PyvParserT__14, PyvParserT__15, PyvParserT__16, PyvParserT__17:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(69)
			p.StatefulDecl()
		}

	case PyvParserT__20:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(70)
			p.TransitionDecl()
		}

	case PyvParserT__24, PyvParserT__25:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(71)
			p.TraceDecl()
		}

	case PyvParserT__33, PyvParserT__34:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(72)
			p.SkippedDecl()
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

// ISortDeclContext is an interface to support dynamic dispatch.
type ISortDeclContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	AllAnnotation() []IAnnotationContext
	Annotation(i int) IAnnotationContext

	// IsSortDeclContext differentiates from other interfaces.
	IsSortDeclContext()
}

type SortDeclContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySortDeclContext() *SortDeclContext {
	var p = new(SortDeclContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_sortDecl
	return p
}

func InitEmptySortDeclContext(p *SortDeclContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_sortDecl
}

func (*SortDeclContext) IsSortDeclContext() {}

func NewSortDeclContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SortDeclContext {
	var p = new(SortDeclContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_sortDecl

	return p
}

func (s *SortDeclContext) GetParser() antlr.Parser { return s.parser }

func (s *SortDeclContext) Name() INameContext {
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

func (s *SortDeclContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *SortDeclContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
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

	return t.(IAnnotationContext)
}

func (s *SortDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SortDeclContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) SortDecl() (localctx ISortDeclContext) {
	localctx = NewSortDeclContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, PyvParserRULE_sortDecl)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(75)
		p.Match(PyvParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(76)
		p.Name()
	}
	p.SetState(80)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PyvParserANNOTATION {
		{
			p.SetState(77)
			p.Annotation()
		}

		p.SetState(82)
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

// ISymbolDeclContext is an interface to support dynamic dispatch.
type ISymbolDeclContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetMutability returns the mutability token.
	GetMutability() antlr.Token

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetMutability sets the mutability token.
	SetMutability(antlr.Token)

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// GetResult returns the result rule contexts.
	GetResult() INameContext

	// SetResult sets the result rule contexts.
	SetResult(INameContext)

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	SortList() ISortListContext
	AllAnnotation() []IAnnotationContext
	Annotation(i int) IAnnotationContext

	// IsSymbolDeclContext differentiates from other interfaces.
	IsSymbolDeclContext()
}

type SymbolDeclContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	mutability antlr.Token
	kind       antlr.Token
	result     INameContext
}

func NewEmptySymbolDeclContext() *SymbolDeclContext {
	var p = new(SymbolDeclContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_symbolDecl
	return p
}

func InitEmptySymbolDeclContext(p *SymbolDeclContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_symbolDecl
}

func (*SymbolDeclContext) IsSymbolDeclContext() {}

func NewSymbolDeclContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SymbolDeclContext {
	var p = new(SymbolDeclContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_symbolDecl

	return p
}

func (s *SymbolDeclContext) GetParser() antlr.Parser { return s.parser }

func (s *SymbolDeclContext) GetMutability() antlr.Token { return s.mutability }

func (s *SymbolDeclContext) GetKind() antlr.Token { return s.kind }

func (s *SymbolDeclContext) SetMutability(v antlr.Token) { s.mutability = v }

func (s *SymbolDeclContext) SetKind(v antlr.Token) { s.kind = v }

func (s *SymbolDeclContext) GetResult() INameContext { return s.result }

func (s *SymbolDeclContext) SetResult(v INameContext) { s.result = v }

func (s *SymbolDeclContext) AllName() []INameContext {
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

func (s *SymbolDeclContext) Name(i int) INameContext {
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

func (s *SymbolDeclContext) SortList() ISortListContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISortListContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISortListContext)
}

func (s *SymbolDeclContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *SymbolDeclContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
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

	return t.(IAnnotationContext)
}

func (s *SymbolDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SymbolDeclContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) SymbolDecl() (localctx ISymbolDeclContext) {
	localctx = NewSymbolDeclContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, PyvParserRULE_symbolDecl)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(83)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*SymbolDeclContext).mutability = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == PyvParserT__1 || _la == PyvParserT__2) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*SymbolDeclContext).mutability = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(100)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PyvParserT__3:
		{
			p.SetState(84)

			var _m = p.Match(PyvParserT__3)

			localctx.(*SymbolDeclContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(85)
			p.Name()
		}
		p.SetState(87)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PyvParserT__18 {
			{
				p.SetState(86)
				p.SortList()
			}

		}

	case PyvParserT__4:
		{
			p.SetState(89)

			var _m = p.Match(PyvParserT__4)

			localctx.(*SymbolDeclContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(90)
			p.Name()
		}
		{
			p.SetState(91)
			p.Match(PyvParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(92)

			var _x = p.Name()

			localctx.(*SymbolDeclContext).result = _x
		}

	case PyvParserT__6:
		{
			p.SetState(94)

			var _m = p.Match(PyvParserT__6)

			localctx.(*SymbolDeclContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(95)
			p.Name()
		}
		{
			p.SetState(96)
			p.SortList()
		}
		{
			p.SetState(97)
			p.Match(PyvParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(98)

			var _x = p.Name()

			localctx.(*SymbolDeclContext).result = _x
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(105)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PyvParserANNOTATION {
		{
			p.SetState(102)
			p.Annotation()
		}

		p.SetState(107)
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

// IDerivedDeclContext is an interface to support dynamic dispatch.
type IDerivedDeclContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Expr() IExprContext
	SortList() ISortListContext
	AllAnnotation() []IAnnotationContext
	Annotation(i int) IAnnotationContext

	// IsDerivedDeclContext differentiates from other interfaces.
	IsDerivedDeclContext()
}

type DerivedDeclContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDerivedDeclContext() *DerivedDeclContext {
	var p = new(DerivedDeclContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_derivedDecl
	return p
}

func InitEmptyDerivedDeclContext(p *DerivedDeclContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_derivedDecl
}

func (*DerivedDeclContext) IsDerivedDeclContext() {}

func NewDerivedDeclContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DerivedDeclContext {
	var p = new(DerivedDeclContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_derivedDecl

	return p
}

func (s *DerivedDeclContext) GetParser() antlr.Parser { return s.parser }

func (s *DerivedDeclContext) Name() INameContext {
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

func (s *DerivedDeclContext) Expr() IExprContext {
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

func (s *DerivedDeclContext) SortList() ISortListContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISortListContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISortListContext)
}

func (s *DerivedDeclContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *DerivedDeclContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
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

	return t.(IAnnotationContext)
}

func (s *DerivedDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DerivedDeclContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) DerivedDecl() (localctx IDerivedDeclContext) {
	localctx = NewDerivedDeclContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, PyvParserRULE_derivedDecl)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(108)
		p.Match(PyvParserT__7)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(109)
		p.Match(PyvParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(110)
		p.Name()
	}
	p.SetState(112)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PyvParserT__18 {
		{
			p.SetState(111)
			p.SortList()
		}

	}
	p.SetState(117)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PyvParserANNOTATION {
		{
			p.SetState(114)
			p.Annotation()
		}

		p.SetState(119)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(120)
		p.Match(PyvParserT__5)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(121)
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

// IFormulaDeclContext is an interface to support dynamic dispatch.
type IFormulaDeclContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Getter signatures
	Expr() IExprContext
	Label() ILabelContext

	// IsFormulaDeclContext differentiates from other interfaces.
	IsFormulaDeclContext()
}

type FormulaDeclContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	kind   antlr.Token
}

func NewEmptyFormulaDeclContext() *FormulaDeclContext {
	var p = new(FormulaDeclContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_formulaDecl
	return p
}

func InitEmptyFormulaDeclContext(p *FormulaDeclContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_formulaDecl
}

func (*FormulaDeclContext) IsFormulaDeclContext() {}

func NewFormulaDeclContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FormulaDeclContext {
	var p = new(FormulaDeclContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_formulaDecl

	return p
}

func (s *FormulaDeclContext) GetParser() antlr.Parser { return s.parser }

func (s *FormulaDeclContext) GetKind() antlr.Token { return s.kind }

func (s *FormulaDeclContext) SetKind(v antlr.Token) { s.kind = v }

func (s *FormulaDeclContext) Expr() IExprContext {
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

func (s *FormulaDeclContext) Label() ILabelContext {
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

func (s *FormulaDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FormulaDeclContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) FormulaDecl() (localctx IFormulaDeclContext) {
	localctx = NewFormulaDeclContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, PyvParserRULE_formulaDecl)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(124)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PyvParserT__8 {
		{
			p.SetState(123)
			p.Match(PyvParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(126)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*FormulaDeclContext).kind = _lt

		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&15360) != 0) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*FormulaDeclContext).kind = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(128)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PyvParserT__35 {
		{
			p.SetState(127)
			p.Label()
		}

	}
	{
		p.SetState(130)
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

// IStatefulDeclContext is an interface to support dynamic dispatch.
type IStatefulDeclContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetStates returns the states token.
	GetStates() antlr.Token

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetStates sets the states token.
	SetStates(antlr.Token)

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Getter signatures
	Expr() IExprContext
	Name() INameContext
	Body() IBodyContext
	Label() ILabelContext
	Binders() IBindersContext

	// IsStatefulDeclContext differentiates from other interfaces.
	IsStatefulDeclContext()
}

type StatefulDeclContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	states antlr.Token
	kind   antlr.Token
}

func NewEmptyStatefulDeclContext() *StatefulDeclContext {
	var p = new(StatefulDeclContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_statefulDecl
	return p
}

func InitEmptyStatefulDeclContext(p *StatefulDeclContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_statefulDecl
}

func (*StatefulDeclContext) IsStatefulDeclContext() {}

func NewStatefulDeclContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatefulDeclContext {
	var p = new(StatefulDeclContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_statefulDecl

	return p
}

func (s *StatefulDeclContext) GetParser() antlr.Parser { return s.parser }

func (s *StatefulDeclContext) GetStates() antlr.Token { return s.states }

func (s *StatefulDeclContext) GetKind() antlr.Token { return s.kind }

func (s *StatefulDeclContext) SetStates(v antlr.Token) { s.states = v }

func (s *StatefulDeclContext) SetKind(v antlr.Token) { s.kind = v }

func (s *StatefulDeclContext) Expr() IExprContext {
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

func (s *StatefulDeclContext) Name() INameContext {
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

func (s *StatefulDeclContext) Body() IBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBodyContext)
}

func (s *StatefulDeclContext) Label() ILabelContext {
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

func (s *StatefulDeclContext) Binders() IBindersContext {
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

func (s *StatefulDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatefulDeclContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) StatefulDecl() (localctx IStatefulDeclContext) {
	localctx = NewStatefulDeclContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, PyvParserRULE_statefulDecl)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(133)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&114688) != 0 {
		{
			p.SetState(132)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*StatefulDeclContext).states = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&114688) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*StatefulDeclContext).states = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	}
	p.SetState(149)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PyvParserT__16:
		{
			p.SetState(135)

			var _m = p.Match(PyvParserT__16)

			localctx.(*StatefulDeclContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(137)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PyvParserT__35 {
			{
				p.SetState(136)
				p.Label()
			}

		}
		{
			p.SetState(139)
			p.Expr()
		}

	case PyvParserT__17:
		{
			p.SetState(140)

			var _m = p.Match(PyvParserT__17)

			localctx.(*StatefulDeclContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(141)
			p.Name()
		}
		{
			p.SetState(142)
			p.Match(PyvParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(144)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64((_la-9)) & ^0x3f) == 0 && ((int64(1)<<(_la-9))&144115188142964737) != 0 {
			{
				p.SetState(143)
				p.Binders()
			}

		}
		{
			p.SetState(146)
			p.Match(PyvParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(147)
			p.Body()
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

// ITransitionDeclContext is an interface to support dynamic dispatch.
type ITransitionDeclContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Body() IBodyContext
	Block() IBlockContext
	Binders() IBindersContext

	// IsTransitionDeclContext differentiates from other interfaces.
	IsTransitionDeclContext()
}

type TransitionDeclContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTransitionDeclContext() *TransitionDeclContext {
	var p = new(TransitionDeclContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_transitionDecl
	return p
}

func InitEmptyTransitionDeclContext(p *TransitionDeclContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_transitionDecl
}

func (*TransitionDeclContext) IsTransitionDeclContext() {}

func NewTransitionDeclContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TransitionDeclContext {
	var p = new(TransitionDeclContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_transitionDecl

	return p
}

func (s *TransitionDeclContext) GetParser() antlr.Parser { return s.parser }

func (s *TransitionDeclContext) Name() INameContext {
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

func (s *TransitionDeclContext) Body() IBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBodyContext)
}

func (s *TransitionDeclContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *TransitionDeclContext) Binders() IBindersContext {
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

func (s *TransitionDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TransitionDeclContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) TransitionDecl() (localctx ITransitionDeclContext) {
	localctx = NewTransitionDeclContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, PyvParserRULE_transitionDecl)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(151)
		p.Match(PyvParserT__20)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(152)
		p.Name()
	}
	{
		p.SetState(153)
		p.Match(PyvParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(155)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64((_la-9)) & ^0x3f) == 0 && ((int64(1)<<(_la-9))&144115188142964737) != 0 {
		{
			p.SetState(154)
			p.Binders()
		}

	}
	{
		p.SetState(157)
		p.Match(PyvParserT__19)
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

	switch p.GetTokenStream().LA(1) {
	case PyvParserT__21, PyvParserT__23:
		{
			p.SetState(158)
			p.Body()
		}

	case PyvParserT__27:
		{
			p.SetState(159)
			p.Block()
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

// IBodyContext is an interface to support dynamic dispatch.
type IBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	AllName() []INameContext
	Name(i int) INameContext

	// IsBodyContext differentiates from other interfaces.
	IsBodyContext()
}

type BodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBodyContext() *BodyContext {
	var p = new(BodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_body
	return p
}

func InitEmptyBodyContext(p *BodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_body
}

func (*BodyContext) IsBodyContext() {}

func NewBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BodyContext {
	var p = new(BodyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_body

	return p
}

func (s *BodyContext) GetParser() antlr.Parser { return s.parser }

func (s *BodyContext) Expr() IExprContext {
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

func (s *BodyContext) AllName() []INameContext {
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

func (s *BodyContext) Name(i int) INameContext {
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

func (s *BodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Body() (localctx IBodyContext) {
	localctx = NewBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, PyvParserRULE_body)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(172)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PyvParserT__21:
		{
			p.SetState(162)
			p.Match(PyvParserT__21)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(163)
			p.Name()
		}
		p.SetState(168)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PyvParserT__22 {
			{
				p.SetState(164)
				p.Match(PyvParserT__22)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(165)
				p.Name()
			}

			p.SetState(170)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case PyvParserT__23:
		{
			p.SetState(171)
			p.Match(PyvParserT__23)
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
		p.SetState(174)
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

// ITraceDeclContext is an interface to support dynamic dispatch.
type ITraceDeclContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetExpected returns the expected token.
	GetExpected() antlr.Token

	// SetExpected sets the expected token.
	SetExpected(antlr.Token)

	// Getter signatures
	AllTraceItem() []ITraceItemContext
	TraceItem(i int) ITraceItemContext

	// IsTraceDeclContext differentiates from other interfaces.
	IsTraceDeclContext()
}

type TraceDeclContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	expected antlr.Token
}

func NewEmptyTraceDeclContext() *TraceDeclContext {
	var p = new(TraceDeclContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_traceDecl
	return p
}

func InitEmptyTraceDeclContext(p *TraceDeclContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_traceDecl
}

func (*TraceDeclContext) IsTraceDeclContext() {}

func NewTraceDeclContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TraceDeclContext {
	var p = new(TraceDeclContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_traceDecl

	return p
}

func (s *TraceDeclContext) GetParser() antlr.Parser { return s.parser }

func (s *TraceDeclContext) GetExpected() antlr.Token { return s.expected }

func (s *TraceDeclContext) SetExpected(v antlr.Token) { s.expected = v }

func (s *TraceDeclContext) AllTraceItem() []ITraceItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITraceItemContext); ok {
			len++
		}
	}

	tst := make([]ITraceItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITraceItemContext); ok {
			tst[i] = t.(ITraceItemContext)
			i++
		}
	}

	return tst
}

func (s *TraceDeclContext) TraceItem(i int) ITraceItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITraceItemContext); ok {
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

	return t.(ITraceItemContext)
}

func (s *TraceDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TraceDeclContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) TraceDecl() (localctx ITraceDeclContext) {
	localctx = NewTraceDeclContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, PyvParserRULE_traceDecl)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(176)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*TraceDeclContext).expected = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == PyvParserT__24 || _la == PyvParserT__25) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*TraceDeclContext).expected = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(177)
		p.Match(PyvParserT__26)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(178)
		p.Match(PyvParserT__27)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(182)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-9)) & ^0x3f) == 0 && ((int64(1)<<(_la-9))&144115188149256193) != 0 {
		{
			p.SetState(179)
			p.TraceItem()
		}

		p.SetState(184)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(185)
		p.Match(PyvParserT__28)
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

// ITraceItemContext is an interface to support dynamic dispatch.
type ITraceItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetAnyStep returns the anyStep token.
	GetAnyStep() antlr.Token

	// GetInitial returns the initial token.
	GetInitial() antlr.Token

	// SetAnyStep sets the anyStep token.
	SetAnyStep(antlr.Token)

	// SetInitial sets the initial token.
	SetInitial(antlr.Token)

	// Getter signatures
	Expr() IExprContext
	AllTraceCall() []ITraceCallContext
	TraceCall(i int) ITraceCallContext

	// IsTraceItemContext differentiates from other interfaces.
	IsTraceItemContext()
}

type TraceItemContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	anyStep antlr.Token
	initial antlr.Token
}

func NewEmptyTraceItemContext() *TraceItemContext {
	var p = new(TraceItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_traceItem
	return p
}

func InitEmptyTraceItemContext(p *TraceItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_traceItem
}

func (*TraceItemContext) IsTraceItemContext() {}

func NewTraceItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TraceItemContext {
	var p = new(TraceItemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_traceItem

	return p
}

func (s *TraceItemContext) GetParser() antlr.Parser { return s.parser }

func (s *TraceItemContext) GetAnyStep() antlr.Token { return s.anyStep }

func (s *TraceItemContext) GetInitial() antlr.Token { return s.initial }

func (s *TraceItemContext) SetAnyStep(v antlr.Token) { s.anyStep = v }

func (s *TraceItemContext) SetInitial(v antlr.Token) { s.initial = v }

func (s *TraceItemContext) Expr() IExprContext {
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

func (s *TraceItemContext) AllTraceCall() []ITraceCallContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITraceCallContext); ok {
			len++
		}
	}

	tst := make([]ITraceCallContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITraceCallContext); ok {
			tst[i] = t.(ITraceCallContext)
			i++
		}
	}

	return tst
}

func (s *TraceItemContext) TraceCall(i int) ITraceCallContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITraceCallContext); ok {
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

	return t.(ITraceCallContext)
}

func (s *TraceItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TraceItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) TraceItem() (localctx ITraceItemContext) {
	localctx = NewTraceItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, PyvParserRULE_traceItem)
	var _la int

	p.SetState(202)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PyvParserT__29:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(187)

			var _m = p.Match(PyvParserT__29)

			localctx.(*TraceItemContext).anyStep = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(188)
			p.Match(PyvParserT__20)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PyvParserT__30:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(189)
			p.Match(PyvParserT__30)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(192)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PyvParserT__10:
			{
				p.SetState(190)

				var _m = p.Match(PyvParserT__10)

				localctx.(*TraceItemContext).initial = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PyvParserT__8, PyvParserT__11, PyvParserT__18, PyvParserT__31, PyvParserT__34, PyvParserT__39, PyvParserT__48, PyvParserT__49, PyvParserT__50, PyvParserT__51, PyvParserT__53, PyvParserT__56, PyvParserT__58, PyvParserT__59, PyvParserT__60, PyvParserNAME, PyvParserNUMBER:
			{
				p.SetState(191)
				p.Expr()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case PyvParserT__8, PyvParserT__34, PyvParserNAME:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(194)
			p.TraceCall()
		}
		p.SetState(199)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PyvParserT__31 {
			{
				p.SetState(195)
				p.Match(PyvParserT__31)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(196)
				p.TraceCall()
			}

			p.SetState(201)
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

// ITraceCallContext is an interface to support dynamic dispatch.
type ITraceCallContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	AllTraceArgument() []ITraceArgumentContext
	TraceArgument(i int) ITraceArgumentContext

	// IsTraceCallContext differentiates from other interfaces.
	IsTraceCallContext()
}

type TraceCallContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTraceCallContext() *TraceCallContext {
	var p = new(TraceCallContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_traceCall
	return p
}

func InitEmptyTraceCallContext(p *TraceCallContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_traceCall
}

func (*TraceCallContext) IsTraceCallContext() {}

func NewTraceCallContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TraceCallContext {
	var p = new(TraceCallContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_traceCall

	return p
}

func (s *TraceCallContext) GetParser() antlr.Parser { return s.parser }

func (s *TraceCallContext) Name() INameContext {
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

func (s *TraceCallContext) AllTraceArgument() []ITraceArgumentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITraceArgumentContext); ok {
			len++
		}
	}

	tst := make([]ITraceArgumentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITraceArgumentContext); ok {
			tst[i] = t.(ITraceArgumentContext)
			i++
		}
	}

	return tst
}

func (s *TraceCallContext) TraceArgument(i int) ITraceArgumentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITraceArgumentContext); ok {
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

	return t.(ITraceArgumentContext)
}

func (s *TraceCallContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TraceCallContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) TraceCall() (localctx ITraceCallContext) {
	localctx = NewTraceCallContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, PyvParserRULE_traceCall)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(204)
		p.Name()
	}
	p.SetState(217)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PyvParserT__18 {
		{
			p.SetState(205)
			p.Match(PyvParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(214)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64((_la-9)) & ^0x3f) == 0 && ((int64(1)<<(_la-9))&440560017838441481) != 0 {
			{
				p.SetState(206)
				p.TraceArgument()
			}
			p.SetState(211)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == PyvParserT__22 {
				{
					p.SetState(207)
					p.Match(PyvParserT__22)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(208)
					p.TraceArgument()
				}

				p.SetState(213)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(216)
			p.Match(PyvParserT__19)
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

// ITraceArgumentContext is an interface to support dynamic dispatch.
type ITraceArgumentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext

	// IsTraceArgumentContext differentiates from other interfaces.
	IsTraceArgumentContext()
}

type TraceArgumentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTraceArgumentContext() *TraceArgumentContext {
	var p = new(TraceArgumentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_traceArgument
	return p
}

func InitEmptyTraceArgumentContext(p *TraceArgumentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_traceArgument
}

func (*TraceArgumentContext) IsTraceArgumentContext() {}

func NewTraceArgumentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TraceArgumentContext {
	var p = new(TraceArgumentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_traceArgument

	return p
}

func (s *TraceArgumentContext) GetParser() antlr.Parser { return s.parser }

func (s *TraceArgumentContext) Expr() IExprContext {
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

func (s *TraceArgumentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TraceArgumentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) TraceArgument() (localctx ITraceArgumentContext) {
	localctx = NewTraceArgumentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, PyvParserRULE_traceArgument)
	p.SetState(221)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PyvParserT__32:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(219)
			p.Match(PyvParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PyvParserT__8, PyvParserT__11, PyvParserT__18, PyvParserT__31, PyvParserT__34, PyvParserT__39, PyvParserT__48, PyvParserT__49, PyvParserT__50, PyvParserT__51, PyvParserT__53, PyvParserT__56, PyvParserT__58, PyvParserT__59, PyvParserT__60, PyvParserNAME, PyvParserNUMBER:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(220)
			p.Expr()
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

// ISkippedDeclContext is an interface to support dynamic dispatch.
type ISkippedDeclContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Getter signatures
	Block() IBlockContext

	// IsSkippedDeclContext differentiates from other interfaces.
	IsSkippedDeclContext()
}

type SkippedDeclContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	kind   antlr.Token
}

func NewEmptySkippedDeclContext() *SkippedDeclContext {
	var p = new(SkippedDeclContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_skippedDecl
	return p
}

func InitEmptySkippedDeclContext(p *SkippedDeclContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_skippedDecl
}

func (*SkippedDeclContext) IsSkippedDeclContext() {}

func NewSkippedDeclContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SkippedDeclContext {
	var p = new(SkippedDeclContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_skippedDecl

	return p
}

func (s *SkippedDeclContext) GetParser() antlr.Parser { return s.parser }

func (s *SkippedDeclContext) GetKind() antlr.Token { return s.kind }

func (s *SkippedDeclContext) SetKind(v antlr.Token) { s.kind = v }

func (s *SkippedDeclContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *SkippedDeclContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SkippedDeclContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) SkippedDecl() (localctx ISkippedDeclContext) {
	localctx = NewSkippedDeclContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, PyvParserRULE_skippedDecl)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(223)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*SkippedDeclContext).kind = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == PyvParserT__33 || _la == PyvParserT__34) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*SkippedDeclContext).kind = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(224)
		p.Block()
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

// IBlockContext is an interface to support dynamic dispatch.
type IBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllBlock() []IBlockContext
	Block(i int) IBlockContext

	// IsBlockContext differentiates from other interfaces.
	IsBlockContext()
}

type BlockContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBlockContext() *BlockContext {
	var p = new(BlockContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = new(BlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_block

	return p
}

func (s *BlockContext) GetParser() antlr.Parser { return s.parser }

func (s *BlockContext) AllBlock() []IBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBlockContext); ok {
			len++
		}
	}

	tst := make([]IBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBlockContext); ok {
			tst[i] = t.(IBlockContext)
			i++
		}
	}

	return tst
}

func (s *BlockContext) Block(i int) IBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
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

	return t.(IBlockContext)
}

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Block() (localctx IBlockContext) {
	localctx = NewBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, PyvParserRULE_block)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(226)
		p.Match(PyvParserT__27)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(231)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-536870914) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&63) != 0) {
		p.SetState(229)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PyvParserT__27:
			{
				p.SetState(227)
				p.Block()
			}

		case PyvParserT__0, PyvParserT__1, PyvParserT__2, PyvParserT__3, PyvParserT__4, PyvParserT__5, PyvParserT__6, PyvParserT__7, PyvParserT__8, PyvParserT__9, PyvParserT__10, PyvParserT__11, PyvParserT__12, PyvParserT__13, PyvParserT__14, PyvParserT__15, PyvParserT__16, PyvParserT__17, PyvParserT__18, PyvParserT__19, PyvParserT__20, PyvParserT__21, PyvParserT__22, PyvParserT__23, PyvParserT__24, PyvParserT__25, PyvParserT__26, PyvParserT__29, PyvParserT__30, PyvParserT__31, PyvParserT__32, PyvParserT__33, PyvParserT__34, PyvParserT__35, PyvParserT__36, PyvParserT__37, PyvParserT__38, PyvParserT__39, PyvParserT__40, PyvParserT__41, PyvParserT__42, PyvParserT__43, PyvParserT__44, PyvParserT__45, PyvParserT__46, PyvParserT__47, PyvParserT__48, PyvParserT__49, PyvParserT__50, PyvParserT__51, PyvParserT__52, PyvParserT__53, PyvParserT__54, PyvParserT__55, PyvParserT__56, PyvParserT__57, PyvParserT__58, PyvParserT__59, PyvParserT__60, PyvParserT__61, PyvParserSEMICOLON, PyvParserBECOMES, PyvParserANNOTATION, PyvParserNAME, PyvParserNUMBER, PyvParserCOMMENT, PyvParserSPACE:
			{
				p.SetState(228)
				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || _la == PyvParserT__27 || _la == PyvParserT__28 {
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

		p.SetState(233)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(234)
		p.Match(PyvParserT__28)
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
	Name() INameContext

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
	p.RuleIndex = PyvParserRULE_label
	return p
}

func InitEmptyLabelContext(p *LabelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_label
}

func (*LabelContext) IsLabelContext() {}

func NewLabelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LabelContext {
	var p = new(LabelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_label

	return p
}

func (s *LabelContext) GetParser() antlr.Parser { return s.parser }

func (s *LabelContext) Name() INameContext {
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

func (s *LabelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Label() (localctx ILabelContext) {
	localctx = NewLabelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, PyvParserRULE_label)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(236)
		p.Match(PyvParserT__35)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(237)
		p.Name()
	}
	{
		p.SetState(238)
		p.Match(PyvParserT__36)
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

// ISortListContext is an interface to support dynamic dispatch.
type ISortListContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext

	// IsSortListContext differentiates from other interfaces.
	IsSortListContext()
}

type SortListContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySortListContext() *SortListContext {
	var p = new(SortListContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_sortList
	return p
}

func InitEmptySortListContext(p *SortListContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_sortList
}

func (*SortListContext) IsSortListContext() {}

func NewSortListContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SortListContext {
	var p = new(SortListContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_sortList

	return p
}

func (s *SortListContext) GetParser() antlr.Parser { return s.parser }

func (s *SortListContext) AllName() []INameContext {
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

func (s *SortListContext) Name(i int) INameContext {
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

func (s *SortListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SortListContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) SortList() (localctx ISortListContext) {
	localctx = NewSortListContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, PyvParserRULE_sortList)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(240)
		p.Match(PyvParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(249)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64((_la-9)) & ^0x3f) == 0 && ((int64(1)<<(_la-9))&144115188142964737) != 0 {
		{
			p.SetState(241)
			p.Name()
		}
		p.SetState(246)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PyvParserT__22 {
			{
				p.SetState(242)
				p.Match(PyvParserT__22)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(243)
				p.Name()
			}

			p.SetState(248)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(251)
		p.Match(PyvParserT__19)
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

// IAnnotationContext is an interface to support dynamic dispatch.
type IAnnotationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ANNOTATION() antlr.TerminalNode
	SortList() ISortListContext

	// IsAnnotationContext differentiates from other interfaces.
	IsAnnotationContext()
}

type AnnotationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAnnotationContext() *AnnotationContext {
	var p = new(AnnotationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_annotation
	return p
}

func InitEmptyAnnotationContext(p *AnnotationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_annotation
}

func (*AnnotationContext) IsAnnotationContext() {}

func NewAnnotationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AnnotationContext {
	var p = new(AnnotationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_annotation

	return p
}

func (s *AnnotationContext) GetParser() antlr.Parser { return s.parser }

func (s *AnnotationContext) ANNOTATION() antlr.TerminalNode {
	return s.GetToken(PyvParserANNOTATION, 0)
}

func (s *AnnotationContext) SortList() ISortListContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISortListContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISortListContext)
}

func (s *AnnotationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AnnotationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Annotation() (localctx IAnnotationContext) {
	localctx = NewAnnotationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, PyvParserRULE_annotation)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(253)
		p.Match(PyvParserANNOTATION)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(255)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PyvParserT__18 {
		{
			p.SetState(254)
			p.SortList()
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

// IBindersContext is an interface to support dynamic dispatch.
type IBindersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllBinder() []IBinderContext
	Binder(i int) IBinderContext

	// IsBindersContext differentiates from other interfaces.
	IsBindersContext()
}

type BindersContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBindersContext() *BindersContext {
	var p = new(BindersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_binders
	return p
}

func InitEmptyBindersContext(p *BindersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_binders
}

func (*BindersContext) IsBindersContext() {}

func NewBindersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindersContext {
	var p = new(BindersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_binders

	return p
}

func (s *BindersContext) GetParser() antlr.Parser { return s.parser }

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

func (p *PyvParser) Binders() (localctx IBindersContext) {
	localctx = NewBindersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, PyvParserRULE_binders)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(257)
		p.Binder()
	}
	p.SetState(262)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PyvParserT__22 {
		{
			p.SetState(258)
			p.Match(PyvParserT__22)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(259)
			p.Binder()
		}

		p.SetState(264)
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

	// GetSort returns the sort rule contexts.
	GetSort() INameContext

	// SetSort sets the sort rule contexts.
	SetSort(INameContext)

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext

	// IsBinderContext differentiates from other interfaces.
	IsBinderContext()
}

type BinderContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	sort   INameContext
}

func NewEmptyBinderContext() *BinderContext {
	var p = new(BinderContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_binder
	return p
}

func InitEmptyBinderContext(p *BinderContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_binder
}

func (*BinderContext) IsBinderContext() {}

func NewBinderContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BinderContext {
	var p = new(BinderContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_binder

	return p
}

func (s *BinderContext) GetParser() antlr.Parser { return s.parser }

func (s *BinderContext) GetSort() INameContext { return s.sort }

func (s *BinderContext) SetSort(v INameContext) { s.sort = v }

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

func (p *PyvParser) Binder() (localctx IBinderContext) {
	localctx = NewBinderContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, PyvParserRULE_binder)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(265)
		p.Name()
	}
	p.SetState(268)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PyvParserT__5 {
		{
			p.SetState(266)
			p.Match(PyvParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(267)

			var _x = p.Name()

			localctx.(*BinderContext).sort = _x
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
	p.RuleIndex = PyvParserRULE_expr
	return p
}

func InitEmptyExprContext(p *ExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_expr
}

func (*ExprContext) IsExprContext() {}

func NewExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprContext {
	var p = new(ExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_expr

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

func (p *PyvParser) Expr() (localctx IExprContext) {
	localctx = NewExprContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, PyvParserRULE_expr)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(270)
		p.Operand()
	}
	p.SetState(276)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&562687977193472) != 0 {
		{
			p.SetState(271)
			p.Operator()
		}
		{
			p.SetState(272)
			p.Operand()
		}

		p.SetState(278)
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
	p.RuleIndex = PyvParserRULE_operator
	return p
}

func InitEmptyOperatorContext(p *OperatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_operator
}

func (*OperatorContext) IsOperatorContext() {}

func NewOperatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperatorContext {
	var p = new(OperatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_operator

	return p
}

func (s *OperatorContext) GetParser() antlr.Parser { return s.parser }
func (s *OperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Operator() (localctx IOperatorContext) {
	localctx = NewOperatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, PyvParserRULE_operator)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(279)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&562687977193472) != 0) {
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

	// Getter signatures
	Atom() IAtomContext
	AllPrefix() []IPrefixContext
	Prefix(i int) IPrefixContext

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
	p.RuleIndex = PyvParserRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = new(OperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_operand

	return p
}

func (s *OperandContext) GetParser() antlr.Parser { return s.parser }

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

func (p *PyvParser) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, PyvParserRULE_operand)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(284)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&170574939693252608) != 0 {
		{
			p.SetState(281)
			p.Prefix()
		}

		p.SetState(286)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(287)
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

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Getter signatures
	Binders() IBindersContext
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	Binder() IBinderContext

	// IsPrefixContext differentiates from other interfaces.
	IsPrefixContext()
}

type PrefixContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	kind   antlr.Token
}

func NewEmptyPrefixContext() *PrefixContext {
	var p = new(PrefixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_prefix
	return p
}

func InitEmptyPrefixContext(p *PrefixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_prefix
}

func (*PrefixContext) IsPrefixContext() {}

func NewPrefixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrefixContext {
	var p = new(PrefixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_prefix

	return p
}

func (s *PrefixContext) GetParser() antlr.Parser { return s.parser }

func (s *PrefixContext) GetKind() antlr.Token { return s.kind }

func (s *PrefixContext) SetKind(v antlr.Token) { s.kind = v }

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

func (s *PrefixContext) Binder() IBinderContext {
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

func (s *PrefixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrefixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Prefix() (localctx IPrefixContext) {
	localctx = NewPrefixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, PyvParserRULE_prefix)
	var _la int

	p.SetState(306)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PyvParserT__31, PyvParserT__39, PyvParserT__48, PyvParserT__49:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(289)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PrefixContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1689953666859008) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PrefixContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case PyvParserT__50, PyvParserT__51:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(290)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PrefixContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == PyvParserT__50 || _la == PyvParserT__51) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PrefixContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(291)
			p.Binders()
		}
		{
			p.SetState(292)
			p.Match(PyvParserT__52)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PyvParserT__53:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(294)

			var _m = p.Match(PyvParserT__53)

			localctx.(*PrefixContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(295)
			p.Expr()
		}
		{
			p.SetState(296)
			p.Match(PyvParserT__54)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(297)
			p.Expr()
		}
		{
			p.SetState(298)
			p.Match(PyvParserT__55)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PyvParserT__56:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(300)

			var _m = p.Match(PyvParserT__56)

			localctx.(*PrefixContext).kind = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(301)
			p.Binder()
		}
		{
			p.SetState(302)
			p.Match(PyvParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(303)
			p.Expr()
		}
		{
			p.SetState(304)
			p.Match(PyvParserT__57)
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

	// GetLiteral returns the literal token.
	GetLiteral() antlr.Token

	// GetBuiltin returns the builtin token.
	GetBuiltin() antlr.Token

	// GetPrime returns the prime token.
	GetPrime() antlr.Token

	// GetOpen returns the open token.
	GetOpen() antlr.Token

	// SetLiteral sets the literal token.
	SetLiteral(antlr.Token)

	// SetBuiltin sets the builtin token.
	SetBuiltin(antlr.Token)

	// SetPrime sets the prime token.
	SetPrime(antlr.Token)

	// SetOpen sets the open token.
	SetOpen(antlr.Token)

	// GetGroup returns the group rule contexts.
	GetGroup() IExprContext

	// SetGroup sets the group rule contexts.
	SetGroup(IExprContext)

	// Getter signatures
	NUMBER() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	Name() INameContext

	// IsAtomContext differentiates from other interfaces.
	IsAtomContext()
}

type AtomContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	literal antlr.Token
	group   IExprContext
	builtin antlr.Token
	prime   antlr.Token
	open    antlr.Token
}

func NewEmptyAtomContext() *AtomContext {
	var p = new(AtomContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_atom
	return p
}

func InitEmptyAtomContext(p *AtomContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_atom
}

func (*AtomContext) IsAtomContext() {}

func NewAtomContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AtomContext {
	var p = new(AtomContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_atom

	return p
}

func (s *AtomContext) GetParser() antlr.Parser { return s.parser }

func (s *AtomContext) GetLiteral() antlr.Token { return s.literal }

func (s *AtomContext) GetBuiltin() antlr.Token { return s.builtin }

func (s *AtomContext) GetPrime() antlr.Token { return s.prime }

func (s *AtomContext) GetOpen() antlr.Token { return s.open }

func (s *AtomContext) SetLiteral(v antlr.Token) { s.literal = v }

func (s *AtomContext) SetBuiltin(v antlr.Token) { s.builtin = v }

func (s *AtomContext) SetPrime(v antlr.Token) { s.prime = v }

func (s *AtomContext) SetOpen(v antlr.Token) { s.open = v }

func (s *AtomContext) GetGroup() IExprContext { return s.group }

func (s *AtomContext) SetGroup(v IExprContext) { s.group = v }

func (s *AtomContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(PyvParserNUMBER, 0)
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

func (s *AtomContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AtomContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Atom() (localctx IAtomContext) {
	localctx = NewAtomContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, PyvParserRULE_atom)
	var _la int

	p.SetState(334)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PyvParserT__58, PyvParserT__59, PyvParserNUMBER:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(308)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*AtomContext).literal = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-59)) & ^0x3f) == 0 && ((int64(1)<<(_la-59))&259) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*AtomContext).literal = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case PyvParserT__18:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(309)
			p.Match(PyvParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(310)

			var _x = p.Expr()

			localctx.(*AtomContext).group = _x
		}
		{
			p.SetState(311)
			p.Match(PyvParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PyvParserT__8, PyvParserT__11, PyvParserT__34, PyvParserT__60, PyvParserNAME:
		p.EnterOuterAlt(localctx, 3)
		p.SetState(315)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PyvParserT__8, PyvParserT__34, PyvParserNAME:
			{
				p.SetState(313)
				p.Name()
			}

		case PyvParserT__11, PyvParserT__60:
			{
				p.SetState(314)

				var _lt = p.GetTokenStream().LT(1)

				localctx.(*AtomContext).builtin = _lt

				_la = p.GetTokenStream().LA(1)

				if !(_la == PyvParserT__11 || _la == PyvParserT__60) {
					var _ri = p.GetErrorHandler().RecoverInline(p)

					localctx.(*AtomContext).builtin = _ri
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.SetState(318)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PyvParserT__61 {
			{
				p.SetState(317)

				var _m = p.Match(PyvParserT__61)

				localctx.(*AtomContext).prime = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(332)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PyvParserT__18 {
			{
				p.SetState(320)

				var _m = p.Match(PyvParserT__18)

				localctx.(*AtomContext).open = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(329)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64((_la-9)) & ^0x3f) == 0 && ((int64(1)<<(_la-9))&440560017821664265) != 0 {
				{
					p.SetState(321)
					p.Expr()
				}
				p.SetState(326)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == PyvParserT__22 {
					{
						p.SetState(322)
						p.Match(PyvParserT__22)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(323)
						p.Expr()
					}

					p.SetState(328)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			}
			{
				p.SetState(331)
				p.Match(PyvParserT__19)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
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
	p.RuleIndex = PyvParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PyvParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PyvParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(PyvParserNAME, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PyvParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, PyvParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(336)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-9)) & ^0x3f) == 0 && ((int64(1)<<(_la-9))&144115188142964737) != 0) {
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

package parse

import "github.com/antlr4-go/antlr/v4"

// Retag changes the type of a token before parsing begins. It serves a language
// in which a token's role depends on its layout or its neighbours.
func Retag(t antlr.Token, kind int) { t.(*token).kind = int32(kind) }

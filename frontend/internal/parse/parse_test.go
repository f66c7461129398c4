package parse

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/antlr4-go/antlr/v4"

	"vtrans/grammar/vxs"
	"vtrans/internal/diag"
	"vtrans/internal/limits"
)

const header = "class pomdp;\n"

func run(text string, take func(antlr.ParserRuleContext) bool) (vxs.IFileContext, []string) {
	var log diag.Log
	tree, _ := Stream(&diag.Source{Text: text}, &log, vxs.NewVXSLexer, vxs.NewVXSParser, (*vxs.VXSParser).File, take)
	var messages []string
	for _, m := range log.Messages() {
		messages = append(messages, fmt.Sprintf("%d:%d %s", m.Pos.Place().Line, m.Pos.Place().Column, m.Text))
	}
	return tree, messages
}

func TestMessages(t *testing.T) {
	for _, c := range []struct {
		text string
		want []string
	}{
		{"/* żółć */ init a; // 模型", nil},
		{"init a – b;", []string{"2:8 unexpected character U+2013 EN DASH; use a plain -"}},
		{"init\u00a0“a;", []string{"2:5 unexpected character U+00A0 NO-BREAK SPACE; use a plain space"}},
		{"init\x00a;", []string{"2:5 unexpected character U+0000; save the file as UTF-8, or as UTF-16 with a byte-order mark"}},
		{"init a = b;\ninit a & b;", []string{`2:8 unexpected character "="; did you mean "==" or ":="?`, `3:8 unexpected character "&"; did you mean "&&"?`}},
		{"init a; /* /* /*", []string{"2:9 this comment is never closed"}},
		{"init \"a;\n", []string{"2:6 this string is never closed"}},
		{"init a\ninit b;\ninit c +;", []string{`2:7 expected ";", found "init"`, `4:9 expected an expression, found ";"`}},
		{"init (a", []string{`2:8 expected ")", found end of input`}},
		{"define true := 1;", []string{`2:8 expected a name, found "true", which is a reserved word`}},
	} {
		if _, got := run(header+c.text, nil); !slices.Equal(got, c.want) {
			t.Errorf("%q:\n got %q\nwant %q", c.text, got, c.want)
		}
	}
}

func TestMisspeltKeyword(t *testing.T) {
	_, got := run(header+"init a;\npropperty p := a;", nil)
	if len(got) != 1 || !strings.HasSuffix(got[0], `did you mean "property"?`) {
		t.Errorf("got %q", got)
	}
}

func TestNestingLimit(t *testing.T) {
	for _, opener := range []string{"(", "!", "a => ", "a ? b : "} {
		_, got := run(header+"init "+strings.Repeat(opener, limits.Nesting+1)+"a;", nil)
		if len(got) != 1 || !strings.Contains(got[0], "nesting limit") {
			t.Errorf("%q: got %q", opener, got)
		}
	}
	if _, got := run(header+"init "+strings.Repeat("a && ", 2*limits.Nesting)+"a;", nil); got != nil {
		t.Errorf("a flat chain is not nesting, but got %q", got)
	}
}

func TestStreamDropsWhatIsTaken(t *testing.T) {
	var taken []string
	tree, _ := run(header+"/* é */ init a  + 1; fair b;", func(rule antlr.ParserRuleContext) bool {
		init, ok := rule.(*vxs.InitContext)
		if ok {
			taken = append(taken, fmt.Sprint(Pos(init.GetStart()).Offset, " ", Text(init.Expr())))
		}
		return ok
	})
	if want := []string{"22 a  + 1"}; !slices.Equal(taken, want) {
		t.Errorf("took %q, want %q", taken, want)
	}
	if left := Children[vxs.IItemContext](tree); len(left) != 1 || Text(left[0]) != "fair b;" {
		t.Errorf("%d items are left, want only the fair one", len(left))
	}
}

func BenchmarkMegabyte(b *testing.B) {
	text := header + strings.Repeat("init a.x == 1 && b;\n", 50_000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		run(text, nil)
	}
}

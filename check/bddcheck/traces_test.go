package bddcheck_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"vtrans"
	"vtrans/report"
)

func checkText(ctx context.Context, name, text string, options vtrans.Options) (*report.Check, error) {
	m, err := vtrans.Read(context.Background(), options, vtrans.File{Name: name, Text: strings.NewReader(text)})
	if err != nil {
		return nil, err
	}
	return m.Check(ctx, vtrans.CheckOptions{Engine: "bdd"})
}

// outline gives the values that each step changes. A loop starts at "(", "~" is a
// jump to a state that an agent confuses with the last, and "..." skips steps.
func outline(t *report.Trace) string {
	if t == nil {
		return "no trace"
	}
	var parts []string
	for i, step := range t.Steps {
		var values []string
		for _, v := range step.Changes {
			values = append(values, v.Value)
		}
		if step.Confuses != nil {
			parts = append(parts, "~"+strings.Join(step.Confuses, "+"))
		} else if step.Skips {
			parts = append(parts, "...")
		}
		if t.Loop != nil && *t.Loop == i {
			parts = append(parts, "(")
		}
		parts = append(parts, "["+strings.Join(values, " ")+"]")
	}
	return strings.Join(parts, " ")
}

const (
	walker = `class pomdp;
agent a { Z{0..5} x := 0;
  [] x < 3 -> x := x + 1;  [] x == 0 -> x := 4;  [] x == 3 -> x := 2;  [] x == 4 -> x := 5; };`
	// Each agent confuses the neighbouring states of 00, 01, 11, 12 that agree on its own number.
	neighbours = `class pomdp;
agent a { Z{0..1} x; };
agent b { Z{0..2} y; };
init b.y == a.x || b.y == a.x + 1;
group both := {a, b};`
	counter = `class pomdp;
agent a { Z{0..1000000000} x := 0; [] x < 1000000000 -> x := x + 1; };`
)

func TestTraces(t *testing.T) {
	for _, c := range []struct{ model, formula, want string }{
		{walker, "AG a.x < 3", "fails [0] [4]"},
		{walker, "EF a.x == 3", "holds [0] [1] [2] [3]"},
		{walker, "a.x == 0 => EF a.x == 5", "holds [0] [4] [5]"},
		{walker, "AG EF a.x >= 3", "holds no trace"},
		{walker, "AF a.x == 5", "fails [0] [1] ( [2] [3] [2]"},
		{walker, "AG (a.x == 4 => AF a.x == 0)", "fails [0] [4] ( [5] []"},
		{walker, "AG (a.x == 1 => AX AX a.x == 2)", "fails [0] [1] [2] [3]"},
		{walker, "G a.x != 1 || G a.x != 3", "fails [0] [1] [2] [3]"},
		{walker + "fair a.x == 3;", "AG a.x < 3", "fails [0] [1] [2] [3]"},
		{neighbours, "a.x + b.y == 0 => K(a, b.y == 0)", "fails [0 0] ~a [1]"},
		{neighbours, "a.x + b.y == 0 => K(a, K(b, a.x == 0))", "fails [0 0] ~a [1] ~b [1]"},
		{neighbours, "a.x + b.y == 0 => GK(both, b.y < 2)", "holds no trace"},
		{neighbours, "a.x + b.y == 0 => GCK(both, b.y < 2)", "fails [0 0] ~a [1] ~b [1] ~a [2]"},
		{counter, "AG (a.x == 999999998 => AX a.x == 0)", "fails [0] ... [999999998] [999999999]"},
		{counter, "AF a.x < 0", "fails no trace"},
	} {
		t.Run(c.formula, func(t *testing.T) {
			result, err := checkText(t.Context(), "m.vxs", fmt.Sprintf("%s\nproperty p := %s;", c.model, c.formula), vtrans.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if p := result.Properties[0]; string(p.Verdict)+" "+outline(p.Trace) != c.want {
				t.Errorf("got %s %s, want %s", p.Verdict, outline(p.Trace), c.want)
			}
		})
	}
}

func TestARangeErrorIsReportedHoweverFarOff(t *testing.T) {
	_, err := checkText(t.Context(), "m.vxs", strings.Replace(counter, "x < 1000000000", "true", 1), vtrans.Options{})
	if fault, ok := errors.AsType[*vtrans.ModelError](err); !ok || outline(fault.Trace) != "[0] ... [1000000000]" {
		t.Fatalf("got %v", err)
	}
}

func TestOnlyRealRunsCountOnceTheIntRangeIsLeft(t *testing.T) {
	const system = `Transition System
local x : int where x = 0
Transition up Just : assign x := x + 1
SPEC
PROPERTY small : [] x < 2
PROPERTY ordered : x = 1 ==> x < 2 Awaits x = 0
PROPERTY grows : <> x > 9
PROPERTY positive : [] x >= 0`
	result, err := checkText(t.Context(), "m.trans", system, vtrans.Options{Ints: &vtrans.Range{Lo: 0, Hi: 3}})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []report.Verdict{report.Fails, report.Fails, report.Unknown, report.Unknown} {
		if p := result.Properties[i]; p.Verdict != want {
			t.Errorf("%s: got %s, want %s", p.Name, p.Verdict, want)
		}
	}
}

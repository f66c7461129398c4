package smv_test

import (
	"strings"
	"testing"

	"vtrans/emit/internal/emittest"
	"vtrans/emit/smv"
	"vtrans/frontend/vxs"
)

func TestWhatSMVWouldGetWrongIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"agent a { Z{0..4294967296} x := 0; };":                     "a.x does not fit",
		"agent a { Z{0..70000} x := 0; [] x * x == 0 -> x := 1; };": "can pass the 32-bit integers",
	} {
		_, err := emittest.Translate(smv.Write, emittest.Read(t, vxs.Read, "class pomdp; "+text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestModalFairnessIsRefused(t *testing.T) {
	m := emittest.Read(t, vxs.Read, "class pomdp; agent a { bool x; [] true -> x := !x; };")
	m.Fair = append(m.Fair, m.SomePath(m.NextTime(m.Read(m.Symbols[0]))))
	if _, err := emittest.Translate(smv.Write, m); err == nil || !strings.Contains(err.Error(), "fairness constraint") {
		t.Errorf("got %v", err)
	}
}

package admit_test

import (
	"strings"
	"testing"

	"vtrans/emit/internal/admit"
	"vtrans/emit/internal/emittest"
	"vtrans/frontend/vxs"
	"vtrans/internal/diag"
)

func TestOnlyContradictoryInitialConditionsWarn(t *testing.T) {
	for filter, want := range map[string]bool{"a.x > 2": true, "a.x < 2": false} {
		log := new(diag.Log)
		m := emittest.Read(t, vxs.Read, "class pomdp; agent a { Z{0..3} x := 1; }; init "+filter+";")
		if err := admit.Model(t.Context(), m, "ISPL", 3, log); err != nil {
			t.Fatal(err)
		}
		if got := log.Messages(); want != (len(got) == 1 && strings.Contains(got[0].Text, "no initial state")) {
			t.Errorf("init %s gives %v", filter, got)
		}
	}
}

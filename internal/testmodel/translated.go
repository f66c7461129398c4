package testmodel

import (
	"context"
	"strings"

	"pgregory.net/rapid"

	"vtrans/check"
	"vtrans/check/explicit"
	"vtrans/ir"
)

// Translated fails the test unless got, the summary of a translation of m, says
// what m does. A property that was left out has the verdict "-", and an unknown
// count is "". A fault must be reported: as in m, or by the failure of a last,
// added property.
func Translated(t rapid.TB, m *ir.Model, got Summary, translation string) {
	t.Helper()
	want := Reference(t, m)
	own, added := got.Verdicts, ""
	if len(own) > len(m.Properties) {
		own, added = own[:len(m.Properties)], own[len(m.Properties):]
	}
	var agrees bool
	switch {
	case want.Problem == "model error":
		agrees = got.Problem == want.Problem || strings.Contains(added, "F")
	case want.Problem != "" && got.Problem != "":
		agrees = got.Problem == want.Problem
	case want.Problem != "":
		// Peers take everything to hold where there is nothing to check.
		agrees = !strings.Contains(got.Verdicts, "F")
	case escapes(m):
		told := strings.Contains(added, "F") || strings.Contains(own, "U") || got.Verdicts == want.Verdicts
		agrees = told && keepsVerdicts(strings.ReplaceAll(own, "U", "-"), want.Verdicts)
	default:
		// Restating fairness may take one more variable.
		counted := got.States == "" || got.States == want.States || m.Requirements() != nil
		agrees = counted && keepsVerdicts(own, want.Verdicts) && !strings.Contains(added, "F")
	}
	if !agrees {
		t.Fatalf("got %+v, want %+v\n%s\nbecame\n%s", got, want, Describe(m), translation)
	}
}

func keepsVerdicts(got, want string) bool {
	for i := range want {
		if len(got) != len(want) || got[i] != want[i] && got[i] != '-' && want[i] != 'U' {
			return false
		}
	}
	return true
}

func escapes(m *ir.Model) bool {
	job := check.NewJob(m, check.Settings{})
	return explicit.Run(context.Background(), job) == nil && job.Escaped()
}

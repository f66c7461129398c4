package golden

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestFirstOrderTargets(t *testing.T) {
	for name, c := range map[string]translation{
		"lease":     {files: []string{"../examples/lease.pyv"}},
		"old":       {files: []string{"testdata/pyv-input/old.pyv"}},
		"features":  {files: []string{"testdata/pyv-input/features.pyv"}},
		"constant":  {files: []string{"testdata/pyv-input/constant.pyv"}},
		"semaphore": {files: []string{"../examples/step/semaphore.spl"}},
		"ring":      {files: []string{"../examples/step/token-ring.trans"}},
		"lift":      {files: []string{"../examples/lift.prism", "../examples/lift.props"}},
		"link":      {files: []string{"../examples/lossy-link.vxs"}},
	} {
		for _, target := range []string{"smt2", "horn", "pyv"} {
			t.Run(name+"."+target, func(t *testing.T) { c.compare(t, target, name) })
		}
	}
}

func TestPeersReadTheFirstOrderFiles(t *testing.T) {
	for _, c := range []struct {
		target  string
		command []string
	}{
		{"smt2", []string{"cvc5", "--incremental", "--rlimit-per=20000"}},
		{"smt2", []string{"z3", "rlimit=200000"}},
		{"horn", []string{"cvc5", "--lang=smt2", "--parse-only"}},
		{"pyv", []string{"mypyvy", "typecheck"}},
	} {
		t.Run(c.command[0]+" on "+c.target, func(t *testing.T) {
			if _, err := exec.LookPath(c.command[0]); err != nil {
				t.Skipf("%s is not on PATH", c.command[0])
			}
			files, _ := filepath.Glob("testdata/" + c.target + "/*")
			if len(files) == 0 {
				t.Fatal("no golden files")
			}
			for _, file := range files {
				out, err := exec.Command(c.command[0], append(c.command[1:], file)...).CombinedOutput()
				if err != nil || strings.Contains(string(out), "error") {
					t.Errorf("%s: %v\n%s", file, err, out)
				}
			}
		})
	}
}

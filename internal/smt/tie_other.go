//go:build !linux && !windows

package smt

import "os/exec"

// startTied starts cmd in our process group, so that Ctrl-C and a hang-up reach
// it too. These systems cannot tie a child to its parent: if we are killed
// outright, the solver ends when its query's limit passes and it finds its input closed.
func startTied(cmd *exec.Cmd) (kill func(), err error) {
	return func() { _ = cmd.Process.Kill() }, cmd.Start()
}

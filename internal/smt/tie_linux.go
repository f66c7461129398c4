package smt

import (
	"os/exec"
	"syscall"
)

// startTied starts cmd so that the kernel kills it when we die. It gets its own
// process group, so that kill also reaches a solver behind a wrapper script.
func startTied(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}

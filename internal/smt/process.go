package smt

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"runtime"
)

// process is one run of a solver.
type process struct {
	input   io.WriteCloser
	output  *os.File
	replies chan Expr // closed when the output ends
	stop    chan struct{}
	ended   chan struct{} // closed once the process is reaped, after exit is set
	exit    error
}

func startProcess(solver Solver) (*process, error) {
	cmd := exec.Command(solver.Path, solver.arguments()...)
	output, childOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOutput.Close()
	cmd.Stdout = childOutput
	p := &process{output: output, replies: make(chan Expr), stop: make(chan struct{}), ended: make(chan struct{})}
	if p.input, err = cmd.StdinPipe(); err != nil {
		output.Close()
		return nil, err
	}
	started := make(chan error)
	go p.supervise(cmd, started)
	if err := <-started; err != nil {
		output.Close()
		return nil, err
	}
	go p.read()
	return p, nil
}

// supervise owns the child from start to end. Linux ties a child's life to the
// thread that started it, so this goroutine keeps its thread throughout.
func (p *process) supervise(cmd *exec.Cmd, started chan<- error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(p.ended)
	kill, err := startTied(cmd)
	started <- err
	if err != nil {
		return
	}
	exited := make(chan error)
	go func() { exited <- cmd.Wait() }()
	select {
	case p.exit = <-exited:
		kill() // what a wrapper script left behind
	case <-p.stop:
		kill()
		p.exit = <-exited
	}
}

func (p *process) read() {
	defer close(p.replies)
	r := bufio.NewReader(p.output)
	for {
		reply, err := readExpr(r)
		if err != nil {
			return
		}
		select {
		case p.replies <- reply:
		case <-p.stop:
			return
		}
	}
}

// end kills the process and waits until it is gone.
func (p *process) end() {
	close(p.stop)
	<-p.ended
	p.output.Close()
}

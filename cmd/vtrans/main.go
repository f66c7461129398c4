// Command vtrans translates and checks models of concurrent and multi-agent systems.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/urfave/cli/v2"

	"vtrans"
	"vtrans/report"
)

// version is set by make dist.
var version string

const errInterrupted = vtrans.LimitError("interrupted")

// exitCode ends a command that has already said what there is to say.
type exitCode int

const (
	exitFails   exitCode = 1
	exitBad     exitCode = 2
	exitUnknown exitCode = 3
)

func (c exitCode) Error() string { return fmt.Sprint("exit ", int(c)) }

func exitFor(v report.Verdict) error {
	return map[report.Verdict]error{report.Fails: exitFails, report.Unknown: exitUnknown}[v]
}

func main() {
	delayFirstCollection()
	cli.FlagStringer = plainFlagHelp(cli.FlagStringer)
	os.Exit(int(run(os.Args)))
}

func run(args []string) exitCode {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		signal.Stop(signals) // a second one ends the process at once
		stop(errInterrupted)
	}()

	app := newApp()
	err := app.RunContext(ctx, flagsFirst(app, args))
	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return code
	}
	if _, limit := errors.AsType[vtrans.LimitError](err); limit {
		fmt.Fprintln(os.Stderr, "vtrans: stopped early:", err)
		return exitUnknown
	}
	_, placed := errors.AsType[vtrans.Diagnostic](err)
	if _, faulty := errors.AsType[*vtrans.ModelError](err); !placed && !faulty {
		fmt.Fprint(os.Stderr, "vtrans: ")
	}
	fmt.Fprintln(os.Stderr, err)
	return exitBad
}

func newApp() *cli.App {
	commands := []*cli.Command{
		checkCommand(),
		proveCommand(),
		invariantsCommand(),
		simulateCommand(),
		testCommand(),
		completionCommand(),
	}
	for _, command := range commands {
		command.OnUsageError, command.HideHelpCommand = usageError, true
	}
	return &cli.App{
		Name:                      "vtrans",
		Usage:                     "translate and check models of concurrent and multi-agent systems",
		UsageText:                 "vtrans -to FORMAT [flags] MODEL [SPEC]\nvtrans COMMAND [flags] MODEL [SPEC]",
		Description:               translateHelp(),
		Version:                   buildVersion(),
		Flags:                     translateFlags(),
		Action:                    limited(translate),
		Commands:                  commands,
		OnUsageError:              usageError,
		ExitErrHandler:            func(*cli.Context, error) {},
		DisableSliceFlagSeparator: true,
	}
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

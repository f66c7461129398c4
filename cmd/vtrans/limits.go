package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/dustin/go-humanize"
	"github.com/urfave/cli/v2"

	"vtrans"
)

func timeoutFlag() cli.Flag {
	return &cli.DurationFlag{Name: "timeout", Usage: "give up after this `TIME`, such as 30s", DefaultText: "none"}
}

func memoryFlag() cli.Flag {
	return &cli.StringFlag{Name: "memory", Usage: "give up at this `SIZE`, such as 4G", DefaultText: "three quarters of the machine's"}
}

// limited runs an action under -timeout and -memory, with a status line.
func limited(action cli.ActionFunc) cli.ActionFunc {
	return func(c *cli.Context) error {
		memory, err := memoryLimit(c.String("memory"))
		if err != nil {
			return err
		}
		if c.Duration("timeout") < 0 {
			return errors.New("-timeout cannot be negative")
		}
		if memory > 0 {
			// The collector works harder near its limit, so garbage does not count against the user's.
			debug.SetMemoryLimit(memory - memory/6)
		}
		ctx, stop := vtrans.WithLimits(c.Context, c.Duration("timeout"), memory)
		defer stop()
		line := startStatus()
		defer line.close()
		c.Context = context.WithValue(ctx, statusKey{}, line)
		err = action(c)
		return cmp.Or(line.failure(), err)
	}
}

// delayFirstCollection lets the heap reach 64 MB before the collector first runs,
// and then restores its usual pace. Most runs end sooner, and take a quarter less time.
func delayFirstCollection() {
	const percent = 1600 // of the runtime's smallest heap, 4 MB
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(percent)
		runtime.AddCleanup(new([32]byte), func(usual int) { debug.SetGCPercent(usual) }, usual)
	}
}

func memoryLimit(text string) (int64, error) {
	if text == "" {
		// A limit that cannot be read is zero, and so plays no part.
		machine, _ := memlimit.FromSystem()
		container, _ := memlimit.FromCgroup()
		return int64(min(machine, cmp.Or(container, machine)) / 4 * 3), nil
	}
	size := text
	if strings.ContainsAny(text[len(text)-1:], "kKmMgGtT") {
		size += "i"
	}
	bytes, err := humanize.ParseBytes(size)
	if err != nil || bytes < 1<<20 || bytes >= 1<<62 {
		return 0, fmt.Errorf("-memory %s: expected a size such as 500M or 4G", text)
	}
	return int64(bytes), nil
}

package vtrans

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"vtrans/emit"
	"vtrans/internal/bounded"
	"vtrans/passes"
)

// TranslateOptions adjust a translation.
type TranslateOptions struct {
	Passes []string // conversions to apply in full, whether or not the target needs them
	Depth  *int     // for smt2: write an unrolling of so many steps
}

// Translate returns the model in a target's language. The same input always gives the same bytes.
func (m *Model) Translate(ctx context.Context, target string, options TranslateOptions) ([]byte, error) {
	t, err := find("target", target, Targets(), func(t Target) string { return t.Name })
	if err != nil {
		for _, t := range Targets() {
			if slices.Contains(strings.Fields(strings.ToLower(t.Summary))[1:], strings.ToLower(target)) && strings.HasPrefix(t.Summary, "for ") {
				return nil, fmt.Errorf("unknown target %q; the one %s is %q", target, t.Summary, t.Name)
			}
		}
		return nil, err
	}
	if options.Depth != nil && *options.Depth < 0 {
		return nil, errNegativeDepth
	}
	if options.Depth != nil && t.Name != "smt2" {
		return nil, fmt.Errorf("-depth unrolls only smt2, not %s", t.Name)
	}
	choose := m.general
	if t.Finite {
		choose = m.finite
	}
	for _, name := range options.Passes {
		pass, err := passes.Find(name)
		if err != nil {
			return nil, err
		}
		if pass.Finite {
			choose = m.finite
		}
	}
	required := map[string]bool{}
	for _, name := range m.options.Properties {
		required[name] = true
	}
	return bounded.Call(ctx, func() ([]byte, error) {
		model, err := choose(ctx)
		if err == nil {
			model, err = passes.Run(ctx, model, options.Passes...)
		}
		if err != nil {
			return nil, err
		}
		out := bounded.Buffer{Context: ctx}
		if err := t.write(ctx, &out, model, emit.Options{Required: required, Depth: options.Depth, Log: m.log}); err != nil {
			return nil, err
		}
		return out.Bytes, nil
	})
}

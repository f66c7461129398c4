package vtrans_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"time"

	"vtrans"
	"vtrans/report"
)

func ExampleModel_Check() {
	ctx, stop := vtrans.WithLimits(context.Background(), time.Minute, 0)
	defer stop()
	options := vtrans.Options{Defines: map[string]string{"NUM": "20"}, Properties: []string{"exclusive", "at_most_two"}}
	model, err := vtrans.Load(ctx, options, "examples/trains-labels.vxs")
	if err != nil {
		log.Fatal(err)
	}
	result, err := model.Check(ctx, vtrans.CheckOptions{Count: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range result.Properties {
		fmt.Println(p.Name, p.Verdict)
	}
	fmt.Println(result.States, "states")
	// Output:
	// exclusive fails
	// at_most_two holds
	// 16515072 states
}

func ExampleModel_Translate() {
	const text = `class pomdp sync;
		agent lamp { bool on := false; [press] true -> on := !on; };
		property returns := AG AF lamp.on;`
	ctx := context.Background()
	model, err := vtrans.Read(ctx, vtrans.Options{}, vtrans.File{Name: "lamp.vxs", Text: strings.NewReader(text)})
	if err != nil {
		log.Fatal(err)
	}
	ispl, err := model.Translate(ctx, "ispl", vtrans.TranslateOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(string(ispl), "Agent lamp"))
	// Output: true
}

func ExampleLoad() {
	_, err := vtrans.Load(context.Background(), vtrans.Options{Defines: map[string]string{"NUMM": "5"}}, "examples/philosophers.vxs")
	fmt.Println(err)
	// Output: unknown constant or parameter "NUMM"; did you mean "NUM"?
}

func ExampleModel_Simulate() {
	ctx := context.Background()
	model, err := vtrans.Load(ctx, vtrans.Options{}, "examples/philosophers.vxs")
	if err != nil {
		log.Fatal(err)
	}
	run, err := model.Simulate(ctx, 1)
	for err == nil && run.Len() < 3 {
		var choices []vtrans.Choice
		if choices, err = run.Choices(1); err == nil {
			err = run.Take(choices[0])
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(run.Trace().Steps[2].Action)
	// Output: [first1] environment, phil1
}

func ExampleModel_Prove() {
	// Alone, the property is true but not inductive. Finding that out takes no solver.
	ctx := context.Background()
	model, err := vtrans.Load(ctx, vtrans.Options{Properties: []string{"coherent"}}, "examples/lease.pyv")
	if err != nil {
		log.Fatal(err)
	}
	proof, err := model.Prove(ctx, vtrans.ProveOptions{Solver: "none"})
	if err != nil {
		log.Fatal(err)
	}
	headline, _, _ := strings.Cut(proof.Text(report.Plain), "\n")
	fmt.Println(proof.Result)
	fmt.Println(headline)
	// Output:
	// cti
	// write does not preserve coherent
}

package vtrans

import (
	"time"

	"vtrans/check/auto"
	"vtrans/check/bddcheck"
	"vtrans/check/bmc"
	"vtrans/check/explicit"
	"vtrans/check/ic3"
	"vtrans/check/kind"
)

// Engine is a way to decide properties.
type Engine struct {
	Name     string
	Summary  string
	entrants []auto.Entrant
}

// Engines lists the engines. The first is the default.
func Engines() []Engine {
	return []Engine{
		{"auto", "bdd, joined by the others if it takes long", []auto.Entrant{
			{Run: bddcheck.Run},
			{Run: explicit.RunIfSmall, Delay: time.Second},
			{Run: ic3.Run, Delay: time.Second, ReachabilityOnly: true},
			{Run: bmc.Run, Delay: 2 * time.Second, ReachabilityOnly: true},
			{Run: kind.Run, Delay: 3 * time.Second, ReachabilityOnly: true},
		}},
		{"bdd", "decision diagrams; every property", []auto.Entrant{{Run: bddcheck.Run}}},
		{"bmc", "shortest counterexamples to invariants", []auto.Entrant{{Run: bmc.Run}}},
		{"kind", "k-induction with generated invariants", []auto.Entrant{{Run: kind.Run}}},
		{"ic3", "IC3; invariants", []auto.Entrant{{Run: ic3.Run}}},
		{"explicit", "the reference interpreter; every property, small models", []auto.Entrant{{Run: explicit.Run}}},
	}
}

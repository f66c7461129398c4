package smv

import (
	"vtrans/emit"
	"vtrans/emit/internal/temporal"
	"vtrans/internal/diag"
	"vtrans/ir"
	"vtrans/passes"
)

// specify adds the fairness and the properties. Compassion is a premise of each
// LTL formula, because COMPASSION gives false proofs in a model with inputs.
func (s *system) specify(faulty *ir.Term, options emit.Options) error {
	for _, constraint := range s.m.Fair {
		if constraint.Has(ir.Modal) {
			return diag.Errorf(diag.Pos{}, "SMV cannot express a fairness constraint with a temporal or knowledge operator")
		}
		s.justice = append(s.justice, constraint)
	}
	var compassion []*ir.Term
	for _, r := range s.m.Requirements() {
		var enabled, taken []*ir.Term
		for _, c := range r.Commands {
			s.At = c.Pos
			if enabled = append(enabled, c.Guard); c.Relation != nil {
				enabled[len(enabled)-1] = s.And(c.Guard, s.Exists(c.Relation))
			}
			if s.taken[c] != nil {
				taken = append(taken, s.taken[c])
			}
		}
		if r.Compassionate {
			compassion = append(compassion, passes.Compassion(s.Builder, s.Or(enabled...), s.Or(taken...)))
		} else if constraint := s.Implies(s.Or(enabled...), s.Or(taken...)); !constraint.IsTrue() {
			s.justice = append(s.justice, constraint)
		}
	}
	for _, p := range s.m.Properties {
		keyword, formula, reason := s.translate(p, compassion)
		if formula != nil {
			s.specs = append(s.specs, spec{keyword, p, formula})
		} else if err := options.LeaveOut(p, reason); err != nil {
			return err
		}
	}
	if !faulty.IsFalse() {
		s.specs = append(s.specs, spec{"INVARSPEC", passes.InRange(s.m, faulty), s.Not(faulty)})
	}
	return nil
}

// translate returns a property in the logic that suits it, or the reason why none does.
func (s *system) translate(p *ir.Property, compassion []*ir.Term) (keyword string, formula *ir.Term, reason string) {
	f := p.Formula
	switch {
	case f == nil:
		return "", nil, p.Unsupported
	case f.Has(ir.Epistemic):
		return "", nil, "SMV has no operators for knowledge or obligation"
	case f.Has(ir.Strategic):
		return "", nil, "SMV has no coalitions"
	}
	// INVARSPEC ignores fairness, as requirements on commands allow but constraints do not.
	if invariant, ok := s.Invariant(f); ok && len(s.m.Fair) == 0 {
		return "INVARSPEC", invariant, ""
	}
	linear := temporal.LTL(s.Builder, f)
	if compassion != nil && passes.NeedsFairness(s.m, f) {
		if linear == nil {
			return "", nil, "SMV can assume compassion only in LTL"
		}
		return "LTLSPEC", s.Implies(s.Always(s.And(compassion...)), linear), ""
	}
	if ctl := temporal.CTL(s.Builder, f, linear == nil); ctl != nil {
		return "CTLSPEC", ctl, ""
	}
	return "LTLSPEC", linear, "it is neither CTL nor LTL"
}

; Proof obligations. Each check-sat is unsat where its obligation holds.
; Run it with z3 FILE or cvc5 --incremental FILE.
(set-info :smt-lib-version 2.6)
(set-logic ALL)

; One state, and what holds in every state
(declare-fun on () Bool)

; The initial states
(push 1)
(echo "init implies never")
(push 1)
(assert (! true :named init.never))
(check-sat)
(pop 1)
(echo "init implies ever")
(push 1)
(assert (! false :named init.ever))
(check-sat)
(pop 1)
(pop 1)

; A step starts where all invariants hold
(assert false)

; Transition flip
(push 1)
(define-fun on@1 () Bool (not on))
(echo "flip preserves never")
(push 1)
(assert (! true :named flip.never))
(check-sat)
(pop 1)
(echo "flip preserves ever")
(push 1)
(assert (! false :named flip.ever))
(check-sat)
(pop 1)
(pop 1)

; Proof obligations. Each check-sat is unsat where its obligation holds.
; Run it with z3 FILE or cvc5 --incremental FILE.
(set-info :smt-lib-version 2.6)
(set-logic ALL)
(declare-sort seat 0)

; One state, and what holds in every state
(declare-fun taken (seat) Bool)
(declare-fun last () seat)

; The initial states
(push 1)
(assert (forall ((S seat)) (not (taken S))))
(echo "init implies booked")
(push 1)
(assert (! (not (forall ((S seat)) (=> (taken S) (exists ((T seat)) (taken T))))) :named init.booked))
(check-sat)
(pop 1)
(pop 1)

; A step starts where all invariants hold
(assert (forall ((S seat)) (=> (taken S) (exists ((T seat)) (taken T)))))

; Transition book
(push 1)
(declare-fun s () seat)
(define-fun last@1 () seat s)
(define-fun taken@1 ((S seat)) Bool (or (taken S) (= S s)))
(assert (not (taken s)))
(echo "book preserves booked")
(push 1)
(assert (! (not (forall ((S seat)) (=> (taken@1 S) (exists ((T seat)) (taken@1 T))))) :named book.booked))
(check-sat)
(pop 1)
(pop 1)

; Transition cancel
(push 1)
(declare-fun taken@1 (seat) Bool)
(assert (not (taken@1 last)))
(assert (forall ((S seat)) (=> (not (= S last)) (= (taken@1 S) (taken S)))))
(echo "cancel preserves booked")
(push 1)
(assert (! (not (forall ((S seat)) (=> (taken@1 S) (exists ((T seat)) (taken@1 T))))) :named cancel.booked))
(check-sat)
(pop 1)
(pop 1)

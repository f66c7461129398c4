; Proof obligations. Each check-sat is unsat where its obligation holds.
; Run it with z3 FILE or cvc5 --incremental FILE.
(set-info :smt-lib-version 2.6)
(set-logic ALL)
(define-fun UP () Int 0)
(define-fun DOWN () Int 1)

; One state, and what holds in every state
(declare-fun environment.link () Int)
(declare-fun sender.bit () Int)
(declare-fun sender.acked () Bool)
(declare-fun receiver.got () Int)
(assert (and (<= 0 environment.link) (<= environment.link 1)))
(assert (and (<= 0 sender.bit) (<= sender.bit 1)))
(assert (and (<= (- 1) receiver.got) (<= receiver.got 1)))

; The initial states
(push 1)
(assert (not sender.acked))
(assert (= receiver.got (- 1)))
(pop 1)

; A step starts where all invariants hold

; Transition step
(push 1)
(declare-fun environment_action () Int)
(declare-fun sender_action () Int)
(declare-fun receiver_action () Int)
(declare-fun environment_command () Int)
(define-fun environment.link@1 () Int (ite (and (= environment_command 1) (= environment_action 0)) UP (ite (and (= environment_command 2) (= environment_action 1)) DOWN environment.link)))
(define-fun sender.acked@1 () Bool (or (and (= receiver_action 0) (= environment.link UP)) sender.acked))
(define-fun receiver.got@1 () Int (ite (and (or (= sender_action 0) (= sender_action 1)) (= environment.link UP)) (ite (= sender_action 1) 1 0) receiver.got))
(assert (<= 0 environment_action))
(assert (<= environment_action 1))
(assert (<= 0 sender_action))
(assert (<= sender_action 2))
(assert (<= 0 receiver_action))
(assert (<= receiver_action 1))
(assert (<= 1 environment_command))
(assert (<= environment_command 2))
(assert (or (= environment_action 0) (= environment_action 1)))
(assert (or (and (= sender_action 0) (and (not sender.acked) (= sender.bit 0))) (and (= sender_action 1) (and (not sender.acked) (= sender.bit 1))) (and (= sender_action 2) (not (or (and (not sender.acked) (= sender.bit 0)) (and (not sender.acked) (= sender.bit 1)))))))
(assert (or (and (= receiver_action 0) (<= 0 receiver.got)) (and (= receiver_action 1) (not (<= 0 receiver.got)))))
(assert (or (or (and (= environment_command 1) (= environment_action 0)) (and (= environment_command 2) (= environment_action 1))) (not (or (= environment_action 0) (= environment_action 1)))))
(assert (or (and (= receiver_action 0) (= environment.link UP)) (not (and (= receiver_action 0) (= environment.link UP)))))
(assert (or (and (or (= sender_action 0) (= sender_action 1)) (= environment.link UP)) (not (and (or (= sender_action 0) (= sender_action 1)) (= environment.link UP)))))
(pop 1)

// The mypyvy language, in today's dialect and the older old(...) one.
//
// An expression is read as a flat list of operands and operators, and the
// frontend applies precedence. Quantifiers, `else` and `let` reach as far right
// as they can, and a leading & or | may open any operand: as nested rules these
// are ambiguous, while the flat form needs one token of lookahead.
grammar Pyv;

file : declaration* EOF ;

property : expr EOF ;

declaration
    : sortDecl
    | symbolDecl
    | derivedDecl
    | formulaDecl
    | statefulDecl
    | transitionDecl
    | traceDecl
    | skippedDecl
    ;

sortDecl : 'sort' name annotation* ;

symbolDecl
    : mutability=('mutable' | 'immutable')
      ( kind='relation' name sortList?
      | kind='constant' name ':' result=name
      | kind='function' name sortList ':' result=name
      ) annotation*
    ;

derivedDecl : 'derived' 'relation' name sortList? annotation* ':' expr ;

formulaDecl : 'sketch'? kind=('axiom' | 'init' | 'safety' | 'invariant') label? expr ;

statefulDecl
    : states=('zerostate' | 'onestate' | 'twostate')?
      ( kind='theorem' label? expr
      | kind='definition' name '(' binders? ')' body
      )
    ;

transitionDecl : 'transition' name '(' binders? ')' (body | block) ;

body : ('modifies' name (',' name)* | '=') expr ;

traceDecl : expected=('sat' | 'unsat') 'trace' '{' traceItem* '}' ;

traceItem
    : anyStep='any' 'transition'
    | 'assert' (initial='init' | expr)
    | traceCall ('|' traceCall)*
    ;

traceCall : name ('(' (traceArgument (',' traceArgument)*)? ')')? ;

traceArgument : '*' | expr ;

// Staged proofs and phase automata do not change the system.
skippedDecl : kind=('fbii' | 'automaton') block ;

block : '{' (block | ~('{' | '}'))* '}' ;

label : '[' name ']' ;

sortList : '(' (name (',' name)*)? ')' ;

annotation : ANNOTATION sortList? ;

binders : binder (',' binder)* ;

binder : name (':' sort=name)? ;

expr : operand (operator operand)* ;

operator
    : '<->' | '->' | '|' | '&' | '=' | '!=' | '~=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*'
    ;

operand : prefix* atom ;

prefix
    : kind=('!' | '~' | '&' | '|')
    | kind=('forall' | 'exists') binders '.'
    | kind='if' expr 'then' expr 'else'
    | kind='let' binder '=' expr 'in'
    ;

atom
    : literal=('true' | 'false' | NUMBER)
    | '(' group=expr ')'
    | (name | builtin=('safety' | 'distinct')) prime='\''? (open='(' (expr (',' expr)*)? ')')?
    ;

// `new`, `old`, `int` and `bool` are names: which are special depends on the dialect.
name : NAME | 'sketch' | 'automaton' ;

// These two occur only in imperative bodies, which the frontend refuses by name.
SEMICOLON : ';' ;
BECOMES : ':=' ;

ANNOTATION : '@' [a-zA-Z0-9_-]+ ;
NAME : [a-zA-Z_] [a-zA-Z0-9_]* ;
NUMBER : [0-9]+ ;
COMMENT : '#' ~[\n]* -> skip ;
SPACE : [ \t\r\n\f]+ -> skip ;

// STeP: SPL programs, fair transition systems and specifications.
//
// Every decision needs only a few tokens. For that, an expression is a flat list
// of operands, to which frontend/step applies the precedences, and the frontend
// retags a bracket as INDEX or CALL where it binds to the name before it, and
// whatever stands before `Transition System` as TITLE.
grammar Step;

tokens { INDEX, CALL, TITLE }

modelFile : (system | program) spec? EOF ;
specFile : (spec | expr) EOF ;
formulaFile : expr EOF ;

// Declarations

declaration : (variables | typeDefinition | macro) ';'? ;
variables : role=('in' | 'local' | 'out') binder (WHERE conditions+=expr (',' conditions+=expr)*)? ;
typeDefinition : 'type' name '=' sort ;
macro : 'macro' name (('(' | CALL) binders ')')? '=' expr ;
binders : groups+=binder (',' groups+=binder)* ;
binder : names+=name (',' names+=name)* COLON sort ;

sort
    : ARRAY ('[' bounds+=interval (',' bounds+=interval)* ']' | INDEX index=name ']' | index=name) 'of' sort # arraySort
    | CHANNEL ('[' interval ']')? 'of' sort # channelSort
    | '[' interval ']' # rangeSort
    | '{' values+=name (',' values+=name)* '}' # enumSort
    | word # namedSort
    ;
interval : low=expr DOTS high=expr? ;

// Programs

program : declarations+=declaration* parallel ;
parallel : processes+=process ('||' processes+=process)* ;
process : (name parameters? SCOPE)? choice ;
choice : first=sequence (OR others+=alternative)* ;
alternative : (name parameters SCOPE)? sequence ;
sequence : statements+=statement (SEMI statements+=statement?)* ;
statement : (labels+=name COLON)+ action? | action ;
parameters : '[' binders ']' ;

action
    : kind=('skip' | 'halt' | 'noncritical' | 'idle' | 'critical') # plainAction
    | kind=(AWAIT | CONSUME) expr # readAction
    | kind=('request' | 'release' | 'produce' | 'choose') (reference | ('(' | CALL) reference ')') # writeAction
    | assignment # assignAction
    | reference SEND expr # sendAction
    | source=reference '==>' target=reference # receiveAction
    | IF expr 'then' yes=statement ('else' no=statement)? # ifAction
    | kind=(WHEN | WHILE) expr DO statement # guardedAction
    | 'loop' 'forever' DO statement # loopAction
    | REPEAT parallel UNTIL expr # repeatAction
    | '<<' parallel '>>' # groupAction
    | '[' program ']' # blockAction
    | '||' name parameters SCOPE choice # parallelFamily
    | OR name parameters SCOPE sequence # choiceFamily
    ;
assignment : (targets+=reference | '(' targets+=reference (',' targets+=reference)* ')') BECOMES expr ;
reference : name suffixes+=suffix* ;

// Transition systems

system : TITLE* TRANSITION SYSTEM systemItem* ;
systemItem : declaration | 'Initially' expr ';'? | transition ;
transition
    : TRANSITION name parameters? fairness=('NoFairness' | 'Just' | 'Compassionate')? COLON fields+=field*
    ;
field
    : kind=(ENABLE | MODREL) expr
    | kind='assign' assignments+=assignment (',' assignments+=assignment)*
    | kind='modvar' names+=name (',' names+=name)*
    | kind=OR
    ;

// Specifications

spec : 'SPEC' specItem* ;
specItem : (macro | value | claim) ';'? ;
value
    : 'value' law=('COMMUTATIVE' | 'ASSOCIATIVE' | 'AC')? names+=name (',' names+=name)*
      COLON sorts+=sort (('*' sorts+=sort)* '-->' result=sort)?
    ;
claim : kind=(AXIOM | PROPERTY | CONJECTURE) words+=~(COLON | AXIOM | PROPERTY | CONJECTURE)* COLON expr ;

// Expressions

expr : operand (operator operand)* ;
operator
    : '==>' | '<==>' | '-->' | '<-->' | '\\/' | '/\\' | 'Until' | 'Awaits' | 'Since' | 'Backto'
    | '=' | '!=' | '<' | '<=' | '>' | '>=' | '+' | MINUS | '*' | '/' | 'div' | 'mod'
    ;
operand : prefixes+=prefix* atom ;
prefix
    : ('!' | '~' | MINUS | '[]' | '<>' | '()' | '[-]' | '<->' | '(-)')
    | (FORALL | EXISTS | UNIQUE) binders '.'
    | IF condition=expr 'then' yes=expr 'else'
    ;
atom
    : (NUMBER | 'true' | 'false')
    | '(' items+=expr (',' items+=expr)* ')'
    | name ('{' endings+=ending (',' endings+=ending)* '}' | CALL items+=expr (',' items+=expr)* ')')? suffixes+=suffix*
    ;
ending : NUMBER NAME? | NAME ;
suffix : INDEX items+=expr (',' items+=expr)* ']' | PRIME ;

// Most keywords are also names.
name : word | ARRAY | CHANNEL ;
word
    : NAME | 'in' | 'local' | 'out' | WHERE | 'type' | 'macro' | 'of' | 'value'
    | 'skip' | 'halt' | 'noncritical' | 'idle' | 'critical' | AWAIT | CONSUME
    | 'request' | 'release' | 'produce' | 'choose' | WHEN | WHILE | DO | 'loop' | 'forever' | REPEAT | UNTIL
    | SYSTEM | 'NoFairness' | 'Just' | 'Compassionate' | ENABLE | 'assign' | 'modvar' | MODREL
    | 'COMMUTATIVE' | 'ASSOCIATIVE' | 'AC'
    ;

ARRAY : 'array' ;
AWAIT : 'await' ;
AXIOM : 'AXIOM' ;
CHANNEL : 'channel' ;
CONJECTURE : 'CONJECTURE' ;
CONSUME : 'consume' ;
DO : 'do' ;
ENABLE : 'enable' ;
EXISTS : 'Exists' ;
FORALL : 'Forall' ;
IF : 'if' ;
MODREL : 'modrel' ;
OF : 'of' ;
OR : 'or' ;
PROPERTY : 'PROPERTY' ;
REPEAT : 'repeat' ;
SYSTEM : 'System' ;
TRANSITION : 'Transition' ;
UNIQUE : 'Exists!' ;
UNTIL : 'until' ;
WHEN : 'when' ;
WHERE : 'where' ;
WHILE : 'while' ;

BECOMES : ':=' ;
COLON : ':' ;
DOTS : '..' ;
LBRACK : '[' ;
LPAREN : '(' ;
MINUS : '-' ;
PRIME : '\'' ;
RBRACE : '}' ;
RBRACK : ']' ;
RPAREN : ')' ;
SCOPE : '::' ;
SEMI : ';' ;
SEND : '<==' ;

NAME : [a-zA-Z_] [a-zA-Z0-9_]* ;
NUMBER : [0-9]+ ;
SPACE : [ \t\r\n\f]+ -> skip ;
LINE_COMMENT : '%' ~[\r\n]* -> skip ;
BLOCK_COMMENT : '(*' (~'*' | '*'+ ~[*)])* '*'+ ')' -> skip ;
OTHER : . ; // allowed only in a title or the name of a claim

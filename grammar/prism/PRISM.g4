// The PRISM modelling language and its properties files.
//
// A properties file is a run of `specification`, and the frontend calls that
// rule once for each: properties need no separator, so a rule for the whole file
// would make every `-` and `(` ambiguous. Expressions are flat runs of operators
// and operands, which the frontend binds.
grammar PRISM;

model : foreignType? declaration* EOF ;
declaration
    : modelType | constant | formula | label | global | module | initial | system | rewards | observables
    ;
specification : constant | formula | label | property | ';' ;

modelType   : 'mdp' | 'dtmc' | 'ctmc' | 'nondeterministic' | 'probabilistic' | 'stochastic' | 'pta' | 'pomdp' | 'popta' | 'ctmdp' ;
foreignType : NAME ;
constant    : ('const' kind=('int' | 'double' | 'bool' | 'rate' | 'prob')? | kind=('rate' | 'prob')) NAME ('=' expr)? ';' ;
formula     : 'formula' NAME '=' expr ';' ;
label       : 'label' STRING '=' expr ';' ;
global      : 'global' variable ;
initial     : 'init' expr 'endinit' ;
rewards     : 'rewards' ~('endrewards' | 'module' | 'rewards')* 'endrewards' ;
observables : 'observables' NAME (',' NAME)* 'endobservables' | 'observable' STRING '=' expr ';' ;

module      : 'module' NAME (copy | variable* invariant? command*) 'endmodule' ;
copy        : '=' NAME '[' renaming (',' renaming)* ']' ;
renaming    : from=NAME '=' to=NAME ;
variable    : NAME ':' ('[' low=expr '..' high=expr ']' | kind=('bool' | 'int' | 'clock')) ('init' initialValue=expr)? ';' ;
invariant   : 'invariant' expr 'endinvariant' ;
command     : '[' NAME? ']' expr '->' (update | branch ('+' branch)*) ';' ;
branch      : (expr | interval) ':' update ;
interval    : '[' expr ',' expr ']' ;
update      : 'true' | assignment ('&' assignment)* ;
assignment  : '(' PRIMED '=' expr ')' ;

system      : 'system' (title=STRING process | process) 'endsystem' ;
process     : component (parallel component)* ;
parallel    : '||' | '|||' | '|' '[' (NAME (',' NAME)*)? ']' '|' ;
component   : (NAME | STRING | '(' process ')') relabelling* ;
relabelling : '/' '{' NAME (',' NAME)* '}' | '{' NAME '<' '-' NAME (',' NAME '<' '-' NAME)* '}' ;

property    : (STRING ':')? expr ;

// The text of a -formula or -D flag.
loneProperty : property ';'? EOF ;

path : expr (('U' | 'W' | 'R') bound? expr)? ;
expr
    : ('!' | '-' | temporal)* operand
      ( (choice | ('=>' | '<=>' | '|' | '&' | '=' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '^'))
        ('!' | '-' | temporal)* operand
      )*
    ;
choice   : '?' expr ':' ;
temporal : ('X' | 'F' | 'G') bound? ;
bound    : ('<' | '<=' | '>' | '>=' | '=') (INTEGER | REAL | NAME | '(' expr ')') | interval ;
operand
    : (INTEGER | REAL | STRING | 'true' | 'false')
    | NAME arguments?
    | ('min' | 'max' | 'func' | 'filter') arguments
    | '(' path ')'
    | ('A' | 'E') '[' path ']'
    | query
    ;
arguments : '(' (('min' | 'max' | '+' | '&' | '|') ',')? expr (',' expr)* ')' ;

// Probabilities and rewards are not computed, so a query need only be skipped.
query     : (QUERY | 'R' | '<<') ~('[' | ']' | ';')* bracketed ;
bracketed : '[' (bracketed | ~('[' | ']' | ';'))* ']' ;

QUERY   : 'P' | 'S' | [PR] ('min' | 'max') ('min' | 'max')? ;
PRIMED  : NAME [ \t]* '\'' ;
NAME    : [a-zA-Z_] [a-zA-Z0-9_]* ;
INTEGER : [0-9]+ ;
REAL    : [0-9]* '.'? [0-9]+ ([eE] [-+]? [0-9]+)? ;
STRING  : '"' ~["\r\n]* '"' ;
COMMENT : '//' ~[\r\n]* -> skip ;
SPACE   : [ \t\r\n\f]+ -> skip ;

// VXS, and the pieces that its preprocessor evaluates. docs/languages/vxs.md is the reference.
grammar VXS;

file: 'class' 'pomdp' sync='sync'? ';' item* EOF;

item
    : 'common' 'Z' name ':=' expr ';'                            # constant
    | moduleHead '{' member* '}' ';'                             # module
    | 'init' expr ';'                                            # init
    | 'define' name ':=' expr ';'                                # define
    | 'group' name ':=' '{' moduleName (',' moduleName)* '}' ';' # group
    | 'fair' expr ';'                                            # fair
    | 'property' name ':=' formula ';'                           # property
    ;

moduleHead: 'environment' | 'agent' name;

moduleName: 'environment' | name;

member
    : public='public'? varType name (':=' expr)? ';'             # variable
    | 'sees' names ';'                                           # sees
    | 'protocol' '{' protocolRule* '}' ';'                       # protocol
    | '[' name? ']' condition '->' update ';'                    # statement
    ;

varType: 'bool' | 'Z' '{' (names | expr '..' expr) '}';

protocolRule: names ':=' condition ';';

condition: 'other' | expr;

update: 'true' | assignment (',' assignment)*;

assignment: name ':=' expr;

names: name (',' name)*;

expr
    : atom
    | '(' expr ')'
    | NAME '(' expr (',' expr)* ')'
    | ('!' | '-') expr
    | expr ('*' | '/' | '%') expr // the last two only to say what to write instead
    | expr ('+' | '-') expr
    | expr ('<' | '<=' | '>' | '>=') expr
    | expr ('==' | '!=') expr
    | expr '&&' expr
    | expr '||' expr
    | <assoc=right> expr '=>' expr
    | expr '<=>' expr
    | <assoc=right> expr '?' expr ':' expr
    ;

// A formula repeats expr because its operators are ordinary names there: `G - 1`
// subtracts in a guard. Where both readings fit a formula, the operator wins.
formula
    : '(' formula ')'
    | NAME '(' formula (',' formula)* ')'
    | ('A' | 'E') '(' formula ')'
    | ('K' | 'GK' | 'DK' | 'GCK') '(' moduleName ',' formula ')'
    | ('!' | '-') formula
    | formula ('*' | '/' | '%') formula
    | formula ('+' | '-') formula
    | formula ('<' | '<=' | '>' | '>=') formula
    | formula ('==' | '!=') formula
    | ('AG' | 'AF' | 'AX' | 'EG' | 'EF' | 'EX' | 'G' | 'F' | 'X') formula
    | '<<' moduleName '>>' formula
    | formula '&&' formula
    | formula '||' formula
    | <assoc=right> formula '=>' formula
    | formula '<=>' formula
    | <assoc=right> formula '?' formula ':' formula
    | <assoc=right> formula 'U' formula
    | atom
    ;

atom: NUMBER | 'true' | 'false' | '.'? name | moduleName '.' name;

// Only `true`, `false`, `other` and `environment` are reserved.
name
    : NAME | 'class' | 'pomdp' | 'sync' | 'common' | 'Z' | 'agent' | 'init' | 'define' | 'group'
    | 'fair' | 'property' | 'public' | 'sees' | 'protocol' | 'bool'
    | 'A' | 'E' | 'K' | 'GK' | 'DK' | 'GCK' | 'AG' | 'AF' | 'AX' | 'EG' | 'EF' | 'EX' | 'G' | 'F' | 'X' | 'U'
    ;

// A property given on the command line.
loneFormula: formula ';'? EOF;

// The value of a constant, which the preprocessor reads ahead of the file.
loneExpr: expr EOF;

// What follows `#for`.
forHead: 'Z' name '~'? ':=' expr ';' expr ';' step '{' EOF;

step: ('+' '+' | '-' '-') name | name ('+' '+' | '-' '-') | name (':=' | '+=' | '-=') expr;

// What follows `#if`.
ifHead: expr '{' EOF;

// The inside of `${...}`.
pasted: (text | expr) EOF;

text: STRING | '$rpt' '(' text ',' text ',' expr ',' expr ')';

NAME: [a-zA-Z_] [a-zA-Z_0-9]*;
NUMBER: [0-9]+;
STRING: '"' ~["\n]* '"';
BLANK: [ \t\r\n\f]+ -> skip;
LINE_COMMENT: '//' ~[\n]* -> skip;
BLOCK_COMMENT: '/*' .*? '*/' -> skip;

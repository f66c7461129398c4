// ISPL, the input language of MCMAS 1.3.
//
// Expressions and formulas are flat runs of operators and operands. That keeps
// every decision to a token or two of lookahead, and it lets the frontend bind
// the operators, which ISPL does differently in CTL, LTL and CTL*.
grammar ISPL;

file       : semantics? agent+ evaluation initStates groups? fairness? formulae EOF ;
semantics  : 'Semantics' '=' (MULTI | SINGLE) ';' ;

agent      : 'Agent' agentName lobsvars? obsvars? vars? redStates? actions protocol evolution 'end' 'Agent' ;
agentName  : NAME | 'Environment' ;
lobsvars   : 'Lobsvars' '=' names ';' ;
obsvars    : 'Obsvars' ':' variable* 'end' 'Obsvars' ;
vars       : 'Vars' ':' variable* 'end' 'Vars' ;
variable   : NAME ':' ('boolean' | integer '..' integer | names) ';' ;
integer    : '-'? NUMBER ;
names      : '{' (NAME (',' NAME)*)? '}' ;
redStates  : 'RedStates' ':' (expr ';')? 'end' 'RedStates' ;
actions    : 'Actions' '=' names ';' ;
protocol   : 'Protocol' ':' permit* otherwise? 'end' 'Protocol' ;
permit     : expr ':' names ';' ;
otherwise  : 'Other' ':' names ';' ;
evolution  : 'Evolution' ':' change* 'end' 'Evolution' ;
change     : assignments=expr 'if' guard=expr ';' ;

evaluation : 'Evaluation' proposition* 'end' 'Evaluation' ;
proposition: NAME 'if' expr ';' ;
initStates : 'InitStates' expr ';' 'end' 'InitStates' ;
groups     : 'Groups' group* 'end' 'Groups' ;
group      : NAME '=' '{' agentName (',' agentName)* '}' ';' ;
fairness   : 'Fairness' (formula ';')* 'end' 'Fairness' ;
formulae   : 'Formulae' (property ';')* 'end' 'Formulae' ;
property   : logic=('LTL' | 'CTL*')? formula ;

// The text of a -formula flag.
loneProperty : property ';'? EOF ;

expr
    : ('!' | '~' | '-')* operand
      ( ('or' | 'and' | '=' | '<>' | '!=' | '<' | '<=' | '>' | '>=' | '|' | '^' | '&' | '+' | '-' | '*' | '/')
        ('!' | '~' | '-')* operand
      )*
    ;
operand
    : '(' expr ')'
    | (NAME | 'Environment') ('.' (NAME | 'Action'))?
    | ('Action' | NUMBER | 'true' | 'false')
    ;

formula  : modality* atom (('->' | 'or' | 'and' | 'U') modality* atom)* ;
modality
    : ('!' | 'AG' | 'AF' | 'AX' | 'EG' | 'EF' | 'EX' | 'A' | 'E' | 'G' | 'F' | 'X')
    | '<' NAME '>'
    ;
atom
    : '(' formula ')'
    | ('K' | 'GK' | 'GCK' | 'DK' | 'O') '(' agentName ',' formula ')'
    | agentName ('.' ('RedStates' | 'GreenStates'))?
    ;

MULTI   : 'MultiAssignment' | 'MA' ;
SINGLE  : 'SingleAssignment' | 'SA' ;
NAME    : [a-zA-Z] [a-zA-Z0-9_]* ;
NUMBER  : [0-9]+ ;
COMMENT : '--' ~[\r\n]* -> skip ;
SPACE   : [ \t\r\n\f]+ -> skip ;

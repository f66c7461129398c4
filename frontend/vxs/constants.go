package vxs

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"vtrans/frontend"
	"vtrans/internal/diag"
	"vtrans/ir"
)

const integerAsCondition = "an integer is not a condition; compare it with a value"

// value is an integer or a truth value that is known before the model runs.
type value struct {
	number  int64 // 1 or 0 for a truth value
	isTruth bool
}

func truth(holds bool) value {
	if holds {
		return value{1, true}
	}
	return value{0, true}
}

func (v value) asNumber() value { return value{number: v.number} }

func (v value) String() string {
	if v.isTruth {
		return strconv.FormatBool(v.number != 0)
	}
	return strconv.FormatInt(v.number, 10)
}

// errReported stands for a fault in a constant's declaration, which is in the log.
var errReported = errors.New("already reported")

// constants evaluates expressions over `common` constants and loop counters.
// It serves the preprocessor and the model alike, so that the two agree.
type constants struct {
	log       *diag.Log
	overrides map[string]string
	declared  map[string]*constant
	defines   map[string]*constant // those that a bare name may also stand for
	findMore  func()               // if set, may declare a name that is missing
	steps     int                  // operands evaluated so far
	depth     int
}

type constant struct {
	read       func() *expr // nil once it has been evaluated
	value      value
	err        error
	evaluating bool
}

func newConstants(overrides map[string]string, log *diag.Log) *constants {
	return &constants{log: log, overrides: overrides, declared: map[string]*constant{}}
}

// declare adds a constant, unless the name is taken. read gives its expression
// when it is first needed, or nil after logging why there is none.
func (c *constants) declare(name string, read func() *expr) {
	if c.declared[name] != nil {
		return
	}
	k := &constant{read: read}
	c.declared[name] = k
	if text, ok := c.overrides[name]; ok {
		n, ok := ir.Int.Parse(strings.TrimSpace(text))
		if *k = (constant{value: value{number: n}}); !ok {
			c.log.Errorf(diag.Pos{}, "-D %s=%s: the value must be an integer, within the integer limit of 2^62", name, text)
			k.err = errReported
		}
	}
}

func (c *constants) lookUp(name string, pos diag.Pos, in *loop) (value, error) {
	if c.declared[name] == nil && c.findMore != nil {
		c.findMore()
	}
	k := c.declared[name]
	if k == nil {
		known := slices.Collect(maps.Keys(c.declared))
		for ; in != nil; in = in.outer {
			known = append(known, in.counter)
		}
		if c.findMore != nil {
			return value{}, diag.Errorf(pos, "%s is not a loop counter or an earlier constant%s", name, diag.Suggest(name, known))
		}
		return value{}, diag.Errorf(pos, "%s is not a constant%s", name, diag.Suggest(name, known))
	}
	v, err := c.force(k, name, pos)
	return v.asNumber(), err
}

// force evaluates k on its first use.
func (c *constants) force(k *constant, name string, pos diag.Pos) (value, error) {
	switch {
	case k.evaluating:
		return value{}, diag.Errorf(pos, "the constant %s depends on itself", name)
	case k.read != nil:
		k.evaluating, k.err = true, errReported
		if e := k.read(); e != nil {
			if v, ok := c.evaluateOrLog(e); ok {
				k.value, k.err = v, nil
			}
		}
		k.evaluating, k.read = false, nil
	}
	return k.value, k.err
}

func (c *constants) evaluateOrLog(e *expr) (value, bool) {
	v, err := c.evaluate(e, nil)
	c.report(err)
	return v, err == nil
}

func (c *constants) report(err error) {
	if message := (diag.Message{}); errors.As(err, &message) {
		c.log.Errorf(message.Pos, "%s", message.Text)
	}
}

func tooDeep(pos diag.Pos) error {
	return diag.Errorf(pos, "%s", frontend.TooLongChain())
}

func (c *constants) evaluate(e *expr, in *loop) (value, error) {
	c.steps++
	c.depth++
	defer func() { c.depth-- }()
	if c.depth > frontend.Deepest {
		return value{}, tooDeep(e.pos)
	}
	switch e.kind {
	case literalExpr:
		return literal(e)
	case nameExpr:
		if e.qualifier != "" {
			return value{}, diag.Errorf(e.pos, "%s.%s is not a constant", e.qualifier, e.text)
		}
		for l := in; l != nil; l = l.outer {
			if c.steps++; l.counter == e.text {
				return l.value, nil
			}
		}
		if d := c.defines[e.text]; d != nil {
			return c.force(d, e.text, e.pos)
		}
		return c.lookUp(e.text, e.pos, in)
	case constantExpr:
		return c.lookUp(e.text, e.pos, nil)
	case prefixExpr:
		if e.text == "!" {
			holds, err := c.holds(e.args[0], in)
			return truth(!holds), err
		}
		v, err := c.evaluate(e.args[0], in)
		if err != nil {
			return v, err
		}
		return calculate("-", 0, v.number, e.pos)
	case conditionalExpr:
		holds, err := c.holds(e.args[0], in)
		if err != nil {
			return value{}, err
		} else if holds {
			return c.evaluate(e.args[1], in)
		}
		return c.evaluate(e.args[2], in)
	case callExpr:
		return c.call(e, in)
	default:
		return c.chain(e, in)
	}
}

func literal(e *expr) (value, error) {
	if e.text == "true" || e.text == "false" {
		return truth(e.text == "true"), nil
	}
	n, ok := ir.Int.Parse(e.text)
	if !ok {
		return value{}, diag.Errorf(e.pos, frontend.TooLarge)
	}
	return value{number: n}, nil
}

func (c *constants) holds(e *expr, in *loop) (bool, error) {
	v, err := c.evaluate(e, in)
	if err == nil && !v.isTruth {
		err = diag.Errorf(e.pos, integerAsCondition)
	}
	return v.number != 0, err
}

// checkCall says what is wrong with a call's name or number of arguments.
func checkCall(e *expr) error {
	switch n := len(e.args); e.text {
	case "abs":
		if n != 1 {
			return diag.Errorf(e.pos, "abs takes one argument, not %d", n)
		}
	case "mod", "div":
		if n != 2 {
			return diag.Errorf(e.pos, "%s takes two arguments, not %d", e.text, n)
		}
	case "min", "max":
	case "/":
		return diag.Errorf(e.pos, "VXS has no /; write div(a, b)")
	case "%":
		return diag.Errorf(e.pos, "VXS has no %%; write mod(a, b)")
	default:
		known := strings.Fields("abs div max min mod AF AG AX EF EG EX K DK GK GCK")
		return diag.Errorf(e.pos, "unknown function %s%s", e.text, diag.Suggest(e.text, known))
	}
	return nil
}

func (c *constants) call(e *expr, in *loop) (value, error) {
	if err := checkCall(e); err != nil {
		return value{}, err
	}
	result, err := c.evaluate(e.args[0], in)
	if err == nil && e.text == "abs" && result.number < 0 {
		return calculate("-", 0, result.number, e.pos)
	}
	for i := 1; i < len(e.args) && err == nil; i++ {
		var next value
		if next, err = c.evaluate(e.args[i], in); err == nil {
			result, err = calculate(e.text, result.number, next.number, e.pos)
		}
	}
	return result.asNumber(), err
}

func (c *constants) chain(e *expr, in *loop) (value, error) {
	left, err := c.evaluate(e.args[0], in)
	for _, l := range e.links {
		if err != nil {
			break
		}
		c.steps++
		if !isConnective(l.operator) {
			var right value
			if right, err = c.evaluate(l.operand, in); err == nil {
				left, err = calculate(l.operator, left.number, right.number, e.pos)
			}
			continue
		}
		switch holds := left.number != 0; {
		case !left.isTruth:
			err = diag.Errorf(e.pos, integerAsCondition)
		case l.operator == "&&" && !holds, l.operator == "||" && holds:
		case l.operator == "=>" && !holds:
			left = truth(true)
		default:
			var right bool
			right, err = c.holds(l.operand, in)
			left = truth(right != (l.operator == "<=>" && !holds))
		}
	}
	return left, err
}

func isConnective(operator string) bool {
	return operator == "&&" || operator == "||" || operator == "=>" || operator == "<=>"
}

// calculate applies an operator or function to two integers.
func calculate(operator string, a, b int64, pos diag.Pos) (value, error) {
	var result int64
	switch operator {
	case "==", "!=":
		return truth((a == b) == (operator == "==")), nil
	case "<", ">=":
		return truth((a < b) == (operator == "<")), nil
	case ">", "<=":
		return truth((a > b) == (operator == ">")), nil
	case "+":
		result = a + b
	case "-":
		result = a - b
	default:
		op := arithmeticOp(operator)
		if b == 0 && (op == ir.OpDiv || op == ir.OpMod) {
			return value{}, diag.Errorf(pos, "division by zero")
		}
		result = ir.Compute(op, a, b)
	}
	if !ir.Point(result).Bounded() {
		return value{}, diag.Errorf(pos, "this value is past the integer limit of 2^62")
	}
	return value{number: result}, nil
}

// arithmeticOp gives the operator for *, div, mod, min or max.
func arithmeticOp(name string) ir.Op {
	switch name {
	case "div":
		return ir.OpDiv
	case "mod":
		return ir.OpMod
	case "min":
		return ir.OpMin
	case "max":
		return ir.OpMax
	}
	return ir.OpMul
}

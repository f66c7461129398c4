package rational

import (
	"math"
	"math/big"
	"strconv"
)

// maxBits is the size past which a constant is rounded to a float64, as the
// source languages do from the start. Exact powers would grow without bound.
const maxBits = 4096

// constant is a rational number, an infinity, or NaN.
type constant struct {
	exact   *big.Rat // nil for the others
	special float64
}

func wholeConstant(n int64) constant { return constant{exact: new(big.Rat).SetInt64(n)} }

func floatConstant(f float64) constant {
	if r := new(big.Rat).SetFloat64(f); r != nil {
		return constant{exact: r}
	}
	return constant{special: f}
}

func exactConstant(r *big.Rat) constant {
	if bits(r) > maxBits {
		return floatConstant(constant{exact: r}.float())
	}
	return constant{exact: r}
}

func bits(r *big.Rat) int { return max(r.Num().BitLen(), r.Denom().BitLen()) }

func parseConstant(text string) (constant, bool) {
	// ParseFloat goes first, so that 1e999999999 is never written out in full.
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(f, 0) || math.IsNaN(f) {
		return constant{}, false
	}
	if f != 0 && len(text) < maxBits {
		if r, ok := new(big.Rat).SetString(text); ok {
			return exactConstant(r), true
		}
	}
	return floatConstant(f), true
}

func (c constant) float() float64 {
	if c.exact == nil {
		return c.special
	}
	f, _ := c.exact.Float64()
	return f
}

// whole returns c if it is an integer that fits.
func (c constant) whole() (int64, bool) {
	if c.exact == nil || !c.exact.IsInt() || !c.exact.Num().IsInt64() {
		return 0, false
	}
	return c.exact.Num().Int64(), true
}

func (c constant) less(d constant) bool {
	if c.exact != nil && d.exact != nil {
		return c.exact.Cmp(d.exact) < 0
	}
	return c.float() < d.float()
}

func (c constant) equal(d constant) bool {
	if c.exact != nil && d.exact != nil {
		return c.exact.Cmp(d.exact) == 0
	}
	return c.float() == d.float()
}

func (c constant) floor() constant {
	if c.exact == nil {
		return c
	}
	return constant{exact: new(big.Rat).SetInt(new(big.Int).Div(c.exact.Num(), c.exact.Denom()))}
}

// apply computes exactly where the result is rational, and as IEEE 754 otherwise.
func (c constant) apply(op Op, d constant) constant {
	if c.exact != nil && d.exact != nil {
		if r := applyExactly(op, c.exact, d.exact); r != nil {
			return exactConstant(r)
		}
	}
	x, y := c.float(), d.float()
	switch op {
	case Add:
		return floatConstant(x + y)
	case Mul:
		return floatConstant(x * y)
	case Quo:
		return floatConstant(x / y)
	case Pow:
		return floatConstant(math.Pow(x, y))
	case Log:
		return floatConstant(math.Log(x) / math.Log(y))
	case Mod:
		return floatConstant(math.NaN())
	}
	if math.IsNaN(x) || !math.IsNaN(y) && c.less(d) == (op == Min) {
		return c
	}
	return d
}

// applyExactly returns nil where it has no exact answer.
func applyExactly(op Op, x, y *big.Rat) *big.Rat {
	switch op {
	case Add:
		return new(big.Rat).Add(x, y)
	case Mul:
		return new(big.Rat).Mul(x, y)
	case Quo:
		if y.Sign() != 0 {
			return new(big.Rat).Quo(x, y)
		}
	case Pow:
		return power(x, y)
	case Log:
		return logarithm(x, y)
	case Mod:
		if x.IsInt() && y.IsInt() && y.Sign() != 0 {
			return new(big.Rat).SetInt(new(big.Int).Mod(x.Num(), y.Num()))
		}
	}
	return nil
}

// power returns x^y if that is rational and not too large.
func power(x, y *big.Rat) *big.Rat {
	const exponentBits = 13
	if bits(y) > exponentBits || x.Sign() == 0 {
		return nil
	}
	times, degree := new(big.Int).Abs(y.Num()), y.Denom()
	if int64(bits(x))*times.Int64() > 2*maxBits {
		return nil
	}
	num, den := root(x.Num(), degree), root(x.Denom(), degree)
	if num == nil || den == nil {
		return nil
	}
	if y.Sign() < 0 {
		num, den = den, num
	}
	return new(big.Rat).SetFrac(new(big.Int).Exp(num, times, nil), new(big.Int).Exp(den, times, nil))
}

// root returns the integer whose given power is n, or nil.
func root(n, degree *big.Int) *big.Int {
	if degree.Int64() == 1 {
		return n
	}
	if n.Sign() < 0 || !n.IsInt64() {
		return nil
	}
	guess := big.NewInt(int64(math.Round(math.Pow(float64(n.Int64()), 1/float64(degree.Int64())))))
	if new(big.Int).Exp(guess, degree, nil).Cmp(n) != 0 {
		return nil
	}
	return guess
}

// logarithm returns the integer k with base^k = x, or nil. In floating point,
// the logarithm of 1000 to base 10 falls just short of 3.
func logarithm(x, base *big.Rat) *big.Rat {
	guess := floatConstant(math.Round(math.Log(constant{exact: x}.float()) / math.Log(constant{exact: base}.float())))
	if guess.exact == nil {
		return nil
	}
	if p := power(base, guess.exact); p == nil || p.Cmp(x) != 0 {
		return nil
	}
	return guess.exact
}

package report

import (
	"fmt"
	"math"
)

// picture is a drawing of labelled dots and arrows, in pixels.
type picture struct {
	Width, Height int
	Dots          []dot
	Arrows        []arrow
	Captions      []caption
}

const dotRadius = 17

type dot struct {
	X, Y               int
	Label, Hint, Class string
}

type arrow struct {
	Path, Hint, Class string
	MiddleX, MiddleY  int
}

type caption struct {
	X, Y        int
	Text, Class string
}

// newArrow bows to its left, so that arrows in opposite directions stay apart.
// A greater bow keeps further arrows between the same dots apart too.
func newArrow(from, to dot, bow int) arrow {
	x1, y1, x2, y2 := float64(from.X), float64(from.Y), float64(to.X), float64(to.Y)
	if from.X == to.X && from.Y == to.Y {
		const corner = dotRadius * 3 / 4
		reach := 16 + 12*bow
		path := fmt.Sprintf("M%d %d c%d %d %d %d 4 10", from.X+corner, from.Y-corner, reach, -reach, reach+10, 10)
		return arrow{Path: path, MiddleX: from.X + corner + reach, MiddleY: from.Y - corner - reach/2}
	}
	const bowPerLength = 0.13
	bend := bowPerLength * float64(bow)
	cx, cy := (x1+x2)/2+(y2-y1)*bend, (y1+y2)/2-(x2-x1)*bend
	rim := func(x, y float64) (float64, float64) {
		scale := (dotRadius + 1) / math.Hypot(cx-x, cy-y)
		return x + (cx-x)*scale, y + (cy-y)*scale
	}
	x1, y1 = rim(x1, y1)
	x2, y2 = rim(x2, y2)
	return arrow{
		Path:    fmt.Sprintf("M%.0f %.0f Q%.0f %.0f %.0f %.0f", x1, y1, cx, cy, x2, y2),
		MiddleX: int(x1+2*cx+x2) / 4, MiddleY: int(y1+2*cy+y2) / 4,
	}
}

package report

import (
	"fmt"
	"image"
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
	reach             image.Rectangle // holds the whole curve
}

type caption struct {
	X, Y        int
	Text, Class string
}

// Bounds is the picture's frame, widened for the arrows and captions that stick out of it.
func (p picture) Bounds() image.Rectangle {
	const letterWidth, letterHeight = 8, 16
	bounds := image.Rect(0, 0, p.Width, p.Height)
	for _, a := range p.Arrows {
		bounds = bounds.Union(a.reach)
	}
	for _, c := range p.Captions {
		half := len(c.Text) * letterWidth / 2
		bounds = bounds.Union(image.Rect(c.X-half, c.Y-letterHeight/2, c.X+half, c.Y+letterHeight/2))
	}
	return bounds
}

// newArrow bows to its left, so that arrows in opposite directions stay apart.
// A greater bow keeps further arrows between the same dots apart too.
func newArrow(from, to dot, bow int) arrow {
	x1, y1, x2, y2 := float64(from.X), float64(from.Y), float64(to.X), float64(to.Y)
	if from.X == to.X && from.Y == to.Y {
		const corner = dotRadius * 3 / 4
		reach := 16 + 12*bow
		path := fmt.Sprintf("M%d %d c%d %d %d %d 4 10", from.X+corner, from.Y-corner, reach, -reach, reach+10, 10)
		x, y := from.X+corner+reach, from.Y-corner-reach/2
		return arrow{Path: path, MiddleX: x, MiddleY: y, reach: image.Rect(from.X, from.Y, x+10, y)}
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
	// The curve lies within its ends and the points halfway from them to (cx, cy).
	near := func(x, y float64) image.Rectangle {
		return image.Rect(int(x), int(y), int(x+cx)/2, int(y+cy)/2).Inset(-2)
	}
	return arrow{
		reach:   near(x1, y1).Union(near(x2, y2)),
		Path:    fmt.Sprintf("M%.0f %.0f Q%.0f %.0f %.0f %.0f", x1, y1, cx, cy, x2, y2),
		MiddleX: int(x1+2*cx+x2) / 4, MiddleY: int(y1+2*cy+y2) / 4,
	}
}

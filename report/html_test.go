package report

import (
	"fmt"
	"image"
	"slices"
	"testing"
)

// counters gives a trace in which each of so many variables counts the steps.
func counters(variables, steps int) *Trace {
	t := &Trace{Steps: make([]Step, steps)}
	for i := range t.Steps {
		for v := range variables {
			t.Steps[i].Changes = append(t.Steps[i].Changes, Value{fmt.Sprint("environment.fork", v), fmt.Sprint(i)})
		}
	}
	return t
}

func TestColumnsShareTheirOwnersName(t *testing.T) {
	table := counters(12, 60).table()
	if !slices.Equal(table.Owners, []owner{{"environment", 12}}) || table.Columns[0] != "fork0" {
		t.Errorf("the heading is %v over %v", table.Owners, table.Columns)
	}
	for i, row := range table.Rows {
		if row.Heading != (i == 0 || i == 25 || i == 50) {
			t.Errorf("heading above row %d: %v", i, row.Heading)
		}
	}
}

func TestColumnsThatDoNotFitBecomeLists(t *testing.T) {
	table := counters(20, 3).table()
	if table.Columns != nil || len(table.Rows[1].Cells) != 20 || len(table.Last) != 20 || table.Last[0].Value != "2" {
		t.Errorf("got %+v", table)
	}
}

func TestASingleStateIsShownInItsRow(t *testing.T) {
	if table := counters(3, 1).table(); len(table.Rows[0].Cells) != 3 || table.Unchanged != nil {
		t.Errorf("got %+v", table)
	}
}

func TestNothingIsDrawnOutsideThePicture(t *testing.T) {
	left, right := dot{X: 20, Y: 20}, dot{X: 980, Y: 20}
	p := picture{Width: 1000, Height: 40, Arrows: []arrow{newArrow(left, right, 1), newArrow(right, left, 3), newArrow(right, right, 5)}}
	for _, a := range p.Arrows {
		if middle := image.Pt(a.MiddleX, a.MiddleY); !middle.In(p.Bounds().Inset(-1)) {
			t.Errorf("%v is outside %v", middle, p.Bounds())
		}
	}
}

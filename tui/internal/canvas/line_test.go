package canvas

import (
	"math"
	"testing"
)

func TestALineHasOneDotForEachColumnOrRow(t *testing.T) {
	for ends, want := range map[[2]Point]string{
		{{0.5, 0.5}, {4.5, 2.4}}:  "##... ..##. ....#",
		{{1.5, 0.5}, {2.4, 2.5}}:  ".#... .#... ..#..",
		{{1.2, 1.9}, {3.1, 1.9}}:  "..... .###. .....",
		{{2.2, 1.2}, {2.2, 1.2}}:  "..... ..#.. .....",
		{{-1e9, 0.5}, {1e9, 0.5}}: "##### ..... .....",
		{{0, -1}, {5, -1}}:        "..... ..... .....",
	} {
		for from := range ends {
			c := newCanvas(5, 3, Empty)
			c.Line(ends[from], ends[1-from], white)
			if got := sketch(c); got != want {
				t.Errorf("from %v to %v: got %s, want %s", ends[from], ends[1-from], got, want)
			}
		}
	}
}

func TestADottedLinesDotsDoNotCrawlAsItsEndMoves(t *testing.T) {
	for _, from := range []float64{0.5 + 1, 0.5 + 2, 0.5 + 3} {
		c := newCanvas(10, 1, Empty)
		c.Dotted(Point{from, 0.5}, Point{9.5, 0.5}, white)
		if got := sketch(c); got != "...#..#..#" {
			t.Errorf("from %v: %s", from, got)
		}
	}
}

func TestASmoothLineHasItsWidth(t *testing.T) {
	c := newCanvas(50, 40, black)
	c.LineWidth = 3
	c.Line(Point{5, 5}, Point{45, 35}, white)
	if area, _ := ink(c); math.Abs(area-(50*3+math.Pi*1.5*1.5)) > 1 {
		t.Errorf("it covers %v", area)
	}
}

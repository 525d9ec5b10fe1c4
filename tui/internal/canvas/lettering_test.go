package canvas

import "testing"

func TestTextIsCentredAndClipped(t *testing.T) {
	c := Canvas{Matte: RGB(0, 0, 0)}
	c.Reset(40, 40)
	c.Write("H", Point{20, 20}, 20, RGB(255, 255, 255))
	var middle Point
	count := 0.0
	for i := range 40 * 40 {
		if c.At(i%40, i/40) != Empty {
			middle, count = Point{middle.X + float64(i%40) + 0.5, middle.Y + float64(i/40) + 0.5}, count+1
		}
	}
	if middle = middle.Scale(1 / count); !(middle.X > 19 && middle.X < 21 && middle.Y > 19 && middle.Y < 21) {
		t.Errorf("an H has its middle at %v", middle)
	}
	c.Reset(4, 4)
	c.Write("HHH", Point{2, 2}, 90, RGB(255, 255, 255))
	if c.At(2, 1) == Empty {
		t.Error("the bar of a large H misses a small canvas")
	}
}

func TestTextWidthKnowsWhatTheTypefaceLacks(t *testing.T) {
	for text, want := range map[string]bool{"9": true, "αЖé": true, "a地": false} {
		if _, canWrite := TextWidth(text); canWrite != want {
			t.Errorf("%q: %v", text, canWrite)
		}
	}
}

package canvas

import (
	"math"
	"testing"
)

func TestAnArcTakesTheDotsWithinItsBand(t *testing.T) {
	const radius, half = 20, 3.0
	centre := Point{30.2, 29.6}
	for _, arc := range [][2]float64{{0, 360}, {0, 90}, {30, 180}, {200, 300}, {-90, 45}, {180, 180}} {
		var c Canvas
		c.Reset(60, 60)
		c.Arc(centre, radius, half, arc[0], arc[1], RGB(1, 1, 1))
		for i := range 60 * 60 {
			x, y := float64(i%60)+0.5-centre.X, float64(i/60)+0.5-centre.Y
			distance := math.Inf(1)
			for step := 0.0; step <= arc[1]; step += 0.5 {
				sin, cos := math.Sincos((arc[0] + step) * math.Pi / 180)
				distance = min(distance, (x-radius*cos)*(x-radius*cos)+(y-radius*sin)*(y-radius*sin))
			}
			distance = math.Sqrt(distance)
			if math.Abs(distance-half) > 0.01 && (c.At(i%60, i/60) != Empty) != (distance < half) {
				t.Fatalf("the arc %v is wrong at %v, %v, which is %v from its middle", arc, x, y, distance)
			}
		}
	}
}

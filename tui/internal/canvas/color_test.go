package canvas

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestMarksLeaveTheChannelsAndEachOtherAlone(t *testing.T) {
	for shade := range Shades {
		c := RGB(1, 128, 255).InShade(Shades-1).along(Point{}, Point{1, -1}).InShade(shade)
		if r, g, b := c.RGB(); [3]uint8{r, g, b} != [3]uint8{1, 128, 255} || c.shade() != shade || c.stroke() != '/' || c.Tcell() != tcell.NewRGBColor(1, 128, 255) {
			t.Errorf("shade %d gives %x", shade, c)
		}
	}
	if black == Empty {
		t.Error("black is empty")
	}
}

func TestMixAndDistanceWorkOnEachChannelApart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	channelsOf := func(c Color) [3]float64 {
		r, g, b := c.RGB()
		return [3]float64{float64(r), float64(g), float64(b)}
	}
	for range 1000 {
		a, b, share := inked|Color(random.Uint32())&channels, inked|Color(random.Uint32())&channels, random.Float64()
		from, to, square := channelsOf(a), channelsOf(b), 0.0
		for k, got := range channelsOf(a.Mix(b, share)) {
			square += (to[k] - from[k]) * (to[k] - from[k])
			if want := from[k] + share*(to[k]-from[k]); math.Abs(got-want) > 1.5 {
				t.Fatalf("%v of the way from %x to %x, channel %d is %v, want %v", share, a, b, k, got, want)
			}
		}
		if a.Mix(b, 0) != a || a.Mix(b, 1) != b || a.distance(b) != int(square) {
			t.Fatalf("%x and %x have the ends %x and %x, and the distance %d", a, b, a.Mix(b, 0), a.Mix(b, 1), a.distance(b))
		}
	}
}

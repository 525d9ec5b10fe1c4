package ui

import (
	"testing"
	"time"
)

func TestANearTerminalKeepsItsColoursUnlessANarrowLinkMakesPlayChoppy(t *testing.T) {
	for _, c := range []struct {
		roundTrip        time.Duration
		hasBeenFast      bool
		fps, degradation int
	}{{100 * time.Millisecond, true, 40, 1}, {time.Millisecond, false, 40, 0}, {time.Millisecond, false, 10, 1}, {time.Millisecond, true, 10, 0}} {
		l := throughput{fps: c.fps}
		for range 2 {
			l.measure(c.roundTrip, c.hasBeenFast)
			l.adapt(time.Second, 0.9)
		}
		if l.degradation != c.degradation {
			t.Errorf("%+v: the degradation is %d", c, l.degradation)
		}
	}
}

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

func TestLagIsBoundedAndGoesOnceTheLinkHasRoom(t *testing.T) {
	l := throughput{fps: 3}
	for range 20 {
		l.adapt(time.Second, 0.9)
	}
	if l.lag != mostLag {
		t.Errorf("on a very slow link the lag is %v", l.lag)
	}
	for range 9 { // the rate stays low, as under --fps 3
		l.adapt(time.Second, 0)
	}
	if l.lag != 0 || l.degradation != 2 {
		t.Errorf("with room: %+v", l)
	}
}

package ui

import (
	"testing"
	"time"
)

func TestANearTerminalKeepsItsColoursUntilPlayIsChoppy(t *testing.T) {
	for _, c := range []struct {
		roundTrip        time.Duration
		fps, degradation int
	}{{100 * time.Millisecond, 40, 1}, {time.Millisecond, 40, 0}, {time.Millisecond, 10, 1}} {
		l := throughput{fps: c.fps}
		for range 2 {
			l.measure(c.roundTrip)
			l.adapt(time.Second, 0.9)
		}
		if l.degradation != c.degradation {
			t.Errorf("%+v: the degradation is %d", c, l.degradation)
		}
	}
}

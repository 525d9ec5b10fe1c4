package ui

import (
	"testing"
	"time"
)

func TestANearTerminalKeepsItsColoursUntilPlayIsChoppy(t *testing.T) {
	for _, c := range []struct {
		roundTrip   time.Duration
		fps, thrift int
	}{{100 * time.Millisecond, 40, 1}, {time.Millisecond, 40, 0}, {time.Millisecond, 10, 1}} {
		l := link{fps: c.fps}
		for range 2 {
			l.measure(c.roundTrip)
			l.adapt(time.Second, 0.9)
		}
		if l.thrift != c.thrift {
			t.Errorf("%+v: the thrift is %d", c, l.thrift)
		}
	}
}

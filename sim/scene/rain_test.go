package scene_test

import "testing"

// The hollows of the letters hold a few balls, and all the rest must get past.
func TestTheRainOnTheWordsDrainsAway(t *testing.T) {
	s, stats := play(t, "words", 40)
	if left := len(s.State.Balls); stats.Emitted < 1800 || left > 300 || stats.Jams > 0 {
		t.Errorf("%d balls are left, with %+v", left, stats)
	}
}

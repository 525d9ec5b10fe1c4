package ui

import "testing"

func TestOnlyABallCanBeFollowed(t *testing.T) {
	w := start(t, builtin(t, "free-piston"), 80, 24)
	w.typeSlowly("el")
	w.wantShown(t, "Only a ball can be followed")
	w.typeSlowly("nl")
	w.wantShown(t, "following")
}

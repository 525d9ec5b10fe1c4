//go:build unix

package e2e

import "testing"

func TestATableOpensInTheDialog(t *testing.T) {
	m := open(t, "carom cradle --paused").shows("Balls 6 ")
	m.write("lesson.csv", "Lesson;;\r\nX;Y;Radius\r\n1,5;2;0,5\r\n4;2;0,5\r\n")
	m.typeText("olesson.csv\r").shows("Balls 2 ")
}

func TestRandomBallsThatWereSetReachTheScreen(t *testing.T) {
	open(t, "carom --paused --balls 3 --speed 0 --set balls.2.mass=6 --set balls.2.vx=3").shows("Balls 3 ").typeText("5").shows("Total energy 27 ")
}

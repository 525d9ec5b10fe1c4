package geom

import "testing"

func TestAFlightInAFrameAgreesWithFiniteDifferences(t *testing.T) {
	const step = 1e-4
	c := seeded()
	for round := range 200 {
		f, now := c.flight(), c.between(1, 3)
		drive := Drive{Rate: c.between(-90, 90), Pivot: c.point(3)}
		if round%2 == 0 {
			drive = Drive{By: c.point(5), Duration: 4}
		}
		local := func(t float64) Vec {
			return rotated(positionAt(f, t), drive.Pivot, -drive.Rate*(now+t)).Sub(drive.By.Scale((now + t) / 4))
		}
		frame := drive.At(Clock{Elapsed: now})
		got := frame.Local(f)
		wantVec(t, "the position", got.Position, local(0), 1e-13)
		wantVec(t, "the velocity", got.Velocity, local(step).Sub(local(-step)).Scale(0.5/step), 1e-5)
		wantVec(t, "the acceleration", got.Acceleration, local(step).Add(local(-step)).Sub(local(0).Scale(2)).Scale(1/(step*step)), 1e-4)
		wantVec(t, "the position in the world", frame.ToWorld(local(0)), f.Position, 1e-13)
	}
}

package model

import (
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/testkit"
)

// A drive of speed 1 pushes a mass of 2 and size 4, with a gravity of 1 and m·v² = 50.
const driveLimit = (300*2*(1+2)*(1+2) + 4*50) / 4.0

// give is how long it may push at twice that limit, in seconds.
const give = 0.15 * (300*2*(1+2)*1 + 4*50) / driveLimit

func pushed(s Strain, force, from, to float64) Strain {
	return s.Under(&Push{From: from, To: to, Work: force * (to - from), Speed: 1, Size: 4, Energy: 50, Load: Load{Mass: 2}}, 1)
}

func TestADriveStallsOnlyPastItsLimitAndAfterSomeWay(t *testing.T) {
	testkit.Equal(t, "just under the limit, for long", pushed(Strain{}, 0.999*driveLimit, 0, 1e4).Stalls(), false)
	testkit.Equal(t, "just over it", pushed(Strain{}, 1.001*driveLimit, 0, 1e4).Stalls(), true)
	testkit.Equal(t, "at twice it, briefly", pushed(Strain{}, 2*driveLimit, 0, 0.99*give).Stalls(), false)
	testkit.Equal(t, "for a little longer", pushed(Strain{}, 2*driveLimit, 0, 1.01*give).Stalls(), true)
}

func TestStrainAddsUpAndEasesBetweenPushes(t *testing.T) {
	first := pushed(Strain{}, 2*driveLimit, 0, 0.75*give)
	testkit.Equal(t, "with no pause", pushed(first, 2*driveLimit, 0.75*give, 1.5*give).Stalls(), true)
	testkit.Equal(t, "after a pause", pushed(first, 2*driveLimit, 1.35*give, 2.1*give).Stalls(), false)
	testkit.Equal(t, "after a fifth of the first", pushed(Strain{}.Toward(first, 0.2), 2*driveLimit, 0.75*give, 1.5*give).Stalls(), false)
}

func TestARollerDrivesByFrictionAlone(t *testing.T) {
	for _, c := range []struct{ along, across, friction, want float64 }{{3, 0, 1, 3}, {0, 4, 0, 0}, {0, 4, 0.5, 2}, {-3, 4, 0.25, 4}, {3, 4, 9, 5}} {
		testkit.Near(t, "speed", Material{Friction: c.friction}.DriveSpeed(geom.Vec{X: c.along, Y: c.across}, geom.Vec{X: 1}, 0, 1), c.want, 1e-15)
	}
}

package island

import (
	"cmp"
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Every threshold follows from one tolerance, in an island's own units: its least size, the
// acceleration that presses it together, and the speed and the time that those two make.
const (
	tolerance = geom.Touch

	// A solve is this many times as fine, and a load is this many times what a solve can tell from none.
	solveShare, leastLoads = 1e-3, 30

	// speedRounding is the share of the top speed that a solve cannot tell from 0.
	speedRounding = 1e-14

	// A step lasts no more than this many units of time. No body goes farther than its size in it,
	// and no surface turns by more than mostTurn, in radians.
	longestStep, mostTurn = 10, 0.1

	// The tolerance of a crowd widens up to mostCrowding times a few bodies, and never past a seam.
	mostCrowding, mostEasing = 16, geom.Seam / tolerance
)

// scale is an island's thresholds.
type scale struct {
	isPressed           bool
	time                float64 // the unit, in seconds
	moment              float64 // the length of an implicit step, whose error is its square
	instant             float64 // the shortest smooth step with links; over a kink, its error is its length
	longest             float64 // that of a smooth one
	length, speed, work float64 // the errors that a step may make
	easing              float64 // how many times those a crowd may make, wherever that opens or closes no contact
	fineSpeed, finePull float64 // the velocity and the acceleration that a solve is right to
	stagePull           float64 // the acceleration within a step, which need not tell rest from motion
	weakPull            float64 // what a load must pull with, or friction be over its limit by, to end a step
}

// measure finds the scale of a state that has been placed, and that something presses with at least an acceleration.
func (s *Stepper) measure(at *state, pressing float64) {
	size, topSpeed, longest, mass := geom.Never, 0.0, geom.Never, 0.0
	for k := range s.island.Members {
		own, v := s.island.Members[k].Size(), &at.velocities[k]
		mass += s.island.Members[k].Mass
		size, topSpeed, longest = min(size, own), max(topSpeed, math.Sqrt(v.Dot(v))), min(longest, own/v.Linear.Len())
	}
	for k := range s.island.contacts {
		c := &s.island.contacts[k]
		spin := math.Abs(c.shape.Spin)
		pressing = max(pressing, math.Abs(c.Normal.Bend), spin*spin*c.approach.Point.Sub(c.shape.Pivot).Len())
		topSpeed, longest = max(topSpeed, c.surface.VelocityAt(c.approach.Point).Len()), min(longest, mostTurn/spin)
	}
	pressing = max(pressing, s.linkPressing(at, size))
	isPressed := pressing > 0
	pressing = cmp.Or(pressing, topSpeed*topSpeed/size, size) // any unit serves then
	speed, time := math.Sqrt(size*pressing), math.Sqrt(size/pressing)
	longest = min(longest, longestStep*time)
	tick := math.Nextafter(s.island.Start, geom.Never) - s.island.Start
	fine := max(tolerance*solveShare*speed, speedRounding*topSpeed)
	moment := max(min(math.Sqrt(tolerance)*time, solveShare*longest), 4*tick)
	easing := s.island.easing(size)
	s.scale = scale{
		isPressed: isPressed, time: time, moment: moment, instant: max(tolerance*solveShare*time, 4*tick), longest: max(longest, moment),
		length: max(tolerance*size, s.scenery.Rounding()), speed: fine / solveShare, work: mass * (speed + topSpeed) * fine / (solveShare * solveShare),
		fineSpeed: fine, finePull: fine / time / 10, stagePull: 10 * easing * fine / time, easing: easing, weakPull: leastLoads * fine / moment,
	}
}

// easing is how many times the tolerance an island of a least size may be out by. For more than a few bodies it grows with the
// square of their number, and by as much as their taut links are longer than they are wide, since those set the scale of the motion.
func (is *Island) easing(size float64) float64 {
	crowding, shortest := min(float64(len(is.Members))/model.FewBodies, mostCrowding), 0.0
	if crowding <= 1 {
		return 1
	}
	for k := range is.tethers {
		if length := is.tethers[k].length; k == 0 || length < shortest {
			shortest = length
		}
	}
	return min(crowding*crowding*max(1, shortest/(2*size)), mostEasing)
}

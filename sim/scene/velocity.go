package scene

import "example.com/carom/sim"

// polar is the speed and the angle of the ball that is being read, until they are made its velocity.
type polar struct{ speed, angle float64 }

// finishVelocity works out that of a ball with a speed or an angle. A file uses one pair
// of keys, but a setting may use the other, and keeps what it does not name.
func (r *reader) finishVelocity(b *sim.Ball, keys keySet) {
	speed, angle, given := r.polar.speed, r.polar.angle, b.Velocity
	r.polar = polar{}
	if !keys.has("speed") && !keys.has("angle") {
		return
	}
	setsPolar, setsComponents := keys.isSet("speed") || keys.isSet("angle"), keys.isSet("vx") || keys.isSet("vy")
	hasComponents := keys.has("vx") || keys.has("vy")
	heading, flat := sim.Heading(angle), xy(given.X, given.Y)
	switch {
	case hasComponents && setsPolar == setsComponents:
		r.failAt(keys.start, "give either vx and vy, or speed and angle, not both")
	case speed < 0 || speed > 1e9:
		r.failAt(keys.start, "speed is %v, but must be from 0 to 1e9", speed)
	case hasComponents && setsPolar && !keys.has("speed"):
		speed = flat.Len()
	case hasComponents && setsPolar && !keys.has("angle") && flat.Len() > 0:
		heading = xy(flat.X/flat.Len(), flat.Y/flat.Len())
	default:
		r.require(keys, "speed")
		if speed > 0 && setsPolar && !keys.has("angle") {
			r.failAt(keys.start, "it is at rest, so it needs an angle as well as a speed")
		} else if speed > 0 {
			r.require(keys, "angle")
		}
	}
	b.Velocity = sim.Vec{Z: given.Z}.Add(heading.Scale(speed))
	if keys.isSet("vx") {
		b.Velocity.X = given.X
	}
	if keys.isSet("vy") {
		b.Velocity.Y = given.Y
	}
}

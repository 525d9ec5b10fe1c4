package scene

import "example.com/carom/sim"

// velocity works out that of a ball with a speed or an angle; given holds its vx, vy and vz.
// A file uses one pair of keys, but a setting may use the other, and keeps what it does not name.
func (r *reader) velocity(keys keySet, given sim.Vec, speed, angle float64) sim.Vec {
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
	velocity := sim.Vec{Z: given.Z}.Add(heading.Scale(speed))
	if keys.isSet("vx") {
		velocity.X = given.X
	}
	if keys.isSet("vy") {
		velocity.Y = given.Y
	}
	return velocity
}

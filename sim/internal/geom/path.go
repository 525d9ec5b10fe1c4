package geom

// Path is a motion over a time, as a polynomial in the share of that time.
type Path struct {
	Terms  [6]Vec
	Length float64 // seconds
}

// Parabola is the path of a steady acceleration.
func Parabola(position, velocity, acceleration Vec, length float64) Path {
	return Path{[6]Vec{position, velocity.Scale(length), acceleration.Scale(length * length / 2)}, length}
}

// Cubic is Hermite's: it shifts a value by so much, with a rate at each end.
func Cubic(start, shift Vec, rates [2]Vec, length float64) Path {
	first := rates[0].Scale(length)
	miss, turn := shift.Sub(first), rates[1].Sub(rates[0]).Scale(length)
	return Path{[6]Vec{start, first, miss.Scale(3).Sub(turn), turn.Sub(miss.Scale(2))}, length}
}

// Quintic is [Cubic] with an acceleration at each end too.
func Quintic(start, shift Vec, velocities, accelerations [2]Vec, length float64) Path {
	p := Parabola(start, velocities[0], accelerations[0], length)
	miss := shift.Sub(p.Terms[1]).Sub(p.Terms[2])
	turn := velocities[1].Sub(velocities[0]).Scale(length).Sub(p.Terms[2].Scale(2))
	jerk := accelerations[1].Sub(accelerations[0]).Scale(length * length / 2)
	p.Terms[3] = miss.Scale(10).Sub(turn.Scale(4)).Add(jerk)
	p.Terms[4] = turn.Scale(7).Sub(miss.Scale(15)).Sub(jerk.Scale(2))
	p.Terms[5] = miss.Scale(6).Sub(turn.Scale(3)).Add(jerk)
	return p
}

// At returns the value and its rate after a time.
func (p *Path) At(t float64) (value, rate Vec) {
	share := t / p.Length
	value = p.Terms[5]
	for k := 4; k >= 0; k-- {
		value, rate = value.Scale(share).Add(p.Terms[k]), rate.Scale(share).Add(value)
	}
	return value, rate.Scale(1 / p.Length)
}

// AccelerationAt returns the rate of the rate.
func (p *Path) AccelerationAt(t float64) (acceleration Vec) {
	for k := 5; k >= 2; k-- {
		acceleration = acceleration.Scale(t / p.Length).Add(p.Terms[k].Scale(float64(k * (k - 1))))
	}
	return acceleration.Scale(1 / (p.Length * p.Length))
}

// Travel is a bound on the length of the whole path.
func (p *Path) Travel() (sum float64) {
	for _, term := range p.Terms[1:] {
		sum += term.Len()
	}
	return sum
}

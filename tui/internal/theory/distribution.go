package theory

import "math"

// Distribution returns the name of the law for a ball's quantity, by its key, and the share of balls that
// it gives for a unit of the quantity. The function is nil where no law applies.
func (g Gas) Distribution(key string) (law string, density func(float64) float64) {
	switch {
	case g.WhyNotMaxwell() != "":
	case key == "ball.speed":
		return "Maxwell-Boltzmann", g.SpeedDensity
	case key == "ball.vx" || key == "ball.vy" || key == "ball.vz":
		return "Maxwell-Boltzmann", g.velocityDensity
	case key == "ball.height" && g.state.Gravity > 0 && len(g.state.Obstacles) == 0 && g.fillAtFloor() < mostBarometricFill:
		return "barometric law", g.heightDensity
	}
	return "", nil
}

// The barometric law is that of an ideal gas. At this fill, discs already press a quarter harder than one.
const mostBarometricFill = 0.1

// meanOverMasses averages a density that depends on m/kT.
func (g Gas) meanOverMasses(density func(a float64) float64) float64 {
	sum, count := 0.0, 0.0
	for i := 0; i < len(g.state.Balls); i += 1 + len(g.state.Balls)/mostMasses {
		sum, count = sum+density(g.state.Balls[i].Mass/g.temperature), count+1
	}
	return sum / count
}

// SpeedDensity is the Maxwell-Boltzmann share of balls a unit of speed, for
// this mix of masses.
func (g Gas) SpeedDensity(speed float64) float64 {
	return g.meanOverMasses(func(a float64) float64 {
		density := a * speed * math.Exp(-a*speed*speed/2)
		if g.dimensions == 3 {
			density *= speed * math.Sqrt(2*a/math.Pi)
		}
		return density
	})
}

func (g Gas) velocityDensity(v float64) float64 {
	return g.meanOverMasses(func(a float64) float64 { return math.Sqrt(a/(2*math.Pi)) * math.Exp(-a*v*v/2) })
}

// heightDensity falls as exp(−mgh/kT), from the floor to the ceiling.
func (g Gas) heightDensity(height float64) float64 {
	return g.meanOverMasses(func(a float64) float64 {
		rate := a * g.state.Gravity
		return rate * math.Exp(-rate*height) / -math.Expm1(-rate*g.state.Arena.Y)
	})
}

func (g Gas) fillAtFloor() float64 { return g.state.Fill() * g.state.Arena.Y * g.heightDensity(0) }

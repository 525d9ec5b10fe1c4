package scene

import "example.com/carom/sim"

func gas3D() (sim.State, error) {
	s := sim.State{Arena: sim.Vec{X: 300, Y: 200, Z: 200}, Restitution: 1}
	err := s.Scatter(sim.Scatter{Count: 16, Seed: 3, Radius: 22, Speed: 80})
	return s, err
}

func pile3D() (sim.State, error) {
	s := sim.State{Arena: sim.Vec{X: 240, Y: 220, Z: 200}, Gravity: 250, Restitution: 0.6}
	err := s.Scatter(sim.Scatter{Count: 48, Seed: 1, Radius: 22, Speed: 30})
	paint(s.Balls, stripes(s.Arena.Y))
	return s, err
}

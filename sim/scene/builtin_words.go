package scene

import "example.com/carom/sim"

func words() (sim.State, error) {
	s := Rain(xy(400, 300), 0)
	letters, err := Text("carom", s.Arena)
	s.Obstacles = []sim.Obstacle{letters}
	return s, err
}

package sim_test

import (
	"fmt"
	"log"

	"example.com/carom/sim"
)

// A ball of mass 3 runs into one of mass 1.
func Example() {
	world, err := sim.New(sim.State{
		Arena:       sim.Vec{X: 100, Y: 100},
		Restitution: 1,
		Balls: []sim.Ball{
			{Position: sim.Vec{X: 20, Y: 50}, Velocity: sim.Vec{X: 4}, Radius: 1, Mass: 3},
			{Position: sim.Vec{X: 30, Y: 50}, Radius: 1, Mass: 1},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	world.Watch(func(c sim.Collision) bool {
		fmt.Printf("%v hits %v at %g s, with impulse %g\n", c.A, c.B, c.Time, c.Impulse)
		return true
	})
	world.AdvanceTo(5)
	for _, b := range world.State().Balls {
		fmt.Printf("x = %g, vx = %g\n", b.Position.X, b.Velocity.X)
	}
	// Output:
	// ball 1 hits ball 2 at 2 s, with impulse 6
	// x = 34, vx = 2
	// x = 48, vx = 6
}

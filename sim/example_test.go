package sim_test

import (
	"errors"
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

func twoBalls() *sim.World {
	world, err := sim.New(sim.State{Arena: sim.Vec{X: 100, Y: 50}, Restitution: 1, Balls: []sim.Ball{
		{Position: sim.Vec{X: 20, Y: 25}, Radius: 2},
		{Position: sim.Vec{X: 60, Y: 25}, Radius: 2},
	}})
	if err != nil {
		log.Fatal(err)
	}
	return world
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func ExampleWorld_AddBall() {
	world := twoBalls()
	number, err := world.AddBall(sim.Ball{Position: sim.Vec{X: 80, Y: 25}, Velocity: sim.Vec{Y: 5}, Radius: 3})
	must(err)
	world.AdvanceTo(2)
	ball, err := world.Ball(number)
	must(err)
	fmt.Println(number, ball.Position, ball.Mass)
	// Output: 3 {80 35 0} 9
}

// A ball keeps its number when an earlier one goes, though its index changes.
func ExampleWorld_RemoveBall() {
	world := twoBalls()
	must(world.RemoveBall(1))
	fmt.Println(world.Count(sim.KindBall), world.Index(sim.KindBall, 2), world.Number(sim.KindBall, 0))
	_, err := world.Ball(1)
	fmt.Println(errors.Is(err, sim.ErrNotFound))
	// Output:
	// 1 0 2
	// true
}

func ExampleWorld_SetBall() {
	world := twoBalls()
	ball, err := world.Ball(2)
	must(err)
	ball.Position.X = 500
	if invalid, ok := errors.AsType[*sim.InvalidError](world.SetBall(2, ball)); ok {
		fmt.Println(invalid)
	}
	// Output: ball 2: x is 500, outside the arena (0 to 100)
}

func ExampleWorld_Push() {
	world := twoBalls()
	must(world.Push(1, sim.Vec{X: 48}))
	world.AdvanceTo(4) // it hits the second ball at 3 s
	ball, err := world.Ball(2)
	must(err)
	fmt.Println(ball.Position.X, ball.Velocity.X, world.IsStill())
	// Output: 72 12 false
}

func ExampleWorld_At() {
	world := twoBalls()
	_, err := world.AddObstacle(sim.Obstacle{Shape: sim.Peg, Position: sim.Vec{X: 40, Y: 10}, Radius: 5})
	must(err)
	fmt.Println(world.At(sim.Vec{X: 61, Y: 25}))
	fmt.Println(world.At(sim.Vec{X: 40, Y: 12}))
	// Output:
	// ball 2
	// obstacle 1
}

// A ball in the way of an obstacle is pushed aside.
func ExampleWorld_SetObstacle() {
	world := twoBalls()
	number, err := world.AddObstacle(sim.Obstacle{Shape: sim.Peg, Position: sim.Vec{X: 50, Y: 25}, Radius: 5})
	must(err)
	peg, err := world.Obstacle(number)
	must(err)
	peg.Radius = 10
	must(world.SetObstacle(number, peg))
	fmt.Println(world.Separated())
	must(world.RemoveObstacle(number))
	// Output: [1]
}

func ExampleWorld_Scatter() {
	world := twoBalls()
	must(world.Scatter(sim.Scatter{Count: 10, Radius: 1}))
	fmt.Println(world.Count(sim.KindBall), world.Settings().Arena.X)
	// Output: 12 100
}

// A ball falls 23 to the floor in a second, and leaves it at half the speed.
func ExampleWorld_SetGravity() {
	world := twoBalls()
	world.AdvanceTo(1)
	must(world.SetGravity(46))
	must(world.SetRestitution(0.5))
	world.AdvanceTo(2.25)
	ball, err := world.Ball(1)
	must(err)
	fmt.Println(ball.Velocity.Y)
	// Output: -11.5
}

// Reversing every velocity plays an elastic world backward.
func ExampleWorld_SetVelocities() {
	world := twoBalls()
	must(world.Push(1, sim.Vec{X: 48}))
	world.AdvanceTo(4)
	must(world.SetVelocities(func(b sim.Ball) sim.Vec { return b.Velocity.Scale(-1) }))
	world.AdvanceTo(8)
	ball, err := world.Ball(2)
	must(err)
	fmt.Println(ball.Position.X)
	// Output: 60
}

// One scratch world can try many futures.
func ExampleWorld_CopyFrom() {
	world, trial := twoBalls(), twoBalls()
	for _, impulse := range []float64{48, 72} {
		trial.CopyFrom(world)
		must(trial.Push(1, sim.Vec{X: impulse}))
		trial.AdvanceTo(4)
		ball, err := trial.Ball(2)
		must(err)
		fmt.Println(ball.Position.X)
	}
	// Output:
	// 72
	// 96
}

// A ball that skids on a rough floor ends up rolling, at 5/7 of its speed.
func ExampleSurface() {
	world, err := sim.New(sim.State{
		Arena: sim.Vec{X: 100, Y: 10}, Gravity: 9.81, Walls: sim.Surface{Friction: sim.Stated(0.3)},
		Balls: []sim.Ball{{Position: sim.Vec{X: 1, Y: 9.5}, Velocity: sim.Vec{X: 7}, Radius: 0.5}},
	})
	must(err)
	world.AdvanceTo(2)
	ball := world.State().Balls[0]
	fmt.Printf("%.9g %.9g\n", ball.Velocity.X, ball.Spin.Z)
	// Output: 5 10
}

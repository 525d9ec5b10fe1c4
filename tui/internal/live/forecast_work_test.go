package live

import (
	"testing"

	"example.com/carom/sim"
)

func TestAForecastGivesUpOnABallThatRattlesBetweenWalls(t *testing.T) {
	world, err := sim.New(sim.State{Arena: sim.Vec{X: 3, Y: 1000}, Restitution: 1, Balls: []sim.Ball{
		{Position: sim.Vec{X: 1.5, Y: 500}, Velocity: sim.Vec{Y: 1}, Radius: 1},
		{Position: sim.Vec{X: 1.5, Y: 10}, Velocity: sim.Vec{X: 1e7}, Radius: 1},
	}})
	if err != nil {
		t.Fatal(err)
	}
	tracePaths(world, world.Clone(), sim.ID{Kind: sim.KindBall, Number: 1}, forecastGap)
	if hits := world.Stats().WallCollisions; hits > 2*forecastWork {
		t.Errorf("it went on through %d hits", hits)
	}
}

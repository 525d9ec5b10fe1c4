package ui

import (
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// chute has ball 1 about to be drained, and balls 2 and 3 to meet later.
func chute() edit.SceneSpec {
	ball := func(x, y, vx float64) sim.Ball {
		return sim.Ball{Position: sim.Vec{X: x, Y: y}, Velocity: sim.Vec{X: vx}, Radius: 10}
	}
	return sceneOf(sim.State{
		Balls: []sim.Ball{ball(70, 50, 200), ball(50, 150, 100), ball(200, 150, 0), ball(300, 250, 100)},
		Zones: []sim.Zone{{Position: sim.Vec{X: 100, Y: 50}, Radius: 20, Drain: true}},
	})
}

func TestABallKeepsItsNumberPastADrain(t *testing.T) {
	w := start(t, chute(), 80, 24)
	w.typeKeys("nnnc")
	w.wantShown(t, "Balls 3 ", "Ball 3 ", "ball 2 hit ball 3")
	w.typeKeys("Nxn")
	w.wantShown(t, "Balls 2 ", "Ball 3 ")
	w.typeKeys("5")
	w.wantShown(t, "Drains -2M")
}

func TestADrainedBallIsLetGo(t *testing.T) {
	w := start(t, chute(), 80, 24)
	w.typeKeys("n")
	w.play(10)
	w.wantShown(t, "Balls 3 ", "Click a ball")
}

func TestTheForecastFollowsItsBallsPastADrain(t *testing.T) {
	w := start(t, chute(), 80, 24)
	w.typeKeys("nni\t0\t1\r")
	w.text()
	forecast := w.world.Forecast
	if len(forecast) != 2 || forecast[1].Ball.Number != 3 || forecast[0].Hits[0].Sub(sim.Vec{X: 180, Y: 150}).Len() > 1e-9 {
		t.Errorf("the forecast is %+v", forecast)
	}
}

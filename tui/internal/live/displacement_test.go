package live

import (
	"math"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
)

func TestAChangeOfThePeriodicBoxMovesNoDisplacement(t *testing.T) {
	const speed = 30 // so it has gone round three times in the first second
	ring := edit.SceneSpec{Scene: scene.Scene{State: sim.State{
		Arena: sim.Vec{X: 10, Y: 10}, Periodic: sim.Axes{true}, Restitution: 1,
		Balls: []sim.Ball{{Position: sim.Vec{X: 4, Y: 5}, Velocity: sim.Vec{X: speed}, Radius: 1}},
	}}}
	session(t, ring, Options{Paused: true}, func(t *testing.T, client *Client) {
		check := func(when string) {
			t.Helper()
			v := view(client)
			msd, distance := measure.Find("mean_squared_displacement").OfWorld(&v.Recording.Now), measure.Find("ball.distance").OfBall(&v.Recording.Tracks[0])
			own := measure.Find("zone.own").OfZone(&v.Recording.Now.Zones[0])
			if want := speed * v.Time; math.Abs(math.Sqrt(msd)-want) > 1e-9 || math.Abs(distance-want) > 1e-9 || (own == 1) != (v.Balls[0].Position.X < v.Arena.X/2) {
				t.Errorf("%s, the MSD is %v and the distance %v, but it has gone %v; %v began on the left", when, msd, distance, want, own)
			}
		}
		steps(client, 120)
		client.Edit(edit.SetPeriodic("walls", 0, false))
		check("with walls")
		client.Edit(edit.SetPeriodic("seam", 0, true))
		client.Edit(edit.Resize("width", func(arena *sim.Vec) { arena.X = 13 }))
		check("in a wider box")
		steps(client, 30)
		check("later")
		for range 5 { // to the edits, past each of the three, and a second more
			client.Rewind()
		}
		check("after a rewind")
	})
}

package live

import (
	"math"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

func TestTiltingAddsNoEnergy(t *testing.T) {
	for _, gravity := range []float64{0, 50} {
		spec := random(300, 8)
		spec.Scene.State.Gravity = gravity
		session(t, spec, Options{}, func(t *testing.T, client *Client) {
			client.Edit(edit.Tilt(2))
			before := view(client).Totals()
			for range 180 {
				client.Edit(edit.Tilt(2))
				time.Sleep(20 * time.Millisecond)
			}
			v := view(client)
			if gain := (v.Totals().Kinetic+v.Totals().Potential)/(before.Kinetic+before.Potential) - 1; gain > 1e-6 || v.Obstacles[0].Angle != 2 || v.Notices > 0 {
				t.Errorf("gravity %v: a gain of %g, at %v degrees, with %q", gravity, gain, v.Obstacles[0].Angle, v.Notice)
			}
		})
	}
}

func TestRandomBallsShrinkAsTheCrowdGrows(t *testing.T) {
	session(t, random(12, 0), Options{Paused: true}, func(t *testing.T, client *Client) {
		first := view(client).Balls[0]
		for _, count := range []int{40, 400, 4000, -4440} {
			client.Edit(edit.Add(count))
			if v := view(client); v.Fill() < 0.08 || v.Fill() > 0.2 || v.Notices > 0 {
				t.Errorf("%d balls fill %v, with %q", len(v.Balls), v.Fill(), v.Notice)
			}
		}
		if b := view(client).Balls[0]; math.Abs(b.Radius/first.Radius-1)+math.Abs(b.Velocity.Len()/first.Velocity.Len()-1) > 1e-9 {
			t.Errorf("the first ball has gone from %+v to %+v", first, b)
		}
	})
}

func TestAnotherClientsZoneStaysSelectedWhenAnEarlierOneGoes(t *testing.T) {
	session(t, tap(true), Options{Paused: true}, func(t *testing.T, client *Client) {
		other := client.session.Join(Visitor{})
		other.Edit(edit.TemplateNamed("Drain").PlaceInTheOpen())
		view(other)
		client.SelectNext(1, sim.KindZone)
		client.Edit(edit.Delete())
		if mine, theirs := view(client).Selected, view(other).Selected; mine.Kind != "" || theirs != view(other).ID(sim.KindZone, 0) {
			t.Errorf("the selections are %+v and %+v", mine, theirs)
		}
	})
}

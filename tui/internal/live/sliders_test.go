package live

import (
	"math"
	"strings"
	"testing"
	"time"

	"example.com/carom/tui/internal/edit"
)

func TestSizeAndSpeedActOnOldBallsAndNew(t *testing.T) {
	spec := random(30, 20)
	spec.Random.Speed = 10
	session(t, spec, Options{Paused: true}, func(t *testing.T, client *Client) {
		client.Edit(edit.Nudge(edit.Size, -1))
		client.Edit(edit.Nudge(edit.Speed, 1))
		client.Edit(edit.Add(1))
		for _, b := range view(client).Balls {
			if math.Abs(b.Radius-18)+math.Abs(b.Velocity.Len()-12.5)+math.Abs(b.Mass-400) > 1e-9 {
				t.Fatalf("got %+v, want radius 18, speed 12.5 and mass 400", b)
			}
		}
		client.Edit(edit.Slide(edit.Size, 1))
		if v := view(client); !strings.Contains(v.Notice, "no room") || v.Fill() < 0.7 {
			t.Errorf("growth ends at %s with %q", v.Sliders[edit.Size].Value, v.Notice)
		}
	})
}

func TestTempoIsNotSpeed(t *testing.T) {
	session(t, random(5, 3), Options{}, func(t *testing.T, client *Client) {
		energy := view(client).Totals().Kinetic
		for share, want := range map[float64]float64{0: 0.05, 1: 20} {
			client.Edit(edit.Slide(edit.Tempo, share))
			from := view(client).Time
			time.Sleep(time.Second)
			if v := view(client); math.Abs((v.Time-from)/want-1) > 0.03 || math.Abs(v.Totals().Kinetic/energy-1) > 1e-12 {
				t.Errorf("a second plays %v s, want %v", v.Time-from, want)
			}
		}
	})
}

func TestASettledPileCanBeGrownAndResized(t *testing.T) {
	spec := random(shortOr(200, 1500), 0)
	spec.Scene.State.Gravity, spec.Scene.State.Restitution = 300, 0.3
	session(t, spec, Options{}, func(t *testing.T, client *Client) {
		for _, change := range []func(){func() { client.Edit(edit.Nudge(edit.Size, 1)) }, func() { client.Fit(2) }, func() { client.Edit(edit.Nudge(edit.Size, 1)) }, func() { client.Fit(1) }} {
			time.Sleep(5 * time.Second)
			change()
		}
		if v := view(client); v.Notices > 0 || v.Sliders[edit.Size].Value != "1.25×" || math.Abs(v.Arena.X/v.Arena.Y-1) > 1e-9 {
			t.Errorf("size %s in %v, with %q", v.Sliders[edit.Size].Value, v.Arena, v.Notice)
		}
	})
}

func TestTheSlidersAndAddingFollowASource(t *testing.T) {
	session(t, tap(true), Options{Paused: true}, func(t *testing.T, client *Client) {
		client.Edit(edit.Set(edit.Size, 2))
		client.Edit(edit.Set(edit.Speed, 0.5))
		client.Edit(edit.Add(1))
		playTo(client, 0.06)
		v := view(client)
		for _, b := range v.Balls {
			if len(v.Balls) != 2 || b.Radius != 6 || math.Abs(b.Mass-9)+math.Abs(b.Velocity.Len()-150) > 1e-9 {
				t.Errorf("the balls are %+v", v.Balls)
			}
		}
	})
}

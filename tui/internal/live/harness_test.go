package live

import (
	"context"
	"testing"
	"testing/synctest"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

// The tests run on synctest's clock, which moves only when they sleep.
func session(t *testing.T, spec edit.SceneSpec, options Options, test func(*testing.T, *Client)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s, err := New(spec, 1.25, options)
		if err != nil {
			t.Fatal(err)
		}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go s.Run(ctx)
		test(t, s.Join(Visitor{}))
	})
}

// view returns a copy of the state, since the tests compare old views with new.
func view(client *Client) *View {
	synctest.Wait()
	v := *client.View()
	snapshot := *v.Snapshot
	snapshot.State, v.Snapshot = snapshot.Clone(), &snapshot
	return &v
}

func builtin(t *testing.T, name string) edit.SceneSpec {
	t.Helper()
	s, err := scene.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return edit.SceneSpec{Scene: s}
}

func random(count int, radius float64) edit.SceneSpec {
	return edit.SceneSpec{Scene: edit.RandomScene(), Random: &sim.Scatter{Count: count, Radius: radius, Seed: 1}, FitsPane: true}
}

// shortOr shrinks a slow case that has one goroutine at work, and so nothing to show the race detector.
func shortOr(short, full int) int {
	if testing.Short() {
		return short
	}
	return full
}

func steps(client *Client, count int) {
	for range count {
		client.Step()
	}
}

// tap pours balls down, with or without a drain to take them.
func tap(isDrained bool) edit.SceneSpec {
	state := sim.State{
		Arena: sim.Vec{X: 400, Y: 300}, Restitution: 1,
		Sources: []sim.Source{{Ball: sim.Ball{Position: sim.Vec{X: 200, Y: 20}, Velocity: sim.Vec{Y: 300}, Radius: 3}, Rate: 20, Spread: 60}},
		Zones:   []sim.Zone{{Position: sim.Vec{Y: 250}, Width: 400, Height: 50, Drain: isDrained}},
	}
	return edit.SceneSpec{Scene: scene.Scene{TimeScale: 1, State: state}}
}

func playTo(client *Client, time float64) {
	client.do(undroppable, func(s *Session) error {
		s.advance(time, func(int) bool { return true })
		return nil
	})
}

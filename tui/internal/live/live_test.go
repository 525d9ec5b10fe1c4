package live

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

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
		test(t, s.Join())
	})
}

func view(client *Client) *View {
	synctest.Wait()
	snapshot := *client.View().Snapshot // a copy, since the tests compare old views with new
	snapshot.State = snapshot.Clone()
	v := *client.View()
	v.Snapshot = &snapshot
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

func TestPlayingFollowsTheSameTrajectoryAsALibraryRun(t *testing.T) {
	spec := builtin(t, "course")
	for _, fps := range []int{7, 60} {
		session(t, spec, Options{FPS: fps}, func(t *testing.T, client *Client) {
			time.Sleep(5 * time.Second)
			v := view(client)
			w, _ := sim.New(spec.Scene.State)
			w.AdvanceTo(v.Time)
			if math.Abs(v.Time-5) > 0.2 || !reflect.DeepEqual(v.Obstacles, w.State().Obstacles) || v.Balls[3].Position != w.State().Balls[3].Position {
				t.Errorf("at %d fps the screen's world differs at %v s", fps, v.Time)
			}
		})
	}
}

func TestAddingStopsWithAMessage(t *testing.T) {
	session(t, random(2, 100), Options{Paused: true}, func(t *testing.T, client *Client) {
		before := view(client)
		client.Edit(edit.Add(50))
		if v := view(client); v.Notice != "no room for another ball" || len(v.Balls) < 5 || !reflect.DeepEqual(v.Balls[:2], before.Balls) {
			t.Errorf("%d balls, and the notice %q", len(v.Balls), v.Notice)
		}
	})
	session(t, random(2, 1), Options{MaxBodies: 20}, func(t *testing.T, client *Client) {
		client.Edit(edit.Add(50))
		client.Edit(edit.Fire(sim.Ball{Position: sim.Vec{X: 9, Y: 9}, Radius: 1}))
		if v := view(client); v.Notice != "the limit here is 20 balls" || len(v.Balls) != 20 {
			t.Errorf("%d balls, and the notice %q", len(v.Balls), v.Notice)
		}
	})
}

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
		if v := view(client); !strings.Contains(v.Notice, "no room") || v.Sliders[edit.Size].Value != "2.5×" {
			t.Errorf("growth ends at %s with %q", v.Sliders[edit.Size].Value, v.Notice)
		}
	})
}

func TestTempoIsNotSpeed(t *testing.T) {
	session(t, random(5, 3), Options{}, func(t *testing.T, client *Client) {
		energy := view(client).Totals.Kinetic
		for share, want := range map[float64]float64{0: 0.05, 1: 20} {
			client.Edit(edit.Slide(edit.Tempo, share))
			from := view(client).Time
			time.Sleep(time.Second)
			if v := view(client); math.Abs((v.Time-from)/want-1) > 0.03 || math.Abs(v.Totals.Kinetic/energy-1) > 1e-12 {
				t.Errorf("a second plays %v s, want %v", v.Time-from, want)
			}
		}
	})
}

func TestTiltingAddsNoEnergy(t *testing.T) {
	for _, gravity := range []float64{0, 50} {
		spec := random(300, 8)
		spec.Scene.State.Gravity = gravity
		session(t, spec, Options{}, func(t *testing.T, client *Client) {
			client.Edit(edit.Tilt(2))
			before := view(client).Totals
			for range 180 {
				client.Edit(edit.Tilt(2))
				time.Sleep(20 * time.Millisecond)
			}
			v := view(client)
			if gain := (v.Totals.Kinetic+v.Totals.Potential)/(before.Kinetic+before.Potential) - 1; gain > 1e-6 || v.Obstacles[0].Angle != 2 || v.Notices > 0 {
				t.Errorf("gravity %v: a gain of %g, at %v degrees, with %q", gravity, gain, v.Obstacles[0].Angle, v.Notice)
			}
		})
	}
}

func TestResizingKeepsEveryBallAndTheEnergy(t *testing.T) {
	session(t, random(60, 0), Options{Paused: true}, func(t *testing.T, client *Client) {
		start := view(client)
		for _, aspect := range []float64{0.001, 1000, 0.5, 2} {
			client.Fit(aspect)
		}
		if v := view(client); len(v.Balls) != 60 || v.Totals.Kinetic != start.Totals.Kinetic || math.Abs(v.Arena.X/v.Arena.Y-2) > 1e-9 {
			t.Errorf("%d balls in %v", len(v.Balls), v.Arena)
		}
		client.Fit(1.25)
		for p := range edit.Parameters {
			client.Edit(edit.Slide(p, 0.2))
		}
		client.Edit(edit.Reset())
		if v := view(client); !reflect.DeepEqual(v.State, start.State) || v.Sliders != start.Sliders {
			t.Error("reset does not restore the start")
		}
	})
}

func TestTheScreensaverMovesThroughItsScenes(t *testing.T) {
	session(t, builtin(t, "paddle"), Options{Screensaver: true, FPS: 1}, func(t *testing.T, client *Client) {
		time.Sleep(sceneDuration + time.Second)
		if title := view(client).Title; title != "An obstacle course" || len(client.session.history.entries) > 0 {
			t.Errorf("it shows %q, or keeps a history", title)
		}
	})
	for _, name := range playlistScenes {
		builtin(t, name)
	}
}

func TestADragHoldsTheClockOnlyForSomeoneAlone(t *testing.T) {
	session(t, random(5, 3), Options{}, func(t *testing.T, client *Client) {
		client.Hold(true)
		time.Sleep(time.Second)
		alone := view(client).Time
		client.session.Join()
		time.Sleep(time.Second)
		if shared := view(client).Time; alone > 0 || shared < 0.9 {
			t.Errorf("the clock reads %v alone and %v in company", alone, shared)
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

func TestAResizeThereAndBackMovesNoBall(t *testing.T) {
	session(t, random(300, 0), Options{}, func(t *testing.T, client *Client) {
		time.Sleep(time.Second)
		client.TogglePause()
		before := view(client)
		for _, aspect := range []float64{4, 0.3, 1.25} {
			client.Fit(aspect)
			if v := view(client); math.Abs(v.Arena.X/v.Arena.Y-aspect) > 1e-9 {
				t.Fatalf("the arena is %v", v.Arena)
			}
		}
		if !reflect.DeepEqual(view(client).State, before.State) {
			t.Error("the world has changed")
		}
	})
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

// Views are patched, and undo replays edits. Both must match the world itself.
func TestViewsAndUndoAgreeWithTheWorld(t *testing.T) {
	session(t, builtin(t, "course"), Options{Paused: true}, func(t *testing.T, client *Client) {
		all := []edit.Edit{
			edit.Add(3), edit.Add(-2), edit.Delete(), edit.MoveBy(sim.Vec{X: 17}), edit.Tilt(40), edit.Shake(),
			edit.Fire(sim.Ball{Position: sim.Vec{X: 150, Y: 100}, Radius: 14}), edit.PlaceInTheOpen(edit.Peg),
		}
		var undoable []sim.State
		for i := range 60 {
			if i%9 == 0 {
				steps(client, 5)
			}
			client.SelectNext(1, sim.KindBall)
			before := view(client)
			client.Edit(all[i*i%11%len(all)])
			v := view(client)
			if now, _ := client.Capture(); !slices.Equal(now.State.Balls, v.Balls) || !reflect.DeepEqual(now.State.Obstacles, v.Obstacles) {
				t.Fatalf("after edit %d the view is not the world", i)
			}
			if v.Edits != before.Edits {
				undoable = append(undoable, before.State)
			}
			time.Sleep(groupWithin)
		}
		for i, want := range slices.Backward(undoable) {
			client.Undo()
			if !reflect.DeepEqual(view(client).State, want) {
				t.Fatalf("undoing edit %d does not lead back", i)
			}
		}
		if len(undoable) < 40 {
			t.Errorf("only %d edits were made", len(undoable))
		}
	})
}

func TestAWorldAtRestIdlesUntilAnEdit(t *testing.T) {
	spec := random(40, 20)
	spec.Scene.State.Gravity, spec.Scene.State.Restitution = 900, 0.1
	session(t, spec, Options{}, func(t *testing.T, client *Client) {
		time.Sleep(5 * time.Minute)
		first := client.View()
		time.Sleep(time.Minute)
		if !first.IsStill || client.View() != first {
			t.Fatalf("it goes on publishing at %v s: %+v", first.Time, first.Stats)
		}
		client.Edit(edit.Shake())
		time.Sleep(time.Second)
		if v := view(client); math.Abs(v.Time-first.Time-1) > 0.1 {
			t.Errorf("a second after a shake the clock has gone from %v to %v", first.Time, v.Time)
		}
	})
}

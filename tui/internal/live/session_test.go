package live

import (
	"math"
	"reflect"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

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

func TestTheScreensaverMovesThroughItsScenes(t *testing.T) {
	session(t, builtin(t, "paddle"), Options{Screensaver: true, FPS: 1}, func(t *testing.T, client *Client) {
		time.Sleep(sceneDuration + time.Second)
		if title := view(client).Title; title != "An obstacle course" || len(client.session.history.log.Entries) > 0 {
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
		client.session.Join(Visitor{})
		time.Sleep(time.Second)
		if shared := view(client).Time; alone > 0 || shared < 0.9 {
			t.Errorf("the clock reads %v alone and %v in company", alone, shared)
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

func TestAnEmptyWorldIsNotAtRestWhileASourceWillAct(t *testing.T) {
	spec := tap(true)
	spec.Scene.State.Sources[0].Rate, spec.Scene.State.Sources[0].Count, spec.Scene.State.Sources[0].HasCount = 0.5, 1, true
	session(t, spec, Options{}, func(t *testing.T, client *Client) {
		time.Sleep(time.Second)
		early := view(client)
		time.Sleep(5 * time.Second)
		if late := view(client); early.IsStill || !late.IsStill || late.Stats.Drained != 1 {
			t.Errorf("at rest early: %v; late: %v, with %+v", early.IsStill, late.IsStill, late.Stats)
		}
	})
}

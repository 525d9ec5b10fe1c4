package live

import (
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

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

func TestASourceStopsAtTheSessionsLimitAlsoInAReplay(t *testing.T) {
	session(t, tap(false), Options{Paused: true, MaxBodies: 16}, func(t *testing.T, client *Client) {
		for i, then := range []func(){client.Rewind, func() { client.Edit(edit.Reset()) }} {
			playTo(client, 5)
			then()
			playTo(client, 5)
			if v := view(client); len(v.Balls) != 16 {
				t.Errorf("after step %d there are %d balls", i+1, len(v.Balls))
			}
		}
	})
}

func TestBuildingStopsAtTheSessionsLimits(t *testing.T) {
	zigzag := sim.Obstacle{Shape: sim.Line}
	for i := range 50 {
		zigzag.Points = append(zigzag.Points, sim.Vec{X: float64(i), Y: float64(100 + i%2)})
	}
	for limit, place := range map[string]edit.Edit{
		"10 obstacles, sources and zones": edit.PlaceInTheOpen(edit.Zone), "40 points": edit.Draw(zigzag), "cells of bitmaps": edit.PlaceInTheOpen(edit.Text),
	} {
		session(t, tap(false), Options{Paused: true, MaxBodies: 80}, func(t *testing.T, client *Client) {
			for range 9 {
				client.Edit(place)
			}
			if v := view(client); !strings.Contains(v.Notice, limit) {
				t.Errorf("the notice is %q, and does not name %q", v.Notice, limit)
			}
		})
	}
}

func TestHistoryCountsTheBitmapsThatAreTyped(t *testing.T) {
	session(t, tap(false), Options{Paused: true, History: 1 << 20}, func(t *testing.T, client *Client) {
		for range 8 {
			client.Edit(edit.PlaceInTheOpen(edit.Text))
			client.Edit(edit.Delete())
		}
		for range 16 {
			client.Undo()
		}
		if v := view(client); v.Notice != "nothing to undo" {
			t.Errorf("history has kept them all: %q", v.Notice)
		}
	})
}

func TestATapAndADrainRunInConstantMemoryAndTheEnergyAddsUp(t *testing.T) {
	session(t, tap(true), Options{Paused: true, History: 200_000}, func(t *testing.T, client *Client) {
		heapAfter := func(from, to float64) int64 {
			for now := from; now <= to; now += 10 {
				client.do(undroppable, func(s *Session) error { s.history.work = checkpointWork; return nil })
				playTo(client, now)
				view(client)
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return int64(stats.HeapAlloc)
		}
		seconds := float64(shortOr(360, 3600))
		early := heapAfter(0, seconds/2) // by when the recording is full
		late := heapAfter(seconds/2, seconds)
		if v := view(client); late-early > 100_000 || float64(v.Stats.Drained) < 19*seconds || math.Abs(v.Drift) > 1e-12 {
			t.Errorf("after %d balls the heap has grown by %d bytes, and the drift is %v", v.Stats.Drained, late-early, v.Drift)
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

func TestAnotherClientsZoneStaysSelectedWhenAnEarlierOneGoes(t *testing.T) {
	session(t, tap(true), Options{Paused: true}, func(t *testing.T, client *Client) {
		other := client.session.Join()
		other.Edit(edit.PlaceInTheOpen(edit.Drain))
		view(other)
		client.SelectNext(1, sim.KindZone)
		client.Edit(edit.Delete())
		if mine, theirs := view(client).Selected, view(other).Selected; mine.Kind != "" || theirs.Kind != sim.KindZone || theirs.Index != 0 {
			t.Errorf("the selections are %+v and %+v", mine, theirs)
		}
	})
}

func TestBuildingAndPushingAreReplayedToTheLastBit(t *testing.T) {
	session(t, tap(true), Options{Paused: true}, func(t *testing.T, client *Client) {
		spin := edit.Change("spin", func(p *edit.Part) error { p.SetTurn(sim.Turn{Rate: 70}); return nil })
		for _, e := range []edit.Edit{
			edit.PlaceInTheOpen(edit.Arc), spin, edit.Reshape(1.3, 20), edit.PlaceInTheOpen(edit.Source), edit.MoveBy(sim.Vec{X: 9}),
			edit.PlaceInTheOpen(edit.Piston), edit.PushBy(sim.Vec{X: 40}), edit.PushBy(sim.Vec{X: 40}),
		} {
			client.Edit(e)
			steps(client, 10)
		}
		first := view(client)
		client.Rewind()
		playTo(client, first.Time)
		if again := view(client); first.Notice != "" || !reflect.DeepEqual(again.State, first.State) || again.Stats != first.Stats {
			t.Errorf("%q: the replay has %+v, want %+v", first.Notice, again.Stats, first.Stats)
		}
	})
}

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

func playTo(seat *Seat, time float64) {
	seat.do(undroppable, func(s *Session) error {
		s.advance(time, func(int) bool { return true })
		return nil
	})
}

func TestASourceStopsAtTheSessionsLimitAlsoInAReplay(t *testing.T) {
	session(t, tap(false), Options{Paused: true, MaxBodies: 16}, func(t *testing.T, seat *Seat) {
		for i, then := range []func(){seat.Rewind, func() { seat.Edit(edit.Reset()) }} {
			playTo(seat, 5)
			then()
			playTo(seat, 5)
			if v := view(seat); len(v.Balls) != 16 {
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
		session(t, tap(false), Options{Paused: true, MaxBodies: 80}, func(t *testing.T, seat *Seat) {
			for range 9 {
				seat.Edit(place)
			}
			if v := view(seat); !strings.Contains(v.Notice, limit) {
				t.Errorf("the notice is %q, and does not name %q", v.Notice, limit)
			}
		})
	}
}

func TestHistoryCountsTheBitmapsThatAreTyped(t *testing.T) {
	session(t, tap(false), Options{Paused: true, History: 1 << 20}, func(t *testing.T, seat *Seat) {
		for range 8 {
			seat.Edit(edit.PlaceInTheOpen(edit.Text))
			seat.Edit(edit.Delete())
		}
		for range 16 {
			seat.Undo()
		}
		if v := view(seat); v.Notice != "nothing to undo" {
			t.Errorf("history has kept them all: %q", v.Notice)
		}
	})
}

func TestATapAndADrainRunInConstantMemoryAndTheEnergyAddsUp(t *testing.T) {
	session(t, tap(true), Options{Paused: true, History: 200_000}, func(t *testing.T, seat *Seat) {
		heapAfter := func(from, to float64) int64 {
			for now := from; now <= to; now += 10 {
				seat.do(undroppable, func(s *Session) error { s.history.work = checkpointWork; return nil })
				playTo(seat, now)
				view(seat)
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return int64(stats.HeapAlloc)
		}
		seconds := float64(shortOr(360, 3600))
		early := heapAfter(0, seconds/2) // by when the recording is full
		late := heapAfter(seconds/2, seconds)
		if v := view(seat); late-early > 100_000 || float64(v.Stats.Drained) < 19*seconds || math.Abs(v.Drift) > 1e-12 {
			t.Errorf("after %d balls the heap has grown by %d bytes, and the drift is %v", v.Stats.Drained, late-early, v.Drift)
		}
	})
}

func TestAnEmptyWorldIsNotAtRestWhileASourceWillAct(t *testing.T) {
	spec := tap(true)
	spec.Scene.State.Sources[0].Rate, spec.Scene.State.Sources[0].Count, spec.Scene.State.Sources[0].HasCount = 0.5, 1, true
	session(t, spec, Options{}, func(t *testing.T, seat *Seat) {
		time.Sleep(time.Second)
		early := view(seat)
		time.Sleep(5 * time.Second)
		if late := view(seat); early.IsStill || !late.IsStill || late.Stats.Drained != 1 {
			t.Errorf("at rest early: %v; late: %v, with %+v", early.IsStill, late.IsStill, late.Stats)
		}
	})
}

func TestTheSlidersAndAddingFollowASource(t *testing.T) {
	session(t, tap(true), Options{Paused: true}, func(t *testing.T, seat *Seat) {
		seat.Edit(edit.Set(edit.Size, 2))
		seat.Edit(edit.Set(edit.Speed, 0.5))
		seat.Edit(edit.Add(1))
		playTo(seat, 0.06)
		v := view(seat)
		for _, b := range v.Balls {
			if len(v.Balls) != 2 || b.Radius != 6 || math.Abs(b.Mass-9)+math.Abs(b.Velocity.Len()-150) > 1e-9 {
				t.Errorf("the balls are %+v", v.Balls)
			}
		}
	})
}

func TestAnotherSeatsZoneStaysSelectedWhenAnEarlierOneGoes(t *testing.T) {
	session(t, tap(true), Options{Paused: true}, func(t *testing.T, seat *Seat) {
		other := seat.session.Join()
		other.Edit(edit.PlaceInTheOpen(edit.Drain))
		view(other)
		seat.SelectNext(1, sim.KindZone)
		seat.Edit(edit.Delete())
		if mine, theirs := view(seat).Selected, view(other).Selected; mine.Kind != "" || theirs.Kind != sim.KindZone || theirs.Index != 0 {
			t.Errorf("the selections are %+v and %+v", mine, theirs)
		}
	})
}

func TestBuildingAndPushingAreReplayedToTheLastBit(t *testing.T) {
	session(t, tap(true), Options{Paused: true}, func(t *testing.T, seat *Seat) {
		spin := edit.Change("spin", func(p *edit.Part) error { p.SetTurn(sim.Turn{Rate: 70}); return nil })
		for _, e := range []edit.Edit{
			edit.PlaceInTheOpen(edit.Arc), spin, edit.Reshape(1.3, 20), edit.PlaceInTheOpen(edit.Source), edit.MoveBy(sim.Vec{X: 9}),
			edit.PlaceInTheOpen(edit.Piston), edit.PushBy(sim.Vec{X: 40}), edit.PushBy(sim.Vec{X: 40}),
		} {
			seat.Edit(e)
			steps(seat, 10)
		}
		first := view(seat)
		seat.Rewind()
		playTo(seat, first.Time)
		if again := view(seat); first.Notice != "" || !reflect.DeepEqual(again.State, first.State) || again.Stats != first.Stats {
			t.Errorf("%q: the replay has %+v, want %+v", first.Notice, again.Stats, first.Stats)
		}
	})
}

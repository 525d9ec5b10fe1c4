package live

import (
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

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

func TestASourceStopsAtTheSessionsLimitAlsoInAReplay(t *testing.T) {
	session(t, tap(false), Options{Paused: true, MaxBodies: 16}, func(t *testing.T, client *Client) {
		for i, then := range []func(){client.Rewind, func() { client.Edit(edit.Reset(nil)) }} {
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
		"10 obstacles, sources and zones": edit.TemplateNamed("Zone").PlaceInTheOpen(), "40 points": edit.Draw(zigzag), "cells of bitmaps": edit.TemplateNamed("Text").PlaceInTheOpen(),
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
		seconds := float64(shortOr(360, 1440))
		early := heapAfter(0, seconds/2) // by when the recording is full
		late := heapAfter(seconds/2, seconds)
		if v := view(client); late-early > 100_000 || float64(v.Stats.Drained) < 19*seconds || math.Abs(v.Drift) > 1e-12 {
			t.Errorf("after %d balls the heap has grown by %d bytes, and the drift is %v", v.Stats.Drained, late-early, v.Drift)
		}
	})
}

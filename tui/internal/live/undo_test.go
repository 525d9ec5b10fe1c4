package live

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

func TestRewindAndReplayGiveTheSameBits(t *testing.T) {
	for name, solver := range map[string]string{"course": "exact", "pile-3d": "stepped"} {
		session(t, builtin(t, name), Options{Paused: true}, func(t *testing.T, client *Client) {
			steps(client, 20)
			client.Edit(edit.Shake())
			steps(client, 40)
			// As if it had worked hard enough to take a checkpoint in mid-flight.
			client.do(undroppable, func(s *Session) error { s.history.work = checkpointWork; return nil })
			steps(client, 130)
			first := view(client)
			for rewinds := 1; rewinds <= 3; rewinds++ {
				for range rewinds {
					client.Rewind()
				}
				if back := view(client); math.Abs(back.Time-(first.Time-float64(rewinds))) > 0.2 || reflect.DeepEqual(back.Balls, first.Balls) {
					t.Fatalf("%s: %d rewinds from %v lead to %v", name, rewinds, first.Time, back.Time)
				}
				client.do(undroppable, func(s *Session) error { s.advance(first.Time, func(int) bool { return true }); return nil })
				if again := view(client); !reflect.DeepEqual(again.State, first.State) || again.Stats != first.Stats || again.Stats.Solver != solver {
					t.Errorf("%s: after %d rewinds the replay differs: %+v, want %+v", name, rewinds, again.Stats, first.Stats)
				}
			}
		})
	}
}

func TestAWrongResetOrDeleteCanBeUndone(t *testing.T) {
	across := map[string]func(*Client){"reset": (*Client).Undo, "delete": (*Client).Rewind}
	session(t, builtin(t, "course"), Options{}, func(t *testing.T, client *Client) {
		for name, mistake := range map[string]func(){"reset": func() { client.Edit(edit.Reset(nil)) }, "delete": func() { client.Edit(edit.Delete()) }} {
			time.Sleep(2 * time.Second)
			client.Select(sim.ID{Kind: sim.KindBall, Number: 3})
			before := view(client)
			mistake()
			time.Sleep(700 * time.Millisecond)
			client.Rewind() // to the mistake
			across[name](client)
			if v := view(client); !reflect.DeepEqual(v.State, before.State) || v.Notice != "undone: "+name {
				t.Errorf("%s: back at %v with %d balls, want %v with %d", name, v.Time, len(v.Balls), before.Time, len(before.Balls))
			}
			client.TogglePause()
			time.Sleep(time.Second)
			if v := view(client); len(v.Balls) != 12 || v.Time < before.Time+0.9 {
				t.Errorf("%s: playing on repeats the mistake", name)
			}
		}
	})
}

func TestHistoryStaysUnderItsCap(t *testing.T) {
	session(t, random(200, 3), Options{History: 300_000}, func(t *testing.T, client *Client) {
		for range 100 {
			client.Edit(edit.Shake())
			client.do(undroppable, func(s *Session) error { s.history.work = checkpointWork; return nil })
			time.Sleep(groupWithin)
		}
		synctest.Wait()
		bytes := 0
		for _, c := range client.session.history.checkpoints {
			bytes += c.stage.World.Footprint()
		}
		if bytes > 300_000 || bytes < 200_000 {
			t.Errorf("the checkpoints hold %d bytes", bytes)
		}
		for range 100 {
			client.Undo()
		}
		if v := view(client); v.Notice != "nothing to undo" || v.Time < 30 {
			t.Errorf("undoing ends at %v s with %q", v.Time, v.Notice)
		}
	})
}

func TestAWorldTooLargeForACheckpointIsNotReplayedFromTheStart(t *testing.T) {
	session(t, random(200, 3), Options{History: 30_000}, func(t *testing.T, client *Client) {
		client.do(undroppable, func(s *Session) error { s.history.work = checkpointWork; return nil })
		time.Sleep(3 * time.Second)
		client.Rewind()
		if v := view(client); v.Time < 2.9 || v.Notice != "this is as far back as it goes" {
			t.Errorf("at %v s, with %q", v.Time, v.Notice)
		}
	})
}

func TestUndoingADeleteKeepsTheSelectionOnItsBall(t *testing.T) {
	session(t, random(9, 3), Options{Paused: true}, func(t *testing.T, client *Client) {
		balls := view(client).Balls
		for _, then := range []int{-1, 4} { // what is selected after the delete
			client.Select(sim.ID{Kind: sim.KindBall, Number: 3})
			client.Edit(edit.Delete())
			want := balls[2]
			if then >= 0 {
				client.Select(view(client).ID(sim.KindBall, then))
				want = balls[then+1]
			}
			client.Undo()
			if v := view(client); v.Selected.Kind != sim.KindBall || v.Balls[v.Index(v.Selected)] != want {
				t.Errorf("the selection is %+v", v.Selected)
			}
		}
	})
}

func TestOpeningAWorldTooLargeForACheckpointCanBeUndone(t *testing.T) {
	session(t, random(5, 3), Options{History: 60_000}, func(t *testing.T, client *Client) {
		large, err := random(900, 3).Open(1)
		if err != nil {
			t.Fatal(err)
		}
		client.Edit(edit.Open(large))
		client.do(undroppable, func(s *Session) error { s.history.work = checkpointWork; return nil })
		time.Sleep(3 * time.Second)
		client.Edit(edit.Add(1))
		client.Undo()
		if v := view(client); len(v.Balls) != 5 || v.Notice != "undone: open" {
			t.Errorf("%d balls, with %q", len(v.Balls), v.Notice)
		}
	})
}

func TestARewindStopsAtAnEditAndThenCrossesIt(t *testing.T) {
	session(t, random(5, 3), Options{Paused: true}, func(t *testing.T, client *Client) {
		playTo(client, 1.5)
		client.Edit(edit.Add(1))
		playTo(client, 3)
		for _, want := range []struct {
			time  float64
			balls int
		}{{2, 6}, {1.5, 6}, {1.5, 5}, {0.5, 5}, {0, 5}} {
			client.Rewind()
			if v := view(client); v.Time != want.time || len(v.Balls) != want.balls {
				t.Fatalf("it is at %v with %d balls, want %+v", v.Time, len(v.Balls), want)
			}
		}
	})
}

func TestEditsInQuickSuccessionAreUndoneAsOne(t *testing.T) {
	session(t, random(5, 3), Options{Paused: true}, func(t *testing.T, client *Client) {
		for _, pause := range []time.Duration{groupWithin, groupWithin / 2, groupWithin / 2, 0} {
			client.Edit(edit.Add(1))
			time.Sleep(pause)
		}
		client.Undo()
		if v := view(client); len(v.Balls) != 6 {
			t.Errorf("there are %d balls", len(v.Balls))
		}
	})
}

func TestARestartKeepsEditsThatCanNoLongerBeUndone(t *testing.T) {
	for name, history := range map[string]int{"dropped": 300_000, "never kept": 30_000} {
		session(t, random(200, 3), Options{History: history}, func(t *testing.T, client *Client) {
			for range 20 {
				client.Edit(edit.Add(1))
				client.do(undroppable, func(s *Session) error { s.history.work = checkpointWork; return nil })
				time.Sleep(groupWithin)
			}
			client.Edit(edit.Restart())
			if v := view(client); v.Time != 0 || len(v.Balls) != 220 || len(client.session.history.log.Entries) > 10 {
				t.Errorf("with checkpoints %s, there are %d balls at %v s", name, len(v.Balls), v.Time)
			}
		})
	}
}

// Views are patched, and undo replays edits. Both must match the world itself.
func TestViewsAndUndoAgreeWithTheWorld(t *testing.T) {
	session(t, builtin(t, "course"), Options{Paused: true}, func(t *testing.T, client *Client) {
		all := []edit.Edit{
			edit.Add(3), edit.Add(-2), edit.Delete(), edit.MoveBy(sim.Vec{X: 17}), edit.Tilt(40), edit.Shake(),
			edit.Fire(sim.Ball{Position: sim.Vec{X: 150, Y: 100}, Radius: 14}), edit.TemplateNamed("Peg").PlaceInTheOpen(),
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
			if now := client.Capture().Scene(); !slices.Equal(now.State.Balls, v.Balls) || !reflect.DeepEqual(now.State.Obstacles, v.Obstacles) {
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

func TestHistoryCountsTheBitmapsThatAreTyped(t *testing.T) {
	session(t, tap(false), Options{Paused: true, History: 1 << 20}, func(t *testing.T, client *Client) {
		for range 8 {
			client.Edit(edit.TemplateNamed("Text").PlaceInTheOpen())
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

func TestBuildingAndPushingAreReplayedToTheLastBit(t *testing.T) {
	session(t, tap(true), Options{Paused: true}, func(t *testing.T, client *Client) {
		spin := edit.Change("spin", func(p *edit.Obstacle) error { p.SetTurn(sim.Turn{Rate: 70}); return nil })
		for _, e := range []edit.Edit{
			edit.TemplateNamed("Arc").PlaceInTheOpen(), spin, edit.Reshape(1.3, 20), edit.TemplateNamed("Source").PlaceInTheOpen(), edit.MoveBy(sim.Vec{X: 9}),
			edit.TemplateNamed("Piston").PlaceInTheOpen(), edit.PushBy(sim.Vec{X: 40}), edit.PushBy(sim.Vec{X: 40}),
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

package live

import (
	"math"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/entity"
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
	session(t, builtin(t, "course"), Options{}, func(t *testing.T, client *Client) {
		for name, mistake := range map[string]func(){"reset": func() { client.Edit(edit.Reset()) }, "delete": func() { client.Edit(edit.Delete()) }} {
			time.Sleep(2 * time.Second)
			client.Select(entity.Ref{Kind: sim.KindBall, Index: 2})
			before := view(client)
			mistake()
			time.Sleep(700 * time.Millisecond)
			client.Rewind() // to the mistake
			client.Rewind() // and across it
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
		for _, c := range client.session.history.entries {
			if c.checkpoint != nil {
				bytes += c.checkpoint.World.Footprint()
			}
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
			client.Select(entity.Ref{Kind: sim.KindBall, Index: 2})
			client.Edit(edit.Delete())
			want := balls[2]
			if then >= 0 {
				client.Select(entity.Ref{Kind: sim.KindBall, Index: then})
				want = balls[then+1]
			}
			client.Undo()
			if v := view(client); v.Selected.Kind != sim.KindBall || v.Balls[v.Selected.Index] != want {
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

package live

import (
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// drain takes all that an inbox will give, and charges a cost for each.
func drain(in *inbox, hurried bool, cost time.Duration) string {
	var taken []string
	for {
		from, c, ok := in.take(hurried)
		if !ok {
			return strings.Join(taken, " ")
		}
		taken = append(taken, fmt.Sprint(c.key, c.times))
		in.charge(from, c, cost)
	}
}

func TestTheQueueMergesReordersAndDrops(t *testing.T) {
	sum, last := command{key: "sum", repeats: edit.Summed}, command{key: "last", repeats: edit.Superseded}
	a, b, stays := command{key: "a"}, command{key: "b"}, command{key: "stays", priority: undroppable}
	pause, reset := command{key: "pause", priority: urgent}, command{key: "reset", priority: clearing}
	for _, c := range []struct {
		name    string
		sent    []command
		hurried bool
		cost    time.Duration
		want    string // with a bar where the hurry ends
	}{
		{"only neighbours merge", []command{sum, sum, sum, a, a, sum, last, last}, false, 0, "sum3 a1 a1 sum1 last1|"},
		{"with time to spare, order is kept", []command{a, pause, b, reset}, false, 0, "a1 pause1 b1 reset1|"},
		{"an urgent one goes ahead", []command{a, b, pause}, true, 0, "pause1|a1 b1"},
		{"a clearing one drops what it may", []command{a, stays, b, reset, a}, true, 0, "reset1|stays1 a1"},
		{"a held key is cut short", []command{a, a, a, a, b}, false, repeatsBehind * 2 / 3, "a1 a1 b1|"},
		{"far behind, only what must stay does", []command{a, b, stays, sum, a}, false, 2 * allBehind, "a1 stays1 sum1|"},
	} {
		in, client := &inbox{}, &Client{}
		for _, sent := range c.sent {
			in.send(client, sent)
		}
		first := drain(in, c.hurried, c.cost)
		if got := first + "|" + drain(in, false, 0); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestClientsShareTheSessionFairly(t *testing.T) {
	in, one, other := &inbox{}, &Client{}, &Client{}
	for _, key := range []string{"a", "b", "c"} {
		in.send(one, command{key: key})
	}
	in.send(other, command{key: "x"})
	in.send(other, command{key: "y"})
	if got := drain(in, false, time.Millisecond); got != "a1 x1 b1 y1 c1" {
		t.Errorf("got %q", got)
	}
}

func TestABacklogIsBounded(t *testing.T) {
	for p, want := range map[priority]int{normal: mostWaiting, undroppable: 2 * mostWaiting} {
		var b backlog
		for range 3 * mostWaiting {
			b.add(command{priority: p})
		}
		if len(b.waiting) != want {
			t.Errorf("%d of priority %d wait, want %d", len(b.waiting), p, want)
		}
	}
}

// slowEdit takes a time on synctest's clock, and counts its runs.
func slowEdit(name string, runs *atomic.Int32) edit.Edit {
	return edit.Edit{Name: name, Apply: func(*edit.Stage, *sim.ID, int) error {
		runs.Add(1)
		time.Sleep(40 * time.Millisecond)
		return nil
	}}
}

func TestAHeldKeyLeavesNoBacklog(t *testing.T) {
	session(t, random(5, 3), Options{Paused: true}, func(t *testing.T, client *Client) {
		var runs atomic.Int32
		for range 300 {
			client.Edit(slowEdit("held", &runs))
		}
		for range 200 {
			client.Edit(edit.Add(1))
		}
		time.Sleep(200 * time.Millisecond)
		if v := view(client); len(v.Balls) != 205 || runs.Load() > 4 {
			t.Errorf("%d balls after %d slow edits", len(v.Balls), runs.Load())
		}
	})
}

func TestNothingUrgentAndNoOtherClientWaitsForAFlood(t *testing.T) {
	session(t, random(5, 3), Options{}, func(t *testing.T, client *Client) {
		var runs atomic.Int32
		for i := range 300 {
			client.Edit(slowEdit(strconv.Itoa(i), &runs))
		}
		client.TogglePause()
		began := time.Now()
		other := client.session.Join(Visitor{})
		other.Edit(edit.Add(1))
		time.Sleep(170*time.Millisecond - time.Since(began))
		if v := view(other); !v.Paused || len(v.Balls) != 6 {
			t.Errorf("paused is %v, with %d balls", v.Paused, len(v.Balls))
		}
		client.Leave()
		time.Sleep(time.Minute)
		if runs.Load() > 7 {
			t.Errorf("%d edits were made for a client that had left", runs.Load())
		}
	})
}

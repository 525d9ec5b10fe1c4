package live

import (
	"math"
	"reflect"
	"testing"
	"time"

	"example.com/carom/tui/internal/edit"
)

func TestResizingKeepsEveryBallAndTheEnergy(t *testing.T) {
	session(t, random(60, 0), Options{Paused: true}, func(t *testing.T, client *Client) {
		start := view(client)
		for _, aspect := range []float64{0.001, 1000, 0.5, 2} {
			client.Fit(aspect)
		}
		if v := view(client); len(v.Balls) != 60 || v.Totals().Kinetic != start.Totals().Kinetic || math.Abs(v.Arena.X/v.Arena.Y-2) > 1e-9 {
			t.Errorf("%d balls in %v", len(v.Balls), v.Arena)
		}
		client.Fit(1.25)
		for p := range edit.Parameters {
			client.Edit(edit.Slide(p, 0.2))
		}
		client.Edit(edit.Reset(nil))
		if v := view(client); !reflect.DeepEqual(v.State, start.State) || v.Sliders != start.Sliders {
			t.Error("reset does not restore the start")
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

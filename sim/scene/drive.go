package scene

import (
	"math"

	"example.com/carom/sim"
)

var (
	moveKeys = []string{"dx", "dy", "duration", "start", "repeat"}
	turnKeys = []string{"rate", "x", "y"}
)

func (r *reader) move() (m sim.Move) {
	numbers := map[string]*float64{"dx": &m.By.X, "dy": &m.By.Y, "duration": &m.Duration, "start": &m.Start}
	keys := r.fields("the move", moveKeys, func(key string) {
		if key == "repeat" {
			m.Repeat = r.boolean("the move's repeat")
		} else {
			*numbers[key] = r.float("the move's " + key)
		}
	})
	r.require(keys, "duration")
	if m.Duration <= 0 { // sim would take a move of zeros for none
		r.failAt(keys.start, "the move's duration is %v, but must be above 0", m.Duration)
	}
	return m
}

// turn leaves NaN in a coordinate of the pivot that is not given, for completePivot.
func (r *reader) turn() sim.Turn {
	t := sim.Turn{Pivot: sim.Vec{X: math.NaN(), Y: math.NaN()}}
	numbers := map[string]*float64{"rate": &t.Rate, "x": &t.Pivot.X, "y": &t.Pivot.Y}
	keys := r.fields("the turn", turnKeys, func(key string) { *numbers[key] = r.float("the turn's " + key) })
	r.require(keys, "rate")
	if t.Rate == 0 {
		return sim.Turn{}
	}
	t.HasPivot = keys.has("x") || keys.has("y")
	if !t.HasPivot {
		t.Pivot = sim.Vec{}
	}
	return t
}

func completePivot(o *sim.Obstacle) {
	if pivot := &o.Turn.Pivot; math.IsNaN(pivot.X) {
		pivot.X = o.Centre().X
	} else if math.IsNaN(pivot.Y) {
		pivot.Y = o.Centre().Y
	}
}

func (w *writer) drive(o *sim.Obstacle) {
	if m := &o.Move; *m != (sim.Move{}) {
		w.inline("move", func() {
			w.vec(m.By, "dx", "dy", "")
			w.number("duration", m.Duration)
			w.unlessZero("start", m.Start)
			w.unlessFalse("repeat", m.Repeat)
		})
	}
	if t := &o.Turn; t.Rate != 0 {
		w.inline("turn", func() {
			w.number("rate", t.Rate)
			if t.HasPivot {
				w.vec(t.Pivot, "x", "y", "")
			}
		})
	}
}

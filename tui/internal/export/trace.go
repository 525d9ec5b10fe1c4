package export

import (
	"io"
	"math"
	"strconv"

	"example.com/carom/sim"
)

// Trace is a CSV with a row for each ball and each block at each time.
type Trace struct {
	csvWriter
	Schedule
	only       Balls
	isPeriodic bool
}

// NewTrace writes the header that suits a world with these settings.
func NewTrace(to io.Writer, settings *sim.State, only Balls, times Schedule) *Trace {
	t := &Trace{newCSVWriter(to, settings), times, only, settings.HasSeams()}
	t.word("time,ball")
	t.vecHeader("", "")
	t.vecHeader("v", "")
	t.spinHeader("w", "")
	if t.isPeriodic {
		t.vecHeader("", "_unwrapped")
	}
	_ = t.endRow() // Finish repeats any error
	return t
}

// Sample writes the rows for one time.
func (t *Trace) Sample(state *sim.State) error {
	t.done++
	for i := range state.Balls {
		if b, number := &state.Balls[i], state.BallNumber(i); t.only.has(number) {
			if err := t.body(state.Time, strconv.Itoa(number), b.Position, b.Velocity, b.Spin, state.Unwrapped(b)); err != nil {
				return err
			}
		}
	}
	for i := range state.Obstacles {
		if o := &state.Obstacles[i]; len(t.only) == 0 && o.IsBlock() {
			centre := state.Wrap(o.Centre().Add(sim.Vec{Z: state.Arena.Z / 2}))
			unknown := centre.Scale(math.NaN()) // a block's laps are not counted
			if err := t.body(state.Time, "obstacle "+strconv.Itoa(i+1), centre, o.Velocity, sim.Vec{}, unknown); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Trace) body(time float64, name string, position, velocity, spin, unwrapped sim.Vec) error {
	t.number(time)
	t.word(name)
	t.vec(position)
	t.vec(velocity)
	t.spin(spin)
	if t.isPeriodic {
		t.vec(unwrapped)
	}
	return t.endRow()
}

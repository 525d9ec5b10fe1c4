package export

import (
	"io"
	"strconv"

	"example.com/carom/sim"
)

// Trace is a CSV with a row for each ball and each block at each time.
type Trace struct {
	csvWriter
	Schedule
	only Balls
}

// NewTrace writes the header that suits a world with these settings.
func NewTrace(to io.Writer, settings *sim.State, only Balls, times Schedule) *Trace {
	t := &Trace{newCSVWriter(to, settings), times, only}
	t.word("time,ball")
	t.vecHeader("", "")
	t.vecHeader("v", "")
	t.spinHeader("w", "")
	_ = t.endRow() // Finish repeats any error
	return t
}

// Sample writes the rows for one time.
func (t *Trace) Sample(state *sim.State) error {
	t.done++
	for i := range state.Balls {
		if b, number := &state.Balls[i], state.BallNumber(i); t.only.has(number) {
			if err := t.body(state.Time, strconv.Itoa(number), b.Position, b.Velocity, b.Spin); err != nil {
				return err
			}
		}
	}
	for i := range state.Obstacles {
		if o := &state.Obstacles[i]; len(t.only) == 0 && o.IsBlock() {
			centre := o.Centre().Add(sim.Vec{Z: state.Arena.Z / 2})
			if err := t.body(state.Time, "obstacle "+strconv.Itoa(i+1), centre, o.Velocity, sim.Vec{}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Trace) body(time float64, name string, position, velocity, spin sim.Vec) error {
	t.number(time)
	t.word(name)
	t.vec(position)
	t.vec(velocity)
	t.spin(spin)
	return t.endRow()
}

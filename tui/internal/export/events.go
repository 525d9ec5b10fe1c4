package export

import (
	"cmp"
	"io"
	"math"

	"example.com/carom/sim"
)

// Events is a CSV with a row for each collision.
type Events struct {
	csvWriter
	only Balls
}

// NewEvents writes the header that suits a world with these settings.
func NewEvents(to io.Writer, settings *sim.State, only Balls) *Events {
	e := &Events{newCSVWriter(to, settings), only}
	e.word("time,kind,a,b,impulse")
	for _, when := range []string{"_before", "_after"} {
		e.vecHeader("a_v", when)
		e.vecHeader("b_v", when)
	}
	e.word("a_mass,b_mass")
	for _, when := range []string{"_before", "_after"} {
		e.spinHeader("a_w", when)
		e.spinHeader("b_w", when)
	}
	e.vecHeader("a_", "")
	e.vecHeader("b_", "")
	_ = e.endRow() // Finish repeats any error
	return e
}

func (e *Events) isWanted(p *sim.Party) bool {
	return len(e.only) == 0 || p.Kind == sim.KindBall && e.only.has(cmp.Or(p.Number, p.Index+1))
}

// Add writes a row.
func (e *Events) Add(c sim.Collision) error {
	if !e.isWanted(&c.A) && !e.isWanted(&c.B) {
		return nil
	}
	e.number(c.Time)
	e.word(string(c.B.Kind))
	for _, p := range [2]sim.Party{c.A, c.B} {
		if p.Kind == sim.KindBall {
			e.number(float64(cmp.Or(p.Number, p.Index+1)))
		} else {
			e.word(p.String())
		}
	}
	e.number(c.Impulse)
	for _, v := range [4]sim.Vec{c.A.Before, c.B.Before, c.A.After, c.B.After} {
		e.vec(v)
	}
	e.number(c.A.Mass)
	if c.B.Mass == 0 { // what cannot move has no mass or centre to give
		c.B.Mass, c.B.Position = math.NaN(), c.A.Position.Scale(math.NaN())
	}
	e.number(c.B.Mass)
	for _, w := range [4]sim.Vec{c.A.SpinBefore, c.B.SpinBefore, c.A.SpinAfter, c.B.SpinAfter} {
		e.spin(w)
	}
	e.vec(c.A.Position)
	e.vec(c.B.Position)
	return e.endRow()
}

package edit

import (
	"cmp"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

// hangerIn returns the link that a numbered ball hangs by, or nil.
func hangerIn(w *sim.World, ball int) *Link {
	numbers := w.LinksOf(ball)
	links := make([]sim.Link, len(numbers))
	for i, number := range numbers {
		links[i], _ = w.Link(number) // it is there
	}
	if i := measure.Hanger(links, ball); i >= 0 {
		return linkIn(w, numbers[i])
	}
	return nil
}

// hangerAt is hangerIn for the ball at an index.
func hangerAt(s *sim.Snapshot, index int) *Link {
	if i := measure.Hanger(s.Links, s.BallNumber(index)); i >= 0 {
		return linkAt(s, i)
	}
	return nil
}

// pullAside holds a hanging ball still, and keeps it at the end of a taut string from a fixed point.
func (b *Ball) pullAside(toward sim.Vec, box *sim.State) {
	h := b.Hanger
	b.Velocity = sim.Vec{}
	if h.B != 0 || !h.isTaut() {
		b.Position = withinWalls(toward, b.Radius, box)
		return
	}
	onArc := func(p sim.Vec) sim.Vec {
		arm := cmp.Or(p.Sub(h.Base), h.arm())
		return h.Base.Add(arm.Scale(h.Length / arm.Len()))
	}
	fits := func(p sim.Vec) bool { return withinWalls(p, b.Radius, box) == p }
	if toward = onArc(toward); fits(toward) {
		b.Position = toward
		return
	}
	partway := func(share float64) sim.Vec { return onArc(b.Position.Add(toward.Sub(b.Position).Scale(share))) }
	b.Position = partway(greatestShare(func(share float64) bool { return fits(partway(share)) })) // where the arc meets a wall
}

// SetAngle holds a hanging ball still at an angle; see [measure.Swing].
func (b *Ball) SetAngle(degrees float64) error {
	if b.Hanger == nil {
		return ErrNothingSelected
	}
	b.Hanger.SetAngle(degrees)
	b.Position, b.Velocity = b.Hanger.Bob, sim.Vec{}
	return nil
}

package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/stepped"
)

// pileStep is the step that the awake piles are taking.
type pileStep struct {
	solver     *stepped.Solver
	start, end float64
	due        float64 // when the next begins: at end, or sooner if this one is cut short
}

func (l *pileStep) shareAt(t float64) float64 {
	if l.end <= l.start {
		return 0
	}
	return max(0, min((t-l.start)/(l.end-l.start), 1))
}

// pathOf gives where a stepping body is now, and its velocity along its path.
func (s *system) pathOf(i int32) (position, velocity geom.Vec) {
	l := &s.piles
	position, shift := l.solver.PathAt(s.records[i].id, l.shareAt(s.now))
	if l.end <= l.start {
		return position, geom.Vec{}
	}
	return position, shift.Scale(1 / (l.end - l.start))
}

// rangeOf returns a box round all that a stepping body can reach from its anchor.
func (s *system) rangeOf(i int32) (low, high geom.Vec) {
	shape, anchor := s.shapeOf(i), s.particles[i].position
	margin := shape.Radius + float64(stepped.Skin*shape.Size())
	reach := geom.Vec{X: shape.Half.X + margin, Y: shape.Half.Y + margin, Z: margin}
	if shape.IsBlock() {
		reach.Z = s.Arena.Z
	}
	return anchor.Sub(reach), anchor.Add(reach)
}

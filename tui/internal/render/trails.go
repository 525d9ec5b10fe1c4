package render

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/thing"
)

const (
	// Only a few balls' trails can be told apart. In a larger crowd, the selected ball's is the only one.
	mostTrails = 40

	// In frames. The selected ball's trail is long enough to show a random walk.
	trailLength, selectedTrailLength = 45, 900
)

// Trails remembers where balls have been. The zero value is ready.
type Trails struct {
	paths map[int][]sim.Vec // by lasting number
	time  float64
	edits int
}

// Record adds a state. An edit, or a step back in time, wipes the trails.
func (t *Trails) Record(state *sim.State, edits int, selected thing.Ref) {
	if t.paths == nil || edits != t.edits || state.Time < t.time {
		t.paths = map[int][]sim.Vec{}
	} else if state.Time == t.time {
		return
	}
	t.time, t.edits = state.Time, edits
	chosen := -1
	if selected.Kind == sim.KindBall {
		chosen = selected.Index
	}
	old := t.paths
	t.paths = make(map[int][]sim.Vec, len(old))
	extend := func(i, length int) {
		number := numberOf(state.Balls, i)
		t.paths[number] = append(old[number][max(0, len(old[number])+1-length):], state.Balls[i].Position)
	}
	others := min(len(state.Balls), mostTrails)
	if chosen >= 0 && len(state.Balls) > mostTrails {
		others = 0
	}
	for i := range others {
		if i != chosen {
			extend(i, trailLength)
		}
	}
	if chosen >= 0 && chosen < len(state.Balls) {
		extend(chosen, selectedTrailLength)
	}
}

// eachTrailSegment visits the trails from their old ends, which fade if there are colours for it.
func (r *Renderer) eachTrailSegment(visit func(from, to sim.Vec, color canvas.Color)) {
	if r.marks.Trails == nil {
		return
	}
	const fadeSteps = 8
	fades := r.look.Shading == Smooth && r.look.Background != canvas.Empty
	follow := func(i int) {
		if i >= len(r.state.Balls) {
			return
		}
		path, fresh := r.marks.Trails.paths[numberOf(r.state.Balls, i)], r.palette.of(r.ballColor(i), 0).thin
		for k := 1; k < len(path); k++ {
			color := fresh
			if fades {
				color = r.look.Background.Mix(fresh, float64(3+k*(fadeSteps-2)/len(path))/fadeSteps)
			}
			// The part inside the ball would be sorted in front of it.
			from, fromIsHidden := outside(&r.state.Balls[i], path[k-1])
			to, toIsHidden := outside(&r.state.Balls[i], path[k])
			if !fromIsHidden || !toIsHidden {
				visit(from, to, color)
			}
		}
	}
	for i := range mostTrails {
		follow(i)
	}
	if chosen := r.marks.Selected; chosen.Kind == sim.KindBall && chosen.Index >= mostTrails {
		follow(chosen.Index)
	}
}

// outside moves a point that is inside a ball to its surface, unless it is the centre.
func outside(b *sim.Ball, p sim.Vec) (moved sim.Vec, wasInside bool) {
	offset := p.Sub(b.Position)
	distance := offset.Len()
	if distance > 0 && distance < b.Radius {
		p = b.Position.Add(offset.Scale(b.Radius / distance))
	}
	return p, distance < b.Radius
}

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
	paths map[int][]sim.Vec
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
	extend := func(i, length int) {
		t.paths[i] = append(t.paths[i][max(0, len(t.paths[i])+1-length):], state.Balls[i].Position)
	}
	others := min(len(state.Balls), mostTrails)
	if chosen >= 0 && len(state.Balls) > mostTrails {
		others = 0
	}
	for i := range t.paths {
		if i >= others && i != chosen {
			delete(t.paths, i)
		}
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

func (r *Renderer) drawTrails() {
	if r.look.Trails == nil {
		return
	}
	draw := func(i int) {
		if i >= len(r.state.Balls) {
			return
		}
		path, color := r.look.Trails.paths[i], r.ballTones(i)[flatTone+1].InShade(canvas.Shades-1)
		for k := 1; k < len(path); k++ {
			if r.state.Arena.Z > 0 {
				r.edge(path[k-1], path[k], color, 1)
			} else {
				r.Line(r.Lens.Project(path[k-1]).Point, r.Lens.Project(path[k]).Point, color)
			}
		}
	}
	for i := range mostTrails {
		draw(i)
	}
	if chosen := r.look.Selected; chosen.Kind == sim.KindBall && chosen.Index >= mostTrails {
		draw(chosen.Index)
	}
}

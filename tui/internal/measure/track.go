package measure

import (
	"cmp"
	"image/color"
	"strconv"

	"example.com/carom/sim"
)

// TrackPoint is a ball at one moment. A hit has two, with the same time.
type TrackPoint struct {
	Time               float64
	Position, Velocity sim.Vec

	laps                    sim.Vec // the length that periodic walls have taken off Position
	mass, spinZ, spinEnergy float64
	isAtHit                 bool // a collision chose its time, and not the clock
}

func pointOf(time float64, position, velocity, spin sim.Vec, mass, moment float64) TrackPoint {
	return TrackPoint{time, position, velocity, sim.Vec{}, mass, spin.Z, moment * spin.Dot(spin) / 2, false}
}

// Unwrapped is where the body would be if it had never been brought back across a seam.
func (p *TrackPoint) Unwrapped() sim.Vec { return p.Position.Add(p.laps) }

// after gives a point the laps that bring it nearest to where a body would have flown from an earlier one.
func (p TrackPoint) after(earlier *TrackPoint, box *sim.State) TrackPoint {
	if box.HasSeams() {
		p.Position = box.Wrap(p.Position)
		p.laps = box.Beside(p.Position, earlier.Unwrapped().Add(earlier.Velocity.Scale(p.Time-earlier.Time))).Sub(p.Position)
	}
	return p
}

func (p TrackPoint) atHit() TrackPoint {
	p.isAtHit = true
	return p
}

func (p *TrackPoint) kineticEnergy() float64 {
	return p.mass*p.Velocity.Dot(p.Velocity)/2 + p.spinEnergy
}

// Track is where a ball or a block has been. Its points are never changed, only added to or dropped.
type Track struct {
	ID     sim.ID
	Number int // that the screen shows
	Color  color.RGBA
	Label  sim.Label
	Points []TrackPoint
	Now    TrackPoint // the latest, which may be past the last of Points

	origin sim.Vec // where it was first seen, unwrapped
	floor  float64 // the y of its centre when it lies on the floor
	hits   int     // since the last sample
	isBusy bool    // it has too many hits to keep
}

// TrackOf returns a ball's, with no past. origin is where it started.
func TrackOf(state *sim.Snapshot, index int, origin sim.Vec) Track {
	t := Track{ID: state.ID(sim.KindBall, index), origin: origin}
	t.updateBall(state, index)
	return t
}

// update is for the ball or the block at an index.
func (t *Track) update(state *sim.Snapshot, index int) {
	if t.ID.Kind == sim.KindBall {
		t.updateBall(state, index)
		return
	}
	o := &state.Obstacles[index]
	t.Number, t.Color, t.floor = index+1, o.Color, state.Arena.Y-o.Height/2
	t.Now = TrackPoint{Time: state.Time, Position: o.Centre(), Velocity: o.Velocity, mass: o.Mass}.after(t.latest(), &state.State)
}

// latest is the last point that was kept, or else Now.
func (t *Track) latest() *TrackPoint {
	if len(t.Points) == 0 {
		return &t.Now
	}
	return &t.Points[len(t.Points)-1]
}

// Name is what the screen calls its body. It may hold a label, which is any text.
func (t *Track) Name() string {
	if t.ID.Kind == sim.KindBall {
		return "ball " + cmp.Or(t.Label.String(), strconv.Itoa(t.Number))
	}
	return "block " + strconv.Itoa(t.Number)
}

func (t *Track) updateBall(state *sim.Snapshot, index int) {
	b := &state.Balls[index]
	moment := cmp.Or(b.Inertia, sim.SolidSphere) * b.Mass * b.Radius * b.Radius
	t.Number, t.Color, t.Label, t.floor = state.BallNumber(index), b.Color, b.Label, state.Arena.Y-b.Radius
	t.Now = pointOf(state.Time, b.Position, b.Velocity, b.Spin, b.Mass, moment)
	t.Now.laps = state.Unwrapped(b).Sub(b.Position)
}

// heightAt is that of the ball's underside, which is 0 on the floor.
func (t *Track) heightAt(p *TrackPoint) float64 {
	if height := t.floor - p.Position.Y; height > 1e-12*t.floor {
		return height
	}
	return 0
}

// Parabola is a flight between two hits: its greatest height, the x that it covers, and its seconds.
type Parabola struct{ Peak, Range, Duration float64 }

// LatestFlight returns the ball's last whole flight from rest, a throw or a hit, to a hit from below.
func (t *Track) LatestFlight(gravity float64) (f Parabola, ok bool) {
	isHit := func(k int) bool {
		return t.Points[k].Time == t.Points[k+1].Time && t.Points[k].Velocity != t.Points[k+1].Velocity
	}
	end := len(t.Points) - 2
	for end > 0 && (!isHit(end) || t.Points[end+1].Velocity.Y >= t.Points[end].Velocity.Y || t.Points[end].Time == t.Points[end-1].Time) {
		end--
	}
	if end <= 0 || gravity <= 0 {
		return f, false
	}
	start := end - 1
	for start > 0 && !isHit(start-1) {
		start--
	}
	from, to := &t.Points[start], &t.Points[end]
	rise := min(0, from.Velocity.Y)
	return Parabola{t.heightAt(from) + rise*rise/(2*gravity), to.Unwrapped().X - from.Unwrapped().X, to.Time - from.Time}, true
}

// Path is where a ball will go.
type Path struct {
	Ball   sim.ID
	Points []sim.Vec
	Hits   []sim.Vec // where it will be as it meets each other ball
}

package measure

import (
	"cmp"
	"image/color"
	"math"
	"sort"

	"example.com/carom/sim"
)

// TrackPoint is a ball at one moment. A hit has two, with the same time.
type TrackPoint struct {
	Time               float64
	Position, Velocity sim.Vec

	mass, spinZ, spinEnergy float64
}

func pointOf(time float64, position, velocity, spin sim.Vec, mass, moment float64) TrackPoint {
	return TrackPoint{time, position, velocity, mass, spin.Z, moment * spin.Dot(spin) / 2}
}

func (p *TrackPoint) kineticEnergy() float64 {
	return p.mass*p.Velocity.Dot(p.Velocity)/2 + p.spinEnergy
}

// Track is where a ball has been. Its points are never changed, only added to or dropped.
type Track struct {
	Number int
	Color  color.RGBA
	Points []TrackPoint
	Now    TrackPoint // the latest, which may be past the last of Points

	origin sim.Vec // where it was first seen
	floor  float64 // the y of its centre when it lies on the floor
	hits   int     // since the last sample
	isBusy bool    // it has too many hits to keep
}

// TrackOf returns a ball's, with no past. origin is where it started.
func TrackOf(state *sim.State, index int, origin sim.Vec) Track {
	t := Track{Number: NumberOf(state, index), origin: origin}
	t.update(state, index)
	return t
}

func (t *Track) update(state *sim.State, index int) {
	b := &state.Balls[index]
	moment := cmp.Or(b.Inertia, sim.SolidSphere) * b.Mass * b.Radius * b.Radius
	t.Color, t.floor, t.Now = b.Color, state.Arena.Y-b.Radius, pointOf(state.Time, b.Position, b.Velocity, b.Spin, b.Mass, moment)
}

// heightAt is that of the ball's underside, which is 0 on the floor.
func (t *Track) heightAt(p *TrackPoint) float64 {
	if height := t.floor - p.Position.Y; height > 1e-12*t.floor {
		return height
	}
	return 0
}

// positionAt is for a time within the track.
func (t *Track) positionAt(time float64) sim.Vec {
	k := max(1, min(sort.Search(len(t.Points), func(k int) bool { return t.Points[k].Time >= time }), len(t.Points)-1))
	a, b := &t.Points[k-1], &t.Points[k]
	if b.Time == a.Time {
		return b.Position
	}
	return a.Position.Add(b.Position.Sub(a.Position).Scale((time - a.Time) / (b.Time - a.Time)))
}

// A mean over one path is fair only for lags up to this share of its length. It takes so many starts.
const fairLag, msdOrigins = 0.25, 200

// msdAt is the mean of the squared displacements over every stretch of the track that is as long as from its start to a point.
func (t *Track) msdAt(p *TrackPoint) float64 {
	if len(t.Points) < 2 {
		return math.NaN()
	}
	start, end := t.Points[0].Time, t.Points[len(t.Points)-1].Time
	lag, sum := p.Time-start, 0.0
	if lag > fairLag*(end-start) {
		return math.NaN()
	}
	for k := range msdOrigins {
		from := start + (end-start-lag)*float64(k)/(msdOrigins-1)
		d := t.positionAt(from + lag).Sub(t.positionAt(from))
		sum += d.Dot(d)
	}
	return sum / msdOrigins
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
	return Parabola{t.heightAt(from) + rise*rise/(2*gravity), to.Position.X - from.Position.X, to.Time - from.Time}, true
}

package sim_test

import (
	"cmp"
	"math"
	"testing"

	"example.com/carom/sim"
)

// failer is what testing.T, testing.B and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func newWorld(t failer, state sim.State) *sim.World {
	t.Helper()
	w, err := sim.New(state)
	if err != nil {
		t.Fatalf("New: %v", err)
	}
	return w
}

func succeed(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func scattered(t failer, state sim.State, spec sim.Scatter) sim.State {
	t.Helper()
	state = state.Clone()
	if err := state.Scatter(spec); err != nil {
		t.Fatalf("Scatter: %v", err)
	}
	return state
}

func after(t failer, state sim.State, seconds float64) (sim.State, sim.Stats) {
	t.Helper()
	w := newWorld(t, state)
	w.AdvanceTo(state.Time + seconds)
	return w.State(), w.Stats()
}

func xy(x, y float64) sim.Vec { return sim.Vec{X: x, Y: y} }

func ball(x, y, vx, vy, radius, mass float64) sim.Ball {
	return sim.Ball{Position: xy(x, y), Velocity: xy(vx, vy), Radius: radius, Mass: mass}
}

func elastic(width, height float64, balls ...sim.Ball) sim.State {
	return sim.State{Arena: xy(width, height), Restitution: 1, Balls: balls}
}

func with(state sim.State, gravity, restitution float64, obstacles ...sim.Obstacle) sim.State {
	state.Gravity, state.Restitution, state.Obstacles = gravity, restitution, obstacles
	return state
}

func peg(x, y, radius float64) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Peg, Position: xy(x, y), Radius: radius}
}

func paddle(x, y, length, thickness, angle float64) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Paddle, Position: xy(x, y), Length: length, Thickness: thickness, Angle: angle}
}

func box(x, y, width, height float64) sim.Obstacle { return block(x, y, width, height, 0, 0, 0) }

func block(x, y, width, height, mass, vx, vy float64) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Box, Position: xy(x, y), Width: width, Height: height, Mass: mass, Velocity: xy(vx, vy)}
}

func polygon(points ...sim.Vec) sim.Obstacle { return sim.Obstacle{Shape: sim.Polygon, Points: points} }

func ring(x, y, radius, thickness, from, to float64) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Ring, Position: xy(x, y), Radius: radius, Thickness: thickness, From: from, To: to}
}

func line(points ...sim.Vec) sim.Obstacle { return sim.Obstacle{Shape: sim.Line, Points: points} }

// drum is a closed line, a regular polygon.
func drum(x, y, radius float64, sides int) sim.Obstacle {
	o := sim.Obstacle{Shape: sim.Line, Closed: true}
	for k := range sides {
		o.Points = append(o.Points, turned(xy(x+radius, y), xy(x, y), 360*float64(k)/float64(sides)))
	}
	return o
}

func bitmap(x, y, cell float64, rows ...string) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Bitmap, Position: xy(x, y), Cell: cell, Rows: rows}
}

func moving(o sim.Obstacle, dx, dy, duration float64) sim.Obstacle {
	o.Move = sim.Move{By: xy(dx, dy), Duration: duration}
	return o
}

func repeating(o sim.Obstacle) sim.Obstacle {
	o.Move.Repeat = true
	return o
}

func turning(o sim.Obstacle, rate float64) sim.Obstacle {
	o.Turn.Rate = rate
	return o
}

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func wantVec(t *testing.T, what string, got, want sim.Vec, tolerance float64) {
	t.Helper()
	if !(got.Sub(want).Len() <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

// The measures below share no code with the package.

func momentOf(b sim.Ball) float64 { return cmp.Or(b.Inertia, 0.4) * b.Radius * b.Radius }

func energy(s sim.State) float64 {
	sum := 0.0
	for _, b := range s.Balls {
		sum += b.Mass * ((b.Velocity.Dot(b.Velocity)+momentOf(b)*b.Spin.Dot(b.Spin))/2 + s.Gravity*(s.Arena.Y-b.Position.Y))
	}
	for _, o := range s.Obstacles {
		sum += o.Mass * (o.Velocity.Dot(o.Velocity)/2 + s.Gravity*(s.Arena.Y-o.Position.Y-o.Height/2))
	}
	for _, l := range s.Links {
		sum += l.Stiffness * math.Pow(s.Span(&l)-cmp.Or(l.Length, s.Span(&l)), 2) / 2
	}
	return sum
}

func rmsSpeed(s sim.State) float64 {
	sum := 0.0
	for _, b := range s.Balls {
		sum += b.Velocity.Dot(b.Velocity)
	}
	return math.Sqrt(sum / float64(len(s.Balls)))
}

// apart is the distance between two points of a periodic arena, by trying every image.
func apart(s *sim.State, p, q sim.Vec) float64 {
	along := func(axis int, d, side float64) float64 {
		if s.Periodic[axis] {
			return min(math.Abs(d), math.Abs(d-side), math.Abs(d+side))
		}
		return d
	}
	return sim.Vec{X: along(0, p.X-q.X, s.Arena.X), Y: along(1, p.Y-q.Y, s.Arena.Y), Z: along(2, p.Z-q.Z, s.Arena.Z)}.Len()
}

// images returns a point's place in the plane, and its copies beyond each seam.
func images(s *sim.State, p sim.Vec) []sim.Vec {
	all := []sim.Vec{xy(p.X, p.Y)}
	for axis, side := range []sim.Vec{{X: s.Arena.X}, {Y: s.Arena.Y}} {
		for _, q := range all {
			if s.Periodic[axis] {
				all = append(all, q.Add(side), q.Sub(side))
			}
		}
	}
	return all
}

// overlaps returns, in radii, the worst overlap of a ball with anything and the mean among balls.
func overlaps(s sim.State) (worst, mean float64) {
	count := 0.0
	for i, a := range s.Balls {
		for j := range i {
			b := &s.Balls[j]
			if !s.Periodic[1] && math.Abs(a.Position.Y-b.Position.Y) > a.Radius+b.Radius { // most pairs, and much quicker
				continue
			}
			if depth := (a.Radius + b.Radius - apart(&s, a.Position, b.Position)) / min(a.Radius, b.Radius); depth > 0 {
				worst, mean, count = max(worst, depth), mean+depth, count+1
			}
		}
		p, gap := a.Position, math.Inf(1)
		for axis, toWall := range [3]float64{min(p.X, s.Arena.X-p.X), min(p.Y, s.Arena.Y-p.Y), min(p.Z, s.Arena.Z-p.Z)} {
			if !s.Periodic[axis] && (axis < 2 || s.Arena.Z > 0) {
				gap = min(gap, toWall)
			}
		}
		for _, q := range images(&s, p) {
			for _, o := range s.Obstacles {
				gap = min(gap, distanceTo(o, undriven(o, q, s.Time)))
			}
		}
		worst = max(worst, 1-gap/a.Radius)
	}
	return worst, mean / max(count, 1)
}

// advanceWatching is AdvanceWithin, in steps too short to miss a pile.
func advanceWatching(w *sim.World, to float64, work int, wasPiled *bool) (arrived bool) {
	const each = 20
	for ; work > 0 && !arrived; work -= each {
		arrived = w.AdvanceWithin(to, each)
		*wasPiled = *wasPiled || w.Stats().Stepped > 0
	}
	return arrived
}

// overlapLimit is in radii. Only a pile is soft. Elsewhere a body can sink by 1e-6 at a seam, and two seams can meet.
func overlapLimit(wasPiled bool) float64 {
	if wasPiled {
		return 0.12
	}
	return 2e-6
}

// gainLimit is the share of a scene's energy that it may gain between two looks. A pile's springs give a little back.
func gainLimit(wasPiled bool) float64 {
	if wasPiled {
		return 1e-3
	}
	return 1e-6
}

// undriven takes a point back to where it is against an obstacle that has not yet been moved or turned.
func undriven(o sim.Obstacle, p sim.Vec, time float64) sim.Vec {
	if o.Turn.Rate != 0 {
		return turned(p, o.Pivot(), -o.Turn.Rate*time)
	}
	if !o.IsDriven() {
		return p
	}
	share := max(0, time-o.Move.Start) / o.Move.Duration
	if o.Move.Repeat {
		share = 1 - math.Abs(1-math.Mod(share, 2))
	}
	return p.Sub(o.Move.By.Scale(min(share, 1)))
}

func turned(p, about sim.Vec, degrees float64) sim.Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	d := p.Sub(about)
	return about.Add(xy(d.X*cos-d.Y*sin, d.X*sin+d.Y*cos))
}

func distanceToRing(o sim.Obstacle, p sim.Vec) float64 {
	d, start := p.Sub(o.Position), o.Position.Add(xy(o.Radius, 0))
	past := func(degrees float64) float64 { return math.Mod(degrees-o.From+1080, 360) }
	if o.From == o.To || past(math.Atan2(d.Y, d.X)*180/math.Pi) <= past(o.To) {
		return math.Abs(d.Len()-o.Radius) - o.Thickness/2
	}
	return min(p.Sub(turned(start, o.Position, o.From)).Len(), p.Sub(turned(start, o.Position, o.To)).Len()) - o.Thickness/2
}

func distanceToBitmap(o sim.Obstacle, p sim.Vec) float64 {
	least := math.Inf(1)
	p = turned(p, o.Centre(), -o.Angle).Sub(o.Position).Scale(1 / o.Cell)
	for y, row := range o.Rows {
		for x := range row {
			if row[x] == '#' {
				least = min(least, math.Hypot(max(0, math.Abs(p.X-float64(x)-0.5)-0.5), max(0, math.Abs(p.Y-float64(y)-0.5)-0.5)))
			}
		}
	}
	return least * o.Cell
}

func distanceTo(o sim.Obstacle, p sim.Vec) float64 {
	switch o.Shape {
	case sim.Ring:
		return distanceToRing(o, p)
	case sim.Bitmap:
		return distanceToBitmap(o, p)
	}
	points, radius := o.Outline()
	least, winding := math.Inf(1), 0.0
	for i, a := range points {
		b := points[(i+1)%len(points)]
		if o.Shape == sim.Line && i+1 == len(points) {
			return least - radius
		}
		along := 0.0
		if side := b.Sub(a); a != b {
			along = min(1, max(0, p.Sub(a).Dot(side)/side.Dot(side)))
		}
		least = min(least, p.Sub(a.Add(b.Sub(a).Scale(along))).Len())
		u, v := a.Sub(p), b.Sub(p)
		winding += math.Atan2(u.X*v.Y-u.Y*v.X, u.Dot(v))
	}
	if len(points) > 2 && math.Abs(winding) > math.Pi {
		return -least
	}
	return least - radius
}

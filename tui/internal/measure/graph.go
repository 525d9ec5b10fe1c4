package measure

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

// MostCurves is as many of balls or zones as can be told apart.
const MostCurves = 6

// Graph is one quantity against another.
type Graph struct{ X, Y *Quantity }

// Across names the x axis, which for a mean over a whole track is a lag and not the clock.
func (g Graph) Across() Quantity {
	if g.X.Key == Time && g.Y.NeedsHistory() {
		return Quantity{Key: "lag", Name: "Time taken", Dimension: Duration}
	}
	return *g.X
}

// Curve is a graph's line for one subject. Its lists have one length, and no NaN.
type Curve struct {
	Name        string // may hold a label or a zone's name, which is any text
	Color       color.RGBA
	Ball        int // its subject's number, if that is a ball
	Times, X, Y []float64
}

// series is a quantity of one subject, over time.
type series struct {
	name          string
	color         color.RGBA
	ball          int
	times, values []float64
}

// at is NaN outside the series.
func (s *series) at(time float64) float64 {
	k := sort.SearchFloat64s(s.times, time)
	switch {
	case k == len(s.times) || k == 0 && s.times[0] > time:
		return math.NaN()
	case s.times[k] == time:
		return s.values[k]
	}
	return s.values[k-1] + (s.values[k]-s.values[k-1])*(time-s.times[k-1])/(s.times[k]-s.times[k-1])
}

func (r *Recording) worldSeries(name string, value func(*Sample) float64) series {
	s := series{name: name, times: make([]float64, 0, len(r.Samples)+1), values: make([]float64, 0, len(r.Samples)+1)}
	for k := range r.Samples {
		s.times, s.values = append(s.times, r.Samples[k].Time), append(s.values, value(&r.Samples[k]))
	}
	if n := len(s.times); n == 0 || r.Now.Time > s.times[n-1] {
		s.times, s.values = append(s.times, r.Now.Time), append(s.values, value(&r.Now))
	}
	return s
}

func (t *Track) series(q *Quantity) series {
	s := series{name: t.Name(), color: t.Color}
	if t.ID.Kind == sim.KindBall {
		s.ball = t.Number
	}
	first, next := 0, func(k int) int { return k + 1 }
	if q.NeedsHistory() {
		const mostLags = 200 // each costs a pass
		first, next = t.nextClocked(0), func(k int) int { return t.nextClocked(k + 1 + len(t.Points)/mostLags) }
	}
	for k := first; k < len(t.Points); k = next(k) {
		s.times, s.values = append(s.times, t.Points[k].Time), append(s.values, q.ofBall(t, &t.Points[k]))
	}
	if n := len(s.times); n == 0 || t.Now.Time > s.times[n-1] {
		s.times, s.values = append(s.times, t.Now.Time), append(s.values, q.OfBall(t))
	}
	return s
}

// seriesOf returns one for the world, for each of some balls or links, or for each of the first zones.
func (r *Recording) seriesOf(q *Quantity, things []sim.ID) (all []series) {
	switch q.Subject() {
	case World:
		return []series{r.worldSeries(q.Name, q.ofWorld)}
	case Link:
		return r.linkSeries(q, things)
	case Ball:
		for _, id := range things {
			if t := r.Track(id); t != nil {
				all = append(all, t.series(q))
			}
		}
		return all
	}
	for i, z := range r.Zones[:min(len(r.Zones), MostCurves)] {
		all = append(all, r.worldSeries(cmp.Or(z.Name, "zone "+strconv.Itoa(i+1)), func(s *Sample) float64 {
			if i >= len(s.Zones) {
				return math.NaN()
			}
			return q.ofZone(&s.Zones[i])
		}))
		all[i].color = z.Color
	}
	return all
}

// Subjects returns the balls and blocks that a graph shows: all of a few, or else the first of some candidates that is
// followed. Failing that it is all of a few balls, or else the first block, such as a piston in a gas, or else the first ball.
func (r *Recording) Subjects(candidates ...sim.ID) (bodies []sim.ID) {
	for t := range r.allTracks {
		bodies = append(bodies, t.ID)
	}
	balls := len(r.Tracks)
	switch i := slices.IndexFunc(candidates, func(id sim.ID) bool { return r.Track(id) != nil }); {
	case len(bodies) <= MostCurves:
		return bodies
	case i >= 0:
		return candidates[i : i+1]
	case balls > 0 && balls <= MostCurves:
		return bodies[:balls]
	case len(r.Blocks) > 0:
		return bodies[balls : balls+1]
	}
	return bodies[:1]
}

// Curves returns the graph of a run: one for each subject, and then those of the world that go with them.
func (g Graph) Curves(r *Recording, things []sim.ID) (curves []Curve) {
	ys, xs := r.seriesOf(g.Y, things), r.seriesOf(g.X, things)
	if len(xs) == 0 {
		return nil
	}
	if isWhole := g.Y.Subject() == World || g.Y.Subject() == Ball && len(ys) > 1 && len(ys) == r.Now.balls+len(r.Blocks); isWhole && g.X.Subject() == World {
		for _, key := range g.Y.with {
			q := Find(key)
			name := q.Name
			if name == g.Y.Name { // the world's goes by the same name as a ball's
				name = "Total " + strings.ToLower(name)
			}
			if !math.IsNaN(q.ofWorld(&r.Now)) {
				ys = append(ys, r.worldSeries(name, q.ofWorld))
			}
		}
	}
	for i := range ys {
		y, x := &ys[i], &xs[0]
		if g.X.Subject() == g.Y.Subject() && i < len(xs) {
			x = &xs[i]
		}
		c, isAligned := Curve{Name: y.name, Color: y.color, Ball: y.ball}, slices.Equal(x.times, y.times)
		for k, time := range y.times {
			across := time
			switch {
			case g.X.Key == Time && g.Y.NeedsHistory():
				across -= y.times[0]
			case isAligned:
				across = x.values[k]
			case g.X.Key != Time:
				across = x.at(time)
			}
			if sum := across + y.values[k]; !math.IsNaN(sum) && !math.IsInf(sum, 0) {
				c.Times, c.X, c.Y = append(c.Times, time), append(c.X, across), append(c.Y, y.values[k])
			}
		}
		curves = append(curves, c)
	}
	return curves
}

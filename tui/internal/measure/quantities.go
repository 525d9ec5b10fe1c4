package measure

import (
	"cmp"
	"math"
	"slices"

	"example.com/carom/sim"
)

// Subject is what a quantity is of.
type Subject int

// The subjects.
const (
	World Subject = iota
	Ball          // or a block
	Zone
	Link
)

// Quantity is one thing that can be measured.
type Quantity struct {
	Key       string // in a file and in a CSV; a ball's starts with "ball.", and so on
	Name      string // on the screen
	Dimension Dimension

	with   []string                            // the world's quantities that a graph shows beside it
	isDeep bool                                // it means something only in 3D
	span   func(*sim.State) (from, to float64) // all that it can be; nil if it has no bounds

	// One of these gives its value.
	ofWorld func(*Sample) float64
	ofBall  func(*Track, *TrackPoint) float64
	ofZone  func(*ZoneSample) float64
	ofLink  func(*LinkSample) float64
}

// The keys of the quantities that get special treatment.
const (
	Time         = "time"
	SpringEnergy = "spring_energy"                  // needs links
	BulkPressure = "bulk_pressure"                  // needs a world with no walls
	lagged       = "ball.mean_squared_displacement" // is plotted against a lag, in place of the clock
)

var quantities = []Quantity{
	{Key: Time, Name: "Time", Dimension: Duration, ofWorld: func(s *Sample) float64 { return s.Time }},
	{Key: "kinetic_energy", Name: "Kinetic energy", Dimension: Energy, ofWorld: func(s *Sample) float64 { return s.Totals.Kinetic }},
	{Key: "potential_energy", Name: "Potential energy", Dimension: Energy, ofWorld: func(s *Sample) float64 { return s.Totals.Potential }},
	{Key: "temperature", Name: "Temperature", Dimension: Energy, ofWorld: func(s *Sample) float64 { return s.temperature }},
	{Key: "total_energy", Name: "Total energy", Dimension: Energy, with: []string{"kinetic_energy", "potential_energy"}, ofWorld: (*Sample).energy},
	{Key: "balls_kinetic_energy", Name: "Balls' kinetic energy", Dimension: Energy, ofWorld: func(s *Sample) float64 { return s.ballEnergy }},
	{Key: "spin_energy", Name: "Spin energy", Dimension: Energy, ofWorld: func(s *Sample) float64 { return s.Totals.Spin }},
	{Key: "energy_lost", Name: "Energy lost", Dimension: Energy, ofWorld: (*Sample).lost},
	{Key: "work", Name: "Work done", Dimension: Energy, ofWorld: func(s *Sample) float64 { return s.supplied.Work }},
	{Key: "heat", Name: "Heat taken in", Dimension: Energy, ofWorld: func(s *Sample) float64 { return s.supplied.Heat }},
	{Key: "pressure", Name: "Pressure", Dimension: Pressure, with: []string{"ideal_pressure", BulkPressure}, ofWorld: func(s *Sample) float64 { return s.pressure }},
	{Key: "ideal_pressure", Name: "NkT/V", Dimension: Pressure, ofWorld: func(s *Sample) float64 { return float64(s.balls) * s.temperature / s.volume }},
	{Key: "volume", Name: "Volume", Dimension: Volume, ofWorld: func(s *Sample) float64 { return s.volume }},
	{Key: "momentum_x", Name: "Total momentum x", Dimension: Momentum, ofWorld: func(s *Sample) float64 { return s.Totals.Momentum.X }},
	{Key: "momentum_y", Name: "Total momentum y", Dimension: Momentum, ofWorld: func(s *Sample) float64 { return s.Totals.Momentum.Y }},
	{Key: "momentum_z", Name: "Total momentum z", Dimension: Momentum, isDeep: true, ofWorld: func(s *Sample) float64 { return s.Totals.Momentum.Z }},
	{Key: "centre_x", Name: "Centre of mass x", Dimension: Length, ofWorld: func(s *Sample) float64 { return s.centre.X }},
	{Key: "centre_y", Name: "Centre of mass y", Dimension: Length, ofWorld: func(s *Sample) float64 { return s.centre.Y }},
	{Key: "centre_z", Name: "Centre of mass z", Dimension: Length, isDeep: true, ofWorld: func(s *Sample) float64 { return s.centre.Z }},
	{Key: "centre_vx", Name: "Centre of mass vx", Dimension: Velocity, ofWorld: func(s *Sample) float64 { return s.Totals.Momentum.X / s.mass }},
	{Key: "centre_vy", Name: "Centre of mass vy", Dimension: Velocity, ofWorld: func(s *Sample) float64 { return s.Totals.Momentum.Y / s.mass }},
	{Key: "mean_speed", Name: "Mean speed", Dimension: Velocity, ofWorld: func(s *Sample) float64 { return s.meanSpeed }},
	{Key: "mean_squared_displacement", Name: "Mean sq. displacement", Dimension: Area, ofWorld: func(s *Sample) float64 { return s.msd }},
	{Key: "balls", Name: "Balls", ofWorld: func(s *Sample) float64 { return float64(s.balls) }},
	{Key: "collisions", Name: "Collisions", ofWorld: func(s *Sample) float64 { return float64(s.collisions) }},
	{Key: SpringEnergy, Name: "Spring energy", Dimension: Energy, with: []string{"kinetic_energy"}, ofWorld: func(s *Sample) float64 { return s.Totals.Springs }},
	{Key: BulkPressure, Name: "Theory for the bulk", Dimension: Pressure, ofWorld: func(s *Sample) float64 { return s.bulkPressure }},

	{Key: "ball.x", Name: "Position x", Dimension: Length, with: []string{"centre_x"}, span: acrossX, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.Position.X }},
	{Key: "ball.y", Name: "Position y", Dimension: Length, with: []string{"centre_y"}, span: acrossY, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.Position.Y }},
	{Key: "ball.z", Name: "Position z", Dimension: Length, with: []string{"centre_z"}, span: acrossZ, isDeep: true, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.Position.Z }},
	{Key: "ball.height", Name: "Height", Dimension: Length, span: acrossY, ofBall: (*Track).heightAt},
	{Key: "ball.range", Name: "Range", Dimension: Length, ofBall: func(t *Track, p *TrackPoint) float64 { return p.Unwrapped().X - t.origin.X }},
	{Key: "ball.vx", Name: "Velocity x", Dimension: Velocity, with: []string{"centre_vx"}, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.Velocity.X }},
	{Key: "ball.vy", Name: "Velocity y", Dimension: Velocity, with: []string{"centre_vy"}, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.Velocity.Y }},
	{Key: "ball.vz", Name: "Velocity z", Dimension: Velocity, isDeep: true, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.Velocity.Z }},
	{Key: "ball.speed", Name: "Speed", Dimension: Velocity, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.Velocity.Len() }},
	{Key: "ball.heading", Name: "Heading", Dimension: Angle, span: allRound, ofBall: func(_ *Track, p *TrackPoint) float64 { return Heading(p.Velocity) }},
	{Key: "ball.momentum_x", Name: "Momentum x", Dimension: Momentum, with: []string{"momentum_x"}, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.mass * p.Velocity.X }},
	{Key: "ball.momentum_y", Name: "Momentum y", Dimension: Momentum, with: []string{"momentum_y"}, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.mass * p.Velocity.Y }},
	{Key: "ball.momentum_z", Name: "Momentum z", Dimension: Momentum, with: []string{"momentum_z"}, isDeep: true, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.mass * p.Velocity.Z }},
	{Key: "ball.kinetic_energy", Name: "Kinetic energy", Dimension: Energy, with: []string{"kinetic_energy"}, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.kineticEnergy() }},
	{Key: "ball.spin", Name: "Spin", Dimension: Spin, ofBall: func(_ *Track, p *TrackPoint) float64 { return p.spinZ }},
	{Key: "ball.distance", Name: "Distance from start", Dimension: Length, ofBall: func(t *Track, p *TrackPoint) float64 { return p.Unwrapped().Sub(t.origin).Len() }},
	{Key: lagged, Name: "Mean sq. displacement", Dimension: Area, ofBall: (*Track).msdAt},

	{Key: "zone.inside", Name: "Balls inside", ofZone: func(z *ZoneSample) float64 { return z.inside }},
	{Key: "zone.entered", Name: "Balls entered", ofZone: func(z *ZoneSample) float64 { return z.entered }},
	{Key: "zone.own", Name: "Balls that began here", ofZone: func(z *ZoneSample) float64 { return z.own }},
	{Key: "zone.temperature", Name: "Temperature", Dimension: Energy, ofZone: func(z *ZoneSample) float64 { return z.temperature }},

	{Key: "link.length", Name: "Length", Dimension: Length, ofLink: func(l *LinkSample) float64 { return l.length }},
	{Key: "link.angle", Name: "Angle", Dimension: Angle, ofLink: func(l *LinkSample) float64 { return l.angle }},
	{Key: "link.tension", Name: "Tension", Dimension: Force, ofLink: func(l *LinkSample) float64 { return l.tension }},
}

func acrossX(s *sim.State) (from, to float64) { return 0, s.Arena.X }
func acrossY(s *sim.State) (from, to float64) { return 0, s.Arena.Y }
func acrossZ(s *sim.State) (from, to float64) { return 0, cmp.Or(s.Arena.Z, 1) }
func allRound(*sim.State) (from, to float64)  { return -180, 180 }

// Heading is the direction of a velocity in degrees, from −180 to 180, clockwise from 3 o'clock. At rest it is NaN.
func Heading(v sim.Vec) float64 {
	if v.X == 0 && v.Y == 0 {
		return math.NaN()
	}
	return math.Atan2(v.Y, v.X) * 180 / math.Pi
}

// Find returns the quantity with a key, or nil.
func Find(key string) *Quantity {
	if i := slices.IndexFunc(quantities, func(q Quantity) bool { return q.Key == key }); i >= 0 {
		return &quantities[i]
	}
	return nil
}

// All lists the quantities of a subject, for a flat world or a deep one.
func All(subject Subject, isDeep bool) (found []*Quantity) {
	for i := range quantities {
		if q := &quantities[i]; q.Subject() == subject && (isDeep || !q.isDeep) {
			found = append(found, q)
		}
	}
	return found
}

// Subject returns what the quantity is of.
func (q *Quantity) Subject() Subject {
	switch {
	case q.ofBall != nil:
		return Ball
	case q.ofZone != nil:
		return Zone
	case q.ofLink != nil:
		return Link
	}
	return World
}

// NeedsHistory reports whether the quantity is worked out from a whole track.
func (q *Quantity) NeedsHistory() bool { return q.Key == lagged }

// HasHistogram reports whether every ball has the quantity at a moment.
func (q *Quantity) HasHistogram() bool { return q.Subject() == Ball && !q.NeedsHistory() }

// OfWorld is for the world's quantities. Like the next three, it gives NaN for what cannot be told.
func (q *Quantity) OfWorld(s *Sample) float64 { return q.ofWorld(s) }

// OfZone is for a zone's.
func (q *Quantity) OfZone(z *ZoneSample) float64 { return q.ofZone(z) }

// OfLink is for a link's.
func (q *Quantity) OfLink(l *LinkSample) float64 { return q.ofLink(l) }

// OfBall is for a ball's, at the end of its track.
func (q *Quantity) OfBall(t *Track) float64 { return q.ofBall(t, &t.Now) }

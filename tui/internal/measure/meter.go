package measure

import (
	"math"

	"example.com/carom/sim"
)

// Meter measures states against the one that it was started with. Until then, it measures each against itself.
type Meter struct {
	origins
	unaccounted float64
}

// Start makes a state the first.
func (m *Meter) Start(state *sim.Snapshot) {
	totals, stats := state.Totals(), &state.Stats
	*m = Meter{originsOf(state), totals.Kinetic + totals.Potential - stats.Supplied.Total()}
}

// Read measures a state. It cannot tell the pressure; see [Sample.SetPressure].
func (m *Meter) Read(state *sim.Snapshot) Sample {
	stats, counts := &state.Stats, state.ZoneCounts
	s := Sample{
		Time: state.Time, balls: len(state.Balls), pressure: math.NaN(), supplied: stats.Supplied, unaccounted: m.unaccounted,
		pressureHits: stats.WallCollisions, bulkPressure: math.NaN(), collisions: stats.BallCollisions + stats.WallCollisions + stats.ObstacleCollisions,
	}
	s.Zones = make([]ZoneSample, len(state.Zones))
	for i := range s.Zones {
		switch z := &s.Zones[i]; {
		case i >= len(counts):
			z.entered = math.NaN()
		case i < mostZones:
			z.entered = float64(counts[i].Entered)
		default:
			*z = ZoneSample{float64(counts[i].Inside), float64(counts[i].Entered), math.NaN(), math.NaN()}
		}
	}
	totals := make(chan sim.Totals, 1)
	add := func() { totals <- state.Totals() }
	if len(state.Balls) > mostSearched { // each pass waits on memory
		go add()
	} else {
		add()
	}
	m.sumBalls(&s, state)
	s.Totals = <-totals
	s.ballEnergy += s.Totals.Spin
	if !m.isStarted() {
		s.unaccounted = s.energy() - s.supplied.Total()
	}
	for i := range state.Obstacles {
		if o := &state.Obstacles[i]; o.IsBlock() {
			s.mass, s.centre = s.mass+o.Mass, s.centre.Add(o.Centre().Scale(o.Mass))
		}
	}
	s.centre = s.centre.Scale(1 / s.mass)
	for axis, at := range [3]*float64{&s.centre.X, &s.centre.Y, &s.centre.Z} {
		if state.Periodic[axis] { // a ring has no middle
			*at = math.NaN()
		}
	}
	s.readPressure(state)
	return s
}

func (m *Meter) sumBalls(s *Sample, state *sim.Snapshot) {
	zones, known, followed := state.Zones[:min(len(state.Zones), mostZones)], 0, 0.0
	for i := range state.Balls {
		b := &state.Balls[i]
		speed2 := b.Velocity.Dot(b.Velocity)
		s.mass, s.centre = s.mass+b.Mass, s.centre.Add(b.Position.Scale(b.Mass))
		s.ballEnergy, s.meanSpeed = s.ballEnergy+b.Mass*speed2/2, s.meanSpeed+math.Sqrt(speed2)
		origin, began := m.next(&known, state, i)
		hasOrigin := !math.IsNaN(origin.X)
		if d := state.Unwrapped(b).Sub(origin); hasOrigin {
			s.msd, followed = s.msd+d.Dot(d), followed+1
		}
		for k := range zones {
			if z := &s.Zones[k]; state.IsInZone(&zones[k], b.Position) {
				z.inside, z.temperature = z.inside+1, z.temperature+b.Mass*speed2
				if hasOrigin && state.IsInZone(&zones[k], began) {
					z.own++
				}
			}
		}
	}
	dimensions, count := 2.0, float64(max(s.balls, 1))
	if state.Arena.Z > 0 {
		dimensions = 3
	}
	for k := range zones {
		s.Zones[k].temperature /= dimensions * max(s.Zones[k].inside, 1)
	}
	s.temperature, s.meanSpeed, s.msd = 2*s.ballEnergy/(dimensions*count), s.meanSpeed/count, s.msd/max(followed, 1)
}

// Package measure is the one table of what can be measured, of the world, a ball
// or a zone (quantities.go). It feeds the readouts, the graphs and --measure. A
// Meter turns a state into a Sample, a Recorder keeps the samples of a Run, and a
// Graph picks curves out of that.
//
// Of carom it imports only sim.
package measure

import (
	"cmp"
	"math"
	"sort"

	"example.com/carom/sim"
)

// Sample is the world as a whole at one moment.
type Sample struct {
	Time   float64
	Totals sim.Totals
	Zones  []ZoneSample

	balls                      int
	ballEnergy                 float64 // kinetic
	mass                       float64 // of the balls and blocks
	centre                     sim.Vec // of that mass
	temperature, meanSpeed     float64
	msd                        float64 // the mean squared displacement
	volume, wallSize           float64 // of the chamber
	pressure                   float64 // NaN until it can be told
	wallImpulse                float64
	wallCollisions, collisions int64
	supplied                   sim.Supply
	unaccounted                float64 // the energy that was there at first, or that edits have given
	isAfterEdit                bool    // there has been one since the sample before
}

// ZoneSample is one zone at one moment.
type ZoneSample struct {
	inside, entered  float64 // the second is NaN for a zone that the world does not know
	temperature, own float64 // NaN past mostZones
}

// mostZones bounds the zones for which every ball is looked at.
const mostZones = 32

func (s *Sample) energy() float64 { return s.Totals.Kinetic + s.Totals.Potential }

// lost leaves out what is only rounding.
func (s *Sample) lost() float64 {
	given := s.unaccounted + s.supplied.Total()
	if lost := given - s.energy(); math.Abs(lost) > 1e-11*(math.Abs(given)+s.Totals.Kinetic) {
		return lost
	}
	return 0
}

// Meter measures states against the first that it was started with. The zero value has none yet.
type Meter struct {
	numbers     []int
	origins     []sim.Vec
	unaccounted float64
	isStarted   bool
}

// NumberOf returns the lasting number of the ball at an index.
func NumberOf(state *sim.State, index int) int { return cmp.Or(state.Balls[index].Number, index+1) }

// IndexOf finds the ball with a lasting number.
func IndexOf(state *sim.State, number int) (index int, found bool) {
	return sort.Find(len(state.Balls), func(i int) int { return cmp.Compare(number, NumberOf(state, i)) })
}

// Start makes a state the first.
func (m *Meter) Start(state *sim.State, stats *sim.Stats) {
	totals := state.Totals()
	*m = Meter{make([]int, len(state.Balls)), make([]sim.Vec, len(state.Balls)), totals.Kinetic + totals.Potential - stats.Supplied.Total(), true}
	for i := range state.Balls {
		m.numbers[i], m.origins[i] = NumberOf(state, i), state.Balls[i].Position
	}
}

// Read measures a state. It cannot tell the pressure; see [Sample.SetPressure].
func (m *Meter) Read(state *sim.State, stats *sim.Stats, counts []sim.ZoneCount) Sample {
	s := Sample{
		Time: state.Time, balls: len(state.Balls), pressure: math.NaN(), supplied: stats.Supplied, unaccounted: m.unaccounted,
		wallImpulse: stats.WallImpulse, wallCollisions: stats.WallCollisions, collisions: stats.BallCollisions + stats.WallCollisions + stats.ObstacleCollisions,
	}
	s.Zones = make([]ZoneSample, len(state.Zones))
	for i := range s.Zones {
		if z := &s.Zones[i]; i >= mostZones {
			*z = ZoneSample{float64(counts[i].Inside), float64(counts[i].Entered), math.NaN(), math.NaN()}
		} else if z.entered = math.NaN(); i < len(counts) {
			z.entered = float64(counts[i].Entered)
		}
	}
	totals := make(chan sim.Totals, 1)
	if add := func() { totals <- state.Totals() }; len(state.Balls) > mostSearched { // each pass waits on memory
		go add()
	} else {
		add()
	}
	m.sumBalls(&s, state)
	s.Totals = <-totals
	s.ballEnergy += s.Totals.Spin
	if !m.isStarted {
		s.unaccounted = s.energy() - s.supplied.Total()
	}
	for i := range state.Obstacles {
		if o := &state.Obstacles[i]; o.IsBlock() {
			s.mass, s.centre = s.mass+o.Mass, s.centre.Add(o.Centre().Scale(o.Mass))
		}
	}
	s.centre = s.centre.Scale(1 / s.mass)
	s.volume, s.wallSize = chamberOf(state)
	return s
}

func (m *Meter) sumBalls(s *Sample, state *sim.State) {
	zones, known, followed := state.Zones[:min(len(state.Zones), mostZones)], 0, 0.0
	for i := range state.Balls {
		b, number := &state.Balls[i], NumberOf(state, i)
		speed2 := b.Velocity.Dot(b.Velocity)
		s.mass, s.centre = s.mass+b.Mass, s.centre.Add(b.Position.Scale(b.Mass))
		s.ballEnergy, s.meanSpeed = s.ballEnergy+b.Mass*speed2/2, s.meanSpeed+math.Sqrt(speed2)
		for known < len(m.numbers) && m.numbers[known] < number {
			known++
		}
		origin, hasOrigin := b.Position, !m.isStarted
		if known < len(m.numbers) && m.numbers[known] == number {
			origin, hasOrigin = m.origins[known], true
		}
		if d := b.Position.Sub(origin); hasOrigin {
			s.msd, followed = s.msd+d.Dot(d), followed+1
		}
		for k := range zones {
			if z := &s.Zones[k]; zones[k].Holds(b.Position) {
				z.inside, z.temperature = z.inside+1, z.temperature+b.Mass*speed2
				if hasOrigin && zones[k].Holds(origin) {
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

// SetPressure gives the sample the mean pressure on the walls since an earlier one.
func (s *Sample) SetPressure(since *Sample) {
	if elapsed := s.Time - since.Time; elapsed > 0 {
		s.pressure = (s.wallImpulse - since.wallImpulse) / elapsed / ((s.wallSize + since.wallSize) / 2)
	}
}

// Package measure is the one table of what can be measured, of the world, a ball,
// a zone or a link (quantities.go). It feeds the readouts, the graphs and --measure. A
// Meter turns a state into a Sample, a Recorder keeps a run's samples in a Recording,
// and a Graph picks curves out of that. A Histogram counts the balls by a quantity,
// an Order tells how near they are to a crystal, and Units names the unit of a Dimension.
//
// Of carom it imports only sim and theory.
package measure

import (
	"math"

	"example.com/carom/sim"
)

// Sample is the world as a whole at one moment.
type Sample struct {
	Time   float64
	Totals sim.Totals
	Zones  []ZoneSample

	links                    []LinkSample
	balls                    int
	ballEnergy               float64 // kinetic
	mass                     float64 // of the balls and blocks
	centre                   sim.Vec // of that mass
	temperature, meanSpeed   float64
	msd                      float64 // the mean squared displacement
	volume                   float64 // of the chamber
	pressure                 float64 // NaN until it can be told
	bulkPressure             float64 // by theory; NaN where that does not apply
	impulse, impulseSize     float64 // see sim.State.PressureImpulse
	pressureHits, collisions int64   // the first are those that add to the impulse
	periodic                 sim.Axes
	supplied                 sim.Supply
	unaccounted              float64 // the energy that was there at first, or that edits have given
	isAfterEdit              bool    // there has been one since the sample before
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

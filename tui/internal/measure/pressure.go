package measure

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/theory"
)

// A pressure is a mean over recent hits on the walls or, where there are no walls, between bodies.
const (
	pressureHits       = 500 // leave about 5% of noise
	fewestPressureHits = 25  // must do in a gas that changes fast

	// A steady gas keeps its volume within this share, and its temperature within 2.5 times it.
	steadyChange = 0.02

	// Until a run has so many samples, a second of play, only pressureHits will do. Fewer would begin its graph with a spike.
	firstPressureSamples = 30
)

// readPressure notes what a pressure is worked out from, and what theory expects of one that no wall disturbs.
func (s *Sample) readPressure(state *sim.Snapshot) {
	var wallSize float64
	s.periodic = state.Periodic
	s.volume, wallSize = chamberOf(&state.State)
	s.impulse, s.impulseSize = state.PressureImpulse(&state.Stats)
	if state.HasWalls() {
		s.impulseSize = wallSize
		return
	}
	s.pressureHits = s.collisions
	if gas := theory.Of(&state.State); gas.WhyNotHard() == "" {
		s.bulkPressure = gas.HardPressure()
	}
}

// SetPressure gives the sample the mean pressure since an earlier one.
func (s *Sample) SetPressure(since *Sample) {
	if elapsed := s.Time - since.Time; elapsed > 0 {
		s.pressure = (s.impulse - since.impulse) / elapsed / ((s.impulseSize + since.impulseSize) / 2)
	}
}

// setPressure takes the mean back from now for as long as the gas has been steady. If that
// is too few hits it goes on, though for the most part only while the gas has been much the same.
func (r *Recorder) setPressure(now *Sample) {
	samples, isSteady := r.recording.Samples, !now.isAfterEdit
	from, hits := len(samples), int64(0)
	for ; from > 0; from-- {
		s := &samples[from-1]
		if s.periodic != now.periodic { // its impulse is of another kind
			break
		}
		change := max(math.Abs(s.volume/now.volume-1), math.Abs(s.temperature-now.temperature)/(2.5*now.temperature+math.SmallestNonzeroFloat64))
		isSteady = isSteady && change <= steadyChange
		if !isSteady && (hits >= pressureHits || hits >= fewestPressureHits && change > 4*steadyChange) {
			break
		}
		isSteady, hits = isSteady && !s.isAfterEdit, now.pressureHits-s.pressureHits
	}
	needed := int64(fewestPressureHits)
	if from == 0 && len(samples) < firstPressureSamples {
		needed = pressureHits
	}
	if from < len(samples) && (hits >= needed || now.Totals.Kinetic == 0) {
		now.SetPressure(&samples[from])
	}
}

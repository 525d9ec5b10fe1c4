package live

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

const (
	// sampleEvery is the seconds of play between samples.
	sampleEvery = 1.0 / 30

	// With more balls than this the clock is not stopped for a sample, and hits are not followed: a sample is kept as it is published.
	mostFollowed = 2000
)

// recorder adds to a measure.Recorder when to take its samples, and keeps the run before.
type recorder struct {
	measure.Recorder
	earlier  *measure.Recording
	sampled  float64 // the time of the last sample that was not for a hit
	isJumped bool    // the world has changed since then, other than by moving
}

// followsHits reports whether the world is small enough to be sampled between ticks.
func (s *Session) followsHits() bool {
	return !s.options.Screensaver && s.stage.World.Count(sim.KindBall) <= mostFollowed
}

func (s *Session) selections() (all []sim.ID) {
	for _, client := range s.clients {
		all = append(all, client.selected)
	}
	return all
}

// sample keeps the world as it is now.
func (s *Session) sample() {
	if !s.options.Screensaver {
		s.recordSample(s.snapshot())
	}
}

func (s *Session) recordSample(state *sim.Snapshot) {
	r := &s.recorder
	if !r.AwaitsSample() {
		r.sampled = state.Time
	}
	r.Record(state, s.selections())
	r.isJumped = false
}

// sampleBeforeEdit makes the edit a sharp step.
func (s *Session) sampleBeforeEdit() {
	if r := &s.recorder; r.IsStarted() && s.followsHits() && s.stage.World.Time() > r.RecordedAt() {
		s.sample()
	}
}

// runTo moves the world toward a time while goOn, told the slices of work so far, allows.
// It takes a sample every so often, and reports whether it got there.
func (s *Session) runTo(to, every float64, goOn func(slices int) bool) bool {
	r, world := &s.recorder, s.stage.World
	if !r.IsStarted() || r.isJumped && s.followsHits() {
		s.sample()
	}
	for slices := 1; ; slices++ {
		stop, due := to, r.sampled+every
		if s.followsHits() && due > r.sampled {
			stop = min(to, due)
		}
		arrived := world.AdvanceWithin(stop, workSlice)
		if r.AwaitsSample() || arrived && stop == due {
			s.sample()
		}
		if arrived && stop == to || !goOn(slices) {
			return arrived && stop == to
		}
	}
}

// measured returns the run up to a state that is being published.
func (s *Session) measured(snapshot *sim.Snapshot) *measure.Recording {
	r := &s.recorder
	if r.IsStarted() && !s.followsHits() && snapshot.Time >= r.sampled+sampleEvery*s.stage.Tempo {
		s.recordSample(snapshot)
	} else {
		r.Observe(snapshot, s.selections())
	}
	return r.Recording()
}

// rewindTo follows a jump of the world to a time. A run that ends so is kept, to compare the next with.
func (r *recorder) rewindTo(time float64, restarts bool) {
	ended := r.Recording()
	r.RewindTo(time)
	if restarts {
		r.Recorder = measure.Recorder{}
	}
	if !r.IsStarted() && len(ended.Samples) > 1 {
		r.earlier = ended
	}
	r.sampled, r.isJumped = min(r.sampled, time), true
}

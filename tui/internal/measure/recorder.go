package measure

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"example.com/carom/sim"
)

const (
	// The first so many balls are followed, since no more trails can be told apart. So are those that are selected, and the largest.
	mostTracks = 40

	// In a world of up to so many balls, a hit is a step in the world's samples too. Among more, hits would crowd out the rest.
	fewBalls = 8

	// A ball, or such a world, with more hits than this between two samples is busy, and its next are left out.
	mostHits = 4

	// The oldest are dropped past these, which bounds a long run's memory. The tracks share their points, but a chosen one may have them all.
	mostSamples, sharedPoints, mostPoints = 4096, 16384, 8192

	// A larger world with no zones is not counted by halves, nor searched for a ball that stands out.
	mostSearched = 20_000
)

// Recording is what has been recorded since a start. Nothing in it may be changed.
type Recording struct {
	Samples []Sample
	Now     Sample     // the latest, which may be past the last of Samples
	Tracks  []Track    // in order of number
	Blocks  []Track    // likewise
	Zones   []sim.Zone // the scene's, or if it has none the two halves of the arena
	Largest sim.ID     // a ball that stands out from a crowd, or nothing

	meter Meter
}

// Track returns a ball's or a block's, or nil if it is not followed.
func (r *Recording) Track(body sim.ID) *Track {
	tracks := r.Tracks
	if body.Kind != sim.KindBall {
		tracks = r.Blocks
	}
	if i, found := slices.BinarySearchFunc(tracks, body.Number, func(t Track, number int) int { return cmp.Compare(t.ID.Number, number) }); found && tracks[i].ID == body {
		return &tracks[i]
	}
	return nil
}

// allTracks yields the balls', and then the blocks'.
func (r *Recording) allTracks(yield func(*Track) bool) {
	for _, tracks := range [...][]Track{r.Tracks, r.Blocks} {
		for i := range tracks {
			if !yield(&tracks[i]) {
				return
			}
		}
	}
}

// Recorder keeps a run. The zero value is ready for one.
type Recorder struct {
	recording    Recording
	meter        Meter
	instant      []sim.Collision // the hits that the next sample is to be a step for
	hits         int             // since the last sample that was not for a hit
	isEdited     bool            // since the last state that was observed
	isEditUnkept bool            // likewise, since the last that was kept
	box          sim.State       // only its arena, and which axes are periodic
}

// IsStarted reports whether anything has been kept.
func (r *Recorder) IsStarted() bool { return r.meter.isStarted() }

// RecordedAt returns the time of the last sample that was kept.
func (r *Recorder) RecordedAt() float64 {
	if len(r.recording.Samples) == 0 {
		return math.Inf(-1)
	}
	return r.recording.Samples[len(r.recording.Samples)-1].Time
}

// Recording returns what there is so far.
func (r *Recorder) Recording() *Recording {
	recording := r.recording
	recording.Tracks, recording.Blocks, recording.meter = slices.Clone(recording.Tracks), slices.Clone(recording.Blocks), r.meter
	return &recording
}

// Observe measures a state without keeping it. The balls among chosen are always followed.
func (r *Recorder) Observe(state *sim.Snapshot, chosen []sim.ID) {
	if len(state.Zones) == 0 && len(state.Balls) <= mostSearched {
		state = withHalves(state)
	}
	r.box.Arena, r.box.Periodic = state.Arena, state.Periodic
	r.meter.followBox(state)
	now := r.meter.Read(state)
	now.links = sampleLinks(state, chosen)
	if r.isEdited && r.IsStarted() { // what an edit gives or takes is no loss
		r.meter.unaccounted = now.energy() - now.supplied.Total() + r.recording.Now.lost()
		now.unaccounted = r.meter.unaccounted
	}
	r.isEditUnkept = r.isEditUnkept || r.isEdited
	now.isAfterEdit = r.isEditUnkept
	r.setPressure(&now)
	r.recording.Now, r.isEdited = now, false
	if !slices.Equal(r.recording.Zones, state.Zones) {
		r.recording.Zones = slices.Clone(state.Zones)
	}
	r.updateTracks(state, chosen)
	r.updateBlocks(state, chosen)
}

// withHalves gives a state two zones, so that any scene has a count on each side.
func withHalves(state *sim.Snapshot) *sim.Snapshot {
	halved, half := *state, state.Arena.X/2
	halved.Zones = []sim.Zone{
		{Name: "left half", Width: half, Height: state.Arena.Y}, {Name: "right half", Position: sim.Vec{X: half}, Width: half, Height: state.Arena.Y},
	}
	return &halved
}

// updateTracks brings the tracks up to date, and drops those of balls that have gone or are no longer wanted.
func (r *Recorder) updateTracks(state *sim.Snapshot, chosen []sim.ID) {
	if !r.IsStarted() && len(state.Balls) <= mostSearched {
		r.recording.Largest = outlierOf(state)
	}
	wanted := append(slices.Clone(chosen), r.recording.Largest)
	for i := 0; i < min(len(state.Balls), mostTracks); i++ {
		wanted = append(wanted, state.ID(sim.KindBall, i))
	}
	wanted = slices.DeleteFunc(wanted, func(id sim.ID) bool { return id.Kind != sim.KindBall })
	slices.SortFunc(wanted, func(a, b sim.ID) int { return cmp.Compare(a.Number, b.Number) })
	tracks := make([]Track, 0, len(wanted))
	for _, id := range slices.Compact(wanted) {
		switch index, old := state.Index(id), r.recording.Track(id); {
		case index < 0:
		case old == nil || !r.IsStarted():
			tracks = append(tracks, TrackOf(state, index, r.meter.Origin(id, state.Unwrapped(&state.Balls[index]))))
		default:
			old.update(state, index)
			old.Now.laps = old.Now.laps.Add(old.origin.Sub(r.meter.Origin(id, old.origin))) // so a change of the box makes no jump
			tracks = append(tracks, *old)
		}
	}
	r.recording.Tracks = tracks
}

// updateBlocks does the same for the first blocks, and any that is chosen.
func (r *Recorder) updateBlocks(state *sim.Snapshot, chosen []sim.ID) {
	var tracks []Track
	for i := range state.Obstacles {
		if !state.Obstacles[i].IsBlock() {
			continue
		}
		centre := state.Wrap(state.Obstacles[i].Centre())
		t := Track{ID: state.ID(sim.KindObstacle, i), origin: centre, Now: TrackPoint{Position: centre}}
		if len(tracks) > MostCurves && !slices.Contains(chosen, t.ID) {
			continue
		}
		if old := r.recording.Track(t.ID); old != nil && r.IsStarted() {
			t = *old
		}
		t.update(state, i)
		tracks = append(tracks, t)
	}
	r.recording.Blocks = tracks
}

// outlierOf returns a ball that is twice as wide as the mean, or nothing.
func outlierOf(state *sim.Snapshot) sim.ID {
	largest, sum := 0, 0.0
	for i := range state.Balls {
		sum += state.Balls[i].Radius
		if state.Balls[i].Radius > state.Balls[largest].Radius {
			largest = i
		}
	}
	if len(state.Balls) <= fewBalls || state.Balls[largest].Radius < 2*sum/float64(len(state.Balls)) {
		return sim.ID{}
	}
	return state.ID(sim.KindBall, largest)
}

// Record is Observe, and adds the result to the run. The first starts it.
func (r *Recorder) Record(state *sim.Snapshot, chosen []sim.ID) {
	r.Observe(state, chosen)
	if !r.IsStarted() {
		r.meter.Start(state)
	}
	isStep := len(r.instant) > 0
	r.isEditUnkept = false
	if isStep {
		r.recording.Samples = appendWithin(r.recording.Samples, r.beforeInstant(), mostSamples)
	} else {
		r.hits = 0
	}
	r.recording.Samples, r.instant = appendWithin(r.recording.Samples, r.recording.Now, mostSamples), r.instant[:0]
	for t := range r.recording.allTracks {
		most := sharedPoints / max(len(r.recording.Tracks), 1)
		if t.ID == r.recording.Largest || t.ID.Kind != sim.KindBall || slices.Contains(chosen, t.ID) {
			most = mostPoints
		}
		point := t.Now
		point.isAtHit = isStep
		if last := len(t.Points) - 1; last < 0 || t.Points[last] != point {
			t.Points = appendWithin(t.Points, point, min(most, mostPoints))
		}
		if !isStep {
			t.hits, t.isBusy = 0, t.hits > mostHits
		}
	}
}

// appendWithin writes only past what a Recording may hold, or to a copy.
func appendWithin[T Sample | TrackPoint | boxChange](list []T, item T, most int) []T {
	return append(list[max(0, len(list)+1-most):], item)
}

// beforeInstant is the latest sample with the velocities as they were before its hits.
func (r *Recorder) beforeInstant() Sample {
	s := r.recording.Now
	translational := s.ballEnergy - s.Totals.Spin
	for _, c := range r.instant {
		for _, p := range [2]sim.Party{c.A, c.B} {
			spin := p.Moment * (p.SpinBefore.Dot(p.SpinBefore) - p.SpinAfter.Dot(p.SpinAfter)) / 2
			kinetic := p.Mass*(p.Before.Dot(p.Before)-p.After.Dot(p.After))/2 + spin
			s.Totals.Kinetic, s.Totals.Spin = s.Totals.Kinetic+kinetic, s.Totals.Spin+spin
			s.Totals.Momentum = s.Totals.Momentum.Add(p.Before.Sub(p.After).Scale(p.Mass))
			if p.Kind == sim.KindBall {
				s.ballEnergy, s.meanSpeed = s.ballEnergy+kinetic, s.meanSpeed+(p.Before.Len()-p.After.Len())/float64(max(s.balls, 1))
			}
		}
		s.collisions--
	}
	if last := len(r.recording.Samples) - 1; last >= 0 {
		s.supplied = r.recording.Samples[last].supplied
		if translational == 0 {
			s.temperature = r.recording.Samples[last].temperature
		}
	}
	if translational > 0 {
		s.temperature *= (s.ballEnergy - s.Totals.Spin) / translational
	}
	return s
}

// RecordHit adds a hit to the tracks. It reports whether the caller should stop the clock there, and Record the state.
func (r *Recorder) RecordHit(c *sim.Collision) (wantsSample bool) {
	for _, p := range [2]*sim.Party{&c.A, &c.B} {
		t := r.recording.Track(p.ID)
		if t == nil {
			continue
		}
		t.hits++
		if t.hits <= mostHits && !t.isBusy {
			before := pointOf(c.Time, p.Position, p.Before, p.SpinBefore, p.Mass, p.Moment).after(t.latest(), &r.box)
			after := pointOf(c.Time, p.Position, p.After, p.SpinAfter, p.Mass, p.Moment).after(t.latest(), &r.box)
			t.Points = append(t.Points, before.atHit(), after.atHit())
		}
	}
	r.hits++
	if r.recording.Now.balls > fewBalls || r.hits > mostHits && len(r.instant) == 0 || len(r.instant) > 4*fewBalls {
		return false
	}
	r.instant = append(r.instant, *c)
	return true
}

// AwaitsSample reports whether RecordHit has asked for a sample that it has not had.
func (r *Recorder) AwaitsSample() bool { return len(r.instant) > 0 }

// RewindTo drops all that is later than a time, and allows for an edit then. At the run's start, or before, it drops the run.
func (r *Recorder) RewindTo(time float64) {
	samples := r.recording.Samples
	kept := sort.Search(len(samples), func(k int) bool { return samples[k].Time > time })
	if kept == 0 || samples[0].Time >= time {
		*r = Recorder{}
		return
	}
	r.isEdited, r.instant = true, nil
	r.meter.rewindTo(time)
	if time >= r.recording.Now.Time {
		return
	}
	r.recording.Samples, r.recording.Now = samples[:kept:kept], samples[kept-1]
	for t := range r.recording.allTracks {
		kept := sort.Search(len(t.Points), func(k int) bool { return t.Points[k].Time > time })
		t.Points = t.Points[:kept:kept]
	}
}

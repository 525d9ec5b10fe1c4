package measure

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"example.com/carom/sim"
)

const (
	// Up to so many balls are followed. In a larger crowd it is those that are selected, and the largest.
	mostTracks = 40

	// In a world of up to so many balls, a hit is a step in the world's samples too.
	fewBalls = 8

	// A ball, or such a world, with more hits than this between two samples is busy, and its next are left out.
	mostHits = 4

	// The oldest are dropped past these. The tracks share their points, but a chosen one may have them all.
	mostSamples, sharedPoints, mostPoints = 4096, 16384, 8192

	// A pressure is the mean over this many hits on the walls, which leaves about 5% of noise, or in a gas
	// that changes fast over fewer. A steady one keeps its volume within this share, and its temperature within 2.5 times it.
	pressureHits, fewestPressureHits, steadyChange = 500, 25, 0.02

	// A larger world with no zones is not counted by halves, nor searched for a ball that stands out.
	mostSearched = 20_000
)

// Recording is what has been recorded since a start. Nothing in it may be changed.
type Recording struct {
	Samples []Sample
	Now     Sample     // the latest, which may be past the last of Samples
	Tracks  []Track    // in order of number
	Zones   []sim.Zone // the scene's, or if it has none the two halves of the arena
	Largest int        // the number of a ball that stands out from a crowd, or 0
}

// Track returns a numbered ball's, or nil if it is not followed.
func (r *Recording) Track(number int) *Track {
	if i, found := slices.BinarySearchFunc(r.Tracks, number, func(t Track, number int) int { return cmp.Compare(t.Number, number) }); found {
		return &r.Tracks[i]
	}
	return nil
}

// Recorder keeps a run. The zero value is ready for one.
type Recorder struct {
	run      Recording
	meter    Meter
	instant  []sim.Collision // the hits that the next sample is to be a step for
	hits     int             // since the last sample that was not for a hit
	isEdited bool
}

// IsStarted reports whether anything has been kept.
func (r *Recorder) IsStarted() bool { return r.meter.isStarted }

// KeptAt returns the time of the last sample that was kept.
func (r *Recorder) KeptAt() float64 {
	if len(r.run.Samples) == 0 {
		return math.Inf(-1)
	}
	return r.run.Samples[len(r.run.Samples)-1].Time
}

// Run returns the record so far.
func (r *Recorder) Run() *Recording {
	run := r.run
	run.Tracks = slices.Clone(run.Tracks)
	return &run
}

// Look measures a state without keeping it. chosen has the numbers of balls that must be followed.
func (r *Recorder) Look(state *sim.State, stats *sim.Stats, counts []sim.ZoneCount, chosen []int) {
	if len(state.Zones) == 0 && len(state.Balls) <= mostSearched {
		state = withHalves(state)
	}
	now := r.meter.Read(state, stats, counts)
	if r.isEdited && r.IsStarted() { // what an edit gives or takes is no loss
		r.meter.unaccounted = now.energy() - now.supplied.Total() + r.run.Now.lost()
		now.unaccounted = r.meter.unaccounted
	}
	now.isAfterEdit = r.isEdited || r.run.Now.isAfterEdit && r.run.Now.Time > r.KeptAt()
	r.setPressure(&now)
	r.run.Now, r.isEdited = now, false
	if !slices.Equal(r.run.Zones, state.Zones) {
		r.run.Zones = slices.Clone(state.Zones)
	}
	r.follow(state, chosen)
}

// withHalves gives a state two zones, so that any scene has a count on each side.
func withHalves(state *sim.State) *sim.State {
	halved, half := *state, state.Arena.X/2
	halved.Zones = []sim.Zone{
		{Name: "left half", Width: half, Height: state.Arena.Y}, {Name: "right half", Position: sim.Vec{X: half}, Width: half, Height: state.Arena.Y},
	}
	return &halved
}

// setPressure takes the mean back from now for as long as the gas has been steady. If that
// is too few hits it goes on, though for the most part only while the gas has been much the same.
func (r *Recorder) setPressure(now *Sample) {
	samples, isSteady := r.run.Samples, !now.isAfterEdit
	from, hits := len(samples), int64(0)
	for ; from > 0; from-- {
		s := &samples[from-1]
		change := max(math.Abs(s.volume/now.volume-1), math.Abs(s.temperature-now.temperature)/(2.5*now.temperature+math.SmallestNonzeroFloat64))
		isSteady = isSteady && change <= steadyChange
		if !isSteady && (hits >= pressureHits || hits >= fewestPressureHits && change > 4*steadyChange) {
			break
		}
		isSteady, hits = isSteady && !s.isAfterEdit, now.wallCollisions-s.wallCollisions
	}
	if from < len(samples) && (hits >= fewestPressureHits || now.Totals.Kinetic == 0) {
		now.SetPressure(&samples[from])
	}
}

// follow brings the tracks up to date, and drops those of balls that have gone or are no longer wanted.
func (r *Recorder) follow(state *sim.State, chosen []int) {
	if !r.IsStarted() && len(state.Balls) <= mostSearched {
		r.run.Largest = standingOut(state)
	}
	wanted := append(slices.Clone(chosen), r.run.Largest)
	for i := 0; i < min(len(state.Balls), mostTracks); i++ {
		wanted = append(wanted, NumberOf(state, i))
	}
	slices.Sort(wanted)
	tracks := make([]Track, 0, len(wanted))
	for _, number := range slices.Compact(wanted) {
		index, found := IndexOf(state, number)
		switch old := r.run.Track(number); {
		case !found:
		case old == nil || !r.IsStarted():
			tracks = append(tracks, TrackOf(state, index, r.meter.Origin(number, state.Balls[index].Position)))
		default:
			old.update(state, index)
			tracks = append(tracks, *old)
		}
	}
	r.run.Tracks = tracks
}

// standingOut returns the number of a ball that is twice as wide as the mean, or 0.
func standingOut(state *sim.State) int {
	largest, sum := 0, 0.0
	for i := range state.Balls {
		sum += state.Balls[i].Radius
		if state.Balls[i].Radius > state.Balls[largest].Radius {
			largest = i
		}
	}
	if len(state.Balls) <= fewBalls || state.Balls[largest].Radius < 2*sum/float64(len(state.Balls)) {
		return 0
	}
	return NumberOf(state, largest)
}

// Keep is Look, and adds the result to the run. The first starts it.
func (r *Recorder) Keep(state *sim.State, stats *sim.Stats, counts []sim.ZoneCount, chosen []int) {
	r.Look(state, stats, counts, chosen)
	if !r.IsStarted() {
		r.meter.Start(state, stats)
	}
	isStep := len(r.instant) > 0
	if isStep {
		r.run.Samples = appendWithin(r.run.Samples, r.beforeInstant(), mostSamples)
	} else {
		r.hits = 0
	}
	r.run.Samples, r.instant = appendWithin(r.run.Samples, r.run.Now, mostSamples), r.instant[:0]
	for i := range r.run.Tracks {
		t, most := &r.run.Tracks[i], sharedPoints/len(r.run.Tracks)
		if t.Number == r.run.Largest || slices.Contains(chosen, t.Number) {
			most = mostPoints
		}
		if last := len(t.Points) - 1; last < 0 || t.Points[last] != t.Now {
			t.Points = appendWithin(t.Points, t.Now, min(most, mostPoints))
		}
		if !isStep {
			t.hits, t.isBusy = 0, t.hits > mostHits
		}
	}
}

// appendWithin writes only past what a Run may hold, or to a copy.
func appendWithin[T Sample | TrackPoint](list []T, item T, most int) []T {
	return append(list[max(0, len(list)+1-most):], item)
}

// beforeInstant is the latest sample with the velocities as they were before its hits.
func (r *Recorder) beforeInstant() Sample {
	s := r.run.Now
	flight := s.ballEnergy - s.Totals.Spin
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
	if last := len(r.run.Samples) - 1; last >= 0 {
		s.supplied = r.run.Samples[last].supplied
		if flight == 0 {
			s.temperature = r.run.Samples[last].temperature
		}
	}
	if flight > 0 {
		s.temperature *= (s.ballEnergy - s.Totals.Spin) / flight
	}
	return s
}

// Note adds a hit to the tracks. It reports whether the caller should stop the clock there, and Keep the state.
func (r *Recorder) Note(c *sim.Collision) (wantsSample bool) {
	for _, p := range [2]*sim.Party{&c.A, &c.B} {
		t := r.run.Track(cmp.Or(p.Number, p.Index+1))
		if p.Kind != sim.KindBall || t == nil {
			continue
		}
		t.hits++
		if t.hits <= mostHits && !t.isBusy {
			t.Points = append(t.Points, pointOf(c.Time, p.Position, p.Before, p.SpinBefore, p.Mass, p.Moment), pointOf(c.Time, p.Position, p.After, p.SpinAfter, p.Mass, p.Moment))
		}
	}
	r.hits++
	if r.run.Now.balls > fewBalls || r.hits > mostHits && len(r.instant) == 0 || len(r.instant) > 4*fewBalls {
		return false
	}
	r.instant = append(r.instant, *c)
	return true
}

// IsMidStep reports whether Note has asked for a sample that it has not had.
func (r *Recorder) IsMidStep() bool { return len(r.instant) > 0 }

// GoBack drops all that is later than a time, and allows for an edit then. At the run's start, or before, it drops the run.
func (r *Recorder) GoBack(time float64) {
	samples := r.run.Samples
	kept := sort.Search(len(samples), func(k int) bool { return samples[k].Time > time })
	if kept == 0 || samples[0].Time >= time {
		*r = Recorder{}
		return
	}
	r.isEdited, r.instant = true, nil
	if time >= r.run.Now.Time {
		return
	}
	r.run.Samples, r.run.Now = samples[:kept:kept], samples[kept-1]
	for i := range r.run.Tracks {
		t := &r.run.Tracks[i]
		kept := sort.Search(len(t.Points), func(k int) bool { return t.Points[k].Time > time })
		t.Points = t.Points[:kept:kept]
	}
}

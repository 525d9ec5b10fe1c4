package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped"
)

// This file finds when the other bodies meet the paths of stepping ones. The
// grid lists a stepping body by its anchor, which its particle holds. Bodies near
// an anchor are watched: each step checks them against the new paths. So the
// inside of a pile costs nothing here.

// A path may press this far, in sizes, into a body that waits, or waitingCreep
// farther than it has already. Otherwise it waits too.
const waitingOverlap, waitingCreep = 0.02, 0.002

// Anchor is for [stepped.Index].
func (s *predictor) Anchor(id int32, position geom.Vec) {
	i := s.slotOf[id]
	if s.Period.Wraps {
		laps := s.Period.Crossed(s.particles[i].position, position)
		s.zoneCounter.lap(i, position.Add(s.Period.Length(laps)), laps)
	}
	s.particles[i].position = position
	if a := &s.records[i]; a.place != s.grid.levels[a.level].placeOf(position) {
		s.grid.remove(i, a)
		s.grid.place(i, a, position)
	}
	s.watchAround(i)
}

// Members is for [stepped.Index].
func (s *predictor) Members(ids []int32, low, high geom.Vec) []int32 {
	return s.idsOf(s.grid.inBox(ids, low, high, true), len(ids))
}

// watchAround watches the bodies that a stepping one could meet.
func (s *predictor) watchAround(i int32) {
	low, high := s.rangeOf(i)
	s.low, s.high = geom.Min(s.low, low), geom.Max(s.high, high)
	s.found = s.grid.inBox(s.found[:0], low, high, false)
	for _, j := range s.found {
		s.watch(j)
	}
}

func (s *predictor) watch(i int32) {
	if a := &s.records[i]; !a.isWatched {
		a.isWatched, s.watched = true, append(s.watched, i)
	}
}

// watchPaths checks the watched bodies against a step that has just been planned.
func (s *predictor) watchPaths() {
	watched := s.watched
	s.watched, s.watchedBuffer = s.watchedBuffer[:0], watched
	for _, i := range watched {
		a := &s.records[i]
		if !a.isWatched {
			continue
		}
		a.isWatched = false
		switch {
		case a.mode == stepping || a.mode == vacant:
		case a.meetAt < geom.Never && s.records[a.partner].mode == stepping: // on a path that was cut short
			s.predict(i, none)
		default:
			s.lookAtPaths(i)
			s.queueMeeting(i)
		}
	}
}

// queueMeeting brings a body's event forward to its meeting, if that is sooner.
func (s *predictor) queueMeeting(i int32) {
	if a := &s.records[i]; a.meetAt < s.queue.times[i] {
		a.kind = meetBody
		s.queue.set(i, a.meetAt)
	}
}

// lookAtPaths lowers a body's meetAt to its first meeting with a stepping one.
func (s *predictor) lookAtPaths(i int32) {
	l, a, reach := &s.piles, &s.records[i], s.shapeOf(i).Reach()
	low, high := s.grid.levels[a.level].bounds(a.place, reach)
	if isClear := high.X < s.low.X || low.X > s.high.X || high.Y < s.low.Y || low.Y > s.high.Y; isClear && !s.Period.Wraps || l.due == geom.Never {
		return
	}
	p, _ := s.stateOf(i)
	reach += s.travelOf(i, l.due)
	ahead := geom.Vec{X: reach, Y: reach, Z: reach} // in one step a body sees much less than all round its cell
	if s.particles[i].radius == 0 {
		ahead.Z = s.Arena.Z
	}
	s.found = s.grid.inBox(s.found[:0], geom.Max(low, p.Sub(ahead)), geom.Min(high, p.Add(ahead)), true)
	if len(s.found) == 0 { // a later step may bring one nearer
		s.found = s.grid.inBox(s.found, low, high, true)
		if len(s.found) > 0 {
			s.watch(i)
		}
		return
	}
	s.watch(i)
	for _, j := range s.found {
		other := &s.particles[j]
		d, far := s.Period.Nearest(p.Sub(other.position)), reach+float64(other.radius*(1+stepped.Skin))
		if d.Dot(d) <= far*far || other.radius == 0 || s.particles[i].radius == 0 {
			s.meetPath(i, j)
		}
	}
}

func (s *predictor) meetPath(i, j int32) {
	a := &s.records[i]
	at := min(a.meetAt, s.piles.due)
	if a.mode == constrained {
		at = s.curvedMeeting(i, j, at, true)
	} else {
		q, w := s.pathOf(j)
		at = s.now + s.meetingTime(i, j, q, w, at-s.now, true)
	}
	if at < a.meetAt && at <= s.piles.due {
		a.meetAt, a.partner, a.partnerStamp = at, j, s.grid.chains[j].stamp
	}
}

// makeWait looks out for what may run into a stepping body that has just
// stopped. It appends the stepping bodies that have had to stop in turn.
func (s *predictor) makeWait(stopped []int32, i int32) []int32 {
	l, shape := &s.piles, s.shapeOf(i)
	low, high := s.rangeOf(i)
	s.found = s.grid.inBox(s.found[:0], low, high, false)
	for _, j := range s.found {
		s.meetPath(j, i)
		s.queueMeeting(j)
	}
	p, own := s.pathOf(i)
	if s.HasDrives() { // a drive waits for nothing, so the step ends before one runs into it
		core := shape.Scaled(1 - waitingOverlap)
		l.due = min(l.due, s.now+s.FirstImpact(core, &geom.Flight{Position: p, Velocity: own, Size: core.Size()}, &model.Support{}, l.due-s.now).Wait)
	}
	s.found = s.grid.inBox(s.found[:0], low, high, true)
	for _, j := range s.found {
		q, velocity := s.pathOf(j)
		if velocity == own {
			continue
		}
		other := s.shapeOf(j)
		normal, gap := other.Gap(shape, s.Period.Nearest(q.Sub(p)))
		size := float64(min(shape.Size(), other.Size()) * l.solver.OverlapShare())
		if gap+float64(velocity.Sub(own).Dot(normal)*(l.end-s.now)) < min(-waitingOverlap*size, gap-float64(waitingCreep*size)) {
			if own != (geom.Vec{}) { // it cannot be carried after all
				l.solver.Stop(s.records[i].id, l.shareAt(s.now))
				s.grid.chains[i].stamp++
				return append(stopped, i)
			}
			l.solver.Stop(s.records[j].id, l.shareAt(s.now))
			s.grid.chains[j].stamp++
			stopped = append(stopped, j)
		}
	}
	return stopped
}

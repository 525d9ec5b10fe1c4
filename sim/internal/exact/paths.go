package exact

import (
	"slices"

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

// watchAround watches the bodies that a stepping one could meet.
func (s *predictor) watchAround(i int32) {
	low, high := s.rangeOf(i)
	s.low, s.high = geom.Min(s.low, low), geom.Max(s.high, high)
	p := s.pileOf(i)
	p.watched = s.grid.inBox(p.watched, low, high, false)
}

// watchPaths checks the bodies that a pile watches against the step that it has just planned.
func (s *predictor) watchPaths(p *pile) {
	watched := s.watchedBuffer[:0]
	for _, i := range p.watched {
		if a := &s.records[i]; !a.isWatched && a.mode != stepping && a.mode != vacant {
			a.isWatched, watched = true, append(watched, i)
		}
	}
	p.watched, s.watchedBuffer = p.watched[:0], watched
	for _, i := range watched {
		a := &s.records[i]
		a.isWatched = false
		switch {
		case a.meetAt < geom.Never && s.records[a.partner].mode == stepping: // on a path that may have been cut short
			s.predict(i, none)
		case p.Len() > 0:
			s.lookAtPile(i, p)
			s.queueMeeting(i)
		}
	}
	if s.piles.count == 0 {
		s.low, s.high = s.Arena, geom.Vec{}
	}
}

// queueMeeting brings a body's event forward to its meeting, if that is sooner.
func (s *predictor) queueMeeting(i int32) {
	if a := &s.records[i]; a.meetAt < s.queue.times[i] {
		a.kind = meetBody
		s.queue.set(i, a.meetAt)
	}
}

// lookAtPaths lowers a body's meetAt to its first meeting with a stepping one, and has the piles near it watch it.
func (s *predictor) lookAtPaths(i int32) {
	a := &s.records[i]
	low, high := s.grid.levels[a.level].bounds(a.place, s.shapeOf(i).Reach())
	if isClear := high.X < s.low.X || low.X > s.high.X || high.Y < s.low.Y || low.Y > s.high.Y; isClear && !s.Period.Wraps {
		return
	}
	var last *pile
	var reach float64
	at, _ := s.stateOf(i)
	s.found = s.grid.inBox(s.found[:0], low, high, true)
	for _, j := range s.found {
		if p := s.pileOf(j); p != last {
			last, p.watched, reach = p, append(p.watched, i), s.shapeOf(i).Reach()+s.travelOf(i, p.due)
		}
		s.meetPathWithin(i, j, at, reach)
	}
}

// lookAtPile is that for one pile. In one step a body sees much less than all round its cell.
func (s *predictor) lookAtPile(i int32, p *pile) {
	a, reach := &s.records[i], s.shapeOf(i).Reach()
	low, high := s.grid.levels[a.level].bounds(a.place, reach)
	at, _ := s.stateOf(i)
	reach += s.travelOf(i, p.due)
	ahead := geom.Vec{X: reach, Y: reach, Z: reach}
	if s.particles[i].radius == 0 {
		ahead.Z = s.Arena.Z
	}
	isMember := func(j int32) bool { return s.records[j].island == p.number }
	s.found = s.grid.inBox(s.found[:0], geom.Max(low, at.Sub(ahead)), geom.Min(high, at.Add(ahead)), true)
	for _, j := range s.found {
		s.meetPathWithin(i, j, at, reach)
	}
	if !slices.ContainsFunc(s.found, isMember) { // a later step may bring one nearer
		s.found = s.grid.inBox(s.found[:0], low, high, true)
	}
	if slices.ContainsFunc(s.found, isMember) {
		p.watched = append(p.watched, i)
	}
}

// meetPathWithin is meetPath for a body that stays within some reach of a point.
func (s *predictor) meetPathWithin(i, j int32, at geom.Vec, reach float64) {
	other := &s.particles[j]
	d, far := s.Period.Nearest(at.Sub(other.position)), reach+float64(other.radius*(1+stepped.Skin))
	if d.Dot(d) <= far*far || other.radius == 0 || s.particles[i].radius == 0 {
		s.meetPath(i, j)
	}
}

func (s *predictor) meetPath(i, j int32) {
	a, due := &s.records[i], s.pileOf(j).due
	at := min(a.meetAt, due)
	if a.mode == constrained {
		at = s.curvedMeeting(i, j, at, true)
	} else {
		q, w := s.pathOf(j)
		at = s.now + s.meetingTime(i, j, q, w, at-s.now, true)
	}
	if at < a.meetAt && at <= due {
		a.meetAt, a.partner, a.partnerStamp = at, j, s.grid.chains[j].stamp
	}
}

// makeWait looks out for what may run into a stepping body that has just joined
// or stopped. It appends the stepping bodies that have had to stop in turn.
func (s *predictor) makeWait(stopped []int32, i int32) []int32 {
	l, shape := s.pileOf(i), s.shapeOf(i)
	p, own := s.pathOf(i)
	if own != (geom.Vec{}) && !s.hasRoomToGo(shape, p, own.Scale(l.end-s.now)) {
		return s.stop(stopped, i)
	}
	low, high := s.rangeOf(i)
	s.found = s.grid.inBox(s.found[:0], low, high, false)
	for _, j := range s.found {
		s.meetPath(j, i)
		s.queueMeeting(j)
	}
	if s.HasDrives() { // a drive waits for nothing, so the step ends before one runs into it
		core := shape.Scaled(1 - waitingOverlap)
		s.piles.setDue(l, min(l.due, s.now+s.FirstImpact(core, &geom.Flight{Position: p, Velocity: own, Size: core.Size()}, &model.Support{}, l.due-s.now).Wait))
	}
	s.found = s.grid.inBox(s.found[:0], low, high, true)
	earlier := len(stopped)
	for _, j := range s.found {
		q, velocity := s.pathOf(j)
		if velocity == own || s.pileOf(j) != l {
			continue
		}
		other := s.shapeOf(j)
		normal, gap := other.Gap(shape, s.Period.Nearest(q.Sub(p)))
		size := float64(min(shape.Size(), other.Size()) * l.OverlapShare())
		if gap+float64(velocity.Sub(own).Dot(normal)*(l.end-s.now)) < min(-waitingOverlap*size, gap-float64(waitingCreep*size)) {
			if own != (geom.Vec{}) { // it cannot be carried after all
				return s.stop(stopped, i)
			}
			stopped = s.stop(stopped, j)
		}
	}
	s.byID(stopped[earlier:])
	return stopped
}

// stop has a stepping body wait where it is, and appends it.
func (s *predictor) stop(stopped []int32, i int32) []int32 {
	s.pileOf(i).Stop(s.records[i].id, s.pileOf(i).shareAt(s.now))
	s.grid.chains[i].stamp++
	return append(stopped, i)
}

// hasRoomToGo reports whether a newcomer, which has no contacts yet, can shift and stay near its anchor and out of the scenery.
func (s *predictor) hasRoomToGo(shape model.Shape, at, shift geom.Vec) bool {
	if shift.Len() > stepped.Skin/2*shape.Size() {
		return false
	}
	s.fixtures = s.Near(s.fixtures[:0], shape, at, shift.Len())
	return !slices.ContainsFunc(s.fixtures, func(f model.Fixture) bool {
		_, before := s.Gap(shape, at, f)
		_, after := s.Gap(shape, at.Add(shift), f)
		return after < min(0, before)-float64(geom.Touch*shape.Size())
	})
}

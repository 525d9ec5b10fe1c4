package island

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
)

// A guard is something that must hold for the contacts to go on as they are. Its margin is above 0 while it
// does, and is scaled so that a step may end anywhere from there to −1.
const (
	mostGuardSearches = 60

	// A contact has left its feature once the true normal differs by this many tolerances, in radians.
	featureSlack = 30
)

// measureMargins lists them for a state whose forces have just been found.
func (s *Stepper) measureMargins(margins []float64, at *state) []float64 {
	margins = margins[:0]
	for k := range s.island.tethers {
		if t := &s.island.tethers[k]; !t.IsBilateral {
			margins = append(margins, 1+s.loadOf(&t.Normal))
		}
	}
	for j := range s.island.contacts {
		c := &s.island.contacts[j]
		load := geom.Never
		if !c.IsLoaded { // a load does not pull
			load = s.loadOf(&c.Normal)
			margins = append(margins, 1+load)
		}
		for k := range c.Frictions {
			f := &c.Frictions[k]
			if f.IsSliding { // it opposes the slip, unless it has no load
				margins = append(margins, max(1-velocityOf(&c.Contact, &f.Rows[0], at.velocities)/(4*s.scale.speed), 1-load))
			} else { // friction is within its limit
				room := float64(f.Coefficient*c.Normal.Multiplier) - f.Force().Len()
				margins = append(margins, 1+room*f.Rows[0].Diagonal()/s.scale.weakPull)
			}
		}
	}
	return margins
}

// loadOf is a normal row's, in weak pulls.
func (s *Stepper) loadOf(r *constraint.Row) float64 {
	return r.Multiplier * r.Diagonal() / s.scale.weakPull
}

func isTripped(margins []float64) bool {
	return slices.ContainsFunc(margins, func(margin float64) bool { return !(margin > 0) })
}

// hasEdges reports whether the contact could run off its feature.
func (c *contact) hasEdges() bool {
	return !c.IsLoaded && !c.feature.IsSphere && (c.B != constraint.Ground || !c.fixture.IsWall())
}

// hasLeftFeature reports whether any contact has run off its plane or its circle.
func (s *Stepper) hasLeftFeature(at *state) bool {
	for k := range s.island.contacts {
		c := &s.island.contacts[k]
		if !c.hasEdges() {
			continue
		}
		a, offset := &s.island.Members[c.A], s.offsetOf(c, at.shifts)
		var normal geom.Vec
		var gap float64
		if c.B == constraint.Ground {
			normal, gap, _ = s.scenery.GapAfter(a.Shape, offset, at.velocities[c.A].Linear, c.fixture, at.seconds)
		} else {
			normal, gap = a.Gap(s.island.Members[c.B].Shape, offset)
		}
		frame := c.shape.After(at.seconds)
		own, slack := c.feature.Approach(offset, geom.Vec{}, &frame), featureSlack*s.scale.length/a.Size()
		if c.feature.Side != 0 {
			slack = max(slack, featureSlack*s.scenery.Rounding()/math.Abs(own.Distance))
		}
		if normal.Sub(own.Normal).Len() > slack || math.Abs(gap-c.gap-(own.Distance-c.distance)) > featureSlack*s.scale.length {
			return true
		}
		s.solver.Products += 200
	}
	return false
}

// stateAt reads a state from the planned paths, with no accelerations.
func (s *Stepper) stateAt(seconds float64) *state {
	at := &s.probe
	at.resize(len(s.island.Members))
	at.seconds = seconds
	for k := range s.island.Members {
		m := &s.island.Members[k]
		path := m.Path
		path.Terms[0] = geom.Vec{}
		at.shifts[k], at.velocities[k].Linear = path.At(seconds)
		at.velocities[k].Rim = s.first.velocities[k].Rim
		if s.island.isRough {
			at.velocities[k].Rim, _ = m.rim.At(seconds)
		}
	}
	return at
}

// firstGuard returns how far the step, whose last state has just been worked out, can be followed.
// It leaves the forces as they are there.
func (s *Stepper) firstGuard(last *state) (seconds float64, isCut bool) {
	seconds, isCut = s.featureEnd(last.seconds)
	if isCut {
		last = s.stateAt(seconds)
		s.accelerate(last)
	}
	early, late, tried := &s.margins[0], &s.margins[1], &s.margins[2]
	*late = s.measureMargins(*late, last)
	if !isTripped(*late) {
		return seconds, isCut
	}
	from := 0.0
	for search := 0; search < mostGuardSearches && !(slices.Min(*late) >= -1); search++ {
		share := 1.0 // by the secant to the middle of where it may end, or now and then by halving
		for k, margin := range *late {
			if margin < -1 {
				share = min(share, ((*early)[k]+0.5)/((*early)[k]-margin))
			}
		}
		if search%4 == 3 || !(share < 1) {
			share = 0.5
		}
		at := s.stateAt(from + float64(share*(seconds-from)))
		s.accelerate(at)
		*tried = s.measureMargins(*tried, at)
		if isTripped(*tried) {
			seconds, late, tried = at.seconds, tried, late
		} else {
			from, early, tried = at.seconds, tried, early
		}
	}
	return seconds, true
}

// featureEnd returns when a contact has just left its feature, or else the whole of the step.
func (s *Stepper) featureEnd(whole float64) (seconds float64, isCut bool) {
	hasEdges := false
	for k := range s.island.contacts {
		hasEdges = hasEdges || s.island.contacts[k].hasEdges()
	}
	if !hasEdges {
		return whole, false
	}
	from, to := 0.0, whole/2
	if !s.hasLeftFeature(s.stateAt(to)) {
		from, to = to, whole
		if !s.hasLeftFeature(s.stateAt(to)) {
			return whole, false
		}
	}
	for to-from > tolerance*whole {
		middle := float64((from + to) / 2)
		if s.hasLeftFeature(s.stateAt(middle)) {
			to = middle
		} else {
			from = middle
		}
	}
	return to, true
}

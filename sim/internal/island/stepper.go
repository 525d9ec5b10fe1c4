package island

import (
	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Stepper plans the steps of one island after another. It holds nothing between them, and the zero value is ready.
type Stepper struct {
	island  *Island
	scenery *model.Scenery
	laws    *model.Laws
	scale   scale

	solver   constraint.Solver
	contacts []*constraint.Contact
	mobility []constraint.Motion
	change   []constraint.Motion
	forces   []float64

	first, last, probe state // of the step; last is each stage in turn
	stages             stages
	margins            [3][]float64
}

// state is an island some seconds into its step.
type state struct {
	seconds                   float64
	shifts                    []geom.Vec // from where the members started
	velocities, accelerations []constraint.Motion
	sums, sumRates            geom.Vec // see Island
}

func (at *state) resize(members int) {
	at.shifts, at.velocities, at.accelerations = buffer.Sized(at.shifts, members), buffer.Sized(at.velocities, members), buffer.Sized(at.accelerations, members)
}

// Work returns what has been done since the last call, in the units of a [model.Log].
func (s *Stepper) Work() int { return s.solver.Work() }

// open readies a step that starts at the scenery's clock. It returns the first state, placed.
func (s *Stepper) open(is *Island, scenery *model.Scenery, laws *model.Laws) *state {
	s.island, s.scenery, s.laws = is, scenery, laws
	is.Start, is.End, is.IsAtRest, is.isRough = scenery.Clock.Elapsed, geom.Never, false, false
	first := &s.first
	first.resize(len(is.Members))
	first.seconds, first.sums, s.mobility, s.contacts = 0, geom.Vec{}, s.mobility[:0], s.contacts[:0]
	for k := range is.Members {
		m := &is.Members[k]
		first.shifts[k], first.velocities[k] = geom.Vec{}, constraint.Motion{Linear: m.Velocity, Rim: m.Spin.Scale(m.Radius)}
		s.mobility = append(s.mobility, mobilityOf(&m.Body, scenery.Dimensions()))
	}
	tethers := is.tethers
	listTethers := func(upTo int) {
		for ; len(tethers) > 0 && tethers[0].Last() <= upTo; tethers = tethers[1:] {
			s.contacts = append(s.contacts, &tethers[0].Contact)
		}
	}
	for k := range is.contacts {
		c := &is.contacts[k]
		listTethers(c.Last())
		c.shape, c.surface, s.contacts = geom.Still(), geom.Still(), append(s.contacts, &c.Contact)
		if c.isOnScenery() {
			c.shape, c.surface = scenery.ShapeFrameOf(c.fixture), scenery.FrameOf(c.fixture)
		}
		is.End, is.isRough = min(is.End, c.surface.Until), is.isRough || len(c.Frictions) > 0
	}
	listTethers(len(is.Members))
	s.solver.Set(s.contacts, s.mobility)
	s.measureSpans()
	s.place(first)
	return first
}

// mobilityOf is a body's inverse mass for each component of its motion.
func mobilityOf(b *model.Body, dimensions int) constraint.Motion {
	all := geom.Vec{X: 1, Y: 1, Z: 1}.Scale(1 / b.Mass)
	switch {
	case b.IsBlock():
		return constraint.Motion{Linear: geom.Flat(all)}
	case dimensions == 2:
		return constraint.Motion{Linear: geom.Flat(all), Rim: all.Scale(1 / b.InertiaShare())}
	}
	return constraint.Motion{Linear: all, Rim: all.Scale(1 / b.InertiaShare())}
}

// close ends the plan after some seconds, or sooner if a drive changes or a string snaps taut.
func (s *Stepper) close(seconds float64, isCut bool) {
	is := s.island
	is.Travel = 0
	for k := range is.Members {
		m := &is.Members[k]
		m.Travel = m.Path.Travel()
		is.Travel = geom.Greater(is.Travel, m.Travel)
	}
	if snap := s.firstSnap(seconds); snap < seconds {
		seconds, isCut = snap, true
	}
	end := is.Start + seconds
	is.End, is.isCut, is.Pace = min(is.End, end), isCut || is.End <= end, min(s.scale.time, s.scale.longest)
}

func (s *Stepper) offsetOf(c *contact, shifts []geom.Vec) geom.Vec {
	a := &s.island.Members[c.A]
	if c.B == constraint.Ground {
		return a.Position.Add(shifts[c.A])
	}
	return s.scenery.Period.Nearest(a.Position.Sub(s.island.Members[c.B].Position)).Add(shifts[c.A].Sub(shifts[c.B]))
}

// place works out every row for a state.
func (s *Stepper) place(at *state) {
	var ground constraint.Motion
	for k := range s.island.contacts {
		c, b := &s.island.contacts[k], &ground
		if c.B != constraint.Ground {
			b = &at.velocities[c.B]
		}
		c.place(s.offsetOf(c, at.shifts), &at.velocities[c.A], b, at.seconds)
		s.solver.Products += 60 * (1 + len(c.Frictions))
	}
	s.placeTethers(at)
}

// accelerate finds a state's accelerations and forces, with every contact held as the solver has listed it.
func (s *Stepper) accelerate(at *state) {
	s.place(at)
	for k := range s.island.contacts {
		c := &s.island.contacts[k]
		for r := range c.Rows {
			r.Bias = r.Bend
		}
		for j := range c.Frictions {
			if f := &c.Frictions[j]; f.IsSwerving {
				f.Rows[1].Bias += velocityOf(&c.Contact, &f.Rows[1], at.velocities) / (creepTime * s.scale.time)
			}
		}
	}
	s.applyForces(at.accelerations, at, 1)
	s.solver.Factor()
	if at == &s.first {
		s.solver.Hold(at.accelerations, s.scale.finePull)
	} else {
		s.solver.Hold(at.accelerations, s.scale.stagePull)
	}
	at.sumRates = s.sumForces()
	at.sumRates.Z = s.virialOf(at, 1)
}

// applyForces sets motions to what gravity and the springs give a state in some seconds.
func (s *Stepper) applyForces(motions []constraint.Motion, at *state, seconds float64) {
	for k := range motions {
		motions[k] = constraint.Motion{Linear: geom.Vec{Y: float64(s.laws.Gravity * seconds)}}
	}
	s.applySprings(motions, at, seconds)
}

// sumForces returns the drives' power as X, and the force on the walls as Y.
func (s *Stepper) sumForces() (sums geom.Vec) {
	for k := range s.island.contacts {
		c := &s.island.contacts[k]
		sums.X += c.power()
		if c.isOnScenery() && c.fixture.IsWall() {
			sums.Y += c.Normal.Multiplier
		}
	}
	return sums
}

// virialOf is, with periodic walls, a state's Σ m·v² + Σ r·F over some seconds. The multipliers must be the impulses in those.
func (s *Stepper) virialOf(at *state, seconds float64) (virial float64) {
	if !s.scenery.Period.Wraps {
		return 0
	}
	is := s.island
	for k := range is.Members {
		virial += float64(is.Members[k].Mass * at.velocities[k].Linear.Dot(at.velocities[k].Linear) * seconds)
	}
	for k := range is.contacts {
		if c := &is.contacts[k]; c.B != constraint.Ground {
			virial += float64(c.Normal.Multiplier * s.offsetOf(c, at.shifts).Dot(c.approach.Normal))
		}
	}
	for k := range is.tethers {
		if t := &is.tethers[k]; t.B != constraint.Ground {
			virial -= float64(t.Normal.Multiplier * (t.length + t.stretch))
		}
	}
	for k := range is.links {
		if l := &is.links[k]; l.Type == model.Spring && l.Ends[1] != model.Fixed {
			offset, velocity := s.spanOf(l, at)
			along, distance := geom.Direction(offset)
			virial -= float64(l.Pull(distance, velocity.Dot(along)) * distance * seconds)
		}
	}
	return virial
}

// findPush names the surface that does the most work.
func (s *Stepper) findPush() (push Push) {
	most := -geom.Never
	for k := range s.island.contacts {
		if c := &s.island.contacts[k]; c.surface.IsMoving() && c.power() > most {
			speed := c.material.DriveSpeed(c.surface.VelocityAt(c.approach.Point), c.approach.Normal, c.surface.Spin, s.island.Members[c.A].Size())
			most, push = c.power(), Push{Member: c.A, Fixture: c.fixture, Speed: speed}
		}
	}
	return push
}

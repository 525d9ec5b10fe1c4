package island

import (
	"math"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Sliding friction points against the slip, and so turns a slow slip fast: the equations are stiff. A slip
// that friction could stop within creepTime, in the island's unit, is therefore taken as it will be by then.
// That is a swerving row. It serves while it turns the force by a slope of less than mostCreepTurn.
const creepTime, mostCreepTurn = 1e-3, 0.01

// Continue plans the next step of an island that has finished one and been split, at the scenery's clock.
// It reports false if the contacts cannot go on as they are, and a new island must be made.
func (s *Stepper) Continue(is *Island, scenery *model.Scenery, laws *model.Laws) (isPlanned bool) {
	if is.isCut {
		return false
	}
	first := s.open(is, scenery, laws)
	s.measure(first, laws.TotalGravity())
	return (s.scale.isPressed || len(is.links) > 0) && s.planSmooth(first)
}

// planSmooth is Continue from a state that has been placed and measured.
func (s *Stepper) planSmooth(first *state) (isPlanned bool) {
	is := s.island
	if isProjected := s.project(first); !isProjected {
		return false
	}
	s.startFriction(first)
	s.margins[0] = s.measureMargins(s.margins[0], first)
	if isTripped(s.margins[0]) || s.hasLeftFeature(first) {
		return false
	}
	is.Push = s.findPush()
	if s.isAtRest(first) {
		s.planRest(first)
		return true
	}
	return s.planMotion(first)
}

// project takes the last step's error out of the gaps, the slips that should be none, and their rates.
// It reports false if the rates are too far out for that.
func (s *Stepper) project(at *state) (isProjected bool) {
	is := s.island
	for k := range is.contacts {
		c := &is.contacts[k]
		c.keepAxes()
		for r := range c.Rows {
			r.Bias = 0
		}
		c.Normal.Bias = c.approach.Distance - c.distance
		for j := range c.Frictions {
			c.Frictions[j].IsSwerving = false
		}
	}
	for k := range is.tethers {
		is.tethers[k].Normal.Bias = -is.tethers[k].stretch
	}
	s.solver.List()
	s.solver.Factor()
	s.change = buffer.Sized(s.change, len(is.Members))
	s.correct(s.scale.length/100, func(k int) { is.Members[k].Position = is.Members[k].Position.Add(s.change[k].Linear) })
	s.measureSpans()
	s.place(at)
	for _, c := range s.contacts {
		for r := range c.Rows {
			r.Bias = velocityOf(c, r, at.velocities)
		}
	}
	return s.correct(s.scale.fineSpeed, func(k int) {
		at.velocities[k].Add(1, &s.change[k])
		m := &is.Members[k]
		m.Velocity = at.velocities[k].Linear
		if is.isRough && !m.IsBlock() {
			m.Spin = m.Spin.Add(s.change[k].Rim.Scale(1 / m.Radius))
		}
	})
}

// mostCorrection, in tolerances, bounds a projection. Rows that are all but in line could ask for any amount.
const mostCorrection = 1e6

// correct finds the change that clears the rows' biases, and applies it to each member.
func (s *Stepper) correct(tolerance float64, apply func(member int)) (isApplied bool) {
	clear(s.change)
	s.solver.Project(s.change, tolerance)
	for k := range s.change {
		if !(s.change[k].Linear.Len() <= mostCorrection*tolerance*s.scale.easing) {
			return false
		}
	}
	for k := range s.change {
		apply(k)
	}
	return true
}

// startFriction decides how each sliding disc finds its direction in this step, and finds the accelerations.
func (s *Stepper) startFriction(at *state) {
	swerves := false
	s.eachSlidingDisc(func(c *contact, k int) {
		f, reach := &c.Frictions[k], creepTime*s.scale.time
		slip := geom.Vec{X: velocityOf(&c.Contact, &f.Rows[0], at.velocities), Y: velocityOf(&c.Contact, &f.Rows[1], at.velocities)}
		f.Compliance = max(0, -slip.X) / (f.Rows[0].Multiplier * reach)
		f.IsSwerving = slip.Len() < f.Rows[0].Multiplier*f.Rows[0].Diagonal()*reach
		c.frictions[k].isSteered, swerves = !f.IsSwerving, swerves || f.IsSwerving
	})
	if swerves {
		s.solver.List()
	}
	s.accelerate(at)
	hasTurned := false
	s.eachSlidingDisc(func(c *contact, k int) {
		switch f := &c.Frictions[k]; {
		case !f.IsSwerving:
		case math.Abs(f.Rows[1].Multiplier) > mostCreepTurn*f.Rows[0].Multiplier:
			f.IsSwerving, c.frictions[k].isSteered, hasTurned = false, true, true
		default:
			f.TurnToForce()
			c.frictions[k].axis, hasTurned = f.Axes[0], true
		}
	})
	if hasTurned {
		s.solver.List()
		s.accelerate(at)
	}
}

func (s *Stepper) eachSlidingDisc(do func(c *contact, friction int)) {
	for j := range s.island.contacts {
		c := &s.island.contacts[j]
		for k := range c.Frictions {
			if f := &c.Frictions[k]; f.IsSliding && f.Dimensions == 2 {
				do(c, k)
			}
		}
	}
}

// isAtRest reports whether no centre moves or will. A ball may spin on, and a surface slide by.
func (s *Stepper) isAtRest(at *state) bool {
	for k := range at.velocities {
		if a := &at.accelerations[k]; at.velocities[k].Linear.Len() > s.scale.speed || math.Sqrt(a.Dot(a))*s.scale.time > s.scale.speed {
			return false
		}
	}
	for k := range s.island.contacts {
		if s.island.contacts[k].shape.IsMoving() {
			return false
		}
	}
	return true
}

func (s *Stepper) planRest(at *state) {
	is := s.island
	for k := range is.Members {
		m := &is.Members[k]
		m.Velocity = geom.Vec{}
		if !m.IsBlock() {
			m.Spin = geom.Denoise(m.Spin, s.scale.speed/m.Radius)
		}
		m.Path, m.rim = geom.Path{Terms: [6]geom.Vec{m.Position}, Length: 1}, geom.Path{Length: 1}
	}
	is.IsAtRest, is.isSmooth, is.sums, is.nextStep = true, true, geom.Path{Terms: [6]geom.Vec{1: at.sumRates}, Length: 1}, 0
	s.close(geom.Never, true)
}

// planMotion takes the longest step that is within the tolerance, and cuts it short at any guard. It reports
// false if none longer than an implicit step is: the equations are singular.
// Links are worth shorter ones: a spring's force may have a kink, and a row of rods that is nearly straight rings fast.
func (s *Stepper) planMotion(first *state) (isPlanned bool) {
	is, last := s.island, &s.last
	seconds := is.nextStep
	if is.IsNew() || is.nextStep == 0 {
		seconds = max(seconds, s.scale.time/8)
	}
	for k := range is.Members {
		if pull, size := first.accelerations[k].Linear, is.Members[k].Size(); !(pull.Len()*seconds*seconds <= size) {
			seconds = math.Sqrt(size / pull.Len())
		}
	}
	forces := s.saveForces()
	for seconds = min(seconds, s.scale.longest); ; seconds = is.nextStep {
		if !(seconds >= s.scale.moment || seconds >= s.scale.instant && is.HasLinks()) {
			return false
		}
		miss := s.step(seconds)
		is.nextStep = seconds * stepGrowth(miss)
		if miss <= 1 {
			break
		}
		s.restoreForces(forces)
	}
	for k := range is.Members {
		m, from, to := &is.Members[k], &first.velocities[k], &last.velocities[k]
		pulls := [2]*constraint.Motion{&first.accelerations[k], &last.accelerations[k]}
		m.Path = geom.Quintic(m.Position, last.shifts[k], [2]geom.Vec{from.Linear, to.Linear}, [2]geom.Vec{pulls[0].Linear, pulls[1].Linear}, seconds)
		if is.isRough {
			m.rim = geom.Cubic(from.Rim, to.Rim.Sub(from.Rim), [2]geom.Vec{pulls[0].Rim, pulls[1].Rim}, seconds)
		}
	}
	is.isSmooth, is.sums = true, geom.Cubic(geom.Vec{}, last.sums, [2]geom.Vec{first.sumRates, last.sumRates}, seconds)
	s.close(s.firstGuard(last))
	return true
}

// saveForces lists the multipliers, which a step that fails may leave far from any sound ones.
func (s *Stepper) saveForces() []float64 {
	s.forces = s.forces[:0]
	for _, c := range s.contacts {
		for r := range c.Rows {
			s.forces = append(s.forces, r.Multiplier)
		}
	}
	return s.forces
}

func (s *Stepper) restoreForces(forces []float64) {
	for _, c := range s.contacts {
		for r := range c.Rows {
			r.Multiplier, forces = forces[0], forces[1:]
		}
	}
}

package constraint

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// Which rows hold is found by turns, as Morales, Nocedal and Smelyanskiy do. Projected Gauss-Seidel
// guesses, but would crawl at a large ratio of masses. So the guess is then solved directly, as far
// as the bounds allow.
const (
	sweepsEach = 4

	// Sliding may have no answer at all, as Painlevé showed: the harder a contact is pressed, the more its friction
	// presses it. It then jams at once. So that is tried if this many rounds have found nothing.
	stickingRound = 4

	// Coulomb's law can also send the guesses round in a cycle. After coupledRounds, friction's limits follow
	// the loads only between rounds, and after trailingRounds not at all. What is left is convex.
	coupledRounds, trailingRounds, mostRounds = 8, 20, 32

	// A sliding disc whose slip would take this many of its impulses to stop has no need to swerve: the slip steers it.
	steeredSlip = 30

	// One direct solve turns it by no more than this slope.
	mostSwerve = 0.5

	// Rows are at odds if a direct solve leaves this many tolerances.
	contradiction = 1e4
)

// Solve adds to x what the contacts give it, within their bounds, starting from their multipliers.
// It sets which of them are closed, and which slide, with rates right to a tolerance. It reports
// false if no motion obeys them all, and then the multipliers are huge.
func (s *Solver) Solve(x []Motion, tolerance float64) (isFeasible bool) {
	return s.solveFrom(0, x, tolerance)
}

// SolveConvex is Solve from nothing, with friction's limits trailing the loads. It may leave a slip that
// friction would have jammed, but friction cannot make it fail.
func (s *Solver) SolveConvex(x []Motion, tolerance float64) (isFeasible bool) {
	for _, c := range s.contacts {
		for r := range c.Rows {
			if r != &c.Normal || !c.IsLoaded {
				r.Multiplier = 0
			}
		}
	}
	return s.solveFrom(coupledRounds, x, tolerance)
}

func (s *Solver) solveFrom(first int, x []Motion, tolerance float64) (isFeasible bool) {
	defer func() { s.isFrozen = false }()
	s.tolerance = tolerance
	for _, c := range s.contacts {
		c.Normal.Multiplier = c.bounded(c.Normal.Multiplier)
		for r := range c.Rows {
			s.setDiagonal(c, r)
		}
	}
	s.warmStart(x)
	for round := first; round < mostRounds; round++ {
		if round >= coupledRounds && round < trailingRounds {
			s.freeze(x)
		}
		hasMoved := s.sweep(x, tolerance)
		if !hasMoved && round > first {
			return true
		}
		for sweep := 1; sweep < sweepsEach && hasMoved; sweep++ {
			hasMoved = s.sweep(x, tolerance)
		}
		if round == stickingRound {
			s.stick()
		}
		if left := s.descend(x, tolerance); !(left <= contradiction*tolerance) {
			return false
		}
	}
	return true
}

// stick has every closed contact try to hold.
func (s *Solver) stick() {
	for _, c := range s.contacts {
		for k := range c.Frictions {
			if f := &c.Frictions[k]; c.IsClosed {
				f.IsSliding, f.IsSwerving = false, false
			}
		}
	}
}

// freeze sets friction's limits from the loads.
func (s *Solver) freeze(x []Motion) {
	s.isFrozen = true
	for _, c := range s.contacts {
		for k := range c.Frictions {
			f := &c.Frictions[k]
			f.frozenLimit = float64(f.Coefficient * c.Normal.Multiplier)
			s.relaxFriction(c, f, x, 0)
		}
	}
}

// sweep gives each row in turn its best multiplier, and reports whether any was out by more than a tolerance.
func (s *Solver) sweep(x []Motion, tolerance float64) (hasMoved bool) {
	for _, c := range s.contacts {
		n, allowed := &c.Normal, tolerance
		if !c.IsLoaded {
			load := c.bounded(n.Multiplier - (c.Rate(n, x)+n.Bias)/n.diagonal)
			if math.Abs(load-n.Multiplier)*n.diagonal > tolerance {
				s.push(c, n, load-n.Multiplier, x)
				n.Multiplier, c.IsClosed, hasMoved, allowed = load, load > 0 || c.IsBilateral, true, 0
			}
		}
		for k := range c.Frictions {
			isChanged := s.relaxFriction(c, &c.Frictions[k], x, allowed)
			hasMoved = hasMoved || isChanged
		}
		s.Products += 10 + 80*len(c.Frictions)
	}
	return hasMoved
}

// bounded returns the nearest load that the contact can have.
func (c *Contact) bounded(load float64) float64 {
	if c.IsBilateral {
		return load
	}
	return max(0, load)
}

func (c *Contact) slipOf(f *Friction, x []Motion) (slip geom.Vec) {
	slip.X = c.Rate(&f.Rows[0], x) + f.Rows[0].Bias
	if f.Dimensions == 2 {
		slip.Y = c.Rate(&f.Rows[1], x) + f.Rows[1].Bias
	}
	return slip
}

// relaxFriction is Coulomb's law: the force that would stop the slip, cut down to the limit.
func (s *Solver) relaxFriction(c *Contact, f *Friction, x []Motion, tolerance float64) (isChanged bool) {
	diagonal, limit := max(f.Rows[0].diagonal, f.Rows[1].diagonal), s.limitOf(c, f)
	wanted := f.Force().Sub(c.slipOf(f, x).Scale(1 / diagonal))
	force := geom.ClampLength(wanted, limit)
	if tolerance > 0 && force.Sub(f.Force()).Len()*diagonal <= tolerance {
		return false
	}
	s.setForce(c, f, force, x)
	// One that others keep from slipping stays at its limit. As an equation it would be taken past that again.
	f.IsSliding, f.IsSwerving = wanted.Len() >= limit || f.IsSliding && (limit-wanted.Len())*diagonal < s.tolerance, false
	if f.IsSliding {
		f.TurnToForce()
	}
	return true
}

func (s *Solver) setForce(c *Contact, f *Friction, force geom.Vec, x []Motion) {
	s.push(c, &f.Rows[0], force.X-f.Rows[0].Multiplier, x)
	s.push(c, &f.Rows[1], force.Y-f.Rows[1].Multiplier, x)
	f.Rows[0].Multiplier, f.Rows[1].Multiplier = force.X, force.Y
}

// descend moves toward the solution of the rows that hold. A row that meets its bound on the
// way is let go, and the rest are solved again. It returns what is left of their rates at the end.
func (s *Solver) descend(x []Motion, tolerance float64) (left float64) {
	for range 4 + 4*len(s.contacts) {
		s.setSwerving(x)
		s.List()
		s.Factor()
		s.trial = append(s.trial[:0], x...)
		left = s.Project(s.trial, tolerance/4)
		if math.IsNaN(left) { // friction has made the matrix singular
			return 0
		}
		first := s.firstBound(tolerance)
		s.commit(first.share)
		for i := range x {
			s.trial[i].Add(-1, &x[i])
			x[i].Add(first.share, &s.trial[i])
		}
		switch c, f := first.contact, first.friction; {
		case c == nil:
			return left
		case f == nil:
			s.push(c, &c.Normal, -c.Normal.Multiplier, x)
			c.IsClosed, c.Normal.Multiplier = false, 0
			for k := 0; k < len(c.Frictions) && !s.isFrozen; k++ {
				s.letSlide(c, &c.Frictions[k], x)
			}
		default:
			s.letSlide(c, f, x)
		}
	}
	return 0
}

// letSlide puts friction at its limit, in the direction that it has.
func (s *Solver) letSlide(c *Contact, f *Friction, x []Motion) {
	f.TurnToForce()
	s.setForce(c, f, geom.Vec{X: s.limitOf(c, f)}, x)
	f.IsSliding = true
}

// setSwerving is Newton's method for the direction of a sliding disc: its force turns by the angle that its slip does.
func (s *Solver) setSwerving(x []Motion) {
	for _, c := range s.contacts {
		for k := range c.Frictions {
			if f := &c.Frictions[k]; f.IsSliding && f.Dimensions == 2 {
				f.Compliance = max(0, -c.slipOf(f, x).X) / s.limitOf(c, f)
				f.IsSwerving = f.Compliance < steeredSlip*f.Rows[0].diagonal
				if !f.IsSwerving {
					s.letSlide(c, f, x)
				}
			}
		}
	}
}

// bound is where the changes take a multiplier to its limit.
type bound struct {
	share    float64
	contact  *Contact  // nil if none does
	friction *Friction // nil for the normal
}

func (s *Solver) firstBound(tolerance float64) bound {
	first := bound{share: 1}
	for _, c := range s.contacts {
		n, growth := &c.Normal, 0.0
		if c.IsClosed && !c.IsLoaded && !c.IsBilateral {
			growth = n.change
			if growth < 0 && (n.Multiplier+growth)*n.diagonal < -tolerance/4 && n.Multiplier < -growth*first.share {
				first = bound{max(0, n.Multiplier/-growth), c, nil}
			}
		}
		if s.isFrozen {
			growth = 0
		}
		for k := range c.Frictions {
			f := &c.Frictions[k]
			force, change := f.Force(), geom.Vec{X: f.Rows[0].change, Y: f.Rows[1].change}
			limit, widening := s.limitOf(c, f), float64(f.Coefficient*growth)
			if f.IsSliding {
				if !f.IsSwerving {
					continue
				}
				force.X, change.X, limit, widening = 0, 0, float64(mostSwerve*limit), 0
			}
			if (force.Add(change).Len()-limit-widening)*f.Rows[0].diagonal > tolerance/4 {
				if share := leavingShare(force, change, limit, widening); share < first.share {
					first = bound{share, c, f}
				}
			}
		}
	}
	return first
}

// leavingShare is the share of a change at which a force leaves a disc that widens as it goes.
// It must be outside by the end.
func leavingShare(force, change geom.Vec, limit, widening float64) float64 {
	room := max(0, float64(limit*limit)-force.Dot(force))
	rate, curve := float64(limit*widening)-force.Dot(change), float64(widening*widening)-change.Dot(change)
	share := geom.CrossTime(room, 2*rate, 2*curve)
	if share > 1 { // it is at the tip of the cone, or passes through it
		return max(0, min(limit/-widening, 1))
	}
	return share
}

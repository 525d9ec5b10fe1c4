package constraint

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
)

// Rows are often redundant, as a heap's are. So each gets a tiny compliance, which makes
// the multipliers change by as little as they can, and further passes take its error out.
const (
	// The compliance is a share of the diagonal. It must stay well under the ratio of the masses.
	mostSoftness, leastSoftness, softnessOfRatio = 1e-9, 1e-14, 1e-4

	mostPasses = 8
)

// Solver solves one set of contacts at a time. The zero value is ready.
type Solver struct {
	// Products counts the arithmetic that has been done, which the caller may add to.
	Products int

	contacts  []*Contact
	mobility  []Motion
	softness  float64
	tolerance float64 // of Solve
	isFrozen  bool    // friction's limits do not follow the loads

	equations []equation
	couplings []coupling
	matrix    skyline
	latestOn  []end // for each body
	residuals []float64
	trial     []Motion
}

// equation is a row that holds.
type equation struct {
	*Row
	contact *Contact
	turns   bool   // its contact has friction, without which no rim takes part
	pivot   int    // the index of its diagonal entry
	earlier [2]end // on each of its bodies

	// This is what a unit of the multiplier does to each body's centre and rim, with the sliding friction that it brings.
	moves, spins [2]geom.Vec
	compliance   float64
}

// end is one of an equation's two bodies: A on side 0, and B on side 1.
type end struct{ equation, side int32 }

var noEnd = end{equation: -1}

// coupling is a body that two equations share, and the entry of the matrix that it adds to.
type coupling struct {
	later, earlier end
	entry          int
}

// productsAUnit is the arithmetic that takes as long as a hit in a gas.
const productsAUnit = 250

// Work returns the Products in such units, and clears them.
func (s *Solver) Work() int {
	work := 1 + s.Products/productsAUnit
	s.Products = 0
	return work
}

// Set gives the solver contacts, and each body's inverse mass for each component of its motion.
func (s *Solver) Set(contacts []*Contact, mobility []Motion) {
	s.contacts, s.mobility = contacts, mobility
	least, most := math.Inf(1), 0.0
	for i := range mobility {
		least, most = min(least, mobility[i].Linear.X), max(most, mobility[i].Linear.X)
	}
	s.softness = max(leastSoftness, min(softnessOfRatio*least/most, mostSoftness))
}

// List chooses the rows that hold, for [Solver.Factor]. That lasts until a contact opens, closes, or changes how it slides.
func (s *Solver) List() {
	s.equations = s.equations[:0]
	for _, c := range s.contacts {
		if c.IsClosed && !c.IsLoaded {
			s.add(c, &c.Normal, 0)
		}
		for k := range c.Frictions {
			switch f := &c.Frictions[k]; {
			case !f.IsSliding:
				for d := range f.Dimensions {
					s.add(c, &f.Rows[d], 0)
				}
			case f.IsSwerving:
				s.add(c, &f.Rows[1], f.Compliance)
			}
		}
	}
	s.latestOn, s.couplings = buffer.Sized(s.latestOn, len(s.mobility)), s.couplings[:0]
	for body := range s.latestOn {
		s.latestOn[body] = noEnd
	}
	s.matrix.reset()
	for i := range s.equations {
		s.couple(i)
	}
	s.Products += 10*len(s.equations) + 2*len(s.couplings)
}

func (s *Solver) add(c *Contact, r *Row, compliance float64) {
	s.equations = slices.Grow(s.equations, 1)[:len(s.equations)+1]
	e := &s.equations[len(s.equations)-1]
	e.Row, e.contact, e.turns, e.compliance = r, c, len(c.Frictions) > 0, compliance
}

// couple gives an equation its row of the matrix, which reaches back to the first that shares a body with it.
func (s *Solver) couple(i int) {
	e, first, from := &s.equations[i], i, len(s.couplings)
	for side, body := range [2]int{e.contact.A, e.contact.B} {
		if body == Ground {
			continue
		}
		own := end{int32(i), int32(side)}
		e.earlier[side], s.latestOn[body] = s.latestOn[body], own
		for other := e.earlier[side]; other != noEnd; other = s.equations[other.equation].earlier[other.side] {
			s.couplings, first = append(s.couplings, coupling{own, other, int(other.equation)}), min(first, int(other.equation))
		}
	}
	start := s.matrix.grow(first)
	e.pivot = start + i
	for k := from; k < len(s.couplings); k++ {
		s.couplings[k].entry += start
	}
}

// Factor readies the equations of the listed rows, as they now lie.
func (s *Solver) Factor() {
	equations, entries := s.equations, s.matrix.entries
	clear(entries)
	for i := range equations {
		e := &equations[i]
		c, linear, far := e.contact, e.Linear, geom.Vec{}
		near := times(linear, s.mobility[c.A].Linear)
		if c.B != Ground {
			far = far.Sub(times(linear, s.mobility[c.B].Linear))
		}
		response := linear.Dot(near.Sub(far))
		e.moves[0], e.moves[1], e.diagonal = near, far, response
		if e.turns {
			response = s.addFriction(e)
		}
		entries[e.pivot].upper = response + e.compliance + float64(s.softness*e.diagonal)
	}
	for _, c := range s.couplings {
		later, earlier := &equations[c.later.equation], &equations[c.earlier.equation]
		lower := signs[c.later.side&1] * later.Linear.Dot(earlier.moves[c.earlier.side&1])
		upper := lower
		if later.turns || earlier.turns {
			lower, upper = later.response(c.later.side, earlier, c.earlier.side), earlier.response(c.earlier.side, later, c.later.side)
		}
		entries[c.entry].lower += float64(lower)
		entries[c.entry].upper += float64(upper)
	}
	s.Products += s.matrix.factor()/2 + 2*len(entries) + 3*len(s.couplings) + 8*len(equations)
}

// signs are those of a row's Linear, for each side.
var signs = [2]float64{1, -1}

// addFriction adds the rims to an equation, and to a normal's the sliding friction that follows
// its load. It returns the rate that a unit of the multiplier then gives its own row.
func (s *Solver) addFriction(e *equation) (response float64) {
	c, linear, rims := e.contact, e.Linear, [2]geom.Vec{e.RimA, e.RimB}
	s.setDiagonal(c, e.Row)
	for k := 0; k < len(c.Frictions) && e.Row == &c.Normal && !s.isFrozen; k++ {
		if f := &c.Frictions[k]; f.IsSliding {
			drag := &f.Rows[0]
			s.setDiagonal(c, drag)
			linear = linear.Add(drag.Linear.Scale(f.Coefficient))
			rims[0], rims[1] = rims[0].Add(drag.RimA.Scale(f.Coefficient)), rims[1].Add(drag.RimB.Scale(f.Coefficient))
		}
	}
	for side, body := range [2]int{c.A, c.B} {
		if body != Ground {
			e.moves[side], e.spins[side] = times(linear, s.mobility[body].Linear).Scale(signs[side]), times(rims[side], s.mobility[body].Rim)
			response += e.response(int32(side), e, int32(side))
		}
	}
	s.Products += 30
	return response
}

func (s *Solver) setDiagonal(c *Contact, r *Row) {
	a, b := &s.mobility[c.A], &still
	if c.B != Ground {
		b = &s.mobility[c.B]
	}
	r.diagonal = r.Linear.Dot(times(r.Linear, a.Linear.Add(b.Linear)))
	if r != &c.Normal {
		r.diagonal += r.RimA.Dot(times(r.RimA, a.Rim)) + r.RimB.Dot(times(r.RimB, b.Rim))
	}
}

// response is the rate that a unit of another equation's multiplier gives this one, through the body that is on a side of each.
func (e *equation) response(side int32, other *equation, otherSide int32) float64 {
	rate, rim := float64(signs[side]*e.Linear.Dot(other.moves[otherSide])), &e.RimA
	if side == 1 {
		rim = &e.RimB
	}
	if other.turns {
		rate += rim.Dot(other.spins[otherSide])
	}
	return rate
}

// Project changes x so that the factored rows have no rate, to within a tolerance. It leaves the multipliers
// as they are. It returns the rate that is left, which is more if the rows contradict each other.
func (s *Solver) Project(x []Motion, tolerance float64) (left float64) {
	for i := range s.equations {
		s.equations[i].change = 0
	}
	s.residuals = buffer.Sized(s.residuals, len(s.equations))
	for pass, before := 0, math.Inf(1); ; pass, before = pass+1, left {
		left = s.findResiduals(x)
		if left <= tolerance || !(left < before/2) || pass == mostPasses {
			return left
		}
		s.matrix.solve(s.residuals)
		s.Products += len(s.matrix.entries) + 10*len(s.equations)
		if yielded := s.applyChanges(x); yielded <= tolerance {
			return yielded
		}
	}
}

// findResiduals returns the largest.
func (s *Solver) findResiduals(x []Motion) (largest float64) {
	for i := range s.residuals {
		e := &s.equations[i]
		residual := -e.contact.Rate(e.Row, x) - e.Bias - float64(e.compliance*(e.Multiplier+e.change))
		s.residuals[i], largest = residual, largerSize(largest, residual)
	}
	return largest
}

// applyChanges adds the solved residuals to the multipliers' changes, and what they do to x. It returns the most rate that the softness has left.
func (s *Solver) applyChanges(x []Motion) (yielded float64) {
	for i, by := range s.residuals {
		e := &s.equations[i]
		e.change += by
		yielded = largerSize(yielded, by*e.diagonal)
		a := &x[e.contact.A]
		a.Linear = a.Linear.Add(e.moves[0].Scale(by))
		if e.turns {
			a.Rim = a.Rim.Add(e.spins[0].Scale(by))
		}
		if e.contact.B != Ground {
			b := &x[e.contact.B]
			b.Linear = b.Linear.Add(e.moves[1].Scale(by))
			if e.turns {
				b.Rim = b.Rim.Add(e.spins[1].Scale(by))
			}
		}
	}
	return yielded * s.softness
}

// largerSize is max(size, |x|), NaN included. Sizes compared as bits compile to a conditional move.
func largerSize(size, x float64) float64 {
	return math.Float64frombits(max(math.Float64bits(size), math.Float64bits(x)&^(1<<63)))
}

// Hold adds to x what the factored rows give it, and sets their multipliers to the nearest ones that do so.
// Every contact must be closed.
func (s *Solver) Hold(x []Motion, tolerance float64) {
	s.warmStart(x)
	s.trial = append(s.trial[:0], x...)
	if left := s.Project(x, tolerance); left > tolerance {
		// Rows that rounding has set at odds get huge multipliers, which cancel. Ask only for what they reached.
		for i, residual := range s.residuals {
			s.equations[i].Bias += residual
		}
		s.Project(s.trial, tolerance)
	}
	s.commit(1)
}

// warmStart adds to x what the multipliers give, with sliding friction at its limit.
func (s *Solver) warmStart(x []Motion) {
	for _, c := range s.contacts {
		s.push(c, &c.Normal, c.Normal.Multiplier, x)
		if len(c.Frictions) == 0 {
			continue
		}
		s.follow(c)
		for k := range c.Frictions {
			f := &c.Frictions[k]
			for d := range f.Dimensions {
				s.push(c, &f.Rows[d], f.Rows[d].Multiplier, x)
			}
		}
	}
}

// follow keeps a contact's sliding friction at its limit.
func (s *Solver) follow(c *Contact) {
	for k := range c.Frictions {
		if f := &c.Frictions[k]; f.IsSliding {
			f.Rows[0].Multiplier = s.limitOf(c, f)
			if !f.IsSwerving {
				f.Rows[1].Multiplier = 0
			}
		}
	}
}

func (s *Solver) limitOf(c *Contact, f *Friction) float64 {
	if s.isFrozen {
		return f.frozenLimit
	}
	return float64(f.Coefficient * c.Normal.Multiplier)
}

// commit adds a share of the changes to the multipliers.
func (s *Solver) commit(share float64) {
	for i := range s.equations {
		s.equations[i].Multiplier += float64(share * s.equations[i].change)
	}
	for _, c := range s.contacts {
		if len(c.Frictions) > 0 {
			s.follow(c)
		}
	}
}

// push adds to x what an amount of a row's multiplier gives.
func (s *Solver) push(c *Contact, r *Row, amount float64, x []Motion) {
	if amount == 0 {
		return
	}
	a, linear := &x[c.A], r.Linear.Scale(amount)
	a.Linear = a.Linear.Add(times(linear, s.mobility[c.A].Linear))
	if r != &c.Normal {
		a.Rim = a.Rim.Add(times(r.RimA.Scale(amount), s.mobility[c.A].Rim))
	}
	if c.B != Ground {
		b := &x[c.B]
		b.Linear = b.Linear.Sub(times(linear, s.mobility[c.B].Linear))
		if r != &c.Normal {
			b.Rim = b.Rim.Add(times(r.RimB.Scale(amount), s.mobility[c.B].Rim))
		}
	}
}

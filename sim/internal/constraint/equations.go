package constraint

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/buffer"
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
	// Products counts the arithmetic that has been done, for the caller to read and clear.
	Products int

	contacts  []*Contact
	mobility  []Motion
	softness  float64
	tolerance float64 // of Solve
	isFrozen  bool    // friction's limits do not follow the loads

	equations []equation
	matrix    skyline
	firstOf   []int // for each body, its first equation
	residuals []float64
	trial     []Motion
}

// equation is a row that holds.
type equation struct {
	*Row
	contact      *Contact
	moveA, moveB Motion // what a unit of the multiplier does, with the sliding friction that it brings
	compliance   float64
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

// Factor readies the equations of the rows that hold, as they now lie.
func (s *Solver) Factor() {
	s.equations = s.equations[:0]
	for _, c := range s.contacts {
		s.list(c)
	}
	s.firstOf = buffer.Sized(s.firstOf, len(s.mobility))
	for i := range s.firstOf {
		s.firstOf[i] = len(s.equations)
	}
	s.matrix.reset()
	for i := range s.equations {
		e := &s.equations[i]
		first := i
		for _, body := range [2]int{e.contact.A, e.contact.B} {
			if body != Ground {
				s.firstOf[body] = min(s.firstOf[body], i)
				first = min(first, s.firstOf[body])
			}
		}
		row, column := s.matrix.grow(first)
		for j := first; j < i; j++ {
			row[j-first], column[j-first] = e.response(&s.equations[j]), s.equations[j].response(e)
		}
		column[i-first] = e.response(e) + e.compliance + float64(s.softness*e.diagonal)
	}
	s.Products += s.matrix.factor() + 10*len(s.matrix.lower) + 150*len(s.equations)
}

// list adds a contact's equations.
func (s *Solver) list(c *Contact) {
	normal := len(s.equations)
	bears := c.IsClosed && !c.IsLoaded
	if bears {
		s.add(c, &c.Normal)
	}
	for k := range c.Frictions {
		switch f := &c.Frictions[k]; {
		case !f.IsSliding:
			for d := range f.Dimensions {
				s.add(c, &f.Rows[d])
			}
		case bears && !s.isFrozen:
			var drag equation
			s.setEquation(&drag, c, &f.Rows[0])
			s.equations[normal].moveA.Add(f.Coefficient, &drag.moveA)
			s.equations[normal].moveB.Add(f.Coefficient, &drag.moveB)
		}
		if f := &c.Frictions[k]; f.IsSliding && f.IsSwerving {
			s.add(c, &f.Rows[1]).compliance = f.Compliance
		}
	}
}

func (s *Solver) add(c *Contact, r *Row) *equation {
	s.equations = slices.Grow(s.equations, 1)[:len(s.equations)+1]
	e := &s.equations[len(s.equations)-1]
	s.setEquation(e, c, r)
	return e
}

// setEquation leaves moveB as it is for a contact with the ground.
func (s *Solver) setEquation(e *equation, c *Contact, r *Row) {
	e.Row, e.contact, e.compliance = r, c, 0
	e.moveA.setProduct(&r.A, &s.mobility[c.A])
	r.diagonal = r.A.Dot(&e.moveA)
	if c.B != Ground {
		e.moveB.setProduct(&r.B, &s.mobility[c.B])
		r.diagonal += r.B.Dot(&e.moveB)
	}
}

// response is the rate that a unit of another equation's multiplier gives this one.
func (e *equation) response(other *equation) (rate float64) {
	c, o := e.contact, other.contact
	switch c.A {
	case o.A:
		rate = e.A.Dot(&other.moveA)
	case o.B:
		rate = e.A.Dot(&other.moveB)
	}
	switch c.B {
	case Ground:
	case o.A:
		rate += e.B.Dot(&other.moveA)
	case o.B:
		rate += e.B.Dot(&other.moveB)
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
		left = 0
		for i := range s.equations {
			e := &s.equations[i]
			s.residuals[i] = -e.contact.Rate(e.Row, x) - e.Bias - float64(e.compliance*(e.Multiplier+e.change))
			left = max(left, math.Abs(s.residuals[i]))
		}
		if left <= tolerance || !(left < before/2) || pass == mostPasses {
			return left
		}
		s.matrix.solve(s.residuals)
		s.Products += 2*len(s.matrix.lower) + 40*len(s.equations)
		for i, by := range s.residuals {
			e := &s.equations[i]
			e.change += by
			x[e.contact.A].Add(by, &e.moveA)
			if e.contact.B != Ground {
				x[e.contact.B].Add(by, &e.moveB)
			}
		}
	}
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
		s.follow(c)
		for r := range c.Rows {
			s.push(c, r, r.Multiplier, x)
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
		s.follow(c)
	}
}

// push adds to x what an amount of a row's multiplier gives.
func (s *Solver) push(c *Contact, r *Row, amount float64, x []Motion) {
	if amount == 0 {
		return
	}
	var move Motion
	move.setProduct(&r.A, &s.mobility[c.A])
	x[c.A].Add(amount, &move)
	if c.B != Ground {
		move.setProduct(&r.B, &s.mobility[c.B])
		x[c.B].Add(amount, &move)
	}
}

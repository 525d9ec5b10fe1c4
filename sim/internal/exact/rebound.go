package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// This file is a round of reflections in a world that is not plain, where each
// link has a restitution and a friction of its own.

// takeMaterials returns the least restitution. A hop makes every link elastic.
func (s *Solver) takeMaterials(first *hit) (least float64) {
	c, least := &s.cluster, 1.0
	for k := range c.links {
		l := &c.links[k]
		l.Material = s.materialOf(&l.contact)
		if first.isHop {
			l.Restitution = 1
		}
		least = min(least, l.Restitution)
	}
	return least
}

// rebound applies the solved impulses with their restitutions, and then
// friction. It leaves each active link's whole normal impulse in it.
func (s *Solver) rebound() {
	c := &s.cluster
	restitution, isMixed := c.links[c.active[0]].Restitution, false
	for _, k := range c.active {
		l := &c.links[k]
		l.spinBefore = [2]geom.Vec{c.members[l.ends[0]].spin, c.members[l.ends[1]].spin}
		isMixed = isMixed || l.Restitution != restitution
	}
	if isMixed {
		c.reboundMixed()
	} else {
		c.scaleImpulses(c.apply(1 + restitution))
	}
	c.grips = c.grips[:0]
	for _, k := range c.active {
		if l := &c.links[k]; l.Friction*l.impulse > 0 {
			a, b := c.partiesOf(l)
			c.grips = append(c.grips, grip{a: a, b: b, normal: l.normal, limit: l.Friction * l.impulse})
			c.members[l.ends[0]].moved, c.members[l.ends[1]].moved = true, true
		}
	}
	s.applyGrips(c.grips)
	for k := range c.grips {
		if g := &c.grips[k]; g.b.inverseMass == 0 {
			s.supplied.Work += g.impulse.Dot(g.b.velocity)
		}
	}
}

func (c *cluster) scaleImpulses(scale float64) {
	for _, k := range c.active {
		c.links[k].impulse *= scale
	}
}

// reboundMixed is Poisson's law: the impulses λ stop the closing, and then e·λ
// is given back. With unequal e that could return more energy than was taken.
// A share t of it returns t·Σeλ·opening + t²·Σeλ·taken / 2, and is held to that.
func (c *cluster) reboundMixed() {
	c.scaleImpulses(c.apply(1))
	var stored, linear, quadratic float64
	for _, k := range c.active {
		l := &c.links[k]
		stored += float64(l.impulse * l.closing / 2)
		l.direction, l.impulse = l.impulse, 0
		c.push(l, float64(l.Restitution*l.direction))
	}
	for _, k := range c.active {
		l := &c.links[k]
		a, b := c.partiesOf(l)
		linear += float64(l.impulse * a.velocity.Sub(b.velocity).Dot(l.normal))
		quadratic += float64(l.impulse * c.taken(l) / 2)
	}
	share := 1.0
	if linear+quadratic > stored {
		share = 2 * stored / (linear + math.Sqrt(float64(linear*linear)+float64(4*quadratic*stored)))
	}
	c.addChanges(share)
	for _, k := range c.active {
		l := &c.links[k]
		l.impulse = l.direction + float64(share*l.impulse)
	}
}

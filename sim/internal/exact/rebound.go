package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// This file is a round of reflections in a world that is not plain, where each
// constraint has a restitution and a friction of its own.

// takeMaterials returns the least restitution. A hop makes every constraint elastic.
func (s *Solver) takeMaterials(first *hit) (least float64) {
	c, least := &s.cluster, 1.0
	for k := range c.constraints {
		con := &c.constraints[k]
		con.Material = s.materialOf(&con.contact)
		if first.isHop {
			con.Restitution = 1
		}
		least = min(least, con.Restitution)
	}
	return least
}

// rebound applies the solved impulses with their restitutions, and then
// friction. It leaves each active constraint's whole normal impulse in it.
func (s *Solver) rebound() {
	c := &s.cluster
	restitution, isMixed := c.constraints[c.active[0]].Restitution, false
	for _, k := range c.active {
		con := &c.constraints[k]
		con.spinBefore = [2]geom.Vec{c.nodes[con.ends[0]].spin, c.nodes[con.ends[1]].spin}
		isMixed = isMixed || con.Restitution != restitution
	}
	if isMixed {
		c.reboundMixed()
	} else {
		c.scaleImpulses(c.apply(1 + restitution))
	}
	c.frictions = c.frictions[:0]
	for _, k := range c.active {
		if con := &c.constraints[k]; con.Friction*con.impulse > 0 {
			a, b := c.rigidBodiesOf(con)
			c.frictions = append(c.frictions, frictionConstraint{a: a, b: b, normal: con.normal, limit: con.Friction * con.impulse})
			c.nodes[con.ends[0]].moved, c.nodes[con.ends[1]].moved = true, true
		}
	}
	s.solveFriction(c.frictions)
	for k := range c.frictions {
		if f := &c.frictions[k]; f.b.inverseMass == 0 {
			s.supplied.Work += f.impulse.Dot(f.b.velocity)
		}
	}
}

func (c *cluster) scaleImpulses(scale float64) {
	for _, k := range c.active {
		c.constraints[k].impulse *= scale
	}
}

// reboundMixed is Poisson's law: the impulses λ stop the closing, and then e·λ
// is given back. With unequal e that could return more energy than was taken.
// A share t of it returns t·Σeλ·opening + t²·Σeλ·taken / 2, and is held to that.
func (c *cluster) reboundMixed() {
	c.scaleImpulses(c.apply(1))
	var stored, linear, quadratic float64
	for _, k := range c.active {
		con := &c.constraints[k]
		stored += float64(con.impulse * con.closing / 2)
		con.direction, con.impulse = con.impulse, 0
		c.push(con, float64(con.Restitution*con.direction))
	}
	for _, k := range c.active {
		con := &c.constraints[k]
		a, b := c.rigidBodiesOf(con)
		linear += float64(con.impulse * a.velocity.Sub(b.velocity).Dot(con.normal))
		quadratic += float64(con.impulse * c.taken(con) / 2)
	}
	share := 1.0
	if linear+quadratic > stored {
		share = 2 * stored / (linear + math.Sqrt(float64(linear*linear)+float64(4*quadratic*stored)))
	}
	c.addChanges(share)
	for _, k := range c.active {
		con := &c.constraints[k]
		con.impulse = con.direction + float64(share*con.impulse)
	}
}

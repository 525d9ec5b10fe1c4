package impact

import "math"

// rebound applies the solved impulses with their restitutions, and then
// friction. It leaves each active contact's whole normal impulse in it.
func (c *Cluster) rebound() {
	if len(c.active) == 0 {
		return
	}
	restitution, isMixed := c.Contacts[c.active[0]].Restitution, false
	for _, k := range c.active {
		isMixed = isMixed || !c.Contacts[k].IsRod && c.Contacts[k].Restitution != restitution
	}
	if isMixed {
		c.reboundMixed()
	} else {
		c.scaleImpulses(c.apply(1 + restitution))
	}
	c.rub()
}

// rub applies the friction that the active contacts' impulses allow.
func (c *Cluster) rub() {
	c.frictions = c.frictions[:0]
	for _, k := range c.active {
		if con := &c.Contacts[k]; con.Friction*con.impulse > 0 {
			a, b := c.BodiesOf(con)
			c.frictions = append(c.frictions, friction{a: a, b: b, normal: con.Normal, limit: con.Friction * con.impulse})
			c.Nodes[con.Ends[0]].HasMoved, c.Nodes[con.Ends[1]].HasMoved = true, true
		}
	}
	c.Work += c.space.solveFriction(c.frictions) / 4
	if len(c.frictions) > 0 {
		c.rubWithRods()
	}
	solved := c.frictions
	for _, k := range c.active {
		if con := &c.Contacts[k]; con.Friction*con.impulse > 0 {
			con.work, solved = solved[0].impulse.Dot(con.Surface.Velocity), solved[1:]
		}
	}
}

func (c *Cluster) scaleImpulses(scale float64) {
	for _, k := range c.active {
		c.Contacts[k].impulse *= scale
	}
}

// reboundMixed is Poisson's law: the impulses λ stop the closing, and then e·λ
// is given back. With unequal e that could return more energy than was taken.
// A share t of it returns t·Σeλ·opening + t²·Σeλ·taken / 2, and is held to that.
func (c *Cluster) reboundMixed() {
	c.scaleImpulses(c.apply(1))
	var stored, linear, quadratic float64
	for _, k := range c.active {
		con := &c.Contacts[k]
		stored += float64(con.impulse * con.closing / 2)
		con.direction, con.impulse = con.impulse, 0
		if !con.IsRod {
			c.push(con, float64(con.Restitution*con.direction))
		}
	}
	c.solveRods()
	for _, k := range c.active {
		con := &c.Contacts[k]
		a, b := c.BodiesOf(con)
		linear += float64(con.impulse * a.Velocity.Sub(b.Velocity).Dot(con.Normal))
		quadratic += float64(con.impulse * c.taken(con) / 2)
	}
	share := 1.0
	if linear+quadratic > stored {
		share = 2 * stored / (linear + math.Sqrt(float64(linear*linear)+float64(4*quadratic*stored)))
	}
	c.addChanges(share)
	for _, k := range c.active {
		con := &c.Contacts[k]
		con.impulse = con.direction + float64(share*con.impulse)
	}
}

package impact

// PassThroughRods stops all motion along them, and heeds no other contact. So the nodes of a cluster
// at rest, of which some have been given velocities, are left with what those impulses do to them all.
func (c *Cluster) PassThroughRods() {
	c.speed = c.TopSpeed()
	c.factorRods()
	c.holdRods()
}

package impact

import (
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
)

// An iteration takes a hit one rod along a rope at a time, so its cost goes as the square of the length.
// A direct solve costs as much as the rope is long. It is right to this share of the speeds.
const directShare = 1e-13

// directSolver is some of a cluster's contacts as constraints, with no friction.
type directSolver struct {
	constraint.Solver
	listed            []int32
	rows              []constraint.Contact // of each of those
	order             []*constraint.Contact
	mobility, changes []constraint.Motion // of each node but the ground
	isWide            bool                // they form a net, which is left to the iteration
}

// list takes some contacts.
func (d *directSolver) list(c *Cluster, contacts []int32) {
	d.listed, d.rows, d.order = contacts, buffer.Sized(d.rows, len(contacts)), d.order[:0]
	for at, k := range contacts {
		con, row := &c.Contacts[k], &d.rows[at]
		row.A, row.B, row.IsClosed, row.IsBilateral = int(con.Ends[0])-1, int(con.Ends[1])-1, con.IsRod, con.IsRod
		row.Normal.Linear, d.order = con.Normal, append(d.order, row)
	}
	slices.SortStableFunc(d.order, func(a, b *constraint.Contact) int { return a.Last() - b.Last() })
	d.mobility = d.mobility[:0]
	for i := 1; i < len(c.Nodes); i++ {
		weight := c.Nodes[i].weight
		d.mobility = append(d.mobility, constraint.Motion{Linear: geom.Vec{X: weight, Y: weight, Z: weight}})
	}
	d.Set(d.order, d.mobility)
	d.isWide = constraint.IsWide(len(d.mobility), slices.Values(d.order))
}

// read takes the closing speeds, and the nodes' changes so far.
func (d *directSolver) read(c *Cluster) {
	for at, k := range d.listed {
		d.rows[at].Normal.Bias, d.rows[at].Normal.Multiplier = -c.Contacts[k].closing, 0
	}
	d.changes = buffer.Sized(d.changes, len(d.mobility))
	for i := range d.changes {
		d.changes[i].Linear = c.Nodes[i+1].change
	}
}

// write gives the cluster the solved impulses and changes.
func (d *directSolver) write(c *Cluster) {
	for at, k := range d.listed {
		c.Contacts[k].impulse = d.rows[at].Normal.Multiplier
	}
	for i := range d.changes {
		c.Nodes[i+1].change = d.changes[i].Linear
	}
}

// solveDirectly is solveInelastic with no compliance, to a tolerance. It changes nothing, and reports
// false, if the contacts form a wide net, or if no impulses up to a limit will do.
func (c *Cluster) solveDirectly(tolerance, mostImpulse float64) (isSolved bool) {
	d := &c.direct
	d.list(c, c.active)
	if d.isWide {
		return false
	}
	d.read(c)
	isFeasible := d.Solve(d.changes, tolerance)
	c.Work += d.Work()
	if !isFeasible || slices.ContainsFunc(d.order, func(row *constraint.Contact) bool { return !(row.Normal.Multiplier <= mostImpulse) }) {
		return false
	}
	d.write(c)
	return true
}

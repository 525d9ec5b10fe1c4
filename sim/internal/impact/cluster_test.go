package impact

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

// cold is a host with no temperatures.
type cold struct {
	hits       int
	work       float64
	isRefusing bool
}

func (*cold) Thermalise(int, *Body, *Body) (impulse, heat float64, isHot bool) { return 0, 0, false }

func (h *cold) Record(blows []Blow) bool {
	for _, b := range blows {
		h.work += b.Supplied.Work
		if b.IsHit {
			h.hits++
		}
	}
	return h.isRefusing
}

// clusterOf numbers its bodies from 1.
func clusterOf(bodies []Body, contacts ...Contact) *Cluster {
	c := &Cluster{}
	c.Reset(Planar)
	for _, b := range bodies {
		c.AddNode(b)
	}
	for _, con := range contacts {
		c.AddContact(con)
	}
	return c
}

func touching(a, b int32, normal geom.Vec, restitution float64) Contact {
	return Contact{Ends: [2]int32{a, b}, Normal: normal, Material: model.Material{Restitution: restitution}}
}

// rowOf is equal balls in line, of which the first has a velocity.
func rowOf(count int32, first geom.Vec, restitution float64) *Cluster {
	c := clusterOf([]Body{sphere(1, first)})
	for n := int32(1); n < count; n++ {
		c.AddContact(touching(c.AddNode(sphere(1, geom.Vec{})), n, right, restitution))
	}
	return c
}

func wantVelocities(t *testing.T, c *Cluster, want ...geom.Vec) {
	t.Helper()
	for k, v := range want {
		testkit.NearVec(t, fmt.Sprint("velocity of ", k+1), c.Nodes[k+1].Velocity, v, 1e-9)
	}
}

func TestACradlePassesOnAllItsSpeed(t *testing.T) {
	c, host := rowOf(5, right, 1), &cold{}
	testkit.Equal(t, "outcome", c.Reflect(0, host), Outcome{})
	wantVelocities(t, c, append(make([]geom.Vec, 4), right)...)
	testkit.Equal(t, "hits", host.hits, 4)
}

func TestARowWithLittleBounceCollapsesIntoOne(t *testing.T) {
	for _, restitution := range []float64{0, 0.05} { // three do so under 7 − 4·√3
		c := rowOf(3, right.Scale(3), restitution)
		c.Reflect(0, &cold{})
		wantVelocities(t, c, right, right, right)
	}
}

func TestASymmetricHitStaysSo(t *testing.T) {
	above, below := geom.Heading(-30), geom.Heading(30)
	c := clusterOf([]Body{sphere(1, right), sphere(1, geom.Vec{}), sphere(1, geom.Vec{})}, touching(2, 1, above, 1), touching(3, 1, below, 1))
	c.Reflect(0, &cold{})
	wantVelocities(t, c, right.Scale(-0.2), above.Scale(0.4*math.Sqrt(3)), below.Scale(0.4*math.Sqrt(3)))
}

func TestMixedRestitutionsNeverGainEnergy(t *testing.T) {
	chance := testkit.Seeded()
	for range 2000 {
		c := clusterOf(nil)
		totals := func() (energy float64, momentum geom.Vec) {
			for i := 1; i < len(c.Nodes); i++ {
				b := &c.Nodes[i].Body
				energy, momentum = energy+energyOf(b), momentum.Add(b.Velocity.Scale(1/b.InverseMass))
			}
			return energy, momentum
		}
		for k := range 3 + chance.Int32N(3) {
			n := c.AddNode(sphere(math.Pow(10, chance.Between(-1, 1)), chance.Vec(2)))
			for range min(k, 2) {
				con := touching(n, 1+chance.Int32N(k), chance.Direction(2), float64(chance.IntN(3))/2)
				con.Friction = 0.3 * float64(chance.IntN(2))
				c.AddContact(con)
			}
		}
		energy, momentum := totals()
		c.Reflect(1e-9, &cold{})
		energyAfter, momentumAfter := totals()
		testkit.Near(t, "gain of energy", max(0, energyAfter-energy), 0, 1e-12*energy)
		testkit.NearVec(t, "momentum", momentumAfter, momentum, 1e-9)
	}
}

func TestARodPassesAHitOnAtOnce(t *testing.T) {
	for _, way := range []geom.Vec{right, right.Scale(-1)} { // it pushes, or pulls
		rod := Contact{Ends: [2]int32{3, 2}, Normal: way, IsRod: true}
		c := clusterOf([]Body{sphere(1, right.Scale(3)), sphere(1, geom.Vec{}), sphere(1, geom.Vec{})}, touching(2, 1, right, 1), rod)
		c.Reflect(0, &cold{})
		wantVelocities(t, c, right.Scale(-1), right.Scale(2), right.Scale(2))
	}
}

func TestABobLeavesAHitAcrossItsRod(t *testing.T) {
	rod := Contact{Ends: [2]int32{2, Ground}, Normal: geom.Heading(45), IsRod: true}
	c := clusterOf([]Body{sphere(1, right.Scale(3)), sphere(1, geom.Vec{})}, touching(2, 1, right, 1), rod)
	c.Reflect(0, &cold{})
	wantVelocities(t, c, right.Scale(-1), geom.Vec{X: 2, Y: -2}) // along the normal it has twice its mass
}

func wedged(first geom.Vec, push float64) *Cluster {
	c, wall := rowOf(3, first, 1), touching(1, Ground, right, 1)
	wall.Surface.Velocity = right.Scale(push)
	c.AddContact(wall)
	c.AddContact(touching(3, Ground, right.Scale(-1), 1))
	return c
}

func TestAWedgedRowJamsAlongItselfOnly(t *testing.T) {
	c := wedged(geom.Vec{X: 1, Y: 2}, 0)
	testkit.Equal(t, "wedged", c.IsWedged(), true)
	testkit.Equal(t, "outcome", c.Reflect(0, &cold{}), Outcome{HasJammed: true})
	wantVelocities(t, c, geom.Vec{Y: 2}, geom.Vec{}, geom.Vec{})
}

func TestAWedgedRowReflectsAHitFromOutside(t *testing.T) {
	c, normal := wedged(geom.Vec{}, 0), geom.Heading(-45)
	c.AddContact(touching(c.AddNode(sphere(1, normal.Scale(-3))), 2, normal, 1))
	testkit.Equal(t, "outcome", c.Reflect(0, &cold{}), Outcome{})
	wantVelocities(t, c, geom.Vec{}, geom.Vec{Y: 2 * math.Sqrt2}, geom.Vec{}, normal)
}

func TestOnlyASurfaceThatLeavesNoWayOutCrushes(t *testing.T) {
	if got := wedged(geom.Vec{}, 1).Crushers(); !slices.Equal(got, []int32{2}) {
		t.Errorf("the crushers are %v", got)
	}
	piston := touching(1, Ground, right, 1)
	piston.Surface.Velocity = right
	c := clusterOf([]Body{sphere(1, geom.Vec{})}, piston, touching(1, Ground, geom.Heading(170), 1))
	testkit.Equal(t, "crushers in an open wedge", len(c.Crushers()), 0)
	testkit.Equal(t, "wedged", c.IsWedged(), false)
	host := &cold{}
	c.Reflect(0, host)
	testkit.Near(t, "work", host.work, energyOf(&c.Nodes[1].Body), 1e-9)
	testkit.Equal(t, "it outruns the piston", c.Nodes[1].Velocity.X >= 1, true)
}

func TestARefusedRoundIsUndone(t *testing.T) {
	c := rowOf(2, right, 1)
	testkit.Equal(t, "outcome", c.Reflect(0, &cold{isRefusing: true}), Outcome{IsRefused: true})
	wantVelocities(t, c, right, geom.Vec{})
}

package exact

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

func TestGatheringFindsWhatAFloodFillWould(t *testing.T) {
	const across = side / 2
	c := testkit.Seeded()
	for try := range 30 {
		sc := scene{isPeriodic: try%2 == 1, bodies: bodies(ball(1, 1, 0, 0), ball(3, 1, 0, 0))}
		for k := 2; k < across*across; k++ { // a square lattice with holes, and some balls too small to touch
			if b := ball(float64(1+k%across*2), float64(1+k/across*2), 0, 0); c.Float64() < 0.7 {
				b.Radius -= []float64{0, 0, 0, 0, 0, 3 * geom.Touch}[c.IntN(6)]
				sc.bodies = append(sc.bodies, b)
			}
		}
		want, contacts := []int32{0}, 0
		for at := 0; at < len(want); at++ {
			a := sc.bodies[want[at]]
			for j, b := range sc.bodies {
				if b.Radius == 1 && sc.distance(a.Position, b.Position) == 2 && !slices.Contains(want[:at], int32(j)) {
					contacts++
					if !slices.Contains(want, int32(j)) {
						want = append(want, int32(j))
					}
				}
			}
			for _, gap := range [4]float64{a.Position.X, a.Position.Y, side - a.Position.X, side - a.Position.Y} {
				if gap == 1 && !sc.isPeriodic {
					contacts++
				}
			}
		}
		g := gatherer{system: sc.system()}
		for range 2 { // the first leaves nothing behind
			g.gatherFrom(*g.contactAt(0, 1, 0), geom.Touch)
			testkit.Equal(t, "the bodies are the same", slices.Equal(slices.Sorted(slices.Values(g.bodies[1:])), slices.Sorted(slices.Values(want))), true)
			testkit.Equal(t, "contacts", len(g.Contacts), contacts)
		}
	}
}

func TestAllThatIsLinkedIsGatheredAndWhatIsTautIsAContact(t *testing.T) {
	g := gatherer{system: scene{
		bodies: bodies(ball(1, 5, 0, 0), ball(3, 5, 0, 0), ball(3, 10, 6, 0), ball(3, 15, 0, 0), ball(3, 20, 0, 0), ball(30, 30, 0, 0)),
		links: []model.Link{
			{Type: model.Rod, A: 0, B: 1, Length: 2}, {Type: model.String, A: 2, B: 1, Length: 5},
			{Type: model.String, A: 2, B: 3, Length: 6}, {Type: model.Spring, A: 3, B: 4, Length: 5},
		},
	}.system()}
	g.gatherFrom(*g.contactAt(0, model.Fixed, leftWall), geom.Touch)
	testkit.Equal(t, "bodies, links, taut links and contacts", [4]int{len(g.bodies) - 1, len(g.linked), g.tautLinks, len(g.contacts)}, [4]int{5, 4, 2, 3})
	testkit.Equal(t, "the taut string", g.contacts[2], contact{a: 2, b: 1, fixture: model.NoFixture, link: 2, normal: xy(0, -1)})
	testkit.Near(t, "pressing, which is v²/r", g.pressing, 36.0/5, 1e-12)
}

func TestASurfaceOfTwoPiecesIsOneContact(t *testing.T) {
	for _, x := range []float64{20, 20 - 2e-5, 20 - 2e-4} { // on the joint, and so near that it touches the next piece's end
		s := scene{gravity: gravity, segments: line(xy(10, 20), xy(20, 20), xy(30, 20)), bodies: bodies(ball(x, 19, 3, 0))}.system()
		s.regimes[0].normal, s.isStray[0] = [2]float64{0, -1}, true
		g := gatherer{system: s}
		g.gatherFrom(*g.contactAt(0, model.Fixed, obstacle), geom.Seam)
		testkit.Equal(t, "contacts", len(g.Contacts), 1)
	}
}

func TestAFastBallOnlyGrazesWhatItCutsByLessThanASeam(t *testing.T) {
	for depth, want := range map[float64]bool{geom.Seam / 2: true, 2 * geom.Seam: false} {
		g := gatherer{system: scene{segments: peg(xy(20, 20), 1), bodies: bodies(ball(20, 18, 100, 100*math.Sqrt(depth)))}.system()} // it cuts by R·θ²/2
		testkit.Equal(t, "is a seam", g.isSeam(*g.contactAt(0, model.Fixed, obstacle)), want)
	}
}

func TestAnIslandIsGatheredWhole(t *testing.T) {
	sc, own := stack(0)
	sc.bodies[1].Position.Y -= 5 * geom.Touch
	k := islandKeeperOn(sc.system())
	k.begin(own)
	g := gatherer{system: k.system}
	g.gatherFrom(*g.contactAt(0, model.Fixed, floor), geom.Touch)
	testkit.Equal(t, "it has both", slices.Equal(g.bodies[1:], []int32{0, 1}) && g.hasIsland, true)
}

package exact

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

// clearance is how far a point is from something, at a time.
type clearance func(p geom.Vec, t float64) float64

// gapTo is that between two bodies, of which only the second may be a block.
func (sc scene) gapTo(a, b *model.Body, p, q geom.Vec) float64 {
	if b.IsBlock() {
		return math.Hypot(max(0, math.Abs(p.X-q.X)-b.Half.X), max(0, math.Abs(p.Y-q.Y)-b.Half.Y)) - a.Radius
	}
	return sc.distance(p, q) - a.Radius - b.Radius
}

func (sc scene) gapToWalls(b *model.Body, p geom.Vec) float64 {
	if sc.isPeriodic {
		return side
	}
	gap := min(min(p.X, side-p.X)-b.Extent(0), min(p.Y, side-p.Y)-b.Extent(1))
	if sc.depth > 0 {
		gap = min(gap, p.Z-b.Radius, sc.depth-p.Z-b.Radius)
	}
	return gap
}

// Bodies vanish at their first event, so that each keeps one parabola, and every event can be listed beforehand.
func TestEventsComeInTheOrderThatASearchOfEveryPairGives(t *testing.T) {
	const limit = 4
	middle, chance := xy(20, 20), testkit.Seeded()
	fromMiddle := func(p geom.Vec) float64 { return geom.Flat(p).Sub(middle).Len() }
	paddle := []model.Compound{{Drive: geom.Drive{Rate: 180 / math.Pi, Pivot: middle}, Curves: []geom.Curve{{Segment: line(xy(12, 20), xy(28, 20))[0]}}}}
	for _, c := range []struct {
		name string
		scene
		count    int
		largest  float64   // the radius of one ball in five
		obstacle clearance // or the zone's edge
		zones    []model.Zone
		slide    bool // one ball in three has an acceleration of its own
	}{
		{name: "straight", count: 40, largest: 1},
		{name: "of two sizes", count: 40, largest: 4},
		{name: "deep", scene: scene{depth: 30}, count: 60, largest: 2},
		{name: "falling", scene: scene{gravity: 4}, count: 40, largest: 1},
		{name: "accelerated", scene: scene{gravity: 4}, count: 40, largest: 1, slide: true},
		{name: "a block", scene: scene{bodies: bodies(block(20, 20, 3, -2))}, count: 30, largest: 1},
		{name: "periodic", scene: scene{isPeriodic: true}, count: 40, largest: 1},
		{name: "periodic and accelerated", scene: scene{isPeriodic: true, gravity: 1}, count: 30, largest: 1, slide: true},
		{name: "periodic and large", scene: scene{isPeriodic: true, gravity: 1}, count: 11, largest: 8, slide: true},
		{name: "a peg", scene: scene{gravity: 4, segments: peg(middle, 6)}, count: 30, largest: 1, obstacle: func(p geom.Vec, _ float64) float64 { return fromMiddle(p) - 6 }},
		{name: "a ring", scene: scene{compounds: ring(12)}, count: 30, largest: 1, obstacle: func(p geom.Vec, _ float64) float64 { return math.Abs(fromMiddle(p) - 12) }},
		{name: "a piston", scene: scene{compounds: piston(xy(9, 0), xy(9, side), xy(5, 0))}, count: 30, largest: 1, obstacle: func(p geom.Vec, t float64) float64 { return math.Abs(p.X - 9 - 5*t) }},
		{name: "a paddle", scene: scene{compounds: paddle}, count: 30, largest: 1, obstacle: func(p geom.Vec, t float64) float64 {
			x, y, sin, cos := p.X-20, p.Y-20, math.Sin(t), math.Cos(t)
			return math.Hypot(max(0, math.Abs(x*cos+y*sin)-8), y*cos-x*sin)
		}},
		{name: "a zone", scene: scene{gravity: 4}, count: 30, largest: 1, zones: []model.Zone{disc(middle, 12)}},
	} {
		for range 4 {
			sc := c.scene
			for len(sc.bodies) < c.count {
				b := ball(chance.Between(0, side), chance.Between(0, side), 0, 0)
				b.Position.Z, b.Velocity, b.Radius = chance.Between(0, sc.depth), chance.Vec(sc.setup().Dimensions()).Scale(8), chance.Between(0.5, 1)
				if len(sc.bodies)%5 == 0 {
					b.Radius = c.largest
				}
				overlaps := func(o model.Body) bool { return sc.gapTo(&b, &o, b.Position, o.Position) <= 0 }
				if sc.gapToWalls(&b, b.Position) > 0 && (c.obstacle == nil || c.obstacle(b.Position, 0) > b.Radius) && !slices.ContainsFunc(sc.bodies, overlaps) {
					sc.bodies = append(bodies(b), sc.bodies...)
				}
			}
			s, pulls := predictorOn(sc.system(), c.zones...), slices.Repeat([]geom.Vec{{Y: sc.gravity}}, c.count)
			for i := 0; i < c.count && c.slide; i += 3 {
				pulls[i] = chance.Vec(2).Scale(4)
				s.accelerate(int32(i), pulls[i])
			}
			at := func(i int, t float64) geom.Vec {
				return sc.bodies[i].Position.Add(sc.bodies[i].Velocity.Scale(t)).Add(pulls[i].Scale(t * t / 2))
			}
			var want []meeting
			add := func(kind eventKind, i, j int, gap func(t float64) float64) {
				if time := firstZero(gap, limit); time < limit {
					want = append(want, meeting{time, kind, int32(i), int32(j)})
				}
			}
			for i := range sc.bodies {
				b := &sc.bodies[i]
				add(meetFixture, i, i, func(t float64) float64 { return sc.gapToWalls(b, at(i, t)) })
				if c.obstacle != nil {
					add(meetFixture, i, i, func(t float64) float64 { return c.obstacle(at(i, t), t) - b.Radius })
				}
				for _, z := range c.zones {
					add(crossZone, i, i, func(t float64) float64 {
						return (fromMiddle(at(i, t)) - z.Radius) * math.Copysign(1, fromMiddle(b.Position)-z.Radius)
					})
				}
				for j := i + 1; j < c.count; j++ {
					add(meetBody, i, j, func(t float64) float64 { return sc.gapTo(b, &sc.bodies[j], at(i, t), at(j, t)) })
				}
			}
			s.repredict(nil)
			s.expect(t, c.name, want)
			_, isDue := s.nextEvent(limit)
			testkit.Equal(t, c.name+": there is another event", isDue, false)
		}
	}
}

// meeting is an event of two bodies, or twice the same.
type meeting struct {
	time float64
	kind eventKind
	i, j int32
}

// expect takes each body out at its first event.
func (s *predictor) expect(t *testing.T, name string, all []meeting) {
	t.Helper()
	slices.SortFunc(all, func(a, b meeting) int { return cmp.Compare(a.time, b.time) })
	for _, want := range all {
		if s.records[want.i].mode == vacant || s.records[want.j].mode == vacant {
			continue
		}
		i, _ := s.nextEvent(want.time + 1)
		testkit.Near(t, name, s.now, want.time, 1e-7)
		a, j := &s.records[i], i
		if a.kind == meetBody {
			j = a.partner
		}
		testkit.Equal(t, name, meeting{want.time, a.kind, min(i, j), max(i, j)}, want)
		if a.kind == meetFixture {
			_, gap := s.contactOf(i, model.Fixed, model.Fixture(a.detail))
			testkit.Near(t, name+": the gap to the fixture that is named", gap, 0, 1e-8)
		}
		for _, k := range slices.Compact([]int32{i, j}) {
			s.grid.remove(k, &s.records[k])
			s.queue.set(k, geom.Never)
			s.records[k].mode = vacant
			s.grid.chains[k].stamp++
		}
	}
}

// A weightless ball on a rod goes round (8, 20) at a radius of 7½ and one radian a second.
func TestACurvedPathMeetsWhatLiesOnIt(t *testing.T) {
	at := func(t float64) geom.Vec { return xy(8+7.5*math.Cos(t), 20+7.5*math.Sin(t)) }
	rod, spot := model.Link{Type: model.Rod, B: model.Fixed, Anchor: xy(8, 20), Length: 7.5}, xy(9, 29)
	for name, c := range map[string]struct {
		scene
		zones []model.Zone
		kind  eventKind
		gap   clearance
	}{
		"the wall": {scene{}, nil, meetFixture, func(p geom.Vec, _ float64) float64 { return p.X - 1 }},
		"a peg":    {scene{segments: peg(spot, 0.7)}, nil, meetFixture, func(p geom.Vec, _ float64) float64 { return p.Sub(spot).Len() - 1.7 }},
		"a zone":   {scene{}, []model.Zone{disc(spot, 2)}, crossZone, func(p geom.Vec, _ float64) float64 { return p.Sub(spot).Len() - 2 }},
		"its edge": {scene{}, []model.Zone{disc(at(0), 2)}, crossZone, func(p geom.Vec, _ float64) float64 { return 2 - p.Sub(at(0)).Len() }},
		"a piston": {scene{compounds: piston(xy(0, 39), xy(side, 39), xy(0, -30))}, nil, meetFixture, func(p geom.Vec, t float64) float64 { return 38 - 30*t - p.Y }},
		"a ball":   {scene{bodies: bodies(ball(39, 28, -20, 0))}, nil, meetBody, func(p geom.Vec, t float64) float64 { return p.Sub(xy(39-20*t, 28)).Len() - 2 }},
	} {
		c.bodies, c.links = append(bodies(ball(15.5, 20, 0, 7.5)), c.bodies...), []model.Link{rod}
		for x := 22.0; x < side; x += 0.5 { // bystanders, so that the cells are small
			c.bodies = append(c.bodies, model.Body{Shape: model.Shape{Radius: 0.2}, Position: xy(x, 1), Mass: 1})
		}
		k := islandKeeperOn(c.system(), c.zones...)
		k.begin(&group{bodies: []int32{0}, links: []island.Link{{Link: rod, Ends: [2]int{0, model.Fixed}, IsTaut: true}}})
		i, _ := k.follow(9)
		testkit.Near(t, name, k.now, firstZero(func(t float64) float64 { return c.gap(at(t), t) }, 9), 1e-7)
		testkit.Equal(t, name, k.records[i].kind, c.kind)
	}
}

func TestAPairIsAloneUnlessAThirdBodyTouches(t *testing.T) {
	for third, want := range map[model.Body]bool{
		ball(9, 5, 0, 0): false, ball(9+3*geom.Touch, 5, 0, 0): true, block(10, 5, 0, 0): false, block(10+3*geom.Touch, 5, 0, 0): true,
	} {
		for _, slides := range []bool{false, true} {
			s := predictorOn(scene{gravity: gravity, bodies: bodies(ball(5, 5, -1, 0), ball(7, 5, 0, 0), third)}.system())
			if slides {
				s.accelerate(1, geom.Vec{})
			}
			testkit.Equal(t, "are alone", s.predictPair(s.contactAt(0, 1, 0)), want)
		}
	}
}

func TestWhatIsDueAtOnceOrAtTheEndOfARegime(t *testing.T) {
	s := predictorOn(scene{
		gravity: gravity, segments: peg(xy(20, 20), 3), links: []model.Link{{Type: model.Spring, A: 1, B: model.Fixed, Length: 1}},
		bodies: bodies(ball(20, 16, 0, 0), ball(5, 5, 0, 0), ball(30, 5, 0, 0)),
	}.system())
	s.regimes[2], s.isStray[2] = regime{until: 3}, true
	s.repredict(nil)
	testkit.Equal(t, "times", [3]float64(s.queue.times), [3]float64{0, 0, 3})
	testkit.Equal(t, "kinds", [3]eventKind{s.records[0].kind, s.records[1].kind, s.records[2].kind}, [3]eventKind{meetFixture, joinLinked, endRegime})
}

func TestASlideIsStoppedOnlyByAStepAboveASeam(t *testing.T) {
	for step, want := range map[float64]eventKind{geom.Seam / 2: endRegime, 2 * geom.Seam: meetFixture} {
		pieces := append(line(xy(10, 20), xy(20, 20)), line(xy(20, 20-step), xy(30, 20-step))...)
		s := predictorOn(launcherOn(scene{gravity: gravity, segments: pieces, bodies: bodies(ball(14, 19, 3, 0))}.system()).system)
		s.repredict(nil)
		s.nextEvent(9)
		testkit.Equal(t, "the event", s.records[0].kind, want)
	}
}

func TestADeclinedHitIsNotDueAgainAtOnce(t *testing.T) {
	s := predictorOn(scene{bodies: bodies(ball(1, 5, -1, 0))}.system())
	s.decline(s.contactAt(0, model.Fixed, leftWall), 1)
	testkit.Equal(t, "it is put off, by less than a seam's travel", s.queue.times[0] > 0 && s.queue.times[0] < geom.Seam, true)
}

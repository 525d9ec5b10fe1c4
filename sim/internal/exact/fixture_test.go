package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// This file builds a system, and one part on it with only those that it calls.
// No part gets a pileKeeper, so a test in which bodies become a pile panics.

const (
	side    = 40 // of the arena; the floor is at y = side
	gravity = 10

	leftWall, floor, obstacle model.Fixture = 0, 3, model.Walls
)

var elastic = model.Material{Restitution: 1}

func xy(x, y float64) geom.Vec { return geom.Vec{X: x, Y: y} }

// ball has a radius of 1 and a mass of 2.
func ball(x, y, vx, vy float64) model.Body {
	return model.Body{Shape: model.Shape{Radius: 1}, Position: xy(x, y), Velocity: xy(vx, vy), Mass: 2}
}

// block is 4 wide and 2 high, with a mass of 8.
func block(x, y, vx, vy float64) model.Body {
	return model.Body{Shape: model.Shape{Half: xy(2, 1)}, Position: xy(x, y), Velocity: xy(vx, vy), Mass: 8}
}

func with(b model.Body, own model.Traits) model.Body {
	b.Traits = own
	return b
}

func bodies(all ...model.Body) []model.Body { return all }

func hot(kT float64) model.Boundary { return model.Boundary{Temperature: model.Stated(kT)} }

// line returns the segments that join some points.
func line(points ...geom.Vec) (segments []geom.Segment) {
	for k, to := range points[1:] {
		segments = append(segments, geom.NewSegment(points[k], to, 0, 0))
	}
	return segments
}

func peg(at geom.Vec, radius float64) []geom.Segment {
	return []geom.Segment{geom.NewSegment(at, at, radius, 0)}
}

// piston returns a segment that keeps a velocity for 100 seconds.
func piston(from, to, velocity geom.Vec) []model.Compound {
	return []model.Compound{{Drive: geom.Drive{By: velocity.Scale(100), Duration: 100}, Curves: []geom.Curve{{Segment: line(from, to)[0]}}}}
}

// ring returns one round the middle of the arena.
func ring(radius float64) []model.Compound {
	return []model.Compound{{Curves: []geom.Curve{geom.NewArc(xy(side/2, side/2), radius, 0, 0, 360)}}}
}

func disc(at geom.Vec, radius float64) model.Zone {
	return model.Zone{Region: geom.Region{Centre: at, Radius: radius}}
}

// scene has one obstacle at most, and lists its balls before its blocks.
type scene struct {
	bodies         []model.Body
	links          []model.Link
	segments       []geom.Segment
	compounds      []model.Compound
	walls          model.Boundary
	material       model.Material
	table          model.Table
	gravity, depth float64
	isPeriodic     bool
}

func (sc scene) setup() *model.Setup {
	scenery := model.NewScenery(geom.Vec{X: side, Y: side, Z: sc.depth}, sc.segments, nil, sc.compounds).WithBoundaries(sc.walls, []model.Boundary{{}})
	if sc.isPeriodic {
		scenery.Period = geom.NewPeriod(scenery.Arena)
	}
	setup := &model.Setup{Scenery: scenery, Laws: model.Laws{Gravity: sc.gravity, Material: sc.material, Table: sc.table}, Bodies: sc.bodies, Links: sc.links}
	setup.NoteScenery(scenery)
	for _, b := range sc.bodies {
		setup.NoteTraits(b.Traits)
		if !b.IsBlock() {
			setup.Balls++
		}
	}
	return setup
}

// system has every body in free flight, with its index as its slot.
func (sc scene) system() *system {
	s := newSystem(sc.setup())
	s.log = &model.Log{}
	for i := range s.regimes {
		s.accelerate(int32(i), xy(0, sc.gravity))
	}
	return &s
}

func (s *system) accelerate(i int32, a geom.Vec) {
	s.regimes[i] = regime{acceleration: a, until: geom.Never}
	s.noteStray(i)
}

func (s *system) contactAt(i, j int32, f model.Fixture) *contact {
	c, _ := s.contactOf(i, j, f)
	return &c
}

func zoneCounterOn(s *system, zones ...model.Zone) *zoneCounter {
	c := &zoneCounter{system: s, zones: model.NewZones(zones, &s.Period), tallies: make([]Tally, len(zones))}
	for i := range int32(len(s.particles)) {
		c.register(i)
	}
	return c
}

func strainGaugeOn(s *system) *strainGauge {
	return &strainGauge{system: s, chatter: &chatter{system: s}, gatherer: &gatherer{system: s}}
}

// launcherOn settles every body.
func launcherOn(s *system) *launcher {
	l := &launcher{system: s, strainGauge: strainGaugeOn(s)}
	for i := range int32(len(s.particles)) {
		l.settle(i)
	}
	return l
}

func predictorOn(s *system, zones ...model.Zone) *predictor {
	return &predictor{system: s, zoneCounter: zoneCounterOn(s, zones...), queue: newQueue(len(s.particles)), probe: newProbe(&s.Period)}
}

func islandKeeperOn(s *system, zones ...model.Zone) *islandKeeper {
	l := launcherOn(s)
	return &islandKeeper{system: s, launcher: l, predictor: predictorOn(s, zones...), chatter: l.strainGauge.chatter, strainGauge: l.strainGauge}
}

func colliderOn(s *system) *collider {
	k := islandKeeperOn(s)
	return &collider{
		system: s, launcher: k.launcher, predictor: k.predictor, gatherer: k.strainGauge.gatherer,
		chatter: k.chatter, strainGauge: k.strainGauge, islandKeeper: k,
	}
}

// nextEvent follows the bodies from cell to cell, and sets the clock to the first event of any other kind, or else to a limit.
func (s *predictor) nextEvent(limit float64) (i int32, isDue bool) {
	for e := s.queue.earliest(); e.time <= limit; e = s.queue.earliest() {
		s.setTime(e.time)
		switch a := &s.records[e.body]; {
		case a.kind == recheck:
			s.schedule(e.body)
		case a.kind == meetBody && a.partnerStamp != s.grid.chains[a.partner].stamp:
			s.predict(e.body, none)
		case a.kind != leaveCell:
			return e.body, true
		case s.grid.levels[a.level].isEdge(a, a.detail):
			var laps geom.Laps
			laps[a.detail/2] = a.detail%2*2 - 1
			s.particles[e.body].position = s.particles[e.body].position.Sub(s.Period.Length(laps))
			s.grid.moveAcross(e.body, a, a.detail)
			s.lookAhead(e.body)
		default:
			s.grid.move(e.body, a, a.detail)
			s.lookAhead(e.body)
		}
	}
	s.setTime(limit)
	return none, false
}

// firstZero searches by small steps for when a gap closes, which it does no faster than 100 a second.
func firstZero(gap func(t float64) float64, limit float64) float64 {
	from, to := 0.0, 0.0
	for width := gap(0); width > 0; width = gap(to) {
		if from, to = to, to+math.Max(width/100, 1e-4); from > limit {
			return geom.Never
		}
	}
	for to-from > 1e-12 {
		if middle := (from + to) / 2; gap(middle) > 0 {
			from = middle
		} else {
			to = middle
		}
	}
	return to
}

// distance is between the nearest images of two points.
func (sc scene) distance(p, q geom.Vec) float64 {
	d := p.Sub(q)
	if sc.isPeriodic {
		d.X, d.Y = d.X-side*math.Round(d.X/side), d.Y-side*math.Round(d.Y/side)
	}
	return d.Len()
}

package contact

import (
	"math"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
)

// With more pairs than manyPairs, a hit may reach only the contacts of members that have candidateShare of the top speed.
const manyPairs, candidateShare = 6666, 0.25

// Prepare makes room for a step, once the list is up to date.
func (s *Set) Prepare() {
	n := len(s.list.Pairs)
	s.All, s.Infos, s.candidates = buffer.Sized(s.All, n), buffer.Sized(s.Infos, n), buffer.Sized(s.candidates, n)
	s.groups = buffer.Sized(s.groups, len(s.list.Groups))
}

// FindAmongMembers turns a group's near pairs into contacts, warm-starts them, and lists
// those that may bounce. It starts them in batches, so that a large pile's pairs are read from memory once.
func (s *Set) FindAmongMembers(g *neighbour.Group) {
	const batch = 64
	margin, length, bounceSpeed := g.Margin, s.plan.Length(), s.plan.BounceSpeed
	count, started, candidates, bouncing := g.From, g.From, g.From, false
	candidateSpeed2 := -1.0
	if len(s.list.Pairs) > manyPairs {
		candidateSpeed2 = float64(candidateShare * candidateShare * s.plan.TopSpeed * s.plan.TopSpeed)
	}
	pairs, bodies, found, period := s.list.Pairs, s.store.Bodies, &s.groups[g.Index], &s.scenery.Period
	for k := g.From; k < g.To; k++ {
		p := &pairs[k]
		a, b, c := &bodies[p.A], &bodies[p.B], &s.All[count]
		var isNear bool
		size := geom.Lesser(a.Radius, b.Radius)
		if size > 0 {
			d, touch := period.Nearest(a.Position.Sub(b.Position)), a.Radius+b.Radius
			distance2, reach := d.Dot(d), float64(touch*(1+margin))
			isNear = distance2 <= reach*reach
			if isNear {
				distance := math.Sqrt(distance2)
				c.Normal, c.Gap = d.Scale(1/distance), distance-touch
				if distance == 0 {
					c.Normal = geom.Vec{X: 1}
				}
			}
		} else {
			size = s.store.SizeOfPair(p.A, p.B)
			c.Normal, c.Gap = s.gapWithBlock(p, &found.outline)
			isNear = c.Gap <= margin*(s.store.Members[p.A].Size+s.store.Members[p.B].Size)
		}
		if !isNear {
			p.Load, p.Stiffness = 0, 0
			continue
		}
		inverseA, inverseB := s.plan.InverseMassOf(a), s.plan.InverseMassOf(b)
		reduced := 1 / (inverseA + inverseB)
		c.A, c.B, c.ShareA, c.ShareB = p.A, p.B, inverseA*reduced, inverseB*reduced
		s.Infos[count] = kernel.Info{Gap: c.Gap, Size: size, Pair: int32(k), Load: float32(p.Load)}
		closing := b.Velocity.Sub(a.Velocity).Dot(c.Normal)
		bounces := closing > bounceSpeed && closing*length >= c.Gap || s.laws.HasHeat && s.IsHot(c, &s.Infos[count])
		if bounces || a.Velocity.Dot(a.Velocity)+b.Velocity.Dot(b.Velocity) > candidateSpeed2 {
			s.candidates[candidates], bouncing = int32(count), bouncing || bounces
			candidates++
		}
		count++
		if count == started+batch {
			s.start(s.All[started:count], s.Infos[started:count])
			started = count
		}
	}
	s.start(s.All[started:count], s.Infos[started:count])
	found.contacts, found.candidates, found.mayBounce = count-g.From, candidates-g.From, bouncing
}

// cornerSlack is the height, in sizes, of a step that a block rides over on
// other blocks. They have sunk a little, and it would catch on every seam.
const cornerSlack = 0.03

func (s *Set) gapWithBlock(p *neighbour.Pair, outline *geom.Outline) (normal geom.Vec, gap float64) {
	offset := s.OffsetOf(p.A, p.B)
	s.store.ShapeOf(p.A).AroundShape(outline, s.store.ShapeOf(p.B))
	normal, gap = outline.Nearest(offset)
	if outline.OffSharpCorner(offset, cornerSlack*s.store.SizeOfPair(p.A, p.B)) {
		return geom.Vec{}, max(gap, 0) // it pushes nothing, but keeps both in this solver
	}
	return normal, gap
}

// FindWithScenery finds and warm-starts those with scenery, which it takes to stand still unless it is to give kinematic bodies.
func (s *Set) FindWithScenery(addsKinematics bool) {
	g := s.list.Scenery()
	s.groups[g.Index], s.sceneryMembers = group{}, s.sceneryMembers[:0]
	for from, to := g.From, g.From; from < g.To; from = to {
		for to < g.To && s.list.Pairs[to].A == s.list.Pairs[from].A {
			to++
		}
		s.findForMember(g, from, to, addsKinematics)
	}
	s.Start(g)
}

// findForMember adds the contacts for one member's run of pairs with scenery.
// A piece that lies wholly behind the plane of the nearest one gets none: it
// cannot be reached, and its corner would trip the member at a seam.
func (s *Set) findForMember(g *neighbour.Group, from, to int, addsKinematics bool) {
	i, own := s.list.Pairs[from].A, &s.groups[g.Index]
	b, shape, size := &s.store.Bodies[i], s.store.ShapeOf(i), s.store.Members[i].Size
	found, nearest := s.All[from:to], 0 // written at or past where they are kept
	for k := range found {
		normal, gap := s.scenery.Gap(shape, b.Position, model.Fixture(^s.list.Pairs[from+k].B))
		found[k] = kernel.Contact{Normal: normal, Gap: gap, ShareA: 1, A: i, B: int32(len(s.store.Bodies) + min(s.list.GroupOf(i), member.Grounds-1))}
		if gap < found[nearest].Gap {
			nearest = k
		}
	}
	plane, planeFrame := found[nearest], s.scenery.FrameOf(model.Fixture(^s.list.Pairs[from+nearest].B))
	for k, c := range found {
		p := &s.list.Pairs[from+k]
		f := model.Fixture(^p.B)
		frame, reach := s.scenery.FrameOf(f), float64(s.plan.Margin*size)
		if frame.IsMoving() {
			reach += float64(s.plan.DriveSpeed * s.plan.Length())
		}
		counts := c.Gap <= reach
		if counts && k != nearest && !f.IsWall() && plane.Normal.Z == 0 && planeFrame.Spin == 0 && frame.Velocity.Sub(planeFrame.Velocity).Dot(plane.Normal) <= 0 {
			if offset, ok := s.scenery.OutlineOf(&own.outline, shape, f); ok {
				counts = own.outline.Extent(b.Position.Sub(offset), plane.Normal)+plane.Gap > geom.Seam*size
			}
		}
		if !counts {
			p.Load, p.Stiffness = 0, 0
			continue
		}
		if addsKinematics && frame.IsMoving() {
			s.kinematics.Add(&c, s.scenery.ManifoldOf(shape, b.Position, b.Velocity, f))
		}
		if p.Load > 0 && s.scenery.IsCompound(f) {
			s.followBowl(&c, f)
		}
		s.All[g.From+own.contacts], s.Infos[g.From+own.contacts] = c, kernel.Info{Gap: c.Gap, Size: size, Pair: int32(from + k), Load: float32(p.Load)}
		s.candidates[g.From+own.candidates] = int32(g.From + own.contacts)
		own.contacts, own.candidates, s.sceneryMembers = own.contacts+1, own.candidates+1, append(s.sceneryMembers, i)
		if s.store.Motions[c.B].Velocity.Sub(b.Velocity).Dot(c.Normal) > s.plan.BounceSpeed || s.IsHot(&c, &s.Infos[g.From+own.contacts-1]) {
			own.mayBounce = true
		}
	}
}

// followBowl turns a contact inside a ring to where it will be half way through the step. Along the
// tangent at the start its member would sink in, and be lifted out for nothing.
func (s *Set) followBowl(c *kernel.Contact, f model.Fixture) {
	b, frame := &s.store.Bodies[c.A], s.scenery.ShapeFrameOf(f)
	if feature := s.scenery.FeatureOf(s.store.ShapeOf(c.A), b.Position, b.Velocity, f); feature.Side < 0 {
		c.Normal, _ = geom.Direction(c.Normal.Add(feature.Approach(b.Position, b.Velocity, &frame).NormalRate.Scale(s.plan.Length() / 2)))
	}
}

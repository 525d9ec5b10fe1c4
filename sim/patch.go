package sim

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Room for one newcomer is made within a patch of the world. If that pushes a
// ball to the patch's edge, it is done again in a larger one.

// A patch may look at this many contacts, and this many more for each body, up to editWork.
const neighbourhoodWork, workPerBody = 50_000, 1000

// insertion is one thing that needs room.
type insertion struct {
	scenery  *model.Scenery // as it will be
	body     *model.Body    // nil for a fixed obstacle; a ball may be moved
	area     geom.Box       // of a fixed obstacle
	replaces int32          // the id of a body that goes, or noID
	index    int            // that it will have
}

// displacements is what making room has moved.
type displacements struct {
	ids           []int32
	to            []geom.Vec
	movesInserted bool
}

// neighbourhood is the bodies that reach into a box.
type neighbourhood struct {
	*model.Setup
	ids    []int32 // of the bodies; noID for the newcomer
	blocks []int   // the blocks' indices among the obstacles
}

func (w *World) planInsertion(coming insertion) (displacements, error) {
	low, high := coming.bounds(w.scenery.Arena)
	ids := w.ensureSolver().Within(nil, low, high)
	if len(ids) >= relocateFrom && !slices.ContainsFunc(ids, w.solver.IsInLastingContact) {
		if found, ok := w.relocate(coming, ids); ok {
			return found, nil
		}
	}
	for ; ; ids = w.solver.Within(ids[:0], low, high) {
		tolerance := geom.Touch
		if w.mayOverlap() {
			tolerance = toleranceAfter(deepestOverlap(w.neighbourhoodOf(ids, insertion{scenery: w.scenery, replaces: noID}).Setup))
		}
		p := w.neighbourhoodOf(ids, coming)
		before := slices.Clone(p.Bodies[:p.Balls])
		if err := separateBodies(p.Setup, p.blocks, tolerance, min(neighbourhoodWork+workPerBody*len(ids), editWork)); err != nil {
			return displacements{}, err
		}
		found, farLow, farHigh := p.displacementsFrom(before, low, high)
		if farLow == low && farHigh == high {
			if found.movesInserted {
				coming.body.Position = p.Bodies[0].Position
			}
			return found, nil
		}
		margin := high.Sub(low).Scale(0.5)
		low, high = farLow.Sub(margin), farHigh.Add(margin)
	}
}

func (a *insertion) bounds(arena geom.Vec) (low, high geom.Vec) {
	if a.body != nil && !a.body.IsBlock() {
		reach := geom.Vec{X: 1, Y: 1, Z: 1}.Scale(a.body.Radius)
		return a.body.Position.Sub(reach), a.body.Position.Add(reach)
	}
	if a.body != nil {
		a.area = geom.Bound(a.body.Position.Sub(a.body.Half), a.body.Position.Add(a.body.Half))
	}
	return geom.Vec{X: a.area.Left, Y: a.area.Top, Z: -arena.X}, geom.Vec{X: a.area.Right, Y: a.area.Bottom, Z: arena.Z + arena.X}
}

// neighbourhoodOf lists a ball that arrives first, and a block last.
func (w *World) neighbourhoodOf(ids []int32, coming insertion) neighbourhood {
	p := neighbourhood{Setup: w.settings.emptySetup(coming.scenery)}
	if coming.body != nil && !coming.body.IsBlock() {
		p.Bodies, p.ids = append(p.Bodies, *coming.body), append(p.ids, noID)
	}
	var blocks []model.Body
	for _, id := range ids {
		switch b := w.solver.Body(id); {
		case id == coming.replaces:
		case b.IsBlock():
			blocks, p.blocks = append(blocks, b), append(p.blocks, slices.Index(w.obstacles.ids, id))
		default:
			p.Bodies, p.ids = append(p.Bodies, b), append(p.ids, id)
		}
	}
	if coming.body != nil && coming.body.IsBlock() {
		blocks, p.blocks = append(blocks, *coming.body), append(p.blocks, coming.index)
	}
	p.Balls, p.Bodies = len(p.Bodies), append(p.Bodies, blocks...)
	return p
}

// displacementsFrom lists the balls that have moved, and grows a box to hold them.
func (p *neighbourhood) displacementsFrom(before []model.Body, low, high geom.Vec) (found displacements, farLow, farHigh geom.Vec) {
	for i, was := range before {
		at := p.Bodies[i].Position
		if at == was.Position {
			continue
		}
		reach := geom.Vec{X: 1, Y: 1, Z: 1}.Scale(was.Radius)
		if p.Arena.Z == 0 {
			reach.Z = 0
		}
		low, high = geom.Min(low, at.Sub(reach)), geom.Max(high, at.Add(reach))
		if p.ids[i] == noID {
			found.movesInserted = true
		} else {
			found.ids, found.to = append(found.ids, p.ids[i]), append(found.to, at)
		}
	}
	return found, low, high
}

// displace moves balls. One that is lifted pays for the height out of its
// speed, as far as it can. index is the newcomer's.
func (w *World) displace(found displacements, index int) {
	w.moved = nil
	for k, id := range found.ids {
		at, _ := w.balls.findID(id)
		b := w.balls.entries[at].Ball
		w.readMotion(&b, id)
		lift, speed2 := float64(2*w.settings.Gravity*(b.Position.Y-found.to[k].Y)), b.Velocity.Dot(b.Velocity)
		if lift > 0 && speed2 > 0 {
			b.Velocity = b.Velocity.Scale(math.Sqrt(max(0, 1-lift/speed2)))
		}
		b.Position = Vec(found.to[k])
		w.solver.Shift(id, b.body())
		w.moved = append(w.moved, w.balls.indexAt(at))
	}
	if found.movesInserted {
		w.moved = append(w.moved, index)
	}
	slices.Sort(w.moved)
}

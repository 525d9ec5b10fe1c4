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
const patchWork, patchWorkEach = 50_000, 1000

// arrival is one thing that needs room.
type arrival struct {
	scenery  *model.Scenery // as it will be
	body     *model.Body    // nil for a fixed obstacle; a ball may be moved
	area     geom.Box       // of a fixed obstacle
	replaces int32          // the id of a body that goes, or noID
	index    int            // that it will have
}

// shifts is what making room has moved.
type shifts struct {
	ids      []int32
	to       []Vec
	newcomer bool
}

// patch is the bodies that reach into a box.
type patch struct {
	*model.Setup
	ids    []int32 // of the bodies; noID for the newcomer
	blocks []int   // the blocks' indices among the obstacles
}

func (w *World) findRoom(coming arrival) (shifts, error) {
	low, high := coming.bounds(w.settings.Arena)
	ids := w.running().Within(nil, low, high)
	if len(ids) >= evictFrom && !slices.ContainsFunc(ids, w.solver.IsInLastingContact) {
		if found, ok := w.evict(coming, ids); ok {
			return found, nil
		}
	}
	for ; ; ids = w.solver.Within(ids[:0], low, high) {
		tolerance := geom.Touch
		if w.mayOverlap() {
			tolerance = toleranceAfter(deepestOverlap(w.patchOf(ids, arrival{scenery: w.scenery, replaces: noID}).Setup))
		}
		p := w.patchOf(ids, coming)
		before := slices.Clone(p.Bodies[:p.Balls])
		if err := makeRoom(p.Setup, p.blocks, tolerance, min(patchWork+patchWorkEach*len(ids), editWork)); err != nil {
			return shifts{}, err
		}
		found, farLow, farHigh := p.shiftsFrom(before, low, high)
		if farLow == low && farHigh == high {
			if found.newcomer {
				coming.body.Position = p.Bodies[0].Position
			}
			return found, nil
		}
		margin := high.Sub(low).Scale(0.5)
		low, high = farLow.Sub(margin), farHigh.Add(margin)
	}
}

func (a *arrival) bounds(arena Vec) (low, high Vec) {
	if a.body != nil && !a.body.IsBlock() {
		reach := Vec{X: 1, Y: 1, Z: 1}.Scale(a.body.Radius)
		return a.body.Position.Sub(reach), a.body.Position.Add(reach)
	}
	if a.body != nil {
		a.area = geom.Bound(a.body.Position.Sub(a.body.Half), a.body.Position.Add(a.body.Half))
	}
	return Vec{X: a.area.Left, Y: a.area.Top, Z: -arena.X}, Vec{X: a.area.Right, Y: a.area.Bottom, Z: arena.Z + arena.X}
}

// patchOf lists a ball that arrives first, and a block last.
func (w *World) patchOf(ids []int32, coming arrival) patch {
	p := patch{Setup: w.settings.emptySetup(coming.scenery)}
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

// shiftsFrom lists the balls that have moved, and grows a box to hold them.
func (p *patch) shiftsFrom(before []model.Body, low, high Vec) (found shifts, farLow, farHigh Vec) {
	for i, was := range before {
		at := p.Bodies[i].Position
		if at == was.Position {
			continue
		}
		reach := Vec{X: 1, Y: 1, Z: 1}.Scale(was.Radius)
		if p.Arena.Z == 0 {
			reach.Z = 0
		}
		low, high = geom.Min(low, at.Sub(reach)), geom.Max(high, at.Add(reach))
		if p.ids[i] == noID {
			found.newcomer = true
		} else {
			found.ids, found.to = append(found.ids, p.ids[i]), append(found.to, at)
		}
	}
	return found, low, high
}

// applyShifts moves balls. One that is lifted pays for the height out of its
// speed, as far as it can. index is the newcomer's.
func (w *World) applyShifts(found shifts, index int) {
	w.moved = nil
	for k, id := range found.ids {
		at, _ := w.balls.withID(id)
		b := w.balls.entries[at].Ball
		w.updateBall(&b, id)
		lift, speed2 := float64(2*w.settings.Gravity*(b.Position.Y-found.to[k].Y)), b.Velocity.Dot(b.Velocity)
		if lift > 0 && speed2 > 0 {
			b.Velocity = b.Velocity.Scale(math.Sqrt(max(0, 1-lift/speed2)))
		}
		b.Position = found.to[k]
		w.solver.Shift(id, b.body())
		w.moved = append(w.moved, w.balls.indexOf(at))
	}
	if found.newcomer {
		w.moved = append(w.moved, index)
	}
	slices.Sort(w.moved)
}

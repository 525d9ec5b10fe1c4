package sim

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Separating a neighbourhood may look at this many contacts, and this many more for each body, up to editWork.
const neighbourhoodWork, workPerBody = 50_000, 1000

// insertion is a ball or an obstacle that is about to be added or changed, and needs room.
type insertion struct {
	scenery  *model.Scenery // as it will be
	body     *model.Body    // nil for a fixed obstacle; a ball may be moved
	area     geom.Box       // of a fixed obstacle
	replaces int32          // the id of a body that goes, or noID
	index    int            // that it will have
}

// displacements is the moves that make room for an insertion.
type displacements struct {
	ids           []int32
	to            []geom.Vec
	movesInserted bool // the inserted ball is moved too
}

// neighbourhood is the bodies that reach into a box.
type neighbourhood struct {
	*model.Setup
	ids    []int32 // of the bodies; noID for the inserted one
	blocks []int   // the blocks' indices among the obstacles
}

// planInsertion finds room within a neighbourhood, and moves nothing but the inserted
// ball. If that pushes a ball past the edge, it tries again in a larger one.
func (w *World) planInsertion(in insertion) (displacements, error) {
	low, high := in.bounds(w.scenery.Arena)
	ids := w.ensureSolver().Within(nil, low, high)
	if len(ids) >= relocateFrom && !slices.ContainsFunc(ids, w.solver.IsInPile) {
		moves, ok := w.relocate(in, ids)
		if ok {
			return moves, nil
		}
	}
	for ; ; ids = w.solver.Within(ids[:0], low, high) {
		tolerance := geom.Touch
		if w.mayOverlap() {
			tolerance = toleranceAfter(deepestOverlap(w.neighbourhoodOf(ids, insertion{scenery: w.scenery, replaces: noID}).Setup))
		}
		n := w.neighbourhoodOf(ids, in)
		before := slices.Clone(n.Bodies[:n.Balls])
		if err := separateBodies(n.Setup, n.blocks, tolerance, min(neighbourhoodWork+workPerBody*len(ids), editWork)); err != nil {
			return displacements{}, err
		}
		moves, farLow, farHigh := n.displacementsFrom(before, low, high)
		if farLow == low && farHigh == high {
			if moves.movesInserted {
				in.body.Position = n.Bodies[0].Position
			}
			return moves, nil
		}
		margin := high.Sub(low).Scale(0.5)
		low, high = farLow.Sub(margin), farHigh.Add(margin)
	}
}

func (in *insertion) bounds(arena geom.Vec) (low, high geom.Vec) {
	if in.body != nil && !in.body.IsBlock() {
		return cubeAround(in.body.Position, in.body.Radius)
	}
	area := in.area
	if in.body != nil {
		area = geom.Bound(in.body.Position.Sub(in.body.Half), in.body.Position.Add(in.body.Half))
	}
	return geom.Vec{X: area.Left, Y: area.Top, Z: -arena.X}, geom.Vec{X: area.Right, Y: area.Bottom, Z: arena.Z + arena.X}
}

// neighbourhoodOf lists an inserted ball first, and a block last.
func (w *World) neighbourhoodOf(ids []int32, in insertion) neighbourhood {
	n := neighbourhood{Setup: w.settings.emptySetup(in.scenery)}
	if in.body != nil && !in.body.IsBlock() {
		n.Bodies, n.ids = append(n.Bodies, *in.body), append(n.ids, noID)
	}
	var blocks []model.Body
	for _, id := range ids {
		switch b := w.solver.Body(id); {
		case id == in.replaces:
		case b.IsBlock():
			blocks, n.blocks = append(blocks, b), append(n.blocks, slices.Index(w.obstacles.ids, id))
		default:
			n.Bodies, n.ids = append(n.Bodies, b), append(n.ids, id)
		}
	}
	if in.body != nil && in.body.IsBlock() {
		blocks, n.blocks = append(blocks, *in.body), append(n.blocks, in.index)
	}
	n.Balls, n.Bodies = len(n.Bodies), append(n.Bodies, blocks...)
	return n
}

// displacementsFrom lists the balls that have moved, and grows a box to hold them.
func (n *neighbourhood) displacementsFrom(before []model.Body, low, high geom.Vec) (moves displacements, farLow, farHigh geom.Vec) {
	for i, was := range before {
		to := n.Bodies[i].Position
		if to == was.Position {
			continue
		}
		reach := geom.Vec{X: 1, Y: 1, Z: 1}.Scale(was.Radius)
		if n.Arena.Z == 0 {
			reach.Z = 0
		}
		near := n.Period.Beside(to, low.Add(high).Scale(0.5))
		low, high = geom.Min(low, near.Sub(reach)), geom.Max(high, near.Add(reach))
		if n.ids[i] == noID {
			moves.movesInserted = true
		} else {
			moves.ids, moves.to = append(moves.ids, n.ids[i]), append(moves.to, to)
		}
	}
	return moves, low, high
}

// displace moves balls. One that is lifted pays for the height out of its
// speed, as far as it can. index is the inserted ball's.
func (w *World) displace(moves displacements, index int) {
	w.moved = nil
	for k, id := range moves.ids {
		slot, _ := w.balls.findID(id)
		b := w.ballAt(slot)
		lift, speed2 := float64(2*w.settings.Gravity*(b.Position.Y-moves.to[k].Y)), b.Velocity.Dot(b.Velocity)
		if lift > 0 && speed2 > 0 {
			b.Velocity = b.Velocity.Scale(math.Sqrt(max(0, 1-lift/speed2)))
		}
		b.pushTo(moves.to[k], &w.scenery.Period)
		w.solver.Shift(id, b.body())
		w.noteChange(w.balls.entries[slot].number)
		w.moved = append(w.moved, w.balls.indexAt(slot))
	}
	if moves.movesInserted {
		w.moved = append(w.moved, index)
	}
	slices.Sort(w.moved)
}

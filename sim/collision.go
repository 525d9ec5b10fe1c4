package sim

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/carom/sim/internal/model"
)

// Party is one side of a collision.
type Party struct {
	Kind Kind // a ball, an obstacle or a wall
	// Index is into State.Balls or State.Obstacles. The walls are 0 to 5: left,
	// right, top, bottom, front and back.
	Index         int
	Mass          float64 // 0 for what a hit cannot move
	Before, After Vec     // velocities, in length a second

	Moment                float64 // of inertia, in mass × length²; 0 for what cannot spin
	SpinBefore, SpinAfter Vec     // radians a second

	Position Vec // length; a ball's or a block's centre
	Number   int // a ball's, where Ball.Number would give one; otherwise 0
	ID       ID  // of a ball or an obstacle; it holds when a drain has changed the Index
}

// String names the party as messages do, counting from 1: "ball 3", "left wall".
func (p Party) String() string {
	walls := [...]string{"left", "right", "top", "bottom", "front", "back"}
	if p.Kind == KindWall && p.Index >= 0 && p.Index < len(walls) {
		return walls[p.Index] + " wall"
	}
	return string(p.Kind) + " " + strconv.Itoa(cmp.Or(p.Number, p.Index+1))
}

// Collision is one hit. A moves; it is a ball if either party is, and of two of
// a kind it is the earlier.
type Collision struct {
	Time    float64 // seconds
	A, B    Party
	Impulse float64 // mass × length a second; its magnitude along the normal
	Normal  Vec     // the unit vector from B toward A
}

// Watch has watcher called for each collision from now on, or for none if it is
// nil. Watching does not change the result. If watcher returns false, the
// advance ends once that instant is dealt with. It must not use the world.
func (w *World) Watch(watcher func(Collision) (goOn bool)) {
	w.log.Watch = nil
	if watcher == nil {
		return
	}
	w.log.Watch = func(hit model.Hit) {
		goOn := watcher(w.collisionOf(&hit))
		w.log.Stop = w.log.Stop || !goOn
	}
}

func (w *World) collisionOf(hit *model.Hit) Collision {
	c := Collision{Time: hit.Time, A: w.party(hit.A), Impulse: hit.Impulse, Normal: Vec(hit.Normal)}
	switch {
	case hit.B != model.Fixed:
		c.B = w.party(hit.B)
	case hit.Fixture.IsWall():
		c.B = Party{Kind: KindWall, Index: int(hit.Fixture)}
	default:
		owner := w.scenery.Owner(hit.Fixture)
		c.B = Party{Kind: KindObstacle, Index: owner, ID: w.ID(KindObstacle, owner)}
	}
	c.A.setMotion(hit, 0)
	c.B.setMotion(hit, 1)
	if hit.B != model.Fixed && c.B.precedes(&c.A) {
		c.A, c.B, c.Normal = c.B, c.A, Vec{}.Sub(c.Normal)
	}
	return c
}

// precedes puts balls before blocks, and each kind in the order of its list.
func (p *Party) precedes(other *Party) bool {
	if p.Kind != other.Kind {
		return p.Kind == KindBall
	}
	return p.Index < other.Index
}

func (p *Party) setMotion(hit *model.Hit, side int) {
	p.Position, p.Before, p.After = Vec(hit.At[side]), Vec(hit.Before[side]), Vec(hit.After[side])
	p.SpinBefore, p.SpinAfter = Vec(hit.SpinBefore[side]), Vec(hit.SpinAfter[side])
}

func (w *World) party(id int32) Party {
	if slot, ok := w.balls.findID(id); ok {
		b, index := &w.balls.entries[slot], w.balls.indexAt(slot)
		return Party{Kind: KindBall, Index: index, Mass: b.Mass, Moment: b.Mass * b.moment(), Number: w.balls.shownNumber(b.number, index), ID: ID{KindBall, b.number}}
	}
	i := slices.Index(w.obstacles.ids, id)
	return Party{Kind: KindObstacle, Index: i, Mass: w.obstacles.all[i].Mass, ID: w.ID(KindObstacle, i)}
}

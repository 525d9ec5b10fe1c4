package sim

import (
	"cmp"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// Reach is the space that some balls can get to, with the obstacles and blocks as they stood
// when it was made. A gap that is too narrow for the smallest of them is shut. It never changes,
// so goroutines may share it. A nil Reach is the whole arena.
type Reach struct {
	balls    []Ball
	chambers *placement.Chambers
	reached  map[int32]bool
	bounds   geom.Box
}

// A Reach goes by an even sample of about so many balls, so its cost does not grow with the world.
const reachSample = 1024

// Reach returns the space that the balls, and those of the sources, can get to.
// It is nil if there are none, or if the rest of the state is not valid.
func (s *State) Reach() *Reach {
	layout := *s
	layout.Balls, layout.Links = nil, nil
	if layout.validate() != nil {
		return nil
	}
	for i := 0; i < len(s.Balls); i += 1 + len(s.Balls)/reachSample {
		layout.Balls = append(layout.Balls, s.Balls[i])
	}
	return layout.reach(layout.scenery(nil), &chamberCache{})
}

// Reach is [State.Reach] for a world. While that has no balls, it goes by
// former ones: those of them whose places no driven obstacle passes over.
func (w *World) Reach(former []Ball) *Reach {
	layout := w.settings
	layout.Sources = w.sources.all
	for i := range w.obstacles.all {
		layout.Obstacles = append(layout.Obstacles, w.obstacleAt(i))
	}
	for i := 0; i < w.balls.count; i += 1 + w.balls.count/reachSample {
		layout.Balls = append(layout.Balls, w.ballAt(w.balls.slotAt(i)))
	}
	if w.balls.count == 0 {
		layout.Balls = slices.DeleteFunc(slices.Clone(former), func(b Ball) bool {
			var passing model.DriveSet
			w.scenery.MarkDrives(&passing, geom.Vec(b.Position), 0)
			return passing != model.DriveSet{}
		})
	}
	return layout.reach(w.scenery, &w.query.chambers)
}

// chamberCache keeps the latest chambers of a world, since they take milliseconds to find, and a restart repeats every edit.
type chamberCache struct {
	scenery  *model.Scenery
	blocks   []Vec // the corner and the half size of each
	radius   float64
	chambers *placement.Chambers
}

// chambersOf takes the state's own scenery.
func (c *chamberCache) chambersOf(s *State, scenery *model.Scenery, radius float64) *placement.Chambers {
	fixed := *s
	fixed.Obstacles = slices.Clone(s.Obstacles)
	var blocks []Vec
	for i := range fixed.Obstacles {
		if o := &fixed.Obstacles[i]; o.IsBlock() { // one such as a free piston parts the space as a box does
			blocks, o.Mass = append(blocks, o.Position, o.halfSize()), 0
		}
	}
	if c.scenery != scenery || c.radius != radius || !slices.Equal(c.blocks, blocks) {
		*c = chamberCache{scenery, blocks, radius, placement.NewChambers(fixed.scenery(scenery), radius)}
	}
	return c.chambers
}

// reach takes over the state's balls.
func (s *State) reach(scenery *model.Scenery, cache *chamberCache) *Reach {
	if len(s.Obstacles) == 0 {
		return nil
	}
	for i := range s.Sources {
		s.Balls = append(s.Balls, s.Sources[i].Ball)
	}
	balls := slices.DeleteFunc(s.Balls, func(b Ball) bool {
		return s.validateSize("radius", b.Radius) != nil || !placement.Fits(scenery.Arena, b.Radius) || scenery.IsSolidAt(geom.Vec(b.Position))
	})
	if len(balls) == 0 {
		return nil
	}
	smallest := slices.MinFunc(balls, func(a, b Ball) int { return cmp.Compare(a.Radius, b.Radius) })
	r := &Reach{balls: balls, chambers: cache.chambersOf(s, scenery, smallest.Radius), reached: map[int32]bool{}}
	for _, b := range balls {
		r.reached[r.chambers.At(geom.Vec(b.Position))] = true
	}
	delete(r.reached, placement.Shut)
	if len(r.reached) == 0 {
		return nil
	}
	r.bounds = r.chambers.Bounds(r.reached)
	return r
}

// Contains reports whether a point, which is in no obstacle, is within reach.
func (r *Reach) Contains(p Vec) bool { return r == nil || r.reached[r.chambers.At(geom.Vec(p))] }

// Balls returns a copy of the balls that it went by.
func (r *Reach) Balls() []Ball {
	if r == nil {
		return nil
	}
	return slices.Clone(r.balls)
}

// box returns a part of an arena that holds all that is within reach.
func (r *Reach) box(arena geom.Vec) (corner, size geom.Vec) {
	if r == nil {
		return geom.Vec{}, arena
	}
	b := r.bounds
	return geom.Vec{X: b.Left, Y: b.Top}, geom.Vec{X: b.Right - b.Left, Y: b.Bottom - b.Top, Z: arena.Z}
}

// shareOfBox is about how much of that part is within reach.
func (r *Reach) shareOfBox() float64 {
	if r == nil {
		return 1
	}
	const side = 32 // of a grid of samples
	corner, size := r.box(geom.Vec{})
	reached := 0.0
	for y := 0.5; y < side; y++ {
		for x := 0.5; x < side; x++ {
			if r.Contains(Vec(corner.Add(geom.Vec{X: x * size.X / side, Y: y * size.Y / side}))) {
				reached++
			}
		}
	}
	return reached / (side * side)
}

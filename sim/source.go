package sim

import (
	"cmp"
	"math"
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// Source emits a ball each time the clock comes to a multiple of 1 / Rate, but
// not at 0. It skips one if the place is taken, or the world is full.
type Source struct {
	Ball   Ball    // as it leaves
	Rate   float64 // balls a second; above 0, and at most a million, or more in an arena under 1 long
	Spread float64 // degrees: the range of the ball's heading, and in 3D of its angle to the screen too; 0 is none

	Count    int  // how many balls are left; it counts only with HasCount
	HasCount bool // without one there is no end
}

const maxRate = 1e6

func (s *State) validateSource(source *Source) error {
	return cmp.Or(
		s.validateBall(&source.Ball), positive("rate", source.Rate), within("rate", source.Rate, 0, maxRate*s.quickening()),
		within("spread", source.Spread, 0, 360), within("count", float64(source.Count), 0, maxTime),
	)
}

type sourceKind struct{}

func (sourceKind) count(s *State) int { return len(s.Sources) }
func (sourceKind) validate(s *State) error {
	return validateList(KindSource, s.Sources, MaxSources, s.validateSource)
}
func (sourceKind) unshare(s *State)            { s.Sources = slices.Clone(s.Sources) }
func (sourceKind) numbers(w *World) numberList { return &w.sources }
func (sourceKind) detach(w, _ *World)          { w.sources.next = slices.Clone(w.sources.next) }

func (sourceKind) load(w *World, s *State) {
	list := sourceList{w.sources.resized(len(s.Sources)), s.Sources, make([]emission, len(s.Sources)), w.sources.limit}
	for i := range list.all {
		list.next[i] = list.all[i].emissionAfter(s.Time, list.all[i].Count)
	}
	w.sources, s.Sources = list, nil
}

func (sourceKind) read(w *World, into, old *State) {
	into.Sources = old.Sources[:0]
	for i, source := range w.sources.all {
		source.Count = w.sources.next[i].left
		into.Sources = append(into.Sources, source)
	}
}

func (sourceKind) remove(w *World, index int) error {
	w.sources.numbers = without(w.sources.numbers, index)
	return w.SetSources(without(w.Sources(), index))
}

func (sourceKind) footprint(w *World) int {
	return int(unsafe.Sizeof(Source{})+unsafe.Sizeof(emission{})) * len(w.sources.all)
}

// sourceList is a world's sources. Clones share all, which is never written to.
type sourceList struct {
	numbering
	all   []Source
	next  []emission // by source
	limit int        // on the world's balls
}

// emission is when a source next emits a ball, and how many it has left.
type emission struct {
	time float64 // infinite once it has none
	left int

	tries, skips uint8 // a bit for each of the latest eight balls that were due
}

func (s *Source) emissionAfter(now float64, left int) emission {
	if s.HasCount && left == 0 {
		return emission{time: geom.Never}
	}
	count := max(1, math.Floor(now*s.Rate))
	for count/s.Rate <= now {
		count = max(count+1, math.Nextafter(count, geom.Never))
	}
	return emission{time: count / s.Rate, left: left}
}

func (l *sourceList) nextTime() float64 {
	first := geom.Never
	for i := range l.next {
		first = geom.Lesser(first, l.next[i].time)
	}
	return first
}

// Sources returns a copy of the sources as they are now.
func (w *World) Sources() []Source {
	var state State
	sourceKind{}.read(w, &state, &state)
	return state.Sources
}

// SetSources replaces all the sources, at a cost that does not grow with the world. Numbers stay with places in the list.
func (w *World) SetSources(sources []Source) error {
	next := w.settings
	next.Sources = sources
	return w.replaceList(sourceKind{}, next)
}

// LimitSources has the sources pause while there are this many balls, in place
// of [MaxBalls]. A clone keeps the limit, but a State does not hold it.
func (w *World) LimitSources(balls int) { w.sources.limit = min(balls, MaxBalls) }

// BlockedSources returns the indices of the sources that have balls left, and no room for
// the next. That is for an obstacle in the way, or for a crowd or a full world that has
// cost each of the latest eight balls, and not for a ball that is passing by.
func (w *World) BlockedSources() (blocked []int) {
	for i, due := range w.sources.next {
		if due.time > maxTime {
			continue
		}
		b := w.ballFrom(&w.sources.all[i], due.time)
		isBuried := !w.query.fixtures.IsFree(w.scenery, geom.Vec(b.Position), w.roomFor(&b))
		keepsSkipping := due.skips != 0 && due.skips == due.tries
		if isBuried || keepsSkipping && !w.canEmit(&b) {
			blocked = append(blocked, i)
		}
	}
	return blocked
}

// emit has each source that is due emit a ball.
func (w *World) emit() {
	for i := range w.sources.next {
		due, source := &w.sources.next[i], &w.sources.all[i]
		if due.time > w.Time() {
			continue
		}
		w.log.Spend(emitWork)
		b := w.ballFrom(source, due.time)
		tries, skips := due.tries<<1|1, due.skips<<1
		if w.canEmit(&b) {
			id := w.solver.Insert(b.body())
			w.solver.CountArrival(id)
			w.balls.add(b, id)
			w.emitted++
			w.supplied.Sources += w.settings.energyOf(b)
			due.left = max(0, due.left-1)
		} else {
			skips |= 1
		}
		*due = source.emissionAfter(due.time, due.left)
		due.tries, due.skips = tries, skips
	}
	w.log.Spend(len(w.sources.next) / 64)
}

// emitWork is what an emission costs, in collisions.
const emitWork = 4

func (w *World) ballFrom(source *Source, time float64) Ball {
	b := source.Ball
	b.Mass = w.settings.massOf(&b)
	b.Position = Vec(w.scenery.Confine(model.Shape{Radius: b.Radius}, geom.Vec(b.Position)))
	if source.Spread == 0 {
		return b
	}
	seed := model.RandomFrom(math.Mod(math.Round(time*source.Rate), 1<<24), time, b.Position.X, b.Position.Y, b.Position.Z)
	angle := func() float64 { return (model.Uniform(&seed) - 0.5) * source.Spread }
	b.Velocity = b.Velocity.Rotate(angle())
	if w.settings.Arena.Z > 0 {
		along, speed := geom.Direction(geom.Vec(b.Velocity.flat()))
		tilted := Vec{X: speed, Y: b.Velocity.Z}.Rotate(angle())
		b.Velocity = Vec(along).Scale(tilted.X).Add(Vec{Z: tilted.Y})
	}
	return b
}

func (w *World) canEmit(b *Ball) bool {
	return w.balls.count < w.sources.limit && w.query.isFree(w.ensureSolver(), w.scenery, geom.Vec(b.Position), w.roomFor(b))
}

// roomFor is the radius that must be free. It allows a ball to touch things, which free space for a random one does not.
func (w *World) roomFor(b *Ball) float64 {
	return (b.Radius*(1-geom.Touch/2) - w.scenery.Rounding()) / (1 + placement.Clearance)
}

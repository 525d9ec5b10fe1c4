package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
)

// chance draws the many numbers of a scene from one seed.
type chance struct{ *rand.Rand }

func drawChance(t *rapid.T) chance {
	return chance{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
}

func (c chance) between(least, most float64) float64 { return least + (most-least)*c.Float64() }

func pick[T int | float64](c chance, options ...T) T { return options[c.IntN(len(options))] }

// room draws an empty square or cubic arena of any scale, with gravity.
func (c chance) room() (state sim.State, side float64) {
	side = pick(c, 1e-3, 1, 10, 600, 1e6)
	state = with(elastic(side, side), pick(c, 1.62, 9.81, 2e4), c.between(0.05, 0.99))
	if c.IntN(3) == 0 {
		state.Arena.Z = side
	}
	return state, side
}

// midway puts flat balls halfway into any depth.
func midway(state sim.State, balls ...sim.Ball) sim.State {
	for _, b := range balls {
		b.Position.Z = state.Arena.Z / 2
		state.Balls = append(state.Balls, b)
	}
	return state
}

// besideAPile sometimes doubles the arena's width, and drops a crowd in the new half, behind a partition.
func (c chance) besideAPile(t failer, state sim.State) sim.State {
	count := pick(c, 0, 0, 0, 0, 0, 0, 0, 0, 150, 150, 150, 2100)
	if count == 0 || count < 2000 && testing.Short() { // a small pile starts no goroutine
		return state
	}
	width, pen := state.Arena.X, sim.State{Arena: state.Arena}
	pen.Arena.X *= 0.9
	radius := width * math.Sqrt(0.1/float64(count))
	if pen.Arena.Z > 0 {
		radius = width * math.Cbrt(0.04/float64(count))
	}
	state = state.Clone()
	for _, b := range scattered(t, pen, sim.Scatter{Count: count, Seed: c.Uint64(), Radius: radius, Still: true}).Balls {
		b.Position.X += 1.1 * width
		state.Balls = append(state.Balls, b)
	}
	state.Arena.X *= 2
	state.Obstacles = append(state.Obstacles, box(width, 0, width/10, state.Arena.Y))
	return state
}

func near(t failer, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func TestADroppedBallFollowsTheSeriesAndThenLiesStill(t *testing.T) {
	inFull(t) // the pile may be large enough for goroutines
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		state, side := c.room()
		state.Restitution = min(state.Restitution, 0.9)
		g, e := state.Gravity, state.Restitution
		radius, height, floor := side*c.between(0.002, 0.05), side*c.between(0.05, 0.6), side
		if c.IntN(2) == 0 { // onto the seam of two boxes
			floor = 0.8 * side
			state.Obstacles = []sim.Obstacle{box(0, floor, side/2, side/10), box(side/2, floor, side/2, side/5)}
		}
		w := newWorld(t, c.besideAPile(t, midway(state, ball(side/2, floor-radius-height, 0, 0, radius, 1))))

		fall := math.Sqrt(2 * height / g)
		start, speed := fall, e*g*fall
		for ; speed*speed/(2*g) > 2e-6*radius; start, speed = start+2*speed/g, e*speed {
			flown := c.between(0.1, 1.9) * speed / g
			w.AdvanceTo(start + flown)
			b, _ := w.Ball(1)
			near(t, "the height", floor-radius-b.Position.Y, speed*flown-g*flown*flown/2, 1e-11*side)
			near(t, "the speed", b.Velocity.Y, g*flown-speed, 1e-8*g*fall)
		}
		w.AdvanceTo(fall * (1 + 2*e/(1-e)))
		b, _ := w.Ball(1)
		near(t, "the height at the end", floor-radius-b.Position.Y, 0, 1e-9*radius)
		near(t, "the speed at the end", b.Velocity.Len(), 0, 0)
	})
}

func TestAHitHasTheTextbookTimeAndVelocities(t *testing.T) {
	inFull(t) // the pile may be large enough for goroutines
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		state, side := c.room()
		g, e, radius := state.Gravity, state.Restitution, side*c.between(0.002, 0.02)
		speed, mass := math.Sqrt(g*side)*c.between(0.3, 2), math.Pow(10, c.between(-3, 3))
		y, offset, pull := 0.1*side, c.between(0, 0.95), g
		if c.IntN(2) == 0 { // along the floor, and at any speed
			y, offset, pull = side-radius, 0, 0
			speed *= pick(c, 1, 0.1)
		}
		state = midway(state, ball(0.3*side, y, speed, 0, radius, 1), ball(0.5*side, y+2*radius*offset, 0, 0, radius, mass))
		w := newWorld(t, c.besideAPile(t, state))
		var hit sim.Collision
		w.Watch(func(c sim.Collision) bool {
			if c.A.Index == 0 && hit.Impulse == 0 {
				hit = c
			}
			return hit.Impulse == 0
		})
		w.AdvanceTo(side / speed)

		normal := xy(math.Sqrt(1-offset*offset), offset)
		time, impulse := (0.2*side-2*radius*normal.X)/speed, (1+e)*speed*normal.X*mass/(1+mass)
		near(t, "the time", hit.Time, time, 1e-12*time)
		near(t, "the clock", w.Time(), time, 1e-12*time)
		near(t, "the impulse", hit.Impulse, impulse, 1e-10*impulse)
		first, _ := w.Ball(1)
		second, _ := w.Ball(2)
		for _, got := range [][2]sim.Vec{{hit.A.After, hit.B.After}, {first.Velocity, second.Velocity}} {
			near(t, "the first velocity's error", got[0].Sub(xy(speed, pull*time).Sub(normal.Scale(impulse))).Len(), 0, 1e-10*speed)
			near(t, "the second's", got[1].Sub(xy(0, pull*time).Add(normal.Scale(impulse/mass))).Len(), 0, 1e-10*speed)
		}
	})
}

// Each ball of a row is hit once on the way out, and passes on (1 + e)/2 of its speed.
func TestACradleOnTheFloorPassesItsSpeedOn(t *testing.T) {
	inFull(t) // the pile may be large enough for goroutines
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		state, side := c.room()
		state.Restitution = c.between(0.85, 1)
		count, radius, speed := 2+c.IntN(6), side/128, math.Sqrt(state.Gravity*side)*c.between(0.2, 2)
		state = midway(state, ball(side/4-3*radius, side-radius, speed, 0, radius, 1))
		for i := range count {
			state = midway(state, ball(side/4+2*radius*float64(i), side-radius, 0, 0, radius, 1))
		}
		end, _ := after(t, c.besideAPile(t, state), 20*radius/speed)
		near(t, "the last ball's speed", end.Balls[count].Velocity.X, speed*math.Pow((1+state.Restitution)/2, float64(count)), 1e-10*speed)
	})
}

func TestCollapseEndsInItsLimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		state, side := c.room()
		radius, speed := side/500, math.Sqrt(state.Gravity*side)
		state.Gravity *= pick(c, 0.0, 1)
		state.Restitution = pick(c, 0, 0.01, 0.04)

		pitch := 2.0 // with gaps and any bounce at all, the front of the row can get away
		if state.Restitution == 0 {
			pitch = c.between(2, 3)
		}
		row, total := midway(state, ball(side/10, side-radius, speed, 0, radius, 2)), 2.0
		for i := range 3 + c.IntN(28) {
			row, total = midway(row, ball(side/5+radius*float64(i)*pitch, side-radius, 0, 0, radius, 1)), total+1
		}
		end, _ := after(t, row, 0.2*total*side/speed)
		for _, b := range end.Balls {
			near(t, "a ball's share of the momentum", b.Velocity.X, 2*speed/total, 1e-9*speed)
		}

		state.Restitution = c.between(0, 0.5)
		state.Obstacles = []sim.Obstacle{block(side/2, 0, side/10, side, pick(c, 100.0, 1e4, 1e7), -speed, 0)}
		end, stats := after(t, midway(state, ball(side/4, side-radius, 0, 0, radius, 1)), 4*side/speed)
		near(t, "the piston's speed", end.Obstacles[0].Velocity.X, 0, 1e-9*speed)
		near(t, "its place", end.Obstacles[0].Position.X, 2*radius, 1e-6*radius)
		near(t, "the jams", float64(stats.Jams), 0, 0)
	})
}

// pieces makes a straight surface that passes through a point, in one of several ways.
func (c chance) pieces(from sim.Vec, degrees, length float64) (surface []sim.Obstacle) {
	count, along, down := 2+c.IntN(30), polar(1, degrees), polar(1, degrees+90)
	each := length / float64(count)
	at := func(i int) sim.Vec { return from.Add(along.Scale(each * float64(i))) }
	var outline []sim.Vec
	way := c.IntN(4)
	for i := range count {
		depth, middle := length*c.between(0.01, 0.05), at(i).Add(along.Scale(each/2)).Add(down.Scale(length/100))
		switch {
		case way == 0:
			outline = append(outline, at(i))
		case way == 1:
			surface = append(surface, paddle(middle.X, middle.Y, each, length/50, degrees))
		case degrees == 0:
			surface = append(surface, box(at(i).X, from.Y, each*pick(c, 1, 1.3), depth))
		default:
			surface = append(surface, polygon(at(i), at(i+1), at(i+1).Add(down.Scale(depth)), at(i).Add(down.Scale(depth))))
		}
	}
	if way == 0 {
		surface = append(surface, polygon(append(outline, at(count), at(count/2).Add(down.Scale(length/10)))...))
	}
	return surface
}

func TestASurfaceOfPiecesActsAsOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		state, side := c.room()
		state.Restitution = pick(c, 0, 1, state.Restitution)
		degrees, size := pick(c, 0, c.between(1, 40)), side*c.between(0.002, 0.03)
		from, along := xy(0.1*side, 0.3*side), polar(1, degrees)
		state.Obstacles = c.pieces(from, degrees, 0.8*side)

		speed, pull := math.Sqrt(state.Gravity*side)*pick(c, 0.01, 0.3, 5), state.Gravity*along.Y
		start := from.Add(along.Scale(0.05 * side)).Add(polar(size, degrees-90))
		time := 1.4 * side / (speed + math.Sqrt(speed*speed+1.4*side*pull)) // to go 0.7 of the side
		var got sim.Vec
		if c.IntN(2) == 0 { // a block, on its lowest corner
			start = from.Add(along.Scale(0.05 * side)).Add(xy(size, -size))
			state.Obstacles = append(state.Obstacles, block(start.X-size, start.Y-size, 2*size, 2*size, 1, speed*along.X, speed*along.Y))
			end, _ := after(t, state, time)
			got = end.Obstacles[len(end.Obstacles)-1].Velocity
		} else {
			end, _ := after(t, midway(state, sim.Ball{Position: start, Velocity: along.Scale(speed), Radius: size}), time)
			got = end.Balls[0].Velocity
		}
		near(t, "the velocity's error", got.Sub(along.Scale(speed+pull*time)).Len(), 0, 1e-9*(speed+pull*time))
	})
}

// From rest near the top of a circle, a ball leaves where the cosine of its angle is 2/3 of the first.
func TestABallLeavesAPegWhereTheTextbookSays(t *testing.T) {
	for _, e := range []float64{0, 0.5, 1} {
		const g, reach, start = 10, 6, 0.05
		state := with(elastic(100, 100, ball(50+reach*math.Sin(start), 20-reach*math.Cos(start), 0, 0, 1, 1)), g, e, peg(50, 20, reach-1))
		end, stats := after(t, state, 5)
		cosine := 2 * math.Cos(start) / 3
		wantNear(t, "the speed across", end.Balls[0].Velocity.X, math.Sqrt(g*reach*cosine)*cosine, 1e-6)
		wantNear(t, "collisions", float64(stats.ObstacleCollisions), 0, 0)
	}
}

func TestBodiesComeToRestInCornersAndOnEachOther(t *testing.T) {
	groove := polygon(xy(20, 40), xy(50, 80), xy(90, 50), xy(50, 95))
	for name, state := range map[string]sim.State{
		"a groove":           with(elastic(100, 100, ball(40, 20, 0, 0, 2, 1)), 10, 0, groove),
		"two pegs":           with(elastic(100, 100, ball(50.1, 49, 0, 0, 4, 1)), 10, 0, peg(45, 55, 3), peg(55, 55, 3)),
		"the top of a peg":   with(elastic(100, 100, ball(50, 20, 0, 0, 2, 1)), 10, 0, peg(50, 50, 3)),
		"a slope and a wall": with(elastic(100, 100, ball(40, 20, 0, 0, 2, 1)), 10, 0, polygon(xy(0, 30), xy(100, 90), xy(0, 90))),
		"a plank on a ball":  with(elastic(100, 100, ball(50, 98, 0, 0, 2, 1)), 10, 0, block(30, 20, 40, 2, 1000, 0, 0)),
		"a stack":            with(elastic(100, 100, ball(50, 90, 0, 0, 2, 1), ball(50, 70, 0, 0, 2, 30), ball(50, 50, 0, 0, 2, 900)), 10, 0),
	} {
		for _, state.Restitution = range []float64{0, 0.5, 0.9} {
			w := newWorld(t, state)
			promptly(t, w, 600)
			if worst, _ := overlaps(w.State()); !w.IsStill() || worst > 1e-8 {
				t.Errorf("%s at %v: overlap %g, %+v, %+v", name, state.Restitution, worst, w.Stats(), w.State().Balls)
			}
		}
	}
}

// pyramid is rows of touching balls of radius 1 on the floor, with a margin on each side.
func pyramid(rows int, margin float64) sim.State {
	state := with(elastic(2*float64(rows)+2*margin, 4*float64(rows)+10), 10, 1)
	for row := range rows {
		for place := range rows - row {
			state.Balls = append(state.Balls, ball(margin+1+float64(row+2*place), state.Arena.Y-1-root3*float64(row), 0, 0, 1, 1))
		}
	}
	return state
}

func TestElasticPilesKeepTheirEnergy(t *testing.T) {
	slow(t)
	for _, rows := range []int{2, 3, 6, 12} {
		for _, margin := range []float64{0, 9} {
			for _, blow := range []bool{false, true} {
				state := pyramid(rows, margin)
				if blow {
					state.Balls = append(state.Balls, ball(margin+1.6, 2, 0, 0, 1, 2))
				}
				w := newWorld(t, state)
				for w.Time() < 6 {
					promptly(t, w, w.Time()+0.37)
					what := fmt.Sprintf("%d rows, margin %v, blow %v, at %v s: ", rows, margin, blow, w.Time())
					worst, _ := overlaps(w.State())
					near(t, what+"the energy", energy(w.State())/energy(state), 1, 1e-9)
					near(t, what+"the overlap", worst, 0, 1e-6)
					near(t, what+"the jams", float64(w.Stats().Jams), 0, 0)
				}
			}
		}
	}
}

// The row cannot give way along its length, so it takes only the part of the blow that is across it.
func TestAWedgedRowTurnsABlowAndKeepsTheEnergy(t *testing.T) {
	state := elastic(6, 100, ball(1, 50, 0, 0, 1, 1), ball(3, 50, 0, 0, 1, 1), ball(5, 50, 0, 0, 1, 1), ball(3.5, 45, 0, 1, 0.5, 1))
	normal := xy(-1.0/3, math.Sqrt(8)/3)
	impulse := 2 * normal.Y / (1 + normal.Y*normal.Y)
	end, stats := after(t, state, 3.7)
	wantVec(t, "the ball that was hit", end.Balls[1].Velocity, xy(0, impulse*normal.Y), 1e-9)
	wantVec(t, "the ball that hit it", end.Balls[3].Velocity, xy(0, 1).Sub(normal.Scale(impulse)), 1e-9)
	wantNear(t, "the jams", float64(stats.Jams), 0, 0)
}

// jumble draws balls of many sizes and masses among shapes.
func (c chance) jumble(t failer) (state sim.State, fallTime float64) {
	state, side := c.room()
	state.Restitution = pick(c, 0, 0.3, 0.8, 0.99, 1)
	at := func(x, y float64) sim.Vec { return xy(x*side, y*side) }
	gap, masses := c.between(0.02, 0.1), pick(c, 1.0, 10, 1000)
	switch c.IntN(5) {
	case 0:
		for i := range 24 {
			state.Obstacles = append(state.Obstacles, peg(side*(float64(i%6)+0.5+float64(i/6%2)/2)/7, side*(0.3+0.12*float64(i/6)), side/70))
		}
	case 1:
		state.Obstacles = []sim.Obstacle{polygon(at(0, 0.3), at(0.5-gap, 0.6), at(0, 0.6)), polygon(at(1, 0.3), at(0.5+gap, 0.6), at(1, 0.6))}
	case 2:
		state.Obstacles = []sim.Obstacle{polygon(at(0.4-gap, 0.4), at(0.5, 0.95), at(0.6+gap, 0.4), at(0.8, 1), at(0.2, 1))}
	case 3:
		for i := range 3 {
			corner, size := at(0.1+0.3*float64(i), c.between(0.1, 0.6)), at(c.between(0.05, 0.25), c.between(0.02, 0.2))
			state.Obstacles = append(state.Obstacles, block(corner.X, corner.Y, size.X, size.Y, masses, 0, 0))
		}
	}
	count, sizes := pick(c, 2, 5, 8, 20, 60), pick(c, 1.0, 3, 10)
	largest, speed := side*min(0.06, math.Sqrt(0.07/float64(count))), math.Sqrt(state.Gravity*side)*pick(c, 0, 0.5, 2)
	if state.Arena.Z > 0 {
		state.Arena.Z = 4 * largest
	}
	for i := range count {
		state = scattered(t, state, sim.Scatter{Count: 1, Seed: c.Uint64(), Radius: largest / math.Pow(sizes, c.Float64()), Speed: speed, Still: speed == 0})
		state.Balls[i].Mass = math.Pow(masses, c.Float64())
	}
	return state, math.Sqrt(side / state.Gravity)
}

func TestJumblesRunDownAndDoNotSinkIn(t *testing.T) {
	slow(t)
	rapid.Check(t, func(t *rapid.T) {
		state, fallTime := drawChance(t).jumble(t)
		w, start := newWorld(t, state), energy(state)
		w.Watch(func(c sim.Collision) bool {
			wantLawful(t, c, state.Restitution)
			return true
		})
		var now sim.State
		wasPiled := false
		for sample, before := 1, start; sample <= 60; sample, before = sample+1, energy(now) {
			if !advanceWatching(w, fallTime*float64(sample)/12, mixWork, &wasPiled) {
				t.Fatalf("it hangs at %v s", w.Time())
			}
			w.Peek(&now)
			worst, _ := overlaps(now)
			if worst > overlapLimit(wasPiled) || energy(now) > before+gainLimit(wasPiled)*start || state.Restitution == 1 && energy(now) < start*(1-1e-7) {
				t.Fatalf("at sample %d: overlap %g, energy from %v to %v of the start, %+v", sample, worst, before/start, energy(now)/start, w.Stats())
			}
		}
	})
}

func TestALoadedBlockCrossesASeam(t *testing.T) {
	slow(t)
	for _, e := range []float64{0.5, 1} {
		for _, mass := range []float64{1, 100} {
			state := with(elastic(300, 100, ball(40, 55, 10, 0, 5, mass)), 100, e, block(30, 60, 20, 10, 10, 10, 0), box(0, 70, 100, 9), box(100, 70, 200, 9))
			end, _ := after(t, state, 12)
			wantNear(t, "the block's speed", end.Obstacles[0].Velocity.X, 10, 1e-9)
			state.Obstacles[1], state.Obstacles[2] = paddle(50, 72, 100, 4, 0), paddle(200, 72, 200, 4, 0)
			end, _ = after(t, state, 12)
			wantNear(t, "its speed over two paddles", end.Obstacles[0].Velocity.X, 10, 1e-6)
		}
	}
}

func TestABallTopplesOffAnother(t *testing.T) {
	for _, offset := range []float64{1e-2, 1e-4, 1e-6} {
		end, _ := after(t, with(elastic(200, 200, ball(100, 195, 0, 0, 5, 1), ball(100+offset, 184, 0, 0, 5, 1)), 100, 0.3), 60)
		wantNear(t, "the height of the upper ball", end.Balls[1].Position.Y, 195, 1e-6)
	}
}

func TestARowWithNextToNoRoomCountsAsWedged(t *testing.T) {
	w := newWorld(t, elastic(6+2e-7, 100, ball(1, 50, 30, 0, 1, 1), ball(3+1e-7, 50, 0, 0, 1, 1), ball(5+2e-7, 50, 0, 0, 1, 1)))
	arrived := w.AdvanceWithin(10, 100_000)
	if !arrived || w.Stats().Jams != 1 {
		t.Errorf("at %v s: %+v", w.Time(), w.Stats())
	}
}

func TestAHeapOnAnOpenFloorKeepsItsMomentum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawChance(t)
		state, mass := with(elastic(1e5, 100), 100, pick(c, 0, 0.5, 0.9, 1)), 0.0
		for i := range 2 + c.IntN(8) {
			state.Balls = append(state.Balls, ball(5e4+c.between(-0.3, 0.3), 99-2.1*float64(i), 3, 0, 1, pick(c, 1.0, 1, 100)))
			mass += state.Balls[i].Mass
		}
		end, _ := after(t, state, c.between(0.1, 2))
		near(t, "the mean speed", end.Totals().Momentum.X/mass, 3, 1e-6)
	})
}

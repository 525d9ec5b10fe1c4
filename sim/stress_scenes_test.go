package sim_test

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/carom/sim"
)

// mixer draws the things of a scene.
type mixer struct{ *rand.Rand }

func (m mixer) between(least, most float64) float64 { return least + (most-least)*m.Float64() }
func (m mixer) oneIn(n int) bool                    { return m.IntN(n) == 0 }
func (m mixer) oneOf(values ...float64) float64     { return values[m.IntN(len(values))] }

func (m mixer) surface() (s sim.Surface) {
	if m.oneIn(5) {
		s.Restitution = sim.Stated(m.oneOf(0, 0.5, 0.9, 1))
	}
	if m.oneIn(5) {
		s.Friction = sim.Stated(m.oneOf(0, 0.2, 1))
	}
	if m.oneIn(10) {
		s.RollingFriction = sim.Stated(m.oneOf(0, 0.05))
	}
	return s
}

func (m mixer) temperature(oneIn int) (kT sim.Coefficient) {
	if m.oneIn(oneIn) {
		return sim.Stated(m.oneOf(1, 300, 10_000))
	}
	return kT
}

func (m mixer) shape(x, y float64) sim.Obstacle {
	size := m.between(8, 35)
	switch m.IntN(8) {
	case 0:
		return peg(x, y, size/2)
	case 1:
		return box(x-size/2, y, size, m.between(3, 30))
	case 2:
		return paddle(x, y, 2*size, m.between(0.5, 5), m.between(0, 180))
	case 3:
		return polygon(xy(x-size, y+size/2), xy(x, y-size), xy(x+size, y+size/2), xy(x, y))
	case 4:
		return ring(x, y, size, m.oneOf(0, 2), m.between(0, 360), m.between(0, 360))
	case 5:
		return line(xy(x-size, y-size/2), xy(x, y+m.between(-size, size)), xy(x+size, y-size/2))
	case 6:
		return bitmap(x-size/2, y-size/2, size/4, "#..#", "#..#", "##.#", ".###")
	}
	if m.oneIn(2) {
		return ring(x, y, size+10, m.oneOf(0, 2), 0, 0)
	}
	return drum(x, y, size+15, 3+m.IntN(5))
}

func (m mixer) obstacle(arena sim.Vec, isPlain bool) sim.Obstacle {
	x, y := m.between(0.1, 0.9)*arena.X, m.between(0.2, 0.9)*arena.Y
	o := m.shape(x, y)
	switch m.IntN(8) {
	case 0:
		o = turning(o, m.oneOf(-200, -30, 45, 120))
	case 1:
		o = moving(o, m.between(-60, 60), m.between(-60, 60), m.between(0.5, 4))
		o.Move.Start, o.Move.Repeat = m.oneOf(0, 1), m.oneIn(2)
	case 2:
		o = block(x, y, m.between(4, 18), m.between(4, 14), m.oneOf(2, 50, 1000), m.between(-40, 40), m.between(-40, 40))
	}
	if !isPlain {
		o.Surface, o.Temperature = m.surface(), m.temperature(12)
	}
	return o
}

func (m mixer) vary(b *sim.Ball, isDeep bool) {
	b.Mass *= m.oneOf(1, 1, 1, 0.1, 20)
	b.Surface, b.Inertia, b.Spin.Z = m.surface(), m.oneOf(0, 0, 0.5, 1), m.oneOf(0, 20)*m.between(-1, 1)
	if isDeep {
		b.Spin.X, b.Spin.Y = m.between(-9, 9), m.between(-9, 9)
	}
}

// mixedScene draws on every feature. One scene in four is plain: nothing in it can lose energy.
func mixedScene(seed uint64) sim.State {
	m := mixer{rand.New(rand.NewPCG(seed, 0))}
	for {
		s, isPlain := elastic(m.between(120, 300), m.between(120, 220)), m.oneIn(4)
		switch m.IntN(8) {
		case 0, 1:
			s.Arena.Z, s.Gravity = m.between(12, 50), m.oneOf(0, 100)
		case 2:
			if !isPlain {
				s.Table = sim.Table{Gravity: 100, Friction: 0.2, RollingFriction: m.oneOf(0.01, 0.05), SpinningFriction: 0.02}
			}
		default:
			s.Gravity = m.oneOf(0, 30, 100, 400)
		}
		if !isPlain {
			s = rough(s, m.oneOf(0, 0.3, 0.7, 0.95, 1), m.oneOf(0, 0, 0.2, 0.8))
			s.RollingFriction, s.Walls, s.WallTemperature = m.oneOf(0, 0, 0.03), m.surface(), m.temperature(8)
		}
		for range m.IntN(7) {
			s.Obstacles = append(s.Obstacles, m.obstacle(s.Arena, isPlain))
		}
		radius := m.between(1.5, 4) / math.Sqrt(float64(*mixScale))
		for range max(0, m.IntN(5)-2) {
			b := ball(m.between(0.1, 0.9)*s.Arena.X, m.between(0.05, 0.4)*s.Arena.Y, m.between(-60, 60), m.between(-20, 40), radius, 0)
			b.Position.Z = s.Arena.Z / 2
			s.Sources = append(s.Sources, sim.Source{Ball: b, Rate: m.between(1, 20), Spread: m.oneOf(0, 40), Count: m.IntN(30), HasCount: m.oneIn(2)})
		}
		for range max(0, m.IntN(5)-1) {
			z := sim.Zone{Position: xy(m.between(0, s.Arena.X), m.between(0.3, 1)*s.Arena.Y), Drain: m.oneIn(3), Radius: m.between(5, 30)}
			if m.oneIn(2) {
				z.Radius, z.Width, z.Height = 0, m.between(10, 80), m.between(10, 80)
			}
			s.Zones = append(s.Zones, z)
		}
		err := s.Scatter(sim.Scatter{Count: (1 + m.IntN(120)) * *mixScale, Radius: radius, Speed: m.oneOf(0, 10, 60), Seed: m.Uint64()})
		for i := 0; i < len(s.Balls) && !isPlain && seed%2 == 0; i++ {
			m.vary(&s.Balls[i], s.Arena.Z > 0 || s.Table.Gravity > 0)
		}
		if _, refusal := sim.New(s); err == nil && refusal == nil { // a block may have been put in something
			return s
		}
	}
}

// pressScene drives a shape into a pile, which it squeezes against the floor or a wall.
func pressScene(seed uint64) sim.State {
	m := mixer{rand.New(rand.NewPCG(seed, 1))}
	var o sim.Obstacle
	switch m.IntN(4) {
	case 0:
		o = ring(15, 25, 14, 0, 0, 0)
	case 1:
		o = peg(15, 25, 12)
	case 2:
		o = box(0, 5, m.between(10, 59), 20)
	default:
		o = paddle(20, 25, 40, 2, m.between(-30, 30))
	}
	o = moving(o, m.between(0, 35), m.between(10, 30), m.between(0.5, 2))
	o.Move.Start = 0.3
	if o.Shape == sim.Paddle && m.oneIn(2) {
		o.Move, o.Position.Y = sim.Move{}, 32
		o = turning(o, m.oneOf(-60, 100))
	}
	s := rough(with(elastic(60, 45), m.oneOf(100, 400), 1, o), m.oneOf(0, 0, 0.4, 0.8), m.oneOf(0, 0.2, 0.6))
	s.RollingFriction = m.oneOf(0, 0.03)
	if m.oneIn(2) {
		s.Walls.Restitution = sim.Stated(1)
	}
	spec := sim.Scatter{Count: (20 + m.IntN(250)) * *mixScale, Radius: m.between(0.6, 1) / math.Sqrt(float64(*mixScale)), Speed: 10, Seed: seed}
	switch seed % 8 {
	case 0:
		s.Arena.Z = 5 * spec.Radius
	case 1:
		s.Gravity = 0
	}
	if err := s.Scatter(spec); err != nil {
		return pressScene(seed + 1<<32)
	}
	return s
}

// crampedScene drops a few balls on shapes of about their own size, where they wedge, nest and lean on ends and corners.
func crampedScene(seed uint64) sim.State {
	m := mixer{rand.New(rand.NewPCG(seed, 2))}
	for {
		s := rough(with(elastic(m.between(50, 110), 130), m.oneOf(100, 300), 1), m.oneOf(0, 0.5, 0.9), m.oneOf(0, 0, 0.3, 0.8))
		s.RollingFriction = m.oneOf(0, 0, 0.03)
		bowl := ring(s.Arena.X/2, m.between(70, 110), m.between(6, 24), m.oneOf(0, 2), m.between(-80, 60), m.between(120, 260))
		s.Obstacles = append(s.Obstacles, turning(bowl, m.oneOf(0, 0, 0, 10, -60)))
		for range m.IntN(3) {
			s.Obstacles = append(s.Obstacles, m.obstacle(s.Arena, true))
		}
		for k := range 1 + m.IntN(5) {
			s.Balls = append(s.Balls, ball(s.Arena.X/2+m.between(-12, 12), 60-12*float64(k), 0, 0, m.between(3, 11), 0))
		}
		if _, err := sim.New(s); err == nil {
			return s
		}
	}
}

// stackedScene drops blocks and a few balls on each other, on a shelf that may be driven, where they stack, slide and topple off.
func stackedScene(seed uint64) sim.State {
	m := mixer{rand.New(rand.NewPCG(seed, 3))}
	for {
		s := rough(with(elastic(m.between(40, 100), 130), m.oneOf(100, 300), 1), m.oneOf(0, 0.5, 0.9), m.oneOf(0, 0.3, 0.8))
		middle := s.Arena.X / 2
		if m.oneIn(2) {
			shelf := m.shape(middle, m.between(100, 120))
			switch seed % 6 {
			case 0:
				shelf = turning(shelf, m.oneOf(-30, 10, 90))
			case 3:
				shelf = moving(shelf, m.between(-30, 30), m.between(-50, 10), m.between(0.5, 2))
				shelf.Move.Start, shelf.Move.Repeat = m.oneOf(0, 1.5), m.oneIn(2)
			}
			s.Obstacles = append(s.Obstacles, shelf)
		}
		for k := range 2 + m.IntN(4) {
			x, y, vx := middle+m.between(-14, 2), 75-15*float64(k), m.oneOf(0, 0, 30)*m.between(-1, 1)
			if k > 1 && m.oneIn(3) {
				s.Balls = append(s.Balls, ball(x+6, y+7, vx, 0, m.between(2, 7), 0))
			} else {
				s.Obstacles = append(s.Obstacles, block(x, y, m.between(4, 18), m.between(4, 14), m.oneOf(2, 20, 50, 1000), vx, 0))
			}
		}
		if _, err := sim.New(s); err == nil {
			return s
		}
	}
}

// link joins a ball to another, or to a point.
func (m mixer) link(s *sim.State) sim.Link {
	l := sim.Link{Type: sim.LinkTypes()[m.IntN(3)], A: 1 + m.IntN(len(s.Balls)), B: m.IntN(len(s.Balls) + 1)}
	if l.B == l.A || m.oneIn(4) {
		l.B = 0
	}
	if l.B == 0 {
		l.Anchor = s.Balls[l.A-1].Position.Add(polar(m.between(5, 40), m.between(0, 360)))
		l.Anchor.X, l.Anchor.Y = max(0, min(l.Anchor.X, s.Arena.X)), max(0, min(l.Anchor.Y, s.Arena.Y))
	}
	switch l.Length = s.Span(&l); l.Type {
	case sim.Spring:
		l.Stiffness, l.Length = s.Balls[l.A-1].Mass*m.oneOf(1, 30, 1000), l.Length*m.between(0.8, 1.1)
		l.Damping = m.oneOf(0, 0.01) * l.Stiffness
	case sim.String:
		l.Length, l.Restitution = l.Length*m.oneOf(1, 1.3), m.oneOf(0, 0.5, 1)
	case sim.Rod:
	}
	return l
}

// linkedScene is a mixed or a cramped one, in which balls are also joined to each other and to points.
func linkedScene(seed uint64) sim.State {
	m := mixer{rand.New(rand.NewPCG(seed, 4))}
	s := mixedScene(seed)
	if m.oneIn(2) {
		s = crampedScene(seed)
	}
	s.Balls, s.Zones = s.Balls[:min(len(s.Balls), 1+m.IntN(60))], nil
	w, err := sim.New(s)
	if err != nil {
		return linkedScene(seed + 1<<32)
	}
	s = w.State()
	for range 1 + m.IntN(min(2*len(s.Balls), 12)) {
		s.Links = append(s.Links, m.link(&s))
	}
	for i := range s.Balls {
		s.Balls[i].Sticky = seed%5 == 0 && m.oneIn(3)
	}
	return s
}

func (m mixer) fill(arena sim.Vec) sim.Fill {
	f := sim.Fill{Count: (2 + m.IntN(25)) * *mixScale, Ball: sim.Ball{Radius: m.between(1.5, 4) / math.Sqrt(float64(*mixScale)), Velocity: xy(m.oneOf(0, 50), 0), Sticky: m.oneIn(12)}}
	if f.Speed = m.oneOf(0, 40); f.Speed == 0 {
		f.Temperature = m.oneOf(0, 5000)
	}
	if m.oneIn(2) {
		f.In = sim.Zone{Position: xy(m.between(0, arena.X), m.between(0, arena.Y)), Radius: m.between(30, 60)}
	}
	return f
}

// wrappedScene is a mixed one with periodic walls, whose balls come from fills, and have links that may be cut.
func wrappedScene(seed uint64) sim.State {
	m := mixer{rand.New(rand.NewPCG(seed, 5))}
	s := mixedScene(seed)
	isValid := func(s sim.State) bool {
		_, err := sim.New(s)
		return err == nil
	}
	s.Periodic = sim.Axes{!m.oneIn(5), s.Gravity == 0 && !m.oneIn(3), s.Arena.Z > 24 && m.oneIn(2)}
	s.Balls = nil
	s.Obstacles = slices.DeleteFunc(s.Obstacles, func(o sim.Obstacle) bool { // one that reaches a seam
		return !isValid(sim.State{Arena: s.Arena, Periodic: s.Periodic, Obstacles: []sim.Obstacle{o}})
	})
	if s.AddFills(seed, m.fill(s.Arena), m.fill(s.Arena)) != nil || !isValid(s) {
		return wrappedScene(seed + 1<<32)
	}
	for i := range s.Balls {
		s.Balls[i].Mass = s.DefaultMass(s.Balls[i].Radius)
	}
	for range m.IntN(16) {
		l := m.link(&s)
		l.HasCut, l.Cut = m.oneIn(4), sim.Cut{Time: m.between(0, mixSeconds), Energy: m.oneOf(0, 5000)}
		if l.Length < 0.3*min(s.Arena.X, s.Arena.Y) && (!s.Periodic[2] || l.Length < 0.3*s.Arena.Z) {
			s.Links = append(s.Links, l)
		}
	}
	return s
}

package computer

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/pool"
)

const (
	thinnestCut = 0.2 // the cosine of the widest angle at which it tries to pot
	mostPockets = 8   // that it thinks of, so that any table takes a bounded time
)

// strengths are shares of the top speed.
var strengths = []float64{0.2, 0.32, 0.5, 0.75}

// pot is one way to send the lowest ball to a pocket.
type pot struct {
	contact sim.Vec // where the cue ball must be as it hits
	onward  sim.Vec // the unit vector from there to the pocket
	pocket  sim.Vec
}

func unit(v sim.Vec) sim.Vec { return v.Scale(1 / v.Len()) }

// headingOf bisects, since the last bits of math.Atan2 vary with the processor.
func headingOf(v sim.Vec) (degrees float64) {
	for step := 90.0; step > 1e-9; step /= 2 {
		if sim.Heading(degrees).Cross(v).Z < 0 {
			degrees -= step
		} else {
			degrees += step
		}
	}
	return degrees
}

// pots returns the cue ball, the lowest ball and the ways to pot that.
func pots(g *pool.Game, w *sim.World) (cue, target sim.Ball, all []pot) {
	cue, _ = g.Ball(w, pool.CueBall)
	target, _ = g.Ball(w, pool.Lowest(g.OnTable(w)))
	for _, z := range w.Zones() {
		if pocket := z.Position.Add(sim.Vec{X: z.Width / 2, Y: z.Height / 2}); z.Drain && len(all) < mostPockets && pocket != target.Position {
			onward := unit(pocket.Sub(target.Position))
			all = append(all, pot{target.Position.Sub(onward.Scale(cue.Radius + target.Radius)), onward, pocket})
		}
	}
	return cue, target, all
}

func (s *Search) add(from sim.Vec, angle float64, strengths, heights []float64) {
	for _, strength := range strengths {
		for _, height := range heights {
			s.candidates = append(s.candidates, candidate{Move: Move{from, edit.Shot{Angle: angle, Speed: strength * pool.TopSpeed(s.world), Height: height}}})
		}
	}
}

// addDirectShots adds the pots, and then shots across the whole face of the lowest ball, which find banks, combinations and safeties.
func (s *Search) addDirectShots() {
	cue, target, all := pots(&s.game, s.world)
	if s.game.Shots == 0 {
		s.addBreaks(cue, target)
		return
	}
	for _, p := range all {
		if way := p.contact.Sub(cue.Position); unit(way).Dot(p.onward) > thinnestCut {
			s.add(cue.Position, headingOf(way), strengths, s.heights)
		}
		for _, cut := range []float64{0, -25, 25} { // degrees
			if from := p.contact.Sub(p.onward.Rotate(cut).Scale(3 * cue.Radius)); s.game.MayPlace(s.world, from) {
				s.add(from, headingOf(p.contact.Sub(from)), strengths[:3], s.heights)
			}
		}
	}
	way := target.Position.Sub(cue.Position)
	across := unit(way).Rotate(90).Scale(cue.Radius + target.Radius)
	for _, offset := range []float64{0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6, -0.8, 0.8} {
		s.add(cue.Position, headingOf(way.Add(across.Scale(offset))), strengths[1:3], s.heights[:1])
	}
}

// addBreaks adds only one, from a place of its own choosing: no player can foresee a break.
func (s *Search) addBreaks(cue, target sim.Ball) {
	from := cue.Position.Add(sim.Vec{Y: (s.random.Float64() - 0.5) * s.world.Settings().Arena.Y / 2})
	if !s.game.MayPlace(s.world, from) {
		from = cue.Position
	}
	s.add(from, headingOf(target.Position.Sub(from)), []float64{1}, s.heights[:1])
	s.hasWidened = true
}

// addShotsAllRound is for a ball that is hidden, and must be reached off a cushion.
func (s *Search) addShotsAllRound() {
	cue, _ := s.game.Ball(s.world, pool.CueBall)
	for angle := 0.0; angle < 360; angle += 2 {
		s.add(cue.Position, angle, strengths[2:3], s.heights[:1])
	}
}

// easeOfNextShot is 1 for a short, straight pot, and 0 where there is none.
func easeOfNextShot(g *pool.Game, w *sim.World) (ease float64) {
	cue, target, all := pots(g, w)
	isOpen := func(from, to sim.Vec) bool {
		for _, ball := range g.OnTable(w).List() {
			b, _ := g.Ball(w, ball)
			along := max(0, min(b.Position.Sub(from).Dot(unit(to.Sub(from))), to.Sub(from).Len()))
			if b != cue && b != target && from.Add(unit(to.Sub(from)).Scale(along)).Sub(b.Position).Len() < b.Radius+cue.Radius {
				return false
			}
		}
		return true
	}
	for _, p := range all {
		way := p.contact.Sub(cue.Position)
		if cut := unit(way).Dot(p.onward); cut > thinnestCut && isOpen(cue.Position, p.contact) && isOpen(target.Position, p.pocket) {
			ease = max(ease, cut/(1+(way.Len()+p.pocket.Sub(target.Position).Len())/w.Settings().Arena.Len()))
		}
	}
	return ease
}

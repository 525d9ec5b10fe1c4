package live

import (
	"slices"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/thing"
)

const (
	// A forecast follows the struck ball through this many hits, and each ball that it hits to its next.
	forecastHits = 3

	// It gives up after this many points, or this much work.
	forecastPoints, forecastWork = 800, 15 * slice

	// A path's points are this share of the arena's diagonal apart, and at most forecastGap seconds of play.
	forecastStride, forecastGap = 0.01, 0.05

	// In a world that moves on, it is worked out again this often.
	forecastEvery = 100 * time.Millisecond
)

// forecast is what a seat's shot would do.
type forecast struct {
	shot  edit.Shot
	paths []thing.Path

	// What they were worked out from, and when.
	from   outlook
	at     time.Time
	memory *sim.World
}

type outlook struct {
	shot     edit.Shot
	selected edit.Selection
	edits    int
	time     float64
}

// Aim has the seat's views show what a shot at its selected ball would do. nil ends that.
func (seat *Seat) Aim(shot *edit.Shot) {
	aimed := &forecast{}
	if shot != nil {
		aimed.shot = *shot
	}
	seat.send(command{key: "aim", repeats: edit.Superseded, priority: kept, run: func(*Session, int) error {
		switch {
		case shot == nil:
			seat.forecast = nil
		case seat.forecast == nil:
			seat.forecast = aimed
		default:
			seat.forecast.shot = aimed.shot
		}
		return nil
	}})
}

func (s *Session) forecastFor(seat *Seat) []thing.Path {
	f := seat.forecast
	if f == nil || seat.selected.Kind != sim.KindBall {
		return nil
	}
	now, later := outlook{f.shot, seat.selected, s.edits, s.stage.World.Time()}, f.from
	if later.time = now.time; now == f.from || now == later && s.running() && time.Since(f.at) < forecastEvery {
		return f.paths
	}
	trial, selected := s.stage.Clone(f.memory), seat.selected
	f.from, f.at, f.memory, f.paths = now, time.Now(), trial.World, nil
	if err := edit.Strike(f.shot).Apply(trial, &selected, 1); err == nil {
		f.paths = follow(trial.World, s.refOf(selected).Index, forecastGap*trial.Opening.UsualTempo())
	}
	return f.paths
}

// follow plays a world on, and returns the paths of a ball and of those that it hits.
func follow(world *sim.World, striker int, longestGap float64) []thing.Path {
	paths, hitsLeft := []thing.Path{{Ball: striker}}, []int{forecastHits}
	var hits []sim.Collision
	world.Watch(func(c sim.Collision) bool {
		for k, path := range paths {
			if _, isIn := partnerOf(&c, path.Ball); isIn && hitsLeft[k] > 0 {
				hits = append(hits, c)
				return false
			}
		}
		return true
	})
	ballOf := func(path *thing.Path) sim.Ball {
		b, _ := world.Ball(world.Number(sim.KindBall, path.Ball)) // it is there
		return b
	}
	stride, strikes := forecastStride*world.Settings().Arena.Len(), 0
	for points, work := 0, forecastWork; points < forecastPoints && work > 0; points++ {
		var struck []thing.Path
		gap, isOver := longestGap, true
		for k := range paths {
			if hitsLeft[k] == 0 {
				continue
			}
			path, b, wasHit := &paths[k], ballOf(&paths[k]), false
			for i := range hits {
				other, isIn := partnerOf(&hits[i], path.Ball)
				isNew := !slices.ContainsFunc(slices.Concat(paths, struck), func(p thing.Path) bool { return p.Ball == other.Index })
				if wasHit = wasHit || isIn; isIn && k == 0 && other.Kind == sim.KindBall && isNew && strikes < forecastHits {
					struck, strikes = append(struck, thing.Path{Ball: other.Index}), strikes+1
					path.Hits = append(path.Hits, b.Position)
				}
			}
			if path.Points = append(path.Points, b.Position); wasHit {
				hitsLeft[k]--
			}
			gap, isOver = min(gap, stride/b.Velocity.Len()), isOver && hitsLeft[k] == 0
		}
		for _, path := range struck {
			b := ballOf(&path)
			path.Points, gap, isOver = []sim.Vec{b.Position}, min(gap, stride/b.Velocity.Len()), false
			paths, hitsLeft = append(paths, path), append(hitsLeft, 1)
		}
		if hits = hits[:0]; isOver || world.IsStill() {
			break
		}
		before := world.Stats()
		world.AdvanceWithin(world.Time()+gap, slice)
		after := world.Stats()
		work -= int(after.BallCollisions-before.BallCollisions) + world.Count(sim.KindBall)/16 + after.Stepped - after.Asleep
	}
	return paths
}

// partnerOf returns what a ball has hit, if it took part.
func partnerOf(c *sim.Collision, ball int) (other sim.Party, isIn bool) {
	if c.B.Kind == sim.KindBall && c.B.Index == ball {
		return c.A, true
	}
	return c.B, c.A.Kind == sim.KindBall && c.A.Index == ball
}

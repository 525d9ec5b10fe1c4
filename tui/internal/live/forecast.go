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

// tracer draws the paths of a struck ball, which is the first, and of those that it hits.
type tracer struct {
	world    *sim.World
	paths    []thing.Path
	hitsLeft []int           // of each path
	hits     []sim.Collision // that the clock has stopped at
}

// follow plays a world on, in steps of at most some seconds.
func follow(world *sim.World, striker int, longestStep float64) []thing.Path {
	t := &tracer{world: world}
	t.begin(striker, forecastHits)
	world.Watch(t.goesOnAfter)
	stride := forecastStride * world.Settings().Arena.Len()
	for points, work := 0, forecastWork; points < forecastPoints && work > 0 && slices.Max(t.hitsLeft) > 0 && !world.IsStill(); points++ {
		before := world.Stats()
		world.AdvanceWithin(world.Time()+min(longestStep, stride/t.topSpeed()), slice)
		t.extend()
		after := world.Stats()
		work -= int(after.BallCollisions-before.BallCollisions) + world.Count(sim.KindBall)/16 + after.Stepped - after.Asleep
	}
	return t.paths
}

func (t *tracer) ball(index int) sim.Ball {
	b, _ := t.world.Ball(t.world.Number(sim.KindBall, index)) // it is there
	return b
}

func (t *tracer) begin(ball, hits int) {
	t.paths, t.hitsLeft = append(t.paths, thing.Path{Ball: ball, Points: []sim.Vec{t.ball(ball).Position}}), append(t.hitsLeft, hits)
}

func (t *tracer) topSpeed() (top float64) {
	for k, path := range t.paths {
		if t.hitsLeft[k] > 0 {
			top = max(top, t.ball(path.Ball).Velocity.Len())
		}
	}
	return top
}

// goesOnAfter stops the clock at each corner of a path.
func (t *tracer) goesOnAfter(c sim.Collision) bool {
	for k, path := range t.paths {
		if _, isIn := partnerOf(&c, path.Ball); isIn && t.hitsLeft[k] > 0 {
			t.hits = append(t.hits, c)
			return false
		}
	}
	return true
}

func (t *tracer) extend() {
	for k := range len(t.paths) {
		if t.hitsLeft[k] == 0 {
			continue
		}
		ball, wasHit := t.paths[k].Ball, false
		at := t.ball(ball).Position
		t.paths[k].Points = append(t.paths[k].Points, at)
		for i := range t.hits {
			other, isIn := partnerOf(&t.hits[i], ball)
			isNew := !slices.ContainsFunc(t.paths, func(p thing.Path) bool { return p.Ball == other.Index })
			if wasHit = wasHit || isIn; isIn && k == 0 && other.Kind == sim.KindBall && isNew {
				t.paths[0].Hits = append(t.paths[0].Hits, at)
				t.begin(other.Index, 1)
			}
		}
		if wasHit {
			t.hitsLeft[k]--
		}
	}
	t.hits = t.hits[:0]
}

// partnerOf returns what a ball has hit, if it took part.
func partnerOf(c *sim.Collision, ball int) (other sim.Party, isIn bool) {
	if c.B.Kind == sim.KindBall && c.B.Index == ball {
		return c.A, true
	}
	return c.B, c.A.Kind == sim.KindBall && c.A.Index == ball
}

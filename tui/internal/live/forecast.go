package live

import (
	"slices"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
)

const (
	// A forecast follows the struck ball through this many hits, and each ball that it hits to its next.
	forecastHits = 3

	// It gives up after this many points, or this much work.
	forecastPoints, forecastWork = 800, 15 * workSlice

	// A path's points are this share of the arena's diagonal apart, and at most forecastGap seconds of play.
	forecastStride, forecastGap = 0.01, 0.05

	// In a world that moves on, it is worked out again this often.
	forecastEvery = 100 * time.Millisecond
)

// forecast is what a client's shot would do.
type forecast struct {
	shot  edit.Shot
	paths []measure.Path

	// What they were worked out from, and when.
	key    forecastKey
	at     time.Time
	memory *sim.World
}

type forecastKey struct {
	shot     edit.Shot
	selected sim.ID
	edits    int
	time     float64
}

// Aim has the client's views show what a shot at its selected ball would do. nil ends that.
func (client *Client) Aim(shot *edit.Shot) {
	aimed := &forecast{}
	if shot != nil {
		aimed.shot = *shot
	}
	client.send(command{key: "aim", repeats: edit.Superseded, priority: undroppable, run: func(*Session, int) error {
		switch {
		case shot == nil:
			client.forecast = nil
		case client.forecast == nil:
			client.forecast = aimed
		default:
			client.forecast.shot = aimed.shot
		}
		return nil
	}})
}

func (s *Session) forecastFor(client *Client) []measure.Path {
	if s.isAiming() {
		return s.sighted().paths
	}
	f := client.forecast
	if f == nil || client.selected.Kind != sim.KindBall {
		return nil
	}
	now, later := forecastKey{f.shot, client.selected, s.edits, s.stage.World.Time()}, f.key
	later.time = now.time
	if now == f.key || now == later && s.running() && time.Since(f.at) < forecastEvery {
		return f.paths
	}
	trial, selected := s.stage.Clone(f.memory), client.selected
	f.key, f.at, f.memory, f.paths = now, time.Now(), trial.World, nil
	if err := edit.NewLog(trial).Make(trial, edit.Strike(f.shot), &selected, 1); err == nil {
		f.paths = tracePaths(trial.World, s.stage.World, selected, forecastGap*trial.Initial.UsualTempo())
	}
	return f.paths
}

// tracer draws the paths of a struck ball, which is the first, and of those that it hits.
type tracer struct {
	world    *sim.World
	start    *sim.World // as it was at first
	paths    []measure.Path
	hitsLeft []int           // of each path
	hits     []sim.Collision // that the clock has stopped at
}

// tracePaths plays a copy of a world on, in steps of at most some seconds.
func tracePaths(world, start *sim.World, striker sim.ID, longestStep float64) []measure.Path {
	t := &tracer{world: world, start: start}
	t.begin(striker, forecastHits)
	world.Watch(t.goesOnAfter)
	stride := forecastStride * world.Settings().Arena.Len()
	for points, work := 0, forecastWork; points < forecastPoints && work > 0 && slices.Max(t.hitsLeft) > 0 && !world.IsStill(); points++ {
		before := world.Stats()
		world.AdvanceWithin(world.Time()+min(longestStep, stride/t.topSpeed()), workSlice)
		t.extend()
		after := world.Stats()
		work -= int(hitsIn(after)-hitsIn(before)) + world.Count(sim.KindBall)/16 + after.Stepped - after.Asleep
	}
	return t.paths
}

func hitsIn(s sim.Stats) int64 { return s.BallCollisions + s.WallCollisions + s.ObstacleCollisions }

// begin leaves out a ball that is not on screen, since a source has yet to let it go.
func (t *tracer) begin(ball sim.ID, hits int) {
	if b, err := t.world.Ball(ball.Number); err == nil && t.start.Has(ball) {
		t.paths = append(t.paths, measure.Path{Ball: ball, Points: []sim.Vec{b.Position}})
		t.hitsLeft = append(t.hitsLeft, hits)
	}
}

func (t *tracer) topSpeed() (top float64) {
	for k, path := range t.paths {
		if b, err := t.world.Ball(path.Ball.Number); err == nil && t.hitsLeft[k] > 0 {
			top = max(top, b.Velocity.Len())
		}
	}
	return top
}

// goesOnAfter stops the clock at each corner of a path.
func (t *tracer) goesOnAfter(c sim.Collision) bool {
	for k, path := range t.paths {
		if _, isIn := partnerIn(&c, path.Ball); isIn && t.hitsLeft[k] > 0 {
			t.hits = append(t.hits, c)
			return false
		}
	}
	return true
}

func (t *tracer) extend() {
	for k, path := range t.paths {
		b, err := t.world.Ball(path.Ball.Number)
		if err != nil { // a drain has taken it
			t.hitsLeft[k] = 0
		}
		if t.hitsLeft[k] == 0 {
			continue
		}
		t.paths[k].Points = append(t.paths[k].Points, b.Position)
		wasHit := false
		for i := range t.hits {
			other, isIn := partnerIn(&t.hits[i], path.Ball)
			isNew := !slices.ContainsFunc(t.paths, func(known measure.Path) bool { return known.Ball == other })
			wasHit = wasHit || isIn
			if isIn && k == 0 && other.Kind == sim.KindBall && isNew {
				t.paths[0].Hits = append(t.paths[0].Hits, b.Position)
				t.begin(other, 1)
			}
		}
		if wasHit {
			t.hitsLeft[k]--
		}
	}
	t.hits = t.hits[:0]
}

package scene

import (
	"errors"
	"math"
	"strings"

	"example.com/carom/sim"
)

const minTimeScale, maxTimeScale = 1e-9, 1e9

var (
	sceneKeys = []string{
		"version", "title", "description", "arena", "gravity", "restitution", "time", "time_scale",
		"contact_stiffness", "balls", "obstacles", "stats", "friction", "rolling_friction", "walls", "table", "sources", "zones", "view",
	}
	arenaKeys = []string{"width", "height", "depth"}
)

func (r *reader) scene() Scene {
	scene := Scene{TimeScale: 1, State: sim.State{Restitution: 1}}
	state, start := &scene.State, r.at
	keys := r.fields("the scene", sceneKeys, func(key string) {
		switch key {
		case "version":
			r.version()
		case "title":
			scene.Title = string(r.rawText(key))
		case "description":
			scene.Description = string(r.rawText(key))
		case "arena":
			state.Arena = r.arena()
		case "gravity":
			state.Gravity = r.float(key)
		case "restitution":
			state.Restitution = r.float(key)
		case "friction":
			state.Friction = r.float(key)
		case "rolling_friction":
			state.RollingFriction = r.float(key)
		case "walls":
			r.walls(state)
		case "table":
			state.Table = r.table()
		case "time":
			state.Time, r.hasClock = r.float(key), true
		case "contact_stiffness":
			state.ContactStiffness = r.float(key)
		case "time_scale":
			scene.TimeScale = r.float(key)
			if scene.TimeScale < minTimeScale || scene.TimeScale > maxTimeScale {
				r.fail("time_scale is %v, but must be from %v to %v", scene.TimeScale, minTimeScale, maxTimeScale)
			}
		case "balls":
			state.Balls = r.balls()
		case "obstacles":
			r.items(key, "obstacle", sim.MaxObstacles, "10,000", func() { state.Obstacles = append(state.Obstacles, r.obstacle()) })
		case "view":
			scene.View = r.view()
		case "sources":
			r.items(key, "source", sim.MaxSources, "1,000", func() { state.Sources = append(state.Sources, r.source()) })
		case "zones":
			r.items(key, "zone", sim.MaxZones, "1,000", func() { state.Zones = append(state.Zones, r.zone()) })
		default:
			r.skip()
		}
	})
	r.require(keys, "arena")
	r.skipSpace()
	if !r.atEnd() {
		r.fail("found %s after the scene's closing }", r.describeNext())
	}
	if r.err != nil {
		findRootCause(r.scanner, start)
	}
	centreInDepth(state)
	return scene
}

// centreInDepth gives a z to each ball and source that was read with none.
func centreInDepth(state *sim.State) {
	centre := func(b *sim.Ball) {
		if math.IsNaN(b.Position.Z) {
			b.Position.Z = state.Arena.Z / 2
		}
	}
	for i := range state.Balls {
		centre(&state.Balls[i])
	}
	for i := range state.Sources {
		centre(&state.Sources[i].Ball)
	}
}

// findRootCause replaces an error with a wrong version or runaway nesting, if
// the file has one further on.
func findRootCause(failed *scanner, start int) {
	s := &scanner{input: input{text: failed.text, at: start}}
	s.object("the scene", func(key []byte) {
		if !strings.EqualFold(string(key), "version") {
			s.skip()
			return
		}
		s.version()
		if s.err != nil {
			failed.err = s.err
		}
	})
	if errors.Is(s.err, errNesting) {
		failed.err = s.err
	}
}

func (r *reader) items(key, noun string, limit int, limitText string, item func()) {
	count := 0
	r.array(key, func() {
		count++
		if count > limit {
			r.fail("the %s are past the limit of %s", key, limitText)
			return
		}
		r.noun, r.number = noun, count
		item()
		r.noun = ""
	})
}

func (r *reader) arena() (size sim.Vec) {
	sides := map[string]*float64{"width": &size.X, "height": &size.Y, "depth": &size.Z}
	keys := r.fields("the arena", arenaKeys, func(key string) { *sides[key] = r.float("the arena's " + key) })
	r.require(keys, "width", "height")
	return size
}

package live

import (
	"cmp"
	"math"
	"math/rand/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/render"
)

// Source is what a session starts from.
type Source struct {
	Scene     scene.Scene
	Random    *sim.Scatter // balls to add to the scene, if any
	FreshSeed bool         // ignore Random's seed, and differ each time
	Fills     bool         // the arena keeps its area, and takes the pane's shape
}

// RandomCount is how many balls there are when nothing is asked for.
const RandomCount = 12

// RandomScene is the empty scene that random balls are added to.
func RandomScene() scene.Scene {
	return scene.Scene{Title: "Random balls", TimeScale: 1, State: sim.State{Arena: sim.Vec{X: 800, Y: 600}, Restitution: 1}}
}

// state makes the random balls, if any, for a pane of this aspect.
func (source Source) state(aspect float64) (state sim.State, seed uint64, err error) {
	state = source.Scene.State.Clone()
	if source.Random == nil {
		return state, 1, nil
	}
	spec := *source.Random
	if source.FreshSeed {
		spec.Seed = rand.Uint64()
	}
	if source.Fills {
		shaped := state
		shaped.Arena = reshaped(state.Arena, aspect)
		if shaped.Scatter(spec) == nil { // if not, the plain shape may have room
			return shaped, spec.Seed, nil
		}
	}
	err = state.Scatter(spec)
	return state, spec.Seed, err
}

// reshaped keeps the area, so a resize does not change how crowded the balls are.
func reshaped(arena sim.Vec, aspect float64) sim.Vec {
	const slimmest = 12
	aspect = max(1.0/slimmest, min(aspect, slimmest))
	width := math.Sqrt(arena.X * arena.Y * aspect)
	return sim.Vec{X: width, Y: width / aspect}
}

// SceneID tells one opening of a scene from every other.
type SceneID uint64

// opening is a scene as it started. It never changes.
type opening struct {
	id                 SceneID
	title, description string
	timeScale          float64
	world              *sim.World
	models             []sim.Ball // what added balls are like; none if they vary
	speed              float64    // of added balls that vary, or 0 to vary that too
	still              bool       // added balls start at rest
	fills              bool
	seed               uint64
	balls              int
	gravityUnit        float64
	gravity            float64
}

func (source Source) open(aspect float64) (*opening, error) {
	state, seed, err := source.state(aspect)
	if err != nil {
		return nil, err
	}
	for i := range state.Balls {
		state.Balls[i].Color = cmp.Or(state.Balls[i].Color, render.PaletteColor(i))
	}
	world, err := sim.New(state)
	if err != nil {
		return nil, err
	}
	o := &opening{
		title: source.Scene.Title, description: source.Scene.Description, timeScale: cmp.Or(source.Scene.TimeScale, 1),
		id: SceneID(rand.Uint64()), world: world, fills: source.Fills, seed: seed, balls: len(state.Balls), gravity: state.Gravity,
	}
	// A fall through the arena under 2 units takes a second or two on screen.
	o.gravityUnit = math.Pow(10, math.Round(math.Log10(0.3*state.Arena.Y/o.usualTempo()/o.usualTempo())))
	if spec := source.Random; spec != nil {
		o.speed, o.still = spec.Speed, spec.Still
		if spec.Radius > 0 {
			o.models = []sim.Ball{{Radius: spec.Radius, Velocity: sim.Vec{X: spec.Speed}}}
		}
		return o, nil
	}
	const mostModels = 64
	for i := 0; i < len(state.Balls); i += 1 + len(state.Balls)/mostModels {
		o.models = append(o.models, state.Balls[i])
		o.speed = max(o.speed, state.Balls[i].Velocity.Len())
	}
	return o, nil
}

// usualTempo is the middle of the playing speed's slider.
func (o *opening) usualTempo() float64 {
	if o.timeScale >= tempoStops[0] && o.timeScale <= tempoStops[len(tempoStops)-1] {
		return 1
	}
	return o.timeScale
}

// begin replaces the world with a scene as it started.
func (s *Session) begin(o *opening) {
	s.world, s.tempo, s.energies = o.world.Clone(), o.timeScale, nil
	s.marks = marks{opening: o, size: 1, speed: 1, gravityOn: cmp.Or(o.gravity, 2*o.gravityUnit), painted: o.balls}
	s.refit()
}

// refit gives a filling arena the pane's shape, if the balls fit in it.
func (s *Session) refit() (changed bool) {
	if !s.opening.fills {
		return false
	}
	return s.world.Edit(func(state *sim.State) error {
		old, arena := state.Arena, reshaped(state.Arena, s.aspect)
		if math.Abs(arena.X/old.X-1) < 1e-9 {
			return errNoChange
		}
		stretch := func(p sim.Vec) sim.Vec {
			return sim.Vec{X: min(p.X/old.X, 1) * arena.X, Y: min(p.Y/old.Y, 1) * arena.Y}
		}
		state.Arena, state.ContactStiffness = arena, 0
		for i := range state.Balls {
			state.Balls[i].Position = stretch(state.Balls[i].Position)
		}
		for i := range state.Obstacles {
			o := &state.Obstacles[i]
			MoveObstacle(o, stretch(CentreOf(o)))
		}
		return nil
	}) == nil
}

// Fit tells the session the aspect of the pane that a random scene should fill.
func (seat *Seat) Fit(aspect float64) {
	seat.do(func(s *Session) error {
		if s.aspect = aspect; s.refit() {
			s.jumped()
		}
		return nil
	})
}

// Reset restores the scene as it started.
func (seat *Seat) Reset() {
	seat.do(func(s *Session) error {
		return s.undoably("reset", func() error {
			s.begin(s.opening)
			return nil
		})
	})
}

// Open replaces the scene, or returns why it cannot and leaves the world alone.
func (seat *Seat) Open(next scene.Scene) (SceneID, error) {
	o, err := Source{Scene: next}.open(1)
	if err != nil {
		return 0, err
	}
	// Waiting keeps a burst of opens from piling whole scenes up in the queue.
	seat.await(nil, func(s *Session) error { return s.switchTo(o) })
	return o.id, nil
}

func (s *Session) switchTo(o *opening) error {
	return s.undoably("open", func() error {
		s.begin(o)
		for _, seat := range s.seats {
			seat.selected = render.Thing{}
		}
		return nil
	})
}

// Capture returns the scene as it is once every earlier command has been carried
// out, or false if the session has ended.
func (seat *Seat) Capture() (now scene.Scene, ok bool) {
	ok = seat.await(nil, func(s *Session) error {
		now = scene.Scene{Title: s.opening.title, Description: s.opening.description, TimeScale: s.tempo, State: s.world.State()}
		return nil
	})
	return now, ok
}

package edit

import (
	"cmp"
	"image/color"
	"math"
	"math/rand/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/ballcolor"
	"example.com/carom/tui/internal/pool"
)

// SceneSpec is what a session starts from.
type SceneSpec struct {
	Scene     scene.Scene
	World     *sim.World   // of the scene, if one has been made; opening takes it over
	Random    *sim.Scatter // balls to add to the scene, if any
	FreshSeed bool         // ignore Random's seed, and differ each time
	FitsPane  bool         // the arena keeps its area, and takes the pane's shape
}

// RandomCount is how many balls there are when nothing is asked for.
const RandomCount = 12

// RandomScene is the empty scene that random balls are added to.
func RandomScene() scene.Scene {
	return scene.Scene{
		Title: "Random balls", TimeScale: 1, State: sim.State{Arena: sim.Vec{X: 800, Y: 600}, Restitution: 1},
		View: scene.View{Graphs: []string{"total_energy", "speeds", "temperature", "pressure", "ball.speed"}},
	}
}

// state makes the random balls, if any, for a pane of this aspect.
func (spec SceneSpec) state(aspect float64) (state sim.State, seed uint64, err error) {
	state = spec.Scene.State.Clone()
	if spec.Random == nil {
		return state, 1, nil
	}
	scatter := *spec.Random
	if spec.FreshSeed {
		scatter.Seed = rand.Uint64()
	}
	if spec.FitsPane {
		shaped := state
		shaped.Arena = reshaped(state.Arena, aspect)
		if err := shaped.Scatter(scatter); err == nil { // if not, the plain shape may have room
			return shaped, scatter.Seed, nil
		}
	}
	err = state.Scatter(scatter)
	return state, scatter.Seed, err
}

// reshaped keeps the area, so a resize does not change how crowded the balls are.
func reshaped(arena sim.Vec, aspect float64) sim.Vec {
	const slimmest = 12
	aspect = max(1.0/slimmest, min(aspect, slimmest))
	width := math.Sqrt(arena.X * arena.Y * aspect)
	return sim.Vec{X: width, Y: width / aspect}
}

// SceneID tells a scene that has been opened from every other, even from the same file.
type SceneID uint64

// InitialScene is a scene as it started. It never changes.
type InitialScene struct {
	ID                 SceneID
	Title, Description string
	View               scene.View
	Units              scene.Units
	FitsPane           bool // the arena takes the pane's shape

	timeScale   float64
	world       *sim.World
	game        pool.Game
	firstBall   sim.Ball
	models      []sim.Ball // what added balls are like; none if they vary
	ownBalls    []sim.Ball // where added balls go once there is no other
	speed       float64    // of added balls that vary, or 0 to vary that too
	still       bool       // added balls start at rest
	areRandom   bool       // the balls' sizes follow from their number
	seed        uint64
	gravityUnit float64
	partBytes   int // of its points and bitmaps, which a footprint leaves out
}

// Open makes the world, for a pane of this aspect. For a large one that takes a while.
func (spec SceneSpec) Open(aspect float64) (*InitialScene, error) {
	state, world, seed := spec.Scene.State, spec.World, uint64(1)
	var err error
	if world == nil {
		state, seed, err = spec.state(aspect)
		if err != nil {
			return nil, err
		}
		world, err = sim.New(state)
		if err != nil {
			return nil, err
		}
	}
	for i := range state.Balls { // a colour costs nothing to set
		number := world.Number(sim.KindBall, i)
		if b, _ := world.Ball(number); b.Color == (color.RGBA{}) {
			b.Color = ballcolor.Nth(number - 1)
			err = cmp.Or(err, world.SetBall(number, b))
		}
	}
	if err != nil {
		return nil, err
	}
	world.IsStill() // builds the solver, so that no key has to
	o := &InitialScene{
		Title: spec.Scene.Title, Description: spec.Scene.Description, timeScale: cmp.Or(spec.Scene.TimeScale, 1),
		ID: SceneID(rand.Uint64()), world: world, FitsPane: spec.FitsPane, seed: seed, View: spec.Scene.View, Units: spec.Scene.Units,
	}
	for i := range state.Obstacles {
		o.partBytes += bytesOf(&state.Obstacles[i])
	}
	o.firstBall, _ = world.Ball(world.Number(sim.KindBall, 0)) // there may be none
	o.game, err = pool.Start(spec.Scene.Game, world)
	if err != nil {
		return nil, err
	}
	if o.game.IsOn() {
		o.firstBall = o.game.CueBallAtHead(world)
	}
	// A fall through the arena under 2 units takes a second or two on screen.
	o.gravityUnit = math.Pow(10, math.Round(math.Log10(0.3*state.Arena.Y/o.UsualTempo()/o.UsualTempo())))
	if random := spec.Random; random != nil {
		o.speed, o.still, o.areRandom = random.Speed, random.Still, random.Radius == 0
		o.ownBalls = random.Within.Balls()
		if random.Radius > 0 {
			o.models = []sim.Ball{{Radius: random.Radius, Velocity: sim.Vec{X: random.Speed}}}
		}
		return o, nil
	}
	const mostModels = 64
	for i := 0; i < len(state.Balls); i += 1 + len(state.Balls)/mostModels {
		o.models = append(o.models, state.Balls[i])
		o.speed = max(o.speed, state.Balls[i].Velocity.Len())
	}
	o.ownBalls = o.models
	for _, source := range state.Sources[:min(len(state.Sources), mostModels)] {
		o.models, o.speed = append(o.models, source.Ball), max(o.speed, source.Ball.Velocity.Len())
	}
	return o, nil
}

// NewWorld returns the world as it started. Any goroutine may call it.
func (o *InitialScene) NewWorld() *sim.World { return o.world.Clone() }

// Selected is what each viewer has selected as the scene opens. It may not be there.
func (o *InitialScene) Selected() sim.ID {
	if o.View.Selected == 0 {
		return sim.ID{}
	}
	return ballID(o.View.Selected)
}

// UsualTempo is the middle of the playing speed's slider.
func (o *InitialScene) UsualTempo() float64 {
	if o.timeScale >= tempoStops[0] && o.timeScale <= tempoStops[len(tempoStops)-1] {
		return 1
	}
	return o.timeScale
}

// AsOpened is Clone for a stage that has just been made, and may be read but not changed.
func (s *Stage) AsOpened() *Stage {
	if s.arena() != s.Initial.world.Settings().Arena {
		return s.Clone(nil)
	}
	c := *s
	c.World = s.Initial.world
	return &c
}

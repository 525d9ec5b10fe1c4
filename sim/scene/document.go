package scene

import (
	"errors"
	"math"
	"strings"

	"example.com/carom/sim"
)

const (
	currentVersion             = 3
	minTimeScale, maxTimeScale = 1e-30, 1e9
)

// document is a scene file's outermost object.
type document struct {
	Scene
	fills        []sim.Fill
	hasClock     bool                 // it gives a time, so a run may have written it
	ballSettings map[int]*settingNode // for balls past those that it lists
}

var documentObject = describe(object[document]{
	name: "the scene",
	keys: []key[document]{
		field("version", aVersion, itself[document]).always(),
		field("title", aText, func(d *document) *string { return &d.Title }),
		field("description", aText, func(d *document) *string { return &d.Description }),
		field("units", unitsObject.value(), func(d *document) *Units { return &d.Units }),
		field("arena", arenaObject.overlay(), func(d *document) *sim.State { return &d.State }).required(),
		field("gravity", aNumber, func(d *document) *float64 { return &d.State.Gravity }).always(),
		field("restitution", aNumber, func(d *document) *float64 { return &d.State.Restitution }).always(),
		field("friction", aNumber, func(d *document) *float64 { return &d.State.Friction }),
		field("rolling_friction", aNumber, func(d *document) *float64 { return &d.State.RollingFriction }),
		field("walls", wallsObject.overlay(), func(d *document) *sim.State { return &d.State }),
		field("table", tableObject.value(), func(d *document) *sim.Table { return &d.State.Table }).when(func(d *document) bool { return d.State.Table != sim.Table{} }),
		field("time", aNumber, func(d *document) *float64 { return &d.State.Time }).always(),
		field("time_scale", aTimeScale, func(d *document) *float64 { return &d.TimeScale }).always(),
		field("pressed", aSwitch, func(d *document) *bool { return &d.State.Pressed }),
		readOnly("contact_stiffness", func(r *reader, label string, d *document) { d.State.Pressed = r.float(label) > 0 }), // before version 3
		field("view", viewObject.value(), func(d *document) *View { return &d.View }),
		field("game", gameObject.value(), func(d *document) *Game { return &d.Game }).when(func(d *document) bool { return d.Game != Game{} }),
		field("balls", ballList, itself[document]).always(),
		field("fills", listOf("fill", sim.MaxFills, fillObject.value(), onLines), func(d *document) *[]sim.Fill { return &d.fills }),
		field("obstacles", listOf("obstacle", sim.MaxObstacles, obstacleObject.value(), onLines), func(d *document) *[]sim.Obstacle { return &d.State.Obstacles }).always(),
		field("sources", listOf("source", sim.MaxSources, sourceObject.value(), onLines), func(d *document) *[]sim.Source { return &d.State.Sources }),
		field("zones", listOf("zone", sim.MaxZones, zoneObject.value(), onLines), func(d *document) *[]sim.Zone { return &d.State.Zones }),
		field("links", listOf("link", sim.MaxLinks, linkObject.value(), onLines), func(d *document) *[]sim.Link { return &d.State.Links }),
		field("stats", theStats, func(d *document) *Scene { return &d.Scene }),
	},
	initial: document{Scene: Scene{TimeScale: 1, State: sim.State{Restitution: 1}}},
	finish:  func(_ *reader, d *document, keys keySet) { d.hasClock = keys.has("time") },
})

func itself[T any](t *T) *T { return t }

var (
	arenaObject = describe(object[sim.State]{name: "the arena", owner: "the arena's ", keys: []key[sim.State]{
		field("width", aNumber, func(s *sim.State) *float64 { return &s.Arena.X }).required(),
		field("height", aNumber, func(s *sim.State) *float64 { return &s.Arena.Y }).required(),
		field("depth", aNumber, func(s *sim.State) *float64 { return &s.Arena.Z }),
		field("periodic", someAxes, func(s *sim.State) *sim.Axes { return &s.Periodic }),
	}})

	someAxes = scalar(func(r *reader, label string) sim.Axes {
		axes, err := sim.ParseAxes(string(r.rawText(label)))
		if err != nil {
			r.fail("%s: %v", label, err)
		}
		return axes
	}, func(w *writer, axes sim.Axes) { w.quoted(axes.String()) })

	aVersion = value[document]{
		read:  func(r *reader, _ string, _ *document) { r.version() },
		write: func(w *writer, _ *document) { w.float(currentVersion) },
	}

	aTimeScale = scalar(func(r *reader, label string) float64 {
		scale := r.float(label)
		if scale < minTimeScale || scale > maxTimeScale {
			r.fail("%s is %v, but must be from %v to %v", label, scale, minTimeScale, maxTimeScale)
		}
		return scale
	}, (*writer).float)
)

// version only checks the number: every key is read in a file of any version.
func (s *scanner) version() {
	switch version := s.float("version"); {
	case version > currentVersion:
		s.fail("this is a scene of version %v, and this carom reads up to version %d; use a newer carom", version, currentVersion)
	case version < 1 || version != math.Trunc(version):
		s.fail("there is no version %v of the format; write %d", version, currentVersion)
	}
}

// document reads the whole text.
func (r *reader) document() *document {
	d, start := &document{}, r.at
	documentObject.read(r, d)
	r.skipSpace()
	if !r.atEnd() {
		r.fail("found %s after the scene's closing }", r.describeNext())
	}
	if r.err != nil {
		findRootCause(r.scanner, start)
	}
	return d
}

// complete makes a file's scene of a document: it turns the fills into balls, and then
// applies the settings of balls that the text does not list.
func (r *reader) complete(f *File, d *document) error {
	state := &d.State
	centreInDepth(state)
	if before := len(state.Balls); len(d.fills) > 0 && r.err == nil {
		seed := uint64(1)
		if f.Seed != nil {
			seed = *f.Seed
		}
		r.err = state.AddFills(seed, d.fills...)
		f.Filled += len(state.Balls) - before
	}
	if len(d.ballSettings) > 0 {
		r.setBalls(state.Balls, d.ballSettings)
		centreInDepth(state)
	}
	f.Scene = d.Scene
	return r.err
}

// centreInDepth gives a z to each ball, source and fixed point that was read with none.
func centreInDepth(state *sim.State) {
	centre := func(p *sim.Vec) {
		if math.IsNaN(p.Z) {
			p.Z = state.Arena.Z / 2
		}
	}
	for i := range state.Balls {
		centre(&state.Balls[i].Position)
	}
	for i := range state.Sources {
		centre(&state.Sources[i].Ball.Position)
	}
	for i := range state.Links {
		centre(&state.Links[i].Anchor)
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

package edit

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func xy(x, y float64) sim.Vec { return sim.Vec{X: x, Y: y} }

// loggedStage is a stage with its log.
type loggedStage struct {
	*Stage
	log *Log
}

func (s loggedStage) Make(e Edit, selected *sim.ID, times int) error {
	return s.log.Make(s.Stage, e, selected, times)
}

func (s loggedStage) must(t *testing.T, selected *sim.ID, edits ...Edit) {
	t.Helper()
	for _, e := range edits {
		if err := s.Make(e, selected, 1); err != nil {
			t.Fatalf("%s: %v", e.Name, err)
		}
	}
}

func stageOf(t testing.TB, spec SceneSpec, maxBodies int) loggedStage {
	t.Helper()
	o, err := spec.Open(1)
	if err != nil {
		t.Fatal(err)
	}
	s := NewStage(o, 1, maxBodies)
	return loggedStage{s, NewLog(s)}
}

func randomBalls(count int, radius float64) SceneSpec {
	return SceneSpec{Scene: RandomScene(), Random: &sim.Scatter{Count: count, Radius: radius, Seed: 1}, FitsPane: true}
}

// specs are flat and deep, random and built, with and without pockets, links and seams.
func specs(t *testing.T) map[string]SceneSpec {
	t.Helper()
	deep := randomBalls(10, 0)
	deep.Scene.State.Arena.Z, deep.FitsPane = 500, false
	all := map[string]SceneSpec{"random": randomBalls(12, 0), "crowded": randomBalls(8, 90), "deep": deep, "empty": {Scene: EmptyScene()}, "ring": ring()}
	for _, name := range []string{"course", "pool", "cradle", "beats", "chaos"} {
		builtin, err := scene.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		all[name] = SceneSpec{Scene: builtin}
	}
	return all
}

// everyEdit has each kind, and some that are bound to be refused.
func everyEdit(arena sim.Vec) []Edit {
	middle, unit := arena.Scale(0.5), Unit(arena)
	edits := []Edit{
		Add(1), Add(5), Add(-2), Delete(), Shake(), Burst(middle), Tilt(20), ToggleGravity(), ReturnCueBall(), Fit(2), Fit(0.7),
		Fire(sim.Ball{Position: middle, Velocity: xy(unit, 0), Radius: unit}), Fire(sim.Ball{Position: middle, Radius: -1}),
		MoveBy(xy(unit, 0)), MoveTo(middle), Reshape(1.2, 0), Reshape(1, 30), Reshape(1e30, 0), PushBy(xy(unit, 0)), PushTo(middle),
		Strike(Shot{Angle: 30, Speed: unit, Side: 0.3}), Strike(Shot{Speed: math.Inf(1)}), Lift("height", unit), Lift("height", 1e9),
		Fill(sim.Fill{Count: 4, Ball: sim.Ball{Radius: unit / 4}, Temperature: 1}), Fill(sim.Fill{Count: 4, Ball: sim.Ball{Radius: 7 * unit}}),
		Spell("Hi"), Describe("A", "b"), TemplateNamed(BallTemplate).Place(middle), Draw(sim.Obstacle{Shape: sim.Line}),
		Draw(TemplateNamed("Line").Through([]sim.Vec{xy(unit, unit), xy(3*unit, 2*unit)}, arena)),
		Resize("width", func(a *sim.Vec) { a.X *= 1.1 }), Resize("width", func(a *sim.Vec) { a.X /= 1000 }),
		SetPeriodic("x", 0, true), SetPeriodic("x", 0, false), SetPeriodic("y", 1, true), SetPeriodic("z", 2, true),
		ChangeWalls("heat", func(w *Walls) { w.Temperature = sim.Stated(-1) }),
		Change("mass", func(b *Ball) error { b.Mass *= 2; return nil }), Change("mass", func(b *Ball) error { b.Mass = -1; return nil }),
		Set(Restitution, 2), Set(Size, 1.6), Set(Size, 400), Set(Friction, -1), Set(Gravity, math.NaN()), Restart(), Reset(nil),
		Cut(), HangBeside(), Change("angle", func(b *Ball) error { return b.SetAngle(70) }), Change("length", func(l *Link) error { l.SetLength(1.1 * l.Length); return nil }),
		Join(sim.String, End{Point: xy(middle.X, unit)}, End{Point: middle}), Join(sim.Spring, End{Ball: ballID(1)}, End{Ball: ballID(2)}), Join(sim.Rod, End{Ball: ballID(1)}, End{Ball: ballID(1)}),
	}
	for _, template := range Templates() {
		if !template.IsDrawn() && template.Name != "Text" { // which is slow
			edits = append(edits, template.PlaceInTheOpen())
		}
	}
	for p := range Parameters {
		edits = append(edits, Nudge(p, 1), Nudge(p, -1))
	}
	return edits
}

// fingerprint is all of a stage that its future depends on.
type fingerprint struct {
	state   sim.State
	rest    Stage
	entries int
}

func fingerprintOf(s loggedStage) fingerprint {
	rest := *s.Stage
	rest.World, rest.Initial = nil, nil
	return fingerprint{s.World.State(), rest, len(s.log.Entries)}
}

func stormRounds() int {
	if testing.Short() {
		return 1
	}
	return 2
}

// storm calls try with seeded edits and selections on each of specs, and now and then lets the world move.
func storm(t *testing.T, try func(t *testing.T, s loggedStage, e Edit, selected sim.ID, times int)) {
	for name, spec := range specs(t) {
		t.Run(name, func(t *testing.T) {
			s, random := stageOf(t, spec, 200), rand.New(rand.NewPCG(1, 1))
			edits, kinds := everyEdit(s.arena()), append(sim.Kinds(), sim.KindBall, sim.KindObstacle)
			for range stormRounds() {
				for _, i := range random.Perm(len(edits)) {
					kind := kinds[random.IntN(len(kinds))]
					try(t, s, edits[i], s.World.ID(kind, random.IntN(max(s.World.Count(kind), 1))), 1+random.IntN(2))
					if random.IntN(4) == 0 {
						s.World.AdvanceTo(s.World.Time() + 0.02)
					}
				}
			}
		})
	}
}

// One storm checks all three, since the edits are what takes the time.
func TestAnEditReplaysAlikeShowsInASnapshotAndIfRefusedChangesNothing(t *testing.T) {
	var patched sim.Snapshot
	refusals := 0
	storm(t, func(t *testing.T, s loggedStage, e Edit, selected sim.ID, times int) {
		checkpoint, selectedAgain := loggedStage{s.Clone(nil), &Log{slices.Clone(s.log.Entries), s.log.older}}, selected
		before := fingerprintOf(checkpoint)
		s.World.Snapshot(&patched, nil)
		err := s.Make(e, &selected, times)
		s.World.Snapshot(&patched, nil)
		after := fingerprintOf(s)
		if !slices.Equal(patched.Balls, after.state.Balls) {
			t.Fatalf("%q has altered a ball that the snapshot shows as it was", e.Name)
		}
		if !reflect.DeepEqual(fingerprintOf(checkpoint), before) {
			t.Fatalf("%q reaches into a clone", e.Name)
		}
		if IsRefusal(err) { // it is not logged, so it is never replayed
			refusals++
			if selected != selectedAgain || !reflect.DeepEqual(after, before) {
				t.Fatalf("%q is refused with %q, but %+v has become %+v", e.Name, err, before, after)
			}
			return
		}
		errAgain := checkpoint.Make(e, &selectedAgain, times)
		if (err == nil) != (errAgain == nil) || selected != selectedAgain || !reflect.DeepEqual(after, fingerprintOf(checkpoint)) {
			t.Fatalf("%q differs the second time: %v, and then %v", e.Name, err, errAgain)
		}
	})
	if refusals < 75*stormRounds() {
		t.Errorf("only %d edits were refused", refusals)
	}
}

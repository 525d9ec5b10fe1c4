package exact

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

// busySolver is a second into a world with flights, a slide, a ball on a lift, a pendulum and a zone.
func busySolver() *Solver {
	sc := scene{
		gravity: gravity, material: elastic, compounds: piston(xy(30, 30), xy(38, 30), xy(0, -0.1)),
		links:  []model.Link{{Type: model.Rod, B: model.Fixed, Anchor: xy(30, 5), Length: 5}},
		bodies: bodies(ball(33, 9, 0, 0), ball(33, 29, 3.5, -0.1), ball(35, side-1, 0.5, 0)),
	}
	for c := testkit.Seeded(); len(sc.bodies) < 12; {
		sc.bodies = append(sc.bodies, ball(c.Between(2, 20), float64(40-3*len(sc.bodies)), c.Between(-5, 5), c.Between(-5, 5)))
	}
	sc.bodies[3].Surface.Friction = model.Stated(0.2) // so that its spin changes
	s := New(sc.setup(), Apart)
	s.SetZones(model.NewZones([]model.Zone{disc(xy(10, 28), 9)}, &s.Period))
	s.Advance(1, &model.Log{Work: 1e6})
	return s
}

// readingsAt advances a solver, and lists what its caller can see of some bodies and of the whole.
func readingsAt(s *Solver, time float64, ids int32) []float64 {
	s.Advance(time, &model.Log{Work: 1e6})
	readings := []float64{s.UnloggedImpulse(), s.Supplied().Work, float64(s.Tallies()[0].Inside), float64(s.Tallies()[0].Entered)}
	for id := range ids {
		p, v := s.Pose(id)
		readings = append(readings, p.X, p.Y, v.X, v.Y, s.Spin(id).Z)
	}
	return readings
}

func TestReindexingChangesOnlySlotsAndTheClock(t *testing.T) {
	s, untouched := busySolver(), busySolver()
	s.Remove(11)
	untouched.Remove(11)
	for range 40 { // these outgrow the grid, and touch no other
		s.Insert(model.Body{Shape: model.Shape{Radius: 0.01}, Position: xy(22+0.1*float64(s.count()), 35), Mass: 1})
	}
	s.Remove(20)
	s.reindex()
	testkit.Equal(t, "the clock's origin, and its time", [2]float64{s.origin, s.now}, [2]float64{1, 0})
	testkit.Equal(t, "slots", len(s.records), 50)
	testkit.Equal(t, "the grid is outgrown", s.grid.isOutgrown(50), false)
	testkit.Equal(t, "the slots are in order of cell", slices.IsSortedFunc(s.records, func(a, b record) int { return int(a.cell - b.cell) }), true)
	for _, time := range []float64{1, 1.5, 2} {
		want := readingsAt(untouched, time, 11)
		for k, got := range readingsAt(s, time, 11) {
			testkit.Near(t, "reading", got, want[k], 1e-9)
		}
	}
}

func TestACloneHasTheSameFutureAndSharesNothing(t *testing.T) {
	s, old := busySolver(), busySolver()
	readingsAt(old, 2, 0)
	s.untilReindex = 200
	clones := []*Solver{s.Clone(nil), s.Clone(old)}
	now, later := readingsAt(s, 1, 12), readingsAt(s, 20, 12)
	for _, c := range clones {
		testkit.Equal(t, "the present is the same", slices.Equal(readingsAt(c, 1, 12), now), true)
		testkit.Equal(t, "and the future", slices.Equal(readingsAt(c, 20, 12), later), true)
	}
	testkit.Equal(t, "that spans a reindex", s.origin > 0, true)
}

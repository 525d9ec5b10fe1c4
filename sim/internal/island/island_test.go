package island

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

const gravity, floor = 10.0, model.Fixture(3)

// bench moves one island, with no other solver round it.
type bench struct {
	Stepper
	scenery *model.Scenery
	laws    model.Laws
	is      *Island
}

func ball(id int32, position, velocity geom.Vec) Member {
	return Member{ID: id, Body: model.Body{Shape: model.Shape{Radius: 1}, Position: position, Velocity: velocity, Mass: 2}}
}

func begin(t *testing.T, friction float64, segments []geom.Segment, members []Member, touches []Touch, links ...Link) *bench {
	t.Helper()
	b := &bench{laws: model.Laws{Gravity: gravity, Material: model.Material{Friction: friction}}}
	b.scenery = model.NewScenery(geom.Vec{X: 100, Y: 100}, segments, nil, nil).WithBoundaries(model.Boundary{}, []model.Boundary{{}})
	b.is = &Island{Members: members}
	b.is.Join(touches, links, nil, b.scenery, &b.laws)
	testkit.Equal(t, "begun", b.Begin(b.is, gravity, 0, b.scenery, &b.laws), true)
	return b
}

// follow takes steps until one holds a time, or the contacts must change. It returns how far it has got.
func (b *bench) follow(until float64) float64 {
	for b.is.End < until {
		end := b.is.End
		b.is.MoveTo(end)
		b.scenery.Clock.Elapsed = end
		if b.is.IsNew() {
			b.is = b.is.Split()[0]
		}
		isPlanned := b.Continue(b.is, b.scenery, &b.laws)
		if !isPlanned {
			return end
		}
	}
	return until
}

var pivot = geom.Vec{X: 50, Y: 50}

func tied(kind model.LinkType, length float64) Link {
	return Link{Link: model.Link{Type: kind, B: model.Fixed, Anchor: pivot, Length: length}, Ends: [2]int{0, model.Fixed}, IsTaut: kind != model.Spring}
}

func TestAPendulumKeepsItsPeriodAndItsTension(t *testing.T) {
	const length, ellipticK = 5.0, 1.8540746773013719 // for a swing of 90°
	quarter := ellipticK * math.Sqrt(length/gravity)
	b := begin(t, 0, nil, []Member{ball(0, geom.Vec{X: 55, Y: 50}, geom.Vec{})}, nil, tied(model.Rod, length))
	testkit.Equal(t, "time reached", b.follow(9*quarter), 9*quarter)
	position, velocity := b.is.PoseAt(0, 9*quarter)
	testkit.NearVec(t, "position", position, geom.Vec{X: 50, Y: 55}, 1e-6)
	testkit.NearVec(t, "velocity", velocity, geom.Vec{X: -10}, 1e-6)
	b.scenery.Clock.Elapsed = 9 * quarter
	tensions := []float64{0}
	b.FindTensions(tensions, b.is, b.scenery, &b.laws)
	testkit.Near(t, "tension", tensions[0], 3*2*gravity, 1e-5)
}

func TestASpringSwingsAboutItsBalance(t *testing.T) {
	spring := tied(model.Spring, 5)
	spring.Stiffness = 8
	b := begin(t, 0, nil, []Member{ball(0, geom.Vec{X: 50, Y: 55}, geom.Vec{})}, nil, spring)
	testkit.Equal(t, "time reached", b.follow(4), 4)
	position, _ := b.is.PoseAt(0, 4)
	testkit.NearVec(t, "position", position, geom.Vec{X: 50, Y: 57.5 - 2.5*math.Cos(2*4)}, 1e-6)
}

func TestAStepEndsAsASlipDoes(t *testing.T) {
	b := begin(t, 0.2, nil, []Member{ball(0, geom.Vec{X: 50, Y: 99}, geom.Vec{X: 7})}, []Touch{{B: model.Fixed, Fixture: floor}})
	testkit.Near(t, "time", b.follow(5), 1, 1e-7) // 2/7 of the speed, at μ·g
	testkit.NearVec(t, "velocity", b.is.Members[0].Velocity, geom.Vec{X: 5}, 1e-7)
	testkit.NearVec(t, "spin", b.is.Members[0].Spin, geom.Vec{Z: 5}, 1e-6)
}

// The load is gone where g·cos θ = v²/R, so cos θ = (2 + v₀²/gR) / 3.
func TestAStepEndsAsABallLeavesAPeg(t *testing.T) {
	peg := []geom.Segment{geom.NewSegment(pivot, pivot, 3, 0)}
	b := begin(t, 0, peg, []Member{ball(0, geom.Vec{X: 50, Y: 46}, geom.Vec{X: 2})}, []Touch{{B: model.Fixed, Fixture: model.Walls}})
	b.follow(5)
	testkit.Near(t, "cos θ", (50-b.is.Members[0].Position.Y)/4, 0.7, 1e-5)
}

func TestAStepEndsAsABallRunsOffAFace(t *testing.T) {
	shelf := []geom.Segment{geom.NewSegment(geom.Vec{X: 10, Y: 50}, pivot, 0, 0)}
	b := begin(t, 0, shelf, []Member{ball(0, geom.Vec{X: 44, Y: 49}, geom.Vec{X: 2})}, []Touch{{B: model.Fixed, Fixture: model.Walls}})
	testkit.Near(t, "time", b.follow(5), 3, 1e-6)
}

func TestAStackRestsWithItsWeightOnTheFloor(t *testing.T) {
	members := []Member{ball(0, geom.Vec{X: 50, Y: 99}, geom.Vec{}), ball(1, geom.Vec{X: 50, Y: 97}, geom.Vec{})}
	b := begin(t, 0.5, nil, members, []Touch{{B: model.Fixed, Fixture: floor}, {A: 1}})
	b.follow(1)
	impulse := b.is.SumsAt(1).WallImpulse
	testkit.Equal(t, "at rest for ever", b.is.IsAtRest && b.is.End == geom.Never, true)
	testkit.Near(t, "force", impulse/(1-b.is.Start), 4*gravity, 1e-8)
}

func TestSplitPartsMembersWhoseContactHasOpened(t *testing.T) {
	members := []Member{ball(7, geom.Vec{X: 48, Y: 99}, geom.Vec{X: -1}), ball(8, geom.Vec{X: 50, Y: 99}, geom.Vec{}), ball(9, geom.Vec{X: 50, Y: 97}, geom.Vec{})}
	touches := []Touch{{A: 0, B: model.Fixed, Fixture: floor}, {A: 1, B: model.Fixed, Fixture: floor}, {A: 1, B: 0}, {A: 2, B: 1}}
	parts := begin(t, 0, nil, members, touches).is.Split()
	testkit.Equal(t, "parts", len(parts), 2)
	testkit.Equal(t, "ids", [3]int32{parts[0].Members[0].ID, parts[1].Members[0].ID, parts[1].Members[1].ID}, [3]int32{7, 8, 9})
	for k, want := range [][][2]int{{{0, model.Fixed}}, {{0, model.Fixed}, {1, 0}}} {
		var got [][2]int
		for touch := range parts[k].Touches {
			got = append(got, [2]int{touch.A, touch.B})
		}
		if !slices.Equal(got, want) {
			t.Errorf("part %d has the touches %v, want %v", k, got, want)
		}
	}
}

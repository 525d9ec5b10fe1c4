package substep

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/friction"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/link"
	"example.com/carom/sim/internal/stepped/piletest"
	"example.com/carom/sim/internal/stepped/timestep"
	"example.com/carom/sim/internal/testkit"
)

func begin(p *piletest.Pile) *Runner {
	frictions := friction.New(p.Store, p.List, p.Kinematics, p.Contacts, p.Plan, p.Laws)
	s := New(p.Store, p.List, p.Kinematics, p.Contacts, frictions, link.New(p.Store, p.Plan), p.Plan)
	s.Begin(p.Scenery.HasDrives())
	return s
}

func TestAFreeMemberFollowsItsParabola(t *testing.T) {
	p := piletest.New(piletest.Box(0), model.Laws{Gravity: 10}, piletest.Ball(50, 50, 1, -1))
	result, seconds := begin(p).Run(), p.Plan.Length()
	testkit.NearVec(t, "shift", p.Store.Motions[0].Shift, geom.Vec{X: seconds, Y: -seconds + 5*seconds*seconds}, 1e-15)
	testkit.Near(t, "gain", result.Gain, 0, 1e-14)
}

func TestAStackComesToPressWithItsWeight(t *testing.T) {
	p := piletest.New(piletest.Box(0), model.Laws{Gravity: 10}, piletest.Stack(50, 5, 0)...)
	var result timestep.Result
	for range 300 {
		result = begin(p).Run()
		p.Store.Finish(0, 5, 1, p.Plan.Length(), p.Laws)
	}
	testkit.Near(t, "force on the floor", result.WallImpulse/p.Plan.Length(), 50, 1e-6)
	testkit.Near(t, "mean load, over a reduced mass of a half", result.Stress/result.Loaded, 2*(10+20+30+40)/4, 1e-6)
}

func TestASkiddingBallEndsAtFiveSevenths(t *testing.T) {
	p := piletest.New(piletest.Box(0), model.Laws{Gravity: 10, Material: model.Material{Friction: 0.5}}, piletest.Ball(50, 99, 0.7, 0))
	for range 20 {
		begin(p).Run()
		p.Store.Finish(0, 1, 1, p.Plan.Length(), p.Laws)
	}
	testkit.NearVec(t, "velocity", p.Store.Bodies[0].Velocity, geom.Vec{X: 0.5}, 1e-6)
}

func TestAPistonsWorkIsItsImpulseTimesItsSpeed(t *testing.T) {
	p := piletest.New(piletest.Piston(10, 3), model.Laws{}, piletest.Ball(11, 50, 0, 0))
	result := begin(p).Run()
	testkit.Near(t, "work", result.Work, 9, 1e-9)
	testkit.Near(t, "gain", result.Gain, -4.5, 1e-9)
}

func TestAStepThatIsDoneAgainForgetsTheFirstTry(t *testing.T) {
	var motions [2][]kernel.Motion
	for tries := range motions {
		p := piletest.New(piletest.Box(0), model.Laws{Gravity: 10, Material: model.Material{Friction: 0.5}}, piletest.Ball(50, 99, 0.1, 0), piletest.Ball(51.2, 97.4, 0, 0.1))
		s := begin(p)
		for range tries {
			s.Run()
		}
		p.Plan.Substep /= 2
		s.Run()
		motions[tries] = p.Store.Motions
	}
	if !slices.Equal(motions[0], motions[1]) {
		t.Errorf("the motions are %v, and after another try %v", motions[0][:2], motions[1][:2])
	}
}

package bounce

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/piletest"
	"example.com/carom/sim/internal/testkit"
)

func bounced(scenery *model.Scenery, restitution float64, bodies ...model.Body) (p *piletest.Pile, log model.Log, supplied model.Supply) {
	p = piletest.New(scenery, model.Laws{Material: model.Material{Restitution: restitution}}, bodies...)
	p.Find()
	s := New(p.Store, p.List, p.Kinematics, p.Contacts, p.Plan, p.Scenery, p.Laws)
	supplied = s.Bounce(&log)
	s.LogStuck(&model.Links{}, &log)
	return p, log, supplied
}

func TestAHitPassesAlongACradle(t *testing.T) {
	var row []model.Body
	for k := range 10 { // against the order of the sweeps
		row = append(row, piletest.Ball(40+2*float64(k), 50, 0, 0))
	}
	row[9].Velocity.X = -4
	p, log, _ := bounced(piletest.Box(0), 1, row...)
	for i, b := range p.Store.Bodies {
		testkit.Equal(t, "velocity", b.Velocity, row[9-i].Velocity)
	}
	testkit.Equal(t, "hits", log.BallHits, 9)
}

func TestAWallTakesTheTextbooksImpulse(t *testing.T) {
	p, log, _ := bounced(piletest.Box(0), 0.5, piletest.Ball(99, 50, 4, 1))
	testkit.Equal(t, "velocity", p.Store.Bodies[0].Velocity, geom.Vec{X: -2, Y: 1})
	testkit.Equal(t, "hits and impulse", [2]float64{float64(log.WallHits), log.WallImpulse}, [2]float64{1, 6})
}

func TestAPistonDoesTheWorkThatABallGains(t *testing.T) {
	p, _, supplied := bounced(piletest.Piston(10, 3), 1, piletest.Ball(11, 50, -1, 0))
	testkit.Equal(t, "velocity", p.Store.Bodies[0].Velocity, geom.Vec{X: 7})
	testkit.Equal(t, "supply", supplied, model.Supply{Work: (49 - 1) / 2})
	if travel := 7 * p.Plan.Length(); travel > p.List.Groups[0].Margin {
		t.Errorf("it would go %v in the step, which is past its margin", travel)
	}
}

func TestAHotWallGivesTheHeatThatABallGains(t *testing.T) {
	p, _, supplied := bounced(piletest.Box(0).WithBoundaries(model.Boundary{Temperature: model.Stated(50)}, nil), 1, piletest.Ball(99, 50, 1, 0))
	v := p.Store.Bodies[0].Velocity
	testkit.Near(t, "heat", supplied.Heat, (v.Dot(v)-1)/2, 1e-12)
	testkit.Equal(t, "it leaves, and not as from a mirror", v.X < 0 && v.Y != 0, true)
}

func TestStickyBallsAreLoggedAndDoNotBounce(t *testing.T) {
	sticky := piletest.Ball(50, 50, 4, 0)
	sticky.IsSticky = true
	_, log, _ := bounced(piletest.Box(0), 1, sticky, piletest.Ball(52, 50, 0, 0))
	if log.BallHits != 0 || !slices.Equal(log.Stuck, [][2]int32{{0, 1}}) {
		t.Errorf("the log is %+v", log)
	}
}

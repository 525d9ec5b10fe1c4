package kinematic

import (
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/testkit"
)

func TestABodyHasTheSurfacesVelocityWhereItTouches(t *testing.T) {
	store := member.New(true, &member.Indices{})
	store.AdmitSpin()
	store.Add(0, model.Body{Shape: model.Shape{Radius: 2}, Mass: 1})
	s, contacts := New(store), []kernel.Contact{{B: 1}, {B: 1}}
	surface := model.Manifold{Normal: geom.Vec{Y: -1}, Velocity: geom.Vec{X: 7, Y: -1}, Spin: 3}
	s.Add(&contacts[1], surface)
	testkit.Equal(t, "body of still scenery", s.Of(&contacts[0]), nil)
	testkit.Equal(t, "body", *s.Of(&contacts[1]), Body{Velocity: surface.Velocity, Spin: 3})

	// Its top is 2 above its centre, and so goes 3·2 faster.
	s.Integrate(contacts, 0.5)
	testkit.Equal(t, "motion", store.Motions[contacts[1].B], kernel.Motion{Velocity: geom.Vec{X: 1, Y: -1}, Shift: geom.Vec{X: 0.5, Y: -0.5}})
	s.Bodies[0].Work = 5
	s.Start()
	testkit.Equal(t, "work and shift once started again", [2]float64{s.Work(), store.Motions[contacts[1].B].Shift.X}, [2]float64{})
	s.Clear()
	testkit.Equal(t, "motions and rims left", [2]int{len(store.Motions), len(store.Rims)}, [2]int{1 + member.Grounds, 1 + member.Grounds})
}

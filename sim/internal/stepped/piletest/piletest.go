// Package piletest sets up the lower parts of a pile, for the tests of the higher ones. Only tests import it.
package piletest

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/contact"
	"example.com/carom/sim/internal/stepped/friction"
	"example.com/carom/sim/internal/stepped/kinematic"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/timestep"
)

// Side is that of the arena. Its floor is at y = Side.
const Side = 100

// Ball returns one of radius 1 and mass 1.
func Ball(x, y, vx, vy float64) model.Body {
	return model.Body{Shape: model.Shape{Radius: 1}, Position: geom.Vec{X: x, Y: y}, Velocity: geom.Vec{X: vx, Y: vy}, Mass: 1}
}

// Stack returns balls that stand on each other, from the floor up, each sunk into the last by an overlap.
func Stack(x float64, count int, overlap float64) (balls []model.Body) {
	for k := range count {
		balls = append(balls, Ball(x, Side-1-float64(k)*(2-overlap), 0, 0))
	}
	return balls
}

// Box returns an empty arena, which is flat with a depth of 0.
func Box(depth float64) *model.Scenery {
	return model.NewScenery(geom.Vec{X: Side, Y: Side, Z: depth}, nil, nil, nil)
}

// Piston returns a flat arena with an upright wall, which starts from x and moves right at a speed.
func Piston(x, speed float64) *model.Scenery {
	face := geom.Curve{Segment: geom.NewSegment(geom.Vec{X: x}, geom.Vec{X: x, Y: Side}, 0, 0)}
	piston := model.Compound{Drive: geom.Drive{By: geom.Vec{X: speed}, Duration: 1}, Curves: []geom.Curve{face}}
	return model.NewScenery(Box(0).Arena, nil, nil, []model.Compound{piston}).WithBoundaries(model.Boundary{}, []model.Boundary{{}})
}

// Pile is members whose pairs have been listed, and the plan of their first step.
type Pile struct {
	Scenery    *model.Scenery
	Laws       *model.Laws
	Store      *member.Store
	List       *neighbour.List
	Control    timestep.Control
	Plan       *timestep.Plan
	Kinematics *kinematic.Set
	Contacts   *contact.Set
}

// New gives each body its index as its id. Up to 64 keep their order.
func New(scenery *model.Scenery, laws model.Laws, bodies ...model.Body) *Pile {
	p := &Pile{Scenery: scenery, Laws: &laws, Store: member.New(scenery.Dimensions() == 2, &member.Indices{}), Plan: &timestep.Plan{}}
	laws.NoteScenery(scenery)
	for _, b := range bodies {
		laws.NoteTraits(b.Traits)
	}
	if !laws.IsPlain() {
		p.Store.AdmitSpin()
	}
	p.List, p.Kinematics = neighbour.New(p.Store, scenery), kinematic.New(p.Store)
	p.Contacts = contact.New(p.Store, p.List, p.Kinematics, p.Plan, scenery, p.Laws)
	for id, b := range bodies {
		p.List.Join(p.Store.Add(int32(id), b))
	}
	p.List.Advance(0, 0)
	p.Propose()
	p.List.Rebuild(p.Plan)
	p.Propose()
	return p
}

// Propose plans a step from the members as they are.
func (p *Pile) Propose() {
	p.List.Measure()
	*p.Plan = p.Control.Propose(p.List.Stats(), p.Store.Len(), p.List.DriveSpeed(), p.Laws)
	p.List.SetMargins(p.Plan)
}

// Find starts the members and finds their contacts.
func (p *Pile) Find() {
	p.Store.Prepare()
	p.Contacts.Prepare()
	p.Store.Start(0, len(p.Store.Bodies), p.Laws.Gravity*p.Plan.Substep)
	p.List.Run(p.Contacts.FindAmongMembers)
	p.Contacts.FindWithScenery(p.Scenery.HasDrives())
}

// Friction starts that of the contacts that have been found.
func (p *Pile) Friction() *friction.Set {
	s := friction.New(p.Store, p.List, p.Kinematics, p.Contacts, p.Plan, p.Laws)
	s.Prepare()
	p.List.Run(s.Start)
	s.Start(p.List.Scenery())
	return s
}

// PairOf returns that of a member with a higher one, or with the complement of a fixture. It is nil if there is none.
func (p *Pile) PairOf(a, b int32) *neighbour.Pair {
	for k := range p.List.Pairs {
		if pair := &p.List.Pairs[k]; pair.A == a && pair.B == b {
			return pair
		}
	}
	return nil
}

// Floor stands for it in a pair.
const Floor = ^3

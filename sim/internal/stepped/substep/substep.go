// Package substep runs the passes of a pile's step in their order, by the soft step of Box2D v3. In each
// substep the springs are solved, the members are shifted, and the contacts are relaxed.
//
// It imports only buffer, kernel, member, timestep, neighbour, kinematic, contact, friction and link.
package substep

import (
	"math"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/stepped/contact"
	"example.com/carom/sim/internal/stepped/friction"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/kinematic"
	"example.com/carom/sim/internal/stepped/link"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/timestep"
)

// Runner holds nothing between steps.
type Runner struct {
	results   []groupResult
	startedAt float64 // the substep that the motions have been started with; 0 once it has run

	// The bands do each of these side by side. They are bound once, since a method value allocates.
	stages struct{ find, start, solve, next, relax, sum func(*neighbour.Group) }

	store      *member.Store
	list       *neighbour.List
	kinematics *kinematic.Set
	contacts   *contact.Set
	friction   *friction.Set
	links      *link.Set
	plan       *timestep.Plan
}

type groupResult struct {
	timestep.Result
	_ [64]byte // keeps two cores off one cache line
}

// New returns a runner of some parts.
func New(store *member.Store, list *neighbour.List, kinematics *kinematic.Set, contacts *contact.Set, friction *friction.Set, links *link.Set, plan *timestep.Plan) *Runner {
	s := &Runner{store: store, list: list, kinematics: kinematics, contacts: contacts, friction: friction, links: links, plan: plan}
	s.stages.find, s.stages.start, s.stages.solve = s.find, s.start, s.solve
	s.stages.next, s.stages.relax, s.stages.sum = s.next, s.relax, s.sum
	return s
}

// Begin finds the contacts, and starts the first substep. It takes all scenery to stand still, unless it is to give kinematic bodies.
func (s *Runner) Begin(addsKinematics bool) {
	s.store.Prepare()
	s.contacts.Prepare()
	s.friction.Prepare()
	s.startedAt = s.plan.Substep
	s.list.Wake()
	s.list.Run(s.stages.find)
	s.contacts.FindWithScenery(addsKinematics)
	s.friction.Start(s.list.Scenery())
}

// Run solves the step that has begun. It may be called again, with a shorter plan.
func (s *Runner) Run() (result timestep.Result) {
	scenery := s.list.Scenery()
	if s.startedAt != s.plan.Substep {
		s.list.Run(s.stages.start)
		s.start(scenery)
	}
	s.startedAt, s.results = 0, buffer.Sized(s.results, len(s.list.Groups))
	clear(s.results)
	s.kinematics.Start()
	s.links.Start()
	s.friction.ClearDrag()
	solve := s.stages.solve
	for range s.plan.Substeps {
		s.list.Run(solve)
		s.links.Solve()
		s.list.Run(s.stages.relax)
		s.links.Relax()
		solve = s.stages.next
	}
	s.list.Run(s.stages.sum)
	fixed := &s.results[scenery.Index].Result
	s.contacts.Sum(scenery, fixed)
	s.friction.Keep(scenery)
	fixed.Stress, fixed.Loaded, fixed.Depth, fixed.Overlapping = 0, 0, 0, 0
	for k := range s.results {
		result.Add(&s.results[k].Result)
	}
	s.links.Sum(&result)
	result.Work = s.kinematics.Work()
	result.Gain -= result.Work
	return result
}

// fall is the velocity that gravity gives in a substep.
func (s *Runner) fall() float64 { return float64(s.plan.Gravity * s.plan.Substep) }

func (s *Runner) find(g *neighbour.Group) {
	s.store.Start(g.First, g.End, s.fall())
	s.contacts.FindAmongMembers(g)
	s.friction.Start(g)
}

func (s *Runner) start(g *neighbour.Group) {
	s.store.Start(g.First, g.End, s.fall())
	s.contacts.Start(g)
	s.friction.Start(g)
}

func (s *Runner) solve(g *neighbour.Group) {
	contacts, _ := s.contacts.Of(g)
	spring := kernel.NewSoftness(s.plan.Substep)
	kernel.Solve(contacts, s.store.Motions, &spring)
}

// Each pass ends with the scenery, which is rigid, so nothing sinks into a flat
// surface. A group does its own members' part of that as its next stage begins.

func (s *Runner) next(g *neighbour.Group) {
	s.relaxScenery(g)
	s.store.WarmStart(g.First, g.End, s.fall())
	s.solve(g)
}

func (s *Runner) relax(g *neighbour.Group) {
	fixed, _ := s.contacts.WithScenery(g.First, g.End)
	kernel.SolveRigid(fixed, s.store.Motions, s.plan.Substep)
	s.store.Integrate(g.First, g.End, s.plan.Substep)
	if len(s.kinematics.Bodies) > 0 {
		s.kinematics.Integrate(fixed, s.plan.Substep)
	}
	s.friction.Relax(g, g.From, s.contacts.Count(g))
}

func (s *Runner) sum(g *neighbour.Group) {
	result := &s.results[g.Index].Result
	s.relaxScenery(g)
	s.sumMembers(g, result)
	s.contacts.Sum(g, result)
	s.friction.Keep(g)
}

func (s *Runner) relaxScenery(g *neighbour.Group) {
	from, count := s.contacts.SceneryRun(g.First, g.End)
	s.friction.Relax(s.list.Scenery(), from, count)
	s.friction.SumDrag(from, count)
	if len(s.kinematics.Bodies) > 0 {
		s.friction.SumWork(from, count)
	}
	for k := from; k < from+count; k++ {
		if c := &s.contacts.All[k]; c.Impulse > 0 && s.contacts.FixtureOf(&s.contacts.Infos[k]).IsWall() {
			s.results[g.Index].WallImpulse += c.Impulse / s.plan.InverseMassOf(&s.store.Bodies[c.A])
		}
	}
}

func (s *Runner) sumMembers(g *neighbour.Group, result *timestep.Result) {
	fall := float64(s.plan.Gravity * s.plan.Length())
	overshoot := float64(0.5 * fall * s.plan.Substep) // of the substeps, past a parabola
	var travel2, drift2, gain, energy, mass float64
	bodies, members, motions := s.store.Bodies, s.store.Members, s.store.Motions
	for i := g.First; i < g.End; i++ {
		b, m, size := &bodies[i], &motions[i], members[i].Size
		if push := s.store.PushOn(i, fall); push.Dot(push) < 1e-18*fall*fall {
			m.Shift.Y -= overshoot
		}
		if d2 := m.Shift.Dot(m.Shift); d2 > travel2*size*size {
			travel2 = d2 / (size * size)
		}
		if d := b.Position.Add(m.Shift).Sub(members[i].Anchor); d.Dot(d) > drift2*size*size {
			drift2 = d.Dot(d) / (size * size)
		}
		gain += (float64(m.Velocity.Sub(b.Velocity).Dot(m.Velocity.Add(b.Velocity))/2) - float64(s.plan.Gravity*m.Shift.Y)) / b.InverseMass
		energy, mass = energy+m.Velocity.Dot(m.Velocity)/b.InverseMass, mass+1/b.InverseMass
	}
	result.Excess = max(math.Sqrt(travel2)/g.Margin, 1+(math.Sqrt(drift2)-neighbour.Skin)/(neighbour.LeastSkinLeft*g.Margin))
	result.Gain, result.Energy, result.Lift = gain, energy, float64(math.Abs(s.plan.Gravity)*s.plan.Typical*mass)
	if s.store.HasSpin {
		result.Gain += s.store.SpinGain(g.First, g.End)
	}
}

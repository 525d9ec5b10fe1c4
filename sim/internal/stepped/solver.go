// Package stepped moves piles, which have too many contacts to follow one by one. It follows the
// soft step of Box2D v3: contacts are stiff, heavily damped springs, solved implicitly in substeps.
//
// The exact solver owns it and hands it bodies, which are then its members. [Solver.Plan] works out one step
// ahead of the clock, and until the next plan each member moves on a straight path.
//
// The work is done by packages that each import only ones above them here:
//
//	workers     shares tasks among the cores
//	kernel      is the inner loops
//	member      holds the members, and moves them
//	timestep    chooses the length of a step
//	neighbour   lists the pairs that may soon touch, in bands
//	kinematic   stands for driven surfaces
//	link        solves rods, strings and springs
//	contact     finds the pairs that may touch in a step, and keeps their springs
//	friction    does the same for their friction
//	bounce      resolves the fast hits, and those on hot surfaces
//	substep     solves the other contacts
//	sleep       releases the members that are free or still
//	statics     finds the forces in a pile that has been loaded or edited
//
// It imports only geom, model and those.
package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/bounce"
	"example.com/carom/sim/internal/stepped/contact"
	"example.com/carom/sim/internal/stepped/friction"
	"example.com/carom/sim/internal/stepped/kinematic"
	"example.com/carom/sim/internal/stepped/link"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/sleep"
	"example.com/carom/sim/internal/stepped/statics"
	"example.com/carom/sim/internal/stepped/substep"
	"example.com/carom/sim/internal/stepped/timestep"
)

// Skin is the farthest that a member gets from its anchor, in sizes.
const Skin = neighbour.Skin

type (
	// Pose is where a body is, and how it moves.
	Pose = member.Pose
	// Island is a group of members that sleep.
	Island = sleep.Island
	// Index is the caller's record of where the members are.
	Index = neighbour.Index
)

// Solver holds the awake bodies of the piles.
type Solver struct {
	scenery model.Scenery
	laws    model.Laws

	store     *member.Store
	list      *neighbour.List
	control   timestep.Control
	unchecked sleep.Unchecked
	length    float64 // of the planned step, in seconds
	wallForce float64 // its mean

	parts *parts
}

// parts holds nothing between plans, so a clone has none until it needs them.
type parts struct {
	plan       timestep.Plan
	kinematics *kinematic.Set
	links      *link.Set
	contacts   *contact.Set
	sweeper    *bounce.Sweeper
	runner     *substep.Runner
	sorter     *sleep.Sorter
	search     *statics.Search
	left       sleep.Outcome

	share  float64                // of the last step
	finish func(*neighbour.Group) // moves a group's members to there, and measures them
}

// Step is what Plan has decided. Its slices are valid until the next Plan.
type Step struct {
	Length   float64      // seconds
	Until    float64      // the clock's Elapsed at which a drive changes, and the step must be cut short
	Power    float64      // of the drives, over the step
	Virial   float64      // its rate over the step, with periodic walls
	Supplied model.Supply // by the hits at its start
	Released []Pose       // members that fly by events from now on
	Asleep   []*Island    // those that have come to rest
}

// New returns a solver with no members.
func New(setup *model.Setup) *Solver {
	s := &Solver{scenery: *setup.Scenery, store: member.New(setup.Dimensions() == 2)}
	s.list = neighbour.New(s.store, &s.scenery)
	s.SetLaws(setup.Laws)
	return s
}

func (s *Solver) readyParts() *parts {
	if s.parts != nil {
		return s.parts
	}
	p, store, list, scenery, laws := &parts{}, s.store, s.list, &s.scenery, &s.laws
	p.kinematics, p.links = kinematic.New(store), link.New(store, &p.plan)
	p.contacts = contact.New(store, list, p.kinematics, &p.plan, scenery, laws)
	frictions := friction.New(store, list, p.kinematics, p.contacts, &p.plan, laws)
	p.sweeper = bounce.New(store, list, p.kinematics, p.contacts, &p.plan, scenery, laws)
	p.runner = substep.New(store, list, p.kinematics, p.contacts, frictions, p.links, &p.plan)
	p.sorter = sleep.New(store, list, p.contacts, frictions, p.links, &p.plan, scenery, laws)
	p.search = statics.New(store, list, p.contacts, frictions, &p.plan)
	p.finish = func(g *neighbour.Group) {
		store.Finish(g.First, g.End, p.share, s.length, laws)
		g.Stats = store.Measure(g.First, g.End)
	}
	s.parts = p
	return p
}

// Clone returns a solver with the same future.
func (s *Solver) Clone() *Solver {
	c := *s
	c.store, c.parts = s.store.Clone(), nil
	c.list = s.list.Clone(c.store, &c.scenery)
	return &c
}

// Footprint is the size of a clone in bytes.
func (s *Solver) Footprint() int { return s.store.Footprint() + s.list.Footprint() }

// SleeperBytes is about what an island takes for each of its bodies.
func (s *Solver) SleeperBytes() int { return sleep.BytesEach(s.store.HasSpin) }

// SetScenery takes effect with the next plan.
func (s *Solver) SetScenery(scenery *model.Scenery) {
	s.scenery, s.store.IsFlat = *scenery, scenery.Dimensions() == 2
	s.list.ChangeScenery()
}

// SetLaws takes effect with the next plan.
func (s *Solver) SetLaws(laws model.Laws) {
	s.laws, s.store.HasGravity = laws, laws.Gravity != 0
	if !s.store.HasSpin && !laws.IsPlain() {
		s.store.AdmitSpin()
		s.list.AdmitSpin()
	}
}

// After a step that is cut off within this share of it, no member may leave.
// One could otherwise leave and come back for ever in next to no time.
const stalledShare = 1e-3

// Plan moves the members to a share of the last step, drops the rest of it, and
// works out the next, which starts at a time. There must be a member.
func (s *Solver) Plan(share float64, time geom.Clock, index Index, links *model.Links, log *model.Log) (step Step) {
	p, stalled := s.readyParts(), share < stalledShare && s.length > 0
	s.scenery.Clock, p.share = time, share
	step.Until = s.list.Advance(share, s.length)
	s.list.Wake()
	s.list.Run(p.finish)
	s.unchecked.Seconds += float64(share * s.length)

	s.propose()
	log.Spend(s.list.Update(&p.plan, index))
	p.runner.Begin(s.scenery.HasDrives())
	p.links.List(links, &s.scenery.Period)
	step.Supplied = p.sweeper.Bounce(log)
	result := s.solve(log)
	if len(p.kinematics.Bodies) > 0 {
		p.contacts.FindCrushers(log)
	}
	if s.scenery.Period.Wraps {
		step.Virial = result.Energy + p.contacts.Virial() + p.links.Virial()
	}
	p.contacts.Yield(&result)
	p.links.Keep(links)
	p.sweeper.LogStuck(links, log)
	s.control.Adapt(&p.plan, &result)

	s.length = p.plan.Length()
	p.left = sleep.Outcome{Released: p.left.Released[:0], Asleep: p.left.Asleep[:0], WallForce: result.WallImpulse / s.length, Work: result.Work}
	if !stalled {
		p.sorter.Release(&s.unchecked, &p.left)
	}
	s.wallForce = p.left.WallForce
	p.kinematics.Clear()
	s.clearIfEmpty()
	step.Length, step.Power, step.Released, step.Asleep = s.length, p.left.Work/s.length, p.left.Released, p.left.Asleep
	return step
}

func (s *Solver) propose() {
	s.parts.plan = s.control.Propose(s.list.Stats(), s.store.Len(), s.list.DriveSpeed(), &s.laws)
}

// solve runs the step, and again for as long as the control shortens it.
func (s *Solver) solve(log *model.Log) timestep.Result {
	for retries := 0; ; retries++ {
		result := s.parts.runner.Run()
		work := 1 + (len(s.store.Bodies)+len(s.list.Pairs))*(2+s.parts.plan.Substeps)/32
		log.Spend(work)
		s.list.EndStep(work)
		isShortened := s.control.Shorten(&s.parts.plan, &result, retries)
		if !isShortened {
			return result
		}
	}
}

// WallForce is the mean force of the members on the walls, over the planned step.
func (s *Solver) WallForce() float64 { return s.wallForce }

// OverlapShare is the share of the usual overlaps that is allowed.
func (s *Solver) OverlapShare() float64 { return timestep.OverlapShare(s.laws.Gravity, s.store.Len()) }

// Preload guesses the loads of a pile whose springs are already compressed, as
// a saved one's are, so that it does not sag and ring.
func (s *Solver) Preload() {
	p := s.readyParts()
	s.list.Measure()
	s.propose()
	s.list.Rebuild(&p.plan) // the members are still at their anchors
	s.list.SetMargins(&p.plan)
	p.runner.Begin(false)
	p.search.Preload(&s.control)
}

// ResumeSleep follows [Solver.Preload]. It has a pile that was saved asleep go back to sleep with the next plan,
// before the guessed loads can stir it. It trusts an island whose members are all quite still, and are kept so.
func (s *Solver) ResumeSleep() {
	s.parts.search.TrustStill()
	s.unchecked = sleep.Overdue()
}

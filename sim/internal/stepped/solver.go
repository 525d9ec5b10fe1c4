// Package stepped moves piles, which have too many contacts to follow one by one. It follows the
// soft step of Box2D v3: contacts are stiff, heavily damped springs, solved implicitly in substeps.
//
// The exact solver owns a [Solver] for each pile, and hands it bodies, which are then its members. [Solver.Plan] works out one step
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
// It imports only geom, model, buffer and those.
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
	// Indices is what all the piles of a world share.
	Indices = member.Indices
)

// Reach is half the box round its anchor that a member stays within, in an arena of some depth.
func Reach(shape model.Shape, depth float64) geom.Vec { return neighbour.Reach(shape, depth) }

// InReach reports whether two members may touch, while their anchors are an offset apart. They must then be in one pile.
func InReach(a, b model.Shape, offset geom.Vec) bool { return neighbour.InReach(a, b, offset) }

// Solver moves one pile.
type Solver struct {
	scenery model.Scenery
	laws    model.Laws

	store     *member.Store
	list      *neighbour.List
	control   timestep.Control
	unchecked sleep.Unchecked
	length    float64 // of the planned step, in seconds
	isStalled bool    // see stalledShare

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
	counts     []int // see Split

	until  float64                // see Step
	share  float64                // of the last step
	finish func(*neighbour.Group) // moves a group's members to there, and measures them
}

// Step is what Plan has decided. Its slices are valid until the next Plan.
type Step struct {
	Length    float64      // seconds
	Until     float64      // the clock's Elapsed at which a drive changes, and the step must be cut short
	Power     float64      // of the drives, over the step
	WallForce float64      // its mean
	Virial    float64      // its rate over the step, with periodic walls
	Supplied  model.Supply // by the hits at its start
	Released  []Pose       // members that fly by events from now on
	Asleep    []*Island    // those that have come to rest
}

// New returns a solver with no members.
func New(scenery *model.Scenery, laws model.Laws, indices *Indices) *Solver {
	s := &Solver{scenery: *scenery, store: member.New(scenery.Dimensions() == 2, indices)}
	s.list = neighbour.New(s.store, &s.scenery)
	s.SetLaws(laws)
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

// Clone returns a solver with the same future, for a copy of the indices.
func (s *Solver) Clone(indices *Indices) *Solver {
	c := *s
	c.store, c.parts = s.store.Clone(indices), nil
	c.list = s.list.Clone(c.store, &c.scenery)
	return &c
}

// Footprint is the size of a clone in bytes.
func (s *Solver) Footprint() int { return s.store.Footprint() + s.list.Footprint() }

// SleeperBytes is about what an island takes for each of its bodies.
func SleeperBytes(laws *model.Laws) int { return sleep.BytesEach(!laws.IsPlain()) }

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

// Begin moves the members to a share of the last step, and drops the rest of it. It anchors afresh
// those that could go out of reach in the next, which starts at a time. There must be a member.
func (s *Solver) Begin(share float64, time geom.Clock, index Index, log *model.Log) {
	s.finish(share, time)
	s.propose()
	log.Spend(s.list.Update(&s.parts.plan, index))
}

func (s *Solver) finish(share float64, time geom.Clock) {
	p := s.readyParts()
	s.scenery.Clock, p.share = time, share
	p.until = s.list.Advance(share, s.length)
	s.list.Wake()
	s.list.Run(p.finish)
	s.unchecked.Seconds += float64(share * s.length)
	s.length, s.isStalled = 0, s.isStalled || share < stalledShare && s.length > 0
}

// Plan works out the step that has begun.
func (s *Solver) Plan(links *model.Links, log *model.Log) (step Step) {
	p := s.parts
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
	if force := p.contacts.YieldForce(); force < geom.Never {
		p.contacts.Yield(force)
		p.links.Yield(force)
	}
	p.links.Keep(links)
	p.sweeper.LogStuck(links, log)
	s.control.Adapt(&p.plan, &result)

	s.length = p.plan.Length()
	p.left = sleep.Outcome{Released: p.left.Released[:0], Asleep: p.left.Asleep[:0], WallForce: result.WallImpulse / s.length, Work: result.Work}
	if !s.isStalled {
		p.sorter.Release(&s.unchecked, &p.left)
	}
	s.isStalled = false
	p.kinematics.Clear()
	step.Until, step.WallForce = p.until, max(0, p.left.WallForce)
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

// OverlapShare is the share of the usual overlaps that is allowed.
func (s *Solver) OverlapShare() float64 { return timestep.OverlapShare(s.laws.Gravity, s.store.Len()) }

// Preload ends the last step as [Solver.Begin] does, and guesses the loads of a pile whose springs are already compressed,
// as a saved one's are, so that it does not sag and ring. One that may have been asleep goes back to sleep with the next
// plan, before the guess can stir it, if its members are all quite still and are kept so.
func (s *Solver) Preload(share float64, time geom.Clock, maySleep bool) {
	s.finish(share, time)
	s.propose()
	p := s.parts
	s.list.Rebuild(&p.plan)
	s.list.SetMargins(&p.plan)
	p.runner.Begin(false)
	p.search.Preload(&s.control)
	if maySleep {
		p.search.TrustStill()
		s.unchecked = sleep.Overdue()
	}
}

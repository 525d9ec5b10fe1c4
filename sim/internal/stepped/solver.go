// Package stepped moves piles, which have too many contacts to follow one
// by one. It follows the soft step of Box2D v3: contacts are
// stiff, heavily damped springs, solved implicitly in substeps.
//
// The exact solver owns it and hands it bodies, which are then its members
// (members.go). Plan works out one step ahead of the clock:
//
//	timestep.go                       chooses its length, from the state alone
//	pairs.go, anchors.go, reorder.go  keep the neighbour list
//	contacts.go                       finds the pairs that may touch in it
//	bounce.go, heat.go                resolve the fast hits, and those on hot surfaces
//	substep.go, kernel*, result.go    solve the other contacts
//	links.go                          solves rods, strings and springs with them
//	kinematic.go, crush.go            stand for driven surfaces, and stall them
//	yield.go                          relaxes a chain that is locked between scenery
//	islands.go, sleep*.go             release the members that are free or still
//
// Until the next plan, each member moves on a straight path. The passes over the
// members (stages.go) are shared among the cores (workers.go). A world that is not
// plain also has spin (spin.go) and friction (friction*.go, cloth.go), in side arrays. A pile
// that is loaded or edited gets its forces from preload.go and statics.go.
//
// It imports only geom, model, impact and broadphase.
package stepped

import (
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/broadphase"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Solver holds the awake bodies that are in lasting contact.
type Solver struct {
	model.Scenery
	model.Laws

	// These three have an entry for each member, and motions one more for each band's scenery.
	bodies  []body
	members []member
	motions []motion
	indexOf []int32 // by id; only a member's entry means anything
	count   int     // of the members that have not left

	// These are empty in a plain world. They go with bodies, motions and pairs.
	hasSpin   bool
	rotors    []rotor
	rims      []geom.Vec
	tractions []traction

	pairs         []pair
	groups        []group
	neighbourList neighbourList
	stepControl   stepControl
	drives        drives
	slackFreed    float64  // the share of their slack that contacts give up in the next step
	loadShed      float64  // and of their load
	unchecked     struct { // since the islands were last looked at
		steps int
		time  float64
	}
	length    float64 // of the planned step, in seconds
	wallForce float64 // its mean

	scratch
}

// scratch holds nothing between plans.
type scratch struct {
	share           float64 // of the last step, that is being finished
	damping         float64 // of a round of findEquilibrium
	plan            stepPlan
	contacts        []contact
	infos           []contactInfo
	kinematics      []kinematicBody
	links           []link
	candidates      []int32 // for each group, the contacts that a hit may reach
	sceneryMembers  []int32 // the member of each contact with scenery, in order
	startedAt       float64 // the substep that the motions have been started with; 0 once it has run
	unpushed        []geom.Vec
	unpushedRims    []geom.Vec // as unpushed is to the velocities, so this is to the rims
	inverseInertias []float64
	frictions       []frictionConstraint // of each contact, in 3D
	flatFrictions   []flatFriction       // and in 2D
	rollings        []rollingConstraint  // likewise, in a group that has torque
	drags           []geom.Vec           // of each contact with scenery: its friction, summed over the step
	near, displaced []int32
	head, chain     []int32 // see chainPairs; made again if empty
	workerPool      *workerPool
	roots           []int32
	islands         []restSums
	isHeating       bool // this sweep of bounces heeds temperatures
	outcome         Step
	finder          broadphase.Finder
	spheres         []broadphase.Sphere
	buffers         buffers
	fixtures        []model.Fixture
	outline         geom.Outline
	sortOrder       []sortKey
}

// Step is what Plan has decided. Its slices are valid until the next Plan.
type Step struct {
	Length   float64      // seconds
	Until    float64      // the clock's Elapsed at which a drive changes, and the step must be cut short
	Power    float64      // of the drives, over the step
	Supplied model.Supply // by the hits at its start
	Released []Pose       // members that fly by events from now on
	Asleep   []*Island    // those that have come to rest
}

// New returns a solver with no members.
func New(setup *model.Setup) *Solver {
	s := &Solver{Scenery: *setup.Scenery, Laws: setup.Laws}
	s.admitSpin()
	s.clearIfEmpty()
	return s
}

// Clone returns a solver with the same future.
func (s *Solver) Clone() *Solver {
	c := *s
	c.scratch = scratch{}
	c.bodies, c.members, c.motions = slices.Clone(s.bodies), slices.Clone(s.members), slices.Clone(s.motions)
	c.indexOf, c.pairs, c.groups = slices.Clone(s.indexOf), slices.Clone(s.pairs), slices.Clone(s.groups)
	c.rotors, c.rims, c.tractions = slices.Clone(s.rotors), slices.Clone(s.rims), slices.Clone(s.tractions)
	for k := range c.groups {
		c.groups[k].groupOutput = groupOutput{}
	}
	return &c
}

// Footprint is the size of a clone in bytes.
func (s *Solver) Footprint() int {
	const each = unsafe.Sizeof(body{}) + unsafe.Sizeof(member{}) + unsafe.Sizeof(motion{})
	const eachRotor = unsafe.Sizeof(rotor{}) + unsafe.Sizeof(geom.Vec{})
	return int(each)*len(s.bodies) + 4*len(s.indexOf) + int(unsafe.Sizeof(pair{}))*len(s.pairs) +
		int(eachRotor)*len(s.rotors) + int(unsafe.Sizeof(traction{}))*len(s.tractions)
}

// SetScenery takes effect with the next plan.
func (s *Solver) SetScenery(scenery *model.Scenery) {
	s.Scenery, s.neighbourList.stale, s.drives.near = *scenery, true, model.AllDrives
}

// SetLaws takes effect with the next plan. Gravity stays as it is.
func (s *Solver) SetLaws(laws model.Laws) {
	s.Laws = laws
	s.admitSpin()
}

// After a step that is cut off within this share of it, no member may leave.
// One could otherwise leave and come back for ever in next to no time.
const stalledShare = 1e-3

// Plan moves the members to a share of the last step, drops the rest of it, and
// works out the next, which starts at a time. There must be a member.
func (s *Solver) Plan(share float64, time geom.Clock, index Index, links *model.Links, log *model.Log) Step {
	s.drives.leeway -= float64(s.drives.speed * share * s.length)
	s.Clock, s.outcome = time, Step{Released: s.outcome.Released[:0], Asleep: s.outcome.Asleep[:0]}
	s.drives.speed, s.outcome.Until = s.TopSpeed(s.drives.near)
	s.share, s.crossingGroup().end = share, len(s.bodies)
	s.run(finishStage)
	s.unchecked.time += float64(share * s.length)
	stalled := share < stalledShare && s.length > 0

	s.propose()
	log.Spend(s.updatePairs(index))
	s.findContacts(s.HasDrives())
	s.listLinks(links)
	s.bounce(time.Origin+time.Elapsed, log)
	result := s.solveStep(log)
	if len(s.kinematics) > 0 {
		s.findCrushers(log)
	}
	s.yield(&result)
	s.storeLinks(links, log)

	s.length, s.wallForce = s.plan.length(), result.wallImpulse/s.plan.length()
	s.stepControl.adapt(&s.plan, &result, s.count, s.OverlapShare())
	s.slackFreed, s.loadShed = result.slackPaidFor(), result.loadToShed()
	if !stalled {
		s.releaseMembers(&result)
	}
	s.dropKinematics()
	s.outcome.Length, s.outcome.Power = s.length, result.work/s.length
	return s.outcome
}

// WallForce is the mean force of the members on the walls, over the planned step.
func (s *Solver) WallForce() float64 { return s.wallForce }

func sized[T any](buffer []T, n int) []T { return slices.Grow(buffer[:0], n)[:n] }

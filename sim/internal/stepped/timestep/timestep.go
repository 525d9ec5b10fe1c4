// Package timestep chooses the length of a pile's steps, from its state and from the last step's result.
//
// Lengths here are in sizes, times in units of √(size/g) and speeds of
// √(size·g), so a pile behaves alike at any scale.
//
// It imports only geom, model, kernel and member.
package timestep

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/member"
)

const (
	mostSubsteps = 32

	// The substep is as long as it can be while the loads compress the springs by no more than meanOverlap on average.
	meanOverlap = 0.007

	// WorstOverlap is the same for any one spring.
	WorstOverlap = 0.075

	// Overlap that has become slack comes out only as losses pay for it. So the
	// springs are stiffened further, by up to mostStiffening, as it nears these.
	meanLimit, worstLimit, mostStiffening = 0.0092, 0.12, 16

	leastOverlapShare = 0.15

	// DeepOverlap is where a contact begins to be watched. A step that presses one past it, and a third of
	// the way from where it was to DeepestOverlap, is done again in shorter substeps, up to mostRetries times.
	DeepOverlap = 0.085

	// DeepestOverlap is what none should pass.
	DeepestOverlap = 0.118

	mostRetries = 12

	// easingLoads is the push, in mean loads, with which a deep contact is eased out.
	easingLoads = 6

	// The substep falls with the root of the ratio of masses. So the springs take
	// no member to be lighter than the heaviest by more than this. Hits use true masses.
	mostMassRatio = 4000

	// LargePile is the number of members up to which the limits loosen. Short substeps
	// and steps are more exact, and few members can afford them.
	LargePile = 1500

	finestSubstep, coarsestSubstep = 0.003, 0.03
	coarsestTravel                 = 0.5 // of one member in one step

	// In a step the substep lengthens by slowGrowth over the root of the number of
	// members, or by the factor quickGrowth after one contact's hit.
	slowGrowth, quickGrowth = 1.5, 1.25

	// contactMargin is the gap within which even still members get a contact.
	contactMargin = 0.03

	// A margin is this many times the travel that is foreseen. A calm band
	// allows for this share of the fastest speed anywhere.
	headroom, calmShare = 1.25, 0.1

	// bounceSubsteps sets the speed below which a contact does not bounce: what
	// gravity gives in this many of the longest substeps.
	bounceSubsteps = 10

	// longestStill stands for the length of a step in which nothing can move.
	longestStill = 1e30
)

// coarseness is the share of the coarsest substep and travel that a pile is allowed.
func coarseness(members int) float64 { return math.Sqrt(min(float64(members)/LargePile, 1)) }

// MostTravel is how far a member of a pile may fly in one step.
func MostTravel(members int) float64 { return coarsestTravel * coarseness(members) }

// OverlapShare is the share of the usual overlaps that is allowed. With no weight to
// carry, or few members, stiffer contacts cost little.
func OverlapShare(gravity float64, members int) float64 {
	if gravity == 0 {
		return leastOverlapShare
	}
	return max(leastOverlapShare, min(float64(members)/LargePile, 1))
}

// Relief is how the springs give way in a step.
type Relief struct {
	SlackFreed, LoadShed float64 // the shares of their slack and of their load that they give up

	// In a large pile, the few deep contacts give up slack until they push with this
	// stress. That costs the pile nothing, and spares it short substeps.
	EasingStress float64
}

// Plan describes one step.
type Plan struct {
	member.Stats
	Relief
	Typical      float64 // size
	Substeps     int
	Substep      float64 // seconds
	Longest      float64 // substep, whatever the loads
	UsualSubstep float64 // what the mean load and the speeds alone call for
	Margin       float64 // how far a member may go, in its sizes
	BounceSpeed  float64
	DriveSpeed   float64 // the top one of the driven shapes that can reach a member
	OverlapShare float64

	members int
	Gravity float64 // along +y
	fall    float64 // all that presses, in the smallest size
}

// Length is in seconds.
func (p *Plan) Length() float64 { return float64(p.Substep * float64(p.Substeps)) }

// InverseMassOf is what the springs take a member's to be.
func (p *Plan) InverseMassOf(b *member.Body) float64 {
	return geom.Lesser(b.InverseMass, mostMassRatio*p.LeastInverseMass)
}

// Stiffness is the square of the springs' angular frequency.
func (p *Plan) Stiffness() float64 {
	return kernel.SpringPhase * kernel.SpringPhase / (p.Substep * p.Substep)
}

// FreeUntil is the compression, in sizes, at which a contact stops giving up slack. It stands for half the mean load.
// So it falls as one deep contact stiffens them all, or their forces would call for a shorter substep, and so on without end.
func (p *Plan) FreeUntil() float64 {
	share := min(1, p.Substep/p.UsualSubstep)
	return meanOverlap * p.OverlapShare / 2 * share * share
}

// Noise is a speed that the iterations cannot tell from 0.
func (p *Plan) Noise() float64 {
	return float64(1e-9 * (p.TopSpeed + p.DriveSpeed + float64(math.Abs(p.Gravity)*p.Length())))
}

// BandMargin is the margin of members with a top speed, in sizes a second. A calm band gets a narrow one, and so fewer contacts.
func (p *Plan) BandMargin(fastest float64) float64 {
	return p.marginFor(min(p.Fastest, float64(1.5*fastest)+float64(calmShare*p.Fastest)))
}

// KeepWithin shortens the step, if members that a hit has given a top speed would leave their margin.
func (p *Plan) KeepWithin(margin, fastest float64) {
	p.limitTravel((margin-contactMargin/2)/1.1, fastest)
}

// marginFor allows a little more than free flight at a speed, in sizes a second, would cover.
func (p *Plan) marginFor(speed float64) float64 {
	t := p.Length()
	return contactMargin + float64(headroom*(float64(t*speed)+float64(t*t*p.fall/2)))
}

// useSubstep plans as many of a substep as the speeds allow, and as keep what gravity gives in one step below a bounce.
func (p *Plan) useSubstep(substep float64) {
	p.Substep, p.Substeps = substep, mostSubsteps
	if p.fall != 0 {
		p.Substeps = int(min(bounceSubsteps*p.Longest/substep, mostSubsteps))
	}
	p.limitTravel(MostTravel(p.members), p.Fastest)
}

// limitTravel shortens the step, if free flight at a speed would go past a limit.
func (p *Plan) limitTravel(limit, speed float64) {
	allowed := 2 * limit / (speed + math.Sqrt(float64(speed*speed)+float64(2*limit*p.fall)))
	if allowed < p.Length() {
		p.Substeps = int(max(1, allowed/p.Substep+0.3))
		p.Substep = min(p.Substep, allowed/float64(p.Substeps))
	}
}

package contact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/timestep"
)

// A contact that is deeper than this, in sizes, is eased out, and watched for getting too deep.
const hardOverlap = 0.05

// Start takes a group's contacts back to the beginning of the step, for the plan's substep as it now is.
func (s *Set) Start(g *neighbour.Group) {
	contacts, infos := s.Of(g)
	for k := range infos {
		s.list.Pairs[infos[k].Pair].Load = float64(infos[k].Load)
	}
	s.start(contacts, infos)
}

// start gives springs their slack, and applies the last step's loads again. The loop has no branch, so its turns overlap in the processor.
func (s *Set) start(contacts []kernel.Contact, infos []kernel.Info) {
	kept, slackFreed, freeUntil := 1-s.plan.LoadShed, s.plan.SlackFreed, s.plan.FreeUntil()
	compliance, seconds := kept/s.plan.Stiffness(), kept*s.plan.Substep
	pairs, motions := s.list.Pairs, s.store.Motions
	for k := range contacts {
		c, info := &contacts[k], &infos[k]
		p, overlap := &pairs[info.Pair], kernel.Positive(info.Slack-info.Gap)
		compression := float64(kernel.Positive(overlap-p.Slack) * (p.Stiffness * compliance))
		slack := kernel.Positive(overlap - compression)
		// A contact that cannot give way, as in a wedged row, must not be pushed ever harder.
		freed := float64(slackFreed * slack)
		slack -= freed - kernel.Positive(freed-kernel.Positive(float64(freeUntil*info.Size)-compression))
		info.Gap, info.Slack = info.Gap-info.Slack+slack, slack
		c.Gap, c.Impulse = info.Gap, p.Load*seconds
		a, b := &motions[c.A], &motions[c.B]
		a.Velocity = a.Velocity.Add(c.Normal.Scale(c.Impulse * c.ShareA))
		b.Velocity = b.Velocity.Sub(c.Normal.Scale(c.Impulse * c.ShareB))
	}
}

// Sum adds a group's contacts to its result. It also stores them for the next step, and marks the members that are pressed.
func (s *Set) Sum(g *neighbour.Group, result *timestep.Result) {
	contacts, infos := s.Of(g)
	perSubstep, stiffness, overlapShare := 1/s.plan.Substep, s.plan.Stiffness(), s.plan.OverlapShare
	opening, amongMembers := float64(s.plan.BounceSpeed*s.plan.Length()), g != s.list.Scenery()
	deep, deepest := timestep.DeepOverlap, timestep.DeepestOverlap
	if s.laws.Gravity == 0 { // otherwise slack from a larger set would hold up a smaller one
		deep, deepest = float64(deep*overlapShare), float64(deepest*overlapShare)
	}
	var sum, loaded, worst, slackWork, stored, depths, overlapping, worstDepth float64
	pairs, bodies, members := s.list.Pairs, s.store.Bodies, s.store.Members
	for k := range contacts {
		c, info := &contacts[k], &infos[k]
		p, deepening := &pairs[info.Pair], info.Gap-c.Gap
		p.Load, p.Slack, p.Stiffness = c.Impulse*perSubstep, info.Slack, stiffness
		perSize := 1 / info.Size
		depth := float64(kernel.Positive(info.Slack-c.Gap) * perSize)
		if depth > hardOverlap*overlapShare {
			room := kernel.Positive(float64(s.plan.EasingStress*info.Size)/stiffness + c.Gap)
			p.Slack -= min(float64(timestep.SlackDecay*p.Slack), room)
			was := float64((info.Slack - info.Gap) * perSize)
			result.TooDeep = result.TooDeep || depth > deep && depth-was > max((deepest-was)/3, deepest/400)
		}
		depths, worstDepth, overlapping = depths+depth, geom.Greater(worstDepth, depth), overlapping+oneIfPositive(depth)
		// A load that ends in this step has still passed through them, so neither may leave alone.
		if amongMembers && (c.Gap < NearGap*info.Size && -deepening <= opening || info.Load > 0) {
			members[c.A].Pressed, members[c.B].Pressed = true, true
		}
		stress := float64(p.Load * perSize)
		sum, worst, loaded = sum+stress, geom.Greater(worst, stress), loaded+oneIfPositive(stress)
		mass, before, after := c.ShareA/bodies[c.A].InverseMass, kernel.Positive(-info.Gap), kernel.Positive(-c.Gap)
		slackWork, stored = slackWork+float64(p.Load*mass*info.Slack), stored+float64(mass*(after-before)*(after+before))
	}
	if amongMembers { // scenery is rigid
		result.Stored = float64(stiffness * stored / 2)
	}
	result.Stress, result.Loaded, result.WorstStress, result.SlackWork = sum, loaded, worst, slackWork
	result.Depth, result.Overlapping, result.WorstDepth = depths, overlapping, worstDepth
}

// oneIfPositive has no branch, which would be mispredicted.
func oneIfPositive(x float64) float64 { return float64(int64(math.Float64bits(0-x) >> 63)) }

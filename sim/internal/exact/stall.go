package exact

import (
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// strainGauge holds hits and islands to the limit on a drive's force, which is [model.Strain].
type strainGauge struct {
	*system
	chatter  *chatter
	gatherer *gatherer
	push     clusterPush
}

// strainByHit is for a lone hit on a surface that moves. A body that has had little flight
// may be passing the push on, and then bears it with those round it.
func (s *strainGauge) strainByHit(h *hit, blow *impact.Blow) {
	work := blow.Supplied.Work
	bearers := []int32{h.a}
	if work > 0 && h.flight < model.BearingGap*s.shapeOf(h.a).Size() {
		bearers = s.chatter.crowdAround(h.contact, model.BearingGap)
	}
	var load model.Load
	for _, i := range bearers {
		load.Add(1/s.records[i].inverseMass, s.velocityOf(i))
	}
	s.traits[s.records[h.a].id].strain = s.strainAfter(&h.contact, blow, work, h.Material, load)
}

// clusterPush is what the drives have done in the hits of one instant, which count as one.
type clusterPush struct {
	load   model.Load // before the hits
	work   float64
	pushed int32        // the body that was last pushed hardest, or none
	strain model.Strain // its own, once they are over
}

// beginPush is for when the hits of the gathered cluster are about to be resolved.
func (s *strainGauge) beginPush() {
	s.push = clusterPush{pushed: none}
	for k := 1; k < len(s.gatherer.Nodes) && s.HasDrives(); k++ {
		s.push.load.Add(1/s.gatherer.Nodes[k].InverseMass, s.gatherer.Nodes[k].Velocity)
	}
}

// endPush is for when they have been.
func (s *strainGauge) endPush() {
	if s.push.pushed != none {
		s.traits[s.records[s.push.pushed].id].strain = s.push.strain
	}
}

// strainByBlows is for a round of a cluster's hits. What one surface gives, another may take back.
func (s *strainGauge) strainByBlows(blows []impact.Blow) {
	strongest, p := &impact.Blow{}, &s.push
	for k := range blows {
		p.work += blows[k].Supplied.Work
		if blows[k].Supplied.Work > strongest.Supplied.Work {
			strongest = &blows[k]
		}
	}
	if c, con := &s.gatherer.contacts[strongest.Contact], &s.gatherer.Contacts[strongest.Contact]; strongest.Supplied.Work > 0 {
		p.pushed, p.strain = c.a, s.strainAfter(c, strongest, p.work, con.Material, p.load)
	}
}

// strainAfter returns that of a contact's body after some work, and logs a stall if it is too much.
func (s *strainGauge) strainAfter(c *contact, blow *impact.Blow, work float64, material model.Material, load model.Load) model.Strain {
	now, fastest := s.origin+s.now, max(blow.Before[0].Velocity.Len(), blow.After[0].Velocity.Len())
	surface, size := &blow.Before[1], s.shapeOf(c.a).Size()
	speed := material.DriveSpeed(surface.Velocity, c.normal, surface.Spin.Z, size)
	strain := s.traits[s.records[c.a].id].strain.Under(&model.Push{
		From: now, To: now, Work: work, Speed: speed, Size: size, Energy: fastest * fastest / s.records[c.a].inverseMass, Load: load,
	}, s.TotalGravity())
	if strain.Stalls() {
		s.log.Stall(s.Owner(c.fixture))
	}
	return strain
}

// strainOf returns where the strain of an island's pushed member is kept, and what its step makes of that by a time.
func (s *strainGauge) strainOf(is *island.Island, t float64) (own *model.Strain, after model.Strain) {
	pushed := &is.Members[is.Push.Member]
	push := model.Push{From: s.origin + is.Start, To: s.origin + t, Speed: is.Push.Speed, Size: pushed.Size(), Energy: pushed.Mass * pushed.Velocity.Dot(pushed.Velocity)}
	push.Work = is.SumsAt(t).Work
	for k := range is.Members {
		push.Add(is.Members[k].Mass, is.Members[k].Velocity)
	}
	own = &s.traits[pushed.ID].strain
	return own, own.Under(&push, s.TotalGravity())
}

// mustStall reports whether an island's planned step is more than its drive can do.
func (s *strainGauge) mustStall(is *island.Island) bool {
	if is.Push.Speed == 0 || is.IsAtRest {
		return false
	}
	_, strain := s.strainOf(is, is.End)
	return is.Push.IsJammed || strain.Stalls()
}

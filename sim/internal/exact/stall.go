package exact

import (
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// This file holds hits and islands to the limit on a drive's force, which is [model.Strain].

// strainByHit is for a lone hit on a surface that moves. A body that has had little flight
// may be passing the push on, and then bears it with those round it.
func (s *Solver) strainByHit(h *hit, blow *impact.Blow) {
	work := blow.Supplied.Work
	s.group = append(s.group[:0], h.a)
	if work > 0 && h.flight < model.BearingGap*s.shapeOf(h.a).Size() {
		s.group = s.crowdAround(h.contact, model.BearingGap)
	}
	var load model.Load
	for _, i := range s.group {
		load.Add(1/s.records[i].inverseMass, s.velocityOf(i))
	}
	s.strain(&h.contact, blow, work, model.DriveSpeed(blow.Before[1].Velocity, h.normal, h.Friction), load)
}

// strainByBlows is for a round of a cluster's hits. What one surface gives, another may take back.
func (s *Solver) strainByBlows(blows []impact.Blow) {
	strongest, work := &impact.Blow{}, 0.0
	for k := range blows {
		work += blows[k].Supplied.Work
		if blows[k].Supplied.Work > strongest.Supplied.Work {
			strongest = &blows[k]
		}
	}
	if con := &s.gathering.Contacts[strongest.Contact]; strongest.Supplied.Work > 0 {
		s.strain(&s.gathering.contacts[strongest.Contact], strongest, work, model.DriveSpeed(con.Surface.Velocity, con.Normal, con.Friction), s.load)
	}
}

func (s *Solver) strain(c *contact, blow *impact.Blow, work, speed float64, load model.Load) {
	own, now := &s.traits[s.records[c.a].id].strain, s.origin+s.now
	fastest := max(blow.Before[0].Velocity.Len(), blow.After[0].Velocity.Len())
	*own = own.Under(&model.Push{
		From: now, To: now, Work: work, Speed: speed, Size: s.shapeOf(c.a).Size(), Energy: fastest * fastest / s.records[c.a].inverseMass, Load: load,
	}, s.TotalGravity())
	if own.Stalls() {
		s.log.Stall(s.Owner(c.fixture))
	}
}

// strainOf returns where the strain of an island's pushed member is kept, and what its step makes of that by a time.
func (s *Solver) strainOf(is *island.Island, t float64) (own *model.Strain, after model.Strain) {
	pushed := &is.Members[is.Push.Member]
	push := model.Push{From: s.origin + is.Start, To: s.origin + t, Speed: is.Push.Speed, Size: pushed.Size(), Energy: pushed.Mass * pushed.Velocity.Dot(pushed.Velocity)}
	push.Work, _ = is.SumsAt(t)
	for k := range is.Members {
		push.Add(is.Members[k].Mass, is.Members[k].Velocity)
	}
	own = &s.traits[pushed.ID].strain
	return own, own.Under(&push, s.TotalGravity())
}

// mustStall reports whether an island's planned step is more than its drive can do.
func (s *Solver) mustStall(is *island.Island) bool {
	if is.Push.Speed == 0 || is.IsAtRest {
		return false
	}
	_, strain := s.strainOf(is, is.End)
	return is.Push.IsJammed || strain.Stalls()
}

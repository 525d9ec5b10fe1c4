// Package island moves a few bodies that are in lasting contact, by Newton's and Coulomb's laws.
//
// An island begins with one short implicit step, whose solution says which contacts bear a load and which
// slide. From then on those rows hold as equations, and the motion is smooth. It is integrated to a tolerance
// until a load would pull, friction would give way, a slip ends, or a contact runs off its feature.
// The caller then makes a new island. It also does so for a hit, which it finds along the members' paths.
//
//	island.go     the members and their planned step; splitting
//	contact.go    a contact's rows, from its geometry
//	link.go       rods, strings and springs
//	brace.go      rows of them that are too tight to sag
//	stepper.go    the forces and accelerations of a state
//	scale.go      the tolerances
//	implicit.go   the first step
//	smooth.go     the later ones
//	dopri.go      the Runge-Kutta method of those
//	guards.go     where a step must end
//
// It imports only geom, model, buffer, disjoint and constraint.
package island

import (
	"iter"
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/disjoint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Member is a body of an island.
type Member struct {
	ID         int32
	model.Body           // as the step starts
	Path       geom.Path // of its centre, from then
	Travel     float64   // a bound on the length of that
	rim        geom.Path
}

// Touch is a contact of one member with another, or with a fixture. A rod is one too, as is a taut string.
type Touch struct {
	A, B    int // indices of members; B may be model.Fixed
	Fixture model.Fixture
	Link    int32 // the handle, counted from 1; or else 0
}

// Island is bodies that touch, and the step that they are taking.
type Island struct {
	Members    []Member
	Start, End float64 // of the step, as the clock's Elapsed
	IsAtRest   bool    // no centre moves before End, which may be Never
	Pace       float64 // its unit of time, or the seconds in which a member goes its own size if that is less
	Travel     float64 // the most of any member
	Push       Push

	contacts []contact
	links    []Link
	tethers  []tether  // of the taut links, in their order
	sums     geom.Path // from Start on: the drives' work as X, the impulse on the walls as Y, and the virial as Z
	isCut    bool      // the contacts change at End
	isRough  bool      // some contact has friction, without which no spin changes
	isSmooth bool      // it has had a step since the implicit one
	nextStep float64   // seconds; 0 if nothing is known
}

// Push is what the drives do to an island as a step starts.
type Push struct {
	Fixture  model.Fixture // the surface that does the most work
	Member   int           // that it touches
	Speed    float64       // see model.Material.DriveSpeed; 0 if no surface moves
	IsJammed bool          // no motion could keep the bodies out of its way
}

// Reset begins to make an island, in the memory of any that this was. The caller sets so many members, and joins them.
func (is *Island) Reset(members int) {
	*is = Island{Members: buffer.Sized(is.Members, members), contacts: is.contacts[:0], links: is.links[:0], tethers: is.tethers[:0]}
}

// Join gives the members what they touch, and their links. Contacts that earlier islands had start from their forces.
func (is *Island) Join(touches []Touch, links []Link, earlier []*Island, scenery *model.Scenery, laws *model.Laws) {
	members := is.Members
	is.contacts, is.links = slices.Grow(is.contacts, len(touches)), append(is.links, links...)
	for _, t := range touches {
		mend(members, t, scenery)
	}
	for _, t := range touches {
		is.contacts = append(is.contacts, newContact(members, t, scenery, laws))
	}
	for k := 0; k < len(members) && laws.HasTable(); k++ {
		is.contacts = append(is.contacts, newClothContact(members, k, &laws.Table))
	}
	if len(links) > 0 { // so that the matrix of a chain is narrow
		slices.SortStableFunc(is.contacts, func(a, b contact) int { return a.Last() - b.Last() })
	}
	if slices.ContainsFunc(links, func(l Link) bool { return l.IsTaut }) {
		slices.SortStableFunc(is.links, func(a, b Link) int { return max(a.Ends[0], a.Ends[1]) - max(b.Ends[0], b.Ends[1]) })
	}
	is.listTethers()
	for _, old := range earlier {
		is.inherit(old)
	}
}

// Clone returns an island with the same future.
func (is *Island) Clone() *Island {
	c := *is
	c.Members, c.contacts = slices.Clone(is.Members), slices.Clone(is.contacts)
	c.links, c.tethers = slices.Clone(is.links), slices.Clone(is.tethers)
	for k := range c.contacts {
		c.contacts[k].Frictions = slices.Clone(c.contacts[k].Frictions)
	}
	return &c
}

// Footprint is the size of a clone in bytes.
func (is *Island) Footprint() int {
	bytes := int(unsafe.Sizeof(*is)) + int(unsafe.Sizeof(Member{}))*len(is.Members)
	bytes += int(unsafe.Sizeof(Link{}))*len(is.links) + int(unsafe.Sizeof(tether{}))*len(is.tethers)
	for k := range is.contacts {
		bytes += int(unsafe.Sizeof(contact{})) + int(unsafe.Sizeof(constraint.Friction{}))*len(is.contacts[k].Frictions)
	}
	return bytes
}

// elapsed keeps a time within the step, which the clock may be too coarse to end on.
func (is *Island) elapsed(t float64) float64 {
	if is.IsAtRest {
		return t - is.Start
	}
	return min(t-is.Start, is.sums.Length)
}

// PoseAt returns where a member is at a time, and its velocity.
func (is *Island) PoseAt(member int, t float64) (position, velocity geom.Vec) {
	return is.Members[member].Path.At(is.elapsed(t))
}

// AccelerationAt returns a member's at a time.
func (is *Island) AccelerationAt(member int, t float64) geom.Vec {
	return is.Members[member].Path.AccelerationAt(is.elapsed(t))
}

// SpinAt returns a member's at a time.
func (is *Island) SpinAt(member int, t float64) geom.Vec {
	m := &is.Members[member]
	if !is.isRough {
		return m.Spin
	}
	rim, _ := m.rim.At(is.elapsed(t))
	if rim == m.rim.Terms[0] { // so that a spin which nothing acts on keeps its bits
		return m.Spin
	}
	return m.Spin.Add(rim.Sub(m.rim.Terms[0]).Scale(1 / m.Radius))
}

// Sums is what has built up in a step.
type Sums struct {
	Work        float64 // of the drives
	WallImpulse float64
	Virial      float64 // with periodic walls
}

// SumsAt returns those of this step by a time.
func (is *Island) SumsAt(t float64) Sums {
	sums, _ := is.sums.At(is.elapsed(t))
	return Sums{sums.X, sums.Y, sums.Z}
}

// Add adds more.
func (s *Sums) Add(more Sums) {
	s.Work, s.WallImpulse, s.Virial = s.Work+more.Work, s.WallImpulse+more.WallImpulse, s.Virial+more.Virial
}

// Over returns what builds up in some seconds, at these rates.
func (s Sums) Over(seconds float64) Sums {
	return Sums{float64(s.Work * seconds), float64(s.WallImpulse * seconds), float64(s.Virial * seconds)}
}

// MoveTo ends the step at a time, and moves the members there.
func (is *Island) MoveTo(t float64) {
	for k := range is.Members {
		m := &is.Members[k]
		m.Position, m.Velocity = is.PoseAt(k, t)
		m.Spin = is.SpinAt(k, t)
	}
}

// Touches yields the contacts, but for those with the cloth, and every link.
func (is *Island) Touches(yield func(Touch) bool) {
	for k := range is.contacts {
		if c := &is.contacts[k]; !c.IsLoaded && !yield(c.touch()) {
			return
		}
	}
	for k := range is.links {
		if !yield(is.links[k].Touch()) {
			return
		}
	}
}

// Joins reports whether a touch, which is not a link, is one of the contacts.
func (is *Island) Joins(t Touch) bool {
	for k := range is.contacts {
		if c := &is.contacts[k]; c.touch() == t || c.A == t.B && c.B == t.A {
			return true
		}
	}
	return false
}

// Renumber takes the contacts over to other scenery, in which all that they touch is the same.
func (is *Island) Renumber(old, scenery *model.Scenery) {
	for k := range is.contacts {
		if c := &is.contacts[k]; c.isOnScenery() {
			c.fixture = old.Renumbered(c.fixture, scenery)
		}
	}
}

// Contacts returns how many there are, links aside.
func (is *Island) Contacts() int { return len(is.contacts) }

// OneSidedRows returns how many rows can let go: those of the contacts, and of the taut strings.
func (is *Island) OneSidedRows() (rows int) {
	for k := range is.tethers {
		if !is.tethers[k].IsBilateral {
			rows++
		}
	}
	for k := range is.contacts {
		for range is.contacts[k].Rows {
			rows++
		}
	}
	return rows
}

// IsLossless reports whether no contact can take energy away.
func (is *Island) IsLossless() bool {
	for k := range is.contacts {
		if !is.contacts[k].material.IsLossless() {
			return false
		}
	}
	for k := range is.tethers {
		if !is.tethers[k].isLossless {
			return false
		}
	}
	return true
}

// IsNew reports whether the island has had only its implicit step, after which it may split.
func (is *Island) IsNew() bool { return !is.isSmooth }

// Split drops the contacts that have opened, and returns the groups that the others join. It takes the island over.
func (is *Island) Split() []*Island {
	is.dropOpen()
	groupOf, groups := Groups(len(is.Members), is.Touches)
	if groups == 1 {
		return []*Island{is}
	}
	parts, placeOf := make([]*Island, groups), make([]int, len(is.Members))
	for k := range parts {
		parts[k] = &Island{isCut: is.isCut, nextStep: is.nextStep}
	}
	for k, m := range is.Members {
		part := parts[groupOf[k]]
		placeOf[k], part.Members = len(part.Members), append(part.Members, m)
	}
	for _, c := range is.contacts {
		part := parts[groupOf[c.A]]
		c.A = placeOf[c.A]
		if c.B != constraint.Ground {
			c.B = placeOf[c.B]
		}
		part.contacts = append(part.contacts, c)
	}
	tethers := is.tethers
	for _, l := range is.links {
		part := parts[groupOf[l.Ends[0]]]
		l.Ends[0] = placeOf[l.Ends[0]]
		if l.Ends[1] != model.Fixed {
			l.Ends[1] = placeOf[l.Ends[1]]
		}
		part.links = append(part.links, l)
		if l.IsTaut {
			tethers[0].A, tethers[0].B = l.Ends[0], l.Ends[1]
			part.tethers, tethers = append(part.tethers, tethers[0]), tethers[1:]
		}
	}
	return parts
}

func (is *Island) dropOpen() {
	tethers := is.tethers
	for k := range is.links {
		if l := &is.links[k]; l.IsTaut {
			l.IsTaut, tethers = tethers[0].IsClosed, tethers[1:]
		}
	}
	is.tethers = slices.DeleteFunc(is.tethers, func(t tether) bool { return !t.IsClosed })
	is.contacts = slices.DeleteFunc(is.contacts, func(c contact) bool { return !c.IsClosed })
}

// Groups numbers the sets of members that touches join, in the order of their first members.
func Groups(members int, touches iter.Seq[Touch]) (groupOf disjoint.Sets, groups int) {
	groupOf = make(disjoint.Sets, members)
	groupOf.Separate(0, members)
	for t := range touches {
		if t.B != model.Fixed {
			groupOf.Unite(int32(t.A), int32(t.B))
		}
	}
	return groupOf, groupOf.Number()
}

package sim

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"sort"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// LinkType says what a link does to the distance between its ends.
type LinkType string

// The types of link. Their values are the words of a scene file.
const (
	Rod    LinkType = "rod"    // keeps its length
	String LinkType = "string" // keeps its length, or goes slack
	Spring LinkType = "spring" // follows Hooke's law, both ways
)

// LinkTypes returns them all.
func LinkTypes() []LinkType { return []LinkType{Rod, String, Spring} }

// Link joins the centre of a ball to that of another, or to a fixed point. It has no mass, touches nothing, and goes when its ball does.
type Link struct {
	Type LinkType

	// A and B are balls' numbers: in a State, as [State.BallNumber] gives them, and in a World's methods, the lasting ones.
	A, B   int
	Anchor Vec     // length; the fixed point, if B is 0
	Length float64 // length; 0 stands for the distance between the ends

	Stiffness   float64 // of a spring: force for each unit of stretch; above 0
	Damping     float64 // of a spring: force for each unit of the rate of stretch
	Restitution float64 // of a string, as it snaps taut; the State's does not apply

	Cut    Cut // it counts only with HasCut
	HasCut bool
	Color  color.RGBA // the zero value leaves the choice to whoever draws it
}

// Cut is when a link goes.
type Cut struct {
	Time   float64 // seconds, on the State's clock
	Energy float64 // that its ends then gain, from equal and opposite impulses that part them
}

const (
	maxStiffness = 1e30 // and damping

	// lengthTolerance is the share of its length by which a rod or a string may be out, since people round what they type.
	lengthTolerance = 1e-6
)

// BallIndex is the inverse of [State.BallNumber]. It returns −1 if no ball has the number.
func (s *State) BallIndex(number int) int {
	if number >= 1 && number <= len(s.Balls) && s.BallNumber(number-1) == number {
		return number - 1
	}
	if index, found := sort.Find(len(s.Balls), func(i int) int { return number - s.BallNumber(i) }); found {
		return index
	}
	return -1
}

// Ends returns what a link joins. A fixed point is a ball of no size, at rest. The second is the image that is nearest the first.
func (s *State) Ends(l *Link) (a, b Ball) {
	end := func(number int) Ball {
		if index := s.BallIndex(number); index >= 0 {
			return s.Balls[index]
		}
		return Ball{Position: l.Anchor}
	}
	a, b = end(l.A), end(l.B)
	b.Position = s.Beside(b.Position, a.Position)
	return a, b
}

// Span returns the distance between a link's ends.
func (s *State) Span(l *Link) float64 {
	a, b := s.Ends(l)
	return a.Position.Sub(b.Position).Len()
}

// excess is how far a span is from any that the link allows. It is below 0 for a rod that is too long.
func (l *Link) excess(span float64) float64 {
	if l.Type == Spring || l.Length == 0 || l.Type == String && span < l.Length {
		return 0
	}
	return span - l.Length
}

func (l *Link) allows(span float64) bool { return math.Abs(l.excess(span)) <= lengthTolerance*l.Length }

// energy is what a spring holds at a span.
func (l *Link) energy(span float64) float64 {
	if l.Type != Spring || l.Length == 0 {
		return 0
	}
	return float64(l.Stiffness * (span - l.Length) * (span - l.Length) / 2)
}

func (s *State) springEnergy() float64 {
	var sum compensatedSum
	for i := range s.Links {
		if l := &s.Links[i]; l.Type == Spring {
			sum.add(l.energy(s.Span(l)))
		}
	}
	return sum.total()
}

// model takes the solver's ids of the ends.
func (l *Link) model(a, b int32) model.Link {
	link := model.Link{Type: model.Rod, A: a, B: b, Anchor: geom.Vec(l.Anchor), Length: l.Length}
	switch l.Type {
	case Rod:
	case String:
		link.Type, link.Restitution = model.String, l.Restitution
	case Spring:
		link.Type, link.Stiffness, link.Damping = model.Spring, l.Stiffness, l.Damping
	}
	return link
}

// validateLink checks all but whether its length suits its span.
func (s *State) validateLink(l *Link) error {
	switch {
	case s.BallIndex(l.A) < 0:
		return errNoSuchEnd("a", l.A)
	case l.B != 0 && s.BallIndex(l.B) < 0:
		return errNoSuchEnd("b", l.B)
	}
	return s.validateLinkAt(l, s.Span(l))
}

func errNoSuchEnd(key string, number int) error {
	return fmt.Errorf("%s is %d, but there is no ball %d", key, number, number)
}

// validateLinkAt is for a link whose balls are there.
func (s *State) validateLinkAt(l *Link, span float64) error {
	switch {
	case !slices.Contains(LinkTypes(), l.Type):
		return fmt.Errorf("type is %q, but must be one of %q", l.Type, LinkTypes())
	case l.A == l.B:
		return fmt.Errorf("a and b are both ball %d", l.A)
	case l.B == 0 && l.Anchor.Z != 0 && s.Arena.Z == 0:
		return errors.New("b has a z, but the arena has no depth")
	case l.Length == 0 && span == 0 && l.B == 0:
		return errors.New("b is at the ball's centre, which leaves it no length")
	case l.Type == Spring && !(l.Stiffness > 0):
		return positive("stiffness", l.Stiffness)
	}
	return cmp.Or(
		bounded("b's x", l.Anchor.X), bounded("b's y", l.Anchor.Y), bounded("b's z", l.Anchor.Z),
		s.validateSize("length", cmp.Or(l.Length, span, s.Arena.X)), // two balls in one place are about to be parted
		s.validateShortWay(cmp.Or(l.Length, span)),
		within("stiffness", l.Stiffness, 0, maxStiffness), within("damping", l.Damping, 0, maxStiffness), within("restitution", l.Restitution, 0, 1),
		within("the cut's time", l.Cut.Time, -maxTime, maxTime), within("the cut's energy", l.Cut.Energy, 0, maxTemperature),
	)
}

// validateLengths refuses a rod or a string that does not suit its span.
func (s *State) validateLengths() error {
	return validateList(KindLink, s.Links, MaxLinks, func(l *Link) error {
		if span := s.Span(l); !l.allows(span) {
			return fmt.Errorf("length is %v, but the ends of the %s are %.9g apart", l.Length, l.Type, span)
		}
		return nil
	})
}

// fillLengths gives each link that has no length its span.
func (s *State) fillLengths() {
	for i := range s.Links {
		if l := &s.Links[i]; l.Length == 0 {
			l.Length = s.Span(l)
		}
	}
}

// fillNumbers spells out the balls' numbers, for links to find them by.
func (s *State) fillNumbers() {
	if len(s.Links) == 0 {
		return
	}
	last := 0
	for i := range s.Balls {
		last = max(last+1, s.Balls[i].Number)
		if last != i+1 {
			s.Balls[i].Number = last
		}
	}
}

package sim

import (
	"image/color"
	"math"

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

// lengthTolerance is the share of its length by which a rod or a string may be out, since people round what they type.
const lengthTolerance = 1e-6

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

package edit

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
)

// Link is a link as an [Element], with the places of its ends. Its A and B are lasting numbers.
type Link struct {
	sim.Link
	Bob, Base sim.Vec // see [measure.Bob]
	isHeld    bool    // the bob has been swung round by hand, and so is still
}

// Centre implements Element.
func (l *Link) Centre() sim.Vec { return l.Base.Add(l.Bob).Scale(0.5) }

// Pivot implements Element.
func (l *Link) Pivot() sim.Vec { return l.Base }

// CannotRotate implements Element.
func (*Link) CannotRotate() error { return nil }

func (l *Link) arm() sim.Vec { return l.Bob.Sub(l.Base) }

// Angle is in degrees; see [measure.Swing].
func (l *Link) Angle() float64 { return measure.Swing(l.arm()) }

// SetAngle swings the bob round, holds it still, and draws a string taut.
func (l *Link) SetAngle(degrees float64) {
	arm, length := l.arm(), l.arm().Len()
	if l.Type != sim.Spring {
		length = max(l.Length, math.Abs(arm.Z))
	}
	l.isHeld = true
	l.Bob = l.Base.Add(sim.Heading(90 - degrees).Scale(math.Sqrt(length*length - arm.Z*arm.Z))).Add(sim.Vec{Z: arm.Z})
}

// SetLength takes the bob along, unless the link is a spring or is slack. No velocity changes.
func (l *Link) SetLength(length float64) {
	if l.isTaut() {
		l.Bob = l.Base.Add(l.arm().Scale(length / l.arm().Len()))
	}
	l.Length = length
}

// SetType leaves the balls where they are.
func (l *Link) SetType(t sim.LinkType) {
	if span := l.arm().Len(); t == sim.Rod || t == sim.String && span > l.Length {
		l.Length = span
	}
	l.Type = t
}

// Shift moves both ends.
func (l *Link) Shift(by sim.Vec) { l.Bob, l.Base = l.Bob.Add(by), l.Base.Add(by) }

func (l *Link) isTaut() bool { return isTaut(&l.Link, l.arm().Len()) }

// isTaut allows for the give of a link in a pile.
func isTaut(l *sim.Link, span float64) bool { return l.Type != sim.Spring && span > 0.99*l.Length }

func (l *Link) moveTo(centre sim.Vec, box *sim.State) {
	by := box.Beside(centre, l.Centre()).Sub(l.Centre())
	by = stepWithin(l.Base, l.Base.Add(by), box)
	l.Shift(stepWithin(l.Bob, l.Bob.Add(by), box))
}

func (l *Link) reshape(factor, degrees float64, _ *sim.State) error {
	if factor != 1 {
		l.SetLength(l.Length * factor)
	}
	if degrees != 0 {
		l.SetAngle(l.Angle() - degrees)
	}
	return nil
}

func (l *Link) add(s *Stage) (sim.ID, error) {
	if s.World.Count(sim.KindLink) >= s.maxBodies {
		return sim.ID{}, errAtLimit(s.maxBodies, "links")
	}
	number, err := s.World.AddLink(s.completed(l.Link))
	return linkID(number), err
}

func linkID(number int) sim.ID { return sim.ID{Kind: sim.KindLink, Number: number} }

// completed gives a spring with no stiffness a round one, with which it swings in a second or two of play.
func (s *Stage) completed(l sim.Link) sim.Link {
	if l.Type == sim.Spring && l.Stiffness == 0 {
		const radiansASecond = 4.5
		bob, _ := s.World.Ball(measure.Bob(&l)) // the world refuses a link to no ball
		l.Stiffness = printable.Round(bob.Mass*math.Pow(radiansASecond/s.Initial.UsualTempo(), 2), 1)
	}
	return l
}

var errBobOutside = errors.New("the ball would be outside the arena")

func (l *Link) hasRoomFor(bob *sim.Ball, box *sim.State) bool {
	return withinWalls(l.Bob, bob.Radius*(1-1e-9), box) == l.Bob
}

func (l *Link) store(s *Stage, id sim.ID) error {
	was := linkIn(s.World, id.Number)
	if l.Base != was.Base {
		return s.World.Edit(func(state *sim.State) error {
			shift(state, s.World.Index(id.Kind, id.Number), l.Base.Sub(was.Base))
			return nil
		})
	}
	if l.Bob == was.Bob {
		return s.World.SetLink(id.Number, s.completed(l.Link))
	}
	bob, err := s.World.Ball(measure.Bob(&l.Link))
	if !l.hasRoomFor(&bob, s.box()) {
		return errBobOutside
	}
	if err := cmp.Or(err, s.World.SetLink(id.Number, l.Link)); err != nil {
		return err
	}
	set := s.World.SetBall
	if bob.Position = l.Bob; l.isHeld {
		set, bob.Velocity = s.setBob, sim.Vec{}
	}
	if err = set(measure.Bob(&l.Link), bob); err != nil && l.Link != was.Link {
		return PartialError{err}
	}
	return err
}

// shift moves the ends of the link at an index.
func shift(state *sim.State, index int, by sim.Vec) {
	l := &state.Links[index]
	for _, number := range []int{l.A, l.B} {
		if number == 0 {
			l.Anchor = state.Wrap(l.Anchor.Add(by))
		} else {
			b := &state.Balls[state.BallIndex(number)]
			b.Position = withinWalls(b.Position.Add(by), b.Radius, state)
		}
	}
}

// linkIn takes the number of a link that is there.
func linkIn(w *sim.World, number int) *Link {
	l, _ := w.Link(number)
	bob, _ := w.Ball(measure.Bob(&l))
	base, box := l.Anchor, w.Settings()
	if b, err := w.Ball(min(l.A, l.B)); err == nil {
		base = b.Position
	}
	return &Link{Link: l, Bob: bob.Position, Base: box.Beside(base, bob.Position)}
}

func linkAt(s *sim.Snapshot, index int) *Link {
	l := s.Links[index]
	bob, base := measure.Arm(&s.State, &l)
	l.A = s.ID(sim.KindBall, s.BallIndex(l.A)).Number
	if l.B != 0 {
		l.B = s.ID(sim.KindBall, s.BallIndex(l.B)).Number
	}
	return &Link{Link: l, Bob: bob.Position, Base: base.Position}
}

type linkEditor struct{}

func (linkEditor) inWorld(w *sim.World, id sim.ID) Element       { return linkIn(w, id.Number) }
func (linkEditor) inSnapshot(s *sim.Snapshot, index int) Element { return linkAt(s, index) }

func (linkEditor) templates() []Template {
	return []Template{{Name: "Rod", Link: sim.Rod}, {Name: "String", Link: sim.String}, {Name: "Spring", Link: sim.Spring}}
}

// stretch comes after the balls', and keeps how slack or stretched each link is.
func (linkEditor) stretch(state *sim.State, from sim.Vec) {
	for i := range state.Links {
		l := &state.Links[i]
		l.Anchor = stretched(l.Anchor, from, state.Arena)
		a, b := state.Ends(l)
		now := a.Position.Sub(b.Position)
		if before := stretched(now, state.Arena, from).Len(); before > 0 {
			l.Length *= now.Len() / before
		}
	}
}

// keepInside does for a fixed point what is done for a ball, so that a pendulum stays whole.
func (linkEditor) keepInside(state *sim.State, from sim.Vec) {
	for i := range state.Links {
		point := sim.Ball{Position: state.Links[i].Anchor}
		isOutside := Inside(point.Position, 0, from) != point.Position
		carry(&point, from, state)
		if anchor := &state.Links[i].Anchor; isOutside {
			anchor.Z = point.Position.Z
		} else {
			*anchor = state.Wrap(point.Position)
		}
	}
}

// Cut cuts the selected link, or the one that the selected ball hangs by. Unlike deleting, it is part of the run.
func Cut() Edit {
	return Edit{Name: "cut", Role: Plays, Apply: func(s *Stage, selected *sim.ID, _ int) error {
		link := *selected
		if link.Kind == sim.KindBall {
			numbers, hanger := s.World.LinksOf(link.Number), hangerIn(s.World, link.Number)
			if i := slices.IndexFunc(numbers, func(n int) bool { return hanger == nil || *linkIn(s.World, n) == *hanger }); i >= 0 {
				link = linkID(numbers[i])
			}
		}
		if link.Kind != sim.KindLink {
			return ErrNoLink
		}
		return s.World.CutLink(link.Number)
	}}
}

// ErrNoLink is the error of an edit of the selected link.
var ErrNoLink = errors.New("no link is selected: click one, or a ball that hangs by one")

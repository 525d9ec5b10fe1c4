package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

const maxStiffness = 1e30 // and damping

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

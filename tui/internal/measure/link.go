package measure

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"

	"example.com/carom/sim"
)

// MostLinks is how many of the first links are always measured. It keeps a net from filling every sample, and a CSV.
const MostLinks = 32

// Hanger returns the index of the link that a numbered ball hangs by: its first to a fixed point, or else its first to an earlier ball. It is −1 for none.
func Hanger(links []sim.Link, ball int) int {
	found := -1
	for i := range links {
		if l := &links[i]; l.A == ball && l.B == 0 {
			return i
		} else if found < 0 && Bob(l) == ball {
			found = i
		}
	}
	return found
}

// Bob is the number of the ball that hangs by a link, which of two is the later. The other end is its base.
func Bob(l *sim.Link) int { return max(l.A, l.B) }

// Arm returns a link's ends in that order.
func Arm(state *sim.State, l *sim.Link) (bob, base sim.Ball) {
	if bob, base = state.Ends(l); l.B > l.A {
		return base, bob
	}
	return bob, base
}

// Swing is the angle of an arm in degrees, as it is seen from the front: 0 is straight down, and 90 to the right.
func Swing(arm sim.Vec) float64 { return math.Atan2(arm.X, arm.Y) * 180 / math.Pi }

// LinkOf returns the index of a thing that is a link, or else of the link that it hangs by, or −1.
func LinkOf(state *sim.Snapshot, id sim.ID) int {
	switch {
	case id.Kind == sim.KindLink:
		return state.Index(id)
	case id.Kind == sim.KindBall && state.Index(id) >= 0:
		return Hanger(state.Links, state.BallNumber(state.Index(id)))
	}
	return -1
}

// LinkSample is one link at one moment.
type LinkSample struct {
	number                 int // lasting, as the screen shows it
	color                  color.RGBA
	length, angle, tension float64
	rate                   float64 // of what swings: a spring's length, or else the angle in radians
	isSpring               bool
}

// SampleLink measures the link at an index.
func SampleLink(state *sim.Snapshot, index int) LinkSample {
	l := &state.Links[index]
	bob, base := Arm(&state.State, l)
	arm, velocity := bob.Position.Sub(base.Position), bob.Velocity.Sub(base.Velocity)
	s := LinkSample{
		number: state.ID(sim.KindLink, index).Number, color: cmp.Or(l.Color, bob.Color),
		length: arm.Len(), angle: Swing(arm), tension: math.NaN(), isSpring: l.Type == sim.Spring,
		rate: (arm.Y*velocity.X - arm.X*velocity.Y) / (arm.X*arm.X + arm.Y*arm.Y),
	}
	if s.isSpring {
		s.rate = arm.Dot(velocity) / s.length
	}
	if index < len(state.Tensions) {
		s.tension = state.Tensions[index]
	}
	return s
}

// sampleLinks measures the first links, and those of what is chosen.
func sampleLinks(state *sim.Snapshot, chosen []sim.ID) (links []LinkSample) {
	for i := range min(len(state.Links), MostLinks) {
		links = append(links, SampleLink(state, i))
	}
	for _, id := range chosen {
		if i := LinkOf(state, id); i >= MostLinks {
			links = append(links, SampleLink(state, i))
		}
	}
	return links
}

// link returns nil for one that was not measured.
func (s *Sample) link(id sim.ID) *LinkSample {
	if i := slices.IndexFunc(s.links, func(l LinkSample) bool { return l.number == id.Number }); i >= 0 && id.Kind == sim.KindLink {
		return &s.links[i]
	}
	return nil
}

// linkSeries has one for each link, among some things, that was ever measured.
func (r *Recording) linkSeries(q *Quantity, things []sim.ID) (all []series) {
	for _, id := range things {
		var latest *LinkSample
		s := r.worldSeries("", func(s *Sample) float64 {
			if l := s.link(id); l != nil {
				latest = l
				return q.ofLink(l)
			}
			return math.NaN()
		})
		if latest != nil {
			s.name, s.color = "link "+strconv.Itoa(latest.number), latest.color
			all = append(all, s)
		}
	}
	return all
}

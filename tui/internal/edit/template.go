package edit

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/kind"
)

// Template is something that the Build tab can place.
type Template struct {
	Name string

	// Through is set for one that is drawn point by point, and placed by [Draw].
	Through func(points []sim.Vec, arena sim.Vec) sim.Obstacle

	// Link is set for one that is drawn between two ends, and placed by [Join].
	Link sim.LinkType

	// at makes any other, of a round size that suits the arena.
	at func(s *Stage, centre sim.Vec) (Element, error)

	openPlace func(*Stage) sim.Vec // nil for near the middle, clear of other parts
}

// IsDrawn reports whether it takes more than one point to place it.
func (t Template) IsDrawn() bool { return t.Through != nil || t.Link != "" }

// The names of the templates that the screen begins with.
const (
	BallTemplate = "Ball"
	PegTemplate  = "Peg"
)

// Templates lists them all.
func Templates() (all []Template) {
	for editor := range editors.Rows() {
		all = append(all, editor.templates()...)
	}
	return all
}

// TemplateNamed takes a name that one of them has.
func TemplateNamed(name string) Template {
	all := Templates()
	return all[slices.IndexFunc(all, func(t Template) bool { return t.Name == name })]
}

// partTemplate takes a function that makes a part anywhere, given the arena's [Unit].
func partTemplate(name string, newPart func(s *Stage, unit float64) Element) Template {
	return Template{Name: name, at: func(s *Stage, centre sim.Vec) (Element, error) {
		return s.centredOn(centre, newPart(s, Unit(s.arena()))), nil
	}}
}

func (s *Stage) centredOn(centre sim.Vec, e Element) Element {
	e.moveTo(Inside(centre, 0, s.arena()), s.box())
	return e
}

// Unit is a round length that suits an arena. A new peg has it for its radius.
func Unit(arena sim.Vec) float64 {
	side := min(arena.X, arena.Y) / 16
	step := math.Pow(10, math.Floor(math.Log10(side)))
	return math.Round(side/step) * step
}

// Place adds what a template makes at a point, and selects it.
func (t Template) Place(at sim.Vec) Edit {
	return place(func(s *Stage) (Element, error) { return t.at(s, at) })
}

// PlaceInTheOpen is Place, wherever there is room.
func (t Template) PlaceInTheOpen() Edit {
	if t.openPlace == nil {
		t.openPlace = (*Stage).openPlace
	}
	return place(func(s *Stage) (Element, error) { return t.at(s, t.openPlace(s)) })
}

func place(newElement func(*Stage) (Element, error)) Edit {
	return Edit{Name: "place", Apply: func(s *Stage, selected *sim.ID, _ int) error {
		e, err := newElement(s)
		if err != nil {
			return err
		}
		added, err := e.add(s)
		if err == nil {
			*selected = added
		}
		return err
	}}
}

// openPlace walks a spiral out from the middle, to the first roomy point or else the roomiest.
func (s *Stage) openPlace() (best sim.Vec) {
	var taken []sim.Vec
	for _, k := range kind.Parts {
		for i := range s.World.Count(k) {
			taken = append(taken, flat(editors[k].inWorld(s.World, s.World.ID(k, i)).Centre()))
		}
	}
	arena := s.arena()
	roomiest, enough := -1.0, min(arena.X, arena.Y)/4
	for k := 0.0; k < 64 && roomiest < enough; k++ {
		d := sim.Heading(137.5 * k).Scale(0.05 * math.Sqrt(k))
		p, room := sim.Vec{X: arena.X * (0.5 + d.X), Y: arena.Y * (0.5 + d.Y)}, math.Inf(1)
		for _, centre := range taken {
			room = min(room, centre.Sub(p).Len())
		}
		if room > roomiest {
			best, roomiest = p, room
		}
	}
	best.Z = arena.Z / 2
	return best
}

package edit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
)

// Parameter is something that a slider sets.
type Parameter int

// The parameters, and their number.
const (
	Size Parameter = iota
	Speed
	Gravity
	Restitution
	Friction
	Tempo
	Parameters
)

func (p Parameter) String() string { return parameters[p].name }

// Slider is a parameter as it is shown.
type Slider struct {
	Value    string
	Fraction float64 // of the way along
}

// sliderValues is what the sliders know that the world does not.
type sliderValues struct {
	size, speed float64 // multiples of the scene's own
	gravityOn   float64 // what the gravity key switches to
}

var tempoStops = []float64{0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 20}

var parameters = [Parameters]struct {
	name, suffix string
	role         Role
	stops        []float64
	unit         func(*InitialScene) float64 // multiplies the stops; nil for 1
	get          func(*Stage) float64
	set          func(*Stage, float64) error
}{
	Size: {
		name: "Size", suffix: "×", stops: []float64{0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4},
		get: func(s *Stage) float64 { return s.sliders.size }, set: (*Stage).setSize,
	},
	Speed: {
		name: "Speed", suffix: "×", stops: []float64{0.1, 0.2, 0.3, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, 3, 5, 10},
		get: func(s *Stage) float64 { return s.sliders.speed }, set: (*Stage).setSpeed,
	},
	Gravity: {
		name: "Gravity", stops: []float64{0, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 7.5, 10},
		unit: func(o *InitialScene) float64 { return o.gravityUnit },
		get:  func(s *Stage) float64 { return s.World.Settings().Gravity }, set: (*Stage).setGravity,
	},
	Restitution: {
		name: "Bounce", stops: []float64{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1},
		get: func(s *Stage) float64 { return s.World.Settings().Restitution },
		set: func(s *Stage, restitution float64) error { return s.World.SetRestitution(restitution) },
	},
	Friction: {
		name: "Friction", stops: []float64{0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1},
		get: func(s *Stage) float64 { return s.World.Settings().Friction },
		set: func(s *Stage, friction float64) error {
			return s.World.Edit(func(state *sim.State) error {
				state.Friction = friction
				return nil
			})
		},
	},
	Tempo: {
		name: "Playback", role: Transient, suffix: "×", stops: tempoStops, unit: (*InitialScene).UsualTempo,
		get: func(s *Stage) float64 { return s.Tempo },
		set: func(s *Stage, tempo float64) error {
			s.Tempo = tempo
			return nil
		},
	},
}

func (s *Stage) stop(p Parameter, i int) float64 {
	row := &parameters[p]
	if row.unit == nil {
		return row.stops[i]
	}
	return row.stops[i] * row.unit(s.Initial)
}

// stopIndex returns the index of the stop that a parameter is at, plus a half if it is past that one.
func (s *Stage) stopIndex(p Parameter) float64 {
	value, stops := parameters[p].get(s), len(parameters[p].stops)
	for i := range stops {
		if stop := s.stop(p, i); value == stop {
			return float64(i)
		} else if value < stop {
			return float64(i) - 0.5
		}
	}
	return float64(stops) - 0.5
}

// Sliders returns every parameter as it is shown.
func (s *Stage) Sliders() (sliders [Parameters]Slider) {
	for p := range Parameters {
		row := &parameters[p]
		sliders[p] = Slider{printable.Number(row.get(s), 4) + row.suffix, max(0, min(s.stopIndex(p)/float64(len(row.stops)-1), 1))}
	}
	return sliders
}

// Nudge moves a slider one stop up (1) or down (−1).
func Nudge(p Parameter, direction int) Edit {
	name := strings.ToLower(parameters[p].name)
	return Edit{Name: name, Key: fmt.Sprint(name, direction), Repeats: Summed, Role: parameters[p].role, Apply: func(s *Stage, _ *sim.ID, times int) error {
		from := math.Floor(s.stopIndex(p))
		if direction < 0 {
			from = math.Ceil(s.stopIndex(p))
		}
		to := max(0, min(int(from)+direction*times, len(parameters[p].stops)-1))
		if (float64(to)-s.stopIndex(p))*float64(direction) < 0 { // it is off the end
			return ErrNoChange
		}
		return s.slideTo(p, to)
	}}
}

// Slide moves a slider to the stop nearest a share of the way along.
func Slide(p Parameter, share float64) Edit {
	name := strings.ToLower(parameters[p].name)
	return Edit{Name: name, Key: name, Repeats: Superseded, Role: parameters[p].role, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		return s.slideTo(p, int(math.Round(max(0, min(share, 1))*float64(len(parameters[p].stops)-1))))
	}}
}

// beyondStops is how many times past its last stops a multiple may be typed.
const beyondStops = 10

// Set gives a parameter a value that need not be a stop.
func Set(p Parameter, value float64) Edit {
	name, row := strings.ToLower(p.String()), &parameters[p]
	return Edit{Name: name, Key: "set " + name, Repeats: Superseded, Role: row.role, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		least, most := s.stop(p, 0)/beyondStops, s.stop(p, len(row.stops)-1)*beyondStops
		switch {
		case value == row.get(s):
			return ErrNoChange
		case least > 0 && (value < least*(1-1e-9) || value > most*(1+1e-9)):
			return fmt.Errorf("%s must be from %s to %s", name, printable.Number(least, 3), printable.Number(most, 3))
		case p == Restitution && (value < 0 || value > 1):
			return fmt.Errorf("%s must be from 0 to 1", name)
		}
		return row.set(s, value)
	}}
}

func (s *Stage) slideTo(p Parameter, to int) error {
	if s.stopIndex(p) == float64(to) {
		return ErrNoChange
	}
	return parameters[p].set(s, s.stop(p, to))
}

func (s *Stage) setSpeed(speed float64) error {
	scaled := func(b sim.Ball) sim.Vec { return b.Velocity.Scale(speed / s.sliders.speed) }
	was, sources := s.World.Sources(), s.World.Sources()
	for i := range sources {
		sources[i].Ball.Velocity = scaled(sources[i].Ball)
	}
	if err := s.World.SetSources(sources); err != nil {
		return err
	}
	if err := s.setVelocities(scaled); err != nil {
		return errors.Join(err, s.World.SetSources(was))
	}
	s.sliders.speed = speed
	return nil
}

func (s *Stage) setGravity(gravity float64) error {
	was := s.World.Settings().Gravity
	if err := s.World.SetGravity(gravity); err != nil {
		return err
	}
	s.sliders.gravityOn = cmp.Or(was, s.sliders.gravityOn)
	return nil
}

// ToggleGravity switches gravity off, or back to what it last was.
func ToggleGravity() Edit {
	return Edit{Name: "gravity", Key: "gravity on or off", Repeats: Summed, Apply: func(s *Stage, _ *sim.ID, times int) error {
		switch {
		case times%2 == 0:
			return ErrNoChange
		case s.World.Settings().Gravity != 0:
			return s.setGravity(0)
		}
		return s.setGravity(s.sliders.gravityOn)
	}}
}

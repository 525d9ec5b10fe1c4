package live

import (
	"errors"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/plain"
)

// Parameter is something that a slider sets.
type Parameter int

// The parameters, and their number.
const (
	Size Parameter = iota
	Speed
	Gravity
	Restitution
	Tempo
	Parameters
)

// Slider is a parameter as it is shown.
type Slider struct {
	Name, Value string
	Share       float64 // of the way along
}

var tempoStops = []float64{0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 20}

// Balls stop growing at these shares of the arena: a little more, and they jam.
const fullestFlat, fullestDeep = 0.66, 0.45

var errNoRoomToGrow = errors.New("no room for the balls to grow")

var parameters = [Parameters]struct {
	name, suffix string
	stops        []float64
	unit         func(*opening) float64 // multiplies the stops; nil for 1
	get          func(*Session) float64
	set          func(*Session, float64) error
}{
	Size: {
		name: "Size", suffix: "×", stops: []float64{0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4},
		get: func(s *Session) float64 { return s.size }, set: (*Session).setSize,
	},
	Speed: {
		name: "Speed", suffix: "×", stops: []float64{0.1, 0.2, 0.3, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, 3, 5, 10},
		get: func(s *Session) float64 { return s.speed }, set: (*Session).setSpeed,
	},
	Gravity: {
		name: "Gravity", stops: []float64{0, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 7.5, 10},
		unit: func(o *opening) float64 { return o.gravityUnit },
		get:  func(s *Session) float64 { return s.gravity }, set: (*Session).setGravity,
	},
	Restitution: {
		name: "Bounce", stops: []float64{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1},
		get: func(s *Session) float64 { return s.restitution },
		set: func(s *Session, restitution float64) error {
			return s.edit("bounce", func(state *sim.State) error {
				state.Restitution = restitution
				return nil
			})
		},
	},
	Tempo: {
		name: "Tempo", suffix: "×", stops: tempoStops, unit: (*opening).usualTempo,
		get: func(s *Session) float64 { return s.tempo },
		set: func(s *Session, tempo float64) error {
			s.tempo = tempo
			return nil
		},
	},
}

func (s *Session) stop(p Parameter, i int) float64 {
	row := &parameters[p]
	if row.unit == nil {
		return row.stops[i]
	}
	return row.stops[i] * row.unit(s.opening)
}

// place returns the index of the stop that a parameter is at, plus a half if it is past that one.
func (s *Session) place(p Parameter) float64 {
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

func (s *Session) slider(p Parameter) Slider {
	row := &parameters[p]
	return Slider{row.name, plain.Number(row.get(s), 3) + row.suffix, max(0, min(s.place(p)/float64(len(row.stops)-1), 1))}
}

// Nudge moves a slider one stop up (1) or down (−1).
func (seat *Seat) Nudge(p Parameter, direction int) {
	seat.do(func(s *Session) error {
		next := int(math.Floor(s.place(p))) + 1
		if direction < 0 {
			next = int(math.Ceil(s.place(p))) - 1
		}
		if next < 0 || next >= len(parameters[p].stops) {
			return nil
		}
		return parameters[p].set(s, s.stop(p, next))
	})
}

// Slide moves a slider to the stop nearest a share of the way along. Balls grow
// a stop at a time, so that they get as far as there is room for.
func (seat *Seat) Slide(p Parameter, share float64) {
	seat.do(func(s *Session) error {
		row := &parameters[p]
		to := int(math.Round(max(0, min(share, 1)) * float64(len(row.stops)-1)))
		for i := int(s.place(p)) + 1; p == Size && i < to; i++ {
			if err := row.set(s, s.stop(p, i)); err != nil {
				return err
			}
		}
		if s.place(p) == float64(to) {
			return nil
		}
		return row.set(s, s.stop(p, to))
	})
}

// setSize leaves the masses alone, and so the energy.
func (s *Session) setSize(size float64) error {
	return s.undoably("size", func() error {
		err := s.world.Edit(func(state *sim.State) error {
			for i := range state.Balls {
				state.Balls[i].Radius = state.Balls[i].Radius / s.size * size
			}
			state.ContactStiffness = 0
			fullest, across := fullestFlat, min(state.Arena.X, state.Arena.Y)
			if state.Arena.Z > 0 {
				fullest, across = fullestDeep, min(across, state.Arena.Z)
			}
			tooWide := func(b sim.Ball) bool { return 2*b.Radius > 0.98*across }
			if size > s.size && (state.Fill() > fullest || slices.ContainsFunc(state.Balls, tooWide)) {
				return sim.ErrNoRoom
			}
			return nil
		})
		if errors.Is(err, sim.ErrNoRoom) {
			return errNoRoomToGrow
		} else if err == nil {
			s.size = size
		}
		return err
	})
}

func (s *Session) setSpeed(speed float64) error {
	return s.undoably("speed", func() error {
		err := s.world.Edit(func(state *sim.State) error {
			for i := range state.Balls {
				state.Balls[i].Velocity = state.Balls[i].Velocity.Scale(speed / s.speed)
			}
			return nil
		})
		if err == nil {
			s.speed = speed
		}
		return err
	})
}

func (s *Session) setGravity(gravity float64) error {
	return s.edit("gravity", func(state *sim.State) error {
		if state.Gravity != 0 {
			s.gravityOn = state.Gravity
		}
		state.Gravity = gravity
		return nil
	})
}

// ToggleGravity switches gravity off, or back to what it last was.
func (seat *Seat) ToggleGravity() {
	seat.do(func(s *Session) error {
		if s.gravity != 0 {
			return s.setGravity(0)
		}
		return s.setGravity(s.gravityOn)
	})
}

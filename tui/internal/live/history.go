package live

import (
	"errors"
	"slices"
	"time"

	"example.com/carom/sim"
)

// defaultHistory is the most memory that checkpoints keep, in bytes.
const defaultHistory = 256 << 20

const (
	// checkpointWork is the computing between checkpoints, and so the most
	// that a rewind has to repeat.
	checkpointWork = 250 * time.Millisecond

	mostCheckpoints = 4096

	// Edits of one kind this close together, as in a drag, are undone as one.
	sameEdit = 400 * time.Millisecond
)

// errNoChange abandons an edit quietly.
var errNoChange = errors.New("nothing to change")

// marks is what goes back in time with the world.
type marks struct {
	opening     *opening
	size, speed float64 // the sliders, as multiples of the scene's own
	gravityOn   float64 // what the gravity key switches to
	painted     int     // how many balls have been given a colour
	paddleHit   *sim.Collision
	baseline    struct{ time, energy, wallImpulse float64 } // at the latest edit

	gravity, restitution float64      // the world's, without the cost of asking it
	paddles              map[int]bool // which obstacles are paddles; never changed once made
}

type checkpoint struct {
	world *sim.World
	marks
	endsWith string // the edit that came next, if this is the moment before one
}

// history is a list of checkpoints in the order that they happened. The world
// is deterministic, so any moment after one, up to the next edit, can be
// had again by advancing a copy.
type history struct {
	checkpoints []checkpoint
	bytes       int
	limit       int
	work        time.Duration // since the last checkpoint
	editedAt    time.Time
}

func (h *history) push(c checkpoint) {
	h.checkpoints, h.bytes, h.work = append(h.checkpoints, c), h.bytes+c.world.Footprint(), 0
	for len(h.checkpoints) > mostCheckpoints || h.bytes > h.limit {
		h.bytes -= h.checkpoints[0].world.Footprint()
		h.checkpoints = slices.Delete(h.checkpoints, 0, 1)
	}
}

// keep drops all but the first n checkpoints.
func (h *history) keep(n int) {
	for _, c := range h.checkpoints[n:] {
		h.bytes -= c.world.Footprint()
	}
	h.checkpoints = slices.Delete(h.checkpoints, n, len(h.checkpoints))
}

func (h *history) played(work time.Duration, world *sim.World, m marks) {
	switch h.work += work; {
	case h.work < checkpointWork:
	case world.Footprint() > h.limit: // replaying from an old one would take ever longer
		h.keep(0)
	default:
		h.push(checkpoint{world: world.Clone(), marks: m})
	}
}

// lastEdit returns the index of the moment before the latest edit, or −1.
func (h *history) lastEdit() int {
	for i, c := range slices.Backward(h.checkpoints) {
		if c.endsWith != "" {
			return i
		}
	}
	return -1
}

// undoably makes a change that can be undone. If it fails it must have changed nothing.
func (s *Session) undoably(name string, change func() error) error {
	h := &s.history
	last := h.lastEdit()
	continues := last >= 0 && h.checkpoints[last].endsWith == name && time.Since(h.editedAt) < sameEdit
	before := checkpoint{marks: s.marks, endsWith: name}
	if !continues {
		before.world = s.world.Clone()
	}
	if err := change(); errors.Is(err, errNoChange) {
		return nil
	} else if err != nil {
		return err
	}
	if continues {
		h.keep(last + 1)
	} else {
		h.push(before)
	}
	h.editedAt = time.Now()
	s.jumped()
	return nil
}

// edit changes the world's state, undoably.
func (s *Session) edit(name string, change func(*sim.State) error) error {
	return s.undoably(name, func() error { return s.world.Edit(change) })
}

// jumped starts a new future from the world as it now is.
func (s *Session) jumped() {
	var state sim.State
	s.world.Peek(&state)
	totals := state.Totals()
	s.baseline.time, s.baseline.wallImpulse = state.Time, s.world.Stats().WallImpulse
	s.baseline.energy = totals.Kinetic + totals.Potential
	s.gravity, s.restitution = state.Gravity, state.Restitution
	s.paddles = map[int]bool{}
	for i, o := range state.Obstacles {
		if isPaddle(o) {
			s.paddles[i] = true
		}
	}
	s.edits++
	s.report = nil
	s.history.push(checkpoint{world: s.world.Clone(), marks: s.marks})
}

// restore goes back to checkpoint i, and plays on from it to a time.
func (s *Session) restore(i int, to float64) {
	h := &s.history
	c := h.checkpoints[i]
	h.keep(i + 1)
	h.checkpoints[i].endsWith, h.editedAt = "", time.Time{}
	if c.opening != s.opening {
		s.tempo = c.opening.timeScale
	}
	s.world, s.marks, s.paused, s.report = c.world.Clone(), c.marks, true, nil
	s.edits++
	s.advance(to, func() bool { return true })
	if s.refit() {
		s.jumped()
	}
}

// Rewind pauses, and goes back a second of play. It stops at an edit, and from
// there goes back to the moment before it.
func (seat *Seat) Rewind() {
	seat.do(func(s *Session) error {
		checkpoints, edit, now := s.history.checkpoints, s.history.lastEdit(), s.world.Time()
		first := edit + 1
		if first == len(checkpoints) || checkpoints[first].world.Time() >= now {
			if edit < 0 {
				s.paused = true
				return errors.New("this is as far back as it goes")
			}
			return s.undo(seat)
		}
		to, i := now-s.tempo, len(checkpoints)-1
		for i > first && checkpoints[i].world.Time() > to {
			i--
		}
		s.restore(i, to)
		return nil
	})
}

// Undo pauses, and goes back to the moment before the latest edit.
func (seat *Seat) Undo() { seat.do(func(s *Session) error { return s.undo(seat) }) }

func (s *Session) undo(seat *Seat) error {
	i := s.history.lastEdit()
	if i < 0 {
		return errors.New("nothing to undo")
	}
	c := s.history.checkpoints[i]
	seat.notify("undone: " + c.endsWith)
	s.restore(i, c.world.Time())
	return nil
}

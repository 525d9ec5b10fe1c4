package live

import "time"

const (
	// A step, or a search for the next collision, gives up after this long.
	longestSearch = 400 * time.Millisecond

	// A step first does so many slices of work, however long a busy machine takes over them.
	leastStepSlices = 400
)

// TogglePause stops or starts the clock.
func (client *Client) TogglePause() {
	client.do(urgent, func(s *Session) error {
		if err := s.checkInterference(client); err != nil && !s.paused {
			return err
		}
		s.paused = !s.paused
		return nil
	})
}

// Hold stops the clock for the length of a drag, unless others share it, or lets it go on.
func (client *Client) Hold(holding bool) {
	client.do(undroppable, func(*Session) error {
		client.holding = holding
		return nil
	})
}

// isInterrupted reports whether a command that began at a time should make way for an urgent one.
func (s *Session) isInterrupted(began time.Time) bool {
	return time.Since(began) >= progressEvery && s.inbox.urgent.Load() > 0
}

// Step pauses, and advances one frame.
func (client *Client) Step() {
	client.send(command{key: "step", run: func(s *Session, _ int) error {
		if err := s.checkInterference(client); err != nil {
			return err
		}
		s.step(time.Now())
		return nil
	}})
}

func (s *Session) step(began time.Time) {
	s.paused, s.report = true, nil
	s.advance(s.stage.World.Time()+frameTime*s.stage.Tempo, func(slices int) bool {
		return (slices < leastStepSlices || time.Since(began) < longestSearch) && !s.isInterrupted(began)
	})
}

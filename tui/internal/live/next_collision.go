package live

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
)

const (
	// searchAhead is how far the search for a collision looks, in seconds at the usual playing speed.
	searchAhead = 3600

	// A leap to the next collision has between these many samples.
	leastLeapSamples, mostLeapSamples = 8, 600
)

// hitSearch watches for the first collision of a body, or of any.
type hitSearch struct {
	body   sim.ID
	found  *sim.Collision
	passed []float64 // the times of other bodies' collisions before it, up to mostPassed
}

// Past this many, it is plain to see that other collisions have gone by.
const mostPassed = 10

func (h *hitSearch) watch(c sim.Collision) (goOn bool) {
	switch {
	case h.found != nil:
	case h.body == sim.ID{} || h.body == c.A.ID || h.body == c.B.ID:
		first := c
		h.found = &first
	case len(h.passed) < mostPassed:
		h.passed = append(h.passed, c.Time)
	}
	return h.found == nil
}

// hasPassedAFew leaves out those at the instant that was found.
func (h *hitSearch) hasPassedAFew() bool {
	return len(h.passed) > 0 && len(h.passed) < mostPassed && h.passed[0] < h.found.Time
}

// NextCollision runs to the next collision, of the selected body if there is
// one, and pauses there. If it finds none, the clock stays where it was.
func (client *Client) NextCollision() {
	client.send(command{key: "next collision", run: func(s *Session, _ int) error { return s.leapToCollision(client) }})
}

func (s *Session) leapToCollision(client *Client) error {
	if err := s.checkInterference(client); err != nil {
		return err
	}
	s.takeBaseline()
	s.paused = true
	began, body := time.Now(), client.selected
	if !s.stage.World.Has(body) || body.Kind != sim.KindBall && body.Kind != sim.KindObstacle { // nothing else collides
		body = sim.ID{}
	}
	leap, err := s.timeToCollision(body, began)
	if err != nil {
		return err
	}
	search := hitSearch{body: body}
	s.watch(search.watch)
	every := max(min(sampleEvery*s.stage.Tempo, leap/leastLeapSamples), leap/mostLeapSamples)
	s.runTo(math.Inf(1), every, func(int) bool { return search.found == nil })
	s.report, s.midway = search.found, true
	if search.hasPassedAFew() { // placing a ball selects it, so the viewer may not have meant this
		client.notify("passed other hits, on to that of the selected " + string(body.Kind))
	}
	s.afterAdvance(time.Since(began))
	return nil
}

// timeToCollision searches in a copy of the world, so that the world itself need not move in vain.
func (s *Session) timeToCollision(body sim.ID, began time.Time) (float64, error) {
	search, from, scout := hitSearch{body: body}, s.stage.World.Time(), s.stage.World.Clone()
	scout.Watch(search.watch)
	for {
		arrived := scout.AdvanceWithin(from+searchAhead*s.stage.Initial.UsualTempo(), workSlice)
		if search.found != nil {
			return search.found.Time - from, nil
		}
		if arrived || time.Since(began) >= longestSearch || s.isInterrupted(began) {
			return 0, fmt.Errorf("no collision in the next %s", printable.Measured(scout.Time()-from, 2, cmp.Or(s.stage.Initial.Units.Time, "s")))
		}
	}
}

package ui

import "time"

const (
	// A link that keeps frames waiting for this fraction of the time gets fewer colours.
	congestedFraction = 0.3

	// A terminal that answers sooner is itself what holds frames up. It keeps its colours while play is not choppy.
	nearTrip = 25 * time.Millisecond

	// A link gets them back after this long with next to no waiting. The time doubles
	// with each change of mind, so that the colours do not flicker.
	firstBackoff = 10 * time.Second

	// In the fewest colours, balls lag by as much as it takes to reach this many frames a second, up to a limit in dots.
	smoothRate, mostLag = 33, 4
)

// throughput measures, a second at a time, how frames are getting through.
type throughput struct {
	fps         int
	degradation int     // 0, then 1 for flat shades in 256 colours, then 2 for 16 colours
	lag         float64 // dots that a ball may be drawn from its true place
	isNear      bool
	isLocal     bool // what holds frames up is a busy machine, and no link
	from        time.Time
	frames      int
	waited      time.Duration
	waiting     time.Time // since when a frame has been held up; zero if none is

	congested   int // seconds in a row
	uncongested time.Duration
	backoff     time.Duration
}

// observe notes whether a frame that is due has to wait for the link.
func (t *throughput) observe(now time.Time, held bool) {
	if !t.waiting.IsZero() {
		t.waited += now.Sub(t.waiting)
	}
	t.waiting = time.Time{}
	if held {
		t.waiting = now
	}
}

// measure notes a round trip. A terminal's first ones can be long just because it is starting up.
func (t *throughput) measure(roundTrip time.Duration, hasBeenFast bool) {
	if roundTrip < nearTrip && !t.isNear {
		t.isNear, t.degradation, t.lag, t.congested = true, 0, 0, 0
	}
	t.isLocal = t.isNear && hasBeenFast
}

func (t *throughput) drew(now time.Time) {
	elapsed := now.Sub(t.from)
	t.frames++
	if elapsed < time.Second {
		return
	}
	if fraction := t.waited.Seconds() / elapsed.Seconds(); elapsed < 2*time.Second || fraction > congestedFraction { // else it was paused
		t.fps = int(float64(t.frames)/elapsed.Seconds() + 0.5)
		t.adapt(elapsed, fraction)
	}
	t.from, t.frames, t.waited = now, 0, 0
}

func (t *throughput) adapt(elapsed time.Duration, waitingFraction float64) {
	const choppy = 20 // frames a second
	t.congested++
	if waitingFraction < congestedFraction {
		t.congested = 0
	}
	t.uncongested += elapsed
	if waitingFraction > congestedFraction/4 {
		t.uncongested = 0
	}
	switch {
	case t.isLocal:
		t.degradation = 0
	case t.degradation == 0 && t.congested > 0 && !t.isNear, t.degradation < 2 && t.congested > 1 && t.fps < choppy:
		t.degradation++
		t.congested = 0
	case t.degradation > 0 && t.uncongested > max(t.backoff, firstBackoff):
		t.degradation--
		t.uncongested, t.backoff = 0, 2*max(t.backoff, firstBackoff)
	}
	t.adaptLag()
}

// adaptLag rises quickly and falls slowly. The rate climbs so steeply with the lag that equal steps would swing.
func (t *throughput) adaptLag() {
	const ratePerDot, easing = 8, 0.15 // frames a second; dots
	switch {
	case t.degradation < 2:
		t.lag = 0
	case t.uncongested > 0: // the link has room, whatever the rate
		t.lag = max(t.lag-3*easing, 0)
	case t.fps < smoothRate:
		t.lag = min(t.lag+float64(smoothRate-t.fps)/ratePerDot, mostLag)
	case t.fps > smoothRate+3:
		t.lag = max(t.lag-easing, 0)
	}
}

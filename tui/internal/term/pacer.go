package term

import "time"

const (
	// queueTime is how long a frame may wait in the link's buffers.
	queueTime = 50 * time.Millisecond

	// rateMemory is how long the best delivery rate is trusted.
	rateMemory = 1500 * time.Millisecond

	// blindRate, in bytes a second, is for a terminal that has never answered.
	// It fills three quarters of a 256 kbit/s link.
	blindRate = 24_000

	// After this long with something always in flight, the link is left to
	// drain. That measures the round trip afresh, and shows up lost replies.
	drainEvery = 8 * time.Second

	// A silent link is tried again with one frame, after a wait that doubles up to this.
	longestPatience = 4 * time.Second
)

// flight is a write whose query has not been answered.
type flight struct {
	bytes     int
	sent      time.Time
	delivered int // the pacer's count when it was sent
}

// pacer decides when a link has room for a frame. SSH and TCP buffer a megabyte
// before a write blocks, so it goes by the terminal's replies to a query after
// each frame: as in BBR, it allows in flight what the best recent delivery rate
// carries in the least round trip plus queueTime.
type pacer struct {
	flights   []flight
	inFlight  int // bytes
	delivered int
	answered  bool
	forgiven  int // flights given up for lost, whose replies may yet come
	silences  int // in a row
	lastHeard time.Time
	lastEmpty time.Time

	roundTrip     time.Duration // the least lately
	remeasure     bool
	rates         [2]float64 // the best of this half of rateMemory and of the one before
	ratesFrom     time.Time
	blindFreeFrom time.Time
}

func (p *pacer) rate() float64 { return max(p.rates[0], p.rates[1]) }

// delay returns how long to wait before a frame, unless a reply comes first.
func (p *pacer) delay(now time.Time) time.Duration {
	if !p.answered {
		return max(0, p.blindFreeFrom.Sub(now))
	}
	if len(p.flights) == 0 {
		return 0
	}
	draining := now.Sub(p.lastEmpty) > drainEvery
	if !draining && float64(p.inFlight) < p.rate()*(p.roundTrip+queueTime).Seconds() {
		return 0
	}
	if wait := p.overdueAt().Sub(now); wait > 0 {
		return wait
	}
	p.forgiven += len(p.flights)
	p.flights, p.inFlight, p.rates = p.flights[:0], 0, [2]float64{}
	p.silences++
	return 0
}

// overdueAt is when the oldest flight's reply must be taken for lost.
func (p *pacer) overdueAt() time.Time {
	oldest := p.flights[0]
	carrying := time.Duration(float64(oldest.bytes) / max(p.rate(), blindRate/8) * float64(time.Second))
	patience := min((2*p.roundTrip+4*queueTime)<<min(p.silences, 8), longestPatience+2*p.roundTrip)
	since := oldest.sent
	if p.lastHeard.After(since) {
		since = p.lastHeard
	}
	return since.Add(patience + 2*carrying)
}

// wantsProbe reports whether the next frame should follow a bare query, whose
// reply is not held up by the frame's own bytes.
func (p *pacer) wantsProbe(now time.Time) bool {
	return len(p.flights) == 0 && p.forgiven == 0 && now.Sub(p.lastEmpty) > drainEvery
}

func (p *pacer) sent(now time.Time, bytes int) {
	if len(p.flights) == 0 {
		p.remeasure, p.lastEmpty = p.wantsProbe(now), now
	}
	if !p.answered {
		if earliest := now.Add(-queueTime); p.blindFreeFrom.Before(earliest) {
			p.blindFreeFrom = earliest
		}
		p.blindFreeFrom = p.blindFreeFrom.Add(time.Duration(bytes) * time.Second / blindRate)
		for len(p.flights) > 0 && now.Sub(p.flights[0].sent) > drainEvery {
			p.inFlight -= p.flights[0].bytes
			p.flights = p.flights[1:]
		}
	}
	p.flights = append(p.flights, flight{bytes, now, p.delivered})
	p.inFlight += bytes
}

func (p *pacer) replied(now time.Time) {
	p.lastHeard = now
	// Replies carry no number. One that comes impossibly soon, or unasked, is a late one.
	if len(p.flights) == 0 || p.forgiven > 0 && now.Sub(p.flights[0].sent) < p.roundTrip*3/4 {
		p.forgiven = max(0, p.forgiven-1)
		return
	}
	f := p.flights[0]
	p.flights = p.flights[1:]
	p.inFlight -= f.bytes
	p.delivered += f.bytes
	took := max(now.Sub(f.sent), 100*time.Microsecond)
	if !p.answered || p.remeasure || took < p.roundTrip {
		p.roundTrip = took
	}
	if now.Sub(p.lastEmpty) > drainEvery/2 {
		p.forgiven = 0 // too late to be late
	}
	p.answered, p.remeasure, p.silences = true, false, 0
	if now.Sub(p.ratesFrom) > rateMemory/2 {
		p.rates, p.ratesFrom = [2]float64{0, p.rates[0]}, now
	}
	p.rates[0] = max(p.rates[0], float64(p.delivered-f.delivered)/took.Seconds())
}

// settledAt is when it is no longer worth waiting for the replies still due.
func (p *pacer) settledAt() time.Time {
	switch {
	case len(p.flights) == 0:
		return time.Time{}
	case !p.answered:
		return p.flights[0].sent.Add(time.Second)
	}
	return p.overdueAt().Add(time.Second / 2)
}

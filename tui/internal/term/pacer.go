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

	// The round trip is measured afresh when the link is empty and probeEvery has
	// passed. After drainEvery the link is left to empty, which also shows up lost replies.
	probeEvery, drainEvery = time.Second, 8 * time.Second

	// A silent link is tried again with one frame, after a wait that doubles up to this.
	longestPatience = 2 * time.Second

	// A key that arrives over a silent link shows that it works, and earns frames for this long.
	keyCredit = 300 * time.Millisecond
)

// flight is a write whose query has not been answered.
type flight struct {
	bytes     int
	sent      time.Time
	isProbe   bool
	delivered int // the pacer's count when it was sent
}

// pacer decides when a link has room for a frame. SSH and TCP buffer a megabyte
// before a write blocks, so it goes by the terminal's replies to a query after
// each frame: as in BBR, it allows in flight what the best recent delivery rate
// carries in the least round trip plus queueTime.
//
// Replies carry no number, so each is credited to the oldest flight. A flight is
// given up only once a later one has been seen to get through: to credit a late
// reply to a newer flight would make the link look faster than it is.
type pacer struct {
	flights   []flight
	inFlight  int // bytes
	delivered int
	answered  bool
	heardAt   time.Time
	keyAt     time.Time

	retries    int // frames sent past an overdue reply, since the link was last empty
	retriedAt  time.Time
	silentFrom time.Time // since when a reply has been owed; zero until one is overdue

	roundTrip, latestTrip time.Duration // the least lately, and the last
	probedAt              time.Time
	rates                 [2]float64 // the best of this half of rateMemory and of the one before
	ratesFrom             time.Time
	blindFreeFrom         time.Time
}

func (p *pacer) rate() float64 { return max(p.rates[0], p.rates[1]) }

func (p *pacer) newest() flight { return p.flights[len(p.flights)-1] }

// delay returns how long to wait before a frame, unless a reply comes first.
func (p *pacer) delay(now time.Time) time.Duration {
	if !p.answered || p.retries > 0 && now.Sub(p.keyAt) < keyCredit {
		return max(0, p.blindFreeFrom.Sub(now))
	}
	draining := p.retries > 0 || now.Sub(p.probedAt) > drainEvery
	if len(p.flights) == 0 || !draining && float64(p.inFlight) < p.rate()*(p.roundTrip+max(queueTime, p.roundTrip/4)).Seconds() {
		return 0
	}
	if p.retries > 0 && p.heardAt.After(p.newest().sent) {
		lostAt := later(p.newest().sent.Add(min(p.latestTrip*5/4, 2*longestPatience)), p.heardAt.Add(p.carryTime()+queueTime))
		if !now.Before(lostAt) {
			p.flights, p.inFlight, p.retries = p.flights[:0], 0, 0
		}
		return max(0, lostAt.Sub(now))
	}
	if wait := p.overdueAt().Sub(now); wait > 0 {
		return wait
	}
	if p.silentFrom.IsZero() {
		p.silentFrom = now.Add(-p.patience()) // no further, since the reply may have been lost in a pause
	}
	p.retries, p.retriedAt = p.retries+1, now
	return 0
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// carryTime is a generous guess at how long the oldest flight's bytes take.
func (p *pacer) carryTime() time.Duration {
	return time.Duration(2 * float64(p.flights[0].bytes) / max(p.rate(), blindRate/8) * float64(time.Second))
}

func (p *pacer) patience() time.Duration {
	return min((p.roundTrip+4*queueTime)<<min(p.retries, 8), longestPatience) + p.roundTrip + p.carryTime()
}

// overdueAt is when the next reply should long have come.
func (p *pacer) overdueAt() time.Time {
	return later(later(p.flights[0].sent, p.heardAt), p.retriedAt).Add(p.patience())
}

// wantsProbe reports whether the next frame should follow a bare query, whose
// reply is not held up by the frame's own bytes.
func (p *pacer) wantsProbe(now time.Time) bool {
	return len(p.flights) == 0 && now.Sub(p.probedAt) > probeEvery
}

func (p *pacer) sent(now time.Time, bytes int) {
	if earliest := now.Add(-queueTime); p.blindFreeFrom.Before(earliest) || p.answered && p.retries == 0 {
		p.blindFreeFrom = earliest
	}
	p.blindFreeFrom = p.blindFreeFrom.Add(time.Duration(bytes) * time.Second / blindRate)
	for !p.answered && len(p.flights) > 0 && now.Sub(p.flights[0].sent) > drainEvery {
		p.land()
	}
	isProbe := p.wantsProbe(now)
	if isProbe {
		p.probedAt = now
	}
	p.flights = append(p.flights, flight{bytes, now, isProbe, p.delivered})
	p.inFlight += bytes
}

func (p *pacer) land() flight {
	f := p.flights[0]
	p.flights, p.inFlight = p.flights[1:], p.inFlight-f.bytes
	if len(p.flights) == 0 {
		p.retries = 0
	}
	return f
}

func (p *pacer) replied(now time.Time) {
	p.heardAt, p.silentFrom = now, (time.Time{})
	if len(p.flights) == 0 {
		return
	}
	wasStalled := p.retries > 0
	f := p.land()
	p.delivered += f.bytes
	p.latestTrip = max(now.Sub(f.sent), 100*time.Microsecond)
	if !p.answered || f.isProbe && (!wasStalled || p.latestTrip < longestPatience) || p.latestTrip < p.roundTrip {
		p.roundTrip = p.latestTrip
	}
	p.answered = true
	if wasStalled {
		p.probedAt = time.Time{}
		return // the trip says nothing of the link's speed
	}
	if now.Sub(p.ratesFrom) > max(rateMemory/2, 3*p.roundTrip) {
		p.rates, p.ratesFrom = [2]float64{0, p.rates[0]}, now
	}
	p.rates[0] = max(p.rates[0], float64(p.delivered-f.delivered)/p.latestTrip.Seconds())
}

package term

import "time"

const (
	// queueTime is how long a frame may wait in the link's buffers.
	queueTime = 50 * time.Millisecond

	// rateMemory is how long the best delivery rate is trusted.
	rateMemory = 1500 * time.Millisecond

	// openLoopRate, in bytes a second, is for a terminal that has never answered.
	// It fills three quarters of a 256 kbit/s link.
	openLoopRate = 24_000

	// The round trip is measured afresh when the link is empty and probeEvery has
	// passed. After drainEvery the link is left to empty, which also shows up lost replies.
	probeEvery, drainEvery = time.Second, 8 * time.Second

	// The first round trip includes the terminal's own start, so the second is measured this soon.
	firstDrain = 500 * time.Millisecond

	// A silent link is tried again with one frame, after a wait that doubles up to this.
	maxBackoff = 2 * time.Second

	// A key that arrives over a silent link shows that it works, and earns frames for this long.
	keyCredit = 300 * time.Millisecond
)

// unackedWrite is a write whose query has not been answered.
type unackedWrite struct {
	bytes     int
	sent      time.Time
	isProbe   bool
	delivered int // the pacer's count when it was sent
}

// pacer decides when a link has room for a frame. SSH and TCP buffer a megabyte
// before a write blocks, so it goes by the terminal's replies to a query after
// each frame: as in BBR, it leaves unacknowledged what the best recent delivery rate
// carries in the least round trip plus queueTime.
//
// Replies carry no number, so each is credited to the oldest write. A write is
// given up only once a later one has been seen to get through: to credit a late
// reply to a newer write would make the link look faster than it is.
type pacer struct {
	unacked      []unackedWrite
	unackedBytes int
	delivered    int
	answered     bool
	receivedAt   time.Time
	keyAt        time.Time

	retries    int // frames sent past an overdue reply, since the link was last empty
	retriedAt  time.Time
	silentFrom time.Time // since when a reply has been owed; zero until one is overdue

	roundTrip, latestTrip time.Duration // the least lately, and the last
	probedAt              time.Time
	probes                int
	peakRate              float64    // the best ever
	rates                 [2]float64 // the best of this half of rateMemory and of the one before
	ratesFrom             time.Time
	openLoopFreeAt        time.Time
}

func (p *pacer) rate() float64 { return max(p.rates[0], p.rates[1]) }

func (p *pacer) newest() unackedWrite { return p.unacked[len(p.unacked)-1] }

// delay returns how long to wait before a frame, unless a reply comes first.
// It also gives up lost replies, and counts a retry when it returns 0 past an overdue one.
func (p *pacer) delay(now time.Time) time.Duration {
	if !p.answered || p.retries > 0 && now.Sub(p.keyAt) < keyCredit {
		return max(0, p.openLoopFreeAt.Sub(now))
	}
	draining := p.retries > 0 || p.hasWaited(now, drainEvery)
	if len(p.unacked) == 0 || !draining && float64(p.unackedBytes) < p.rate()*(p.roundTrip+max(queueTime, p.roundTrip/4)).Seconds() {
		return 0
	}
	if p.retries > 0 && p.receivedAt.After(p.newest().sent) {
		lostAt := later(p.newest().sent.Add(min(p.latestTrip*5/4, 2*maxBackoff)), p.receivedAt.Add(p.transferTime()+queueTime))
		if !now.Before(lostAt) {
			p.unacked, p.unackedBytes, p.retries = p.unacked[:0], 0, 0
		}
		return max(0, lostAt.Sub(now))
	}
	if wait := p.overdueAt().Sub(now); wait > 0 {
		return wait
	}
	if p.silentFrom.IsZero() {
		p.silentFrom = now.Add(-p.timeout()) // no further, since the reply may have been lost in a pause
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

// transferTime is a generous guess at how long the oldest write's bytes take.
func (p *pacer) transferTime() time.Duration {
	return time.Duration(2 * float64(p.unacked[0].bytes) / max(p.rate(), openLoopRate/8) * float64(time.Second))
}

func (p *pacer) timeout() time.Duration {
	return min((p.roundTrip+4*queueTime)<<min(p.retries, 8), maxBackoff) + p.roundTrip + p.transferTime()
}

// overdueAt is when the next reply should long have come.
func (p *pacer) overdueAt() time.Time {
	return later(later(p.unacked[0].sent, p.receivedAt), p.retriedAt).Add(p.timeout())
}

// wantsProbe reports whether the next frame should follow a query of its own, whose
// reply is not held up by the frame's own bytes.
func (p *pacer) wantsProbe(now time.Time) bool {
	return len(p.unacked) == 0 && p.hasWaited(now, probeEvery)
}

// hasWaited reports whether the usual time since the last probe has passed.
func (p *pacer) hasWaited(now time.Time, usual time.Duration) bool {
	if p.probes == 1 {
		usual = firstDrain
	}
	return now.Sub(p.probedAt) > usual
}

func (p *pacer) sent(now time.Time, bytes int) {
	if earliest := now.Add(-queueTime); p.openLoopFreeAt.Before(earliest) || p.answered && p.retries == 0 {
		p.openLoopFreeAt = earliest
	}
	p.openLoopFreeAt = p.openLoopFreeAt.Add(time.Duration(bytes) * time.Second / openLoopRate)
	for !p.answered && len(p.unacked) > 0 && now.Sub(p.unacked[0].sent) > drainEvery {
		p.dequeue()
	}
	isProbe := p.wantsProbe(now)
	if isProbe {
		p.probedAt, p.probes = now, p.probes+1
	}
	p.unacked = append(p.unacked, unackedWrite{bytes, now, isProbe, p.delivered})
	p.unackedBytes += bytes
}

// dequeue forgets the oldest write.
func (p *pacer) dequeue() unackedWrite {
	oldest := p.unacked[0]
	p.unacked, p.unackedBytes = p.unacked[1:], p.unackedBytes-oldest.bytes
	if len(p.unacked) == 0 {
		p.retries = 0
	}
	return oldest
}

func (p *pacer) replied(now time.Time) {
	p.receivedAt, p.silentFrom = now, (time.Time{})
	if len(p.unacked) == 0 {
		return
	}
	wasStalled := p.retries > 0
	oldest := p.dequeue()
	p.delivered += oldest.bytes
	p.latestTrip = max(now.Sub(oldest.sent), 100*time.Microsecond)
	if !p.answered || oldest.isProbe && (!wasStalled || p.latestTrip < maxBackoff) || p.latestTrip < p.roundTrip {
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
	p.rates[0] = max(p.rates[0], float64(p.delivered-oldest.delivered)/p.latestTrip.Seconds())
	p.peakRate = max(p.peakRate, p.rates[0])
}

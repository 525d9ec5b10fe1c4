package ui

import "time"

const (
	// A link that keeps frames waiting for this share of the time gets fewer colours.
	starvedShare = 0.3

	// A terminal that answers sooner is itself what holds frames up. It keeps its colours while play is not choppy.
	nearTrip = 25 * time.Millisecond

	// A link gets them back after this long with next to no waiting. The time doubles
	// with each change of mind, so that the colours do not flicker.
	firstReprieve = 10 * time.Second
)

// link measures, a second at a time, how frames are getting through.
type link struct {
	fps     int
	thrift  int // 0, then 1 for flat shades in 256 colours, then 2 for 16 colours
	isNear  bool
	from    time.Time
	frames  int
	waited  time.Duration
	waiting time.Time // since when a frame has been held up; zero if none is

	strain   int // starved seconds in a row
	easy     time.Duration
	reprieve time.Duration
}

// observe notes whether a frame that is due has to wait for the link.
func (l *link) observe(now time.Time, held bool) {
	if !l.waiting.IsZero() {
		l.waited += now.Sub(l.waiting)
	}
	l.waiting = (time.Time{})
	if held {
		l.waiting = now
	}
}

// measure notes a round trip. A terminal's first ones can be long just because it is starting up.
func (l *link) measure(roundTrip time.Duration) {
	if roundTrip < nearTrip && !l.isNear {
		l.isNear, l.thrift, l.strain = true, 0, 0
	}
}

func (l *link) drew(now time.Time) {
	span := now.Sub(l.from)
	l.frames++
	if span < time.Second {
		return
	}
	if share := l.waited.Seconds() / span.Seconds(); span < 2*time.Second || share > starvedShare { // else it was paused
		l.fps = int(float64(l.frames)/span.Seconds() + 0.5)
		l.adapt(span, share)
	}
	l.from, l.frames, l.waited = now, 0, 0
}

func (l *link) adapt(span time.Duration, waitingShare float64) {
	const choppy = 20 // frames a second
	l.strain++
	if waitingShare < starvedShare {
		l.strain = 0
	}
	l.easy += span
	if waitingShare > starvedShare/4 {
		l.easy = 0
	}
	switch {
	case l.thrift == 0 && l.strain > 0 && !l.isNear, l.thrift < 2 && l.strain > 1 && l.fps < choppy:
		l.thrift++
		l.strain = 0
	case l.thrift > 0 && l.easy > max(l.reprieve, firstReprieve):
		l.thrift--
		l.easy, l.reprieve = 0, 2*max(l.reprieve, firstReprieve)
	}
}

package term

import (
	"testing"
	"time"
)

// fakeLink carries a pacer's frames through a bottomless buffer, on a clock of its own.
type fakeLink struct {
	pacer
	now       time.Time
	kbit      float64
	roundTrip time.Duration
	frameSize int
	mute      bool
	loseEvery int

	freeAt, due time.Time
	replies     []time.Time
	count       int
}

func newLink(kbit float64, frameSize int) *fakeLink {
	return &fakeLink{now: time.Unix(1e9, 0), kbit: kbit, roundTrip: 100 * time.Millisecond, frameSize: frameSize}
}

// carry returns how long until the bytes are on the screen.
func (l *fakeLink) carry(bytes int) time.Duration {
	l.sent(l.now, bytes)
	if l.freeAt.Before(l.now) {
		l.freeAt = l.now
	}
	l.freeAt = l.freeAt.Add(time.Duration(float64(bytes) * 8 / l.kbit * float64(time.Millisecond)))
	l.count++
	if !l.mute && (l.loseEvery == 0 || l.count%l.loseEvery != 0) {
		l.replies = append(l.replies, l.freeAt.Add(l.roundTrip))
	}
	return l.freeAt.Sub(l.now) + l.roundTrip/2
}

// run offers 60 frames a second, and returns how many were sent a second and the longest that one took.
func (l *fakeLink) run(seconds int) (fps float64, worstLag time.Duration) {
	for range 1000 * seconds {
		l.now = l.now.Add(time.Millisecond)
		for len(l.replies) > 0 && !l.replies[0].After(l.now) {
			l.replied(l.now)
			l.replies = l.replies[1:]
		}
		if l.now.Before(l.due) {
			continue
		}
		wait := l.delay(l.now)
		if wait > 0 {
			continue
		}
		if l.wantsProbe(l.now) {
			l.carry(0)
		}
		worstLag, l.due = max(worstLag, l.carry(l.frameSize)), l.now.Add(16*time.Millisecond)
		fps += 1 / float64(seconds)
	}
	return fps, worstLag
}

func (l *fakeLink) want(t *testing.T, when string, seconds int, leastFPS float64, mostLag time.Duration) {
	t.Helper()
	if fps, lag := l.run(seconds); fps < leastFPS || lag > mostLag {
		t.Errorf("%s: %.1f fps and a lag of %v, want at least %v and at most %v", when, fps, lag, leastFPS, mostLag)
	}
}

const ms = time.Millisecond

// 256 kbit/s carries 32 frames of 1,000 bytes a second.
func TestPacerFillsALinkWithoutQueueing(t *testing.T) {
	l := newLink(256, 1000)
	l.run(1)
	l.want(t, "slow", 60, 29, 200*ms)

	local := newLink(1e6, 40_000)
	local.roundTrip = ms
	local.want(t, "local", 20, 60, 5*ms)

	far := newLink(10_000, 1000)
	far.run(3)
	far.roundTrip = 600 * ms
	far.run(20)
	far.want(t, "far", 30, 50, 400*ms)
}

func TestPacerFollowsTheLinksSpeed(t *testing.T) {
	l := newLink(256, 1000)
	l.run(5)
	l.kbit = 2000
	l.run(2)
	l.want(t, "after speeding up", 10, 58, 100*ms)
	l.kbit = 100
	l.want(t, "while slowing down", 4, 8, 1100*ms)
	l.want(t, "after slowing down", 20, 10.5, 300*ms)
}

func TestASlowStartIsSoonForgotten(t *testing.T) {
	l := newLink(4000, 40_000) // never idle
	l.roundTrip, l.freeAt = ms, l.now.Add(200*ms)
	l.carry(100)
	l.run(1)
	if l.pacer.roundTrip > 2*ms {
		t.Errorf("the round trip is taken for %v", l.pacer.roundTrip)
	}
}

func TestOnlyAWideLinkOutsideSSHHasBeenFast(t *testing.T) {
	for _, c := range []struct {
		kbit       float64
		connection string
		want       bool
	}{{8000, "", true}, {1000, "", false}, {8000, "::1 50000 ::1 22", false}} {
		l := newLink(c.kbit, 20_000)
		l.roundTrip = ms
		l.run(1)
		l.kbit = 500 // the machine gets busy
		l.run(5)
		profile := Detect(func(name string) string { return map[string]string{"SSH_CONNECTION": c.connection}[name] })
		if got := (&Terminal{Screen: NewScreen(profile, 1, 1), pacer: l.pacer}).HasBeenFast(); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestPacerRecoversFromAStall(t *testing.T) {
	for _, stall := range []int{1, 3, 30} {
		l := newLink(256, 1000)
		l.run(5)
		l.freeAt = l.now.Add(time.Duration(stall) * time.Second)
		if fps, _ := l.run(stall); fps*float64(stall) > float64(7+stall/2) {
			t.Errorf("%.0f frames were piled into a stall of %d s", fps*float64(stall), stall)
		}
		l.run(2)
		l.want(t, "after a stall", 20, 27, 350*ms)
	}
}

func TestPacerSurvivesLostReplies(t *testing.T) {
	for _, every := range []int{300, 50} {
		l := newLink(256, 1000)
		l.loseEvery = every
		l.run(1)
		l.want(t, "while losing replies", 60, 15, 300*ms)
		l.loseEvery = 0
		l.run(10)
		l.want(t, "afterwards", 20, 29, 200*ms)
	}
}

func TestPacerCapsATerminalThatNeverAnswers(t *testing.T) {
	l := newLink(256, 1000)
	l.mute = true
	l.want(t, "mute", 60, 23, 200*ms)
	if len(l.unacked) > 300 {
		t.Errorf("it remembers %d writes", len(l.unacked))
	}
}

func TestAKeyGetsFramesFromATerminalThatFellSilent(t *testing.T) {
	l := newLink(256, 1000)
	l.run(3)
	l.mute = true
	l.run(10)
	l.keyAt = l.now
	l.want(t, "after a key", 1, 7, 200*ms)
}

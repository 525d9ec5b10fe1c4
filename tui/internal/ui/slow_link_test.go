package ui

import (
	"bytes"
	"testing"
	"time"
)

// slowLinkRate plays 200 balls at 200 × 50 behind a link of 1 Mbit/s, on a clock of its own, so that the machine's
// load does not count. It returns the frames a second and the bytes of a frame, once the picture has adapted.
func slowLinkRate(tb testing.TB) (fps, bytesPerFrame float64) {
	const ticksPerSecond, bytesPerTick, adapting, measured = 60, 1e6 / 8 / 60, 6, 10
	const status = len("\x1b[5n")
	w := start(tb, randomBalls(200), 200, 50)
	var frame []byte
	queued, frames, sent := 0.0, 0.0, 0.0
	for tick := range (adapting + measured) * ticksPerSecond {
		now := time.Unix(0, 0).Add(time.Duration(tick) * time.Second / ticksPerSecond)
		w.world.client.Step()
		w.world.client.Sync()
		queued = max(0, queued-bytesPerTick)
		isHeld := queued >= bytesPerTick
		w.throughput.observe(now, isHeld)
		if isHeld {
			continue
		}
		w.world.refresh()
		w.world.IsRunning = true // the steps stand for play
		w.draw()
		frame = w.screen.AppendFrame(frame[:0])
		w.throughput.drew(now)
		queued += float64(len(frame) + status)
		if tick >= adapting*ticksPerSecond {
			frames, sent = frames+1, sent+float64(len(frame)+status)
		}
	}
	return frames / measured, sent / frames
}

func TestACrowdIsSmoothOnASlowLink(t *testing.T) {
	if fps, sent := slowLinkRate(t); fps < 30 {
		t.Errorf("%v frames a second, of %.0f bytes", fps, sent)
	}
}

func TestAPauseShowsEveryBallInItsPlace(t *testing.T) {
	lagging, exact := start(t, randomBalls(50), 80, 24), start(t, randomBalls(50), 80, 24)
	lagging.throughput.lag = mostLag
	for range 10 {
		for _, w := range []*window{lagging, exact} {
			w.world.client.Step()
			w.world.catchUp()
			w.world.IsRunning = true
			w.draw()
		}
	}
	if bytes.Equal(lagging.screen.AppendFrame(nil), exact.screen.AppendFrame(nil)) {
		t.Error("no ball lags in play")
	}
	lagging.world.IsRunning, exact.world.IsRunning = false, false
	if got, want := lagging.text(), exact.text(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func BenchmarkSlowLink(b *testing.B) {
	var fps, sent float64
	for b.Loop() {
		fps, sent = slowLinkRate(b)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(fps, "frames/s")
	b.ReportMetric(sent, "bytes/frame")
}

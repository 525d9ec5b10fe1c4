package ui

import (
	"fmt"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// counter is a terminal of a size that only counts what it is sent.
type counter struct {
	*fakeTty
	size  tcell.WindowSize
	bytes int
}

func (c *counter) WindowSize() (tcell.WindowSize, error) { return c.size, nil }

func (c *counter) Write(p []byte) (int, error) {
	c.bytes += len(p)
	return len(p), nil
}

// BenchmarkFrame draws and encodes a whole frame without the physics, in true colour and
// as on a slow link. The second also goes through tcell's own output in 256 colours, for the ratio of bytes.
func BenchmarkFrame(b *testing.B) {
	for _, c := range [][4]int{{80, 24, 20}, {200, 50, 200}, {200, 50, 10_000}, {80, 24, 20, 1}, {200, 50, 200, 1}} {
		b.Run(fmt.Sprintf("%dx%d/%d/degradation=%d", c[0], c[1], c[2], c[3]), func(b *testing.B) {
			w := start(b, randomBalls(c[2]), c[0], c[1])
			w.throughput.degradation = c[3]
			tty := &counter{fakeTty: newFakeTty(), size: tcell.WindowSize{Width: c[0], Height: c[1]}}
			info, err := terminfo.LookupTerminfo("xterm-256color")
			if err != nil {
				b.Fatal(err)
			}
			peer, err := tcell.NewTerminfoScreenFromTtyTerminfo(tty, info)
			if err != nil {
				b.Fatal(err)
			}
			if err := peer.Init(); err != nil {
				b.Fatal(err)
			}
			defer peer.Fini()
			var frame []byte
			var drawing time.Duration
			bytes := 0
			for b.Loop() {
				w.world.client.Step()
				w.world.client.Sync()
				w.world.refresh()
				began := time.Now()
				w.draw()
				frame = w.screen.AppendFrame(frame[:0])
				drawing, bytes = drawing+time.Since(began), bytes+len(frame)
				if w.throughput.degradation > 0 {
					peer.Clear()
					w.arena.Draw(peer)
					peer.Show()
				}
			}
			b.ReportMetric(float64(drawing)/float64(b.N), "ns/op")
			b.ReportMetric(float64(bytes)/float64(b.N), "bytes/frame")
			if w.throughput.degradation > 0 {
				b.ReportMetric(float64(tty.bytes)/float64(bytes), "tcell/carom")
			}
		})
	}
}

package edit

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/carom/sim/scene"
)

// An operation plays a built-in scene for ten seconds, as it is or with one slider at one end. It reports the
// share of those seconds that the work takes, in all and in the worst one. Above 1 the scene would play slowly.
func BenchmarkRealTime(b *testing.B) {
	for _, entry := range scene.Builtins() {
		b.Run(entry.Name+"/as-it-is", func(b *testing.B) { benchmarkRealTime(b, entry.Name) })
		for p := range Parameters {
			for end, name := range []string{"least", "most"} {
				b.Run(fmt.Sprintf("%s/%s-%s", entry.Name, name, strings.ToLower(p.String())), func(b *testing.B) {
					benchmarkRealTime(b, entry.Name, Slide(p, float64(end)))
				})
			}
		}
	}
}

func benchmarkRealTime(b *testing.B, name string, edits ...Edit) {
	const seconds, frames, givenUp = 10, 60, 3 * time.Second
	builtin, err := scene.Builtin(name)
	if err != nil {
		b.Fatal(err)
	}
	var total, worst time.Duration
	played := 0
	for b.Loop() {
		s := stageOf(b, SceneSpec{Scene: builtin}, 100_000)
		for _, e := range edits {
			if err := e.Apply(s.Stage, nil, 1); err != nil {
				b.Skip(err)
			}
		}
		for second := 0; second < seconds && worst < givenUp; second++ {
			began := time.Now()
			for range frames {
				to := s.World.Time() + s.Tempo/frames
				for arrived := false; !arrived && time.Since(began) < givenUp; {
					arrived = s.World.AdvanceWithin(to, 10_000)
				}
			}
			took := time.Since(began)
			total, worst, played = total+took, max(worst, took), played+1
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()/float64(played), "mean")
	b.ReportMetric(worst.Seconds(), "worst")
}

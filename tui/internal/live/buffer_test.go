package live

import (
	"slices"
	"testing"
	"testing/synctest"

	"example.com/carom/tui/internal/edit"
)

func TestAHeldViewIsNeverWrittenOverAndBuffersAreReused(t *testing.T) {
	session(t, random(20, 3), Options{Paused: true}, func(t *testing.T, seat *Seat) {
		held := seat.View()
		want := slices.Clone(held.Balls)
		seen := map[*buffer]bool{}
		for range 20 {
			seat.Edit(edit.Shake())
			seat.Step()
			synctest.Wait()
			seen[seat.newest.buffer] = true
		}
		if !slices.Equal(held.Balls, want) || slices.Equal(seat.View().Balls, want) || len(seen) > 1+spareBuffers {
			t.Errorf("the held view has changed, or the newest has not, in %d buffers", len(seen))
		}
	})
}

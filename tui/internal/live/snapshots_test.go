package live

import (
	"slices"
	"testing"
	"testing/synctest"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

func TestAHeldViewIsNeverWrittenOverAndSnapshotsAreReused(t *testing.T) {
	session(t, random(20, 3), Options{Paused: true}, func(t *testing.T, client *Client) {
		held := client.View()
		want := slices.Clone(held.Balls)
		seen := map[*sim.Snapshot]bool{}
		for range 20 {
			client.Edit(edit.Shake())
			client.Step()
			synctest.Wait()
			seen[client.newest.memory] = true
		}
		if !slices.Equal(held.Balls, want) || slices.Equal(client.View().Balls, want) || len(seen) > 1+spareSnapshots {
			t.Errorf("the held view has changed, or the newest has not, in %d snapshots", len(seen))
		}
	})
}

// The screen compares a new view with the one that it has just given up.
func TestAViewThatIsGivenUpKeepsItsSettings(t *testing.T) {
	session(t, random(20, 3), Options{Paused: true}, func(t *testing.T, client *Client) {
		old := client.View()
		for range 5 {
			client.Step()
			view(client)
		}
		if old.Time != 0 {
			t.Errorf("its clock has moved to %v", old.Time)
		}
	})
}

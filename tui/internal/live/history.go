package live

import (
	"slices"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// defaultHistory is the most memory that checkpoints keep, in bytes.
const defaultHistory = 256 << 20

const (
	// checkpointWork is the computing between checkpoints, and so the most that
	// a rewind has to repeat, unless the world takes longer than that to copy.
	checkpointWork = 250 * time.Millisecond

	// copySpeed, in bytes a second, says what a checkpoint costs.
	copySpeed = 1e9

	slowToAllocate = 16 << 20 // bytes

	mostEntries = 8192
)

// historyEntry is a checkpoint, or else an edit as it was made.
type historyEntry struct {
	time float64 // the world's, before any edit

	bytes int

	checkpoint *edit.Stage

	edit        edit.Edit
	selected    edit.Selection
	times       int
	startsGroup bool    // an undo goes back to just before it
	leadsTo     float64 // the world's time after it
}

// history lists checkpoints and edits in the order that they happened. The world
// and the edits are deterministic, so any moment can be had again by replaying
// from the checkpoint before it. An edit therefore need not copy the world.
// The zero value keeps nothing.
type history struct {
	entries  []historyEntry // the first is a checkpoint
	bytes    int
	limit    int
	work     time.Duration // since the last checkpoint
	editedAt time.Time
	reserve  chan *sim.World // nil unless one has been asked for

	// isSuspended is set while a world too large for a checkpoint plays. The last entry is its opening.
	isSuspended bool
}

func (h *history) start(stage *edit.Stage, limit int) {
	h.limit, h.entries = limit, []historyEntry{{time: stage.World.Time(), checkpoint: stage.AsOpened()}}
}

func (h *history) push(e historyEntry) {
	if len(h.entries) == 0 && e.checkpoint == nil {
		return
	}
	if h.isSuspended {
		if e.edit.Bytes > 0 { // another scene is opened, and the large one cannot be had again
			h.truncate(0)
		}
		return
	}
	if e.checkpoint == nil { // the scene on screen is alive anyway, and must not crowd out the way back
		e.bytes = min(e.bytes, h.limit/2)
	}
	h.entries, h.bytes = append(h.entries, e), h.bytes+e.bytes
	h.trim(0)
}

// trim drops the oldest entries until there is room for some bytes more. It
// returns a world that is then done with, or nil.
func (h *history) trim(bytes int) (spare *sim.World) {
	for len(h.entries) > mostEntries || h.bytes+bytes > h.limit {
		if oldest := h.entries[0]; oldest.bytes > 0 { // the first of all shares its opening's
			spare = oldest.checkpoint.World
		}
		next := 1
		for next < len(h.entries) && h.entries[next].checkpoint == nil {
			next++
		}
		for _, e := range h.entries[:next] {
			h.bytes -= e.bytes
		}
		h.entries = slices.Delete(h.entries, 0, next)
	}
	return spare
}

// truncate drops all but the first n entries.
func (h *history) truncate(n int) {
	for _, e := range h.entries[n:] {
		h.bytes -= e.bytes
	}
	h.entries, h.isSuspended = slices.Delete(h.entries, n, len(h.entries)), false
}

// checkpointAfter takes one if replaying would take longer than some work, and than copying.
func (h *history) checkpointAfter(least time.Duration, stage *edit.Stage) {
	bytes := stage.World.Footprint()
	switch {
	case h.limit == 0 || len(h.entries) > 0 && h.work < max(least, time.Duration(float64(bytes)/copySpeed*float64(time.Second))):
	case bytes > h.limit: // replaying from an old one would take ever longer
		opened := h.lastEdit(len(h.entries), func(e *historyEntry) bool { return e.edit.Bytes > 0 })
		h.truncate(opened + 1)
		h.isSuspended = opened >= 0
	case h.isSuspended:
		h.truncate(0)
	default:
		spare := h.trim(bytes)
		if spare == nil && bytes > slowToAllocate && len(h.entries) > 0 {
			spare = h.takeReserve(stage.Initial)
			if spare == nil {
				return
			}
		}
		h.push(historyEntry{time: stage.World.Time(), checkpoint: stage.Clone(spare), bytes: bytes})
		h.work = 0
	}
}

// takeReserve returns memory for a checkpoint, or nil while another goroutine is
// getting it. Touching new memory takes ten times as long as the copy itself.
func (h *history) takeReserve(initial *edit.InitialScene) *sim.World {
	if h.reserve == nil {
		reserve := make(chan *sim.World, 1)
		h.reserve = reserve
		go func() { reserve <- initial.NewWorld() }()
	}
	select {
	case world := <-h.reserve:
		h.reserve = nil
		return world
	default:
		return nil
	}
}

func (h *history) played(work time.Duration, stage *edit.Stage) {
	h.work += work
	h.checkpointAfter(checkpointWork, stage)
}

// lastEdit returns the index of the latest edit, before an end, that can be undone, or −1.
func (h *history) lastEdit(end int, wanted func(*historyEntry) bool) int {
	for i := end - 1; i >= 0; i-- {
		if e := &h.entries[i]; e.edit.Name != "" && wanted(e) {
			return i
		}
	}
	return -1
}

// replay drops all but the first n entries, and returns the stage as they leave it.
func (h *history) replay(n int, spare *sim.World) *edit.Stage {
	h.truncate(n)
	from := n - 1
	for h.entries[from].checkpoint == nil {
		from--
	}
	began, stage := time.Now(), h.entries[from].checkpoint.Clone(spare)
	for _, e := range h.entries[from+1:] {
		stage.World.AdvanceTo(e.time)
		_ = stage.Make(e.edit, &e.selected, e.times) // it does what it did then
	}
	h.work, h.editedAt = time.Since(began), time.Time{}
	return stage
}

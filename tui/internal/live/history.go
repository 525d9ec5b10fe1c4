package live

import (
	"cmp"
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

// Edits of one kind this close together, as in a drag, are undone as one.
const groupWithin = 400 * time.Millisecond

// checkpoint is a stage as it was after some entries of the log.
type checkpoint struct {
	stage   *edit.Stage
	entries int
	bytes   int
}

// history is the log of edits, and checkpoints along it. The world and the edits are
// deterministic, so any moment can be had again by replaying from the checkpoint before
// it. An edit therefore need not copy the world. With a limit of 0 nothing can be undone.
type history struct {
	log         *edit.Log
	checkpoints []checkpoint // the first is from before the log's first entry; with none, the log has none
	limit       int
	work        time.Duration // since the last checkpoint
	editedAt    time.Time
	reserve     chan *sim.World // nil unless one has been asked for

	// stranded is above 0 while a world too large for a checkpoint plays. Only so many entries can then be undone, and the last opened it.
	stranded int
}

func (h *history) start(stage *edit.Stage, limit int) {
	h.limit, h.checkpoints = limit, []checkpoint{{stage: stage.AsOpened()}}
}

// undoable is how many entries of the log are.
func (h *history) undoable() int { return cmp.Or(h.stranded, len(h.log.Entries)) }

// edited follows a new entry in the log.
func (h *history) edited(work time.Duration, stage *edit.Stage) {
	n := len(h.log.Entries) - 1
	if e, last := &h.log.Entries[n], h.lastEdit(n, byViewer); byViewer(e) {
		isRepeat := last >= 0 && h.log.Entries[last].Name == e.Name && time.Since(h.editedAt) < groupWithin
		e.StartsGroup, h.editedAt = !isRepeat || e.Role == edit.Opens || e.Role == edit.Restarts, time.Now()
	}
	h.work += work
	if len(h.checkpoints) == 0 || h.stranded > 0 && opens(&h.log.Entries[n]) { // the large world cannot be had again
		h.dropOldest(len(h.checkpoints), stage)
	}
	h.trim(0, stage)
}

func (h *history) bytes() (bytes int) {
	for _, c := range h.checkpoints {
		bytes += c.bytes
	}
	for i := range h.log.Entries { // the scene on screen is alive anyway, and must not crowd out the way back
		bytes += min(h.log.Entries[i].Bytes, h.limit/2)
	}
	return bytes
}

// trim drops the oldest checkpoints until there is room for some bytes more. It
// returns a world that is then done with, or nil.
func (h *history) trim(bytes int, stage *edit.Stage) (spare *sim.World) {
	for len(h.log.Entries)+len(h.checkpoints) > mostEntries || h.bytes()+bytes > h.limit {
		if oldest := h.checkpoints[0]; oldest.bytes > 0 { // the first of all shares its initial scene's
			spare = oldest.stage.World
		}
		h.dropOldest(1, stage)
	}
	return spare
}

// dropOldest drops some checkpoints, and the entries that could be replayed only from them.
func (h *history) dropOldest(count int, stage *edit.Stage) {
	h.checkpoints = slices.Delete(h.checkpoints, 0, count)
	forgotten := len(h.log.Entries)
	if len(h.checkpoints) > 0 {
		forgotten = h.checkpoints[0].entries
	}
	h.log.Forget(stage, forgotten)
	h.stranded = max(0, h.stranded-forgotten)
	for i := range h.checkpoints {
		h.checkpoints[i].entries -= forgotten
	}
}

// checkpointAfter takes one if replaying would take longer than some work, and than copying.
func (h *history) checkpointAfter(least time.Duration, stage *edit.Stage) {
	bytes := stage.World.Footprint()
	switch {
	case h.limit == 0 || len(h.checkpoints) > 0 && h.work < max(least, time.Duration(float64(bytes)/copySpeed*float64(time.Second))):
	case bytes > h.limit: // replaying from an old one would take ever longer
		h.stranded = h.lastEdit(len(h.log.Entries), opens) + 1
		h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c checkpoint) bool { return c.entries >= h.stranded })
		h.dropOldest(0, stage)
	case h.stranded > 0:
		h.dropOldest(len(h.checkpoints), stage)
	default:
		spare := h.trim(bytes, stage)
		if spare == nil && bytes > slowToAllocate && len(h.checkpoints) > 0 {
			spare = h.takeReserve(stage.Initial)
			if spare == nil {
				return
			}
		}
		h.checkpoints, h.work = append(h.checkpoints, checkpoint{stage.Clone(spare), len(h.log.Entries), bytes}), 0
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

func byViewer(e *edit.Entry) bool    { return e.Role != edit.Automatic }
func opens(e *edit.Entry) bool       { return e.Role == edit.Opens }
func startsGroup(e *edit.Entry) bool { return e.StartsGroup }

// lastEdit returns the index of the latest entry, before an end, that is wanted, or −1.
func (h *history) lastEdit(end int, wanted func(*edit.Entry) bool) int {
	for i := end - 1; i >= 0; i-- {
		if wanted(&h.log.Entries[i]) {
			return i
		}
	}
	return -1
}

// replay drops all that is later than the first n entries and a time, and returns the stage as it was then.
func (h *history) replay(n int, to float64, spare *sim.World) *edit.Stage {
	h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c checkpoint) bool {
		return c.entries > n || c.entries == n && c.stage.World.Time() > to
	})
	began, from := time.Now(), h.checkpoints[len(h.checkpoints)-1]
	stage := from.stage.Clone(spare)
	h.log.Replay(stage, from.entries, n)
	stage.AdvanceTo(to)
	h.work, h.editedAt, h.stranded = time.Since(began), time.Time{}, 0
	return stage
}

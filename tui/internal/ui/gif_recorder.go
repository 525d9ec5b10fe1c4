package ui

import (
	"errors"
	"fmt"
	"time"

	"example.com/carom/tui/internal/export"
	"example.com/carom/tui/internal/guard"
)

const (
	recordKey = "Ctrl-R"

	gifTick = time.Second / export.GIFRate

	// A picture that stands still for longer is cut to so many ticks, so that a pause does not use up the recording.
	longestStill = export.GIFRate
)

var errGIFNotSaved = errors.New("cannot save the GIF")

// gifRecorder films the arena in real time, with its camera and overlays.
type gifRecorder struct {
	arena *arena
	files *files

	animation *export.Animation // nil unless it is recording
	ticks     int               // that the animation lasts
	lastFrame time.Time
	saving    *gifSave // nil unless one is under way
}

// gifSave is a file that is written on another goroutine, since a long one takes seconds to encode.
type gifSave struct {
	document
	done chan struct{}
	note string
	err  error
}

func (r *gifRecorder) isOn() bool { return r.animation != nil }

// recorded is 0 unless it is recording.
func (r *gifRecorder) recorded() time.Duration { return time.Duration(r.ticks) * gifTick }

func (r *gifRecorder) toggle(now time.Time) {
	r.arena.world.catchUp()
	if r.isOn() {
		r.capture(now)
		r.stop()
		return
	}
	r.animation, r.lastFrame = &export.Animation{}, now
	r.addFrame()
}

func (r *gifRecorder) addFrame() {
	r.animation.Add(r.arena.world.Snapshot, r.arena.camera, r.arena.marks())
	r.ticks++
}

// capture follows each frame of the screen, and adds it if a tick has passed. At the limit it stops.
func (r *gifRecorder) capture(now time.Time) {
	const mostTicks = export.MaxGIFSeconds * export.GIFRate
	passed := now.Sub(r.lastFrame) / gifTick
	if !r.isOn() || passed <= 0 {
		return
	}
	held := min(int(passed), longestStill, mostTicks-r.ticks) - 1
	r.animation.Hold(held)
	r.ticks, r.lastFrame = r.ticks+held, r.lastFrame.Add(passed*gifTick)
	r.addFrame()
	if r.ticks >= mostTicks {
		r.stop()
	}
}

// stop begins to save a recording, if there is one.
func (r *gifRecorder) stop() {
	if !r.isOn() {
		return
	}
	r.awaitSave() // its file must be there before the next name is chosen
	save := &gifSave{document: r.take(), done: make(chan struct{})}
	r.saving = save
	r.files.say("saving " + save.offered)
	go func() {
		defer close(save.done)
		save.err = guard.Run(func() (err error) {
			save.note, err = save.write(save.offered)
			return err
		})
	}()
}

// poll reports whether a save has just ended.
func (r *gifRecorder) poll() bool {
	if r.saving == nil {
		return false
	}
	select {
	case <-r.saving.done:
		r.awaitSave()
		return true
	default:
		return false
	}
}

// awaitSave asks for a name only if the usual one could not be written.
func (r *gifRecorder) awaitSave() {
	save := r.saving
	if save == nil {
		return
	}
	<-save.done
	r.saving = nil
	if save.err == nil {
		r.files.say("saved " + save.offered + save.note)
		return
	}
	save.caution = save.err.Error()
	r.files.dialogs.open(newSaver(r.files, save.document, func() {}))
}

// take ends the recording, and returns it with a name that no file has.
func (r *gifRecorder) take() document {
	animation, length := r.animation, stopwatch(r.recorded())
	r.animation, r.ticks = nil, 0
	d := document{title: "Save the GIF", extension: ".gif", offered: "carom.gif"}
	for n := 2; exists(d.offered); n++ {
		d.offered = fmt.Sprintf("carom-%d.gif", n)
	}
	d.mayReplace = func(path string) (bool, error) { return false, export.CheckReplaceable(path) }
	d.write = func(path string) (string, error) { return ", " + length + " long", writeFile(path, animation.Write) }
	return d
}

// saveAtExit finishes a recording or a save that is under way, and tells where the file is.
func (r *gifRecorder) saveAtExit(tell func(string)) error {
	r.stop()
	if r.saving == nil {
		return nil
	}
	<-r.saving.done
	if r.saving.err != nil {
		return fmt.Errorf("%w: %w", errGIFNotSaved, r.saving.err)
	}
	if tell != nil {
		tell("your GIF is in " + r.saving.offered)
	}
	return nil
}

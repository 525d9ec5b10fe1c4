package ui

import (
	"image"
	"image/gif"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/recovery"
	"example.com/carom/tui/internal/term"
)

const record = "\x12"

// readGIF also returns its length.
func readGIF(t *testing.T, path string) (film *gif.GIF, length time.Duration) {
	t.Helper()
	film, err := gif.DecodeAll(strings.NewReader(readText(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	for _, hundredths := range film.Delay {
		length += time.Duration(hundredths) * 10 * time.Millisecond
	}
	return film, length
}

// inked counts the pixels that are not white.
func inked(frame *image.Paletted) (count int) {
	for _, index := range frame.Pix {
		if r, g, b, _ := frame.Palette[index].RGBA(); min(r, g, b) < 0xf000 {
			count++
		}
	}
	return count
}

// slimWorld keeps the frames small.
func slimWorld() sim.State {
	return sim.State{Arena: sim.Vec{X: 640, Y: 60}, Balls: []sim.Ball{{Position: sim.Vec{X: 320, Y: 40}, Velocity: sim.Vec{X: 100}, Radius: 10}}}
}

func TestAGIFHasTheOverlaysAndTheCameraAndReplacesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	writeText(t, "carom.gif", "precious")
	synctest.Test(t, func(t *testing.T) {
		w := start(t, sceneOf(slimWorld()), 80, 24)
		w.allowFiles(t)
		w.typeSlowly(record)
		w.wantShown(t, "● GIF 0 s", "Ctrl-R stop")
		for _, keys := range []string{"v", ":numbers\r", "zz"} {
			w.typeSlowly(keys)
			time.Sleep(time.Minute)
			w.gif.capture(time.Now())
		}
		w.typeSlowly(record)
		w.gif.awaitSave()
		w.wantShown(t, `Saved carom-2\.gif, 3\.0 s long`)
	})
	film, _ := readGIF(t, "carom-2.gif")
	if !slices.Equal(film.Delay, []int{100, 100, 100, 4}) || readText(t, "carom.gif") != "precious" {
		t.Fatalf("the frames last %v", film.Delay)
	}
	for i, what := range []string{"arrow", "number"} {
		if inked(film.Image[i+1]) <= inked(film.Image[i]) {
			t.Errorf("the %s is not drawn", what)
		}
	}
	if r, g, _, _ := film.Image[3].At(305, 50).RGBA(); r < g+0x2000 { // twice as near, the red ball is there
		t.Error("the zoom is not followed")
	}
}

func TestAGIFRunsInRealTimeToItsLimitAndIsSavedAtExit(t *testing.T) {
	t.Chdir(t.TempDir())
	var notes []string
	synctest.Test(t, func(t *testing.T) {
		tty := newFakeTty()
		go func() {
			for _, wait := range []time.Duration{31 * time.Second, 2 * time.Second} {
				tty.input <- record
				time.Sleep(wait)
			}
			tty.input <- "\x03"
		}()
		options := Options{FPS: 30, recovery: &recovery.Store{Folder: t.TempDir()}, onExitNote: func(note string) { notes = append(notes, note) }}
		if err := Play(t.Context(), tty, term.Profile{}, sceneOf(slimWorld()), live.Options{FPS: 30}, options); err != nil {
			t.Error(err)
		}
	})
	for path, want := range map[string]time.Duration{"carom.gif": 30 * time.Second, "carom-2.gif": 2 * time.Second} {
		if film, length := readGIF(t, path); (length-want).Abs() > 100*time.Millisecond || len(film.Image) < int(20*want.Seconds()) {
			t.Errorf("%s has %d frames in %v", path, len(film.Image), length)
		}
	}
	if !slices.Equal(notes, []string{"your GIF is in carom-2.gif"}) {
		t.Errorf("the exit says %q", notes)
	}
}

func TestAGIFThatCannotBeWrittenIsNotLost(t *testing.T) {
	gone, other := t.TempDir(), t.TempDir()
	t.Chdir(gone)
	w := startWith(t, record)
	if err := os.Remove(gone); err != nil {
		t.Skip("this system keeps a folder that is in use")
	}
	w.typeSlowly(record)
	w.gif.awaitSave()
	w.wantShown(t, "Save the GIF", "cannot write")
	w.typeSlowly(other + "/film\r")
	readGIF(t, other+"/film.gif")
}

func TestAVisitorRecordsNoGIF(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys(record)
	w.wantShown(t, "cannot save files")
}

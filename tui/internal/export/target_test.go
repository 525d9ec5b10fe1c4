package export

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/render"
)

func isReplaceable(t *testing.T, content *bytes.Buffer, writeErr error) bool {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := errors.Join(writeErr, os.WriteFile(path, content.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	return CheckReplaceable(path) == nil
}

func TestASavedGraphMayBeReplaced(t *testing.T) {
	for _, keys := range [][2]string{{"time", "zone.inside"}, {"volume", "pressure"}, {"ball.x", "ball.z"}, {"time", "ball.mean_squared_displacement"}} {
		var file bytes.Buffer
		if !isReplaceable(t, &file, WriteGraph(&file, measure.Graph{X: measure.Find(keys[0]), Y: measure.Find(keys[1])}, nil)) {
			t.Errorf("%q is kept", &file)
		}
	}
}

func TestAnotherProgramsGIFIsKept(t *testing.T) {
	var file bytes.Buffer
	if isReplaceable(t, &file, gif.Encode(&file, image.NewPaletted(image.Rect(0, 0, 640, 480), color.Palette{color.White}), nil)) {
		t.Error("it may be replaced")
	}
}

func TestARecordingThatStartsStillMayBeReplaced(t *testing.T) {
	var animation Animation
	animation.Add(&sim.Snapshot{State: sim.State{Arena: sim.Vec{X: 4, Y: 3}}}, render.Camera{}, render.Marks{})
	animation.Hold(20)
	var file bytes.Buffer
	if !isReplaceable(t, &file, animation.Write(&file)) {
		t.Error("it is kept")
	}
}

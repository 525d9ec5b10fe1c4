package scene_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func worldOf(t *testing.T, state sim.State) *sim.World {
	t.Helper()
	w, err := sim.New(state)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func stateAt(w *sim.World, time float64) *sim.State {
	w.AdvanceTo(time)
	state := w.State()
	return &state
}

func read(t *testing.T, text string) scene.Scene {
	t.Helper()
	file, err := scene.ReadFile(strings.NewReader(text), scene.Options{})
	s, warnings := file.Scene, file.Warnings
	if err != nil || len(warnings) > 0 {
		t.Fatalf("Read: error %v, warnings %q, in\n%s", err, warnings, text)
	}
	return s
}

func write(t *testing.T, s scene.Scene, stats *sim.Stats) string {
	t.Helper()
	var out strings.Builder
	s.Stats = stats
	if err := scene.Write(&out, s); err != nil || !json.Valid([]byte(out.String())) {
		t.Fatalf("Write: error %v, in\n%s", err, out.String())
	}
	return out.String()
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

const clean = `{
  "title": "Café",
  "arena": {"width": 100, "height": 50},
  "balls": [
    {"x": 40, "y": 25, "vx": 0.5, "radius": 1, "color": "red"}
  ]
}`

func surface(restitution, friction, rolling float64) sim.Surface {
	return sim.Surface{Restitution: sim.Stated(restitution), Friction: sim.Stated(friction), RollingFriction: sim.Stated(rolling)}
}

// withKeys is a scene with more keys in one place: "scene", "ball" or "obstacle".
func withKeys(place, keys string) string {
	more := map[string]string{place: ", " + keys}
	return fmt.Sprintf(`{"arena": {"width": 9, "height": 9}%s, "balls": [{"x": 1, "y": 1, "radius": 1}, {"x": 4, "y": 1, "radius": 1%s}],
		"obstacles": [{"type": "peg", "x": 5, "y": 5, "radius": 1%s}]}`, more["scene"], more["ball"], more["obstacle"])
}

// slow has a test that plays built-in scenes run beside the others that do, and not at all with -short.
func slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow, and the tests of sim cover the goroutines")
	}
	t.Parallel()
}

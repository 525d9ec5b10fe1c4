package scene_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// fuzzReader checks that any input is refused, or else survives being written
// and read again, and makes a world that runs or is refused.
func fuzzReader(t *testing.T, input []byte) {
	file, err := scene.ReadFile(bytes.NewReader(input), scene.Options{})
	s := file.Scene
	if err != nil {
		if strings.ContainsAny(err.Error(), "\x1b\n") {
			t.Fatalf("a raw character in %q", err)
		}
		return
	}
	w, err := sim.New(s.State)
	if err != nil {
		return
	}
	s.State = w.State()
	text := write(t, s, nil)
	again := read(t, text)
	if !slices.Equal(again.State.Balls, s.State.Balls) || write(t, again, nil) != text {
		t.Fatalf("wrote %+v, and read %+v", s, again)
	}
	w.AdvanceWithin(w.Time()+1, 3000)
	s.State = w.State()
	write(t, s, nil) // fails on NaN
}

func FuzzScene(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte(withFill(`"count": 9, "radius": 1, "temperature": 2, "in": {"x": 20, "y": 9, "radius": 8}`)))
	f.Add([]byte(`{"arena":{"width":9,"height":9,"depth":9},"gravity":9,"restitution":0.5,"balls":[{"x":1,"y":1,"speed":9,"angle":9,"radius":1},{"x":2,"y":1,"radius":1}]}`))
	f.Add([]byte(`{"arena":{"width":9,"height":9},"gravity":1,"balls":[{"x":4,"y":1,"vy":9,"radius":1}],/**/"obstacles":[{"type":"polygon","points":[[1,5],[5,5],[3,8]]},` +
		`{"type":"box","x":6,"y":1,"width":1,"height":1,"mass":1,"vx":-9},{"type":"paddle","x":7,"y":7,"length":2,"angle":9},{"type":"peg","x":1,"y":1,"radius":1}]}`))
	f.Add([]byte(readFile(f, "testdata/version2.json")))
	f.Add([]byte(readFile(f, "testdata/version2-machines.json")))
	f.Add([]byte(`{"arena":{"width":9,"height":9},"table":{},"balls":[{"x":1,"y":1,"vx":2,"wy":3,"radius":1,"inertia":0.4},{"x":4,"y":2,"radius":1}]}`))
	f.Add([]byte(`{"arena":{"width":9,"height":9,"depth":9},"gravity":9,"friction":0.5,"walls":{"restitution":0},"balls":[{"x":1,"y":8,"wx":9,"wz":-9,"radius":1,"rolling_friction":0.1}]}`))
	f.Fuzz(fuzzReader)
}

func FuzzAlgs4(f *testing.F) {
	f.Add([]byte("2\n.2 .5 .9 0 .1 1 0 0 0\n.7 .5 -1e-1 0 .1 1e8 255 9 9\n"))
	f.Add([]byte("\xff\xfe0\x00"))
	f.Fuzz(fuzzReader)
}

package scene_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// fuzzFile checks that any input is refused in clean words, or else makes a world that
// survives being written and read again, both as it starts and after it has run.
func fuzzFile(t *testing.T, input []byte, options scene.Options) {
	var w *sim.World
	file, err := scene.ReadFile(bytes.NewReader(input), options)
	if err == nil {
		write(t, file.Scene, nil)
		w, err = sim.New(file.State)
		err = file.Explain(err)
	}
	for _, message := range append(file.Warnings, fmt.Sprint(err)) {
		if strings.ContainsFunc(message, unicode.IsControl) {
			t.Fatalf("a raw character in %q", message)
		}
	}
	if err != nil {
		return
	}
	s := file.Scene
	s.State = w.State()
	for i := range s.State.Balls {
		s.State.Balls[i].Laps = [3]int32{} // they are not saved
	}
	text := write(t, s, nil)
	again := read(t, text)
	if !slices.Equal(again.State.Balls, s.State.Balls) || !slices.Equal(again.State.Links, s.State.Links) || again.State.Periodic != s.State.Periodic ||
		again.Game != s.Game || again.Units != s.Units || write(t, again, nil) != text {
		t.Fatalf("wrote %+v, and read %+v", s, again)
	}
	w.AdvanceWithin(w.Time()+1, 3000)
	s.State = w.State()
	worldOf(t, read(t, write(t, s, nil)).State)
}

func fuzzReader(t *testing.T, input []byte) { fuzzFile(t, input, scene.Options{}) }

// linkedGame has links of each type, a fill, periodic walls, units and a game.
const linkedGame = `{"units":{"length":"m","mass":"kg"},"arena":{"width":30,"height":20,"periodic":"x"},"gravity":9,
"game":{"rules":"nine-ball","players":["A","computer"],"turn":2,"shot":{"balls":[1,9],"first_hit":1,"cushioned":[0]}},
"balls":[{"x":29,"y":5,"vx":9,"radius":1,"label":"1"},{"x":32,"y":5,"radius":1,"sticky":true}],"fills":[{"count":3,"radius":1,"speed":9}],
"links":[{"type":"rod","a":1,"b":2,"cut":{"time":0.1,"energy":5}},{"type":"string","a":1,"b":{"x":1,"y":1},"length":6,"restitution":1},
{"type":"spring","a":2,"b":3,"length":2,"stiffness":9,"damping":1}]}`

func TestTheFuzzersSeedOfLinksOpens(t *testing.T) { worldOf(t, read(t, linkedGame).State) }

func FuzzScene(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte(linkedGame))
	f.Add([]byte(readFile(f, "testdata/version3.json")))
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

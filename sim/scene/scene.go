// Package scene reads, writes and makes scenes: a [sim.State], with what is needed to show it.
//
//   - [ReadFile] takes a scene file, an algs4 particle file, a table of balls or an XYZ file, and [Write] writes a scene file.
//   - Its [Options] can hold a [Setting] of any key, and its [File] can trace an error to its line.
//   - [Builtins] lists the built-in scenes, [Builtin] returns one, and [BuiltinFile] its text.
//   - [FitText] and [FitBitmap] make obstacles that fit an arena, and [Rain] makes balls fall on them.
//
// Reading checks only the form of a file; [sim.New] checks its physics. Every later
// release reads what Write wrote. docs/scenes.md and docs/tables.md describe the formats.
//
// Of carom it imports only sim.
package scene

import "example.com/carom/sim"

// Scene is a state, with what is needed to show it.
type Scene struct {
	Title       string  // any text: clean it before it reaches a terminal
	Description string  // what to watch; any text, likewise
	TimeScale   float64 // simulated seconds a real second; 0 stands for 1
	Units       Units
	State       sim.State // give it to [sim.New]
	View        View
	Game        Game

	// Unless Stats is nil, [Write] adds it and ZoneCounts under the key "stats". Reading leaves both nil.
	Stats      *sim.Stats
	ZoneCounts []sim.ZoneCount
}

func xy(x, y float64) sim.Vec { return sim.Vec{X: x, Y: y} }

func component(v *sim.Vec, axis int) *float64 { return [...]*float64{&v.X, &v.Y, &v.Z}[axis] }

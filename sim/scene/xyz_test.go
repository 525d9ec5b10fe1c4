package scene_test

import (
	"io"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// ASE 3.29 wrote the files testdata/ase-*, of
//
//	a = Atoms('ArArHe', positions=[[1, 2, 3], [-4, 5, 6], [7, 8, 14]], cell=[10, 11, 12], pbc=True)
//
// ase-plain.xyz is a in the format 'xyz'. ase-elements.xyz is a after set_velocities([[1, 0, 0], [0, -2, 0], [0, 0, 0.5]]).
// ase-frames.xyz has a, and then a copy with those velocities, the masses 40, 20 and 4, an array radius, and a Time and a
// note in its info. ase-lammps.data is that copy in the format 'lammps-data'.
func TestXYZAsASEWritesIt(t *testing.T) {
	want := sim.State{Arena: sim.Vec{X: 10, Y: 11, Z: 12}, Periodic: sim.Axes{true, true, true}, Restitution: 1, Time: 2.5, Balls: []sim.Ball{
		{Position: sim.Vec{X: 1, Y: 2, Z: 3}, Velocity: sim.Vec{X: 1}, Radius: 1, Mass: 40},
		{Position: sim.Vec{X: 6, Y: 5, Z: 6}, Velocity: sim.Vec{Y: -2}, Radius: 1, Mass: 20},
		{Position: sim.Vec{X: 7, Y: 8, Z: 2}, Velocity: sim.Vec{Z: 0.5}, Radius: 0.5, Mass: 4},
	}}
	frames := readFile(t, "testdata/ase-frames.xyz")
	for _, text := range []string{frames, strings.ReplaceAll(frames, "\n", "\r\n"), strings.ReplaceAll(frames, "\n", "\r"), "\ufeff\n" + frames + "\n \n", strings.TrimSpace(frames)} {
		if got := read(t, text).State; !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v from %q", got, text)
		}
	}

	file, err := scene.ReadFile(strings.NewReader(readFile(t, "testdata/ase-elements.xyz")), scene.Options{Radius: 1})
	if err != nil {
		t.Fatal(err)
	}
	for i, mass := range []float64{39.948, 39.948, 4.002602} {
		if b := file.State.Balls[i]; b.Mass != mass || b.Velocity.Sub(want.Balls[i].Velocity).Len() > 1e-8 {
			t.Errorf("ball %d has the mass %v and the velocity %v", i+1, b.Mass, b.Velocity)
		}
	}

	file, err = scene.ReadFile(strings.NewReader(readFile(t, "testdata/ase-plain.xyz")), scene.Options{Radius: 1})
	if err != nil || file.Format != scene.FormatXYZ || file.State.Arena != (sim.Vec{X: 15, Y: 10, Z: 17}) || file.State.Periodic != (sim.Axes{}) || len(file.Warnings) != 1 {
		t.Errorf("the plain file gives %+v, and the error %v", file, err)
	}
}

const xyzColumns = " Properties=species:S:1:pos:R:3:radius:R:1"

func TestXYZBox(t *testing.T) {
	for _, c := range []struct {
		keys, periodic string
		arena, place   sim.Vec
	}{
		{`Lattice="9 0 0 0 8 0 0 0 0" pbc="T F F"`, "x", sim.Vec{X: 9, Y: 8}, sim.Vec{X: 2, Y: 3}},
		{`lattice = [[9, 0, 0], [0, 8, 0], [0, 0, 7]] pbc=[true, False, T]`, "xz", sim.Vec{X: 9, Y: 8, Z: 7}, sim.Vec{X: 2, Y: 3}},
		{`Lattice="9 0 0 5e-16 8 0 0 0 7" note="pbc=F"`, "xyz", sim.Vec{X: 9, Y: 8, Z: 7}, sim.Vec{X: 2, Y: 3}},
		{`Lattice="20 0 0 0 8 0 0 0 7" Origin="-1 -2 -3" pbc=F`, "", sim.Vec{X: 20, Y: 8, Z: 7}, sim.Vec{X: 12, Y: 5, Z: 3}},
	} {
		got := read(t, "1\n"+c.keys+xyzColumns+"\nX 11 3 0 1\n").State
		if got.Arena != c.arena || got.Periodic.String() != c.periodic || got.Balls[0].Position != c.place {
			t.Errorf("%s gives %+v", c.keys, got)
		}
	}
}

func TestXYZIsToldFromOtherFiles(t *testing.T) {
	for text, want := range map[string]scene.Format{
		"1\n\n18 2 2 2\n":                              scene.FormatXYZ,
		"1\n298 K, time = 5 ps\nAr 2 2 2 0.1\n":        scene.FormatXYZ,
		"1\n# x y vx vy\n.5 .5 0 0 .1 1 0 0 0\n":       scene.FormatAlgs4,
		"1\n\n# 1 2 3\n.5 .5 0 0 .1 1 0 0 0\n":         scene.FormatAlgs4,
		"1\n.5 .5 0 0\n.1 1 0 0\n0\n":                  scene.FormatAlgs4,
		"2024\nlabel x y mass\nA 2 2 2\nother 4 4 2\n": scene.FormatTabular,
	} {
		if file, err := scene.ReadFile(strings.NewReader(text), scene.Options{Radius: 0.1}); err != nil || file.Format != want {
			t.Errorf("%q is read as %q, with the error %v", text, file.Format, err)
		}
	}
}

func TestXYZRefusals(t *testing.T) {
	const ball, frame = "\nX 2 2 2 1\n", "1\n" + xyzColumns + "\nX 2 2 2 1\n"
	for text, want := range map[string]string{
		frame + "3\n" + xyzColumns + ball:                                   "line 6: the file ends after 1 of the 3 balls",
		frame + "X 4 4 4 1\n":                                               "line 4: a frame of an XYZ file starts with its count",
		frame + "1000001\n":                                                 "line 4: the count \"1000001\" is past the limit",
		frame + strings.Repeat(" ", 2<<20):                                  "line 4 is past the limit of 1 MiB",
		frame + "1\n" + xyzColumns + "\nX 2 nan 2 1\n":                      "line 6, column 3: y must be a finite number",
		"1\n" + xyzColumns + "\nX 2 2 1\n":                                  "line 3: a ball of this frame has 5 cells, but the line has 4",
		"2\n" + xyzColumns + "\n" + ball:                                    "line 1: the count promises 2 balls",
		"1\n" + `Lattice="9 0 0 4 9 0 0 0 9"` + xyzColumns + ball:           "line 2: the Lattice must be an upright box",
		"1\n" + `Lattice="9 9 9"` + xyzColumns + ball:                       "line 2: Lattice has 3 numbers, but needs 9",
		"1\n" + `pbc="T T"` + xyzColumns + ball:                             "line 2: pbc is",
		"1\n" + `pbc="T T T"` + xyzColumns + ball:                           "line 2: pbc makes x periodic, but no Lattice",
		"1\nProperties=species:S:1:pos:R" + ball:                            "needs a name, a type and a count",
		"1\nProperties=species:S:1:pos:R:2:radius:R:1" + ball:               "pos has 2 columns, but needs 3",
		"1\nProperties=species:S:1:radius:R:1" + ball:                       "no pos",
		"1\nProperties=pos:R:3:more:R:99999999999" + ball:                   "limit of 1,000",
		"1\n" + xyzColumns + ":momenta:R:3\nQq 2 2 2 1 0 0 0\n":             "line 3: momenta need masses",
		"1\n" + xyzColumns + ":momenta:R:3:masses:R:1\nX 2 2 2 1 1 0 0 0\n": "line 3: mass is 0",
		"1\n\nAr 2 2 2\n":                                                   "give --radius",
		"ITEM: TIMESTEP\n0\nITEM: ATOMS id x y z\n":                         "LAMMPS dump, not a scene; convert it with ASE, and give the result: ase convert -i lammps-dump-text",
		readFile(t, "testdata/ase-lammps.data"):                             "LAMMPS data file",
	} {
		if _, err := scene.ReadFile(strings.NewReader(text), scene.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives the error %v, and not %q", text, err, want)
		}
	}
}

func TestXYZHoldsOneFrameAtATime(t *testing.T) {
	const frames = 400
	frame := "1000\n" + xyzColumns + "\n" + strings.Repeat("X 2.00000000 2.00000000 2.00000000 1.00000000\n", 1000)
	var parts []io.Reader
	for range frames {
		parts = append(parts, strings.NewReader(frame))
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	file, err := scene.ReadFile(io.MultiReader(parts...), scene.Options{})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || len(file.State.Balls) != 1000 || used > uint64(frames*len(frame)/4) {
		t.Errorf("%d balls took %d bytes, with the error %v", len(file.State.Balls), used, err)
	}
}

func FuzzXYZ(f *testing.F) {
	f.Add([]byte(readFile(f, "testdata/ase-frames.xyz")))
	f.Add([]byte("2\nLattice=[[9,0,0],[0,9,0],[0,0,0]] Origin='-1 0 0' pbc=\"T F F\" Properties=id:I:1:species:S:1:pos:R:3:diameter:R:1:momenta:R:3\n2 H 9 2 0 1 1 0 0\n5 O 3 2 0 1 0 0 0\n"))
	f.Fuzz(fuzzReader)
}

func TestAnXYZLineMayFillItsLimit(t *testing.T) {
	const ball = "X 2 2 2 1"
	for _, end := range []string{"", "\n", "\r\n"} {
		for past := range 2 {
			text := "1\n" + xyzColumns + "\n" + ball + strings.Repeat(" ", 1<<20-len(ball)+past) + end
			if _, err := scene.ReadFile(strings.NewReader(text), scene.Options{}); (err != nil) != (past > 0) {
				t.Errorf("a line %d past the limit, ending in %q, gives the error %v", past, end, err)
			}
		}
	}
}

func TestXYZWarnsOfIdsThatDoNotRise(t *testing.T) {
	for id, want := range map[string]int{"7": 0, "2": 1} {
		text := "2\nLattice=\"9 0 0 0 9 0 0 0 9\" Properties=pos:R:3:radius:R:1:id:I:1\n2 2 2 1 5\n6 6 6 1 " + id
		if file, err := scene.ReadFile(strings.NewReader(text), scene.Options{}); err != nil || len(file.Warnings) != want {
			t.Errorf("the ids 5 and %s give %q and the error %v", id, file.Warnings, err)
		}
	}
}

func TestOnlyAtomsGetATimeScaleFromTheirSpeeds(t *testing.T) {
	for speed, want := range map[string]float64{"400": 4e-12, "1": 1, "0": 1} {
		text := "1\nLattice=\"8e-9 0 0 0 8e-9 0 0 0 8e-9\" Properties=pos:R:3:radius:R:1:mass:R:1:velo:R:3\n4e-9 4e-9 4e-9 2e-10 7e-26 0 0 " + speed
		if got := read(t, text).TimeScale; got != want {
			t.Errorf("at the speed %s the time scale is %v, want %v", speed, got, want)
		}
	}
}

package ui

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

func advanced(t *testing.T, name string) (snapshotAt func(time float64) *sim.Snapshot) {
	t.Helper()
	world, err := sim.New(builtin(t, name).Scene.State)
	if err != nil {
		t.Fatal(err)
	}
	return func(time float64) *sim.Snapshot {
		world.AdvanceTo(time)
		return &sim.Snapshot{State: world.State()}
	}
}

func TestTheAtmosphereFollowsTheBarometricLaw(t *testing.T) {
	at, sum := advanced(t, "atmosphere"), measure.Histogram{Quantity: measure.Find("ball.height")}
	var last *sim.Snapshot
	kT := 0.0
	for k := range 200 {
		last = at(5 + 0.1*float64(k))
		sum.Add(last, &measure.Recording{}, 0.1)
		kT += last.Totals().Kinetic / 400 / 200
	}
	scale, below := kT/(0.01*9.81), 0.0
	for _, bin := range sum.Bins() {
		below += bin.Count / 400
		if want := math.Expm1(-bin.To/scale) / math.Expm1(-3/scale); math.Abs(below-want) > 0.025 {
			t.Fatalf("%v of the balls are below %v, want %v", below, bin.To, want)
		}
	}
	w := start(t, builtin(t, "atmosphere"), 80, 24)
	w.typeKeys("y")
	w.wantShown(t, "Balls at each height barometric law")
	p := w.graph.plot(w.graph.shown())
	law, scale := p.Curves[0], 3.5*3.5/2/9.81 // kT/mg, as it starts
	if ratio, want := law.Y[16]/law.Y[0], math.Exp(-law.X[16]/scale); math.Abs(ratio/want-1) > 1e-9 {
		t.Errorf("the curve falls to %v, want %v", ratio, want)
	}
}

func TestADiscScattersAsTheSineOfHalfTheAngle(t *testing.T) {
	below := 0.0
	for _, bin := range measure.HistogramOf(measure.Find("ball.heading"), advanced(t, "scattering")(8), &measure.Recording{}).Bins() {
		below += bin.Count / 2000
		if want := 0.5 + math.Copysign(1-math.Cos(bin.To*math.Pi/360), bin.To)/2; math.Abs(below-want) > 0.035 {
			t.Fatalf("%v of the balls are below %v°, want %v", below, bin.To, want)
		}
	}
}

func TestAHistogramIsSummedSavedAndStartedAfreshByAnEdit(t *testing.T) {
	w, path := carts(t), filepath.Join(t.TempDir(), "bins.csv")
	w.typeSlowly("Ysummed position x\ry" + strings.Repeat(".", 12))
	w.wantShown(t, "Balls at each position x mean of 0.2 s")
	for _, answer := range []string{"", "y"} { // the second replaces the first
		w.typeKeys("X\x15" + path + "\r" + answer)
		w.wantShown(t, "Saved")
	}
	text, _ := os.ReadFile(path)
	if rows := strings.Split(string(text), "\n"); len(rows) != 47 || rows[0] != "ball.x_from,ball.x_to,mean_count" || !strings.HasSuffix(rows[8], ",1") {
		t.Errorf("the file holds\n%s", text)
	}
	if view := w.view(); view.Graph != "mean_count" || view.Against != "ball.x" {
		t.Errorf("the view is %+v", view)
	}
	w.typeSlowly("+")
	w.wantNotShown(t, "mean of")
}

func TestABlockIsGraphedAsABallIs(t *testing.T) {
	w := start(t, sceneOf(sim.State{
		Balls:     []sim.Ball{{Position: sim.Vec{X: 10, Y: 150}, Velocity: sim.Vec{X: 400}, Radius: 5, Mass: 1}},
		Obstacles: []sim.Obstacle{{Shape: sim.Peg, Position: sim.Vec{X: 300, Y: 20}, Radius: 5}, {Shape: sim.Box, Position: sim.Vec{X: 115, Y: 100}, Width: 20, Height: 100, Mass: 3}},
	}), 80, 24)
	w.typeKeys("Yblock momentum x\r\rcy")
	w.wantShown(t, "ball 1: -200 block 2: 600 Total momentum x: 400")

	w = start(t, builtin(t, "free-piston"), 80, 24)
	w.typeKeys("y")
	w.wantShown(t, `Position x, m block 1: 1\.1`)
}

package measure

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

// periodOf records a ball whose place below a fixed point follows a function of time.
func periodOf(linkType sim.LinkType, every, until float64, arm func(time float64) sim.Vec) float64 {
	seconds, repeats := recordingOf(linkType, every, until, arm).Period(sim.ID{Kind: sim.KindLink, Number: 1})
	if !repeats {
		return varies
	}
	return seconds
}

const varies = -1

func recordingOf(linkType sim.LinkType, every, until float64, arm func(time float64) sim.Vec) *Recording {
	const instant = 1e-6
	var r Recorder
	for time := 0.0; time < until; time += every {
		velocity := arm(time + instant).Sub(arm(time - instant)).Scale(0.5 / instant)
		r.Record(&sim.Snapshot{State: sim.State{
			Time: time, Balls: []sim.Ball{{Position: arm(time), Velocity: velocity, Radius: 0.1, Mass: 1}}, Links: []sim.Link{{Type: linkType, A: 1}},
		}}, nil)
	}
	return r.Recording()
}

func TestAPeriodIsRightOrIsNotGiven(t *testing.T) {
	const period = 2.345
	wave := func(time float64) float64 { return math.Cos(2 * math.Pi * time / period) }
	swing := func(time float64) sim.Vec { return sim.Heading(90 - 20*wave(time)) }
	for name, arm := range map[string]func(float64) sim.Vec{
		"a swing":             swing,
		"the end of a cradle": func(time float64) sim.Vec { return sim.Heading(90 - 20*max(0, wave(time))) },
	} {
		if got := periodOf(sim.String, 1.0/30, 6, arm); !(math.Abs(got/period-1) < 1e-5) {
			t.Errorf("%s has the period %v", name, got)
		}
	}
	if got := periodOf(sim.Spring, 1.0/30, 2.5, func(time float64) sim.Vec { return sim.Vec{Y: 3 + wave(time)} }); !(math.Abs(got/period-1) < 1e-5) {
		t.Errorf("a spring has the period %v", got)
	}
	for every := 0.05; every < 3*period; every *= 1.01 {
		if got := periodOf(sim.Rod, every, 100*every, swing); math.Abs(got/period-1) > 5e-4 {
			t.Errorf("with a sample every %v s the period is %v", every, got)
		}
	}
	if early, still := periodOf(sim.Rod, 1.0/30, 2, swing), periodOf(sim.Rod, 1.0/30, 6, func(float64) sim.Vec { return sim.Vec{Y: 1} }); !math.IsNaN(early) || !math.IsNaN(still) {
		t.Errorf("part of a swing has the period %v, and no swing %v", early, still)
	}
}

func TestATurnOverTheTopHasAPeriod(t *testing.T) {
	const period = 1.234
	for _, way := range []float64{1, -1} {
		loop := func(time float64) sim.Vec { // slowest at the top
			turns := time / period
			return sim.Heading(90 - way*(360*turns+20*math.Sin(2*math.Pi*turns)))
		}
		if got := periodOf(sim.Rod, 1.0/30, 6, loop); !(math.Abs(got/period-1) < 1e-4) {
			t.Errorf("it has the period %v", got)
		}
		for every := 0.05; every < 3*period; every *= 1.01 {
			if got := periodOf(sim.Rod, every, 100*every, loop); math.Abs(got/period-1) > 5e-4 {
				t.Errorf("with a sample every %v s the period is %v", every, got)
			}
		}
	}
}

func TestUnequalSwingsHaveNoPeriod(t *testing.T) {
	twoModes := func(time float64) sim.Vec {
		return sim.Heading(90 - 20*math.Cos(2*time) - 6*math.Cos(2*math.Sqrt2*time))
	}
	if got := periodOf(sim.Rod, 1.0/30, 12, twoModes); got != varies {
		t.Errorf("they have the period %v", got)
	}
}

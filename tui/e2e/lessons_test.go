//go:build unix

package e2e

import (
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// These are the lessons of docs/tutorial.md, by keyboard.

const ctrlN, shiftTab = "\x0e", "\x1b[Z"

func tabs(count int) string { return strings.Repeat("\t", count) }

func newScene(t *testing.T) *terminal {
	t.Helper()
	return open(t, "carom").shows("Balls 12 ").typeText(ctrlN).shows("Balls 0 ")
}

// number waits for a label, and returns the number after it.
func (m *terminal) number(label string) (value float64) {
	m.Helper()
	pattern := regexp.MustCompile(label + ` +(-?[\d.]+) `)
	m.until("a number after "+label, func() bool {
		match := pattern.FindStringSubmatch(m.screen())
		if match != nil {
			value = m.parse(match[1])
		}
		return match != nil
	})
	return value
}

func (m *terminal) parse(text string) float64 {
	m.Helper()
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		m.Fatal(err)
	}
	return value
}

// playPast plays from the start, at the highest Playback, and pauses on the Lab tab. How far it overshoots depends
// on the machine.
func (m *terminal) playPast(seconds float64) *terminal {
	m.Helper()
	m.typeText("1"+shiftTab+"20\r").shows("Playback 20×", `Clock 0\.0 s`).typeText(" ")
	for clock := 0.0; clock < seconds; { // only a clock that stands still meets the deadline
		before := clock
		m.until("the clock move", func() bool {
			clock = m.number("Clock")
			return clock > before
		})
	}
	return m.typeText(" 5").shows("Paused")
}

type point struct{ time, x, y float64 }

// graph is the curves of a saved graph, by name.
type graph struct {
	*terminal
	curves map[string][]point
}

// graph saves the one on screen, which must be of y against x, and reads it back.
func (m *terminal) graph(y, x string) graph {
	m.Helper()
	name := fmt.Sprintf("graph-%d.csv", time.Now().UnixNano())
	m.typeText("X\x15" + name + "\r").shows("Saved " + name)
	rows, err := csv.NewReader(strings.NewReader(m.read(name))).ReadAll()
	if err != nil || len(rows) == 0 || !strings.HasSuffix(strings.Join(rows[0], ","), ","+x+","+y) {
		m.Fatalf("wanted %s against %s, and got %v from\n%.200s", y, x, err, m.read(name))
	}
	g := graph{m, map[string][]point{}}
	for _, row := range rows[1:] {
		g.curves[row[0]] = append(g.curves[row[0]], point{m.parse(row[1]), m.parse(row[len(row)-2]), m.parse(row[len(row)-1])})
	}
	return g
}

// upTo drops what came after a time.
func (g graph) upTo(seconds float64) graph {
	for name, points := range g.curves {
		g.curves[name] = slices.DeleteFunc(points, func(p point) bool { return p.time > seconds })
	}
	return g
}

// between returns the points of a curve that lie strictly inside a span of x, and wants several.
func (g graph) between(curve string, from, to float64) (points []point) {
	g.Helper()
	for _, p := range g.curves[curve] {
		if p.x > from+exactly && p.x < to-exactly {
			points = append(points, p)
		}
	}
	if len(points) < 3 {
		g.Fatalf("%q has %d points from %v to %v; the screen is\n%s", curve, len(points), from, to, g.screen())
	}
	return points
}

func (g graph) follows(curve string, from, to float64, law func(x float64) float64) {
	g.Helper()
	for _, p := range g.between(curve, from, to) {
		if !(math.Abs(p.y-law(p.x)) <= exactly) {
			g.Errorf("%q is %v at %v, not %v", curve, p.y, p.x, law(p.x))
			return
		}
	}
}

// steps wants a curve to be level on each side of a hit, for half a second.
func (g graph) steps(curve string, at, before, after float64) {
	g.Helper()
	g.follows(curve, at-0.5, at, func(float64) float64 { return before })
	g.follows(curve, at, at+0.5, func(float64) float64 { return after })
}

// averages wants a noisy curve to be within a fraction of a law, on the mean.
func (g graph) averages(curve string, from, to, fraction float64, law func(x float64) float64) {
	g.Helper()
	points, sum := g.between(curve, from, to), 0.0
	for _, p := range points {
		sum += p.y / law(p.x)
	}
	g.near(fmt.Sprintf("%q over its law, from %v to %v,", curve, from, to), sum/float64(len(points)), 1, fraction)
}

const exactly = 1e-9

func (m *terminal) near(what string, got, want, fraction float64) {
	m.Helper()
	if !(math.Abs(got/want-1) <= fraction) {
		m.Errorf("%s is %v, not within %v%% of %v", what, got, 100*fraction, want)
	}
}

func TestLessonTwoCarts(t *testing.T) {
	const hit = 5.0 / 3
	centre := func(time float64) float64 { return 5 + 2*time }

	m := newScene(t).typeText("B2\t3\rB\r").shows("Balls 2 ")
	m.typeText("c").shows("ball 1 hit ball 2", `at 1\.6667 s`,
		"ball 1 before 3, 0 6, 0 9 ", "after 1, 0 2, 0 1 ",
		"ball 2 before 0, 0 0, 0 0 ", "after 4, 0 4, 0 8 ",
		"total before 6, 0 9 ", "after 6, 0 9 ")
	m.typeText("c").shows("ball 2 hit right wall").typeText("5)y").shows("Position x", "y small")
	m.graph("ball.x", "time").follows("Centre of mass x", 0, hit+0.6, centre)
	velocity := m.typeText(")").graph("ball.vx", "time")
	velocity.steps("ball 1", hit, 3, 1)
	velocity.steps("ball 2", hit, 0, 4)
	momentum := m.typeText(")").graph("ball.momentum_x", "time")
	momentum.steps("ball 1", hit, 6, 2)
	momentum.steps("ball 2", hit, 0, 4)

	m.typeText("((yR3" + tabs(4) + "0\r").shows("Bounce 0 ")
	m.typeText("c").shows("after 2, 0 4, 0 4 ", "after 2, 0 2, 0 2 ", "after 6, 0 6 ")
	m.typeText("c").shows("right wall").typeText("5y")
	m.graph("ball.x", "time").follows("Centre of mass x", 0, hit+1.2, centre)
}

func TestLessonAGlancingHit(t *testing.T) {
	m := newScene(t).typeText("B\t5\rB" + tabs(7) + "5.6\r").shows(`y 5\.6 `)
	m.typeText("Tc").shows("ball 1 hit ball 2").typeText("5")
	m.shows(`Ball 1 3 m/s Heading 53\.13° up`, `Ball 2 4 m/s Heading 36\.87° down`, "Angle between their paths 90°")
	m.typeText("c").shows("ball 2 hit right wall")
}

func TestLessonADropAndAThrow(t *testing.T) {
	m := newScene(t).typeText(tabs(3) + "10\r").shows("Gravity 10 ")
	m.typeText("B" + tabs(8) + "5\r").shows("Height 5 ")
	m.typeText("c").shows("ball 1 hit bottom wall", "at 1 s", "before 0, 10 ").typeText("5(")
	m.graph("ball.height", "time").follows("ball 1", 0, 1, func(time float64) float64 { return 5 - 5*time*time })

	m.typeText("R4"+tabs(4)+"10\t45 up\t\t1\t\t0\r").shows("Speed 10 ", "x 1 ", "Height 0 ")
	m.typeText("TGc").shows(`at 1\.4142 s`).typeText("5").shows(`Last peak 2\.5 m Range 10 m`)
	m.typeText("(y").graph("ball.height", "ball.range").follows("ball 1", 0, 10, func(x float64) float64 { return x - x*x/10 })
}

func TestLessonBoylesLawAndAnAdiabaticSqueeze(t *testing.T) {
	const balls, temperature, volume, stroke = 600, 80_000, 120_000, 15
	isothermal := func(v float64) float64 { return balls * temperature / v }
	adiabatic := func(v float64) float64 { return isothermal(v) * volume / v }
	obeys := func(g graph, curve string, law func(float64) float64) {
		g = g.upTo(stroke)
		g.averages(curve, volume/2, volume*3/4, 0.1, law)
		g.averages(curve, volume*3/4, volume, 0.1, law)
	}

	m := open(t, "carom boyle --paused").shows("Balls 600 ")
	m.typeText("5").shows("Ideal gas 400 mN/m Volume 120000 mm²", "Temperature 80000 ")
	obeys(m.playPast(stroke).graph("pressure", "volume"), "Pressure", isothermal)

	m.typeText("R3\t\t").keys("Right").typeText(tabs(4) + "none\r").shows("Temperature none ")
	pressures := m.playPast(stroke).shows("run before").graph("pressure", "volume")
	obeys(pressures, "Pressure", adiabatic)
	obeys(pressures, "Pressure before", isothermal)
	temperatures := m.typeText(")").graph("temperature", "volume")
	obeys(temperatures, "Temperature", func(v float64) float64 { return temperature * volume / v })
	obeys(temperatures, "Temperature before", func(float64) float64 { return temperature })
}

func TestLessonMixing(t *testing.T) {
	m := open(t, "carom mixing --paused").shows("Balls 260 ")
	m.typeText("5").shows("left half: 130 ", "right half: 130 ")
	own := m.playPast(90).graph("zone.own", "time")
	for _, half := range []string{"left half", "right half"} {
		own.averages(half, 0, 3, 0.15, func(float64) float64 { return 130 })
		own.averages(half, 80, 90, 0.25, func(float64) float64 { return 65 })
	}
}

func TestLessonBrownianMotion(t *testing.T) {
	// Einstein's 4kTt/γ, with the drag of a thin gas on a disc, 2nR√(2πmkT).
	const kT, density, reach, mass = 24_140, 400.0 / (400 * 300), 30 + 2, 4
	drag := 2 * density * reach * math.Sqrt(2*math.Pi*mass*kT)
	diffusion := func(lag float64) float64 { return 4 * kT * lag / drag }

	m := open(t, "carom brownian --paused").shows("Balls 401 ")
	spread := m.typeText("T").playPast(60).graph("ball.mean_squared_displacement", "lag")
	spread.averages("ball 1", 3, 8, 0.35, diffusion)
	spread.averages("ball 1", 8, 15, 0.35, diffusion)
}

func TestLessonPredictAndRunAgain(t *testing.T) {
	m := open(t, "carom two-balls --paused").shows("Balls 2 ")
	m.typeText("c").shows("at 2 s", "after 0, 0 ", "after 90, 0 ").typeText("c").shows("right wall")
	m.typeText("Rnn\t2\r").shows("Ball 2 ", "Mass 2 ")
	m.typeText("c").shows("after -30, 0 ", "after 60, 0 ").typeText("c").shows("right wall")
	velocity := m.typeText("5)y").shows("run before").graph("ball.vx", "time")
	velocity.steps("ball 1", 2, 60, -30)
	velocity.steps("ball 2", 2, -30, 60)
	velocity.steps("ball 1 before", 2, 60, 0)
	velocity.steps("ball 2 before", 2, -30, 90)
}

func TestLessonAPendulumMeasuresG(t *testing.T) {
	m := newScene(t).typeText("g\t").keys("Left Left Left Enter").typeText("kkkkkkkk jj\r").shows("ball 1's string")
	m.typeText(tabs(3)+"5\t3\r").shows("Length 5 ", "Angle 3°").typeText("5 ").shows("Clock [2-9]").shows("Clock [4-9]")
	period := m.number("Period")
	if g := 4 * math.Pi * math.Pi * 5 / (period * period); math.Abs(g/9.81-1) > 5e-4 {
		t.Errorf("a period of %v gives a g of %v", period, g)
	}
	m.typeText("Rn4\t60\r5 ").shows("Period not known yet").shows("Clock [2-9]").shows("Clock [4-9]").shows(`Period 4\.814 s`)
}

func TestLessonResultsAreTakenAway(t *testing.T) {
	m := open(t, "carom two-balls --paused").shows("Balls 2 ")
	m.typeText("c").shows("at 2 s").typeText("5)Rs\x15lesson\r").shows("Saved lesson.json")
	open(t, "carom '"+m.folder+"/lesson.json'").shows("Velocity x, mm/s ball 1: 60 ")
	m.write("commands", `carom run lesson.json --time 3 --measure lesson.csv --events hits.csv --gif film.gif > end.json
for m in 1 2 4; do
  carom run lesson.json --set balls.2.mass=$m --time 3 --only 2 --measure mass-$m.csv > end.json
done`)
	open(t, `sh -ec 'cd "$0"; . ./commands' '`+m.folder+"'").shows("exit status 0")

	last := func(file, column string) float64 {
		rows, err := csv.NewReader(strings.NewReader(m.read(file))).ReadAll()
		if err != nil || len(rows) < 2 || !slices.Contains(rows[0], column) {
			t.Fatalf("wanted %s in %s, and got %v from\n%s", column, file, err, m.read(file))
		}
		return m.parse(rows[len(rows)-1][slices.Index(rows[0], column)])
	}
	m.near("the momentum", last("lesson.csv", "momentum_x"), 90, exactly)
	m.near("the time of the hit", last("hits.csv", "time"), 2, exactly)
	for file, vx := range map[string]float64{"mass-1.csv": 90, "mass-2.csv": 60, "mass-4.csv": 30} {
		m.near("vx in "+file, last(file, "ball2_vx"), vx, exactly)
	}
	if !strings.HasPrefix(m.read("film.gif"), "GIF89a") {
		t.Error("the film is no GIF")
	}
}

package scene

import (
	"errors"
	"fmt"
	"strings"

	"example.com/carom/sim"
)

// Entry names a built-in scene.
type Entry struct {
	Name        string
	Description string // one line that says what to watch
}

var builtins = []struct {
	Entry
	title string
	build func() (sim.State, error)
}{
	{Entry{"two-balls", "One head-on hit: compare momentum and energy before and after"}, "Two balls", twoBalls},
	{Entry{"three-balls", "Three sizes: on average the smallest ball moves fastest"}, "Three balls", threeBalls},
	{Entry{"paddle", "In at 90, out at 310; a degree of tilt turns the ball by two"}, "A paddle at 20 degrees", tiltedPaddle},
	{Entry{"cradle", "One ball in, one ball out, and those between stay still"}, "Newton's cradle", cradle},
	{Entry{"pool", "A dead-centre break: the table's two halves start as mirrors"}, "A pool break", pool},
	{Entry{"pi", "Masses 1 and 10,000 collide 314 times: the digits of pi"}, "Galperin's blocks", galperin},
	{Entry{"brownian", "Small balls jostle a large one along a random walk"}, "Brownian motion", brownian},
	{Entry{"mixing", "A hot and a cold gas mix through a gap, and never part again"}, "Two gases", mixing},
	{Entry{"gas", "One speed spreads into Maxwell's curve; press 5 to see it"}, "A gas", gas},
	{Entry{"course", "Pegs, a box, a paddle, a concave star and a loose block"}, "An obstacle course", course},
	{Entry{"galton", "Left or right at each peg: the bins fill to a bell curve"}, "A Galton board", galton},
	{Entry{"pit", "3,000 balls pour into a pile and come to rest; k shakes them"}, "A ball pit", pit},
	{Entry{"rolling", "A sphere beats a disc, and a disc beats a hoop"}, "A race down ramps", rolling},
	{Entry{"superball", "Three equal throws: backspin sends the red one back"}, "Superballs", superball},
	{Entry{"heap", "Rough balls pour into a heap, and its slope stays"}, "A heap", heap},
	{Entry{"billiards", "A point for hitting both; drag back from white, or press i"}, "Carom billiards", billiards},
	{Entry{"words", "Rain on letters; carom --text WORDS takes your own"}, "Words in the rain", words},
	{Entry{"nine-ball", "Sink the balls; drag back from white, or press i"}, "Nine-ball", nineBall},
	{Entry{"hexagon", "A spinning drum lifts the balls, so they never come to rest"}, "A spinning hexagon", hexagon},
	{Entry{"piston", "A squeeze heats the gas, and it cools as the piston draws back"}, "A piston", piston},
	{Entry{"boyle", "Half the volume, twice the pressure; the Lab graphs it"}, "Boyle's law", boyle},
	{Entry{"adiabat", "No heat gets out: half the volume, twice the temperature"}, "An adiabatic squeeze", adiabat},
	{Entry{"conduction", "Balls are fast at the hot end, and crowd at the cold one"}, "Heat conduction", conduction},
	{Entry{"hourglass", "The sand runs at a steady rate, though less is left above"}, "An hourglass", hourglass},
	{Entry{"fountain", "A tap, a wheel and a drain: what comes in goes out, for ever"}, "A fountain", fountain},
	{Entry{"stadium", "Near paths stay together in a circle, and part in a stadium"}, "A circle and a stadium", stadium},
	{Entry{"binomial", "Six rows of pegs, six tosses: the bins fill to the binomial"}, "A Galton board, counted", binomial},
	{Entry{"gas-3d", "Spheres in a box; the arrow keys or a drag turn it"}, "A gas of spheres", gas3D},
	{Entry{"pile-3d", "Spheres fall and settle in layers; k shakes them"}, "A pile of spheres", pile3D},
}

// Builtins lists the built-in scenes.
func Builtins() []Entry {
	entries := make([]Entry, len(builtins))
	for i, b := range builtins {
		entries[i] = b.Entry
	}
	return entries
}

// Builtin returns the built-in scene of this name. The error for an unknown
// name gives the nearest one, if any is near.
func Builtin(name string) (Scene, error) {
	var names []string
	for _, b := range builtins {
		if strings.EqualFold(b.Name, name) {
			state, err := b.build()
			return Scene{Title: b.title, Description: b.Description, TimeScale: 1, State: state}, err
		}
		names = append(names, b.Name)
	}
	if near, found := nearest(name, names); found {
		return Scene{}, fmt.Errorf("no built-in scene has that name; the nearest is %q", near)
	}
	return Scene{}, errors.New("no built-in scene has that name; carom scenes lists them")
}
